//! The room's whole state, and what can be done in it.

use serde::{Deserialize, Serialize};

use super::{
    book::Book,
    edit::{Edit, QUEUE_SLOTS},
    feed::Feed,
    refusal::PracticeRefusal,
    table::{Placed, Step, Table},
    timeline::Timeline,
};
use crate::rules::{
    Invalid, Outcome, Rules,
    blocks::{
        Blocks, Happening, Kind, Move, Piece, Player, Refusal,
        fumen::{self, FumenError, Page},
        position::Position,
        reach::Placement,
        terms::Conditions,
    },
};

/// No level pulls harder than this one.
pub(crate) const FASTEST_GRAVITY: u8 = 19;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum PracticeAction {
    Move(Move),
    /// Shows where the bot would put a piece.
    Suggest(Piece),
    Undo,
    Redo,
    /// Back to the last edit, with the same pieces and garbage.
    Retry,
    /// The same, with other pieces.
    Reshuffle,
    Edit(Edit),
    /// Opens a fumen at its first page.
    Open(Book),
    /// Goes to a page of the open fumen, from 0.
    Page(usize),
    /// A level, or 0 for none.
    Gravity(u8),
    Feed(Feed),
    /// Opens or closes the editor. Time stands still while it is open.
    Editing(bool),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PracticeEvent {
    Field(Happening),
    /// The field was changed by hand, or put back to how it was.
    Rearranged,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Practice {
    table: Table,
    timeline: Timeline,
    gravity: u8,
    feed: Feed,
    editing: bool,
    /// The open fumen, and the page that it is at.
    book: Option<(Book, usize)>,
}

type Answer = Result<Vec<PracticeEvent>, PracticeRefusal>;

impl Practice {
    pub fn new(gravity: u8, feed: Feed, half_turn: bool, seed: u64) -> Self {
        let table = Table::new(half_turn, seed);
        let (timeline, gravity) = (Timeline::new(table.clone()), gravity.min(FASTEST_GRAVITY));
        Self { table, timeline, gravity, feed, editing: false, book: None }
    }

    pub fn game(&self) -> &Blocks {
        &self.table.game
    }

    pub fn player(&self) -> &Player {
        self.table.player()
    }

    pub fn gravity(&self) -> u8 {
        self.gravity
    }

    pub fn feed(&self) -> Feed {
        self.feed
    }

    pub fn is_editing(&self) -> bool {
        self.editing
    }

    pub fn can_undo(&self) -> bool {
        self.timeline.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.timeline.can_redo()
    }

    /// The pages of the open fumen, and which of them it is at.
    pub fn book(&self) -> Option<(&[Page], usize)> {
        self.book.as_ref().map(|(book, page)| (book.pages(), *page))
    }

    /// The stack, the hold, and the pieces in the editor's slots.
    pub fn position(&self) -> Position {
        Position { queue: self.queue(), ..Position::of(self.player()) }
    }

    pub fn queue(&self) -> Vec<Kind> {
        self.table.queue().take(QUEUE_SLOTS).collect()
    }

    /// One page, with the hold and the queue.
    pub fn fumen_of_board(&self) -> Result<String, FumenError> {
        fumen::write(&[Page::of(&self.position(), None)])
    }

    /// A page for each piece since the last edit or retry, and a last one of the board as it is.
    pub fn fumen_of_moves(&self) -> Result<String, FumenError> {
        let mut pages = self.timeline.pages();
        pages.push(Page::of(&self.position(), None));
        fumen::write(&pages)
    }

    fn conditions(&self) -> Conditions {
        Conditions::in_practice(self.gravity.max(1).into(), self.game().terms().half_turn)
    }

    fn make(&mut self, step: Move) -> Answer {
        if self.editing {
            return Err(Refusal::NoPiece.into());
        }
        if step == Move::Hold {
            return self.take(Step::Hold, PracticeEvent::Field(Happening::Held));
        }
        let conditions = self.conditions();
        let happenings = self.table.player_mut().make(step, conditions)?;
        Ok(self.follow_up(happenings))
    }

    fn follow_up(&mut self, mut happenings: Vec<Happening>) -> Vec<PracticeEvent> {
        let placed = happenings.iter().find_map(|happening| {
            let Happening::Locked(lock) = happening else { return None };
            Some(Placed::new(Placement { piece: lock.piece, spin: lock.clear.spin }, lock.is_fault, self.feed))
        });
        if let Some(placed) = placed {
            self.timeline.note(Step::Place(placed));
            happenings.extend(self.table.follow_lock(self.feed));
        }
        self.table.forget_points();
        happenings.into_iter().map(PracticeEvent::Field).collect()
    }

    fn take(&mut self, step: Step, event: PracticeEvent) -> Answer {
        self.table.take(&step)?;
        self.timeline.note(step);
        Ok(vec![event])
    }

    fn go_to(&mut self, table: Table) -> Vec<PracticeEvent> {
        self.table = table;
        vec![PracticeEvent::Field(Happening::Undone)]
    }

    /// Loads a page, and shows the piece that it places.
    fn show_page(&mut self, book: Book, page: usize) -> Answer {
        let piece = book.pages().get(page).ok_or(PracticeRefusal::OutOfRange)?.piece;
        if let Some((pages, open)) = self.book.as_ref().filter(|(open, _)| *open == book) {
            self.timeline.forget_load_of(&fumen::position(&pages.pages()[*open..]));
        }
        let load = Step::Edit(Edit::Load(fumen::position(&book.pages()[page..])));
        let mut events = self.take(load, PracticeEvent::Rearranged)?;
        events.extend(piece.and_then(|piece| self.suggest(piece).ok()).into_iter().flatten());
        self.book = Some((book, page));
        Ok(events)
    }

    fn suggest(&self, piece: Piece) -> Answer {
        let fits = self.player().board().fits(piece);
        if fits { Ok(vec![PracticeEvent::Field(Happening::Suggested(piece))]) } else { Err(Refusal::Blocked.into()) }
    }
}

impl Rules for Practice {
    type Action = PracticeAction;
    type Event = PracticeEvent;
    type Refusal = PracticeRefusal;

    fn apply(&mut self, action: &PracticeAction) -> Answer {
        match *action {
            PracticeAction::Move(step) => return self.make(step),
            PracticeAction::Suggest(piece) => return self.suggest(piece),
            PracticeAction::Undo => {
                return self.timeline.undo().map(|table| self.go_to(table)).ok_or(Refusal::NothingToUndo.into());
            }
            PracticeAction::Redo => {
                return self.timeline.redo().map(|table| self.go_to(table)).ok_or(PracticeRefusal::NothingToRedo);
            }
            PracticeAction::Retry => return self.take(Step::Retry, PracticeEvent::Field(Happening::Undone)),
            PracticeAction::Reshuffle => return self.take(Step::Reshuffle, PracticeEvent::Field(Happening::Undone)),
            PracticeAction::Edit(ref edit) => return self.take(Step::Edit(edit.clone()), PracticeEvent::Rearranged),
            PracticeAction::Open(ref book) => return self.show_page(book.clone(), 0),
            PracticeAction::Page(page) => {
                let (book, _) = self.book.clone().ok_or(PracticeRefusal::OutOfRange)?;
                return self.show_page(book, page);
            }
            PracticeAction::Gravity(level) if level > FASTEST_GRAVITY => return Err(PracticeRefusal::OutOfRange),
            PracticeAction::Gravity(level) => self.gravity = level,
            PracticeAction::Feed(feed) => self.feed = feed,
            PracticeAction::Editing(editing) => self.editing = editing,
        }
        Ok(Vec::new())
    }

    /// With no gravity, a piece falls only by soft drop, and locks only by hard drop.
    fn tick(&mut self) -> Vec<PracticeEvent> {
        let player = self.player();
        let is_sinking = player.soft_drop > 0 && player.falling.is_some_and(|piece| !piece.is_resting(player.board()));
        if self.editing || (self.gravity == 0 && !is_sinking) {
            return Vec::new();
        }
        let conditions = self.conditions();
        let happenings = self.table.player_mut().tick(conditions);
        self.follow_up(happenings)
    }

    fn score(&self) -> u64 {
        0
    }

    fn outcome(&self) -> Option<Outcome> {
        None
    }

    fn validate(&self) -> Result<(), Invalid> {
        self.table.validate()?;
        self.timeline.validate()?;
        Invalid::unless(self.gravity <= FASTEST_GRAVITY, "its gravity is out of range")?;
        Invalid::unless(self.book().is_none_or(|(pages, page)| page < pages.len()), "its fumen has no such page")
    }
}
