//! The position of a game in progress, and the questions that go to its solver.

use alloc::boxed::Box;
use alloc::sync::Arc;
use alloc::vec::Vec;

use petgraph::graph::NodeIndex;

use super::search::{Analyst, SearchBoard};
use super::stones::{Map, Stones};
use crate::graph::{BitGraph, GraphError, Set};
use crate::model::{Color, IllegalMove, Outcome, Status};
use crate::search::{Budget, Inquiry, Meter, ProofSearch, SearchError, Searchable};

/// The nodes of the look ahead by which a lost player chooses.
const RESISTANCE_NODES: u64 = 50;

/// A search and its analyst, whatever the width of their sets.
pub(super) trait Solver: Send {
    fn wins(&mut self, stones: Stones<4>, meter: &mut Meter) -> Result<bool, SearchError>;
    fn guess(&self, stones: Stones<4>, budget: Budget) -> Option<usize>;
    fn boxed_clone(&self) -> Box<dyn Solver>;
}

impl<const W: usize> Solver for ProofSearch<SearchBoard<W>> {
    fn wins(&mut self, stones: Stones<4>, meter: &mut Meter) -> Result<bool, SearchError> {
        ProofSearch::wins(self, stones.resized(), meter)
    }

    fn guess(&self, stones: Stones<4>, budget: Budget) -> Option<usize> {
        Analyst::new(self.board().analyst.map.clone())
            .guess(stones.resized(), &mut Meter::new(budget))
    }

    fn boxed_clone(&self) -> Box<dyn Solver> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn Solver> {
    fn clone(&self) -> Self {
        self.boxed_clone()
    }
}

pub(super) fn solver(map: &Map<4>, memory: usize) -> Box<dyn Solver> {
    match map.blue.len() {
        ..=64 => Box::new(ProofSearch::new(SearchBoard::<1>::new(map.resized(), memory))),
        65..=128 => Box::new(ProofSearch::new(SearchBoard::<2>::new(map.resized(), memory))),
        _ => Box::new(ProofSearch::new(SearchBoard::<4>::new(map.resized(), memory))),
    }
}

#[derive(Clone)]
pub(super) struct Position {
    pub map: Arc<Map<4>>,
    /// Without the holes.
    pub vertices: Set<4>,
    pub stones: Stones<4>,
    pub winner: Option<Color>,
}

impl Position {
    fn wins_at_once(&self, stones: Stones<4>, vertex: usize) -> bool {
        let Stones { free, blue, .. } = stones.after(vertex);
        if stones.mover == Color::Blue {
            self.map.is_way(blue)
        } else {
            !self.map.is_way(blue | free)
        }
    }

    fn win_in_one(&self, stones: Stones<4>) -> Option<usize> {
        // Only a vertex of any one way can cut all, and only one that touches a terminal's group can join.
        let [from, _] = self.map.terminals;
        let around = |vertex| self.map.blue.around(vertex);
        let candidates = match stones.mover {
            Color::Blue => (stones.blue | Set::of(from))
                .reached_from(from, around)
                .iter()
                .map(around)
                .fold(Set::EMPTY, |a, b| a | b),
            Color::Red => {
                shortest_path(&self.map.blue, self.map.terminals, stones.blue | stones.free)
                    .into_iter()
                    .collect()
            }
        };
        (candidates & stones.free).iter().find(|&vertex| self.wins_at_once(stones, vertex))
    }

    fn outcome_if(&self, mover_wins: bool) -> Outcome<Color> {
        Outcome::Win(if mover_wins { self.stones.mover } else { self.stones.mover.opponent() })
    }
}

/// A shortest path between two vertices through these, with its ends. Empty if there is none.
pub(super) fn shortest_path(
    graph: &BitGraph<4>,
    [from, to]: [usize; 2],
    through: Set<4>,
) -> Vec<usize> {
    let (mut layers, mut front) = (Vec::new(), Set::of(to));
    let mut unreached = (through | Set::of(from)) - front;
    while !front.contains(from) {
        if front.is_empty() {
            return Vec::new();
        }
        layers.push(front);
        front = front.iter().fold(Set::EMPTY, |all, vertex| all | graph.around(vertex)) & unreached;
        unreached = unreached - front;
    }
    let mut path = alloc::vec![from];
    for layer in layers.into_iter().rev() {
        path.extend((graph.around(path[path.len() - 1]) & layer).first());
    }
    path
}

impl Searchable for Position {
    type Player = Color;
    type Move = NodeIndex;
    type Solver = Box<dyn Solver>;

    fn status(&self) -> Status<Color> {
        self.winner.map_or(Status::ToMove(self.stones.mover), |it| Status::Over(Outcome::Win(it)))
    }

    fn moves(&self) -> impl Iterator<Item = NodeIndex> {
        self.stones.free.iter().map(NodeIndex::new)
    }

    /// The likeliest wins come first, so that a search that is stopped has proved those.
    fn moves_to_search(&self) -> impl Iterator<Item = NodeIndex> {
        Analyst::new(Map::clone(&self.map)).ranked(self.stones).into_iter().map(NodeIndex::new)
    }

    fn number(&self, mv: &NodeIndex) -> Result<usize, IllegalMove> {
        match mv.index() {
            vertex if vertex >= self.map.blue.len() || !self.vertices.contains(vertex) => {
                Err(IllegalMove::because(GraphError::UnknownVertex { vertex }))
            }
            vertex if self.stones.free.contains(vertex) => {
                Ok(self.map.first_image(self.stones, vertex))
            }
            vertex if self.map.terminals.contains(&vertex) => {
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
        let (Stones { free, blue, mover }, vertex) = (self.stones, Set::of(mv.index()));
        self.stones = Stones { free: free | vertex, blue: blue - vertex, mover: mover.opponent() };
        self.winner = None;
    }

    fn allows_win_in_one(&self, mv: &NodeIndex) -> bool {
        !self.wins_at_once(self.stones, mv.index())
            && self.win_in_one(self.stones.after(mv.index())).is_some()
    }

    fn outcome(&self, ask: &mut Inquiry<'_, Self>) -> Result<Outcome<Color>, SearchError> {
        Ok(self.outcome_if(ask.search(|solver, meter| solver.wins(self.stones, meter))?))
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
        ask: &mut Inquiry<'_, Self>,
    ) -> Result<Option<NodeIndex>, SearchError> {
        let moves = self.win_in_one(self.stones).map(NodeIndex::new).into_iter();
        ask.first_to_achieve(moves.chain(self.moves_to_search()), win)
    }

    fn strongest_move(
        &self,
        outcome: Outcome<Color>,
        ask: &mut Inquiry<'_, Self>,
    ) -> Result<Option<NodeIndex>, SearchError> {
        if outcome == self.outcome_if(true) {
            return ask.best_move();
        }
        let guess = ask.solver().guess(self.stones, Budget::default().nodes(RESISTANCE_NODES));
        let mut moves = guess.map(NodeIndex::new).into_iter().chain(self.moves());
        Ok(moves.find(|mv| !self.allows_win_in_one(mv)).or(guess.map(NodeIndex::new)))
    }
}
