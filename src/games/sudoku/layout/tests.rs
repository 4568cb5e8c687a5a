use super::{notes::link_path, paper};
use crate::rules::sudoku::{Cell, Digit};

#[test]
fn a_link_along_a_line_strikes_out_no_note_and_one_within_a_cell_shows() {
    let home = Cell::at(4, 0);
    for digit in Digit::all() {
        for far in [Cell::at(4, 8), Cell::at(0, 0)] {
            let path = Vec::from_iter(link_path(paper::note(home, digit), paper::note(far, digit)));
            let others = Cell::all().filter(|cell| ![home, far].contains(cell));
            let mut figures = others.flat_map(|cell| Digit::all().map(move |digit| paper::note_patch(cell, digit)));
            assert!(figures.all(|patch| !path.iter().any(|&dot| patch.inset(2).contains(dot))), "{digit}");
        }
        for other in Digit::all().filter(|&other| other != digit) {
            let ends = [digit, other].map(|digit| paper::note_patch(home, digit));
            let path = link_path(ends[0].center(), ends[1].center());
            let seen = path.filter(|&dot| !ends.iter().any(|end| end.contains(dot))).count();
            assert!(seen >= 8, "{digit} to {other}: {seen}");
        }
    }
}
