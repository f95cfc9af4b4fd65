//! Lehman's theorem, applied to one position.
//!
//! Drop the red edges, count each blue edge twice, and pack two forests. The *shortfall* is how
//! much the packing would grow with two more trees on the terminals. At 0 Blue wins, at 1 the mover
//! wins, and from 2 on Red wins. It is found by offering the packing edges between terminals, which
//! are called *imagined* edges here.

use alloc::vec;
use alloc::vec::Vec;

use super::forest_pair::{ForestPair, Homes};
use super::state::{Mark, State};
use crate::forests::{Packing, UNUSED};
use crate::graph::{Edge, Vertex};
use crate::model::Color;

pub(super) enum Shortfall {
    /// One clump holds the terminals.
    Zero,
    /// The packing holds one imagined edge, and has no room for another. `merged` labels the clumps
    /// with that edge, and one of those holds the terminals.
    One { merged: Vec<Vertex> },
    /// The packing holds one imagined edge twice.
    Two,
}

pub(super) struct Analysis {
    pub shortfall: Shortfall,
    /// Labels the clumps without any imagined edge.
    pub clumps: Vec<Vertex>,
    /// Maximum. Its edges are the game's own, by index, then a second copy of each of `blue`, then
    /// the imagined ones. A red edge is a loop.
    packing: Packing,
    blue: Vec<Edge>,
}

impl Analysis {
    /// Analyzes a position before any move.
    pub fn new(state: &State) -> Self {
        let packing = Packing::maximum(state.vertex_bound(), 2, state.ends.clone());
        Self::classify(state, packing, Vec::new())
    }

    /// Analyzes a position by repairing the forests of an earlier one.
    pub fn repaired(state: &State, earlier: &ForestPair) -> Self {
        let blue: Vec<Edge> = state.edges(Mark::Blue).map(|(edge, _)| edge).collect();
        let firsts = (0..state.ends.len()).map(|edge| (edge, 0));
        let copies = firsts.chain(blue.iter().map(|&edge| (edge as usize, 1)));
        let (ends, homes) = copies
            .map(|(edge, copy)| {
                if state.marks[edge].copies() == 0 {
                    return ([0; 2], UNUSED);
                }
                let home = earlier.homes(edge as Edge).iter().nth(copy);
                (state.ends[edge], home.map_or(UNUSED, |forest| forest as u32))
            })
            .unzip();
        let mut packing =
            Packing { vertex_bound: state.vertex_bound(), forest_count: 2, ends, homes };
        packing.maximize();
        Self::classify(state, packing, blue)
    }

    fn classify(state: &State, mut packing: Packing, blue: Vec<Edge>) -> Self {
        let clumps = if packing.edge_count() + 2 >= 2 * state.vertex_count {
            vec![0; state.vertex_bound()]
        } else {
            packing.clumps()
        };
        let shortfall = match terminals_apart(state, &clumps) {
            None => Shortfall::Zero,
            Some(pair) => imagine(state, &mut packing, pair),
        };
        Self { shortfall, clumps, packing, blue }
    }

    /// The forests of each of the game's edges, and last those of the imagined edge.
    pub fn homes(&self, state: &State) -> Vec<Homes> {
        let imagined = state.imagined_edge();
        let names = (0..imagined).chain(self.blue.iter().copied()).chain([imagined; 2]);
        let mut homes = vec![Homes::default(); state.ends.len() + 1];
        for (edge, &home) in names.zip(&self.packing.homes).filter(|&(_, &home)| home != UNUSED) {
            homes[edge as usize].toggle(home as usize);
        }
        homes
    }

    /// The ends of the imagined edge, unless the shortfall is 0.
    pub fn imagined(&self, state: &State) -> Option<[Vertex; 2]> {
        self.packing.ends.get(state.ends.len() + self.blue.len()).copied()
    }

    /// The winning moves of a mover who wins, in ascending order.
    pub fn winning_moves(mut self, state: &State) -> Vec<Edge> {
        let free = state.edges(Mark::Free);
        let Shortfall::One { merged } = &self.shortfall else {
            return free.map(|(edge, _)| edge).collect();
        };
        let first = state.terminals[0];
        if state.turn == Color::Blue {
            // An edge does what the imagined one did if it runs between the clumps that merged.
            let merges = |ends: [Vertex; 2]| {
                ends.iter().all(|&end| merged[end as usize] == merged[first as usize])
                    && self.clumps[ends[0] as usize] != self.clumps[ends[1] as usize]
            };
            return free.filter(|&(_, ends)| merges(ends)).map(|(edge, _)| edge).collect();
        }
        // Losing an edge raises the shortfall if the packing needs it, but would not with more
        // edges between the terminals. When those are all vertices, it would need none.
        let is_spare = self.packing.dispensable();
        let would_be_spare = (!state.is_spanning()).then(|| {
            for &terminal in &state.terminals[1..] {
                self.packing.push_unused([first, terminal]);
            }
            self.packing.dispensable()
        });
        let wins = |&edge: &Edge| {
            !is_spare[edge as usize]
                && would_be_spare.as_ref().is_none_or(|spare| spare[edge as usize])
        };
        free.map(|(edge, _)| edge).filter(wins).collect()
    }
}

/// The first terminal and one in another clump, if there is one.
fn terminals_apart(state: &State, clumps: &[Vertex]) -> Option<[Vertex; 2]> {
    let (&first, others) = state.terminals.split_first()?;
    let is_apart = |&&other: &&Vertex| clumps[other as usize] != clumps[first as usize];
    others.iter().find(is_apart).map(|&other| [first, other])
}

/// Adds an imagined edge to the packing, twice if possible. `s` and `t` are in different clumps.
fn imagine(state: &State, packing: &mut Packing, [s, t]: [Vertex; 2]) -> Shortfall {
    let real_edges = packing.ends.len();
    if packing.try_push([s, t]) && packing.edge_count() + 2 == 2 * state.vertex_count {
        let merged = vec![0; state.vertex_bound()];
        return Shortfall::One { merged };
    }
    if packing.try_push([s, t]) {
        return Shortfall::Two;
    }
    let merged = packing.clumps();
    let Some([_, outside]) = terminals_apart(state, &merged) else {
        return Shortfall::One { merged };
    };
    // If neither s nor t had room for two edges to `outside`, it would have merged with them.
    for end in [s, t] {
        packing.truncate(real_edges);
        if packing.try_push([end, outside]) && packing.try_push([end, outside]) {
            break;
        }
    }
    Shortfall::Two
}
