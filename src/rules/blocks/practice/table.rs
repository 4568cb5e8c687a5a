//! All that an undo takes back, and the steps that change it.

use serde::{Deserialize, Serialize};

use super::{
    edit::{Edit, QUEUE_SLOTS},
    feed::Feed,
    refusal::PracticeRefusal,
};
use crate::rules::{
    Invalid, Rng, Rules,
    blocks::{
        Blocks, Facing, Goal, Happening, Kind, Move, Piece, Player, Refusal, Spin, Terms,
        bag::{Bag, MOST_QUEUED},
        falling::Falling,
        figures::count,
        player::Field,
        reach::Placement,
        scoring::Chain,
        terms::Conditions,
    },
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Step {
    Hold,
    Place(Placed),
    Edit(Edit),
    Retry,
    Reshuffle,
}

/// A locked piece's kind, facing, column, row and spin, whether it was a fault, and the feed that it was under.
/// A save holds hundreds, so the parts have no names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Placed(Kind, Facing, i8, i8, Spin, bool, Feed);

impl Placed {
    pub fn new(Placement { piece, spin }: Placement, is_fault: bool, feed: Feed) -> Self {
        Self(piece.kind, piece.facing, piece.x, piece.y, spin, is_fault, feed)
    }

    pub fn piece(self) -> Piece {
        let Self(kind, facing, x, y, ..) = self;
        Piece { kind, facing, x, y }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Table {
    /// Only its player is played. Its goal is zen, whose controls the room shares.
    pub game: Blocks,
    /// What a retry goes back to: the field as it was last edited, before its first piece.
    start: Field,
    /// Of the holes in garbage, and of the bags after a position.
    seed: u64,
}

impl Table {
    pub fn new(half_turn: bool, seed: u64) -> Self {
        let mut game = Blocks::new(Terms { half_turn, ..Terms::new(Goal::Zen) }, seed);
        game.history.clear();
        let mut table = Self { game, start: Player::new(seed).field, seed };
        table.begin();
        table
    }

    pub fn player(&self) -> &Player {
        &self.game.players[0]
    }

    pub fn player_mut(&mut self) -> &mut Player {
        &mut self.game.players[0]
    }

    /// The piece in play, and all that are known to follow it.
    pub fn queue(&self) -> impl Iterator<Item = Kind> {
        let player = self.player();
        player.piece().map(|piece| piece.kind).into_iter().chain(player.field.bag.queue.iter().copied())
    }

    /// Takes a step, or else changes nothing.
    pub fn take(&mut self, step: &Step) -> Result<(), PracticeRefusal> {
        match step {
            Step::Hold => self.hold()?,
            Step::Place(placed) => self.place(*placed)?,
            Step::Edit(edit) => self.edit(edit)?,
            Step::Retry => self.begin(),
            Step::Reshuffle => {
                self.seed = Rng::new(self.seed, "blocks.practice").next_u64();
                self.start.bag = Bag::new(self.seed);
                self.begin();
            }
        }
        Ok(())
    }

    /// Feeds garbage after a lock, and brings in the next piece.
    pub fn follow_lock(&mut self, feed: Feed) -> Vec<Happening> {
        let raised = feed.serve(self.player_mut());
        self.supply();
        raised.into_iter().chain(self.player().topped_out.then_some(Happening::ToppedOut)).collect()
    }

    /// The room keeps no points, count of keys or places of faults, since a step that is taken again has none.
    pub fn forget_points(&mut self) {
        let player = self.player_mut();
        (player.field.score, player.figures.keys, player.figures.fumbles) = Default::default();
    }

    /// A piece that has no room stays where it is, so that none is lost.
    fn hold(&mut self) -> Result<(), Refusal> {
        let player = self.player_mut();
        player.board().entry(player.hold().unwrap_or(player.previews()[0])).ok_or(Refusal::Blocked)?;
        player.make(Move::Hold, Conditions::unjudged())?;
        stock(&mut player.field.bag);
        self.forget_points();
        Ok(())
    }

    fn place(&mut self, placed: Placed) -> Result<(), Refusal> {
        let (Placed(.., spin, is_fault, feed), piece) = (placed, placed.piece());
        let player = self.player_mut();
        if player.falling.is_none() || !player.board().fits(piece) {
            return Err(Refusal::Blocked);
        }
        let mut falling = Falling::new(piece, false);
        falling.spin = spin;
        player.falling = Some(falling);
        player.make(Move::HardDrop, Conditions::unjudged())?;
        count(&mut player.figures.faults, is_fault);
        self.follow_lock(feed);
        self.forget_points();
        Ok(())
    }

    fn edit(&mut self, edit: &Edit) -> Result<(), PracticeRefusal> {
        let mut before = Field { chain: Chain::default(), lines: 0, ..self.player().field.clone() };
        before.bag.queue = self.queue().take(MOST_QUEUED + Kind::ALL.len()).collect();
        stock(&mut before.bag);
        let mut field = before.clone();
        edit.change(&mut field, self.seed)?;
        if field == before && !matches!(edit, Edit::Load(_)) {
            return Err(PracticeRefusal::NoChange);
        }
        self.start = field;
        self.begin();
        Ok(())
    }

    fn begin(&mut self) {
        let mut player = Player::new(self.seed);
        player.field = self.start.clone();
        *self.player_mut() = player;
        self.supply();
    }

    /// A piece that has no room stays in the queue.
    fn supply(&mut self) {
        let player = self.player_mut();
        player.topped_out |= player.board().entry(player.previews()[0]).is_none();
        player.spawn();
        stock(&mut player.field.bag);
    }

    pub fn validate(&self) -> Result<(), Invalid> {
        self.game.validate()?;
        self.start.bag.validate()?;
        Invalid::unless(self.game.terms().goal == Goal::Zen, "the room's game has a goal")?;
        Invalid::unless(self.player().falling.is_some() || self.player().topped_out, "the room has no piece in play")
    }
}

/// Deals ahead until every slot is filled. The order of the pieces stays the same.
fn stock(bag: &mut Bag) {
    if bag.queue.len() < QUEUE_SLOTS {
        let ahead: Vec<Kind> = (0..QUEUE_SLOTS).map(|_| bag.draw()).collect();
        bag.queue.splice(..0, ahead);
    }
}
