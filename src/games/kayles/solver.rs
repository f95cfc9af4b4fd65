//! Either kind of Kayles as a sum of blocks, with the nimbers from [`GrundySearch`].

use alloc::boxed::Box;
use alloc::vec::Vec;

use crate::games::sum::{BlockSearch, BlockSet, OpenVertices, SumValue};
use crate::impartial::{Adviser, Fact, GrundySearch, Impartial, Nimber};
use crate::model::Color;
use crate::search::{Meter, SearchError};

/// The game as the search plays it.
pub(super) trait SplitsIntoParts: Impartial<Part: Send> + Clone + Send + 'static {
    /// The parts of what is left of a block.
    fn parts(&self, block: usize, left: BlockSet) -> Vec<Self::Part>;
}

/// The same vertices are open to both sides.
impl<S: SplitsIntoParts> BlockSearch<Nimber> for GrundySearch<S> {
    fn value(
        &mut self,
        block: usize,
        open: OpenVertices,
        meter: &mut Meter,
    ) -> Result<Nimber, SearchError> {
        self.nimber(self.rules.parts(block, open[Color::Blue]), meter)
    }

    fn loses_beside(
        &mut self,
        (block, open): (usize, OpenVertices),
        &others: &Nimber,
        mover: Color,
        meter: &mut Meter,
    ) -> Result<bool, SearchError> {
        self.is_worth(self.rules.parts(block, open[mover]), others, meter)
    }

    fn plus(&mut self, [&one, &other]: [&Nimber; 2], _: &mut Meter) -> Result<Nimber, SearchError> {
        Ok(one + other)
    }

    fn recall(&self, block: usize, left: BlockSet) -> Fact {
        Fact::of_sum(self.rules.parts(block, left).iter().map(|part| Adviser::recall(self, part)))
    }

    fn boxed_clone(&self) -> Box<dyn BlockSearch<Nimber>> {
        Box::new(self.clone())
    }
}

/// A block has an option for every nimber below its own. So one that has the highest bit of the
/// total can make the total 0.
impl SumValue for Nimber {
    fn negative(&self) -> Self {
        *self
    }

    fn is_lost_for(&self, _: Color) -> bool {
        *self == Self::ZERO
    }

    fn classes(&self) -> u32 {
        self.get()
    }

    fn winning_class(&self) -> u32 {
        self.get().checked_ilog2().unwrap_or(0)
    }
}
