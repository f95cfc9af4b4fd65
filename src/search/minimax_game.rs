//! A user's own rules as a game in progress.

use alloc::vec::Vec;
use core::fmt;

use super::deepening;
use super::horizon::{Horizon, MinimaxSearches};
use super::{
    Budget, Meter, Position, Query, SearchError, SearchGame, Searchable, Strategy, StrategyProver,
    forward_to_search_game,
};
use crate::model::{
    CertificateError, Certified, CombinatorialGame, IllegalMove, Lookahead, Outcome, Rating,
    Status, debug_game,
};

/// About the most moves that the strongest move spends on telling a quick win from a slow one.
const LOOK_AHEAD_WORK: usize = 1 << 16;
/// The most plies that it looks ahead for that.
const LOOK_AHEAD_PLIES: usize = 9;

/// Any [`Position`] as a [`CombinatorialGame`], which can be played, reviewed and given an
/// [`Opponent`](crate::Opponent). It is [solved by
/// search](CombinatorialGame#games-solved-by-search), with the algorithm of
/// [`Minimax`](super::Minimax).
///
/// ```
/// use graph_games::search::{Budget, Minimax, MinimaxGame, Position};
/// use graph_games::{CombinatorialGame, Opponent, Outcome, Seat, Status};
///
/// /// Take one, two or three stones. Whoever takes the last one wins.
/// #[derive(Clone, PartialEq, Eq, Hash)]
/// struct Pile(u64, Seat);
/// # impl Position for Pile {
/// #     type Player = Seat;
/// #     type Move = u64;
/// #     fn status(&self) -> Status<Seat> {
/// #         match *self {
/// #             Pile(0, mover) => Status::Over(Outcome::Win(mover.opponent())),
/// #             Pile(_, mover) => Status::ToMove(mover),
/// #         }
/// #     }
/// #     fn moves(&self) -> impl Iterator<Item = u64> {
/// #         1..=self.0.min(3)
/// #     }
/// #     fn after(&self, taken: u64) -> Self {
/// #         Pile(self.0 - taken, self.1.opponent())
/// #     }
/// # }
///
/// let mut game = MinimaxGame::new(Pile(7, Seat::First));
/// assert_eq!(game.review([1, 2])?.mistakes().count(), 1);
/// game.play(1)?;
/// assert!(game.position().0 == 6 && game.history().eq([1]));
///
/// // A puzzle: the mover wins in two moves.
/// assert_eq!(Minimax::default().wins_within(game.position(), 3)?, [2]);
///
/// // A game that is far too large to solve still has an opponent.
/// let mut game = MinimaxGame::new(Pile(1 << 60, Seat::First));
/// let mut opponent = Opponent::new(Opponent::TOP_LEVEL);
/// assert!(opponent.choose_within(&mut game, Budget::default().nodes(1000)).is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Its best move is a win in one, or else the first of [`Position::moves`] that keeps the outcome.
/// Its strongest move looks a few plies ahead, to hurry a win and to put off a loss.
///
/// # Panics
///
/// `outcome`, `best_move`, `strongest_move`, `winning_moves`, `optimal_moves` and `review` panic if
/// their search meets rules that break a law, or a position that repeats. Their `try_` versions
/// return the error, and [`Opponent::choose_within`](crate::Opponent::choose_within) plays on
/// regardless. To solve a game whose positions repeat, use a [`Tablebase`](super::Tablebase).
///
/// # Complexity
///
/// `play` lists the moves of one position, and `undo` takes O(1). The game keeps each position of
/// its history. A clone, such as `review` makes, has a copy of the memo.
#[derive(Clone)]
pub struct MinimaxGame<P: Position>(SearchGame<Positions<P>>);

impl<P: Position> MinimaxGame<P> {
    /// The game from `start`. Nothing is searched until a query asks for it.
    pub fn new(start: P) -> Self {
        let positions = Positions { status: start.status(), current: start, earlier: Vec::new() };
        Self(SearchGame::new(positions, MinimaxSearches::new()))
    }

    /// The current position.
    pub fn position(&self) -> &P {
        &self.0.position().current
    }
}

impl<P: Position> CombinatorialGame for MinimaxGame<P> {
    forward_to_search_game!(P::Player, P::Move);

    /// By iterative deepening, if the position has an [`estimate`](Position::estimate).
    fn rate_moves(&self, ahead: Lookahead, budget: Budget) -> Vec<Rating<P::Player, P::Move>> {
        deepening::rate_moves(self.position(), ahead, &mut Meter::new(budget))
    }
}

impl<P: Position> Certified for MinimaxGame<P> {
    type Certificate = Strategy;

    fn try_certificate(&self, budget: Budget) -> Result<Strategy, SearchError> {
        self.0.ask(budget, |query| {
            let goal = (self.position().clone(), query.outcome()?);
            let (unfinished, searches, meter) = query.prove()?;
            StrategyProver::prove(unfinished, goal, meter, |choice, meter| {
                searches.exact(meter).advise(choice, meter)
            })
        })
    }

    fn verify(&self, proof: &Strategy) -> Result<Outcome<P::Player>, CertificateError> {
        proof.verify(self.position())
    }
}

impl<P: Position> fmt::Debug for MinimaxGame<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_game(self, "MinimaxGame", f).finish_non_exhaustive()
    }
}

#[derive(Clone)]
struct Positions<P: Position> {
    current: P,
    status: Status<P::Player>,
    earlier: Vec<(P, Status<P::Player>)>,
}

impl<P: Position> Positions<P> {
    fn mover(&self) -> P::Player {
        self.status.mover().expect("no question is asked once the game is over")
    }

    /// The odd numbers of plies to look ahead. There are more of them if there are fewer moves.
    fn horizons(&self) -> impl Iterator<Item = usize> {
        let farthest = 2 * LOOK_AHEAD_WORK.ilog(self.moves().count().max(2)) as usize;
        (1..=farthest.saturating_sub(3).clamp(1, LOOK_AHEAD_PLIES)).step_by(2)
    }

    /// Whether the move is worth `least` to the mover, if the game is drawn `plies` after it.
    fn reaches_within(
        &self,
        mv: &P::Move,
        least: i8,
        plies: usize,
        query: &mut Query<'_, Self>,
    ) -> Result<bool, SearchError> {
        let reaches = query.measure(|searches, meter| {
            let after = Horizon { position: self.current.after(mv.clone()), plies };
            searches.limited(meter).reaches((self.mover(), after), least, meter).map(usize::from)
        });
        reaches.map(|reaches| reaches > 0)
    }

    fn quickest_win(&self, query: &mut Query<'_, Self>) -> Result<Option<P::Move>, SearchError> {
        for plies in self.horizons() {
            for mv in self.moves() {
                if self.reaches_within(&mv, 1, plies - 1, query)? {
                    return Ok(Some(mv));
                }
            }
        }
        query.best_move()
    }

    fn slowest_loss(&self, query: &mut Query<'_, Self>) -> Result<Option<P::Move>, SearchError> {
        let mut slowest = self.moves().find(|mv| !self.allows_win_in_one(mv));
        // A move that loses within one horizon also loses within the next.
        let mut candidates = self.moves().peekable();
        for plies in self.horizons() {
            while let Some(mv) = candidates.peek() {
                if self.reaches_within(mv, 0, plies, query)? {
                    slowest = Some(mv.clone());
                    break;
                }
                candidates.next();
            }
        }
        Ok(slowest.or_else(|| self.moves().next()))
    }
}

impl<P: Position> Searchable for Positions<P> {
    type Player = P::Player;
    type Move = P::Move;
    type Solver = MinimaxSearches<P>;
    type Prover = StrategyProver<P>;

    #[inline]
    fn status(&self) -> Status<P::Player> {
        self.status
    }

    #[inline]
    fn moves(&self) -> impl Iterator<Item = P::Move> {
        self.current.moves()
    }

    fn is_forced(&self) -> bool {
        self.moves().take(2).count() == 1
    }

    #[inline]
    fn move_id(&self, mv: &P::Move) -> Result<usize, IllegalMove> {
        self.moves().position(|legal| legal == *mv).ok_or_else(|| IllegalMove::not_listed(mv))
    }

    #[inline]
    fn play(&mut self, mv: &P::Move, _: &mut MinimaxSearches<P>) {
        let next = self.current.after(mv.clone());
        let status = core::mem::replace(&mut self.status, next.status());
        self.earlier.push((core::mem::replace(&mut self.current, next), status));
    }

    #[inline]
    fn undo(&mut self, _: &P::Move, _: &mut MinimaxSearches<P>) {
        if let Some(earlier) = self.earlier.pop() {
            (self.current, self.status) = earlier;
        }
    }

    fn allows_win_in_one(&self, mv: &P::Move) -> bool {
        let (mover, after) = (self.mover(), self.current.after(mv.clone()));
        let is_lost = |status| matches!(status, Status::Over(Outcome::Win(it)) if it != mover);
        match after.status() {
            Status::ToMove(next) if next != mover => {
                after.moves().any(|reply| is_lost(after.after(reply).status()))
            }
            status => is_lost(status),
        }
    }

    fn outcome(&self, query: &mut Query<'_, Self>) -> Result<Outcome<P::Player>, SearchError> {
        let (searches, meter) = query.search()?;
        Ok(searches.exact(meter).solve(&self.current, meter)?.0)
    }

    fn outcome_after(
        &self,
        mv: &P::Move,
        hoped: Outcome<P::Player>,
        searches: &mut MinimaxSearches<P>,
        meter: &mut Meter,
    ) -> Result<Option<Outcome<P::Player>>, SearchError> {
        let (mover, after) = (self.mover(), self.current.after(mv.clone()));
        let reaches = searches.exact(meter).reaches((mover, after), hoped.value_for(&mover), meter);
        Ok(reaches?.then_some(hoped))
    }

    fn best_move(
        &self,
        outcome: Outcome<P::Player>,
        query: &mut Query<'_, Self>,
    ) -> Result<Option<P::Move>, SearchError> {
        let wins_at_once = |mv: &P::Move| {
            outcome != Outcome::Draw
                && self.current.after(mv.clone()).status() == Status::Over(outcome)
        };
        match self.moves().find(wins_at_once) {
            None => query.first_to_achieve(self.moves(), outcome),
            found => Ok(found),
        }
    }

    fn strongest_move(
        &self,
        outcome: Outcome<P::Player>,
        query: &mut Query<'_, Self>,
    ) -> Result<Option<P::Move>, SearchError> {
        match outcome.value_for(&self.mover()) {
            0 => query.best_move(),
            1.. => self.quickest_win(query),
            _ => self.slowest_loss(query),
        }
    }
}
