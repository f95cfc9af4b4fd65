//! The rules of Node Kayles. A part is a connected set of vertices.

use alloc::boxed::Box;
use alloc::vec::Vec;

use petgraph::graph::NodeIndex;

use super::solver::SplitsIntoParts;
use crate::games::sum::{BlockRules, BlockSearch, BlockSet, Blocks, OpenVertices};
use crate::graph::{BitGraph, BitSet, GraphKey, SmallGraph, VertexSet};
use crate::impartial::{GrundySearch, Impartial, Nimber};
use crate::model::{ByColor, Color, Seat};

#[derive(Clone)]
pub(crate) struct NodeKayles;

impl BlockRules for NodeKayles {
    type Player = Seat;
    type Move = NodeIndex;
    type Value = Nimber;

    const PLAYERS: ByColor<Seat> = ByColor([Seat::First, Seat::Second]);
    const MOVE: &'static str = "vertex";
    const NOT_OPEN: &'static str = "that vertex or one of its neighbors has been taken";

    fn index(mv: NodeIndex) -> usize {
        mv.index()
    }

    fn after(
        graph: &BitGraph<4>,
        open: OpenVertices,
        mover: Color,
        [vertex, _]: [usize; 2],
    ) -> OpenVertices {
        ByColor([open[mover] - graph.around(vertex) - BitSet::of(vertex); 2])
    }

    fn search<const W: usize>(blocks: &Blocks) -> Box<dyn BlockSearch<Nimber>> {
        Box::new(GrundySearch::new(NodeKaylesParts::<W>(blocks.graphs())))
    }
}

/// The graph of each block.
#[derive(Clone)]
struct NodeKaylesParts<const W: usize>(Vec<SmallGraph<W>>);

impl<const W: usize> SplitsIntoParts for NodeKaylesParts<W> {
    fn parts(&self, block: usize, left: BlockSet) -> Vec<Self::Part> {
        self.0[block].components(VertexSet(left.resized())).map(|part| (block, part)).collect()
    }
}

impl<const W: usize> Impartial for NodeKaylesParts<W> {
    type Part = (usize, VertexSet<W>);
    type Move = NodeIndex;

    fn moves(&self, (_, part): &Self::Part) -> impl Iterator<Item = NodeIndex> {
        part.iter()
    }

    fn after(
        &self,
        &(block, part): &Self::Part,
        taken: NodeIndex,
    ) -> impl Iterator<Item = Self::Part> {
        let left = part - self.0[block].neighbors(taken) - VertexSet::of(taken);
        self.0[block].components(left).map(move |part| (block, part))
    }

    fn size(&self, (_, part): &Self::Part) -> usize {
        part.len()
    }

    fn key(&self, &(block, part): &Self::Part) -> Option<GraphKey> {
        Some(self.0[block].key(part, &[]))
    }
}
