//! Two forests that are nearly always maximum, in linear time.
//!
//! Vertices leave the graph one by one, least degree first. Each leaves behind a graph whose two
//! forests, whatever they are, extend to it with two more edges. Degrees never grow, so the
//! adjacency slots are edited in place.

use alloc::vec;
use alloc::vec::Vec;

use smallvec::SmallVec;

use super::packing::UNUSED;
use crate::graph::{Adjacency, Edge, NONE, Vertex};

/// Degrees from here on count as equal, and lists longer than this are not searched.
const HIGH_DEGREE: usize = 32;

/// One end of an edge.
#[derive(Clone, Copy, Default)]
struct EdgeEnd {
    /// `NONE` once the edge is gone.
    far: Vertex,
    /// The slot of the other end.
    twin: u32,
    edge: Edge,
}

struct Elimination {
    graph: Adjacency<EdgeEnd>,
    /// 0 once the vertex is gone.
    degrees: Vec<u32>,
    /// The vertices by degree. An entry is stale if the vertex has gone since.
    buckets: [SmallVec<[Vertex; 12]>; HIGH_DEGREE + 1],
    lowest: usize,
    homes: Vec<u32>,
    /// The edges va, vb, vc of each vertex v that was replaced by an edge ab, which took va's name.
    splits: Vec<[Edge; 3]>,
}

/// The forest of each edge: 0, 1 or `UNUSED`.
pub(super) fn two_forests(vertex_bound: usize, ends: &[[Vertex; 2]]) -> Vec<u32> {
    let edges = || (0..).zip(ends.iter().copied());
    let graph =
        Adjacency::build(vertex_bound, edges, |edge, far, twin| EdgeEnd { far, twin, edge });
    let mut state = Elimination {
        degrees: graph.vertices().map(|v| graph.range(v).len() as u32).collect(),
        graph,
        buckets: core::array::from_fn(|_| SmallVec::new()),
        lowest: 0,
        homes: vec![UNUSED; ends.len()],
        splits: Vec::with_capacity(vertex_bound),
    };
    for vertex in state.graph.vertices().rev() {
        state.enqueue(vertex);
    }
    let mut slots = SmallVec::new();
    while let Some(vertex) = state.dequeue() {
        state.eliminate(vertex, &mut slots);
    }

    let Elimination { mut homes, splits, .. } = state;
    for [to_a, to_b, to_c] in splits.into_iter().rev().map(|edges| edges.map(|e| e as usize)) {
        // The path a-v-b stands in for ab. If ab is unused, v is a leaf of both forests.
        let forest = if homes[to_a] == UNUSED { 0 } else { homes[to_a] };
        (homes[to_b], homes[to_c]) = (forest, 1 - forest);
    }
    homes
}

impl Elimination {
    #[inline]
    fn enqueue(&mut self, vertex: Vertex) {
        let bucket = (self.degrees[vertex as usize] as usize).clamp(2, HIGH_DEGREE);
        self.buckets[bucket].push(vertex);
        self.lowest = self.lowest.min(bucket);
    }

    #[inline]
    fn dequeue(&mut self) -> Option<Vertex> {
        loop {
            match self.buckets.get_mut(self.lowest)?.pop() {
                Some(vertex) if self.degrees[vertex as usize] > 0 => return Some(vertex),
                Some(_) => {}
                None => self.lowest += 1,
            }
        }
    }

    fn eliminate(&mut self, vertex: Vertex, slots: &mut SmallVec<[EdgeEnd; HIGH_DEGREE]>) {
        self.degrees[vertex as usize] = 0;
        slots.clear();
        slots.extend(self.graph.around(vertex).iter().copied().filter(|slot| slot.far != NONE));
        if slots.len() <= 2 {
            for (forest, &slot) in (0..).zip(&*slots) {
                self.homes[slot.edge as usize] = forest;
                self.drop_edge(slot);
            }
            return;
        }
        slots.sort_unstable_by_key(|slot| (self.degrees[slot.far as usize], slot.far));
        match slots.windows(2).position(|pair| pair[0].far == pair[1].far) {
            Some(pair) => {
                slots[..pair + 2].rotate_right(2);
                self.contract([slots[0], slots[1]], &slots[2..]);
            }
            None => self.split(slots),
        }
    }

    /// Gives a parallel pair to the two forests, which merges the vertex into that neighbor. The
    /// pair's two slots there take over two of the other edges.
    fn contract(&mut self, pair: [EdgeEnd; 2], others: &[EdgeEnd]) {
        self.homes[pair[0].edge as usize] = 0;
        self.homes[pair[1].edge as usize] = 1;
        let mut vacant = pair.into_iter();
        for &other in others {
            let vacancy = (other.far != pair[0].far).then(|| vacant.next()).flatten();
            match vacancy {
                Some(vacancy) => self.bypass(other, vacancy),
                None => self.drop_edge(other),
            }
        }
        vacant.for_each(|slot| self.drop_edge(slot));
    }

    /// Keeps the three neighbors of least degree, and joins two of them in the vertex's stead.
    fn split(&mut self, slots: &[EdgeEnd]) {
        let [a, b, c] = [[1, 2, 0], [0, 2, 1], [0, 1, 2]]
            .into_iter()
            .find(|&[a, b, _]| !self.are_adjacent(slots[a].far, slots[b].far))
            .unwrap_or([0, 1, 2])
            .map(|place| slots[place]);
        self.splits.push([a.edge, b.edge, c.edge]);
        self.bypass(a, b);
        for &set_aside in &slots[3..] {
            self.drop_edge(set_aside);
        }
        self.drop_edge(c);
    }

    /// May miss an edge of a vertex with a long list, which is only a worse choice.
    #[inline]
    fn are_adjacent(&self, u: Vertex, v: Vertex) -> bool {
        let mut slots = self.graph.around(u).iter().take(HIGH_DEGREE);
        slots.any(|slot| slot.far == v)
    }

    /// Joins the far ends of two slots of the departing vertex by one edge, named as the first.
    #[inline]
    fn bypass(&mut self, first: EdgeEnd, second: EdgeEnd) {
        let slots = self.graph.slots_mut();
        let edge = first.edge;
        slots[first.twin as usize] = EdgeEnd { edge, ..second };
        slots[second.twin as usize] = first;
    }

    /// Takes an edge of the departing vertex from its far end.
    #[inline]
    fn drop_edge(&mut self, slot: EdgeEnd) {
        self.graph.slots_mut()[slot.twin as usize].far = NONE;
        let degree = &mut self.degrees[slot.far as usize];
        *degree -= 1;
        if (2..HIGH_DEGREE).contains(&(*degree as usize)) {
            self.enqueue(slot.far);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::forests::Packing;
    use crate::graph::DisjointSets;

    #[test]
    fn the_start_is_two_forests_and_nearly_maximum() {
        let mut rng = fastrand::Rng::with_seed(1);
        let (mut placed, mut possible) = (0, 0);
        for _ in 0..300 {
            let n = rng.u32(1..100);
            let ends: Vec<_> =
                (0..rng.u32(..4 * n)).map(|_| [rng.u32(..n), rng.u32(..n)]).collect();
            let mut trees = [(); 2].map(|()| DisjointSets::new(n as usize));
            for (home, &ends) in two_forests(n as usize, &ends).into_iter().zip(&ends) {
                assert!(home == UNUSED || trees[home as usize].join(ends));
                placed += usize::from(home != UNUSED);
            }
            possible += Packing::maximum(n as usize, 2, ends).edge_count();
        }
        assert!(100 * placed >= 99 * possible);
    }
}
