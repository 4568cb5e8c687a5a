//! A card between two rounds of one credit, which goes on by itself.

use crate::{
    arcade::{
        cabinet::Run,
        input::{PressGuard, is_push},
        navigation::{CreditRequest, Reply, Screen},
        round::CurrentRound,
        world::World,
    },
    games::seat_name,
    input::{Signal, menu},
    raster::{Canvas, Color, Rect, palette::*},
    rules::{Lineup, TICKS_PER_SECOND},
    text::coin_op as text,
    ui::{
        Feedback, Hint, STAGE, format,
        theme::{self, BODY, LABEL, TITLE},
    },
};

/// A card is up for this long for each line, and for at least two lines' time.
const TICKS_A_LINE: u32 = 3 * TICKS_PER_SECOND / 2;
const GUARD: u32 = TICKS_PER_SECOND;
/// High enough to leave Words' answer in sight.
const WINDOW: Rect = Rect::around(STAGE.center().offset(0, -40), 280, 112);
const SCORE_CAPTION: Rect = Rect::new(WINDOW.x + 14, WINDOW.y + 20, WINDOW.w - 28, 12);
const SCORE: Rect = Rect { y: SCORE_CAPTION.bottom(), h: 28, ..SCORE_CAPTION };
const LINE: i32 = 16;

pub struct Interlude {
    name: &'static str,
    title: String,
    score: Option<u64>,
    lines: Vec<(String, Color)>,
    sequel: CreditRequest,
    guard: PressGuard,
    age: u32,
}

impl Interlude {
    pub const BETWEEN_ROUNDS: &str = "next-round";
    pub const AFTER_MATCH: &str = "winner";

    fn between_rounds(title: String, run: Run, lines: Vec<(String, Color)>) -> Self {
        let (name, guard) = (Self::BETWEEN_ROUNDS, PressGuard::lasting(GUARD));
        Self { name, title, score: Some(run.score), lines, sequel: CreditRequest::NextRound, guard, age: 0 }
    }

    /// The `run` has moved on to its next stage.
    pub fn cleared(round: &CurrentRound, run: Run, bonus: u64) -> Self {
        let next =
            text::NextUp { stage: (round.game.arcade_form().stage_name)(run.stage), times: run.multiplier() }.text();
        let prize = round.session.prize().into_iter().map(|line| (line, GOLD)).collect();
        let lines = [vec![(text::TimeBonus { points: bonus }.text(), WHITE)], prize, vec![(next, WHITE)]];
        Self::between_rounds(text::CLEARED.into(), run, lines.concat())
    }

    pub fn tied(run: Run) -> Self {
        Self::between_rounds(text::TIED.into(), run, vec![(text::TIED_MESSAGE.into(), WHITE)])
    }

    pub fn forgiven(run: Run) -> Self {
        Self::between_rounds(text::ANOTHER_TRY.into(), run, vec![(text::ANOTHER_TRY_MESSAGE.into(), WHITE)])
    }

    /// For a challenge that has been settled, or any match that has run out of time.
    pub fn after_match(winner: Option<usize>, world: &World) -> Self {
        let lineup = world.round().map_or(Lineup::people(2), |round| round.session.lineup());
        let verdict =
            winner.map_or(text::MATCH_TIED.into(), |seat| text::MatchWon { name: seat_name(&lineup, seat) }.text());
        let (title, lines) = match world.cabinet.as_ref().and_then(|cabinet| cabinet.holder.as_ref()) {
            Some(holder) => {
                let seat = winner.unwrap_or(holder.seat);
                let prize = if seat == holder.seat { text::HOLDER_STAYS } else { text::CHALLENGER_STAYS };
                (
                    text::WinnerTitle { name: seat_name(&lineup, seat) }.text(),
                    vec![(verdict, WHITE), (prize.into(), WHITE)],
                )
            }
            None => (text::MATCH_TIME_UP.into(), vec![(verdict, WHITE)]),
        };
        let (sequel, guard) = (CreditRequest::StayOn(winner), PressGuard::lasting(GUARD));
        Self { name: Self::AFTER_MATCH, title, score: None, lines, sequel, guard, age: 0 }
    }
}

impl Screen for Interlude {
    fn name(&self) -> &'static str {
        self.name
    }

    fn handle(&mut self, signal: &Signal, _: &World, _: &mut Feedback) -> Reply {
        if !self.guard.stops(signal) && is_push(signal) { Reply::Credit(self.sequel) } else { Reply::Nothing }
    }

    fn tick(&mut self, _: &World, _: &mut Feedback) -> Reply {
        self.guard.tick();
        self.age += 1;
        if self.age >= TICKS_A_LINE * self.lines.len().max(2) as u32 {
            Reply::Credit(self.sequel)
        } else {
            Reply::Nothing
        }
    }

    fn draw(&self, world: &World, canvas: &mut Canvas) {
        let accent = world.round().map_or(GOLDS, |round| round.game.info().accent);
        let top = if self.score.is_some() { SCORE.bottom() + 4 } else { SCORE_CAPTION.y + 4 };
        let window = Rect { h: top + LINE * self.lines.len() as i32 + 14 - WINDOW.y, ..WINDOW };
        theme::titled_dialog(canvas, window, &self.title, accent);
        if let Some(score) = self.score {
            canvas.label(&text::SCORE, SCORE_CAPTION, LABEL.centered());
            canvas.label(&format::thousands(score), SCORE, TITLE.color(GOLD));
        }
        for (y, (line, ink)) in (top..).step_by(LINE as usize).zip(&self.lines) {
            canvas.label(line, Rect { y, h: LINE, ..SCORE }, BODY.color(*ink).centered());
        }
    }

    fn hints(&self, _: &World) -> Vec<Hint> {
        vec![Hint::new(&[menu::CONFIRM], text::GO_ON)]
    }
}
