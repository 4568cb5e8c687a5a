//! Draws a hint on the grid: its units, cells, candidates and links.

mod advanced;
mod inks;

pub use inks::Inks;

use super::{
    arrow::Arrow,
    look::Look,
    parts::{self, Tint},
    patterns,
};
use crate::{
    games::sudoku::{
        assets::{self, DigitStyle},
        layout::paper as layout,
    },
    raster::{Canvas, Color, Point, palette::*},
    rules::sudoku::{
        Cell, Cells, Digit, Digits, Grid, Sudoku,
        coach::Advice,
        logic::{Board, Candidates, Effect, Escape, Node, Reason, Step},
    },
    ui::theme::{self, Icon},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Link {
    /// One end or the other is true. It is drawn solid.
    Strong,
    /// The ends are not both true. It is drawn dashed.
    Weak,
}

impl Link {
    pub fn draw(self, from: Point, to: Point, canvas: &mut Canvas) {
        self.draw_along(from.line_to(to), RUST, canvas);
    }

    pub fn draw_along(self, path: impl IntoIterator<Item = Point>, dashes: Color, canvas: &mut Canvas) {
        match self {
            Self::Strong => path.into_iter().for_each(|dot| canvas.dab(dot, VIOLET)),
            Self::Weak => {
                let inked = path.into_iter().enumerate().filter(|(along, _)| along % 6 < 2);
                inked.for_each(|(_, dot)| canvas.dab(dot, dashes));
            }
        }
    }
}

#[derive(Default)]
pub struct Diagram {
    /// The one cell that the hint is about, if there is one, and the digit that goes there.
    pub target: Option<Cell>,
    answer: Option<Digit>,
    /// Shown in place of the player's notes, if the step needs candidates.
    board: Option<Board>,
    without_notes: Cells,
    /// Where to look, before any pattern is drawn.
    region: Cells,
    lit: Candidates,
    outlined: Cells,
    units: Cells,
    pattern: Cells,
    /// Blanks that a placed digit rules out.
    blocked: Cells,
    /// Candidates in round green, in square blue, and struck out in red.
    chosen: Candidates,
    supporting: Candidates,
    removed: Candidates,
    links: Vec<(Point, Point, Link)>,
    /// Parts of the pattern that stand apart from the rest.
    side_patterns: [Cells; 2],
    /// Candidates on a violet disc, from which arrows start.
    supposed: Candidates,
    arrows: Vec<Arrow>,
}

impl Diagram {
    pub fn new(advice: &Advice, game: &Sudoku) -> Self {
        match advice {
            &Advice::Mistake(cell) => {
                Self { target: Some(cell), pattern: game.entries().clashes(cell), ..Self::default() }
            }
            &Advice::Answer(cell) => Self { target: Some(cell), ..Self::default() },
            &Advice::LostNote(cell, digit) => Self {
                target: Some(cell),
                chosen: Candidates::of(Digits::of(digit), Cells::of(cell)),
                ..Self::of_notes(&Board::new(game.entries())).with_notes_only_in(Cells::of(cell))
            },
            Advice::Step(step, board) => Self::of_step(step, board, game.entries()),
        }
    }

    pub fn of_step(step: &Step, board: &Board, grid: &Grid) -> Self {
        let mut diagram = Self::of_notes(board);
        diagram.show_reason(step, board);
        match step.effect {
            Effect::Place(cell, digit) => diagram.show_single(cell, digit, &step.reason, grid),
            Effect::Remove(removed) => diagram.removed = removed,
        }
        diagram
    }

    /// Every candidate, with nothing picked out.
    pub fn of_notes(board: &Board) -> Self {
        Self { board: Some(board.clone()), ..Self::default() }
    }

    /// The first `nodes` of a chain, with a line round the newest.
    pub fn of_chain_so_far(nodes: &[Node], board: &Board) -> Self {
        let mut diagram = Self::of_notes(board);
        diagram.show_chain(nodes);
        diagram.outlining(nodes.last().map_or(Cells::NONE, |node| node.cells))
    }

    pub fn with_notes_only_in(self, cells: Cells) -> Self {
        Self { without_notes: Cells::ALL - cells, ..self }
    }

    /// With a tint on `cells`, and a patch behind each of `notes`.
    pub fn lighting(self, cells: Cells, notes: Candidates) -> Self {
        Self { region: self.region | cells, lit: self.lit.iter().chain(notes.iter()).collect(), ..self }
    }

    pub fn outlining(self, cells: Cells) -> Self {
        Self { outlined: cells, ..self }
    }

    /// Shows the placed digits that force a single. If they alone do not, the candidates stay on show.
    fn show_single(&mut self, cell: Cell, digit: Digit, reason: &Reason, grid: &Grid) {
        (self.target, self.answer) = (Some(cell), Some(digit));
        let holder = |digit, near: Cell| (grid.cells_with(Some(digit)) & near.peers()).next();
        let others = (self.units & grid.blanks()) - Cells::of(cell);
        let causes: Option<Vec<(Cell, Cell)>> = if let Reason::OnlyPlace(_) = reason {
            others.map(|blank| Some((holder(digit, blank)?, blank))).collect()
        } else {
            self.units = cell.peers();
            (Digits::ALL - Digits::of(digit)).map(|other| Some((holder(other, cell)?, cell))).collect()
        };
        let Some(causes) = causes else { return };
        self.board = None;
        self.pattern = causes.iter().map(|&(holder, _)| holder).collect();
        self.blocked = others;
        for (holder, blank) in causes.into_iter().filter(|&(_, blank)| blank != cell) {
            let (from, to) = layout::blocking_line(holder, blank);
            self.links.push((from, to, Link::Weak));
        }
    }

    fn show_reason(&mut self, step: &Step, board: &Board) {
        match step.reason {
            Reason::OnlyPlace(unit) => self.units = unit.cells(),
            Reason::OnlyDigit => {}
            Reason::Locked { digit, within, crossing } => {
                (self.units, self.pattern) = (within.cells() | crossing.cells(), board.places_in(digit, within));
                self.chosen = Candidates::of(Digits::of(digit), self.pattern);
            }
            Reason::Naked { unit, cells, digits } | Reason::Hidden { unit, cells, digits } => {
                (self.units, self.pattern, self.chosen) = (unit.cells(), cells, Candidates::of(digits, cells));
            }
            Reason::Fish { digit, ref lines, .. } => {
                self.units = lines.iter().fold(Cells::NONE, |cells, line| cells | line.cells());
                self.pattern = self.units & board.places(digit);
                self.chosen = Candidates::of(Digits::of(digit), self.pattern);
            }
            Reason::Wing { pincer, group, link, shared } => {
                self.pattern = group | Cells::of(pincer);
                self.chosen = Candidates::of(Digits::of(shared), self.pattern);
                self.supporting = Candidates::of(Digits::ALL, self.pattern);
                for cell in group & board.places(link) {
                    self.links.push((layout::note(pincer, link), layout::note(cell, link), Link::Weak));
                }
                if let Some((hinge, wing, digit)) = patterns::second_wing(group, (link, shared), board) {
                    self.links.push((layout::note(hinge, digit), layout::note(wing, digit), Link::Weak));
                }
            }
            Reason::Chain(ref nodes) => self.show_chain(nodes),
            Reason::Finned(ref fish) => self.show_finned_fish(fish, board),
            Reason::AlmostLocked(ref sets) => self.show_sets(sets, board),
            Reason::Forcing(ref forcing) => self.show_forcing(forcing),
            Reason::Deadly { cells, ref extras, escape } => {
                (self.pattern, self.chosen) = (if cells == board.blanks() { extras.cells() } else { cells }, *extras);
                match escape {
                    Escape::Set(unit, partners) => (self.units, self.pattern) = (unit.cells(), self.pattern | partners),
                    Escape::Locked(unit, _) => self.units = unit.cells(),
                    Escape::OneCell | Escape::OneDigit => {}
                }
                self.supporting = Candidates::of(Digits::ALL, self.pattern);
            }
        }
    }

    fn show_chain(&mut self, nodes: &[Node]) {
        for (index, node) in nodes.iter().enumerate() {
            self.pattern |= node.cells;
            if index % 2 == 0 { &mut self.supporting } else { &mut self.chosen }.add(node.digit, node.cells);
        }
        for (pair, &link) in nodes.windows(2).zip([Link::Strong, Link::Weak].iter().cycle()) {
            let spots = |node: Node| node.cells.map(move |cell| layout::note(cell, node.digit));
            let ways = spots(pair[0]).flat_map(|from| spots(pair[1]).map(move |to| (from, to, link)));
            self.links.extend(ways.min_by_key(|(from, to, _)| (from.x - to.x).abs() + (from.y - to.y).abs()));
        }
    }

    pub fn tint(&self, cell: Cell, inks: &Inks) -> Option<Tint> {
        let grounds = [(self.units, inks.unit), (self.region, inks.region)];
        self.emphasis(cell, inks)
            .or_else(|| grounds.into_iter().find_map(|(cells, tint)| cells.has(cell).then_some(tint)))
    }

    /// The tint of a cell that is part of the pattern, or loses a note by it.
    fn emphasis(&self, cell: Cell, inks: &Inks) -> Option<Tint> {
        let ([main, second, third], [one, other]) = (inks.patterns, self.side_patterns);
        let tints = [(one, second), (other, third), (self.pattern, main), (self.removed.cells(), inks.removal)];
        tints.into_iter().find_map(|(cells, tint)| cells.has(cell).then_some(tint))
    }

    pub fn draw(&self, look: &Look, canvas: &mut Canvas) {
        let inks = &look.diagram;
        for cell in Cell::all().filter(|_| inks.has_rims) {
            self.emphasis(cell, inks).into_iter().for_each(|(color, _)| canvas.outline(layout::cell(cell), color));
        }
        for &(from, to, link) in &self.links {
            link.draw(from, to, canvas);
        }
        self.arrows.iter().for_each(|arrow| arrow.draw(inks, canvas));
        for cell in self.blocked {
            theme::icon(canvas, Icon::Cross, layout::cell(cell).center(), inks.cross);
        }
        if let Some(board) = &self.board {
            for cell in
                (board.blanks() - self.without_notes).filter(|&cell| self.answer.is_none() || self.target != Some(cell))
            {
                board.digits(cell).for_each(|digit| self.draw_candidate(cell, digit, look, canvas));
            }
        }
        self.outlined.for_each(|cell| parts::cursor(canvas, cell));
        if let Some(target) = self.target {
            parts::cursor(canvas, target);
            if let Some(digit) = self.answer {
                canvas.silhouette(
                    assets::digit(digit, DigitStyle::Right),
                    layout::cell(target).origin(),
                    inks.answer,
                    255,
                );
            }
        }
    }

    /// Whether the step writes in `cell`, or removes something from it.
    pub fn concerns(&self, cell: Cell) -> bool {
        self.target == Some(cell) || self.removed.cells().has(cell)
    }

    pub fn has_notes(&self) -> bool {
        self.board.is_some()
    }

    /// Only a chain has strong links, and needs the two kinds told apart.
    pub fn needs_legend(&self) -> bool {
        self.links.iter().any(|&(.., link)| link == Link::Strong)
    }

    fn draw_candidate(&self, cell: Cell, digit: Digit, look: &Look, canvas: &mut Canvas) {
        let patch = layout::note_patch(cell, digit);
        if self.supposed.has((cell, digit)) {
            canvas.disc(layout::note(cell, digit), layout::NOTE_DISC_RADIUS + 2, PLUM);
        }
        let ink = if self.removed.places(digit).has(cell) {
            let (from, to) = layout::note_strike(cell, digit);
            canvas.line(from, to, 2, look.diagram.strike);
            canvas.fill_rounded(patch, CRIMSON);
            WHITE
        } else if self.supposed.has((cell, digit)) {
            WHITE
        } else if self.chosen.places(digit).has(cell) {
            canvas.disc(layout::note(cell, digit), layout::NOTE_DISC_RADIUS, FERN);
            WHITE
        } else if self.supporting.places(digit).has(cell) {
            canvas.fill(patch, BLUE);
            WHITE
        } else if self.lit.places(digit).has(cell) {
            canvas.fill_rounded(patch, GOLD);
            VOID
        } else {
            look.note
        };
        parts::note(canvas, cell, digit, ink);
    }
}
