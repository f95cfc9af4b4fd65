//! The proof of an edge-coloring position, and its checker, which uses no solver.

use alloc::vec;
use alloc::vec::Vec;

use petgraph::graph::{EdgeIndex, NodeIndex};

use super::state::{ColoringState, EdgeState};
use crate::graph::{DisjointSets, NONE, Vertex};
use crate::model::{CertificateError, Color, ensure};

/// The proof of who wins a position of the edge-coloring game.
///
/// Lists may be in any order. In a finished game, "to move" means whose turn it would be.
///
/// ```
/// use graph_games::coloring::Certificate;
/// use graph_games::petgraph::graph::{EdgeIndex, NodeIndex};
/// use graph_games::{Certified, Color, EdgeColoringGame, Outcome, graph};
///
/// let pair = EdgeColoringGame::new(&graph::from_edges(2, [(0, 1), (0, 1)])?);
/// let trees = Certificate::Trees([0, 1].map(|edge| vec![EdgeIndex::new(edge)]));
/// assert_eq!(pair.verify(&trees)?, Outcome::Win(Color::Blue));
///
/// let apart = Certificate::Partition(vec![vec![NodeIndex::new(0)], vec![NodeIndex::new(1)]]);
/// let fault = pair.verify(&apart).unwrap_err();
/// assert_eq!(fault.to_string(), "2 free edges cross the 2 parts, and at most 1 may");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Certificate {
    /// Blue wins: two trees of blue or free edges, on one vertex set that holds the terminals.
    ///
    /// They share no free edge, or at most one if Blue is to move. With fewer than two terminals,
    /// both are empty.
    Trees([Vec<EdgeIndex>; 2]),
    /// Red wins a game in which every vertex is a terminal: k ≥ 2 parts that few edges cross.
    ///
    /// The parts are not empty and hold each vertex once. No blue edge crosses them, and fewer than
    /// 2(k - 1) free edges do, or fewer than 2(k - 1) - 1 if Blue is to move.
    Partition(Vec<Vec<NodeIndex>>),
    /// Red wins with any terminals: a way to keep two of them apart.
    Separation {
        /// Parts that are not empty, hold each vertex once, and that no blue edge crosses.
        partition: Vec<Vec<NodeIndex>>,
        /// Two terminals.
        terminals: [NodeIndex; 2],
        /// Two forests on the parts, which together hold each free edge that crosses once. The
        /// first does not join the two terminals' parts. If Blue is to move, nor does the second.
        forests: [Vec<EdgeIndex>; 2],
    },
}

/// The winner that the certificate proves.
pub(super) fn check(proof: &Certificate, state: &ColoringState) -> Result<Color, CertificateError> {
    match proof {
        Certificate::Trees(trees) => check_trees(trees, state).map(|()| Color::Blue),
        Certificate::Partition(parts) => check_count(parts, state).map(|()| Color::Red),
        Certificate::Separation { partition, terminals, forests } => {
            check_separation(partition, *terminals, forests, state).map(|()| Color::Red)
        }
    }
}

/// Blue answers a cut in one tree with an edge of the other, which then serves both.
fn check_trees(trees: &[Vec<EdgeIndex>; 2], state: &ColoringState) -> Result<(), CertificateError> {
    let mut is_used = vec![false; state.network.ends.len()];
    let mut shared = 0;
    let mut spans = [(); 2].map(|()| vec![false; state.network.vertex_bound()]);
    for ((tree, span), name) in trees.iter().zip(&mut spans).zip(["first", "second"]) {
        let mut components = DisjointSets::new(state.network.vertex_bound());
        for edge in tree.iter().map(|edge| edge.index()) {
            let mark = mark_of(edge, state)?;
            ensure!(mark != EdgeState::Red, "edge {edge} is red");
            let ends = state.network.ends[edge];
            ensure!(
                components.join(ends),
                "edge {edge} repeats or closes a cycle in the {name} tree"
            );
            shared += usize::from(is_used[edge] && mark == EdgeState::Free);
            is_used[edge] = true;
            ends.iter().for_each(|&end| span[end as usize] = true);
        }
        let vertices = span.iter().filter(|&&is_spanned| is_spanned).count();
        ensure!(vertices <= tree.len() + 1, "the {name} tree is not connected");
    }
    ensure!(spans[0] == spans[1], "the two trees do not span the same vertices");
    for &terminal in state.network.terminals.iter().filter(|_| state.network.terminals.len() > 1) {
        ensure!(spans[0][terminal as usize], "the trees miss terminal {terminal}");
    }
    let allowed = usize::from(state.turn == Color::Blue);
    ensure!(shared <= allowed, "the trees share {shared} free edges, and may share {allowed}");
    Ok(())
}

/// Blue needs k - 1 of the edges that cross, and Red takes every other one.
fn check_count(
    partition: &[Vec<NodeIndex>],
    state: &ColoringState,
) -> Result<(), CertificateError> {
    ensure!(
        state.network.is_spanning(),
        "a partition alone proves nothing unless every vertex is a terminal"
    );
    let parts = part_of_each_vertex(partition, state)?;
    let crossing = state.edges(EdgeState::Free).filter(|&(_, ends)| crosses(&parts, ends)).count();
    let count = partition.len();
    let allowed = 2 * (count - 1) - 1 - usize::from(state.turn == Color::Blue);
    ensure!(
        crossing <= allowed,
        "{crossing} free edges cross the {count} parts, and at most {allowed} may"
    );
    Ok(())
}

/// Red answers an edge of one forest with an edge of the cycle that it closes in the other, where
/// an imagined edge joins the two terminals. So no blue path ever does.
fn check_separation(
    partition: &[Vec<NodeIndex>],
    terminals: [NodeIndex; 2],
    forests: &[Vec<EdgeIndex>; 2],
    state: &ColoringState,
) -> Result<(), CertificateError> {
    let parts = part_of_each_vertex(partition, state)?;
    let [s, t] = terminals.map(|terminal| terminal.index() as Vertex);
    for vertex in [s, t] {
        ensure!(state.network.is_terminal(vertex), "vertex {vertex} is not a terminal");
    }
    let in_parts = |ends: [Vertex; 2]| ends.map(|end| parts[end as usize]);

    let mut is_used = vec![false; state.network.ends.len()];
    let must_separate = [true, state.turn == Color::Blue];
    for ((forest, must_separate), name) in
        forests.iter().zip(must_separate).zip(["first", "second"])
    {
        let mut components = DisjointSets::new(partition.len());
        for edge in forest.iter().map(|edge| edge.index()) {
            ensure!(mark_of(edge, state)? == EdgeState::Free, "edge {edge} is not free");
            ensure!(!is_used[edge], "edge {edge} is listed twice");
            is_used[edge] = true;
            ensure!(
                components.join(in_parts(state.network.ends[edge])),
                "edge {edge} closes a cycle in the {name} forest"
            );
        }
        ensure!(
            !must_separate || !components.are_joined(in_parts([s, t])),
            "the {name} forest, with the parts, joins terminals {s} and {t}"
        );
    }
    for (edge, _) in state.edges(EdgeState::Free).filter(|&(_, ends)| crosses(&parts, ends)) {
        ensure!(is_used[edge as usize], "edge {edge} crosses the parts and is in neither forest");
    }
    Ok(())
}

/// Checks that there are two parts or more, and that no blue edge crosses them.
fn part_of_each_vertex(
    partition: &[Vec<NodeIndex>],
    state: &ColoringState,
) -> Result<Vec<u32>, CertificateError> {
    ensure!(partition.len() >= 2, "the partition has fewer than two parts");
    let mut parts = vec![NONE; state.network.vertex_bound()];
    for (number, part) in (0..).zip(partition) {
        ensure!(!part.is_empty(), "part {number} is empty");
        for vertex in part.iter().map(|vertex| vertex.index()) {
            ensure!(
                state.network.exists.get(vertex) == Some(&true),
                "the graph has no vertex {vertex}"
            );
            ensure!(parts[vertex] == NONE, "vertex {vertex} is listed twice");
            parts[vertex] = number;
        }
    }
    for (vertex, (&part, &exists)) in parts.iter().zip(&state.network.exists).enumerate() {
        ensure!(part != NONE || !exists, "vertex {vertex} is in no part");
    }
    for (edge, ends) in state.edges(EdgeState::Blue) {
        ensure!(!crosses(&parts, ends), "blue edge {edge} crosses the parts");
    }
    Ok(parts)
}

fn crosses(parts: &[u32], [u, v]: [Vertex; 2]) -> bool {
    parts[u as usize] != parts[v as usize]
}

fn mark_of(edge: usize, state: &ColoringState) -> Result<EdgeState, CertificateError> {
    let mark = state.marks.get(edge).copied().unwrap_or(EdgeState::Hole);
    ensure!(mark != EdgeState::Hole, "the graph has no edge {edge}");
    Ok(mark)
}
