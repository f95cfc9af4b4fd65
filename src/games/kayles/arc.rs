//! The rules of Arc Kayles.
//!
//! The edge to a leaf takes the leaf's neighbor and nothing else of use, just as a loop there would.
//! So a part has no leaves, and marks the vertices that can be taken *alone*.

use alloc::boxed::Box;
use alloc::vec::Vec;

use petgraph::graph::EdgeIndex;

use super::solver::Splits;
use crate::games::sum::{BlockSearch, Blocks, Open, Part, Parts, Rules, Wide};
use crate::graph::{Set, SmallGraph};
use crate::impartial::{GrundySearch, Impartial, Nimber};
use crate::model::{Color, Seat};
use crate::partizan::Sides;
use crate::search::Budget;

#[derive(Clone)]
pub(crate) struct ArcKayles;

impl Rules for ArcKayles {
    type Player = Seat;
    type Move = EdgeIndex;
    type Value = Nimber;

    const PLAYERS: Sides<Seat> = Sides([Seat::First, Seat::Second]);
    const MOVE: &'static str = "edge";
    const NOT_OPEN: &'static str = "an end of that edge has been taken";

    fn index(mv: EdgeIndex) -> usize {
        mv.index()
    }

    fn after(_: &SmallGraph<4>, open: Open, mover: Color, [u, v]: [usize; 2]) -> Open {
        Sides([open[mover] - Set::of(u) - Set::of(v); 2])
    }

    fn count_moves(graph: &SmallGraph<4>, open: Wide, among: Wide) -> usize {
        among.iter().map(|u| (graph.around(u) & (open - (among & Set::below(u)))).len()).sum()
    }

    fn search<const W: usize>(
        blocks: &Blocks,
        budget: &mut Budget,
    ) -> Box<dyn BlockSearch<Nimber>> {
        Box::new(GrundySearch::new(ArcKaylesParts::<W>(Parts::new(blocks, budget))))
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State<const W: usize> {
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
struct ArcKaylesParts<const W: usize>(Parts<W, State<W>>);

impl<const W: usize> ArcKaylesParts<W> {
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

impl<const W: usize> Splits for ArcKaylesParts<W> {
    fn parts(&self, block: usize, left: Wide) -> Vec<Self::Part> {
        let (graph, left) = (self.0.graph(block as u32), left.resized());
        let loops = left.iter().map(|vertex| graph.around(vertex) & Set::of(vertex));
        let alone = loops.fold(Set::EMPTY, |all, one| all | one);
        self.split(block as u32, State { left, alone }).collect()
    }
}

impl<const W: usize> Impartial for ArcKaylesParts<W> {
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
