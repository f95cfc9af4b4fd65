//! Solves vertex geography from every start, with as few searches as it can.
//!
//! A token that leaves a strong component never comes back, and has visited nothing that it can
//! still reach. So the components are solved one by one, each after all that it leads to, and a
//! search scans only its own.

use alloc::sync::Arc;
use alloc::vec;
use alloc::vec::Vec;

use petgraph::graph::{DiGraph, NodeIndex};

use super::super::Verdict;
use super::links::{Links, UsesUp};
use super::reduced::ReducedPosition;
use super::solver::GeographySolver;
use super::walk::counts_from;
use crate::graph::{Adjacency, Vertex, node, strong_components};
use crate::search::{Meter, SearchError};

/// Whether the first player wins from a start, or what stopped the search for that.
type StartResult = Result<bool, SearchError>;

/// The answer for each vertex index.
pub(super) fn answers(links: &Links, meter: &mut Meter) -> Vec<StartResult> {
    let mut answers = by_dead_ends(links);
    let is_open = |vertex: &Vertex| answers[*vertex as usize].is_none();
    let open_arcs = || links.ends.iter().filter(|ends| ends.iter().all(is_open));
    let open = Adjacency::of_arcs(answers.len(), || open_arcs().map(|&ends| ends.into()));
    let labelled = strong_components(&open).into_iter().zip(open.vertices());
    let mut starts: Vec<(u32, Vertex)> = labelled.filter(|(_, start)| is_open(start)).collect();
    starts.sort_unstable();
    for members in starts.chunk_by(|one, next| one.0 == next.0) {
        let component: Vec<NodeIndex> = members.iter().map(|&(_, start)| node(start)).collect();
        let found = match subgraph(links, &component, &answers) {
            Ok(inside) => search_each(Arc::new(inside), meter),
            Err(stop) => vec![Some(Err(stop)); component.len()],
        };
        component.iter().zip(found).for_each(|(start, answer)| answers[start.index()] = answer);
    }
    answers.into_iter().map(|answer| answer.expect("every component has been solved")).collect()
}

fn by_dead_ends(links: &Links) -> Vec<Option<StartResult>> {
    let answer = |verdict: &Verdict| match verdict {
        Verdict::Win(_) => Some(Ok(true)),
        Verdict::Loss(_) => Some(Ok(false)),
        Verdict::Draw => None,
    };
    links.verdicts.iter().map(answer).collect()
}

/// The component, whose vertices ascend and are numbered by their places. One more vertex, a dead
/// end, stands for every lost start outside it. Nobody needs a move to a won one.
fn subgraph(
    links: &Links,
    component: &[NodeIndex],
    answers: &[Option<StartResult>],
) -> Result<Links, SearchError> {
    let mut graph = DiGraph::<(), ()>::default();
    component.iter().for_each(|_| _ = graph.add_node(()));
    let dead_end = graph.add_node(());
    for (place, tail) in component.iter().enumerate() {
        for head in links.out_of(tail.index() as Vertex).map(|link| node(links.head(link))) {
            let head = match (component.binary_search(&head), &answers[head.index()]) {
                (Ok(inside), _) => NodeIndex::new(inside),
                (_, Some(Ok(false))) => dead_end,
                (_, Some(Err(stop))) => return Err(stop.clone()),
                _ => continue,
            };
            graph.add_edge(NodeIndex::new(place), head, ());
        }
    }
    Ok(Links::of(&graph, UsesUp::Vertex)?)
}

fn search_each(links: Arc<Links>, meter: &mut Meter) -> Vec<Option<StartResult>> {
    let (mut answers, mut solver) = (by_dead_ends(&links), None);
    for start in 0..answers.len() as Vertex {
        if answers[start as usize].is_some() {
            continue;
        }
        let answer = meter.check_start().and_then(|()| {
            let solver = solver
                .get_or_insert_with(|| GeographySolver::new(ReducedPosition::new(links.clone())));
            solver.wins((counts_from(&links, start), start), meter)
        });
        answers[start as usize] = Some(answer.clone());
        for is_forward in [true, false] {
            let mut at = start;
            while let Some(next) = two_steps_on(&links, at, is_forward)
                .filter(|&next| answers[next as usize].is_none())
            {
                (answers[next as usize], at) = (Some(answer.clone()), next);
            }
        }
    }
    answers
}

/// The start two steps along a *corridor*, whose vertices have one arc in and one out. It has the
/// same winner: the way out is two moves shorter or longer, and so is the dead end that is left
/// behind.
fn two_steps_on(links: &Links, start: Vertex, is_forward: bool) -> Option<Vertex> {
    let is_in_corridor =
        |&at: &Vertex| links.entering(at).len() == 1 && links.out_of(at).len() == 1;
    let step = |at: Vertex| match is_forward {
        true => links.head(links.out_of(at).start),
        false => links.tail(links.entering(at)[0]),
    };
    let first = Some(start).filter(is_in_corridor);
    first.map(step).filter(is_in_corridor).map(step).filter(is_in_corridor)
}
