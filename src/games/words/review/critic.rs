//! Gives the console the coach's judgement of each guess.

use serde_json::Value;

use super::{account, picture, word_list};
use crate::{
    games::{
        Afterthought,
        review::{Account, Critic, Grade, Judgement, Onlooker, Reviewing, Terms, Topics},
        words::{journal::Report, memory::Memory},
    },
    raster::Canvas,
    rules::words::{
        Event, Round,
        coach::{Band, Coach},
    },
    settings::Settings,
    text::{Message, words_coach as text},
};

pub const REVIEWING: Reviewing<Round, Memory> = Reviewing {
    onlooker: |start, _| Box::new(Watcher { round: start.clone(), has_begun: false }),
    graph_title: text::SKILL,
    topics: account::TOPICS,
    terms: Terms { retake: text::TRY_AGAIN_FROM_HERE, grades: account::BANDS },
};

struct Watcher {
    /// As it stood after its latest guess.
    round: Round,
    has_begun: bool,
}

impl Onlooker<Round, Memory> for Watcher {
    fn watch(&mut self, round: &Round, events: &[Event]) -> Option<usize> {
        let has_guessed = events.iter().any(|event| matches!(event, Event::Guessed(_)));
        if has_guessed {
            self.round = round.clone();
        }
        let is_start = !std::mem::replace(&mut self.has_begun, true);
        (is_start || has_guessed).then_some(round.guesses().len())
    }

    fn into_critic(self: Box<Self>) -> Box<dyn Critic<Memory>> {
        Box::new(Coach::new(&self.round))
    }
}

impl Critic<Memory> for Coach {
    fn moves(&self) -> usize {
        self.round().guesses().len()
    }

    fn think(&mut self) -> bool {
        self.step();
        !self.is_thinking()
    }

    fn judgement(&self, index: usize) -> Option<Judgement> {
        let row = self.rows().get(index)?;
        let grade = match row.band() {
            Band::Best => Grade::Best,
            Band::Good => Grade::Good,
            Band::Fair => Grade::Slip,
            Band::Weak => Grade::Mistake,
            Band::Wasted => Grade::Blunder,
        };
        let topics = Topics::of(account::topics_of(row));
        Some(Judgement { standing: row.skill, grade, loss: (100 - row.skill).into(), is_final: true, topics })
    }

    fn figures(&self) -> Vec<(Message, u8)> {
        let figures = Coach::figures(self).map(|round| [(text::SKILL, Some(round.skill)), (text::LUCK, round.luck)]);
        figures.into_iter().flatten().filter_map(|(name, figure)| Some((name, figure?))).collect()
    }

    fn account(&self, index: usize) -> Account {
        account::of(self, index)
    }

    fn sheets(&self, index: usize) -> usize {
        self.rows().get(index).map_or(1, word_list::sheets)
    }

    fn draw(&self, index: usize, sheet: usize, settings: &Settings, canvas: &mut Canvas) {
        picture::draw(self, index, sheet, settings, canvas);
    }

    fn report(&self, index: usize) -> Value {
        self.rows().get(index).map(account::report).unwrap_or_default()
    }

    fn remembering(&self, _costliest: &[usize]) -> Afterthought<Memory> {
        let (round, report) = (self.round().clone(), Report::of(self));
        Box::new(move |memory| report.iter().for_each(|report| memory.journal.file(&round, report)))
    }
}
