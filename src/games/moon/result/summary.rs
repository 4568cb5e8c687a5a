//! What the console says of a finished round.

use super::{advice::ADVICE, review::Review};
use crate::{
    games::{
        self, Deal, Fact, Figure, Summary,
        moon::{
            memory::{is_won, prize},
            wording,
        },
    },
    rules::moon::{LEVELS, Opponent, Round, Side, voyage::Voyage},
    text::{Message, moon as text, thousands},
};

pub fn of(round: &Round, deal: &Deal) -> Summary {
    let review = Review::of(round);
    if let Some(voyage) = round.progress() {
        return of_voyage(round, voyage, &review);
    }
    // A wildcard that has just been won is the thing to try next.
    let advice = prize(round).map_or_else(|| ADVICE.on(&review), wording::wildcard_rule);
    let plain = Summary::new(wording::verdict(round), figure(round), advice, facts(round, &review));
    Summary {
        against: Some(sides(round)),
        level: level(round),
        again: again_label(round).unwrap_or(plain.again),
        share_text: (round.terms.opponent != Opponent::Tutor).then(|| share_text(round, &review, deal)),
        winner: wording::duels_winner(round).map(Side::index),
        ..plain
    }
}

fn of_voyage(round: &Round, voyage: Voyage, review: &Review) -> Summary {
    let (boards, [own, moon]) = (voyage.boards_won, round.position.points);
    let verdict = if voyage.lives > 0 { text::VERDICT_VOYAGE_WON } else { text::VERDICT_VOYAGE_OVER };
    let facts = vec![
        Fact::new(text::LAST_LEVEL, round.terms.opponent.level().unwrap_or_default().to_string()),
        Fact::new(text::LAST_BOARD, format!("{own} – {moon}")),
        Fact::new(text::HELP_WILDCARDS, round.terms.wildcards.len().to_string()),
        Fact::new(text::LIVES_LEFT, voyage.lives.to_string()),
    ];
    let figure = Figure::Count { caption: text::BOARDS_WON.into(), count: boards.into() };
    Summary {
        again: text::NEW_VOYAGE,
        share_text: Some(text::ShareVoyage { seed: voyage.seed.to_string(), boards }.text()),
        ..Summary::new(verdict, figure, ADVICE.on(review), facts)
    }
}

/// Endless and the daily always have the same Moon, so there is no level to rank them by.
fn level(round: &Round) -> Option<u8> {
    round.terms.opponent.level().filter(|_| matches!(round.terms.opponent, Opponent::Level(_) | Opponent::Quick(_)))
}

fn sides(round: &Round) -> [games::Side; 2] {
    Side::BOTH.map(|side| games::Side { name: wording::side_name(round, side), score: round.points(side).into() })
}

fn figure(round: &Round) -> Figure {
    match round.terms.opponent {
        Opponent::Person | Opponent::Bot(_) => Figure::Match(sides(round).into()),
        _ => Figure::points(round.points(Side::Player).into()),
    }
}

fn facts(round: &Round, review: &Review) -> Vec<Fact> {
    let is_duel = round.terms.opponent.is_duel();
    let sides = if is_duel { &Side::BOTH[..] } else { &[Side::Player] };
    let fact = |caption, count: &dyn Fn(Side) -> usize| {
        Fact::of_sides(caption, sides.iter().map(|&side| count(side).to_string()))
    };
    let facts = [
        Some(fact(text::BEST_MOVE, &|side| review.best_move(side) as usize)),
        Some(fact(text::CHAIN_STEALS, &|side| review.steals(side))),
        Some(fact(text::CARDS_AT_END, &|side| review.cards[side.index()])),
        (!is_duel).then(|| Fact::new(text::MOONS_BEST_MOVE, thousands(review.best_move(Side::Moon).into()))),
        (!is_duel).then(|| Fact::new(text::MOONS_STEALS, review.steals(Side::Moon).to_string())),
        review.miss.as_ref().map(|miss| {
            let points = (miss.haul.points - miss.scored).to_string();
            Fact::new(text::BIGGEST_MISS, text::MissFigure { points, turn: miss.turn }.text())
        }),
    ];
    facts.into_iter().flatten().collect()
}

/// What dealing again leads to, if there is more to say than "Play again".
fn again_label(round: &Round) -> Option<Message> {
    match round.terms.opponent {
        Opponent::Level(_) if !is_won(round) => Some(text::TRY_AGAIN),
        Opponent::Level(..LEVELS) => Some(text::NEXT_LEVEL),
        Opponent::Person | Opponent::Bot(_) => Some(text::REMATCH),
        Opponent::Master => Some(text::NEXT_BOARD),
        _ => None,
    }
}

fn share_text(round: &Round, review: &Review, deal: &Deal) -> String {
    text::Share {
        mode: deal.mode.title,
        seed: deal.seed.to_string(),
        board: wording::board_name(&round.board),
        player: wording::side_name(round, Side::Player),
        player_points: round.points(Side::Player).to_string(),
        rival: wording::side_name(round, Side::Moon),
        rival_points: round.points(Side::Moon).to_string(),
        steals: review.steals(Side::Player) + review.steals(Side::Moon),
    }
    .text()
}
