//! A player's graph as a network of resistors. The more current goes through a vertex, the more it
//! matters.

use alloc::vec;
use alloc::vec::Vec;

use super::groups::Groups;
use crate::graph::BitSet;

/// Each step of the relaxation overshoots by this factor, which makes it settle sooner.
const OVERSHOOT: f32 = 1.5;

/// Adds to each vertex's score its share of the current, and returns the conductance between the
/// terminals.
///
/// A free vertex has a resistance of 1, and a group none. `reached` has, for each terminal,
/// vertices that count as its neighbors. A few rounds of relaxation are exact enough for a guess.
pub(super) fn conduct<const W: usize>(
    groups: &Groups<W>,
    reached: [BitSet<W>; 2],
    scores: &mut [f32],
) -> f32 {
    let Groups { around, free, terminals, .. } = groups;
    let inner = *free | groups.groups;
    // The wires of all vertices in a row, and each vertex with the end of its own and their
    // conductance.
    let (mut wires, mut vertices) =
        (Vec::with_capacity(8 * inner.len()), Vec::with_capacity(inner.len()));
    for vertex in inner.iter() {
        let shores =
            (0..2).filter(|&side| reached[side].contains(vertex)).map(|side| terminals[side]);
        let (start, near) = (wires.len(), around[vertex] | shores.collect());
        let is_free = free.contains(vertex);
        wires.extend(
            near.iter().map(|far| (far, if is_free && free.contains(far) { 0.5_f32 } else { 1.0 })),
        );
        let total: f32 = wires[start..].iter().map(|wire| wire.1).sum();
        vertices.push((vertex, start..wires.len(), OVERSHOOT / total.max(0.5)));
    }
    let mut volts = vec![0.5; around.len()];
    (volts[terminals[0]], volts[terminals[1]]) = (1.0, 0.0);
    let inflows = |volts: &[f32], vertex: usize, wire: &(usize, f32)| {
        wire.1 * (volts[wire.0] - volts[vertex])
    };
    for _ in 0..2 * inner.len().isqrt() {
        for (vertex, range, step) in &vertices {
            volts[*vertex] += step
                * wires[range.clone()].iter().map(|it| inflows(&volts, *vertex, it)).sum::<f32>();
        }
    }
    let (mut currents, mut total) = (Vec::with_capacity(vertices.len()), f32::MIN_POSITIVE);
    for (vertex, range, _) in vertices {
        let flows = wires[range].iter().map(|wire| (wire.0, inflows(&volts, vertex, wire).abs()));
        total +=
            flows.clone().filter(|(far, _)| terminals.contains(far)).map(|it| it.1).sum::<f32>();
        currents.push((vertex, flows.map(|it| it.1).sum::<f32>()));
    }
    currents.into_iter().for_each(|(vertex, current)| scores[vertex] += current / total);
    total / 2.0
}

/// A free vertex, and how good it looks.
pub(super) type Guess = (usize, f32);

/// A stable sort. It is a function of its own, so that all widths of sets share its code.
pub(super) fn best_first(guesses: &mut [Guess]) {
    guesses.sort_by(|one, other| other.1.total_cmp(&one.1));
}
