//! Virtual connections, by H-search (Anshelevich, *A hierarchical approach to computer Hex*).
//!
//! A *full* connection joins two vertices even if the opponent moves first, and a *semi* connection
//! if its player does. Its *carrier* is the free vertices that it needs.
//!
//! - Two full connections in a row, with disjoint carriers, make a full one if they meet at a
//!   group, and a semi one if they meet at a free vertex, which is its *key*.
//! - Semi connections whose carriers have no vertex in common make a full one.
//!
//! Only connections from a terminal are built, one *link* at a time. A link is an edge, or a bridge
//! over two common neighbors. That finds far fewer than all pairs would, in a small part of the
//! time.

use alloc::vec::Vec;

use smallvec::SmallVec;

use super::groups::Groups;
use crate::graph::BitSet;

/// The most semi connections that make one full one, which also limits the depth of a recursion.
const MOST_TERMS: usize = 4;

/// The links and the sets of semi connections that are tried from one terminal. A board seldom needs
/// as many, and in a dense graph more would keep a budget waiting.
const MOST_TRIES: usize = 40_000;

/// The bridges of all free vertices together. A board has far fewer, and a dense graph would have one for
/// each pair.
const MOST_BRIDGES: usize = 1 << 12;

/// The connections from one terminal to one vertex. No carrier holds another of its list.
#[derive(Clone, Default)]
struct Carriers<const W: usize> {
    full: SmallVec<[BitSet<W>; 4]>,
    semi: SmallVec<[BitSet<W>; 8]>,
}

/// What a player threatens.
pub(super) struct Threats<const W: usize> {
    /// Where the opponent must play, which is within every connection of the two terminals.
    pub must_play: BitSet<W>,
    /// The smallest such connection, by its carrier and a move that keeps it.
    pub smallest: Option<(BitSet<W>, usize)>,
    /// For each terminal, the vertices to which it has a full connection.
    pub reached: [BitSet<W>; 2],
}

/// The search, with buffers that it uses again.
#[derive(Clone, Default)]
pub(super) struct HSearch<const W: usize> {
    /// The links of all vertices in a row, each with its carrier, and where those of each vertex
    /// are.
    links: Vec<(usize, BitSet<W>)>,
    ranges: Vec<core::ops::Range<usize>>,
    /// From each terminal, by vertex.
    carriers: [Vec<Carriers<W>>; 2],
    /// From each terminal, itself and then the full connections in the order of their finding.
    pub found: [Vec<(usize, BitSet<W>)>; 2],
    /// The most full connections to one vertex. Twice as many semi ones are kept.
    limit: usize,
}

impl<const W: usize> HSearch<W> {
    pub fn threats(&mut self, groups: &Groups<W>, limit: usize) -> Threats<W> {
        self.limit = limit;
        self.list_links(groups);
        (0..2).for_each(|side| self.grow(groups, side));
        let inner = groups.free | groups.groups;
        let reached = [0, 1].map(|side| {
            inner.iter().filter(|&v| !self.carriers[side][v].full.is_empty()).collect()
        });
        let mut threats = Threats { must_play: groups.free, smallest: None, reached };
        for middle in (reached[0] & reached[1]).iter() {
            let key = BitSet::of(middle) & groups.free;
            for &one in &self.carriers[0][middle].full {
                for &other in
                    self.carriers[1][middle].full.iter().filter(|&&it| (it & one).is_empty())
                {
                    let carrier = one | other | key;
                    threats.must_play =
                        if key.is_empty() { key } else { threats.must_play & carrier };
                    if threats.smallest.is_none_or(|(smallest, _)| carrier.len() < smallest.len()) {
                        threats.smallest =
                            key.first().or(carrier.first()).map(|key| (carrier, key));
                    }
                }
            }
        }
        threats
    }

    /// The far end and the carrier of each link of a vertex, in the latest search.
    pub fn links_of(&self, vertex: usize) -> &[(usize, BitSet<W>)] {
        &self.links[self.ranges[vertex].clone()]
    }

    fn list_links(&mut self, Groups { around, free, groups, terminals }: &Groups<W>) {
        let (inner, most_bridges) = (*free | *groups, MOST_BRIDGES / around.len());
        self.links.clear();
        self.ranges.resize(around.len(), 0..0);
        for vertex in inner.iter().chain(*terminals) {
            let (start, near) = (self.links.len(), around[vertex]);
            self.links.extend((near & inner).iter().map(|far| (far, BitSet::EMPTY)));
            let (mut once, mut twice) = (BitSet::EMPTY, BitSet::EMPTY);
            for middle in (near & *free).iter() {
                (once, twice) = (once | around[middle], twice | once & around[middle]);
            }
            for far in (twice & (inner - near - BitSet::of(vertex)))
                .iter()
                .take(if free.contains(vertex) { most_bridges } else { usize::MAX })
            {
                let common = near & around[far] & *free;
                let pairs = common.iter().zip(common.iter().skip(1)).take(2);
                self.links
                    .extend(pairs.map(|(one, other)| (far, BitSet::of(one) | BitSet::of(other))));
            }
            self.ranges[vertex] = start..self.links.len();
        }
    }

    /// Finds the connections from one terminal, the shortest first.
    fn grow(&mut self, groups: &Groups<W>, side: usize) {
        let Self { links, ranges, carriers, found, limit } = self;
        let (carriers, queue) = (&mut carriers[side], &mut found[side]);
        carriers
            .resize(groups.around.len(), Carriers { full: SmallVec::new(), semi: SmallVec::new() });
        carriers.iter_mut().for_each(|it| (it.full.clear(), it.semi.clear()).0);
        queue.clear();
        queue.push((groups.terminals[side], BitSet::EMPTY));
        let (mut next, mut tries) = (0, MOST_TRIES);
        while let Some(&(middle, carrier)) = queue.get(next).filter(|_| tries > 0) {
            next += 1;
            if next > 1 && !carriers[middle].full.contains(&carrier) {
                continue;
            }
            tries = tries.saturating_sub(ranges[middle].len());
            let key = BitSet::of(middle) & groups.free;
            for &(far, link) in &links[ranges[middle].clone()] {
                let (target, joined) = (&mut carriers[far], carrier | link | key);
                if !(carrier & (link | BitSet::of(far))).is_empty()
                    || holds_any(joined, &target.full)
                {
                    continue;
                }
                let mut found = |carrier| queue.push((far, carrier));
                if key.is_empty() {
                    add(&mut target.full, joined, *limit).then(|| found(joined));
                } else if !holds_any(joined, &target.semi)
                    && add(&mut target.semi, joined, 2 * *limit)
                {
                    let others = &target.semi[..target.semi.len() - 1];
                    if others.iter().fold(joined, |common, &it| common & it).is_empty() {
                        combine(
                            &mut target.full,
                            others,
                            [joined; 2],
                            (MOST_TERMS - 1, *limit),
                            &mut tries,
                            &mut found,
                        );
                    }
                }
            }
        }
    }
}

/// Tries to complete a set of semi connections to a full one, with at most `more` of the `terms`.
/// It gets the union and the intersection of their carriers.
fn combine<const W: usize>(
    full: &mut SmallVec<[BitSet<W>; 4]>,
    terms: &[BitSet<W>],
    [union, common]: [BitSet<W>; 2],
    (more, limit): (usize, usize),
    tries: &mut usize,
    found: &mut impl FnMut(BitSet<W>),
) {
    for (at, &term) in terms.iter().enumerate().take(*tries) {
        *tries = tries.saturating_sub(1);
        let next @ [union, left] = [union | term, common & term];
        if left == common || holds_any(union, full) {
            continue;
        }
        if left.is_empty() {
            add(full, union, limit).then(|| found(union));
        } else if more > 1 {
            combine(full, &terms[..at], next, (more - 1, limit), tries, found);
        }
    }
}

#[inline]
fn holds_any<const W: usize>(carrier: BitSet<W>, list: &[BitSet<W>]) -> bool {
    list.iter().any(|&it| (it - carrier).is_empty())
}

/// Puts a carrier last in its list, in place of those that hold it, if there is room.
#[inline]
fn add<const W: usize, const N: usize>(
    list: &mut SmallVec<[BitSet<W>; N]>,
    carrier: BitSet<W>,
    limit: usize,
) -> bool {
    list.retain(|it| !(carrier - *it).is_empty());
    (list.len() < limit).then(|| list.push(carrier)).is_some()
}
