//! A visit to the room, from a device's events to the rules state.

use serde_json::Value;

use crate::{
    games::{
        AnyGame, Audience, Context, Deal, Driver, Request, Session,
        blocks::{
            BLOCKS,
            info::practice::PRACTICE,
            practice::targets::{Dial, Target, Tool},
        },
    },
    input::{Bindings, Button, Device, Input, InputEvent, Key, KeySet, Keymap, Layout, Mapper, Pointer, Switch, menu},
    rules::blocks::{
        Kind, Tile,
        practice::{Feed, Practice},
    },
    settings::Settings,
    ui::Feedback,
};

const OPENER: &str = "v115@9gilEeR4glRpDeR4wwg0RpCeBtxwi0DeBtwwJeAgH";

struct Visit {
    session: Box<dyn Session>,
    mapper: Mapper,
    request: Option<Request>,
}

impl Visit {
    fn new() -> Self {
        let session = BLOCKS.deal(&Deal::new(&PRACTICE, 1, &Settings::default()), &Value::Null)().unwrap();
        Self { session, mapper: Mapper::new(KeySet::Desktop), request: None }
    }

    fn tick(&mut self, events: &[InputEvent]) {
        let (settings, bindings, layout) = (Settings::default(), Bindings::default(), Layout::default());
        let context = Context::new(&settings, &bindings, Device::Keyboard, Audience::Player);
        let status = self.session.status(context);
        let commands = [if status.has_popup { &[menu::BACK][..] } else { &[] }, status.commands].concat();
        let keymap = Keymap { bindings: &bindings, layout: &layout, is_swapped: false, half: None };
        let signals =
            events.iter().flat_map(|event| self.mapper.map(event, &commands, keymap)).map(|sent| sent.1).collect();
        let held = self.mapper.held().into_iter().map(|(command, _)| command).collect();
        let inputs = Input { signals, held }.alone();
        self.request =
            self.session.tick(Driver::People(&inputs), context, &mut Feedback::new(0)).or(self.request.take());
    }

    fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.tick(&[]));
    }

    fn keys(&mut self, keys: &[Key]) {
        for &key in keys {
            [Switch::Down, Switch::Up]
                .into_iter()
                .for_each(|switch| self.tick(&[InputEvent::Key { key, switch, text: None }]));
        }
    }

    fn pad(&mut self, button: Button, switch: Switch) {
        self.tick(&[InputEvent::Pad { seat: 0, button, switch }]);
    }

    fn taps(&mut self, buttons: &[Button]) {
        for &button in buttons {
            [Switch::Down, Switch::Up].into_iter().for_each(|switch| self.pad(button, switch));
        }
    }

    fn point(&mut self, pointer: fn(crate::raster::Point) -> Pointer, target: Target) {
        self.tick(&[InputEvent::Pointer(pointer(target.area().center()))]);
    }

    fn click(&mut self, target: Target) {
        [Pointer::Moved, Pointer::Down, Pointer::Up].into_iter().for_each(|pointer| self.point(pointer, target));
    }

    fn paste(&mut self, text: &str) {
        self.tick(&[InputEvent::Paste(text.into())]);
    }

    fn room(&self) -> Practice {
        serde_json::from_str(self.session.rules().to_json().get()).unwrap()
    }

    fn rows(&self) -> Vec<String> {
        self.room().position().stack.into()
    }

    fn letters(&self) -> String {
        self.room().queue().into_iter().map(Kind::letter).collect()
    }
}

#[test]
fn a_pointer_paints_changes_pieces_and_uses_the_tools() {
    let mut visit = Visit::new();
    visit.click(Target::Cell(5, 5));
    assert!(visit.room().is_editing() && visit.rows().is_empty());
    visit.point(Pointer::Down, Target::Cell(0, 0));
    visit.point(Pointer::Moved, Target::Cell(6, 0));
    visit.point(Pointer::Up, Target::Cell(6, 0));
    visit.click(Target::Brush(Some(Tile::Of(Kind::T))));
    [Target::Cell(9, 0), Target::Cell(9, 1), Target::Cell(9, 1), Target::Hold]
        .into_iter()
        .for_each(|target| visit.click(target));
    visit.point(Pointer::Secondary, Target::Cell(2, 0));
    assert_eq!((visit.rows(), visit.room().player().hold()), (vec!["##.####..T".into()], Some(Kind::I)));

    let queue = visit.letters();
    visit.point(Pointer::Secondary, Target::Slot(0));
    assert!(visit.letters().starts_with(&queue[1..]));
    (0..7).for_each(|_| visit.click(Target::Tool(Tool::Undo)));
    assert!(visit.rows().is_empty() && !visit.room().can_undo());
    [Target::Arrow(Dial::Gravity, 1), Target::Arrow(Dial::Feed, -1), Target::Tool(Tool::Editor)]
        .into_iter()
        .for_each(|target| visit.click(target));
    let room = visit.room();
    assert_eq!((room.gravity(), room.feed(), room.is_editing()), (1, Feed::Cheese, false));
}

#[test]
fn a_stick_and_two_buttons_open_the_editor_draw_and_play_on() {
    use Button::*;
    let mut visit = Visit::new();
    let queue = visit.letters();
    [South, East, Down].into_iter().for_each(|button| visit.pad(button, Switch::Down));
    [South, East, Down].into_iter().for_each(|button| visit.pad(button, Switch::Up));
    assert!(visit.room().is_editing() && visit.room().player().hold().is_none());
    visit.pad(South, Switch::Down);
    visit.taps(&[Right, Right, Up]);
    visit.pad(South, Switch::Up);
    visit.taps(&[Up, East]);
    assert_eq!(visit.rows(), ["..#.......", "###......."]);
    assert!(!visit.room().is_editing() && visit.letters() == queue);
    visit.taps(&[Up]);
    assert_eq!(visit.room().player().figures.pieces, 1);
}

#[test]
fn keys_undo_redo_retry_and_type_a_queue() {
    let mut visit = Visit::new();
    let start = visit.room().position();
    visit.keys(&[Key::Space]);
    let dropped = visit.room().position();
    for (key, position) in [(Key::KeyU, &start), (Key::KeyY, &dropped), (Key::KeyR, &start), (Key::KeyU, &dropped)] {
        visit.keys(&[key]);
        assert_eq!(visit.room().position(), *position, "{key:?}");
    }
    visit.keys(&[Key::KeyE]);
    visit.keys(&[Key::ArrowUp; 18]);
    visit.keys(&[Key::ArrowRight; 10]);
    "tttioz".chars().for_each(|letter| visit.tick(&[InputEvent::Text(letter)]));
    visit.keys(&[Key::Escape]);
    assert!(visit.letters().starts_with("TTTIOZ") && !visit.room().is_editing(), "{}", visit.letters());
}

#[test]
fn the_hint_is_for_the_board_that_was_pasted() {
    let mut visit = Visit::new();
    visit.paste("v115@9gI8AeI8AeI8AeI8KeAgH");
    visit.paste("i o o o o o");
    visit.keys(&[Key::KeyH]);
    visit.wait(60);
    let tape = serde_json::to_value(visit.session.rules().recording()).unwrap();
    let hinted = &tape["actions"].as_array().unwrap().last().unwrap()[1]["suggest"];
    assert!(hinted["kind"] == "I" && hinted["x"] == 9, "{hinted}");
}

#[test]
fn a_fumen_is_pasted_and_copied_and_a_bad_one_changes_nothing() {
    let mut visit = Visit::new();
    visit.click(Target::Tool(Tool::Paste));
    assert_eq!(visit.request, Some(Request::Paste));
    visit.paste(&format!("https://fumen.zui.jp/?{OPENER}"));
    assert_eq!(visit.rows(), ["LLL.....SS", "LOO....SST", "JOO...ZZTT", "JJJ....ZZT"]);
    let before = visit.room();
    ["", "hello", &OPENER[..20], "v115@vhBRgHAgH", &"v115@".repeat(100_000)]
        .into_iter()
        .for_each(|text| visit.paste(text));
    assert_eq!(visit.room(), before);

    visit.keys(&[Key::Space]);
    visit.click(Target::Tool(Tool::CopyMoves));
    let Some(Request::Copy(copied)) = visit.request.take() else { panic!("nothing was copied") };
    let mut friend = Visit::new();
    friend.paste(&copied);
    assert_eq!(friend.rows(), Vec::<String>::from(before.position().stack));
    friend.keys(&[Key::PageDown]);
    assert_eq!(friend.room().position(), visit.room().position());
    let recording = friend.session.rules().recording().unwrap();
    assert_eq!(BLOCKS.verify(&PRACTICE, Some(1), &recording), Ok(None));
}
