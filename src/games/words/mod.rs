//! Words' screen: a board of letter tiles and a keyboard, on a printer's desk.
//!
//! The rules are in [`crate::rules::words`], and the text in `text/en/words.ftl`.

mod arcade;
mod assets;
mod autoplay;
mod coaching;
mod controls;
mod cues;
mod deal;
mod duel;
mod event;
mod habit;
mod help;
mod info;
mod journal;
mod layout;
mod meaning;
mod medals;
mod memory;
mod menu_cards;
mod music;
mod notation;
mod result;
mod review;
#[cfg(test)]
mod tests;
mod view;
mod wording;

use super::{
    Afterthought, ArcadeGame, Category, Checks, Deal, Dealer, Feat, Game, Headway, Info, Mode, Notation, Page, PlayOf,
    Scene, Status, Summary, ViewOf, dealt, review::Reviewing,
};
use crate::{
    input::Inputs,
    raster::Canvas,
    rules::{
        Outcome,
        words::{Event, Round},
    },
    settings::Settings,
    synth::Intensity,
    text::menu as menu_text,
    ui::{Feedback, Hint},
};
use autoplay::Autoplay;
use coaching::Coaching;
use controls::cursor::Cursor;
use cues::Effects;
pub use duel::DuelGame;
pub use event::EVENT;
#[cfg(test)]
pub use event::difficulty;
use memory::Memory;
pub use review::report;

pub struct WordsGame {
    cursor: Cursor,
    autoplay: Autoplay,
    effects: Effects,
    coaching: Coaching,
    meanings: Vec<meaning::Meaning>,
}

impl Game for WordsGame {
    type Rules = Round;
    type Memory = Memory;

    const INFO: &'static Info = &info::INFO;
    const SCENES: &'static [Scene<Round>] = deal::SCENES;
    const ARCADE: Option<&'static ArcadeGame<Round>> = Some(&arcade::ARCADE);
    const NOTATION: Notation<Round> = notation::NOTATION;
    const CHECKS: Checks<Round, Memory> = deal::CHECKS;
    const REVIEW: Option<Reviewing<Round, Memory>> = Some(review::REVIEWING);

    fn deal(deal: &Deal, _memory: &Memory) -> Dealer<Round> {
        dealt(deal::round(deal))
    }

    fn new(round: &Round) -> Self {
        let (cursor, autoplay, effects, coaching) = Default::default();
        Self { cursor, autoplay, effects, coaching, meanings: wording::meanings(round) }
    }

    fn control(&mut self, [input, ..]: &Inputs, play: &mut PlayOf<Self>) {
        controls::control(input, &mut self.cursor, &mut self.effects, play);
    }

    fn autoplay(&mut self, play: &mut PlayOf<Self>) {
        self.autoplay.drive(&mut self.effects, play);
    }

    fn cue(&mut self, event: &Event, view: &ViewOf<Self>, feedback: &mut Feedback) {
        // An evasive round has no answer to look up until it ends.
        if view.rules.is_over() {
            self.meanings = wording::meanings(view.rules);
        }
        self.effects.cue(*event, feedback);
    }

    fn animate(&mut self, view: &ViewOf<Self>, feedback: &mut Feedback) {
        self.effects.animate(view, feedback);
        self.coaching.think(view);
    }

    fn draw(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        view::stage::draw(&self.cursor, &self.effects, &self.meanings[0], view, canvas);
    }

    fn draw_miniature(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        view::miniature::draw(&self.effects, view, canvas);
    }

    fn draw_result(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        result::picture::draw(&self.meanings, view, canvas);
    }

    fn result_pages<'a>(&'a self, view: &'a ViewOf<Self>) -> Vec<Page<'a>> {
        let mut pages = result::pages::of(&self.coaching, view);
        pages.extend(result::quad::meanings_page(&self.meanings, view));
        pages
    }

    fn headway(round: &Round) -> Option<Headway> {
        Some(Headway { caption: menu_text::HEADWAY_GUESSES, done: round.guesses().len(), total: round.tries() })
    }

    fn intensity(round: &Round) -> Intensity {
        music::intensity(round)
    }

    fn hints(&self, view: &ViewOf<Self>) -> Vec<Hint> {
        controls::hints(&self.cursor, view)
    }

    fn status(&self, _view: &ViewOf<Self>) -> Status {
        let motion = self.effects.motion(self.coaching.has_changed() || self.cursor.switch.is_held());
        Status { takes_letters: true, ..Status::new(info::commands::ALL, motion) }
    }

    fn feats(events: &[Event], round: &Round, mode: &Mode) -> Vec<Feat> {
        medals::feats(events, round, mode)
    }

    fn feats_of_run(category: &str, outcomes: &[Outcome]) -> Vec<Feat> {
        medals::feats_of_run(category, outcomes)
    }

    fn summary(round: &Round, deal: &Deal) -> Summary {
        result::summary::of(round, deal)
    }

    fn remember(round: &Round, _settings: &Settings, memory: &mut Memory) {
        memory::remember(round, memory);
    }

    fn take_afterthought(&mut self) -> Option<Afterthought<Memory>> {
        self.coaching.take_afterthought()
    }

    fn is_under_way(round: &Round) -> bool {
        !round.guesses().is_empty() || round.is_meaning_shown()
    }

    fn category(round: &Round, mode: &Mode) -> Option<Category> {
        info::categories::of(round, mode)
    }
}
