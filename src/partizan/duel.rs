//! A sum of a user's parts, as the search for a winner plays it.

use alloc::vec::Vec;

use super::Partizan;
use crate::model::Color;
use crate::search::{Duel, Lead, capacity_bytes, hash_of};

/// The parts, in the order of their hashes, and the mover.
pub(super) type SumState<R> = (Vec<<R as Partizan>::Part>, Color);

pub(super) struct SumDuel<'a, R>(pub &'a R);

impl<R: Partizan> SumDuel<'_, R> {
    /// The position of these parts, without those in which nobody can move. Its rank is low if
    /// the mover has few moves, and the opponent many.
    pub fn position(
        &self,
        parts: impl Iterator<Item = R::Part>,
        mover: Color,
    ) -> (i32, Lead<SumState<R>>) {
        let (mut rank, mut live) = (0_i32, Vec::new());
        for part in parts {
            let [own, other] = [mover, mover.opponent()]
                .map(|it| self.0.moves(&part, it).take(256).count() as i32);
            rank = rank.saturating_add(2 * own - other);
            live.extend((own + other > 0).then_some(part));
        }
        live.sort_by_cached_key(hash_of);
        (rank, Lead { state: (live, mover), lead: 0 })
    }
}

impl<R: Partizan> Duel for SumDuel<'_, R> {
    type State = SumState<R>;

    const MAY_REPEAT: bool = true;

    fn verdict(&self, _: &Lead<Self::State>) -> Option<bool> {
        None
    }

    fn options(&self, position: &Lead<Self::State>, mut each: impl FnMut(i32, Lead<Self::State>)) {
        let (parts, mover) = (&position.state.0, position.state.1);
        for (at, part) in
            parts.iter().enumerate().filter(|&(at, part)| at == 0 || parts[at - 1] != *part)
        {
            for mv in self.0.moves(part, mover) {
                let others = parts[..at].iter().chain(&parts[at + 1..]).cloned();
                let (rank, option) =
                    self.position(others.chain(self.0.after(part, mover, mv)), mover.opponent());
                each(rank, option);
            }
        }
    }

    fn heap_size((parts, _): &Self::State) -> usize {
        parts.iter().map(R::heap_size).fold(capacity_bytes(parts), usize::saturating_add)
    }
}
