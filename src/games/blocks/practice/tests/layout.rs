//! The room's layout and words.

use crate::{
    games::blocks::{
        layout::practice::{REMARK, TIP},
        practice::{
            remark::Remark,
            targets::{self, Target},
        },
    },
    rules::{
        Rules,
        blocks::{
            fumen::{FumenError, MOST_BYTES, MOST_PAGES},
            practice::{Book, Feed, Practice, PracticeAction},
        },
    },
    ui::theme::BODY,
};

/// With the editor open, and a fumen of two pages.
fn full_room() -> Practice {
    let mut room = Practice::new(0, Feed::Cheese, true, 1);
    for action in [PracticeAction::Open(Book::read("v115@vhBAgHAAA").unwrap()), PracticeAction::Editing(true)] {
        room.apply(&action).unwrap();
    }
    room
}

#[test]
fn a_stick_reaches_every_target_and_finds_its_way_back() {
    for has_clipboard in [true, false] {
        let all = targets::all(&full_room(), has_clipboard);
        let ways = [(1, 0), (-1, 0), (0, 1), (0, -1)];
        let index_of = |found: Target| all.iter().position(|&target| target == found).unwrap();
        let next: Vec<Vec<usize>> = all
            .iter()
            .map(|from| ways.iter().filter_map(|&way| from.neighbour(&all, way)).map(index_of).collect())
            .collect();
        for start in 0..all.len() {
            let (mut reached, mut open) = (vec![false; all.len()], vec![start]);
            while let Some(index) = open.pop() {
                if !std::mem::replace(&mut reached[index], true) {
                    open.extend(&next[index]);
                }
            }
            assert_eq!(reached.iter().position(|is_reached| !is_reached).map(|index| all[index]), None);
        }
    }
}

#[test]
fn on_the_field_the_cursor_moves_a_cell_at_a_time() {
    let all = targets::all(&full_room(), true);
    let moved = [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|way| Target::Cell(4, 4).neighbour(&all, way));
    assert_eq!(moved, [(5, 4), (3, 4), (4, 3), (4, 5)].map(|(x, y)| Some(Target::Cell(x, y))));
}

#[test]
fn no_two_targets_overlap_and_all_words_fit() {
    let room = full_room();
    let all = targets::all(&room, true);
    let fits =
        |words: &str, width: i32, height: i32| BODY.wrap(words, width).len() as i32 * BODY.line_height() <= height;
    for (index, target) in all.iter().enumerate() {
        assert!(all[..index].iter().all(|other| other.area().intersect(target.area()).is_empty()), "{target:?}");
        assert!(fits(&target.tip(&room), TIP.inset(7).w, TIP.inset(7).h), "{target:?}");
    }
    use FumenError::*;
    let page = MOST_PAGES;
    for error in
        [NotFound, OldVersion, TooLong(MOST_BYTES), TooManyPages, CutShort(page), Damaged(page), OffTheField(page)]
    {
        assert!(fits(Remark::about(error.into()).words().unwrap(), REMARK.inset(7).w, REMARK.inset(7).h), "{error:?}");
    }
}
