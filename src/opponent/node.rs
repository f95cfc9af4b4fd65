//! What the tree search knows of one move.

use core::ops::Range;

/// How much an uncertain move is favored.
const EXPLORATION: f32 = 0.25;
/// All playouts that made a move later count, together, at most as much as this many that began
/// with it.
const RAVE_EQUIVALENCE: f32 = 100.0;

/// Playouts, and the sum of their results for the player who made the move.
#[derive(Clone, Copy, Default)]
pub(super) struct PlayoutStats {
    pub playouts: u32,
    sum: i32,
}

impl PlayoutStats {
    /// A result is 1 for a win, 0 for a draw and -1 for a loss.
    #[inline]
    pub fn add(&mut self, result: i8) {
        if self.playouts < i32::MAX as u32 {
            *self = Self { playouts: self.playouts + 1, sum: self.sum + i32::from(result) };
        }
    }
}

pub(super) struct TreeNode<Move> {
    pub mv: Move,
    /// The playouts that began with this move.
    pub own: PlayoutStats,
    /// Those in which its player made it now or later: "all moves as first".
    pub later: PlayoutStats,
    /// The result under perfect play for the player who made the move, once that is known.
    pub proven: Option<i8>,
    /// Empty until the node is expanded.
    pub children: Range<u32>,
    /// 1 / √(playouts + 1).
    uncertainty: f32,
}

impl<Move> TreeNode<Move> {
    pub fn new(mv: Move, proven: Option<i8>) -> Self {
        let (own, later) = Default::default();
        Self { mv, own, later, proven, children: 0..0, uncertainty: 1.0 }
    }

    pub fn add(&mut self, result: i8) {
        self.own.add(result);
        self.uncertainty = 1.0 / square_root(self.own.playouts + 1);
    }

    /// How good a move it is to make. A proven draw comes after the moves that look better than
    /// that.
    pub fn rank(&self, is_beside_draw: bool) -> impl Ord + use<Move> {
        let beats_draw = is_beside_draw && self.proven.is_none() && self.own.sum > 0;
        (self.proven.unwrap_or(0), beats_draw, self.proven == Some(0), self.own.playouts)
    }

    /// The mean result in thousandths, as if there had been one more loss.
    pub fn score(&self) -> i32 {
        let mean = (i64::from(self.own.sum) - 1) * 1000 / (i64::from(self.own.playouts) + 1);
        self.proven.map_or(mean as i32, |result| 1000 * i32::from(result))
    }

    /// The upper confidence bound. `exploration` is the parent's. A proven move needs no more
    /// playouts.
    #[inline]
    pub fn upper_bound(&self, exploration: f32) -> f32 {
        if self.proven.is_some() {
            return f32::MIN;
        }
        let (own, later) = (self.own.playouts as f32, self.later.playouts as f32);
        let weight = RAVE_EQUIVALENCE / (RAVE_EQUIVALENCE + later);
        let sum = self.own.sum as f32 + weight * self.later.sum as f32;
        sum / (own + weight * later + 1.0) + exploration * self.uncertainty
    }
}

/// The weight of uncertainty among the moves of a position that has had the given number of
/// playouts.
pub(super) fn exploration(playouts: u32) -> f32 {
    EXPLORATION * square_root((playouts + 2).ilog2())
}

/// `core` has no square root of floats.
fn square_root(number: u32) -> f32 {
    (u64::from(number) << 16).isqrt() as f32 / 256.0
}
