//! The reduced position as the proof-number search sees it. At first, the move with the fewest
//! replies looks best.

use super::links::Link;
use super::reduced::{Checkpoint, PositionKey, ReducedPosition, Settled};
use crate::graph::Vertex;
use crate::search::{ProofResult, ProofSearch, Provable};

pub(super) type GeographySolver = ProofSearch<ReducedPosition>;

/// A real position: the arcs that are left of each link, and the token.
pub(super) type Root = (alloc::vec::Vec<u32>, Vertex);

impl Provable for ReducedPosition {
    type Root = Root;
    type Move = Link;
    type Checkpoint = Checkpoint;
    type Key = PositionKey;

    fn load(&mut self, (counts, token): &Root) -> Option<ProofResult<Link>> {
        Some(match ReducedPosition::load(self, counts, *token)? {
            Settled::WinsBy(link) => ProofResult { mover_wins: true, winning_move: Some(link) },
            Settled::Loses => ProofResult { mover_wins: false, winning_move: None },
        })
    }

    fn play(&mut self, link: Link) -> Option<bool> {
        ReducedPosition::play(self, link).map(|settled| settled != Settled::Loses)
    }

    fn moves(&mut self) -> impl Iterator<Item = Link> {
        ReducedPosition::moves(self)
    }

    fn initial_disproof(&self) -> u32 {
        ReducedPosition::moves(self).count() as u32
    }

    /// While the numbers are small, going back and forth between two moves costs more than it
    /// saves.
    fn threshold(next_best: u32) -> u32 {
        next_best.saturating_mul(2).saturating_add(16)
    }

    fn checkpoint(&self) -> Checkpoint {
        ReducedPosition::checkpoint(self)
    }

    fn rewind(&mut self, checkpoint: Checkpoint) {
        ReducedPosition::rewind(self, checkpoint);
    }

    fn key(&self) -> &PositionKey {
        ReducedPosition::key(self)
    }

    fn heap_size(key: &PositionKey) -> usize {
        key.heap_size()
    }
}
