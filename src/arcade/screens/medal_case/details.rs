//! The chosen medal, enlarged, with what it asks and how near the player has come.

use super::layout;
use crate::{
    arcade::{
        data::{Attempt, MedalBook},
        medals::picture,
    },
    games::{Aim, Info, Medal, Metal},
    raster::{Canvas, Color, palette::*},
    text::{Message, medals as text},
    ui::{
        format,
        theme::{self, BODY, HEADING},
    },
};

pub fn draw(medal: &Medal, game: &Info, book: &MedalBook, canvas: &mut Canvas) {
    let (metal, ink) = look_of(medal.metal);
    theme::panel(canvas, layout::DETAILS, game.accent);
    canvas.sprite_stretched(picture::of(medal, game, book.has(medal)), layout::ENLARGED);
    canvas.label(&medal.title, layout::TITLE, HEADING.centered());
    canvas.label(&metal, layout::METAL, BODY.color(ink).centered());
    canvas.paragraph(&medal.task, layout::TASK, BODY.centered());
    let (share, lines) = progress(medal.aim, book.attempt(medal));
    canvas.fill_rounded(layout::METER.inset(-1), IRIS);
    theme::meter(canvas, layout::METER, share, if book.has(medal) { GREENS } else { GOLDS });
    for (line, place) in lines.iter().zip(layout::PROGRESS) {
        canvas.label(line, place, BODY.color(if book.has(medal) { LIME } else { CREAM }).centered());
    }
}

fn look_of(metal: Metal) -> (Message, Color) {
    match metal {
        Metal::Bronze => (text::BRONZE, ORANGE),
        Metal::Silver => (text::SILVER, CLOUD),
        Metal::Gold => (text::GOLD, GOLD),
    }
}

/// How full the meter is, and the lines under it.
pub fn progress(aim: Aim, attempt: Option<Attempt>) -> (f32, Vec<String>) {
    let word = |figure: u64| match aim {
        Aim::Within(_) => format::stopwatch(figure.try_into().unwrap_or(u32::MAX)),
        _ => format::thousands(figure),
    };
    let (share, first) = match attempt {
        Some(Attempt::Earned(None)) => return (1.0, vec![text::EARNED.into()]),
        Some(Attempt::Earned(Some(when))) => return (1.0, vec![text::EarnedOn { day: when.date.to_string() }.text()]),
        Some(Attempt::Best(best)) => (aim.share(best), text::BestSoFar { best: word(best) }.text()),
        None => (0.0, text::NOT_YET.into()),
    };
    let second = (aim != Aim::Once).then(|| text::Aim { aim: word(aim.figure()) }.text());
    (share, [first].into_iter().chain(second).collect())
}
