//! The cards that a player is offered: Continue if they have a save, then the game's own.

use jiff::civil::Date;

use crate::{
    arcade::{data::RoundHeader, world::World},
    games::{Headway, Info, Mode, Role},
    settings::Setting,
    text::{Message, menu as text},
};

/// One thing that a card can start.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    New(&'static Mode),
    /// A daily that has been finished, whose result can be opened again.
    Finished(&'static Mode, Date),
    /// A daily's save has its day.
    Saved(&'static Mode, Option<Date>),
}

impl Choice {
    fn of_mode(game: &Info, mode: &'static Mode, world: &World) -> Self {
        let is_finished = mode.role == Role::Daily
            && world.data.progress(game).tries(mode).days_finished.contains(&world.today)
            && world.data.saves.finished.on(game, mode, world.today).is_some();
        if is_finished { Self::Finished(mode, world.today) } else { Self::New(mode) }
    }

    fn of_save(game: &Info, header: &RoundHeader) -> Option<Self> {
        Some(Self::Saved(game.mode(&header.mode)?, header.day))
    }

    pub fn mode(self) -> &'static Mode {
        let (Self::New(mode) | Self::Finished(mode, _) | Self::Saved(mode, _)) = self;
        mode
    }

    /// What it starts, with its options as they stand.
    pub fn settled(self, game: &Info, world: &World) -> &'static Mode {
        match self {
            Self::New(mode) => game.variant_of(mode, world.settings()),
            Self::Saved(mode, _) | Self::Finished(mode, _) => mode,
        }
    }

    pub fn leads_to(self, id: &str) -> bool {
        match self {
            Self::New(mode) => mode.covers(id),
            Self::Saved(mode, _) | Self::Finished(mode, _) => mode.id == id,
        }
    }

    pub fn title(self, game: &Info, world: &World) -> Message {
        match self {
            Self::Saved(_, Some(day)) if day < world.today => text::YESTERDAYS_DAILY,
            _ => self.settled(game, world).title,
        }
    }

    pub fn options(self) -> &'static [Setting] {
        match self {
            Self::New(mode) => mode.options,
            Self::Finished(..) | Self::Saved(..) => &[],
        }
    }
}

#[derive(Debug)]
pub struct Card {
    pub title: Message,
    /// Its column in the game's sheet of faces.
    pub face: i32,
    /// Never empty.
    pub choices: Vec<Choice>,
    pub chosen: usize,
    /// One for each choice, on Continue.
    pub headways: Vec<Option<Headway>>,
}

impl Card {
    pub fn choice(&self) -> Choice {
        self.choices[self.chosen]
    }

    pub fn headway(&self) -> Option<Headway> {
        *self.headways.get(self.chosen)?
    }

    /// Whether Confirm should open it before starting. Continue goes straight on with the save that it shows.
    pub fn has_a_decision(&self) -> bool {
        matches!(self.choice(), Choice::New(mode) if self.choices.len() > 1 || !mode.options.is_empty())
    }
}

/// Each of the game's own cards is turned to the mode that the player last chose from it.
pub fn offered(game: &Info, world: &World) -> Vec<Card> {
    let recent = &world.data.progress(game).recent_modes;
    let saves = world.data.saves.on_offer(game, world.today);
    let (saves, headways) =
        saves.iter().filter_map(|save| Some((Choice::of_save(game, &save.header)?, save.headway()))).unzip();
    let is_offered = world.offering(game);
    let own = (1..).zip(game.menu.cards).map(|(face, card)| {
        let modes = card.modes.iter().filter_map(|id| game.mode(id)).filter(|mode| is_offered(mode));
        let choices: Vec<Choice> = modes.map(|mode| Choice::of_mode(game, mode, world)).collect();
        let chosen = recent.iter().find_map(|id| choices.iter().position(|choice| choice.leads_to(id)));
        Card { title: card.title, face, choices, chosen: chosen.unwrap_or(0), headways: Vec::new() }
    });
    let resume = Card { title: text::CARD_CONTINUE, face: 0, choices: saves, chosen: 0, headways };
    [resume].into_iter().chain(own).filter(|card| !card.choices.is_empty()).collect()
}
