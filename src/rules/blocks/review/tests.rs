//! The review on positions whose answer is plain, and on whole games.

use serde_json::json;

use super::{choices::choices, trial::Trial, turn::Movement, *};
use crate::rules::{
    Rules,
    blocks::{
        Action, Blocks, Goal, Kind, Move, Move::*, Piece, Spin, Terms, classic, route::Step, solver::perfect_clear,
        terms::Length,
    },
};

const SLOT: [&str; 3] = ["##........", "#...######", "##.#######"];
const FLAT: [&str; 1] = ["#########."];

/// The piece in hand, and then the queue.
fn position(goal: Goal, rows: &[&str], pieces: &str) -> Blocks {
    let mut game = Blocks::new(Terms::new(goal), 1);
    let kinds = Vec::from_iter(pieces.chars().map(|letter| Kind::from_letter(letter).unwrap()));
    game.set_stack(0, rows);
    game.set_piece(0, if goal == Goal::Classic { classic::spawned(kinds[0]) } else { Piece::spawned(kinds[0]) });
    game.players[0].field.bag.queue = kinds[1..].to_vec();
    game
}

struct Watched(Blocks, Watcher);

impl Watched {
    fn new(game: Blocks) -> Self {
        let mut watcher = Watcher::new(&game, 0);
        assert_eq!(watcher.watch(&game, &[]), Some(0));
        Self(game, watcher)
    }

    fn act(&mut self, action: Action) -> Option<usize> {
        let events = self.0.apply(&action).unwrap();
        self.1.watch(&self.0, &events)
    }

    fn place(mut self, moves: &[Move]) -> Self {
        moves.iter().chain(&[HardDrop]).for_each(|&step| _ = self.act(Action::One(step)));
        self
    }

    fn wait(mut self, ticks: u32) -> Self {
        for _ in 0..ticks {
            let events = self.0.tick();
            self.1.watch(&self.0, &events);
        }
        self
    }

    fn analyse(self) -> Analysis {
        let mut analysis = Analysis::new(self.1);
        while !analysis.think() {}
        analysis
    }
}

fn judge(game: Blocks, moves: &[Move]) -> Verdict {
    Watched::new(game).place(moves).analyse().verdict(0).unwrap()
}

#[test]
fn a_roof_over_a_gap_covers_a_hole_and_the_cells_are_named() {
    let game = position(Goal::Sprint, &["###..#....", "###..#####"], "ILJOLJ");
    let analysis = Watched::new(game).place(&[Left]).analyse();
    let (verdict, turn) = (analysis.verdict(0).unwrap(), &analysis.turns()[0]);
    assert_eq!((verdict.reason, verdict.loss >= SLIP), (Reason::CoversHole, true), "{verdict:?}");
    assert_eq!(covered_cells(&turn.sight.situation.board, turn.played.piece), [(3, 0), (3, 1), (4, 0), (4, 1)]);
}

#[test]
fn a_roof_that_clears_covers_nothing() {
    let board = *position(Goal::Sprint, &["###....###", "####.#####"], "IOOOOO").players()[0].board();
    assert_eq!(covered_cells(&board, board.dropped(Piece::spawned(Kind::I))), []);
}

#[test]
fn a_missed_t_spin_is_marked_for_points_but_not_in_a_race() {
    let analyse = |goal| Watched::new(position(goal, &SLOT, "TLJOLJ")).place(&[Right; 3]).analyse();
    let for_points = analyse(Goal::Ultra);
    assert!(for_points.has(0, Flag::MissedSpin), "{:?}", for_points.verdict(0));
    assert_eq!(for_points.verdict(0).unwrap().better.unwrap().spin, Spin::Full);
    assert!(!analyse(Goal::Sprint).has(0, Flag::MissedSpin));
}

#[test]
fn filling_a_slot_before_its_t_comes_spoils_it() {
    let verdict = judge(position(Goal::Ultra, &SLOT, "OLTJIO"), &[Left]);
    assert_eq!(verdict.reason, Reason::SpoilsSlot, "{verdict:?}");
}

#[test]
fn a_missed_perfect_clear_is_marked_and_a_taken_one_costs_nothing() {
    let game = || position(Goal::Ultra, &["######....", "######...."], "OOSZSZ");
    assert!(Watched::new(game()).place(&[Left; 4]).analyse().has(0, Flag::MissedPerfectClear));
    assert_eq!(judge(game(), &[Right; 4]).loss, 0);
}

#[test]
fn a_perfect_clear_of_six_pieces_is_marked_exactly_when_the_placement_loses_it() {
    let rows = ["####......"; 4];
    let mut seen = [0, 0];
    for pieces in ["LJOITT", "TSZLJT", "OJLSZI", "JTLTOI"] {
        let kinds = Vec::from_iter(pieces.chars().map(|letter| Kind::from_letter(letter).unwrap()));
        let board = *position(Goal::Ultra, &rows, pieces).players()[0].board();
        for shifts in [1, 3] {
            let watched = Watched::new(position(Goal::Ultra, &rows, pieces)).place(&vec![Right; shifts]);
            let after = *watched.0.players()[0].board();
            let is_lost = perfect_clear(&board, &kinds).is_some() && perfect_clear(&after, &kinds[1..]).is_none();
            assert_eq!(watched.analyse().has(0, Flag::MissedPerfectClear), is_lost, "{pieces}, {shifts}");
            seen[usize::from(is_lost)] += 1;
        }
    }
    assert!(seen.iter().all(|&count| count > 0), "{seen:?}");
}

#[test]
fn pieces_that_were_out_of_sight_change_nothing() {
    let verdicts =
        ["TTTT", "SZSZ"].map(|unseen| judge(position(Goal::Ultra, &SLOT, &format!("OLJISZ{unseen}")), &[Left]));
    assert!(verdicts[0].loss > 0 && verdicts[0] == verdicts[1], "{verdicts:?}");
}

#[test]
fn topping_out_is_a_blunder_while_there_was_a_way_on() {
    let verdict = judge(position(Goal::Endless, &["...####..."; 19], "OOOIII"), &[]);
    assert_eq!((verdict.reason, verdict.loss >= BLUNDER), (Reason::TopsOut, true), "{verdict:?}");
}

#[test]
fn the_piece_that_ends_a_race_may_leave_any_mess() {
    let loss_at = |lines| {
        let mut game = position(Goal::Sprint, &FLAT, "SOOOOO");
        game.players[0].field.lines = lines;
        judge(game, &[TurnRight, Right, Right, Right, Right]).loss
    };
    assert_eq!(loss_at(39), 0);
    let stake_at = |lines| {
        let mut game = position(Goal::Sprint, &FLAT, "SOOOOO");
        game.players[0].field.lines = lines;
        judge(game, &[TurnRight]).loss
    };
    assert!(stake_at(0) > 0 && stake_at(38) == stake_at(0) / 2);
}

#[test]
fn at_full_gravity_a_place_beyond_a_wall_is_not_offered() {
    let watched = Watched::new(position(Goal::Endless, &["..#......."; 6], "OOOOOO")).place(&[]);
    let mut sight = watched.1.turns[0].sight.clone();
    for movement in [Movement::Free, Movement::FallsAtOnce] {
        sight.movement = movement;
        assert_eq!(choices(&sight).iter().any(|choice| choice.piece.x == 0), movement == Movement::Free);
    }
}

#[test]
fn extra_presses_and_long_waits_are_marked() {
    let watched = Watched::new(position(Goal::Ultra, &[], "OOOOOO")).wait(20).place(&[Left; 4]);
    let analysis = watched.wait(100).place(&[]).wait(20).place(&[Right, Right]).analyse();
    let marks = |flag| [0, 1, 2].map(|index| analysis.has(index, flag));
    assert_eq!([marks(Flag::FinesseFault), marks(Flag::Hesitation)], [[true, false, false], [false, true, false]]);
    let fault = analysis.turns()[0].fault.as_ref().unwrap();
    assert_eq!((fault.presses, &fault.shortest[..]), (4, &[Step::Slide(-1)][..]));
}

#[test]
fn a_turn_begins_once_despite_a_hold_and_again_after_an_undo() {
    let mut watched = Watched::new(Blocks::new(Terms::new(Goal::Zen), 1));
    let actions = [Action::One(Hold), Action::One(HardDrop), Action::Undo, Action::One(HardDrop)];
    assert_eq!(actions.map(|action| watched.act(action)), [None, Some(1), Some(1), Some(2)]);
    assert!(watched.1.turns[1].sight.situation.board.is_empty());
}

#[test]
fn slips_are_kept_once_up_to_a_limit_and_a_damaged_one_goes_alone() {
    let slip = Watched::new(position(Goal::Ultra, &SLOT, "OLTJIO")).place(&[Left]).analyse().slip(0).unwrap();
    let mut slips = Slips::default();
    (0..2).for_each(|_| slips.keep(std::slice::from_ref(&slip)));
    assert_eq!(slips.all(), std::slice::from_ref(&slip));
    for index in 0..49 {
        let mut other = slip.clone();
        (other.queue[4], other.queue[5]) = (Kind::ALL[index / 7], Kind::ALL[index % 7]);
        slips.keep(&[other]);
    }
    assert_eq!((slips.all().len(), &slips.all()[0].queue[4..]), (24, &[Kind::Z; 2][..]));
    let mut stored = json!(slips);
    (stored[0]["better"]["y"], stored[1]["queue"], stored[2]) = (json!(127), json!([]), json!("text"));
    assert_eq!(Slips::from(stored).all(), &slips.all()[3..]);
}

#[test]
fn planted_blunders_are_among_the_three_worst() {
    let found = [Goal::Ultra, Goal::Sprint].map(|goal| {
        let tried = Trial { goal, strength: 4, seed: 1, pieces: 24, has_blunders: true }.run();
        (tried.found(), tried.planted.len())
    });
    assert_eq!(found, [(3, 3); 2]);
}

#[test]
fn a_masters_game_gets_few_marks() {
    let tried = Trial { goal: Goal::Ultra, strength: 5, seed: 1, pieces: 25, has_blunders: false }.run();
    assert_eq!(tried.verdicts().count(), 25);
    assert!(tried.verdicts().filter(|verdict| verdict.loss >= SLIP).count() <= 1);
}

#[test]
fn master_and_classic_are_offered_only_what_their_rules_allow() {
    let offered = |goal, rows: &[&str], pieces| {
        let watched = Watched::new(position(goal, rows, pieces)).wait(3000);
        choices(&watched.1.turns[0].sight)
    };
    let wall = ["..#......."; 6];
    assert!(offered(Goal::Master, &wall, "OOOOOO").iter().all(|choice| choice.piece.x > 0));
    let classic = offered(Goal::Classic, &SLOT, "TO");
    assert!(classic.iter().all(|choice| (choice.piece.kind, choice.spin) == (Kind::T, Spin::None)));
    // An I lies in seven places and stands in ten.
    assert_eq!(offered(Goal::Classic, &[], "IO").len(), 17);
}

#[test]
fn the_stack_matters_until_the_end_of_a_long_sprint() {
    for (length, lines, left) in [(Length::Short, 19, 1), (Length::Long, 50, aim::FULL_STAKE)] {
        let mut game = Blocks::new(Terms { length, ..Terms::new(Goal::Sprint) }, 1);
        game.players[0].field.lines = lines;
        assert_eq!(aim::stake(&game), left);
    }
}

#[test]
fn a_classic_game_is_judged_for_its_quads() {
    let verdict = |rows: &[&str], moves: &[Move]| {
        let mut watched = Watched::new(position(Goal::Classic, rows, "IO"));
        moves.iter().for_each(|&step| _ = watched.act(Action::One(step)));
        watched.wait(1200).analyse().verdict(0).unwrap()
    };
    let (four_ready, three_ready) = (["#########."; 4], ["#########."; 3]);
    let into_the_well = [TurnRight, Right, Right, Right, Right];
    assert_eq!(verdict(&four_ready, &into_the_well).loss, 0);
    assert_eq!(verdict(&four_ready, &[Left; 3]).reason, Reason::MissesQuad);
    assert_eq!(verdict(&three_ready, &[Left; 3]).loss, 0);
    assert!(verdict(&three_ready, &into_the_well).loss > 0);
}

#[test]
fn a_missed_perfect_clear_is_kept_whole_and_its_pieces_fill_the_gaps_exactly() {
    let game = position(Goal::Ultra, &["######....", "######....", "######...."], "IIISZS");
    let analysis = Watched::new(game).place(&[Left; 3]).analyse();
    let pieces = unfolded(&analysis.turns()[0].sight.stack, analysis.missed_clear(0));
    let mut cells = Vec::from_iter(pieces.into_iter().flat_map(|(_, cells)| cells));
    cells.sort_unstable();
    assert_eq!(cells, Vec::from_iter((6..10).flat_map(|x| (0..3).map(move |y| (x, y)))));
}
