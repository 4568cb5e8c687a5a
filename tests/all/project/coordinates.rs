//! A game's coordinates sit in its `layout`, where drawing and hit-testing both find them.

use super::source::{Offenders, Source, assert_exactly, assert_none};

fn is_shape(name: &str) -> bool {
    name == "Rect" || name == "Point"
}

fn stray_coordinates(source: &Source) -> Offenders {
    let mut offenders = Offenders::new();
    for game in source.games() {
        let files = source.files.iter().filter(|file| file.is_in(&["games", game]));
        for file in files.filter(|file| !file.is_in(&["games", game, "layout"])) {
            let constants = file.contents.constants.iter().filter(|(_, types)| types.iter().any(|name| is_shape(name)));
            offenders.extend(constants.map(|(name, _)| format!("{}: {name}", file.path)));
            for (function, numbers) in &file.contents.calls_with_numbers {
                if let [.., shape, name] = &function[..]
                    && is_shape(shape)
                    && name == "new"
                {
                    offenders.insert(format!("{}: {shape}::new({})", file.path, numbers.join(", ")));
                }
            }
        }
    }
    offenders
}

#[test]
fn a_games_coordinates_are_all_in_its_layout() {
    assert_none(stray_coordinates(Source::library()), "Make each a named constant in its game's layout.");
}

#[test]
fn a_stray_coordinate_is_caught() {
    let anywhere_else = "const A: Rect = Rect::new(1, 2, 3, 4);";
    let view = "const KEYS: [(char, Point); 1] = keys(); impl Go { const BOX: Rect = GRID.inset(1); }
        fn f(x: i32) { vec![Point::new(-1, 2), Point::new(x, 2)]; }";
    let source = Source::of(&[
        ("src/games/go/view.rs", view),
        ("src/games/go/layout/mod.rs", anywhere_else),
        ("src/games/go/tests.rs", anywhere_else),
        ("src/games/shared.rs", anywhere_else),
        ("src/rules/go/mod.rs", ""),
    ]);
    assert_exactly(
        stray_coordinates(&source),
        &["src/games/go/view.rs: KEYS", "src/games/go/view.rs: BOX", "src/games/go/view.rs: Point::new(-1, 2)"],
    );
}
