//! The staircases against simulated observers, and the colours against what was asked of them.

use super::{Action, Axis, BOARDS, COARSEST, Eye, FINEST, Observer, Reading, SIDE};
use crate::rules::{
    Rng, Rules,
    shades::{Refusal, Vision},
};

fn sit(seed: u64, mut pick: impl FnMut(&Eye) -> usize) -> Eye {
    let mut eye = Eye::new(seed);
    while eye.outcome().is_none() {
        eye.apply(&Action::Pick(pick(&eye))).unwrap();
    }
    eye
}

fn readings(observer: Observer, sittings: u64) -> Vec<Reading> {
    let mut rng = Rng::new(1, "observer");
    (0..sittings).map(|seed| sit(seed, |eye| observer.look(eye, &mut rng)).reading()).collect()
}

fn quantile(mut values: Vec<f64>, share: f64) -> f64 {
    values.sort_by(f64::total_cmp);
    values[(values.len() as f64 * share) as usize]
}

/// Of every axis of every sitting, as a share of the true threshold.
fn errors(observer: Observer, sittings: u64) -> Vec<f64> {
    let of_one = |reading: Reading| Axis::ALL.map(|axis| (reading.finest(axis) / observer.threshold - 1.0).abs());
    readings(observer, sittings).into_iter().flat_map(of_one).collect()
}

fn count_weak(vision: Vision, sittings: u64, is_counted: impl Fn(Option<[Axis; 2]>) -> bool) -> usize {
    let readings = readings(Observer { vision, ..Observer::TYPICAL }, sittings);
    readings.into_iter().filter(|reading| is_counted(reading.weak_pair())).count()
}

#[test]
fn a_known_threshold_is_recovered_within_a_quarter_at_the_median() {
    for threshold in [0.8, 1.5, 3.0, 8.0] {
        let error = quantile(errors(Observer { threshold, ..Observer::TYPICAL }, 12), 0.5);
        assert!(error < 0.25, "{threshold}: {error}");
    }
}

#[test]
fn a_deutan_is_weak_from_green_to_pink_and_a_typical_eye_nowhere() {
    assert!(count_weak(Vision::Deutan, 20, |pair| pair == Some([Axis::Green, Axis::Pink])) >= 18);
    assert!(count_weak(Vision::Typical, 20, |pair| pair.is_some()) <= 1);
}

/// For each of many pairs dealt on `axis`: how far it is from `difference`, as a share, and its change of lightness.
fn dealt(axis: Axis, difference: f64, pairs: usize) -> Vec<(f64, f64)> {
    let (mut rng, eye) = (Rng::new(1, "pairs"), Vision::Typical);
    let measure = |_| {
        let (base, odd) = axis.pair(difference, &mut rng);
        let lightness = eye.lab(base.linear()).l - eye.lab(odd.linear()).l;
        ((eye.difference(base, odd) / difference - 1.0).abs(), lightness.abs())
    };
    (0..pairs).map(measure).collect()
}

#[test]
fn eight_bits_show_every_stair_and_lightness_gives_no_hue_away() {
    for (difference, tolerance) in [(FINEST, 0.5), (1.0, 0.3), (4.0, 0.08), (COARSEST, 0.03)] {
        for axis in Axis::ALL {
            for (error, lightness) in dealt(axis, difference, 8) {
                assert!(error < tolerance, "{axis:?} at {difference}: {error}");
                assert!(axis == Axis::Lightness || lightness < 0.25, "{axis:?} at {difference}: {lightness}");
            }
        }
    }
}

#[test]
fn a_sitting_with_every_answer_right_or_wrong_reads_as_an_end_of_the_range() {
    let perfect = sit(1, |eye| eye.board().tile);
    assert!(perfect.score() >= 190 && perfect.found() == BOARDS, "{:?}", perfect.reading());
    let mut blind = sit(1, |eye| usize::from(eye.board().tile == 0));
    assert_eq!((blind.score(), blind.reading().weak_pair()), (6, None));
    assert_eq!((blind.validate(), blind.apply(&Action::Pick(0))), (Ok(()), Err(Refusal::GameOver)));
}

#[test]
fn a_tile_off_the_grid_and_a_flattering_save_are_refused() {
    let mut eye = Eye::new(3);
    assert_eq!(eye.apply(&Action::Pick(SIDE * SIDE)), Err(Refusal::NoSuchTile(16)));
    assert_eq!(eye, Eye::new(3));
    let mut saved = serde_json::json!(eye);
    saved["reading"][2] = 50.into();
    let refusal = serde_json::from_value::<Eye>(saved).unwrap().validate().unwrap_err();
    assert_eq!(refusal.to_string(), "its reading does not follow from its answers");
}

#[test]
#[ignore = "it prints the figures of docs/dev/shades.md"]
fn measure_the_eye() {
    for (steepness, slips) in [(4.0, 2), (2.5, 5)] {
        for threshold in [0.6, 1.0, 2.0, 4.0, 8.0] {
            let errors = errors(Observer { threshold, steepness, slips, ..Observer::TYPICAL }, 500);
            let [median, ninth] = [0.5, 0.9].map(|share| quantile(errors.clone(), share));
            println!("steepness {steepness}, slips {slips}, threshold {threshold}: {median:.3}, p90 {ninth:.3}");
        }
    }
    for vision in Vision::ALL {
        let mut counts = std::collections::BTreeMap::new();
        let readings = readings(Observer { vision, ..Observer::TYPICAL }, 500);
        readings.iter().for_each(|one| *counts.entry(format!("{:?}", one.weak_pair())).or_insert(0) += 1);
        let medians = Axis::ALL.map(|axis| quantile(readings.iter().map(|one| one.finest(axis)).collect(), 0.5));
        println!("{vision:?}: {counts:?} {medians:?}");
    }
    for difference in [FINEST, 1.0, 2.0, 4.0, COARSEST] {
        let errors = Vec::from_iter(Axis::ALL.iter().flat_map(|&axis| dealt(axis, difference, 200)).map(|pair| pair.0));
        println!("{difference}: {:.3?}", [0.5, 0.999].map(|share| quantile(errors.clone(), share)));
    }
}
