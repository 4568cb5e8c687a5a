//! The later boards' ideas, the stars, the voyage, and level 10's appraisal of a card.

use serde_json::json;

use super::{on_a_line, owners, phases, play};
use crate::rules::{
    Ending, Rules,
    moon::{
        Action, Event, Idea, LEVELS, Opponent, Phase, Refusal, Round, Side, Terms, Wildcard, atlas,
        bot::{Bot, appraisal::Appraiser},
        ideas::Ideas,
        levels::{self, Feat},
        stars::{self, Star},
        trials,
        voyage::{BOARDS, Voyage},
    },
};

fn line_with(ideas: Ideas, size: usize, hands: [usize; 6]) -> Round {
    let mut board = on_a_line(size, hands).board;
    board.ideas = ideas;
    Round::on_terms(board, Terms::against(Opponent::Level(1), 1), &phases(&hands))
}

#[test]
fn each_idea_is_first_met_alone_at_its_level() {
    let boards = atlas::CAMPAIGN.map(|sketch| sketch.board());
    for idea in Idea::ALL {
        let first = boards.iter().position(|board| board.has(idea)).unwrap();
        assert_eq!(first + 1, usize::from(idea.first_level()));
        assert_eq!(Vec::from_iter(Idea::ALL.into_iter().filter(|&other| boards[first].has(other))), [idea]);
    }
}

#[test]
fn a_laid_card_scores_like_any_other_and_a_double_star_doubles_only_the_card_played_on_it() {
    let mut round =
        line_with(Ideas { laid: vec![(0, Phase::ALL[1])], doubled: vec![1], late: vec![] }, 6, [5, 0, 0, 5, 7, 7]);
    assert_eq!(owners(&round), "o.....");
    play(&mut round, &[(0, 1), (0, 2)]);
    assert_eq!((owners(&round).as_str(), round.position.points), ("PMM...", [4, 1]));
}

#[test]
fn a_late_link_joins_nothing_until_half_of_the_stars_hold_cards() {
    let mut round = line_with(Ideas { late: vec![[0, 1], [2, 3]], ..Ideas::default() }, 6, [3, 6, 0, 3, 6, 7]);
    play(&mut round, &[(0, 0), (0, 1)]);
    assert_eq!((round.position.points, round.cards_until_links_open()), ([0, 0], Some(1)));
    assert!(play(&mut round, &[(1, 2)]).contains(&Event::LinksOpened) && !round.is_shut([2, 3]));
    play(&mut round, &[(1, 3)]);
    assert_eq!(round.position.points, [0, 1]);
}

#[test]
fn a_board_with_impossible_ideas_is_refused() {
    for ideas in
        [json!({"laid": [[6, 0]]}), json!({"doubled": [64]}), json!({"doubled": [0, 1, 2]}), json!({"late": [[0, 2]]})]
    {
        let mut state = json!(on_a_line(6, [0, 1, 2, 3, 4, 5]));
        state["board"]["ideas"] = ideas.clone();
        assert!(serde_json::from_value::<Round>(state).unwrap().validate().is_err(), "{ideas}");
    }
}

#[test]
fn a_feat_is_measured_by_the_players_own_moves() {
    // The Moon makes 0 1 2, and the player steals it with a 3.
    let mut round = on_a_line(6, [7, 1, 3, 0, 2, 6]);
    play(&mut round, &[(0, 5), (0, 0), (1, 1), (1, 2), (2, 3)]);
    for feat in [Feat::LongCycle, Feat::BigMove, Feat::Own].map(|feat| (feat, 4)).into_iter().chain([
        (Feat::Heist as fn(usize) -> Feat, 3),
        (Feat::Comeback, 3),
        (Feat::Steals, 1),
        (Feat::Streak, 1),
        (Feat::Fork, 1),
        (Feat::PhasePairs, 0),
    ]) {
        let (feat, most) = feat;
        assert!(stars::is_done(feat(most), &round) && !stars::is_done(feat(most + 1), &round), "{:?}", feat(most));
    }
}

#[test]
fn every_star_of_every_level_can_be_earned_but_only_by_a_win() {
    for level in 1..=LEVELS {
        let board = atlas::CAMPAIGN[usize::from(level) - 1].board();
        let play = |seed| {
            let round = Round::on_terms(board.clone(), Terms::against(Opponent::Level(level), seed), &[]);
            let round = trials::play_out(round, [Bot::GREEDY, Bot::level(5)]);
            assert_eq!(stars::earned(&round).count() > 0, round.board_ending() == Some(Ending::Won));
            stars::earned(&round)
        };
        for star in Star::ALL {
            assert!((0..100).any(|seed| play(seed).has(star)), "{star:?} at level {level}");
        }
    }
}

#[test]
fn the_campaign_gives_each_wildcard_once() {
    assert_eq!(Vec::from_iter((1..=LEVELS).filter_map(levels::prize)), Wildcard::ALL);
    assert_eq!([0, 4, 12].map(levels::most_won_with), [1, 9, LEVELS]);
}

/// Sails a whole voyage, and gives it with each board's level and size.
fn voyage(bots: [Bot; 2]) -> (Round, Vec<(u8, usize)>) {
    let (board, terms) = Voyage::new(1).next_board(Vec::new());
    let (mut round, mut boards) = (Round::on_terms(board, terms, &[]).on(Some(Voyage::new(1))), Vec::new());
    loop {
        round = trials::play_out(round, bots);
        round.validate().unwrap();
        boards.push((round.terms.opponent.level().unwrap(), round.board.size()));
        if round.outcome().is_some() {
            return (round, boards);
        }
        let (held, prizes) = (round.terms.wildcards.len(), round.prizes());
        assert_eq!(prizes.len(), if round.board_ending() == Some(Ending::Won) { (12 - held).min(3) } else { 0 });
        let wrong = if prizes.is_empty() { Some(Wildcard::Tide) } else { round.terms.wildcards.first().copied() };
        assert_eq!(round.apply(&Action::Sail { prize: wrong }), Err(Refusal::NotOnOffer));
        round.apply(&Action::Sail { prize: prizes.last().copied() }).unwrap();
        assert_eq!(round.terms.wildcards[held..], Vec::from_iter(prizes.last().copied()));
    }
}

#[test]
fn a_voyage_grows_and_is_scored_by_the_boards_won() {
    let (round, boards) = voyage([Bot::level(9), Bot::level(1)]);
    let outcome = round.outcome().unwrap();
    assert_eq!((outcome.ending, outcome.score, round.terms.wildcards.len()), (Ending::Won, BOARDS.into(), 12));
    assert!(boards.is_sorted_by_key(|(level, _)| *level) && boards[0].1 <= 13 && boards[14].1 >= 24, "{boards:?}");
}

#[test]
fn a_voyage_ends_with_its_third_life() {
    let (round, boards) = voyage([Bot::level(1), Bot::level(9)]);
    let outcome = round.outcome().unwrap();
    assert_eq!((outcome.ending, outcome.score + 3), (Ending::Lost, boards.len() as u64));
}

#[test]
fn an_appraisal_faults_a_card_that_scores_as_much_but_leaves_the_chain_open() {
    // Both 0 1 2 and 1 2 3 score the same, but the other side may hold a 3, and cannot hold a 0.
    let mut round = on_a_line(4, [1, 3, 3, 2, 0, 3]);
    round.deck.cards = phases(&[6, 6, 5, 5, 7]);
    play(&mut round, &[(0, 1), (0, 2)]);
    round.position.turn = Side::Moon;
    let appraise = |slot, node| {
        let mut appraiser = Appraiser::new(&round, slot, node);
        std::iter::repeat_with(|| appraiser.step()).flatten().next().unwrap()
    };
    let open = appraise(1, 0);
    assert!(open.loss > 30 && open.best.lead > open.played.lead && open.best.node == 3, "{open:?}");
}
