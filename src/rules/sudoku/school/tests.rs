use super::{prospector::PATIENCE, *};
use crate::rules::{
    Rng, Rules, TICKS_PER_SECOND,
    sudoku::{
        Cell, Digit, Digits, Disguise,
        logic::{Candidate, Effect, Technique},
    },
};

fn seeking(technique: Technique) -> (School, Position) {
    let subject = Subject::of(technique);
    let (mut school, position) = (School::new(1, Some(subject)), subject.example());
    serve(&mut school, &position);
    (school, position)
}

fn serve(school: &mut School, position: &Position) {
    school.apply(&SchoolAction::Serve(Box::new(position.clone()))).unwrap();
}

fn answer(school: &mut School, (cell, digit): Candidate) -> SchoolEvent {
    school.apply(&SchoolAction::Answer(cell, digit)).unwrap()[0]
}

fn notes(position: &Position) -> Vec<Candidate> {
    let board = position.board();
    board.blanks().flat_map(|cell| board.digits(cell).map(move |digit| (cell, digit))).collect()
}

fn true_note(position: &Position) -> Candidate {
    (position.key.0, position.solution.get(position.key.0).unwrap())
}

#[test]
fn every_technique_has_its_lesson_and_chapters_keep_together() {
    assert!(Technique::ALL.iter().all(|&technique| Subject::of(technique).technique() == technique));
    assert_eq!(Subject::all().len(), Technique::ALL.len());
    assert!(Subject::all().map(Subject::chapter).is_sorted());
}

#[test]
fn every_position_in_stock_holds_its_technique_in_disguise() {
    let mut rng = Rng::new(1, "test");
    for subject in Subject::all() {
        assert!(subject.stock().count() > 1, "{}", subject.id());
        for line in subject.stock() {
            let position = stock::read(line).unwrap().disguised(&Disguise::turning(&mut rng));
            assert_eq!(position.step(subject).map(|step| step.technique), Some(subject.technique()), "{line}");
        }
    }
}

#[test]
fn positions_come_within_a_second_and_differ_even_for_the_rarest_techniques() {
    const { assert!(PATIENCE < TICKS_PER_SECOND) };
    for technique in [Technique::HiddenSingle, Technique::Skyscraper, Technique::Jellyfish, Technique::CellChain] {
        let (mut supply, subject) = (Supply::new(Subject::of(technique), 1), Subject::of(technique));
        let [first, second] = [(); 2].map(|()| (0..=PATIENCE).find_map(|_| supply.take()).unwrap());
        assert!(first.grid != second.grid && first.grid.solve() == Ok(first.solution));
        assert!(first.step(subject).is_some() && second.step(subject).is_some());
    }
}

#[test]
fn every_removal_of_an_instance_is_right_and_a_true_note_never_is() {
    for subject in Subject::all().filter(|subject| !subject.places_a_digit()) {
        let position = subject.example();
        let Effect::Remove(removed) = position.step(subject).unwrap().effect else { panic!() };
        for (cell, digit) in removed.iter() {
            assert!(matches!(Mark::of(subject, &position, cell, digit), Mark::Right(_)), "{}", subject.id());
        }
        let (cell, digit) = true_note(&position);
        assert!(matches!(Mark::of(subject, &position, cell, digit), Mark::Unproven(_)), "{}", subject.id());
    }
}

#[test]
fn an_instance_other_than_the_key_counts() {
    let (school, position) = seeking(Technique::HiddenSingle);
    let board = position.board();
    let is_hidden_single =
        |&(cell, digit): &Candidate| cell.units().iter().any(|&unit| board.places_in(digit, unit).size() == 1);
    assert!(notes(&position).iter().filter(|note| is_hidden_single(note)).count() > 1);
    for note in notes(&position) {
        assert_eq!(matches!(answer(&mut school.clone(), note), SchoolEvent::Solved(_)), is_hidden_single(&note));
    }
}

#[test]
fn only_a_false_note_traps_a_rectangle() {
    let subject = Subject::of(Technique::UniqueRectangle);
    for position in subject.stock().filter_map(stock::read) {
        let board = position.board();
        let trapping =
            Vec::from_iter(notes(&position).into_iter().filter(|&note| rectangles::trapped_by(note, &board).is_some()));
        assert!(trapping.iter().all(|&(cell, digit)| position.solution.get(cell) != Some(digit)));
        assert!(trapping.contains(&position.key) || position != subject.example());
    }
}

#[test]
fn only_first_tries_without_a_clue_add_to_the_run() {
    let (mut school, position) = seeking(Technique::Skyscraper);
    assert_eq!(answer(&mut school, position.key), SchoolEvent::Solved(Some(1)));
    serve(&mut school, &position);
    school.apply(&SchoolAction::Clue).unwrap();
    assert_eq!((answer(&mut school, position.key), school.run()), (SchoolEvent::Solved(None), 1));
    serve(&mut school, &position);
    assert_eq!(answer(&mut school, true_note(&position)), SchoolEvent::Missed);
    school.apply(&SchoolAction::Retry).unwrap();
    assert_eq!((answer(&mut school, position.key), school.run()), (SchoolEvent::Solved(None), 0));
    assert_eq!((Vec::from_iter(school.best_runs().values()), school.score()), (vec![&1], 3));
}

#[test]
fn a_true_answer_by_another_technique_costs_nothing() {
    let (mut school, position) = seeking(Technique::NakedSingle);
    answer(&mut school, position.key);
    serve(&mut school, &position);
    let is_sidestep = |&note: &Candidate| answer(&mut school.clone(), note) == SchoolEvent::Sidestepped;
    let note = notes(&position).into_iter().find(is_sidestep).unwrap();
    answer(&mut school, note);
    school.apply(&SchoolAction::Retry).unwrap();
    assert_eq!(answer(&mut school, position.key), SchoolEvent::Solved(Some(2)));
}

#[test]
fn a_position_without_the_technique_or_with_a_true_note_removed_is_refused() {
    let (mut school, mut forged) = seeking(Technique::XWing);
    let cell: Cell = forged.grid.blanks().last().unwrap();
    let digit: Digit = forged.solution.get(cell).unwrap();
    forged.removed.push((cell, Digits::of(digit)));
    for position in [forged, Subject::FIRST.example()] {
        assert_eq!(school.apply(&SchoolAction::Serve(Box::new(position))), Err(SchoolRefusal::FalsePosition));
    }
}

#[test]
#[ignore = "it measures every lesson"]
fn how_long_a_first_position_takes() {
    let wait = |subject, seed| {
        let mut supply = Supply::new(subject, seed);
        (1..).find(|_| supply.take().is_some()).unwrap()
    };
    let mut waits =
        Vec::from_iter(Subject::all().flat_map(|subject| (1000..1030).map(move |seed| wait(subject, seed))));
    waits.sort_unstable();
    let (count, fresh) = (waits.len(), waits.partition_point(|&ticks| ticks <= PATIENCE));
    println!("median {}, p99 {} ticks; {fresh} of {count} not from stock", waits[count / 2], waits[count * 99 / 100]);
    assert!(waits[count - 1] < TICKS_PER_SECOND);
}
