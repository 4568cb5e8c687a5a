//! Every drill is generated, solved by real moves, failed, and marked.

use std::collections::BTreeSet;

use super::*;
use crate::rules::{
    Rng, Rules,
    blocks::{
        Facing, Kind, Move, Piece, Spin,
        board::Board,
        faults::{Faults, placements},
        reach::Placement,
    },
};

/// Three seconds.
const MOST_TICKS: usize = 180;

fn generated(drill: Drill, sources: Sources, seed: u64) -> Exercise {
    let mut generator = Generator::new(drill, sources, Rng::new(seed, "test"));
    (0..MOST_TICKS).find_map(|_| generator.advance()).unwrap_or_else(|| panic!("no {drill:?} from seed {seed}"))
}

fn opened(drill: Drill) -> Drills {
    let mut drills = Drills::new(1);
    drills.apply(&DrillAction::Open(drill)).unwrap();
    drills
}

fn serve(drills: &mut Drills, exercise: Exercise) {
    wait(drills);
    drills.apply(&DrillAction::Serve(Box::new(exercise), 0)).unwrap();
}

fn wait(drills: &mut Drills) {
    (0..70).for_each(|_| drop(drills.tick()));
}

fn make(drills: &mut Drills, steps: &[Move]) -> Progress {
    steps.iter().for_each(|&step| drop(drills.apply(&DrillAction::Move(step)).unwrap()));
    drills.attempt().unwrap().progress
}

fn solve(drills: &mut Drills) -> Progress {
    loop {
        let steps = steering_to(drills.player(), drills.attempt().unwrap().next_placement().unwrap());
        let progress = make(drills, &steps);
        if progress != Progress::Going {
            return progress;
        }
    }
}

fn finesse_of(piece: Piece) -> Exercise {
    let solution = vec![Placement { piece, spin: Spin::None }];
    Exercise { outlined: 1, ..Exercise::new(&Board::default(), vec![piece.kind], Aim::FewestKeys, solution) }
}

const BESIDE_THE_WALL: Piece = Piece { kind: Kind::O, facing: Facing::North, x: 1, y: 0 };

#[test]
fn every_drill_gives_fresh_exercises_that_real_moves_solve() {
    for drill in Drill::ALL.into_iter().filter(|&drill| drill != Drill::Own) {
        let (mut drills, mut seen) = (opened(drill), BTreeSet::new());
        for seed in 0..8 {
            let exercise = generated(drill, Sources::default(), seed);
            assert!(exercise.solution.len() + 1 >= drill.task().1, "{drill:?} {seed}");
            seen.insert(format!("{exercise:?}"));
            serve(&mut drills, exercise);
            assert!(matches!(solve(&mut drills), Progress::Solved(_)), "{drill:?} {seed}");
            assert_eq!(drills.validate(), Ok(()));
        }
        assert!(seen.len() >= 7, "{drill:?}");
        assert_eq!((drills.run(), drills.best_runs()[&drill]), (8, 8));
    }
}

#[test]
fn an_openers_outlines_depend_on_its_bag() {
    for drill in [Drill::OpenerDouble, Drill::OpenerTriple, Drill::OpenerClear] {
        let shape = |seed| {
            let exercise = generated(drill, Sources::default(), seed);
            assert_eq!(BTreeSet::from_iter(&exercise.start.queue[..7]).len(), 7);
            BTreeSet::from_iter(exercise.solution[..exercise.outlined].iter().map(|step| step.piece))
        };
        assert!(BTreeSet::from_iter((0..20).map(shape)).len() >= 2, "{drill:?}");
    }
}

#[test]
fn an_exercise_that_its_solution_does_not_solve_is_refused() {
    let honest = generated(Drill::ClearFour, Sources::default(), 1);
    type Forgery = (fn(&mut Exercise), &'static str);
    let forgeries: [Forgery; 5] = [
        (|exercise| exercise.solution.truncate(1), "does not reach the goal"),
        (|exercise| exercise.solution[0].piece.y += 9, "cannot get to its place"),
        (|exercise| exercise.solution[0].piece.x = i8::MAX, "cannot get to its place"),
        (|exercise| exercise.start.queue.truncate(3), "out of turn"),
        (|exercise| exercise.aim = Aim::Combo, "not one of this drill's"),
    ];
    for (forge, cause) in forgeries {
        let (mut drills, mut forged) = (opened(Drill::ClearFour), honest.clone());
        forge(&mut forged);
        let refusal = drills.apply(&DrillAction::Serve(Box::new(forged), 0)).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
        assert_eq!(drills, opened(Drill::ClearFour));
    }
}

#[test]
fn every_placement_of_finesse_takes_at_most_four_presses_and_its_keys_pass() {
    let all = placements();
    assert_eq!(all.len(), 162);
    let mut drills = opened(Drill::Finesse);
    for target in all {
        let keys = keys_to(&Board::default(), target);
        assert!(keys.len() <= 5 && !keys.contains(&Move::Down), "{target:?}");
        serve(&mut drills, finesse_of(target.piece));
        assert!(matches!(solve(&mut drills), Progress::Solved(_)), "{target:?}");
    }
}

#[test]
fn a_fault_repeats_its_placement_and_ends_the_run() {
    use Move::*;
    let mut drills = opened(Drill::Finesse);
    serve(&mut drills, finesse_of(BESIDE_THE_WALL));
    assert_eq!(keys_to(&Board::default(), drills.outlines()[0]), [SlideLeft, Right, HardDrop]);
    assert!(drills.apply(&DrillAction::Move(Hold)).is_err());
    assert!(matches!(make(&mut drills, &[Left, Left, Left, HardDrop]), Progress::Missed(Miss::TooManyKeys, _)));
    wait(&mut drills);
    assert!(matches!(make(&mut drills, &[HardDrop]), Progress::Missed(Miss::OffOutline, _)));
    wait(&mut drills);
    let right_keys = [Left, SlideLeft, SlideLeft, SlideLeft, Right, HardDrop];
    assert!(matches!(make(&mut drills, &right_keys), Progress::Solved(_)));
    assert_eq!((drills.run(), drills.faults().weight(BESIDE_THE_WALL)), (0, 3));
}

#[test]
fn finesse_serves_what_goes_wrong_most() {
    let (mut faults, rare) = (Faults::default(), Piece { x: 7, ..BESIDE_THE_WALL });
    (0..3).for_each(|_| faults.note(BESIDE_THE_WALL, false));
    faults.note(rare, false);
    let sources = Sources { faults, ..Sources::default() };
    let served =
        Vec::from_iter((0..400).map(|seed| generated(Drill::Finesse, sources.clone(), seed).solution[0].piece));
    let [often, sometimes, clean] = [BESIDE_THE_WALL, rare, Piece { x: 3, ..rare }]
        .map(|piece| served.iter().filter(|&&other| other == piece).count());
    assert!(often > 2 * sometimes && sometimes > 5 * clean.max(1), "{often} {sometimes} {clean}");
}

#[test]
fn each_aim_says_why_it_was_missed() {
    let cases = [
        (Drill::SpinIn, Miss::OutOfPieces),
        (Drill::ClearSix, Miss::TooHigh),
        (Drill::ComboSeven, Miss::ComboBroken),
        (Drill::OpenerTriple, Miss::OffOutline),
    ];
    for (drill, expected) in cases {
        let mut drills = opened(drill);
        serve(&mut drills, generated(drill, Sources::default(), 2));
        let end = (0..15).map(|_| make(&mut drills, &[Move::HardDrop])).find(|&progress| progress != Progress::Going);
        assert!(matches!(end, Some(Progress::Missed(miss, _)) if miss == expected), "{drill:?} {end:?}");
    }
}

#[test]
fn only_a_first_try_adds_to_a_run_and_help_ends_it() {
    for help in [DrillAction::Show, DrillAction::Retry] {
        let mut drills = opened(Drill::ClearTwo);
        serve(&mut drills, generated(Drill::ClearTwo, Sources::default(), 1));
        solve(&mut drills);
        serve(&mut drills, generated(Drill::ClearTwo, Sources::default(), 2));
        drills.apply(&help).unwrap();
        assert!(matches!(solve(&mut drills), Progress::Solved(_)));
        wait(&mut drills);
        assert_eq!((drills.run(), drills.best_runs()[&Drill::ClearTwo]), (0, 1));
        assert_eq!(drills.wants_exercise(), help == DrillAction::Retry, "after being shown, it is the player's turn");
    }
}

#[test]
fn a_piece_neither_falls_nor_locks_by_itself() {
    let mut drills = opened(Drill::Finesse);
    serve(&mut drills, finesse_of(BESIDE_THE_WALL));
    wait(&mut drills);
    assert_eq!(drills.player().piece().unwrap().y, 19);
    make(&mut drills, &[Move::SoftDrop(20)]);
    (0..3).for_each(|_| wait(&mut drills));
    assert_eq!(drills.player().piece().unwrap().y, 0);
}

#[test]
fn own_positions_come_in_turn_and_only_the_better_move_passes() {
    let own =
        [1, 7].map(|x| Exercise { aim: Aim::BestPlace, outlined: 0, ..finesse_of(Piece { x, ..BESIDE_THE_WALL }) });
    let sources = Sources { own: own.to_vec(), last: Some(own[1].clone()), ..Sources::default() };
    let mut drills = opened(Drill::Own);
    serve(&mut drills, generated(Drill::Own, sources, 1));
    assert_eq!(drills.attempt().unwrap().exercise, own[0]);
    assert!(matches!(make(&mut drills, &[Move::HardDrop]), Progress::Missed(Miss::NotTheBest, _)));
    drills.apply(&DrillAction::Retry).unwrap();
    assert!(matches!(solve(&mut drills), Progress::Solved(_)));
}
