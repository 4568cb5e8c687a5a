//! The catalogue's names, and whether its sentences fit.

use std::collections::BTreeMap;

use crate::{
    games::{
        Deal,
        moon::{
            controls::cursor::Objection,
            info::ENDLESS,
            layout::{self, stage},
            result,
            view::{caption::explain, lesson::LESSONS},
            wording,
        },
    },
    rules::{
        Rules,
        moon::{Board, Opponent, Pattern, Refusal, Round, Terms, Wildcard, atlas, bot::Bot},
    },
    settings::Settings,
    ui::theme::{BODY, LABEL},
};

#[test]
fn every_board_that_is_dealt_is_found_in_the_catalogue_under_its_stored_name() {
    let boards = atlas::CAMPAIGN.iter().map(atlas::Sketch::board).chain((0..600).map(atlas::generate));
    let by_name: BTreeMap<String, Board> = boards.map(|board| (board.name.clone(), board)).collect();
    assert_eq!(by_name.len(), 30 + 80);
    for (name, board) in &by_name {
        assert!(atlas::look_up(name).is_some(), "{name}");
        assert_eq!(&wording::board_name(board), name);
    }
}

#[test]
fn a_board_of_any_other_name_is_shown_as_it_is_stored() {
    for name in ["Orion", "", "The ", "The Silver Spoon", "The Golden Fox", "the window", "{ $figure }"] {
        assert_eq!(wording::board_name(&Board { name: name.into(), ..atlas::generate(1) }), name);
    }
}

#[test]
fn the_share_text_gives_the_seed_without_separators() {
    let mut round = Round::on_terms(Board::named("3x3").unwrap(), Terms::against(Opponent::Master, 1), &[]);
    while round.outcome().is_none() {
        round.apply(&Bot::GREEDY.choose(&round)).unwrap();
    }
    let summary = result::summary::of(&round, &Deal::new(&ENDLESS, 1_234_567, &Settings::default()));
    assert_eq!(
        summary.share_text.unwrap(),
        "Half Moon, Endless 1234567: The Window\nYou 13 – The Moon 11, with 2 Chain Steals"
    );
}

#[test]
fn captions_fit_their_panel() {
    let patterns = [Pattern::PhasePair, Pattern::FullMoonPair, Pattern::LunarCycle].map(wording::pattern);
    let refusals = [
        Refusal::NoSuchWildcard,
        Refusal::NothingToRemove,
        Refusal::Occupied,
        Refusal::TooFewPoints,
        Refusal::OneAtATime,
        Refusal::BadTarget,
        Refusal::NoEffect,
        Refusal::Clouded,
    ]
    .map(Objection::Refused);
    let objections = [Objection::NoCardTaken, Objection::OutOfTurn, Objection::NotTheLesson];
    let wildcards = Wildcard::ALL.map(wording::wildcard);
    for caption in [&patterns[..], &refusals.map(explain), &objections.map(explain), &wildcards].concat() {
        assert!(LABEL.width(&caption.detail) <= stage::CAPTION_INSIDE.w, "{}", caption.detail);
    }
}

#[test]
fn lessons_fit_their_panel() {
    for text in LESSONS.iter().flat_map(|lesson| [lesson.task, lesson.comment]) {
        let lines = BODY.wrap(&text, stage::LESSON_TEXT.w).len() as i32;
        assert!(lines * BODY.line_height() <= stage::LESSON_TEXT.h, "{text}");
    }
}

#[test]
fn every_wildcards_words_fit_where_it_is_won_and_chosen() {
    for wildcard in Wildcard::ALL {
        let won = (wording::wildcard(wildcard).detail, layout::result::picture::PRIZE);
        for (words, panel) in [won, (wording::wildcard_rule(wildcard), layout::wildcards::picker::EXPLANATION)] {
            let room = layout::wildcards::explanation(panel).rule;
            let lines = BODY.wrap(&words, room.w).len() as i32;
            assert!((lines - 1) * BODY.line_height() + BODY.height() <= room.h, "{words}");
            // A result's advice is as wide as the picker's panel, and has two lines.
            assert!(lines <= 2, "{words}");
        }
    }
}
