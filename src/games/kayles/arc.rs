//! The rules of Arc Kayles.
//!
//! The edge to a leaf takes the leaf's neighbor and nothing else of use, just as a loop there
//! would. Two vertices with the same two neighbors do that for both. So a part marks the vertices
//! that can be taken *alone*. It drops each *spare* vertex, which is not marked while all of its
//! neighbors are (Dailly, Gledel and Heinrich, *A generalization of Arc-Kayles*).

use alloc::boxed::Box;
use alloc::vec::Vec;

use petgraph::graph::EdgeIndex;

use super::proving::KaylesProver;
use super::solver::SplitsIntoParts;
use super::weights::weights;
use crate::games::sum::{BlockRules, BlockSearch, BlockSet, Blocks, OpenVertices};
use crate::graph::{BitGraph, BitSet, GraphKey, SmallGraph, VertexSet};
use crate::impartial::{GrundySearch, Impartial, Nimber};
use crate::model::{ByColor, Color, Seat};

#[derive(Clone)]
pub(crate) struct ArcKayles;

impl BlockRules for ArcKayles {
    type Player = Seat;
    type Move = EdgeIndex;
    type Value = Nimber;
    type Prover = KaylesProver;

    const PLAYERS: ByColor<Seat> = ByColor([Seat::First, Seat::Second]);
    const TAKES_EDGES: bool = true;
    const MOVE: &'static str = "edge";
    const NOT_OPEN: &'static str = "an end of that edge has been taken";

    fn index(mv: EdgeIndex) -> usize {
        mv.index()
    }

    fn after(
        _: &BitGraph<4>,
        open: OpenVertices,
        mover: Color,
        [u, v]: [usize; 2],
    ) -> OpenVertices {
        ByColor([open[mover] - BitSet::of(u) - BitSet::of(v); 2])
    }

    fn count_moves(graph: &BitGraph<4>, open: BlockSet, among: BlockSet) -> usize {
        among.iter().map(|u| (graph.around(u) & (open - (among & BitSet::below(u)))).len()).sum()
    }

    fn ties(graph: &BitGraph<4>, open: OpenVertices, vertex: usize) -> BlockSet {
        graph.around(vertex) & open[Color::Blue]
    }

    fn search<const W: usize>(blocks: &Blocks) -> Box<dyn BlockSearch<Nimber>> {
        Box::new(GrundySearch::new(ArcKaylesParts::<W>::new(blocks.graphs())))
    }
}

/// It is packed, since a search is as fast as its memo is small.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(Rust, packed(4))]
struct Part<const W: usize> {
    block: u32,
    left: BitSet<W>,
    /// Those of them that have a loop, or had spare neighbors that were as good as one.
    alone: BitSet<W>,
}

/// The graph of each block, and the weights of its vertices.
#[derive(Clone)]
struct ArcKaylesParts<const W: usize>(Vec<SmallGraph<W>>, Vec<Vec<i8>>);

impl<const W: usize> ArcKaylesParts<W> {
    fn new(graphs: Vec<SmallGraph<W>>) -> Self {
        let weights = graphs.iter().map(weights).collect();
        Self(graphs, weights)
    }

    /// The parts that have a move. Only the vertices `near` a change can have become spare.
    #[inline]
    fn split(&self, whole: Part<W>, near: BitSet<W>) -> impl Iterator<Item = Part<W>> {
        let Part { block, left, mut alone } = whole;
        let graph = &self.0[block as usize];
        for vertex in (near & (left - alone)).iter() {
            let around = graph.around(vertex) & left;
            let mut others = around;
            let is_spare = match (others.pop(), others.pop()) {
                (Some(u), Some(v)) if others.is_empty() => {
                    let twins =
                        graph.around(u) & graph.around(v) & (left - alone - BitSet::of(vertex));
                    twins.iter().any(|twin| graph.around(twin) & left == around)
                }
                (_, second) => second.is_none(),
            };
            if is_spare && !alone.contains(vertex) {
                alone = alone | around;
            }
        }
        let needed = left & (alone | graph.around_all(left - alone));
        let parts = graph.components_beside(needed, near | graph.around_all(left - needed));
        parts.map(move |left| Part { block, left, alone: alone & left })
    }
}

impl<const W: usize> SplitsIntoParts for ArcKaylesParts<W> {
    fn parts(&self, block: usize, left: BlockSet) -> Vec<Part<W>> {
        let left = left.resized();
        self.split(Part { block: block as u32, left, alone: self.0[block].loops().0 }, left)
            .collect()
    }
}

impl<const W: usize> Impartial for ArcKaylesParts<W> {
    type Part = Part<W>;
    /// The vertices that it takes.
    type Move = [usize; 2];

    fn moves(&self, &Part { block, left, alone }: &Part<W>) -> impl Iterator<Item = [usize; 2]> {
        let graph = &self.0[block as usize];
        let (mut later, mut u, mut partners) = (left, 0, BitSet::EMPTY);
        core::iter::from_fn(move || {
            while partners.is_empty() {
                u = later.pop()?;
                partners = graph.around(u) & later | alone & BitSet::of(u);
            }
            Some([u, partners.pop()?])
        })
    }

    #[inline]
    fn after(&self, part: &Part<W>, [u, v]: [usize; 2]) -> impl Iterator<Item = Part<W>> {
        let (graph, left) =
            (&self.0[part.block as usize], part.left - BitSet::of(u) - BitSet::of(v));
        self.split(Part { left, ..*part }, graph.around(u) | graph.around(v))
    }

    /// Beyond its weight a vertex counts for its edges, and for more on a path or with a leaf.
    /// Vertices that look alike hint at a symmetry, and count for less. That is worth finding out only
    /// for the largest parts.
    fn size(&self, &Part { block, left, alone }: &Part<W>) -> usize {
        let (graph, weights) = (&self.0[block as usize], &self.1[block as usize]);
        let weigh = |vertex| {
            let degree = (graph.around(vertex) & left).len() as isize;
            isize::from(weights[vertex]) + degree + 6 * isize::from(degree == 2)
        };
        let size = left.iter().map(weigh).sum::<isize>() + 12 * alone.len() as isize;
        let is_large = 4 * left.len() >= 3 * graph.vertices().len();
        let kinds = if is_large {
            GraphKey::color_count(left, &[alone], |it| graph.around(it))
        } else {
            left.len()
        };
        (size - (left.len() - kinds) as isize * 2).max(1) as usize
    }

    fn key(&self, &Part { block, left, alone }: &Part<W>) -> Option<GraphKey> {
        Some(self.0[block as usize].key(VertexSet(left), &[VertexSet(alone)]))
    }
}
