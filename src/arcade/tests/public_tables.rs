//! A cabinet's tables, its initials and its dailies.

use std::collections::BTreeSet;

use jiff::civil::{Date, date};

use super::{
    kiosk::{CONFIRM, Kiosk},
    results::play_on_to_result,
    support::{every_mode, open, replay_of, state, tap},
};
use crate::{
    arcade::{
        data::{End, Entry, Person, PlayerId, Records, RoundResult, Span, is_rude},
        game_list::GAMES,
        navigation::{Edit, Reply},
        screens::{Attract, EntryScreen, Page, RecordsScreen},
        verify_replay,
    },
    games::{Mode, Role},
    input::{Button, InputEvent, Key},
    raster::palette::BLUES,
    rules::{Ending, Outcome},
};

const MONDAY: Date = date(2026, 3, 23);
/// The consoles' today.
const SATURDAY: Date = date(2026, 3, 28);

fn marathon() -> &'static Mode {
    &GAMES[0].info().modes[0]
}

/// A guest's game, whose id is its score.
fn result(score: u64, date: Date, initials: &str) -> RoundResult {
    let (mode, outcome) = (marathon(), Outcome { ending: Ending::Lost, score, ticks: 60, assisted: false });
    let initials = initials.into();
    let entry =
        Entry { round: score, player: None, initials, date, outcome, practice: false, purist: false, replay: None };
    let end = End::PlayedOut { bucket: None };
    RoundResult { mode, category: mode.category(), host: Person::Guest, outcomes: Vec::new(), day: None, end, entry }
}

fn scores(records: &Records, span: Span, today: Date) -> Vec<u64> {
    records.table_of(marathon(), span, today).iter().map(|entry| entry.outcome.score).collect()
}

#[test]
fn each_table_has_the_ten_best_of_its_own_days() {
    let mut records = Records::default();
    for (day, scores) in [(MONDAY.yesterday().unwrap(), 900..912), (MONDAY, 500..503), (SATURDAY, 1..31)] {
        scores.for_each(|score| result(score, day, "ANN").apply(&mut records));
    }
    assert_eq!(scores(&records, Span::AllTime, SATURDAY), Vec::from_iter((902..912).rev()));
    assert_eq!(scores(&records, Span::Week, SATURDAY), [502, 501, 500, 30, 29, 28, 27, 26, 25, 24]);
    assert_eq!(scores(&records, Span::Today, SATURDAY), Vec::from_iter((21..31).rev()));
    assert_eq!(records.week["marathon"].len(), 13);
    let listing = |round| records.listing_of(marathon(), round, SATURDAY).map(|(span, place, _)| (span, place));
    assert_eq!(
        [911, 30, 21, 20].map(listing),
        [Some((Span::AllTime, 0)), Some((Span::Week, 3)), Some((Span::Today, 9)), None]
    );

    let (sunday, next_monday) = (date(2026, 3, 29), date(2026, 3, 30));
    assert_eq!([Span::Today, Span::Week].map(|span| scores(&records, span, sunday).len()), [0, 10]);
    assert_eq!(scores(&records, Span::Week, next_monday), [0; 0]);
    records.remove(marathon(), 502);
    assert_eq!(scores(&records, Span::Week, SATURDAY)[0], 501);
    records.remove_all();
    assert!(Span::ALL.iter().all(|&span| scores(&records, span, SATURDAY).is_empty()));
}

#[test]
fn a_week_runs_across_the_new_year_and_an_older_files_scores_count() {
    let mut records = Records::default();
    records.submit(marathon(), result(5, date(2026, 12, 28), "ANN").entry);
    result(7, date(2027, 1, 1), "BOB").apply(&mut records);
    assert_eq!(scores(&records, Span::Week, date(2027, 1, 3)), [7, 5]);
}

#[test]
fn the_tabs_and_attract_mode_show_todays_table_with_its_initials() {
    let (mut kiosk, game) = (Kiosk::with(""), GAMES[0].info());
    let old = (900..910).map(|score| result(score, date(2026, 1, 1), "A55"));
    for result in old.chain([result(7, SATURDAY, "---")]) {
        kiosk.arcade.world.data.edit_records(game, move |records| result.apply(records));
    }
    kiosk.arcade.obey(Reply::Edit(Edit::Initials { game, round: 7, initials: "ZED".into() }));
    let mut kiosk = kiosk.rebooted();
    kiosk.arcade.obey(Reply::open(RecordsScreen::new(Page::TopTen, &kiosk.arcade.world)));
    assert!(kiosk.shows("909") && !kiosk.shows("A55") && !kiosk.shows("ZED"));
    kiosk.tap(70, 15);
    assert!(kiosk.shows("ZED") && !kiosk.shows("909"));
    kiosk.arcade.obey(Reply::open(Attract::new(&kiosk.arcade.world)));
    kiosk.wait(41 * 60);
    assert!(kiosk.shows("Today's best") && kiosk.shows("ZED"));
}

#[test]
fn rude_initials_are_known_in_disguise_and_plain_ones_pass() {
    for rude in ["ASS", "A55", "4SS", "FUK", "FVK", "T1T", "S3X", "KKK", "C0K", "FU"] {
        assert!(is_rude(rude), "{rude}");
    }
    for plain in ["AAA", "ANN", "BOB", "SAM", "TIM", "ASH", "FUN", "007", "455", "AS", "F", "", "---"] {
        assert!(!is_rude(plain), "{plain}");
    }
}

#[test]
fn a_cabinet_asks_again_for_rude_initials_and_a_desktop_does_not() {
    for (is_kiosk, screen) in [(true, "initials"), (false, "lobby")] {
        let mut arcade = open(1, None, is_kiosk);
        arcade.obey(Reply::open(EntryScreen::initials(BLUES, |_, _| Reply::Nothing)));
        arcade.tick(&['a', '5', '5'].map(InputEvent::Text));
        tap(&mut arcade, 0, Button::Start);
        assert_eq!(arcade.screen_name(), screen);
    }
}

#[test]
fn the_grids_last_row_is_the_digits_and_ends_in_zero() {
    let mut kiosk = Kiosk::with("");
    kiosk.arcade.obey(Reply::open(EntryScreen::initials(BLUES, |_, initials| Reply::done(format!("[{initials}]")))));
    kiosk.press(&[
        Key::ArrowDown,
        Key::ArrowDown,
        Key::ArrowDown,
        Key::ArrowLeft,
        Key::ArrowLeft,
        CONFIRM,
        Key::Digit1,
    ]);
    assert!(kiosk.shows("[0]"), "{:?}", kiosk.read());
}

#[test]
fn each_try_at_a_cabinets_daily_is_another_deal_that_ranks_and_verifies() {
    for (game, mode) in every_mode().filter(|(_, mode)| mode.role == Role::Daily) {
        let (mut kiosk, mut desktop, mut deals) = (open(1, None, true), open(1, None, false), BTreeSet::new());
        desktop.play(game, mode);
        deals.insert(state(&desktop).to_string());
        for _ in 0..2 {
            kiosk.play(game, mode);
            assert!(deals.insert(state(&kiosk).to_string()), "{} {}", game.info().id, mode.id);
            // In Half Moon, which alone has one, the board is part of the difficulty.
            assert_eq!(state(&kiosk)["board"]["edges"], state(&desktop)["board"]["edges"]);
            let mut replay = replay_of(&kiosk);
            assert_eq!((replay.header.ranked, verify_replay(&replay)), (true, Ok(None)));
            replay.header.day = Some(MONDAY);
            assert!(verify_replay(&replay).is_err());
            (replay.header.day, replay.header.host) = (Some(SATURDAY), Some(Person::Player(PlayerId::FIRST)));
            assert!(verify_replay(&replay).is_err());
        }
    }
}

#[test]
fn a_second_try_is_no_practice_and_its_kept_replay_verifies() {
    let mut kiosk = Kiosk::with("");
    for _ in 0..2 {
        kiosk.play("shades", "daily");
        play_on_to_result(&mut kiosk.arcade, 200);
    }
    let (data, round) = (&kiosk.arcade.world.data, kiosk.arcade.world.round().unwrap());
    let table = data.records(round.game.info()).table_of(round.session.mode(), Span::Today, SATURDAY);
    assert_eq!(Vec::from_iter(table.iter().map(|entry| entry.practice)), [false, false]);
    for entry in table {
        assert_eq!(verify_replay(&data.replays.read(entry.replay.as_deref()).unwrap()), Ok(Some(entry.outcome)));
    }
}
