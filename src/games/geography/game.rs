//! The rules, and perfect play from a maximum matching of the unvisited vertices.

use alloc::vec::Vec;
use core::fmt;

use petgraph::graph::NodeIndex;

use super::certificate::{self, Certificate};
use super::strongest;
use crate::graph::{self, GraphError, UndirectedGraph, Vertex, in_order, node};
use crate::matching::{Matching, Role};
use crate::model::{
    CertificateError, Certified, CombinatorialGame, IllegalMove, Outcome, Seat, Status,
    allows_win_in_one, debug_game,
};
use crate::search::{Budget, SearchError};

/// Undirected vertex geography on any graph, solved. A move is the vertex that the token goes to.
///
/// Loops and parallel edges change nothing, an isolated vertex is a start that loses at once, and a
/// hole of a `StableGraph` is not a vertex. The [module](crate::geography) has the rules and an
/// example.
///
/// # Complexity
///
/// | Call | Time |
/// |---|---|
/// | `status`, `outcome`, `best_move` | O(1) |
/// | `legal_moves` | O(d log d) at a vertex of degree d |
/// | `play`, `undo` | one repair, as in [`Matching::remove_vertex`] |
/// | `winning_moves`, `strongest_move`, `certificate`, `verify` | one to three scans of the graph |
#[derive(Clone)]
pub struct GeographyGame {
    /// Maximum on the unvisited vertices. The token's own vertex is removed too.
    matching: Matching,
    current: Stop,
    earlier: Vec<Stop>,
}

/// A position of the token, with all that is known about it.
#[derive(Clone, Copy, Debug)]
struct Stop {
    vertex: Vertex,
    mover_wins: bool,
    /// `None` if the token is stuck.
    best_move: Option<Vertex>,
}

impl GeographyGame {
    /// Puts the token on `start`, with [`Seat::First`] to move.
    ///
    /// # Errors
    ///
    /// `start` is not in the graph, or the graph has more than 2²⁷ vertices or 2²⁹ edges.
    ///
    /// # Complexity
    ///
    /// That of [`Matching::maximum`].
    pub fn new(graph: &impl UndirectedGraph, start: NodeIndex) -> Result<Self, GraphError> {
        graph::check_graph_size(graph)?;
        let matching = Matching::maximum(graph);
        let start = matching.known(start)?;
        Ok(Self::with_matching(matching, start))
    }

    /// Every start from which the first player wins, in ascending order.
    ///
    /// # Panics
    ///
    /// The graph has more than 2²⁷ vertices or 2²⁹ edges.
    ///
    /// # Complexity
    ///
    /// One [`Matching::maximum`] and one Gallai-Edmonds decomposition, for all starts together.
    pub fn winning_starts(graph: &impl UndirectedGraph) -> Vec<NodeIndex> {
        Matching::maximum(graph).essential_vertices()
    }

    /// The graph's vertices, visited or not, in ascending order.
    pub fn vertices(&self) -> impl Iterator<Item = NodeIndex> {
        graph::flagged(self.matching.vertex_flags())
    }

    /// The other vertices that an edge joins to this one, visited or not, in ascending order. There
    /// are none if it is not in the graph.
    ///
    /// ```
    /// use graph_games::{GeographyGame, graph};
    ///
    /// let game = GeographyGame::new(&graph::from_edges(3, [(2, 1), (1, 0), (0, 1)])?, 0.into())?;
    /// assert_eq!(game.vertices().count(), 3);
    /// assert!(game.neighbors(1.into()).eq([0.into(), 2.into()]));
    /// # Ok::<(), graph::GraphError>(())
    /// ```
    pub fn neighbors(&self, vertex: NodeIndex) -> impl Iterator<Item = NodeIndex> {
        let known = self.matching.known(vertex).into_iter();
        in_order(known.flat_map(|vertex| self.matching.graph().around(vertex)).copied())
    }

    /// Where the token stands.
    pub fn token(&self) -> NodeIndex {
        node(self.current.vertex)
    }

    /// The visited vertices, from the start to the token.
    pub fn path(&self) -> impl Iterator<Item = NodeIndex> {
        let stops = self.earlier.iter().chain([&self.current]);
        stops.map(|stop| node(stop.vertex))
    }

    pub(crate) fn with_matching(mut matching: Matching, start: Vertex) -> Self {
        Self { current: Stop::at(start, &mut matching), matching, earlier: Vec::new() }
    }

    /// Who moves next, or would if the token were not stuck.
    pub(crate) fn turn(&self) -> Seat {
        Seat::after(self.earlier.len())
    }

    /// Checks a certificate whose vertices go by other names, as a board's cells do.
    pub(crate) fn verify_named<V: Copy + fmt::Debug>(
        &self,
        proof: &Certificate<V>,
        index: impl Fn(V) -> Option<NodeIndex>,
    ) -> Result<Outcome<Seat>, CertificateError> {
        let graph = self.matching.graph();
        let mut in_play = self.matching.vertex_flags().to_vec();
        for stop in &self.earlier {
            in_play[stop.vertex as usize] = false;
        }
        let mover_wins = certificate::check(proof, index, graph, &in_play, self.current.vertex)?;
        Ok(self.outcome_if(mover_wins))
    }

    fn outcome_if(&self, mover_wins: bool) -> Outcome<Seat> {
        Outcome::Win(self.turn().or_opponent(mover_wins))
    }
}

impl Stop {
    /// Visits `vertex`. The mover wins exactly if that shrinks the matching.
    fn at(vertex: Vertex, matching: &mut Matching) -> Self {
        let winning_move = matching.remove(vertex);
        Self {
            vertex,
            mover_wins: winning_move.is_some(),
            best_move: winning_move.or_else(|| matching.neighbors(vertex).next()),
        }
    }
}

impl fmt::Debug for GeographyGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_game(self, "GeographyGame", f).field("token", &self.token()).finish_non_exhaustive()
    }
}

impl CombinatorialGame for GeographyGame {
    type Player = Seat;
    type Move = NodeIndex;

    fn status(&self) -> Status<Seat> {
        match self.current.best_move {
            Some(_) => Status::ToMove(self.turn()),
            None => Status::Over(self.outcome()),
        }
    }

    fn legal_moves(&self) -> impl Iterator<Item = NodeIndex> {
        in_order(self.matching.neighbors(self.current.vertex))
    }

    fn history(&self) -> impl Iterator<Item = NodeIndex> {
        self.path().skip(1)
    }

    fn play(&mut self, to: NodeIndex) -> Result<(), IllegalMove> {
        if self.current.best_move.is_none() {
            return Err(IllegalMove::game_over());
        }
        let to = self.matching.known(to).map_err(IllegalMove::because)?;
        if !self.matching.is_present(to) {
            return Err(IllegalMove::already_visited());
        }
        if !self.matching.graph().around(to).contains(&self.current.vertex) {
            return Err(IllegalMove::new("no edge leads there from the token"));
        }
        self.earlier.push(self.current);
        self.current = Stop::at(to, &mut self.matching);
        Ok(())
    }

    fn undo(&mut self) -> Option<NodeIndex> {
        let left = core::mem::replace(&mut self.current, self.earlier.pop()?);
        self.matching.restore(left.vertex);
        Some(node(left.vertex))
    }

    #[inline]
    fn try_outcome(&self, _: Budget) -> Result<Outcome<Seat>, SearchError> {
        Ok(self.outcome_if(self.current.mover_wins))
    }

    #[inline]
    fn try_best_move(&self, _: Budget) -> Result<Option<NodeIndex>, SearchError> {
        Ok(self.current.best_move.map(node))
    }

    /// A winner takes the winning move that leaves the fewest replies.
    fn try_strongest_move(&self, _: Budget) -> Result<Option<NodeIndex>, SearchError> {
        Ok(strongest::choose(self, &self.matching))
    }

    fn allows_win_in_one(&self, to: &NodeIndex) -> Option<bool> {
        allows_win_in_one(self, to)
    }

    fn try_winning_moves(&self, _: Budget) -> Result<Vec<NodeIndex>, SearchError> {
        if !self.current.mover_wins {
            return Ok(Vec::new());
        }
        let roles = self.matching.roles();
        let opponent_loses = |to: &NodeIndex| roles[to.index()] == Role::Avoidable;
        Ok(self.legal_moves().filter(opponent_loses).collect())
    }
}

impl Certified for GeographyGame {
    type Certificate = Certificate;

    fn try_certificate(&self, _: Budget) -> Result<Certificate, SearchError> {
        // The token is matched on its return exactly if the matching grows, so if the mover wins.
        let mut with_token = self.matching.clone();
        with_token.restore(self.current.vertex);
        Ok(Certificate { matching: with_token.pairs().collect(), barrier: with_token.barrier() })
    }

    fn verify(&self, proof: &Certificate) -> Result<Outcome<Seat>, CertificateError> {
        self.verify_named(proof, Some)
    }
}
