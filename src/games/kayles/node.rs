//! The rules of Node Kayles. A part is a connected set of vertices.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::hash::Hash;
use core::marker::PhantomData;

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
        if W == 1 && blocks.all().len() == 1 {
            Box::new(GrundySearch::new(NodeKaylesParts::<1, ()>(blocks.graphs(), PhantomData)))
        } else {
            Box::new(GrundySearch::new(NodeKaylesParts::<W, u32>(blocks.graphs(), PhantomData)))
        }
    }
}

/// The graph of each block.
#[derive(Clone)]
struct NodeKaylesParts<const W: usize, B>(Vec<SmallGraph<W>>, PhantomData<B>);

/// It is packed, since a search is as fast as its memo is small.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(Rust, packed(4))]
struct Part<const W: usize, B: Copy> {
    left: VertexSet<W>,
    block: B,
}

/// Tells a part's block. Most graphs are one block, whose parts need no room for that.
trait BlockNumber: Copy + Eq + Hash + Send + 'static {
    fn new(block: usize) -> Self;

    fn index(self) -> usize;
}

impl BlockNumber for () {
    fn new(_: usize) {}

    fn index(self) -> usize {
        0
    }
}

impl BlockNumber for u32 {
    fn new(block: usize) -> Self {
        block as Self
    }

    fn index(self) -> usize {
        self as usize
    }
}

impl<const W: usize, B: BlockNumber> SplitsIntoParts for NodeKaylesParts<W, B> {
    fn parts(&self, block: usize, left: BlockSet) -> Vec<Part<W, B>> {
        let components = self.0[block].components(VertexSet(left.resized()));
        components.map(|left| Part { left, block: B::new(block) }).collect()
    }
}

impl<const W: usize, B: BlockNumber> Impartial for NodeKaylesParts<W, B> {
    type Part = Part<W, B>;
    type Move = NodeIndex;

    fn moves(&self, part: &Part<W, B>) -> impl Iterator<Item = NodeIndex> {
        part.left.iter()
    }

    #[inline]
    fn after(
        &self,
        &Part { left, block }: &Part<W, B>,
        taken: NodeIndex,
    ) -> impl Iterator<Item = Part<W, B>> {
        let graph = &self.0[block.index()];
        let left = left - graph.neighbors(taken) - VertexSet::of(taken);
        graph.components(left).map(move |left| Part { left, block })
    }

    /// An isolated vertex is a heap of one. Finding those pays only with the tables that one word has.
    #[inline]
    fn unsplit(&self, part: &Part<W, B>, &taken: &NodeIndex) -> Option<(Part<W, B>, Nimber)> {
        if W > 1 {
            return None;
        }
        let (graph, block) = (&self.0[part.block.index()], part.block);
        let left = (part.left - graph.neighbors(taken) - VertexSet::of(taken)).0;
        let isolated = left - graph.around_all(left);
        Some((
            Part { left: VertexSet(left - isolated), block },
            Nimber::new(isolated.len() as u32 % 2),
        ))
    }

    fn size(&self, part: &Part<W, B>) -> usize {
        part.left.len()
    }

    fn key(&self, &Part { left, block }: &Part<W, B>) -> Option<GraphKey> {
        Some(self.0[block.index()].key(left, &[]))
    }
}
