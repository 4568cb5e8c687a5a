//! Who moves each side: people, the bot, or both.

use super::{
    BlocksGame,
    commands::{SUGGEST, UNDO},
    hands::{Handling, Hands, Table},
    seats::Seats,
};
use crate::{
    games::PlayOf,
    input::Input,
    rules::blocks::{
        Action, Blocks, Goal, Move,
        bot::{Effort, Pilot, Search, Situation, Style, Weights},
        game::Phase,
    },
};

/// The bot could play an endless game for ever, so a demo of one gives up here.
const ENDLESS_DEMO_LINES: u32 = 200;
/// The second side of a demo of versus. It must differ from the first, or the two would tie every round.
const DEMO_RIVAL: u8 = 3;
/// A hint that takes a fifth of a second.
const HINT_EFFORT: Effort = Effort { width: 200, ..Effort::FULL };

impl Table for PlayOf<'_, BlocksGame> {
    fn game(&self) -> &Blocks {
        self.rules()
    }

    fn attempt(&mut self, action: Action) -> bool {
        self.act(action).is_ok()
    }
}

pub struct Controls {
    pub seats: Seats,
    hands: [Hands; 2],
    pilots: [Pilot; 2],
    /// A hint being thought out, and what it is for.
    coach: Option<(Situation, Search)>,
}

impl Controls {
    pub fn new(game: &Blocks) -> Self {
        let rival = if let Goal::Cpu(strength) = game.terms().goal { strength } else { DEMO_RIVAL };
        let pilots = [Style::DEMO, Style::of_strength(rival)].map(Pilot::new);
        Self { seats: Seats::default(), hands: [0, 1].map(Hands::new), pilots, coach: None }
    }

    pub fn resumed(&mut self, play: &mut PlayOf<BlocksGame>) {
        self.hands = [0, 1].map(Hands::new);
        self.seats.after_pause();
        // A save does not say who sat where.
        if play.rules().terms().goal == Goal::Versus && !self.seats.are_taken() {
            play.attempt(Action::Wait);
        }
    }

    pub fn control(&mut self, input: &Input, play: &mut PlayOf<BlocksGame>) {
        let handling = Handling::new(play.context.settings, play.context.bindings);
        let goal = play.rules().terms().goal;
        if goal == Goal::Versus {
            return self.control_both(input, &handling, play);
        }
        for command in self.hands[0].tick(input, &handling, play) {
            match command {
                UNDO if goal == Goal::Zen && !play.attempt(Action::Undo) => play.feedback.beep("refuse"),
                SUGGEST if goal == Goal::Zen => {
                    play.feedback.beep("move");
                    self.coach = Situation::of(&play.rules().players()[0])
                        .map(|situation| (situation.clone(), Search::new(&situation, HINT_EFFORT, &Weights::TUNED)));
                }
                _ => {}
            }
        }
        self.think_of_hint(play);
        if goal.is_match() {
            self.fly(1, play);
        }
    }

    pub fn autoplay(&mut self, play: &mut PlayOf<BlocksGame>) {
        let game = play.rules();
        if game.phase() == Phase::Waiting {
            play.attempt(Action::Ready);
        } else if game.terms().goal == Goal::Endless && game.players()[0].lines() >= ENDLESS_DEMO_LINES {
            play.attempt(Action::One(Move::HardDrop));
        } else {
            (0..game.players().len()).for_each(|seat| self.fly(seat, play));
        }
    }

    fn control_both(&mut self, input: &Input, handling: &Handling, play: &mut PlayOf<BlocksGame>) {
        if self.seats.admit(input) {
            play.feedback.beep("confirm");
        }
        if play.rules().phase() != Phase::Waiting {
            for (seat, hands) in self.hands.iter_mut().enumerate() {
                hands.tick(&self.seats.input_of(seat, input), handling, play);
            }
        } else if self.seats.are_taken() {
            play.attempt(Action::Ready);
        }
    }

    fn fly(&mut self, seat: usize, play: &mut PlayOf<BlocksGame>) {
        for step in self.pilots[seat].tick(play.rules(), seat) {
            play.attempt(Action::by(seat, step));
        }
    }

    fn think_of_hint(&mut self, play: &mut PlayOf<BlocksGame>) {
        let player = &play.rules().players()[0];
        self.coach.take_if(|(asked, _)| asked.board != *player.board());
        let Some((_, search)) = &mut self.coach else { return };
        if search.advance(Search::BOARDS_A_TICK) {
            if let Some(best) = search.best() {
                play.attempt(Action::Suggest(best.piece));
            }
            self.coach = None;
        }
    }
}
