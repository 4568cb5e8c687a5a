//! The numbers that the panels and the result show, as text.

use super::{BlocksGame, settings::strength_name};
use crate::{
    games::ViewOf,
    raster::{Color, palette::*},
    rules::{
        TICKS_PER_SECOND,
        blocks::{
            Blocks, Goal,
            terms::{DIG_ROWS, LINES_A_LEVEL, MARATHON_LINES, SPRINT_LINES, ULTRA_TICKS},
        },
    },
    ui::format,
};

pub const BEST: &str = "BEST";

/// A figure with its name, long and short.
pub struct Reading {
    pub name: &'static str,
    pub short_name: &'static str,
    pub value: String,
}

pub fn is_for_points(goal: Goal) -> bool {
    matches!(goal, Goal::Marathon | Goal::Endless | Goal::Ultra | Goal::Zen)
}

pub fn name(game: &Blocks, seat: usize) -> &'static str {
    match (game.terms().goal, seat) {
        (Goal::Cpu(strength), 1) => strength_name(strength),
        (Goal::Versus, _) => ["Player 1", "Player 2"][seat],
        _ => "You",
    }
}

pub fn is_bot(game: &Blocks, seat: usize) -> bool {
    seat == 1 && matches!(game.terms().goal, Goal::Cpu(_))
}

/// Speed, economy, attack and finesse.
pub fn figures(game: &Blocks, seat: usize) -> [Reading; 4] {
    let (figures, ticks) = (&game.players()[seat].figures, game.ticks());
    // The bot taps where a person would slide, so that its pace can be set.
    let faults = if is_bot(game, seat) { "–".into() } else { format::thousands(figures.faults.into()) };
    // The first second would give wild rates.
    let seconds = f64::from(ticks.max(TICKS_PER_SECOND)) / f64::from(TICKS_PER_SECOND);
    let (pieces, keys, attack) = (f64::from(figures.pieces), f64::from(figures.keys), f64::from(figures.attack));
    let keys_a_piece = if figures.pieces == 0 { 0.0 } else { keys / pieces };
    [
        ("Pieces a second", "PPS", format!("{:.2}", pieces / seconds)),
        ("Keys a piece", "KPP", format!("{keys_a_piece:.2}")),
        ("Attack a minute", "APM", format!("{:.1}", attack * 60.0 / seconds)),
        ("Finesse faults", "FAULTS", faults),
    ]
    .map(|(name, short_name, value)| Reading { name, short_name, value })
}

/// The captions and figures of a one-player game, the one that it is played for first.
pub fn scoreboard(view: &ViewOf<BlocksGame>) -> [(&'static str, String, Color); 5] {
    let (game, player) = (view.rules, &view.rules.players()[0]);
    let number = |caption, number: u32| (caption, format::thousands(number.into()), WHITE);
    let best = |show: fn(u64) -> String| (BEST, view.best.map_or("–".into(), show), CLOUD);
    let best_time = || best(|ticks| format::stopwatch(ticks.try_into().unwrap_or(u32::MAX)));
    let score = ("SCORE", format::thousands(player.score()), GOLD);
    let (clock, stopwatch) = (("TIME", format::clock(game.ticks()), WHITE), format::stopwatch(game.ticks()));
    let (lines, pieces) = (number("LINES", player.lines()), number("PIECES", player.figures.pieces));
    match game.terms().goal {
        Goal::Sprint => {
            let (split, color) = latest_split(view);
            let left = number("LINES LEFT", SPRINT_LINES.saturating_sub(player.lines()));
            [("TIME", stopwatch, GOLD), best_time(), ("SPLIT", split, color), pieces, left]
        }
        Goal::Dig => [("TIME", stopwatch, GOLD), best_time(), lines, pieces, number("ROWS LEFT", game.rows_to_dig())],
        Goal::Ultra => {
            let left = ULTRA_TICKS.saturating_sub(game.ticks());
            let color = if left < 10 * TICKS_PER_SECOND { BLUSH } else { WHITE };
            [score, best(format::thousands), lines, pieces, ("TIME LEFT", format::stopwatch(left), color)]
        }
        Goal::Zen => [score, number("T-SPINS", player.figures.spins), lines, pieces, clock],
        Goal::Marathon => {
            let lines = ("LINES", format!("{} / {MARATHON_LINES}", player.lines()), WHITE);
            [score, best(format::thousands), number("LEVEL", game.level()), clock, lines]
        }
        _ => [score, best(format::thousands), number("LEVEL", game.level()), clock, lines],
    }
}

/// How near the goal is, or the next level where there is no goal, from 0 to 1.
pub fn progress(game: &Blocks) -> f32 {
    let lines = game.players()[0].lines();
    let (done, all) = match game.terms().goal {
        Goal::Marathon => (lines, MARATHON_LINES),
        Goal::Sprint => (lines, SPRINT_LINES),
        Goal::Ultra => (game.ticks(), ULTRA_TICKS),
        Goal::Dig => (DIG_ROWS.saturating_sub(game.rows_to_dig()), DIG_ROWS),
        _ => (lines % LINES_A_LEVEL, LINES_A_LEVEL),
    };
    done as f32 / all as f32
}

/// How far split number `index` is behind the best sprint's, if both exist.
pub fn against_best(view: &ViewOf<BlocksGame>, index: usize) -> Option<(String, Color)> {
    let (ticks, best) = (*view.rules.splits().get(index)?, *view.memory.best_splits.get(index)?);
    let seconds = f64::from(ticks.abs_diff(best)) / f64::from(TICKS_PER_SECOND);
    Some(if ticks <= best { (format!("–{seconds:.2}"), LIME) } else { (format!("+{seconds:.2}"), BLUSH) })
}

/// The last split against the best, or its own time on a first run.
pub fn latest_split(view: &ViewOf<BlocksGame>) -> (String, Color) {
    let splits = view.rules.splits();
    let Some(&ticks) = splits.last() else { return ("–".into(), CLOUD) };
    against_best(view, splits.len() - 1).unwrap_or_else(|| (format::stopwatch(ticks), WHITE))
}
