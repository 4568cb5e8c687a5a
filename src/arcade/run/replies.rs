//! Doing what screens ask.

use super::state::Arcade;
use crate::{
    arcade::{
        cabinet::EXPORTS,
        data::Records,
        game_list::GAMES,
        navigation::{CabinetRequest, Edit, Landmark, Notice, Reply},
        options::LANGUAGE,
    },
    text::{cabinet as text, operator},
};

/// The last thing that a reply did to the stack.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Navigation {
    Opened,
    Closed,
}

impl Arcade {
    /// Does all that `reply` asks, and says whether it opened or closed a screen.
    pub(in crate::arcade) fn obey(&mut self, reply: Reply) -> bool {
        let Some(navigation) = self.carry_out(reply) else { return false };
        self.world.is_at_board = self.stack.has(Landmark::BoardOfDailies);
        self.world.devices.forget_meanings();
        self.clear_idle_seats();
        self.take_back_lent_settings();
        self.world.cabinet.iter_mut().for_each(|cabinet| cabinet.idle.restart());
        if navigation == Navigation::Closed {
            let reply = self.stack.top_mut().uncovered(&self.world);
            self.obey(reply);
        }
        true
    }

    fn carry_out(&mut self, reply: Reply) -> Option<Navigation> {
        // The reply before this one may have changed the player, or their language.
        self.world.speak();
        let closed = Some(Navigation::Closed);
        let (navigation, next) = match reply {
            Reply::Nothing => return None,
            Reply::InOrder(replies) => {
                let [first, second] = *replies;
                (self.carry_out(first), second)
            }
            Reply::Open(mut screen) => {
                let next = screen.opened(&self.world);
                self.stack.open(screen);
                (Some(Navigation::Opened), next)
            }
            Reply::Close => {
                self.stack.close();
                return closed;
            }
            Reply::BackToRound => return closed.filter(|_| self.stack.uncover_round()),
            Reply::LeaveRound => {
                self.stack.close_round();
                self.refund_unbegun_match();
                self.note_who_leaves();
                self.leave_round();
                return closed;
            }
            Reply::Home => {
                self.stack.close_all();
                (closed, Reply::LeaveRound)
            }
            Reply::Round(request) => (None, self.change_round(request)),
            Reply::Player(request) => {
                (None, self.change_players(request).map_or_else(Reply::refuse, |()| Reply::Nothing))
            }
            Reply::Cabinet(request) => (None, self.change_cabinet(request)),
            Reply::Credit(request) => (None, self.change_credit(request)),
            Reply::Edit(edit) => {
                self.change_data(edit);
                return None;
            }
            Reply::Notify(notice) => {
                self.notify(notice);
                return None;
            }
            Reply::Beep(name) => {
                self.feedback.beep(name);
                return None;
            }
            Reply::RoomMusic(performance) => {
                self.world.room_music = Some(performance);
                return None;
            }
            Reply::Platform(request) => {
                self.platform_requests.push(request);
                return None;
            }
        };
        self.carry_out(next).or(navigation)
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        if let Notice::Problem(problem) = &notice {
            self.store.log(problem.clone());
        }
        self.notices.add(notice);
    }

    fn change_data(&mut self, edit: Edit) {
        if matches!(edit, Edit::Setting(setting, _) | Edit::Default(setting, _) if *setting == LANGUAGE) {
            self.world.language.stop_forcing();
        }
        let data = &mut self.world.data;
        match edit {
            Edit::Setting(setting, value) => data.set(setting, value),
            Edit::Default(setting, value) => data.set_default(setting, &value),
            Edit::StartOption(game, option, value) => data.choose_option(game, option, value),
            Edit::Bindings(change) => data.edit_bindings(change),
            Edit::ModeChosen(game, mode) => data.note_choice(game, mode),
            Edit::TutorialOffered(game) => data.edit_progress(game, |progress| progress.welcomed = true),
            Edit::Memory(game, person, change) => {
                data.edit_records(game, move |records| change(&mut records.progress_mut(person).memory));
            }
            Edit::Initials { game, round, initials } => data.sign(game, round, initials),
            Edit::RemoveScore { game, mode, round } => {
                data.edit_records(game, move |records| records.remove(mode, round))
            }
            Edit::RemoveAllScores => {
                GAMES.iter().for_each(|game| data.edit_records(game.info(), Records::remove_all));
            }
        }
    }

    fn change_cabinet(&mut self, request: CabinetRequest) -> Reply {
        let pricing = self.world.pricing();
        let Some(cabinet) = &mut self.world.cabinet else { return Reply::Nothing };
        match request {
            CabinetRequest::TakeCoin => cabinet.take_coin(pricing),
            CabinetRequest::AcceptTyped(text) => {
                cabinet.switches.typed_coins.accept(&text);
                return Reply::Nothing;
            }
            CabinetRequest::NotePickedDigit => {
                cabinet.switches.typed_coins.has_picked_digit = true;
                return Reply::Nothing;
            }
            CabinetRequest::GiveServiceCredit => cabinet.give_service_credit(),
            CabinetRequest::RemoveServiceCredit if cabinet.accounts().removable_credits() == 0 => {
                return Reply::refuse(operator::NO_SERVICE_CREDIT);
            }
            CabinetRequest::RemoveServiceCredit => {
                cabinet.remove_service_credit();
                return Reply::done(pricing.credit_line(cabinet.accounts()));
            }
            CabinetRequest::Collect => {
                cabinet.collect();
                return Reply::done(operator::COLLECTED);
            }
            CabinetRequest::LockPin => {
                cabinet.lock_pin();
                return Reply::Nothing;
            }
            CabinetRequest::Export => {
                cabinet.export(&self.world.data, self.world.today);
                return match self.store.data_folder().map(|folder| folder.join(EXPORTS).display().to_string()) {
                    Some(folder) => Reply::done(text::Exporting { folder }.text()),
                    None => Reply::advise(text::NOWHERE_TO_EXPORT),
                };
            }
        }
        Reply::Beep("coin").then(Reply::done(pricing.line_after_coin(cabinet.accounts())))
    }
}
