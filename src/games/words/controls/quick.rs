//! Quick keys: one press opens a group of five keys, and a second takes one of them.
//!
//! The groups never change, so the hand learns them, and nothing is suggested.

use crate::{
    games::words::info::commands::PRESS,
    input::{Command, menu},
    rules::words::Action::{self, Gap, Hint, NextPlace, Type},
};

/// What chooses each of five things that lie in a cross, in reading order.
pub const WAYS: [Command; 5] = [menu::UP, menu::LEFT, PRESS, menu::RIGHT, menu::DOWN];
/// The place among [`WAYS`] of the cross's middle.
pub const MIDDLE_WAY: usize = 2;

pub type Group = [Slot; WAYS.len()];

#[derive(Clone, Copy)]
pub enum Slot {
    Key(Action),
    /// It opens [`RARE`].
    More,
}

pub const GROUPS: [Group; WAYS.len()] = [
    letters(b"abcde"),
    letters(b"fghij"),
    letters(b"klmno"),
    letters(b"pqrst"),
    [Slot::Key(Type('u')), Slot::Key(Type('v')), Slot::Key(Type('w')), Slot::Key(Type('y')), Slot::More],
];

/// These take three presses.
const RARE: Group = [Slot::Key(Hint), Slot::Key(Type('x')), Slot::Key(Gap), Slot::Key(Type('z')), Slot::Key(NextPlace)];

const fn letters(letters: &[u8; WAYS.len()]) -> Group {
    let (mut group, mut way) = ([Slot::More; WAYS.len()], 0);
    while way < group.len() {
        group[way] = Slot::Key(Type(letters[way] as char));
        way += 1;
    }
    group
}

#[derive(Default)]
pub struct QuickKeys {
    pub open: Option<Group>,
}

impl QuickKeys {
    /// Takes one of [`WAYS`], and gives the key that it reaches. When no letter has room, the middle is Enter.
    pub fn press(&mut self, way: usize, has_room: bool) -> Option<Action> {
        match self.open.take().map(|group| group[way]) {
            Some(Slot::Key(key)) => return Some(key),
            None if way == MIDDLE_WAY && !has_room => return Some(Action::Submit),
            Some(Slot::More) => self.open = Some(RARE),
            None => self.open = Some(GROUPS[way]),
        }
        None
    }
}
