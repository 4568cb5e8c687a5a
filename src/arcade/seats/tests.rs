//! Who gets which seat, and whose input is whose, with as many seats as there can be.

use super::{Admission, Claim, Seats, Wish};
use crate::{
    arcade::data::Person,
    games::Mode,
    input::{Half, Signal, Source, Source::*, menu},
    rules::Lineup,
    text::console as text,
};

const SOLO: Mode = Mode::new("solo", text::RESULT, text::RESULT);
const FOUR: Mode = Mode { players: 4, ..SOLO };

fn four(sources: [Source; 4]) -> Seats {
    let mut seats = Seats::new(&FOUR, &Lineup::people(4), &[Person::Guest], Admission::ByJoining);
    sources.into_iter().enumerate().for_each(|(seat, source)| seats.set_claim(seat, Claim::Taken(source)));
    seats
}

/// The seats that a signal from `source` reaches.
fn reached(seats: &Seats, source: Source) -> Vec<usize> {
    let inputs = seats.sort(&[(source, Signal::Typed('a'))], &[(menu::UP, source)]);
    assert!(inputs.iter().all(|input| input.signals.len() == input.held.len()));
    (0..inputs.len()).filter(|&seat| inputs[seat].is_held(menu::UP)).collect()
}

#[test]
fn each_controller_reaches_its_own_seats_and_no_other() {
    let seats = four([Pad(2), Keyboard, Panel(0), Pad(2)]);
    let sources = [Pad(2), Keyboard, Pointer, Panel(0), Pad(0), Panel(1)];
    assert_eq!(sources.map(|source| reached(&seats, source)), [vec![0, 3], vec![1], vec![1], vec![2], vec![], vec![]]);
    assert_eq!(sources.map(|source| seats.admit(source)), [true, true, true, true, false, false]);

    let seats = four([Source::Half(Half::Left), Source::Half(Half::Right), Pointer, Pad(0)]);
    assert_eq!([Source::Half(Half::Right), Pointer].map(|source| reached(&seats, source)), [[1], [2]]);
}

#[test]
fn a_joiner_gets_the_seat_that_suits_its_controller_or_its_push() {
    let mut seats = Seats::new(&FOUR, &Lineup::people(4), &[], Admission::ByJoining);
    let (anywhere, hosted) = (Wish::Any { host: None }, Wish::Any { host: Some(Pad(2)) });
    let wishes = [
        (Pad(2), anywhere, 2),
        (Pad(7), anywhere, 0),
        (Pad(2), Wish::Leftmost, 0),
        (Keyboard, Wish::Rightmost, 3),
        (Panel(1), Wish::Leftmost, 1),
        (Pad(2), hosted, 0),
        (Pad(0), hosted, 1),
    ];
    for (source, wish, seat) in wishes {
        assert_eq!(seats.seat_for(source, wish), Some(seat), "{source:?} {wish:?}");
    }
    seats.set_claim(2, Claim::Choosing(Keyboard));
    assert_eq!(seats.seat_for(Pad(2), anywhere), Some(3));
}

#[test]
fn an_unplugged_pad_empties_every_seat_that_it_had_and_gets_them_back() {
    let mut seats = four([Pad(0), Pad(1), Pad(1), Keyboard]);
    assert!(!seats.unplug(Pad(5)) && !seats.are_being_filled());
    assert!(seats.unplug(Pad(1)) && seats.are_being_filled() && seats.admit(Pad(5)));
    seats.plug_in(Pad(1));
    assert_eq!((seats.are_being_filled(), reached(&seats, Pad(1))), (false, vec![1, 2]));
}

#[test]
fn after_a_pause_only_the_last_silent_seat_can_be_taken() {
    let mut seats = four([Pad(0), Pad(1), Pad(2), Pad(3)]);
    seats.call_the_roll();
    for pad in [0, 3, 1] {
        assert!(!seats.admit(Pad(4)));
        seats.note_move(Pad(pad), None);
    }
    seats.note_move(Pad(4), None);
    assert_eq!((reached(&seats, Pad(4)), seats.admit(Pad(2))), (vec![2], false));
}

#[test]
fn a_solo_round_is_the_first_sticks_and_always_the_keyboards() {
    let mut seats = Seats::new(&SOLO, &Lineup::SOLO, &[], Admission::ByPlaying);
    [Keyboard, Panel(1), Pad(0)].into_iter().for_each(|source| seats.note_move(source, None));
    let sources = [Keyboard, Pointer, Panel(1), Pad(0), Panel(0)];
    assert_eq!(sources.map(|source| reached(&seats, source).len()), [1, 1, 1, 0, 0]);
}
