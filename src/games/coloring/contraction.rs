//! Takes a position of any size to its contracted multigraph, and minimax's answer back.

use alloc::vec;
use alloc::vec::Vec;

use foldhash::fast::FixedState;
use hashbrown::HashMap;
use petgraph::graph::EdgeIndex;

use super::contracted::{Contracted, MAX_VERTICES};
use super::state::{ColoringState, EdgeState};
use crate::graph::{self, DisjointSets, Edge, Vertex};
use crate::model::{Color, Outcome};
use crate::search::{Budget, Minimax, SearchError, Solution, Stats};

pub(super) fn solve(
    state: &ColoringState,
    budget: Budget,
) -> Result<Solution<Color, EdgeIndex>, SearchError> {
    let any_move = state.edges(EdgeState::Free).next().map(|(edge, _)| graph::edge_index(edge));
    let unsearched = |winner: Color, best_move: Option<EdgeIndex>| {
        let (outcome, stats) = (Outcome::Win(winner), Stats::default());
        Ok(Solution { outcome, best_move, stats })
    };
    if state.blue_has_won() {
        return unsearched(Color::Blue, None);
    }
    if !state.blue_can_win() {
        return unsearched(Color::Red, None);
    }

    let mut contraction = Contraction::of(state);
    let mut terminals: Vec<Vertex> =
        state.network.terminals.iter().map(|&t| contraction.sets.leader(t)).collect();
    terminals.sort_unstable();
    terminals.dedup();
    if terminals.len() == 1 {
        // Blue joins the terminals by answering within parallel pairs, whatever is played now.
        return unsearched(Color::Blue, any_move);
    }

    // The terminals get the first numbers, and what they cannot reach gets none.
    let (terminal_count, mut vertices) = (terminals.len(), terminals);
    let mut edges: Vec<([u8; 2], Edge)> = Vec::new();
    let mut next = 0;
    while let Some(&vertex) = vertices.get(next) {
        let mut around: Vec<(Edge, Vertex)> = contraction.neighbors[vertex as usize]
            .iter()
            .map(|(&far, &edge)| (edge, far))
            .collect();
        around.sort_unstable();
        for (edge, far) in around {
            let number = vertices.iter().position(|&known| known == far).unwrap_or_else(|| {
                vertices.push(far);
                vertices.len() - 1
            });
            SearchError::check_size(vertices.len(), MAX_VERTICES, "vertices after contraction")?;
            if next < number {
                edges.push(([next as u8, number as u8], edge));
            }
        }
        next += 1;
    }

    let pairs = edges.iter().map(|&(pair, _)| pair);
    let root = Contracted::new(vertices.len(), terminal_count, pairs, state.turn);
    let Solution { outcome, best_move, stats } = Minimax::new(budget).solve(&root)?;
    let best = edges.iter().find(|&&(pair, _)| Some(pair) == best_move);
    let best_move = best.map(|&(_, edge)| graph::edge_index(edge));
    Ok(Solution { outcome, best_move, stats })
}

/// The simple graph that is left when blue edges and parallel pairs are contracted in cascade.
struct Contraction {
    sets: DisjointSets,
    /// For each leader, the leaders next to it and the one free edge to each.
    neighbors: Vec<HashMap<Vertex, Edge, FixedState>>,
}

impl Contraction {
    /// Only the edges of the smaller of two merging sets are entered again, so O(m log n) in all.
    fn of(state: &ColoringState) -> Self {
        let mut sets = DisjointSets::new(state.network.vertex_bound());
        for (_, ends) in state.edges(EdgeState::Blue) {
            sets.join(ends);
        }
        let mut neighbors =
            vec![HashMap::<Vertex, Edge, FixedState>::default(); state.network.vertex_bound()];
        let mut pending: Vec<Edge> = state.edges(EdgeState::Free).map(|(edge, _)| edge).collect();
        while let Some(edge) = pending.pop() {
            let [u, v] = state.network.ends[edge as usize].map(|end| sets.leader(end));
            if u == v {
                continue;
            }
            neighbors[v as usize].insert(u, edge);
            if neighbors[u as usize].insert(v, edge).is_none() {
                continue;
            }
            sets.join([u, v]);
            let absorbed = if sets.leader(u) == u { v } else { u };
            for (far, edge) in core::mem::take(&mut neighbors[absorbed as usize]) {
                neighbors[far as usize].remove(&absorbed);
                pending.push(edge);
            }
        }
        Self { sets, neighbors }
    }
}
