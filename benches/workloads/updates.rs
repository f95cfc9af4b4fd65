//! Edges that come and go under a matching.

use fastrand::Rng;
use graph_games::matching::Matching;
use graph_games::petgraph::graph::NodeIndex;

use super::{Graph, Work};

const UPDATES: usize = 2000;

/// Removes random edges of the graph, and adds as many that keep its kind: each joins the ends of a
/// random walk of three steps, or of two random edges in a graph without geometry.
pub fn work(graph: &Graph, is_local: bool) -> Work {
    let (matching, mut rng) = (Matching::maximum(graph), Rng::with_seed(4));
    let edge = |rng: &mut Rng| {
        let edge = &graph.raw_edges()[rng.usize(..graph.edge_count())];
        [edge.source(), edge.target()]
    };
    let step = |at, rng: &mut Rng| rng.choice(graph.neighbors(at).collect::<Vec<_>>()).unwrap();
    let changes: Vec<[[NodeIndex; 2]; 2]> = (0..UPDATES / 2)
        .map(|_| {
            let [u, v] = edge(&mut rng);
            let far = if is_local { step(step(v, &mut rng), &mut rng) } else { edge(&mut rng)[1] };
            [edge(&mut rng), [u, far]]
        })
        .collect();
    Box::new(move |_| {
        let mut matching = matching.clone();
        for &[[a, b], [c, d]] in &changes {
            matching.remove_edge(a, b).unwrap();
            matching.add_edge(c, d).unwrap();
        }
        matching.len()
    })
}
