//! Saves and replays that someone has tampered with.

use serde_json::{Value, json};

use super::support::{every_mode, open, play_randomly, replay_of, start, state};
use crate::{
    arcade::{panics::catch_panic, stress::random_input::RandomInput},
    fuzzing,
    rules::Rng,
};

/// Changes one value somewhere in `json` to something a forger might try.
fn mutate(json: &mut Value, rng: &mut Rng) {
    let numbers = [0, 1, 2, 7, 9, 39, 64, 81, 127, 255, 65_535, i32::MAX as u64, u32::MAX.into(), u64::MAX];
    match json {
        Value::Object(fields) if !fields.is_empty() => {
            let chosen = rng.below(fields.len());
            mutate(fields.values_mut().nth(chosen).unwrap(), rng);
        }
        Value::Array(items) if !items.is_empty() => match (rng.below(10), rng.below(items.len())) {
            (0, at) => items.truncate(at),
            (1, at) => items.extend(vec![items[at].clone(); rng.below(70) + 1]),
            (2, at) => items.swap(0, at),
            (_, at) => mutate(&mut items[at], rng),
        },
        Value::String(text) if !text.is_empty() => {
            let mut characters: Vec<char> = text.chars().collect();
            let (at, other) = (rng.below(characters.len()), *rng.pick(&characters).unwrap());
            match rng.below(4) {
                0 => characters.truncate(at),
                1 => characters.push(other),
                2 => characters[at] = other,
                _ => characters[at] = *rng.pick(&['é', '0', '9', 'Z', '.', ' ']).unwrap(),
            }
            *text = characters.into_iter().collect();
        }
        Value::Bool(flag) => *flag = !*flag,
        Value::Number(_) if rng.chance(1, 5) => *json = json!(rng.pick(&[-1, -128, i64::from(i32::MIN)])),
        _ if rng.chance(1, 8) => *json = Value::Null,
        _ => *json = json!(rng.pick(&numbers)),
    }
}

#[test]
fn no_forged_save_or_replay_panics() {
    let tries = std::env::var("FORGERIES").map_or(60, |tries| tries.parse().unwrap());
    let mut faults = std::collections::BTreeSet::new();
    for (seed, (game, mode)) in (200..).zip(every_mode()) {
        let (mut arcade, mut rng) = (open(seed, None, false), Rng::new(seed, "forger"));
        start(&mut arcade, game, mode);
        let mut input = RandomInput::new(seed, &[]);
        let mut samples = Vec::new();
        for ticks in [330, 1500] {
            play_randomly(&mut arcade, &mut input, ticks);
            let replay = json!(replay_of(&arcade));
            samples.push((
                fuzzing::save as fn(&[u8]),
                "state",
                json!({"ticket": replay["ticket"], "order": 0, "state": state(&arcade)}),
            ));
            samples.push((fuzzing::replay, "tape", replay));
        }
        for (read, part, sample) in samples.iter().cycle().take(tries) {
            let mut forged = sample.clone();
            (0..rng.between(1, 2)).for_each(|_| mutate(&mut forged[part], &mut rng));
            faults.extend(
                catch_panic(|| read(forged.to_string().as_bytes()))
                    .err()
                    .map(|panic| format!("{}: {panic}", game.info().id)),
            );
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
