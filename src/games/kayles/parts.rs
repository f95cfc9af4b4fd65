//! Both kinds of Kayles as their proofs see them: by the plain rules, with nothing left out.

use alloc::vec::Vec;

use crate::graph::{BitSet, SmallGraph, VertexSet};
use crate::impartial::Impartial;

/// A block, and a connected set of its vertices in which there is a move.
pub(super) type PlainPart<const W: usize> = (usize, BitSet<W>);

/// Parts come in the order of their least vertices, and moves in that of their vertices.
#[derive(Clone)]
pub(super) struct PlainKayles<const W: usize> {
    /// The graph of each block.
    pub graphs: Vec<SmallGraph<W>>,
    pub takes_edges: bool,
}

impl<const W: usize> PlainKayles<W> {
    #[inline]
    pub fn split(&self, block: usize, left: BitSet<W>) -> impl Iterator<Item = PlainPart<W>> {
        let parts = self.graphs[block].components(VertexSet(left)).map(move |it| (block, it.0));
        parts.filter(|part| !part.1.has_at_most_one() || self.moves(part).next().is_some())
    }

    /// Whether `map`, which has the place of each vertex's image, is an isomorphism.
    pub fn is_same(&self, one: &PlainPart<W>, other: &PlainPart<W>, map: &[usize]) -> bool {
        let (mut images, targets) = ([0; 256], Vec::from_iter(other.1.iter()));
        for (vertex, &place) in one.1.iter().zip(map) {
            let Some(&image) = targets.get(place) else { return false };
            images[vertex] = image as u8;
        }
        let image = |set: BitSet<W>| BitSet::from_iter(set.iter().map(|it| images[it].into()));
        let around = |&(block, left): &PlainPart<W>, it| self.graphs[block].around(it) & left;
        [one.1.len(), other.1.len()] == [map.len(); 2]
            && image(one.1) == other.1
            && one.1.iter().all(|it| image(around(one, it)) == around(other, images[it].into()))
    }
}

impl<const W: usize> Impartial for PlainKayles<W> {
    type Part = PlainPart<W>;
    /// The vertices that it takes away.
    type Move = BitSet<W>;

    #[inline]
    fn moves(&self, &(block, left): &PlainPart<W>) -> impl Iterator<Item = BitSet<W>> {
        left.iter().flat_map(move |vertex| {
            let (own, around) = (BitSet::of(vertex), self.graphs[block].around(vertex) & left);
            let (ends, taken) = if self.takes_edges {
                (around - BitSet::below(vertex), own)
            } else {
                (own, around)
            };
            ends.iter().map(move |end| taken | BitSet::of(end))
        })
    }

    #[inline]
    fn after(&self, part: &PlainPart<W>, taken: BitSet<W>) -> impl Iterator<Item = PlainPart<W>> {
        self.split(part.0, part.1 - taken)
    }

    fn size(&self, part: &PlainPart<W>) -> usize {
        part.1.len()
    }
}
