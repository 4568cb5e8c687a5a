//! Odd Shade's screen: a framed grid on a gallery wall.
//!
//! This is the smallest game, and the one to copy. Every game has the same
//! files, and this one only hands each of the console's calls to one of them.
//! The race and the eye game have rules of their own, and so each is another [`Game`], in `race` and `eye`.
//! The rules are in [`crate::rules::shades`], and the text in `text/en/shades.ftl`.

mod arcade;
mod assets;
mod autoplay;
mod controls;
mod cues;
mod deal;
mod easel;
mod event;
mod eye;
mod gallery;
mod help;
mod holds;
mod info;
mod layout;
mod medals;
mod memory;
mod menu_cards;
mod music;
mod notation;
mod paintings;
mod race;
mod result;
#[cfg(test)]
mod tests;
mod titles;
mod view;
mod wording;

use super::{
    ArcadeGame, Checks, Deal, Dealer, Feat, Game, Headway, Info, MenuScreen, Mode, Notation, Page, Pair, PlayOf, Scene,
    Status, Summary, ViewOf, erased,
};
use crate::{
    input::Inputs,
    raster::Canvas,
    rules::{
        Rules,
        shades::{Event, STAGES, Shades},
    },
    settings::Settings,
    synth::Intensity,
    text::menu as menu_text,
    ui::{Feedback, Hint},
};
use autoplay::Autoplay;
use controls::Cursor;
use cues::Effects;
use easel::Easel;
pub use event::EVENT;
use memory::Collection;

/// Odd Shade as the console holds it.
pub const SHADES: Pair = Pair {
    usual: &Pair {
        usual: erased::<ShadesGame>(),
        other: erased::<race::RaceGame>(),
        is_others: |mode| mode.players > 1,
    },
    other: erased::<eye::EyeGame>(),
    is_others: |mode| mode.id == info::EYE.id,
};

pub struct ShadesGame {
    cursor: Cursor,
    autoplay: Autoplay,
    effects: Effects,
    easel: Easel,
}

impl Game for ShadesGame {
    type Rules = Shades;
    type Memory = Collection;

    const INFO: &'static Info = &info::INFO;
    const SCENES: &'static [Scene<Shades>] = deal::SCENES;
    const ARCADE: Option<&'static ArcadeGame<Shades>> = Some(&arcade::ARCADE);
    const NOTATION: Notation<Shades> = notation::NOTATION;
    const CHECKS: Checks<Shades, Collection> = Checks::new(deal::choices);
    const MENU_SCREEN: Option<MenuScreen<Collection>> = Some(gallery::GALLERY);

    fn deal(deal: &Deal, _memory: &Collection) -> Dealer<Shades> {
        deal::dealer(deal)
    }

    fn new(rules: &Shades) -> Self {
        Self {
            cursor: Cursor::new(rules),
            autoplay: Autoplay::default(),
            effects: Effects::default(),
            easel: Easel::new(rules),
        }
    }

    fn control(&mut self, [input, ..]: &Inputs, play: &mut PlayOf<Self>) {
        self.easel.store(play);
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
        if let Some(work) = self.easel.notice(event, view) {
            self.effects.unveil(work, feedback);
        }
    }

    fn animate(&mut self, _view: &ViewOf<Self>, feedback: &mut Feedback) {
        self.effects.animate(self.cursor.aim(), feedback);
    }

    fn draw(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        view::stage::draw(&self.cursor, &self.effects, &self.easel, view, canvas);
    }

    fn draw_miniature(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        view::miniature::draw(&self.cursor, view.rules, canvas);
    }

    fn draw_result(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        match view.rules.stages_cleared() {
            STAGES => result::picture::draw_masterpiece(canvas),
            _ => result::picture::draw(view.rules.stage(), view.rules.side(), canvas),
        }
    }

    fn result_pages<'a>(&'a self, view: &'a ViewOf<Self>) -> Vec<Page<'a>> {
        result::pages::of(view.rules, self.easel.total(view))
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
        let has_ready_beat = view.rules.seconds_left().is_some() && view.rules.outcome().is_none();
        Status { has_ready_beat, ..Status::new(info::COMMANDS, self.effects.motion(view.rules)) }
    }

    fn feats(events: &[Event], rules: &Shades, mode: &Mode) -> Vec<Feat> {
        medals::feats(events, rules, mode)
    }

    fn remember(rules: &Shades, _settings: &Settings, collection: &mut Collection) {
        collection.note_stages(rules);
    }

    fn summary(rules: &Shades, deal: &Deal) -> Summary {
        result::summary::of(rules, deal)
    }
}
