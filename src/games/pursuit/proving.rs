//! Makes the proofs of the chase.

use alloc::sync::Arc;
use alloc::vec::Vec;

use super::bounds;
use super::certificate::{ComponentCertificate, CopCertificate, Escape, is_haven};
use super::neighborhoods::Neighborhoods;
use super::number;
use super::pieces::{MAX_COPS, Pieces};
use super::table::{ChaseTable, NEVER};
use crate::graph::{UndirectedGraph, Vertex};
use crate::model::{Outcome, Seat};
use crate::search::{Budget, Meter, Position, SearchError, Strategy, StrategyProver};

/// A proof of the [`cop_number`](super::cop_number), from both sides.
///
/// ```
/// use graph_games::search::Budget;
/// use graph_games::{graph, pursuit};
///
/// let ring = graph::from_edges(8, (0..8).map(|v| (v, (v + 1) % 8)))?;
/// assert_eq!(pursuit::cop_certificate(&ring, Budget::default())?.verify(&ring)?, 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// As for `cop_number`. But the cops' half needs a table unless they can dominate the graph, and the
/// robber's unless there is a [haven](Escape::Haven). So it can fail where a bound gives the number.
pub fn cop_certificate(
    graph: &impl UndirectedGraph,
    budget: Budget,
) -> Result<CopCertificate, SearchError> {
    let (graph, meter) = (Neighborhoods::of(graph)?.0, &mut Meter::new(budget));
    let components = graph.components(&alloc::vec![true; graph.len()]).into_iter();
    let components = components.map(|graph| of_component(Arc::new(graph), meter));
    Ok(CopCertificate { components: components.collect::<Result<_, _>>()? })
}

fn of_component(
    graph: Arc<Neighborhoods>,
    meter: &mut Meter,
) -> Result<ComponentCertificate, SearchError> {
    let cops = number::exactly(&graph, meter)?;
    SearchError::check_size(cops, MAX_COPS, "cops in one component")?;
    let start = |cops| Pieces::new(graph.clone(), cops);
    let by_table = |cops, meter: &mut Meter| {
        let table = ChaseTable::solve((graph.clone(), Vec::new()), cops, meter)?;
        meter.beside_proof(table.bytes(), |meter| prove(&mut None, start(cops), &table, meter))
    };
    let capture = match bounds::dominating_set_of(cops, &graph) {
        Some(posts) => {
            let goal = (start(cops), Outcome::Win(Seat::First));
            StrategyProver::prove(&mut None, goal, meter, |choice, _| {
                Ok(ambush(&posts, choice.position))
            })?
        }
        None => by_table(cops, meter)?,
    };
    let is_inside = if cops > 1 { bounds::densest_core(&graph).1 } else { Vec::new() };
    let haven = Vec::from_iter((0..).zip(is_inside).filter(|it| it.1).map(|it| it.0));
    let escape = match is_haven(&graph, &haven, cops - 1) {
        true => Escape::Haven(haven),
        false => Escape::Strategy(by_table(cops - 1, meter)?),
    };
    Ok(ComponentCertificate { cops: cops as u16, capture, escape })
}

/// The cops take posts that dominate the graph, and wait for the one who can catch the robber. That
/// move ends the game, so nobody asks for it here.
fn ambush(posts: &[Vertex], pieces: &Pieces) -> usize {
    let post = pieces.cops.get(pieces.moved).unwrap_or(&posts[pieces.moved]);
    pieces.moves().position(|to| to == *post).unwrap_or(0)
}

/// Proves what the table says of a position.
pub(super) fn prove(
    unfinished: &mut Option<StrategyProver<Pieces>>,
    start: Pieces,
    table: &ChaseTable,
    meter: &mut Meter,
) -> Result<Strategy, SearchError> {
    let rounds = |Pieces { cops, moved, robber, .. }: &Pieces| match *robber {
        None => table.opening(cops),
        Some(robber) if cops.contains(&robber) => 0,
        Some(robber) => table.rounds(cops, *moved, robber),
    };
    let outcome = if rounds(&start) == NEVER { Outcome::Draw } else { Outcome::Win(Seat::First) };
    StrategyProver::prove(unfinished, (start, outcome), meter, |choice, _| {
        let places = 0..choice.options.len();
        let best = match (choice.claim.is_owner(Seat::First), choice.claim.must_win) {
            // The cops never lose, and where they keep to the least vertex that is soon proved.
            (true, false) => None,
            (true, true) => places.min_by_key(|&place| rounds(&choice.options[place])),
            (false, _) => places.into_iter().find(|&place| rounds(&choice.options[place]) == NEVER),
        };
        Ok(best.unwrap_or(0))
    })
}
