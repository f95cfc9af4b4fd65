//! The textbook's recursion, for parts so small that choosing among their options costs more than
//! solving them all.

use smallvec::SmallVec;

use super::known::KnownNimber;
use super::{Impartial, Nimber};
use crate::search::{Meter, PartMemo, SearchError, hash_of};

/// It gives up on a line of more moves than this, which bounds the recursion.
const MAX_DEPTH: usize = 24;
/// It gives up after this many moves in all.
const MAX_WORK: u64 = 4000;
/// It gives up on a part with more moves than this, so that a word holds a bit for each.
const MAX_MOVES: usize = 63;

pub(super) struct QuickSearch<'a, R: Impartial> {
    pub rules: &'a R,
    pub memo: &'a mut PartMemo<R::Part, KnownNimber>,
    pub memo_limit: usize,
    pub meter: &'a mut Meter,
    /// The moves that it has looked at.
    pub work: u64,
    /// Why it gave up, if that was the budget.
    pub stop: Option<SearchError>,
}

impl<R: Impartial> QuickSearch<'_, R> {
    /// The least nimber that no option has, unless it gives up.
    pub fn mex(&mut self, whole: &R::Part, depth: usize) -> Option<Nimber> {
        if depth == MAX_DEPTH || self.work > MAX_WORK {
            return None;
        }
        self.meter.spend_node().map_err(|stop| self.stop = Some(stop)).ok()?;
        let (rules, (mut options, recalled)) = (self.rules, self.recall_unsplit(whole));
        for (at, mv) in rules.moves(whole).enumerate() {
            if at == MAX_MOVES {
                return None;
            } else if recalled >> at & 1 == 0 {
                options |= bit(self.sum(whole, mv, depth)?);
            }
            self.work += 1;
        }
        Some(Nimber::new(options.trailing_ones()))
    }

    /// The nimbers of the options that the memo knows unsplit, and a bit for the move to each.
    // Inlined, its list would be on the stack at each depth of the recursion.
    #[inline(never)]
    fn recall_unsplit(&self, whole: &R::Part) -> (u64, u64) {
        let mut unsplit = SmallVec::<[_; 32]>::new();
        for mv in self.rules.moves(whole).take(MAX_MOVES) {
            let Some((rest, heap)) = self.rules.unsplit(whole, &mv) else { break };
            unsplit.push((hash_of(&rest), rest, heap));
        }
        // A loop that does nothing else waits for many cache misses at once.
        let (mut options, mut recalled) = (0, 0);
        for (at, (hash, rest, heap)) in unsplit.iter().enumerate() {
            if let Some(nimber) = self.recall(*hash, rest) {
                (options, recalled) = (options | bit(nimber + *heap), recalled | 1 << at);
            }
        }
        (options, recalled)
    }

    /// The nimber of the parts that a move leaves. If it has split them, it also remembers the whole.
    #[inline]
    fn sum(&mut self, whole: &R::Part, mv: R::Move, depth: usize) -> Option<Nimber> {
        let (mut unsplit, mut sum) = (self.rules.unsplit(whole, &mv), Nimber::ZERO);
        for part in self.rules.after(whole, mv) {
            let hash = hash_of(&part);
            unsplit.take_if(|(rest, _)| *rest == part);
            sum += match self.recall(hash, &part) {
                Some(nimber) => nimber,
                None => {
                    let nimber = self.mex(&part, depth + 1)?;
                    self.remember(hash, part, nimber);
                    nimber
                }
            };
        }
        if let Some((rest, heap)) = unsplit {
            self.remember(hash_of(&rest), rest, sum + heap);
        }
        Some(sum)
    }

    #[inline(always)]
    fn recall(&self, hash: u64, part: &R::Part) -> Option<Nimber> {
        self.memo.get(hash, part)?.nimber()
    }

    #[inline]
    fn remember(&mut self, hash: u64, part: R::Part, nimber: Nimber) {
        self.memo.insert_cheap(hash, part, KnownNimber::exactly(nimber), self.memo_limit);
    }
}

/// With so few options, one with a nimber that has no bit cannot matter.
#[inline]
fn bit(nimber: Nimber) -> u64 {
    1_u64.checked_shl(nimber.get()).unwrap_or(0)
}
