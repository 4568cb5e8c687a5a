//! Half Moon: the moon-phase card duel.

mod art;
mod constellation;
mod controls;
mod cues;
mod deal;
mod help;
mod info;
mod layout;
mod result;
mod seat;
mod show;
#[cfg(test)]
mod tests;
mod tutorial;
mod view;
mod words;

use controls::{Controls, Focus};
use deal::Progress;
use result::Summary;
use seat::BotSeat;
use show::Show;

use super::{Deal, Dealer, Game, Info, Mode, Play, Scene, View};
use crate::{
    input::Input,
    raster::Canvas,
    rules::moon::{Event, Opponent, Round, Side},
    ui::{Feedback, Hint, Setting, Settings},
};

pub struct HalfMoon {
    controls: Controls,
    bot: BotSeat,
    show: Show,
    /// Made once the round is over.
    summary: Option<Summary>,
}

impl Game for HalfMoon {
    type Rules = Round;
    type Memory = Progress;

    const INFO: &'static Info = &info::INFO;

    fn deal(deal: &Deal, progress: &Progress) -> Dealer<Round> {
        deal::dealer(deal, progress)
    }

    fn new(round: &Round) -> Self {
        Self {
            controls: Controls::new(round),
            bot: BotSeat::default(),
            show: Show::new(round),
            summary: Summary::of(round),
        }
    }

    fn control(&mut self, input: &Input, play: &mut Play<Self>) {
        self.controls.handle(input, &mut self.show, play);
        if play.rules().turn() == Side::Moon && play.rules().terms.opponent != Opponent::Person {
            self.bot.tick(&self.show, play);
        }
    }

    fn autoplay(&mut self, play: &mut Play<Self>) {
        self.bot.tick(&self.show, play);
    }

    fn cue(&mut self, event: &Event, view: &View<Self>, _: &mut Feedback) {
        self.controls.follow(event, view.rules);
        self.show.queue(event, view.rules);
        if *event == Event::Ended {
            self.summary = Summary::of(view.rules);
        }
    }

    fn animate(&mut self, view: &View<Self>, feedback: &mut Feedback) {
        self.show.tick(view.rules, feedback);
    }

    fn draw(&self, view: &View<Self>, canvas: &mut Canvas) {
        view::draw(self, view, canvas);
    }

    fn draw_miniature(&self, view: &View<Self>, canvas: &mut Canvas) {
        view::miniature::draw(&self.show, view.rules, canvas);
    }

    fn hints(&self, _: &View<Self>) -> Vec<Hint> {
        self.controls.hints(&self.show)
    }

    fn verdict(round: &Round) -> String {
        words::verdict(round)
    }

    fn result_pages(_: &Round) -> &'static [&'static str] {
        &["Scores", "Missed move"]
    }

    fn draw_result(&self, view: &View<Self>, page: usize, canvas: &mut Canvas) {
        match &self.summary {
            Some(summary) if page == 0 => summary.draw_scores(view.rules, canvas),
            Some(summary) => summary.draw_miss(view.rules, canvas),
            None => {}
        }
    }

    fn scenes() -> Vec<Scene<Round>> {
        deal::scenes()
    }

    fn has_popup(&self) -> bool {
        self.controls.focus == Focus::Board
    }

    fn is_busy(&self) -> bool {
        !self.show.is_still()
    }

    fn is_still(&self, _: &View<Self>) -> bool {
        self.show.is_still()
    }

    fn resumed(&mut self, _: &mut Play<Self>) {
        self.controls.let_go();
    }

    fn note_finish(round: &Round, _: &Mode, progress: &mut Progress, settings: &mut Settings) {
        progress.note(round, settings);
    }

    fn unlocked(option: &Setting, progress: &Progress) -> Option<i32> {
        (*option == info::LEVEL).then(|| progress.level_reached().into())
    }

    fn again_label(round: &Round) -> &'static str {
        words::again_label(round)
    }

    fn share_text(round: &Round, mode: &Mode, seed: u64, _: &Settings) -> Option<String> {
        (round.terms.opponent != Opponent::Tutor).then(|| words::share_text(round, mode, seed))
    }
}
