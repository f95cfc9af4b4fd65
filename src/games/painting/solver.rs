//! Snort or Col as a sum of blocks, with the values from [`ValueSearch`].

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use petgraph::graph::NodeIndex;

use super::painted::Painted;
use super::rules::{PaintingKind, PaintingParts};
use crate::games::sum::{
    BlockRules, BlockSearch, BlockSet, Blocks, OpenVertices, SumValue, WholeSearch,
};
use crate::graph::{BitGraph, BitSet};
use crate::model::{ByColor, Color};
use crate::partizan::{Value, ValueSearch};
use crate::search::{Meter, SearchError, StrategyProver};

#[derive(Clone)]
pub(crate) struct Painting<const IS_SNORT: bool>;

impl<const IS_SNORT: bool> Painting<IS_SNORT> {
    pub(super) const KIND: PaintingKind =
        if IS_SNORT { PaintingKind::Snort } else { PaintingKind::Col };
}

impl<const IS_SNORT: bool> BlockRules for Painting<IS_SNORT> {
    type Player = Color;
    type Move = NodeIndex;
    type Value = Value;
    type Prover = StrategyProver<Painted>;

    const PLAYERS: ByColor<Color> = ByColor(Color::BOTH);
    const MAY_TOUCH_IMAGE: bool = !IS_SNORT;
    const MOVE: &'static str = "vertex";
    const NOT_OPEN: &'static str = match Self::KIND {
        PaintingKind::Snort => "that vertex is painted, or has a neighbor of the opponent's color",
        PaintingKind::Col => "that vertex is painted, or has a neighbor of the mover's color",
    };

    fn index(mv: NodeIndex) -> usize {
        mv.index()
    }

    fn after(
        graph: &BitGraph<4>,
        open: OpenVertices,
        mover: Color,
        [vertex, _]: [usize; 2],
    ) -> OpenVertices {
        Self::KIND.paint(open, mover, vertex, graph.around(vertex))
    }

    fn ties(graph: &BitGraph<4>, open: OpenVertices, vertex: usize) -> BlockSet {
        Self::KIND.live_neighbors(graph.around(vertex), open, vertex) - BitSet::of(vertex)
    }

    fn whole_search(blocks: &Blocks) -> Option<Box<dyn WholeSearch>> {
        super::duel::search(Self::KIND, blocks)
    }

    fn search<const W: usize>(blocks: &Blocks) -> Box<dyn BlockSearch<Value>> {
        Box::new(ValueSearch::new(PaintingParts::<W> { kind: Self::KIND, graphs: blocks.graphs() }))
    }
}

impl SumValue for Value {
    fn negative(&self) -> Self {
        -self
    }

    fn is_lost_for(&self, mover: Color) -> bool {
        self.winner(mover) != mover
    }
}

impl<const W: usize> BlockSearch<Value> for ValueSearch<PaintingParts<W>> {
    fn value(
        &mut self,
        block: usize,
        open: OpenVertices,
        meter: &mut Meter,
    ) -> Result<Value, SearchError> {
        let parts = self.rules.split(block, ByColor(open.0.map(BitSet::resized))).collect();
        self.sum((Vec::new(), parts), meter)
    }

    fn loses_beside(
        &mut self,
        (block, open): (usize, OpenVertices),
        others: &Value,
        mover: Color,
        meter: &mut Meter,
    ) -> Result<bool, SearchError> {
        Ok(self.value(block, open, meter)?.is_as_good_for(mover.opponent(), &-others))
    }

    fn plus(&mut self, [one, other]: [&Value; 2], meter: &mut Meter) -> Result<Value, SearchError> {
        self.sum((vec![one.clone(), other.clone()], Vec::new()), meter)
    }

    fn make_room(&mut self, meter: &Meter) {
        self.make_room(meter);
    }

    fn boxed_clone(&self) -> Box<dyn BlockSearch<Value>> {
        Box::new(self.clone())
    }
}
