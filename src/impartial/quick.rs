//! The textbook's recursion, for parts so small that choosing among their options costs more than
//! solving them all.

use super::known::KnownNimber;
use super::{Impartial, Nimber};
use crate::search::{Meter, PartMemo, SearchError, hash_of};

/// It gives up on a line of more moves than this, which bounds the recursion.
const MAX_DEPTH: usize = 24;
/// It gives up after this many moves in all.
const MAX_WORK: u64 = 1000;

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
        let (rules, mut options) = (self.rules, 0_u64);
        for (count, mv) in rules.moves(whole).enumerate() {
            let mut sum = Nimber::ZERO;
            for part in rules.after(whole, mv) {
                let hash = hash_of(&part);
                sum += match self.memo.get(hash, &part).and_then(KnownNimber::nimber) {
                    Some(nimber) => nimber,
                    None => {
                        let nimber = self.mex(&part, depth + 1)?;
                        self.memo.insert_cheap(
                            hash,
                            part,
                            KnownNimber::exactly(nimber),
                            self.memo_limit,
                        );
                        nimber
                    }
                };
            }
            self.work += 1;
            // With so few options, one with a greater nimber cannot matter.
            options |= (count < 63).then(|| 1_u64.checked_shl(sum.get()).unwrap_or(0))?;
        }
        Some(Nimber::new(options.trailing_ones()))
    }
}
