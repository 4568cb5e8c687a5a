//! Checking that a recording is of a round that was really dealt, and that the controls could have played.

use serde_json::json;

use super::{
    checks::Choices,
    dealing::{Deal, OwnPuzzles, deal_at_once},
    differences::differences,
    game::{Game, lineup_of},
    mode::{Mode, Role},
    recording::{AnyRules, Recorder, Recording},
};
use crate::rules::{Invalid, Outcome, Rules};

/// How many of a start's wrong fields are named.
const FIELDS_NAMED: usize = 3;

/// Gives the outcome that the rules reach. The start is checked first, since all else follows from it.
pub fn verify<G: Game>(
    mode: &'static Mode,
    seed: Option<u64>,
    recording: &Recording,
) -> Result<Option<Outcome>, Invalid> {
    let start = recording.start().map_err(|why| Invalid::new(format!("its start breaks the rules: {why}")))?;
    match (G::OWN_PUZZLES.filter(|_| mode.role == Role::Own), seed) {
        (None, Some(seed)) => check_dealt_start::<G>(&start, mode, seed),
        (Some(own_puzzles), None) => check_own_start(&start, &own_puzzles),
        (None, None) => Err(Invalid::new("its ticket has no seed to deal its start from")),
        (Some(_), Some(_)) => Err(Invalid::new("its ticket has a seed, but this mode's start has none")),
    }?;
    let outcome = Recorder::<G::Rules>::load(recording, &G::NOTATION)?.outcome();
    check_actions::<G>(start, recording)?;
    Ok(outcome)
}

fn check_dealt_start<G: Game>(start: &G::Rules, mode: &'static Mode, seed: u64) -> Result<(), Invalid> {
    let Choices { settings, memory } = (G::CHECKS.choices)(start);
    let deal = Deal { mode, seed, settings: &settings, lineup: lineup_of::<G>(start, mode) };
    mode.admit(&deal.lineup).map_err(|why| Invalid::new(format!("its start has the wrong seats: {why}")))?;
    let honest = deal_at_once(G::deal(&deal, &memory));
    if *start == honest || G::CHECKS.earlier_deals.iter().any(|earlier| *start == deal_at_once(earlier(&deal))) {
        return Ok(());
    }
    let (game, mode, fields) = (G::INFO.id, mode.id, wrong_fields(start, &honest));
    Err(Invalid::new(format!("its start is not what {game} {mode} deals from seed {seed}: {fields}")))
}

fn check_own_start<R: Rules>(start: &R, own_puzzles: &OwnPuzzles<R>) -> Result<(), Invalid> {
    let honest = (own_puzzles.start_of)(start)
        .map_err(|why| Invalid::new(format!("its start is not one that can be played: {why}")))?;
    if *start == honest {
        return Ok(());
    }
    Err(Invalid::new(format!("its start is not how a player's own puzzle begins: {}", wrong_fields(start, &honest))))
}

fn wrong_fields<R: Rules>(start: &R, honest: &R) -> String {
    let differences = differences(&json!(start), &json!(honest));
    let named = differences.iter().take(FIELDS_NAMED).map(ToString::to_string);
    named.chain((differences.len() > FIELDS_NAMED).then(|| "…".to_owned())).collect::<Vec<_>>().join("; ")
}

/// The recording has been loaded, so its actions are in order and the rules allow them.
fn check_actions<G: Game>(mut rules: G::Rules, recording: &Recording) -> Result<(), Invalid> {
    let mut actions = (1..).zip(recording.actions::<G::Rules>()?).peekable();
    let mut this_tick = Vec::new();
    for tick in 0..=recording.ticks() {
        while let Some((number, (_, action))) = actions.next_if(|(_, (due, _))| *due == tick) {
            (G::CHECKS.action)(&rules, &action, &this_tick)
                .and_then(|()| rules.apply(&action).map_err(|refusal| Invalid::new(refusal.to_string())))
                .map_err(|why| Invalid::new(format!("action {number}, on tick {tick}, cannot be played: {why}")))?;
            this_tick.push(action);
        }
        this_tick.clear();
        if tick < recording.ticks() {
            Invalid::unless(rules.outcome().is_none(), "it goes on after the game is over")?;
            rules.tick();
        }
    }
    Ok(())
}
