//! The classic game's repeat, tick by tick.

use crate::{
    games::blocks::{controls::classic::ClassicSteering, info::commands::*},
    input::{Command, Device, Edge, Input, Signal},
    rules::{
        Rules,
        blocks::{Blocks, Facing, Goal, Kind, Piece, Terms},
    },
};

struct Rig {
    game: Blocks,
    steering: ClassicSteering,
    held: Vec<Command>,
}

impl Rig {
    /// Level 0, with an upright I.
    fn new(x: i8, y: i8) -> Self {
        let mut game = Blocks::new(Terms { level: 0, ..Terms::new(Goal::Classic) }, 1);
        game.set_piece(0, Piece { kind: Kind::I, facing: Facing::West, x, y });
        Self { game, steering: ClassicSteering::default(), held: Vec::new() }
    }

    /// Holds just these for so many ticks, and gives those on which the piece shifted.
    fn hold(&mut self, held: &[Command], ticks: u32) -> Vec<u32> {
        let column = |game: &Blocks| game.players()[0].piece().map(|piece| piece.x);
        let shifts = |_: &u32| {
            let pressed = held.iter().filter(|command| !self.held.contains(command));
            let signals =
                pressed.map(|&command| Signal::Command { command, edge: Edge::Pressed, device: Device::Pad }).collect();
            self.held = held.to_vec();
            let before = column(&self.game);
            self.steering.tick(&Input { signals, held: held.to_vec() }, &mut self.game);
            let has_shifted = column(&self.game) != before;
            self.game.tick();
            has_shifted
        };
        (0..ticks).filter(shifts).collect()
    }

    fn hold_until(&mut self, held: &[Command], has_piece: bool) {
        while self.game.players()[0].piece().is_some() != has_piece {
            self.hold(held, 1);
        }
    }
}

#[test]
fn a_direction_repeats_after_sixteen_ticks_and_then_every_six() {
    assert_eq!(Rig::new(0, 10).hold(&[RIGHT], 35), [0, 16, 22, 28, 34]);
}

#[test]
fn a_tap_against_a_wall_charges_the_repeat_and_the_charge_waits_for_the_next_piece() {
    for (wall, first_shifts) in [(true, vec![0, 6, 12]), (false, vec![15])] {
        let mut rig = Rig::new(if wall { 0 } else { 9 }, 1);
        rig.hold(&[LEFT], 1);
        rig.hold_until(&[SOFT_DROP], false);
        // A press between pieces is not seen, so it does not empty the charge.
        rig.hold_until(&[RIGHT], true);
        assert_eq!(rig.hold(&[RIGHT], 16), first_shifts);
    }
}

#[test]
fn down_and_a_direction_cancel_each_other_and_each_piece_needs_its_own_push() {
    let mut rig = Rig::new(4, 10);
    assert_eq!((rig.hold(&[SOFT_DROP, LEFT], 30), rig.game.piece().y), (vec![], 10));
    rig.hold(&[], 1);
    rig.hold_until(&[SOFT_DROP], false);
    rig.hold_until(&[SOFT_DROP], true);
    rig.hold(&[SOFT_DROP], 40);
    assert_eq!(rig.game.piece().y, 19);
}
