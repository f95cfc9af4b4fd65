//! What every game can do.

use alloc::vec::Vec;
use core::fmt::{self, Debug};

use super::{
    Budget, IllegalMove, Lookahead, Outcome, PartialReview, Rating, Review, ReviewError,
    SearchError, Status, Step, unstoppable,
};

/// A game in progress that can be asked who wins.
///
/// To solve a game of your own, write a [`Position`](crate::search::Position) and hand it to
/// [`MinimaxGame`](crate::search::MinimaxGame) or [`Tablebase`](crate::search::Tablebase), which
/// implement this trait. Implement it yourself when you have a theorem or a search that beats
/// those. The three queries to write take a [`Budget`], which a theorem may ignore and a search
/// spends through a [`Meter`](crate::search::Meter). All other queries are built on them.
///
/// # Games solved by search
///
/// In such a game only a question starts a search. Moves are made and taken back at once, however
/// large the game is.
///
/// | Call | Searches | Can be stopped |
/// |---|---|---|
/// | `status`, `legal_moves`, `play`, `undo`, `Debug` | never | |
/// | [`try_outcome`](Self::try_outcome) and the other `try_` methods | unless the answer is known | by their [`Budget`] |
/// | [`outcome`](Self::outcome) and the other queries without a budget | like their `try_` versions | no |
///
/// The whole of a query's budget holds. A query without a budget keeps to the limit on memory that
/// the game was last given, and at first to the default's. If you repeat a query that was stopped,
/// it continues where it stopped, unless another query has searched in between. A budget of 0 nodes
/// asks only for what is known already, and leaves the limit on memory as it is unless it sets one.
/// A game that is solved by a theorem answers at once, whatever the budget.
///
/// With the feature `std`, threads can share a game. Their queries take turns, and one that waits
/// for its turn is stopped by its time or its cancel flag.
///
/// ```
/// use graph_games::search::Budget;
/// use graph_games::{CombinatorialGame, NodeKaylesGame, graph};
///
/// let ring = graph::from_edges(200, (0..200).map(|v| (v, (v + 1) % 200)))?;
/// let mut game = NodeKaylesGame::new(&ring)?;
/// game.play(0.into())?;
///
/// // A little work in each frame of an animation, until the answer is there.
/// let outcome = loop {
///     if let Ok(outcome) = game.try_outcome(Budget::default().nodes(100)) {
///         break outcome;
///     }
/// };
/// assert_eq!(outcome, game.outcome());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Laws
///
/// - A game has at most two players. The same player may move twice in a row.
/// - It has moves exactly while it is not over.
/// - Equal positions have equal status and moves.
/// - [`history`](Self::history) has the moves that have been played and not taken back.
/// - [`winning_moves`](Self::winning_moves) is empty when the mover draws or loses.
/// - It is unspecified which of several best moves is returned, but the same calls on the same
///   input give the same answers.
/// - A `try_` query that answers agrees with the same query without a budget.
///
/// [`Conformance`](crate::conformance::Conformance) tests them. The crate's graph games also list
/// their moves in ascending order, without repeats. In those that search, a position has the same
/// best and strongest move whatever was asked before.
///
/// # Example
///
/// ```
/// use graph_games::{CombinatorialGame, GridMoveGame, Status};
///
/// let mut game: GridMoveGame = "XO.OXO".parse()?;
/// assert_eq!(game.legal_moves().count(), 2);
/// assert_eq!(game.winning_moves().len(), 1);
///
/// // Perfect play by both sides ends as foretold.
/// let foretold = game.outcome();
/// while let Some(best) = game.best_move() {
///     game.play(best)?;
/// }
/// assert_eq!(game.status(), Status::Over(foretold));
///
/// while game.undo().is_some() {}
/// assert_eq!(game.to_string(), "XO.OXO");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait CombinatorialGame {
    /// Names the two players.
    type Player: Copy + Eq + Debug;
    /// Names a move.
    type Move: Clone + Eq + Debug;

    /// Whose turn it is, or how the game ended.
    fn status(&self) -> Status<Self::Player>;

    /// The mover's moves. There are none once the game is over.
    fn legal_moves(&self) -> impl Iterator<Item = Self::Move>
    where
        Self: Sized;

    /// The moves that have been played, in order. A set-up position is not among them.
    fn history(&self) -> impl Iterator<Item = Self::Move>
    where
        Self: Sized;

    /// Makes a move for the player whose turn it is.
    ///
    /// # Errors
    ///
    /// The move is illegal. The game is then unchanged.
    fn play(&mut self, mv: Self::Move) -> Result<(), IllegalMove>;

    /// Takes back the last move and returns it, or `None` at the start of the game.
    fn undo(&mut self) -> Option<Self::Move>;

    /// How the game ends if both sides play perfectly from here.
    ///
    /// # Panics
    ///
    /// Like every query without a budget, it panics where its `try_` version fails for another
    /// reason than the budget. A game in which that can happen says so.
    #[track_caller]
    fn outcome(&self) -> Outcome<Self::Player> {
        unstoppable(|budget| self.try_outcome(budget))
    }

    /// A move that keeps the [`outcome`](Self::outcome). `None` exactly when the game is over.
    ///
    /// It is whichever such move is the cheapest to find. It may miss a win in one move, and for a
    /// player who is losing it is just any move. To play against a person, use
    /// [`strongest_move`](Self::strongest_move).
    #[track_caller]
    fn best_move(&self) -> Option<Self::Move> {
        unstoppable(|budget| self.try_best_move(budget))
    }

    /// A move that keeps the outcome, and that a person would call good. `None` exactly when the
    /// game is over. By default it is [`best_move`](Self::best_move).
    ///
    /// The crate's graph games spend a few scans of the graph on it:
    ///
    /// - A winner ends the game if that is possible, and otherwise heads for the end.
    /// - A loser stops a win in one if that is possible. Then it leaves the opponent few winning
    ///   replies, by trying as many promising moves as a fixed amount of work allows.
    ///
    /// [`Opponent`](crate::Opponent) plays it at lower strengths too.
    ///
    /// ```
    /// use graph_games::{CombinatorialGame, GeographyGame, graph};
    ///
    /// // From vertex 0, both the long way and the short way win.
    /// let fork = graph::from_edges(5, [(0, 1), (1, 2), (2, 3), (0, 4)])?;
    /// let game = GeographyGame::new(&fork, 0.into())?;
    /// assert_eq!(game.winning_moves(), [1.into(), 4.into()]);
    /// assert_eq!(game.strongest_move(), Some(4.into()));
    /// # Ok::<(), graph::GraphError>(())
    /// ```
    #[track_caller]
    fn strongest_move(&self) -> Option<Self::Move> {
        unstoppable(|budget| self.try_strongest_move(budget))
    }

    /// Every move after which the mover wins, in the order of [`legal_moves`](Self::legal_moves).
    #[track_caller]
    fn winning_moves(&self) -> Vec<Self::Move> {
        unstoppable(|budget| self.try_winning_moves(budget))
    }

    /// Every move that keeps the [`outcome`](Self::outcome), in the order of
    /// [`legal_moves`](Self::legal_moves): those that win, those that hold a draw, or in a lost
    /// position all.
    ///
    /// ```
    /// use graph_games::petgraph::graph::DiGraph;
    /// use graph_games::{CombinatorialGame, TokenGame};
    ///
    /// // The token can circle at 1 forever, or go to 2 and be taken to a dead end.
    /// let arcs = DiGraph::<(), ()>::from_edges([(0, 1), (1, 1), (0, 2), (2, 3)]);
    /// let game = TokenGame::new(&arcs, 0.into())?;
    /// assert_eq!((game.winning_moves(), game.optimal_moves()), (vec![], vec![1.into()]));
    /// # Ok::<(), graph_games::graph::GraphError>(())
    /// ```
    #[doc(alias = "drawing_moves")]
    #[track_caller]
    fn optimal_moves(&self) -> Vec<Self::Move>
    where
        Self: Sized + Clone,
    {
        unstoppable(|budget| self.try_optimal_moves(budget))
    }

    /// Judges every move of a record that starts here, and leaves `self` as it is. [`Review`] has
    /// an example.
    ///
    /// # Errors
    ///
    /// The record holds an illegal move, or goes on after the end of the game.
    ///
    /// # Complexity
    ///
    /// One clone, then one [`play`](Self::play) and at most one [`best_move`](Self::best_move) a
    /// move.
    fn review(
        &self,
        moves: impl IntoIterator<Item = Self::Move>,
    ) -> Result<Review<Self::Player, Self::Move>, ReviewError>
    where
        Self: Sized + Clone,
    {
        let (mut game, mut steps) = (self.clone(), Vec::new());
        for (ply, played) in moves.into_iter().enumerate() {
            let before = game.outcome();
            let can_err = game.status().mover().is_some_and(|mover| before.value_for(&mover) >= 0);
            let best = can_err.then(|| game.best_move()).flatten();
            let turn = play_recorded(&mut game, ply, played)?;
            steps.push(Step::new(ply, turn, [before, game.outcome()], || {
                Ok::<_, ReviewError>(best)
            })?);
        }
        Ok(Review { steps })
    }

    /// The [`outcome`](Self::outcome), if it can be found [within the
    /// budget](Self#games-solved-by-search).
    ///
    /// # Errors
    ///
    /// The budget is spent, or the solver cannot take the game. The game can still be used.
    fn try_outcome(&self, budget: Budget) -> Result<Outcome<Self::Player>, SearchError>;

    /// The [`best_move`](Self::best_move), if it can be found within the budget.
    ///
    /// # Errors
    ///
    /// As for [`try_outcome`](Self::try_outcome).
    fn try_best_move(&self, budget: Budget) -> Result<Option<Self::Move>, SearchError>;

    /// The [`strongest_move`](Self::strongest_move), if it can be found within the budget. For a
    /// move in any case, use [`Opponent::choose_within`](crate::Opponent::choose_within).
    ///
    /// # Errors
    ///
    /// As for [`try_outcome`](Self::try_outcome).
    fn try_strongest_move(&self, budget: Budget) -> Result<Option<Self::Move>, SearchError> {
        self.try_best_move(budget)
    }

    /// The [`winning_moves`](Self::winning_moves), if they can be found within the budget.
    ///
    /// To see what a stopped call has proved of a move, play it and ask for the outcome within 0
    /// nodes.
    ///
    /// # Errors
    ///
    /// As for [`try_outcome`](Self::try_outcome).
    fn try_winning_moves(&self, budget: Budget) -> Result<Vec<Self::Move>, SearchError>;

    /// The [`optimal_moves`](Self::optimal_moves), if they can be found within the budget.
    ///
    /// # Errors
    ///
    /// As for [`try_outcome`](Self::try_outcome).
    fn try_optimal_moves(&self, budget: Budget) -> Result<Vec<Self::Move>, SearchError>
    where
        Self: Sized + Clone,
    {
        let budget = if budget.is_finite() { budget.shared() } else { budget };
        match self.try_outcome(budget.clone())?.winner() {
            None => drawing_moves(self, budget),
            winner if winner == self.status().mover() => self.try_winning_moves(budget),
            Some(_) => Ok(self.legal_moves().collect()),
        }
    }

    /// As much of a [`review`](Self::review) as the budget allows. [`PartialReview`] has an
    /// example.
    ///
    /// It works from the last move backwards, since endings are cheap to solve and help with what
    /// comes before them. It plays the record on `self`, which it does not clone, and takes all of
    /// it back.
    ///
    /// # Errors
    ///
    /// The record holds an illegal move, or goes on after the end of the game.
    fn try_review(
        &mut self,
        moves: impl IntoIterator<Item = Self::Move>,
        budget: Budget,
    ) -> Result<PartialReview<Self::Player, Self::Move>, ReviewError>
    where
        Self: Sized,
    {
        let (mut turns, mut steps) = (Vec::new(), Vec::new());
        let play = |(ply, mv)| play_recorded(self, ply, mv).map(|turn| turns.push(turn));
        let played = moves.into_iter().enumerate().try_for_each(play);
        let length = turns.len();
        let judged =
            played.map(|()| judge_backwards(self, &mut turns, &mut steps, budget.shared()));
        turns.iter().for_each(|_| _ = self.undo());
        steps.reverse();
        let open_plies = length - steps.len();
        Ok(PartialReview { review: Review { steps }, open_plies, stopped_by: judged?.err() })
    }

    /// Whether the mover loses by this move at once, or to the opponent's very next turn. It never
    /// searches. `None` if the move is illegal, or the game does not say, which is the default.
    ///
    /// [`Opponent::choose`](crate::Opponent::choose) cannot play a move to find out, so it relies
    /// on this. All of the crate's games implement it. A game that implements it must also have a
    /// [`strongest_move`](Self::strongest_move) that avoids such moves where it can.
    fn allows_win_in_one(&self, _mv: &Self::Move) -> Option<bool> {
        None
    }

    /// A move that looks good, from what the game knows beyond its rules. It need not keep the
    /// outcome. It is the short way to write [`rate_moves`](Self::rate_moves), and the default is
    /// `None`.
    fn guess_move(&self, _budget: Budget) -> Option<Self::Move> {
        None
    }

    /// How good the moves look, the best first, from what the game knows beyond its rules. It may
    /// leave out the worst.
    ///
    /// Where the exact answer is out of reach, an [`Opponent`](crate::Opponent) uses this in place of
    /// its own tree search. The budget always has a limit on nodes or time. The default has only the
    /// [`guess_move`](Self::guess_move), if there is one.
    fn rate_moves(
        &self,
        _ahead: Lookahead,
        budget: Budget,
    ) -> Vec<Rating<Self::Player, Self::Move>> {
        self.guess_move(budget).map(|guess| Rating::guess(guess, 0)).into_iter().collect()
    }
}

/// Plays each move on a clone, to see whether it leads to a draw.
fn drawing_moves<G: CombinatorialGame + Clone>(
    game: &G,
    budget: Budget,
) -> Result<Vec<G::Move>, SearchError> {
    let (mut trial, mut drawing) = (game.clone(), Vec::new());
    for mv in game.legal_moves() {
        trial.play(mv.clone()).map_err(|_| SearchError::unsteady_moves())?;
        drawing.extend((trial.try_outcome(budget.clone())? == Outcome::Draw).then_some(mv));
        trial.undo();
    }
    Ok(drawing)
}

/// Plays a move of a record, and returns it with its player.
fn play_recorded<G: CombinatorialGame>(
    game: &mut G,
    ply: usize,
    mv: G::Move,
) -> Result<(G::Player, G::Move), ReviewError> {
    let refuse = |reason| ReviewError { ply, reason };
    let player = game.status().mover().ok_or_else(IllegalMove::game_over).map_err(refuse)?;
    game.play(mv.clone()).map_err(refuse)?;
    Ok((player, mv))
}

/// Takes back the `turns` that `game` has played, and adds a verdict on each to `steps`.
fn judge_backwards<G: CombinatorialGame>(
    game: &mut G,
    turns: &mut Vec<(G::Player, G::Move)>,
    steps: &mut Vec<Step<G::Player, G::Move>>,
    budget: Budget,
) -> Result<(), SearchError> {
    while !turns.is_empty() {
        let after = game.try_outcome(budget.clone())?;
        let Some(turn) = game.undo().and(turns.pop()) else { break };
        let before = game.try_outcome(budget.clone())?;
        let best = || game.try_best_move(budget.clone());
        steps.push(Step::new(turns.len(), turn, [before, after], best)?);
    }
    Ok(())
}

/// Starts the `Debug` output of a game. It shows the position and, if that is known, the outcome.
/// It shows none of the solver's state.
pub(crate) fn debug_game<'a, 'b>(
    game: &impl CombinatorialGame,
    name: &str,
    f: &'a mut fmt::Formatter<'b>,
) -> fmt::DebugStruct<'a, 'b> {
    let mut fields = f.debug_struct(name);
    fields.field("status", &game.status());
    if let Ok(outcome) = game.try_outcome(Budget::without_waiting()) {
        fields.field("outcome", &outcome);
    }
    fields.field("history", &game.history().collect::<Vec<_>>());
    fields
}
