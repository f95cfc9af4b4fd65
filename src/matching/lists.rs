//! Matching between two lists, for callers who have no graph.

use alloc::vec::Vec;
use core::hash::Hash;

use foldhash::fast::FixedState;
use indexmap::IndexSet;

use super::Matching;
use crate::graph::{self, GraphError};

/// As many of the `allowed` pairs as possible, such that no left item and no right item is in two.
///
/// The two sides are apart, even if they share names. The pairs keep their order.
///
/// ```
/// let can_do = [("Ann", "saw"), ("Ann", "drill"), ("Bo", "saw"), ("Cy", "saw")];
/// let assigned = graph_games::matching::bipartite(can_do)?;
/// assert_eq!(assigned.len(), 2);
/// assert_eq!(assigned[0], ("Ann", "drill"));
/// # Ok::<(), graph_games::graph::GraphError>(())
/// ```
///
/// # Errors
///
/// There are more than 2²⁷ items or 2²⁹ pairs.
///
/// # Complexity
///
/// One hash of each item, and one [`Matching::maximum`].
pub fn bipartite<Left: Eq + Hash, Right: Eq + Hash>(
    allowed: impl IntoIterator<Item = (Left, Right)>,
) -> Result<Vec<(Left, Right)>, GraphError> {
    let allowed: Vec<(Left, Right)> = allowed.into_iter().collect();
    let (left_count, lefts) = numbered(allowed.iter().map(|(left, _)| left));
    let (right_count, rights) = numbered(allowed.iter().map(|(_, right)| right));
    let ends = lefts.into_iter().zip(rights.into_iter().map(|right| left_count + right));
    let graph = graph::from_edges(left_count + right_count, ends)?;
    let mut matched = Matching::maximum(&graph).edges(&graph).into_iter().peekable();
    let pairs = allowed.into_iter().enumerate();
    let chosen = pairs.filter(|&(at, _)| matched.next_if(|edge| edge.index() == at).is_some());
    Ok(chosen.map(|(_, pair)| pair).collect())
}

/// How many different items there are, and the number of each.
fn numbered(items: impl Iterator<Item: Eq + Hash>) -> (usize, Vec<usize>) {
    let mut known = IndexSet::with_hasher(FixedState::default());
    let numbers = items.map(|item| known.insert_full(item).0).collect();
    (known.len(), numbers)
}
