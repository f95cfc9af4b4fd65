//! The tangles that have been learned.
//!
//! A *tangle* is a strongly connected set of vertices with a strategy for one player, who wins
//! every cycle within it. So the opponent must take one of its *escapes* in the end.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use super::Player;
use crate::graph::{NONE, Vertex};
use crate::search::{allocated, capacity_bytes, hash_of};

#[derive(Clone)]
pub(super) struct Tangle {
    pub player: Player,
    /// In ascending order, each with its choice.
    pub members: Box<[(Vertex, Vertex)]>,
    /// In ascending order, without repeats.
    pub escapes: Box<[Vertex]>,
    /// How many of its first escapes are known to have left a subgame, and which subgame that is.
    pub closed: (u32, u64),
}

impl Tangle {
    fn vertices(&self) -> impl Iterator<Item = Vertex> {
        self.members.iter().map(|&(vertex, _)| vertex)
    }

    fn digest(&self) -> u32 {
        self.vertices().fold(0, |hash, vertex| hash_of(&(hash, vertex))) as u32
    }
}

#[derive(Clone)]
pub(super) struct Tangles {
    pub all: Vec<Tangle>,
    /// Each tangle's digest and place in `all`, so that the table grows without reading a tangle.
    index: HashTable<(u32, u32)>,
    /// For each vertex, the first link of the list of tangles that escape to it.
    heads: Vec<u32>,
    /// Each a tangle and the next link.
    links: Vec<[u32; 2]>,
    owned: usize,
}

impl Tangles {
    pub fn new(vertex_bound: usize) -> Self {
        let (all, index, links) = Default::default();
        Self { all, index, heads: vec![NONE; vertex_bound], links, owned: 0 }
    }

    pub fn bytes(&self) -> usize {
        capacity_bytes(&self.all)
            + capacity_bytes(&self.links)
            + self.index.allocation_size()
            + self.owned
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
        let (all, digest) = (&self.all, tangle.digest());
        let is_same = |&(other, at): &(u32, u32)| {
            let known = &all[at as usize];
            other == digest
                && known.player == tangle.player
                && known.vertices().eq(tangle.vertices())
        };
        match self.index.entry(hash_of(&digest), is_same, |(other, _)| hash_of(other)) {
            Entry::Occupied(_) => return,
            Entry::Vacant(place) => place.insert((digest, all.len() as u32)),
        };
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
