//! Numbers the ways in which cops can stand. The cops are all alike, so a way is a sorted tuple.
//!
//! The placements of one size are in the order of their last cop, then of the one before, and so
//! on.

use alloc::vec;
use alloc::vec::Vec;

use super::neighborhoods::Neighborhoods;
use crate::graph::Vertex;
use crate::search::{Meter, SearchError};

/// A sorted tuple of vertices, by its place among those of its size. The empty one is 0.
pub(super) type Placement = u32;

pub(super) struct Placements {
    /// How many there are of each size, from 0.
    counts: Vec<usize>,
    /// For each size but the last, and within that for each vertex: each placement with a cop there
    /// added.
    joined: Vec<Vec<Placement>>,
}

impl Placements {
    /// How many placements there are of each size up to `cops`. One past `u32::MAX` counts as that.
    pub fn counts(vertices: usize, cops: usize) -> Vec<usize> {
        let mut counts = vec![1];
        for size in 0..cops as u64 {
            let count = counts[size as usize] as u64 * (vertices as u64 + size) / (size + 1);
            counts.push(count.min(Placement::MAX.into()) as usize);
        }
        counts
    }

    pub fn new(
        vertices: usize,
        counts: Vec<usize>,
        meter: &mut Meter,
    ) -> Result<Self, SearchError> {
        let mut joined: Vec<Vec<Placement>> = Vec::new();
        // For each vertex, the first placement of this size whose last cop stands there or later.
        let mut firsts: Vec<Placement> =
            (0..=vertices).map(|vertex| u32::from(vertex > 0)).collect();
        for (size, &count) in counts[..counts.len() - 1].iter().enumerate() {
            // The larger placements that end in v are those of this size that end in v or before,
            // and v.
            let mut larger = vec![0; vertices + 1];
            (0..vertices).for_each(|last| larger[last + 1] = larger[last] + firsts[last + 1]);
            let mut table = Vec::with_capacity(count * vertices);
            for cop in 0..vertices {
                meter.step()?;
                table.extend((0..firsts[cop + 1]).map(|placement| larger[cop] + placement));
                if let Some(smaller) = joined.last() {
                    let others = &smaller[cop * counts[size - 1]..];
                    for last in cop + 1..vertices {
                        let others = &others[..(firsts[last + 1] - firsts[last]) as usize];
                        table.extend(others.iter().map(|placement| larger[last] + placement));
                    }
                }
            }
            joined.push(table);
            firsts = larger;
        }
        Ok(Self { counts, joined })
    }

    /// The size of a full placement.
    pub fn cops(&self) -> usize {
        self.joined.len()
    }

    pub fn count(&self, size: usize) -> usize {
        self.counts[size]
    }

    /// What each placement of this size becomes when a cop joins it at `vertex`.
    #[inline]
    pub fn joined_by(&self, size: usize, vertex: Vertex) -> &[Placement] {
        &self.joined[size][vertex as usize * self.counts[size]..][..self.counts[size]]
    }

    /// The placement of these cops, in any order.
    pub fn of(&self, cops: &[Vertex]) -> Placement {
        let join =
            |placement: Placement, (size, &cop)| self.joined_by(size, cop)[placement as usize];
        cops.iter().enumerate().fold(0, join)
    }

    /// Fills in the cops of a full placement, in ascending order.
    pub fn decode(&self, mut placement: Placement, cops: &mut [Vertex]) {
        for (size, cop) in cops.iter_mut().enumerate().rev() {
            let first_to_end_in = |vertex| self.joined_by(size, vertex)[0];
            let mut range = 0..(self.joined[size].len() / self.counts[size]) as Vertex;
            while range.len() > 1 {
                let middle = (range.start + range.end) / 2;
                *(if first_to_end_in(middle) <= placement {
                    &mut range.start
                } else {
                    &mut range.end
                }) = middle;
            }
            (*cop, placement) = (range.start, placement - first_to_end_in(range.start));
        }
    }

    /// Every placement that these cops can become, if all but the first `moved` take a step.
    pub fn after_steps(
        &self,
        neighborhoods: &Neighborhoods,
        cops: &[Vertex],
        moved: usize,
    ) -> Vec<Placement> {
        let mut ends = vec![self.of(&cops[..moved])];
        for (size, &cop) in cops.iter().enumerate().skip(moved) {
            let joined = neighborhoods.steps(cop).iter().map(|&to| self.joined_by(size, to));
            ends = joined.flat_map(|by| ends.iter().map(|&end| by[end as usize])).collect();
            ends.sort_unstable();
            ends.dedup();
        }
        ends
    }
}

/// Turns a sorted tuple into the next placement's, and returns how many of its first cops have
/// changed. After the last placement it is the first again.
#[inline]
pub(super) fn advance(cops: &mut [Vertex], vertices: usize) -> usize {
    let bound = |at: usize| cops.get(at + 1).map_or(vertices as Vertex - 1, |&next| next);
    let moving = (0..cops.len()).find(|&at| cops[at] < bound(at));
    let reset = moving.unwrap_or(cops.len());
    cops[..reset].fill(0);
    moving.map_or(reset, |at| {
        cops[at] += 1;
        at + 1
    })
}
