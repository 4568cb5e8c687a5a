//! Half Moon: the moon-phase card duel.

mod arcade;
mod assets;
mod autoplay;
mod controls;
mod cues;
mod deal;
mod event;
mod help;
mod info;
mod layout;
mod medals;
mod memory;
mod menu_cards;
mod music;
mod notation;
mod result;
#[cfg(test)]
mod tests;
mod verification;
mod view;
mod wording;

use autoplay::BotPlayer;
use controls::Controls;
use cues::effects::Effects;
pub use event::EVENT;
use memory::Campaign;
use result::review::Review;

use super::{
    Album, ArcadeGame, Checks, Deal, Dealer, Feat, Game, Headway, Info, Mode, Notation, Page, PlayOf, Scene, Status,
    Summary, ViewOf,
};
use crate::{
    input::Inputs,
    raster::Canvas,
    rules::{
        Lineup, Rules,
        moon::{Event, Opponent, Round, Side},
    },
    settings::Settings,
    synth::Intensity,
    text::menu as menu_text,
    ui::{Feedback, Hint},
};

pub struct MoonGame {
    controls: Controls,
    bot: BotPlayer,
    effects: Effects,
    /// Worded once, since every frame shows it.
    board_name: String,
    /// Made once the round is over.
    review: Option<Review>,
}

impl Game for MoonGame {
    type Rules = Round;
    type Memory = Campaign;

    const INFO: &'static Info = &info::INFO;
    const SCENES: &'static [Scene<Round>] = deal::SCENES;
    const ARCADE: Option<&'static ArcadeGame<Round>> = Some(&arcade::ARCADE);
    const NOTATION: Notation<Round> = notation::NOTATION;
    const CHECKS: Checks<Round, Campaign> = Checks { action: verification::check_action, ..Checks::new(deal::choices) };

    fn deal(deal: &Deal, campaign: &Campaign) -> Dealer<Round> {
        deal::dealer(deal, campaign)
    }

    fn new(round: &Round) -> Self {
        Self {
            controls: Controls::new(round),
            bot: BotPlayer::default(),
            effects: Effects::new(round),
            board_name: wording::board_name(&round.board),
            review: round.outcome().map(|_| Review::of(round)),
        }
    }

    fn control(&mut self, inputs: &Inputs, play: &mut PlayOf<Self>) {
        self.controls.handle(inputs, &mut self.effects, play);
        self.bot.play_opponent(&self.effects, play);
    }

    fn autoplay(&mut self, play: &mut PlayOf<Self>) {
        self.bot.play_either_side(&self.effects, play);
    }

    fn cue(&mut self, event: &Event, view: &ViewOf<Self>, _: &mut Feedback) {
        self.controls.cursor.follow(event, view.rules);
        self.effects.queue(event, view.rules);
        if *event == Event::Ended {
            self.effects.shown.verdict = wording::named_verdict(view);
            self.review = Some(Review::of(view.rules));
        }
    }

    fn animate(&mut self, view: &ViewOf<Self>, feedback: &mut Feedback) {
        self.effects.tick(view.rules, feedback);
    }

    fn draw(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        view::stage::draw(view, &self.controls.cursor, &self.effects, &self.board_name, canvas);
    }

    fn draw_miniature(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        view::miniature::draw(view.rules, &self.effects, canvas);
    }

    fn draw_result(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        if let Some(review) = &self.review {
            result::picture::draw(view.rules, review.ending, &self.board_name, canvas);
        }
    }

    fn headway(round: &Round) -> Option<Headway> {
        Some(Headway::out_of(menu_text::HEADWAY_CARDS, round.cards().iter().flatten().count(), round.cards().len()))
    }

    fn intensity(round: &Round) -> Intensity {
        music::intensity(round)
    }

    fn album(round: &Round) -> &'static Album {
        music::album(round)
    }

    fn result_pages<'a>(&'a self, view: &'a ViewOf<Self>) -> Vec<Page<'a>> {
        self.review.as_ref().map(|review| result::pages::of(review, view)).unwrap_or_default()
    }

    fn hints(&self, _: &ViewOf<Self>) -> Vec<Hint> {
        self.controls.hints(&self.effects)
    }

    fn status(&self, view: &ViewOf<Self>) -> Status {
        Status {
            has_popup: self.controls.cursor.holds_card(),
            turn: Some(view.rules.turn().index()),
            ..Status::new(Self::INFO.commands, self.effects.motion())
        }
    }

    fn feats(events: &[Event], round: &Round, _: &Mode) -> Vec<Feat> {
        medals::feats(events, round)
    }

    fn summary(round: &Round, deal: &Deal) -> Summary {
        result::summary::of(round, deal)
    }

    fn resumed(&mut self, _: &mut PlayOf<Self>) {
        self.controls.cursor.release();
    }

    fn lineup(round: &Round) -> Option<Lineup> {
        deal::lineup(round)
    }

    fn score_of(round: &Round, seat: usize) -> u64 {
        Side::BOTH.get(seat).map_or(0, |&side| round.points(side).into())
    }

    /// The Moon's opening card is none of the player's doing.
    fn is_under_way(round: &Round) -> bool {
        round.moves() > usize::from(round.terms.opener == Side::Moon && round.terms.opponent != Opponent::Person)
    }

    fn remember(round: &Round, settings: &Settings, campaign: &mut Campaign) {
        campaign.note_result(round, settings);
    }
}
