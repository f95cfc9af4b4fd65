//! Searches that look only a given number of plies ahead, beside those that look to the end.

use super::alpha_beta::AlphaBeta;
use super::{Meter, Position};
use crate::model::{Outcome, Status};

/// A game that is drawn unless it ends within `plies` moves.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Horizon<P> {
    pub position: P,
    pub plies: usize,
}

impl<P: Position> Position for Horizon<P> {
    type Player = P::Player;
    type Move = P::Move;

    #[inline]
    fn status(&self) -> Status<P::Player> {
        match self.position.status() {
            Status::ToMove(_) if self.plies == 0 => Status::Over(Outcome::Draw),
            status => status,
        }
    }

    #[inline]
    fn moves(&self) -> impl Iterator<Item = P::Move> {
        self.position.moves()
    }

    #[inline]
    fn after(&self, mv: P::Move) -> Self {
        Self { position: self.position.after(mv), plies: self.plies - 1 }
    }

    #[inline]
    fn heap_size(&self) -> usize {
        self.position.heap_size()
    }
}

/// The two searches of one game, which share its limit on memory.
#[derive(Clone)]
pub(crate) struct MinimaxSearches<P: Position> {
    to_end: AlphaBeta<P>,
    to_horizon: AlphaBeta<Horizon<P>>,
}

impl<P: Position> MinimaxSearches<P> {
    pub(super) fn new() -> Self {
        Self { to_end: AlphaBeta::new(), to_horizon: AlphaBeta::new() }
    }

    pub(super) fn exact(&mut self, meter: &Meter) -> &mut AlphaBeta<P> {
        self.to_end.other_search_bytes = self.to_horizon.shrink_to_half(meter);
        &mut self.to_end
    }

    pub(super) fn limited(&mut self, meter: &Meter) -> &mut AlphaBeta<Horizon<P>> {
        self.to_horizon.other_search_bytes = self.to_end.shrink_to_half(meter);
        &mut self.to_horizon
    }
}
