//! A position of geography, or all its starts, with the matching that decides them.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};
use core::fmt::Display;

use petgraph::graph::NodeIndex;

use super::dot::Dot;
use super::{INK, RED, SKY, YELLOW, headline};
use crate::games::geography::{Certificate, GeographyGame};
use crate::graph::{UndirectedGraph, Vertex, node};
use crate::matching::Matching;
use crate::model::{Certified, CombinatorialGame};

const PROOF_KEY: &str = "thick: a maximum matching, box: its barrier";

/// The position as Graphviz DOT: the token and its path, the winning moves, and the certificate.
///
/// Loops are left out, and parallel edges are drawn once. `name` gives each vertex's label, which
/// may hold any character. The [module](crate::draw) has an example.
pub fn geography_dot<Name: Display>(
    game: &GeographyGame,
    name: impl Fn(NodeIndex) -> Name,
) -> String {
    let key = "filled: the token, dashed: its path, double outline: a winning move";
    let dot = Dot::new(&[&headline(game), key, PROOF_KEY]);
    let path: Vec<NodeIndex> = game.path().collect();
    draw(dot, game.matching(), &game.certificate(), &game.winning_moves(), &path, name)
}

/// The graph as Graphviz DOT, with the starts from which the first player wins geography, a maximum
/// matching and its barrier. Otherwise it is as [`geography_dot`].
///
/// # Panics
///
/// The graph has more than 2²⁷ vertices or 2²⁹ edges.
pub fn winning_starts_dot<Name: Display>(
    graph: &impl UndirectedGraph,
    name: impl Fn(NodeIndex) -> Name,
) -> String {
    let matching = Matching::maximum(graph);
    let proof = Certificate { matching: matching.pairs().collect(), barrier: matching.barrier() };
    let dot = Dot::new(&["double outline: a start from which the first player wins", PROOF_KEY]);
    draw(dot, &matching, &proof, &matching.essential_vertices(), &[], name)
}

/// `winning` and the barrier are in ascending order.
fn draw<Name: Display>(
    mut dot: Dot,
    matching: &Matching,
    proof: &Certificate,
    winning: &[NodeIndex],
    path: &[NodeIndex],
    name: impl Fn(NodeIndex) -> Name,
) -> String {
    let graph = matching.graph();
    let mut visits = vec![None; graph.vertex_bound()];
    for (visit, vertex) in path.iter().enumerate() {
        visits[vertex.index()] = Some(visit);
    }
    let mut mates = vec![None; graph.vertex_bound()];
    for &(u, v) in &proof.matching {
        mates[u.min(v).index()] = Some(u.max(v));
    }

    for vertex in graph.vertices().filter(|&vertex| matching.vertex_flags()[vertex as usize]) {
        let at = node(vertex);
        let mut style = match visits[at.index()] {
            Some(_) if path.last() == Some(&at) => format!("fillcolor=\"{YELLOW}\" penwidth=2"),
            Some(_) => "style=dashed".into(),
            None if winning.binary_search(&at).is_ok() => "peripheries=2".into(),
            None => String::new(),
        };
        if proof.barrier.binary_search(&at).is_ok() {
            style += " shape=box";
        }
        dot.vertex(vertex, name(at), &style);

        let mut later: Vec<Vertex> =
            graph.around(vertex).iter().copied().filter(|&far| far > vertex).collect();
        later.sort_unstable();
        later.dedup();
        for far in later {
            let style = match (visits[at.index()], visits[far as usize]) {
                (Some(a), Some(b)) if a.abs_diff(b) == 1 => {
                    format!("color=\"{RED}\" penwidth=2 style=dashed")
                }
                _ if mates[at.index()] == Some(node(far)) => format!("color=\"{SKY}\" penwidth=6"),
                _ => format!("color=\"{INK}\""),
            };
            dot.edge([vertex, far], &style);
        }
    }
    dot.finish()
}
