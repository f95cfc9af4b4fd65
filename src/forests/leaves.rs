//! Peels off the vertices that are a leaf of every forest, which changes no clump of the others.
//!
//! Such a vertex belongs to a clump exactly if it has a neighbor in that clump in every forest.

use alloc::vec;
use alloc::vec::Vec;

use crate::graph::Vertex;

/// A vertex's edges in one forest.
#[derive(Clone, Copy, Default)]
struct IncidentEdges {
    count: u32,
    /// The exclusive or of the neighbors, which is the neighbor if there is only one.
    far: Vertex,
}

pub(super) struct Leaves {
    forest_count: usize,
    /// For each vertex and forest. A peeled vertex keeps those that it had last.
    edges: Vec<IncidentEdges>,
    order: Vec<Vertex>,
}

impl Leaves {
    /// Takes leaves out of the forests until none is left.
    pub fn peel(vertex_bound: usize, forests: &mut [Vec<[Vertex; 2]>]) -> Self {
        let forest_count = forests.len();
        let edges = vec![IncidentEdges::default(); vertex_bound * forest_count];
        let mut this = Self { forest_count, edges, order: Vec::new() };
        for (home, forest) in forests.iter().enumerate() {
            for [near, far] in forest.iter().flat_map(|&[u, v]| [[u, v], [v, u]]) {
                this.change(near, home, far, 1);
            }
        }
        let mut is_peeled = vec![false; vertex_bound];
        let mut waiting: Vec<_> =
            (0..vertex_bound as Vertex).filter(|&v| this.is_leaf(v)).collect();
        while let Some(leaf) = waiting.pop() {
            if !this.is_leaf(leaf) || core::mem::replace(&mut is_peeled[leaf as usize], true) {
                continue;
            }
            this.order.push(leaf);
            for home in 0..forest_count {
                if let IncidentEdges { count: 1, far } = this.at(leaf)[home] {
                    this.change(far, home, leaf, -1);
                    waiting.push(far);
                }
            }
        }
        for forest in forests {
            forest.retain(|ends| ends.iter().all(|&end| !is_peeled[end as usize]));
        }
        this
    }

    /// Gives the peeled vertices, each of which is its own label so far, those of their clumps.
    pub fn put_back(&self, labels: &mut [Vertex]) {
        for &leaf in self.order.iter().rev() {
            let label = |it: &IncidentEdges| (it.count == 1).then(|| labels[it.far as usize]);
            let common = self.at(leaf).iter().map(label).reduce(|a, b| a.filter(|_| a == b));
            labels[leaf as usize] = common.flatten().unwrap_or(leaf);
        }
    }

    fn at(&self, vertex: Vertex) -> &[IncidentEdges] {
        &self.edges[vertex as usize * self.forest_count..][..self.forest_count]
    }

    fn is_leaf(&self, vertex: Vertex) -> bool {
        self.at(vertex).iter().all(|edges| edges.count <= 1)
    }

    fn change(&mut self, near: Vertex, home: usize, far: Vertex, by: i32) {
        let edges = &mut self.edges[near as usize * self.forest_count + home];
        *edges = IncidentEdges { count: edges.count.wrapping_add_signed(by), far: edges.far ^ far };
    }
}
