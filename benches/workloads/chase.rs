//! Directed games, and cops and robbers.

use fastrand::Rng;
use graph_games::petgraph::graph::DiGraph;
use graph_games::search::Budget;
use graph_games::{
    ArcGeographyGame, Certified, CombinatorialGame, CopsAndRobberGame, TokenGame, graph, pursuit,
};

use super::{Graph, Work, graphs, plain_chase};

pub fn set_up(task: &str, family: &str, size: usize) -> (Graph, Work) {
    if size == 0 {
        let work = match task {
            "cop_number" => |graph: &Graph| pursuit::cop_number(graph, Budget::default()).unwrap(),
            "three-cops" => |graph: &Graph| {
                let game = CopsAndRobberGame::new(graph, 3, Budget::default()).unwrap();
                game.capture_time().unwrap_or(0)
            },
            _ => |graph: &Graph| plain_chase::cop_number(&graph.clone().into()).unwrap(),
        };
        return (graphs::named(family), Box::new(work));
    }
    let (family, mut rng) = graphs::seeded(family);
    let (vertices, arc_count) = match family.strip_prefix("letters-") {
        Some(letters) => (letters.parse().unwrap(), size),
        None => (size, 3 * size),
    };
    let arcs = random_arcs(vertices, arc_count, &mut rng);
    let graph = arcs.clone().into_edge_type();
    let work: Work = match task {
        "token" => Box::new(move |_| {
            let game = TokenGame::new(&arcs, 0.into()).unwrap();
            game.verify(&game.certificate()).unwrap().winner().map_or(2, |winner| winner as usize)
        }),
        "words" => Box::new(move |_| {
            let game = ArcGeographyGame::new(&arcs, 0.into()).unwrap();
            game.outcome().winner().unwrap() as usize
        }),
        "openings" => {
            Box::new(move |_| ArcGeographyGame::from_any_arc(&arcs).unwrap().winning_moves().len())
        }
        _ => {
            let lists: Vec<_> =
                (0..20).map(|_| random_arcs(vertices, arc_count, &mut rng)).collect();
            Box::new(move |_| lists.iter().map(fewest_nodes).max().unwrap())
        }
    };
    (graph, work)
}

fn random_arcs(vertices: usize, arcs: usize, rng: &mut Rng) -> DiGraph<(), ()> {
    let arcs = (0..arcs).map(|_| (rng.usize(..vertices), rng.usize(..vertices)));
    graph::from_edges(vertices, arcs).unwrap().into_edge_type()
}

/// The least budget that solves a word chain from its first letter, by bisection.
fn fewest_nodes(arcs: &DiGraph<(), ()>) -> usize {
    (0..u32::BITS).rev().fold(u32::MAX, |enough, bit| {
        let fewer = enough ^ 1 << bit;
        let solved = ArcGeographyGame::new(arcs, 0.into())
            .unwrap()
            .try_outcome(Budget::default().nodes(fewer.into()));
        if solved.is_ok() { fewer } else { enough }
    }) as usize
}
