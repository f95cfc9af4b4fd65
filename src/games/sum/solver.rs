//! Who wins a sum: by the values of its blocks, or by a search of the whole if that is faster.

use alloc::boxed::Box;

use super::mirror::Mirrors;
use super::values::BlockValues;
use super::{BlockRules, BlockSearch, Blocks, OpenVertices, SumValue, WholeSearch};
use crate::model::Color;
use crate::search::{Meter, Method, Race, SearchError};

#[derive(Clone)]
pub(crate) struct SumSolver<R: BlockRules> {
    pub(super) values: BlockValues<R>,
    pub(super) mirrors: Mirrors<R::Move>,
    whole: Option<Box<dyn WholeSearch>>,
    race: Race,
}

impl<R: BlockRules> SumSolver<R> {
    pub(super) fn new(blocks: &Blocks) -> Self {
        let (values, whole) = (BlockValues::new(blocks), R::whole_search(blocks));
        Self { values, mirrors: Mirrors::default(), whole, race: Race::default() }
    }

    pub(super) fn note_change(&mut self, block: usize) {
        self.values.note_change(block);
        self.mirrors = Mirrors::default();
    }

    pub(super) fn needs_values(&self) -> bool {
        self.whole.is_none()
    }

    /// The value of the position in which `all` is left of the blocks.
    pub(super) fn total(
        &mut self,
        all: &[OpenVertices],
        meter: &mut Meter,
    ) -> Result<R::Value, SearchError> {
        self.whole.iter_mut().for_each(|whole| whole.forget());
        self.values
            .total(all, meter)
            .cloned()
            .inspect(|_| self.race.favorite = Some(Method::Values))
    }

    pub fn block_search(&mut self) -> &mut dyn BlockSearch<R::Value> {
        &mut *self.values.search
    }

    /// Whether the mover loses a position that need not be the game's own, with this many more spare
    /// moves than the opponent beside it.
    pub fn loses_with_lead(
        &mut self,
        (mover, lead): (Color, isize),
        all: &[OpenVertices],
        meter: &mut Meter,
    ) -> Result<bool, SearchError>
    where
        R::Value: From<i32>,
    {
        if let Some(whole) = &mut self.whole {
            self.values.make_room(meter);
            let wins = |meter: &mut _| whole.wins((mover, lead as i16), all, meter);
            return meter.take_turn(&mut { u64::MAX }, wins).map(|wins| !wins);
        }
        let spare = R::Value::from(if mover == Color::Blue { lead } else { -lead } as i32);
        (0..all.len()).for_each(|block| self.values.note_change(block));
        let total = self.values.total(all, meter).cloned();
        (0..all.len()).for_each(|block| self.values.note_change(block));
        Ok(self.values.search.plus([&total?, &spare], meter)?.is_lost_for(mover))
    }

    /// Whether the mover loses, now or with one block `replaced`.
    pub(super) fn loses(
        &mut self,
        mover: Color,
        replaced: Option<(usize, OpenVertices)>,
        all: &[OpenVertices],
        meter: &mut Meter,
    ) -> Result<bool, SearchError> {
        let Self { values, whole: Some(whole), race, .. } = self else {
            return self.values.loses(mover, replaced, all, meter);
        };
        let mut open = all.to_vec();
        replaced.into_iter().for_each(|(block, left)| open[block] = left);
        race.favorite.get_or_insert_with(|| whole.likely_method(&open));
        values.make_room(meter);
        race.run(meter, |method, meter| match method {
            Method::Winner => whole.wins((mover, 0), &open, meter).map(|wins| !wins),
            Method::Values => values.loses(mover, replaced, all, meter),
        })
    }
}
