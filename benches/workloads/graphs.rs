//! Seeded families of graphs. Labels and the order of the edges are shuffled.

use std::collections::HashSet;

use fastrand::Rng;
use graph_games::coloring::BridgIt;
use graph_games::graph;
use graph_games::petgraph::graph::NodeIndex;

use super::Graph;

type Edges = Vec<(usize, usize)>;

/// Splits a name such as `holed-seed-2`. Without a seed, it is 1.
pub fn seeded(name: &str) -> (&str, Rng) {
    let (family, seed) = name.split_once("-seed-").unwrap_or((name, "1"));
    (family, Rng::with_seed(seed.parse().unwrap()))
}

/// A graph whose name gives its size: `grid-3x16`, `queens-9x9` or `petersen-21x2`. `queens-1x256`
/// is complete, and `random-256x3` has three edges for each vertex.
pub fn named(name: &str) -> Graph {
    let (name, mut rng) = seeded(name);
    let (family, size) = name.split_once('-').unwrap();
    let [a, b] = <[&str; 2]>::from(size.split_once('x').unwrap()).map(|it| it.parse().unwrap());
    let cells = |are_joined: fn(usize, usize) -> bool| -> Edges {
        let pairs = (0..a * b).flat_map(|v| (0..v).map(move |u| (u, v)));
        pairs.filter(|&(u, v)| are_joined(v / b - u / b, usize::abs_diff(u % b, v % b))).collect()
    };
    let (n, edges) = match family {
        "grid" => (a * b, cells(|down, across| down + across == 1)),
        "queens" => (a * b, cells(|down, across| down * across == 0 || down == across)),
        "petersen" => {
            let at = |v| [(v, (v + 1) % a), (v, a + v), (a + v, a + (v + b) % a)];
            (2 * a, (0..a).flat_map(at).collect())
        }
        "edges" => (a, (0..b).map(|_| (rng.usize(..a), rng.usize(..a))).collect()),
        "random" => (a, (0..a * b).map(|_| (rng.usize(..a), rng.usize(..a))).collect()),
        _ => panic!("there is no family {family}"),
    };
    graph::from_edges(n, relabelled(edges, n, &mut rng)).unwrap()
}

/// The graph, and its two terminals if the family has any.
pub fn generate(family: &str, n: usize) -> (Graph, Option<[NodeIndex; 2]>) {
    let (family, mut rng) = seeded(family);
    let rng = &mut rng;
    let side = n.isqrt();
    let mut edges: Edges = match family {
        "two-trees" => overlay(random_tree(n, rng), &random_tree(n, rng), rng),
        "two-trees-less-one" => overlay(random_tree(n, rng), &random_tree(n, rng)[1..], rng),
        "ten-trees" => (0..10).flat_map(|_| relabelled(random_tree(n, rng), n, rng)).collect(),
        "complete" | "complete-in-order" => {
            (0..n).flat_map(|u| (u + 1..n).map(move |v| (u, v))).collect()
        }
        "four-regular" => overlay(cycle(n), &cycle(n), rng),
        "torus" => torus(side, side),
        "thin-torus" => torus(n / 5, 5),
        "square-grid" => lattice(side, &[(0, 1), (1, 0)]),
        "triangular" => triangular(side),
        "wheel" => cycle(n - 1).into_iter().chain((0..n - 1).map(|v| (v, n - 1))).collect(),
        "bridg-it" => {
            let board = BridgIt::new(side).unwrap().graph();
            board
                .raw_edges()
                .iter()
                .map(|edge| (edge.source().index(), edge.target().index()))
                .collect()
        }
        // The left column hangs on vertex 0 and the right one on vertex 1.
        "triangular-shores" => {
            let shores =
                (0..side).flat_map(|row| [(0, row * side + 2), (1, row * side + side + 1)]);
            triangular(side).into_iter().map(|(u, v)| (u + 2, v + 2)).chain(shores).collect()
        }
        // Two thirds of a triangular lattice, close to rigidity percolation.
        "diluted" => shuffled(triangular(side), rng)[..2 * side * side].to_vec(),
        "holed" => {
            let kept: Vec<bool> = (0..n).map(|_| rng.u8(..10) > 0).collect();
            triangular(side).into_iter().filter(|&(u, v)| kept[u] && kept[v]).collect()
        }
        "bipartite-3" => {
            let mut seen = HashSet::new();
            (0..3 * n / 2)
                .map(|_| (rng.usize(..n / 2), rng.usize(n / 2..n)))
                .filter(|&edge| seen.insert(edge))
                .collect()
        }
        "cubic" => shuffled((0..3 * n).map(|stub| stub / 3).collect(), rng)
            .chunks_exact(2)
            .map(|pair| (pair[0], pair[1]))
            .collect(),
        "path" => cycle(n)[1..].to_vec(),
        "odd-cycle" => cycle(n | 1),
        // Components of at most five vertices.
        "crumbs" => (0..7 * n / 5)
            .map(|at| (at / 7 * 5 + rng.usize(..5), at / 7 * 5 + rng.usize(..5)))
            .collect(),
        // Eight of nine edges end at one of a hundred hubs.
        "hubs" => (0..9 * n / 4)
            .map(|at| (at * 4 / 9, rng.usize(..if at % 9 == 0 { n } else { 100 })))
            .collect(),
        // Each new pair of vertices closes an odd cycle with all that came before.
        "nested-blossoms" => (2..n)
            .step_by(2)
            .flat_map(|v| [(v - 2, v - 1), (v - 1, v), (v, v.saturating_sub(4))])
            .collect(),
        // Each vertex hangs on the two before it, and one edge at the start is missing.
        "nested-clumps" => (2..n).flat_map(|v| [(v - 2, v), (v - 1, v)]).chain([(0, 1)]).collect(),
        "dead-ends" => layers(side, rng),
        _ => {
            let degree: usize =
                family.strip_prefix("random-").expect("a known family").parse().unwrap();
            (0..n * degree / 2).map(|_| (rng.usize(..n), rng.usize(..n))).collect()
        }
    };
    let count = edges.iter().map(|&(u, v)| u.max(v) + 1).max().unwrap();
    if family.ends_with("in-order") {
        return (graph::from_edges(count, edges).unwrap(), None);
    }
    let labels = shuffled((0..count).collect(), rng);
    rng.shuffle(&mut edges);
    let graph =
        graph::from_edges(count, edges.into_iter().map(|(u, v)| (labels[u], labels[v]))).unwrap();
    let has_shores = matches!(family, "bridg-it" | "triangular-shores");
    (graph, has_shores.then(|| [0, 1].map(|shore| NodeIndex::new(labels[shore]))))
}

fn shuffled<T>(mut items: Vec<T>, rng: &mut Rng) -> Vec<T> {
    rng.shuffle(&mut items);
    items
}

pub fn relabelled(edges: Edges, n: usize, rng: &mut Rng) -> Edges {
    let labels = shuffled((0..n).collect(), rng);
    edges.into_iter().map(|(u, v)| (labels[u], labels[v])).collect()
}

fn cycle(n: usize) -> Edges {
    (0..n).map(|v| (v, (v + 1) % n)).collect()
}

/// A uniform tree, as the first visits of a random walk on the complete graph.
fn random_tree(n: usize, rng: &mut Rng) -> Edges {
    let (mut edges, mut at) = (Vec::new(), 0);
    for new in 1..n {
        // Up to relabelling, the walk's next new vertex is always `new`.
        if rng.usize(..n) < new {
            at = rng.usize(..new);
        }
        edges.push((std::mem::replace(&mut at, new), new));
    }
    edges
}

/// Adds a randomly relabelled `other` that shares no edge with `base`.
fn overlay(mut base: Edges, other: &[(usize, usize)], rng: &mut Rng) -> Edges {
    let n = base.iter().map(|&(u, v)| u.max(v) + 1).max().unwrap();
    let taken: HashSet<_> = base.iter().map(|&(u, v)| (u.min(v), u.max(v))).collect();
    let mut labels = shuffled((0..n).collect(), rng);
    let clash = |labels: &[usize]| {
        other
            .iter()
            .find(|&&(u, v)| taken.contains(&(labels[u].min(labels[v]), labels[u].max(labels[v]))))
    };
    while let Some(&(u, _)) = clash(&labels) {
        labels.swap(u, rng.usize(..n));
    }
    base.extend(other.iter().map(|&(u, v)| (labels[u], labels[v])));
    base
}

fn lattice(side: usize, steps: &[(usize, usize)]) -> Edges {
    let edges = (0..side * side).flat_map(|v| {
        let inside = steps
            .iter()
            .filter(move |&&(down, right)| v / side + down < side && v % side + right < side);
        inside.map(move |&(down, right)| (v, v + down * side + right))
    });
    edges.collect()
}

fn triangular(side: usize) -> Edges {
    lattice(side, &[(0, 1), (1, 0), (1, 1)])
}

fn torus(rows: usize, columns: usize) -> Edges {
    let n = rows * columns;
    (0..n)
        .flat_map(|v| [(v, v - v % columns + (v + 1) % columns), (v, (v + columns) % n)])
        .collect()
}

/// Bipartite layers that are matched within, and whose other edges all lead on to the next layer.
/// Hardly any of those is in a maximum matching.
fn layers(side: usize, rng: &mut Rng) -> Edges {
    let (pairs, width) = (side * side / 2, side / 2);
    let onward = (0..3 * (pairs - width)).map(|at| {
        (2 * (at / 3), 2 * ((at / 3 / width + 1) * width + rng.usize(..width)).min(pairs - 1) + 1)
    });
    // Extra edges among the pairs of the two outer layers keep vertices of degree 1 away.
    let outer = (0..width).flat_map(|at| {
        [0, pairs - width].map(|first| (2 * (first + at), 2 * (first + (at + 1) % width) + 1))
    });
    (0..pairs).map(|pair| (2 * pair, 2 * pair + 1)).chain(onward).chain(outer).collect()
}
