//! What the console says of a finished game.

use super::advice::ADVICE;
use crate::{
    games::{
        Deal, Fact, Figure, Role, Side, Summary,
        blocks::{info::settings::shows_readouts, view::readings, wording},
    },
    rules::{
        Ending, Rules,
        blocks::{Blocks, Goal, Player},
    },
    text::{Message, blocks as text, result, thousands},
    ui::format,
};

type Total = (Message, fn(&Player) -> u32);

const LINES: Total = (text::TOTAL_LINES, Player::lines);
const PIECES: Total = (text::TOTAL_PIECES, |player| player.figures.pieces);
/// Each is shown only if somebody managed it.
const FEATS: [Total; 3] = [
    (text::TOTAL_QUADS, |player| player.figures.quads),
    (text::TOTAL_T_SPINS, |player| player.figures.spins),
    (text::LONGEST_COMBO, |player| player.figures.best_combo.into()),
];
const ATTACK: Total = (text::TOTAL_ATTACK, |player| player.figures.attack);

pub fn of(game: &Blocks, deal: &Deal) -> Summary {
    let goal = game.terms().goal;
    let has_won = game.outcome().is_some_and(|outcome| outcome.ending == Ending::Won);
    let winner =
        game.players().iter().position(|player| goal == Goal::Versus && player.wins == game.terms().rounds_to_win);
    let advice = wording::forfeit(game).unwrap_or_else(|| ADVICE.on(game));
    let plain = Summary::new(verdict(game, has_won), figure(game, has_won), advice, facts(game, has_won, deal));
    let share_text = (deal.mode.role == Role::Daily).then(|| share_text(game, deal));
    Summary { winner, share_text, again: if goal.is_match() { text::REMATCH } else { plain.again }, ..plain }
}

fn share_text(game: &Blocks, deal: &Deal) -> String {
    text::ShareDaily { date: deal.date(), points: game.score(), lines: game.players()[0].lines() }.text()
}

fn verdict(game: &Blocks, has_won: bool) -> String {
    match (game.terms().goal, has_won) {
        _ if wording::forfeit(game).is_some() => text::VerdictForfeit { name: wording::side_name(game, 1) }.text(),
        (Goal::Cpu(_), true) => text::VERDICT_YOU_WIN.into(),
        (Goal::Versus, true) => text::VerdictWinner { name: wording::side_name(game, 0) }.text(),
        (Goal::Cpu(_) | Goal::Versus, false) => text::VerdictWinner { name: wording::side_name(game, 1) }.text(),
        (Goal::Marathon, true) => text::VERDICT_MARATHON.into(),
        (Goal::Sprint, true) => text::VerdictSprint { lines: game.terms().sprint_lines() }.text(),
        (Goal::Master, _) => text::VerdictGrade { grade: wording::grade(game.grade()) }.text(),
        (Goal::Dig, true) => text::VERDICT_DIG.into(),
        (Goal::Ultra, true) => text::VERDICT_TIME_UP.into(),
        _ => text::VERDICT_GAME_OVER.into(),
    }
}

/// A race that was not finished has no time, so it shows how far it got.
fn figure(game: &Blocks, has_won: bool) -> Figure {
    let progress = |caption, count: u32| Figure::Count { caption, count: count.into() };
    let (done, goal) = game.race_progress();
    match game.terms().goal {
        Goal::Versus | Goal::Cpu(_) => Figure::Match(
            [0, 1]
                .map(|seat| Side { name: wording::side_name(game, seat), score: game.players()[seat].wins.into() })
                .into(),
        ),
        Goal::Sprint | Goal::Dig if has_won => Figure::Time(game.ticks()),
        Goal::Sprint => progress(text::LinesOutOf { goal }.text(), done),
        Goal::Dig => progress(text::RowsOutOf { goal }.text(), done),
        _ => Figure::points(game.score()),
    }
}

fn facts(game: &Blocks, has_won: bool, deal: &Deal) -> Vec<Fact> {
    let (goal, players) = (game.terms().goal, game.players());
    let total =
        |(caption, count): Total| Fact::of_sides(caption, players.iter().map(|one| thousands(count(one).into())));
    let (time, score) =
        (Fact::new(result::TIME, format::clock(game.ticks())), Fact::new(result::SCORE, thousands(game.score())));
    let mut facts = match goal {
        Goal::Versus | Goal::Cpu(_) => vec![total(LINES), total(ATTACK), total(PIECES), time],
        Goal::Sprint | Goal::Dig if has_won => vec![total(LINES), total(PIECES), score],
        Goal::Sprint | Goal::Dig => vec![time, total(PIECES), score],
        Goal::Master => vec![Fact::new(text::TOTAL_CLIMB, game.climb().to_string()), time, total(LINES), total(PIECES)],
        Goal::Classic => {
            let quads = Fact::new(text::TOTAL_QUAD_SHARE, wording::quad_share(game));
            vec![total(LINES), Fact::new(text::TOTAL_LEVEL, game.level().to_string()), quads, time, total(PIECES)]
        }
        _ if goal.has_levels() => {
            vec![total(LINES), Fact::new(text::TOTAL_LEVEL, game.level().to_string()), time, total(PIECES)]
        }
        _ => vec![total(LINES), total(PIECES), time],
    };
    facts.extend(FEATS.into_iter().filter(|(_, count)| players.iter().any(|player| count(player) > 0)).map(total));
    if shows_readouts(goal, deal.mode, deal.settings) {
        let readings = Vec::from_iter((0..players.len()).map(|seat| readings::figures(game, seat)));
        let of_sides = |index: usize| readings.iter().map(move |figures| figures[index].value.clone());
        facts.extend(
            readings[0].iter().enumerate().map(|(index, reading)| Fact::of_sides(reading.name, of_sides(index))),
        );
    }
    facts
}
