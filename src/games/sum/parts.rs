//! The connected pieces of the blocks, as keys for a solver's memo.
//!
//! A piece is named twice. Its *state* says which vertices of which block it is, and is cheap to make
//! moves in. Its *shape* is shared by the pieces that are isomorphic to it, and is all that a solver
//! compares. Shapes are expensive, so those of recent states are remembered.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::cell::RefCell;
use core::hash::{Hash, Hasher};

use super::Blocks;
use crate::graph::{Shape, Shaper, SmallGraph};
use crate::search::{Budget, Recent, allocated};

/// The recent states get one in so many bytes of the budget.
const SHARE: usize = 8;
/// More would leave the processor's cache, and then cost as much as the shapes that they save.
const MOST_RECENT: usize = 1 << 13;

#[derive(Clone)]
pub(crate) struct Part<State> {
    pub shape: Shape,
    pub state: State,
    pub block: u32,
    /// How hard it looks.
    pub size: u32,
}

impl<State> PartialEq for Part<State> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.shape == other.shape
    }
}

impl<State> Eq for Part<State> {}

impl<State> Hash for Part<State> {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.shape.hash(hasher);
    }
}

/// Makes the parts of one graph's blocks.
#[derive(Clone)]
pub(crate) struct Parts<const W: usize, State> {
    graphs: Vec<SmallGraph<W>>,
    /// By block and piece.
    recent: RefCell<Recent<(u32, State), Part<State>>>,
    shaper: RefCell<Box<Shaper>>,
}

impl<const W: usize, State: Copy + Eq + Hash> Parts<W, State> {
    /// Takes its share of the budget's memory.
    pub fn new(blocks: &Blocks, budget: &mut Budget) -> Self {
        let shape = allocated(Shape::most_words(blocks.width()) * size_of::<u64>());
        let slot = Recent::<(u32, State), Part<State>>::BYTES_PER_SLOT + shape;
        Self {
            graphs: blocks.all().iter().map(|block| block.graph.resized()).collect(),
            recent: RefCell::new(Recent::new(budget.set_aside(SHARE, slot * MOST_RECENT) / slot)),
            shaper: RefCell::new(Box::new(Shaper::new())),
        }
    }

    #[inline]
    pub fn graph(&self, block: u32) -> &SmallGraph<W> {
        &self.graphs[block as usize]
    }

    /// The part that a connected piece is, by `work_out` unless it is remembered.
    #[inline]
    pub fn get(
        &self,
        block: u32,
        piece: State,
        work_out: impl FnOnce(&mut Shaper) -> Part<State>,
    ) -> Part<State> {
        let mut recent = self.recent.borrow_mut();
        recent.get(&(block, piece)).cloned().unwrap_or_else(|| {
            let part = work_out(&mut self.shaper.borrow_mut());
            recent.insert((block, piece), part.clone());
            part
        })
    }
}
