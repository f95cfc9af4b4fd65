//! Each game's rules and position as text for a terminal.

use std::collections::BTreeSet;

use graph_games::hex::SwapGame;
use graph_games::petgraph::graph::{EdgeIndex, NodeIndex};
use graph_games::{
    ArcKaylesGame, ColGame, Color, CombinatorialGame, EdgeColoringGame, GeographyGame,
    GridMoveGame, HexGame, NodeKaylesGame, Seat, Side, SnortGame, draw,
};

use super::ink::{self, BLUE, PLAIN, RED, YELLOW, inked};
use crate::hex::Hexagons;
use crate::notation::{Bridges, Cells, Edges, Game, Notation, ParsesMoves, Vertices};

pub trait TextBoard<G: Game>: ParsesMoves<G> {
    const PLAYERS: [G::Player; 2];
    const RULES: &'static str;

    /// The position, with a legend for any mark that is not a word.
    fn draw(&self, game: &G) -> String;
}

impl TextBoard<GridMoveGame> for Cells {
    const PLAYERS: [Side; 2] = [Side::White, Side::Black];
    const RULES: &'static str = "\
        White is O and Black is X. Slide a piece of yours into the blank next to it;\n\
        whoever cannot loses.\n\
        Type the piece's row and column, such as 2 3.";

    fn draw(&self, game: &GridMoveGame) -> String {
        let ink = |text: &str| ink::marks(text, [("O", YELLOW), ("X", BLUE)]);
        let (board, white, black) = (ink(&draw::grid_text(game)), ink("O"), ink("X"));
        format!("{board}\n{white} White   {black} Black   . the blank\n")
    }
}

impl TextBoard<EdgeColoringGame> for Bridges {
    const PLAYERS: [Color; 2] = [Color::Blue, Color::Red];
    const RULES: &'static str = "\
        Blue joins the posts B from left to right, and Red the posts r from top to\n\
        bottom.\n\
        Type the row and column of a dot to build a bridge there, such as 1 3.";

    fn draw(&self, game: &EdgeColoringGame) -> String {
        let ink = |text: &str| ink::marks(text, [("B=#", BLUE), ("r|-", RED)]);
        let (board, blue, red) = (draw::bridg_it_text(&self.0, game), "B === #", "r --- |");
        let [board, blue, red] = [&*board, blue, red].map(ink);
        format!("{board}\n{blue} Blue's posts and bridges   {red} Red's   . a free place\n")
    }
}

impl TextBoard<EdgeColoringGame> for Edges<'_> {
    const PLAYERS: [Color; 2] = [Color::Blue, Color::Red];
    const RULES: &'static str = "\
        Blue wins by joining the terminals with blue edges, and Red by cutting them\n\
        apart.\n\
        Type an edge's number, or its two ends.";

    fn draw(&self, game: &EdgeColoringGame) -> String {
        let mut text = format!("terminals: {}\n", Vertices(self.file).texts(game.terminals()));
        for (name, color, style) in [
            ("blue", Some(Color::Blue), BLUE),
            ("red", Some(Color::Red), RED),
            ("free", None, PLAIN),
        ] {
            let edges = self.graph.edge_indices().filter(|&edge| game.color(edge) == color);
            text += &format!("{name:>9}: {}\n", inked(self.list(edges), style));
        }
        text
    }
}

impl TextBoard<HexGame> for Hexagons {
    const PLAYERS: [Color; 2] = [Color::Blue, Color::Red];
    const RULES: &'static str = "\
        Blue joins left and right with a chain of stones, and Red top and bottom.\n\
        Type the letter and the number of a free cell, such as c2.";

    fn draw(&self, game: &HexGame) -> String {
        let ink = |text: &str| ink::marks(text, [("bB", BLUE), ("rR", RED)]);
        let board = draw::hex_text(&self.0, game, &[]);
        let (letters, rows) = board.split_once('\n').unwrap_or_default();
        format!("{letters}\n{}\n{} Blue   {} Red   . a free cell\n", ink(rows), ink("b"), ink("r"))
    }
}

impl TextBoard<SwapGame> for Hexagons {
    const PLAYERS: [Color; 2] = [Color::Blue, Color::Red];
    const RULES: &'static str = "\
        Blue joins left and right with a chain of stones, and Red top and bottom.\n\
        Type the letter and the number of a free cell, such as c2. The second move may\n\
        be swap, which makes the first stone yours and mirrors it.";

    fn draw(&self, game: &SwapGame) -> String {
        self.draw(game.position())
    }
}

impl TextBoard<HexGame> for Vertices<'_> {
    const PLAYERS: [Color; 2] = [Color::Blue, Color::Red];
    const RULES: &'static str = "\
        Blue wins by joining the terminals through blue vertices, and Red by cutting\n\
        them apart.\n\
        Type a vertex's name, in quotes if it is also a command.";

    fn draw(&self, game: &HexGame) -> String {
        let graph = self.0.graph();
        let of =
            |color| self.texts(graph.node_indices().filter(|&it| game.color(it) == Some(color)));
        let (blue, red) = (inked(of(Color::Blue), BLUE), inked(of(Color::Red), RED));
        let left = self
            .with_neighbors(graph.node_indices().filter(|&it| game.color(it) != Some(Color::Red)));
        format!(
            "terminals: {}\n     blue: {blue}\n      red: {red}\n  not red:\n{left}",
            self.texts(game.terminals())
        )
    }
}

impl TextBoard<GeographyGame> for Vertices<'_> {
    const PLAYERS: [Seat; 2] = [Seat::First, Seat::Second];
    const RULES: &'static str = "\
        Move the token to a neighbor that it has not visited; whoever cannot loses.\n\
        Type the neighbor's name, in quotes if it is also a command.";

    fn draw(&self, game: &GeographyGame) -> String {
        self.walked(game.path().collect(), game.legal_moves())
    }
}

impl TextBoard<NodeKaylesGame> for Vertices<'_> {
    const PLAYERS: [Seat; 2] = [Seat::First, Seat::Second];
    const RULES: &'static str = "\
        Take a vertex, and with it its neighbors; whoever cannot loses.\n\
        Type the vertex's name, in quotes if it is also a command.";

    fn draw(&self, game: &NodeKaylesGame) -> String {
        let taken = inked(self.texts(game.history()), YELLOW);
        format!("taken: {taken}\n left:\n{}", self.with_neighbors(game.legal_moves()))
    }
}

impl TextBoard<ArcKaylesGame> for Edges<'_> {
    const PLAYERS: [Seat; 2] = [Seat::First, Seat::Second];
    const RULES: &'static str = "\
        Take an edge, and with it its ends; whoever cannot loses.\n\
        Type the edge's number, or its two ends.";

    fn draw(&self, game: &ArcKaylesGame) -> String {
        let taken = inked(self.list(game.history()), YELLOW);
        format!("taken: {taken}\n left: {}\n", self.list(game.legal_moves()))
    }
}

impl TextBoard<SnortGame> for Vertices<'_> {
    const PLAYERS: [Color; 2] = [Color::Blue, Color::Red];
    const RULES: &'static str = "\
        Paint a vertex that has no neighbor of the other color; whoever cannot loses.\n\
        Type the vertex's name, in quotes if it is also a command.";

    fn draw(&self, game: &SnortGame) -> String {
        self.painted(|vertex| game.color(vertex), game.legal_moves())
    }
}

impl TextBoard<ColGame> for Vertices<'_> {
    const PLAYERS: [Color; 2] = [Color::Blue, Color::Red];
    const RULES: &'static str = "\
        Paint a vertex that has no neighbor of your own color; whoever cannot loses.\n\
        Type the vertex's name, in quotes if it is also a command.";

    fn draw(&self, game: &ColGame) -> String {
        self.painted(|vertex| game.color(vertex), game.legal_moves())
    }
}

impl Vertices<'_> {
    /// The last of the path is the token.
    pub fn walked(&self, path: Vec<NodeIndex>, moves: impl Iterator<Item = NodeIndex>) -> String {
        let style = |vertex| if Some(vertex) == path.last() { YELLOW } else { PLAIN };
        let path: Vec<_> =
            path.iter().map(|vertex| inked(self.text(*vertex), style(vertex))).collect();
        format!(" path: {}\nmoves: {}\n", path.join(" > "), self.texts(moves))
    }

    fn painted(
        &self,
        color: impl Fn(NodeIndex) -> Option<Color> + Copy,
        moves: impl Iterator<Item = NodeIndex>,
    ) -> String {
        let vertices = self.0.graph().node_indices();
        let of = |wanted| vertices.clone().filter(move |&vertex| color(vertex) == wanted);
        let [blue, red] = [(Color::Blue, BLUE), (Color::Red, RED)]
            .map(|(side, style)| inked(self.texts(of(Some(side))), style));
        let (blank, moves) = (self.with_neighbors(of(None)), self.texts(moves));
        format!(" blue: {blue}\n  red: {red}\nblank:\n{blank}moves: {moves}\n")
    }

    /// A line for each vertex, with its neighbors among the others.
    pub fn with_neighbors(&self, vertices: impl Iterator<Item = NodeIndex>) -> String {
        let (graph, vertices) = (self.0.graph(), vertices.collect::<BTreeSet<_>>());
        let line = |&vertex: &NodeIndex| {
            let around =
                graph.neighbors(vertex).filter(|far| *far != vertex && vertices.contains(far));
            match &*self.texts(around.collect::<BTreeSet<_>>()) {
                "" => format!("  {}\n", self.text(vertex)),
                around => format!("  {}, next to {around}\n", self.text(vertex)),
            }
        };
        vertices.iter().map(line).collect()
    }
}

impl Edges<'_> {
    fn list(&self, edges: impl Iterator<Item = EdgeIndex>) -> String {
        edges.map(|edge| self.text(edge)).collect::<Vec<_>>().join(", ")
    }
}
