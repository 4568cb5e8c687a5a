//! The rules against outside answers.

use pentacade::rules::{
    Rules,
    blocks::{Action, Blocks, Goal, Move, Piece, Terms},
};
use serde_json::{Value, json};

use crate::support::{pentacade, reference};

fn outside_rules() -> Option<Value> {
    reference("blocks-rules.json").map(|path| serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap())
}

type Cells = Vec<(i8, i8)>;

fn sorted(cells: impl IntoIterator<Item = (i8, i8)>) -> Cells {
    let mut cells = Vec::from_iter(cells);
    cells.sort();
    cells
}

fn moved(cells: &Value, (dx, dy): (i8, i8)) -> Cells {
    sorted(serde_json::from_value::<Cells>(cells.clone()).unwrap().into_iter().map(|(x, y)| (x + dx, y + dy)))
}

/// A game whose falling piece covers `cells`, in a stack that is solid but for `open`.
fn carved(kind: &str, facing: &str, cells: &Cells, open: &Cells) -> Blocks {
    let piece_at = |(x, y)| json!({"kind": kind, "facing": facing, "x": x, "y": y});
    let covers = |piece: &Value| sorted(serde_json::from_value::<Piece>(piece.clone()).unwrap().cells()) == *cells;
    let row = |y| (0..10).map(|x| if x == 9 || open.contains(&(x, y)) { '.' } else { '#' }).collect::<String>();
    let mut state = json!(Blocks::new(Terms::new(Goal::Sprint), 1));
    state["players"][0]["falling"]["piece"] = cells.iter().copied().map(piece_at).find(covers).expect("the same shape");
    state["players"][0]["field"]["stack"] = (0..16).rev().map(row).collect();
    serde_json::from_value(state).unwrap()
}

#[test]
fn every_shape_and_kick_matches_the_reference() {
    const FACINGS: [(&str, &str); 4] = [("0", "north"), ("R", "east"), ("2", "south"), ("L", "west")];
    let Some(rules) = outside_rules() else { return };
    for kind in ["I", "T", "J", "L", "S", "Z"] {
        let (shapes, kicks) =
            (&rules["pieces"][kind]["cells"], &rules["kicks"][if kind == "I" { "I" } else { "JLSTZ" }]);
        for (from, (quarters, step)) in
            (0..4).flat_map(|from| [(from, (1, Move::TurnRight)), (from, (3, Move::TurnLeft))])
        {
            let ((from, facing), (to, _)) = (FACINGS[from], FACINGS[(from + quarters) % 4]);
            let kicks: Cells = serde_json::from_value(kicks[format!("{from}>{to}")].clone()).unwrap();
            let start = moved(&shapes[from], (3, 6));
            let ends: Vec<Cells> = kicks.iter().map(|(dx, dy)| moved(&shapes[to], (3 + dx, 6 + dy))).collect();
            for end in &ends {
                let open = [start.clone(), end.clone()].concat();
                let mut game = carved(kind, facing, &start, &open);
                game.apply(&Action::One(step)).unwrap();
                let first = ends.iter().find(|end| end.iter().all(|cell| open.contains(cell))).unwrap();
                assert_eq!(sorted(game.players()[0].piece().unwrap().cells()), *first, "{kind} {from}>{to}");
            }
        }
    }
}

#[test]
fn each_piece_appears_where_the_reference_has_it() {
    let Some(rules) = outside_rules() else { return };
    let mut game = Blocks::new(Terms::new(Goal::Sprint), 1);
    for _ in 0..7 {
        let piece = game.players()[0].piece().unwrap();
        let spawn = &rules["pieces"][format!("{:?}", piece.kind)]["spawn_cells"];
        assert_eq!(sorted(piece.cells()), moved(spawn, (0, -1)));
        game.apply(&Action::One(Move::HardDrop)).unwrap();
    }
}

#[test]
fn perft_gives_the_reference_counts() {
    let Some(rules) = outside_rules() else { return };
    for (queue, count) in rules["perft"]["small"].as_object().unwrap() {
        assert_eq!(pentacade(&["blocks", "perft", queue], "").stdout, format!("{count}\n"), "{queue}");
    }
}
