//! Drawing the page of recent games.

use super::{
    invitation,
    layout::{self, ROWS},
    recent::{Contents, Played, Recent, host_of},
    row::{self, Lead, Row},
    scope::{Page, Scope},
    watching::would_spoil_daily,
};
use crate::{
    arcade::data::{Label, Person},
    games::{Mode, Ranking, strength_name},
    raster::Canvas,
    rules::{Ending, Outcome},
    text::{Message, faces, records as text},
    ui::{
        format, name,
        portrait::Portrait,
        theme::{self, Icon},
    },
};

pub fn plate_figures(scope: Scope, recent: &Recent) -> [(Message, String); 2] {
    let rows = recent.rows(scope.subject);
    let own = rows.iter().filter(|played| played.is_of(scope.world.data.person())).count();
    [(text::YOUR_REPLAYS, own), (text::ALL_REPLAYS, rows.len())]
        .map(|(caption, count)| (caption, format::thousands(count as u64)))
}

/// `top` is the first row in view.
pub fn draw(canvas: &mut Canvas, scope: Scope, recent: &Recent, top: usize, focus: Option<usize>) {
    let rows = recent.rows(scope.subject);
    let shown = &rows[top.min(rows.len())..rows.len().min(top + ROWS)];
    for (index, played) in shown.iter().enumerate() {
        draw_played(canvas, scope, index, played, focus == Some(top + index));
    }
    if recent.is_read() {
        invitation::draw(canvas, scope, Page::Recent, rows.len(), &text::KeptGames { games: rows.len() }.text());
    }
    if shown.iter().any(|played| played.label().and_then(|label| label.outcome).is_some_and(|ended| ended.assisted)) {
        row::draw_assisted_legend(canvas, scope);
    }
    if shown.iter().any(|played| played.label().is_some_and(|label| label.header.purist)) {
        row::draw_purist_legend(canvas, scope);
    }
    if rows.len() > ROWS {
        let place = text::RowsInView { first: top + 1, last: top + shown.len(), count: rows.len() }.text();
        canvas.label(&place, layout::SCROLL_PLACE, scope.quiet().centered());
        let arrows = [(Icon::Up, top > 0), (Icon::Down, top + ROWS < rows.len())];
        for (area, (icon, _)) in layout::SCROLL_ARROWS.into_iter().zip(arrows).filter(|(_, (_, has_more))| *has_more) {
            theme::icon(canvas, icon, area.center(), scope.inks().heading);
        }
    }
}

fn draw_played(canvas: &mut Canvas, scope: Scope, index: usize, played: &Played, has_focus: bool) {
    let file = &played.file.name;
    let (icon, notice) = match &played.contents {
        Contents::Labelled(label) if would_spoil_daily(&label.header, scope.world) => {
            (Icon::Lock, text::HIDDEN_DAILY.into())
        }
        Contents::Labelled(label) => match scope.info().mode(&label.header.mode) {
            Some(mode) => return row::draw(canvas, scope, index, &row_of(scope, label, mode), has_focus),
            None => (Icon::Warning, text::NewerReplay { file }.text()),
        },
        Contents::Unlabelled => (Icon::Play, text::UnlabelledReplay { file }.text()),
        Contents::Damaged => (Icon::Warning, text::DamagedReplay { file }.text()),
        Contents::Newer => (Icon::Warning, text::NewerReplay { file }.text()),
    };
    row::draw_notice(canvas, scope, index, icon, &notice, has_focus);
}

fn row_of(scope: Scope, label: &Label, mode: &Mode) -> Row {
    let player = |person: Person| scope.world.data.past_or_present(person.id()?);
    let name_of = |person, width| {
        name::fit(player(person).map_or(faces::PORTRAIT_GUEST.as_str(), |player| player.name()), width, scope.body())
    };
    let (host, seats) = (host_of(label), &label.header.seats[..]);
    let (bots, is_named) = (&label.header.bots, seats.iter().any(|&seat| player(seat).is_some()));
    let name_at = |seat: usize| match bots.get(&seat) {
        Some(&strength) => Some(strength_name(strength).into()),
        None => {
            seats.get(seat).filter(|_| is_named || seats.len() == bots.len() + 1).map(|&person| name_of(person, 46))
        }
    };
    let pair = name_at(0).zip(name_at(1)).filter(|_| seats.len() == 2);
    let figure = label.outcome.map_or_else(String::new, |outcome| match winner_of(label, mode, outcome.ending) {
        Some(seat) => name_at(seat)
            .map_or_else(|| text::SeatWon { seat: seat.saturating_add(1) }.text(), |name| text::Winner { name }.text()),
        None => figure_of(mode, &outcome),
    });
    Row {
        lead: Lead::Icon(Icon::Play),
        portrait: Some(player(host).map_or(Portrait::GUEST, |player| player.portrait())),
        name: pair.map_or_else(|| name_of(host, i32::MAX), |(one, other)| text::Pair { one, other }.text()),
        detail: mode.title.into(),
        day: scope.day(label.date),
        tag: match (label.outcome, label.header.ranked) {
            (None, _) => Some(text::GIVEN_UP_TAG),
            (Some(_), ranked) => (!ranked).then_some(text::PRACTICE_TAG),
        },
        is_assisted: label.outcome.is_some_and(|outcome| outcome.assisted),
        is_purist: label.header.purist,
        ending: label.outcome.filter(|_| mode.is_won_or_lost).map(|outcome| row::word_for(outcome.ending)),
        figure,
    }
}

/// The seat that won, if it was a match.
fn winner_of(label: &Label, mode: &Mode, ending: Ending) -> Option<usize> {
    match ending {
        _ if mode.players == 1 => None,
        _ if label.header.seats.len() > 2 => label.header.winner,
        Ending::Won => Some(0),
        Ending::Lost => Some(1),
        Ending::Tied => None,
    }
}

/// What it is ranked by, or else how it ended for the first seat.
fn figure_of(mode: &Mode, outcome: &Outcome) -> String {
    match (mode.ranking, outcome.ending) {
        (Ranking::Points | Ranking::Margin | Ranking::Boards, _) | (Ranking::Time | Ranking::Fewest, Ending::Won) => {
            mode.ranking.figure(outcome)
        }
        // Others tied, above the first seat.
        (_, Ending::Lost) if mode.players > 1 => text::DRAWN.into(),
        (_, ending) => row::word_for(ending).into(),
    }
}
