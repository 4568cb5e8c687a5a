//! The race's screen. It shares the gallery with the solo game, and has the same parts under the same names.

mod autoplay;
mod controls;
mod cues;
mod deal;
mod notation;
mod placards;
mod recolouring;
mod result;
#[cfg(test)]
mod tests;
mod view;

use super::{controls::HINTS, info, music, result::picture};
use crate::{
    games::{Checks, Deal, Dealer, Game, Headway, Info, Notation, Page, PlayOf, Scene, Status, Summary, ViewOf},
    input::{Inputs, MAX_SEATS},
    raster::Canvas,
    rules::{
        Lineup,
        shades::race::{Event, Race},
    },
    synth::Intensity,
    text::menu as menu_text,
    ui::{Feedback, Hint},
};
use autoplay::Bots;
use controls::Steering;
use cues::Effects;
use recolouring::Recolouring;

pub struct RaceGame {
    steering: [Steering; MAX_SEATS],
    bots: Bots,
    effects: Effects,
    recolouring: Option<Recolouring>,
}

impl Game for RaceGame {
    type Rules = Race;
    type Memory = ();

    const INFO: &'static Info = &info::INFO;
    const SCENES: &'static [Scene<Race>] = deal::SCENES;
    const NOTATION: Notation<Race> = notation::NOTATION;
    const CHECKS: Checks<Race, ()> = Checks::new(deal::choices);

    fn deal(deal: &Deal, _memory: &()) -> Dealer<Race> {
        deal::dealer(deal)
    }

    fn new(race: &Race) -> Self {
        Self { steering: Default::default(), bots: Bots::new(race), effects: Effects::default(), recolouring: None }
    }

    fn control(&mut self, inputs: &Inputs, play: &mut PlayOf<Self>) {
        recolouring::follow_settings(&mut self.recolouring, play);
        for (seat, entrant) in play.rules().lineup().to_vec().into_iter().enumerate() {
            match entrant.bot {
                Some(_) => self.bots.play(seat, play),
                None => self.steering[seat].control(seat, &inputs[seat], play),
            }
        }
    }

    fn autoplay(&mut self, play: &mut PlayOf<Self>) {
        (0..play.rules().lineup().len()).for_each(|seat| self.bots.play(seat, play));
    }

    fn paused_by(&mut self, seat: usize, play: &mut PlayOf<Self>) {
        controls::pause(seat, play);
    }

    fn resumed(&mut self, play: &mut PlayOf<Self>) {
        controls::resume(play);
    }

    fn cue(&mut self, event: &Event, view: &ViewOf<Self>, feedback: &mut Feedback) {
        if *event == Event::Shown {
            (self.steering, self.bots) = (Default::default(), Bots::new(view.rules));
        }
        self.effects.cue(event, view, feedback);
    }

    fn animate(&mut self, _view: &ViewOf<Self>, feedback: &mut Feedback) {
        self.effects.animate(feedback);
    }

    fn draw(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        view::draw(&self.effects, view, canvas);
    }

    fn draw_miniature(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        view::draw_miniature(view.rules, canvas);
    }

    fn draw_result(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        picture::draw(view.rules.stage(), view.rules.side(), canvas);
    }

    fn result_pages<'a>(&'a self, view: &'a ViewOf<Self>) -> Vec<Page<'a>> {
        result::pages(view)
    }

    fn headway(race: &Race) -> Option<Headway> {
        Some(Headway::out_of(menu_text::HEADWAY_LEADER, race.most_points(), race.goal().into()))
    }

    fn intensity(race: &Race) -> Intensity {
        music::race_intensity(race)
    }

    fn hints(&self, _view: &ViewOf<Self>) -> Vec<Hint> {
        HINTS.to_vec()
    }

    fn status(&self, view: &ViewOf<Self>) -> Status {
        Status::new(info::COMMANDS, self.effects.motion(view.rules))
    }

    fn summary(race: &Race, _deal: &Deal) -> Summary {
        result::summary(race)
    }

    fn is_under_way(race: &Race) -> bool {
        !race.heats().is_empty()
    }

    fn lineup(race: &Race) -> Option<Lineup> {
        Some(*race.lineup())
    }

    fn score_of(race: &Race, seat: usize) -> u64 {
        race.points(seat) as u64
    }
}
