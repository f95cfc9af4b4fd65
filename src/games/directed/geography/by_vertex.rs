//! Geography in which the token never returns to a vertex.

use alloc::vec::Vec;
use core::fmt;

use petgraph::graph::NodeIndex;

use super::links::{Link, Links, UsesUp};
use super::starts;
use super::walk::{MoveNames, Walk};
use crate::graph::{self, DirectedGraph, node};
use crate::model::{
    CertificateError, Certified, CombinatorialGame, IllegalMove, Outcome, Seat, debug_game,
};
use crate::search::{Budget, Meter, SearchError, SearchGame, Strategy, forward_to_search_game};

/// Generalized geography, solved by search. The players move a token along an arc to a vertex that
/// it has not visited, and whoever cannot loses. A move is that vertex.
///
/// Loops and parallel arcs change nothing. If every arc has its opposite,
/// [`GeographyGame`](crate::GeographyGame) needs no search.
///
/// ```
/// use graph_games::petgraph::graph::DiGraph;
/// use graph_games::{CombinatorialGame, DirectedGeographyGame};
///
/// // Two one-way rings through 0, of three vertices and of four.
/// let rings = [(0, 1), (1, 2), (2, 0), (0, 3), (3, 4), (4, 5), (5, 0)];
/// let rings = DiGraph::<(), ()>::from_edges(rings);
/// let mut game = DirectedGeographyGame::new(&rings, 0.into())?;
/// assert_eq!(game.winning_moves(), [3.into()]);
///
/// game.play(3.into())?;
/// assert_eq!(game.token(), 3.into());
/// assert!(game.history().eq([3.into()]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// As its strongest move, a winner ends the game if that is possible. A loser avoids a win in one,
/// and then one that takes no search to see.
///
/// # Complexity
///
/// Exponential in what the token can reach, once the vertices that a dead end decides are gone. An
/// acyclic graph is solved in O(n + m), and the search keeps its own stack.
///
/// It is [solved by search](CombinatorialGame#games-solved-by-search). `status`, `play` and `undo`
/// look at one vertex's arcs. A search begins with a scan of the graph, and `winning_moves` and a
/// loser's `strongest_move` make one for each move. A winner's `best_move` searches with an empty
/// memo, so that earlier queries do not change it. A clone, such as `review` makes, has a copy of
/// the memo.
#[derive(Clone)]
#[doc(alias = "generalized geography")]
pub struct DirectedGeographyGame(SearchGame<Walk<Heads>>);

impl DirectedGeographyGame {
    /// Puts the token on `start`, with [`Seat::First`] to move. Nothing is searched until a query
    /// asks for it.
    ///
    /// # Errors
    ///
    /// `start` is not in the graph, or the graph has more than 2²⁷ vertices or 2²⁹ arcs.
    pub fn new(graph: &impl DirectedGraph, start: NodeIndex) -> Result<Self, SearchError> {
        let links = Links::of(graph, UsesUp::Vertex)?;
        let start = graph::known(&links.exists, start)?;
        Ok(Self(Walk::game(links, Heads, Some(start))))
    }

    /// Every start from which the first player wins, in ascending order.
    ///
    /// # Errors
    ///
    /// The budget, which is for all starts together, is spent. Or the graph has more than 2²⁷
    /// vertices or 2²⁹ arcs.
    ///
    /// # Complexity
    ///
    /// One scan of the graph for the starts that a dead end decides. Each other start takes a scan
    /// of its strong component and a search there. On a stretch without a fork or a junction, such
    /// as a cycle, two searches serve all starts.
    pub fn winning_starts(
        graph: &impl DirectedGraph,
        budget: Budget,
    ) -> Result<Vec<NodeIndex>, SearchError> {
        let mut starts = Vec::new();
        for (start, outcome) in Self::outcomes_by_start(graph, budget)? {
            starts.extend((outcome? == Outcome::Win(Seat::First)).then_some(start));
        }
        Ok(starts)
    }

    /// Each start in ascending order, with its outcome or with the error that stopped its search.
    /// So a budget that is too small for [`winning_starts`](Self::winning_starts) still gives some
    /// answers.
    ///
    /// The budget is for all starts together. Those that a dead end decides get their outcome even
    /// when it is spent.
    ///
    /// # Errors
    ///
    /// The graph has more than 2²⁷ vertices or 2²⁹ arcs.
    pub fn outcomes_by_start<G: DirectedGraph>(
        graph: &G,
        budget: Budget,
    ) -> Result<
        impl Iterator<Item = (NodeIndex, Result<Outcome<Seat>, SearchError>)> + use<G>,
        SearchError,
    > {
        let links = Links::of(graph, UsesUp::Vertex)?;
        let answers = starts::answers(&links, &mut Meter::new(budget.shared()));
        let outcome = |wins| Outcome::Win(Seat::First.or_opponent(wins));
        let starts = (0..).zip(answers).filter(move |&(start, _)| links.exists[start as usize]);
        Ok(starts.map(move |(start, wins)| (node(start), wins.map(outcome))))
    }

    /// Where the token stands.
    pub fn token(&self) -> NodeIndex {
        node(self.0.position().token().expect("this game has a start"))
    }

    /// The visited vertices, from the start to the token.
    pub fn path(&self) -> impl Iterator<Item = NodeIndex> {
        self.0.position().start.map(node).into_iter().chain(self.history())
    }
}

impl fmt::Debug for DirectedGeographyGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_game(self, "DirectedGeographyGame", f)
            .field("token", &self.token())
            .finish_non_exhaustive()
    }
}

/// The strategy's moves are in the order of their vertices.
impl Certified for DirectedGeographyGame {
    type Certificate = Strategy;

    fn try_certificate(&self, budget: Budget) -> Result<Strategy, SearchError> {
        self.0.ask(budget, |query| self.0.position().prove(query))
    }

    fn verify(&self, proof: &Strategy) -> Result<Outcome<Seat>, CertificateError> {
        proof.verify(&self.0.position().trail())
    }
}

impl CombinatorialGame for DirectedGeographyGame {
    forward_to_search_game!(Seat, NodeIndex);
}

/// A move is the head of its link.
#[derive(Clone)]
struct Heads;

impl MoveNames for Heads {
    type Move = NodeIndex;

    fn link(walk: &Walk<Self>, to: NodeIndex) -> Result<Link, IllegalMove> {
        let head = graph::known(&walk.links.exists, to).map_err(IllegalMove::because)?;
        let link = walk.token().and_then(|token| walk.links.between(token, head));
        link.filter(|&link| walk.has_arcs(link)).ok_or_else(|| {
            if walk.has_visited(head) {
                IllegalMove::already_visited()
            } else {
                IllegalMove::no_arc()
            }
        })
    }

    fn moves(
        walk: &Walk<Self>,
        links: impl Iterator<Item = Link>,
    ) -> impl Iterator<Item = NodeIndex> {
        links.map(|link| node(walk.links.head(link)))
    }
}
