//! The players' graphs, which never change, and the stones on them.

use alloc::vec::Vec;

use crate::graph::{BitGraph, BitSet};
use crate::model::Color;

/// The graph in which a player joins the terminals.
#[derive(Clone)]
pub(super) struct HexGraphs<const W: usize> {
    /// Without loops.
    pub blue: BitGraph<W>,
    /// On a board, to cut Blue off is to join two other shores. They take the numbers of Blue's.
    pub red: Option<BitGraph<W>>,
    pub terminals: [usize; 2],
}

impl<const W: usize> HexGraphs<W> {
    #[inline]
    pub fn graph(&self, side: Color) -> Option<&BitGraph<W>> {
        if side == Color::Blue { Some(&self.blue) } else { self.red.as_ref() }
    }

    #[inline]
    pub fn terminal_set(&self) -> BitSet<W> {
        self.terminals.into_iter().collect()
    }

    /// Whether Blue could go from one terminal to the other through these vertices.
    #[inline]
    pub fn connects(&self, vertices: BitSet<W>) -> bool {
        let [from, to] = self.terminals;
        (vertices | self.terminal_set()).reached_from(from, |v| self.blue.around(v)).contains(to)
    }

    pub fn winner(&self, Stones { free, blue, .. }: Stones<W>) -> Option<Color> {
        if self.connects(blue) {
            Some(Color::Blue)
        } else {
            (!self.connects(blue | free)).then_some(Color::Red)
        }
    }

    /// The lesser of a move and its image, if this is a board that looks the same after half a
    /// turn.
    pub fn first_image(&self, Stones { free, blue, .. }: Stones<W>, vertex: usize) -> usize {
        let image = |cell: usize| self.blue.len() - 3 - cell;
        let is_symmetric = |set: BitSet<W>| set.iter().all(|cell| set.contains(image(cell)));
        if self.red.is_some() && is_symmetric(blue) && is_symmetric(free) {
            vertex.min(image(vertex))
        } else {
            vertex
        }
    }

    pub fn resized<const V: usize>(&self) -> HexGraphs<V> {
        HexGraphs {
            blue: self.blue.resized(),
            red: self.red.as_ref().map(BitGraph::resized),
            terminals: self.terminals,
        }
    }
}

/// A position. What is neither free, blue nor a terminal is red, and so is a hole.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Stones<const W: usize> {
    pub free: BitSet<W>,
    pub blue: BitSet<W>,
    pub mover: Color,
}

impl<const W: usize> Stones<W> {
    pub fn of(self, side: Color, graphs: &HexGraphs<W>) -> BitSet<W> {
        match side {
            Color::Blue => self.blue,
            Color::Red => graphs.blue.vertices() - self.free - self.blue - graphs.terminal_set(),
        }
    }

    #[inline]
    pub fn color(&mut self, vertex: usize, color: Color) {
        self.free.remove(vertex);
        if color == Color::Blue {
            self.blue.insert(vertex);
        }
    }

    #[inline]
    pub fn after(mut self, vertex: usize) -> Self {
        self.color(vertex, self.mover);
        Self { mover: self.mover.opponent(), ..self }
    }

    pub fn resized<const V: usize>(self) -> Stones<V> {
        Stones { free: self.free.resized(), blue: self.blue.resized(), mover: self.mover }
    }
}

/// A shortest path between two vertices through these, with its ends. Empty if there is none.
pub(super) fn shortest_path(
    graph: &BitGraph<4>,
    [from, to]: [usize; 2],
    through: BitSet<4>,
) -> Vec<usize> {
    let (mut layers, mut front) = (Vec::new(), BitSet::of(to));
    let mut unreached = (through | BitSet::of(from)) - front;
    while !front.contains(from) {
        if front.is_empty() {
            return Vec::new();
        }
        layers.push(front);
        front = graph.around_all(front) & unreached;
        unreached = unreached - front;
    }
    let mut path = alloc::vec![from];
    for layer in layers.into_iter().rev() {
        path.extend((graph.around(path[path.len() - 1]) & layer).first());
    }
    path
}
