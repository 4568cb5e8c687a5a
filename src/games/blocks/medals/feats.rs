//! What counts towards a medal.

use super::table::*;
use crate::{
    games::{Feat, Past, blocks::info::categories},
    rules::{
        Ending,
        blocks::{Blocks, Clear, Event, Goal, Happening, Program, Spin, terms},
    },
};

/// Nothing counts once a piece has been taken back or suggested. Help in a match costs only the medal for the Master.
pub fn of(events: &[Event], game: &Blocks) -> Vec<Feat> {
    let counts = !game.is_assisted() || game.terms().goal.is_match();
    let feats = events.iter().filter(|_| counts).flat_map(|event| match event {
        Event::Field(seat, Happening::Locked(lock)) if lock.clear.lines > 0 => of_clear(*seat, lock.clear, game),
        Event::Over(ending) => of_ending(*ending, game),
        _ => Vec::new(),
    });
    feats.collect()
}

fn of_clear(seat: usize, clear: Clear, game: &Blocks) -> Vec<Feat> {
    let lines = Some(game.players()[seat].lines().into());
    let feats = [
        LINES.of(lines),
        LINES_AT_ONCE.of(Some(clear.lines.into())),
        T_SPIN.when(clear.spin != Spin::None),
        COMBO.of(Some(u64::from(clear.combo) + 1)),
        // A tidy stack empties by chance now and then, but not by four lines at once.
        PERFECT_CLEAR.of(clear.perfect.then_some(clear.lines.into())),
        MARATHON_LINES.of(lines.filter(|_| game.terms().goal == Goal::Marathon)),
    ];
    feats.into_iter().flatten().map(|feat| Feat { seat, ..feat }).collect()
}

fn of_ending(ending: Ending, game: &Blocks) -> Vec<Feat> {
    let is_played_out = !matches!(game.program(), Some(Program::Forfeited(..)));
    let winner = (game.terms().goal.is_match() && is_played_out).then_some(usize::from(ending != Ending::Won));
    let of_goal = match (game.terms().goal, ending) {
        (Goal::Ultra, _) => ULTRA.of(Some(game.players()[0].score())),
        (Goal::Sprint, Ending::Won) if game.terms().length == terms::Length::Usual => {
            SPRINT.of(Some(game.ticks().into()))
        }
        (Goal::Dig, Ending::Won) => DIG.when(true),
        (Goal::Cpu(strength), Ending::Won) if !game.is_assisted() && game.is_on_ladder() => {
            CPU_BEATEN.of(Some(strength.into()))
        }
        _ => None,
    };
    winner.map(|seat| Feat { seat, measure: MATCH, figure: 1 }).into_iter().chain(of_goal).collect()
}

pub fn recall(past: &Past) -> Vec<Feat> {
    let strongest = categories::ALL.iter().rposition(|category| past.has_won(category.id));
    let marathon = past.has_won("marathon").then_some(terms::MARATHON_LINES.into());
    let sprint = past.has_won("sprint").then_some(terms::SPRINT_LINES.into());
    let dig = past.has_won("dig").then_some(terms::DIG_ROWS.into());
    let feats = [
        LINES.of(marathon.or(sprint).or(dig)),
        DIG.when(dig.is_some()),
        MATCH.when(strongest.is_some() || past.has_won("versus")),
        MARATHON_LINES.of(marathon),
        SPRINT.of(past.best_time("sprint")),
        ULTRA.of(past.best_score("ultra").max(past.best_score("daily"))),
        CPU_BEATEN.of(strongest.map(|index| index as u64 + 1)),
    ];
    feats.into_iter().flatten().collect()
}
