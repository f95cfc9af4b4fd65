//! The rules of Arc Kayles.
//!
//! The edge to a leaf takes the leaf's neighbor and nothing else of use, just as a loop there would.
//! So a part has no leaves, and marks the vertices that can be taken *alone*.

use alloc::vec::Vec;

use super::solver::{Kind, Splits};
use crate::games::sum::{Blocks, Part, Parts, Wide};
use crate::graph::{Set, SmallGraph};
use crate::impartial::Impartial;
use crate::search::Budget;

#[derive(Clone)]
pub(crate) struct Arc;

impl Kind for Arc {
    const MOVE: &'static str = "edge";

    type Search<const W: usize> = Search<W>;

    fn after(_: &SmallGraph<4>, left: Wide, [u, v]: [usize; 2]) -> Result<Wide, &'static str> {
        let ends = Set::of(u) | Set::of(v);
        (left & ends == ends).then_some(left - ends).ok_or("an end of that edge has been taken")
    }

    fn count_moves(graph: &SmallGraph<4>, left: Wide) -> usize {
        left.iter().map(|u| (graph.around(u) & (left - Set::below(u))).len()).sum()
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct State<const W: usize> {
    left: Set<W>,
    /// Those of them with a loop, or with a leaf that has been dropped.
    alone: Set<W>,
}

impl<const W: usize> State<W> {
    #[inline]
    fn within(self, left: Set<W>) -> Self {
        Self { left, alone: self.alone & left }
    }

    #[inline]
    fn without_leaves(mut self, graph: &SmallGraph<W>) -> Self {
        for vertex in (self.left - self.alone).iter() {
            let stem = (graph.around(vertex) & self.left).only();
            if let Some(stem) = stem.filter(|_| !self.alone.contains(vertex)) {
                self.left.remove(vertex);
                self.alone.insert(stem);
            }
        }
        self
    }
}

#[derive(Clone)]
pub(crate) struct Search<const W: usize>(Parts<W, State<W>>);

impl<const W: usize> Search<W> {
    #[inline]
    fn split(&self, block: u32, whole: State<W>) -> impl Iterator<Item = Part<State<W>>> {
        let graph = self.0.graph(block);
        let around = |vertex| graph.around(vertex);
        let pieces = whole.left.components(around).map(move |left| whole.within(left));
        let has_a_move = |piece: &State<W>| piece.left.only().is_none() || !piece.alone.is_empty();
        pieces.filter(has_a_move).map(move |piece| {
            self.0.get(block, piece, |shaper| {
                let state = piece.without_leaves(graph);
                let shape = shaper.shape(state.left, [state.alone, Set::EMPTY], around);
                // A dropped leaf would have counted 1, and its edge 2.
                Part { shape, state, block, size: shaper.size() + 3 * state.alone.len() as u32 }
            })
        })
    }
}

impl<const W: usize> Splits for Search<W> {
    fn new(blocks: &Blocks, budget: &mut Budget) -> Self {
        Self(Parts::new(blocks, budget))
    }

    fn parts(&self, block: usize, left: Wide) -> Vec<Self::Part> {
        let (graph, left) = (self.0.graph(block as u32), left.resized());
        let loops = left.iter().map(|vertex| graph.around(vertex) & Set::of(vertex));
        let alone = loops.fold(Set::EMPTY, |all, one| all | one);
        self.split(block as u32, State { left, alone }).collect()
    }
}

impl<const W: usize> Impartial for Search<W> {
    type Part = Part<State<W>>;
    /// The vertices that it takes.
    type Move = Set<W>;

    fn moves(&self, part: &Self::Part) -> impl Iterator<Item = Set<W>> {
        let (graph, State { left, alone }) = (self.0.graph(part.block), part.state);
        left.iter().flat_map(move |u| {
            let partners = graph.around(u) & (left - Set::below(u + 1)) | alone & Set::of(u);
            partners.iter().map(move |v| Set::of(u) | Set::of(v))
        })
    }

    fn after(&self, part: &Self::Part, taken: Set<W>) -> impl Iterator<Item = Self::Part> {
        self.split(part.block, part.state.within(part.state.left - taken))
    }

    fn size(&self, part: &Self::Part) -> usize {
        part.size as usize
    }

    fn heap_size(part: &Self::Part) -> usize {
        part.shape.heap_size()
    }
}
