//! New colours for the rest of a race, when a player sets their colour vision in the middle of it.

use super::deal::TRIES_A_TICK;
use crate::{
    games::Play,
    rules::shades::{
        Shade, Vision,
        race::{Action, CourseDealer, Phase, Race},
    },
    settings::shared::COLOUR_VISION,
};

pub struct Recolouring {
    visions: Vec<Vision>,
    dealer: CourseDealer,
    /// Once they are dealt, they wait for the board to be hidden.
    colours: Option<Vec<(Shade, Shade)>>,
}

/// A tick's work on `recolouring`, which is there only while the race is not dealt for the eyes at the table.
pub fn follow_settings(recolouring: &mut Option<Recolouring>, play: &mut Play<Race>) {
    let (race, visions) = (play.rules(), wanted_visions(play));
    recolouring.take_if(|stale| stale.visions != visions);
    if race.lineup().iter().map(|entrant| &entrant.vision).eq(&visions) {
        return;
    }
    let Recolouring { visions, dealer, colours } =
        recolouring.get_or_insert_with(|| Recolouring { dealer: race.dealer_for(&visions), visions, colours: None });
    if colours.is_none() {
        let stages = (0..TRIES_A_TICK).find_map(|_| dealer.step());
        *colours = stages.map(|stages| stages.iter().map(|stage| (stage.base, stage.odd)).collect());
    }
    if let Some(colours) = colours.take_if(|_| matches!(race.phase(), Phase::Hidden { .. })) {
        _ = play.act(Action::Recolour { visions: visions.clone(), colours });
    }
}

/// An allowance is never withdrawn, since a guest's settings are not stored and a saved race would lose it.
fn wanted_visions(play: &Play<Race>) -> Vec<Vision> {
    let seats = play.rules().lineup().iter().enumerate();
    let wanted = seats.map(|(seat, entrant)| {
        let chosen = Vision::ALL[play.context.seat(seat).settings.get(&COLOUR_VISION) as usize];
        if entrant.bot.is_some() || chosen == Vision::Typical { entrant.vision } else { chosen }
    });
    wanted.collect()
}
