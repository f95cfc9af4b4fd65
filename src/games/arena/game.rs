//! An arena in play, from its solution.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;

use petgraph::graph::NodeIndex;

use super::{Arena, Player, Solution};
use crate::graph;
use crate::model::{
    CertificateError, Certified, CombinatorialGame, IllegalMove, Outcome, Status, debug_game,
};
use crate::search::{Budget, SearchError};

/// A token on an [`Arena`]. A move is the vertex that it goes to.
///
/// A play may never end, and the [`outcome`](CombinatorialGame::outcome) is the winner from the
/// token's vertex. The [`winning_moves`](CombinatorialGame::winning_moves) are those that stay in
/// the mover's region. **Always taking just any of them need not win**, since that may go round in
/// a circle. [`best_move`](CombinatorialGame::best_move) also makes progress, and always taking it
/// wins.
///
/// ```
/// use graph_games::arena::{Arena, Player};
/// use graph_games::petgraph::graph::DiGraph;
/// use graph_games::search::Budget;
/// use graph_games::{ArenaGame, CombinatorialGame, Outcome, Status};
///
/// let arcs = DiGraph::<(), ()>::from_edges([(0, 0), (0, 1)]);
/// let arena = Arena::reach(&arcs, |_| Player::Even, |vertex| vertex.index() == 1)?;
/// let mut game = ArenaGame::new(&arena, 0.into(), Budget::default())?;
/// assert_eq!((game.winning_moves().len(), game.best_move()), (2, Some(1.into())));
///
/// game.play(1.into())?;
/// assert_eq!(game.status(), Status::Over(Outcome::Win(Player::Even)));
/// assert!(game.token() == 1.into() && game.history().eq([1.into()]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Complexity
///
/// Only [`new`](Self::new) solves anything. A move or a query then looks at the arcs near the
/// token, and clones share the arena and its solution.
#[derive(Clone)]
pub struct ArenaGame {
    arena: Arena,
    solution: Arc<Solution>,
    token: NodeIndex,
    earlier: Vec<NodeIndex>,
}

impl ArenaGame {
    /// Solves the arena, and puts the token on `start`.
    ///
    /// # Errors
    ///
    /// `start` is not in the graph, or the budget is spent.
    pub fn new(arena: &Arena, start: NodeIndex, budget: Budget) -> Result<Self, SearchError> {
        graph::known(&arena.0.exists, start)?;
        let solution = Arc::new(arena.solve(budget)?);
        Ok(Self { arena: arena.clone(), solution, token: start, earlier: Vec::new() })
    }

    /// Where the token stands.
    pub fn token(&self) -> NodeIndex {
        self.token
    }

    fn mover(&self) -> Player {
        self.arena.0.owners[self.token.index()]
    }

    /// Whether the mover has lost on arrival, or does by the opponent's next move.
    fn is_fatal(&self, to: NodeIndex) -> bool {
        let (arena, opponent) = (&self.arena, Some(self.mover().opponent()));
        let has_last_move =
            || arena.successors(to).any(|it| arena.winner_on_arrival(it) == opponent);
        match arena.winner_on_arrival(to) {
            None => arena.owner(to) == opponent && has_last_move(),
            winner => winner == opponent,
        }
    }

    fn outcome_by(&self, solution: &Solution) -> Outcome<Player> {
        Outcome::Win(solution.winner(self.token).expect("a true solution has every vertex"))
    }
}

impl CombinatorialGame for ArenaGame {
    type Player = Player;
    type Move = NodeIndex;

    fn status(&self) -> Status<Player> {
        match self.arena.winner_on_arrival(self.token) {
            Some(winner) => Status::Over(Outcome::Win(winner)),
            None => Status::ToMove(self.mover()),
        }
    }

    fn legal_moves(&self) -> impl Iterator<Item = NodeIndex> {
        self.status().mover().into_iter().flat_map(|_| self.arena.successors(self.token))
    }

    fn history(&self) -> impl Iterator<Item = NodeIndex> {
        self.earlier.iter().chain([&self.token]).copied().skip(1)
    }

    fn play(&mut self, to: NodeIndex) -> Result<(), IllegalMove> {
        self.status().mover().ok_or_else(IllegalMove::game_over)?;
        let head = graph::known(&self.arena.0.exists, to).map_err(IllegalMove::because)?;
        if !self.arena.0.moves(self.token.index() as u32).contains(&head) {
            return Err(IllegalMove::no_arc());
        }
        self.earlier.push(core::mem::replace(&mut self.token, to));
        Ok(())
    }

    fn undo(&mut self) -> Option<NodeIndex> {
        Some(core::mem::replace(&mut self.token, self.earlier.pop()?))
    }

    #[inline]
    fn try_outcome(&self, _: Budget) -> Result<Outcome<Player>, SearchError> {
        Ok(self.outcome_by(&self.solution))
    }

    #[inline]
    fn try_best_move(&self, _: Budget) -> Result<Option<NodeIndex>, SearchError> {
        Ok(self.solution.choice(self.token).or_else(|| self.legal_moves().next()))
    }

    fn try_strongest_move(&self, _: Budget) -> Result<Option<NodeIndex>, SearchError> {
        let ends_it = |&to: &NodeIndex| self.arena.winner_on_arrival(to) == Some(self.mover());
        let winning = self.legal_moves().find(ends_it).or_else(|| self.solution.choice(self.token));
        Ok(winning.or_else(|| self.legal_moves().min_by_key(|&to| self.is_fatal(to))))
    }

    fn try_winning_moves(&self, _: Budget) -> Result<Vec<NodeIndex>, SearchError> {
        Ok(self
            .legal_moves()
            .filter(|&to| self.solution.winner(to) == Some(self.mover()))
            .collect())
    }

    fn allows_win_in_one(&self, to: &NodeIndex) -> Option<bool> {
        let is_legal = self.arena.0.moves(self.token.index() as u32).contains(&(to.index() as u32));
        is_legal.then(|| self.is_fatal(*to))
    }
}

impl Certified for ArenaGame {
    type Certificate = Solution;

    fn try_certificate(&self, _: Budget) -> Result<Solution, SearchError> {
        Ok(Solution::clone(&self.solution))
    }

    fn verify(&self, proof: &Solution) -> Result<Outcome<Player>, CertificateError> {
        self.arena.verify(proof).map(|()| self.outcome_by(proof))
    }
}

impl fmt::Debug for ArenaGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_game(self, "ArenaGame", f).field("token", &self.token).finish_non_exhaustive()
    }
}
