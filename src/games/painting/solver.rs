//! Snort or Col as a sum of blocks, with the values from [`ValueSearch`].

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use petgraph::graph::NodeIndex;

use super::rules::{Kind, PaintingParts};
use crate::games::sum::{BlockSearch, Blocks, Open, Rules, SumValue};
use crate::graph::{BitGraph, Set};
use crate::model::Color;
use crate::partizan::{Sides, Value, ValueSearch};
use crate::search::{Meter, SearchError};

#[derive(Clone)]
pub(crate) struct Painting<const IS_SNORT: bool>;

impl<const IS_SNORT: bool> Painting<IS_SNORT> {
    const KIND: Kind = if IS_SNORT { Kind::Snort } else { Kind::Col };
}

impl<const IS_SNORT: bool> Rules for Painting<IS_SNORT> {
    type Player = Color;
    type Move = NodeIndex;
    type Value = Value;

    const PLAYERS: Sides<Color> = Sides::BOTH;
    const MOVE: &'static str = "vertex";
    const NOT_OPEN: &'static str = match Self::KIND {
        Kind::Snort => "that vertex is painted, or has a neighbor of the opponent's color",
        Kind::Col => "that vertex is painted, or has a neighbor of the mover's color",
    };

    fn index(mv: NodeIndex) -> usize {
        mv.index()
    }

    fn after(graph: &BitGraph<4>, open: Open, mover: Color, [vertex, _]: [usize; 2]) -> Open {
        Self::KIND.paint(open, mover, vertex, graph.around(vertex))
    }

    fn search<const W: usize>(blocks: &Blocks) -> Box<dyn BlockSearch<Value>> {
        Box::new(ValueSearch::new(PaintingParts::<W> { kind: Self::KIND, graphs: blocks.graphs() }))
    }
}

impl SumValue for Value {
    fn is_lost_for(&self, mover: Color) -> bool {
        self.winner(mover) != mover
    }
}

impl<const W: usize> BlockSearch<Value> for ValueSearch<PaintingParts<W>> {
    fn value(&mut self, block: usize, open: Open, meter: &mut Meter) -> Result<Value, SearchError> {
        let parts = self.rules.split(block, Sides(open.0.map(Set::resized))).collect();
        self.sum((Vec::new(), parts), meter)
    }

    fn loses_beside(
        &mut self,
        (block, open): (usize, Open),
        others: &Value,
        mover: Color,
        meter: &mut Meter,
    ) -> Result<bool, SearchError> {
        Ok(self.value(block, open, meter)?.suits(mover.opponent(), &-others))
    }

    fn plus(&mut self, [one, other]: [&Value; 2], meter: &mut Meter) -> Result<Value, SearchError> {
        self.sum((vec![one.clone(), other.clone()], Vec::new()), meter)
    }

    fn minus(
        &mut self,
        [one, other]: [&Value; 2],
        meter: &mut Meter,
    ) -> Result<Value, SearchError> {
        self.plus([one, &-other], meter)
    }

    fn boxed_clone(&self) -> Box<dyn BlockSearch<Value>> {
        Box::new(self.clone())
    }
}
