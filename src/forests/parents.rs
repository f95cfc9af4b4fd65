//! A forest as parent pointers, which counts the steps that it walks.

use alloc::vec::Vec;

use smallvec::SmallVec;

use super::rooted::root_forest;
use crate::graph::{Edge, NONE, Vertex};

/// The way from a vertex to its parent.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ParentLink {
    pub parent: Vertex,
    pub edge: Edge,
}

const ROOT: ParentLink = ParentLink { parent: NONE, edge: NONE };

/// [`DynamicForest`](super::DynamicForest) says what each operation does.
#[derive(Clone, Debug)]
pub(crate) struct ParentForest {
    links: Vec<ParentLink>,
    steps: u64,
}

impl ParentForest {
    pub fn new(vertex_bound: usize, edges: impl Iterator<Item = (Edge, [Vertex; 2])>) -> Self {
        let rooted = root_forest(vertex_bound, edges);
        let links = rooted.iter().map(|node| ParentLink { parent: node.parent, edge: node.edge });
        Self { links: links.collect(), steps: 0 }
    }

    pub fn vertex_bound(&self) -> usize {
        self.links.len()
    }

    pub fn steps(&self) -> u64 {
        self.steps
    }

    #[inline]
    pub fn parent(&self, vertex: Vertex) -> Option<ParentLink> {
        Some(self.links[vertex as usize]).filter(|link| link.parent != NONE)
    }

    pub fn root(&mut self, mut vertex: Vertex) -> Vertex {
        let mut steps = 0;
        while let Some(link) = self.parent(vertex) {
            (vertex, steps) = (link.parent, steps + 1);
        }
        self.steps += steps;
        vertex
    }

    pub fn make_root(&mut self, mut vertex: Vertex) {
        let (mut back, mut steps) = (ROOT, 0);
        while let Some(link) = self.links.get_mut(vertex as usize) {
            let ParentLink { parent, edge } = core::mem::replace(link, back);
            (back, vertex, steps) = (ParentLink { parent: vertex, edge }, parent, steps + 1);
        }
        self.steps += steps;
    }

    pub fn link(&mut self, edge: Edge, [u, v]: [Vertex; 2]) {
        self.make_root(u);
        self.links[u as usize] = ParentLink { parent: v, edge };
    }

    pub fn cut(&mut self, [u, v]: [Vertex; 2]) {
        let child = if self.links[u as usize].parent == v { u } else { v };
        self.links[child as usize] = ROOT;
    }

    /// An edge on the path between the two with one end that is near and one that is not. `from`
    /// must be near, and `to` must not.
    pub fn bisect(
        &mut self,
        [from, to]: [Vertex; 2],
        mut is_near: impl FnMut(Vertex) -> bool,
    ) -> Edge {
        self.make_root(from);
        let path: SmallVec<[ParentLink; 64]> =
            core::iter::successors(self.parent(to), |link| self.parent(link.parent)).collect();
        self.steps += path.len() as u64;
        // The link at `far` starts at a vertex that is not near, and the one at `near` ends at one
        // that is.
        let (mut far, mut near) = (0, path.len() - 1);
        while far < near {
            let middle = far.midpoint(near);
            if is_near(path[middle].parent) {
                near = middle;
            } else {
                far = middle + 1;
            }
        }
        path[near].edge
    }
}
