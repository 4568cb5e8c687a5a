//! The five events in their order, and the types that hold any one of their states, actions and events.

use serde::{Deserialize, Serialize};

use crate::{
    games::{self, Dealer, EventCard, Game, Info, PentathlonEvent},
    rules::{Lineup, Rules},
};

/// One event, with its game's types erased.
pub struct Listing {
    pub game: &'static Info,
    pub card: &'static EventCard,
    /// Gives a start for each seat.
    pub deal: fn(u64, Lineup) -> Dealer<Vec<Position>>,
}

/// The rules of a game that is on the programme: what it supplies, and its part of each type below.
pub trait Listed: Rules {
    type Game: Game<Rules = Self>;
    const EVENT: &'static PentathlonEvent<Self>;

    fn into_position(self) -> Position;
    fn in_position(position: &Position) -> Option<&Self>;
    fn into_move(action: Self::Action) -> Move;
    fn in_move(step: &Move) -> Option<&Self::Action>;
    fn into_happening(event: Self::Event) -> Happening;
    fn in_happening(happening: &Happening) -> Option<&Self::Event>;
    fn into_objection(refusal: Self::Refusal) -> Objection;
    fn in_objection(objection: Objection) -> Option<Self::Refusal>;
}

type RulesOf<G> = <G as Game>::Rules;

macro_rules! programme {
    ($($name:ident: $game:ty, $event:expr;)+) => {
        pub const EVENTS: &[Listing] =
            &[$(Listing { game: <$game>::INFO, card: &$event.card, deal: deal::<RulesOf<$game>> }),+];

        // The rules state of any of the games.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Position { $($name(Box<RulesOf<$game>>)),+ }

        // An action of any of them.
        #[derive(Clone, Debug, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Move { $($name(<RulesOf<$game> as Rules>::Action)),+ }

        // An event of any of their rules.
        #[derive(Debug)]
        pub enum Happening { $($name(<RulesOf<$game> as Rules>::Event)),+ }

        // A refusal by any of them.
        #[derive(Debug, thiserror::Error)]
        pub enum Objection { $(#[error(transparent)] $name(<RulesOf<$game> as Rules>::Refusal)),+ }

        impl Happening {
            pub fn ends_a_move(&self) -> bool {
                match self { $(Self::$name(event) => (<$game>::NOTATION.move_ended)(event).is_some()),+ }
            }
        }

        $(impl Listed for RulesOf<$game> {
            type Game = $game;
            const EVENT: &'static PentathlonEvent<Self> = &$event;

            fn into_position(self) -> Position {
                Position::$name(Box::new(self))
            }
            fn in_position(position: &Position) -> Option<&Self> {
                if let Position::$name(rules) = position { Some(rules) } else { None }
            }
            fn into_move(action: Self::Action) -> Move {
                Move::$name(action)
            }
            fn in_move(step: &Move) -> Option<&Self::Action> {
                if let Move::$name(action) = step { Some(action) } else { None }
            }
            fn into_happening(event: Self::Event) -> Happening {
                Happening::$name(event)
            }
            fn in_happening(happening: &Happening) -> Option<&Self::Event> {
                if let Happening::$name(event) = happening { Some(event) } else { None }
            }
            fn into_objection(refusal: Self::Refusal) -> Objection {
                Objection::$name(refusal)
            }
            fn in_objection(objection: Objection) -> Option<Self::Refusal> {
                if let Objection::$name(refusal) = objection { Some(refusal) } else { None }
            }
        })+
    };
}

programme! {
    Blocks: games::blocks::BlocksGame, games::blocks::EVENT;
    Words: games::words::WordsGame, games::words::EVENT;
    Sudoku: games::sudoku::SudokuGame, games::sudoku::EVENT;
    Moon: games::moon::MoonGame, games::moon::EVENT;
    Shades: games::shades::ShadesGame, games::shades::EVENT;
}

/// Calls a function that is generic over [`Listed`] with whichever game's state a [`Position`] holds,
/// as in `call_with!(&position, draw(canvas))`.
macro_rules! call_with {
    (&mut $position:expr, $($call:tt)+) => { call_with!(@each &mut $position, as_mut, $($call)+) };
    (&$position:expr, $($call:tt)+) => { call_with!(@each &$position, as_ref, $($call)+) };
    (@each $position:expr, $unbox:ident, $function:ident($($argument:expr),*)) => {{
        use $crate::arcade::pentathlon::programme::Position;
        match $position {
            Position::Blocks(rules) => $function(rules.$unbox(), $($argument),*),
            Position::Words(rules) => $function(rules.$unbox(), $($argument),*),
            Position::Sudoku(rules) => $function(rules.$unbox(), $($argument),*),
            Position::Moon(rules) => $function(rules.$unbox(), $($argument),*),
            Position::Shades(rules) => $function(rules.$unbox(), $($argument),*),
        }
    }};
}
pub(super) use call_with;

fn deal<R: Listed>(seed: u64, lineup: Lineup) -> Dealer<Vec<Position>> {
    let mut dealer = (R::EVENT.deal)(seed, lineup);
    Box::new(move || Some(dealer()?.into_iter().map(R::into_position).collect()))
}
