//! A position without the arcs that cannot change its winner.
//!
//! Four rules take arcs away. The invariant is that none of them applies between moves:
//!
//! 1. Two opposite arcs cancel, and so do two loops at one vertex. The winner answers one with the
//!    other, and is where they were.
//! 2. A vertex is *won* if an arc leads from it to a dead end, or if all that it has left is a
//!    loop. That stays so until someone goes there, which loses. So the vertex goes with all its
//!    arcs, and that may leave new dead ends.
//! 3. What the token cannot reach is forgotten.
//! 4. A vertex with a loop and only one arc into it is won too. Nobody comes back, so the mover
//!    there chooses who has to go on.

use alloc::sync::Arc;
use alloc::vec;
use alloc::vec::Vec;

use smallvec::SmallVec;

use super::links::{Link, Links, UsesUp};
use crate::graph::{Vertex, bits};

/// The whole position. If moves use up arcs, it has the number of each link's arcs in binary. If
/// they use up vertices, it has a bit for each vertex with an arc left.
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct PositionKey {
    token: Vertex,
    words: SmallVec<[u64; 4]>,
}

impl PositionKey {
    pub fn heap_size(&self) -> usize {
        crate::graph::spilled_bytes(&self.words)
    }
}

/// A derived clone would round its capacity up to a power of two.
impl Clone for PositionKey {
    #[inline]
    fn clone(&self) -> Self {
        Self { token: self.token, words: SmallVec::from_slice(&self.words) }
    }
}

/// What the rules say of the player to move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Settled {
    WinsBy(Link),
    Loses,
}

/// A position to [return](ReducedPosition::rewind) to.
#[derive(Clone, Copy)]
pub(crate) struct Checkpoint {
    token: Vertex,
    changes: u32,
}

#[derive(Clone)]
pub(crate) struct ReducedPosition {
    links: Arc<Links>,
    key: PositionKey,
    /// If moves use up arcs, the bit of the key at which each link's count starts.
    fields: Vec<u32>,
    counts: Vec<u32>,
    /// For each vertex, its links to others that have arcs.
    exits: Vec<u32>,
    /// Each changed link with its earlier count.
    journal: Vec<(Link, u32)>,
    /// Vertices that have lost their last exit.
    stranded: Vec<Vertex>,
    /// When each vertex was last looked for, or one more if it was then reached.
    stamps: Vec<u64>,
    now: u64,
    front: Vec<Vertex>,
}

impl ReducedPosition {
    pub(super) fn new(links: Arc<Links>) -> Self {
        let (vertices, mut end) = (links.exists.len(), 0_u32);
        let field = |count: &u32| {
            let width = count.ilog2() + 1;
            let fits = end % u64::BITS + width <= u64::BITS;
            let start = if fits { end } else { end.next_multiple_of(u64::BITS) };
            end = start + width;
            start
        };
        let (fields, bits) = match links.uses_up {
            UsesUp::Arc => (links.counts.iter().map(field).collect(), end as usize),
            UsesUp::Vertex => (Vec::new(), vertices),
        };
        Self {
            key: PositionKey { token: 0, words: SmallVec::from_elem(0, bits::words_for(bits)) },
            fields,
            counts: vec![0; links.counts.len()],
            exits: vec![0; vertices],
            journal: Vec::new(),
            stranded: Vec::new(),
            stamps: vec![0; vertices],
            now: 0,
            front: Vec::new(),
            links,
        }
    }

    pub fn key(&self) -> &PositionKey {
        &self.key
    }

    /// The links that the token can take.
    #[inline]
    pub fn moves(&self) -> impl Iterator<Item = Link> {
        self.links.out_of(self.key.token).filter(|&link| self.counts[link as usize] > 0)
    }

    /// Sets up a real position, in O(n + m).
    pub(super) fn load(&mut self, counts: &[u32], token: Vertex) -> Option<Settled> {
        self.key.token = token;
        self.journal.clear();
        for link in self.links.all() {
            let ([tail, head], count) = (self.links.ends[link as usize], counts[link as usize]);
            let back = || self.links.between(head, tail).map_or(0, |back| counts[back as usize]);
            let uncancelled = match self.links.uses_up {
                UsesUp::Vertex => count,
                UsesUp::Arc if tail == head => count % 2,
                UsesUp::Arc => count.saturating_sub(back()),
            };
            self.write(link, uncancelled);
            self.journal.push((link, uncancelled));
        }
        self.stranded.clear();
        self.stranded.extend((0..).zip(&self.exits).filter(|(_, exits)| **exits == 0).map(|v| v.0));
        let settled = self.simplify(0);
        self.journal.clear();
        settled
    }

    #[inline]
    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint { token: self.key.token, changes: self.journal.len() as u32 }
    }

    /// Moves along one of the [`moves`](Self::moves). If that settles the game, the only valid next
    /// call is `rewind`.
    #[inline]
    pub(super) fn play(&mut self, link: Link) -> Option<Settled> {
        let changes = self.journal.len();
        self.key.token = self.links.head(link);
        self.stranded.clear();
        match self.links.uses_up {
            UsesUp::Arc => self.reduce(link, self.counts[link as usize] - 1),
            UsesUp::Vertex => self.close_entrances(self.key.token),
        }
        self.simplify(changes)
    }

    #[inline]
    pub fn rewind(&mut self, checkpoint: Checkpoint) {
        self.key.token = checkpoint.token;
        for at in (checkpoint.changes as usize..self.journal.len()).rev() {
            let (link, count) = self.journal[at];
            self.write(link, count);
        }
        self.journal.truncate(checkpoint.changes as usize);
    }

    /// Applies rules 2 to 4 to what the journal has from `changes` on.
    fn simplify(&mut self, mut changes: usize) -> Option<Settled> {
        loop {
            if let Some(settled) = self.remove_won() {
                return Some(settled);
            }
            self.forget_unreached(changes);
            let looked_at = changes..self.journal.len();
            changes = looked_at.end;
            for at in looked_at {
                for end in self.links.ends[self.journal[at].0 as usize] {
                    if self.is_won_by_loop(end) {
                        self.remove(end);
                    }
                }
            }
            if changes == self.journal.len() {
                return None;
            }
        }
    }

    fn is_won_by_loop(&self, vertex: Vertex) -> bool {
        let count = |link: &Link| self.counts[*link as usize];
        self.links.loops[vertex as usize].is_some_and(|stay| count(&stay) > 0)
            && vertex != self.key.token
            && self.links.entering(vertex).iter().map(count).filter(|&it| it > 0).eq([1])
    }

    fn remove_won(&mut self) -> Option<Settled> {
        while let Some(vertex) = self.stranded.pop() {
            let has_arcs = |link: &Link| self.counts[*link as usize] > 0;
            match self.links.loops[vertex as usize].filter(has_arcs) {
                Some(stay) if vertex == self.key.token => return Some(Settled::WinsBy(stay)),
                Some(_) => self.remove(vertex),
                None if vertex == self.key.token => return Some(Settled::Loses),
                None => {
                    for place in 0..self.links.entering(vertex).len() {
                        let link = self.links.entering(vertex)[place];
                        match self.links.tail(link) {
                            _ if self.counts[link as usize] == 0 => {}
                            won if won == self.key.token => return Some(Settled::WinsBy(link)),
                            won => self.remove(won),
                        }
                    }
                }
            }
        }
        None
    }

    /// Whatever the token can no longer reach lies behind an end of a changed link. The search for
    /// those ends stops when it has them all, which is usually soon.
    fn forget_unreached(&mut self, changes: usize) {
        let (sought, reached) = (self.now + 1, self.now + 2);
        self.now = reached;
        self.stamps[self.key.token as usize] = reached;
        let mut missing = 0;
        for &(link, _) in &self.journal[changes..] {
            for end in self.links.ends[link as usize].map(|end| end as usize) {
                if self.exits[end] > 0 && self.stamps[end] < sought {
                    (self.stamps[end], missing) = (sought, missing + 1);
                }
            }
        }
        self.front.clear();
        self.front.push(self.key.token);
        let mut done = 0;
        while let Some(&vertex) = self.front.get(done).filter(|_| missing > 0) {
            done += 1;
            for link in self.links.out_of(vertex).filter(|&link| self.counts[link as usize] > 0) {
                let head = self.links.head(link);
                let stamp = core::mem::replace(&mut self.stamps[head as usize], reached);
                missing -= u32::from(stamp == sought);
                self.front.extend((stamp != reached).then_some(head));
            }
        }
        // Forgetting a vertex adds its links to the journal, so that their heads get their turn.
        let mut next = changes;
        while let Some(&(link, _)) = self.journal.get(next).filter(|_| missing > 0) {
            next += 1;
            for end in self.links.ends[link as usize] {
                if self.exits[end as usize] > 0 && self.stamps[end as usize] != reached {
                    self.close_exits(end);
                }
            }
        }
    }

    fn remove(&mut self, vertex: Vertex) {
        self.close_entrances(vertex);
        self.close_exits(vertex);
    }

    fn close_entrances(&mut self, vertex: Vertex) {
        for place in 0..self.links.entering(vertex).len() {
            self.reduce(self.links.entering(vertex)[place], 0);
        }
    }

    fn close_exits(&mut self, vertex: Vertex) {
        self.links.out_of(vertex).for_each(|link| self.reduce(link, 0));
    }

    /// Lowers the count of a link that has arcs.
    #[inline]
    fn reduce(&mut self, link: Link, count: u32) {
        if self.counts[link as usize] > 0 {
            self.journal.push((link, self.counts[link as usize]));
            self.write(link, count);
            let tail = self.links.tail(link);
            self.stranded.extend((self.exits[tail as usize] == 0).then_some(tail));
        }
    }

    /// Keeps the key and the exits in step with the counts.
    #[inline]
    fn write(&mut self, link: Link, count: u32) {
        let before = core::mem::replace(&mut self.counts[link as usize], count);
        let [tail, head] = self.links.ends[link as usize];
        let exits = &mut self.exits[tail as usize];
        let had_exits = *exits > 0;
        if tail != head {
            *exits = *exits + u32::from(count > 0) - u32::from(before > 0);
        }
        let (start, change) = match self.links.uses_up {
            UsesUp::Arc => (self.fields[link as usize], before ^ count),
            UsesUp::Vertex => (tail, u32::from(had_exits != (*exits > 0))),
        };
        self.key.words[(start / u64::BITS) as usize] ^= u64::from(change) << (start % u64::BITS);
    }
}

#[cfg(test)]
mod tests {
    use petgraph::graph::DiGraph;

    use super::super::walk::counts_from;
    use super::*;

    /// Panics if one of the four rules still applies, or if the key is not that of the arcs.
    fn check(position: &ReducedPosition) {
        let (links, token) = (&position.links, position.key.token);
        let count = |link: Link| position.counts[link as usize];
        let arcs = || links.all().filter(|&link| count(link) > 0);
        let mut reached = vec![token];
        while let Some(next) = arcs()
            .find(|&it| reached.contains(&links.tail(it)) && !reached.contains(&links.head(it)))
        {
            reached.push(links.head(next));
        }
        for link in arcs() {
            let [tail, head] = links.ends[link as usize];
            let back = links.between(head, tail).map_or(0, count);
            assert!(links.uses_up == UsesUp::Vertex || back == u32::from(tail == head), "rule 1");
            assert!(arcs().any(|it| links.tail(it) == head && links.head(it) != head), "rule 2");
            assert!(reached.contains(&tail), "rule 3");
            let entering: u32 = links.entering(head).iter().copied().map(count).sum();
            assert!(tail != head || head == token || entering != 1, "rule 4");
        }
        let mut rebuilt = ReducedPosition::new(links.clone());
        arcs().for_each(|link| rebuilt.write(link, count(link)));
        assert_eq!((&rebuilt.key.words, &rebuilt.exits), (&position.key.words, &position.exits));
    }

    #[test]
    fn no_rule_applies_after_any_move_or_rewind() {
        let (mut rng, mut checked) = (fastrand::Rng::with_seed(1), 0);
        for uses_up in [UsesUp::Vertex, UsesUp::Arc].repeat(500) {
            let n = rng.u32(2..14);
            let arcs = (0..rng.u32(n..4 * n)).map(|_| (rng.u32(..n), rng.u32(..n)));
            let links = Links::of(&DiGraph::<(), ()>::from_edges(arcs), uses_up).unwrap();
            let counts = counts_from(&links, 0);
            let mut position = ReducedPosition::new(Arc::new(links));
            if position.load(&counts, 0).is_some() {
                continue;
            }
            for _ in 0..10 {
                check(&position);
                checked += 1;
                let checkpoint = position.checkpoint();
                let link = rng.choice(Vec::from_iter(position.moves())).unwrap();
                if position.play(link).is_some() || rng.u8(..4) == 0 {
                    position.rewind(checkpoint);
                }
            }
        }
        assert!(checked > 2000, "{checked}");
    }
}
