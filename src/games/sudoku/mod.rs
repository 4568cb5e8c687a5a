//! Sudoku on a sheet of paper, under a lamp.

mod arcade;
mod assets;
mod autoplay;
mod controls;
mod cues;
mod deal;
mod duel;
mod event;
mod help;
mod ideas;
mod info;
mod layout;
mod medals;
mod menu_cards;
mod music;
mod notation;
mod result;
mod review;
mod school;
#[cfg(test)]
mod tests;
mod verification;
mod view;
mod wording;

use autoplay::Bot;
use controls::{editor::Editor, hint_state::HintState, puzzle_check::PuzzleCheck, selection::Selection};
use cues::effects::Effects;
pub use deal::DEALING_BUDGET;
use duel::DuelGame;
pub use event::EVENT;
pub use view::account::account;

use crate::{
    games::{
        ArcadeGame, Checks, Deal, Dealer, Feat, Game, Headway, Info, Mode, Notation, OwnPuzzles, Page, Pair, PlayOf,
        Scene, Status, Summary, UndoHistory, ViewOf, erased, review::Reviewing, with_match,
    },
    input::Inputs,
    raster::Canvas,
    rules::sudoku::{Action, Event, Sudoku},
    synth::Intensity,
    text::menu as menu_text,
    ui::{Feedback, Hint},
};

/// Sudoku as the console holds it. The duel and the school have rules and screens of their own.
pub const SUDOKU: Pair = Pair {
    usual: with_match::<SudokuGame, DuelGame>(),
    other: erased::<school::SchoolGame>(),
    is_others: |mode| mode.id == info::modes::SCHOOL.id,
};

#[derive(Default)]
pub struct SudokuGame {
    selection: Selection,
    hint: HintState,
    /// Present while the player's own puzzle is being rated.
    check: Option<PuzzleCheck>,
    effects: Effects,
    bot: Bot,
    kept: view::paper::Kept,
}

impl Game for SudokuGame {
    type Rules = Sudoku;
    type Memory = ();

    const INFO: &'static Info = &info::INFO;
    const SCENES: &'static [Scene<Sudoku>] = deal::SCENES;
    const ARCADE: Option<&'static ArcadeGame<Sudoku>> = Some(&arcade::ARCADE);
    const NOTATION: Notation<Sudoku> = notation::NOTATION;
    const CHECKS: Checks<Sudoku, ()> = Checks {
        earlier_deals: &[deal::earlier_dealer],
        action: verification::check_action,
        ..Checks::new(deal::choices)
    };
    const OWN_PUZZLES: Option<OwnPuzzles<Sudoku>> = Some(deal::OWN_PUZZLES);
    const UNDO_HISTORY: Option<UndoHistory<Sudoku>> =
        Some(UndoHistory { abridged: Sudoku::abridged, recover: Sudoku::recover_history });
    const REVIEW: Option<Reviewing<Sudoku, ()>> = Some(review::REVIEWING);

    fn deal(deal: &Deal, (): &()) -> Dealer<Sudoku> {
        deal::dealer(deal)
    }

    fn new(game: &Sudoku) -> Self {
        Self { selection: Selection::new(game), ..Self::default() }
    }

    fn control(&mut self, [input, ..]: &Inputs, play: &mut PlayOf<Self>) {
        let Self { selection, hint, check, effects, .. } = self;
        controls::handle(input, hint, &mut Editor { selection, check, effects, play });
    }

    fn autoplay(&mut self, play: &mut PlayOf<Self>) {
        self.bot.play(&mut self.selection.cursor, play);
    }

    fn cue(&mut self, event: &Event, view: &ViewOf<Self>, feedback: &mut Feedback) {
        self.hint.follow(event, view.rules);
        self.selection.follow(event, view);
        cues::cue(event, self.selection.cursor, view.rules, &mut self.effects, feedback);
    }

    fn animate(&mut self, view: &ViewOf<Self>, _: &mut Feedback) {
        self.effects.tick();
        self.hint.think(view, &mut self.selection, &mut self.effects);
    }

    fn draw(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        view::draw(&self.kept, &self.selection, self.hint.lesson(), &self.effects, view, canvas);
    }

    fn draw_miniature(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        view::miniature::draw(self.selection.cursor, &self.effects, view.rules, canvas);
    }

    fn draw_result(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        result::picture::draw(view.rules, canvas);
    }

    fn result_pages<'a>(&'a self, view: &'a ViewOf<Self>) -> Vec<Page<'a>> {
        result::pages::of(view)
    }

    fn headway(game: &Sudoku) -> Option<Headway> {
        game.rating()
            .map(|_| Headway::out_of(menu_text::HEADWAY_CELLS, game.cells_done(), game.givens().blanks().size()))
    }

    fn intensity(game: &Sudoku) -> Intensity {
        music::intensity(game)
    }

    fn hints(&self, view: &ViewOf<Self>) -> Vec<Hint> {
        controls::bar::hints(&self.selection, &self.hint, view)
    }

    fn status(&self, view: &ViewOf<Self>) -> Status {
        controls::status(&self.selection, &self.hint, view::motion(&self.effects, &self.bot, view))
    }

    /// Whatever was held has been let go.
    fn resumed(&mut self, _: &mut PlayOf<Self>) {
        self.selection.hand = Default::default();
    }

    fn reprieve(game: &Sudoku) -> Option<Action> {
        game.is_lost().then_some(Action::GoOn)
    }

    /// A puzzle that is still being typed in has no solution yet.
    fn is_under_way(game: &Sudoku) -> bool {
        game.solution().is_some() && game.ticks() > 0
    }

    fn feats(events: &[Event], game: &Sudoku, mode: &Mode) -> Vec<Feat> {
        medals::feats(events, game, mode)
    }

    fn summary(game: &Sudoku, deal: &Deal) -> Summary {
        result::summary::of(game, deal.mode)
    }
}
