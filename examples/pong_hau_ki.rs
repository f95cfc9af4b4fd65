//! Pong Hau K'i, on any graph of up to 64 vertices. A move slides a piece of your own along an edge
//! to an empty vertex, and whoever cannot loses. Positions repeat, so this is a job for the
//! `Tablebase`, in which endless play is a draw.

use std::hash::{Hash, Hasher};

use graph_games::petgraph::graph::{NodeIndex, UnGraph};
use graph_games::search::{Budget, Position, SearchError, Tablebase};
use graph_games::{CombinatorialGame, Outcome, Seat, Status};

/// A position of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PongHauKi<'a> {
    map: Map<'a>,
    mover: Seat,
    /// The vertices of the mover's pieces and of the other player's, one bit each.
    pieces: [u64; 2],
}

/// A graph that equals only itself.
///
/// The graph must take part in a position's equality, although it never changes during a game. A
/// solver remembers positions between calls, and would otherwise answer for the wrong graph.
#[derive(Clone, Copy, Debug)]
struct Map<'a>(&'a UnGraph<(), ()>);

impl PartialEq for Map<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Map<'_> {}

/// The hash may leave the graph out. An address in it would make each run search differently.
impl Hash for Map<'_> {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl<'a> PongHauKi<'a> {
    /// The first player's vertices, and then the second's.
    pub fn on(graph: &'a UnGraph<(), ()>, pieces: [&[u32]; 2]) -> Self {
        let pieces = pieces.map(|vertices| vertices.iter().map(|vertex| 1 << vertex).sum());
        Self { map: Map(graph), mover: Seat::First, pieces }
    }
}

impl Position for PongHauKi<'_> {
    type Player = Seat;
    /// From and to.
    type Move = [usize; 2];

    fn status(&self) -> Status<Seat> {
        match self.moves().next() {
            Some(_) => Status::ToMove(self.mover),
            None => Status::Over(Outcome::Win(self.mover.opponent())),
        }
    }

    fn moves(&self) -> impl Iterator<Item = [usize; 2]> {
        let (Map(graph), [own, other]) = (self.map, self.pieces);
        let slides = |from| graph.neighbors(from).map(move |to| [from, to].map(NodeIndex::index));
        let is_legal = move |&[from, to]: &[usize; 2]| own >> from & !(own | other) >> to & 1 == 1;
        graph.node_indices().flat_map(slides).filter(is_legal)
    }

    fn after(&self, [from, to]: [usize; 2]) -> Self {
        let [own, other] = self.pieces;
        Self { mover: self.mover.opponent(), pieces: [other, own ^ 1 << from ^ 1 << to], ..*self }
    }
}

/// A square without one side, and its center 4.
pub fn board() -> UnGraph<(), ()> {
    UnGraph::from_edges([(0, 1), (1, 2), (2, 3), (0, 4), (1, 4), (2, 4), (3, 4)])
}

fn main() -> Result<(), SearchError> {
    let board = board();
    for pieces in [[&[0, 3][..], &[1, 2]], [&[2, 3], &[0, 1]]] {
        let game = Tablebase::build(PongHauKi::on(&board, pieces), Budget::default())?;
        match game.distance() {
            Some(moves) => println!("From {pieces:?}, {} on move {moves}.", game.outcome()),
            None => println!("From {pieces:?}, good play goes on forever."),
        }
    }
    Ok(())
}
