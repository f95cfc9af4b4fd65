//! The position of a game in progress, and the questions that go to its solver.

use alloc::boxed::Box;
use alloc::sync::Arc;
use alloc::vec::Vec;

use petgraph::graph::NodeIndex;

use super::prover::HexProver;
use super::search::Analyzer;
use super::solver::HexSolver;
use super::stones::{HexGraphs, Stones, shortest_path};
use crate::graph::{BitSet, GraphError, VertexSet};
use crate::model::{Color, IllegalMove, Lookahead, Outcome, Status};
use crate::search::{Budget, Meter, Query, SearchError, Searchable};

/// The nodes of the look ahead by which a lost player chooses.
const DEFENSE_NODES: u64 = 50;
/// No budget stops it, so in a dense graph it gets only this many, over the square of the edges' ends.
const DEFENSE_WORK: u64 = 1 << 24;

#[derive(Clone)]
pub(super) struct HexPosition {
    pub graphs: Arc<HexGraphs<4>>,
    /// Without the holes.
    pub vertices: BitSet<4>,
    pub stones: Stones<4>,
    pub winner: Option<Color>,
}

impl HexPosition {
    pub fn stones_of(&self, color: Color) -> BitSet<4> {
        self.stones.of(color, &self.graphs) & self.vertices
    }

    /// `None` if nobody has won yet, or if the winner has no graph.
    pub fn winning_path(&self) -> Option<Vec<NodeIndex>> {
        let (winner, terminals) = (self.winner?, self.graphs.terminals);
        let path = shortest_path(self.graphs.graph(winner)?, terminals, self.stones_of(winner));
        Some(path.into_iter().filter(|it| !terminals.contains(it)).map(NodeIndex::new).collect())
    }

    fn wins_at_once(&self, stones: Stones<4>, vertex: usize) -> bool {
        let Stones { free, blue, .. } = stones.after(vertex);
        if stones.mover == Color::Blue {
            self.graphs.connects(blue)
        } else {
            !self.graphs.connects(blue | free)
        }
    }

    fn win_in_one(&self, stones: Stones<4>) -> Option<usize> {
        // Only a vertex of any one way can cut all, and only one that touches a terminal's group
        // can join.
        let [from, _] = self.graphs.terminals;
        let around = |vertex| self.graphs.blue.around(vertex);
        let candidates = match stones.mover {
            Color::Blue => self
                .graphs
                .blue
                .around_all((stones.blue | BitSet::of(from)).reached_from(from, around)),
            Color::Red => {
                shortest_path(&self.graphs.blue, self.graphs.terminals, stones.blue | stones.free)
                    .into_iter()
                    .collect()
            }
        };
        (candidates & stones.free).iter().find(|&vertex| self.wins_at_once(stones, vertex))
    }

    fn outcome_if(&self, mover_wins: bool) -> Outcome<Color> {
        Outcome::Win(self.stones.mover.or_opponent(mover_wins))
    }
}

impl Searchable for HexPosition {
    type Player = Color;
    type Move = NodeIndex;
    type Solver = Box<dyn HexSolver>;
    type Prover = HexProver;

    fn status(&self) -> Status<Color> {
        self.winner.map_or(Status::ToMove(self.stones.mover), |it| Status::Over(Outcome::Win(it)))
    }

    fn moves(&self) -> impl Iterator<Item = NodeIndex> {
        self.stones.free.iter().map(NodeIndex::new)
    }

    /// The likeliest wins come first, so that a search that is stopped has proved those.
    fn moves_to_search(&self) -> impl Iterator<Item = NodeIndex> {
        Analyzer::new(HexGraphs::clone(&self.graphs))
            .ranked(self.stones)
            .into_iter()
            .map(NodeIndex::new)
    }

    fn move_id(&self, mv: &NodeIndex) -> Result<usize, IllegalMove> {
        match mv.index() {
            vertex if !VertexSet(self.vertices).contains(*mv) => {
                Err(IllegalMove::because(GraphError::UnknownVertex { vertex }))
            }
            vertex if self.stones.free.contains(vertex) => {
                Ok(self.graphs.first_image(self.stones, vertex))
            }
            vertex if self.graphs.terminals.contains(&vertex) => {
                Err(IllegalMove::new("that vertex is a terminal"))
            }
            _ => Err(IllegalMove::new("that vertex is already colored")),
        }
    }

    fn play(&mut self, mv: &NodeIndex, _: &mut Self::Solver) {
        self.winner = self.wins_at_once(self.stones, mv.index()).then_some(self.stones.mover);
        self.stones = self.stones.after(mv.index());
    }

    fn undo(&mut self, mv: &NodeIndex, _: &mut Self::Solver) {
        let (Stones { free, blue, mover }, vertex) = (self.stones, BitSet::of(mv.index()));
        self.stones = Stones { free: free | vertex, blue: blue - vertex, mover: mover.opponent() };
        self.winner = None;
    }

    fn allows_win_in_one(&self, mv: &NodeIndex) -> bool {
        !self.wins_at_once(self.stones, mv.index())
            && self.win_in_one(self.stones.after(mv.index())).is_some()
    }

    fn outcome(&self, query: &mut Query<'_, Self>) -> Result<Outcome<Color>, SearchError> {
        let (solver, meter) = query.search()?;
        Ok(self.outcome_if(solver.wins(self.stones, meter)?))
    }

    fn outcome_after(
        &self,
        mv: &NodeIndex,
        _: Outcome<Color>,
        solver: &mut Self::Solver,
        meter: &mut Meter,
    ) -> Result<Option<Outcome<Color>>, SearchError> {
        Ok(Some(self.outcome_if(!solver.wins(self.stones.after(mv.index()), meter)?)))
    }

    fn best_move(
        &self,
        win: Outcome<Color>,
        query: &mut Query<'_, Self>,
    ) -> Result<Option<NodeIndex>, SearchError> {
        let moves = self.win_in_one(self.stones).map(NodeIndex::new).into_iter();
        query.first_to_achieve(moves.chain(self.moves_to_search()), win)
    }

    fn strongest_move(
        &self,
        outcome: Outcome<Color>,
        query: &mut Query<'_, Self>,
    ) -> Result<Option<NodeIndex>, SearchError> {
        if outcome == self.outcome_if(true) {
            return query.best_move();
        }
        let edges: usize =
            self.stones.free.iter().map(|it| self.graphs.blue.around(it).len()).sum();
        let nodes = DEFENSE_NODES.min(DEFENSE_WORK / (1 + edges as u64).pow(2));
        let ahead = Lookahead { plies: usize::MAX, seed: Some(0) };
        let rated = self.graphs.rate(self.stones, ahead, Budget::default().nodes(nodes));
        let mut moves = rated.iter().map(|it| NodeIndex::new(it.0));
        Ok(moves.clone().find(|mv| !self.allows_win_in_one(mv)).or(moves.next()))
    }
}
