//! A position of geography, or all its starts, with the matching that decides them.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};
use core::fmt::Display;

use petgraph::graph::NodeIndex;

use super::dot::Dot;
use super::{INK, RED, SKY, YELLOW, headline};
use crate::games::geography::{Certificate, GeographyGame};
use crate::graph::{self, UndirectedGraph};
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
    let edges = game.vertices().flat_map(|u| game.neighbors(u).map(move |v| (u, v)));
    let scene = Scene {
        vertices: game.vertices().collect(),
        edges: edges.filter(|(u, v)| u < v).collect(),
        proof: game.certificate(),
        winning: game.winning_moves(),
        path: game.path().collect(),
    };
    scene.draw(Dot::new(&[&headline(game), key, PROOF_KEY]), name)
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
    let links = graph::edge_ends(graph).into_iter().filter(|[u, v]| u != v);
    let mut edges: Vec<_> =
        links.map(|[u, v]| [u.min(v), u.max(v)].map(graph::node).into()).collect();
    edges.sort_unstable();
    edges.dedup();
    let scene = Scene {
        vertices: graph::flagged(&graph::vertex_flags(graph)).collect(),
        edges,
        proof: Certificate { matching: matching.pairs().collect(), barrier: matching.barrier() },
        winning: matching.essential_vertices(),
        path: Vec::new(),
    };
    let key = "double outline: a start from which the first player wins";
    scene.draw(Dot::new(&[key, PROOF_KEY]), name)
}

/// Every list but the path is in ascending order, and a pair has its lower vertex first.
struct Scene {
    vertices: Vec<NodeIndex>,
    edges: Vec<(NodeIndex, NodeIndex)>,
    proof: Certificate,
    winning: Vec<NodeIndex>,
    path: Vec<NodeIndex>,
}

impl Scene {
    fn draw<Name: Display>(self, mut dot: Dot, name: impl Fn(NodeIndex) -> Name) -> String {
        let mut visits = vec![None; self.vertices.last().map_or(0, |last| last.index() + 1)];
        for (visit, vertex) in self.path.iter().enumerate() {
            visits[vertex.index()] = Some(visit);
        }
        for vertex in self.vertices {
            let mut style = match visits[vertex.index()] {
                Some(_) if self.path.last() == Some(&vertex) => {
                    format!("fillcolor=\"{YELLOW}\" penwidth=2")
                }
                Some(_) => "style=dashed".into(),
                None if self.winning.binary_search(&vertex).is_ok() => "peripheries=2".into(),
                None => String::new(),
            };
            if self.proof.barrier.binary_search(&vertex).is_ok() {
                style += " shape=box";
            }
            dot.vertex(vertex, name(vertex), &style);
        }
        for (u, v) in self.edges {
            let style = match (visits[u.index()], visits[v.index()]) {
                (Some(a), Some(b)) if a.abs_diff(b) == 1 => {
                    format!("color=\"{RED}\" penwidth=2 style=dashed")
                }
                _ if self.proof.matching.binary_search(&(u, v)).is_ok() => {
                    format!("color=\"{SKY}\" penwidth=6")
                }
                _ => format!("color=\"{INK}\""),
            };
            dot.edge((u, v), &style);
        }
        dot.finish()
    }
}
