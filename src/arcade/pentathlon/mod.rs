//! The Pentathlon: one short event from each game, scored by tables.
//!
//! To the rest of the console it is one more [`Game`], so it is saved, ranked, replayed and verified as they are.
//! It has a game's files, and these besides:
//!
//! | File | Job |
//! |---|---|
//! | `programme` | Lists the events that the games supply |
//! | `rules` | Heats, turns, points and standings |
//! | `arena` | Lends a heat to its own game's screen |
//! | `bots` | Plays a bot's heat with the event's scripted player |

mod arcade;
mod arena;
mod assets;
mod bots;
mod controls;
mod cues;
mod deal;
mod help;
mod info;
mod layout;
mod medals;
mod menu_cards;
mod music;
mod notation;
mod programme;
mod result;
mod rules;
#[cfg(test)]
mod tests;
mod verification;
mod view;
mod wording;

use arena::Arena;
use controls::Controls;
use cues::Effects;
use rules::{Event, Pentathlon, Phase, Runner};

use crate::{
    games::{
        Album, ArcadeGame, Checks, Deal, Dealer, Feat, Game, Headway, Info, Mode, Motion, Notation, Page, PlayOf,
        Scene, Status, Summary, ViewOf,
    },
    input::Inputs,
    raster::Canvas,
    rules::Lineup,
    synth::Intensity,
    ui::{Feedback, Hint},
};

pub struct PentathlonGame {
    /// The number of the heat that `arena` and `controls` serve.
    heat: usize,
    arena: Box<dyn Arena>,
    controls: Controls,
    effects: Effects,
}

impl Game for PentathlonGame {
    type Rules = Pentathlon;
    type Memory = ();

    const INFO: &'static Info = &info::INFO;
    const SCENES: &'static [Scene<Pentathlon>] = deal::SCENES;
    const ARCADE: Option<&'static ArcadeGame<Pentathlon>> = Some(&arcade::ARCADE);
    const NOTATION: Notation<Pentathlon> = notation::NOTATION;
    const CHECKS: Checks<Pentathlon, ()> = Checks { action: verification::check_action, ..Checks::new(deal::choices) };

    fn deal(deal: &Deal, (): &()) -> Dealer<Pentathlon> {
        deal::dealer(deal)
    }

    fn new(rules: &Pentathlon) -> Self {
        let (arena, effects) = (arena::of(rules), Effects::new(rules));
        Self { heat: rules.heat_number(), arena, controls: Controls::default(), effects }
    }

    fn control(&mut self, inputs: &Inputs, play: &mut PlayOf<Self>) {
        self.controls.control(inputs, &mut *self.arena, &mut self.effects, play);
    }

    fn autoplay(&mut self, play: &mut PlayOf<Self>) {
        self.controls.autoplay(&mut *self.arena, &self.effects, play);
    }

    fn resumed(&mut self, play: &mut PlayOf<Self>) {
        controls::resume(&mut *self.arena, play);
    }

    fn cue(&mut self, event: &Event, view: &ViewOf<Self>, feedback: &mut Feedback) {
        match event {
            Event::InHeat(heat, happening) if [self.heat, view.rules.heat_number()] == [*heat; 2] => {
                self.arena.cue(happening, view, feedback);
            }
            _ => self.effects.cue(event, view.rules, feedback),
        }
    }

    /// Every tick ends here, so this is where the screen follows the rules to their next heat.
    fn animate(&mut self, view: &ViewOf<Self>, feedback: &mut Feedback) {
        let rules = view.rules;
        if self.heat != rules.heat_number() {
            (self.heat, self.arena, self.controls) = (rules.heat_number(), arena::of(rules), Controls::default());
        }
        let is_on_show = matches!(rules.phase(), Phase::Playing | Phase::Finished);
        if is_on_show {
            self.arena.animate(view, feedback);
        }
        self.effects.animate(rules, is_on_show && self.arena.status(view).motion == Motion::Busy, feedback);
    }

    fn draw(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        view::stage::draw(&*self.arena, &self.effects, view, canvas);
    }

    fn draw_miniature(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        self.arena.draw_miniature(view, canvas);
    }

    fn draw_result(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        view::podium::draw(&layout::podium::ON_RESULT, |_| 1.0, view, canvas);
    }

    fn result_pages<'a>(&'a self, view: &'a ViewOf<Self>) -> Vec<Page<'a>> {
        result::pages(view)
    }

    fn hints(&self, view: &ViewOf<Self>) -> Vec<Hint> {
        controls::hints(&*self.arena, &self.effects, view)
    }

    fn status(&self, view: &ViewOf<Self>) -> Status {
        controls::status(&*self.arena, &self.effects, view)
    }

    fn album(rules: &Pentathlon) -> &'static Album {
        music::album(rules)
    }

    fn intensity(rules: &Pentathlon) -> Intensity {
        music::intensity(rules)
    }

    fn summary(rules: &Pentathlon, deal: &Deal) -> Summary {
        result::summary(rules, deal)
    }

    fn feats(events: &[Event], rules: &Pentathlon, mode: &Mode) -> Vec<Feat> {
        medals::feats(events, rules, mode)
    }

    fn headway(rules: &Pentathlon) -> Option<Headway> {
        Some(result::headway(rules))
    }

    /// Reading the first event's picture is no start.
    fn is_under_way(rules: &Pentathlon) -> bool {
        rules.heat_number() > 0 || rules.heat().ticks() > 0
    }

    fn lineup(rules: &Pentathlon) -> Option<Lineup> {
        (!rules.is_solo()).then(|| rules.lineup())
    }

    fn soloist(rules: &Pentathlon) -> Option<usize> {
        match rules.phase() {
            Phase::Briefing | Phase::Countdown(_) | Phase::Playing | Phase::Finished => Some(rules.seat()),
            Phase::Simulating | Phase::Standings | Phase::Over => None,
        }
    }

    fn score_of(rules: &Pentathlon, seat: usize) -> u64 {
        if seat < rules.lineup().len() { rules.total(Runner::Seat(seat)).into() } else { 0 }
    }
}
