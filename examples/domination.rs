//! Prints the game domination number of each graph on standard input, in graph6 or any other
//! format.
//!
//! ```text
//! nauty-geng -c 8 | cargo run --release --example domination | sort | uniq -c
//! ```
//!
//! The players take turns to choose a vertex, which dominates itself and its neighbors. Each choice
//! must dominate a new vertex. Dominator starts and wants few moves, and Staller wants many.

use std::error::Error;
use std::io::{self, Write};

use graph_games::Seat;
use graph_games::format::GraphReader;
use graph_games::graph::{SmallGraph, VertexSet};
use graph_games::petgraph::graph::NodeIndex;
use graph_games::search::{Budget, Scorer, Scoring};

#[derive(Clone, PartialEq, Eq, Hash)]
struct Domination<'a> {
    graph: &'a SmallGraph,
    undominated: VertexSet,
    mover: Seat,
}

impl Domination<'_> {
    fn undominated_after(&self, vertex: NodeIndex) -> VertexSet {
        self.undominated - self.graph.neighbors(vertex) - VertexSet::of(vertex)
    }
}

impl Scoring for Domination<'_> {
    type Move = NodeIndex;

    fn mover(&self) -> Seat {
        self.mover
    }

    fn moves(&self) -> impl Iterator<Item = NodeIndex> {
        self.graph.vertices().iter().filter(|&it| self.undominated_after(it) != self.undominated)
    }

    /// Each move is a point for Staller, whoever makes it.
    fn after(&self, vertex: NodeIndex) -> (Self, i32) {
        let (undominated, mover) = (self.undominated_after(vertex), self.mover.opponent());
        (Self { undominated, mover, ..*self }, if self.mover == Seat::First { -1 } else { 1 })
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut out = io::stdout().lock();
    for file in GraphReader::new(io::stdin().lock()) {
        let file = file?;
        file.notes().iter().for_each(|note| eprintln!("note: {note}"));
        let graph = SmallGraph::new(&file.graph())?;
        let start = Domination { graph: &graph, undominated: graph.vertices(), mover: Seat::First };
        writeln!(out, "{}", -Scorer::new(Budget::default()).margin(&start)?)?;
    }
    Ok(())
}
