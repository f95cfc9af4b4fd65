//! Who is matched with whom.

use alloc::vec::Vec;

use crate::graph::{NONE, Vertex};

/// The entry of a vertex that is in the graph and unmatched.
const FREE: Vertex = NONE;
/// The entry of a removed vertex or a hole.
const ABSENT: Vertex = NONE - 1;

/// A matching, and which vertices are in the graph at all.
#[derive(Clone, Debug)]
pub(super) struct Mates(Vec<Vertex>);

impl Mates {
    /// The empty matching on the vertices whose flag is set.
    pub fn new(present: impl Iterator<Item = bool>) -> Self {
        Self(present.map(|present| if present { FREE } else { ABSENT }).collect())
    }

    #[inline]
    pub fn get(&self, vertex: Vertex) -> Option<Vertex> {
        Some(self.0[vertex as usize]).filter(|&mate| mate < ABSENT)
    }

    #[inline]
    pub fn is_free(&self, vertex: Vertex) -> bool {
        self.0[vertex as usize] == FREE
    }

    #[inline]
    pub fn is_absent(&self, vertex: Vertex) -> bool {
        self.0[vertex as usize] == ABSENT
    }

    /// Matches the two. Their former mates still point at them, and must be rematched in turn.
    #[inline]
    pub fn pair(&mut self, u: Vertex, v: Vertex) {
        self.point(u, v);
        self.point(v, u);
    }

    /// Sets one direction of a pair.
    #[inline]
    pub fn point(&mut self, vertex: Vertex, mate: Vertex) {
        self.0[vertex as usize] = mate;
    }

    /// Frees the vertex and its mate, and returns the mate.
    pub fn unpair(&mut self, vertex: Vertex) -> Option<Vertex> {
        let mate = self.get(vertex)?;
        self.point(vertex, FREE);
        self.point(mate, FREE);
        Some(mate)
    }

    /// Takes the vertex out of the graph, and returns the mate that this frees.
    pub fn remove(&mut self, vertex: Vertex) -> Option<Vertex> {
        let mate = self.unpair(vertex);
        self.point(vertex, ABSENT);
        mate
    }

    /// Adds a free vertex.
    pub fn push(&mut self) {
        self.0.push(FREE);
    }

    /// Puts an absent vertex back, unmatched.
    pub fn restore(&mut self, vertex: Vertex) {
        self.point(vertex, FREE);
    }

    /// The same matching on a copy of the graph whose vertex i is `order[i]`.
    pub fn reordered(&self, order: &[Vertex]) -> Self {
        let mut numbers = alloc::vec![0; order.len()];
        (0..).zip(order).for_each(|(number, &vertex)| numbers[vertex as usize] = number);
        let entry = |&vertex: &Vertex| {
            self.get(vertex).map_or(self.0[vertex as usize], |mate| numbers[mate as usize])
        };
        Self(order.iter().map(entry).collect())
    }

    /// Takes over the matching of such a copy.
    pub fn adopt(&mut self, copy: &Self, order: &[Vertex]) {
        for (&vertex, &entry) in order.iter().zip(&copy.0) {
            self.point(vertex, order.get(entry as usize).copied().unwrap_or(entry));
        }
    }

    pub fn free_vertices(&self) -> impl Iterator<Item = Vertex> {
        (0..self.0.len() as Vertex).filter(|&vertex| self.is_free(vertex))
    }

    /// Each matched pair once, the lower vertex first, in ascending order.
    pub fn pairs(&self) -> impl Iterator<Item = [Vertex; 2]> {
        (0..)
            .zip(&self.0)
            .filter(|&(vertex, &mate)| vertex < mate && mate < ABSENT)
            .map(|(vertex, &mate)| [vertex, mate])
    }
}
