//! A position of the edge-coloring game, with its certificate.

use alloc::string::String;
use alloc::{format, vec};
use core::fmt::Display;

use petgraph::graph::NodeIndex;

use super::dot::Dot;
use super::{BLUE, INK, RED, YELLOW, headline};
use crate::games::coloring::{Certificate, EdgeColoringGame};
use crate::model::{Certified, Color};

/// The position as Graphviz DOT: the colored edges, the terminals, and the certificate.
///
/// The edges of the certificate's two trees or forests are labelled A and B, and its parts are
/// boxed. The free edges that cross the parts are the weak ones, at which Red wins, and are drawn
/// double. `name` gives each vertex's label, which may hold any character. The
/// [module](crate::draw) has an example.
pub fn coloring_dot<Name: Display>(
    game: &EdgeColoringGame,
    name: impl Fn(NodeIndex) -> Name,
) -> String {
    let (key, partition, forests) = match game.certificate() {
        Certificate::Trees(trees) => ("A and B: two trees that span the terminals", vec![], trees),
        Certificate::Partition(parts) => (
            "double line: the free edges between the boxes and single vertices, which are too few",
            parts,
            Default::default(),
        ),
        Certificate::Separation { partition, forests, .. } => (
            "double line: the free edges between the boxes and single vertices, in two forests A and B",
            partition,
            forests,
        ),
    };
    let mut dot =
        Dot::new(&[&headline(game), key, "thick: blue, dashed: red, double outline: terminal"]);
    let mut terminals = game.terminals().peekable();
    for vertex in game.vertices() {
        let style = terminals.next_if_eq(&vertex).map_or("", |_| "peripheries=2");
        dot.vertex(vertex, name(vertex), style);
    }
    for (number, part) in partition.iter().enumerate().filter(|(_, part)| part.len() > 1) {
        dot.cluster(number, part.iter().map(|vertex| vertex.index()));
    }

    let mut labels = vec![0; game.edges().last().map_or(0, |last| last.index() + 1)];
    for (bit, forest) in [1, 2].into_iter().zip(forests) {
        forest.into_iter().for_each(|edge| labels[edge.index()] |= bit);
    }
    let mut parts = vec![0; game.vertices().last().map_or(0, |last| last.index() + 1)];
    for (number, part) in partition.iter().enumerate() {
        part.iter().for_each(|vertex| parts[vertex.index()] = number);
    }
    for (edge, ends) in game.edges().filter_map(|edge| Some((edge, game.ends(edge)?))) {
        let label = labels[edge.index()];
        let style = match game.color(edge) {
            Some(Color::Blue) => format!("color=\"{BLUE}\" penwidth=5"),
            Some(Color::Red) => format!("color=\"{RED}\" penwidth=2 style=dashed"),
            None if parts[ends.0.index()] != parts[ends.1.index()] => {
                format!("color=\"{INK}:{YELLOW}:{INK}\" penwidth=2")
            }
            None if label > 0 => format!("color=\"{INK}\""),
            None => String::new(),
        };
        dot.edge(ends, &format!("label=\"{}\" {style}", ["", " A", " B", " AB"][label]));
    }
    dot.finish()
}
