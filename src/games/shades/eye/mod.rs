//! The eye game's screen. It shares the gallery and the cursor with the solo game.

mod autoplay;
mod cues;
mod notation;
mod result;
#[cfg(test)]
mod tests;
mod view;

use super::{
    controls::{Board, Cursor, HINTS},
    info,
    memory::Collection,
};
use crate::{
    games::{
        Checks, Choices, Deal, Dealer, Game, Headway, Info, Notation, Page, PlayOf, Scene, Status, Summary, ViewOf,
        dealt,
    },
    input::Inputs,
    raster::Canvas,
    rules::{
        Rules,
        shades::eye::{BOARDS, Event, Eye},
    },
    settings::Settings,
    synth::Intensity,
    text::shades as text,
    ui::{Feedback, Hint},
};
use autoplay::Autoplay;
use cues::Effects;

pub(crate) struct EyeGame {
    cursor: Cursor,
    autoplay: Autoplay,
    effects: Effects,
}

impl Game for EyeGame {
    type Rules = Eye;
    type Memory = Collection;

    const INFO: &'static Info = &info::INFO;
    const SCENES: &'static [Scene<Eye>] = &[Scene { name: "eye", mode: &info::EYE, start: None }];
    const NOTATION: Notation<Eye> = notation::NOTATION;
    const CHECKS: Checks<Eye, Collection> = Checks::new(|_| Choices::of(&[]));

    fn deal(deal: &Deal, _memory: &Collection) -> Dealer<Eye> {
        dealt(Eye::new(deal.seed))
    }

    fn new(eye: &Eye) -> Self {
        Self { cursor: Cursor::new(eye), autoplay: Autoplay::default(), effects: Effects::default() }
    }

    fn control(&mut self, [input, ..]: &Inputs, play: &mut PlayOf<Self>) {
        self.cursor.control(input, play);
    }

    fn autoplay(&mut self, play: &mut PlayOf<Self>) {
        self.autoplay.drive(&mut self.cursor, play);
    }

    fn cue(&mut self, event: &Event, view: &ViewOf<Self>, feedback: &mut Feedback) {
        if let Event::Answered { tile, .. } = *event {
            self.cursor.go_to(tile, view.rules.grid());
        }
        self.effects.cue(event, feedback);
    }

    fn animate(&mut self, _view: &ViewOf<Self>, _feedback: &mut Feedback) {
        self.effects.animate(self.cursor.aim());
    }

    fn draw(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        view::draw(&self.cursor, &self.effects, view, canvas);
    }

    fn draw_miniature(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        view::draw_miniature(view.rules, canvas);
    }

    fn draw_result(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        result::draw_picture(view.rules.reading(), canvas);
    }

    fn result_pages<'a>(&'a self, view: &'a ViewOf<Self>) -> Vec<Page<'a>> {
        result::pages(view.rules.reading(), view.memory)
    }

    fn headway(eye: &Eye) -> Option<Headway> {
        Some(Headway::out_of(text::HEADWAY_BOARDS, eye.answered(), BOARDS))
    }

    fn intensity(_eye: &Eye) -> Intensity {
        Intensity::default()
    }

    fn hints(&self, _view: &ViewOf<Self>) -> Vec<Hint> {
        HINTS.to_vec()
    }

    fn status(&self, _view: &ViewOf<Self>) -> Status {
        Status::new(info::COMMANDS, self.effects.motion())
    }

    fn summary(eye: &Eye, _deal: &Deal) -> Summary {
        result::summary(eye)
    }

    fn remember(eye: &Eye, _settings: &Settings, collection: &mut Collection) {
        if eye.outcome().is_some() {
            collection.note_reading(eye.reading());
        }
    }
}
