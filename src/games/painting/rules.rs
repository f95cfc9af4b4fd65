//! The rules of Snort and Col.
//!
//! Who painted a vertex matters no more once its neighbors have been closed. So a state is, for each
//! player, the set of the vertices that are still *open* to them.

use alloc::vec::Vec;

use crate::games::sum::{Blocks, Part, Parts, Wide};
use crate::graph::{Set, SmallGraph};
use crate::model::Color;
use crate::partizan::{Partizan, Sides};
use crate::search::Budget;

pub(crate) type Open<const W: usize> = Sides<Set<W>>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Snort,
    Col,
}

impl Kind {
    /// The player to whom a move closes the neighbors.
    #[inline]
    fn barred_by(self, mover: Color) -> Color {
        if self == Self::Snort { mover.opponent() } else { mover }
    }

    #[inline]
    pub fn paint<const W: usize>(
        self,
        graph: &SmallGraph<W>,
        open: Open<W>,
        mover: Color,
        vertex: usize,
    ) -> Open<W> {
        let mut open = Sides::new(|side| open[side] - Set::of(vertex));
        open[self.barred_by(mover)] = open[self.barred_by(mover)] - graph.around(vertex);
        open
    }

    /// The neighbors that painting this vertex can still close. No other edge matters.
    #[inline]
    fn rivals<const W: usize>(self, graph: &SmallGraph<W>, open: Open<W>, vertex: usize) -> Set<W> {
        let at_stake = |mover| {
            if open[mover].contains(vertex) { open[self.barred_by(mover)] } else { Set::EMPTY }
        };
        graph.around(vertex) & (at_stake(Color::Blue) | at_stake(Color::Red))
    }
}

/// The game as the search plays it, on sets of `W` words.
#[derive(Clone)]
pub(super) struct PaintingParts<const W: usize> {
    kind: Kind,
    parts: Parts<W, Open<W>>,
}

impl<const W: usize> PaintingParts<W> {
    /// Takes what it needs of the budget.
    pub fn new(kind: Kind, blocks: &Blocks, budget: &mut Budget) -> Self {
        Self { kind, parts: Parts::new(blocks, budget) }
    }

    /// The parts of what is left of a block.
    pub fn parts(&self, block: usize, open: Sides<Wide>) -> Vec<Part<Open<W>>> {
        self.split(block as u32, Sides(open.0.map(Set::resized))).collect()
    }

    #[inline]
    fn split(&self, block: u32, open: Open<W>) -> impl Iterator<Item = Part<Open<W>>> {
        let (graph, kind) = (self.parts.graph(block), self.kind);
        let around = move |vertex| kind.rivals(graph, open, vertex);
        (open[Color::Blue] | open[Color::Red]).components(around).map(move |piece| {
            let state = Sides::new(|side| open[side] & piece);
            self.parts.get(block, state, |shaper| {
                let shape = shaper.shape(piece, state.0, around);
                Part { shape, state, block, size: shaper.size() }
            })
        })
    }
}

impl<const W: usize> Partizan for PaintingParts<W> {
    type Part = Part<Open<W>>;
    type Move = usize;

    fn moves(&self, part: &Self::Part, mover: Color) -> impl Iterator<Item = usize> {
        part.state[mover].iter()
    }

    fn after(
        &self,
        part: &Self::Part,
        mover: Color,
        vertex: usize,
    ) -> impl Iterator<Item = Self::Part> {
        let graph = self.parts.graph(part.block);
        self.split(part.block, self.kind.paint(graph, part.state, mover, vertex))
    }

    fn heap_size(part: &Self::Part) -> usize {
        part.shape.heap_size()
    }
}
