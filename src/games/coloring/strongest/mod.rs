//! What a person would call good play: finish, hurry when winning, and resist when lost.

mod cut;
mod remaining;

use petgraph::graph::EdgeIndex;

use self::remaining::Remaining;
use super::state::ColoringState;
use crate::graph;
use crate::model::{Color, CombinatorialGame, Outcome, hardest_to_answer};

/// `state` is the game's own.
pub(super) fn choose(
    game: &(impl CombinatorialGame<Player = Color, Move = EdgeIndex> + Clone),
    state: &ColoringState,
) -> Option<EdgeIndex> {
    let mover = game.status().mover()?;
    let remaining = Remaining::of(state);
    let is_winning = game.outcome() == Outcome::Win(mover);
    // A loser takes the opponent's last move away. If there are two, nothing helps.
    let finisher = if is_winning { mover } else { mover.opponent() };
    if let Some(last) = remaining.finishing_move(finisher) {
        return Some(graph::edge_index(last));
    }

    let shores = remaining.shores();
    let ranks = match mover {
        Color::Blue => shores.ways_through(),
        Color::Red => cut::ranks(&shores),
    };
    let rank = |edge: &EdgeIndex| (remaining.is_loop(edge.index()), ranks[edge.index()]);
    if is_winning {
        return game.winning_moves().into_iter().min_by_key(rank);
    }
    // A trap is worth more on the loser's own way to the end, where a slip is punished at once.
    let least = game.legal_moves().map(|edge| rank(&edge)).min()?;
    let moves = game.legal_moves().filter(|edge| rank(edge) == least);
    hardest_to_answer(game, moves, state.network.vertex_bound() + state.marks.len())
}
