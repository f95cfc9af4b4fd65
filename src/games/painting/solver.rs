//! Snort or Col as a sum of blocks, with the values from [`Evaluator`].

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use super::rules::{Kind, Search};
use crate::games::sum::{Blocks, Rules, Wide, by_width};
use crate::graph::SmallGraph;
use crate::model::Color;
use crate::partizan::{Evaluator, Sides, Value};
use crate::search::{Budget, SearchError};

/// An [`Evaluator`] for sets of any number of words.
trait AnyEvaluator: Send {
    fn value(&mut self, block: usize, open: Sides<Wide>) -> Result<Value, SearchError>;
    fn sum(&mut self, values: Vec<Value>) -> Result<Value, SearchError>;
    fn set_budget(&mut self, budget: Budget);
    fn boxed_clone(&self) -> Box<dyn AnyEvaluator>;
}

impl<const W: usize> AnyEvaluator for Evaluator<Search<W>> {
    fn value(&mut self, block: usize, open: Sides<Wide>) -> Result<Value, SearchError> {
        self.sum_on_same_budget(Vec::new(), self.rules().parts(block, open))
    }

    fn sum(&mut self, values: Vec<Value>) -> Result<Value, SearchError> {
        self.sum_on_same_budget(values, Vec::new())
    }

    fn set_budget(&mut self, budget: Budget) {
        self.set_budget(budget);
    }

    fn boxed_clone(&self) -> Box<dyn AnyEvaluator> {
        Box::new(self.clone())
    }
}

pub(crate) struct Solver<const IS_SNORT: bool>(Box<dyn AnyEvaluator>);

impl<const IS_SNORT: bool> Solver<IS_SNORT> {
    const KIND: Kind = if IS_SNORT { Kind::Snort } else { Kind::Col };

    pub fn new(blocks: &Blocks, budget: &mut Budget) -> Self {
        by_width!(blocks, W => {
            let rules = Search::<W>::new(Self::KIND, blocks, budget);
            Self(Box::new(Evaluator::new(rules, budget.clone())))
        })
    }
}

impl<const IS_SNORT: bool> Clone for Solver<IS_SNORT> {
    fn clone(&self) -> Self {
        Self(self.0.boxed_clone())
    }
}

impl<const IS_SNORT: bool> Rules for Solver<IS_SNORT> {
    type Player = Color;
    type State = Sides<Wide>;
    type Value = Value;

    const MOVE: &'static str = "vertex";
    const PLAYERS: [Color; 2] = Sides::BOTH.0;

    fn start(graph: &SmallGraph<4>) -> Self::State {
        Sides([graph.vertices(); 2])
    }

    fn after(
        graph: &SmallGraph<4>,
        open: Self::State,
        mover: Color,
        [vertex, _]: [usize; 2],
    ) -> Result<Self::State, &'static str> {
        match Self::KIND {
            _ if open[mover].contains(vertex) => Ok(Self::KIND.paint(graph, open, mover, vertex)),
            Kind::Snort => Err("that vertex is painted, or has a neighbor of the opponent's color"),
            Kind::Col => Err("that vertex is painted, or has a neighbor of the mover's color"),
        }
    }

    fn count_moves(_: &SmallGraph<4>, open: Self::State, mover: Color) -> usize {
        open[mover].len()
    }

    fn set_budget(&mut self, budget: Budget) {
        self.0.set_budget(budget);
    }

    fn value(&mut self, block: usize, open: Self::State) -> Result<Value, SearchError> {
        self.0.value(block, open)
    }

    fn plus(&mut self, one: &Value, other: &Value) -> Result<Value, SearchError> {
        self.0.sum(vec![one.clone(), other.clone()])
    }

    fn minus(&mut self, one: &Value, other: &Value) -> Result<Value, SearchError> {
        self.plus(one, &-other)
    }

    fn loses(value: &Value, mover: Color) -> bool {
        value.winner(mover) != mover
    }

    fn loses_beside(
        &mut self,
        block: usize,
        open: Self::State,
        others: &Value,
        mover: Color,
    ) -> Result<bool, SearchError> {
        Ok(self.value(block, open)?.suits(mover.opponent(), &-others))
    }
}
