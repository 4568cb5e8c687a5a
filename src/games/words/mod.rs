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

use super::{Audience, Deal, Dealer, Game, Info, Mode, PlayOf, Role, Scene, ViewOf, dealt};
use crate::settings::Settings;
use crate::{
    input::Input,
    raster::Canvas,
    rules::words::{Difficulty, Event, Round, TRIES, coach::Coach, lexicon, pool, pool::Pool},
    ui::{Feedback, Hint},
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

    fn status(&self, view: &ViewOf<Self>) -> Status {
        let motion = if self.is_busy() {
            Motion::Busy
        } else if self.is_still(view) {
            Motion::Still
        } else {
            Motion::Moving
        };
        Status { ..Status::new(Self::INFO.commands, motion) }
    }
    fn summary(rules: &Self::Rules, deal: &Deal) -> Summary {
        let _ = deal;
        Summary {
            share_text: Self::share_text(rules, deal.mode, deal.seed, deal.settings),
            bucket: Self::tally_bucket(rules),
            pages: const { &[Message::todo("Result"), Message::todo("Coach")] },
            ..Summary::new(Self::verdict(rules))
        }
    }
    const SCENES: &'static [Scene<Round>] = &[
        Scene { name: "five-letters", mode: &CLASSIC, start: None },
        Scene {
            name: "eight-letters",
            mode: &CLASSIC,
            start: Some(|| Round::new(pool::answer(8, 1), Difficulty::Normal).expect("listed")),
        },
        Scene { name: "hard", mode: &HARD, start: None },
    ];
    fn remember(round: &Round, _: &Settings, pool: &mut Pool) {
        if !round.is_over() {
            pool.note_dealt(round.answer());
        }
    }
    fn category(round: &Round, mode: &Mode) -> Option<Category> {
        (mode.role != Role::Daily).then(|| Self::INFO.categories[round.answer().len() - 3])
    }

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

    fn control(&mut self, input: &Input, play: &mut PlayOf<Self>) {
        input.signals.iter().for_each(|signal| self.handle(signal, play));
    }

    fn autoplay(&mut self, play: &mut PlayOf<Self>) {
        if let Some(action) = self.demo.next_action(play) {
            self.attempt(action, play);
        }
    }

    fn cue(&mut self, event: &Event, _: &ViewOf<Self>, feedback: &mut Feedback) {
        self.show.cue(*event, feedback);
    }

    fn animate(&mut self, view: &ViewOf<Self>, feedback: &mut Feedback) {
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

    fn draw(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        self.draw_desk(view, canvas);
    }

    fn draw_miniature(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        self.draw_small_board(view, canvas);
    }

    fn hints(&self, view: &ViewOf<Self>) -> Vec<Hint> {
        self.cursor.hints(view)
    }

    fn draw_result(&self, view: &ViewOf<Self>, page: usize, canvas: &mut Canvas) {
        match (page, &self.coach) {
            (0, _) => result::draw_summary(view, &self.meaning, canvas),
            (_, Some(coach)) => result::draw_coach(view, coach, canvas),
            // Nobody thinks for a spectator, who sees only the counts.
            (_, None) => result::draw_coach(view, &Coach::new(view.rules), canvas),
        }
    }
}

impl Words {
    fn verdict(round: &Round) -> String {
        const PRAISE: [&str; TRIES] =
            ["Stop the press!", "Front page!", "Fine print!", "Well set!", "Proofed!", "Just in time!"];
        if round.is_won() { PRAISE[round.guesses().len() - 1] } else { "Out of tries" }.to_owned()
    }

    fn is_busy(&self) -> bool {
        self.show.is_busy()
    }

    fn is_still(&self, _: &ViewOf<Self>) -> bool {
        self.show.is_still() && !self.coach_spoke
    }

    fn tally_bucket(round: &Round) -> Option<u32> {
        round.is_won().then_some(round.guesses().len() as u32)
    }

    fn share_text(round: &Round, mode: &Mode, seed: u64, settings: &Settings) -> Option<String> {
        Some(result::share_text(round, mode, seed, settings))
    }
}

use crate::{
    games::{Category, Motion, Status, Summary},
    text::Message,
};

impl super::Memory for Pool {
    fn is_personal(&self) -> bool {
        false
    }
    fn choose_seed(&self, offered: &Deal) -> u64 {
        self.fresh_seed(length_of(offered), offered.seed)
    }
}
