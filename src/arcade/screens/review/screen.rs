//! A review's controls, and which move is in hand.

use std::{cell::RefCell, rc::Rc};

use super::{
    card,
    findings::Findings,
    graph,
    layout::{self, ACCURACY, CARD, GRAPH_FRAME, OVERVIEW, PICTURE, PROGRESS, SUBTITLE, TITLE},
};
use crate::{
    arcade::{
        cabinet::Presence,
        data::Person,
        game_list::GameRef,
        navigation::{Edit, Layer, Reply, RoundRequest, Screen},
        panics::catch_panic,
        screens::shared::{BACK_HINT, cycle, is_back},
        world::World,
    },
    games::{Info, Mode, review::Review},
    input::{Button, Command, Key, Pointer, Signal, menu},
    raster::{Canvas, Point, palette::*},
    text::{Message, review as text},
    ui::{
        Feedback, Hint, name,
        theme::{self, HEADING, LABEL, Look},
        touch,
    },
};

/// Start comes first, since every panel has it.
const DRILL: Command =
    Command::new("review.drill", text::DRILL, &[Key::KeyL], &[Button::Start, Button::North]).by_letter();
const COMMANDS: [Command; 6] = [menu::UP, menu::DOWN, menu::LEFT, menu::RIGHT, menu::CONFIRM, menu::BACK];

const HINTS: [Hint; 4] = [
    Hint::new(&[menu::LEFT], text::EARLIER_MOVE),
    Hint::new(&[menu::RIGHT], text::LATER_MOVE),
    Hint::new(&[menu::UP], text::LAST_MARK),
    Hint::new(&[menu::DOWN], text::NEXT_MARK),
];
/// It shares its buttons with [`DRILL`]: no game has both lessons and sheets.
const MORE: Command =
    Command::new("review.more", text::MORE, &[Key::KeyM], &[Button::Start, Button::North]).by_letter();

/// The round under review.
#[derive(Clone)]
pub struct Subject {
    pub game: GameRef,
    pub mode: &'static Mode,
    pub title: String,
    /// Whose memory keeps the costliest moves.
    pub learner: Option<Person>,
}

pub struct ReviewScreen {
    subject: Subject,
    /// Shared with the screen that takes this one's place beneath a retake.
    review: Rc<RefCell<Box<dyn Review>>>,
    findings: Findings,
    /// The move that the player chose. Until they do, the costliest is shown.
    chosen: Option<usize>,
    /// The mark that Up and Down go on from.
    last_mark: Option<usize>,
    /// Which sheet of the move's picture is on show.
    sheet: usize,
    is_dragging: bool,
    has_just_thought: bool,
}

pub fn refuse(reason: String) -> Reply {
    Reply::Beep("refuse").then(Reply::report(text::CannotReview { reason }.text()))
}

impl ReviewScreen {
    pub fn new(subject: Subject, review: Box<dyn Review>) -> Self {
        let (findings, review) = (Findings::of(&*review, false), Rc::new(RefCell::new(review)));
        Self {
            subject,
            review,
            findings,
            chosen: None,
            last_mark: None,
            sheet: 0,
            is_dragging: false,
            has_just_thought: true,
        }
    }

    fn cursor(&self) -> usize {
        self.chosen.or(self.findings.costliest.first().copied()).unwrap_or_default()
    }

    fn sheets(&self) -> usize {
        self.review.borrow().sheets(self.cursor())
    }

    fn turn_sheet(&mut self, feedback: &mut Feedback) {
        if self.sheets() > 1 {
            self.sheet = cycle(self.sheet, 1, self.sheets());
            self.chosen = Some(self.cursor());
            feedback.beep("move");
        }
    }

    fn choose(&mut self, index: usize, feedback: &mut Feedback) {
        let index = index.min(self.findings.moves.saturating_sub(1));
        if index != self.cursor() {
            feedback.beep("move");
            self.sheet = 0;
        }
        self.chosen = Some(index);
    }

    fn step(&mut self, moves: i32, feedback: &mut Feedback) {
        self.choose(self.cursor().saturating_add_signed(moves as isize), feedback);
    }

    /// Goes so many places round `marks`: from the move in hand if that is one, or else from the last that was.
    fn go_round(&mut self, marks: &[usize], places: i32, feedback: &mut Feedback) {
        let place_of = |index: usize| marks.iter().position(|&mark| mark == index);
        let from = place_of(self.cursor()).or_else(|| place_of(self.last_mark?));
        match marks.get(from.map_or(0, |from| cycle(from, places, marks.len()))) {
            Some(&mark) => {
                self.choose(mark, feedback);
                self.last_mark = Some(mark);
            }
            None => feedback.beep("refuse"),
        }
    }

    fn click(&mut self, at: Point, feedback: &mut Feedback) {
        let pinned = graph::pins(&self.findings).find(|(_, pin)| pin.inset(-1).contains(at));
        let topic = (0..self.findings.by_topic.len()).find(|&topic| layout::key(topic).contains(at));
        if let Some((index, _)) = pinned {
            self.choose(index, feedback);
        } else if let Some(topic) = topic {
            self.go_round(&self.findings.by_topic[topic].clone(), 1, feedback);
        } else if GRAPH_FRAME.contains(at) {
            self.is_dragging = true;
            self.choose(layout::move_at(at.x, self.findings.moves), feedback);
        } else if PICTURE.contains(at) {
            self.turn_sheet(feedback);
        }
    }

    /// Keeps the costliest moves that have been found so far.
    fn remember(&self) -> Reply {
        let kept = self.subject.learner.zip(self.review.borrow().remembering(&self.findings.costliest));
        kept.map_or(Reply::Nothing, |(person, change)| {
            Reply::Edit(Edit::Memory(self.subject.game.info(), person, change))
        })
    }

    /// Leaving the present round closes every screen above it, so the review is opened again beneath the new one.
    fn play_from_here(&mut self, world: &World, feedback: &mut Feedback) -> Reply {
        let Subject { game, mode, .. } = self.subject;
        let memory = &world.data.progress(game.info()).memory;
        let Some(session) = self.review.borrow_mut().retake(self.cursor(), memory) else {
            return Reply::Beep("refuse");
        };
        if let Some(refusal) = world.pricing().refusal(mode, session.lineup().count_people(), world.credits()) {
            return Reply::refuse(refusal);
        }
        feedback.beep("confirm");
        let leaving = self.remember().then(Reply::Close).then(Reply::LeaveRound);
        let retake = Reply::Round(RoundRequest::Retake(game, session)).then(Reply::advise(text::RETAKE_NOTICE));
        // A retake has a review beneath it already, and they must not pile up.
        if world.round().is_some_and(|round| round.session.is_retake()) {
            return leaving.then(retake);
        }
        let (subject, review, chosen) = (self.subject.clone(), Rc::clone(&self.review), Some(self.cursor()));
        let kept = Self { subject, review, findings: std::mem::take(&mut self.findings), chosen, ..*self };
        leaving.then(Reply::open(kept)).then(retake)
    }

    /// The lesson that drills what the move in hand needed.
    fn lesson(&self, world: &World) -> Option<&'static str> {
        self.review.borrow().lesson(self.cursor()).filter(|_| world.has_lessons())
    }

    fn drill(&mut self, world: &World) -> Reply {
        let Some(id) = self.lesson(world) else { return Reply::Nothing };
        self.chosen = Some(self.cursor());
        Reply::Beep("confirm").then(Reply::Round(RoundRequest::Lesson(self.subject.game, id)))
    }

    fn draw_heading(&self, canvas: &mut Canvas) {
        let accent = self.subject.game.info().accent;
        canvas.label(&text::REVIEW, TITLE, HEADING.color(accent.light));
        canvas.label(&name::fit(&self.subject.title, SUBTITLE.w / 2 - 10, LABEL), SUBTITLE, LABEL.color(CLOUD));
        if !self.findings.is_final {
            canvas.label(&text::THINKING, TITLE, LABEL.color(CLOUD).right());
            theme::meter(canvas, PROGRESS, self.findings.progress(), accent);
            return;
        }
        let mut place = ACCURACY;
        for (name, figure) in self.figures().into_iter().rev() {
            let (large, small) = (theme::TITLE.color(GOLD).right(), LABEL.color(CLOUD).right());
            canvas.label(&figure, place, large);
            place.w -= large.width(&figure) + 6;
            canvas.label(&name, place.offset(0, 6), small);
            place.w -= small.width(&name) + 10;
        }
    }

    /// The game's own for the whole round, or else its accuracy.
    fn figures(&self) -> Vec<(Message, String)> {
        let own = self.review.borrow().figures();
        if own.is_empty() {
            return Vec::from_iter(
                self.findings.accuracy().map(|percent| (text::ACCURACY, text::Percent { percent }.text())),
            );
        }
        own.into_iter().map(|(name, figure)| (name, figure.to_string())).collect()
    }
}

impl Screen for ReviewScreen {
    fn name(&self) -> &'static str {
        "review"
    }

    fn layer(&self) -> Layer {
        Layer::Full
    }

    fn has_blinds(&self) -> bool {
        true
    }

    fn presence(&self) -> Option<Presence> {
        Some(Presence::Playing)
    }

    fn game(&self, _: &World) -> Option<&'static Info> {
        Some(self.subject.game.info())
    }

    fn commands(&self, _: &World) -> Vec<Command> {
        COMMANDS.into_iter().chain([if self.sheets() > 1 { MORE } else { DRILL }]).collect()
    }

    fn handle(&mut self, signal: &Signal, world: &World, feedback: &mut Feedback) -> Reply {
        if is_back(signal, feedback) {
            return if self.findings.is_final { Reply::Close } else { self.remember().then(Reply::Close) };
        }
        let (play_button, drill_button) = layout::buttons(self.lesson(world).is_some());
        match *signal {
            _ if self.findings.moves == 0 => {}
            _ if signal.pressed() == Some(menu::CONFIRM) => return self.play_from_here(world, feedback),
            _ if signal.pressed() == Some(MORE) => self.turn_sheet(feedback),
            _ if signal.pressed() == Some(DRILL) => return self.drill(world),
            Signal::Pointer(Pointer::Down(at)) if drill_button.is_some_and(|button| touch::reaches(button, at)) => {
                return self.drill(world);
            }
            Signal::Pointer(Pointer::Down(at)) if touch::reaches(play_button, at) => {
                return self.play_from_here(world, feedback);
            }
            Signal::Pointer(Pointer::Down(at)) => self.click(at, feedback),
            Signal::Pointer(Pointer::Moved(at)) if self.is_dragging => {
                self.choose(layout::move_at(at.x, self.findings.moves), feedback);
            }
            Signal::Pointer(Pointer::Up(_)) => self.is_dragging = false,
            Signal::Pointer(Pointer::Wheel(notches)) => self.step(notches, feedback),
            _ => match signal.stepped().and_then(|command| command.direction()) {
                Some((right, 0)) => self.step(right, feedback),
                Some((_, down)) => self.go_round(&self.findings.tour(), down, feedback),
                None => {}
            },
        }
        Reply::Nothing
    }

    fn tick(&mut self, _: &World, _: &mut Feedback) -> Reply {
        self.has_just_thought = !self.findings.is_final;
        if !self.has_just_thought {
            return Reply::Nothing;
        }
        let thought = catch_panic(|| self.review.borrow_mut().think().map_err(|invalid| invalid.to_string()));
        match thought.flatten() {
            Ok(is_final) => self.findings = Findings::of(&**self.review.borrow(), is_final),
            Err(reason) => return Reply::Close.then(refuse(reason)),
        }
        if self.findings.is_final { self.remember() } else { Reply::Nothing }
    }

    fn is_still(&self, _: &World) -> bool {
        !self.has_just_thought
    }

    fn draw(&self, world: &World, canvas: &mut Canvas) {
        let (info, review, cursor) = (self.subject.game.info(), self.review.borrow(), self.cursor());
        let pictured = review.covers(cursor).into_iter().map(|area| area.offset(PICTURE.x, PICTURE.y));
        let covered = Vec::from_iter(pictured.chain([OVERVIEW, CARD].map(theme::solid_part)));
        theme::scenery_around(canvas, info.result.room, &covered);
        review.draw(cursor, self.sheet, world.settings(), &mut canvas.within(PICTURE));
        theme::panel(canvas, OVERVIEW, info.accent);
        self.draw_heading(canvas);
        graph::draw(canvas, &**review, &self.findings, cursor, info.accent);
        let grade = self.findings.judgements.get(cursor).map(|judgement| judgement.grade);
        match review.account(cursor) {
            Some(account) => card::draw(canvas, &account, grade, &**review, info.accent),
            None if self.findings.is_final => card::draw_notice(canvas, text::NO_MOVES, info.accent),
            None => card::draw_notice(canvas, text::THINKING, info.accent),
        }
        let look = if self.findings.moves == 0 { Look::Disabled } else { Look::Focused };
        let (play_button, drill_button) = layout::buttons(self.lesson(world).is_some());
        theme::button(canvas, play_button, &review.terms().retake, look, info.accent);
        if let Some(button) = drill_button {
            theme::button(canvas, button, &text::DRILL, Look::Normal, info.accent);
        }
    }

    fn hints(&self, world: &World) -> Vec<Hint> {
        let drill = self.lesson(world).map(|_| Hint::new(&[DRILL], text::DRILL));
        let retake = Hint::new(&[menu::CONFIRM], self.review.borrow().terms().retake);
        let more = (self.sheets() > 1).then_some(Hint::new(&[MORE], text::MORE));
        HINTS
            .into_iter()
            .chain([retake])
            .chain(more)
            .filter(|_| self.findings.moves > 0)
            .chain(drill)
            .chain([BACK_HINT])
            .collect()
    }
}
