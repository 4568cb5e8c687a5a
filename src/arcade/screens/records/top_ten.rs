//! The page of a mode's ten best games.

use super::{
    invitation, layout,
    row::{self, Lead, Row},
    scope::{Page, Scope},
    surround,
};
use crate::{
    arcade::{
        data::{Entry, Span, TABLE_SIZE},
        game_list::GameRef,
        navigation::{Edit, Reply},
        screens::dialog::Dialog,
        world::World,
    },
    games::{Category, Mode, RUN, Ranking, Role},
    raster::Canvas,
    text::{Message, console, faces, records as text, tables},
    ui::{STAGE, portrait::Portrait},
};

/// Arcade runs come first, where they can be played or have been.
pub fn subjects(game: GameRef, world: &World) -> Vec<Category> {
    let (info, takes_coins) = (game.info(), world.pricing().takes_coins());
    let has_runs =
        (takes_coins && game.arcade_form().stage(1).is_some()) || !world.data.records(info).table(&RUN).is_empty();
    let is_ranked = |mode: &&Mode| mode.ranking != Ranking::Unranked && mode.role != Role::Tutorial;
    info.tabled_modes().filter(|mode| has_runs || mode.id != RUN.id).filter(is_ranked).map(Mode::category).collect()
}

pub fn ask_to_remove(scope: Scope, entry: &Entry) -> Reply {
    let (game, mode, round) = (scope.info(), scope.subject.mode, entry.round);
    let question = text::RemoveScoreMessage { figure: entry.figure(mode.ranking), initials: &entry.initials }.text();
    let remove = move |_: &World| Reply::Edit(Edit::RemoveScore { game, mode, round });
    Dialog::confirm(text::REMOVE_SCORE_TITLE, question, console::REMOVE, remove)
}

/// The player's best, and their highest place. A cabinet's guests have only the top of the table to beat.
pub fn plate_figures(scope: Scope) -> [(Message, String); 2] {
    let (mode, person) = (scope.subject.mode, scope.world.data.person());
    let best = scope.records().best(mode, person).map_or(text::NONE_YET.into(), |best| mode.ranking.figure(best));
    if person.id().is_none() {
        let top = scope.table().into_iter().find(|entry| !entry.practice);
        let best = top.map_or(text::NONE_YET.into(), |top| top.figure(mode.ranking));
        return [
            (text::TO_BEAT, best),
            (text::PLACES_FREE, TABLE_SIZE.saturating_sub(scope.table().len()).to_string()),
        ];
    }
    let place = scope.table().iter().position(|entry| entry.player == person.id() && !entry.practice);
    let place = place.map_or(text::NONE_YET.into(), |place| text::Place { place: place + 1 }.text());
    [(text::YOUR_BEST, best), (text::YOUR_PLACE, place)]
}

pub fn draw(canvas: &mut Canvas, scope: Scope, top: usize, focus: Option<usize>) {
    let table = scope.table();
    for (rank, entry) in table.iter().enumerate().skip(top).take(TABLE_SIZE) {
        row::draw(canvas, scope, rank - top, &row_of(scope, rank, entry), focus == Some(rank));
    }
    let sentence = text::FreePlaces { taken: table.len(), free: TABLE_SIZE.saturating_sub(table.len()) }.text();
    invitation::draw(canvas, scope, Page::TopTen, table.len(), &sentence);
    if table.iter().any(|entry| entry.outcome.assisted) {
        row::draw_assisted_legend(canvas, scope);
    }
    if table.len() > TABLE_SIZE {
        canvas.label(&text::EARLIER_LEGEND, layout::FOOTER, scope.quiet());
    }
    if table.iter().any(|entry| entry.purist) {
        row::draw_purist_legend(canvas, scope);
    }
    if table.iter().any(|entry| entry.practice) {
        canvas.label(&text::PRACTICE_LEGEND, layout::FOOTER, scope.quiet().right());
    }
}

/// A cabinet knows people by their initials alone.
fn row_of(scope: Scope, rank: usize, entry: &Entry) -> Row {
    let initials = if scope.world.policy().has_public_tables { entry.public_initials() } else { &entry.initials };
    let (data, initials) = (&scope.world.data, initials.to_owned());
    let (portrait, name, detail) = match entry.player.and_then(|id| data.past_or_present(id)) {
        Some(player) => (Some(player.portrait()), player.name().into(), initials),
        None if data.players().is_empty() => (None, initials, String::new()),
        None => (Some(Portrait::GUEST), faces::PORTRAIT_GUEST.into(), initials),
    };
    Row {
        lead: if entry.practice { Lead::Rank(rank) } else { Lead::Place(rank) },
        portrait,
        name,
        detail,
        day: scope.day(entry.date),
        tag: entry.practice.then_some(text::PRACTICE_TAG),
        is_assisted: entry.outcome.assisted,
        is_purist: entry.purist,
        ending: scope.subject.ranking().is_from_before(&entry.outcome).then(|| row::word_for(entry.outcome.ending)),
        figure: entry.figure(scope.subject.ranking()),
    }
}

/// One of a game's tables that has scores, for attract mode; `turn` picks which.
pub fn draw_alone(game: GameRef, turn: usize, world: &World, canvas: &mut Canvas) {
    let spans = |subject| Span::ALL.map(|span| Scope { game, subject, span, world });
    let scopes = Vec::from_iter(subjects(game, world).into_iter().flat_map(spans));
    let played = Vec::from_iter(scopes.iter().filter(|&&scope| !scope.table().is_empty()));
    let Some(&scope) = played.get(turn % played.len().max(1)).copied().or(scopes.first()) else { return };
    let title = match scope.span {
        Span::Today => tables::BEST_TODAY,
        Span::Week => tables::BEST_THIS_WEEK,
        Span::AllTime => Page::TopTen.title(),
    };
    surround::draw_tab(canvas, layout::ATTRACT_TAB, &title, game.info().accent);
    surround::draw_marquees(canvas, &[game], 0, false);
    let centred = &mut canvas.shifted(STAGE.center().x - layout::BOARD.center().x, 0);
    surround::draw_board(centred, scope);
    draw(centred, scope, 0, None);
}
