//! The search of a game, behind a trait that hides the width of its sets.

use alloc::boxed::Box;

use super::search::SearchBoard;
use super::stones::{HexGraphs, Stones};
use crate::search::{Meter, ProofSearch, SearchError};

pub(super) trait HexSolver: Send {
    fn wins(&mut self, stones: Stones<4>, meter: &mut Meter) -> Result<bool, SearchError>;

    /// The winning move that the search comes across. A win that takes no search has none.
    fn any_win(
        &mut self,
        stones: Stones<4>,
        meter: &mut Meter,
    ) -> Result<Option<usize>, SearchError>;

    fn boxed_clone(&self) -> Box<dyn HexSolver>;
}

impl<const W: usize> HexSolver for ProofSearch<SearchBoard<W>> {
    fn wins(&mut self, stones: Stones<4>, meter: &mut Meter) -> Result<bool, SearchError> {
        self.board_mut().limit_cache(meter);
        ProofSearch::wins(self, stones.resized(), meter)
    }

    fn any_win(
        &mut self,
        stones: Stones<4>,
        meter: &mut Meter,
    ) -> Result<Option<usize>, SearchError> {
        self.board_mut().limit_cache(meter);
        Ok(self.solve(stones.resized(), meter)?.winning_move.map(|(vertex, _)| vertex))
    }

    fn boxed_clone(&self) -> Box<dyn HexSolver> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn HexSolver> {
    fn clone(&self) -> Self {
        self.boxed_clone()
    }
}

pub(super) fn solver(graphs: &HexGraphs<4>) -> Box<dyn HexSolver> {
    match graphs.blue.len() {
        ..=64 => Box::new(ProofSearch::new(SearchBoard::<1>::new(graphs.resized()))),
        65..=128 => Box::new(ProofSearch::new(SearchBoard::<2>::new(graphs.resized()))),
        _ => Box::new(ProofSearch::new(SearchBoard::<4>::new(graphs.resized()))),
    }
}
