//! The invariant of the strategy as a checker, compared with every move of many random games.

use alloc::vec::Vec;

use fastrand::Rng;
use petgraph::graph::{EdgeIndex, NodeIndex};

use super::super::cuts::Cuts;
use super::super::state::{ColoringState, EdgeState};
use super::super::{BridgIt, Rules};
use super::forest_pair::{Forest, ForestPair};
use super::{Plan, Strategy, blue, red};
use crate::forests::DynamicForest;
use crate::graph::{self, DisjointSets, Edge};
use crate::model::Color;

/// Panics unless the strategy's forests are a proof for this position.
fn check(strategy: &Strategy, state: &ColoringState) {
    let mut forests = strategy.forests.clone();
    check_trees(&mut forests);
    let Some(plan) = strategy.plan else { return };
    if let Some(reply) = plan.advice().reply {
        assert_eq!(state.turn, plan.advice().winner, "a flaw is the mover's to mend");
        assert_eq!(state.mark(reply), EdgeState::Free);
    }
    match plan {
        Plan::Blue(gap) => check_blue(state, &forests, gap),
        Plan::Red(surplus) => check_red(state, &forests, surplus),
    }
}

/// The components of some of a forest's edges, which must close no cycle.
fn components(forests: &ForestPair, forest: Forest, wanted: impl Fn(Edge) -> bool) -> DisjointSets {
    let mut sets = DisjointSets::new(forests.vertex_bound());
    for edge in 0..=forests.imagined() {
        if forests.homes(edge).contains(forest) && wanted(edge) {
            assert!(sets.join(forests.ends(edge)), "edge {edge} closes a cycle");
        }
    }
    sets
}

/// The trees that answer queries have exactly the edges that the homes say.
fn check_trees(forests: &mut ForestPair) {
    for forest in Forest::BOTH {
        components(forests, forest, |_| true);
        let vertices = 0..forests.vertex_bound() as u32;
        let tree = &mut forests.trees()[forest as usize];
        let mut linked: Vec<Edge> = vertices.filter_map(|v| Some(tree.parent(v)?.edge)).collect();
        linked.sort_unstable();
        let held = (0..=forests.imagined()).filter(|&edge| forests.homes(edge).contains(forest));
        assert_eq!(linked, held.collect::<Vec<_>>());
    }
}

fn check_blue(state: &ColoringState, forests: &ForestPair, gap: Option<blue::Gap>) {
    assert_eq!(forests.homes(forests.imagined()).count(), 0);
    let scope = || (0..forests.imagined()).filter(|&edge| forests.is_in_scope(edge));
    assert!(scope().all(|edge| forests.homes(edge).count() <= state.mark(edge).copies()));
    for forest in Forest::BOTH {
        let mut tree = components(forests, forest, |edge| forests.is_in_scope(edge));
        if let Some(gap) = gap.filter(|gap| gap.forest == forest) {
            assert!(!tree.are_joined(gap.ends) && tree.join(state.ends(gap.reply)));
            assert!(forests.is_in_scope(gap.reply));
        }
        let terminals = &state.network.terminals;
        let links = scope().map(|edge| state.ends(edge)).filter(|[u, v]| u != v);
        for vertex in links.flatten().chain(terminals.iter().copied()) {
            assert!(tree.are_joined([terminals[0], vertex]), "a tree misses vertex {vertex}");
        }
    }
}

fn check_red(state: &ColoringState, forests: &ForestPair, surplus: Option<red::Surplus>) {
    let imagined = forests.imagined();
    assert!(forests.is_in_scope(imagined));
    assert!(forests.ends(imagined).iter().all(|&end| state.network.is_terminal(end)));
    let mut clumps =
        Forest::BOTH.map(|forest| components(forests, forest, |edge| !forests.is_in_scope(edge)));
    for edge in 0..=imagined {
        if forests.is_in_scope(edge) {
            let copies = if edge == imagined { 2 } else { state.mark(edge).copies() };
            let lacking = u8::from(surplus.is_some_and(|surplus| surplus.edge == edge));
            assert_eq!(forests.homes(edge).count() + lacking, copies, "edge {edge}");
        } else {
            assert!(clumps.iter_mut().all(|clumps| clumps.are_joined(forests.ends(edge))));
        }
    }
    if let Some(red::Surplus { edge, forest, reply }) = surplus {
        assert!(forests.is_in_scope(reply) && forests.homes(reply).contains(forest));
        assert!(
            !components(forests, forest, |other| other != reply).are_joined(forests.ends(edge))
        );
    }
}

/// Replies, careless moves and undos until no edge is free, now and then on link-cut trees.
fn wander(rng: &mut Rng, mut state: ColoringState) {
    let ((mut strategy, mut advice), mut cuts) = (Strategy::new(&state), Cuts::default());
    let (care, mut earlier) = (rng.u8(..10), Vec::new());
    loop {
        check(&strategy, &state);
        if rng.u8(..20) == 0 {
            strategy.forests.trees().iter_mut().for_each(DynamicForest::splay);
        }
        if rng.u8(..5) == 0 && state.uncolor().is_some() {
            strategy.take_back();
            advice = earlier.pop().unwrap();
            continue;
        }
        let free: Vec<Edge> = state.edges(EdgeState::Free).map(|(edge, _)| edge).collect();
        let reply = advice.reply.filter(|_| rng.u8(..10) < care);
        let Some(edge) = reply.or(rng.choice(free)) else { return };
        state.color(edge);
        earlier.push(advice);
        advice = strategy.follow(&state, &mut cuts, edge);
    }
}

#[test]
fn it_holds_after_every_move_on_random_graphs() {
    for seed in 0..1500 {
        let rng = &mut Rng::with_seed(seed);
        let n = rng.usize(2..30);
        let m = rng.usize(n..=3 * n);
        let reach = [3, n][rng.usize(..2)];
        let edges: Vec<_> = (0..m).map(|_| rng.usize(..n)).collect();
        let edges = edges.into_iter().map(|v| (v, (v + rng.usize(..=reach)) % n));
        let graph = graph::from_edges(n, edges).unwrap();
        let colors = [Color::Red, Color::Blue];
        let mut rules = Rules::default().first(colors[rng.usize(..2)]);
        if rng.u8(..4) > 0 {
            rules = rules.terminals((0..rng.usize(2..6)).map(|_| NodeIndex::new(rng.usize(..n))));
        }
        let colored =
            (0..rng.usize(..n)).map(|edge| (EdgeIndex::new(edge), colors[rng.usize(..2)]));
        let state = ColoringState::new(&graph, rules.colored(colored)).unwrap();
        wander(rng, state);
    }
}

fn bridg_it(size: usize, first: Color) -> ColoringState {
    let board = BridgIt::new(size).unwrap();
    ColoringState::new(&board.graph(), Rules::default().first(first).terminals(board.shores()))
        .unwrap()
}

#[test]
fn it_holds_after_every_move_of_bridg_it() {
    for seed in 0..60 {
        let rng = &mut Rng::with_seed(seed);
        let state = bridg_it(rng.usize(2..12), [Color::Red, Color::Blue][rng.usize(..2)]);
        wander(rng, state);
    }
}

#[test]
fn a_winner_who_replies_needs_no_analysis_and_no_undo_does() {
    for first in [Color::Red, Color::Blue] {
        let (mut state, rng) = (bridg_it(9, first), &mut Rng::with_seed(1));
        let ((mut strategy, mut advice), mut cuts) = (Strategy::new(&state), Cuts::default());
        for ply in 1..=state.marks.len() {
            let free: Vec<Edge> = state.edges(EdgeState::Free).map(|(edge, _)| edge).collect();
            let edge = advice.reply.or(rng.choice(free)).unwrap();
            state.color(edge);
            advice = strategy.follow(&state, &mut cuts, edge);
            assert_eq!((advice.winner, strategy.earlier.len()), (first, ply));
        }
        while state.uncolor().is_some() {
            strategy.take_back();
            assert!(strategy.plan.is_some());
            check(&strategy, &state);
        }
    }
}
