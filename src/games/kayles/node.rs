//! The rules of Node Kayles. A part is a connected set of vertices.

use alloc::vec::Vec;

use super::solver::{Kind, Splits};
use crate::games::sum::{Blocks, Part, Parts, Wide};
use crate::graph::{Set, SmallGraph};
use crate::impartial::Impartial;
use crate::search::Budget;

#[derive(Clone)]
pub(crate) struct Node;

impl Kind for Node {
    const MOVE: &'static str = "vertex";

    type Search<const W: usize> = Search<W>;

    fn after(graph: &SmallGraph<4>, left: Wide, [v, _]: [usize; 2]) -> Result<Wide, &'static str> {
        let gone = "that vertex or one of its neighbors has been taken";
        left.contains(v).then(|| take(graph, left, v)).ok_or(gone)
    }

    fn count_moves(_: &SmallGraph<4>, left: Wide) -> usize {
        left.len()
    }
}

#[inline]
fn take<const W: usize>(graph: &SmallGraph<W>, left: Set<W>, vertex: usize) -> Set<W> {
    left - graph.around(vertex) - Set::of(vertex)
}

#[derive(Clone)]
pub(crate) struct Search<const W: usize>(Parts<W, Set<W>>);

impl<const W: usize> Search<W> {
    #[inline]
    fn split(&self, block: u32, left: Set<W>) -> impl Iterator<Item = Part<Set<W>>> {
        let graph = self.0.graph(block);
        let around = |vertex| graph.around(vertex);
        left.components(around).map(move |state| {
            self.0.get(block, state, |shaper| {
                let shape = shaper.shape(state, [Set::EMPTY; 2], around);
                Part { shape, state, block, size: shaper.size() }
            })
        })
    }
}

impl<const W: usize> Splits for Search<W> {
    fn new(blocks: &Blocks, budget: &mut Budget) -> Self {
        Self(Parts::new(blocks, budget))
    }

    fn parts(&self, block: usize, left: Wide) -> Vec<Self::Part> {
        self.split(block as u32, left.resized()).collect()
    }
}

impl<const W: usize> Impartial for Search<W> {
    type Part = Part<Set<W>>;
    type Move = usize;

    fn moves(&self, part: &Self::Part) -> impl Iterator<Item = usize> {
        part.state.iter()
    }

    fn after(&self, part: &Self::Part, vertex: usize) -> impl Iterator<Item = Self::Part> {
        self.split(part.block, take(self.0.graph(part.block), part.state, vertex))
    }

    fn size(&self, part: &Self::Part) -> usize {
        part.size as usize
    }

    fn heap_size(part: &Self::Part) -> usize {
        part.shape.heap_size()
    }
}
