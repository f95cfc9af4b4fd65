//! Either geography as a plain [`Position`], of which its proof is a
//! [`Strategy`](crate::search::Strategy). A move is a link, so parallel arcs are one.
//!
//! Two things keep a proof small, and neither changes the winner.
//!
//! 1. If moves use up arcs, two opposite arcs cancel, and so do two loops at one vertex. Whoever wins
//!    without the pair answers the one with the other, and is where they were.
//! 2. A position forgets what has been used up where the token can no longer go.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

use foldhash::fast::FixedState;
use indexmap::IndexSet;
use smallvec::SmallVec;

use super::links::{Link, Links, UsesUp};
use crate::graph::{Adjacency, Vertex, spilled_bytes, strong_components};
use crate::model::{Outcome, Seat, Status};
use crate::search::Position;

/// What never changes within a proof.
struct Map {
    links: Arc<Links>,
    /// Each link's arcs at the start of the proof.
    counts: Vec<u32>,
    /// Each link's opposite, if arcs cancel.
    opposites: Vec<Option<Link>>,
    /// Each vertex's strong component. A token that has left one never comes back.
    components: Vec<u32>,
}

#[derive(Clone)]
pub(crate) struct Trail {
    map: Arc<Map>,
    /// `None` where the first move may take any arc.
    pub(super) token: Option<Vertex>,
    mover: Seat,
    /// The vertices or the links that have been used since the start, in ascending order.
    used: SmallVec<[u32; 8]>,
}

impl Trail {
    pub(super) fn new(
        links: Arc<Links>,
        counts: Vec<u32>,
        token: Option<Vertex>,
        mover: Seat,
    ) -> Self {
        let cancels = |_: &Link| links.uses_up == UsesUp::Arc;
        let opposite = |&[tail, head]: &[Vertex; 2]| links.between(head, tail).filter(cancels);
        let opposites = links.ends.iter().map(opposite).collect();
        let arcs =
            || links.ends.iter().zip(&counts).filter(|it| *it.1 > 0).map(|(&ends, _)| ends.into());
        let heads = Adjacency::of_arcs(links.exists.len(), arcs);
        let map = Map { components: strong_components(&heads), links, counts, opposites };
        Self { map: Arc::new(map), token, mover, used: SmallVec::new() }
    }

    /// Whether all that the token can reach is as it was at the start of the proof.
    pub(super) fn is_untouched(&self) -> bool {
        self.used.is_empty()
    }

    /// The link's arcs that are neither used up nor cancelled.
    pub(super) fn arcs(&self, link: Link) -> u32 {
        let unused = |link: Link| {
            let before = |it| self.used.partition_point(|&used| used < it) as u32;
            let uses = before(self.use_of(link) + 1) - before(self.use_of(link));
            self.map.counts[link as usize].saturating_sub(uses)
        };
        match self.token.and(self.map.opposites[link as usize]) {
            None => unused(link),
            Some(opposite) if opposite == link => unused(link) % 2,
            Some(opposite) => unused(link).saturating_sub(unused(opposite)),
        }
    }

    /// The vertex or the link that a move along this link uses.
    fn use_of(&self, link: Link) -> u32 {
        if self.map.links.uses_up == UsesUp::Arc { link } else { self.map.links.head(link) }
    }

    /// Keeps what bears on a link that the token can reach. All that is used lies in the token's
    /// component or before it, so the search stays there.
    fn forget_what_is_behind(&mut self, token: Vertex) {
        let Map { links, opposites, components, .. } = &*self.map;
        let mut reached = IndexSet::<_, FixedState>::from_iter([token]);
        let (mut matters, mut done) = (alloc::vec![false; self.used.len()], 0);
        while let Some(&vertex) = reached.get_index(done) {
            done += 1;
            for link in links.out_of(vertex) {
                for used in
                    [link].into_iter().chain(opposites[link as usize]).map(|it| self.use_of(it))
                {
                    let first = self.used.partition_point(|&it| it < used);
                    let count = self.used[first..].iter().take_while(|&&it| it == used).count();
                    matters[first..][..count].fill(true);
                }
                let head = links.head(link);
                if components[head as usize] == components[token as usize] && self.arcs(link) > 0 {
                    reached.insert(head);
                }
            }
        }
        let mut matters = matters.into_iter();
        self.used.retain(|_| matters.next() == Some(true));
    }
}

/// One proof has one map.
impl PartialEq for Trail {
    fn eq(&self, other: &Self) -> bool {
        (self.token, self.mover, &self.used) == (other.token, other.mover, &other.used)
    }
}

impl Eq for Trail {}

impl Hash for Trail {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.token, self.mover, &self.used).hash(state);
    }
}

impl Position for Trail {
    type Player = Seat;
    type Move = Link;

    fn status(&self) -> Status<Seat> {
        match self.moves().next() {
            Some(_) => Status::ToMove(self.mover),
            None => Status::Over(Outcome::Win(self.mover.opponent())),
        }
    }

    fn moves(&self) -> impl Iterator<Item = Link> {
        let links = &self.map.links;
        self.token.map_or(links.all(), |at| links.out_of(at)).filter(|&link| self.arcs(link) > 0)
    }

    fn after(&self, link: Link) -> Self {
        let (token, used) = (self.map.links.head(link), self.use_of(link));
        let mut next = Self { token: Some(token), mover: self.mover.opponent(), ..self.clone() };
        next.used.insert(self.used.partition_point(|&it| it < used), used);
        next.forget_what_is_behind(token);
        next
    }

    fn heap_size(&self) -> usize {
        spilled_bytes(&self.used)
    }
}
