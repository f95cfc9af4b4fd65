//! The backward pass of retrograde analysis, which settles vertices from the ends of a game.

use alloc::vec::Vec;

use super::{Adjacency, BATCH, Vertex};

/// An arc from a vertex that is open to one that is settled.
pub(crate) struct SettledArc {
    pub tail: Vertex,
    pub head: Vertex,
    /// The moves from the tail to an end, by this arc.
    pub distance: u32,
    /// Whether every other arc from the tail has been seen.
    pub is_last: bool,
}

/// Starts from the `ends`, and asks of each arc into a settled vertex whether it `settles` its
/// tail. `open` has each vertex's number of arcs, which is 0 at an end.
///
/// The arcs come in ascending order of distance. So a winner, for whom one arc is enough, gets the
/// shortest way, and a loser, who waits for the last, the longest. It takes O(n + m).
#[inline]
pub(crate) fn backward_pass<E>(
    predecessors: &Adjacency,
    mut open: Vec<u32>,
    ends: Vec<Vertex>,
    mut settles: impl FnMut(SettledArc) -> Result<bool, E>,
) -> Result<(), E> {
    let (mut queue, mut distance, mut done) = (ends, 0, 0);
    queue.reserve_exact(open.len() - queue.len());
    while done < queue.len() {
        distance += 1;
        for place in core::mem::replace(&mut done, queue.len())..done {
            if place % BATCH == 0 {
                predecessors.warm_up(queue[place..].iter().take(BATCH).copied());
            }
            let head = queue[place];
            for &tail in predecessors.around(head) {
                let open = &mut open[tail as usize];
                if *open == 0 {
                    continue;
                }
                *open -= 1;
                if settles(SettledArc { tail, head, distance, is_last: *open == 0 })? {
                    *open = 0;
                    queue.push(tail);
                }
            }
        }
    }
    Ok(())
}
