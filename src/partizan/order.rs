//! Compares values.
//!
//! G ≤ H unless Blue, moving first, wins G - H. So it holds unless H ≤ one of Blue's options in G,
//! or one of Red's options in H is ≤ G. Those are the comparison's *challenges*.

use super::error::ValueLimit;
use super::forms::{Comparison, FormTable};
use super::store::FormId;
use crate::model::{ByColor, Color};

/// All nimbers past those of the other value act alike, so a huge one is played as the least of
/// them.
const NIMBER_OPTIONS: u32 = ValueLimit::STAR.limit as u32 + 2;

impl Comparison {
    fn of(pair: (FormId, FormId)) -> Self {
        Self { pair, side: Color::Blue, index: 0 }
    }
}

impl FormTable {
    /// Whether `one` is at least as good for `side` as `other`.
    #[inline]
    pub fn prefers(&mut self, side: Color, one: FormId, other: FormId) -> bool {
        let pair = if side == Color::Blue { (other, one) } else { (one, other) };
        self.quick_comparison(pair).unwrap_or_else(|| self.play_out(pair))
    }

    /// Whether the first is at most the second, if that takes no challenge. The stops settle most.
    #[inline]
    fn quick_comparison(&mut self, pair @ (low, high): (FormId, FormId)) -> Option<bool> {
        self.work = self.work.saturating_add(1);
        let [ByColor([low_blue, low_red]), ByColor([high_blue, high_red])] =
            [self.stops(low), self.stops(high)];
        if low_blue > high_blue || low_red > high_red {
            return Some(false);
        }
        if low_blue < high_red || low == high {
            return Some(true);
        }
        match (self.get(low).as_atom(), self.get(high).as_atom()) {
            (Some(low), Some(high)) => Some(low.is_at_most(high)),
            _ => self.verdicts.get(&pair).copied(),
        }
    }

    fn play_out(&mut self, pair: (FormId, FormId)) -> bool {
        let mut comparison = Comparison::of(pair);
        // The verdict on the latest challenge.
        let mut holds = false;
        loop {
            if let Some(challenge) = (!holds).then(|| self.challenge(&mut comparison)).flatten() {
                match self.quick_comparison(challenge) {
                    Some(verdict) => holds = verdict,
                    None => {
                        self.comparisons.push(comparison);
                        comparison = Comparison::of(challenge);
                    }
                }
                continue;
            }
            holds = !holds;
            self.verdicts.insert(comparison.pair, holds);
            let Some(challenged) = self.comparisons.pop() else { return holds };
            comparison = challenged;
        }
    }

    #[inline]
    fn challenge(&mut self, comparison: &mut Comparison) -> Option<(FormId, FormId)> {
        let (low, high) = comparison.pair;
        if comparison.side == Color::Blue {
            if let Some(option) = self.next_option(low, comparison) {
                return Some((high, option));
            }
            (comparison.side, comparison.index) = (Color::Red, 0);
        }
        self.next_option(high, comparison).map(|option| (option, low))
    }

    #[inline]
    fn next_option(&mut self, id: FormId, comparison: &mut Comparison) -> Option<FormId> {
        let Comparison { side, index, .. } = *comparison;
        comparison.index += 1;
        let is_remote = index >= NIMBER_OPTIONS && self.get(id).as_atom().is_some();
        if is_remote { None } else { self.option(id, side, index) }
    }
}
