//! The laws of the `try_` queries, in one position.

use super::playout::{Checked, law};
use crate::model::{Budget, CombinatorialGame, Limit, SearchError};

/// How often a query is stopped at each limit on nodes, before the limit is doubled.
const TRIES: u32 = 4;

/// Each query is stopped and asked again until it answers, and then compared with the same query
/// without a budget.
pub(super) fn check<G: CombinatorialGame + Clone>(game: G) -> Checked {
    let unasked = game.clone();
    let outcome = resumed(&|budget| game.try_outcome(budget))?;
    law(outcome == unasked.outcome(), "try_outcome agrees with outcome")?;
    let best = resumed(&|budget| game.try_best_move(budget))?;
    law(best == unasked.best_move(), "try_best_move agrees with best_move")?;
    let strongest = resumed(&|budget| game.try_strongest_move(budget))?;
    law(strongest == unasked.strongest_move(), "try_strongest_move agrees with strongest_move")?;
    let winning = resumed(&|budget| game.try_winning_moves(budget))?;
    law(winning == unasked.winning_moves(), "try_winning_moves agrees with winning_moves")?;
    let optimal = resumed(&|budget| game.try_optimal_moves(budget))?;
    law(optimal == unasked.optimal_moves(), "try_optimal_moves agrees with optimal_moves")
}

/// The query is `dyn`, so that this is compiled once for each type of answer, and not for each
/// game.
pub(super) fn resumed<T>(
    query: &dyn Fn(Budget) -> Result<T, SearchError>,
) -> Result<T, &'static str> {
    for attempt in 0..=TRIES * u64::BITS {
        let nodes = if attempt == 0 { 0 } else { 1 << ((attempt - 1) / TRIES) };
        match query(Budget::default().nodes(nodes)) {
            Ok(answer) => return Ok(answer),
            Err(SearchError::BudgetSpent { limit: Limit::Nodes, .. }) => {}
            Err(_) => break,
        }
    }
    Err("a try_ query answers once its budget allows it")
}
