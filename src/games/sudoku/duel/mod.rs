//! The duel: two cursors on the one sheet of paper.

mod assets;
mod bots;
mod controls;
mod cues;
mod deal;
pub(super) mod help;
mod music;
mod notation;
mod result;
#[cfg(test)]
mod tests;
mod view;

use bots::Bots;
use controls::Hands;
use cues::Show;

use super::info;
use crate::{
    games::{Checks, Deal, Dealer, Game, Headway, Info, Notation, Page, PlayOf, Scene, Status, Summary, ViewOf},
    input::Inputs,
    raster::Canvas,
    rules::{
        Lineup,
        sudoku::duel::{Duel, Event},
    },
    synth::Intensity,
    text::menu as menu_text,
    ui::{Feedback, Hint},
};

#[derive(Default)]
pub struct DuelGame {
    hands: Hands,
    bots: Bots,
    show: Show,
    kept: view::Kept,
}

impl Game for DuelGame {
    type Rules = Duel;
    type Memory = ();

    const INFO: &'static Info = &info::INFO;
    const SCENES: &'static [Scene<Duel>] = deal::SCENES;
    const NOTATION: Notation<Duel> = notation::NOTATION;
    const CHECKS: Checks<Duel, ()> = Checks::new(deal::choices);

    fn deal(deal: &Deal, (): &()) -> Dealer<Duel> {
        deal::dealer(deal)
    }

    fn new(_: &Duel) -> Self {
        Self::default()
    }

    fn control(&mut self, inputs: &Inputs, play: &mut PlayOf<Self>) {
        self.bots.play_beside(play, |seat, play| {
            self.hands[seat].control(seat, &inputs[seat], &mut self.show, play);
        });
    }

    fn autoplay(&mut self, play: &mut PlayOf<Self>) {
        self.bots.play_both(play);
    }

    fn cue(&mut self, event: &Event, view: &ViewOf<Self>, feedback: &mut Feedback) {
        self.show.cue(*event, view, feedback);
    }

    fn animate(&mut self, view: &ViewOf<Self>, feedback: &mut Feedback) {
        self.show.animate(view.rules, feedback);
    }

    fn draw(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        view::draw(&self.kept, &self.hands, &self.show, view, canvas);
    }

    fn draw_miniature(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        view::small::draw_miniature(view.rules, canvas);
    }

    fn draw_result(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        view::small::draw_result(view.rules, canvas);
    }

    fn result_pages<'a>(&'a self, view: &'a ViewOf<Self>) -> Vec<Page<'a>> {
        result::pages(view)
    }

    fn hints(&self, view: &ViewOf<Self>) -> Vec<Hint> {
        controls::hints(&self.hands, view)
    }

    fn status(&self, view: &ViewOf<Self>) -> Status {
        controls::status(&self.hands, self.show.motion(view.rules), view)
    }

    fn headway(duel: &Duel) -> Option<Headway> {
        Some(Headway::out_of(menu_text::HEADWAY_CELLS, duel.claims().len(), duel.givens().blanks().size()))
    }

    fn intensity(duel: &Duel) -> Intensity {
        music::intensity(duel)
    }

    fn summary(duel: &Duel, _: &Deal) -> Summary {
        result::summary(duel)
    }

    fn lineup(duel: &Duel) -> Option<Lineup> {
        Some(duel.lineup())
    }

    fn is_under_way(duel: &Duel) -> bool {
        !duel.claims().is_empty()
    }

    fn score_of(duel: &Duel, seat: usize) -> u64 {
        duel.points(seat).into()
    }
}
