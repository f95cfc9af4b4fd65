//! The public type of the game.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;

use petgraph::graph::NodeIndex;

use super::position::HexPosition;
use super::prover::HexProver;
use super::solver::solver;
use super::stones::{HexGraphs, Stones};
use super::{Board, Certificate, Rules};
use crate::graph::{BitGraph, BitSet, GraphError, SmallGraph, UndirectedGraph, VertexSet};
use crate::model::{
    CertificateError, Certified, Color, CombinatorialGame, Lookahead, Outcome, Rating, debug_game,
};
use crate::search::{Budget, SearchError, SearchGame, forward_to_search_game};

/// Shannon's switching game on the vertices of any graph, solved by search. A move is the vertex to
/// color.
///
/// Blue wins on joining the two terminals through blue vertices, and Red once that is impossible.
/// Loops and parallel edges change nothing. [`Board`] makes the game of Hex itself.
///
/// ```
/// use graph_games::hex::Rules;
/// use graph_games::{Color, CombinatorialGame, HexGame, Outcome, graph};
///
/// // Two relays can each carry a signal from 0 to 3, so Blue wins even as the second player.
/// let relays = graph::from_edges(4, [(0, 1), (0, 2), (1, 3), (2, 3)])?;
/// let rules = Rules::new([0.into(), 3.into()], Color::Red);
/// let mut game = HexGame::new(&relays, rules.clone())?;
/// assert_eq!(game.outcome(), Outcome::Win(Color::Blue));
/// game.play(1.into())?;
/// game.play(game.best_move().unwrap())?;
/// assert_eq!((game.color(2.into()), game.history().count()), (Some(Color::Blue), 2));
/// assert_eq!(game.winning_path(), Some(vec![2.into()]));
///
/// // If one of them is out of order, Red cuts the other.
/// let game = HexGame::new(&relays, rules.colored([(1.into(), Color::Red)]))?;
/// assert_eq!((game.terminals()[1], game.winning_moves()), (3.into(), vec![2.into()]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Its [`rate_moves`](CombinatorialGame::rate_moves) keeps a virtual connection if the mover has
/// one, and otherwise looks a few moves ahead. So an [`Opponent`](crate::Opponent) plays it well at
/// any size.
///
/// # Complexity
///
/// Exponential in the free vertices. It is [solved by
/// search](CombinatorialGame#games-solved-by-search): `play` takes O(n), and `undo` O(1). A clone,
/// such as `review` makes, has a copy of the memo.
#[derive(Clone)]
#[doc(alias = "vertex switching game")]
pub struct HexGame(SearchGame<HexPosition>);

impl HexGame {
    /// The game under these rules. Nothing is searched until a query asks for it.
    ///
    /// # Errors
    ///
    /// The graph has more than 256 vertices, holes included. Or the rules name a vertex that it
    /// does not have, color a terminal, or give a vertex both colors.
    pub fn new(graph: &impl UndirectedGraph, rules: Rules) -> Result<Self, SearchError> {
        let graph = SmallGraph::<4>::new(graph)?;
        let known = |vertex: NodeIndex| match graph.vertices().contains(vertex) {
            true => Ok(vertex.index()),
            false => Err(GraphError::UnknownVertex { vertex: vertex.index() }),
        };
        let graphs = graphs_of(&graph, [known(rules.terminals[0])?, known(rules.terminals[1])?]);
        let vertices = graph.vertices().0;
        let mut stones = Stones {
            free: vertices - graphs.terminal_set(),
            blue: BitSet::EMPTY,
            mover: rules.first,
        };
        for (vertex, color) in rules.colored {
            let vertex = known(vertex)?;
            let is_repeat = stones.blue.contains(vertex) == (color == Color::Blue);
            if graphs.terminals.contains(&vertex) || !stones.free.contains(vertex) && !is_repeat {
                return Err(GraphError::CannotColor { vertex }.into());
            }
            stones.color(vertex, color);
        }
        let (solver, winner) = (solver(&graphs), graphs.winner(stones));
        Ok(Self(SearchGame::new(
            HexPosition { graphs: Arc::new(graphs), vertices, stones, winner },
            solver,
        )))
    }

    /// The two vertices that Blue must join.
    pub fn terminals(&self) -> [NodeIndex; 2] {
        self.0.position().graphs.terminals.map(NodeIndex::new)
    }

    /// The vertex's color. `None` if it is free, a terminal or not in the graph.
    pub fn color(&self, vertex: NodeIndex) -> Option<Color> {
        let has_it =
            |&color: &Color| VertexSet(self.0.position().stones_of(color)).contains(vertex);
        Color::BOTH.into_iter().find(has_it)
    }

    /// Once the game is over, a shortest chain of the winner's vertices, in order and without the
    /// terminals.
    ///
    /// Blue's chain leads from the first terminal to the second. Red has one only on the graph of a
    /// [`Board`], where it joins the top and the bottom. On any other graph Red's win gives `None`.
    #[doc(alias = "winning chain")]
    pub fn winning_path(&self) -> Option<Vec<NodeIndex>> {
        self.0.position().winning_path()
    }
}

impl Board {
    /// A new game on this board, with `first` to move.
    pub fn game(&self, first: Color) -> HexGame {
        let game = HexGame::new(&self.graph(), Rules::new(self.shores(), first));
        game.expect("every board is within the limits of a game")
    }
}

/// Red gets a graph too, if this one is a board's.
fn graphs_of(graph: &SmallGraph<4>, terminals: [usize; 2]) -> HexGraphs<4> {
    let bound = graph.vertices().iter().last().map_or(0, |last| last.index() + 1);
    let of_edges = |edges: &mut dyn Iterator<Item = [usize; 2]>| {
        let mut graph = BitGraph::new(bound);
        edges.filter(|[u, v]| u != v).for_each(|[u, v]| graph.join(u, v));
        graph
    };
    let blue = of_edges(&mut (0..bound).flat_map(|u| graph.around(u).iter().map(move |v| [u, v])));
    let has_shores = terminals.iter().all(|it| it + 2 >= bound) && terminals[0] != terminals[1];
    let board = Board::all_of_size(bound)
        .find(|it| has_shores && of_edges(&mut it.edges(Color::Blue)) == blue);
    HexGraphs { red: board.map(|board| of_edges(&mut board.edges(Color::Red))), blue, terminals }
}

impl CombinatorialGame for HexGame {
    forward_to_search_game!(Color, NodeIndex);

    fn guess_move(&self, budget: Budget) -> Option<NodeIndex> {
        let best = self.rate_moves(Lookahead { plies: usize::MAX, seed: Some(0) }, budget);
        best.first().map(|best| *best.mv())
    }

    fn rate_moves(&self, ahead: Lookahead, budget: Budget) -> Vec<Rating<Color, NodeIndex>> {
        let HexPosition { graphs, stones, winner: None, .. } = self.0.position() else {
            return Vec::new();
        };
        let rating =
            |(vertex, worth)| Rating::guess(NodeIndex::new(vertex), (1000.0_f32 * worth) as i32);
        graphs.rate(*stones, ahead, budget).into_iter().map(rating).collect()
    }
}

impl Certified for HexGame {
    type Certificate = Certificate;

    fn try_certificate(&self, budget: Budget) -> Result<Certificate, SearchError> {
        let HexPosition { graphs, stones, .. } = self.0.position();
        self.0.ask(budget, |query| {
            let winner = query.outcome()?.winner().ok_or(SearchError::unprovable(()))?;
            let (unfinished, solver, meter) = query.prove()?;
            let prover = unfinished.get_or_insert_with(|| HexProver::new(graphs, *stones, winner));
            let result = prover.run(&mut **solver, meter);
            unfinished.take_if(|_| !result.as_ref().is_err_and(SearchError::is_pause));
            result
        })
    }

    fn verify(&self, proof: &Certificate) -> Result<Outcome<Color>, CertificateError> {
        proof.check(&self.0.position().graphs, self.0.position().stones).map(Outcome::Win)
    }
}

impl fmt::Debug for HexGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        debug_game(self, "HexGame", f).finish_non_exhaustive()
    }
}
