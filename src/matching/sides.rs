//! Whether a graph is bipartite.

use alloc::vec::Vec;

use crate::graph::Vertex;

/// The side of each vertex, or `None` if the graph has an odd cycle.
///
/// A union-find with parities reads the adjacency lists front to back, which on a large graph is
/// several times as fast as a search that jumps among them.
pub(super) fn sides<'a>(
    vertex_bound: usize,
    around: impl Fn(Vertex) -> &'a [Vertex],
) -> Option<Vec<bool>> {
    let vertices = 0..vertex_bound as Vertex;
    // Twice the parent, which is never a later vertex, plus one if it is on the other side.
    let mut links: Vec<u32> = vertices.clone().map(|vertex| vertex << 1).collect();
    for vertex in vertices {
        let mut own = vertex << 1;
        for &far in around(vertex).iter().filter(|&&far| far < vertex) {
            // Mostly an earlier neighbor already hangs right below the same leader.
            if links[far as usize] == own ^ 1 {
                continue;
            }
            let opposite = find(&mut links, far) ^ 1;
            if own ^ opposite == 1 {
                return None;
            }
            let (earlier, later) = (own.min(opposite), own.max(opposite));
            links[later as usize >> 1] = earlier ^ (later & 1);
            own = earlier;
        }
    }
    // Each parent comes first, and by then hangs right below its leader.
    let side = |vertex: usize| {
        let link = links[vertex];
        links[vertex] = links[link as usize >> 1] ^ (link & 1);
        links[vertex] & 1 == 0
    };
    Some((0..vertex_bound).map(side).collect())
}

/// The link from the vertex straight to its leader.
#[inline]
fn find(links: &mut [u32], vertex: Vertex) -> u32 {
    let mut found = vertex << 1;
    loop {
        let at = found as usize >> 1;
        let link = links[at];
        let above = links[link as usize >> 1];
        if above >> 1 == link >> 1 {
            return link ^ (found & 1);
        }
        links[at] = above ^ (link & 1);
        found = links[at] ^ (found & 1);
    }
}
