//! The three games by their rules alone, with no theory at all.

use graph_games::petgraph::graph::{EdgeIndex, NodeIndex};
use graph_games::search::Position;
use graph_games::{Cell, Color, Outcome, Seat, Side, Status};

use super::graphs::{Graph, edges};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Coloring<'a> {
    edges: &'a [(usize, usize)],
    terminals: u32,
    red: u32,
    blue: u32,
    turn: Color,
}

impl<'a> Coloring<'a> {
    pub fn new(
        edges: &'a [(usize, usize)],
        terminals: impl Iterator<Item = NodeIndex>,
        turn: Color,
    ) -> Self {
        let terminals = terminals.fold(0, |set, vertex| set | 1 << vertex.index());
        Self { edges, terminals, red: 0, blue: 0, turn }
    }

    pub fn with_red(self, edges: &[usize]) -> Self {
        Self { red: edges.iter().map(|edge| 1 << edge).sum(), ..self }
    }

    pub fn with_colored(self, colored: &[(EdgeIndex, Color)]) -> Self {
        let set = |own| {
            colored
                .iter()
                .filter(move |&&(_, color)| color == own)
                .map(|(edge, _)| 1 << edge.index())
                .sum()
        };
        Self { red: set(Color::Red), blue: set(Color::Blue), ..self }
    }

    pub fn turn(&self) -> Color {
        self.turn
    }

    fn joins_terminals(&self, usable: u32) -> bool {
        let mut reached = self.terminals & self.terminals.wrapping_neg();
        loop {
            let before = reached;
            for (edge, (u, v)) in self.edges.iter().enumerate() {
                let ends = 1 << u | 1 << v;
                if usable >> edge & 1 == 1 && reached & ends != 0 {
                    reached |= ends;
                }
            }
            if reached == before {
                return self.terminals & !reached == 0;
            }
        }
    }
}

impl Position for Coloring<'_> {
    type Player = Color;
    type Move = EdgeIndex;

    fn status(&self) -> Status<Color> {
        if self.joins_terminals(self.blue) {
            Status::Over(Outcome::Win(Color::Blue))
        } else if self.joins_terminals(!self.red) {
            Status::ToMove(self.turn)
        } else {
            Status::Over(Outcome::Win(Color::Red))
        }
    }

    fn moves(&self) -> impl Iterator<Item = EdgeIndex> {
        let count = self.status().mover().map_or(0, |_| self.edges.len());
        (0..count).filter(|edge| (self.red | self.blue) >> edge & 1 == 0).map(EdgeIndex::new)
    }

    fn after(&self, edge: EdgeIndex) -> Self {
        let mut next = self.clone();
        match self.turn {
            Color::Red => next.red |= 1 << edge.index(),
            Color::Blue => next.blue |= 1 << edge.index(),
        }
        next.turn = self.turn.opponent();
        next
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Geography {
    neighbors: [u16; 16],
    visited: u16,
    token: usize,
    turn: Seat,
}

impl Geography {
    pub fn new(graph: &Graph, start: NodeIndex) -> Self {
        let mut neighbors = [0; 16];
        for (u, v) in edges(graph) {
            neighbors[u] |= 1 << v;
            neighbors[v] |= 1 << u;
        }
        Self { neighbors, visited: 1 << start.index(), token: start.index(), turn: Seat::First }
    }
}

impl Position for Geography {
    type Player = Seat;
    type Move = NodeIndex;

    fn status(&self) -> Status<Seat> {
        let stuck = Status::Over(Outcome::Win(self.turn.opponent()));
        self.moves().next().map_or(stuck, |_| Status::ToMove(self.turn))
    }

    fn moves(&self) -> impl Iterator<Item = NodeIndex> {
        let open = self.neighbors[self.token] & !self.visited;
        (0..16).filter(move |to| open >> to & 1 == 1).map(NodeIndex::new)
    }

    fn after(&self, to: NodeIndex) -> Self {
        let (token, turn) = (to.index(), self.turn.opponent());
        Self { visited: self.visited | 1 << token, token, turn, ..*self }
    }
}

/// Really slides the pieces, and does not know that the blank never returns.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sliding {
    marks: Vec<u8>,
    columns: usize,
    turn: Side,
}

impl Sliding {
    pub fn new(marks: Vec<u8>, columns: usize) -> Self {
        Self { marks, columns, turn: Side::White }
    }

    pub fn text(&self) -> String {
        let rows: Vec<_> = self.marks.chunks(self.columns).map(String::from_utf8_lossy).collect();
        rows.join("\n")
    }

    fn blank(&self) -> usize {
        self.marks.iter().position(|&mark| mark == b'.').unwrap()
    }
}

impl Position for Sliding {
    type Player = Side;
    type Move = Cell;

    fn status(&self) -> Status<Side> {
        match self.moves().count() {
            0 => Status::Over(Outcome::Win(self.turn.opponent())),
            _ => Status::ToMove(self.turn),
        }
    }

    fn moves(&self) -> impl Iterator<Item = Cell> {
        let cell = |at: usize| Cell::new(at / self.columns, at % self.columns);
        let (blank, own) = (cell(self.blank()), if self.turn == Side::White { b'O' } else { b'X' });
        let pieces = (0..self.marks.len()).filter(move |&at| self.marks[at] == own).map(cell);
        pieces.filter(move |piece| {
            piece.row().abs_diff(blank.row()) + piece.column().abs_diff(blank.column()) == 1
        })
    }

    fn after(&self, piece: Cell) -> Self {
        let mut marks = self.marks.clone();
        marks.swap(self.blank(), piece.row() * self.columns + piece.column());
        Self { marks, columns: self.columns, turn: self.turn.opponent() }
    }
}
