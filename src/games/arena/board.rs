//! An arena, as a user makes and reads it.

use alloc::boxed::Box;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;

use petgraph::graph::NodeIndex;

use super::Player;
use super::rules::ArenaRules;
use super::solver::Solver;
use crate::graph::{self, Adjacency, DirectedGraph, GraphError, Vertex, in_order, node};
use crate::model::Lock;

/// A directed graph whose vertices have owners, and an objective. The [module](crate::arena) has an
/// example.
///
/// Loops, parallel arcs, dead ends and the holes of a `StableGraph` are all allowed. Making one
/// takes O(n + m), and asks each closure about each vertex once. Clones share the graph.
#[derive(Clone)]
#[doc(alias("parity game", "Büchi game", "reachability game", "safety game"))]
pub struct Arena(pub(super) Arc<ArenaRules>, pub(super) Lock<Option<Box<Solver>>>);

impl Arena {
    /// Even wins if the token comes to a target, which ends the game.
    ///
    /// # Errors
    ///
    /// The graph has more than 2²⁷ vertices or 2²⁹ arcs.
    pub fn reach(
        graph: &impl DirectedGraph,
        owner: impl FnMut(NodeIndex) -> Player,
        mut is_target: impl FnMut(NodeIndex) -> bool,
    ) -> Result<Self, GraphError> {
        Self::new(graph, owner, |vertex| (1, is_target(vertex).then_some(Player::Even)))
    }

    /// Even wins if the token never leaves the safe vertices. Leaving them ends the game.
    ///
    /// # Errors
    ///
    /// As for [`reach`](Self::reach).
    pub fn safety(
        graph: &impl DirectedGraph,
        owner: impl FnMut(NodeIndex) -> Player,
        mut is_safe: impl FnMut(NodeIndex) -> bool,
    ) -> Result<Self, GraphError> {
        Self::new(graph, owner, |vertex| (0, (!is_safe(vertex)).then_some(Player::Odd)))
    }

    /// Even wins if the token visits accepting vertices infinitely often.
    ///
    /// # Errors
    ///
    /// As for [`reach`](Self::reach).
    pub fn buchi(
        graph: &impl DirectedGraph,
        owner: impl FnMut(NodeIndex) -> Player,
        mut is_accepting: impl FnMut(NodeIndex) -> bool,
    ) -> Result<Self, GraphError> {
        Self::parity(graph, owner, |vertex| 1 + u32::from(is_accepting(vertex)))
    }

    /// Even wins if the highest priority that the token sees infinitely often is even.
    ///
    /// # Errors
    ///
    /// As for [`reach`](Self::reach).
    pub fn parity(
        graph: &impl DirectedGraph,
        owner: impl FnMut(NodeIndex) -> Player,
        mut priority: impl FnMut(NodeIndex) -> u32,
    ) -> Result<Self, GraphError> {
        Self::new(graph, owner, |vertex| (priority(vertex), None))
    }

    /// All vertices, in ascending order.
    pub fn vertices(&self) -> impl Iterator<Item = NodeIndex> {
        graph::flagged(&self.0.exists)
    }

    /// Where the vertex's arcs lead, in ascending order and without repeats.
    pub fn successors(&self, vertex: NodeIndex) -> impl Iterator<Item = NodeIndex> {
        in_order(self.known(vertex).into_iter().flat_map(|v| self.0.successors.around(v)).copied())
    }

    /// Who moves from the vertex. `None` if the graph has no such vertex.
    pub fn owner(&self, vertex: NodeIndex) -> Option<Player> {
        self.known(vertex).map(|vertex| self.0.owners[vertex as usize])
    }

    /// The vertex's priority, or `None` if the graph has no such vertex. In a Büchi game it is 2
    /// for an accepting vertex and else 1. It is 1 throughout a reachability game, and 0 in a
    /// safety game.
    pub fn priority(&self, vertex: NodeIndex) -> Option<u32> {
        self.known(vertex).map(|vertex| self.0.priorities[vertex as usize])
    }

    /// Who has won if the token comes to the vertex, where that ends the game: at a target, an
    /// unsafe vertex or a dead end.
    pub fn winner_on_arrival(&self, vertex: NodeIndex) -> Option<Player> {
        self.0.ends[self.known(vertex)? as usize]
    }

    /// A parity game on all vertices of the lists.
    pub(crate) fn of_lists(
        successors: Adjacency,
        owners: Vec<Player>,
        priorities: Vec<u32>,
    ) -> Self {
        let (exists, ends) = (alloc::vec![true; owners.len()], alloc::vec![None; owners.len()]);
        Self::with_dead_ends(ArenaRules { exists, successors, owners, priorities, ends })
    }

    fn new<G: DirectedGraph>(
        graph: &G,
        mut owner: impl FnMut(NodeIndex) -> Player,
        mut objective: impl FnMut(NodeIndex) -> (u32, Option<Player>),
    ) -> Result<Self, GraphError> {
        graph::check_graph_size(graph)?;
        let exists = graph::vertex_flags(graph);
        let successors =
            Adjacency::of_arcs(exists.len(), || G::edges(graph).map(|(_, [u, v])| (u, v)));
        let describe = |(vertex, &exists): (Vertex, &bool)| match exists {
            true => (owner(node(vertex)), objective(node(vertex))),
            false => (Player::Even, (0, None)),
        };
        let (owners, (priorities, ends)) = (0..).zip(&exists).map(describe).collect();
        Ok(Self::with_dead_ends(ArenaRules { exists, successors, owners, priorities, ends }))
    }

    fn with_dead_ends(mut rules: ArenaRules) -> Self {
        for vertex in rules.successors.vertices().filter(|&v| rules.successors.range(v).is_empty())
        {
            rules.ends[vertex as usize].get_or_insert(rules.owners[vertex as usize].opponent());
        }
        Self(Arc::new(rules), Lock::new(None))
    }

    fn known(&self, vertex: NodeIndex) -> Option<Vertex> {
        graph::known(&self.0.exists, vertex).ok()
    }
}

impl fmt::Debug for Arena {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Arena").field("vertices", &self.vertices().count()).finish_non_exhaustive()
    }
}
