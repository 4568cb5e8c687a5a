//! The comparison with the best, its wording, and the timing of the show.

use super::{
    layout,
    show::{COUNT_ENDS, Cheer, SALVOS, Show},
    solo_card::Wording,
};
use crate::{
    arcade::round::Standing,
    games::{Figure, Ranking},
    rules::{Ending, Outcome, TICKS_PER_SECOND},
    ui::{
        Feedback,
        theme::{BODY, TITLE},
    },
};

fn scored(score: u64) -> Outcome {
    Outcome { ending: Ending::Lost, score, ticks: 1, assisted: false }
}

fn timed(ticks: u32) -> Outcome {
    Outcome { ending: Ending::Won, score: 1, ticks, assisted: false }
}

fn helped(ticks: u32) -> Outcome {
    Outcome { assisted: true, ..timed(ticks) }
}

#[test]
fn each_result_is_compared_with_the_best_in_words_that_fit() {
    use {Cheer::*, Ranking::*};
    let (points, time) = (Some(scored(1500)), Some(timed(2593)));
    for (ranking, outcome, best, is_ranked, said, cheer) in [
        (Points, scored(200), None, true, "Good try! Now there is a best to beat.", Gentle),
        (Points, timed(200), None, true, "First score! Now there is a best to beat.", Win),
        (Points, scored(2701), points, true, "New best! 1,201 points more than before!", Record),
        (Points, scored(1500), points, true, "Equal best! Your best: 1,500", Gentle),
        (Points, scored(1499), points, true, "1 point to go.", Gentle),
        (Points, scored(0), points, true, "Good try! Your best: 1,500", Gentle),
        (Points, scored(0), None, true, "Good try! Your first best is still to come.", Gentle),
        (Points, scored(9000), points, false, "Practice Your best: 1,500", Gentle),
        (Time, timed(100), None, false, "Practice This one does not count as a best.", Win),
        (Time, timed(100), None, true, "First finish! Now there is a best to beat.", Win),
        // 0:43.21 against 0:23.00 and 2:00.00.
        (Time, timed(1380), time, true, "New best! 20.21 seconds faster than before!", Record),
        (Time, timed(7200), time, true, "1:16.79 to catch up.", Win),
        (Time, scored(5), time, true, "Good try! Your best: 0:43.21", Gentle),
        (Time, helped(60), time, true, "Well done! The best without help: 0:43.21", Win),
        (Time, timed(900), Some(helped(60)), true, "New best! The first one without help!", Record),
        (Time, helped(59), Some(helped(60)), true, "New best! 0.02 seconds faster than before!", Record),
        (Unranked, timed(60), None, true, "Well done! This one was just for fun.", Win),
    ] {
        let standing = Standing::of(ranking, outcome, best, is_ranked);
        assert_eq!(standing.is_new_best(), cheer == Record, "{said}");
        let (ribbon, sentence) = Wording { ranking, is_own: true }.of(standing, cheer);
        assert!(BODY.width(&sentence) <= layout::COMPARISON.w, "{said}");
        assert!(ribbon.is_none_or(|words| TITLE.width(&words) <= layout::RIBBON_TEXT.w), "{said}");
        assert_eq!(Vec::from_iter(ribbon.map(String::from).into_iter().chain([sentence])).join(" "), said);
    }
}

#[test]
fn a_best_that_was_set_in_a_defeat_is_only_mentioned() {
    let wording = Wording { ranking: Ranking::Points, is_own: true };
    let (words, sentence) = wording.of(Standing::NewBest { now: 15, best: 12 }, Cheer::Gentle);
    assert_eq!((&*words.unwrap(), &*sentence), ("Good try!", "Still a new best, by 3 points."));
}

#[test]
fn a_cabinets_guest_is_not_told_that_the_top_score_is_theirs() {
    let wording = Wording { ranking: Ranking::Points, is_own: false };
    assert_eq!(wording.of(Standing::Equal { best: 7 }, Cheer::Gentle).1, "The best here: 7");
}

/// Each tick's figure and its number of sounds, until the show is still.
fn watch(mut show: Show, total: u64) -> (Vec<u64>, usize) {
    let (mut feedback, mut figures) = (Feedback::new(1), vec![show.counted(total)]);
    while !show.is_still() {
        show.tick(&mut feedback);
        figures.push(show.counted(total));
    }
    (figures, feedback.take().0.len())
}

#[test]
fn the_count_rises_from_nothing_to_exactly_its_total_with_a_click_only_when_it_moves() {
    for (total, sounds) in [(1, 2..=2), (46_993_501, 12..=15), (u64::MAX, 12..=15)] {
        let (figures, heard) = watch(Show::new(Cheer::Gentle, &Figure::points(total), false), total);
        assert!(figures.is_sorted() && sounds.contains(&heard), "{total}: {heard}");
        assert_eq!((figures[0], figures[COUNT_ENDS as usize]), (0, total));
    }
}

#[test]
fn a_calm_or_skipped_count_shows_its_total_at_once_and_sounds_once() {
    let show = |is_calm| Show::new(Cheer::Record, &Figure::points(500), is_calm);
    assert_eq!(watch(show(true), 500), (vec![500; 2], 1));
    let mut skipped = show(false);
    skipped.skip_count();
    let (figures, heard) = watch(skipped, 500);
    assert_eq!((figures[0], heard), (500, 1));
}

#[test]
fn the_celebration_grows_with_the_result_and_never_flashes_over_three_times_a_second() {
    let lengths = [Cheer::Gentle, Cheer::Win, Cheer::Record]
        .map(|cheer| watch(Show::new(cheer, &Figure::points(9), false), 9).0.len());
    assert!(lengths[0] < lengths[1] && lengths[1] < lengths[2], "{lengths:?}");
    assert!(
        SALVOS.iter().flat_map(|salvos| salvos.windows(2)).all(|pair| pair[1].0 - pair[0].0 > TICKS_PER_SECOND / 3)
    );
}

#[test]
fn all_advice_is_one_sentence_that_fits() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/text/en")).unwrap();
    let catalogue = String::from_iter(files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()));
    let advice = Vec::from_iter(catalogue.lines().filter_map(|line| line.strip_prefix("advice-")?.split_once(" = ")));
    assert!(advice.len() > 40);
    for (_, sentence) in advice {
        assert!(BODY.wrap(sentence, layout::ADVICE.w).len() <= 2, "{sentence}");
        assert_eq!(sentence.find(['.', '!', '?']), Some(sentence.len() - 1), "{sentence}");
    }
}
