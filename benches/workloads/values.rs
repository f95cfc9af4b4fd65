//! Values of games on graphs, and the textbook's way to those of Node Kayles.

use std::collections::HashMap;

use foldhash::fast::FixedState;
use graph_games::graph::{GraphKey, SmallGraph, VertexSet};
use graph_games::impartial::{Grundy, Impartial};
use graph_games::petgraph::graph::NodeIndex;
use graph_games::search::Budget;
use graph_games::{ArcKaylesGame, ColGame, Color, NodeKaylesGame, SnortGame};

use super::{Graph, Work};

pub fn work(task: &str) -> Work {
    Box::new(match task {
        "node-kayles" | "random-kayles" => {
            |graph: &Graph| NodeKaylesGame::new(graph).unwrap().nimber().get() as usize
        }
        "node-kayles-own" => |graph: &Graph| match graph.node_count() {
            ..=64 => Own::<1>::nimber(graph),
            _ => Own::<2>::nimber(graph),
        },
        "arc-kayles" => |graph: &Graph| ArcKaylesGame::new(graph).unwrap().nimber().get() as usize,
        "snort" => {
            |graph: &Graph| SnortGame::new(graph, Color::Blue).unwrap().value().to_string().len()
        }
        "col" => {
            |graph: &Graph| ColGame::new(graph, Color::Blue).unwrap().value().to_string().len()
        }
        _ => |graph: &Graph| {
            let closed =
                |v| graph.neighbors(v).chain([v]).fold(0, |all, far| all | 1 << far.index());
            let closed = graph.node_indices().map(closed).collect();
            Plain { closed, memo: HashMap::default() }.sum((1 << graph.node_count()) - 1) as usize
        },
    })
}

/// Node Kayles as a user writes it.
struct Own<const W: usize>(SmallGraph<W>);

impl<const W: usize> Own<W> {
    fn nimber(graph: &Graph) -> usize {
        let graph = SmallGraph::new(graph).unwrap();
        let parts: Vec<_> = graph.components(graph.vertices()).collect();
        Grundy::new(Self(graph), Budget::default()).nimber(&parts).unwrap().get() as usize
    }
}

impl<const W: usize> Impartial for Own<W> {
    type Part = VertexSet<W>;
    type Move = NodeIndex;

    fn moves(&self, part: &Self::Part) -> impl Iterator<Item = NodeIndex> {
        part.iter()
    }

    fn after(&self, part: &Self::Part, taken: NodeIndex) -> impl Iterator<Item = Self::Part> {
        self.0.components(*part - self.0.neighbors(taken) - VertexSet::of(taken))
    }

    fn key(&self, part: &Self::Part) -> Option<GraphKey> {
        Some(self.0.key(*part, &[]))
    }
}

/// Node Kayles by components, mex and a memo by bit mask, for up to 127 vertices.
struct Plain {
    /// Each vertex with its neighbors.
    closed: Vec<u128>,
    memo: HashMap<u128, u32, FixedState>,
}

impl Plain {
    fn sum(&mut self, mut left: u128) -> u32 {
        let mut sum = 0;
        while left != 0 {
            let (mut part, mut done) = (left & left.wrapping_neg(), 0);
            while part != done {
                let vertex = (part & !done).trailing_zeros();
                (part, done) = (part | self.closed[vertex as usize] & left, done | 1 << vertex);
            }
            sum ^= self.nimber(part);
            left &= !part;
        }
        sum
    }

    fn nimber(&mut self, part: u128) -> u32 {
        if let Some(&nimber) = self.memo.get(&part) {
            return nimber;
        }
        let (mut untried, mut options) = (part, 0_u128);
        while untried != 0 {
            options |= 1 << self.sum(part & !self.closed[untried.trailing_zeros() as usize]);
            untried &= untried - 1;
        }
        self.memo.insert(part, options.trailing_ones());
        options.trailing_ones()
    }
}
