//! The numbers that the panels and the result show, as text.

use crate::{
    games::{
        View,
        blocks::{
            autoplay::is_bot,
            memory::Memory,
            wording::{self, NO_FIGURE},
        },
    },
    raster::{Color, palette::*},
    rules::{
        TICKS_PER_SECOND,
        blocks::{
            Blocks, Goal, classic, master,
            terms::{LINES_A_LEVEL, MARATHON_LINES},
        },
    },
    text::{Message, blocks as text, thousands},
    ui::format,
};

/// Ultra's clock turns red with less than this left.
const HURRY_TICKS: u32 = 10 * TICKS_PER_SECOND;

/// A figure with its name, long and short.
pub struct Reading {
    pub name: Message,
    pub short_name: Message,
    pub value: String,
}

/// Speed, economy, attack and finesse.
pub fn figures(game: &Blocks, seat: usize) -> [Reading; 4] {
    let (figures, ticks) = (&game.players()[seat].figures, game.ticks());
    // The bot taps where a person would slide, so that its pace can be set.
    let faults = if is_bot(game, seat) { NO_FIGURE.into() } else { thousands(figures.faults.into()) };
    // The first second would give wild rates.
    let seconds = f64::from(ticks.max(TICKS_PER_SECOND)) / f64::from(TICKS_PER_SECOND);
    let (pieces, keys, attack) = (f64::from(figures.pieces), f64::from(figures.keys), f64::from(figures.attack));
    let keys_a_piece = if figures.pieces == 0 { 0.0 } else { keys / pieces };
    [
        (text::FIGURE_SPEED, text::FIGURE_SPEED_SHORT, format!("{:.2}", pieces / seconds)),
        (text::FIGURE_KEYS, text::FIGURE_KEYS_SHORT, format!("{keys_a_piece:.2}")),
        (text::FIGURE_ATTACK, text::FIGURE_ATTACK_SHORT, format!("{:.1}", attack * 60.0 / seconds)),
        (text::FIGURE_FAULTS, text::FIGURE_FAULTS_SHORT, faults),
    ]
    .map(|(name, short_name, value)| Reading { name, short_name, value })
}

/// The captions, figures and colours of a one-player game. What it is played for comes first.
pub fn scoreboard(view: &View<Blocks, Memory>) -> [(Message, String, Color); 5] {
    let (game, player) = (view.rules, &view.rules.players()[0]);
    let number = |caption, number: u32| (caption, thousands(number.into()), WHITE);
    let best = |show: fn(u64) -> String| (text::STAT_BEST, view.best.map_or(NO_FIGURE.into(), show), CLOUD);
    let best_time = || best(|ticks| format::stopwatch(ticks.try_into().unwrap_or(u32::MAX)));
    let score = (text::STAT_SCORE, thousands(player.score()), GOLD);
    let (clock, stopwatch) = ((text::STAT_TIME, format::clock(game.ticks()), WHITE), format::stopwatch(game.ticks()));
    let (lines, pieces) = (number(text::STAT_LINES, player.lines()), number(text::STAT_PIECES, player.figures.pieces));
    match game.terms().goal {
        Goal::Sprint => {
            let (split, color) = wording::latest_split(view);
            let left = number(text::STAT_LINES_LEFT, game.terms().sprint_lines().saturating_sub(player.lines()));
            [(text::STAT_TIME, stopwatch, GOLD), best_time(), (text::STAT_SPLIT, split, color), pieces, left]
        }
        Goal::Dig => [
            (text::STAT_TIME, stopwatch, GOLD),
            best_time(),
            lines,
            pieces,
            number(text::STAT_ROWS_LEFT, game.rows_to_dig()),
        ],
        Goal::Ultra => {
            let left = game.ultra_ticks().saturating_sub(game.ticks());
            let color = if left < HURRY_TICKS { BLUSH } else { WHITE };
            [score, best(thousands), lines, pieces, (text::STAT_TIME_LEFT, format::stopwatch(left), color)]
        }
        Goal::Zen => [score, number(text::STAT_T_SPINS, player.figures.spins), lines, pieces, clock],
        Goal::Master => {
            let climb = format!("{} / {}", game.climb(), master::next_stop(game.climb()));
            [score, best(thousands), lines, (text::STAT_TIME, stopwatch, WHITE), (text::STAT_CLIMB, climb, WHITE)]
        }
        Goal::Marathon => {
            let lines = (text::STAT_LINES, format!("{} / {MARATHON_LINES}", player.lines()), WHITE);
            [score, best(thousands), number(text::STAT_LEVEL, game.level()), clock, lines]
        }
        _ => [score, best(thousands), number(text::STAT_LEVEL, game.level()), clock, lines],
    }
}

/// How near the goal is, or the next level where there is no goal, from 0 to 1.
pub fn progress(game: &Blocks) -> f32 {
    let lines = game.players()[0].lines();
    let (done, all) = match game.terms().goal {
        Goal::Marathon => (lines, MARATHON_LINES),
        Goal::Sprint | Goal::Dig => game.race_progress(),
        Goal::Master => (game.climb(), master::SUMMIT),
        Goal::Classic => classic::lines_of_level(game.terms().level, lines),
        Goal::Ultra => (game.ticks(), game.ultra_ticks()),
        _ => (lines % LINES_A_LEVEL, LINES_A_LEVEL),
    };
    done as f32 / all as f32
}
