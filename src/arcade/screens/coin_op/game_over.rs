//! The end of an arcade run, or of a round that was cut short: its score, its place, and initials for it.

use super::choice::TimedChoice;
use crate::{
    arcade::{
        cabinet::Run,
        data::{Entry, NO_INITIALS, Span},
        game_list::GameRef,
        navigation::{CreditRequest, Edit, Landmark, Layer, Reply, Screen},
        round::CurrentRound,
        screens::{
            entry::EntryScreen,
            shared::{SELECT_HINT, draw_credit_line},
            starting::start,
        },
        world::World,
    },
    games::{Info, Mode, RUN},
    input::{Signal, menu},
    raster::{Canvas, Point, Rect, palette::*},
    text::{Message, coin_op as text, console, tables},
    ui::{
        Feedback, Hint, STAGE, format,
        theme::{self, BODY, HEADING, LABEL, TITLE},
    },
};

const SECONDS: u32 = 20;
/// A challenger who is waiting need wait no longer than this once the score is signed.
const SECONDS_AFTER_SIGNING: u32 = 4;
const LOGO: Point = Point::new(STAGE.center().x, 52);
const WINDOW: Rect = Rect::around(STAGE.center().offset(0, 36), 400, 178);
const SCORE_CAPTION: Rect = Rect::new(WINDOW.x + 14, WINDOW.y + 24, WINDOW.w - 28, 12);
const SCORE: Rect = Rect { y: SCORE_CAPTION.bottom() + 2, h: 42, ..SCORE_CAPTION };
const REACHED: Rect = Rect { y: SCORE.bottom() + 4, h: 16, ..SCORE_CAPTION };
const PLACE: Rect = REACHED.offset(0, 20);
const NEXT_UP: Rect = Rect::new(WINDOW.x + 40, WINDOW.bottom() + 6, WINDOW.w - 80, 24);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Button {
    Initials,
    Again,
    Done,
}

#[derive(Clone, Copy)]
enum Played {
    Run(Run),
    /// Part of a round, which is shown only if it has made a table.
    Round(&'static Mode),
}

pub struct GameOver {
    game: GameRef,
    played: Played,
    /// That of its entry in the table.
    id: u64,
    /// What a challenger who has taken the machine is waiting for.
    sequel: Option<CreditRequest>,
    was_asked_to_sign: bool,
    choice: TimedChoice,
}

impl GameOver {
    pub const NAME: &str = "game-over";
    /// The same, for the loser of a challenge.
    pub const UNSEATED: &str = "unseated";

    pub fn of_run(game: GameRef, run: Run, id: u64, sequel: Option<CreditRequest>) -> Self {
        Self::new(game, Played::Run(run), id, sequel)
    }

    /// Open it once the `round` has been left, and so recorded.
    pub fn of_round(round: &CurrentRound, sequel: Option<CreditRequest>) -> Self {
        Self::new(round.game, Played::Round(round.session.mode()), round.header.id, sequel)
    }

    fn new(game: GameRef, played: Played, id: u64, sequel: Option<CreditRequest>) -> Self {
        Self { game, played, id, sequel, was_asked_to_sign: false, choice: TimedChoice::new(WINDOW, SECONDS) }
    }

    fn listing<'a>(&self, world: &'a World) -> Option<(Span, usize, &'a Entry)> {
        let mode = if let Played::Round(mode) = self.played { mode } else { &RUN };
        world.data.records(self.game.info()).listing_of(mode, self.id, world.today)
    }

    fn is_run(&self) -> bool {
        matches!(self.played, Played::Run(_))
    }

    /// The score, what was reached, and the ticks that it took.
    fn figures(&self, entry: Option<&Entry>) -> Option<(String, String, u32)> {
        match self.played {
            Played::Run(run) => {
                Some((format::thousands(run.best), (self.game.arcade_form().stage_name)(run.stage), run.ticks))
            }
            Played::Round(mode) => {
                entry.map(|entry| (entry.figure(mode.ranking), mode.title.into(), entry.outcome.ticks))
            }
        }
    }

    fn buttons(&self, world: &World) -> Vec<(Button, Message)> {
        let buttons = [
            (Button::Initials, console::INITIALS, !self.was_asked_to_sign && self.listing(world).is_some()),
            (Button::Again, text::PLAY_AGAIN, self.is_run() && self.sequel.is_none() && world.credits() > 0),
            (Button::Done, text::DONE, true),
        ];
        buttons.into_iter().filter_map(|(button, label, is_offered)| is_offered.then_some((button, label))).collect()
    }

    fn leave(&self) -> Reply {
        Reply::Close.then(self.sequel.map_or(Reply::Nothing, Reply::Credit))
    }
}

impl Screen for GameOver {
    fn name(&self) -> &'static str {
        if self.sequel.is_some() { Self::UNSEATED } else { Self::NAME }
    }

    fn uses_start(&self) -> bool {
        true
    }

    fn landmark(&self) -> Option<Landmark> {
        self.sequel.map(|_| Landmark::Unseated)
    }

    fn layer(&self) -> Layer {
        Layer::Full
    }

    fn has_blinds(&self) -> bool {
        true
    }

    fn game(&self, _: &World) -> Option<&'static Info> {
        Some(self.game.info())
    }

    fn opened(&mut self, world: &World) -> Reply {
        if self.is_run() || self.listing(world).is_some() { Reply::Nothing } else { self.leave() }
    }

    fn handle(&mut self, signal: &Signal, world: &World, feedback: &mut Feedback) -> Reply {
        let buttons = self.buttons(world);
        let Some(chosen) = self.choice.handle(signal, buttons.len(), feedback) else { return Reply::Nothing };
        feedback.beep("confirm");
        match buttons[chosen].0 {
            Button::Initials => {
                let (game, round) = (self.game.info(), self.id);
                let seconds = if self.sequel.is_some() { SECONDS_AFTER_SIGNING } else { SECONDS };
                (self.was_asked_to_sign, self.choice) = (true, TimedChoice::new(WINDOW, seconds));
                Reply::open(EntryScreen::initials(game.accent, move |_, initials| match initials {
                    "" => Reply::Nothing,
                    _ => Reply::Edit(Edit::Initials { game, round, initials: initials.into() }),
                }))
            }
            Button::Again => Reply::Close.then(start(self.game, &RUN)),
            Button::Done => self.leave(),
        }
    }

    fn tick(&mut self, _: &World, feedback: &mut Feedback) -> Reply {
        if self.choice.tick(false, feedback) { self.leave() } else { Reply::Nothing }
    }

    fn draw(&self, world: &World, canvas: &mut Canvas) {
        let info = self.game.info();
        theme::scenery(canvas, info.backdrop, STAGE);
        canvas.sprite_centered(info.logo.whole(), LOGO);
        theme::titled_dialog(canvas, WINDOW, &text::GAME_OVER, info.accent);
        let listing = self.listing(world);
        let entry = listing.map(|(.., entry)| entry);
        match entry.map(Entry::public_initials).filter(|&initials| initials != NO_INITIALS) {
            Some(initials) => canvas.label(initials, SCORE_CAPTION, HEADING.color(WHITE).centered()),
            None => canvas.label(&text::SCORE, SCORE_CAPTION, LABEL.centered()),
        };
        if let Some((score, stage, ticks)) = self.figures(entry) {
            canvas.label(&score, SCORE, TITLE.scale(3).color(GOLD));
            canvas.label(&text::Reached { stage, time: format::clock(ticks) }.text(), REACHED, BODY.centered());
        }
        if let Some((span, rank, _)) = listing {
            let place = match span {
                Span::Today => tables::RunToday { place: rank + 1 }.text(),
                Span::Week => tables::RunThisWeek { place: rank + 1 }.text(),
                Span::AllTime => text::Place { place: rank + 1 }.text(),
            };
            canvas.label(&place, PLACE, HEADING.color(info.accent.light).centered());
        }
        let labels = Vec::from_iter(self.buttons(world).into_iter().map(|(_, label)| label));
        self.choice.draw(&labels, info.accent, canvas);
        if self.sequel.is_some() {
            theme::panel(canvas, NEXT_UP, REDS);
            let next_up = text::ChallengerIsNext { seconds: self.choice.seconds_left() }.text();
            canvas.label(&next_up, NEXT_UP, BODY.color(WHITE).centered());
        }
    }

    fn draw_in_bar(&self, world: &World, canvas: &mut Canvas) {
        draw_credit_line(world, canvas);
    }

    fn hints(&self, _: &World) -> Vec<Hint> {
        vec![SELECT_HINT, Hint::new(&[menu::BACK], text::DONE)]
    }
}
