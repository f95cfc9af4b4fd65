//! What alpha-beta asks of a game: one that is won, drawn or lost, or one that counts points.

use core::hash::Hash;

use super::bounds::{Bounds, Value};
use super::{Position, Scoring, SearchError};
use crate::model::{Seat, Status};

/// A position as alpha-beta sees it. Each method that a [`Position`] has too means the same here.
pub(super) trait GameTree: Clone + Eq + Hash {
    type Player: Copy + Eq;
    type Move;
    type Value: Value;
    type Points: Copy + Ord + Into<Self::Value>;

    /// Whether the search may come to prefer the moves that leave few replies.
    const ORDERS_BY_REPLIES: bool;
    /// Whether each child is looked up as it is made, which may spare the making of its siblings.
    const LOOKS_UP_WHILE_LISTING: bool;

    fn status(&self) -> Status<Self::Player>;

    fn moves(&self) -> impl Iterator<Item = Self::Move>;

    /// The next position, and the points that the move earns its maker.
    fn after(&self, mv: Self::Move) -> (Self, Self::Points);

    fn heap_size(&self) -> usize;

    /// How early to search the move of `maker` that leads here, if not by its points. It may `recall`
    /// other positions.
    fn promise(
        &self,
        _maker: Self::Player,
        _recall: impl Fn(&Self) -> Option<Bounds<Self::Value>>,
    ) -> Option<Self::Points> {
        None
    }

    /// The value of a position at this ply whose mover has no move.
    fn value_without_moves(ply: usize) -> Result<Self::Value, SearchError>;
}

/// What a move earns in a game without points. Unlike a zero, it costs nothing to add or sort by.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct NoPoints;

impl From<NoPoints> for i8 {
    #[inline]
    fn from(_: NoPoints) -> Self {
        0
    }
}

/// A loss is worth -1, a draw 0 and a win 1.
impl<P: Position> GameTree for P {
    type Player = P::Player;
    type Move = P::Move;
    type Value = i8;
    type Points = NoPoints;

    const ORDERS_BY_REPLIES: bool = true;
    const LOOKS_UP_WHILE_LISTING: bool = false;

    #[inline]
    fn status(&self) -> Status<P::Player> {
        Position::status(self)
    }

    #[inline]
    fn moves(&self) -> impl Iterator<Item = P::Move> {
        Position::moves(self)
    }

    #[inline]
    fn after(&self, mv: P::Move) -> (Self, NoPoints) {
        (Position::after(self, mv), NoPoints)
    }

    #[inline]
    fn heap_size(&self) -> usize {
        Position::heap_size(self)
    }

    fn value_without_moves(ply: usize) -> Result<i8, SearchError> {
        Err(SearchError::no_moves(ply))
    }
}

/// A position that is worth its mover's points from here on, less the other player's.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct ByMargin<S>(pub S);

impl<S: Scoring> GameTree for ByMargin<S> {
    type Player = Seat;
    type Move = S::Move;
    type Value = i64;
    type Points = i32;

    /// With `true`, the domination game on grids takes two to three times as long.
    const ORDERS_BY_REPLIES: bool = false;
    /// A margin takes several searches, so the memo often settles a frame.
    const LOOKS_UP_WHILE_LISTING: bool = true;

    #[inline]
    fn status(&self) -> Status<Seat> {
        Status::ToMove(self.0.mover())
    }

    #[inline]
    fn moves(&self) -> impl Iterator<Item = S::Move> {
        self.0.moves()
    }

    #[inline]
    fn after(&self, mv: S::Move) -> (Self, i32) {
        let (position, points) = self.0.after(mv);
        (Self(position), points)
    }

    #[inline]
    fn heap_size(&self) -> usize {
        self.0.heap_size()
    }

    fn value_without_moves(_: usize) -> Result<i64, SearchError> {
        Ok(0)
    }
}
