//! What can be chosen in the lobby, and where each thing is.

use crate::{
    arcade::{
        game_list::has_cabinet,
        screens::{jukebox::on_table, stand, today::easel},
        world::World,
    },
    input::Signal,
    raster::Rect,
    text::{Message, console as text, medals},
    ui::{STAGE, row_of},
};

pub const CABINETS: Rect = Rect::new(10, 82, 620, 190);
pub const CABINET_WIDTH: i32 = 112;
const CABINET_GAP: i32 = 12;
const BUTTONS: Rect = Rect::new(88, 319, 464, 20);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Cabinet(usize),
    Button(Button),
    Easel,
    /// The Pentathlon's.
    Stand,
    Jukebox,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Button {
    Scores,
    Statistics,
    Settings,
    Credits,
    Medals,
    Quit,
}

impl Button {
    /// Scripts reach these by counting presses, so a new one goes after the others.
    const ALL: [Self; 6] = [Self::Scores, Self::Statistics, Self::Settings, Self::Credits, Self::Medals, Self::Quit];

    pub fn label(self) -> Message {
        match self {
            Self::Scores => text::TOP_TEN,
            Self::Statistics => text::STATISTICS,
            Self::Settings => text::SETTINGS,
            Self::Credits => text::CREDITS,
            Self::Medals => medals::MEDALS,
            Self::Quit => text::QUIT,
        }
    }

    fn is_offered(self, world: &World) -> bool {
        match self {
            Self::Medals => world.data.keeps_medals(),
            Self::Quit => world.policy().may_quit,
            _ => true,
        }
    }
}

/// Every target with its place, in the order that the focus counts them. The cabinets come first.
pub struct Targets(Vec<(Target, Rect)>);

impl Targets {
    pub fn new(cabinets: Vec<Rect>, has_easel: bool, world: &World) -> Self {
        let buttons = Vec::from_iter(Button::ALL.into_iter().filter(|button| button.is_offered(world)));
        let has_stand = world.offered_games().iter().any(|game| !has_cabinet(game));
        let mut all = Vec::from_iter((0..).map(Target::Cabinet).zip(cabinets));
        all.extend(buttons.iter().copied().map(Target::Button).zip(row_of(buttons.len(), BUTTONS, 84, 8)));
        all.extend(has_easel.then_some((Target::Easel, easel::PLACE)));
        all.extend(has_stand.then_some((Target::Stand, stand::PLACE)));
        all.push((Target::Jukebox, on_table::PLACE));
        Self(all)
    }

    pub fn all(&self) -> impl Iterator<Item = (Target, Rect)> {
        self.0.iter().copied()
    }

    pub fn get(&self, index: usize) -> Option<(Target, Rect)> {
        self.0.get(index).copied()
    }

    pub fn index_of(&self, wanted: Target) -> Option<usize> {
        self.all().position(|(target, _)| target == wanted)
    }

    /// To keys and sticks the furniture is in the row of buttons, or Down would lead to it from the cabinets.
    pub fn places_for(&self, signal: &Signal) -> Vec<Rect> {
        let place = |(target, place): (Target, Rect)| match target {
            _ if matches!(signal, Signal::Pointer(_)) => place,
            Target::Cabinet(_) | Target::Button(_) => place,
            // From off the stage: scripts rely on Down from the first cabinet being the first button.
            Target::Easel => BUTTONS.offset(-STAGE.w, 0),
            Target::Stand => stand::IN_ROW,
            Target::Jukebox => Rect { y: BUTTONS.y, h: BUTTONS.h, ..place },
        };
        self.all().map(place).collect()
    }
}

/// A row too long for the room slides along as the focus does.
pub fn cabinet_places(count: usize, focus: usize) -> Vec<Rect> {
    let last = count.max(1) as i32 - 1;
    let overflow = (last * (CABINET_WIDTH + CABINET_GAP) + CABINET_WIDTH - CABINETS.w).max(0);
    let slid = overflow * last.min(focus as i32) / last.max(1);
    row_of(count, Rect { x: CABINETS.x - slid, w: CABINETS.w + overflow, ..CABINETS }, CABINET_WIDTH, CABINET_GAP)
}
