//! How people write the moves of each game.

use std::fmt::Display;

use graph_games::coloring::BridgIt;
use graph_games::format::{GraphFile, Name};
use graph_games::petgraph::graph::{EdgeIndex, NodeIndex, UnGraph};
use graph_games::{
    ArcKaylesGame, Cell, CombinatorialGame, EdgeColoringGame, GridMoveGame, IllegalMove, Outcome,
};
use serde::Serialize;

use crate::failure::Failure;
use crate::input::Source;
use crate::output::{Output, winner_of};
use crate::terminal::{excerpt, printable};

/// What the program needs of every game.
pub trait Game: CombinatorialGame<Player: Display + Serialize, Move: Copy> + Clone {}

impl<G: CombinatorialGame<Player: Display + Serialize, Move: Copy> + Clone> Game for G {}

pub trait ParsesMoves<G: Game>: Notation<Move = G::Move> {
    /// The move that a person means by `text`, legal or not.
    fn read(&self, game: &G, text: &str) -> Result<G::Move, String>;

    /// Why the game has refused a move.
    fn why_illegal(&self, _game: &G, _mv: G::Move, refusal: IllegalMove) -> String {
        refusal.to_string()
    }
}

pub trait Notation {
    type Move: Copy;
    type Json: Serialize;

    fn text(&self, mv: Self::Move) -> String;
    fn json(&self, mv: Self::Move) -> Self::Json;

    fn texts(&self, moves: impl IntoIterator<Item = Self::Move>) -> String {
        moves.into_iter().map(|mv| self.text(mv)).collect::<Vec<_>>().join(" ")
    }

    fn jsons(&self, moves: impl IntoIterator<Item = Self::Move>) -> Vec<Self::Json> {
        moves.into_iter().map(|mv| self.json(mv)).collect()
    }

    /// Prints the winner and the winning moves.
    fn print_solution(
        &self,
        game: &impl Game<Move = Self::Move>,
        output: &mut Output<'_>,
    ) -> Result<(), Failure> {
        self.print_proved(game.outcome(), game.winning_moves(), output)
    }

    fn print_proved(
        &self,
        outcome: Outcome<impl Copy + Eq + Display>,
        winning_moves: impl IntoIterator<Item = Self::Move>,
        output: &mut Output<'_>,
    ) -> Result<(), Failure> {
        output.line(format_args!("winner: {}", winner_of(outcome)))?;
        output.line(format!("winning moves: {}", self.texts(winning_moves)).trim_end())
    }
}

/// A name to print, in quotes where a list of names would otherwise be ambiguous.
pub fn quoted(name: &str) -> String {
    let name = printable(name);
    if name.contains(|mark: char| mark.is_whitespace() || "\",;".contains(mark)) {
        return format!("\"{}\"", name.replace('"', "\"\""));
    }
    name
}

/// The grid game's moves: `row column`, from 1.
pub struct Cells;

fn read_cell(text: &str) -> Result<Cell, String> {
    let words = text.split(|mark: char| mark.is_whitespace() || ",;()[]".contains(mark));
    let numbers = words
        .filter(|word| !word.is_empty())
        .map(|word| word.parse::<usize>().ok()?.checked_sub(1));
    match numbers.collect::<Vec<_>>()[..] {
        [Some(row), Some(column)] => Ok(Cell::new(row, column)),
        _ => Err("a move is a row and a column, counted from 1".into()),
    }
}

impl ParsesMoves<GridMoveGame> for Cells {
    fn read(&self, _: &GridMoveGame, text: &str) -> Result<Cell, String> {
        read_cell(text)
    }
}

impl Notation for Cells {
    type Move = Cell;
    type Json = [usize; 2];

    fn text(&self, cell: Cell) -> String {
        format!("{},{}", cell.row() + 1, cell.column() + 1)
    }

    fn json(&self, cell: Cell) -> [usize; 2] {
        [cell.row() + 1, cell.column() + 1]
    }
}

/// Bridg-It's moves: the cell on which the bridge stands.
pub struct Bridges(pub BridgIt);

impl Bridges {
    fn cell(&self, edge: EdgeIndex) -> Cell {
        self.0.cell(edge).expect("the edge is one of this board's game")
    }
}

impl ParsesMoves<EdgeColoringGame> for Bridges {
    fn read(&self, _: &EdgeColoringGame, text: &str) -> Result<EdgeIndex, String> {
        let last = 2 * self.0.size() - 1;
        let misplaced =
            || format!("a bridge's row and column are both odd or both even, and at most {last}");
        self.0.edge(read_cell(text)?).ok_or_else(misplaced)
    }
}

impl Notation for Bridges {
    type Move = EdgeIndex;
    type Json = [usize; 2];

    fn text(&self, edge: EdgeIndex) -> String {
        Cells.text(self.cell(edge))
    }

    fn json(&self, edge: EdgeIndex) -> [usize; 2] {
        Cells.json(self.cell(edge))
    }
}

/// A vertex as its file names it.
pub struct Vertices<'a>(pub &'a GraphFile);

impl Vertices<'_> {
    /// A name may come bare or in quotes.
    pub fn find(&self, text: &str) -> Result<NodeIndex, String> {
        let vertex = self.0.vertex(text).or_else(|| match self.0.vertices(text).ok()?[..] {
            [vertex] => Some(vertex),
            _ => None,
        });
        vertex.ok_or_else(|| format!("the graph has no vertex {}", excerpt(text)))
    }

    /// The vertices that `--terminals` names, of which there is one at least.
    pub fn terminals(&self, source: Source<'_>, list: &str) -> Result<Vec<NodeIndex>, Failure> {
        match self.0.vertices(list) {
            Ok(none) if none.is_empty() => Err(Failure::usage("--terminals", "no vertex is named")),
            Ok(terminals) => Ok(terminals),
            Err(error) => {
                Err(source.fault_in(self.0, format_args!("--terminals: {}", error.cause())))
            }
        }
    }

    /// The vertex that `--start` names.
    pub fn start(&self, source: Source<'_>, text: &str) -> Result<NodeIndex, Failure> {
        self.find(text).map_err(|cause| source.fault_in(self.0, format_args!("--start: {cause}")))
    }
}

impl<G: Game<Move = NodeIndex>> ParsesMoves<G> for Vertices<'_> {
    fn read(&self, _: &G, text: &str) -> Result<NodeIndex, String> {
        self.find(text)
    }
}

impl<'a> Notation for Vertices<'a> {
    type Move = NodeIndex;
    type Json = Name<'a>;

    fn text(&self, vertex: NodeIndex) -> String {
        quoted(&self.json(vertex).to_string())
    }

    /// A census prints millions of these, so a number takes no `String` of its own.
    fn texts(&self, vertices: impl IntoIterator<Item = NodeIndex>) -> String {
        let mut texts = String::with_capacity(64);
        for vertex in vertices {
            match self.json(vertex) {
                Name::Number(number) => {
                    itoa::Buffer::new().format(number).chars().for_each(|digit| texts.push(digit))
                }
                Name::Text(_) => texts += &self.text(vertex),
            }
            texts.push(' ');
        }
        texts.pop();
        texts
    }

    fn json(&self, vertex: NodeIndex) -> Name<'a> {
        self.0.name(vertex).expect("the vertex is one of this file's graph")
    }
}

/// An edge's place in its file, or its two ends.
pub struct Edges<'a> {
    pub file: &'a GraphFile,
    pub graph: UnGraph<(), ()>,
}

impl Edges<'_> {
    /// Of parallel edges, two ends mean the first that is not used up.
    fn find(&self, text: &str, is_used: impl Fn(EdgeIndex) -> bool) -> Result<EdgeIndex, String> {
        if let Ok(number) = text.parse::<usize>() {
            return self.file.edge(number).ok_or_else(|| format!("the graph has no edge {number}"));
        }
        let [u, v] = self.file.vertices(text).map_err(|error| error.cause().to_owned())?[..] else {
            return Err("a move is an edge's number, or its two ends".into());
        };
        let mut around = self.graph.neighbors(u).detach();
        let parallel = std::iter::from_fn(|| around.next(&self.graph)).filter(|&(_, far)| far == v);
        let first_free = parallel.map(|(edge, _)| edge).min_by_key(|&edge| (is_used(edge), edge));
        first_free.ok_or_else(|| "no edge joins these two".into())
    }
}

impl ParsesMoves<EdgeColoringGame> for Edges<'_> {
    fn read(&self, game: &EdgeColoringGame, text: &str) -> Result<EdgeIndex, String> {
        self.find(text, |edge| game.color(edge).is_some())
    }
}

impl ParsesMoves<ArcKaylesGame> for Edges<'_> {
    fn read(&self, _: &ArcKaylesGame, text: &str) -> Result<EdgeIndex, String> {
        self.find(text, |_| false)
    }
}

impl Notation for Edges<'_> {
    type Move = EdgeIndex;
    type Json = usize;

    fn text(&self, edge: EdgeIndex) -> String {
        let ends = self.graph.edge_endpoints(edge).into_iter().flat_map(<[NodeIndex; 2]>::from);
        format!("{} ({})", self.json(edge), Vertices(self.file).texts(ends))
    }

    fn json(&self, edge: EdgeIndex) -> usize {
        self.file.edge_number(edge).expect("the edge is one of this file's graph")
    }
}
