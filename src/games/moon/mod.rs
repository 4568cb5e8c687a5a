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
mod map;
mod medals;
mod memory;
mod menu_cards;
mod music;
mod notation;
mod result;
mod review;
mod sky;
mod story;
#[cfg(test)]
mod tests;
mod verification;
mod view;
mod wildcards;
mod wording;

use autoplay::BotPlayer;
use controls::Controls;
use cues::effects::Effects;
pub use event::EVENT;
use memory::Campaign;
use result::review::Review;
use story::{
    going_on::{self, GO_ON},
    prelude::{self, Prelude},
    tutor,
};
use view::scenery::Scenery;
use wildcards::{picker::Picker, picker_view};

use super::{
    Album, ArcadeGame, Checks, Deal, Dealer, Feat, Game, Headway, Info, MenuScreen, Mode, Motion, Notation, OwnScreen,
    Page, PlayOf, Scene, Status, Summary, ViewOf, review::Reviewing,
};
use crate::{
    input::Inputs,
    raster::Canvas,
    rules::{
        Lineup, Rules,
        moon::{Event, Opponent, Round, Side, Wildcard, voyage},
    },
    settings::Settings,
    synth::Intensity,
    text::{menu as menu_text, moon as text},
    ui::{Feedback, Hint},
};

pub struct MoonGame {
    controls: Controls,
    bot: BotPlayer,
    effects: Effects,
    scenery: Scenery,
    /// Play waits until it is over.
    prelude: Option<Prelude>,
    /// Made once the round is over.
    review: Option<Review>,
    /// While the round waits for wildcards to be chosen.
    picker: Option<Picker>,
    /// The player's wildcards on this board.
    taken: Vec<Wildcard>,
}

impl MoonGame {
    /// It waits until the last board has been shown to its end.
    fn open_picker(&self) -> Option<&Picker> {
        self.picker.as_ref().filter(|_| !self.effects.is_playing())
    }

    /// The next board of a voyage has a new screen. Its prize is picked, beside two that were taken before.
    fn sail_on(&mut self, round: &Round) {
        let mut taken = std::mem::take(&mut self.taken);
        taken.extend(self.picker.iter().flat_map(|picker| &picker.picked));
        *self = Self::new(round);
        self.picker.iter_mut().for_each(|picker| picker.recall(taken.last_chunk().copied()));
    }

    /// It waits until the wildcards are chosen.
    fn prelude(&self, round: &Round) -> Option<&Prelude> {
        self.prelude.as_ref().filter(|_| !round.is_choosing())
    }
}

impl Game for MoonGame {
    type Rules = Round;
    type Memory = Campaign;

    const INFO: &'static Info = &info::INFO;
    const SCENES: &'static [Scene<Round>] = deal::SCENES;
    const ARCADE: Option<&'static ArcadeGame<Round>> = Some(&arcade::ARCADE);
    const MENU_SCREEN: Option<MenuScreen<Campaign>> = Some(map::STAR_MAP);
    const NOTATION: Notation<Round> = notation::NOTATION;
    const CHECKS: Checks<Round, Campaign> = Checks { action: verification::check_action, ..Checks::new(deal::choices) };
    const REVIEW: Option<Reviewing<Round, Campaign>> = Some(review::REVIEWING);

    fn deal(deal: &Deal, campaign: &Campaign) -> Dealer<Round> {
        deal::dealer(deal, campaign)
    }

    fn new(round: &Round) -> Self {
        Self {
            controls: Controls::new(round),
            bot: BotPlayer::default(),
            effects: Effects::new(round),
            scenery: Scenery::default(),
            prelude: Prelude::of(round),
            review: round.outcome().map(|_| Review::of(round)),
            picker: Picker::of(round),
            taken: round.wildcards(Side::Player).to_vec(),
        }
    }

    fn control(&mut self, inputs: &Inputs, play: &mut PlayOf<Self>) {
        if let Some(picker) = self.picker.as_mut().filter(|_| !self.effects.is_playing()) {
            // What follows the choice, in the same tick, was meant for a screen that has gone.
            for signal in &inputs[0].signals {
                if picker.is_awaited_by(play.rules()) {
                    picker.handle(signal, play);
                }
            }
            return;
        }
        if self.prelude(play.rules()).is_some() {
            if self.prelude.take_if(|_| going_on::is_pushed(inputs)).is_some() {
                play.feedback.beep("confirm");
            }
            return;
        }
        controls::switch_chain_ends(inputs, play);
        if tutor::is_waiting(play.rules(), &self.effects) {
            self.controls.cursor.rest();
            return tutor::answer_if_asked(inputs, play);
        }
        self.controls.handle(inputs, &mut self.effects, play);
        if play.rules().terms.opponent != Opponent::Tutor {
            self.bot.play_opponent(&self.effects, play);
        }
    }

    fn autoplay(&mut self, play: &mut PlayOf<Self>) {
        // A bot watches an entrance, but needs no lesson.
        self.prelude.take_if(|prelude| matches!(prelude, Prelude::Idea(_)));
        if self.prelude(play.rules()).is_none() {
            self.bot.play_either_side(&self.effects, play);
        }
    }

    fn cue(&mut self, event: &Event, view: &ViewOf<Self>, _: &mut Feedback) {
        if *event == Event::Dealt {
            return self.sail_on(view.rules);
        } else if matches!(event, Event::Taken | Event::Ended) {
            (self.picker, self.taken) = (Picker::of(view.rules), view.rules.wildcards(Side::Player).to_vec());
        }
        // A replay does not hold the press that ended it.
        self.prelude.take_if(|_| view.rules.moves() > 0);
        self.controls.cursor.follow(event, view.rules);
        self.effects.queue(event, view.rules);
        if *event == Event::Ended {
            self.effects.shown.verdict = wording::named_verdict(view);
            self.review = view.rules.outcome().map(|_| Review::of(view.rules));
        }
    }

    fn animate(&mut self, view: &ViewOf<Self>, feedback: &mut Feedback) {
        self.picker.iter_mut().for_each(|picker| picker.recall(view.memory.taken));
        if self.prelude(view.rules).is_some() {
            self.prelude.take_if(|prelude| !prelude.tick(feedback));
        } else {
            self.effects.tick(view.rules, feedback);
        }
    }

    fn draw(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        if let Some(picker) = self.open_picker() {
            return picker_view::draw(view.rules, picker, &wording::board_name(&view.rules.board), canvas);
        }
        let prelude = self.prelude(view.rules);
        if let Some(Prelude::Entrance(entrance)) = prelude {
            return entrance.draw(view.is_calm(), canvas);
        }
        self.scenery.draw(view, &self.effects.shown, canvas);
        view::stage::draw(view, &self.controls.cursor, &self.effects, &wording::board_name(&view.rules.board), canvas);
        if let Some(&Prelude::Idea(idea)) = prelude {
            prelude::draw_idea(idea, &view.rules.board, canvas);
        }
    }

    fn draw_miniature(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        view::miniature::draw(view.rules, &self.effects, canvas);
    }

    fn draw_result(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        if let Some(review) = &self.review {
            result::picture::draw(view.rules, review.ending, &wording::board_name(&view.rules.board), canvas);
        }
    }

    fn prize(round: &Round) -> Vec<String> {
        let Some(caption) = memory::prize(round).map(wording::wildcard) else { return Vec::new() };
        vec![text::NewWildcard { wildcard: caption.title }.text(), caption.detail.into()]
    }

    fn headway(round: &Round) -> Option<Headway> {
        if let Some(voyage) = round.progress() {
            return Some(Headway::out_of(text::BOARDS_WON, voyage.boards_won.into(), voyage::BOARDS.into()));
        }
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

    fn epilogue(round: &Round, campaign: &Campaign) -> Option<Box<dyn OwnScreen>> {
        story::ending::of(round, campaign)
    }

    fn hints(&self, view: &ViewOf<Self>) -> Vec<Hint> {
        if let Some(picker) = self.open_picker() {
            return picker.hints();
        } else if self.prelude(view.rules).is_some() || tutor::is_waiting(view.rules, &self.effects) {
            return vec![GO_ON];
        }
        let mut hints = self.controls.hints(&self.effects);
        if view.has_free_help && !self.effects.shown.chains.open_ends.is_empty() {
            // Back keeps the last place, at the right of the bar.
            let place = hints.len() - usize::from(self.status(view).has_popup);
            hints.insert(place, Hint::new(&[info::SHOW_ENDS], info::SHOW_ENDS.label));
        }
        hints
    }

    fn status(&self, view: &ViewOf<Self>) -> Status {
        let motion = match self.prelude(view.rules) {
            Some(Prelude::Entrance(_)) => Motion::Moving,
            Some(Prelude::Idea(_)) => Motion::Still,
            None => self.effects.motion(),
        };
        Status {
            has_popup: self.controls.cursor.holds_card() || self.controls.cursor.aims_wildcard(),
            turn: Some(view.rules.turn().index()),
            // A third wildcard's button is in the bottom right corner.
            uses_corner: view.rules.wildcards(Side::Player).len() > 2,
            ..Status::new(Self::INFO.commands, motion)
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
        round.voyage.is_some_and(|voyage| voyage.has_sailed())
            || round.moves() > usize::from(round.terms.opener == Side::Moon && round.terms.opponent != Opponent::Person)
    }

    fn remember(round: &Round, settings: &Settings, campaign: &mut Campaign) {
        campaign.note_result(round, settings);
    }
}
