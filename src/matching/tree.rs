//! A breadth-first search along the alternating paths of a bipartite graph.

use alloc::vec::Vec;

use super::mates::Mates;
use super::zone::Zone;
use crate::graph::{Adjacency, Vertex};

/// Its odd vertices are [`Zone::Reached`] until it is released.
#[derive(Clone, Debug, Default)]
pub(super) struct AlternatingTree {
    /// The roots come first.
    visits: Vec<Visit>,
    scanned: usize,
    roots: usize,
}

#[derive(Clone, Copy, Debug)]
struct Visit {
    /// An even vertex, which is one on the roots' side.
    vertex: Vertex,
    /// Its mate, through which it was reached.
    through: Vertex,
    /// The place of the visit before it.
    previous: u32,
}

impl AlternatingTree {
    pub fn plant(&mut self, roots: impl IntoIterator<Item = Vertex>) {
        self.visits.clear();
        self.visits.extend(roots.into_iter().map(|vertex| Visit {
            vertex,
            through: vertex,
            previous: 0,
        }));
        (self.scanned, self.roots) = (0, self.visits.len());
    }

    /// The number of even vertices.
    pub fn len(&self) -> usize {
        self.visits.len()
    }

    pub fn scanned(&self) -> usize {
        self.scanned
    }

    pub fn is_complete(&self) -> bool {
        self.scanned == self.visits.len()
    }

    /// Follows the next vertex's edges into the zone `within`. Stops at a neighbor that is free, or
    /// that a search from the other side has reached, and returns it.
    #[inline]
    pub fn scan(
        &mut self,
        graph: &Adjacency,
        mates: &Mates,
        zones: &mut [Zone],
        within: Zone,
    ) -> Option<Vertex> {
        for &far in graph.around(self.visits[self.scanned].vertex) {
            if zones[far as usize] == within {
                let Some(mate) =
                    mates.get(far).filter(|&mate| zones[mate as usize] != Zone::Reached)
                else {
                    return Some(far);
                };
                zones[far as usize] = Zone::Reached;
                self.visits.push(Visit {
                    vertex: mate,
                    through: far,
                    previous: self.scanned as u32,
                });
            }
        }
        self.scanned += 1;
        None
    }

    /// Ends the search, and puts its odd vertices in the given zone.
    pub fn release(&self, zones: &mut [Zone], odd: Zone) {
        for visit in &self.visits[self.roots..] {
            zones[visit.through as usize] = odd;
        }
    }

    /// Ends a complete search, and moves both its odd and its even vertices.
    pub fn conclude(&self, zones: &mut [Zone], odd: Zone, even: Zone) {
        for visit in &self.visits {
            // A root is reached through itself, so the order matters.
            zones[visit.through as usize] = odd;
            zones[visit.vertex as usize] = even;
        }
    }

    /// Flips the path to `far`, where [`scan`](Self::scan) has stopped. If `far` is a vertex of the
    /// `other` search, the path goes on to that one's root.
    pub fn augment(&self, mates: &mut Mates, far: Vertex, other: &Self) {
        if let Some(met) = other.visits.iter().rposition(|visit| visit.vertex == far) {
            other.flip(mates, met, self.visits[self.scanned].vertex);
        }
        self.flip(mates, self.scanned, far);
    }

    /// Matches the visit at `place` to `mate`, and flips every edge of its path to the root.
    fn flip(&self, mates: &mut Mates, mut place: usize, mut mate: Vertex) {
        loop {
            let visit = self.visits[place];
            mates.pair(visit.vertex, mate);
            if place < self.roots {
                return;
            }
            (place, mate) = (visit.previous as usize, visit.through);
        }
    }
}
