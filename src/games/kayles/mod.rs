//! Node Kayles and Arc Kayles: impartial games in which each move takes vertices away.

mod arc;
mod node;
mod parts;
mod proving;
mod solver;
mod weights;

use core::fmt;

use petgraph::graph::{EdgeIndex, NodeIndex};

pub(super) use self::arc::ArcKayles;
pub(super) use self::node::NodeKayles;
use super::sum::{Blocks, Sum, SumCertificate};
use crate::graph::UndirectedGraph;
use crate::impartial::{Nimber, NimberProof};
use crate::model::{
    CertificateError, Certified, Color, CombinatorialGame, Outcome, Seat, debug_game, unstoppable,
};
use crate::search::{Budget, SearchError, SearchGame, forward_to_search_game};

/// Node Kayles on any graph, solved by search. A move takes a vertex, and with it its neighbors.
/// Whoever cannot move loses.
///
/// So the players build an independent set together, and the last to add to it wins. Loops and
/// parallel edges change nothing.
///
/// ```
/// use graph_games::{CombinatorialGame, NodeKaylesGame, Outcome, Seat, graph};
///
/// // Guests take turns to sit at a row of five seats, and nobody sits next to anyone.
/// let row = graph::from_edges(5, [(0, 1), (1, 2), (2, 3), (3, 4)])?;
/// let mut game = NodeKaylesGame::new(&row)?;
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
/// As its strongest move, a winner takes the winning move that leaves the fewest replies, or else
/// keeps to a mirror. A loser keeps the game long, and near its end leaves the fewest winning replies.
///
/// # Complexity
///
/// Exponential in the largest component. Isomorphic pieces of the graph are solved once, so long
/// thin graphs and symmetric ones are far cheaper than their size suggests. Where the second player
/// can answer each move with its mirror image, now or after one move, nothing is searched.
///
/// It is [solved by search](CombinatorialGame#games-solved-by-search): `play` and `undo` never
/// search, and a query after a move can take as long as the first one or longer. A clone, such as
/// `review` makes, has a copy of the memo.
#[derive(Clone)]
pub struct NodeKaylesGame(SearchGame<Sum<NodeKayles>>);

impl NodeKaylesGame {
    /// The game with [`Seat::First`] to move. Nothing is searched until a query asks for it.
    ///
    /// # Errors
    ///
    /// A component has more than 256 vertices.
    pub fn new(graph: &impl UndirectedGraph) -> Result<Self, SearchError> {
        Ok(Self(Sum::game(Blocks::of_vertices(graph)?, Color::Blue)))
    }

    /// The Sprague-Grundy value of the position. It can take far longer to find than the outcome.
    pub fn nimber(&self) -> Nimber {
        unstoppable(|budget| self.try_nimber(budget))
    }

    /// The [`nimber`](Self::nimber), if it can be found within the budget.
    ///
    /// # Errors
    ///
    /// The budget is spent. The same call then goes on where it stopped.
    pub fn try_nimber(&self, budget: Budget) -> Result<Nimber, SearchError> {
        self.0.ask(budget, |query| self.0.position().value(query))
    }

    /// A proof of the [`nimber`](Self::nimber), which also proves the outcome.
    ///
    /// # Errors
    ///
    /// As for [`try_certificate`](Certified::try_certificate).
    pub fn try_nimber_certificate(
        &self,
        budget: Budget,
    ) -> Result<SumCertificate<NimberProof>, SearchError> {
        proving::prove(&self.0, true, budget)
    }

    /// The nimber that `proof` proves for the current position, by the rules alone.
    ///
    /// # Errors
    ///
    /// It proves nothing here, or only the winner.
    pub fn verify_nimber(
        &self,
        proof: &SumCertificate<NimberProof>,
    ) -> Result<Nimber, CertificateError> {
        proving::verify_nimber(self.0.position(), proof)
    }
}

impl CombinatorialGame for NodeKaylesGame {
    forward_to_search_game!(Seat, NodeIndex);
}

impl Certified for NodeKaylesGame {
    type Certificate = SumCertificate<NimberProof>;

    fn try_certificate(&self, budget: Budget) -> Result<Self::Certificate, SearchError> {
        proving::prove(&self.0, false, budget)
    }

    fn verify(&self, proof: &Self::Certificate) -> Result<Outcome<Seat>, CertificateError> {
        proving::verify(self.0.position(), proof)
    }
}

impl fmt::Debug for NodeKaylesGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_game(self, "NodeKaylesGame", f).finish_non_exhaustive()
    }
}

/// Arc Kayles on any graph, solved by search. A move takes an edge, and with it its ends. Whoever
/// cannot move loses.
///
/// So the players build a matching together, and the last to add to it wins. On a grid this is
/// Cram, in which both players place dominoes. A loop takes its one vertex.
///
/// ```
/// use graph_games::{ArcKaylesGame, CombinatorialGame, graph};
///
/// // Cram on 2 × 3 cells. The first player wins with the upright domino in the middle.
/// let board = graph::from_edges(6, [(0, 1), (1, 2), (3, 4), (4, 5), (0, 3), (1, 4), (2, 5)])?;
/// let mut game = ArcKaylesGame::new(&board)?;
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
pub struct ArcKaylesGame(SearchGame<Sum<ArcKayles>>);

impl ArcKaylesGame {
    /// The game with [`Seat::First`] to move. Nothing is searched until a query asks for it.
    ///
    /// # Errors
    ///
    /// A component has more than 256 vertices.
    pub fn new(graph: &impl UndirectedGraph) -> Result<Self, SearchError> {
        Ok(Self(Sum::game(Blocks::of_edges(graph)?, Color::Blue)))
    }

    /// The Sprague-Grundy value of the position. It can take far longer to find than the outcome.
    pub fn nimber(&self) -> Nimber {
        unstoppable(|budget| self.try_nimber(budget))
    }

    /// The [`nimber`](Self::nimber), if it can be found within the budget.
    ///
    /// # Errors
    ///
    /// The budget is spent. The same call then goes on where it stopped.
    pub fn try_nimber(&self, budget: Budget) -> Result<Nimber, SearchError> {
        self.0.ask(budget, |query| self.0.position().value(query))
    }

    /// A proof of the [`nimber`](Self::nimber), which also proves the outcome.
    ///
    /// # Errors
    ///
    /// As for [`try_certificate`](Certified::try_certificate).
    pub fn try_nimber_certificate(
        &self,
        budget: Budget,
    ) -> Result<SumCertificate<NimberProof>, SearchError> {
        proving::prove(&self.0, true, budget)
    }

    /// The nimber that `proof` proves for the current position, by the rules alone.
    ///
    /// # Errors
    ///
    /// It proves nothing here, or only the winner.
    pub fn verify_nimber(
        &self,
        proof: &SumCertificate<NimberProof>,
    ) -> Result<Nimber, CertificateError> {
        proving::verify_nimber(self.0.position(), proof)
    }
}

impl CombinatorialGame for ArcKaylesGame {
    forward_to_search_game!(Seat, EdgeIndex);
}

impl Certified for ArcKaylesGame {
    type Certificate = SumCertificate<NimberProof>;

    fn try_certificate(&self, budget: Budget) -> Result<Self::Certificate, SearchError> {
        proving::prove(&self.0, false, budget)
    }

    fn verify(&self, proof: &Self::Certificate) -> Result<Outcome<Seat>, CertificateError> {
        proving::verify(self.0.position(), proof)
    }
}

impl fmt::Debug for ArcKaylesGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_game(self, "ArcKaylesGame", f).finish_non_exhaustive()
    }
}
