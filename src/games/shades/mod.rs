//! Odd Shade's screen: a framed grid on a gallery wall.
//!
//! This is the smallest game, and the one to copy. Every game has the same
//! files, and this one only hands each of the console's calls to one of them.
//! The race has rules of its own, and so is a second [`Game`], in `race`.
//! The rules are in [`crate::rules::shades`], and the text in `text/en/shades.ftl`.

mod arcade;
mod assets;
mod autoplay;
mod controls;
mod cues;
mod deal;
mod event;
mod help;
mod holds;
mod info;
mod layout;
mod medals;
mod menu_cards;
mod music;
mod notation;
mod race;
mod result;
#[cfg(test)]
mod tests;
mod view;
mod wording;

use super::{
    ArcadeGame, Checks, Deal, Dealer, Feat, Game, Headway, Info, Mode, Notation, Page, PlayOf, Scene, Status, Summary,
    ViewOf,
};
use crate::{
    input::Inputs,
    raster::Canvas,
    rules::shades::{Event, Shades},
    synth::Intensity,
    text::menu as menu_text,
    ui::{Feedback, Hint},
};
use autoplay::Autoplay;
use controls::Cursor;
use cues::Effects;
pub use event::EVENT;
pub use race::RaceGame;

pub struct ShadesGame {
    cursor: Cursor,
    autoplay: Autoplay,
    effects: Effects,
}

impl Game for ShadesGame {
    type Rules = Shades;
    type Memory = ();

    const INFO: &'static Info = &info::INFO;
    const SCENES: &'static [Scene<Shades>] = deal::SCENES;
    const ARCADE: Option<&'static ArcadeGame<Shades>> = Some(&arcade::ARCADE);
    const NOTATION: Notation<Shades> = notation::NOTATION;
    const CHECKS: Checks<Shades, ()> = Checks::new(deal::choices);

    fn deal(deal: &Deal, _memory: &()) -> Dealer<Shades> {
        deal::dealer(deal)
    }

    fn new(rules: &Shades) -> Self {
        Self { cursor: Cursor::new(rules), autoplay: Autoplay::default(), effects: Effects::default() }
    }

    fn control(&mut self, [input, ..]: &Inputs, play: &mut PlayOf<Self>) {
        self.cursor.control(input, play);
    }

    fn autoplay(&mut self, play: &mut PlayOf<Self>) {
        self.autoplay.drive(&mut self.cursor, play);
    }

    fn resumed(&mut self, play: &mut PlayOf<Self>) {
        controls::resume(play);
    }

    fn cue(&mut self, event: &Event, view: &ViewOf<Self>, feedback: &mut Feedback) {
        self.cursor.follow(event);
        self.autoplay.notice(event);
        self.effects.cue(event, view.rules, feedback);
    }

    fn animate(&mut self, _view: &ViewOf<Self>, feedback: &mut Feedback) {
        self.effects.animate(self.cursor.aim(), feedback);
    }

    fn draw(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        view::stage::draw(&self.cursor, &self.effects, view, canvas);
    }

    fn draw_miniature(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        view::miniature::draw(&self.cursor, view.rules, canvas);
    }

    fn draw_result(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        result::picture::draw(view.rules.stage(), view.rules.side(), canvas);
    }

    fn result_pages<'a>(&'a self, view: &'a ViewOf<Self>) -> Vec<Page<'a>> {
        result::pages::of(view.rules)
    }

    fn headway(rules: &Shades) -> Option<Headway> {
        Some(Headway::out_of(menu_text::HEADWAY_STAGES, rules.stages_cleared(), rules.stages().len()))
    }

    fn intensity(rules: &Shades) -> Intensity {
        music::intensity(rules)
    }

    fn hints(&self, _view: &ViewOf<Self>) -> Vec<Hint> {
        controls::HINTS.to_vec()
    }

    fn status(&self, view: &ViewOf<Self>) -> Status {
        Status::new(info::COMMANDS, self.effects.motion(view.rules))
    }

    fn feats(events: &[Event], rules: &Shades, mode: &Mode) -> Vec<Feat> {
        medals::feats(events, rules, mode)
    }

    fn summary(rules: &Shades, deal: &Deal) -> Summary {
        result::summary::of(rules, deal)
    }
}
