//! The rules of Node Kayles. A part is a connected set of vertices.

use alloc::boxed::Box;
use alloc::vec::Vec;

use petgraph::graph::NodeIndex;

use super::proving::KaylesProver;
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
    type Prover = KaylesProver;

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

    fn ties(graph: &BitGraph<4>, open: OpenVertices, vertex: usize) -> BlockSet {
        graph.around(vertex) & (open[Color::Blue] - BitSet::of(vertex))
    }

    fn search<const W: usize>(blocks: &Blocks) -> Box<dyn BlockSearch<Nimber>> {
        Box::new(GrundySearch::new(NodeKaylesParts::<W>(blocks.graphs())))
    }
}

/// The graph of each block.
#[derive(Clone)]
struct NodeKaylesParts<const W: usize>(Vec<SmallGraph<W>>);

/// It is packed, since a search is as fast as its memo is small.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(Rust, packed(4))]
struct Part<const W: usize> {
    left: VertexSet<W>,
    block: u32,
}

impl<const W: usize> SplitsIntoParts for NodeKaylesParts<W> {
    fn parts(&self, block: usize, left: BlockSet) -> Vec<Part<W>> {
        let components = self.0[block].components(VertexSet(left.resized()));
        components.map(|left| Part { left, block: block as u32 }).collect()
    }
}

impl<const W: usize> Impartial for NodeKaylesParts<W> {
    type Part = Part<W>;
    type Move = NodeIndex;

    fn moves(&self, part: &Part<W>) -> impl Iterator<Item = NodeIndex> {
        part.left.iter()
    }

    #[inline]
    fn after(
        &self,
        &Part { left, block }: &Part<W>,
        taken: NodeIndex,
    ) -> impl Iterator<Item = Part<W>> {
        let graph = &self.0[block as usize];
        let left = left - graph.neighbors(taken) - VertexSet::of(taken);
        graph.components(left).map(move |left| Part { left, block })
    }

    /// An isolated vertex is a heap of one. Finding those pays only with the tables that one word has.
    #[inline]
    fn unsplit(&self, part: &Part<W>, &taken: &NodeIndex) -> Option<(Part<W>, Nimber)> {
        if W > 1 {
            return None;
        }
        let (graph, block) = (&self.0[part.block as usize], part.block);
        let left = (part.left - graph.neighbors(taken) - VertexSet::of(taken)).0;
        let isolated = left - graph.around_all(left);
        Some((
            Part { left: VertexSet(left - isolated), block },
            Nimber::new(isolated.len() as u32 % 2),
        ))
    }

    fn size(&self, part: &Part<W>) -> usize {
        part.left.len()
    }

    fn key(&self, &Part { left, block }: &Part<W>) -> Option<GraphKey> {
        Some(self.0[block as usize].key(left, &[]))
    }
}
