//! The traits for a game's rules and its search, within one block.

use alloc::boxed::Box;
use core::fmt::Debug;

use super::{BlockSet, Blocks};
use crate::graph::BitGraph;
use crate::impartial::Fact;
use crate::model::{ByColor, Color};
use crate::search::{Meter, Method, SearchError};

/// What is left of a block: for each side, the vertices that it may still use. A move is legal if
/// both of its ends are open to the mover.
pub(crate) type OpenVertices = ByColor<BlockSet>;

/// A game in which the players take turns, whoever cannot move loses, and a move changes one block.
pub(crate) trait BlockRules: Clone {
    type Player: Copy + Eq + Debug;
    type Move: Copy + Eq + Debug + From<u32>;
    type Value: SumValue;
    /// A proof in the making.
    type Prover;

    const PLAYERS: ByColor<Self::Player>;
    /// What a move is: "vertex" or "edge".
    const MOVE: &'static str;
    /// Why a move that is not open is illegal.
    const NOT_OPEN: &'static str;

    const TAKES_EDGES: bool = false;
    /// Whether a move leaves the opponent the neighbors of its vertex, so that one can be its image.
    const MAY_TOUCH_IMAGE: bool = false;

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

    /// The neighbors of an open vertex whose edges to it still matter, itself too for such a loop.
    fn ties(graph: &BitGraph<4>, open: OpenVertices, vertex: usize) -> BlockSet;

    /// A search for the winner that needs no values, if the game has one.
    fn whole_search(_blocks: &Blocks) -> Option<Box<dyn WholeSearch>> {
        None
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

    /// What it remembers of the nimber of what is left of a block.
    fn recall(&self, _block: usize, _left: BlockSet) -> Fact {
        Fact::default()
    }

    /// Leaves half of the memory to a [`WholeSearch`].
    fn make_room(&mut self, _meter: &Meter) {}

    fn boxed_clone(&self) -> Box<dyn BlockSearch<Value>>;
}

impl<Value> Clone for Box<dyn BlockSearch<Value>> {
    fn clone(&self) -> Self {
        self.boxed_clone()
    }
}

/// Finds the winner of all blocks together, whatever the width of its sets.
pub(crate) trait WholeSearch: Send {
    /// The mover comes with a lead in spare moves.
    fn wins(
        &mut self,
        mover: (Color, i16),
        all: &[OpenVertices],
        meter: &mut Meter,
    ) -> Result<bool, SearchError>;

    /// Whether this search or the values look faster.
    fn likely_method(&self, all: &[OpenVertices]) -> Method;

    fn forget(&mut self);

    fn boxed_clone(&self) -> Box<dyn WholeSearch>;
}

impl Clone for Box<dyn WholeSearch> {
    fn clone(&self) -> Self {
        self.boxed_clone()
    }
}
