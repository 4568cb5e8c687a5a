//! Games that the bot plays with nobody watching, to measure it.

use super::{Effort, Pilot, Search, Situation, Style, Weights, pilot::inputs};
use crate::rules::{
    Rules,
    blocks::{Action, Blocks, Event, Goal, Happening, Move, Player, Terms, figures::Figures},
};

/// A game alone, with no gravity and no clock.
#[derive(Clone, Copy, Debug)]
pub struct Solo {
    pub seed: u64,
    pub pieces: u32,
    pub effort: Effort,
    /// Every so many of its attacks come back to it as garbage.
    pub echo_every: Option<u32>,
}

impl Solo {
    /// Plays every piece by the real moves. It topped out if the figures show fewer pieces than were asked for.
    pub fn play(self, weights: &Weights) -> Figures {
        let conditions = Terms::new(Goal::Sprint).conditions(0, 0, 0);
        let (mut player, mut attacks) = (Player::new(self.seed), 0_u32);
        while player.figures.pieces < self.pieces && player.spawn() {
            let search = Situation::of(&player).map(|situation| Search::new(&situation, self.effort, weights));
            let Some(target) = search.and_then(Search::finish) else { break };
            // Twice, because a hold comes alone.
            for _ in 0..2 {
                for step in inputs(&player, target).unwrap_or_default().concat() {
                    player.make(step, conditions).ok();
                }
            }
            for happening in player.make(Move::HardDrop, conditions).unwrap_or_default() {
                if let Happening::Locked(lock) = happening
                    && lock.sent > 0
                {
                    attacks += 1;
                    if self.echo_every.is_some_and(|every| attacks.is_multiple_of(every)) {
                        player.garbage.receive(lock.sent, 0);
                    }
                }
            }
        }
        player.figures
    }
}

/// How a round between two bots went.
pub struct Duel {
    /// The winner's seat, unless both topped out at once.
    pub winner: Option<usize>,
    pub figures: [Figures; 2],
    pub ticks: u32,
}

/// Plays one round between two strengths, tick by tick as on the screen.
pub fn duel(strengths: [u8; 2], seed: u64) -> Duel {
    let mut game = Blocks::new(Terms::new(Goal::Cpu(strengths[1])), seed);
    let mut pilots = strengths.map(|strength| Pilot::new(Style::of_strength(strength)));
    loop {
        let mut events = Vec::new();
        for (seat, pilot) in pilots.iter_mut().enumerate() {
            for step in pilot.tick(&game, seat) {
                events.extend(game.apply(&Action::by(seat, step)).unwrap_or_default());
            }
        }
        for event in events.into_iter().chain(game.tick()) {
            if let Event::RoundOver(winner) = event {
                let figures = [0, 1].map(|seat| game.players()[seat].figures.clone());
                return Duel { winner, figures, ticks: game.ticks() };
            }
        }
    }
}
