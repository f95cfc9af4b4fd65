//! Iterative deepening on a user's estimate, with the alpha-beta of the exact search.
//!
//! A move that reaches the horizon earns the estimate as its points, and one that ends the game earns
//! more than any estimate. So a value beyond those is a proof, whatever the estimates are.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::alpha_beta::AlphaBeta;
use super::bounds::{Bounds, Value};
use super::game_tree::GameTree;
use super::{Meter, Position, SearchError};
use crate::model::{Lookahead, Outcome, Random, Rating, Status};

/// What a win earns, with one more for each ply that is left.
const WIN: i64 = 1 << 40;
/// Every value beyond this is that of a win.
const PROVED: i64 = WIN / 2;

/// A position with the plies that are left to the horizon.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Estimated<P> {
    position: P,
    plies: u32,
}

impl<P: Position> Estimated<P> {
    /// How good it looks to the player, if `mover` is to move.
    #[inline]
    fn estimate(&self, player: P::Player, mover: P::Player) -> i64 {
        let estimate = i64::from(self.position.estimate().unwrap_or(0));
        if player == mover { estimate } else { -estimate }
    }
}

/// A move with its maker, who is paid for it.
impl<P: Position> GameTree for Estimated<P> {
    type Player = P::Player;
    type Move = (P::Player, P::Move);
    type Value = i64;
    type Points = i64;

    const ORDERS_BY_REPLIES: bool = false;
    const LOOKS_UP_WHILE_LISTING: bool = true;

    /// At the horizon, the points have said it all.
    #[inline]
    fn status(&self) -> Status<P::Player> {
        if self.plies == 0 { Status::Over(Outcome::Draw) } else { self.position.status() }
    }

    #[inline]
    fn moves(&self) -> impl Iterator<Item = Self::Move> {
        let mover = self.position.status().mover();
        self.position.moves().map_while(move |mv| Some((mover?, mv)))
    }

    #[inline]
    fn after(&self, (maker, mv): Self::Move) -> (Self, i64) {
        let mut next = Self { position: self.position.after(mv), plies: self.plies - 1 };
        let points = match next.position.status() {
            Status::Over(end) => {
                // An end is never hidden by the horizon, so the search meets its winner.
                next.plies = self.plies;
                i64::from(end.value_for(&maker)) * (WIN + i64::from(next.plies))
            }
            Status::ToMove(mover) if next.plies == 0 => next.estimate(maker, mover),
            Status::ToMove(_) => 0,
        };
        (next, points)
    }

    #[inline]
    fn heap_size(&self) -> usize {
        self.position.heap_size()
    }

    /// The move that was good enough one ply shallower comes first, and then the best looking.
    #[inline]
    fn promise(
        &self,
        maker: P::Player,
        recall: impl Fn(&Self) -> Option<Bounds<i64>>,
    ) -> Option<i64> {
        let mover = self.position.status().mover()?;
        let shallower = (self.plies > 1).then(|| Self { plies: self.plies - 1, ..self.clone() });
        let known = shallower.and_then(|it| recall(&it)).map(|it| it.handed_over(mover == maker));
        Some(match known {
            Some(Bounds { lower, .. }) if lower > -i64::BEST => lower + WIN,
            _ => self.estimate(maker, mover),
        })
    }

    fn value_without_moves(ply: usize) -> Result<i64, SearchError> {
        Err(SearchError::no_moves(ply))
    }
}

struct Candidate<Move> {
    mv: Move,
    /// What the latest search has made of it.
    value: i64,
    /// What the opponent adds to that by an error of judgment.
    error: i64,
}

/// The moves by the deepest search that the budget allows. None if the position has no estimate.
pub(super) fn rate_moves<P: Position>(
    position: &P,
    ahead: Lookahead,
    meter: &mut Meter,
) -> Vec<Rating<P::Player, P::Move>> {
    let mover = position.status().mover().filter(|_| position.estimate().is_some());
    let Some(mover) = mover else { return Vec::new() };
    let root = |plies| Estimated { position: position.clone(), plies };
    let candidate =
        |mv: P::Move| Candidate { value: root(1).after((mover, mv.clone())).1, mv, error: 0 };
    let mut moves = Vec::from_iter(position.moves().map(candidate));
    misjudge(&mut moves, ahead);

    let (mut search, mut nodes) = (AlphaBeta::<Estimated<P>>::new(), 0);
    moves.iter().for_each(|it| _ = search.players.meet(position.after(it.mv.clone()).status(), 1));
    for plies in 2..=ahead.plies.min(u32::MAX as usize) as u32 {
        let (before, is_open) =
            (meter.stats().nodes(), |it: &Candidate<_>| it.value.abs() < PROVED);
        let has_choice = moves.len() > 1 && is_open(&moves[0]);
        if !ahead.seed.map_or_else(|| moves.iter().any(is_open), |_| has_choice) {
            break;
        }
        let worth = |mv: &P::Move, window| {
            search.worth(mover, root(plies).after((mover, mv.clone())), window, meter)
        };
        let is_done = deepen(&mut moves, ahead.seed.is_none(), worth).is_err();
        let spent = meter.stats().nodes() - before;
        // A deep search that takes as many nodes as the one before has most likely seen the whole game.
        if is_done || core::mem::replace(&mut nodes, spent) == spent && plies > 8 {
            break;
        }
    }
    let rating = |Candidate { mv, value, .. }| {
        let proved =
            (value.abs() > PROVED).then(|| search.players.outcome(mover, value.signum() as i8));
        let score = value.clamp(i32::MIN.into(), i32::MAX.into()) as i32;
        Rating { mv, outcome: proved.filter(|&it| it != Outcome::Draw), score }
    };
    moves.into_iter().take(ahead.seed.map_or(usize::MAX, |_| 1)).map(rating).collect()
}

/// Sorts the moves by their first values, with errors that are a share of how much those differ.
fn misjudge<Move>(moves: &mut [Candidate<Move>], ahead: Lookahead) {
    let open = || moves.iter().map(|it| it.value).filter(|value| value.abs() < PROVED);
    let spread = open().max().unwrap_or(0) - open().min().unwrap_or(0);
    let mut error = ahead.errors(96 + 2048 / ahead.plies.max(1).saturating_pow(2));
    moves.iter_mut().for_each(|it| it.error = spread * error() / 1024);
    ahead.seed.into_iter().for_each(|seed| Random::new(seed).shuffle(moves));
    moves.sort_by_key(|it| Reverse(it.value + it.error));
}

/// One more iteration, which leaves the best move first. If only that is wanted, one that is cut short
/// still counts, since it began with the best so far.
fn deepen<Move>(
    moves: &mut [Candidate<Move>],
    wants_all: bool,
    mut worth: impl FnMut(&Move, Bounds<i64>) -> Result<i64, SearchError>,
) -> Result<(), SearchError> {
    if wants_all {
        let deeper = |it: &Candidate<_>| {
            if it.value.abs() < PROVED { worth(&it.mv, Bounds::open()) } else { Ok(it.value) }
        };
        let values: Vec<i64> = moves.iter().map(deeper).collect::<Result<_, _>>()?;
        moves.iter_mut().zip(values).for_each(|(it, value)| it.value = value);
        moves.sort_by_key(|it| Reverse(it.value));
        return Ok(());
    }
    let judged =
        |it: &Candidate<_>| if it.value.abs() < PROVED { it.value + it.error } else { it.value };
    for place in 0..moves.len() {
        let best = if place == 0 { -i64::BEST } else { judged(&moves[0]) };
        let error = if best.abs() < PROVED { moves[place].error } else { 0 };
        let (mv, lower) = (&moves[place].mv, best - error);
        if place == 0 || worth(mv, Bounds::just_below(lower + 1))? > lower {
            moves[place].value = worth(mv, Bounds { lower, upper: i64::BEST })?;
            moves[..=place].rotate_right(1);
        }
    }
    Ok(())
}
