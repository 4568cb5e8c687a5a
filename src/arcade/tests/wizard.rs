//! The wizard, and axes that nobody has explained.

use super::support::open;
use crate::{
    arcade::Arcade,
    input::{
        Button,
        Contact::{self, AxisHigh, AxisLow},
        InputEvent, PadEvent, PadModel, PadStyle, Switch,
    },
};

const PULL: [u8; 10] = [20, 60, 128, 200, 255, 200, 128, 60, 20, 0];
const LONGER_THAN_A_SKIP: usize = 90;
const FIRST: u32 = 102;
const SECOND: u32 = 105;

type End = fn(u32) -> Contact;

struct Pupil(Arcade);

impl Pupil {
    /// The wizard is open, and has been taught this many steps with buttons.
    fn at_step(steps: u32) -> Self {
        let mut pupil = Self(open(1, None, false));
        let (id, name) = ("board".into(), "Board".into());
        let model = PadModel { id, name, port: None, is_known: false, style: PadStyle::Numbered, buttons: Vec::new() };
        pupil.send([PadEvent::Connected(model)], 0);
        pupil.press(0, LONGER_THAN_A_SKIP);
        (0..steps).for_each(|code| pupil.press(code, 2));
        pupil
    }

    fn send(&mut self, events: impl IntoIterator<Item = PadEvent>, then_ticks: usize) {
        self.0.tick(&Vec::from_iter(events.into_iter().map(|event| InputEvent::Device(0, event))));
        (0..then_ticks).for_each(|_| drop(self.0.tick(&[])));
    }

    fn press(&mut self, code: u32, ticks: usize) {
        self.send([PadEvent::Button { code, switch: Switch::Down, meaning: None }], ticks);
        self.send([PadEvent::Button { code, switch: Switch::Up, meaning: None }], 0);
    }

    /// Takes an axis through `values`, with `ticks` between them.
    fn sweep(&mut self, code: u32, values: &[u8], ticks: usize) {
        for &value in values {
            let position = f32::from(value) / 127.5 - 1.0;
            let mut ends = [(AxisLow(code), -position), (AxisHigh(code), position)];
            ends.sort_by(|a, b| a.1.total_cmp(&b.1));
            self.send(ends.map(|(contact, travel)| PadEvent::Axis { contact, travel, meaning: None }), ticks);
        }
    }

    fn leave_alone(&mut self) {
        self.send([], LONGER_THAN_A_SKIP);
    }

    fn learnt(&self, button: Button) -> Option<Contact> {
        assert_eq!(self.0.screen_name(), "lobby", "the wizard has not finished");
        self.0.world.bindings().layout("board").iter().find(|&&(_, own)| own == button).map(|&(contact, _)| contact)
    }
}

#[test]
fn a_trigger_is_learnt_at_the_end_that_it_is_pulled_to_however_it_is_pulled() {
    let upside_down = PULL.map(|value| 255 - value);
    let pulls: [(&[u8], End); 9] = [
        (&PULL, AxisHigh),
        (&[1, 0, 1, 2, 9, 90, 250, 255, 90, 0], AxisHigh),
        (&[20, 128, 255, 128, 0], AxisHigh),
        (&[128, 255, 0], AxisHigh),
        (&[230, 255, 100, 0], AxisHigh),
        (&[255, 0], AxisHigh),
        (&[255, 200, 128, 60, 0], AxisHigh),
        (&[0, 255, 0], AxisHigh),
        (&upside_down, AxisLow),
    ];
    for (pull, end) in pulls {
        for (ticks, is_in_a_hurry) in [(0, true), (2, false), (15, false)] {
            let mut pupil = Pupil::at_step(10);
            pupil.sweep(FIRST, pull, ticks);
            if !is_in_a_hurry {
                pupil.leave_alone();
            }
            pupil.sweep(SECOND, pull, ticks);
            let learnt = [Button::Lb, Button::Rb].map(|button| pupil.learnt(button));
            assert_eq!(learnt, [FIRST, SECOND].map(end).map(Some), "{pull:?}, {ticks} ticks apart");
        }
    }
}

#[test]
fn a_trigger_that_trembles_at_rest_neither_skips_a_step_nor_hides_a_press() {
    let mut pupil = Pupil::at_step(0);
    pupil.sweep(FIRST, &[1, 0], 0);
    pupil.leave_alone();
    pupil.sweep(SECOND, &[1], 0);
    (0..12).for_each(|code| pupil.press(code, 2));
    assert_eq!(Button::ALL.map(|button| pupil.learnt(button).is_some()), [true; 12]);
    assert_eq!(pupil.learnt(Button::Up), Some(Contact::Button(0)));
}

#[test]
fn a_trigger_that_is_held_skips_one_step_and_no_more() {
    let mut pupil = Pupil::at_step(10);
    pupil.sweep(FIRST, &PULL[..5], 1);
    pupil.leave_alone();
    pupil.sweep(FIRST, &PULL[5..], 1);
    pupil.leave_alone();
    pupil.sweep(FIRST, &PULL, 1);
    assert_eq!([pupil.learnt(Button::Lb), pupil.learnt(Button::Rb)], [None, Some(AxisHigh(FIRST))]);
}

#[test]
fn a_trigger_that_is_pulled_twice_is_learnt_once() {
    for pull in [&PULL[..], &[255, 0]] {
        let mut pupil = Pupil::at_step(10);
        [FIRST, FIRST, SECOND].into_iter().for_each(|code| pupil.sweep(code, pull, 2));
        assert_eq!(pupil.learnt(Button::Rb), Some(AxisHigh(SECOND)), "{pull:?}");
    }
}

#[test]
fn both_ends_of_a_stick_on_any_axis_are_learnt() {
    let (switches, analog): ([&[u8]; 2], [&[u8]; 2]) =
        ([&[0, 128], &[255, 128]], [&[120, 50, 0, 50, 128], &[140, 210, 255, 210, 128]]);
    for moves in [switches, analog, [&[1, 128], &[254, 128]]] {
        let mut pupil = Pupil::at_step(0);
        for code in [FIRST, SECOND] {
            moves.iter().for_each(|values| pupil.sweep(code, values, 2));
        }
        (4..12).for_each(|code| pupil.press(code, 2));
        let learnt = [Button::Up, Button::Down, Button::Left, Button::Right].map(|button| pupil.learnt(button));
        assert_eq!(learnt, [AxisLow(FIRST), AxisHigh(FIRST), AxisLow(SECOND), AxisHigh(SECOND)].map(Some), "{moves:?}");
    }
}
