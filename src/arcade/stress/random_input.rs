//! Random input from every kind of device.

use crate::{
    input::{Button, Contact, InputEvent, Key, KeySet, PadEvent, PadModel, PadStyle, Pointer, Switch},
    raster::{HEIGHT, Point, WIDTH},
    rules::Rng,
};

/// Random letters would never make a guess.
const WORDS: [&str; 8] = ["cat", "lamp", "crane", "house", "moist", "planet", "morning", "elephant"];
/// Forward more often than back, or it would never get far.
const BUTTONS: [Button; 16] = {
    use Button::*;
    [Up, Down, Down, Left, Right, Right, South, South, South, South, East, West, North, Lb, Rb, Start]
};
/// Mostly the first two, so that a game has an owner who plays it as well as strangers who try to.
const PADS: [u8; 8] = [0, 0, 0, 1, 1, 1, 2, 3];
const COMMON_KEYS: [Key; 11] = [
    Key::ArrowUp,
    Key::ArrowDown,
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::Enter,
    Key::Space,
    Key::ControlLeft,
    Key::ControlLeft,
    // These join as a second player: on a panel, and on each half of a keyboard.
    Key::KeyA,
    Key::KeyV,
    Key::KeyL,
];

pub struct RandomInput {
    pub rng: Rng,
    /// Keys that it leaves alone.
    spared: &'static [Key],
    /// What is down, as the event that lets it go, with the ticks until then.
    releases: Vec<(u32, InputEvent)>,
}

impl RandomInput {
    pub fn new(seed: u64, spared: &'static [Key]) -> Self {
        Self { rng: Rng::new(seed, "hands"), spared, releases: Vec::new() }
    }

    /// One tick's events. When not `busy`, it only lets go of things.
    pub fn next(&mut self, busy: bool, keys: KeySet) -> Vec<InputEvent> {
        let mut events = Vec::new();
        while busy && self.rng.chance(1, 5) {
            self.act(keys, &mut events);
        }
        self.releases.iter_mut().for_each(|(ticks, _)| *ticks -= 1);
        events.extend(self.releases.extract_if(.., |(ticks, _)| *ticks == 0).map(|(_, release)| release));
        events
    }

    fn act(&mut self, keys: KeySet, events: &mut Vec<InputEvent>) {
        let mut any = |count: usize| self.rng.below(count);
        let at = Point::new(any(WIDTH as usize + 20) as i32 - 10, any(HEIGHT as usize + 20) as i32 - 10);
        let (seat, button, code) = (PADS[any(PADS.len())], BUTTONS[any(BUTTONS.len())], any(14) as u32);
        let key = if any(2) == 0 { COMMON_KEYS[any(COMMON_KEYS.len())] } else { Key::ALL[any(Key::ALL.len())] };
        let word = WORDS[any(WORDS.len())];
        let board = |event| InputEvent::Device(0, event);
        match any(200) {
            0..70 => self.press(events, |switch| InputEvent::Pad { seat, button, switch }),
            70..130 if !self.spared.contains(&key) => {
                self.press(events, |switch| InputEvent::Key { key, switch, text: key.character() })
            }
            130..160 => {
                events.push(InputEvent::Pointer(Pointer::Moved(at)));
                self.press(events, |switch| {
                    InputEvent::Pointer(if switch == Switch::Down { Pointer::Down(at) } else { Pointer::Up(at) })
                });
            }
            160..170 => events.push(InputEvent::Pointer(Pointer::Moved(at))),
            170..173 => events.push(InputEvent::Pointer(Pointer::Secondary(at))),
            173..176 => events.push(InputEvent::Pointer(Pointer::Wheel(code as i32 - 7))),
            176..186 if keys == KeySet::Desktop => events.extend(word.chars().map(InputEvent::Text)),
            186..190 => events.push(InputEvent::Text(char::from(b'0' + code as u8))),
            190 => events.push(InputEvent::Paste(word.repeat(code as usize))),
            191 if code == 0 => events.push(InputEvent::FocusLost),
            191 if code == 1 => events.push(InputEvent::PadLost { seat }),
            191 if code == 2 => events.push(InputEvent::PadFound { seat }),
            // An unknown board could be taught a coin switch, which would upset a count of coins.
            192.. if !self.spared.is_empty() => {}
            192 if code == 0 => events.push(board(PadEvent::Removed)),
            192 => events.push(board(PadEvent::Connected(PadModel {
                id: word.into(),
                name: word.repeat(code as usize),
                port: None,
                is_known: false,
                style: PadStyle::Numbered,
                buttons: Vec::new(),
            }))),
            193..198 => self.press(events, |switch| board(PadEvent::Button { code, switch, meaning: None })),
            198.. => self.press(events, |switch| {
                board(PadEvent::Axis {
                    contact: if seat.is_multiple_of(2) {
                        Contact::AxisLow(code % 2)
                    } else {
                        Contact::AxisHigh(code % 2)
                    },
                    travel: f32::from(switch == Switch::Down),
                    meaning: None,
                })
            }),
            _ => {}
        }
    }

    /// Mostly taps, some shorter than a tick; now and then a long hold.
    fn press(&mut self, events: &mut Vec<InputEvent>, event: impl Fn(Switch) -> InputEvent) {
        let longest = if self.rng.chance(1, 30) { 90 } else { 5 };
        events.push(event(Switch::Down));
        self.releases.push((1 + self.rng.below(longest) as u32, event(Switch::Up)));
    }
}
