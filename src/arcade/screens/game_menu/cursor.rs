//! Moving about a game's menu.
//!
//! Left and Right go along the cards, and Up leads to the icons. Confirm or Down opens a card. In there, Up and Down
//! go through its modes and their options, and Left and Right change an option.

use super::{
    cards::{Card, Choice},
    icons::Shortcut,
    layout,
};
use crate::{arcade::screens::shared::cycle, raster::Point, settings::Setting, ui::touch};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Icon(usize),
    Card,
    /// The card is open. This is the option in hand, if its chosen mode has any.
    Inside(usize),
}

/// What a press asks for, beyond moving the cursor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    OpenCard,
    Start,
    /// An option, and -1 or 1.
    Adjust(&'static Setting, i32),
    Follow(Shortcut),
}

pub struct Cursor {
    pub shortcuts: &'static [Shortcut],
    /// Never empty.
    pub cards: Vec<Card>,
    pub chosen: usize,
    pub focus: Focus,
}

impl Cursor {
    /// It starts on the mode last chosen: on its save if it has one, since Continue is first.
    pub fn new(mut cards: Vec<Card>, shortcuts: &'static [Shortcut], last_mode: Option<&str>) -> Self {
        let holds_it =
            |card: &Card| card.choices.iter().position(|choice| last_mode.is_some_and(|id| choice.leads_to(id)));
        let found = cards.iter().enumerate().find_map(|(index, card)| Some((index, holds_it(card)?)));
        let (chosen, choice) = found.unwrap_or_default();
        cards[chosen].chosen = choice;
        Self { cards, shortcuts, chosen, focus: Focus::Card }
    }

    pub fn card(&self) -> &Card {
        &self.cards[self.chosen]
    }

    pub fn choice(&self) -> Choice {
        self.card().choice()
    }

    pub fn is_open(&self) -> bool {
        matches!(self.focus, Focus::Inside(_))
    }

    /// The card, the choice in it and the focus, to tell whether anything has moved.
    pub fn place(&self) -> (usize, usize, Focus) {
        (self.chosen, self.card().chosen, self.focus)
    }

    /// The option that Left and Right would change.
    pub fn option(&self) -> Option<&'static Setting> {
        let Focus::Inside(index) = self.focus else { return None };
        self.choice().options().get(index)
    }

    pub fn confirm(&self) -> Action {
        match self.focus {
            Focus::Icon(index) => Action::Follow(self.shortcuts[index]),
            Focus::Card if self.card().has_a_decision() => Action::OpenCard,
            Focus::Card | Focus::Inside(_) => Action::Start,
        }
    }

    pub fn step_across(&mut self, step: i32) -> Option<Action> {
        match (self.focus, self.option()) {
            (_, Some(option)) => return Some(Action::Adjust(option, step)),
            (Focus::Icon(index), _) => self.focus = Focus::Icon(cycle(index, step, self.shortcuts.len())),
            _ => (self.chosen, self.focus) = (cycle(self.chosen, step, self.cards.len()), Focus::Card),
        }
        None
    }

    pub fn step_down(&mut self) {
        match self.focus {
            Focus::Icon(_) => self.focus = Focus::Card,
            Focus::Card => self.focus = Focus::Inside(0),
            Focus::Inside(option) if option + 1 < self.choice().options().len() => {
                self.focus = Focus::Inside(option + 1);
            }
            Focus::Inside(_) => self.turn_to(cycle(self.card().chosen, 1, self.card().choices.len())),
        }
    }

    pub fn step_up(&mut self) {
        match (self.focus, self.card().chosen) {
            (Focus::Icon(_), _) => {}
            (Focus::Card, _) => self.focus = Focus::Icon(0),
            (Focus::Inside(0), 0) => self.focus = Focus::Card,
            (Focus::Inside(0), chosen) => self.turn_to(chosen - 1),
            (Focus::Inside(option), _) => self.focus = Focus::Inside(option - 1),
        }
    }

    /// The wheel turns through the chosen card's modes.
    pub fn scroll(&mut self, notches: i32) {
        let card = self.card();
        self.turn_to(card.chosen.saturating_add_signed(notches as isize).min(card.choices.len() - 1));
    }

    /// An open card stays open, so that a mouse may cross the others on its way down to the panel.
    pub fn hover(&mut self, point: Point) {
        match (icon_at(point, self.shortcuts), self.card_at(point)) {
            _ if self.is_open() => {}
            (Some(index), _) => self.focus = Focus::Icon(index),
            (None, card) => (self.chosen, self.focus) = (card.unwrap_or(self.chosen), Focus::Card),
        }
    }

    /// The first click on a card or a mode only shows it, since a finger cannot hover. The next starts it.
    pub fn click(&mut self, point: Point) -> Option<Action> {
        let (card, options) = (self.card(), self.choice().options());
        let row = layout::choices(card.choices.len(), card.chosen).find(|(_, row)| row.contains(point));
        if let Some(index) = (0..options.len()).find(|&index| layout::option(index).contains(point)) {
            self.focus = Focus::Inside(index);
            let value = layout::value_of(layout::option(index));
            let step = if (value.x..value.center().x).contains(&point.x) { -1 } else { 1 };
            Some(Action::Adjust(&options[index], step))
        } else if let Some(index) = icon_at(point, self.shortcuts) {
            self.focus = Focus::Icon(index);
            Some(self.confirm())
        } else if let Some((index, _)) = row {
            let was_shown = self.is_open() && index == card.chosen;
            self.turn_to(index);
            was_shown.then_some(Action::Start)
        } else if let Some(index) = self.card_at(point) {
            let was_shown = self.is_open() && index == self.chosen;
            self.chosen = index;
            Some(if was_shown { Action::Start } else { Action::OpenCard })
        } else if touch::reaches(layout::PLAY, point) {
            Some(Action::Start)
        } else {
            if !layout::PANEL.contains(point) {
                self.focus = Focus::Card;
            }
            None
        }
    }

    fn card_at(&self, point: Point) -> Option<usize> {
        layout::cards(self.cards.len()).iter().position(|card| card.contains(point))
    }

    fn turn_to(&mut self, choice: usize) {
        self.cards[self.chosen].chosen = choice;
        self.focus = Focus::Inside(0);
    }
}

fn icon_at(point: Point, shortcuts: &[Shortcut]) -> Option<usize> {
    layout::icons(shortcuts.len()).iter().position(|icon| icon.contains(point))
}
