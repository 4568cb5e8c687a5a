//! The operator's PIN, offers, prices, books and words.

use std::{fs, path::Path};

use jiff::civil::date;
use tempfile::TempDir;

use super::kiosk::{BACK, COIN, CONFIRM, Kiosk};
use crate::{
    arcade::{
        cabinet::Accounts,
        game_list::{GAMES, look_up},
        navigation::Reply,
        options::operator::{ATTRACT_AFTER, MESSAGE, PIN, VENUE, mode_offers},
        screens::Attract,
    },
    input::{
        Button, Device, InputEvent,
        Key::{self, *},
        PadEvent, PadModel, PadStyle, Pointer, Switch,
    },
    raster::{Frame, Point, Rect, WIDTH},
    settings::LONGEST_TEXT,
};

const TYPED_PIN: [Key; 4] = [Digit5, Digit6, Digit9, Digit9];
const GAMES_PAGE: i32 = 3;
const PICTURE_PAGE: i32 = 4;
const BOOKS: i32 = 7;

#[test]
fn a_typed_pin_is_digits_and_neither_coins_nor_service_credits() {
    let mut kiosk = Kiosk::with("coins_per_credit = 1");
    kiosk.operate(&[9]);
    // Start accepts a whole PIN, and so does Enter.
    kiosk.press(&[&TYPED_PIN[..], &[Digit1], &TYPED_PIN, &[Enter, BACK]].concat());
    assert_eq!((kiosk.arcade.settings().get(&PIN), kiosk.screen()), (5699, "lobby"));
    kiosk.press(&[F2, Digit1, Digit2, Backspace, Backspace, Numpad5, Digit6, Digit9, Digit9, Enter]);
    assert_eq!(kiosk.screen(), "operator");
    assert_eq!([kiosk.accounts().coins, kiosk.accounts().service_credits, kiosk.accounts().credits], [0; 3]);
    kiosk.press(&[COIN]);
    assert_eq!(kiosk.accounts().credits, 1);
}

#[test]
fn a_finger_held_in_the_corner_gets_as_far_as_the_pin_and_nowhere_without_one() {
    for (settings, seconds, screen) in [("pin = 1111", 6, "pin"), ("pin = 1111", 4, "lobby"), ("", 6, "lobby")] {
        let mut kiosk = Kiosk::with(settings);
        kiosk.hold_corner(seconds);
        kiosk.wait(120);
        assert_eq!(kiosk.screen(), screen, "{settings}, {seconds} s");
    }
    let mut kiosk = Kiosk::with("pin = 1111");
    kiosk.arcade.obey(Reply::open(Attract::new(&kiosk.arcade.world)));
    kiosk.hold_corner(6);
    (0..4).for_each(|_| kiosk.tap(258, 170));
    kiosk.tap(360, 232);
    assert_eq!(kiosk.screen(), "operator");
}

#[test]
fn a_coin_counts_while_a_pin_that_a_finger_asked_for_is_up() {
    let mut kiosk = Kiosk::with("coins_per_credit = 1\npin = 1111");
    kiosk.hold_corner(6);
    kiosk.press(&[COIN]);
    assert_eq!((kiosk.screen(), kiosk.accounts().credits), ("pin", 1));
}

#[test]
fn a_coin_counts_at_a_pin_that_the_panel_asked_for_and_after_a_typed_one_is_left_alone() {
    let mut kiosk = Kiosk::with("coins_per_credit = 9\npin = 1111");
    for (switch, ticks) in [(Switch::Down, 310), (Switch::Up, 2)] {
        kiosk.arcade.tick(&[COIN, Digit1].map(|key| InputEvent::Key { key, switch, text: None }));
        kiosk.wait(ticks);
    }
    kiosk.press(&[COIN]);
    assert_eq!((kiosk.screen(), kiosk.accounts().coins), ("pin", 2));
    kiosk.press(&[BACK, F2]);
    for _ in 0..2 {
        kiosk.wait(14 * 60);
        kiosk.press(&[Digit1]);
        assert_eq!(kiosk.screen(), "pin");
    }
    kiosk.wait(15 * 60);
    kiosk.press(&[COIN]);
    assert_eq!(kiosk.accounts().coins, 3);
}

#[test]
fn a_coin_that_drops_while_the_pin_is_typed_is_counted_however_the_prompt_ends() {
    let by_stick = [&[COIN, Backspace, ArrowDown][..], &[ArrowRight, CONFIRM], &[Numpad6, Digit9, Digit9, Enter]];
    for (keys, screen) in [
        (&[Digit5, COIN, Backspace, Digit6, Digit9, Digit9, Enter][..], "operator"),
        (&[Numpad5, COIN, Backspace, Digit6, Digit9, Digit9, Enter], "operator"),
        (&[Digit1, COIN, Digit1, Digit1, Enter], "lobby"),
        (&[COIN, Escape, Escape], "lobby"),
        (&[COIN], "lobby"),
        (&by_stick.concat(), "operator"),
    ] {
        let mut kiosk = Kiosk::with("coins_per_credit = 1\npin = 5699");
        kiosk.press(&[&[F2], keys].concat());
        kiosk.wait(15 * 60);
        assert_eq!((kiosk.screen(), kiosk.accounts().credits), (screen, 1), "{keys:?}");
    }
    let mut kiosk = Kiosk::with("pin = 5699");
    kiosk.press(&[F2, COIN]);
    assert_eq!(kiosk.rebooted().accounts().coins, 1);
}

#[test]
fn the_right_pin_is_no_coin_after_a_stray_touch_or_while_the_menu_is_shut() {
    let (mut kiosk, pin) = (Kiosk::with("pin = 5699"), [Digit5, Digit6, Digit9, Digit9, Enter]);
    kiosk.press(&[F2, Digit1, Digit1, Digit1, Digit1, Enter, F2]);
    kiosk.press(&pin);
    assert_eq!((kiosk.screen(), kiosk.accounts().coins), ("lobby", 0));
    kiosk.wait(6 * 60);
    kiosk.press(&[F2]);
    let nowhere = Point::new(320, 4);
    kiosk.arcade.tick(&[Pointer::Down(nowhere), Pointer::Up(nowhere)].map(InputEvent::Pointer));
    kiosk.press(&pin);
    assert_eq!((kiosk.screen(), kiosk.accounts().coins), ("operator", 0));
}

#[test]
fn a_coin_that_is_erased_from_the_venues_name_is_counted() {
    let mut kiosk = Kiosk::with("venue = 'Bar 5'");
    kiosk.operate(&[PICTURE_PAGE, 4]);
    kiosk.press(&[COIN, Backspace, Digit6, Enter]);
    assert_eq!((kiosk.arcade.settings().text(&VENUE), kiosk.accounts().coins), ("Bar 56", 1));
}

#[test]
fn enter_and_escape_work_in_the_operators_menu() {
    let mut kiosk = Kiosk::with("");
    kiosk.press(&[F2, ArrowDown, Enter]);
    assert!(kiosk.shows("Attract sound"));
    kiosk.press(&[Escape, Escape, Enter]);
    assert_eq!(kiosk.screen(), "lobby");
}

#[test]
fn a_coin_leaves_the_bar_to_a_finger_and_a_refusal_names_the_card() {
    let mut kiosk = Kiosk::with("coins_per_credit = 2");
    kiosk.tap(70, 170);
    kiosk.wait(30);
    kiosk.tap(530, 316);
    kiosk.wait(30);
    assert!(kiosk.shows("INSERT COIN: Arcade takes 1 credit."), "{:?}", kiosk.read());
    kiosk.press(&[COIN]);
    assert_eq!(kiosk.arcade.world.devices.in_hand(), Device::Pointer);
}

fn press_unknown(kiosk: &mut Kiosk, code: u32, ticks: u32) {
    for (switch, ticks) in [(Switch::Down, ticks), (Switch::Up, 2)] {
        kiosk.arcade.tick(&[InputEvent::Device(0, PadEvent::Button { code, switch, meaning: None })]);
        kiosk.wait(ticks);
    }
}

fn hold_unknown_pad(kiosk: &mut Kiosk) {
    let (id, name) = ("board".into(), "Board".into());
    let model = PadModel { id, name, port: None, is_known: false, style: PadStyle::Numbered, buttons: Vec::new() };
    kiosk.arcade.tick(&[InputEvent::Device(0, PadEvent::Connected(model))]);
    press_unknown(kiosk, 0, 70);
}

/// Answers every step, and says whether some button has become the coin switch.
fn teaches_a_coin_switch(kiosk: &mut Kiosk) -> bool {
    for code in 0..12 {
        if kiosk.screen() == "wizard" {
            press_unknown(kiosk, code, 2);
        }
    }
    let layout = kiosk.arcade.world.bindings().layout("board");
    assert!(layout.len() >= 11, "{layout:?}");
    layout.iter().any(|&(_, button)| button == Button::Select)
}

#[test]
fn the_wizard_asks_for_the_pin_and_only_the_operator_can_make_a_coin_switch() {
    let mut guarded = Kiosk::with("pin = 5699");
    hold_unknown_pad(&mut guarded);
    press_unknown(&mut guarded, 0, 70);
    assert_eq!(guarded.screen(), "pin");
    guarded.press(&[Digit1, Digit1, Digit1, Digit1, Enter]);
    assert_eq!(guarded.screen(), "lobby");
    guarded.wait(300);
    press_unknown(&mut guarded, 0, 70);
    guarded.press(&[&TYPED_PIN[..], &[Enter]].concat());
    assert!(teaches_a_coin_switch(&mut guarded));

    for is_operator in [false, true] {
        let mut open = Kiosk::with("");
        open.press(if is_operator { &[F2] } else { &[] });
        hold_unknown_pad(&mut open);
        assert_eq!(teaches_a_coin_switch(&mut open), is_operator);
    }
}

fn credits_after_each_coin(settings: &str, coins: usize) -> Vec<u32> {
    let mut kiosk = Kiosk::with(settings);
    let credits = Vec::from_iter((0..coins).map(|_| {
        kiosk.press(&[COIN]);
        kiosk.accounts().credits
    }));
    assert_eq!(kiosk.accounts().credits_bought + kiosk.accounts().bonus_credits, kiosk.accounts().credits);
    credits
}

#[test]
fn coins_that_make_a_bundle_buy_its_credits() {
    let two =
        "coins_per_credit = 1\nbundle_1_coins = 5\nbundle_1_credits = 8\nbundle_2_coins = 2\nbundle_2_credits = 3";
    assert_eq!(credits_after_each_coin(two, 7), [1, 3, 4, 5, 8, 9, 11]);
    let dear = "coins_per_credit = 2\nbundle_1_coins = 3\nbundle_1_credits = 2";
    assert_eq!(credits_after_each_coin(dear, 6), [0, 1, 2, 2, 3, 4]);
    let no_saving = "coins_per_credit = 1\nbundle_1_coins = 3\nbundle_1_credits = 2";
    assert_eq!(credits_after_each_coin(no_saving, 4), [1, 2, 3, 4]);
    assert_eq!(credits_after_each_coin("bundle_1_coins = 1\nbundle_1_credits = 2", 2), [0, 0]);
}

#[test]
fn a_bundle_outlasts_the_power_but_not_the_start_of_a_game() {
    let mut kiosk = Kiosk::with("coins_per_credit = 1\nbundle_1_coins = 2\nbundle_1_credits = 3");
    kiosk.press(&[COIN]);
    kiosk.play("blocks", "marathon");
    kiosk.press(&[COIN]);
    assert_eq!(kiosk.accounts().credits, 1);
    let mut kiosk = kiosk.rebooted();
    kiosk.press(&[COIN]);
    assert_eq!(kiosk.accounts().credits, 3);
}

#[test]
fn service_credits_can_be_taken_back_and_paid_ones_cannot() {
    let mut kiosk = Kiosk::with("coins_per_credit = 1");
    kiosk.press(&[COIN, Digit9, Digit9, Digit9]);
    kiosk.play("blocks", "marathon");
    kiosk.operate(&[10]);
    assert_eq!(kiosk.accounts().credits, 4);
    kiosk.press(&[ArrowLeft; 5]);
    let kiosk = kiosk.rebooted();
    assert_eq!(
        [kiosk.accounts().credits, kiosk.accounts().service_credits, kiosk.accounts().service_removed],
        [1, 4, 3]
    );
}

#[test]
fn a_refund_gives_back_the_kind_of_credit_that_was_spent() {
    let mut accounts = Accounts::default();
    accounts.take_coin(1, &[]);
    accounts.give_service_credit();
    accounts.spend(2);
    accounts.refund(2);
    assert_eq!((accounts.credits, accounts.removable_credits()), (2, 1));
}

#[test]
fn a_collection_asks_first_and_clears_only_the_figures_since_the_last() {
    let mut kiosk = Kiosk::with("coins_per_credit = 1");
    kiosk.press(&[COIN; 3]);
    kiosk.play("blocks", "marathon");
    kiosk.arcade.obey(Reply::Home);
    kiosk.arcade.set_date(date(2026, 3, 29));
    kiosk.operate(&[BOOKS]);
    kiosk.press(&[ArrowLeft, CONFIRM, CONFIRM]);
    assert_eq!(kiosk.accounts().since_collection().coins, 3);
    kiosk.press(&[CONFIRM, ArrowDown, CONFIRM, COIN, ArrowRight, CONFIRM]);
    let kiosk = kiosk.rebooted();
    let (accounts, since) = (kiosk.accounts(), kiosk.accounts().since_collection());
    assert_eq!([since.coins, since.credits_spent, since.plays_of("blocks").count], [1, 0, 0]);
    assert_eq!([accounts.coins, accounts.credits, accounts.plays_of("blocks").count], [4, 3, 1]);
    let export = |kind| fs::read_to_string(kiosk.folder.path().join(format!("exports/{kind}-2026-03-29.csv"))).unwrap();
    assert!(export("days").ends_with("\r\n2026-03-28,3,0,1,1,0,0\r\n2026-03-29,1,0,0,0,0,0\r\n"), "{}", export("days"));
    assert!(export("bookkeeping").contains("coins,,4\r\n") && export("since-collection").contains("coins,,1\r\n"));
    assert!(export("since-collection").contains("last_collection,,2026-03-29"));
}

#[test]
fn the_days_in_the_books_are_bounded_and_the_latest_stay() {
    let (mut accounts, first) = (Accounts::default(), date(2026, 1, 1));
    let days = Vec::from_iter(std::iter::successors(Some(first), |day| day.tomorrow().ok()).take(500));
    days.iter().for_each(|&day| accounts.book(day, |accounts| accounts.take_coin(1, &[])));
    assert!(accounts.days.keys().eq(&days[100..]) && accounts.coins == 500);
}

#[test]
fn a_cabinet_of_the_first_release_keeps_its_settings_credits_and_books() {
    let (folder, fixtures) =
        (TempDir::new().unwrap(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/version-1"));
    fs::copy(fixtures.join("cabinet.json"), folder.path().join("cabinet.json")).unwrap();
    let settings = fs::read_to_string(fixtures.join("settings.toml")).unwrap();
    let settings = settings
        .replace("coins_per_credit = 0", "coins_per_credit = 2")
        .replace("offer_moon = true", "offer_moon = false");
    fs::write(folder.path().join("settings.toml"), &settings).unwrap();
    let mut kiosk = Kiosk::in_folder(folder).rebooted();
    let accounts = kiosk.accounts();
    assert_eq!(
        [accounts.credits, accounts.coins, accounts.service_credits, accounts.removable_credits()],
        [2, 1, 1, 1]
    );
    assert_eq!((accounts.since_collection(), accounts.plays_of("blocks").ticks), ((**accounts).clone(), 100));
    assert_eq!((kiosk.arcade.world.pricing().coins_a_credit, kiosk.arcade.world.offered_cabinets().len()), (2, 4));
    kiosk.press(&[COIN, COIN]);
    let kiosk = kiosk.rebooted();
    assert_eq!([kiosk.accounts().credits, kiosk.accounts().coins], [3, 3]);
    assert_eq!(fs::read_to_string(kiosk.folder.path().join("settings.toml")).unwrap(), settings);
}

fn offers(kiosk: &Kiosk, game: &str, mode: &str) -> bool {
    let (game, mode) = look_up(game, Some(mode)).unwrap();
    kiosk.arcade.world.offers(game.info(), mode)
}

#[test]
fn a_mode_that_is_switched_off_leaves_the_menu_with_its_variants() {
    let mut kiosk = Kiosk::with("offer_blocks_sprint = false");
    kiosk.operate(&[GAMES_PAGE, -3, 0, 0]);
    let mut kiosk = kiosk.rebooted();
    assert_eq!(["marathon", "sprint-20", "ultra"].map(|mode| offers(&kiosk, "blocks", mode)), [false, false, true]);
    kiosk.press(&[Digit1, Digit1]);
    kiosk.wait(10);
    assert_eq!(kiosk.arcade.session().unwrap().mode().id, "endless");
}

#[test]
fn a_game_with_every_mode_switched_off_can_still_be_played() {
    let switches = GAMES.iter().flat_map(|game| mode_offers(game.info().id));
    let lines = Vec::from_iter(switches.map(|(_, offer)| format!("{} = false", &offer.id["cabinet.".len()..])));
    let kiosk = Kiosk::with(&lines.join("\n"));
    assert!(GAMES.iter().all(|game| kiosk.arcade.world.offers(game.info(), &game.info().modes[0])));
    assert_eq!(kiosk.rebooted().screen(), "lobby");
}

#[test]
fn every_visitor_starts_with_the_operators_defaults() {
    let level = &GAMES[0].info().modes[0].options[0];
    let mut kiosk = Kiosk::with("attract_seconds = 10");
    kiosk.operate(&[GAMES_PAGE, -2, 0, 0, 0]);
    let mut kiosk = kiosk.rebooted();
    assert_eq!(kiosk.arcade.settings().get(level), 3);
    kiosk.arcade.set(level, 9);
    kiosk.wait(61 * kiosk.arcade.settings().get(&ATTRACT_AFTER) as u32);
    assert_eq!((kiosk.screen(), kiosk.arcade.settings().get(level)), ("attract", 3));
}

#[test]
fn the_venues_name_is_typed_or_picked_out_and_kept() {
    let mut kiosk = Kiosk::with("coins_per_credit = 1");
    kiosk.operate(&[PICTURE_PAGE, 4]);
    // The stick goes from Done round to the first row.
    kiosk.press(&[ArrowDown, CONFIRM, KeyZ, Space, Digit5, Digit9, KeyX, Backspace, Enter]);
    let mut kiosk = kiosk.rebooted();
    assert_eq!((kiosk.arcade.settings().text(&VENUE), kiosk.accounts().credits), ("Iz 59", 0));
    assert!(kiosk.shows("Iz 59"));
}

#[test]
fn text_in_the_file_becomes_one_line_of_bounded_length_and_a_mistake_is_named() {
    let lines = format!(
        "venue = \"  Joe's #1\\tBar \"\nmessage_1 = '''two\nlines'''\nmessage_2 = \"{}\"\nmessage_3 = 7",
        "é".repeat(900)
    );
    let mut kiosk = Kiosk::with(&lines);
    let texts = [VENUE, MESSAGE[0], MESSAGE[1], MESSAGE[2]].map(|line| kiosk.arcade.settings().text(&line).to_owned());
    assert_eq!(texts, ["Joe's #1 Bar", "two lines", &"é".repeat(LONGEST_TEXT), ""]);
    assert!(kiosk.arcade.shut_down().concat().contains("`cabinet.message_3` takes text in straight quotes"));
}

#[test]
fn any_name_and_message_stay_within_the_sign_and_the_plate() {
    const SIGN: Rect = Rect::new(156, 19, 328, 44);
    const PLATE: Rect = Rect::new(16, 272, 608, 70);
    let title = |text: &str| {
        let keys = ["venue", "message_1", "message_2", "message_3"];
        let mut kiosk = Kiosk::with(&keys.map(|key| format!("{key} = \"{text}\"")).join("\n"));
        kiosk.arcade.obey(Reply::open(Attract::new(&kiosk.arcade.world)));
        kiosk.wait(31);
        let mut frame = Frame::default();
        kiosk.arcade.draw(&mut frame.canvas());
        (frame, kiosk.read())
    };
    let (plain, _) = title("A");
    for (text, is_cut) in [("W".repeat(300), true), ("long words ".repeat(40), true), ("👩‍👩‍👧 酒場 Ça".into(), false)]
    {
        let (frame, lines) = title(&text);
        let changed = (0..).zip(frame.pixels().iter().zip(plain.pixels())).filter(|(_, (one, other))| one != other);
        let mut places = changed.map(|(index, _)| Point::new(index % WIDTH, index / WIDTH)).peekable();
        assert!(places.peek().is_some() && places.all(|at| SIGN.contains(at) || PLATE.contains(at)), "{text}");
        assert_eq!(lines.iter().filter(|line| line.ends_with("...")).count() >= 4, is_cut, "{text}");
    }
}
