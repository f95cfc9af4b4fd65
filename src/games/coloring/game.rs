//! The game as users hold it: the rules, with the winner's strategy kept up to date.

use alloc::vec::Vec;
use core::fmt;

use petgraph::graph::{EdgeIndex, NodeIndex};

use super::analysis::Analysis;
use super::state::{Mark, State};
use super::strategy::Strategy;
use super::{Certificate, Rules, certificate, contraction};
use crate::graph::{self, Edge, GraphError, Incidence, Race, UndirectedGraph};
use crate::model::{
    CertificateError, Certified, Color, CombinatorialGame, IllegalMove, Outcome, Status, debug_game,
};
use crate::search::{Budget, SearchError, Solution};

/// Shannon's switching game on any multigraph, solved. A move is the edge to color.
///
/// Parallel edges are distinct moves. A loop is a legal and useless move. An isolated terminal
/// hands Red the game, and any other isolated vertex does not matter. A hole of a `StableGraph` is
/// neither vertex nor edge. The [module](crate::coloring) has the rules and an example.
///
/// # Complexity
///
/// | Call | Time |
/// |---|---|
/// | `status`, `outcome`, `best_move` | O(1) |
/// | `play` of any move by the loser, or of the winner's `best_move` | O(log² n) amortized, and a look at the edges of one vertex |
/// | `play` of another move by the winner, and `undo` | the same if the winner's two forests allow it, and otherwise a repair: a search near the edge, and failing that a new analysis of the whole graph |
/// | `legal_moves` | O(m) in all |
/// | `winning_moves`, `certificate`, `verify` | a few scans of the graph |
///
/// While Red is winning, each red move also searches from both ends of its edge to see whether the
/// terminals are still connected. That is local on most graphs, and O(m) at worst.
#[derive(Clone)]
pub struct EdgeColoringGame {
    state: State,
    strategy: Strategy,
    /// `None` exactly when the game is over.
    best_move: Option<Edge>,
    /// Where the search for a useful edge goes on, so that a whole game scans the edges once.
    cursor: usize,
    /// Built when a move first needs it, since most graphs are only asked for their outcome.
    incidence: Option<Incidence>,
    race: Race,
}

impl EdgeColoringGame {
    /// The game in which Red starts and Blue must join all vertices.
    ///
    /// # Panics
    ///
    /// The graph has more than 2²⁷ vertices or 2²⁹ edges.
    ///
    /// # Complexity
    ///
    /// That of a [`ForestPacking`](crate::forests::ForestPacking) of two forests, and its clumps.
    pub fn new(graph: &impl UndirectedGraph) -> Self {
        Self::with_rules(graph, Rules::default()).unwrap_or_else(|too_large| panic!("{too_large}"))
    }

    /// The game with a choice of first player and terminals. [`Rules`] has an example.
    ///
    /// # Errors
    ///
    /// A terminal is not in the graph, or the graph has more than 2²⁷ vertices or 2²⁹ edges.
    ///
    /// # Complexity
    ///
    /// As for [`new`](Self::new).
    pub fn with_rules(graph: &impl UndirectedGraph, rules: Rules) -> Result<Self, GraphError> {
        let state = State::new(graph, rules)?;
        let mut game = Self {
            strategy: Strategy::new(&state, Analysis::new(&state)),
            state,
            best_move: None,
            cursor: 0,
            incidence: None,
            race: Race::default(),
        };
        let is_over = match game.strategy.winner() {
            Color::Blue => game.state.blue_has_won(),
            Color::Red => !game.state.blue_can_win(),
        };
        game.choose_move(is_over);
        Ok(game)
    }

    /// The edge's color, in O(1). `None` if it is free, or not in the graph.
    pub fn color(&self, edge: EdgeIndex) -> Option<Color> {
        match self.state.marks.get(edge.index())? {
            Mark::Red => Some(Color::Red),
            Mark::Blue => Some(Color::Blue),
            Mark::Free | Mark::Hole => None,
        }
    }

    /// The edges that have been colored, in the order of play.
    pub fn history(&self) -> impl Iterator<Item = EdgeIndex> {
        self.state.history().map(graph::edge_index)
    }

    /// The vertices that Blue must join, in ascending order.
    pub fn terminals(&self) -> impl Iterator<Item = NodeIndex> {
        self.state.terminals.iter().copied().map(graph::node)
    }

    /// Solves the position a second way: by memoized minimax on the contracted multigraph.
    ///
    /// A red edge is deleted. A blue edge is contracted, and so is any pair of parallel edges,
    /// since Blue answers one with the other. The search does not consult Lehman's theorem, so each
    /// is a check on the other. [`outcome`](CombinatorialGame::outcome) is far faster.
    ///
    /// # Errors
    ///
    /// The budget is spent, or more than 64 vertices are left after contraction.
    ///
    /// # Complexity
    ///
    /// Exponential. The default budget is ample for 14 vertices and 28 edges.
    ///
    /// # Example
    ///
    /// ```
    /// use graph_games::search::Budget;
    /// use graph_games::{CombinatorialGame, EdgeColoringGame, graph};
    ///
    /// let game = EdgeColoringGame::new(&graph::from_edges(3, [(0, 1), (1, 2), (2, 0), (0, 2)])?);
    /// assert_eq!(game.minimax(Budget::default())?.outcome(), game.outcome());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn minimax(&self, budget: Budget) -> Result<Solution<Color, EdgeIndex>, SearchError> {
        contraction::solve(&self.state, budget)
    }

    pub(crate) fn state(&self) -> &State {
        &self.state
    }

    fn follow(&mut self, edge: Edge, before: Mark) {
        let tools = (incidence(&mut self.incidence, &self.state), &mut self.race);
        self.strategy.follow(&self.state, tools, edge, before);
    }

    /// Whether coloring this edge red has cut the terminals apart.
    fn has_cut_terminals(&mut self, edge: Edge) -> bool {
        let (state, ends) = (&self.state, self.state.ends[edge as usize]);
        if ends[0] == ends[1] {
            return false;
        }
        let is_open = |edge: Edge| state.marks[edge as usize] != Mark::Red;
        let side = self.race.smaller_side(incidence(&mut self.incidence, state), ends, is_open);
        side.is_some_and(|side| state.splits_terminals(side))
    }

    fn choose_move(&mut self, is_over: bool) {
        let mut reply = None;
        if self.strategy.has_flaw() {
            reply = self.strategy.reply(&self.state, incidence(&mut self.incidence, &self.state));
        }
        self.best_move = if is_over { None } else { reply.or_else(|| self.useful_edge()) };
    }

    /// A free edge that matters to the strategy and closes no blue cycle. Any free edge would keep
    /// the outcome, but these bring the end closer, and an unfinished game always has one.
    fn useful_edge(&mut self) -> Option<Edge> {
        let state = &self.state;
        let is_useful = |&edge: &usize| {
            let [u, v] = state.ends[edge];
            state.marks[edge] == Mark::Free
                && self.strategy.scope.contains([u, v])
                && state.blue_leader(u) != state.blue_leader(v)
        };
        self.cursor = (self.cursor..state.ends.len()).chain(0..self.cursor).find(is_useful)?;
        Some(self.cursor as Edge)
    }
}

fn incidence<'a>(built: &'a mut Option<Incidence>, state: &State) -> &'a Incidence {
    built.get_or_insert_with(|| Incidence::of_ends(state.vertex_bound(), &state.ends))
}

impl fmt::Debug for EdgeColoringGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_game(self, "EdgeColoringGame", self.history(), f)
    }
}

impl CombinatorialGame for EdgeColoringGame {
    type Player = Color;
    type Move = EdgeIndex;

    fn status(&self) -> Status<Color> {
        match self.best_move {
            Some(_) => Status::ToMove(self.state.turn),
            None => Status::Over(self.outcome()),
        }
    }

    fn legal_moves(&self) -> impl Iterator<Item = EdgeIndex> {
        let free = self.best_move.into_iter().flat_map(|_| self.state.edges(Mark::Free));
        free.map(|(edge, _)| graph::edge_index(edge))
    }

    fn play(&mut self, edge: EdgeIndex) -> Result<(), IllegalMove> {
        let mover = self.status().mover().ok_or_else(IllegalMove::game_over)?;
        let edge = match self.state.marks.get(edge.index()) {
            Some(Mark::Free) => edge.index() as Edge,
            Some(Mark::Red) => return Err(IllegalMove::new("the edge is already red")),
            Some(Mark::Blue) => return Err(IllegalMove::new("the edge is already blue")),
            Some(Mark::Hole) | None => {
                let reason = alloc::format!("the graph has no edge {}", edge.index());
                return Err(IllegalMove::new(reason));
            }
        };
        self.state.color(edge);
        self.follow(edge, Mark::Free);
        let is_over = match mover {
            Color::Blue => self.state.blue_has_won(),
            Color::Red => self.strategy.winner() == Color::Red && self.has_cut_terminals(edge),
        };
        self.choose_move(is_over);
        Ok(())
    }

    fn undo(&mut self) -> Option<EdgeIndex> {
        let edge = self.state.uncolor()?;
        let before = match self.state.turn {
            Color::Red => Mark::Red,
            Color::Blue => Mark::Blue,
        };
        self.follow(edge, before);
        self.choose_move(false);
        Some(graph::edge_index(edge))
    }

    fn outcome(&self) -> Outcome<Color> {
        Outcome::Win(self.strategy.winner())
    }

    fn best_move(&self) -> Option<EdgeIndex> {
        self.best_move.map(graph::edge_index)
    }

    fn winning_moves(&self) -> Vec<EdgeIndex> {
        if self.status() != Status::ToMove(self.strategy.winner()) {
            return Vec::new();
        }
        if !self.strategy.has_flaw() {
            return self.legal_moves().collect();
        }
        let moves = self.strategy.analyze(&self.state).winning_moves(&self.state);
        moves.into_iter().map(graph::edge_index).collect()
    }
}

/// Red's certificate is a [`Certificate::Partition`] exactly when every vertex is a terminal.
/// Before any move its parts are the [clumps](crate::forests::ForestPacking::clumps): Blue could
/// hold each of them together, and the edges between them are the weak ones.
impl Certified for EdgeColoringGame {
    type Certificate = Certificate;

    fn certificate(&self) -> Certificate {
        self.strategy.certificate(&self.state, self.best_move)
    }

    fn verify(&self, proof: &Certificate) -> Result<Outcome<Color>, CertificateError> {
        certificate::check(proof, &self.state).map(Outcome::Win)
    }
}
