//! What the Moon says before a board, at a steal and after it.

use crate::{
    games::moon::sky::{self, SKIES},
    rules::{
        Ending, TICKS_PER_SECOND,
        moon::{LEVELS, Opponent, Round, Side},
    },
    text::{Message, sky as text},
};

const SPEECH_TICKS: u32 = 5 * TICKS_PER_SECOND;

/// By level.
#[rustfmt::skip]
pub const GREETINGS: [Message; LEVELS as usize] = [
    text::GREET_WINDOW, text::GREET_HALO, text::GREET_ROWAN, text::GREET_TWINS, text::GREET_WHEEL,
    text::GREET_MOTH, text::GREET_ISLES, text::GREET_CROWN, text::GREET_WHALE, text::GREET_MILKY_WAY,
    text::GREET_HARE, text::GREET_KEY, text::GREET_BOAT, text::GREET_OWL, text::GREET_SERPENT,
    text::GREET_SCALES, text::GREET_BEE, text::GREET_BELL, text::GREET_CRAB, text::GREET_STAG,
    text::GREET_BRIDGE, text::GREET_HOURGLASS, text::GREET_SPIDER, text::GREET_SWAN, text::GREET_CASTLE,
    text::GREET_TURTLE, text::GREET_LYRE, text::GREET_WOLF, text::GREET_PHOENIX, text::GREET_DRAGON,
];
/// Outside the campaign.
pub const WELCOMES: [Message; 3] = [text::WELCOME_FIRST, text::WELCOME_SECOND, text::WELCOME_THIRD];
/// By the thief's side.
pub const AT_A_STEAL: [[Message; 4]; 2] = [
    [text::ROBBED_FIRST, text::ROBBED_SECOND, text::ROBBED_THIRD, text::ROBBED_FOURTH],
    [text::GLOAT_FIRST, text::GLOAT_SECOND, text::GLOAT_THIRD, text::GLOAT_FOURTH],
];

/// The Moon's bubble. A person, a duel's bot and the tutor say nothing.
#[derive(Default)]
pub struct Speech {
    line: Option<Message>,
    age: u32,
    /// So that no two steals running get the same line.
    steals: usize,
}

impl Speech {
    pub fn new(round: &Round) -> Self {
        let mut speech = Self { steals: round.terms.seed as u8 as usize, ..Self::default() };
        match round.terms.opponent {
            _ if round.moves() > 0 => {}
            Opponent::Level(level) => speech.say(GREETINGS[usize::from(level) - 1], round),
            _ => speech.say(WELCOMES[speech.steals % WELCOMES.len()], round),
        }
        speech
    }

    pub fn line(&self) -> Option<Message> {
        self.line.filter(|_| self.age < SPEECH_TICKS)
    }

    /// Whether a line is up, or has only just gone.
    pub fn is_timed(&self) -> bool {
        self.line.is_some()
    }

    pub fn tick(&mut self) {
        self.age = self.age.saturating_add(1);
        self.line.take_if(|_| self.age > SPEECH_TICKS);
    }

    pub fn remark_on_steal(&mut self, thief: Side, round: &Round) {
        let lines = AT_A_STEAL[thief.index()];
        self.steals += 1;
        self.say(lines[self.steals % lines.len()], round);
    }

    pub fn take_leave(&mut self, ending: Ending, round: &Round) {
        let sky = &SKIES[sky::index_of(round.terms.opponent.level().unwrap_or(1))];
        let line = match (ending, sky::is_eclipsed(round.terms.opponent)) {
            (Ending::Tied, _) => text::AT_A_TIE,
            (Ending::Won, true) => text::ECLIPSE_CONCESSION,
            (Ending::Lost, true) => text::ECLIPSE_BOAST,
            (Ending::Won, false) => sky.concession,
            (Ending::Lost, false) => sky.boast,
        };
        self.say(line, round);
    }

    fn say(&mut self, line: Message, round: &Round) {
        (self.line, self.age) = (round.terms.opponent.level().map(|_| line), 0);
    }
}
