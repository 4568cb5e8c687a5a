//! Handling, tick by tick, with presses that a script cannot put in one tick.

use crate::{
    games::blocks::{
        controls::{handling::Handling, playable::Playable, steering::Steering},
        info::{commands::*, settings::*},
    },
    input::{Bindings, Command, Device, Edge, Input, Signal},
    rules::{
        Rules,
        blocks::{Action, Blocks, Facing, Goal, Kind, Piece, Terms},
    },
    settings::{Setting, Settings},
};
use Edge::{Pressed, Released};

impl Playable for Blocks {
    fn game(&self) -> &Blocks {
        self
    }

    fn attempt(&mut self, action: Action) -> bool {
        self.apply(&action).is_ok()
    }
}

/// A marathon with a T in the middle, and someone at its controls.
struct Rig {
    game: Blocks,
    steering: Steering,
    settings: Settings,
    device: Device,
    held: Vec<Command>,
}

impl Rig {
    fn new() -> Self {
        let mut game = Blocks::new(Terms::new(Goal::Marathon), 1);
        game.set_piece(0, Piece { y: 19, ..Piece::spawned(Kind::T) });
        Self {
            game,
            steering: Steering::new(0),
            settings: Settings::default(),
            device: Device::Keyboard,
            held: Vec::new(),
        }
    }

    fn with(setting: &Setting, value: i32) -> Self {
        let mut rig = Self::new();
        rig.settings.set(setting, value);
        rig
    }

    fn on_pad() -> Self {
        Self { device: Device::Pad, ..Self::new() }
    }

    fn tick(&mut self, edges: &[(Command, Edge)]) -> &mut Self {
        let device = self.device;
        for &(command, edge) in edges {
            self.held.retain(|&held| held != command);
            self.held.extend((edge == Pressed).then_some(command));
        }
        let signals = edges.iter().map(|&(command, edge)| Signal::Command { command, edge, device }).collect();
        let handling = Handling::new(&self.settings, &Bindings::default());
        self.steering.tick(&Input { signals, held: self.held.clone() }, &handling, &mut self.game);
        self.game.tick();
        self
    }

    fn down(&mut self, command: Command) -> &mut Self {
        self.tick(&[(command, Pressed)])
    }

    fn up(&mut self, command: Command) -> &mut Self {
        self.tick(&[(command, Released)])
    }

    fn tap(&mut self, command: Command) -> &mut Self {
        self.tick(&[(command, Pressed), (command, Released)])
    }

    fn wait(&mut self, ticks: u32) -> &mut Self {
        (0..ticks).fold(self, |rig, _| rig.tick(&[]))
    }

    fn x(&self) -> i8 {
        self.game.piece().x
    }

    /// The column after each of the next ticks.
    fn track<const TICKS: usize>(&mut self) -> [i8; TICKS] {
        std::array::from_fn(|_| self.wait(1).x())
    }

    /// Starts the wait after a clear.
    fn clear_a_line(&mut self) -> &mut Self {
        self.game.set_stack(0, &["###...####"]);
        self.tap(HARD_DROP)
    }
}

#[test]
fn a_held_direction_moves_at_once_then_after_10_ticks_then_every_2() {
    let mut rig = Rig::new();
    assert_eq!(rig.down(RIGHT).x(), 5);
    assert_eq!(rig.track(), [5, 5, 5, 5, 5, 5, 5, 5, 5, 6, 6, 7, 7, 8, 8, 8]);
}

#[test]
fn a_repeat_rate_of_0_reaches_the_wall_in_one_tick() {
    let mut rig = Rig::with(&REPEAT_RATE, 0);
    rig.settings.set(&REPEAT_DELAY, 30);
    assert_eq!(rig.down(RIGHT).track(), [5, 5, 8]);
}

#[test]
fn turning_does_not_interrupt_a_held_slide() {
    let (mut turning, mut plain) = (Rig::new(), Rig::new());
    turning.down(RIGHT);
    plain.down(RIGHT);
    for _ in 0..14 {
        assert_eq!(turning.tap(TURN_RIGHT).x(), plain.wait(1).x());
    }
    assert_eq!(turning.x(), 8);
}

#[test]
fn tapping_the_opposite_way_does_not_kill_the_held_direction() {
    let mut rig = Rig::new();
    assert_eq!(rig.down(LEFT).wait(20).down(RIGHT).up(RIGHT).x(), 2);
    assert_eq!(rig.wait(10).x(), 1);
}

#[test]
fn reversing_waits_the_delay_again_only_if_set_to() {
    for (recharges, track) in [(1, [2, 2, 2, 2]), (0, [2, 3, 3, 4])] {
        assert_eq!(Rig::with(&RECHARGE, recharges).down(LEFT).wait(20).down(RIGHT).track(), track);
    }
}

#[test]
fn a_slide_carries_into_the_next_piece_only_if_set_to() {
    for (carries, x) in [(1, 2), (0, 4)] {
        assert_eq!(Rig::with(&CARRY, carries).down(LEFT).wait(20).tap(HARD_DROP).wait(3).x(), x);
    }
}

#[test]
fn a_key_whose_release_was_never_seen_does_not_stick() {
    let mut rig = Rig::new();
    rig.tick(&[(LEFT, Pressed), (SOFT_DROP, Pressed)]).held.clear();
    let piece = rig.game.piece();
    assert_eq!(rig.wait(30).game.piece(), piece);
}

#[test]
fn a_d_pad_diagonal_does_not_hard_drop() {
    assert_eq!(Rig::on_pad().down(LEFT).wait(5).tap(HARD_DROP).game.pieces(), 0);
    assert_eq!(Rig::on_pad().tick(&[(HARD_DROP, Pressed), (RIGHT, Pressed)]).game.pieces(), 0);
    assert_eq!(Rig::on_pad().down(LEFT).tick(&[(LEFT, Released), (HARD_DROP, Pressed)]).game.pieces(), 1);
    assert_eq!(Rig::new().down(LEFT).tap(HARD_DROP).game.pieces(), 1, "a key of its own is always meant");
}

#[test]
fn a_bouncing_switch_drops_one_piece() {
    let mut rig = Rig::new();
    rig.tick(&[(HARD_DROP, Pressed), (HARD_DROP, Released), (HARD_DROP, Pressed)]).up(HARD_DROP).down(HARD_DROP);
    assert_eq!(rig.wait(12).up(HARD_DROP).tap(HARD_DROP).game.pieces(), 1);
}

#[test]
fn ten_deliberate_drops_a_second_all_count() {
    let mut rig = Rig::new();
    for _ in 0..5 {
        rig.down(HARD_DROP).wait(2).up(HARD_DROP).wait(2);
    }
    assert_eq!(rig.game.pieces(), 5);
}

#[test]
fn presses_within_one_tick_keep_their_order() {
    let column_of_t = |rig: &Rig| rig.game.players()[0].rows()[1].iter().position(Option::is_some);
    let (mut drop_first, mut move_first) = (Rig::new(), Rig::new());
    drop_first.tick(&[(HARD_DROP, Pressed), (LEFT, Pressed)]);
    move_first.tick(&[(LEFT, Pressed), (HARD_DROP, Pressed)]);
    assert_eq!((column_of_t(&drop_first), drop_first.x()), (Some(4), 3));
    assert_eq!((column_of_t(&move_first), move_first.x()), (Some(3), 4));
}

#[test]
fn a_hard_drop_meant_for_a_piece_that_has_just_locked_spares_the_next() {
    let just_locked = || {
        let mut rig = Rig::new();
        rig.game.set_piece(0, Piece { y: 0, ..Piece::spawned(Kind::T) });
        assert_eq!(rig.wait(30).game.pieces(), 1);
        rig
    };
    assert_eq!(just_locked().tap(HARD_DROP).wait(8).tap(HARD_DROP).game.pieces(), 1);
    assert_eq!(just_locked().wait(12).tap(HARD_DROP).game.pieces(), 2);
    assert_eq!(just_locked().tap(LEFT).tap(HARD_DROP).game.pieces(), 2, "it was steered, so it was seen");
}

#[test]
fn a_soft_drop_shorter_than_a_tick_moves_a_row_and_an_instant_one_lands() {
    assert_eq!(Rig::new().tap(SOFT_DROP).wait(20).game.piece().y, 18);
    assert_eq!(Rig::with(&SOFT_DROP_SPEED, 0).tap(SOFT_DROP).game.piece().y, 0);
}

#[test]
fn a_turn_and_a_hold_before_the_piece_appears_are_kept_only_if_set_to() {
    for (buffers, facing) in [(1, Facing::East), (0, Facing::North)] {
        let mut rig = Rig::with(&BUFFER, buffers);
        rig.clear_a_line().tap(TURN_RIGHT).tap(HOLD).wait(17);
        assert_eq!((rig.game.piece().facing, rig.game.players()[0].hold().is_some()), (facing, buffers == 1));
    }
}

#[test]
fn every_press_before_the_piece_appears_counts() {
    let mut rig = Rig::new();
    rig.clear_a_line().tap(TURN_RIGHT).tap(LEFT).tap(TURN_RIGHT).tap(LEFT).wait(17);
    assert_eq!((rig.game.piece().facing, rig.x()), (Facing::South, 2));
}

#[test]
fn what_is_held_through_the_countdown_acts_on_the_first_tick() {
    let mut rig = Rig::new();
    rig.held = vec![LEFT, TURN_LEFT];
    assert_eq!((rig.wait(3).x(), rig.game.piece().facing), (2, Facing::West));
}

#[test]
fn both_turn_buttons_together_hold_but_not_one_after_the_other() {
    let held = |rig: &mut Rig| rig.game.players()[0].hold();
    assert_eq!(held(Rig::on_pad().down(TURN_RIGHT).down(TURN_LEFT)), Some(Kind::T));
    assert_eq!(held(Rig::on_pad().down(TURN_RIGHT).wait(5).down(TURN_LEFT)), None);
    assert_eq!(held(Rig::on_pad().tap(TURN_RIGHT).down(TURN_LEFT)), None);
    assert_eq!(held(Rig::new().down(TURN_RIGHT).down(TURN_LEFT)), None);
}

#[test]
fn tenths_of_a_tick_add_up_from_one_repeat_to_the_next() {
    let track = |delay, rate| {
        let mut rig = Rig::with(&REPEAT_DELAY, delay);
        rig.settings.set(&REPEAT_RATE, rate);
        rig.game.set_piece(0, Piece { x: 1, ..rig.game.piece() });
        rig.down(RIGHT).track::<8>()
    };
    assert_eq!(track(20, 15), [2, 3, 3, 4, 5, 5, 6, 7], "at 2, 3.5, 5, 6.5 and 8 ticks");
    assert_eq!(track(25, 15), [2, 2, 3, 4, 4, 5, 6, 6], "at 2.5, 4, 5.5 and 7");
    assert_eq!(track(20, 4), [2, 3, 5, 8, 8, 8, 8, 8], "at 2, then 2.4 and 2.8, then 3.2, 3.6 and 4");
}

#[test]
fn ticks_are_shown_with_their_milliseconds() {
    assert_eq!([100, 75].map(|tenths| REPEAT_DELAY.show(tenths)), ["10 (167 ms)", "7.5 (125 ms)"]);
    assert_eq!([REPEAT_RATE.show(0), REPEAT_RATE.show(1), REPEAT_CUT.show(0)], ["Instant", "0.1 (2 ms)", "Off"]);
}

#[test]
fn a_cut_holds_a_slide_up_after_a_drop_a_hold_and_a_turn() {
    for command in [HARD_DROP, HOLD, TURN_RIGHT] {
        let ticks_at_rest = |cut| {
            let mut rig = Rig::with(&REPEAT_CUT, cut);
            rig.settings.set(&REPEAT_RATE, 0);
            rig.down(LEFT).wait(20).game.set_piece(0, Piece { y: 19, ..Piece::spawned(Kind::T) });
            let first = rig.tap(command).x();
            [first].into_iter().chain(rig.track::<20>()).take_while(|&x| x == 4).count()
        };
        assert_eq!([0, 30, 35, 150].map(ticks_at_rest), [0, 3, 4, 15], "{}", command.id);
    }
}

#[test]
fn a_soft_drop_that_does_not_carry_waits_for_a_new_press() {
    let speed = |rig: &mut Rig| rig.game.players()[0].soft_drop;
    for command in [HARD_DROP, HOLD] {
        assert_eq!(speed(Rig::new().down(SOFT_DROP).tap(command)), 20);
        let mut rig = Rig::with(&CARRY_SOFT_DROP, 0);
        assert_eq!(speed(rig.down(SOFT_DROP).tap(command).wait(9)), 0);
        assert_eq!(speed(rig.up(SOFT_DROP).down(SOFT_DROP).wait(3)), 20);
    }
    let mut rig = Rig::with(&CARRY_SOFT_DROP, 0);
    assert_eq!((rig.down(SOFT_DROP).wait(110).game.pieces(), rig.game.piece().y), (1, 19), "it locked by itself");
}

#[test]
fn each_guard_is_switched_off_alone() {
    let strays: [fn(&mut Rig) -> u32; 3] = [
        |rig| rig.tap(HARD_DROP).tap(HARD_DROP).game.pieces() - 1,
        |rig| {
            rig.game.set_piece(0, Piece { y: 0, ..Piece::spawned(Kind::T) });
            rig.wait(30).tap(HARD_DROP).game.pieces() - 1
        },
        |rig| rig.down(LEFT).tap(HARD_DROP).game.pieces(),
    ];
    let dropped = |guard| strays.map(|stray| stray(&mut Rig { device: Device::Pad, ..Rig::with(&guard, 0) }));
    assert_eq!([GUARD_BOUNCE, GUARD_LATE, GUARD_DIAGONAL].map(dropped), [[1, 0, 0], [0, 1, 0], [0, 0, 1]]);
}

#[test]
fn a_drop_a_move_and_a_drop_are_no_bounce_but_one_tick_never_has_two_drops() {
    for command in [LEFT, TURN_LEFT, HOLD] {
        assert_eq!(Rig::new().tap(HARD_DROP).tap(command).tap(HARD_DROP).game.pieces(), 2);
    }
    let at_once = [(HARD_DROP, Pressed), (HARD_DROP, Released), (LEFT, Pressed), (HARD_DROP, Pressed)];
    assert_eq!(Rig::with(&GUARD_BOUNCE, 0).tick(&at_once).game.pieces(), 1);
}

#[test]
fn a_diagonal_drops_a_piece_only_once_it_has_slid_to_a_stop() {
    assert_eq!(Rig::on_pad().down(LEFT).wait(10).tap(HARD_DROP).game.pieces(), 0);
    assert_eq!(Rig::on_pad().down(LEFT).wait(13).tap(HARD_DROP).game.pieces(), 1);
}

#[test]
fn the_chord_is_for_those_who_have_no_button_for_hold() {
    let rolls_into_a_hold = |choice, uses_button| {
        let mut rig = Rig { device: Device::Pad, ..Rig::with(&CHORD, choice) };
        if uses_button {
            rig.tap(HOLD).tap(HARD_DROP).steering.resume();
        }
        rig.down(TURN_RIGHT).down(TURN_LEFT).game.players()[0].falling.unwrap().swapped
    };
    let by_choice = [0, 1, 2].map(|choice| [false, true].map(|uses_button| rolls_into_a_hold(choice, uses_button)));
    assert_eq!(by_choice, [[true, false], [true, true], [false, false]]);
}

#[test]
fn a_chord_that_cannot_hold_leaves_the_piece_and_its_finesse_alone() {
    // Upright at the wall, the first turn is kicked away from it.
    for (facing, x, presses) in [(Facing::North, 4, 0), (Facing::East, 0, 2)] {
        let mut rig = Rig { device: Device::Pad, ..Rig::with(&CHORD, 1) };
        rig.game.set_piece(0, Piece::spawned(Kind::T));
        rig.tap(HOLD).tap(HARD_DROP).tap(HOLD).game.set_stack(0, &[]);
        if presses > 0 {
            rig.tap(TURN_RIGHT).down(LEFT).wait(20).up(LEFT);
        }
        let keys = rig.game.players()[0].figures.keys;
        let piece = rig.down(TURN_RIGHT).down(TURN_LEFT).game.piece();
        assert_eq!((piece.kind, piece.facing, piece.x), (Kind::T, facing, x));
        let figures = &rig.wait(5).tap(HARD_DROP).game.players()[0].figures;
        assert_eq!((figures.pieces, figures.faults, figures.keys), (2, 0, keys + 1));
    }
}
