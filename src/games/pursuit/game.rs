//! The chase in play.

use alloc::string::ToString;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::fmt;

use petgraph::graph::NodeIndex;

use super::neighborhoods::Neighborhoods;
use super::pieces::{MAX_COPS, Pieces};
use super::proving;
use super::table::{ChaseTable, NEVER, Rounds};
use crate::graph::{GraphError, UndirectedGraph, Vertex, node};
use crate::model::{
    CertificateError, Certified, CombinatorialGame, IllegalMove, Outcome, Seat, Status, debug_game,
    ensure,
};
use crate::search::{Budget, Meter, SearchError, Strategy, StrategyProver, Unfinished};

const COPS: Seat = Seat::First;

/// Cops and robbers on any graph, solved. A move is the vertex on which the next piece is placed,
/// or to which it steps. To stay, name its own vertex.
///
/// Each cop's step is a move of its own, so [`Seat::First`] moves several times in a row. Cops may
/// share a vertex, and loops and parallel edges change nothing. On a graph without vertices the
/// cops have won. The [module](super) has the rules and an example.
///
/// The cops' [`best_move`](CombinatorialGame::best_move) catches the robber in the fewest rounds,
/// and the robber's holds out for the most. The robber cannot win but only draw, so has no
/// [`winning_moves`](CombinatorialGame::winning_moves). A drawn game is never over, so stop it by a
/// rule of your own.
///
/// # Complexity
///
/// `outcome`, `capture_time` and `undo` take O(1). `play` looks up each way in which the cops can
/// finish the round, and `best_move`, `strongest_move` and `winning_moves` do so for each move.
/// None of them searches. Clones share the table.
#[derive(Clone)]
pub struct CopsAndRobberGame {
    table: Arc<ChaseTable>,
    /// Every move so far, with the rounds that were left before it. The pieces move in turn, so the
    /// last moves are where they stand.
    moves: Vec<(Vertex, Rounds)>,
    rounds: Rounds,
    prover: Unfinished<StrategyProver<Pieces>>,
}

impl CopsAndRobberGame {
    /// Solves every position with the given number of cops. The game starts before the first cop is
    /// placed.
    ///
    /// # Errors
    ///
    /// The budget is spent. There are more than 1,024 cops, or they can stand in more than 2³² - 2
    /// ways, or they are [too many](super#cost) for so few vertices. Or the graph has more than 2²⁷
    /// vertices or 2²⁹ edges.
    ///
    /// A table that the budget's memory cannot hold is refused before it is built. That allows for
    /// a chase of 2n rounds, and a longer one asks for more as it goes.
    ///
    /// # Complexity
    ///
    /// The [module](super#cost) has the time. For each placement and vertex, the table takes two
    /// bits and one for each binary digit of the longest chase.
    pub fn new(
        graph: &impl UndirectedGraph,
        cops: usize,
        budget: Budget,
    ) -> Result<Self, SearchError> {
        let (graph, names) = Neighborhoods::of(graph)?;
        let table =
            Arc::new(ChaseTable::solve((Arc::new(graph), names), cops, &mut Meter::new(budget))?);
        Ok(Self { rounds: table.opening(&[]), table, moves: Vec::new(), prover: Unfinished::new() })
    }

    /// As [`verify`](Certified::verify) at the start of the game, without the table that
    /// [`new`](Self::new) builds.
    ///
    /// # Errors
    ///
    /// The strategy proves nothing for this graph and this many cops.
    pub fn verify_start(
        graph: &impl UndirectedGraph,
        cops: usize,
        proof: &Strategy,
    ) -> Result<Outcome<Seat>, CertificateError> {
        let graph = Neighborhoods::of(graph).map_err(|it| CertificateError::new(it.to_string()))?.0;
        ensure!(cops <= MAX_COPS, "there may be up to {MAX_COPS} cops");
        proof.verify(&Pieces::new(Arc::new(graph), cops))
    }

    /// Where the cops stand that have been placed, in the order in which they move.
    pub fn cops(&self) -> impl Iterator<Item = NodeIndex> {
        (0..self.cop_count()).map_while(|cop| self.place(cop)).map(|vertex| self.name(vertex))
    }

    /// Where the robber stands, once placed.
    pub fn robber(&self) -> Option<NodeIndex> {
        self.place(self.cop_count()).map(|vertex| self.name(vertex))
    }

    /// Which cop is to be placed or to step, from 0. `None` if it is not the cops' turn.
    pub fn next_cop(&self) -> Option<usize> {
        Some(self.piece()).filter(|_| self.status() == Status::ToMove(COPS))
    }

    /// The rounds in which the cops have yet to step, if they hurry and the robber delays. `None`
    /// if the robber escapes. At the start this is the graph's *capture time*.
    #[doc(alias = "distance")]
    pub fn capture_time(&self) -> Option<usize> {
        (self.rounds != NEVER).then_some(self.rounds as usize)
    }

    fn cop_count(&self) -> usize {
        self.table.placements.cops()
    }

    /// The piece to move: a cop by number, or after them the robber.
    fn piece(&self) -> usize {
        self.moves.len() % (self.cop_count() + 1)
    }

    fn place(&self, piece: usize) -> Option<Vertex> {
        let since = self.moves.len().checked_sub(piece + 1)?;
        Some(self.moves[piece + since - since % (self.cop_count() + 1)].0)
    }

    fn name(&self, vertex: Vertex) -> NodeIndex {
        node(self.table.names[vertex as usize])
    }

    fn placed_cops(&self) -> Vec<Vertex> {
        (0..self.cop_count()).map_while(|cop| self.place(cop)).collect()
    }

    fn pieces(&self) -> Pieces {
        let start = Pieces::new(self.table.neighborhoods.clone(), self.cop_count());
        start.placed(&self.placed_cops(), self.piece(), self.place(self.cop_count()))
    }

    fn options(&self) -> impl Iterator<Item = Vertex> {
        let (neighborhoods, from) = (&self.table.neighborhoods, self.place(self.piece()));
        let anywhere = neighborhoods.vertices().take(if from.is_none() { usize::MAX } else { 0 });
        let steps = from.into_iter().flat_map(|from| neighborhoods.steps(from)).copied();
        anywhere.chain(steps).take(if self.status().is_over() { 0 } else { usize::MAX })
    }

    fn check_move(&self, to: NodeIndex) -> Result<Vertex, IllegalMove> {
        self.status().mover().ok_or_else(IllegalMove::game_over)?;
        let vertex = to.index();
        let unknown = |_| IllegalMove::because(GraphError::UnknownVertex { vertex });
        let to = self.table.names.binary_search(&(vertex as Vertex)).map_err(unknown)? as Vertex;
        if self.place(self.piece()).is_some_and(|from| !self.table.neighborhoods.is_step(from, to))
        {
            let piece =
                if self.next_cop().is_some() { "the cop who is to move" } else { "the robber" };
            return Err(IllegalMove::new(alloc::format!("no edge leads there from {piece}")));
        }
        Ok(to)
    }

    fn rounds_after(&self, to: Vertex) -> Rounds {
        let (piece, mut cops) = (self.piece(), self.placed_cops());
        let is_cop = piece < self.cop_count();
        if is_cop {
            cops.splice(piece..cops.len().min(piece + 1), [to]);
        }
        let moved = if is_cop { piece + 1 } else { 0 };
        match if is_cop { self.place(self.cop_count()) } else { Some(to) } {
            None => self.table.opening(&cops),
            Some(robber) if cops.contains(&robber) => 0,
            Some(robber) => self.table.rounds(&cops, moved, robber),
        }
    }

    /// A best move, and among those the one of which `appeal` is greatest.
    fn choose<A: Ord>(&self, appeal: impl Fn(Vertex) -> A) -> Option<NodeIndex> {
        let sign = if self.next_cop().is_some() { -1 } else { 1 };
        let merit =
            |&to: &Vertex| (sign * i64::from(self.rounds_after(to)), appeal(to), Reverse(to));
        self.options().max_by_key(merit).map(|to| self.name(to))
    }
}

/// In the strategy the cops step in the order of their vertices, which changes no outcome.
impl Certified for CopsAndRobberGame {
    type Certificate = Strategy;

    fn try_certificate(&self, budget: Budget) -> Result<Strategy, SearchError> {
        self.prover.resume(budget, |unfinished, meter| {
            proving::prove(unfinished, self.pieces(), &self.table, meter)
        })
    }

    fn verify(&self, proof: &Strategy) -> Result<Outcome<Seat>, CertificateError> {
        proof.verify(&self.pieces())
    }
}

impl fmt::Debug for CopsAndRobberGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_game(self, "CopsAndRobberGame", f)
            .field("cops", &self.cops().collect::<Vec<_>>())
            .field("robber", &self.robber())
            .finish_non_exhaustive()
    }
}

impl CombinatorialGame for CopsAndRobberGame {
    type Player = Seat;
    type Move = NodeIndex;

    fn status(&self) -> Status<Seat> {
        let robber = self.place(self.cop_count());
        let is_caught =
            robber.is_some() && (0..self.cop_count()).any(|it| self.place(it) == robber);
        if is_caught || self.table.names.is_empty() {
            return Status::Over(Outcome::Win(COPS));
        }
        Status::ToMove(COPS.or_opponent(self.piece() < self.cop_count()))
    }

    fn legal_moves(&self) -> impl Iterator<Item = NodeIndex> {
        self.options().map(|to| self.name(to))
    }

    fn history(&self) -> impl Iterator<Item = NodeIndex> {
        self.moves.iter().map(|&(vertex, _)| self.name(vertex))
    }

    fn play(&mut self, to: NodeIndex) -> Result<(), IllegalMove> {
        let to = self.check_move(to)?;
        let rounds = self.rounds_after(to);
        self.moves.push((to, core::mem::replace(&mut self.rounds, rounds)));
        Ok(())
    }

    fn undo(&mut self) -> Option<NodeIndex> {
        let (vertex, rounds) = self.moves.pop()?;
        self.rounds = rounds;
        Some(self.name(vertex))
    }

    #[inline]
    fn try_outcome(&self, _: Budget) -> Result<Outcome<Seat>, SearchError> {
        Ok(self.capture_time().map_or(Outcome::Draw, |_| Outcome::Win(COPS)))
    }

    #[inline]
    fn try_best_move(&self, _: Budget) -> Result<Option<NodeIndex>, SearchError> {
        Ok(self.choose(|_| ()))
    }

    /// Of the best moves, a cop takes the one nearest to the robber, and the robber the one
    /// farthest from the cops. So cops who cannot win still give chase.
    fn try_strongest_move(&self, _: Budget) -> Result<Option<NodeIndex>, SearchError> {
        let neighborhoods = &self.table.neighborhoods;
        Ok(match (self.next_cop(), self.place(self.cop_count())) {
            (Some(_), Some(robber)) => {
                let distances = neighborhoods.distances(&[robber]);
                self.choose(|to| Reverse(distances[to as usize]))
            }
            // The cops spread out while they are placed.
            _ => {
                let distances = neighborhoods.distances(&self.placed_cops());
                self.choose(|to| (distances[to as usize], neighborhoods.steps(to).len()))
            }
        })
    }

    /// The cops' turn is a step of each of them.
    fn allows_win_in_one(&self, &to: &NodeIndex) -> Option<bool> {
        let to = self.check_move(to).ok()?;
        Some(self.next_cop().is_none() && self.rounds_after(to) <= 1)
    }

    fn try_winning_moves(&self, _: Budget) -> Result<Vec<NodeIndex>, SearchError> {
        let can_win = self.next_cop().is_some() && self.rounds != NEVER;
        let wins = |&to: &Vertex| can_win && self.rounds_after(to) != NEVER;
        Ok(self.options().filter(wins).map(|to| self.name(to)).collect())
    }
}
