//! Each algorithm alone, with stops at random places. The checker is the oracle.

use alloc::vec::Vec;

use fastrand::Rng;
use petgraph::graph::DiGraph;

use super::solver::Algorithms;
use super::{Arena, Player};
use crate::search::Budget;

/// Arcs that reach only a little way make many strong components.
fn random(rng: &mut Rng) -> Arena {
    let n = rng.u32(1..300);
    let (reach, priorities) = ([4, n][rng.usize(..2)], [3, 10, n][rng.usize(..3)]);
    let tails = Vec::from_iter((0..n).flat_map(|v| core::iter::repeat_n(v, rng.usize(1..4))));
    let head =
        |tail: u32, rng: &mut Rng| (tail + rng.u32(..=reach)).saturating_sub(reach / 2).min(n - 1);
    let graph = DiGraph::<(), ()>::from_edges(tails.into_iter().map(|v| (v, head(v, rng))));
    let labels =
        Vec::from_iter((0..n).map(|_| (Player::of_priority(rng.u32(..)), rng.u32(..priorities))));
    Arena::parity(&graph, |v| labels[v.index()].0, |v| labels[v.index()].1).unwrap()
}

#[test]
fn each_algorithm_gives_the_same_true_solution_wherever_it_is_stopped() {
    let rng = &mut Rng::with_seed(0);
    for algorithms in [Algorithms::Both, Algorithms::Learning, Algorithms::Promotion].repeat(400) {
        let arena = random(rng);
        let whole = arena.solve_by(algorithms, Budget::default()).unwrap();
        arena.verify(&whole).unwrap();
        let stepwise = loop {
            if let Ok(solution) = arena.solve_by(algorithms, Budget::default().nodes(rng.u64(..60)))
            {
                break solution;
            }
            let is_final = |(vertex, winner, choice)| {
                (whole.winner(vertex), whole.choice(vertex)) == (Some(winner), choice)
            };
            assert!(arena.decided().iter().all(is_final));
        };
        assert_eq!(stepwise, whole);
    }
}
