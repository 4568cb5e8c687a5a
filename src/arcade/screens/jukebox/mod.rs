//! The jukebox: every tune, at any intensity.

mod catalogue;
mod deck;
mod machine;
pub mod on_table;
mod piano;
mod rack;

use super::{
    room::draw_wall_and_floor,
    shared::{BACK_HINT, MOVE_HINT, SELECT_HINT, draw_credit_line, is_back},
};
use crate::{
    arcade::{
        navigation::{Layer, Reply, Screen},
        options::MUSIC,
        tunes::Programme,
        world::World,
    },
    input::{Signal, menu},
    raster::{Canvas, Rect},
    synth::Intensity,
    text::music as text,
    ui::{Feedback, Hint, Picker},
};
use catalogue::{FEELS, Feel, Record, Shelf};
use deck::Deck;

/// A neon sign would peep out from here, so the wall is taken from further along.
const BEHIND_MACHINE: Rect = Rect::new(0, 0, 208, 344);
const BARE_WALL: i32 = 216;

pub struct Jukebox {
    shelves: Vec<Shelf>,
    picker: Picker,
    deck: Deck,
    /// The feel that was last asked for. It holds for the next record too, if that offers it.
    wanted: Intensity,
}

impl Jukebox {
    /// It starts the tune of the room again, so that its picture keeps time with it.
    pub fn new(world: &World) -> Self {
        let shelves = catalogue::shelves(world);
        let is_on = |record: &Record| world.room_music.is_some_and(|room| std::ptr::eq(&room.tunes[0], record.tune));
        let (focus, record) =
            (0..).zip(records(&shelves)).find(|(_, record)| is_on(record)).unwrap_or((0, shelves[0].records[0]));
        let (wanted, shuffle) =
            world.room_music.map(|room| (room.intensity, room.shuffle.wrapping_add(1))).unwrap_or_default();
        Self { deck: Deck::new(record, wanted, shuffle), shelves, picker: Picker { focus }, wanted }
    }

    fn put_on(&mut self, record: Record, world: &World) -> Reply {
        self.deck = Deck::new(record, self.wanted, self.deck.performance.shuffle.wrapping_add(1));
        if !is_audible(world) && world.policy().may_configure {
            Reply::refuse(text::TURN_IT_UP)
        } else {
            Reply::Beep("needle")
        }
    }

    fn ask_for(&mut self, feel: &Feel) -> Reply {
        if !self.deck.record.offers(feel) {
            return Reply::refuse(text::NOT_IN_THIS_TUNE);
        }
        self.wanted = feel.intensity;
        self.deck.set_intensity(feel.intensity);
        Reply::Beep("adjust")
    }

    /// The tune plays on in the lobby, unless the sound is the operator's to choose.
    fn leave(&self, world: &World) -> Reply {
        if world.policy().may_configure && !self.deck.record.tune.plays_once() {
            Reply::RoomMusic(self.deck.performance).then(Reply::Close)
        } else {
            Reply::Close
        }
    }
}

fn records(shelves: &[Shelf]) -> impl Iterator<Item = Record> {
    shelves.iter().flat_map(|shelf| &shelf.records).copied()
}

fn is_audible(world: &World) -> bool {
    world.settings().get(&MUSIC) > 0
}

impl Screen for Jukebox {
    fn name(&self) -> &'static str {
        "jukebox"
    }

    fn layer(&self) -> Layer {
        Layer::Full
    }

    fn has_blinds(&self) -> bool {
        true
    }

    fn programme(&self, _: &World) -> Option<Programme> {
        Some(Programme::Request(self.deck.performance))
    }

    fn handle(&mut self, signal: &Signal, world: &World, feedback: &mut Feedback) -> Reply {
        if is_back(signal, feedback) {
            return self.leave(world);
        }
        let starts = (signal.pressed() == Some(menu::PAUSE)).then_some(self.picker.focus);
        let Some(chosen) = starts.or(self.picker.handle(signal, &rack::targets(&self.shelves), feedback)) else {
            return Reply::Nothing;
        };
        let records: Vec<Record> = records(&self.shelves).collect();
        match records.get(chosen) {
            Some(&record) => self.put_on(record, world),
            None => self.ask_for(&FEELS[chosen - records.len()]),
        }
    }

    fn tick(&mut self, _: &World, _: &mut Feedback) -> Reply {
        self.deck.tick();
        Reply::Nothing
    }

    fn is_still(&self, _: &World) -> bool {
        false
    }

    fn draw(&self, world: &World, canvas: &mut Canvas) {
        draw_wall_and_floor(canvas);
        draw_wall_and_floor(&mut canvas.clipped(BEHIND_MACHINE).shifted(-BARE_WALL, 0));
        machine::draw(&self.deck, is_audible(world), world, canvas);
        rack::draw(&self.shelves, &self.deck, self.picker.focus, canvas);
        piano::draw(&self.deck.held, canvas);
    }

    fn draw_in_bar(&self, world: &World, canvas: &mut Canvas) {
        draw_credit_line(world, canvas);
    }

    fn hints(&self, _: &World) -> Vec<Hint> {
        let is_on_a_card = self.picker.focus < records(&self.shelves).count();
        vec![MOVE_HINT, if is_on_a_card { Hint::new(&[menu::CONFIRM], text::PLAY) } else { SELECT_HINT }, BACK_HINT]
    }
}
