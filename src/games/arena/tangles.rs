//! The tangles that have been learned.
//!
//! A *tangle* is a strongly connected set of vertices with a strategy for one player, who wins
//! every cycle within it. So the opponent must take one of its *escapes* in the end.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use super::Player;
use crate::graph::{NONE, Vertex};
use crate::search::{allocated, capacity_bytes};

pub(super) struct Tangle {
    pub player: Player,
    /// In ascending order, each with its choice.
    pub members: Box<[(Vertex, Vertex)]>,
    /// In ascending order, without repeats.
    pub escapes: Box<[Vertex]>,
    /// How many escapes are still in the subgame, and the subgame for which that was counted.
    pub open: (u32, u64),
}

pub(super) struct Tangles {
    pub all: Vec<Tangle>,
    /// For each vertex, the first link of the list of tangles that escape to it.
    heads: Vec<u32>,
    /// Each a tangle and the next link.
    links: Vec<[u32; 2]>,
    owned: usize,
}

impl Tangles {
    pub fn new(vertex_bound: usize) -> Self {
        Self { all: Vec::new(), heads: vec![NONE; vertex_bound], links: Vec::new(), owned: 0 }
    }

    pub fn bytes(&self) -> usize {
        capacity_bytes(&self.all) + capacity_bytes(&self.links) + self.owned
    }

    /// The links must stay below [`NONE`].
    pub fn link_count(&self) -> usize {
        self.links.len()
    }

    /// The start of the list of tangles that escape to the vertex.
    #[inline]
    pub fn first_link(&self, vertex: Vertex) -> u32 {
        if self.all.is_empty() { NONE } else { self.heads[vertex as usize] }
    }

    /// The tangle at a link, which moves on to the next.
    #[inline]
    pub fn follow(&self, link: &mut u32) -> Option<usize> {
        let [tangle, next] = *self.links.get(*link as usize)?;
        *link = next;
        Some(tangle as usize)
    }

    /// Adds a tangle that has an escape, unless its player has one on the same vertices.
    pub fn learn(&mut self, tangle: Tangle) {
        let mut link = self.first_link(tangle.escapes[0]);
        let is_same = |known: &Tangle| {
            (known.player, known.members.len()) == (tangle.player, tangle.members.len())
                && known.members.iter().zip(&tangle.members).all(|(one, other)| one.0 == other.0)
        };
        if core::iter::from_fn(|| self.follow(&mut link)).any(|at| is_same(&self.all[at])) {
            return;
        }
        for &escape in &tangle.escapes {
            let next =
                core::mem::replace(&mut self.heads[escape as usize], self.links.len() as u32);
            self.links.push([self.all.len() as u32, next]);
        }
        self.owned +=
            allocated(size_of_val(&*tangle.members)) + allocated(size_of_val(&*tangle.escapes));
        self.all.push(tangle);
    }
}
