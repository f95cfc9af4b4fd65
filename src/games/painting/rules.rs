//! The rules of Snort and Col.
//!
//! Who painted a vertex matters no more once its neighbors have been closed. So a state is, for
//! each player, the set of the vertices that are still *open* to them.

use alloc::vec::Vec;

use crate::graph::{BitSet, GraphKey, SmallGraph};
use crate::model::{ByColor, Color};
use crate::partizan::Partizan;

pub(crate) type OpenSets<const W: usize> = ByColor<BitSet<W>>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum PaintingKind {
    Snort,
    Col,
}

impl PaintingKind {
    /// The player to whom a move closes the neighbors.
    #[inline]
    fn barred_by(self, mover: Color) -> Color {
        if self == Self::Snort { mover.opponent() } else { mover }
    }

    #[inline]
    pub fn paint<const W: usize>(
        self,
        open: OpenSets<W>,
        mover: Color,
        vertex: usize,
        neighbors: BitSet<W>,
    ) -> OpenSets<W> {
        let mut open = ByColor::new(|side| open[side] - BitSet::of(vertex));
        open[self.barred_by(mover)] = open[self.barred_by(mover)] - neighbors;
        open
    }

    /// The neighbors that painting this vertex can still close. No other edge matters.
    #[inline]
    pub fn live_neighbors<const W: usize>(
        self,
        neighbors: BitSet<W>,
        open: OpenSets<W>,
        vertex: usize,
    ) -> BitSet<W> {
        let at_stake = |mover| {
            if open[mover].contains(vertex) { open[self.barred_by(mover)] } else { BitSet::EMPTY }
        };
        neighbors & (at_stake(Color::Blue) | at_stake(Color::Red))
    }
}

/// The game as the search plays it, on sets of `W` words.
#[derive(Clone)]
pub(super) struct PaintingParts<const W: usize> {
    pub kind: PaintingKind,
    /// The graph of each block.
    pub graphs: Vec<SmallGraph<W>>,
}

impl<const W: usize> PaintingParts<W> {
    /// The parts of what is left of a block.
    #[inline]
    pub fn split(
        &self,
        block: usize,
        open: OpenSets<W>,
    ) -> impl Iterator<Item = (usize, OpenSets<W>)> {
        let pieces =
            (open[Color::Blue] | open[Color::Red]).components(self.live_neighbors(block, open));
        pieces.map(move |piece| (block, ByColor::new(|side| open[side] & piece)))
    }

    #[inline]
    fn live_neighbors(&self, block: usize, open: OpenSets<W>) -> impl Fn(usize) -> BitSet<W> {
        move |vertex| self.kind.live_neighbors(self.graphs[block].around(vertex), open, vertex)
    }
}

impl<const W: usize> Partizan for PaintingParts<W> {
    type Part = (usize, OpenSets<W>);
    type Move = usize;

    fn moves(&self, (_, open): &Self::Part, mover: Color) -> impl Iterator<Item = usize> {
        open[mover].iter()
    }

    fn after(
        &self,
        &(block, open): &Self::Part,
        mover: Color,
        vertex: usize,
    ) -> impl Iterator<Item = Self::Part> {
        self.split(block, self.kind.paint(open, mover, vertex, self.graphs[block].around(vertex)))
    }

    /// It leaves out the edges that no longer matter, so more parts share it.
    fn key(&self, &(block, open): &Self::Part) -> Option<GraphKey> {
        let left = open[Color::Blue] | open[Color::Red];
        Some(GraphKey::new(left, BitSet::EMPTY, &open.0, self.live_neighbors(block, open)))
    }
}
