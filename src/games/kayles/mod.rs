//! Node Kayles and Arc Kayles: impartial games in which each move takes vertices away.

mod arc;
mod node;
mod solver;

use petgraph::graph::{EdgeIndex, NodeIndex};

use self::solver::Solver;
use super::sum::{Blocks, SumGame, play_as_sum};
use crate::graph::UndirectedGraph;
use crate::impartial::Nimber;
use crate::model::Seat;
use crate::search::{Budget, SearchError};

/// Node Kayles on any graph, solved by search. A move takes a vertex, and with it its neighbors.
/// Whoever cannot move loses.
///
/// So the players build an independent set together, and the last to add to it wins. Loops and
/// parallel edges change nothing.
///
/// ```
/// use graph_games::search::Budget;
/// use graph_games::{CombinatorialGame, NodeKaylesGame, Outcome, Seat, graph};
///
/// // Guests take turns to sit at a row of five seats, and nobody sits next to anyone.
/// let row = graph::from_edges(5, [(0, 1), (1, 2), (2, 3), (3, 4)])?;
/// let mut game = NodeKaylesGame::new(&row, Budget::default())?;
/// assert_eq!((game.nimber().get(), game.outcome()), (3, Outcome::Win(Seat::First)));
/// assert_eq!(game.winning_moves(), [2.into()]);
///
/// game.play(0.into())?;
/// assert!(game.legal_moves().eq([2.into(), 3.into(), 4.into()]));
/// assert!(game.history().eq([0.into()]));
/// assert_eq!(game.outcome(), Outcome::Win(Seat::Second));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Complexity
///
/// Exponential in the largest component. Isomorphic pieces of the graph are solved once, so long
/// thin graphs and symmetric ones are far cheaper than their size suggests.
///
/// `status`, `outcome`, `nimber` and `undo` take O(1). `play`, `best_move`, `strongest_move` and
/// `winning_moves` may search again, and can take as long as [`new`](Self::new) or longer. They keep
/// to the budget's memory and ignore the rest of it, so they cannot fail. A clone, such as `review`
/// makes, has a copy of the memo. The game is `Send` but not `Sync`.
#[derive(Clone)]
pub struct NodeKaylesGame(SumGame<Solver<node::Node>>);

impl NodeKaylesGame {
    /// Solves the graph, with [`Seat::First`] to move.
    ///
    /// # Errors
    ///
    /// The budget is spent, or a component has more than 256 vertices.
    pub fn new(graph: &impl UndirectedGraph, budget: Budget) -> Result<Self, SearchError> {
        SumGame::new(Blocks::of_vertices(graph)?, Seat::First, budget, Solver::new).map(Self)
    }

    /// The Sprague-Grundy value of the current position.
    pub fn nimber(&self) -> Nimber {
        *self.0.value()
    }
}

play_as_sum!(NodeKaylesGame, Seat, NodeIndex);

/// Arc Kayles on any graph, solved by search. A move takes an edge, and with it its ends. Whoever
/// cannot move loses.
///
/// So the players build a matching together, and the last to add to it wins. On a grid this is Cram,
/// in which both players place dominoes. A loop takes its one vertex.
///
/// ```
/// use graph_games::search::Budget;
/// use graph_games::{ArcKaylesGame, CombinatorialGame, graph};
///
/// // Cram on 2 × 3 cells. The first player wins with the upright domino in the middle.
/// let board = graph::from_edges(6, [(0, 1), (1, 2), (3, 4), (4, 5), (0, 3), (1, 4), (2, 5)])?;
/// let mut game = ArcKaylesGame::new(&board, Budget::default())?;
/// assert_eq!(game.nimber().get(), 1);
/// game.play(5.into())?;
/// assert_eq!((game.nimber().get(), game.legal_moves().count()), (0, 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Complexity
///
/// As for [`NodeKaylesGame`].
#[derive(Clone)]
#[doc(alias = "Cram")]
pub struct ArcKaylesGame(SumGame<Solver<arc::Arc>>);

impl ArcKaylesGame {
    /// Solves the graph, with [`Seat::First`] to move.
    ///
    /// # Errors
    ///
    /// The budget is spent, or a component has more than 256 vertices.
    pub fn new(graph: &impl UndirectedGraph, budget: Budget) -> Result<Self, SearchError> {
        SumGame::new(Blocks::of_edges(graph)?, Seat::First, budget, Solver::new).map(Self)
    }

    /// The Sprague-Grundy value of the current position.
    pub fn nimber(&self) -> Nimber {
        *self.0.value()
    }
}

play_as_sum!(ArcKaylesGame, Seat, EdgeIndex);
