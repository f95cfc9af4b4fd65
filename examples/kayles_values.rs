//! Prints the nimbers of Node Kayles on a family of graphs.
//!
//! ```text
//! cargo run --release --example kayles_values -- grid|petersen FIRST LAST [confirm|prove]
//! ```
//!
//! The families are the 3 × n grids and the generalized Petersen graphs (n, 2). `confirm` computes
//! the same values from shuffled labels, with rules and keys of this file's own. `prove` makes a
//! proof of each value, and prints what the checker says of it.

use std::error::Error;
use std::time::Instant;

use graph_games::impartial::{Grundy, Impartial};
use graph_games::search::Budget;
use graph_games::{NodeKaylesGame, graph};

const USAGE: &str =
    "expected grid or petersen, the first n, the last n, and perhaps confirm or prove";

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let (family, first, last, way) = match words.iter().map(String::as_str).collect::<Vec<_>>()[..]
    {
        [] => ("grid", 1, 12, ""),
        [family, first, last] => (family, first.parse()?, last.parse()?, ""),
        [family, first, last, way @ ("confirm" | "prove")] => {
            (family, first.parse()?, last.parse()?, way)
        }
        _ => return Err(USAGE.into()),
    };
    let budget = Budget::default().memory(8_usize.saturating_mul(1 << 30));
    let mut second_way = Grundy::new(Lists, budget.clone());
    for n in first..=last {
        let (vertices, edges) = member(family, n).ok_or(USAGE)?;
        let start = Instant::now();
        let game = NodeKaylesGame::new(&graph::from_edges(vertices, edges.clone())?)?;
        let nimber = match way {
            "confirm" => second_way.nimber(&parts(&shuffled(vertices, &edges), &[]))?,
            "prove" => game.verify_nimber(&game.try_nimber_certificate(budget.clone())?)?,
            _ => game.try_nimber(budget.clone())?,
        };
        println!("{n}\t{}\t{:.1} s", nimber.get(), start.elapsed().as_secs_f64());
    }
    Ok(())
}

/// The number of vertices, which is below 255, and the edges.
fn member(family: &str, n: usize) -> Option<(usize, Vec<(usize, usize)>)> {
    match (family, n) {
        ("grid", ..85) => {
            let down = (0..3 * n).filter(|v| v % 3 < 2).map(|v| (v, v + 1));
            Some((3 * n, down.chain((3..3 * n).map(|v| (v - 3, v))).collect()))
        }
        ("petersen", 5..128) => {
            let at = |v| [(v, (v + 1) % n), (v, n + v), (n + v, n + (v + 2) % n)];
            Some((2 * n, (0..n).flat_map(at).collect()))
        }
        _ => None,
    }
}

/// Stands for no vertex.
const NONE: u8 = u8::MAX;
/// A vertex's neighbors, of which these families have at most four. `NONE` fills the list up.
type List = [u8; 4];

fn neighbors(list: List) -> impl Iterator<Item = usize> {
    list.into_iter().filter(|&far| far != NONE).map(usize::from)
}

fn shuffled(vertices: usize, edges: &[(usize, usize)]) -> Vec<List> {
    let mut labels: Vec<usize> = (0..vertices).collect();
    fastrand::Rng::with_seed(1).shuffle(&mut labels);
    let mut lists = vec![[NONE; 4]; vertices];
    for (u, v) in edges.iter().flat_map(|&(u, v)| [(u, v), (v, u)]) {
        lists[labels[u]][3] = labels[v] as u8;
        lists[labels[u]].sort_unstable();
    }
    lists
}

/// The components that are left without the `taken` vertices. Each is numbered depth first, by a
/// weight of the walks from each vertex, so that isomorphic ones tend to come out equal.
fn parts(lists: &[List], taken: &[usize]) -> Vec<Box<[List]>> {
    let mut left: Vec<usize> = (0..lists.len()).filter(|vertex| !taken.contains(vertex)).collect();
    let mut weights = [0_u32; 256];
    left.iter().for_each(|&vertex| weights[vertex] = 1);
    for _ in 0..5 {
        let before = weights;
        for &vertex in &left {
            let around = lists[vertex].iter().map(|&far| before[usize::from(far)]);
            let sum = around.fold(before[vertex].rotate_left(9), u32::wrapping_add);
            weights[vertex] = sum.wrapping_mul(sum | 5).rotate_left(13) | 1;
        }
    }
    left.sort_unstable_by_key(|&vertex| weights[vertex]);

    let (mut numbers, mut order, mut stack) = ([NONE; 256], Vec::new(), Vec::new());
    let mut parts = Vec::new();
    for root in left {
        stack.push(root);
        while let Some(vertex) = stack.pop() {
            if numbers[vertex] == NONE && weights[vertex] != 0 {
                numbers[vertex] = order.len() as u8;
                order.push(vertex);
                let mut list = lists[vertex];
                list.sort_unstable_by_key(|&far| weights[usize::from(far)]);
                stack.extend(neighbors(list));
            }
        }
        let renumbered = |vertex: usize| {
            let mut list = lists[vertex].map(|far| numbers[usize::from(far)]);
            list.sort_unstable();
            list
        };
        if !order.is_empty() {
            parts.push(order.drain(..).map(renumbered).collect());
        }
    }
    parts
}

/// Node Kayles, with a connected graph's lists of neighbors as the part.
struct Lists;

impl Impartial for Lists {
    type Part = Box<[List]>;
    type Move = usize;

    fn moves(&self, lists: &Self::Part) -> impl Iterator<Item = usize> {
        0..lists.len()
    }

    fn after(&self, lists: &Self::Part, vertex: usize) -> impl Iterator<Item = Self::Part> {
        let taken: Vec<usize> = neighbors(lists[vertex]).chain([vertex]).collect();
        parts(lists, &taken).into_iter()
    }

    fn heap_size(lists: &Self::Part) -> usize {
        size_of_val(&**lists)
    }
}
