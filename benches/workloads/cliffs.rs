//! Easy inputs on which a careless algorithm is quadratic.

use graph_games::matching::Matching;
use graph_games::petgraph::graph::DiGraph;
use graph_games::search::Budget;
use graph_games::{CopsAndRobberGame, DirectedGeographyGame, graph};

use super::{Graph, Work, graphs};

pub fn set_up(task: &str, family: &str, n: usize) -> (Graph, Work) {
    let (family, mut rng) = graphs::seeded(family);
    let next = |v: usize| match family {
        "star" => (0, v),
        "triangles" => (v, (v / 3 * 3 + (v + 1) % 3) % n),
        "mapping" => (v, rng.usize(..n)),
        _ => (v, (v + 1) % n),
    };
    let edges = graphs::relabelled((0..n).map(next).collect(), n, &mut rng);
    let graph = graph::from_edges(n, edges).unwrap();
    let work: Work = match task {
        "remove-edges" => Box::new(|graph| {
            let mut matching = Matching::maximum(graph);
            let edges = graph.raw_edges().iter();
            edges.filter(|it| matching.remove_edge(it.source(), it.target()).unwrap()).count()
        }),
        "starts" => {
            let arcs: DiGraph<(), ()> = graph.clone().into_edge_type();
            let starts = move || DirectedGeographyGame::winning_starts(&arcs, Budget::default());
            Box::new(move |_| starts().unwrap().len())
        }
        // The answer is the capture time, or 0 for a refusal.
        _ => {
            let cops = task.strip_suffix("-cops").unwrap().parse().unwrap();
            Box::new(move |graph| {
                let game = CopsAndRobberGame::new(graph, cops, Budget::default());
                game.ok().and_then(|game| game.capture_time()).unwrap_or(0)
            })
        }
    };
    (graph, work)
}
