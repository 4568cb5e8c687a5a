//! What the console says of a finished duel.

use crate::{
    games::{Advice, Fact, Figure, Side, Summary, match_verdict, seat_name},
    rules::{
        Strength,
        words::duel::{Duel, SEATS, Verdict, rival_of},
    },
    text::{result, seats, words_duel as text},
    ui::format,
};

const ADVICE: Advice<Duel> = Advice {
    tips: &[
        (|duel| (0..SEATS).any(|seat| is_person(duel, seat) && steals(duel, rival_of(seat)) > 0), text::ADVICE_CARE),
        (has_beaten_a_lesser_bot, text::ADVICE_STRONGER),
        (
            |duel| duel.leader().is_some_and(|winner| found(duel, rival_of(winner)) == 0 && duel.wins(winner) > 1),
            text::ADVICE_HANDICAP,
        ),
        (|duel| (0..SEATS).all(|seat| steals(duel, seat) == 0), text::ADVICE_STEAL),
    ],
    otherwise: text::ADVICE_OPENING,
};

fn is_person(duel: &Duel, seat: usize) -> bool {
    duel.lineup()[seat].bot.is_none()
}

fn has_beaten_a_lesser_bot(duel: &Duel) -> bool {
    duel.leader() == Some(0) && duel.lineup()[1].bot.is_some_and(|strength| strength < Strength::Master)
}

fn found(duel: &Duel, seat: usize) -> usize {
    duel.finished_rounds().filter(|(boards, _)| boards[seat].is_won()).count()
}

fn guesses(duel: &Duel, seat: usize) -> usize {
    duel.finished_rounds().map(|(boards, _)| boards[seat].guesses().len()).sum()
}

fn steals(duel: &Duel, seat: usize) -> usize {
    duel.verdicts().iter().filter(|&&verdict| verdict == Verdict::Stolen(seat)).count()
}

pub fn of(duel: &Duel) -> Summary {
    let (lineup, winner) = (duel.lineup(), duel.leader());
    let score = (0..SEATS).map(|seat| Side { name: seat_name(&lineup, seat), score: duel.wins(seat) as u64 }).collect();
    let fact = |caption, count: fn(&Duel, usize) -> usize| {
        Fact::of_sides(caption, (0..SEATS).map(|seat| count(duel, seat).to_string()))
    };
    let facts = vec![
        fact(text::FACT_FOUND, found),
        fact(text::FACT_GUESSES, guesses),
        fact(text::FACT_STEALS, steals),
        Fact::new(result::TIME, format::clock(duel.ticks())),
    ];
    let plain = Summary::new(match_verdict(&lineup, winner), Figure::Match(score), ADVICE.on(duel), facts);
    Summary { winner, again: seats::REMATCH, ..plain }
}
