//! The rules of a game that counts points, as a user writes them.

use core::cmp::Ordering;
use core::fmt::Debug;
use core::hash::Hash;

use super::Position;
use crate::model::{Outcome, Seat, Status};

/// The rules of a game in which moves earn points, and which ends when there is no move.
/// [`Scorer`](super::Scorer) has an example.
///
/// A position holds no total, so lines that come to it with different totals share one search.
/// Otherwise it is like a [`Position`], and **its board or graph must take part in `Eq` too**.
///
/// # Laws
///
/// - Equal positions have equal hashes, movers and moves, and equal results of each move.
/// - No line of play leads from a position to an equal one, or goes on forever.
///
/// [`Conformance::check_position`](crate::conformance::Conformance::check_position) tests the first
/// on a [`Scored`] position.
pub trait Scoring: Clone + Eq + Hash {
    /// Names a move.
    type Move: Clone + Eq + Debug;

    /// Whose turn it is. The same player may move twice in a row.
    fn mover(&self) -> Seat;

    /// The legal moves, the likeliest to be good first.
    fn moves(&self) -> impl Iterator<Item = Self::Move>;

    /// The position after one of [`moves`](Self::moves), and the points that it earns its maker.
    /// They may be negative.
    #[must_use]
    fn after(&self, mv: Self::Move) -> (Self, i32);

    /// The bytes that a position owns on the heap, as in [`Position::heap_size`]. The default is 0.
    fn heap_size(&self) -> usize {
        0
    }
}

/// A [`Scoring`] position with the running lead, which makes it a [`Position`]. The player with
/// more points at the end wins, and equal points are a draw.
///
/// In a [`MinimaxGame`](super::MinimaxGame) it can be played, reviewed and given an
/// [`Opponent`](crate::Opponent). Those aim to win, by any margin. [`Scorer`](super::Scorer) has an
/// example.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Scored<S> {
    position: S,
    /// It would take 2³² moves to overflow.
    lead: i64,
}

impl<S: Scoring> Scored<S> {
    /// The position with no points on either side.
    pub fn new(position: S) -> Self {
        Self::with_lead(position, 0)
    }

    /// The position with [`Seat::First`] ahead by `lead` points, as for a handicap.
    pub fn with_lead(position: S, lead: i32) -> Self {
        Self { position, lead: lead.into() }
    }

    /// The position without the points.
    pub fn position(&self) -> &S {
        &self.position
    }

    /// The points of [`Seat::First`] so far, less those of the other player.
    pub fn lead(&self) -> i64 {
        self.lead
    }
}

impl<S: Scoring> Position for Scored<S> {
    type Player = Seat;
    type Move = S::Move;

    fn status(&self) -> Status<Seat> {
        if self.position.moves().next().is_some() {
            return Status::ToMove(self.position.mover());
        }
        Status::Over(match self.lead.cmp(&0) {
            Ordering::Greater => Outcome::Win(Seat::First),
            Ordering::Equal => Outcome::Draw,
            Ordering::Less => Outcome::Win(Seat::Second),
        })
    }

    fn moves(&self) -> impl Iterator<Item = S::Move> {
        self.position.moves()
    }

    fn after(&self, mv: S::Move) -> Self {
        let (position, points) = self.position.after(mv);
        let sign = if self.position.mover() == Seat::First { 1 } else { -1 };
        Self { position, lead: self.lead.saturating_add(sign * i64::from(points)) }
    }

    /// The mover's lead.
    fn estimate(&self) -> Option<i32> {
        let lead = if self.position.mover() == Seat::First {
            self.lead
        } else {
            self.lead.saturating_neg()
        };
        Some(lead.clamp(i32::MIN.into(), i32::MAX.into()) as i32)
    }

    fn heap_size(&self) -> usize {
        self.position.heap_size()
    }
}
