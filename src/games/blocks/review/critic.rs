//! Gives the console the analysis of one seat's pieces.

use serde_json::{Value, json};

use super::{account, picture, topics::TOPICS};
use crate::{
    games::{
        Afterthought,
        blocks::{autoplay::is_bot, layout::review as layout, memory::Memory},
        review::{Account, Critic, Grade, Judgement, Onlooker, Reviewing, Terms, Topics},
    },
    raster::{Canvas, Rect},
    rules::blocks::{
        Blocks, Event, Happening,
        practice::{Practice, PracticeEvent},
        reach::Placement,
        review::{Analysis, BLUNDER, Flag, MISTAKE, SLIP, Watcher},
    },
    settings::Settings,
    text::blocks_review as text,
};

pub const REVIEWING: Reviewing<Blocks, Memory> = Reviewing {
    onlooker: |start, seat| {
        let watcher = Watcher::new(start, seat);
        Box::new(if is_bot(start, seat) { watcher.without_finesse() } else { watcher })
    },
    graph_title: text::GRAPH_TITLE,
    topics: TOPICS,
    terms: Terms::USUAL,
};

pub const REVIEWING_PRACTICE: Reviewing<Practice, Memory> = Reviewing {
    onlooker: |start, seat| Box::new(Watcher::new(start.game(), seat)),
    graph_title: text::GRAPH_TITLE,
    topics: TOPICS,
    terms: Terms::USUAL,
};

impl Onlooker<Practice, Memory> for Watcher {
    /// An edit starts the piece again, as an undo does.
    fn watch(&mut self, room: &Practice, events: &[PracticeEvent]) -> Option<usize> {
        let on_field = |event: &PracticeEvent| match event {
            PracticeEvent::Field(happening) => Event::Field(0, happening.clone()),
            PracticeEvent::Rearranged => Event::Field(0, Happening::Undone),
        };
        Watcher::watch(self, room.game(), &Vec::from_iter(events.iter().map(on_field)))
    }

    fn into_critic(self: Box<Self>) -> Box<dyn Critic<Memory>> {
        Box::new(Analysis::new(*self))
    }
}

impl Onlooker<Blocks, Memory> for Watcher {
    fn watch(&mut self, game: &Blocks, events: &[Event]) -> Option<usize> {
        Watcher::watch(self, game, events)
    }

    fn into_critic(self: Box<Self>) -> Box<dyn Critic<Memory>> {
        Box::new(Analysis::new(*self))
    }
}

fn grade(loss: u32) -> Grade {
    match loss {
        0 => Grade::Best,
        1..SLIP => Grade::Good,
        SLIP..MISTAKE => Grade::Slip,
        MISTAKE..BLUNDER => Grade::Mistake,
        BLUNDER.. => Grade::Blunder,
    }
}

impl Critic<Memory> for Analysis {
    fn moves(&self) -> usize {
        self.turns().len()
    }

    fn think(&mut self) -> bool {
        Analysis::think(self)
    }

    fn judgement(&self, index: usize) -> Option<Judgement> {
        let (loss, topics) = (self.verdict(index)?.loss, Topics::of(Flag::ALL.map(|flag| self.has(index, flag))));
        Some(Judgement {
            standing: self.standing(index),
            grade: grade(loss),
            loss,
            is_final: self.is_final(index),
            topics,
        })
    }

    fn looks_for(&self, topic: usize) -> bool {
        Analysis::looks_for(self, Flag::ALL[topic])
    }

    fn account(&self, index: usize) -> Account {
        account::of(self, index)
    }

    fn draw(&self, index: usize, _sheet: usize, _: &Settings, canvas: &mut Canvas) {
        picture::draw(&self.turns()[index], self.verdict(index), self.missed_clear(index), canvas);
    }

    fn covers(&self) -> Vec<Rect> {
        layout::FIELDS.map(layout::well).into()
    }

    fn report(&self, index: usize) -> Value {
        let (turn, verdict) = (&self.turns()[index], self.verdict(index));
        let place = |Placement { piece, spin }| json!({"kind": piece.kind, "cells": piece.cells(), "spin": spin});
        json!({
            "piece": index + 1,
            "loss": verdict.map(|verdict| verdict.loss),
            "reason": verdict.map(|verdict| verdict.reason.to_string()),
            "grade": verdict.map(|verdict| grade(verdict.loss)),
            "played": place(turn.played),
            "better": verdict.and_then(|verdict| verdict.better).map(place),
            "marks": Vec::from_iter(Flag::ALL.into_iter().filter(|&flag| self.has(index, flag))),
            "ticks": turn.ticks_taken,
        })
    }

    fn remembering(&self, costliest: &[usize]) -> Afterthought<Memory> {
        let slips = Vec::from_iter(costliest.iter().filter_map(|&index| self.slip(index)));
        Box::new(move |memory| memory.slips.keep(&slips))
    }
}
