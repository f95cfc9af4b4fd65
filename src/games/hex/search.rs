//! Which moves of a position are worth a search, and the position as the proof-number search sees
//! it.

use alloc::sync::Arc;
use alloc::vec;
use alloc::vec::Vec;

use super::connections::{HSearch, Threats};
use super::groups::Groups;
use super::reduced::Reduced;
use super::resistance::{Guess, best_first, conduct};
use super::stones::{HexGraphs, Stones};
use crate::graph::BitSet;
use crate::model::{ByColor, Color};
use crate::search::{Cache, Meter, ProofResult, Provable};

/// How many full connections to one vertex are kept in the search.
pub(super) const CARRIERS: usize = 6;
/// The cache of move lists gets the memory limit divided by this.
const CACHE_SHARE: usize = 8;
const MOST_CACHED: usize = 1 << 14;

/// A move, and the position after it with its dead and captured vertices colored, or else its
/// winner.
pub(super) type HexChild<const W: usize> = (usize, Result<Stones<W>, Color>);

/// Judges positions that are not over. Its answers depend on the position alone.
#[derive(Clone)]
pub(super) struct Analyzer<const W: usize> {
    pub graphs: HexGraphs<W>,
    pub connections: HSearch<W>,
    scratch: ByColor<Vec<BitSet<W>>>,
}

impl<const W: usize> Analyzer<W> {
    pub fn new(graphs: HexGraphs<W>) -> Self {
        Self { graphs, connections: HSearch::default(), scratch: ByColor::default() }
    }

    pub fn groups(&self, stones: Stones<W>) -> ByColor<Option<Groups<W>>> {
        ByColor::new(|side| Groups::new(&self.graphs, stones, side))
    }

    /// Any position with its dead and captured vertices colored, or else its winner.
    pub fn filled(&self, stones: Stones<W>) -> Result<Stones<W>, Color> {
        self.graphs.winner(stones).map_or(Ok(()), Err)?;
        Reduced::new(&self.graphs, stones, &self.groups(stones)).filled()
    }

    /// `None` if the player has no graph.
    pub fn threats(&mut self, stones: Stones<W>, side: Color, limit: usize) -> Option<Threats<W>> {
        Some(self.connections.threats(&Groups::new(&self.graphs, stones, side)?, limit))
    }

    /// Moves of which one wins if any does, the most promising first.
    pub fn children(&mut self, stones: Stones<W>) -> Vec<HexChild<W>> {
        let (groups, opponent) = (self.groups(stones), stones.mover.opponent());
        let threats =
            groups[opponent].as_ref().map(|groups| self.connections.threats(groups, CARRIERS));
        let mut moves = threats.as_ref().map_or(stones.free, |threats| threats.must_play);
        if moves.is_empty() {
            return Vec::new();
        }
        let (reduced, mut dominated) = (Reduced::new(&self.graphs, stones, &groups), Vec::new());
        for vertex in moves.iter() {
            match reduced.killers(vertex).filter(|killers| killers[opponent].is_empty()) {
                Some(killers) => dominated.push((vertex, killers[stones.mover])),
                None => moves.remove(vertex),
            }
        }
        for (vertex, killers) in dominated {
            if !(killers & moves).is_empty() {
                moves.remove(vertex);
            }
        }
        let mut order: Vec<Guess> = moves.iter().map(|vertex| (vertex, 0.0)).collect();
        if order.len() > 1 {
            let mut scores = vec![0.0; self.graphs.blue.len()];
            for side in Color::BOTH {
                let reached =
                    threats.as_ref().filter(|_| side == opponent).map(|threats| threats.reached);
                if let Some(groups) = &groups[side] {
                    conduct(groups, reached.unwrap_or_default(), &mut scores);
                }
            }
            order.iter_mut().for_each(|it| it.1 = scores[it.0]);
            best_first(&mut order);
        }
        let mut children: Vec<HexChild<W>> = Vec::with_capacity(order.len());
        for (vertex, _) in order {
            if !moves.contains(vertex) {
                continue;
            }
            let child = reduced.after(vertex, &mut self.scratch);
            // A move is at least as good as those that it captures or kills.
            let gained =
                child.map_or(BitSet::EMPTY, |child| gained(stones, child)) - BitSet::of(vertex);
            moves = moves - gained;
            children.retain(|(earlier, _)| !gained.contains(*earlier));
            children.push((vertex, child));
        }
        children
    }
}

/// The vertices that have got the mover's color between two positions.
fn gained<const W: usize>(before: Stones<W>, after: Stones<W>) -> BitSet<W> {
    let colored = before.free - after.free;
    if before.mover == Color::Blue { colored & after.blue } else { colored - after.blue }
}

#[derive(Clone)]
pub(super) struct SearchBoard<const W: usize> {
    pub analyzer: Analyzer<W>,
    stones: Stones<W>,
    /// The search comes back to a position many times.
    recent: Cache<Stones<W>, Arc<[HexChild<W>]>>,
    cache_bytes: usize,
}

impl<const W: usize> SearchBoard<W> {
    pub fn new(graphs: HexGraphs<W>) -> Self {
        let stones = Stones { free: BitSet::EMPTY, blue: BitSet::EMPTY, mover: Color::Blue };
        Self { analyzer: Analyzer::new(graphs), stones, recent: Cache::new(0), cache_bytes: 0 }
    }

    /// Gives the cache its share of the limit on memory.
    pub fn limit_cache(&mut self, meter: &Meter) {
        let slot = Cache::<Stones<W>, Arc<[HexChild<W>]>>::BYTES_PER_SLOT
            + (self.analyzer.graphs.blue.len() + 1) * size_of::<HexChild<W>>();
        let slots = (meter.memory_beside(0) / CACHE_SHARE / slot).min(MOST_CACHED);
        if slots * slot != self.cache_bytes {
            (self.recent, self.cache_bytes) = (Cache::new(slots), slots * slot);
        }
    }
}

impl<const W: usize> Provable for SearchBoard<W> {
    type Root = Stones<W>;
    type Move = HexChild<W>;
    type Checkpoint = Stones<W>;
    type Key = Stones<W>;

    const MOVES_ARE_NODES: bool = true;

    /// Below the root, the mover has no connection that the move before could have seen.
    fn load(&mut self, &root: &Stones<W>) -> Option<ProofResult<HexChild<W>>> {
        let winner = match self.analyzer.filled(root) {
            Ok(filled) => {
                self.stones = filled;
                self.analyzer.threats(filled, root.mover, CARRIERS)?.smallest.map(|_| root.mover)?
            }
            Err(winner) => winner,
        };
        Some(ProofResult { mover_wins: winner == root.mover, winning_move: None })
    }

    #[inline]
    fn play(&mut self, (_, child): HexChild<W>) -> Option<bool> {
        child.map(|stones| self.stones = stones).err().map(|winner| winner != self.stones.mover)
    }

    fn moves(&mut self) -> impl Iterator<Item = HexChild<W>> {
        let children = self.recent.get(&self.stones).cloned().unwrap_or_else(|| {
            let children: Arc<[_]> = self.analyzer.children(self.stones).into();
            self.recent.insert(self.stones, children.clone());
            children
        });
        (0..children.len()).map(move |at| children[at])
    }

    fn initial_disproof(&self) -> u32 {
        1
    }

    fn threshold(next_best: u32) -> u32 {
        next_best.saturating_add(next_best / 8 + 1)
    }

    /// Arneson, Hayward and Henderson, *Solving Hex: Beyond Humans*.
    fn focus(open: usize) -> usize {
        1 + open.div_ceil(3)
    }

    fn checkpoint(&self) -> Stones<W> {
        self.stones
    }

    fn rewind(&mut self, checkpoint: Stones<W>) {
        self.stones = checkpoint;
    }

    fn key(&self) -> &Stones<W> {
        &self.stones
    }

    fn cache_bytes(&self) -> usize {
        self.cache_bytes
    }
}
