//! A replay's moves are its guesses.

use super::layout::stage::INPUTS;
use crate::{
    games::Notation,
    rules::words::{Action, Event, Round},
    ui::{Chip, Sign},
};

pub const NOTATION: Notation<Round> = Notation {
    input: |_, action| Some((0, chip(*action))),
    move_ended: |event| matches!(event, Event::Guessed(_)).then_some(0),
    places: |_| &[INPUTS],
};

pub fn chip(action: Action) -> Chip {
    match action {
        Action::Type(letter) => Chip::text(letter.to_ascii_uppercase()),
        Action::Erase => Chip::sign(Sign::Erase),
        Action::Submit => Chip::sign(Sign::Enter),
        Action::Hint => Chip::sign(Sign::Hint),
        Action::Gap => Chip::text('_'),
        Action::Select(place) => Chip::text(place.saturating_add(1).to_string()),
        Action::NextPlace => Chip::sign(Sign::Right),
    }
}
