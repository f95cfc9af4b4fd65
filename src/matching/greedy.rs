//! The plainest start, for the graphs that need no better one.

use super::karp_sipser;
use super::mates::Mates;
use crate::graph::Adjacency;

/// The plain start may leave one of this many vertices unmatched.
const RARITY: u32 = 512;

/// Makes an empty matching nearly maximum.
///
/// Each vertex takes its first free neighbor, which is all that a regular board in row order needs.
/// Anywhere else that soon strands too many, and Karp-Sipser starts afresh.
pub(super) fn start(graph: &Adjacency, mates: &mut Mates) {
    let mut stranded = 0;
    for vertex in graph.vertices() {
        let around = graph.around(vertex);
        if !mates.is_free(vertex) || around.is_empty() {
            continue;
        }
        if let Some(&mate) = around.iter().find(|&&far| mates.is_free(far)) {
            mates.pair(vertex, mate);
            continue;
        }
        stranded += 1;
        if stranded > 2 + vertex / RARITY {
            (0..vertex).for_each(|matched| _ = mates.unpair(matched));
            return karp_sipser::match_greedily(graph, mates);
        }
    }
}
