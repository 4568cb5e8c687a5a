//! Finds one side's cards in a recording, and has level 10 appraise each.

use serde_json::{Value, json};

use super::{
    account,
    moves::{self, Move, TOPICS},
    picture,
};
use crate::{
    games::{
        Afterthought,
        moon::memory::Campaign,
        review::{Account, Critic, Judgement, Onlooker, Reviewing, Terms, Topics},
    },
    raster::Canvas,
    rules::moon::{
        Event, Round, Side, Wildcard,
        bot::appraisal::{Appraiser, Prospect},
    },
    settings::Settings,
    text::moon as text,
};

/// Each is what level 10 does in a tick of play.
const STEPS_A_TICK: usize = 2;

pub const REVIEWING: Reviewing<Round, Campaign> = Reviewing {
    onlooker: |_, seat| {
        let side = if seat == 0 { Side::Player } else { Side::Moon };
        Box::new(Study { side, moves: Vec::new(), to_move: None, wildcard: None, appraiser: None })
    },
    graph_title: text::GRAPH_TITLE,
    topics: TOPICS,
    terms: Terms::USUAL,
};

struct Study {
    side: Side,
    moves: Vec<Move>,
    /// The round while the side is to move, and the wildcard that it has spent for this card.
    to_move: Option<Round>,
    wildcard: Option<Wildcard>,
    /// Of the first move that has no appraisal.
    appraiser: Option<Appraiser>,
}

impl Study {
    fn note(&mut self, event: &Event) {
        match (event, self.moves.last_mut()) {
            (&Event::Placed { side, slot, node, .. }, _) if side == self.side => {
                let (wildcard, appraisal) = (self.wildcard.take(), None);
                let played = |round| Move {
                    round,
                    slot,
                    node,
                    wildcard,
                    is_steal: false,
                    reply: 0,
                    was_robbed: false,
                    appraisal,
                };
                self.moves.extend(self.to_move.take().map(played));
            }
            (&Event::Scored { side, is_steal, .. }, Some(last)) if side == self.side => last.is_steal = is_steal,
            (Event::Scored { combos, is_steal, .. }, Some(last)) => {
                last.reply += combos.iter().map(|combo| combo.points).sum::<u32>();
                last.was_robbed |= is_steal;
            }
            (Event::Cast(casting), _) if casting.side == self.side => self.wildcard = Some(casting.wildcard),
            (&Event::Spent { wildcard, .. }, _) => self.wildcard = Some(wildcard),
            // Of a voyage, only the last board is reviewed.
            (Event::Dealt, _) => self.moves.clear(),
            _ => {}
        }
    }
}

impl Onlooker<Round, Campaign> for Study {
    fn watch(&mut self, round: &Round, events: &[Event]) -> Option<usize> {
        events.iter().for_each(|event| self.note(event));
        let is_to_move = round.turn() == self.side && round.board_ending().is_none() && !round.is_choosing();
        if !is_to_move || (events.is_empty() && self.to_move.is_some()) {
            return None;
        }
        // A move begins before its wildcard, so that playing from there gives that back.
        self.to_move.replace(round.clone()).is_none().then_some(self.moves.len())
    }

    fn into_critic(self: Box<Self>) -> Box<dyn Critic<Campaign>> {
        self
    }
}

impl Critic<Campaign> for Study {
    fn moves(&self) -> usize {
        self.moves.len()
    }

    fn think(&mut self) -> bool {
        let Some(next) = self.moves.iter_mut().find(|next| next.appraisal.is_none()) else { return true };
        let appraiser = self.appraiser.get_or_insert_with(|| Appraiser::new(&next.round, next.slot, next.node));
        next.appraisal = (0..STEPS_A_TICK).find_map(|_| appraiser.step());
        self.appraiser.take_if(|_| next.appraisal.is_some());
        false
    }

    fn judgement(&self, index: usize) -> Option<Judgement> {
        let appraisal = self.moves[index].appraisal?;
        Some(Judgement {
            standing: moves::percent(appraisal.played) as u8,
            grade: moves::grade(appraisal),
            loss: appraisal.loss,
            is_final: true,
            topics: Topics::of(self.moves[index].topics()),
        })
    }

    fn looks_for(&self, topic: usize) -> bool {
        let has_wildcards = self.moves.iter().any(|played| !played.round.wildcards(self.side).is_empty());
        TOPICS[topic].name != text::TOPIC_WILDCARD || has_wildcards
    }

    fn account(&self, index: usize) -> Account {
        account::of(&self.moves[index], index + 1)
    }

    fn draw(&self, index: usize, _sheet: usize, _: &Settings, canvas: &mut Canvas) {
        picture::draw(&self.moves[index], canvas);
    }

    fn report(&self, index: usize) -> Value {
        let played = &self.moves[index];
        let card = |prospect: Prospect| {
            json!({
                "phase": played.round.hand(self.side)[prospect.slot],
                "node": prospect.node,
                "points": played.haul(prospect).points,
                "chances": moves::percent(prospect),
                "lead": f64::from(prospect.lead) / 10.0,
            })
        };
        json!({
            "turn": index + 1,
            "wildcard": played.wildcard,
            "played": played.appraisal.map(|appraisal| card(appraisal.played)),
            "best": played.appraisal.map(|appraisal| card(appraisal.best)),
            "loss": played.appraisal.map(|appraisal| appraisal.loss),
            "grade": played.appraisal.map(moves::grade),
        })
    }

    /// A position depends on a deck that is gone, so none is kept.
    fn remembering(&self, _: &[usize]) -> Afterthought<Campaign> {
        Box::new(|_| {})
    }
}
