//! A token that may return, played from a verdict for every vertex.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;

use petgraph::graph::NodeIndex;

use super::backward::Arcs;
use super::certificate::{self, Certificate, Verdict};
use crate::graph::{self, Adjacency, DirectedGraph, GraphError, Vertex, in_order, node};
use crate::model::{
    CertificateError, Certified, CombinatorialGame, IllegalMove, Outcome, Seat, Status, debug_game,
};
use crate::search::{Budget, SearchError};

/// The players move one token along arcs, and it may return. Whoever cannot move loses, and endless
/// play is a draw. A move is the vertex that the token goes to.
///
/// The winner's [`best_move`](CombinatorialGame::best_move) takes the shortest way to the end, and
/// the loser's the longest. A loop is a move that stays, and parallel arcs change nothing. A drawn
/// game is never over, so stop it by a rule of your own.
///
/// ```
/// use graph_games::directed::Verdict;
/// use graph_games::petgraph::graph::DiGraph;
/// use graph_games::{CombinatorialGame, Outcome, Seat, TokenGame};
///
/// // From 0, the way to 1 leads round in a circle, and the way to 2 to a dead end.
/// let arcs = DiGraph::<(), ()>::from_edges([(0, 1), (1, 1), (0, 2), (2, 3), (3, 4)]);
/// let mut game = TokenGame::new(&arcs, 0.into())?;
/// assert_eq!((game.outcome(), game.distance()), (Outcome::Win(Seat::First), Some(3)));
/// assert_eq!(game.outcome_from(2.into()), Some(Outcome::Win(Seat::Second)));
/// assert_eq!(game.verdict(2.into()), Some(Verdict::Loss(2)));
///
/// game.play(1.into())?;
/// assert_eq!((game.token(), game.outcome()), (1.into(), Outcome::Draw));
/// assert!(game.history().eq([1.into()]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Complexity
///
/// `status`, `outcome`, `distance`, `outcome_from`, `verdict` and `undo` take O(1), and the other
/// moves and queries O(d log d) at a vertex with d arcs. `certificate` takes O(n), and `verify`
/// O(n + m). Clones share the graph.
#[derive(Clone)]
#[doc(alias = "retrograde analysis")]
pub struct TokenGame {
    table: Arc<SolvedGraph>,
    token: Vertex,
    earlier: Vec<Vertex>,
}

struct SolvedGraph {
    exists: Vec<bool>,
    successors: Adjacency,
    verdicts: Vec<Verdict>,
}

impl TokenGame {
    /// Solves every vertex, and puts the token on `start` with [`Seat::First`] to move.
    ///
    /// # Errors
    ///
    /// `start` is not in the graph, or the graph has more than 2²⁷ vertices or 2²⁹ arcs.
    ///
    /// # Complexity
    ///
    /// O(n + m).
    pub fn new(graph: &impl DirectedGraph, start: NodeIndex) -> Result<Self, GraphError> {
        let (arcs, exists) = (Arcs::of(graph)?, graph::vertex_flags(graph));
        let token = graph::known(&exists, start)?;
        let table = SolvedGraph { exists, verdicts: arcs.verdicts(), successors: arcs.successors };
        Ok(Self { table: Arc::new(table), token, earlier: Vec::new() })
    }

    /// Where the token stands.
    pub fn token(&self) -> NodeIndex {
        node(self.token)
    }

    /// Where the token has been: its start, and then every move.
    pub fn path(&self) -> impl Iterator<Item = NodeIndex> {
        self.earlier.iter().chain([&self.token]).copied().map(node)
    }

    /// The moves, of both players, until the game is won, if the winner hurries and the loser
    /// delays. `None` for a draw.
    pub fn distance(&self) -> Option<usize> {
        match self.table.verdicts[self.token as usize] {
            Verdict::Win(distance) | Verdict::Loss(distance) => Some(distance as usize),
            Verdict::Draw => None,
        }
    }

    /// The outcome if the token stood on `start`, with [`Seat::First`] to move, whoever's turn it
    /// is now. `None` if the graph has no such vertex.
    pub fn outcome_from(&self, start: NodeIndex) -> Option<Outcome<Seat>> {
        Some(outcome(self.verdict(start)?, Seat::First))
    }

    /// What the vertex is worth to whoever must move from it, with its [`distance`](Self::distance)
    /// as the rank. `None` if the graph has no such vertex.
    pub fn verdict(&self, vertex: NodeIndex) -> Option<Verdict> {
        graph::known(&self.table.exists, vertex).ok().map(|at| self.table.verdicts[at as usize])
    }

    fn turn(&self) -> Seat {
        Seat::after(self.earlier.len())
    }

    fn heads(&self) -> &[Vertex] {
        self.table.successors.around(self.token)
    }
}

fn outcome(verdict: Verdict, mover: Seat) -> Outcome<Seat> {
    match verdict {
        Verdict::Win(_) => Outcome::Win(mover),
        Verdict::Loss(_) => Outcome::Win(mover.opponent()),
        Verdict::Draw => Outcome::Draw,
    }
}

impl fmt::Debug for TokenGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_game(self, "TokenGame", f).field("token", &self.token()).finish_non_exhaustive()
    }
}

impl CombinatorialGame for TokenGame {
    type Player = Seat;
    type Move = NodeIndex;

    fn status(&self) -> Status<Seat> {
        match self.heads() {
            [] => Status::Over(self.outcome()),
            _ => Status::ToMove(self.turn()),
        }
    }

    fn legal_moves(&self) -> impl Iterator<Item = NodeIndex> {
        in_order(self.heads().iter().copied())
    }

    fn history(&self) -> impl Iterator<Item = NodeIndex> {
        self.path().skip(1)
    }

    fn play(&mut self, to: NodeIndex) -> Result<(), IllegalMove> {
        self.status().mover().ok_or_else(IllegalMove::game_over)?;
        let to = graph::known(&self.table.exists, to).map_err(IllegalMove::because)?;
        if !self.heads().contains(&to) {
            return Err(IllegalMove::no_arc());
        }
        self.earlier.push(core::mem::replace(&mut self.token, to));
        Ok(())
    }

    fn undo(&mut self) -> Option<NodeIndex> {
        Some(node(core::mem::replace(&mut self.token, self.earlier.pop()?)))
    }

    #[inline]
    fn try_outcome(&self, _: Budget) -> Result<Outcome<Seat>, SearchError> {
        Ok(outcome(self.table.verdicts[self.token as usize], self.turn()))
    }

    fn try_best_move(&self, _: Budget) -> Result<Option<NodeIndex>, SearchError> {
        let wanted = match self.table.verdicts[self.token as usize] {
            Verdict::Win(distance) => Verdict::Loss(distance - 1),
            Verdict::Loss(0) => return Ok(None),
            Verdict::Loss(distance) => Verdict::Win(distance - 1),
            Verdict::Draw => Verdict::Draw,
        };
        Ok(self.legal_moves().find(|to| self.table.verdicts[to.index()] == wanted))
    }

    fn try_winning_moves(&self, _: Budget) -> Result<Vec<NodeIndex>, SearchError> {
        let wins = |to: &NodeIndex| matches!(self.table.verdicts[to.index()], Verdict::Loss(_));
        Ok(self.legal_moves().filter(wins).collect())
    }

    fn allows_win_in_one(&self, to: &NodeIndex) -> Option<bool> {
        let to = self.heads().iter().find(|&&head| node(head) == *to)?;
        Some(self.table.verdicts[*to as usize] == Verdict::Win(1))
    }
}

impl Certified for TokenGame {
    type Certificate = Certificate;

    fn try_certificate(&self, _: Budget) -> Result<Certificate, SearchError> {
        Ok(Certificate { verdicts: self.table.verdicts.clone() })
    }

    fn verify(&self, proof: &Certificate) -> Result<Outcome<Seat>, CertificateError> {
        certificate::check(&proof.verdicts, &self.table.successors)?;
        Ok(outcome(proof.verdicts[self.token as usize], self.turn()))
    }
}
