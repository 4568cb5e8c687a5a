//! The steps in the life of a round, with what a cabinet charges for it and the screens that each step opens.

use std::path::Path;

use super::{seating::Entrance, state::Arcade};
use crate::{
    arcade::{
        data::RoundHeader,
        game_list::GameRef,
        navigation::{Notice, PlatformRequest, Reply, RoundRequest},
        round::read_own_puzzle,
        screens::{DealingScreen, PlayScreen, pause_menu},
        world::World,
    },
    games::{Driver, Mode, Pace, Request, Role, Session, dealt},
    input::Inputs,
    text::console as text,
};

impl Arcade {
    pub(super) fn change_round(&mut self, request: RoundRequest) -> Reply {
        match request {
            RoundRequest::Start(game, mode) => self.start(game, mode),
            RoundRequest::Restart => self.restart(),
            RoundRequest::TakeBack => self.take_back(),
            RoundRequest::Import(file) => self.start_own_puzzle(&file),
            RoundRequest::Begin(game, header, session) => {
                self.begin(game, header, session, Entrance::Menu);
                Reply::open(PlayScreen::after_countdown(game.info(), &self.world))
            }
            RoundRequest::Resume(slot) => self
                .resume_save(&slot, Entrance::Menu)
                .unwrap_or_else(|reason| Reply::report(text::CannotContinue { reason }.text())),
            RoundRequest::Play(inputs) => {
                self.play_a_tick(&inputs);
                self.stack.top_mut().round_ticked(&self.world)
            }
            RoundRequest::Animate => {
                self.world.tick_round(Driver::Nobody, &mut self.feedback);
                self.stack.top_mut().round_ticked(&self.world)
            }
            RoundRequest::Pause => {
                self.world.rounds.save(&mut self.world.data);
                self.world.round().filter(|round| !round.is_over()).map_or(Reply::Nothing, pause_menu)
            }
            RoundRequest::Unpause => {
                if self.world.round().is_some_and(|round| round.game.info().pace == Pace::RealTime) {
                    self.world.seats.call_the_roll();
                }
                self.world.tick_round(Driver::Resumption, &mut self.feedback);
                Reply::Nothing
            }
            RoundRequest::LendSettings => {
                self.lend_settings();
                Reply::Nothing
            }
            RoundRequest::Seat(seats) => {
                self.world.seats = seats;
                Reply::Nothing
            }
        }
    }

    /// Why a round of `mode` cannot start now, if it cannot.
    pub(super) fn refusal_of(&self, mode: &Mode) -> Option<Reply> {
        self.world.pricing().refusal(mode, self.world.credits()).map(Reply::refuse)
    }

    fn start(&mut self, game: GameRef, mode: &'static Mode) -> Reply {
        self.refusal_of(mode).unwrap_or_else(|| {
            let (header, dealing) = self.world.rounds.deal(game, mode, &mut self.world.data, self.world.today);
            Reply::LeaveRound.then(Reply::open(DealingScreen::new(game, header, dealing)))
        })
    }

    /// Only a desktop has it, so there is nothing to pay.
    fn restart(&mut self) -> Reply {
        let World { rounds, data, today, .. } = &mut self.world;
        let Some((game, mode)) = rounds.current().map(|round| (round.game, round.session.mode())) else {
            return Reply::Nothing;
        };
        let (header, dealing) = rounds.deal(game, mode, data, *today);
        rounds.restart(header.id, data, *today);
        Reply::LeaveRound.then(Reply::open(DealingScreen::new(game, header, dealing)))
    }

    fn take_back(&mut self) -> Reply {
        let Some(round) = self.world.rounds.take_back(&mut self.world.data) else { return Reply::Nothing };
        self.stack.close_round();
        Reply::open(PlayScreen::paused(round.game.info()))
    }

    fn start_own_puzzle(&mut self, file: &[u8]) -> Reply {
        read_own_puzzle(file, &self.world.data).map_or_else(Reply::report, |(game, session)| {
            let header = self.world.rounds.header(game.info(), session.mode(), None, &self.world.data);
            Reply::Home.then(Reply::open(DealingScreen::new(game, header, dealt(session))))
        })
    }

    pub(super) fn begin(&mut self, game: GameRef, header: RoundHeader, session: Box<dyn Session>, entrance: Entrance) {
        if !header.ranked && session.mode().role == Role::Daily {
            self.notices.add(Notice::Advice(text::ONLY_FIRST_TRY_RANKS.into()));
        }
        self.world.rounds.begin(game, header, session, &mut self.world.data, self.world.today);
        self.seat_round(entrance);
        self.charge();
    }

    pub(super) fn resume_save(&mut self, slot: &Path, entrance: Entrance) -> Result<Reply, String> {
        self.leave_round();
        let game = self.world.rounds.resume(slot, &self.world.data, self.world.today)?.game;
        self.seat_round(entrance);
        self.charge();
        Ok(Reply::open(PlayScreen::paused(game.info())))
    }

    /// On a cabinet, takes the price of the round that has just been put in play.
    fn charge(&mut self) {
        let pricing = self.world.pricing();
        let (Some(cabinet), Some(round)) = (&mut self.world.cabinet, self.world.rounds.current()) else { return };
        let mode = round.session.mode();
        if mode.role != Role::Tutorial {
            cabinet.begin_play(round.game.info().id, pricing.price_of(mode));
        }
        if pricing.price_of(mode) > 0 {
            self.notices.add(Notice::Done(pricing.credit_line(cabinet.accounts())));
        }
    }

    fn play_a_tick(&mut self, inputs: &Inputs) {
        let driver = if self.autopilot { Driver::Bot } else { Driver::People(inputs) };
        let request = self.world.tick_round(driver, &mut self.feedback);
        self.notice_first_move();
        let world = &mut self.world;
        if world.round().is_some_and(|round| round.is_over()) {
            world.cabinet.iter_mut().for_each(|cabinet| cabinet.end_play());
            world.rounds.finish(&mut world.data, world.today);
            let winner = world.round().and_then(|round| round.summary.as_ref()?.winner);
            return world.seats.series.record(winner);
        }
        world.rounds.autosave(&mut world.data);
        if request == Some(Request::Paste) && world.policy().has_clipboard {
            self.platform_requests.push(PlatformRequest::Paste);
        }
    }

    /// Saves the round being played, and leaves it.
    pub(super) fn leave_round(&mut self) {
        self.world.rounds.leave(&mut self.world.data, self.world.today);
        self.world.cabinet.iter_mut().for_each(|cabinet| cabinet.end_play());
    }
}
