//! An arena and its solution.

use alloc::format;
use alloc::string::String;
use core::fmt::Display;

use petgraph::graph::NodeIndex;

use super::dot::Dot;
use super::{INK, SKY, YELLOW};
use crate::arena::{Arena, Player, Solution};

/// An arena as Graphviz DOT, with owners as shapes, regions as colors and the choices in bold.
///
/// Odd's region also has dashed outlines, and a vertex at which the game ends has a double one.
/// Each vertex shows its name, and its priority unless all have the same.
///
/// ```
/// use graph_games::arena::{Arena, Player};
/// use graph_games::petgraph::graph::DiGraph;
///
/// let arena = Arena::buchi(&DiGraph::<(), ()>::from_edges([(0, 0)]), |_| Player::Odd, |_| true)?;
/// let solution = arena.solve(Default::default())?;
/// assert!(graph_games::draw::arena_dot(&arena, &solution, |_| "idle").contains("idle"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn arena_dot<N: Display>(
    arena: &Arena,
    solution: &Solution,
    name: impl Fn(NodeIndex) -> N,
) -> String {
    let mut dot = Dot::directed(&[
        "Even moves at the ovals, and Odd at the boxes.",
        "Even wins from blue, and Odd from dashed yellow, by the bold arcs.",
    ]);
    let first = arena.vertices().next().and_then(|vertex| arena.priority(vertex));
    let shows_priorities = arena.vertices().any(|vertex| arena.priority(vertex) != first);
    for vertex in arena.vertices() {
        let shape = if arena.owner(vertex) == Some(Player::Even) { "ellipse" } else { "box" };
        let (style, color) = match solution.winner(vertex) {
            Some(Player::Even) => ("filled", SKY),
            Some(Player::Odd) => ("filled,dashed", YELLOW),
            None => ("filled", "white"),
        };
        let outlines = 1 + usize::from(arena.winner_on_arrival(vertex).is_some());
        let label = match arena.priority(vertex).filter(|_| shows_priorities) {
            Some(priority) => format!("{}: {priority}", name(vertex)),
            None => format!("{}", name(vertex)),
        };
        let attributes =
            format!("shape={shape} style=\"{style}\" fillcolor=\"{color}\" peripheries={outlines}");
        dot.vertex(vertex, label, &attributes);
    }
    let bold = format!("penwidth=3 color=\"{INK}\"");
    for tail in arena.vertices() {
        for head in arena.successors(tail) {
            dot.edge((tail, head), if solution.choice(tail) == Some(head) { &bold } else { "" });
        }
    }
    dot.finish()
}
