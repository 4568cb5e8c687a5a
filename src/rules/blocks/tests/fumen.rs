use crate::rules::{
    Ending, Rng, Rules,
    blocks::{
        Action, Blocks, Facing, Goal, Kind, Move, Piece, Terms,
        fumen::{self, FumenError, MOST_BYTES, MOST_PAGES, Page},
        position::Position,
        stack::Stack,
    },
};

/// The perfect-clear opener, as it is published.
const OPENER: &str = "v115@9gilEeR4glRpDeR4wwg0RpCeBtxwi0DeBtwwJeAgH";

fn kinds(letters: &str) -> Vec<Kind> {
    letters.chars().filter_map(Kind::from_letter).collect()
}

fn position(rows: &[&str], hold: &str, queue: &str) -> Position {
    Position { stack: Stack::parse(rows).unwrap(), hold: kinds(hold).pop(), queue: kinds(queue), ..Position::default() }
}

/// A page for every piece in every facing, in two corners of the field.
fn every_pose() -> Vec<Page> {
    let poses = Kind::ALL.into_iter().flat_map(|kind| Facing::ALL.map(|facing| Piece { kind, facing, x: 4, y: 10 }));
    let stack = Stack::default();
    let corners = |piece| [-1, 1].map(|dx| stack.board().dropped(stack.board().slid(piece, dx, 0)));
    poses.flat_map(corners).map(|piece| Page::new(&stack, Some(piece))).collect()
}

#[test]
fn a_published_fumen_is_read_and_written_back_the_same() {
    let pages = fumen::read(OPENER).unwrap();
    assert_eq!(fumen::position(&pages), position(&["LLL.....SS", "LOO....SST", "JOO...ZZTT", "JJJ....ZZT"], "", ""));
    assert_eq!(fumen::write(&pages).unwrap(), OPENER);
}

#[test]
fn a_fumen_is_found_in_links_messages_and_wrapped_lines() {
    let (data, pages) = (&OPENER[5..], fumen::read(OPENER).unwrap());
    let (head, tail) = data.split_at(17);
    for text in [
        format!("https://fumen.zui.jp/?v115@{data}#english.js"),
        format!("https://harddrop.com/fumen/?m115@{head}?{tail}"),
        format!("https://example.org/#?d=v115%40{head}%3F{tail}&page=2"),
        format!("\u{feff} Try this: <D115@{data}>, it works\r\n"),
        format!("{OPENER} is the one"),
        format!("v115@{head}\r\n  {tail}\n"),
        format!("{OPENER}\nv115@vhAAgH"),
    ] {
        assert_eq!(fumen::read(&text).as_ref(), Ok(&pages), "{text}");
    }
}

#[test]
fn every_piece_comes_back_where_it_was_written() {
    let pages = every_pose();
    let text = fumen::write(&pages).unwrap();
    assert_eq!(fumen::read(&text).unwrap(), pages);
}

#[test]
fn a_quiz_gives_the_hold_and_queue_and_follows_the_pieces_placed() {
    let mut written = ::fumen::Fumen::default();
    for (kind, y) in [(::fumen::PieceType::I, 0), (::fumen::PieceType::T, 1), (::fumen::PieceType::L, 3)] {
        written.add_page().piece = Some(::fumen::Piece { kind, rotation: ::fumen::RotationState::North, x: 1, y });
    }
    written.add_page();
    let plain = fumen::read(&written.encode()).unwrap();
    assert_eq!(fumen::position(&plain[1..]), position(&["IIII......"], "", "TL"));

    written.pages[0].comment = Some("#Q=[](T)IOLS".into());
    let pages = fumen::read(&written.encode()).unwrap();
    let comments: Vec<&str> = pages.iter().map(|page| page.comment.as_str()).collect();
    assert_eq!(comments, ["#Q=[](T)IOLS", "#Q=[T](O)LS", "#Q=[O](L)S", "#Q=[O](S)"]);
    assert_eq!(fumen::position(&pages[1..]), position(&["IIII......"], "T", "OLS"));
    assert_eq!(fumen::write(&pages).unwrap(), written.encode());
}

#[test]
fn a_bad_fumen_is_refused_with_its_cause() {
    let many = format!("v115@{}", format!("vh/{}", "AgH".repeat(64)).repeat(MOST_PAGES / 64 + 1));
    for (text, error) in [
        ("", FumenError::NotFound),
        ("v110@7eEfA4G", FumenError::OldVersion),
        ("v115@", FumenError::CutShort(1)),
        (&OPENER[..OPENER.len() - 1], FumenError::CutShort(1)),
        ("v115@vhBAgH", FumenError::CutShort(2)),
        ("v115@AAAAAgH", FumenError::Damaged(1)),
        ("v115@vhBRgHAgH", FumenError::OffTheField(1)),
        (&many, FumenError::TooManyPages),
        (&"A".repeat(MOST_BYTES + 1), FumenError::TooLong(MOST_BYTES)),
    ] {
        assert_eq!(fumen::read(text), Err(error), "{text:.40}");
    }
    let tall = Stack::parse(&["#........."; 24]).unwrap();
    assert_eq!(fumen::write(&[Page::default(), Page::new(&tall, None)]), Err(FumenError::OffTheField(2)));
}

#[test]
fn a_damaged_fumen_is_refused_or_read_as_the_crate_reads_it() {
    let mut pages = every_pose().split_off(48);
    pages[2] = Page::of(&position(&["##..######"], "S", "TIO"), None);
    let (sound, mut rng) = (fumen::write(&pages).unwrap().into_bytes(), Rng::new(1, "test"));
    let mut read = 0;
    for _ in 0..1500 {
        let mut text = sound.clone();
        for _ in 0..=rng.below(2) {
            text[5 + rng.below(sound.len() - 5)] = b"ABHPVZagnvz059+/"[rng.below(16)];
        }
        let text = String::from_utf8(text).unwrap();
        let Ok(ours) = fumen::read(&text) else { continue };
        let theirs = ::fumen::Fumen::decode(&text).unwrap().pages;
        let again = ::fumen::Fumen::decode(&fumen::write(&ours).unwrap()).unwrap().pages;
        let shown = |pages: &[::fumen::Page]| pages.iter().map(|page| (page.field, page.piece)).collect::<Vec<_>>();
        assert_eq!(shown(&again), shown(&theirs), "{text}");
        read += 1;
    }
    assert!((50..1450).contains(&read), "{read}");
}

#[test]
fn a_game_starts_from_a_position_and_deals_bags_after_its_queue() {
    let start = position(&["###....###"], "S", "IIO");
    let mut game = Blocks::from_position(Terms::new(Goal::Zen), &start, 7);
    let dealt = Position::of(&Blocks::new(Terms::new(Goal::Zen), 7).players()[0]).queue;
    assert_eq!(Position::of(&game.players()[0]), Position { queue: [&start.queue, &dealt[..3]].concat(), ..start });
    game.apply(&Action::One(Move::HardDrop)).unwrap();
    assert_eq!((game.players()[0].lines(), game.validate()), (1, Ok(())));

    let blocked = Blocks::from_position(Terms::new(Goal::Sprint), &position(&[".#########"; 22], "", ""), 7);
    assert_eq!(blocked.outcome().map(|outcome| outcome.ending), Some(Ending::Lost));
}
