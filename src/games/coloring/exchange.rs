//! Mends a flaw that the winner has ignored, by a chain of exchanges between the two forests.
//!
//! Both searches are the breadth-first augmentation of matroid union, one from an edge without a
//! place and the other from a place without an edge. They cost only what they look at, and give up
//! once that is more than a fresh analysis would.

use alloc::vec;
use alloc::vec::Vec;

use foldhash::fast::FixedState;
use hashbrown::HashSet;

use super::forest_pair::ForestPair;
use super::state::State;
use crate::graph::{Edge, Incidence, Race, Vertex};

pub(super) enum Search {
    Mended,
    /// No chain exists, and these vertices show why.
    Stuck(Vec<Vertex>),
    GaveUp,
}

/// An edge that could move into `target` from the other forest, or from neither.
#[derive(Clone, Copy)]
struct Move {
    edge: Edge,
    target: usize,
    /// The place of the move that it was found from. The first has its own.
    from: usize,
}

/// Finds room for a surplus edge. If it is stuck, both forests span the vertices, and without the
/// imagined edge.
pub(super) fn place_surplus(
    forests: &mut ForestPair,
    state: &State,
    graph: &Incidence,
    surplus: Edge,
) -> Search {
    // In each forest, the edges that were found form one subtree around `root` (Roskind and Tarjan).
    let root = forests.ends(state, surplus)[0];
    let mut reached = [0, 1].map(|forest| {
        forests.tree(state, forest).make_root(root);
        HashSet::<Vertex, FixedState>::from_iter([root])
    });
    let target = usize::from(forests.homes(surplus).contains(0));
    let mut moves = vec![Move { edge: surplus, target, from: 0 }];
    let mut next = 0;
    while let Some(&Move { edge, target, .. }) = moves.get(next) {
        let ends = forests.ends(state, edge);
        if let Some(mut below) = ends.into_iter().find(|end| !reached[target].contains(end)) {
            if forests.tree(state, target).root(below) != root {
                shift(forests, state, &moves, next, surplus);
                return Search::Mended;
            }
            let first_new = moves.len();
            while reached[target].insert(below) {
                let above = forests.tree(state, target).parent(below);
                let edge = forests.edge_between(state, graph, target, [below, above]);
                moves.push(Move { edge, target: 1 - target, from: next });
                below = above;
            }
            moves[first_new..].reverse();
        }
        if moves.len() > 64 + state.vertex_count / 4 {
            return Search::GaveUp;
        }
        next += 1;
    }
    if moves.iter().any(|found| found.edge == state.imagined_edge()) {
        return Search::GaveUp;
    }
    Search::Stuck(moves.iter().flat_map(|found| forests.ends(state, found.edge)).collect())
}

/// Closes the gap between `ends` in the forest, with edges that `matter`. If it is stuck, both
/// forests span what is left without the vertices, and none of those is a terminal.
pub(super) fn close_gap(
    forests: &mut ForestPair,
    state: &State,
    (graph, race): (&Incidence, &mut Race),
    (forest, ends): (usize, [Vertex; 2]),
    matter: impl Fn(Edge) -> bool,
) -> Search {
    // The gap stands first, as a move of no edge. Each later move leaves a gap in its turn.
    let mut moves = vec![Move { edge: state.imagined_edge(), target: 1 - forest, from: 0 }];
    let [mut found, mut left] = [(); 2].map(|()| HashSet::<Edge, FixedState>::default());
    let mut split_off: Vec<Vertex> = Vec::new();
    let mut next = 0;
    while let Some(&Move { edge, target, .. }) = moves.get(next) {
        left.insert(edge);
        let (gapped, ends) = (1 - target, if next == 0 { ends } else { state.ends[edge as usize] });
        let remains = |edge: Edge| {
            forests.homes(edge).contains(gapped) && matter(edge) && !left.contains(&edge)
        };
        let Some(side) = race.smaller_side(graph, ends, remains) else {
            return Search::GaveUp;
        };
        let first_new = split_off.len();
        split_off.extend_from_slice(side);
        for &(far, edge) in split_off[first_new..].iter().flat_map(|&vertex| graph.around(vertex)) {
            let (homes, copies) = (forests.homes(edge), state.marks[edge as usize].copies());
            let crosses = copies > 0 && !homes.contains(gapped) && !race.is_on_smaller_side(far);
            if crosses && matter(edge) && found.insert(edge) {
                moves.push(Move { edge, target: gapped, from: next });
                if homes.count() < copies {
                    shift(forests, state, &moves, moves.len() - 1, edge);
                    return Search::Mended;
                }
            }
        }
        if split_off.len() > 64 + 4 * state.vertex_count {
            return Search::GaveUp;
        }
        next += 1;
    }
    if split_off.iter().any(|&vertex| state.is_terminal(vertex)) {
        return Search::GaveUp;
    }
    Search::Stuck(split_off)
}

/// Makes the move at `last` and all that led to it. `spare` is the edge that leaves no forest.
fn shift(forests: &mut ForestPair, state: &State, moves: &[Move], last: usize, spare: Edge) {
    let places = core::iter::successors(Some(last), |&at| (at > 0).then_some(moves[at].from));
    let is_gap = |at: usize| at == 0 && moves[0].edge != spare;
    let chain = places.filter(|&at| !is_gap(at)).map(|at| moves[at]);
    for Move { edge, target, .. } in chain.clone().filter(|step| step.edge != spare) {
        forests.remove(state, edge, 1 - target);
    }
    for Move { edge, target, .. } in chain {
        let fits = forests.fit(state, edge, target);
        debug_assert!(fits, "a shortest chain closes no cycle");
    }
}
