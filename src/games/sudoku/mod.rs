//! Sudoku on a sheet of paper, under a lamp.

mod art;
mod bot;
mod controls;
mod cues;
mod diagram;
mod explain;
mod help;
mod info;
mod keypad;
mod layout;
mod lesson;
mod panels;
mod result;
mod sheet;
#[cfg(test)]
mod tests;

use bot::Bot;
use cues::Effects;
use keypad::Key;
use lesson::Lesson;

use super::{Audience, Deal, Dealer, Game, Info, Mode, PlayOf, Role, Scene, ViewOf, dealt};
use crate::settings::Settings;
use crate::{
    input::{Command, Input},
    raster::{Canvas, Point},
    rules::{
        Ending, Rules, TICKS_PER_SECOND,
        sudoku::{
            Action, Cell, Digit, Event, Generator, Grade, Grid, Leniency, Sudoku,
            coach::Coach,
            logic::{Effort, Grader},
            reader,
        },
    },
    ui::{Feedback, Hint, Picker, format},
};

/// The work that dealing may do in one tick.
pub const DEALING_BUDGET: Effort = 1600;
/// The work that a hint, or the rating of the player's own puzzle, may do in one tick.
const THINKING_BUDGET: Effort = 600;

/// What a digit key writes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Pen {
    #[default]
    Ink,
    Pencil,
}

#[derive(Default)]
pub struct Desk {
    cursor: Cell,
    pen: Pen,
    /// Present while the stick is on the keypad instead of the grid.
    picker: Option<Picker>,
    /// The key under the pointer.
    hover: Option<Key>,
    /// A hint that is being thought about, and then the lesson that it gives.
    coach: Option<Coach>,
    lesson: Option<Lesson>,
    /// The player's own puzzle and its solution, while it is being rated.
    check: Option<(Grid, Grid, Grader)>,
    effects: Effects,
    bot: Bot,
}

impl Desk {
    /// The key that the stick is on.
    fn focused_key(&self, game: &Sudoku, kiosk: bool) -> Option<Key> {
        keypad::keys(game, kiosk).get(self.picker?.focus).map(|&(key, _)| key)
    }

    /// The digit that the stick would write, to show faintly in its cell.
    fn preview(&self, view: &ViewOf<Self>) -> Option<Digit> {
        let Key::Digit(digit) = self.focused_key(view.rules, !view.has_clipboard)? else { return None };
        Some(digit)
    }
}

fn leniency(settings: &Settings) -> Leniency {
    if settings.is_on(&info::RELAXED) { Leniency::Relaxed } else { Leniency::Strict }
}

/// A game of someone's own puzzle, or the reason why it is not one.
fn own_game(puzzle: Grid, leniency: Leniency) -> Result<Sudoku, Box<dyn std::error::Error>> {
    let mut game = Sudoku::blank(leniency);
    let (solution, rating) = (puzzle.solve()?, Grader::new(&puzzle).finish().rating);
    game.apply(&Action::Load(puzzle))?;
    game.apply(&Action::Start { solution, rating })?;
    Ok(game)
}

impl Game for Desk {
    type Rules = Sudoku;
    type Memory = ();

    fn status(&self, view: &ViewOf<Self>) -> Status {
        let motion = if self.is_busy() {
            Motion::Busy
        } else if self.is_still(view) {
            Motion::Still
        } else {
            Motion::Moving
        };
        Status { has_popup: self.has_popup(), ..Status::new(self.commands(), motion) }
    }
    fn summary(rules: &Self::Rules, deal: &Deal) -> Summary {
        let _ = deal;
        Summary {
            share_text: Self::share_text(rules, deal.mode, deal.seed, deal.settings),
            again: Message::todo(Self::again_label(rules)),
            ..Summary::new(Self::verdict(rules))
        }
    }
    const SCENES: &'static [Scene<Sudoku>] = &[
        Scene { name: "deal", mode: info::mode(Grade::Master), start: None },
        Scene { name: "notes", mode: info::mode(Grade::Master), start: Some(|| Self::scenes()) },
    ];
    const OWN_PUZZLES: Option<super::OwnPuzzles<Sudoku>> = Some(super::OwnPuzzles {
        read: |file, settings| {
            reader::first_puzzle(file)
                .map_err(Into::into)
                .and_then(|puzzle| own_game(puzzle, leniency(settings)))
                .map_err(|error| error.to_string())
        },
        retry: |game| game.afresh().filter(|_| game.solution() != Some(game.entries())),
    });

    const INFO: &'static Info = &info::INFO;

    fn deal(deal: &Deal, (): &()) -> Dealer<Sudoku> {
        let (grade, leniency) = match Grade::from_id(deal.mode.id) {
            Some(grade) => (grade, leniency(deal.settings)),
            None if deal.mode.role == Role::Daily => (info::DAILY_GRADE, Leniency::Strict),
            None => return dealt(Sudoku::blank(leniency(deal.settings))),
        };
        let mut generator = Generator::new(grade, deal.seed);
        Box::new(move || generator.work(DEALING_BUDGET).map(|puzzle| puzzle.into_game(leniency)))
    }

    fn new(game: &Sudoku) -> Self {
        Self { cursor: game.entries().blanks().next().unwrap_or_default(), ..Self::default() }
    }

    fn control(&mut self, input: &Input, play: &mut PlayOf<Self>) {
        self.handle(input, play);
        self.continue_check(play);
    }

    fn autoplay(&mut self, play: &mut PlayOf<Self>) {
        self.bot.play(&mut self.cursor, play);
    }

    fn cue(&mut self, event: &Event, view: &ViewOf<Self>, feedback: &mut Feedback) {
        self.follow(event, view);
        self.effects.cue(event, self.cursor, view.rules, feedback);
    }

    fn animate(&mut self, view: &ViewOf<Self>, _: &mut Feedback) {
        self.effects.tick();
        if let Some(advice) = self.coach.as_mut().and_then(|coach| coach.work(view.rules, THINKING_BUDGET)) {
            let lesson = Lesson::new(advice, view.rules);
            self.cursor = lesson.diagram.target.unwrap_or(self.cursor);
            (self.coach, self.picker, self.lesson) = (None, None, Some(lesson));
            self.effects.touch();
        }
    }

    fn draw(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        canvas.sprite(art::BACKDROP.whole(), Point::default());
        panels::draw_status(self, view, canvas);
        if view.audience == Audience::Paused {
            return sheet::draw_covered(canvas);
        }
        let is_live = view.rules.outcome().is_none();
        let picture = sheet::Picture {
            game: view.rules,
            cursor: (is_live && self.lesson.is_none()).then_some(self.cursor),
            has_guides: view.settings.is_on(&info::GUIDES),
            preview: self.preview(view).filter(|_| is_live).map(|digit| (digit, self.pen)),
            diagram: self.lesson.as_ref().map(|lesson| &lesson.diagram),
            effects: &self.effects,
        };
        picture.draw(canvas);
        match &self.lesson {
            Some(lesson) => lesson.draw(canvas),
            None => panels::draw_keypad(self, view, canvas),
        }
        self.effects.draw(canvas);
    }

    fn draw_miniature(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        result::draw_miniature(self, view.rules, canvas);
    }

    fn hints(&self, view: &ViewOf<Self>) -> Vec<Hint> {
        self.control_hints(view)
    }

    fn draw_result(&self, view: &ViewOf<Self>, _page: usize, canvas: &mut Canvas) {
        result::draw(view, canvas);
    }
}

impl Desk {
    fn verdict(game: &Sudoku) -> String {
        let verdict = match game.outcome() {
            Some(outcome) if outcome.ending == Ending::Lost => "Three mistakes",
            Some(outcome) if game.mistakes().is_empty() && !outcome.assisted => "Flawless!",
            _ => "Solved!",
        };
        verdict.to_owned()
    }

    fn scenes() -> Sudoku {
        let mut noted = Sudoku::generate(Grade::Master, 1, Leniency::Relaxed);
        noted.apply(&Action::FillNotes).expect("a new puzzle has no notes");
        noted
    }

    fn commands(&self) -> &'static [Command] {
        &info::ALL_COMMANDS
    }

    fn has_popup(&self) -> bool {
        self.picker.is_some() || self.lesson.is_some()
    }

    fn is_busy(&self) -> bool {
        self.effects.is_running()
    }

    fn is_still(&self, view: &ViewOf<Self>) -> bool {
        let game = view.rules;
        let is_timed = view.settings.is_on(&info::CLOCK) && !game.is_setting_up() && game.outcome().is_none();
        let clock_turned = is_timed && game.ticks().is_multiple_of(TICKS_PER_SECOND);
        !clock_turned && self.effects.is_still() && !self.bot.has_moved()
    }

    fn again_label(_: &Sudoku) -> &'static str {
        "New puzzle"
    }

    fn share_text(game: &Sudoku, mode: &Mode, _seed: u64, _: &Settings) -> Option<String> {
        let outcome = game.outcome()?;
        let result = match outcome.ending {
            Ending::Won => format!("solved in {}", format::clock(outcome.ticks)),
            _ => "not solved".to_owned(),
        };
        Some(format!("Pentacade Sudoku, {}, rated {}: {result}\n{}", mode.title, game.rating()?, game.givens()))
    }
}

use crate::{
    games::{Motion, Status, Summary},
    text::Message,
};
