//! The board as the proof-number search sees it. At first, the move with the fewest replies looks best.

use super::board::{Board, Key, Mark, Settled};
use super::links::Link;
use crate::graph::Vertex;
use crate::search::{Answer, ProofSearch, Provable};

pub(super) type Solver = ProofSearch<Board>;

/// A real position: the arcs that are left of each link, and the token.
pub(super) type Root = (alloc::vec::Vec<u32>, Vertex);

impl Provable for Board {
    type Root = Root;
    type Move = Link;
    type Mark = Mark;
    type Key = Key;

    fn load(&mut self, (counts, token): &Root) -> Option<Answer<Link>> {
        Some(match Board::load(self, counts, *token)? {
            Settled::WinsBy(link) => Answer { mover_wins: true, winning_move: Some(link) },
            Settled::Loses => Answer { mover_wins: false, winning_move: None },
        })
    }

    fn play(&mut self, link: Link) -> Option<bool> {
        Board::play(self, link).map(|settled| settled != Settled::Loses)
    }

    fn moves(&mut self) -> impl Iterator<Item = Link> {
        Board::moves(self)
    }

    fn first_effort(&self) -> u32 {
        Board::moves(self).count() as u32
    }

    /// At small efforts, going back and forth between two moves costs more than it saves.
    fn patience(next_best: u32) -> u32 {
        next_best.saturating_mul(2).saturating_add(16)
    }

    fn mark(&self) -> Mark {
        Board::mark(self)
    }

    fn rewind(&mut self, mark: Mark) {
        Board::rewind(self, mark);
    }

    fn key(&self) -> &Key {
        Board::key(self)
    }

    fn heap_size(key: &Key) -> usize {
        key.heap_size()
    }
}
