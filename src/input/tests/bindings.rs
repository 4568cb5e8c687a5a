use super::keymap;
use crate::input::{
    Bindings, Button, Command, Key, Keymap, Layout, menu,
    rebinding::{Control, MOST_CONTROLS, Rebinding, Refusal},
};

/// Replaces, adds and removes `controls` at random, and checks the menus after each change.
fn rebind_at_random<C: Control>(controls: &[C], replace: fn(&mut Bindings, Command, C)) {
    let (mut rng, mut bindings, layout) = (rand_pcg::Pcg32::new(1, 1), Bindings::default(), &Layout::default());
    let mut below = |limit: usize| rand::Rng::next_u32(&mut rng) as usize % limit;
    for _ in 0..5000 {
        let (command, control) = (menu::ALL[below(menu::ALL.len())], controls[below(controls.len())]);
        let before = bindings.clone();
        let before = Keymap { is_swapped: below(2) == 0, ..keymap(&before, layout) };
        match below(4) {
            0 => replace(&mut bindings, C::holder(command, before), control),
            1 => Rebinding::removing(control, command, before).iter().for_each(|change| change.store(&mut bindings)),
            _ => Rebinding::adding(control, command, before).iter().for_each(|change| change.store(&mut bindings)),
        }
        for is_swapped in [false, true] {
            let bound_to = |command| C::bound_to(command, Keymap { is_swapped, ..keymap(&bindings, layout) });
            // In a menu the first command with a control wins it; in a game, Pause does.
            let winner = |control| menu::ALL.iter().copied().find(|&command| bound_to(command).contains(&control));
            let pauses = bound_to(menu::PAUSE);
            assert!(!bound_to(menu::CONFIRM).iter().any(|control| pauses.contains(control)), "{bindings:?}");
            for &command in menu::ALL {
                let works = |control| command == menu::PAUSE || winner(control) == Some(command);
                assert!(bound_to(command).into_iter().any(works), "{} in {bindings:?}", command.id);
            }
        }
    }
}

#[test]
fn no_run_of_rebindings_locks_a_menu_command_out() {
    let keys = [Key::ArrowUp, Key::ArrowLeft, Key::Enter, Key::Space, Key::Escape, Key::Backspace, Key::KeyA];
    rebind_at_random(&keys, Bindings::bind_key);
    rebind_at_random(&Button::ALL[..11], Bindings::bind_button);
}

#[test]
fn a_command_takes_only_so_many_controls() {
    const JUMP: Command = Command::new("test.jump", menu::UP.label, &[], &[]);
    let (mut bindings, layout) = (Bindings::default(), &Layout::default());
    for &key in &Key::ALL[..MOST_CONTROLS] {
        Rebinding::adding(key, JUMP, keymap(&bindings, layout)).unwrap().store(&mut bindings);
    }
    assert_eq!(Rebinding::adding(Key::F7, JUMP, keymap(&bindings, layout)).unwrap_err(), Refusal::TooMany);
}

#[test]
fn a_games_buttons_move_round_confirm_and_back_without_ever_sharing_one() {
    const fn on(id: &'static str, buttons: &'static [Button]) -> Command {
        Command::new(id, menu::UP.label, &[], buttons).following_menu()
    }
    let commands = [on("press", &[Button::South]), on("erase", &[Button::East]), on("guess", &[Button::North])];
    let (mut bindings, layout) = (Bindings::default(), &Layout::default());
    let buttons = |keymap: Keymap| commands.map(|command| keymap.buttons(command)[0]);
    assert_eq!(
        buttons(Keymap { is_swapped: true, ..keymap(&bindings, layout) }),
        [Button::East, Button::South, Button::North]
    );
    bindings.bind_button(menu::CONFIRM, Button::North);
    assert_eq!(buttons(keymap(&bindings, layout)), [Button::North, Button::East, Button::South]);
}

#[test]
fn the_second_players_fifth_button_is_e_or_i_until_it_is_rewired() {
    let mut bindings = Bindings::default();
    let controls = |bindings: &Bindings| [Key::KeyE, Key::KeyI].map(|key| bindings.panel_control(key));
    assert_eq!(controls(&bindings), [Some((1, Button::Lb)); 2]);
    bindings.bind_panel(0, Button::Rb, Key::KeyI);
    assert_eq!(controls(&bindings), [Some((1, Button::Lb)), Some((0, Button::Rb))]);
    bindings.bind_panel(1, Button::Lb, Key::KeyP);
    assert_eq!(controls(&bindings), [None, Some((0, Button::Rb))]);
}

#[test]
fn a_conflict_is_one_that_the_player_made() {
    const JUMP: Command = Command::new("test.jump", menu::UP.label, &[Key::Space], &[]);
    const DUCK: Command = Command::new("test.duck", menu::DOWN.label, &[Key::KeyD], &[]);
    let (all, mut bindings) = ([JUMP, DUCK, menu::CONFIRM], Bindings::default());
    assert_eq!(keymap(&bindings, &Layout::default()).conflict(JUMP, &all), None);
    bindings.bind_key(JUMP, Key::KeyD);
    assert_eq!(
        all.map(|command| keymap(&bindings, &Layout::default()).conflict(command, &all)),
        [Some(DUCK), Some(JUMP), None]
    );
}

#[test]
fn rewiring_a_panel_swaps_keys() {
    let mut bindings = Bindings::default();
    bindings.bind_panel(0, Button::South, Key::KeyA);
    assert_eq!(bindings.panel_control(Key::KeyA), Some((0, Button::South)));
    assert_eq!(bindings.panel_control(Key::ControlLeft), Some((1, Button::South)));
}
