//! The game as users hold it: the rules, with the winner's strategy kept up to date.

use alloc::vec::Vec;
use core::fmt;

use petgraph::graph::{EdgeIndex, NodeIndex};

use super::cuts::Cuts;
use super::state::{ColoringState, EdgeState};
use super::strategy::{Advice, Strategy};
use super::{Certificate, EdgeColoringPosition, Rules, certificate, contraction, strongest};
use crate::forests;
use crate::graph::{self, Edge, GraphError, UndirectedGraph};
use crate::model::{
    CertificateError, Certified, Color, CombinatorialGame, IllegalMove, Outcome, Status,
    allows_win_in_one, debug_game,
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
/// | `play` of any move by the loser, or of the winner's `best_move` | O(log² n) amortized |
/// | `play` of another move by the winner | the same if the winner's two forests allow it, and otherwise a search near the edge; failing that, an analysis of a few scans of the graph |
/// | `undo` | no more than the move, and never a search; after undoing a move that took an analysis, the next `play` takes one too |
/// | `legal_moves` | O(m) in all |
/// | `winning_moves`, `strongest_move`, `certificate`, `verify` | a few scans of the graph |
///
/// While Red is winning, each red move also searches from both ends of its edge to see whether the
/// terminals are still connected. That is local on most graphs, and O(m) at worst.
#[derive(Clone)]
#[doc(alias("Shannon switching game", "Lehman"))]
pub struct EdgeColoringGame {
    state: ColoringState,
    strategy: Strategy,
    assessment: Assessment,
    /// The verdict before each move.
    earlier: Vec<Assessment>,
    /// Where the search for a useful edge goes on, so that a whole game scans the edges once.
    cursor: usize,
    cuts: Cuts,
}

#[derive(Clone, Copy)]
struct Assessment {
    winner: Color,
    /// `None` exactly when the game is over.
    best_move: Option<Edge>,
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

    /// The game with a choice of first player, terminals and colored edges. [`Rules`] has an
    /// example.
    ///
    /// # Errors
    ///
    /// A terminal or a colored edge is not in the graph, an edge has both colors, or the graph has
    /// more than 2²⁷ vertices or 2²⁹ edges.
    ///
    /// # Complexity
    ///
    /// As for [`new`](Self::new).
    pub fn with_rules(graph: &impl UndirectedGraph, rules: Rules) -> Result<Self, GraphError> {
        let state = ColoringState::new(graph, rules)?;
        let (strategy, advice) = Strategy::new(&state);
        let is_over = match advice.winner {
            Color::Blue => state.blue_has_won(),
            Color::Red => !state.blue_can_win(),
        };
        let assessment = Assessment { winner: advice.winner, best_move: None };
        let (earlier, cursor, cuts) = Default::default();
        let mut game = Self { state, strategy, assessment, earlier, cursor, cuts };
        game.judge(advice, is_over);
        Ok(game)
    }

    /// Who wins, without the strategy that [`with_rules`](Self::with_rules) prepares. Under the
    /// default rules that is several times as fast on a small graph.
    ///
    /// ```
    /// use graph_games::coloring::Rules;
    /// use graph_games::{Color, EdgeColoringGame, graph};
    ///
    /// let pair = graph::from_edges(2, [(0, 1), (0, 1)])?;
    /// assert_eq!(EdgeColoringGame::winner(&pair, Rules::default())?, Color::Blue);
    /// # Ok::<(), graph::GraphError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`with_rules`](Self::with_rules).
    pub fn winner(graph: &impl UndirectedGraph, rules: Rules) -> Result<Color, GraphError> {
        if rules != Rules::default() {
            return Ok(Strategy::new(&ColoringState::new(graph, rules)?).1.winner);
        }
        graph::check_graph_size(graph)?;
        Ok(if forests::has_two_spanning_trees(graph) { Color::Blue } else { Color::Red })
    }

    /// The graph's vertices, in ascending order.
    pub fn vertices(&self) -> impl Iterator<Item = NodeIndex> {
        graph::flagged(&self.state.network.exists)
    }

    /// The graph's edges, colored or not, in ascending order.
    pub fn edges(&self) -> impl Iterator<Item = EdgeIndex> {
        let edges = (0..).zip(&self.state.marks).filter(|&(_, &mark)| mark != EdgeState::Hole);
        edges.map(|(edge, _)| graph::edge_index(edge))
    }

    /// The edge's two ends, in O(1). `None` if it is not in the graph.
    ///
    /// ```
    /// use graph_games::petgraph::graph::NodeIndex;
    /// use graph_games::{EdgeColoringGame, graph};
    ///
    /// let game = EdgeColoringGame::new(&graph::from_edges(3, [(2, 0)])?);
    /// assert_eq!(game.vertices().count(), 3);
    /// let ends: Vec<_> = game.edges().filter_map(|edge| game.ends(edge)).collect();
    /// assert_eq!(ends, [(NodeIndex::new(2), NodeIndex::new(0))]);
    /// # Ok::<(), graph::GraphError>(())
    /// ```
    #[doc(alias = "edge_endpoints")]
    pub fn ends(&self, edge: EdgeIndex) -> Option<(NodeIndex, NodeIndex)> {
        self.state.marks.get(edge.index()).filter(|&&mark| mark != EdgeState::Hole)?;
        Some(self.state.network.ends[edge.index()].map(graph::node).into())
    }

    /// The edge's color, in O(1). `None` if it is free, or not in the graph.
    pub fn color(&self, edge: EdgeIndex) -> Option<Color> {
        match self.state.marks.get(edge.index())? {
            EdgeState::Red => Some(Color::Red),
            EdgeState::Blue => Some(Color::Blue),
            EdgeState::Free | EdgeState::Hole => None,
        }
    }

    /// The vertices that Blue must join, in ascending order.
    pub fn terminals(&self) -> impl Iterator<Item = NodeIndex> {
        self.state.network.terminals.iter().copied().map(graph::node)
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

    /// The current position by the rules alone, for fast playouts and for the solvers of
    /// [`search`](crate::search). [`EdgeColoringPosition`] has an example.
    ///
    /// # Complexity
    ///
    /// O(n + m). Clone the result to start many playouts from one position.
    pub fn position(&self) -> EdgeColoringPosition {
        EdgeColoringPosition::new(&self.state)
    }

    fn judge(&mut self, Advice { winner, reply }: Advice, is_over: bool) {
        let best_move = if is_over { None } else { reply.or_else(|| self.useful_edge()) };
        self.assessment = Assessment { winner, best_move };
    }

    /// A free edge that matters to the strategy and closes no blue cycle. Any free edge would keep
    /// the outcome, but these bring the end closer, and an unfinished game always has one.
    fn useful_edge(&mut self) -> Option<Edge> {
        let state = &self.state;
        let is_useful = |&edge: &usize| {
            let [u, v] = state.ends(edge as Edge);
            state.marks[edge] == EdgeState::Free
                && self.strategy.is_in_scope(edge as Edge)
                && state.blue_leader(u) != state.blue_leader(v)
        };
        self.cursor = (self.cursor..state.marks.len()).chain(0..self.cursor).find(is_useful)?;
        Some(self.cursor as Edge)
    }
}

impl fmt::Debug for EdgeColoringGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_game(self, "EdgeColoringGame", f).finish_non_exhaustive()
    }
}

impl CombinatorialGame for EdgeColoringGame {
    type Player = Color;
    type Move = EdgeIndex;

    fn status(&self) -> Status<Color> {
        match self.assessment.best_move {
            Some(_) => Status::ToMove(self.state.turn),
            None => Status::Over(self.outcome()),
        }
    }

    fn legal_moves(&self) -> impl Iterator<Item = EdgeIndex> {
        let free =
            self.assessment.best_move.into_iter().flat_map(|_| self.state.edges(EdgeState::Free));
        free.map(|(edge, _)| graph::edge_index(edge))
    }

    fn history(&self) -> impl Iterator<Item = EdgeIndex> {
        self.state.history().map(graph::edge_index)
    }

    fn play(&mut self, edge: EdgeIndex) -> Result<(), IllegalMove> {
        let mover = self.status().mover().ok_or_else(IllegalMove::game_over)?;
        let edge = match self.state.marks.get(edge.index()) {
            Some(EdgeState::Free) => edge.index() as Edge,
            Some(EdgeState::Red) => return Err(IllegalMove::new("the edge is already red")),
            Some(EdgeState::Blue) => return Err(IllegalMove::new("the edge is already blue")),
            Some(EdgeState::Hole) | None => {
                let reason = alloc::format!("the graph has no edge {}", edge.index());
                return Err(IllegalMove::new(reason));
            }
        };
        self.state.color(edge);
        let advice = self.strategy.follow(&self.state, &mut self.cuts, edge);
        let is_over = advice.winner == mover
            && match mover {
                Color::Blue => self.state.blue_has_won(),
                Color::Red => self.cuts.has_parted_terminals(&self.state, edge),
            };
        self.earlier.push(self.assessment);
        self.judge(advice, is_over);
        Ok(())
    }

    fn undo(&mut self) -> Option<EdgeIndex> {
        self.assessment = self.earlier.pop()?;
        self.strategy.take_back();
        self.state.uncolor().map(graph::edge_index)
    }

    #[inline]
    fn try_outcome(&self, _: Budget) -> Result<Outcome<Color>, SearchError> {
        Ok(Outcome::Win(self.assessment.winner))
    }

    #[inline]
    fn try_best_move(&self, _: Budget) -> Result<Option<EdgeIndex>, SearchError> {
        Ok(self.assessment.best_move.map(graph::edge_index))
    }

    /// Blue takes the winning move that leaves the shortest way between the terminals, and Red the
    /// one that leaves the smallest cut. A loser looks for traps among the moves that do the same.
    fn try_strongest_move(&self, _: Budget) -> Result<Option<EdgeIndex>, SearchError> {
        Ok(strongest::choose(self, &self.state))
    }

    fn allows_win_in_one(&self, edge: &EdgeIndex) -> Option<bool> {
        allows_win_in_one(self, edge)
    }

    fn try_winning_moves(&self, _: Budget) -> Result<Vec<EdgeIndex>, SearchError> {
        if self.status() != Status::ToMove(self.assessment.winner) {
            return Ok(Vec::new());
        }
        Ok(self.strategy.winning_moves(&self.state).into_iter().map(graph::edge_index).collect())
    }
}

/// Red's certificate is a [`Certificate::Partition`] exactly when every vertex is a terminal. With
/// no edge colored, its parts are the [clumps](crate::forests::ForestPacking::clumps): Blue could
/// hold each of them together, and the edges between them are the weak ones.
impl Certified for EdgeColoringGame {
    type Certificate = Certificate;

    fn try_certificate(&self, _: Budget) -> Result<Certificate, SearchError> {
        Ok(self.strategy.certificate(&self.state))
    }

    fn verify(&self, proof: &Certificate) -> Result<Outcome<Color>, CertificateError> {
        certificate::check(proof, &self.state).map(Outcome::Win)
    }
}
