//! Words on the screen.

mod controls;
mod cues;
mod demo;
mod help;
mod info;
mod keyboard;
mod layout;
mod result;
mod tiles;
mod view;

use super::{Audience, Deal, Dealer, Game, Info, Mode, Play, Role, Scene, View, dealt};
use crate::{
    input::Input,
    raster::Canvas,
    rules::words::{Difficulty, Event, Round, TRIES, coach::Coach, lexicon, pool, pool::Pool},
    ui::{Feedback, Hint, Settings},
};
use controls::Cursor;
use cues::Show;
use demo::Demo;
use info::{CLASSIC, HARD, LENGTH};

pub struct Words {
    cursor: Cursor,
    show: Show,
    demo: Demo,
    /// Looked up once, since that means a search of the list.
    meaning: String,
    /// It starts when a player's round ends.
    coach: Option<Coach>,
    /// Whether the coach's page changed in the last tick.
    coach_spoke: bool,
    /// The streak as it was before the round ended.
    streak: u32,
}

/// The daily is the same for everyone, so it ignores the setting.
fn length_of(deal: &Deal) -> usize {
    (if deal.mode.role == Role::Daily { LENGTH.default } else { deal.settings.get(&LENGTH) }) as usize
}

fn round_of(deal: &Deal) -> Round {
    let difficulty = if *deal.mode == HARD { Difficulty::Hard } else { Difficulty::Normal };
    Round::new(pool::answer(length_of(deal), deal.seed), difficulty).expect("every listed answer makes a round")
}

impl Game for Words {
    type Rules = Round;
    type Memory = Pool;

    const INFO: &'static Info = &info::INFO;

    fn deal(deal: &Deal, _: &Pool) -> Dealer<Round> {
        dealt(round_of(deal))
    }

    fn new(round: &Round) -> Self {
        let mut meaning = lexicon::meaning(round.answer()).unwrap_or("this word has left the dictionary").to_owned();
        meaning[..1].make_ascii_uppercase();
        let (cursor, show, demo) = Default::default();
        Self { cursor, show, demo, meaning, coach: None, coach_spoke: false, streak: 0 }
    }

    fn control(&mut self, input: &Input, play: &mut Play<Self>) {
        input.signals.iter().for_each(|signal| self.handle(signal, play));
    }

    fn autoplay(&mut self, play: &mut Play<Self>) {
        if let Some(action) = self.demo.next_action(play) {
            self.attempt(action, play);
        }
    }

    fn cue(&mut self, event: &Event, _: &View<Self>, feedback: &mut Feedback) {
        self.show.cue(*event, feedback);
    }

    fn animate(&mut self, view: &View<Self>, feedback: &mut Feedback) {
        self.show.animate(view.rules, feedback);
        self.coach_spoke = false;
        if !view.rules.is_over() {
            self.streak = view.tally.map_or(0, |tally| tally.streak);
        }
        if view.rules.is_over() && view.audience != Audience::Spectator {
            let coach = self.coach.get_or_insert_with(|| Coach::new(view.rules));
            self.coach_spoke = coach.is_thinking();
            coach.step();
        }
    }

    fn draw(&self, view: &View<Self>, canvas: &mut Canvas) {
        self.draw_desk(view, canvas);
    }

    fn draw_miniature(&self, view: &View<Self>, canvas: &mut Canvas) {
        self.draw_small_board(view, canvas);
    }

    fn hints(&self, view: &View<Self>) -> Vec<Hint> {
        self.cursor.hints(view)
    }

    fn verdict(round: &Round) -> String {
        const PRAISE: [&str; TRIES] =
            ["Stop the press!", "Front page!", "Fine print!", "Well set!", "Proofed!", "Just in time!"];
        if round.is_won() { PRAISE[round.guesses().len() - 1] } else { "Out of tries" }.to_owned()
    }

    fn result_pages(_: &Round) -> &'static [&'static str] {
        &["Result", "Coach"]
    }

    fn draw_result(&self, view: &View<Self>, page: usize, canvas: &mut Canvas) {
        match (page, &self.coach) {
            (0, _) => result::draw_summary(view, &self.meaning, canvas),
            (_, Some(coach)) => result::draw_coach(view, coach, canvas),
            // Nobody thinks for a spectator, who sees only the counts.
            (_, None) => result::draw_coach(view, &Coach::new(view.rules), canvas),
        }
    }

    fn scenes() -> Vec<Scene<Round>> {
        let longest = |mode| {
            let mut settings = Settings::default();
            settings.set(&LENGTH, LENGTH.kind.bounds().1);
            Some(round_of(&Deal { mode, seed: 1, settings: &settings }))
        };
        vec![
            Scene { name: "five-letters", mode: &CLASSIC, start: None },
            Scene { name: "eight-letters", mode: &CLASSIC, start: longest(&CLASSIC) },
            Scene { name: "hard", mode: &HARD, start: None },
        ]
    }

    fn is_busy(&self) -> bool {
        self.show.is_busy()
    }

    fn is_still(&self, _: &View<Self>) -> bool {
        self.show.is_still() && !self.coach_spoke
    }

    fn choose_seed(offered: &Deal, pool: &Pool) -> u64 {
        pool.fresh_seed(length_of(offered), offered.seed)
    }

    fn note_start(round: &Round, _: &Mode, pool: &mut Pool) {
        pool.note_dealt(round.answer());
    }

    /// The pool belongs to the cabinet: the next player has been watching.
    fn forget_player(_: &mut Pool) {}

    fn tally_group(round: &Round, mode: &Mode) -> String {
        if mode.role == Role::Daily { mode.title.to_owned() } else { format!("{} letters", round.answer().len()) }
    }

    fn tally_bucket(round: &Round) -> Option<u32> {
        round.is_won().then_some(round.guesses().len() as u32)
    }

    fn share_text(round: &Round, mode: &Mode, seed: u64, settings: &Settings) -> Option<String> {
        Some(result::share_text(round, mode, seed, settings))
    }
}
