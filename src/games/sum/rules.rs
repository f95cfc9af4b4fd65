//! What a game must say of one block.

use core::fmt::Debug;

use crate::graph::SmallGraph;
use crate::search::{Budget, SearchError};

/// A game in which the players take turns, whoever cannot move loses, and a move changes one block.
/// The value holds the solver, whose calls share one budget until another is set.
pub(crate) trait Rules: Clone {
    type Player: Copy + Eq + Debug;
    /// What is left of one block.
    type State: Copy;
    /// What a position is worth. The default is that of no blocks.
    type Value: Clone + Default;

    /// What a move is: "vertex" or "edge".
    const MOVE: &'static str;
    const PLAYERS: [Self::Player; 2];

    fn start(graph: &SmallGraph<4>) -> Self::State;

    /// The state after a move, or why it is illegal.
    fn after(
        graph: &SmallGraph<4>,
        state: Self::State,
        mover: Self::Player,
        ends: [usize; 2],
    ) -> Result<Self::State, &'static str>;

    /// The number of legal moves. Parallel edges may count as one.
    fn count_moves(graph: &SmallGraph<4>, state: Self::State, mover: Self::Player) -> usize;

    fn set_budget(&mut self, budget: Budget);

    fn value(&mut self, block: usize, state: Self::State) -> Result<Self::Value, SearchError>;

    fn plus(&mut self, one: &Self::Value, other: &Self::Value) -> Result<Self::Value, SearchError>;

    fn minus(&mut self, one: &Self::Value, other: &Self::Value)
    -> Result<Self::Value, SearchError>;

    /// Whether the mover loses a position of this value.
    fn loses(value: &Self::Value, mover: Self::Player) -> bool;

    /// Whether the mover loses the sum of a block and the `others`.
    fn loses_beside(
        &mut self,
        block: usize,
        state: Self::State,
        others: &Self::Value,
        mover: Self::Player,
    ) -> Result<bool, SearchError>;

    /// Whether to look in a block for a winning move. It must hold for a block that has one.
    fn is_promising(_block: &Self::Value, _total: &Self::Value) -> bool {
        true
    }
}
