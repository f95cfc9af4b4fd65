//! How many spanning trees a graph holds, and how many forests hold it.
//!
//! Both try the bound that counting gives. If the packing falls short, its clumps give a better
//! bound, and a smaller graph on which to try it.

use alloc::vec;
use alloc::vec::Vec;

use super::core_graph;
use super::packing::Packing;
use crate::graph::{self, NONE, UndirectedGraph, Vertex};

/// The greatest number of edge-disjoint spanning trees.
///
/// Loops are in no tree, and parallel edges are distinct. It is 0 if the graph is not connected. A
/// graph of fewer than two vertices is spanned by any number of empty trees, and gives
/// `usize::MAX`.
///
/// ```
/// use graph_games::{forests, graph};
///
/// let k4 = graph::from_edges(4, [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)])?;
/// assert_eq!(forests::packing_number(&k4), 2);
/// # Ok::<(), graph::GraphError>(())
/// ```
///
/// # Panics
///
/// The graph has more than 2²⁷ vertices or 2²⁹ edges.
///
/// # Complexity
///
/// One [`ForestPacking::maximum`](super::ForestPacking::maximum), and more on ever smaller graphs
/// if the graph has a weak spot that its degrees do not show.
pub fn packing_number(graph: &impl UndirectedGraph) -> usize {
    let (mut graph, mut count) = (Multigraph::of(graph), usize::MAX);
    while graph.vertex_count > 1 {
        let tree_size = graph.vertex_count - 1;
        count =
            graph.degrees().into_iter().fold(count.min(graph.ends.len() / tree_size), usize::min);
        if count == 0 {
            break;
        }
        let packing = Packing::maximum(graph.vertex_count, count, graph.ends);
        if packing.edge_count() == count * tree_size {
            break;
        }
        // A clump has trees enough of its own, so it may as well be one vertex.
        let clumps = packing.clumps();
        graph = Multigraph::mapped(&clumps, |_| true, packing.ends);
    }
    count
}

/// The least number of forests that together hold every edge.
///
/// Parallel edges are distinct. Loops are ignored, since no forest could hold one. So it is 0 for a
/// graph of fewer than two vertices.
///
/// ```
/// use graph_games::{forests, graph};
///
/// let triangle = graph::from_edges(3, [(0, 1), (1, 2), (2, 0)])?;
/// assert_eq!(forests::arboricity(&triangle), 2);
/// # Ok::<(), graph::GraphError>(())
/// ```
///
/// # Panics
///
/// The graph has more than 2²⁷ vertices or 2²⁹ edges.
///
/// # Complexity
///
/// One [`ForestPacking::maximum`](super::ForestPacking::maximum), and more on ever smaller graphs
/// if the graph has a dense spot that its degrees do not show.
pub fn arboricity(graph: &impl UndirectedGraph) -> usize {
    let (mut graph, mut count) = (Multigraph::of(graph), 0);
    while !graph.ends.is_empty() {
        let needed = graph.ends.len().div_ceil(graph.vertex_count - 1);
        if needed > count {
            count = needed;
        } else {
            let packing = Packing::maximum(graph.vertex_count, count, graph.ends);
            if packing.unused().next().is_none() {
                break;
            }
            (count, graph.ends) = inside_clumps(packing);
        }
        // A vertex with no more edges than there are forests fits, whatever the others do.
        let (_, core) = core_graph::peel(graph.vertex_count, count + 1, &graph.ends);
        graph = Multigraph { vertex_count: core.vertices.len(), ends: core.ends };
    }
    count
}

/// The most forests that a clump needs by its size, and the edges inside the clumps. The edges
/// between clumps never need another forest.
fn inside_clumps(packing: Packing) -> (usize, Vec<[Vertex; 2]>) {
    let (clumps, mut ends) = (packing.clumps(), packing.ends);
    ends.retain(|&[u, v]| clumps[u as usize] == clumps[v as usize]);
    let (mut vertices, mut edges) = (vec![0_usize; clumps.len()], vec![0_usize; clumps.len()]);
    clumps.iter().for_each(|&clump| vertices[clump as usize] += 1);
    ends.iter().for_each(|&[end, _]| edges[clumps[end as usize] as usize] += 1);
    let needs =
        vertices.into_iter().zip(edges).map(|(size, edges)| edges.div_ceil(size.max(2) - 1));
    (needs.max().unwrap_or(0), ends)
}

/// It has neither holes nor loops.
struct Multigraph {
    vertex_count: usize,
    ends: Vec<[Vertex; 2]>,
}

impl Multigraph {
    fn of(graph: &impl UndirectedGraph) -> Self {
        graph::assert_size(graph);
        let exists = graph::vertex_flags(graph);
        let labels: Vec<Vertex> = (0..exists.len() as Vertex).collect();
        Self::mapped(&labels, |vertex| exists[vertex], graph::edge_ends(graph))
    }

    /// Makes one vertex of each label. Each label is one of the vertices that have it.
    fn mapped(
        labels: &[Vertex],
        exists: impl Fn(usize) -> bool,
        mut ends: Vec<[Vertex; 2]>,
    ) -> Self {
        let (mut numbers, mut vertex_count) = (vec![NONE; labels.len()], 0);
        for leader in (0..labels.len()).filter(|&at| labels[at] as usize == at && exists(at)) {
            numbers[leader] = vertex_count as Vertex;
            vertex_count += 1;
        }
        ends.retain_mut(|ends| {
            *ends = ends.map(|end| numbers[labels[end as usize] as usize]);
            ends[0] != ends[1]
        });
        Self { vertex_count, ends }
    }

    fn degrees(&self) -> Vec<usize> {
        let mut degrees = vec![0; self.vertex_count];
        self.ends.as_flattened().iter().for_each(|&end| degrees[end as usize] += 1);
        degrees
    }
}
