//! The dealt colours, and `shades deal`.

use palette::{FromColor, Lab, Srgb, color_difference::Ciede2000, white_point::D65};
use pentacade::{
    Console,
    rules::shades::{Shade, Shades, Variant, Vision},
};

use crate::support::{pentacade, reference, run};

const VISIONS: [(&str, Vision); 4] =
    [("typical", Vision::Typical), ("protan", Vision::Protan), ("deutan", Vision::Deutan), ("tritan", Vision::Tritan)];

fn printed(args: &[&str]) -> Vec<String> {
    let ran = pentacade(&[&["shades", "deal"], args].concat(), "");
    assert_eq!((ran.code, ran.stderr.as_str()), (0, ""));
    ran.stdout.lines().map(str::to_owned).collect()
}

fn lines_of(game: &Shades) -> Vec<String> {
    let stages = (1_usize..).zip(game.stages());
    stages.map(|(s, stage)| format!("{s} {} {} {} {}", s.div_ceil(2) + 1, stage.base, stage.odd, stage.tile)).collect()
}

#[test]
fn ciede2000_agrees_with_sharmas_published_pairs() {
    let Some(path) = reference("ciede2000.csv") else { return };
    let table = std::fs::read_to_string(path).unwrap();
    let rows: Vec<&str> = table.lines().skip(1).collect();
    assert_eq!(rows.len(), 34);
    for row in rows {
        let cells: Vec<f64> = row.split(',').map(|cell| cell.parse().unwrap()).collect();
        let lab = |at: usize| Lab::<D65, f64>::new(cells[at], cells[at + 1], cells[at + 2]);
        assert!((lab(0).difference(lab(3)) - cells[6]).abs() < 1e-4, "{row}");
    }
}

#[test]
fn a_typical_eye_measures_plain_ciede2000() {
    let lab = |Shade(channels)| Lab::<D65, f64>::from_color(Srgb::from(channels).into_format::<f64>());
    for stage in Shades::new(5, Variant::Classic, Vision::Typical).stages() {
        let expected = lab(stage.base).difference(lab(stage.odd));
        assert!((Vision::Typical.difference(stage.base, stage.odd) - expected).abs() < 1e-6);
    }
}

#[test]
fn every_stage_is_on_its_rung_for_every_eye_and_little_easier_for_a_typical_one() {
    for (_, vision) in VISIONS {
        for seed in (0..40).chain([u64::MAX]) {
            for (number, stage) in (1..).zip(Shades::new(seed, Variant::Classic, vision).stages()) {
                let rung = 20_f64.powf(f64::from(60 - number) / 59.0);
                let share = |eye: Vision| eye.difference(stage.base, stage.odd) / rung;
                assert!((share(vision) - 1.0).abs() < 0.01, "{vision:?}, seed {seed}, stage {number}");
                assert!(share(Vision::Typical) < 1.21, "{vision:?}, seed {seed}, stage {number}");
            }
        }
    }
}

#[test]
fn the_odd_tile_is_in_each_place_equally_often() {
    let mut counts = [0; 4];
    for seed in 0..200 {
        for stage in &Shades::new(seed, Variant::Classic, Vision::Typical).stages()[..2] {
            counts[stage.tile] += 1;
        }
    }
    assert!(counts.iter().all(|count| (70..130).contains(count)), "{counts:?}");
}

#[test]
fn deal_prints_the_stages_that_the_seed_plays() {
    let expected = printed(&["--seed", "42"]);
    assert_eq!(expected.len(), 60);
    assert_ne!(expected, printed(&["--seed", "43"]));
    for mode in ["", "zen"] {
        let state = run(&mut Console::new(42), &format!("play shades {mode}"));
        assert_eq!(lines_of(&serde_json::from_value(state["rules"].clone()).unwrap()), expected);
    }
}

#[test]
fn the_daily_is_dealt_from_the_date_for_the_colour_vision_that_is_set() {
    for (name, vision) in VISIONS {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("settings.toml"), format!("[display]\ncolour_vision = \"{name}\"\n"))
            .unwrap();
        let state = run(&mut Console::with_data_dir(9, folder.path()), "play shades daily");
        let game: Shades = serde_json::from_value(state["rules"].clone()).unwrap();
        assert_eq!((game.vision(), game.variant()), (vision, Variant::Classic));
        assert_eq!(lines_of(&game), printed(&["--seed", "20260101", "--vision", name]));
    }
}

#[test]
fn deal_names_what_is_wrong_with_its_options() {
    for (args, clue) in [(["--vision", "purple"], "deutan"), (["--seed", "soon"], "soon")] {
        let ran = pentacade(&["shades", "deal", args[0], args[1]], "");
        assert_eq!((ran.code, ran.stdout.as_str()), (2, ""));
        assert!(ran.stderr.contains(clue), "{}", ran.stderr);
    }
}
