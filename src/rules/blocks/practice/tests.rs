use super::{book::MOST_BOOK_BYTES, timeline::MOST_STEPS, *};
use crate::rules::{
    Rng, Rules,
    blocks::{
        Blocks, Goal, Happening, Kind, Move, Refusal, Terms, Tile,
        fumen::{self, FumenError, Page},
        position::Position,
        stack::Stack,
    },
};
use PracticeAction::{Redo, Reshuffle, Retry, Undo};

const DROP: PracticeAction = PracticeAction::Move(Move::HardDrop);
const HOLD: PracticeAction = PracticeAction::Move(Move::Hold);
const GREY: Option<Tile> = Some(Tile::Garbage);

fn room(gravity: u8, feed: Feed) -> Practice {
    Practice::new(gravity, feed, true, 1)
}

fn act(room: &mut Practice, actions: &[PracticeAction]) -> Vec<PracticeEvent> {
    actions.iter().flat_map(|action| room.apply(action).unwrap()).collect()
}

fn edit(room: &mut Practice, edit: Edit) -> Result<(), PracticeRefusal> {
    room.apply(&PracticeAction::Edit(edit)).map(drop)
}

fn load(room: &mut Practice, rows: &[&str], queue: &str) {
    let queue = queue.chars().filter_map(Kind::from_letter).collect();
    edit(room, Edit::Load(Position { stack: Stack::parse(rows).unwrap(), queue, ..Position::default() })).unwrap();
}

fn rows(room: &Practice) -> Vec<String> {
    room.position().stack.into()
}

fn letters(room: &Practice) -> String {
    room.queue().into_iter().map(Kind::letter).collect()
}

/// Steers a piece at random, and drops it.
fn place_anyhow(room: &mut Practice, rng: &mut Rng) {
    let side = [Move::Left, Move::Right][rng.below(2)];
    let (hold, turns, shifts) = (rng.below(4) / 3, rng.below(4), rng.below(6));
    for step in [vec![Move::Hold; hold], vec![Move::TurnRight; turns], vec![side; shifts]].concat() {
        room.apply(&PracticeAction::Move(step)).ok();
    }
    act(room, &[DROP]);
}

#[test]
fn with_no_gravity_a_piece_moves_only_when_it_is_told_to() {
    let mut room = room(0, Feed::Off);
    let start = room.clone();
    assert!((0..600).all(|_| room.tick().is_empty()) && room == start);
    act(&mut room, &[PracticeAction::Move(Move::SoftDrop(20))]);
    (0..600).for_each(|_| drop(room.tick()));
    assert_eq!((room.player().piece().unwrap().bottom(), room.player().figures.pieces), (0, 0));
}

#[test]
fn gravity_is_that_of_its_level_and_stops_for_the_editor() {
    for level in [1, 7, 15] {
        let (mut room, mut game) =
            (room(level, Feed::Off), Blocks::new(Terms { level, ..Terms::new(Goal::Endless) }, 1));
        for _ in 0..200 {
            drop((room.tick(), game.tick()));
            assert_eq!(room.player().piece(), game.players()[0].piece());
        }
    }
    let mut room = room(FASTEST_GRAVITY, Feed::Off);
    act(&mut room, &[PracticeAction::Editing(true)]);
    assert!(room.tick().is_empty() && room.player().piece().unwrap().bottom() == 19);
    act(&mut room, &[PracticeAction::Editing(false)]);
    room.tick();
    assert_eq!(room.player().piece().unwrap().bottom(), 0);
}

#[test]
fn undo_and_redo_pass_through_every_table_as_it_was() {
    for (seed, feed) in (0..).zip(Feed::ALL) {
        let (mut room, mut rng) = (room(0, feed), Rng::new(seed, "test"));
        let mut seen = vec![room.game().clone()];
        for _ in 0..60 {
            match rng.below(20) {
                _ if room.player().topped_out => edit(&mut room, Edit::Clear).unwrap(),
                0 => drop(act(&mut room, &[Retry])),
                1 => drop(act(&mut room, &[Reshuffle])),
                2 => edit(&mut room, Edit::Mirror).unwrap(),
                _ => place_anyhow(&mut room, &mut rng),
            }
            seen.push(room.game().clone());
        }
        for earlier in seen.iter().rev().skip(1) {
            act(&mut room, &[Undo]);
            assert_eq!(room.game(), earlier, "{feed:?}");
        }
        assert_eq!(room.apply(&Undo), Err(Refusal::NothingToUndo.into()));
        for later in &seen[1..] {
            act(&mut room, &[Redo]);
            assert_eq!(room.game(), later, "{feed:?}");
        }
        assert_eq!(room.apply(&Redo), Err(PracticeRefusal::NothingToRedo));
    }
}

#[test]
fn a_spin_that_is_redone_is_still_a_spin() {
    let mut room = room(0, Feed::Off);
    load(&mut room, &["####......", "###...####", "####.#####"], "T");
    let steps = [vec![Move::TurnRight], vec![Move::Down; 18], vec![Move::TurnRight, Move::HardDrop]].concat();
    act(&mut room, &Vec::from_iter(steps.into_iter().map(PracticeAction::Move)));
    act(&mut room, &[Undo]);
    assert_eq!(room.player().figures.spins, 0);
    act(&mut room, &[Redo]);
    assert_eq!((room.player().figures.spins, room.player().figures.attack), (1, 4));
}

#[test]
fn a_retry_has_the_same_pieces_and_garbage_and_a_reshuffle_has_others() {
    let mut room = room(0, Feed::Steady);
    edit(&mut room, Edit::Paint(0, 0, GREY)).unwrap();
    let (start, go) = (room.position(), |room: &mut Practice| (act(room, &vec![DROP; 7]), room.position()));
    let first = go(&mut room);
    assert_eq!(first.1.stack.garbage_rows(), 3);
    act(&mut room, &[Retry]);
    assert_eq!((room.position(), go(&mut room)), (start.clone(), first));
    act(&mut room, &[Reshuffle]);
    assert!(room.position().stack == start.stack && room.queue() != start.queue);
}

#[test]
fn each_feed_sends_its_rows() {
    let sent = Feed::ALL.map(|feed| {
        let mut room = room(0, feed);
        load(&mut room, &[], &"O".repeat(14));
        for piece in 0..14 {
            let side = PracticeAction::Move([Move::Left, Move::Right][piece % 2]);
            act(&mut room, &vec![side; 2 + piece % 4 / 2 * 2]);
            act(&mut room, &[DROP]);
        }
        room.position().stack.garbage_rows() as u32 + room.player().garbage.incoming()
    });
    assert_eq!(sent, [0, 2, 4, 8, 8, 8]);
}

#[test]
fn the_editor_paints_a_stroke_that_is_undone_whole_and_keeps_a_gap_in_each_row() {
    let mut room = room(0, Feed::Off);
    edit(&mut room, Edit::Paint(0, 1, Some(Tile::Of(Kind::J)))).unwrap();
    edit(&mut room, Edit::Paint(0, 0, GREY)).unwrap();
    (1..9).for_each(|x| edit(&mut room, Edit::Drag(x, 0, GREY)).unwrap());
    let painted = room.clone();
    assert_eq!(edit(&mut room, Edit::Drag(9, 0, GREY)), Err(PracticeRefusal::FullRow));
    assert_eq!(edit(&mut room, Edit::Paint(0, 0, GREY)), Err(PracticeRefusal::NoChange));
    assert_eq!(edit(&mut room, Edit::Paint(10, 0, GREY)), Err(PracticeRefusal::OutOfRange));
    assert_eq!(edit(&mut room, Edit::Queue(14, None)), Err(PracticeRefusal::OutOfRange));
    assert_eq!(room, painted);
    edit(&mut room, Edit::Mirror).unwrap();
    assert_eq!(rows(&room), [".........L", ".#########"]);
    act(&mut room, &[Undo, Undo]);
    assert_eq!(rows(&room), ["J.........", ".........."]);
}

#[test]
fn the_editor_changes_the_queue_and_the_hold() {
    let mut room = room(0, Feed::Off);
    load(&mut room, &[], "IOTJLSZIOTJLSZS");
    for change in [Edit::Queue(0, Some(Kind::Z)), Edit::Queue(2, None), Edit::Hold(Some(Kind::T))] {
        edit(&mut room, change).unwrap();
    }
    assert_eq!(letters(&room), "ZOJLSZIOTJLSZS");
    act(&mut room, &[HOLD]);
    assert_eq!((room.player().piece().unwrap().kind, room.player().hold()), (Kind::T, Some(Kind::Z)));
}

#[test]
fn topping_out_loses_neither_the_stack_nor_a_piece() {
    let mut room = room(0, Feed::Off);
    load(&mut room, &[".#########"; 19], "OTL");
    assert_eq!(act(&mut room, &[DROP]).last(), Some(&PracticeEvent::Field(Happening::ToppedOut)));
    assert_eq!((rows(&room).len(), room.outcome(), room.validate()), (21, None, Ok(())));
    edit(&mut room, Edit::Clear).unwrap();
    assert!(letters(&room).starts_with("TL") && room.player().piece().is_some());
}

#[test]
fn moves_are_copied_as_pages_that_can_be_opened_and_leafed_through() {
    let (mut played, mut rng) = (room(0, Feed::Light), Rng::new(2, "test"));
    let mut positions = vec![played.position()];
    for _ in 0..8 {
        place_anyhow(&mut played, &mut rng);
        positions.push(played.position());
    }
    let mut room = room(0, Feed::Off);
    act(&mut room, &[DROP]);
    let before = room.position();
    let book = Book::read(&format!("https://fumen.zui.jp/?{}#english.js", played.fumen_of_moves().unwrap())).unwrap();
    let opened = act(&mut room, &[PracticeAction::Open(book)]);
    assert!(matches!(opened[..], [PracticeEvent::Rearranged, PracticeEvent::Field(Happening::Suggested(_))]));
    for (page, position) in positions.iter().enumerate() {
        act(&mut room, &[PracticeAction::Page(page)]);
        assert_eq!(room.position().stack, position.stack);
    }
    assert_eq!(room.fumen_of_board(), played.fumen_of_board());
    assert_eq!(room.apply(&PracticeAction::Page(9)), Err(PracticeRefusal::OutOfRange));
    act(&mut room, &[Undo]);
    assert_eq!(room.position(), before);
}

#[test]
fn a_fumen_that_would_swell_a_save_is_refused() {
    let page = |letter: char| Page { comment: letter.to_string().repeat(4000), ..Page::default() };
    let text = fumen::write(&['a', 'b', 'c', 'd'].map(page)).unwrap();
    assert_eq!(Book::read(&text), Err(FumenError::TooLong(MOST_BOOK_BYTES)));
}

#[test]
fn a_save_stays_small_however_long_the_visit_and_opens_the_same() {
    let (mut room, mut rng) = (room(0, Feed::Steady), Rng::new(3, "test"));
    for _ in 0..4 * MOST_STEPS {
        if room.player().topped_out {
            act(&mut room, &[Reshuffle]);
        }
        place_anyhow(&mut room, &mut rng);
    }
    let saved = serde_json::to_string(&room).unwrap();
    assert!(saved.len() < 12_000, "{}", saved.len());
    let mut opened: Practice = serde_json::from_str(&saved).unwrap();
    assert_eq!(opened.validate(), Ok(()));
    act(&mut opened, &[Undo, Undo, Redo, Redo]);
    assert_eq!(opened, room);
}
