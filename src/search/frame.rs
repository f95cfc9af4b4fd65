//! What alpha-beta keeps of a position on its stack.

use super::bounds::{Bounds, Value};
use super::game_tree::GameTree;
use super::hash_of;

/// A position that is still to search.
#[derive(Clone)]
pub(super) struct AlphaBetaChild<P: GameTree> {
    pub position: P,
    pub mover: P::Player,
    pub hash: u64,
    /// What the move that leads here has earned its maker.
    pub points: P::Points,
    /// Siblings are searched in descending order of this, which is most often their points.
    pub promise: P::Points,
    /// The place of the move that leads here among the parent's moves.
    pub index: usize,
    /// Siblings with equal promise are searched in ascending order of this.
    pub rank: u8,
}

impl<P: GameTree> AlphaBetaChild<P> {
    #[inline]
    pub fn new(position: P, mover: P::Player, points: P::Points, index: usize) -> Self {
        Self { hash: hash_of(&position), position, mover, points, promise: points, index, rank: 0 }
    }

    /// What the move that leads here is worth to its `maker`, if the position has this value.
    #[inline]
    pub fn worth(&self, maker: P::Player, value: P::Value) -> P::Value {
        self.points.into() + if self.mover == maker { value } else { -value }
    }

    /// The position's own window, if the `maker` of the move that leads here has this one.
    #[inline]
    pub fn window(&self, maker: P::Player, window: Bounds<P::Value>) -> Bounds<P::Value> {
        window.plus(-self.points.into()).handed_over(self.mover == maker)
    }
}

/// A position that is being searched. Values are its mover's.
#[derive(Clone)]
pub(super) struct AlphaBetaFrame<P: GameTree> {
    pub node: AlphaBetaChild<P>,
    /// Only a value strictly inside the window needs to be exact.
    pub window: Bounds<P::Value>,
    pub best: P::Value,
    pub best_index: usize,
    /// The replies to the first child that was searched in vain, if the move order has asked.
    pub wasted_replies: Option<u8>,
}

impl<P: GameTree> AlphaBetaFrame<P> {
    #[inline]
    pub fn new(node: AlphaBetaChild<P>, window: Bounds<P::Value>) -> Self {
        Self { node, window, best: -P::Value::BEST, best_index: 0, wasted_replies: None }
    }

    /// The window for the next child.
    #[inline]
    pub fn remaining_window(&self) -> Bounds<P::Value> {
        Bounds { lower: self.window.lower.max(self.best), ..self.window }
    }

    #[inline]
    pub fn is_cut_off(&self) -> bool {
        self.best >= self.window.upper
    }

    #[inline]
    pub fn consider(&mut self, value: P::Value, index: usize) {
        if value > self.best {
            (self.best, self.best_index) = (value, index);
        }
    }

    /// What the finished search has proved.
    pub fn bounds(&self) -> Bounds<P::Value> {
        Bounds {
            lower: if self.best > self.window.lower { self.best } else { -P::Value::BEST },
            upper: if self.is_cut_off() { P::Value::BEST } else { self.best },
        }
    }
}
