//! The chase as a plain [`Position`], of which its proof is a [`Strategy`](crate::search::Strategy).
//!
//! The cops are all alike, and the order of their steps within a round changes nothing. So the one
//! on the least vertex steps first. A move is a vertex, and the moves ascend.

use alloc::sync::Arc;
use core::hash::{Hash, Hasher};

use smallvec::SmallVec;

use super::neighborhoods::Neighborhoods;
use crate::graph::{Vertex, spilled_bytes};
use crate::model::{Outcome, Seat, Status};
use crate::search::Position;

pub(super) const MAX_COPS: usize = 1024;

#[derive(Clone)]
pub(super) struct Pieces {
    graph: Arc<Neighborhoods>,
    count: usize,
    /// Those that have `moved` in this round, and then the others. Both lists ascend.
    pub cops: SmallVec<[Vertex; 4]>,
    pub moved: usize,
    pub robber: Option<Vertex>,
}

impl Pieces {
    /// The start of a game with this many cops.
    pub fn new(graph: Arc<Neighborhoods>, count: usize) -> Self {
        Self { graph, count, cops: SmallVec::new(), moved: 0, robber: None }
    }

    pub fn placed(self, cops: &[Vertex], moved: usize, robber: Option<Vertex>) -> Self {
        let mut cops = SmallVec::from_slice(cops);
        cops[..moved].sort_unstable();
        cops[moved..].sort_unstable();
        Self { cops, moved, robber, ..self }
    }
}

/// One proof has one graph.
impl PartialEq for Pieces {
    fn eq(&self, other: &Self) -> bool {
        (&self.cops, self.moved, self.robber) == (&other.cops, other.moved, other.robber)
    }
}

impl Eq for Pieces {}

impl Hash for Pieces {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.cops, self.moved, self.robber).hash(state);
    }
}

impl Position for Pieces {
    type Player = Seat;
    type Move = Vertex;

    fn status(&self) -> Status<Seat> {
        if self.robber.is_some_and(|robber| self.cops.contains(&robber)) || self.graph.len() == 0 {
            return Status::Over(Outcome::Win(Seat::First));
        }
        Status::ToMove(Seat::First.or_opponent(self.moved < self.count))
    }

    fn moves(&self) -> impl Iterator<Item = Vertex> {
        let from =
            if self.moved < self.count { self.cops.get(self.moved).copied() } else { self.robber };
        let anywhere = if from.is_none() { self.graph.vertices() } else { 0..0 };
        anywhere.chain(from.into_iter().flat_map(|from| self.graph.steps(from)).copied())
    }

    fn after(&self, to: Vertex) -> Self {
        let mut next = self.clone();
        if self.moved == self.count {
            (next.moved, next.robber) = (0, Some(to));
        } else {
            next.cops.resize(self.cops.len().max(self.moved + 1), to);
            (next.cops[self.moved], next.moved) = (to, self.moved + 1);
            next.cops[..next.moved].sort_unstable();
        }
        next
    }

    fn heap_size(&self) -> usize {
        spilled_bytes(&self.cops)
    }
}
