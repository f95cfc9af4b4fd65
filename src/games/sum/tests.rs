//! The mirror strategy against the plain search, on graphs too small for a game to try it.

use alloc::vec::Vec;

use fastrand::Rng;
use petgraph::graph::UnGraph;

use super::{BlockRules, Blocks, Sum};
use crate::games::kayles::{ArcKayles, NodeKayles};
use crate::games::painting::Painting;
use crate::graph::from_edges;
use crate::model::Color;
use crate::search::Budget;

/// Whether the position has a mirror, and then it must be worth 0.
fn has_mirror<R: BlockRules>(graph: &UnGraph<(), ()>, plies: usize, rng: &mut Rng) -> bool {
    let blocks = if R::TAKES_EDGES { Blocks::of_edges(graph) } else { Blocks::of_vertices(graph) };
    let mut game = Sum::<R>::game(blocks.unwrap(), Color::Blue);
    for _ in 0..plies {
        let mv = rng.choice(Vec::from_iter(game.legal_moves()));
        mv.into_iter().for_each(|mv| game.play(mv).unwrap());
    }
    let has_mirror = game.position().mirror().is_some();
    let value = || game.ask(Budget::default(), |query| game.position().value(query));
    assert!(!has_mirror || value() == Ok(R::Value::default()), "{graph:?}");
    has_mirror
}

fn mirrors(graph: &UnGraph<(), ()>, plies: usize, rng: &mut Rng) -> [bool; 4] {
    let tests = [
        has_mirror::<NodeKayles>,
        has_mirror::<ArcKayles>,
        has_mirror::<Painting<true>>,
        has_mirror::<Painting<false>>,
    ];
    tests.map(|test| test(graph, plies, rng))
}

/// The graph in which `v ^ 1` is the image of `v`, with a bit of `chosen` for each orbit of edges.
/// The orbits of edges to an image come last.
fn mirrored(pairs: usize, chosen: u32, rng: &mut Rng) -> UnGraph<(), ()> {
    let apart = (0..2 * pairs).step_by(2).flat_map(|v| (0..=v).map(move |u| (u, v)));
    let orbits = apart.chain((0..pairs).map(|pair| (2 * pair, 2 * pair + 1)));
    let mut labels = Vec::from_iter(0..2 * pairs);
    rng.shuffle(&mut labels);
    let edges = orbits.zip(0..).filter(|(_, bit)| chosen >> bit & 1 == 1);
    let edges = edges.flat_map(|((u, v), _)| [(u, v), (u ^ 1, v ^ 1)]);
    from_edges(2 * pairs, edges.map(|(u, v)| (labels[u], labels[v]))).unwrap()
}

/// Every graph with loops that has a pairing automorphism, up to its labels.
fn assert_all_found(pairs: usize) {
    let (rng, apart) = (&mut Rng::with_seed(0), pairs * pairs);
    // The pairs may come in any order, and each may be turned round.
    let is_first_form = |&chosen: &u32| {
        let bit = |at: usize| chosen >> at & 1;
        (0..pairs).is_sorted_by_key(|pair| [bit(pair * (pair + 2)), bit(apart + pair)])
            && (1..pairs).all(|pair| bit(pair * pair) >= bit(pair * pair + 1))
    };
    for chosen in (0..1 << (apart + pairs)).filter(is_first_form) {
        let found = mirrors(&mirrored(pairs, chosen, rng), 0, rng);
        assert!(found[3] && (chosen >> apart > 0 || found == [true; 4]), "{chosen:b}");
    }
}

#[test]
fn every_mirror_on_up_to_six_vertices_is_found_and_right() {
    (0..=3).for_each(assert_all_found);
}

#[test]
#[ignore = "slow"]
fn every_mirror_on_eight_vertices_is_found_and_right() {
    assert_all_found(4);
}

#[test]
fn a_mirror_in_the_middle_of_a_game_is_worth_zero() {
    let (rng, mut found) = (&mut Rng::with_seed(1), [0; 4]);
    for _ in 0..3000 {
        let (n, m) = (rng.usize(1..11), rng.usize(..12));
        let edges = Vec::from_iter((0..m).map(|_| (rng.usize(..n), rng.usize(..n))));
        let has = mirrors(&from_edges(n, edges).unwrap(), rng.usize(..4), rng);
        found = core::array::from_fn(|game| found[game] + usize::from(has[game]));
    }
    assert!(found.iter().all(|&count| count > 100), "{found:?}");
}
