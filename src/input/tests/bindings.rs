use crate::input::{Bindings, Button, Command, Key, menu};

#[test]
fn no_run_of_rebindings_locks_a_menu_command_out() {
    let (mut rng, mut bindings) = (rand_pcg::Pcg32::new(1, 1), Bindings::default());
    let keys = [Key::ArrowUp, Key::ArrowLeft, Key::Enter, Key::Space, Key::Escape, Key::Backspace, Key::KeyA];
    let mut below = |limit: usize| rand::Rng::next_u32(&mut rng) as usize % limit;
    for _ in 0..5000 {
        bindings.bind_key(menu::ALL[below(menu::ALL.len())], keys[below(keys.len())]);
        // In a menu the first command with a key wins it; in a game, Pause does.
        let winner = |key| menu::ALL.iter().find(|&&command| bindings.keys(command).contains(key));
        for command in menu::ALL {
            let keys = bindings.keys(*command);
            assert!(keys.iter().any(|key| *command == menu::PAUSE || winner(key) == Some(command)), "{bindings:?}");
        }
    }
}

#[test]
fn a_conflict_is_one_that_the_player_made() {
    const JUMP: Command = Command::new("test.jump", menu::UP.label, &[Key::Space], &[]);
    const DUCK: Command = Command::new("test.duck", menu::DOWN.label, &[Key::KeyD], &[]);
    let (all, mut bindings) = ([JUMP, DUCK, menu::CONFIRM], Bindings::default());
    assert_eq!(bindings.conflict(JUMP, &all), None);
    bindings.bind_key(JUMP, Key::KeyD);
    assert_eq!(all.map(|command| bindings.conflict(command, &all)), [Some(DUCK), Some(JUMP), None]);
}

#[test]
fn rewiring_a_panel_swaps_keys() {
    let mut bindings = Bindings::default();
    bindings.bind_panel(0, Button::South, Key::KeyA);
    assert_eq!(bindings.panel_control(Key::KeyA), Some((0, Button::South)));
    assert_eq!(bindings.panel_control(Key::ControlLeft), Some((1, Button::South)));
}
