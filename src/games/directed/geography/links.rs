//! A directed graph whose parallel arcs are counted instead of named.

use alloc::vec::Vec;
use core::ops::Range;

use super::super::{Verdict, backward};
use crate::graph::{self, Adjacency, DirectedGraph, GraphError, Vertex};

/// All arcs from one vertex to another, by its place among them in the order of tails and heads.
pub(super) type Link = u32;

/// What a move uses up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum UsesUp {
    /// Every arc into the token's new vertex. Loops and parallel arcs then change nothing.
    Vertex,
    /// The one arc.
    Arc,
}

pub(super) struct Links {
    pub uses_up: UsesUp,
    pub exists: Vec<bool>,
    pub ends: Vec<[Vertex; 2]>,
    /// The arcs of each link at the start.
    pub counts: Vec<u32>,
    /// Its slots are the links, and hold their heads.
    heads: Adjacency,
    /// Without the loops.
    into: Adjacency<Link>,
    /// Each vertex's link to itself.
    pub loops: Vec<Option<Link>>,
    /// Each vertex's verdict in the token game, in which nothing is used up.
    pub verdicts: Vec<Verdict>,
}

impl Links {
    pub fn of<G: DirectedGraph>(graph: &G, uses_up: UsesUp) -> Result<Self, GraphError> {
        graph::check_graph_size(graph)?;
        let is_move = |[tail, head]: &[Vertex; 2]| tail != head || uses_up == UsesUp::Arc;
        let mut arcs: Vec<[Vertex; 2]> = G::edges(graph).map(|arc| arc.1).filter(is_move).collect();
        arcs.sort_unstable();
        let most = if uses_up == UsesUp::Arc { usize::MAX } else { 1 };
        let (ends, counts): (Vec<[Vertex; 2]>, Vec<u32>) =
            arcs.chunk_by(PartialEq::eq).map(|same| (same[0], same.len().min(most) as u32)).unzip();
        let exists = graph::vertex_flags(graph);
        let heads = Adjacency::of_arcs(exists.len(), || ends.iter().map(|&ends| ends.into()));
        let into = Adjacency::of_arcs(exists.len(), || {
            (0..)
                .zip(&ends)
                .filter(|(_, [tail, head])| tail != head)
                .map(|(at, ends)| (ends[1], at))
        });
        let mut loops = alloc::vec![None; exists.len()];
        for (link, &[tail, _]) in (0..).zip(&ends).filter(|(_, [tail, head])| tail == head) {
            loops[tail as usize] = Some(link);
        }
        let tails = Adjacency::of_arcs(exists.len(), || ends.iter().map(|ends| (ends[1], ends[0])));
        let verdicts = backward::verdicts(&heads, &tails);
        Ok(Self { uses_up, exists, ends, counts, heads, into, loops, verdicts })
    }

    pub fn all(&self) -> Range<Link> {
        0..self.ends.len() as Link
    }

    /// The links out of the vertex, in the order of their heads.
    #[inline]
    pub fn out_of(&self, vertex: Vertex) -> Range<Link> {
        let Range { start, end } = self.heads.range(vertex);
        start as Link..end as Link
    }

    /// The links into the vertex from others.
    #[inline]
    pub fn entering(&self, vertex: Vertex) -> &[Link] {
        self.into.around(vertex)
    }

    pub fn between(&self, tail: Vertex, head: Vertex) -> Option<Link> {
        let place = self.heads.around(tail).binary_search(&head).ok()?;
        Some(self.out_of(tail).start + place as Link)
    }

    #[inline]
    pub fn tail(&self, link: Link) -> Vertex {
        self.ends[link as usize][0]
    }

    #[inline]
    pub fn head(&self, link: Link) -> Vertex {
        self.ends[link as usize][1]
    }

    /// The links that lose an arc when the token moves along `link`.
    #[inline]
    pub fn used_up_by<'a>(&'a self, link: &'a Link) -> &'a [Link] {
        match self.uses_up {
            UsesUp::Vertex => self.into.around(self.head(*link)),
            UsesUp::Arc => core::slice::from_ref(link),
        }
    }
}
