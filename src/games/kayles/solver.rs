//! Either kind of Kayles as a sum of blocks, with the nimbers from [`Grundy`].

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::marker::PhantomData;

use crate::games::sum::{Blocks, Rules, Wide, by_width};
use crate::graph::SmallGraph;
use crate::impartial::{Grundy, Impartial, Nimber};
use crate::model::Seat;
use crate::search::{Budget, SearchError};

/// Node Kayles or Arc Kayles. A block's state is the set of the vertices that are `left`.
pub(crate) trait Kind: Clone {
    const MOVE: &'static str;

    /// The game as the search plays it, on sets of `W` words.
    type Search<const W: usize>: Splits;

    /// What a move leaves, or why it is illegal.
    fn after(graph: &SmallGraph<4>, left: Wide, ends: [usize; 2]) -> Result<Wide, &'static str>;

    fn count_moves(graph: &SmallGraph<4>, left: Wide) -> usize;
}

pub(crate) trait Splits: Impartial<Part: Send> + Clone + Send + 'static {
    /// Takes what it needs of the budget.
    fn new(blocks: &Blocks, budget: &mut Budget) -> Self;

    /// The parts of what is left of a block.
    fn parts(&self, block: usize, left: Wide) -> Vec<Self::Part>;
}

/// A [`Grundy`] for sets of any number of words.
trait AnyGrundy: Send {
    fn nimber(&mut self, block: usize, left: Wide) -> Result<Nimber, SearchError>;
    fn is_worth(&mut self, block: usize, left: Wide, guess: Nimber) -> Result<bool, SearchError>;
    fn set_budget(&mut self, budget: Budget);
    fn boxed_clone(&self) -> Box<dyn AnyGrundy>;
}

impl<S: Splits> AnyGrundy for Grundy<S> {
    fn nimber(&mut self, block: usize, left: Wide) -> Result<Nimber, SearchError> {
        self.nimber_on_same_budget(&self.rules().parts(block, left))
    }

    fn is_worth(&mut self, block: usize, left: Wide, guess: Nimber) -> Result<bool, SearchError> {
        self.is_worth(self.rules().parts(block, left), guess)
    }

    fn set_budget(&mut self, budget: Budget) {
        self.set_budget(budget);
    }

    fn boxed_clone(&self) -> Box<dyn AnyGrundy> {
        Box::new(self.clone())
    }
}

pub(crate) struct Solver<K>(Box<dyn AnyGrundy>, PhantomData<K>);

impl<K: Kind> Solver<K> {
    pub fn new(blocks: &Blocks, budget: &mut Budget) -> Self {
        by_width!(blocks, W => {
            let rules = K::Search::<W>::new(blocks, budget);
            Self(Box::new(Grundy::new(rules, budget.clone())), PhantomData)
        })
    }
}

impl<K> Clone for Solver<K> {
    fn clone(&self) -> Self {
        Self(self.0.boxed_clone(), PhantomData)
    }
}

impl<K: Kind> Rules for Solver<K> {
    type Player = Seat;
    type State = Wide;
    type Value = Nimber;

    const MOVE: &'static str = K::MOVE;
    const PLAYERS: [Seat; 2] = [Seat::First, Seat::Second];

    fn start(graph: &SmallGraph<4>) -> Wide {
        graph.vertices()
    }

    fn after(
        graph: &SmallGraph<4>,
        left: Wide,
        _: Seat,
        ends: [usize; 2],
    ) -> Result<Wide, &'static str> {
        K::after(graph, left, ends)
    }

    fn count_moves(graph: &SmallGraph<4>, left: Wide, _: Seat) -> usize {
        K::count_moves(graph, left)
    }

    fn set_budget(&mut self, budget: Budget) {
        self.0.set_budget(budget);
    }

    fn value(&mut self, block: usize, left: Wide) -> Result<Nimber, SearchError> {
        self.0.nimber(block, left)
    }

    fn plus(&mut self, &one: &Nimber, &other: &Nimber) -> Result<Nimber, SearchError> {
        Ok(one + other)
    }

    fn minus(&mut self, one: &Nimber, other: &Nimber) -> Result<Nimber, SearchError> {
        self.plus(one, other)
    }

    fn loses(&nimber: &Nimber, _: Seat) -> bool {
        nimber == Nimber::ZERO
    }

    fn loses_beside(
        &mut self,
        block: usize,
        left: Wide,
        &others: &Nimber,
        _: Seat,
    ) -> Result<bool, SearchError> {
        self.0.is_worth(block, left, others)
    }

    /// A block has an option for every nimber below its own.
    fn is_promising(&block: &Nimber, &total: &Nimber) -> bool {
        block + total < block
    }
}
