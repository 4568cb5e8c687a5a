//! A round in play, one tick and one gesture at a time.

use serde_json::json;

use crate::{
    games::{
        Audience, Context, Deal, Driver, Motion, Picture, Session, erased,
        moon::{
            MoonGame,
            assets::Mood,
            cues::effects::Effects,
            info,
            layout::{stage, wildcards},
        },
    },
    input::{Bindings, Device, Input, Pointer, Signal},
    raster::Frame,
    rules::{
        Rules,
        moon::{Card, Event, Phase, Round, Side, Wildcard},
    },
    settings::Settings,
    ui::Feedback,
};

/// The first level, with three wildcards.
struct TestRound {
    session: Box<dyn Session>,
    settings: Settings,
    bindings: Bindings,
}

impl TestRound {
    fn new() -> Self {
        let settings = Settings::default();
        let deal = Deal::new(&info::CAMPAIGN, 1, &settings);
        let dealing = erased::<MoonGame>().deal(&deal, &json!({"levels_won": 7}));
        let session = std::iter::repeat_with(dealing).flatten().next().unwrap();
        Self { session, settings, bindings: Bindings::default() }
    }

    fn with_context<T>(&mut self, call: impl FnOnce(&mut dyn Session, Context) -> T) -> T {
        call(self.session.as_mut(), Context::new(&self.settings, &self.bindings, Device::Pointer, Audience::Player))
    }

    fn tick(&mut self, driver: Driver) {
        self.with_context(|session, context| session.tick(driver, context, &mut Feedback::new(1)));
    }

    /// Makes a gesture a tick, and returns the state that they leave.
    fn point(&mut self, gestures: &[Pointer]) -> Round {
        for &gesture in gestures {
            self.tick(Driver::People(&Input { signals: vec![Signal::Pointer(gesture)], held: Vec::new() }.alone()));
        }
        serde_json::from_str(self.session.rules().to_json().get()).unwrap()
    }

    fn motion(&mut self) -> Motion {
        self.with_context(|session, context| session.status(context).motion)
    }

    fn picture(&mut self) -> Vec<u32> {
        let mut frame = Frame::default();
        self.with_context(|session, context| session.draw(Picture::Stage, context, &mut frame.canvas()));
        frame.pixels().to_vec()
    }
}

#[test]
fn a_dragged_card_is_played_only_if_it_is_dropped_on_a_node() {
    let mut test = TestRound::new();
    let dealt = test.point(&[]);
    let (card, star) = (stage::hand_card(Side::Player, 1), stage::star(&dealt.board, 6));
    let nowhere = stage::RING_PANEL.center();
    let missed =
        test.point(&[Pointer::Down(card), Pointer::Moved(star), Pointer::Moved(nowhere), Pointer::Up(nowhere)]);
    assert_eq!(missed.moves(), 0);
    let played = test.point(&[Pointer::Down(card), Pointer::Moved(nowhere), Pointer::Up(star)]);
    assert_eq!(played.cards()[6].unwrap().phase, dealt.hand(Side::Player)[1]);
}

#[test]
fn a_finger_asks_about_a_wildcard_before_it_spends_it() {
    let mut test = TestRound::new();
    let mut round = test.point(&[]);
    while round.turn() != Side::Player || round.check_cast(Wildcard::Supermoon).is_err() {
        assert!(round.outcome().is_none());
        test.tick(Driver::Bot);
        round = test.point(&[]);
    }
    let tap = [Pointer::Down, Pointer::Up].map(|gesture| gesture(wildcards::target(2).center()));
    assert!(test.point(&tap).holds(Side::Player, Wildcard::Supermoon));
    assert!(!test.point(&tap).holds(Side::Player, Wildcard::Supermoon));
}

#[test]
fn the_preview_can_be_turned_off() {
    let mut test = TestRound::new();
    let mut round = test.point(&[]);
    let scoring =
        |round: &Round| (0..9).find(|&node| round.preview(Side::Player, 0, node).is_some_and(|haul| haul.points > 0));
    while scoring(&round).is_none() {
        test.tick(Driver::Bot);
        round = test.point(&[]);
    }
    let (card, star) = (stage::hand_card(Side::Player, 0), stage::star(&round.board, scoring(&round).unwrap()));
    test.point(&[Pointer::Down(card), Pointer::Moved(star)]);
    let with_preview = test.picture();
    test.settings.set(&info::PREVIEW, 0);
    assert!(test.picture() != with_preview);
}

#[test]
fn the_picture_never_changes_on_a_tick_that_is_called_still() {
    let mut test = TestRound::new();
    let (mut before, mut still_ticks) = (test.picture(), 0);
    while test.session.rules().outcome().is_none() || test.motion() == Motion::Busy {
        test.tick(Driver::Bot);
        let after = test.picture();
        if test.motion() == Motion::Still {
            assert!(after == before);
            still_ticks += 1;
        }
        before = after;
    }
    assert!(still_ticks > 20, "only {still_ticks} ticks were still");
}

#[test]
fn a_face_shows_the_lead_again_once_it_has_reacted() {
    let round = TestRound::new().point(&[]);
    let mut effects = Effects::new(&round);
    effects.shown.sides[Side::Moon.index()].points = 10;
    effects.queue(&Event::Spent { wildcard: Wildcard::Tide, removed: Vec::new() }, &round);
    effects.tick(&round, &mut Feedback::new(1));
    assert!(matches!(effects.shown.mood(Side::Moon), Mood::Upset));
    (0..600).for_each(|_| effects.tick(&round, &mut Feedback::new(1)));
    assert!(matches!(effects.shown.mood(Side::Moon), Mood::Smug));
}

#[test]
fn a_card_that_a_wildcard_has_lifted_is_still_counted() {
    let mut shown = Effects::new(&TestRound::new().point(&[])).shown;
    shown.lifted.push((0, Card { phase: Phase::ALL[0], owner: Some(Side::Player) }));
    assert_eq!(Side::BOTH.map(|side| shown.cards_owned(side)), [1, 0]);
}
