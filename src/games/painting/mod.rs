//! Snort and Col: partizan games in which each move paints a vertex.

mod duel;
mod painted;
mod proving;
mod rules;
mod solver;

use core::fmt;

use petgraph::graph::NodeIndex;

pub(super) use self::solver::Painting;
use super::sum::{Blocks, Sum, SumCertificate};
use crate::graph::UndirectedGraph;
use crate::model::{
    CertificateError, Certified, Color, CombinatorialGame, Outcome, debug_game, unstoppable,
};
use crate::partizan::Value;
use crate::search::{Budget, SearchError, SearchGame, Strategy, forward_to_search_game};

/// Snort on any graph, solved by search. A move paints a vertex in the mover's color, if it has no
/// neighbor of the opponent's. Whoever cannot move loses.
///
/// So a move reserves its neighbors, and both players are eager to make one. Loops and parallel
/// edges change nothing.
///
/// ```
/// use graph_games::{Color, CombinatorialGame, SnortGame, graph};
///
/// // One farmer keeps bulls and the other cows, never in fields that touch. One field touches three.
/// let fields = graph::from_edges(4, [(0, 1), (0, 2), (0, 3)])?;
/// let mut game = SnortGame::new(&fields, Color::Blue)?;
/// assert_eq!(game.value().to_string(), "{3|-3}");
///
/// game.play(0.into())?;
/// assert_eq!((game.value(), game.color(0.into())), (3.into(), Some(Color::Blue)));
/// assert!(game.status().is_over());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Complexity
///
/// Exponential in the largest component, and the value can be so in the number of different
/// components too. On up to 256 vertices in all, the winner and the moves come from a search that
/// needs no value and reaches much further. It takes turns with the values, which are faster on thin
/// graphs. Where the second player can answer each move with its mirror image, nothing is searched.
///
/// It is [solved by search](CombinatorialGame#games-solved-by-search), so `play` and `undo` never
/// search. The queries without a budget panic only if a value is past its [limits](Value#limits),
/// which their `try_` versions return as an error. The strongest move is chosen as in
/// [`NodeKaylesGame`](crate::NodeKaylesGame). A clone, such as `review` makes, has a copy of the
/// memo.
#[derive(Clone)]
pub struct SnortGame(SearchGame<Sum<Painting<true>>>);

impl SnortGame {
    /// The game with `first` to move. Nothing is searched until a query asks for it.
    ///
    /// # Errors
    ///
    /// A component has more than 256 vertices.
    pub fn new(graph: &impl UndirectedGraph, first: Color) -> Result<Self, SearchError> {
        Ok(Self(Sum::game(Blocks::of_vertices(graph)?, first)))
    }

    /// Conway's value of the position, which does not depend on whose turn it is.
    ///
    /// # Panics
    ///
    /// A value is past its [limits](Value#limits).
    pub fn value(&self) -> Value {
        unstoppable(|budget| self.try_value(budget))
    }

    /// The [`value`](Self::value), if it can be found within the budget.
    ///
    /// # Errors
    ///
    /// A value is past its [limits](Value#limits), or the budget is spent. After the latter, the
    /// same call goes on where it stopped.
    pub fn try_value(&self, budget: Budget) -> Result<Value, SearchError> {
        self.0.ask(budget, |query| self.0.position().value(query))
    }

    /// Who has painted the vertex, if anyone. It looks through the history.
    pub fn color(&self, vertex: NodeIndex) -> Option<Color> {
        Some(self.0.position().mover_at(self.history().position(|painted| painted == vertex)?))
    }
}

impl CombinatorialGame for SnortGame {
    forward_to_search_game!(Color, NodeIndex);
}

impl Certified for SnortGame {
    type Certificate = SumCertificate<Strategy>;

    fn try_certificate(&self, budget: Budget) -> Result<Self::Certificate, SearchError> {
        proving::prove(&self.0, budget)
    }

    fn verify(&self, proof: &Self::Certificate) -> Result<Outcome<Color>, CertificateError> {
        proving::verify(self.0.position(), proof)
    }
}

impl fmt::Debug for SnortGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_game(self, "SnortGame", f).finish_non_exhaustive()
    }
}

/// Col on any graph, solved by search. A move paints a vertex in the mover's color, if it has no
/// neighbor of that color. Whoever cannot move loses.
///
/// So a move spoils its neighbors for the mover, and nobody is eager to make one: every value is a
/// number, or a number plus `*`. Loops and parallel edges change nothing.
///
/// ```
/// use graph_games::{ColGame, Color, CombinatorialGame, Outcome, graph};
///
/// // Three countries in a row. Whoever begins to color the map loses.
/// let map = graph::from_edges(3, [(0, 1), (1, 2)])?;
/// let mut game = ColGame::new(&map, Color::Blue)?;
/// assert_eq!((game.value(), game.outcome()), (0.into(), Outcome::Win(Color::Red)));
///
/// game.play(0.into())?;
/// assert_eq!(game.value().to_string(), "-1/2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Complexity
///
/// As for [`SnortGame`], but values stay small.
#[derive(Clone)]
pub struct ColGame(SearchGame<Sum<Painting<false>>>);

impl ColGame {
    /// The game with `first` to move. Nothing is searched until a query asks for it.
    ///
    /// # Errors
    ///
    /// A component has more than 256 vertices.
    pub fn new(graph: &impl UndirectedGraph, first: Color) -> Result<Self, SearchError> {
        Ok(Self(Sum::game(Blocks::of_vertices(graph)?, first)))
    }

    /// Conway's value of the position, which does not depend on whose turn it is.
    ///
    /// # Panics
    ///
    /// A value is past its [limits](Value#limits).
    pub fn value(&self) -> Value {
        unstoppable(|budget| self.try_value(budget))
    }

    /// The [`value`](Self::value), if it can be found within the budget.
    ///
    /// # Errors
    ///
    /// A value is past its [limits](Value#limits), or the budget is spent. After the latter, the
    /// same call goes on where it stopped.
    pub fn try_value(&self, budget: Budget) -> Result<Value, SearchError> {
        self.0.ask(budget, |query| self.0.position().value(query))
    }

    /// Who has painted the vertex, if anyone. It looks through the history.
    pub fn color(&self, vertex: NodeIndex) -> Option<Color> {
        Some(self.0.position().mover_at(self.history().position(|painted| painted == vertex)?))
    }
}

impl CombinatorialGame for ColGame {
    forward_to_search_game!(Color, NodeIndex);
}

impl Certified for ColGame {
    type Certificate = SumCertificate<Strategy>;

    fn try_certificate(&self, budget: Budget) -> Result<Self::Certificate, SearchError> {
        proving::prove(&self.0, budget)
    }

    fn verify(&self, proof: &Self::Certificate) -> Result<Outcome<Color>, CertificateError> {
        proving::verify(self.0.position(), proof)
    }
}

impl fmt::Debug for ColGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_game(self, "ColGame", f).finish_non_exhaustive()
    }
}
