//! Edges that are listed in both directions.

use std::collections::HashMap;
use std::prelude::rust_2024::*;

use crate::graph::Vertex;

/// The opposite of each arc but the loops.
pub(super) fn reversed(ends: &[[Vertex; 2]]) -> impl Iterator<Item = [Vertex; 2]> {
    ends.iter().filter(|[u, v]| u != v).map(|&[u, v]| [v, u])
}

/// Whether some edge is given in both directions, in a list that does not show otherwise that it
/// has parallel edges.
pub(super) fn may_be_doubled(ends: &[[Vertex; 2]]) -> bool {
    let key = |&[u, v]: &[Vertex; 2]| {
        (u64::from(u.min(v)) << 32 | u64::from(u.max(v))) << 1 | u64::from(u < v)
    };
    let mut keys: Vec<u64> = ends.iter().filter(|[u, v]| u != v).map(key).collect();
    keys.sort_unstable();
    let has_pair = |difference| keys.windows(2).any(|pair| pair[0] ^ pair[1] == difference);
    has_pair(1) && (!has_pair(0) || all_are_mirrored(ends))
}

/// Whether there are edges other than loops, and they pair off in opposite directions.
pub(super) fn all_are_mirrored(ends: &[[Vertex; 2]]) -> bool {
    let rising = ends.iter().filter(|[u, v]| u < v).count();
    let falling = ends.iter().filter(|[u, v]| u > v).count();
    rising > 0
        && rising == falling
        && mirrors(ends).into_iter().filter(|&is_mirror| is_mirror).count() == rising
}

/// For each edge, whether it pairs off with an earlier one in the opposite direction.
pub(super) fn mirrors(ends: &[[Vertex; 2]]) -> Vec<bool> {
    // The unpaired edges between two vertices all run one way, which the sign tells.
    let mut unpaired: HashMap<[Vertex; 2], i32> = HashMap::new();
    let is_mirror = ends.iter().map(|&[u, v]| {
        let (count, direction) =
            (unpaired.entry([u.min(v), u.max(v)]).or_default(), u.cmp(&v) as i32);
        core::mem::replace(count, *count + direction) * direction < 0
    });
    is_mirror.collect()
}
