//! The traits for a game's rules and its search, within one block.

use alloc::boxed::Box;
use core::fmt::Debug;

use super::{BlockSet, Blocks};
use crate::graph::BitGraph;
use crate::model::{ByColor, Color};
use crate::search::{Meter, SearchError};

/// What is left of a block: for each side, the vertices that it may still use. A move is legal if
/// both of its ends are open to the mover.
pub(crate) type OpenVertices = ByColor<BlockSet>;

/// A game in which the players take turns, whoever cannot move loses, and a move changes one block.
pub(crate) trait BlockRules: Clone {
    type Player: Copy + Eq + Debug;
    type Move: Copy + Eq + Debug + From<u32>;
    type Value: SumValue;

    const PLAYERS: ByColor<Self::Player>;
    /// What a move is: "vertex" or "edge".
    const MOVE: &'static str;
    /// Why a move that is not open is illegal.
    const NOT_OPEN: &'static str;

    fn index(mv: Self::Move) -> usize;

    /// What a legal move leaves.
    fn after(
        graph: &BitGraph<4>,
        open: OpenVertices,
        mover: Color,
        ends: [usize; 2],
    ) -> OpenVertices;

    /// The moves within `open` that have an end `among` these of its vertices. Parallel edges count
    /// as one.
    fn count_moves(_graph: &BitGraph<4>, _open: BlockSet, among: BlockSet) -> usize {
        among.len()
    }

    /// A search on sets of `W` words.
    fn search<const W: usize>(blocks: &Blocks) -> Box<dyn BlockSearch<Self::Value>>;
}

/// What a position is worth. The default is the value of no blocks.
pub(crate) trait SumValue: Clone + Default + Eq {
    fn negative(&self) -> Self;

    fn is_lost_for(&self, mover: Color) -> bool;

    /// A bit for each class that a block of this value belongs to.
    fn classes(&self) -> u32 {
        1
    }

    /// A class that has a block with a winning move, if the mover wins this total.
    fn winning_class(&self) -> u32 {
        0
    }
}

/// Solves blocks, whatever the width of its sets.
pub(crate) trait BlockSearch<Value>: Send {
    fn value(
        &mut self,
        block: usize,
        open: OpenVertices,
        meter: &mut Meter,
    ) -> Result<Value, SearchError>;

    /// Whether the mover loses the sum of a block and the `others`.
    fn loses_beside(
        &mut self,
        block: (usize, OpenVertices),
        others: &Value,
        mover: Color,
        meter: &mut Meter,
    ) -> Result<bool, SearchError>;

    fn plus(&mut self, terms: [&Value; 2], meter: &mut Meter) -> Result<Value, SearchError>;

    fn boxed_clone(&self) -> Box<dyn BlockSearch<Value>>;
}

impl<Value> Clone for Box<dyn BlockSearch<Value>> {
    fn clone(&self) -> Self {
        self.boxed_clone()
    }
}
