//! What a person would call good play: finish, hurry when winning, and resist when lost.

use alloc::vec;
use alloc::vec::Vec;

use petgraph::graph::NodeIndex;

use crate::graph::{NONE, Vertex};
use crate::matching::Matching;
use crate::model::{CombinatorialGame, hardest_to_answer};

/// `matching` is the game's own, on the unvisited vertices.
pub(super) fn choose(
    game: &(impl CombinatorialGame<Move = NodeIndex> + Clone),
    matching: &Matching,
) -> Option<NodeIndex> {
    let exits = exits(matching);
    // A move that ends the game leaves the fewest replies of all.
    let winning = game.winning_moves().into_iter().min_by_key(|to| exits[to.index()]);
    winning.or_else(|| {
        // A reply whose only exit is the way back would end the game.
        let is_fatal = |to: &NodeIndex| {
            matching.neighbors(to.index() as Vertex).any(|reply| exits[reply as usize] == 1)
        };
        let (fatal, safe): (Vec<_>, Vec<_>) = game.legal_moves().partition(is_fatal);
        let size = exits.iter().map(|&exits| 1 + exits as usize).sum();
        hardest_to_answer(game, if safe.is_empty() { fatal } else { safe }, size)
    })
}

/// For each vertex, how many different neighbors are unvisited.
fn exits(matching: &Matching) -> Vec<u32> {
    let vertices = matching.graph().vertices();
    let mut counted_for = vec![NONE; vertices.len()];
    let count = |vertex: Vertex| {
        let is_new =
            |&far: &Vertex| core::mem::replace(&mut counted_for[far as usize], vertex) != vertex;
        matching.neighbors(vertex).filter(is_new).count() as u32
    };
    vertices.map(count).collect()
}
