//! The rules of Node Kayles. A part is a connected set of vertices.

use alloc::boxed::Box;
use alloc::vec::Vec;

use petgraph::graph::NodeIndex;

use super::solver::Splits;
use crate::games::sum::{BlockSearch, Blocks, Open, Part, Parts, Rules, Wide};
use crate::graph::{Set, SmallGraph};
use crate::impartial::{GrundySearch, Impartial, Nimber};
use crate::model::{Color, Seat};
use crate::partizan::Sides;
use crate::search::Budget;

#[derive(Clone)]
pub(crate) struct NodeKayles;

impl Rules for NodeKayles {
    type Player = Seat;
    type Move = NodeIndex;
    type Value = Nimber;

    const PLAYERS: Sides<Seat> = Sides([Seat::First, Seat::Second]);
    const MOVE: &'static str = "vertex";
    const NOT_OPEN: &'static str = "that vertex or one of its neighbors has been taken";

    fn index(mv: NodeIndex) -> usize {
        mv.index()
    }

    fn after(graph: &SmallGraph<4>, open: Open, mover: Color, [vertex, _]: [usize; 2]) -> Open {
        Sides([take(graph, open[mover], vertex); 2])
    }

    fn search<const W: usize>(
        blocks: &Blocks,
        budget: &mut Budget,
    ) -> Box<dyn BlockSearch<Nimber>> {
        Box::new(GrundySearch::new(NodeKaylesParts::<W>(Parts::new(blocks, budget))))
    }
}

#[inline]
fn take<const W: usize>(graph: &SmallGraph<W>, left: Set<W>, vertex: usize) -> Set<W> {
    left - graph.around(vertex) - Set::of(vertex)
}

#[derive(Clone)]
struct NodeKaylesParts<const W: usize>(Parts<W, Set<W>>);

impl<const W: usize> NodeKaylesParts<W> {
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

impl<const W: usize> Splits for NodeKaylesParts<W> {
    fn parts(&self, block: usize, left: Wide) -> Vec<Self::Part> {
        self.split(block as u32, left.resized()).collect()
    }
}

impl<const W: usize> Impartial for NodeKaylesParts<W> {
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
