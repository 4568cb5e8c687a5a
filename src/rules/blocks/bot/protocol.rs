//! What both ends of the Tetris Bot Protocol need: the game that they share, and how its moves are written.

use std::collections::VecDeque;

use serde::Deserialize;
use serde_json::{Value, json};
use tbp::{MaybeUnknown, data, frontend_msg::Start};

use super::{Effort, Search, Situation, Weights};
use crate::rules::blocks::{
    COLUMNS, Facing, Kind, Piece, Player, ROWS, Spin, Tile,
    board::{ALL_ROWS, Board},
    reach::{Placement, Reach},
    scoring::Chain,
};

/// A game, as far as the front end has told the bot of it.
#[derive(Clone)]
pub struct Told {
    board: Board,
    /// The first is the piece in hand.
    pub queue: VecDeque<Kind>,
    hold: Option<Kind>,
    chain: Chain,
}

impl Told {
    pub fn new(start: Start) -> Result<Self, String> {
        if start.board.len() > ALL_ROWS.count_ones() as usize || start.board.iter().any(|row| row.len() != COLUMNS) {
            return Err("the board is not up to 40 rows of 10 cells".into());
        }
        let column = |x: usize| start.board.iter().rev().fold(0, |bits, row| bits << 1 | u64::from(row[x].is_some()));
        let board = Board(std::array::from_fn(column));
        if let Some(row) = start.board.iter().position(|row| row.iter().all(Option::is_some)) {
            return Err(format!("row {row} of the board is full"));
        }
        Ok(Self {
            board,
            queue: start.queue.into_iter().map(read_kind).collect::<Result<_, _>>()?,
            hold: start.hold.map(read_kind).transpose()?,
            chain: Chain { clears: start.combo.try_into().unwrap_or(u8::MAX), back_to_back: start.back_to_back },
        })
    }

    /// All that a player sees, while a piece is falling.
    pub fn of(player: &Player) -> Self {
        let queue = player.piece().iter().map(|piece| piece.kind).chain(player.previews().iter().copied()).collect();
        Self { board: *player.board(), queue, hold: player.hold(), chain: player.chain() }
    }

    /// The `new_piece` messages that make this the same as `now`, if those are enough.
    pub fn messages_to_reach(&self, now: &Self) -> Option<Vec<Value>> {
        let is_alike = (self.board, self.hold, self.chain) == (now.board, now.hold, now.chain)
            && now.queue.iter().take(self.queue.len()).eq(&self.queue);
        let new_pieces = now.queue.iter().skip(self.queue.len());
        is_alike.then(|| new_pieces.map(|kind| json!({"type": "new_piece", "piece": kind})).collect())
    }

    /// Plays a bot's move, if its piece can be brought to rest there from the top. A spin that cannot be had is dropped.
    pub fn play_if_legal(&mut self, chosen: &Value) -> Result<Placement, String> {
        let read = data::Move::deserialize(chosen).map_err(|error| error.to_string()).and_then(read_move);
        let chosen = read.map_err(|fault| format!("its move cannot be read: {fault:.60}"))?;
        let Piece { kind, facing, x, y } = chosen.piece;
        let mut found = None;
        if let Some(entry) = self.board.entry(kind) {
            Reach::new(&self.board, entry).for_each(|place| {
                if place.piece.covers(chosen.piece) {
                    found = Some(Placement { spin: place.spin.min(chosen.spin), ..place });
                }
            });
        }
        let found = found.ok_or_else(|| format!("{kind:?} cannot come to rest at x {x}, y {y}, facing {facing:?}"))?;
        self.play(found).map(|()| found)
    }

    pub fn suggest(&self) -> Option<Placement> {
        let Self { board, hold, chain, .. } = *self;
        let piece = board.entry(*self.queue.front()?)?;
        let previews = self.queue.iter().copied().skip(1).take(Effort::FULL.depth).collect();
        let situation = Situation { board, piece, previews, hold, may_hold: true, chain, incoming: 0 };
        Search::new(&situation, Effort::FULL, &Weights::TUNED).finish()
    }

    /// The protocol leaves a hold to be inferred from the piece that is played.
    pub fn play(&mut self, Placement { piece, spin }: Placement) -> Result<(), String> {
        if !self.board.fits(piece) {
            return Err("the move is off the board or overlaps it".into());
        }
        let in_hand = *self.queue.front().ok_or("the queue is empty")?;
        if piece.kind != in_hand {
            if self.hold.or(self.queue.get(1).copied()) != Some(piece.kind) {
                return Err(format!("{} is neither in hand nor given by a hold", piece.kind.letter()));
            }
            if self.hold.replace(in_hand).is_none() {
                self.queue.pop_front();
            }
        }
        self.queue.pop_front();
        let lines = self.board.place(piece);
        self.chain.extend(lines, spin, self.board.is_empty());
        Ok(())
    }
}

pub fn read_kind(piece: MaybeUnknown<data::Piece>) -> Result<Kind, String> {
    let name = json!(piece);
    Kind::deserialize(&name).map_err(|_| format!("{name} is not a piece"))
}

// The protocol names pieces, facings and spins as saves do, and measures from the same cell.
pub fn read_move(data::Move { location, spin, .. }: data::Move) -> Result<Placement, String> {
    let facing = json!(location.orientation);
    let facing = Facing::deserialize(&facing).map_err(|_| format!("{facing} is not an orientation"))?;
    let [x, y] = [location.x, location.y].map(|coordinate| coordinate.try_into().unwrap_or(-1));
    let spin = Spin::deserialize(json!(spin)).unwrap_or_default();
    Ok(Placement { piece: Piece { kind: read_kind(location.kind)?, facing, x, y }, spin })
}

pub fn write_move(Placement { piece, spin }: Placement) -> data::Move {
    fn named<T>(name: impl serde::Serialize) -> MaybeUnknown<T> {
        MaybeUnknown::Unknown(json!(name))
    }
    let location = data::PieceLocation::new(named(piece.kind), named(piece.facing), piece.x.into(), piece.y.into());
    data::Move::new(location, named(spin))
}

/// The message that starts a bot on a player's field.
pub fn start_message(player: &Player) -> Value {
    let Told { queue, hold, chain, .. } = Told::of(player);
    let letter = |tile| if let Tile::Of(kind) = tile { kind.letter() } else { 'G' };
    let row = |y: usize| player.rows().get(y).copied().unwrap_or_default().map(|cell| cell.map(letter));
    json!({
        "type": "start",
        "hold": hold,
        "queue": queue,
        "combo": chain.clears,
        "back_to_back": chain.back_to_back,
        "board": Vec::from_iter((0..ROWS as usize).map(row)),
        "randomizer": {"type": "seven_bag", "bag_state": player.unseen()},
    })
}
