//! What alpha-beta keeps of a position on its stack.

use super::bounds::Bounds;
use super::{Position, hash_of};

/// A position that is still to search.
#[derive(Clone)]
pub(super) struct AlphaBetaChild<P: Position> {
    pub position: P,
    pub mover: P::Player,
    pub hash: u64,
    /// The place of the move that leads here among the parent's moves.
    pub index: usize,
    /// Siblings are searched in ascending order of this.
    pub rank: u8,
}

impl<P: Position> AlphaBetaChild<P> {
    #[inline]
    pub fn new(position: P, mover: P::Player, index: usize) -> Self {
        Self { hash: hash_of(&position), position, mover, index, rank: 0 }
    }
}

/// A position that is being searched. Values are its mover's.
#[derive(Clone)]
pub(super) struct AlphaBetaFrame<P: Position> {
    pub node: AlphaBetaChild<P>,
    /// Only a value strictly inside the window needs to be exact.
    pub window: Bounds,
    pub best: i8,
    pub best_index: usize,
    /// The replies to the first child that was searched in vain, if the move order has asked.
    pub wasted_replies: Option<u8>,
}

impl<P: Position> AlphaBetaFrame<P> {
    #[inline]
    pub fn new(node: AlphaBetaChild<P>, window: Bounds) -> Self {
        Self { node, window, best: -1, best_index: 0, wasted_replies: None }
    }

    /// The window for the next child.
    #[inline]
    pub fn remaining_window(&self) -> Bounds {
        Bounds { lower: self.window.lower.max(self.best), ..self.window }
    }

    #[inline]
    pub fn is_cut_off(&self) -> bool {
        self.best >= self.window.upper
    }

    #[inline]
    pub fn consider(&mut self, value: i8, index: usize) {
        if value > self.best {
            (self.best, self.best_index) = (value, index);
        }
    }

    /// What the finished search has proved.
    pub fn bounds(&self) -> Bounds {
        Bounds {
            lower: if self.best > self.window.lower { self.best } else { -1 },
            upper: if self.is_cut_off() { 1 } else { self.best },
        }
    }
}
