//! What `--kiosk` adds: coins, bookkeeping and time-outs. A desktop has no [`Cabinet`].

mod accounts;
mod clock;
mod credit;
mod export;
mod idle;
mod loitering;
mod meters;
mod pricing;
mod switches;
mod typed_coins;
mod unfinished;

use std::path::Path;

use jiff::civil::Date;

pub use accounts::Accounts;
pub use credit::{Charge, Credit, Holder, Kind, Run};
use idle::IdleTimer;
pub use idle::{Presence, TimeOut, is_sign_of_life};
use loitering::Loitering;
pub use meters::{Day, Meters};
pub use pricing::Pricing;
use switches::Switches;
pub use switches::{Held, Pressed};
use unfinished::UnfinishedRun;

use super::data::PlayerData;
use crate::{rules::TICKS_PER_SECOND, store::Store};

const ACCOUNTS: &str = "cabinet.json";
pub const EXPORTS: &str = "exports";
/// Uptime is written this seldom, to spare the card.
const UPTIME_EVERY: u64 = 5 * 60 * TICKS_PER_SECOND as u64;
/// A run's score is written this often, if it has risen.
const SCORE_EVERY: u64 = 5 * TICKS_PER_SECOND as u64;
/// Each wrong PIN shuts the menu for this long, so that guessing takes hours.
const LOCK_OUT: u64 = 5 * TICKS_PER_SECOND as u64;

pub struct Cabinet {
    pub switches: Switches,
    pub idle: IdleTimer,
    pub loitering: Loitering,
    /// The one that is being played, where play is paid for.
    pub credit: Option<Credit>,
    /// Present during a challenge.
    pub holder: Option<Holder>,
    store: Store,
    accounts: Accounts,
    /// The day that changes to them are booked to.
    today: Date,
    /// Ticks since the start of this run.
    now: u64,
    /// How many of them the accounts have.
    uptime_booked: u64,
    pin_locked_until: u64,
    open_play: Option<OpenPlay>,
}

/// A round that has been paid for, and not yet counted.
struct OpenPlay {
    game: &'static str,
    credits: u32,
    began: u64,
}

impl Cabinet {
    pub fn open(store: Store, today: Date) -> Self {
        Self {
            switches: Switches::default(),
            idle: IdleTimer::default(),
            loitering: Loitering::default(),
            credit: None,
            holder: None,
            accounts: store.read(Path::new(ACCOUNTS), |_| Ok(())).unwrap_or_default(),
            store,
            today,
            now: 0,
            uptime_booked: 0,
            pin_locked_until: 0,
            open_play: None,
        }
    }

    pub fn now(&self) -> u64 {
        self.now
    }

    pub fn count_tick(&mut self, today: Date) {
        self.today = today;
        self.now += 1;
        if self.now - self.uptime_booked >= UPTIME_EVERY {
            self.book_uptime();
        }
        if self.now.is_multiple_of(SCORE_EVERY) {
            self.note_run();
        }
    }

    fn note_run(&mut self) {
        let credit = self.holder.as_ref().map(|holder| &holder.credit).or(self.credit.as_ref());
        let noted = self.accounts.unfinished.as_ref().map(|run| run.score);
        let run = credit.and_then(|credit| UnfinishedRun::of(credit, self.today));
        if let Some(run) = run.filter(|run| Some(run.score) != noted) {
            self.edit_accounts(move |accounts| accounts.unfinished = Some(run.clone()));
        }
    }

    /// Call it after a run has been entered in its table, so that no moment finds the score in neither file.
    pub fn forget_run(&mut self) {
        if self.accounts.unfinished.is_some() {
            self.edit_accounts(|accounts| accounts.unfinished = None);
        }
    }

    pub fn book_uptime(&mut self) {
        let ticks = self.now - std::mem::replace(&mut self.uptime_booked, self.now);
        self.edit_accounts(move |accounts| accounts.count_uptime(ticks));
    }

    pub fn accounts(&self) -> &Accounts {
        &self.accounts
    }

    pub fn take_coin(&mut self, pricing: Pricing) {
        self.edit_accounts(move |accounts| accounts.take_coin(pricing.coins_a_credit, &pricing.bundles()));
    }

    pub fn give_service_credit(&mut self) {
        self.edit_accounts(Accounts::give_service_credit);
    }

    pub fn remove_service_credit(&mut self) {
        self.edit_accounts(Accounts::remove_service_credit);
    }

    pub fn collect(&mut self) {
        let today = self.today;
        self.book_uptime();
        self.edit_accounts(move |accounts| accounts.collect(today));
    }

    /// Charges for a round that begins now.
    pub fn begin_play(&mut self, game: &'static str, credits: u32) {
        if credits > 0 {
            self.edit_accounts(move |accounts| accounts.spend(credits));
        }
        self.open_play = Some(OpenPlay { game, credits, began: self.now });
    }

    /// Spends a credit on more of the same play, if there is one.
    pub fn sell_continue(&mut self) -> bool {
        let can_pay = self.accounts.credits > 0;
        if can_pay {
            self.edit_accounts(|accounts| {
                accounts.spend(1);
                accounts.count_continue();
            });
            // A breakdown gives back the credit that it cuts short.
            self.open_play.iter_mut().for_each(|play| play.credits = 1);
        }
        can_pay
    }

    /// Spends a credit on a challenge, if there is one. Its play lasts through the match and the winner's game.
    pub fn sell_challenge(&mut self, game: &'static str) -> bool {
        let can_pay = self.accounts.credits > 0;
        if can_pay {
            self.end_play();
            self.begin_play(game, 1);
            self.edit_accounts(Accounts::count_challenge);
        }
        can_pay
    }

    /// Counts the round, once, when it ends or is left.
    pub fn end_play(&mut self) {
        if let Some(OpenPlay { game, began, .. }) = self.open_play.take() {
            let ticks = self.now - began;
            self.edit_accounts(move |accounts| accounts.count_play(game, ticks));
        }
    }

    /// Gives back what a round that broke down had cost, and says whether that was anything.
    pub fn refund_play(&mut self) -> bool {
        let interrupted = u32::from(self.holder.take().is_some());
        let credits = self.open_play.take().map_or(0, |play| play.credits) + interrupted;
        self.credit = None;
        if credits > 0 {
            self.edit_accounts(move |accounts| accounts.refund(credits));
        }
        credits > 0
    }

    pub fn is_pin_locked(&self) -> bool {
        self.now < self.pin_locked_until
    }

    pub fn lock_pin(&mut self) {
        self.pin_locked_until = self.now + LOCK_OUT;
    }

    /// Writes the accounts and the top tens as CSV files in [`EXPORTS`].
    pub fn export(&self, data: &PlayerData, today: Date) {
        let accounts = &self.accounts;
        for (kind, csv) in [
            ("bookkeeping", export::bookkeeping(accounts, accounts.credits)),
            ("since-collection", export::since_collection(accounts)),
            ("days", export::days(accounts)),
            ("scores", export::scores(data)),
        ] {
            self.store.export(Path::new(EXPORTS).join(format!("{kind}-{today}.csv")), csv.into_bytes());
        }
    }

    fn edit_accounts(&mut self, change: impl Fn(&mut Accounts) + Send + 'static) {
        let today = self.today;
        let change = move |accounts: &mut Accounts| accounts.book(today, &change);
        change(&mut self.accounts);
        self.store.edit(ACCOUNTS.into(), change);
    }
}
