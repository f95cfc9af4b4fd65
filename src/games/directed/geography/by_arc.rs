//! Geography in which the token never uses an arc again.

use alloc::sync::Arc;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use petgraph::graph::{EdgeIndex, NodeIndex};
use smallvec::SmallVec;

use super::links::{Link, Links, UsesUp};
use super::walk::{MoveNames, Walk};
use crate::graph::{self, Adjacency, DirectedGraph, Edge, GraphError, edge_index, node};
use crate::model::{
    CertificateError, Certified, CombinatorialGame, IllegalMove, Outcome, Seat, debug_game,
};
use crate::search::{Budget, SearchError, SearchGame, Strategy, forward_to_search_game};

/// Edge geography on a directed graph, solved by search. The players move a token along an arc that
/// it has not used, and whoever cannot loses. A move is that arc.
///
/// Each loop and each parallel arc is a move of its own. The [module](crate::directed) solves a
/// word chain.
///
/// It does not solve edge geography on an undirected graph. [`graph::directed`] would make two arcs
/// of each edge, and the second player would answer each with the other.
///
/// ```
/// use graph_games::petgraph::graph::DiGraph;
/// use graph_games::{ArcGeographyGame, CombinatorialGame};
///
/// // The first player takes the loop, and leaves the second a way of two arcs.
/// let arcs = DiGraph::<(), ()>::from_edges([(0, 0), (0, 1), (1, 2)]);
/// let mut game = ArcGeographyGame::new(&arcs, 0.into())?;
/// assert_eq!(game.winning_moves(), [0.into()]);
///
/// game.play(1.into())?;
/// assert_eq!(game.token(), Some(1.into()));
/// assert!(game.history().eq([1.into()]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Complexity
///
/// As for [`DirectedGeographyGame`](super::DirectedGeographyGame). Parallel arcs are searched as
/// one move, two opposite arcs cancel, and so do two loops at one vertex.
#[derive(Clone)]
#[doc(alias("word chain", "shiritori", "edge geography"))]
pub struct ArcGeographyGame(SearchGame<Walk<ArcNames>>);

impl ArcGeographyGame {
    /// Puts the token on `start`, with [`Seat::First`] to move. Nothing is searched until a query
    /// asks for it.
    ///
    /// # Errors
    ///
    /// `start` is not in the graph, or the graph has more than 2²⁷ vertices or 2²⁹ arcs.
    pub fn new(graph: &impl DirectedGraph, start: NodeIndex) -> Result<Self, SearchError> {
        Self::set_up(graph, Some(start))
    }

    /// The game whose first move may take any arc, as a word chain may open with any word.
    ///
    /// # Errors
    ///
    /// The graph has more than 2²⁷ vertices or 2²⁹ arcs.
    ///
    /// # Complexity
    ///
    /// It searches nothing. Its [`winning_moves`](CombinatorialGame::winning_moves) take a scan and
    /// a search for each arc that no dead end decides, and those share one memo.
    pub fn from_any_arc(graph: &impl DirectedGraph) -> Result<Self, SearchError> {
        Self::set_up(graph, None)
    }

    /// Where the token stands. `None` before the first move of
    /// [`from_any_arc`](Self::from_any_arc).
    pub fn token(&self) -> Option<NodeIndex> {
        self.0.position().token().map(node)
    }

    fn set_up<G: DirectedGraph>(graph: &G, start: Option<NodeIndex>) -> Result<Self, SearchError> {
        let links = Links::of(graph, UsesUp::Arc)?;
        let start = start.map(|start| graph::known(&links.exists, start)).transpose()?;
        let mut link_of = vec![None; G::bounds(graph)[1]];
        G::edges(graph).for_each(|(arc, [u, v])| link_of[arc as usize] = links.between(u, v));
        let arcs = || (0..).zip(&link_of).filter_map(|(arc, link)| Some(((*link)?, arc)));
        let arcs_of = Adjacency::of_arcs(links.ends.len(), arcs);
        let is_used = vec![false; link_of.len()];
        let names = ArcNames { link_of: link_of.into(), arcs_of: Arc::new(arcs_of), is_used };
        Ok(Self(Walk::game(links, names, start)))
    }
}

impl fmt::Debug for ArcGeographyGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_game(self, "ArcGeographyGame", f)
            .field("token", &self.token())
            .finish_non_exhaustive()
    }
}

/// The strategy's moves are in the order of their tails and heads, with parallel arcs as one. It
/// leaves out pairs of opposite arcs, since the winner answers the one with the other.
impl Certified for ArcGeographyGame {
    type Certificate = Strategy;

    fn try_certificate(&self, budget: Budget) -> Result<Strategy, SearchError> {
        self.0.ask(budget, |query| self.0.position().prove(query))
    }

    fn verify(&self, proof: &Strategy) -> Result<Outcome<Seat>, CertificateError> {
        proof.verify(&self.0.position().trail())
    }
}

impl CombinatorialGame for ArcGeographyGame {
    forward_to_search_game!(Seat, EdgeIndex);
}

/// A move is one of the caller's arcs.
#[derive(Clone)]
struct ArcNames {
    /// `None` for a hole.
    link_of: Arc<[Option<Link>]>,
    arcs_of: Arc<Adjacency<Edge>>,
    is_used: Vec<bool>,
}

impl MoveNames for ArcNames {
    type Move = EdgeIndex;

    fn link(walk: &Walk<Self>, arc: EdgeIndex) -> Result<Link, IllegalMove> {
        let edge = arc.index();
        let Some(&Some(link)) = walk.names.link_of.get(edge) else {
            return Err(IllegalMove::because(GraphError::UnknownEdge { edge }));
        };
        if walk.names.is_used[edge] {
            return Err(IllegalMove::new("the token has already used that arc"));
        }
        if walk.token().is_some_and(|token| token != walk.links.tail(link)) {
            return Err(IllegalMove::new("that arc does not start at the token"));
        }
        Ok(link)
    }

    fn moves(
        walk: &Walk<Self>,
        links: impl Iterator<Item = Link>,
    ) -> impl Iterator<Item = EdgeIndex> {
        let arcs = links.flat_map(|link| walk.names.arcs_of.around(link)).copied();
        let mut unused: SmallVec<[Edge; 8]> =
            arcs.filter(|&arc| !walk.names.is_used[arc as usize]).collect();
        unused.sort_unstable();
        unused.into_iter().map(edge_index)
    }

    fn set_played(&mut self, arc: EdgeIndex, is_played: bool) {
        self.is_used[arc.index()] = is_played;
    }
}
