//! The steps in the life of a round, with what a cabinet charges for it and the screens that each step opens.

use std::path::Path;

use jiff::civil::Date;

use super::{seating::Entrance, state::Arcade};
use crate::{
    arcade::{
        data::{PlayerData, RoundHeader},
        game_list::GameRef,
        navigation::{Notice, Reply, RoundRequest},
        round::{NewRound, Rounds, read_own_puzzle},
        screens::{Arrival, DealingScreen, LessonScreen, PlayScreen, ResultScreen, pause_menu},
        seats::{CountIn, Seats, lineup_for_games},
        world::World,
    },
    games::{Driver, Mode, Pace, RUN, Role, Session},
    input::Inputs,
    rules::Lineup,
    text::{console as text, today},
};

/// Restart ends a run of fewer moves without a word, since a racer does that again and again.
const LONG_RUN: u64 = 300;

impl Arcade {
    pub(super) fn change_round(&mut self, request: RoundRequest) -> Reply {
        match request {
            RoundRequest::Start(game, mode) => self.start(game, mode, None),
            RoundRequest::StartDaily(game, mode, day) => self.start(game, mode, Some(day)),
            RoundRequest::Reopen(game, mode, day) => self.reopen(game, mode, day),
            RoundRequest::Restart => self.restart(),
            RoundRequest::SameDeal => self.follow_on(Rounds::deal_the_same),
            RoundRequest::GoOn => self.follow_on(Rounds::go_on),
            RoundRequest::TakeBack => self.take_back(),
            RoundRequest::Import(file) => self.start_own_puzzle(&file),
            RoundRequest::Retake(game, session) => {
                Reply::open(DealingScreen::new(self.world.rounds.retake(game, session, &self.world.data)))
            }
            RoundRequest::Lesson(game, id) => {
                let seed = self.world.rounds.next_seed();
                let session = game.lesson(id, seed, &self.world.data.progress(game.info()).memory);
                session.map_or(Reply::Beep("refuse"), |session| Reply::open(LessonScreen::new(session)))
            }
            RoundRequest::Begin(game, header, session, host) => {
                self.begin(game, header, session, Entrance::Menu);
                Reply::open(PlayScreen::after_countdown(game.info(), host, &self.world))
            }
            RoundRequest::Resume(slot) => self
                .resume_save(&slot, Entrance::Menu)
                .unwrap_or_else(|reason| Reply::report(text::CannotContinue { reason }.text())),
            RoundRequest::Play(mut inputs) => {
                self.add_programs_input(&mut inputs);
                let asked = self.play_a_tick(&inputs);
                self.stack.top_mut().round_ticked(&self.world).then(asked)
            }
            RoundRequest::CountIn => {
                self.world.tick_round(Driver::People(&Inputs::default()), &mut self.feedback);
                Reply::Nothing
            }
            RoundRequest::Animate => {
                self.world.tick_round(Driver::Nobody, &mut self.feedback);
                self.world.rounds.keep_afterthought(&mut self.world.data);
                self.stack.top_mut().round_ticked(&self.world)
            }
            RoundRequest::Pause => {
                self.world.rounds.save(&mut self.world.data);
                self.world.round().filter(|round| !round.is_over()).map_or(Reply::Nothing, pause_menu)
            }
            RoundRequest::PauseBy(source) => {
                if let Some(seat) = self.world.seats.only_seat_of(source) {
                    self.world.tick_round(Driver::PauseBy(seat), &mut self.feedback);
                }
                Reply::Round(RoundRequest::Pause)
            }
            RoundRequest::Unpause => {
                self.world.seats.count_in = CountIn::NotBegun;
                if self.world.round().is_some_and(|round| round.session.pace() == Pace::RealTime) {
                    self.world.seats.call_the_roll();
                }
                self.world.tick_round(Driver::Resumption, &mut self.feedback);
                Reply::Nothing
            }
            RoundRequest::LendSettings => {
                self.lend_settings();
                Reply::Nothing
            }
            RoundRequest::Seat(seats) => self.change_seats(seats),
        }
    }

    /// Why a round of `mode` cannot start now, if it cannot.
    pub(super) fn refusal_of(&self, mode: &Mode, lineup: &Lineup) -> Option<Reply> {
        self.world.pricing().refusal(mode, lineup.count_people(), self.world.credits()).map(Reply::refuse)
    }

    fn start(&mut self, game: GameRef, mode: &'static Mode, day: Option<Date>) -> Reply {
        let first_stage = game.arcade_form().stage(1).and_then(|id| game.info().mode(id));
        let mode = if mode.id == RUN.id { first_stage.unwrap_or(&game.info().modes[0]) } else { mode };
        let lineup = self.world.lineup_for(mode);
        self.refusal_of(mode, &lineup).unwrap_or_else(|| {
            let World { rounds, data, today, .. } = &mut self.world;
            let new = match day {
                Some(day) => rounds.deal_daily(game, mode, day, lineup, data, *today),
                None => rounds.deal(game, mode, lineup, data, *today),
            };
            leave_for(new)
        })
    }

    /// Starts a round that is made from the present one. It costs what a new one does.
    fn follow_on(&mut self, make: impl FnOnce(&mut Rounds, &PlayerData) -> Option<NewRound>) -> Reply {
        let refusal =
            self.world.round().and_then(|round| self.refusal_of(round.session.mode(), &round.session.lineup()));
        refusal.unwrap_or_else(|| make(&mut self.world.rounds, &self.world.data).map_or(Reply::Nothing, leave_for))
    }

    /// A match is dealt before its seats are filled, and so again if they are not what it was dealt for.
    /// Leaving the first deal gives its price back, and the second is charged for those who have joined.
    fn change_seats(&mut self, seats: Seats) -> Reply {
        self.world.seats = seats;
        let is_settled = self.world.seats.is_match() && !self.world.seats.are_being_filled();
        if is_settled {
            self.note_who_holds_each_pad();
        }
        let World { rounds, seats, data, .. } = &self.world;
        let again = is_settled.then(|| rounds.deal_again(lineup_for_games(seats, data), seats.count_in, data));
        again.flatten().map_or(Reply::Nothing, leave_for)
    }

    /// Looking costs no credit.
    fn reopen(&mut self, game: GameRef, mode: &Mode, day: Date) -> Reply {
        self.leave_round();
        if let Err(reason) = self.world.rounds.reopen(game, mode, day, &self.world.data, self.world.today) {
            return Reply::report(today::CannotReopen { reason }.text());
        }
        self.seat_round(Entrance::Menu);
        ResultScreen::open(&self.world, Arrival::Again)
    }

    /// Only a desktop has it, so there is nothing to pay.
    fn restart(&mut self) -> Reply {
        let World { rounds, data, today, .. } = &mut self.world;
        let Some(round) = rounds.current() else { return Reply::Nothing };
        let (game, is_long) = (round.game, round.can_be_saved() && round.session.rules().moves() >= LONG_RUN);
        let new = rounds.deal(game, round.session.mode(), round.session.lineup(), data, *today);
        rounds.restart(new.header.id, data, *today);
        let notice = if is_long { Reply::advise(text::TAKE_BACK_NOTICE) } else { Reply::Nothing };
        leave_for(new).then(notice)
    }

    fn take_back(&mut self) -> Reply {
        let Some(round) = self.world.rounds.take_back(&mut self.world.data) else { return Reply::Nothing };
        self.stack.close_round();
        Reply::open(PlayScreen::paused(round.game.info()))
    }

    fn start_own_puzzle(&mut self, file: &[u8]) -> Reply {
        read_own_puzzle(file, &self.world.data).map_or_else(Reply::report, |(game, mode, dealing)| {
            let header = self.world.rounds.header(game.info(), mode, None, &self.world.data);
            Reply::Home.then(Reply::open(DealingScreen::new(NewRound { game, header, dealing })))
        })
    }

    pub(super) fn begin(&mut self, game: GameRef, header: RoundHeader, session: Box<dyn Session>, entrance: Entrance) {
        if !header.ranked && session.mode().role == Role::Daily && !session.is_retake() {
            let is_past = header.day.is_some_and(|day| day < self.world.today);
            let advice = if is_past { today::PAST_IS_PRACTICE } else { text::ONLY_FIRST_TRY_RANKS };
            self.notices.add(Notice::Advice(advice.into()));
        }
        self.world.rounds.begin(game, header, session, &mut self.world.data, self.world.today);
        self.seat_round(entrance);
        self.charge(entrance);
    }

    pub(super) fn resume_save(&mut self, slot: &Path, entrance: Entrance) -> Result<Reply, String> {
        self.leave_round();
        let game = self.world.rounds.resume(slot, &self.world.data, self.world.today)?.game;
        self.seat_round(entrance);
        self.charge(entrance);
        Ok(Reply::open(PlayScreen::paused(game.info())))
    }

    /// On a cabinet, takes the price of the round that has just been put in play, unless its credit has paid already.
    fn charge(&mut self, entrance: Entrance) {
        let (pricing, is_paid_for) = (self.world.pricing(), self.world.credit().is_some());
        self.put_on_credit(entrance);
        let (Some(cabinet), Some(round)) = (&mut self.world.cabinet, self.world.rounds.current()) else { return };
        let mode = round.session.mode();
        let price = pricing.price_for(mode, round.session.lineup().count_people());
        if mode.role != Role::Tutorial && !is_paid_for {
            cabinet.begin_play(round.game.info().id, price);
        }
    }

    /// Saves the round being played, and leaves it.
    pub(super) fn leave_round(&mut self) {
        self.drop_credits();
        self.world.rounds.leave(&mut self.world.data, self.world.today);
        self.world.cabinet.iter_mut().for_each(|cabinet| cabinet.end_play());
    }
}

fn leave_for(new: NewRound) -> Reply {
    Reply::LeaveRound.then(Reply::open(DealingScreen::new(new)))
}
