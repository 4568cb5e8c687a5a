//! A rival who plays as a person does: stops to think, now and then overlooks a row, and makes typing slips.

use super::state::{Duel, Phase};
use crate::rules::{
    Rng, Strength, TICKS_PER_SECOND,
    words::{
        Action, Word,
        lexicon::{Edition, Lexicon},
        marks::{Pattern, pattern},
        thought::{Effort, Thought},
    },
};

/// Chances are in hundredths.
#[derive(Clone, Copy)]
struct Skill {
    /// To think of a guess, in seconds.
    thinking: u32,
    /// To press a key, in ticks.
    key: u32,
    /// How many fitting words it thinks of. It plays the one that would tell most.
    ideas: usize,
    /// For each row but the latest, the chance of overlooking its marks.
    lapses: usize,
    /// The chance of a wrong letter, which it then erases.
    typos: usize,
}

/// By [`Strength`].
const SKILLS: [Skill; 5] = [
    Skill { thinking: 66, key: 100, ideas: 1, lapses: 85, typos: 10 },
    Skill { thinking: 42, key: 64, ideas: 1, lapses: 50, typos: 7 },
    Skill { thinking: 26, key: 42, ideas: 2, lapses: 20, typos: 5 },
    Skill { thinking: 17, key: 27, ideas: 5, lapses: 8, typos: 3 },
    Skill { thinking: 11, key: 15, ideas: 24, lapses: 0, typos: 1 },
];

/// With no clue to go on, a word comes this many times sooner.
const OPENING_HASTE: u32 = 6;
/// In guesses marked.
const WORK_PER_STEP: usize = 2_000;

/// All that the bot is shown of its board: never the answer.
struct Sight {
    listed: &'static [Word],
    rows: Vec<(Word, Pattern)>,
    given: Vec<(usize, char)>,
}

impl Sight {
    fn of(duel: &Duel, seat: usize) -> Self {
        let board = duel.board(seat);
        let rows = board.guesses().iter().map(|&guess| (guess, pattern(guess, board.answer()))).collect();
        let listed = Lexicon::of(duel.length()).answers_in(Edition::of_seed(duel.seed()));
        Self { listed, rows, given: duel.given_letters(seat) }
    }

    /// Even an `overlooked` row's word is not guessed again.
    fn fits(&self, word: Word, overlooked: &[bool]) -> bool {
        let agrees = |(&(guess, marks), &is_overlooked): (&(Word, Pattern), &bool)| {
            word != guess && (is_overlooked || pattern(guess, word) == marks)
        };
        self.rows.iter().zip(overlooked).all(agrees)
            && self.given.iter().all(|&(place, letter)| word.letter(place) == Some(letter))
    }
}

enum Task {
    Idle,
    Thinking(Thought<Word>),
    Typing(Word),
}

pub struct Bot {
    seat: usize,
    skill: Skill,
    rng: Rng,
    task: Task,
    pause: u32,
}

impl Bot {
    /// Its habits come from the seed and the clock, so that it needs nothing saved.
    pub fn new(duel: &Duel, seat: usize, strength: Strength) -> Self {
        let rng = Rng::new(duel.seed(), &format!("words.duel.{seat}.{}", duel.ticks()));
        Self { seat, skill: SKILLS[strength as usize], rng, task: Task::Idle, pause: 0 }
    }

    /// One tick of thinking, waiting or typing.
    pub fn step(&mut self, duel: &Duel) -> Option<Action> {
        if !duel.is_guessing(self.seat) {
            self.task = Task::Idle;
            return None;
        }
        let is_hurried = matches!(duel.phase(), Phase::LastChance { .. });
        self.pause = self.pause.saturating_sub(1 + u32::from(is_hurried));
        match &mut self.task {
            Task::Idle => self.begin_thinking(Sight::of(duel, self.seat)),
            Task::Thinking(thought) => self.task = Task::Typing(thought.step()?),
            &mut Task::Typing(guess) if self.pause == 0 => {
                return Some(self.next_key(guess, duel.board(self.seat).typed()));
            }
            Task::Typing(_) => {}
        }
        None
    }

    fn begin_thinking(&mut self, sight: Sight) {
        let haste = if sight.rows.is_empty() && sight.given.is_empty() { OPENING_HASTE } else { 1 };
        self.wait(self.skill.thinking * TICKS_PER_SECOND / haste);
        let rng = Rng::new(self.rng.next_u64(), "words.duel.guess");
        self.task = Task::Thinking(Thought::new(think(sight, self.skill, rng)));
    }

    /// No two pauses are alike: each is from half to one and a half times `usual`.
    fn wait(&mut self, usual: u32) {
        self.pause = usual / 2 + self.rng.below(usual as usize) as u32;
    }

    fn next_key(&mut self, guess: Word, typed: Word) -> Action {
        self.wait(self.skill.key);
        match guess.letter(typed.len()) {
            _ if !guess.bytes().starts_with(typed.bytes()) => Action::Erase,
            Some(_) if self.rng.chance(self.skill.typos, 100) => Action::Type((b'a' + self.rng.below(26) as u8).into()),
            Some(letter) => Action::Type(letter),
            None => {
                self.task = Task::Idle;
                Action::Submit
            }
        }
    }
}

async fn think(sight: Sight, skill: Skill, mut rng: Rng) -> Word {
    let (listed, mut effort) = (sight.listed, Effort::new(WORK_PER_STEP));
    let overlooked = Vec::from_iter((0..sight.rows.len()).rev().map(|age| age > 0 && rng.chance(skill.lapses, 100)));
    let mut fitting = Vec::new();
    for some in listed.chunks(WORK_PER_STEP / 10) {
        fitting.extend(some.iter().filter(|&&word| sight.fits(word, &overlooked)));
        effort.spend(some.len() * (sight.rows.len() + 1)).await;
    }
    // A saved duel may be older than the list, and then nothing fits.
    let mut best = (0, listed[rng.below(listed.len())]);
    for _ in 0..skill.ideas {
        let Some(&idea) = rng.pick(&fitting) else { break };
        let groups = count_groups(idea, &fitting);
        if groups > best.0 {
            best = (groups, idea);
        }
        effort.spend(fitting.len()).await;
    }
    best.1
}

/// How many different rows of marks `guess` could get.
fn count_groups(guess: Word, fitting: &[Word]) -> usize {
    let mut is_seen = vec![false; 3_usize.pow(guess.len() as u32)];
    fitting.iter().filter(|&&word| !std::mem::replace(&mut is_seen[usize::from(pattern(guess, word))], true)).count()
}
