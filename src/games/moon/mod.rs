//! Half Moon: the moon-phase card duel.

mod art;
mod constellation;
mod controls;
mod cues;
mod deal;
mod help;
mod info;
mod layout;
mod memory;
mod result;
mod seat;
mod show;
#[cfg(test)]
mod tests;
mod tutorial;
mod view;
mod words;

use controls::{Controls, Focus};
use memory::Campaign;
use seat::BotSeat;
use show::Show;

use super::{Deal, Dealer, Game, Info, Mode, PlayOf, Scene, ViewOf};
use crate::settings::Settings;
use crate::{
    input::Input,
    raster::Canvas,
    rules::moon::{Event, Opponent, Round, Side},
    ui::{Feedback, Hint},
};

pub struct HalfMoon {
    controls: Controls,
    bot: BotSeat,
    show: Show,
    /// Made once the round is over.
    summary: Option<result::Summary>,
}

impl Game for HalfMoon {
    type Rules = Round;
    type Memory = Campaign;

    fn status(&self, view: &ViewOf<Self>) -> Status {
        let motion = if self.is_busy() {
            Motion::Busy
        } else if self.is_still(view) {
            Motion::Still
        } else {
            Motion::Moving
        };
        Status { has_popup: self.has_popup(), ..Status::new(Self::INFO.commands, motion) }
    }
    fn summary(rules: &Self::Rules, deal: &Deal) -> Summary {
        let _ = deal;
        Summary {
            share_text: Self::share_text(rules, deal.mode, deal.seed, deal.settings),
            again: Message::todo(Self::again_label(rules)),
            pages: const { &[Message::todo("Scores"), Message::todo("Missed move")] },
            ..Summary::new(Self::verdict(rules))
        }
    }
    const SCENES: &'static [Scene<Round>] = &[
        Scene { name: "endless", mode: &info::ENDLESS, start: None },
        Scene { name: "27-cards", mode: &info::CAMPAIGN, start: Some(|| deal::late()) },
    ];
    fn remember(round: &Round, settings: &Settings, campaign: &mut Campaign) {
        campaign.note_result(round, settings);
    }

    const INFO: &'static Info = &info::INFO;

    fn deal(deal: &Deal, progress: &Campaign) -> Dealer<Round> {
        deal::dealer(deal, progress)
    }

    fn new(round: &Round) -> Self {
        Self {
            controls: Controls::new(round),
            bot: BotSeat::default(),
            show: Show::new(round),
            summary: result::Summary::of(round),
        }
    }

    fn control(&mut self, input: &Input, play: &mut PlayOf<Self>) {
        self.controls.handle(input, &mut self.show, play);
        if play.rules().turn() == Side::Moon && play.rules().terms.opponent != Opponent::Person {
            self.bot.tick(&self.show, play);
        }
    }

    fn autoplay(&mut self, play: &mut PlayOf<Self>) {
        self.bot.tick(&self.show, play);
    }

    fn cue(&mut self, event: &Event, view: &ViewOf<Self>, _: &mut Feedback) {
        self.controls.follow(event, view.rules);
        self.show.queue(event, view.rules);
        if *event == Event::Ended {
            self.summary = result::Summary::of(view.rules);
        }
    }

    fn animate(&mut self, view: &ViewOf<Self>, feedback: &mut Feedback) {
        self.show.tick(view.rules, feedback);
    }

    fn draw(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        view::draw(self, view, canvas);
    }

    fn draw_miniature(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        view::miniature::draw(&self.show, view.rules, canvas);
    }

    fn hints(&self, _: &ViewOf<Self>) -> Vec<Hint> {
        self.controls.hints(&self.show)
    }

    fn draw_result(&self, view: &ViewOf<Self>, page: usize, canvas: &mut Canvas) {
        match &self.summary {
            Some(summary) if page == 0 => summary.draw_scores(view.rules, canvas),
            Some(summary) => summary.draw_miss(view.rules, canvas),
            None => {}
        }
    }

    fn resumed(&mut self, _: &mut PlayOf<Self>) {
        self.controls.let_go();
    }
}

impl HalfMoon {
    fn verdict(round: &Round) -> String {
        words::verdict(round)
    }

    fn has_popup(&self) -> bool {
        self.controls.focus == Focus::Board
    }

    fn is_busy(&self) -> bool {
        !self.show.is_still()
    }

    fn is_still(&self, _: &ViewOf<Self>) -> bool {
        self.show.is_still()
    }

    fn again_label(round: &Round) -> &'static str {
        words::again_label(round)
    }

    fn share_text(round: &Round, mode: &Mode, seed: u64, _: &Settings) -> Option<String> {
        (round.terms.opponent != Opponent::Tutor).then(|| words::share_text(round, mode, seed))
    }
}

use crate::{
    games::{Motion, Status, Summary},
    text::Message,
};
