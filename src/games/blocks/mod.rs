//! Blocks on the console.

mod arcade;
mod assets;
mod autoplay;
mod controls;
mod conversation;
mod cues;
mod deal;
mod drills;
mod event;
mod headway;
mod help;
mod info;
mod journey;
mod layout;
mod medals;
mod memory;
mod menu_cards;
mod music;
mod notation;
mod practice;
mod result;
mod review;
#[cfg(test)]
mod tests;
mod try_out;
mod verification;
mod view;
mod wording;

use crate::{
    games::{
        ArcadeGame, Category, Checks, Deal, Dealer, Feat, Game, Headway, Info, Mode, Notation, Page, Pair, PlayOf,
        Scene, Status, Summary, ViewOf, erased, review::Reviewing,
    },
    input::Inputs,
    raster::Canvas,
    rules::{
        Lineup,
        blocks::{Blocks, Event, Player},
    },
    settings::Settings,
    synth::Intensity,
    ui::{Feedback, Hint},
};
use autoplay::Bots;
use controls::Controls;
use cues::effects::Effects;
use drills::DrillsGame;
pub use event::EVENT;
use memory::Memory;
use practice::PracticeGame;
use view::city::City;

/// Blocks as the console holds it. The practice room and the drills have rules and screens of their own.
pub const BLOCKS: Pair = Pair {
    usual: &WITH_DRILLS,
    other: erased::<PracticeGame>(),
    is_others: |mode| mode.id == info::practice::PRACTICE.id,
};

const WITH_DRILLS: Pair = Pair {
    usual: erased::<BlocksGame>(),
    other: erased::<DrillsGame>(),
    is_others: |mode| mode.id == info::modes::DRILLS.id,
};

pub struct BlocksGame {
    controls: Controls,
    bots: Bots,
    effects: Effects,
    city: City,
}

impl Game for BlocksGame {
    type Rules = Blocks;
    type Memory = Memory;

    const INFO: &'static Info = &info::INFO;
    const SCENES: &'static [Scene<Blocks>] = deal::SCENES;
    const ARCADE: Option<&'static ArcadeGame<Blocks>> = Some(&arcade::ARCADE);
    const NOTATION: Notation<Blocks> = notation::NOTATION;
    const REVIEW: Option<Reviewing<Blocks, Memory>> = Some(review::REVIEWING);
    const DANGER_WAVERS: bool = true;
    const CHECKS: Checks<Blocks, Memory> = Checks {
        earlier_deals: &[deal::earlier_deal],
        action: verification::check_action,
        ..Checks::new(deal::choices)
    };

    fn deal(deal: &Deal, _: &Memory) -> Dealer<Blocks> {
        deal::deal(deal)
    }

    fn new(rules: &Blocks) -> Self {
        Self { controls: Controls::new(), bots: Bots::new(rules), effects: Effects::default(), city: City::default() }
    }

    fn control(&mut self, inputs: &Inputs, play: &mut PlayOf<Self>) {
        self.controls.control(inputs, play);
        self.bots.play_opponent(inputs, play);
    }

    fn autoplay(&mut self, play: &mut PlayOf<Self>) {
        self.bots.play_every_seat(play);
    }

    fn cue(&mut self, event: &Event, view: &ViewOf<Self>, feedback: &mut Feedback) {
        cues::cue(event, &mut self.effects, view, feedback);
    }

    fn animate(&mut self, view: &ViewOf<Self>, feedback: &mut Feedback) {
        cues::animate(&mut self.effects, view.rules, feedback);
    }

    fn draw(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        view::draw(view, &self.effects, &self.city, canvas);
    }

    fn draw_miniature(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        view::miniature::draw(view.rules, canvas);
    }

    fn draw_result(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        result::picture::draw(view.rules, canvas);
    }

    fn result_pages<'a>(&'a self, view: &'a ViewOf<Self>) -> Vec<Page<'a>> {
        result::pages::of(view)
    }

    fn headway(rules: &Blocks) -> Option<Headway> {
        Some(headway::of(rules))
    }

    fn intensity(rules: &Blocks) -> Intensity {
        music::intensity(rules)
    }

    fn hints(&self, view: &ViewOf<Self>) -> Vec<Hint> {
        controls::hints::hints(view.rules, &view.context, self.controls.has_chord(view.rules, view))
    }

    fn status(&self, view: &ViewOf<Self>) -> Status {
        let status = self.controls.status(view.rules, self.effects.motion(view.rules));
        Status { counts_itself_in: status.counts_itself_in || autoplay::is_programs(view.rules, view), ..status }
    }

    fn feats(events: &[Event], rules: &Blocks, _: &Mode) -> Vec<Feat> {
        medals::feats(events, rules)
    }

    fn summary(rules: &Blocks, deal: &Deal) -> Summary {
        result::summary::of(rules, deal)
    }

    fn resumed(&mut self, play: &mut PlayOf<Self>) {
        self.controls.resumed(play);
        self.bots.resumed(play);
        // The countdown takes their place.
        self.effects.fields.iter_mut().for_each(|field| field.call_out = None);
    }

    fn remember(rules: &Blocks, _: &Settings, memory: &mut Memory) {
        memory.remember(rules);
    }

    /// Sitting down to a match is no move in it.
    fn is_under_way(rules: &Blocks) -> bool {
        rules.ticks() > 0 || !rules.terms().goal.is_match()
    }

    fn lineup(rules: &Blocks) -> Option<Lineup> {
        deal::lineup(rules)
    }

    fn score_of(rules: &Blocks, seat: usize) -> u64 {
        rules.players().get(seat).map_or(0, Player::score)
    }

    fn standing_of(rules: &Blocks, seat: usize) -> (u64, u64) {
        arcade::standing(rules, seat)
    }

    fn category(rules: &Blocks, _: &Mode) -> Option<Category> {
        info::categories::of(rules.terms().goal).filter(|_| rules.is_on_ladder())
    }
}
