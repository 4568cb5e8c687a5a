//! The duel: two of the solo game's boards and keyboards, side by side.

mod bots;
mod controls;
mod cues;
mod deal;
mod music;
mod notation;
mod result;
mod seat_view;
#[cfg(test)]
mod tests;
mod view;

use bots::Bots;
use cues::Show;

use super::{controls::cursor::Cursor, info, view::miniature};
use crate::{
    games::{
        Checks, Deal, Dealer, Game, Headway, Info, Notation, Page, PlayOf, Scene, Status, Summary, ViewOf,
        words::memory::Memory,
    },
    input::Inputs,
    raster::Canvas,
    rules::{
        Lineup,
        words::duel::{Duel, Event, ROUNDS, SEATS},
    },
    synth::Intensity,
    text::menu as menu_text,
    ui::{Feedback, Hint},
};

pub struct DuelGame {
    cursors: [Cursor; SEATS],
    bots: Bots,
    show: Show,
}

impl Game for DuelGame {
    type Rules = Duel;
    type Memory = Memory;

    const INFO: &'static Info = &info::INFO;
    const SCENES: &'static [Scene<Duel>] = deal::SCENES;
    const NOTATION: Notation<Duel> = notation::NOTATION;
    const CHECKS: Checks<Duel, Memory> = Checks::new(deal::choices);

    fn deal(deal: &Deal, _memory: &Memory) -> Dealer<Duel> {
        deal::dealer(deal)
    }

    fn new(duel: &Duel) -> Self {
        Self { cursors: Default::default(), bots: Bots::default(), show: Show::new(duel) }
    }

    fn control(&mut self, inputs: &Inputs, play: &mut PlayOf<Self>) {
        self.bots.play_beside(play, |seat, play| {
            controls::control(seat, &inputs[seat], &mut self.cursors[seat], &mut self.show.boards[seat], play);
        });
    }

    fn autoplay(&mut self, play: &mut PlayOf<Self>) {
        self.bots.play_both(play);
    }

    fn cue(&mut self, event: &Event, view: &ViewOf<Self>, feedback: &mut Feedback) {
        if *event == Event::RoundBegan {
            self.cursors.iter_mut().for_each(|cursor| cursor.hop(view.rules.board(0), false));
        }
        self.show.cue(*event, view.rules, feedback);
    }

    fn animate(&mut self, view: &ViewOf<Self>, feedback: &mut Feedback) {
        self.show.animate(view, feedback);
    }

    fn draw(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        view::draw(&self.cursors, &self.show, view, canvas);
    }

    fn draw_miniature(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        miniature::draw(&self.show.boards[0], &seat_view::of(0, view), canvas);
    }

    fn draw_result(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        result::picture::draw(&self.show.meanings, view, canvas);
    }

    fn result_pages<'a>(&'a self, view: &'a ViewOf<Self>) -> Vec<Page<'a>> {
        result::pages::of(&self.show.meanings, view)
    }

    fn hints(&self, view: &ViewOf<Self>) -> Vec<Hint> {
        controls::hints(&self.cursors, view)
    }

    fn status(&self, view: &ViewOf<Self>) -> Status {
        Status { takes_letters: true, ..Status::new(controls::COMMANDS, self.show.motion(view.rules)) }
    }

    fn headway(duel: &Duel) -> Option<Headway> {
        Some(Headway::out_of(menu_text::HEADWAY_ROUNDS, duel.verdicts().len(), ROUNDS))
    }

    fn intensity(duel: &Duel) -> Intensity {
        music::intensity(duel)
    }

    fn summary(duel: &Duel, _: &Deal) -> Summary {
        result::summary::of(duel)
    }

    fn lineup(duel: &Duel) -> Option<Lineup> {
        Some(duel.lineup())
    }

    fn is_under_way(duel: &Duel) -> bool {
        !duel.verdicts().is_empty() || (0..SEATS).any(|seat| !duel.board(seat).guesses().is_empty())
    }

    fn score_of(duel: &Duel, seat: usize) -> u64 {
        duel.wins(seat) as u64
    }
}
