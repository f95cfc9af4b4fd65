//! Finds the smaller side of a cut, at about twice the cost of that side.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use super::{Edge, Incidence, Vertex};

/// A vertex with more edges than this is a hub.
const HUB_DEGREE: usize = 16;

/// Two breadth-first searches that take turns, so that neither does much more work than the other.
///
/// Only one edge of a hub is tried in each turn, so the searches can meet before the whole hub is
/// scanned. Its scan continues where the last search stopped, so that one search after another does
/// not try the same dead ends.
#[derive(Clone, Debug, Default)]
pub(crate) struct TwoSidedSearch {
    /// Which half has reached each vertex.
    reached_by: Vec<Option<bool>>,
    halves: [Half; 2],
    /// For each hub, the place in its list of the edge to try next.
    bookmarks: Vec<u32>,
    /// Which half was done first.
    smaller: bool,
}

#[derive(Clone, Debug, Default)]
struct Half {
    found: Vec<Vertex>,
    scanned: usize,
    /// The hubs that it is scanning, each with the number of its edges still to try.
    hubs: VecDeque<(Vertex, usize)>,
    work: usize,
}

impl TwoSidedSearch {
    /// Searches from two distinct vertices over the passable edges. Returns the vertices of the
    /// side that is complete first, or `None` if the searches meet.
    pub fn smaller_side(
        &mut self,
        graph: &Incidence,
        starts: [Vertex; 2],
        passable: impl Fn(Edge) -> bool,
    ) -> Option<&[Vertex]> {
        self.reset(graph, starts);
        loop {
            let side = self.halves[1].work < self.halves[0].work;
            let half = &mut self.halves[usize::from(side)];
            for slots in half.next_slots(graph, &mut self.bookmarks) {
                half.work += slots.len();
                for &(far, edge) in slots {
                    let reached_by = &mut self.reached_by[far as usize];
                    if passable(edge) && *reached_by != Some(side) {
                        if reached_by.replace(side).is_some() {
                            return None;
                        }
                        half.found.push(far);
                    }
                }
            }
            if half.scanned == half.found.len() && half.hubs.is_empty() {
                self.smaller = side;
                return Some(&self.halves[usize::from(side)].found);
            }
        }
    }

    /// Whether the last search returned the vertex.
    pub fn is_on_smaller_side(&self, vertex: Vertex) -> bool {
        self.reached_by[vertex as usize] == Some(self.smaller)
    }

    fn reset(&mut self, graph: &Incidence, starts: [Vertex; 2]) {
        self.reached_by.resize(graph.vertex_bound(), None);
        for half in &mut self.halves {
            half.found.drain(..).for_each(|vertex| self.reached_by[vertex as usize] = None);
            half.hubs.clear();
            (half.scanned, half.work) = (0, 0);
        }
        for ((half, start), side) in self.halves.iter_mut().zip(starts).zip([false, true]) {
            self.reached_by[start as usize] = Some(side);
            half.found.push(start);
        }
    }
}

impl Half {
    /// The edges to try in this turn: all of the next plain vertex, and one of the next hub.
    #[inline]
    fn next_slots<'a>(
        &mut self,
        graph: &'a Incidence,
        bookmarks: &mut Vec<u32>,
    ) -> [&'a [(Vertex, Edge)]; 2] {
        let mut slots = [&[][..]; 2];
        if let Some(&vertex) = self.found.get(self.scanned) {
            self.scanned += 1;
            match graph.around(vertex) {
                hub if hub.len() > HUB_DEGREE => self.hubs.push_back((vertex, hub.len())),
                plain => slots[0] = plain,
            }
        }
        if let Some((hub, left)) = self.hubs.pop_front() {
            bookmarks.resize(graph.vertex_bound(), 0);
            let (around, place) = (graph.around(hub), bookmarks[hub as usize] as usize);
            slots[1] = &around[place..=place];
            bookmarks[hub as usize] = ((place + 1) % around.len()) as u32;
            if left > 1 {
                self.hubs.push_back((hub, left - 1));
            }
        }
        slots
    }
}

#[cfg(test)]
mod tests {
    use core::cell::Cell;

    use super::*;
    use crate::graph::DisjointSets;

    #[test]
    fn it_agrees_with_a_union_find_on_graphs_with_hubs() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..100 {
            let ends: Vec<_> =
                (0..150).map(|_| [rng.u32(..60), rng.u32(..60).pow(3) / 3600]).collect();
            let (graph, mut search) = (Incidence::of_ends(60, &ends), TwoSidedSearch::default());
            for start in 1..60 {
                let is_open: Vec<bool> = ends.iter().map(|_| rng.u8(..3) == 0).collect();
                let mut sets = DisjointSets::new(60);
                for (&ends, _) in ends.iter().zip(&is_open).filter(|&(_, &is_open)| is_open) {
                    sets.join(ends);
                }
                let side = search.smaller_side(&graph, [0, start], |edge| is_open[edge as usize]);
                assert_eq!(side.is_none(), sets.are_joined([0, start]));
                if let Some(side) = side.map(<[Vertex]>::to_vec) {
                    assert_eq!(side.len(), sets.size(side[0]));
                    assert!(
                        (0..60)
                            .all(|v| search.is_on_smaller_side(v) == sets.are_joined([v, side[0]]))
                    );
                }
            }
        }
    }

    #[test]
    fn cutting_the_paths_between_two_hubs_one_by_one_takes_few_looks_each() {
        let ends: Vec<_> = (2..2002).flat_map(|middle| [[0, middle], [middle, 1]]).collect();
        let (graph, mut search, looks) =
            (Incidence::of_ends(2002, &ends), TwoSidedSearch::default(), Cell::new(0));
        for cut in (0..3998).step_by(2) {
            let is_open = |edge: Edge| {
                looks.set(looks.get() + 1);
                edge > cut || edge % 2 == 1
            };
            assert_eq!(search.smaller_side(&graph, ends[cut as usize], is_open), None);
        }
        assert!(looks.get() < 50 * 2000, "{looks:?}");
    }
}
