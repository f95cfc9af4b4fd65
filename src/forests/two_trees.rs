//! Whether a graph has two disjoint spanning trees, without saying which.

use super::packing::Packing;
use crate::graph::{self, UndirectedGraph};

/// The edges from which a small graph is tried before it is packed.
const TRIES: usize = 4;

/// The graph must be within the size limits.
pub(crate) fn has_two_spanning_trees<G: UndirectedGraph>(graph: &G) -> bool {
    let ([bound, edge_bound], vertex_count) = (G::bounds(graph), G::vertices(graph).count());
    let needed = 2 * vertex_count.saturating_sub(1);
    if needed == 0 || edge_bound < needed {
        return needed == 0;
    }
    let quick_test = (bound <= 64).then(|| quick_test(graph, vertex_count)).flatten();
    quick_test.unwrap_or_else(|| {
        Packing::maximum(bound, 2, graph::edge_ends(graph)).edge_count() == needed
    })
}

/// Settles most graphs of 2 to 64 vertices in a few words, for a census of millions.
///
/// Start from an edge, and add vertices that each have two neighbors among the earlier ones. If
/// that takes all, it takes 2n - 3 edges, and at most 2k - 3 among any k vertices. So with any one
/// more edge they are two trees, by Nash-Williams's theorem.
fn quick_test<G: UndirectedGraph>(graph: &G, vertex_count: usize) -> Option<bool> {
    let links = || G::edges(graph).map(|(_, ends)| ends).filter(|[u, v]| u != v);
    let (mut neighbors, mut ends, mut link_count) = ([0_u64; 64], SeenVertices::default(), 0);
    for [u, v] in links() {
        neighbors[u as usize] |= 1 << v;
        neighbors[v as usize] |= 1 << u;
        ends.add(1 << u | 1 << v);
        link_count += 1;
    }
    if link_count < 2 * vertex_count - 2 || (ends.twice.count_ones() as usize) < vertex_count {
        return Some(false);
    }
    let takes_all = |[u, v]: [u32; 2]| {
        let (mut taken, mut next, mut seen) = (0, 1_u64 << u | 1 << v, SeenVertices::default());
        while next != 0 {
            let vertex = next.trailing_zeros();
            seen.add(neighbors[vertex as usize]);
            taken |= 1 << vertex;
            next = (next | seen.twice) & !taken;
        }
        taken == ends.twice
    };
    links().take(TRIES).any(takes_all).then_some(true)
}

/// The vertices that have come up at least once, and at least twice.
#[derive(Default)]
struct SeenVertices {
    once: u64,
    twice: u64,
}

impl SeenVertices {
    fn add(&mut self, vertices: u64) {
        self.twice |= self.once & vertices;
        self.once |= vertices;
    }
}
