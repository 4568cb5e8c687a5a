//! `pentacade::rules::blocks`

use std::error::Error;

use pentacade::rules::{
    Ending, Rules,
    blocks::{
        Action, Blocks, COLUMNS, Clear, Event, Facing, Goal, Happening, Kind, Lock, Move, Piece, Player, Refusal, Row,
        Spin, Terms, Tile, VISIBLE_ROWS,
    },
};

use super::{Plain, Stored, assert_displayed_as, assert_stored_as};

implement!(Blocks: Stored + Rules<Action = Action, Event = Event, Refusal = Refusal>);
implement!(Player: Stored);
implement!(Move, Action, Goal, Terms: Stored + Copy);
implement!(Kind, Facing, Piece: Stored + Copy + Ord);
implement!(Spin: Stored + Copy + Ord + Default);
implement!(Event, Happening, Lock: Plain);
implement!(Clear, Tile: Plain + Copy);
implement!(Refusal: Plain + Copy + Error);

const _: fn(Terms, u64) -> Blocks = Blocks::new;
const _: fn(&Blocks) -> Terms = Blocks::terms;
const _: fn(&Blocks) -> &[Player] = Blocks::players;
const _: fn(&Blocks) -> u32 = Blocks::level;
const _: fn(&Blocks) -> u32 = Blocks::ticks;

const _: fn(&Player) -> &[Row] = Player::rows;
const _: fn(&Player) -> Option<Piece> = Player::piece;
const _: fn(&Player) -> &[Kind] = Player::previews;
const _: fn(&Player) -> Option<Kind> = Player::hold;
const _: fn(&Player) -> u64 = Player::score;
const _: fn(&Player) -> u32 = Player::lines;

const ZEN: Terms = Terms::new(Goal::Zen);
const _: fn(Terms) -> (Goal, u8, bool) = |terms| (terms.goal, terms.level, terms.half_turn);
const _: fn(u8) -> Goal = Goal::Cpu;
const _: fn(u16) -> Move = Move::SoftDrop;

const _: fn(Kind, Facing, i8, i8) -> Piece = |kind, facing, x, y| Piece { kind, facing, x, y };
const _: fn(Piece) -> [(i8, i8); 4] = Piece::cells;
const _: fn(Kind) = |(Kind::I | Kind::O | Kind::T | Kind::J | Kind::L | Kind::S | Kind::Z)| ();
const _: fn(Facing) = |(Facing::North | Facing::East | Facing::South | Facing::West)| ();
const _: fn(Row) -> [Option<Tile>; 10] = |row| row;
const _: [Tile; 2] = [Tile::Of(Kind::T), Tile::Garbage];

const _: fn(usize, Happening) -> Event = Event::Field;
const _: fn(u32) -> Event = Event::Count;
const _: fn(Option<usize>) -> Event = Event::RoundOver;
const _: Event = Event::NewRound;
const _: fn(Ending) -> Event = Event::Over;

const _: [Happening; 3] = [Happening::Shifted, Happening::Lowered, Happening::Held];
const _: [Happening; 4] = [Happening::Split, Happening::ToppedOut, Happening::Swept, Happening::Undone];
const _: fn(Spin) -> Happening = Happening::Turned;
const _: fn(Piece, u8) -> Happening = Happening::Dropped;
const _: fn(Lock) -> Happening = Happening::Locked;
const _: fn(u8) -> Happening = Happening::Raised;
const _: fn(u32) -> Happening = Happening::LevelUp;
const _: fn(Piece) -> Happening = Happening::Suggested;

const _: fn(Lock) -> (Piece, Clear) = |lock| (lock.piece, lock.clear);
const _: fn(Lock) -> Vec<(i8, Row)> = |lock| lock.rows;
const _: fn(Lock) -> (u64, u32, bool) = |lock| (lock.points, lock.sent, lock.is_fault);
const _: fn(Clear) -> (u8, Spin, u8) = |clear| (clear.lines, clear.spin, clear.combo);
const _: fn(Clear) -> (bool, bool) = |clear| (clear.back_to_back, clear.perfect);
const _: fn(Clear) -> u64 = Clear::points;
const _: fn(Clear) -> u32 = Clear::attack;

#[test]
fn a_seed_deals_the_same_ten_bags() {
    let mut game = Blocks::new(ZEN, 7);
    let mut dealt = String::new();
    while dealt.len() < 70 {
        if let Some(piece) = game.players()[0].piece() {
            dealt += &format!("{:?}", piece.kind);
            game.apply(&Action::One(Move::HardDrop)).unwrap();
        }
        game.tick();
    }
    assert_eq!(dealt, "JSTLIOZLSOTIZJZLTIJOSZJOSTLISJITLOZJLZTOISILJTSZOIOTJZLSITJLOZSJSOTLZI");
    assert_eq!((COLUMNS, VISIBLE_ROWS, Spin::default()), (10_usize, 20_i8, Spin::None));
}

#[test]
fn actions_and_terms_are_stored_as_released() {
    use Move::*;
    assert_stored_as(&[Left, Right, SlideLeft, SlideRight], r#"["left", "right", "slide_left", "slide_right"]"#);
    assert_stored_as(&[TurnLeft, TurnRight, TurnHalf], r#"["turn_left", "turn_right", "turn_half"]"#);
    assert_stored_as(&[SoftDrop(20), Down, HardDrop, Hold], r#"[{"soft_drop": 20}, "down", "hard_drop", "hold"]"#);
    assert_stored_as(
        &[Action::One(Left), Action::Two(Hold), Action::Undo, Action::Wait, Action::Ready],
        r#"[{"one": "left"}, {"two": "hold"}, "undo", "wait", "ready"]"#,
    );
    assert_stored_as(
        &[Action::Suggest(Piece { kind: Kind::T, facing: Facing::North, x: 4, y: 1 })],
        r#"[{"suggest": {"kind": "T", "facing": "north", "x": 4, "y": 1}}]"#,
    );
    assert_stored_as(&[Kind::I, Kind::O, Kind::J, Kind::L, Kind::S, Kind::Z], r#"["I", "O", "J", "L", "S", "Z"]"#);
    assert_stored_as(&[Facing::East, Facing::South, Facing::West], r#"["east", "south", "west"]"#);
    assert_stored_as(&[Spin::None, Spin::Mini, Spin::Full], r#"["none", "mini", "full"]"#);
    assert_stored_as(
        &[Goal::Marathon, Goal::Endless, Goal::Sprint, Goal::Ultra, Goal::Dig, Goal::Versus, Goal::Cpu(3)],
        r#"["marathon", "endless", "sprint", "ultra", "dig", "versus", {"cpu": 3}]"#,
    );
    assert_stored_as(&[ZEN], r#"[{"goal": "zen", "level": 1, "half_turn": true}]"#);
}

#[test]
fn refusals_read_as_released() {
    assert_displayed_as(&[
        (Refusal::NoPiece, "no piece is in play"),
        (Refusal::Blocked, "the piece does not fit there"),
        (Refusal::HoldUsed, "the hold has been used for this piece"),
        (Refusal::NothingToUndo, "there is nothing to undo"),
        (Refusal::NotInThisGame, "this kind of game does not allow that"),
    ]);
}
