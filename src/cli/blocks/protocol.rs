//! The Tetris Bot Protocol: one JSON message a line, on standard input and output.

use std::{
    collections::VecDeque,
    io::{Write, stdin, stdout},
    path::Path,
};

use serde::Deserialize;
use serde_json::Value;
use tbp::{BotMessage, FrontendMessage, MaybeUnknown, bot_msg, data, frontend_msg::Start};

use crate::{
    cli::{Failure, io},
    lines::Lines,
    rules::blocks::{
        COLUMNS, Facing, Kind, Piece, Spin,
        board::{ALL_ROWS, Board},
        bot::{Effort, Search, Situation, Weights},
        reach::Placement,
        scoring::Chain,
    },
};

const KNOWN_MESSAGES: [&str; 7] = ["rules", "start", "suggest", "play", "new_piece", "stop", "quit"];

pub fn serve() -> Result<(), Failure> {
    let version = env!("CARGO_PKG_VERSION").to_owned();
    send(bot_msg::Info::new("Pentacade".into(), version, "The Pentacade authors".into(), Vec::new()).into())?;
    let mut game = None;
    for line in Lines::new(stdin()) {
        let line = line.map_err(|error| Failure::in_file(Path::new("-"), error))?;
        let message = parse(&line.text);
        let awaits_suggestion = matches!(message, Ok(Some(FrontendMessage::Suggest(_))));
        let answer = match message {
            Ok(Some(FrontendMessage::Quit(_))) => break,
            Ok(Some(message)) => answer(message, &mut game),
            Ok(None) => Ok(None),
            Err(reason) => Err(reason),
        };
        match answer {
            Ok(reply) => reply.map_or(Ok(()), send)?,
            Err(reason) => {
                io::warn(format_args!("line {}: {reason}", line.number));
                // Left unanswered, the front end would wait for ever.
                if awaits_suggestion {
                    send(bot_msg::Suggestion::new(Vec::new()).into())?;
                }
            }
        }
    }
    Ok(())
}

fn send(message: BotMessage) -> Result<(), Failure> {
    Ok(writeln!(stdout(), "{}", serde_json::json!(message))?)
}

/// Gives nothing for a blank line or a message of an unknown type.
fn parse(line: &str) -> Result<Option<FrontendMessage>, String> {
    if line.trim().is_empty() {
        return Ok(None);
    }
    let mut json: Value = serde_json::from_str(line).map_err(|error| format!("not JSON: {error}"))?;
    let name = json["type"].as_str().ok_or("the message has no `type`")?.to_owned();
    if !KNOWN_MESSAGES.contains(&name.as_str()) {
        return Ok(None);
    }
    // The bot guesses at no piece beyond the queue, so it can play under a randomizer that it has not heard of.
    json.as_object_mut().map(|fields| fields.remove("randomizer"));
    FrontendMessage::deserialize(json).map(Some).map_err(|error| format!("bad `{name}` message: {error}"))
}

fn answer(message: FrontendMessage, game: &mut Option<Game>) -> Result<Option<BotMessage>, String> {
    const NOT_STARTED: &str = "no game has been started";
    match message {
        FrontendMessage::Rules(_) => return Ok(Some(bot_msg::Ready::new().into())),
        FrontendMessage::Suggest(_) => {
            let best = game.as_ref().ok_or(NOT_STARTED)?.suggest();
            return Ok(Some(bot_msg::Suggestion::new(best.map(write_move).into_iter().collect()).into()));
        }
        FrontendMessage::Start(start) => {
            // A start that is refused must not leave the last game to be played on.
            *game = None;
            *game = Some(Game::new(start)?);
        }
        FrontendMessage::Play(play) => game.as_mut().ok_or(NOT_STARTED)?.play(read_move(play.mv)?)?,
        FrontendMessage::NewPiece(new) => game.as_mut().ok_or(NOT_STARTED)?.queue.push_back(read_kind(new.piece)?),
        FrontendMessage::Stop(_) => *game = None,
        _ => {}
    }
    Ok(None)
}

/// The front end's game, as far as it has told of it.
struct Game {
    board: Board,
    /// The first is the piece in hand.
    queue: VecDeque<Kind>,
    hold: Option<Kind>,
    chain: Chain,
}

impl Game {
    fn new(start: Start) -> Result<Self, String> {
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

    fn suggest(&self) -> Option<Placement> {
        let Self { board, hold, chain, .. } = *self;
        let piece = board.entry(*self.queue.front()?)?;
        let previews = self.queue.iter().copied().skip(1).take(Effort::FULL.depth).collect();
        let situation = Situation { board, piece, previews, hold, may_hold: true, chain, incoming: 0 };
        Search::new(&situation, Effort::FULL, &Weights::TUNED).finish()
    }

    /// The protocol leaves a hold to be inferred from the piece that is played.
    fn play(&mut self, Placement { piece, spin }: Placement) -> Result<(), String> {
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

fn read_kind(piece: MaybeUnknown<data::Piece>) -> Result<Kind, String> {
    let name = serde_json::json!(piece);
    Kind::deserialize(&name).map_err(|_| format!("{name} is not a piece"))
}

// The protocol names pieces, facings and spins as saves do, and measures from the same cell.
fn read_move(data::Move { location, spin, .. }: data::Move) -> Result<Placement, String> {
    let facing = serde_json::json!(location.orientation);
    let facing = Facing::deserialize(&facing).map_err(|_| format!("{facing} is not an orientation"))?;
    let [x, y] = [location.x, location.y].map(|coordinate| coordinate.try_into().unwrap_or(-1));
    let spin = Spin::deserialize(serde_json::json!(spin)).unwrap_or_default();
    Ok(Placement { piece: Piece { kind: read_kind(location.kind)?, facing, x, y }, spin })
}

fn write_move(Placement { piece, spin }: Placement) -> data::Move {
    fn named<T>(name: impl serde::Serialize) -> MaybeUnknown<T> {
        MaybeUnknown::Unknown(serde_json::json!(name))
    }
    let location = data::PieceLocation::new(named(piece.kind), named(piece.facing), piece.x.into(), piece.y.into());
    data::Move::new(location, named(spin))
}
