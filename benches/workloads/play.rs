//! Edge coloring as a product uses it: careless games, undo, hubs and playouts.

use std::hint::black_box;

use fastrand::Rng;
use graph_games::coloring::{BridgIt, Rules};
use graph_games::petgraph::graph::NodeIndex;
use graph_games::petgraph::unionfind::UnionFind;
use graph_games::search::Position;
use graph_games::{Color, CombinatorialGame, EdgeColoringGame, Outcome, Status, graph};

use super::graphs::seeded;
use super::{Graph, Work};

const PLAYOUTS: usize = 10_000;

/// `size` is that of the Bridg-It board, which is numbered row by row, or the paths between the
/// hubs.
pub fn set_up(task: &str, family: &str, size: usize) -> (Graph, Work) {
    let (family, rng) = seeded(family);
    let graph = match family {
        "two-hubs" => two_hubs(size, rng.clone()),
        _ => BridgIt::new(size).unwrap().graph(),
    };
    let rules = Rules::default().terminals([0, 1].map(NodeIndex::new));
    let start = EdgeColoringGame::with_rules(&graph, rules).unwrap();
    let work: Work = match task {
        "careless" => Box::new(move |graph| {
            let (mut rng, games) = (rng.clone(), 1 + 50_000 / graph.edge_count());
            (0..games).map(|_| careless(start.clone(), &mut rng)).sum()
        }),
        "perfect" => Box::new(move |_| perfect(start.clone()).history().count()),
        "undo" => {
            let end = perfect(start);
            Box::new(move |_| {
                let mut game = end.clone();
                std::iter::from_fn(|| game.undo().and(black_box(game.best_move()))).count()
            })
        }
        "playouts" => Box::new(move |_| playouts(&start, rng.clone())),
        _ => Box::new(move |graph| bare_playouts(graph, rng.clone())),
    };
    (graph, work)
}

/// K(2, n). Seed 1 lists the edges hub by hub, seed 2 path by path, and any other at random.
fn two_hubs(paths: usize, mut rng: Rng) -> Graph {
    let mut edges: Vec<_> = (2..paths + 2).flat_map(|middle| [(0, middle), (1, middle)]).collect();
    match rng.get_seed() {
        1 => edges.sort_unstable(),
        2 => {}
        _ => rng.shuffle(&mut edges),
    }
    graph::from_edges(paths + 2, edges).unwrap()
}

/// Random against random. Returns the number of moves.
fn careless(mut game: EdgeColoringGame, rng: &mut Rng) -> usize {
    let mut moves: Vec<_> = game.legal_moves().collect();
    rng.shuffle(&mut moves);
    moves.into_iter().map_while(|edge| game.play(edge).ok()).count()
}

fn perfect(mut game: EdgeColoringGame) -> EdgeColoringGame {
    while let Some(best) = game.best_move() {
        game.play(best).unwrap();
    }
    game
}

/// As a tree search would, it lists the moves at every ply. Returns Blue's wins.
fn playouts(start: &EdgeColoringGame, mut rng: Rng) -> usize {
    let mut moves = Vec::new();
    let blue_wins = |_: &usize| {
        let mut position = start.position();
        while !position.status().is_over() {
            moves.clear();
            moves.extend(position.moves());
            position = position.after(moves[rng.usize(..moves.len())]);
        }
        position.status() == Status::Over(Outcome::Win(Color::Blue))
    };
    (0..PLAYOUTS).filter(blue_wins).count()
}

/// The least that a playout can do: shuffle the edges, and give Blue every other one.
fn bare_playouts(graph: &Graph, mut rng: Rng) -> usize {
    let mut edges: Vec<_> =
        graph.raw_edges().iter().map(|edge| [edge.source(), edge.target()]).collect();
    let blue_wins = |_: &usize| {
        rng.shuffle(&mut edges);
        let mut joined = UnionFind::new(graph.node_count());
        for &[u, v] in edges.iter().skip(1).step_by(2) {
            joined.union(u, v);
        }
        joined.equiv(NodeIndex::new(0), NodeIndex::new(1))
    };
    (0..PLAYOUTS).filter(blue_wins).count()
}
