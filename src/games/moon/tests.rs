//! What scripts cannot do: dragging, and watching every tick.

use serde_json::{Value, json};

use super::{HalfMoon, info, layout, tutorial, words};
use crate::settings::Settings;
use crate::{
    games::{Audience, Context, Deal, Driver, Mode, Session},
    input::{Bindings, Device, Input, Pointer, Signal},
    raster::Frame,
    rules::moon::{Pattern, Refusal, Round, Side, Wildcard},
    ui::{
        Feedback,
        theme::{BODY, CAPTION},
    },
};

struct Table {
    session: Box<dyn Session>,
    settings: Settings,
    bindings: Bindings,
}

impl Table {
    fn new(mode: &'static Mode) -> Self {
        let settings = Settings::default();
        let dealing = crate::games::erased::<HalfMoon>()
            .deal(&Deal { mode, seed: 1, settings: &settings }, &json!({"levels_won": 9}));
        Self {
            session: std::iter::repeat_with(dealing).flatten().next().unwrap(),
            settings,
            bindings: Bindings::default(),
        }
    }

    fn with_context<T>(&mut self, call: impl FnOnce(&mut dyn Session, Context) -> T) -> T {
        let Self { session, settings, bindings } = self;
        let (device, audience) = (Device::Pointer, Audience::Player);
        call(
            session.as_mut(),
            Context {
                settings,
                bindings,
                device,
                audience,
                best: None,
                tally: None,
                has_clipboard: true,
                can_restart: true,
            },
        )
    }

    fn tick(&mut self, driver: Driver) {
        self.with_context(|session, context| session.tick(driver, context, &mut Feedback::new(1)));
    }

    fn point(&mut self, gestures: &[Pointer]) -> Round {
        for &gesture in gestures {
            self.tick(Driver::People(&Input { signals: vec![Signal::Pointer(gesture)], held: Vec::new() }));
        }
        serde_json::from_str(self.session.rules().to_json().get()).unwrap()
    }

    fn picture(&mut self) -> Vec<u32> {
        let mut frame = Frame::default();
        self.with_context(|session, context| session.draw(crate::games::Picture::Stage, context, &mut frame.canvas()));
        frame.pixels().to_vec()
    }
}

#[test]
fn a_dragged_card_is_played_only_if_it_is_dropped_on_a_node() {
    let mut table = Table::new(&info::CAMPAIGN);
    let dealt = table.point(&[]);
    let (card, star, nowhere) = (layout::hand(Side::Player, 1), layout::star(&dealt.board, 6), layout::RING.center());
    let missed =
        table.point(&[Pointer::Down(card), Pointer::Moved(star), Pointer::Moved(nowhere), Pointer::Up(nowhere)]);
    assert_eq!(missed.moves(), 0);
    let played = table.point(&[Pointer::Down(card), Pointer::Moved(nowhere), Pointer::Up(star)]);
    assert_eq!(played.cards()[6].unwrap().phase, dealt.hand(Side::Player)[1]);
}

#[test]
fn a_finger_asks_about_a_wildcard_before_it_spends_it() {
    let mut table = Table::new(&info::CAMPAIGN);
    let tap = [Pointer::Down, Pointer::Up].map(|gesture| gesture(layout::wildcard(3).center()));
    assert!(table.point(&tap).holds(Wildcard::Eclipse));
    assert!(!table.point(&tap).holds(Wildcard::Eclipse));
}

#[test]
fn the_preview_can_be_turned_off() {
    let mut table = Table::new(&info::CAMPAIGN);
    let mut round = table.point(&[]);
    let scoring =
        |round: &Round| (0..9).find(|&node| round.preview(Side::Player, 0, node).is_some_and(|haul| haul.points > 0));
    while scoring(&round).is_none() {
        table.tick(Driver::Bot);
        round = table.point(&[]);
    }
    let (card, star) = (layout::hand(Side::Player, 0), layout::star(&round.board, scoring(&round).unwrap()));
    table.point(&[Pointer::Down(card), Pointer::Moved(star)]);
    let with_preview = table.picture();
    table.settings.set(&info::PREVIEW, 0);
    assert!(table.picture() != with_preview);
}

#[test]
fn the_picture_never_changes_on_a_tick_that_is_called_still() {
    let mut table = Table::new(&info::CAMPAIGN);
    let (mut before, mut still_ticks) = (table.picture(), 0);
    while table.session.rules().outcome().is_none()
        || table.with_context(|session, context| session.status(context).motion == crate::games::Motion::Busy)
    {
        table.tick(Driver::Bot);
        let after = table.picture();
        if table.with_context(|session, context| (session.status(context).motion == crate::games::Motion::Still)) {
            assert!(after == before);
            still_ticks += 1;
        }
        before = after;
    }
    assert!(still_ticks > 20, "only {still_ticks} ticks were still");
}

#[test]
fn any_stored_progress_deals_a_real_level() {
    for (memory, level) in [(Value::Null, 1), (json!({"levels_won": 255}), 10), (json!({"levels_won": -1}), 1)] {
        assert_eq!(
            crate::games::erased::<HalfMoon>()
                .read_memory(&memory)
                .offer(&info::LEVEL, &Settings::default())
                .map(|offer| offer.highest),
            Some(level)
        );
    }
}

#[test]
fn captions_and_lessons_fit_their_panels() {
    let patterns = [Pattern::PhasePair, Pattern::FullMoonPair, Pattern::LunarCycle].map(words::pattern);
    let refusals = [Refusal::NoSuchWildcard, Refusal::NothingToRemove, Refusal::Occupied].map(words::objection);
    let objections = [words::NO_CARD, words::OUT_OF_TURN, words::OFF_THE_MARK];
    for (_, detail) in [&patterns[..], &refusals, &objections, &Wildcard::ALL.map(words::wildcard)].concat() {
        assert!(CAPTION.width(detail) <= layout::CAPTION.w - 16, "{detail}");
    }
    for text in tutorial::LESSONS.iter().flat_map(|lesson| [lesson.task, lesson.moral]) {
        let lines = BODY.wrap(text, layout::LESSON.w - 24).len() as i32;
        assert!(lines * BODY.line_height() <= layout::LESSON.h - 50, "{text}");
    }
}
