//! A good move where the winner is out of reach: keep a connection, or else look a few moves ahead.

use alloc::vec;
use alloc::vec::Vec;

use foldhash::fast::FixedState;
use indexmap::IndexSet;

use super::resistance::conduct;
use super::search::{Analyzer, CARRIERS, HexChild};
use super::stones::{HexGraphs, Stones};
use crate::model::Color;
use crate::search::{Budget, Meter, SearchError};

/// How many full connections to one vertex are kept when looking for the mover's own.
const MANY_CARRIERS: usize = 16;
/// How many moves are looked at, for each ply. The number of plies limits the depth of a recursion.
const WIDTHS: [usize; 4] = [12, 8, 5, 4];
/// More than any position that is not decided is worth.
const WIN: f32 = 2.0;

impl HexGraphs<4> {
    /// [`Analyzer::guess`], on sets of as few words as hold the graph.
    pub fn guess(&self, stones: Stones<4>, budget: Budget) -> Option<usize> {
        let meter = &mut Meter::new(budget);
        match self.blue.len() {
            ..=64 => Analyzer::<1>::new(self.resized()).guess(stones.resized(), meter),
            65..=128 => Analyzer::<2>::new(self.resized()).guess(stones.resized(), meter),
            _ => Analyzer::new(self.clone()).guess(stones, meter),
        }
    }
}

impl<const W: usize> Analyzer<W> {
    /// Every free vertex, those first that are likeliest to win.
    pub fn ranked(&mut self, stones: Stones<W>) -> Vec<usize> {
        let children = self.filled(stones).map_or(Vec::new(), |filled| self.children(filled));
        let mut ranked = Vec::from_iter(self.connecting_move(stones));
        let mut scores = vec![0.0; self.graphs.blue.len()];
        self.groups(stones)
            .0
            .iter()
            .flatten()
            .for_each(|it| _ = conduct(it, Default::default(), &mut scores));
        let mut others: Vec<usize> = stones.free.iter().collect();
        others.sort_by(|&one, &other| scores[other].total_cmp(&scores[one]));
        ranked.extend(children.into_iter().map(|child| child.0).chain(others));
        IndexSet::<_, FixedState>::from_iter(ranked).into_iter().collect()
    }

    /// The move of the deepest look ahead that the budget allows. The position is not over.
    pub fn guess(&mut self, stones: Stones<W>, meter: &mut Meter) -> Option<usize> {
        if let Some(connecting_move) = self.connecting_move(stones) {
            return Some(connecting_move);
        }
        let mut children = self.filled(stones).map_or(Vec::new(), |filled| self.children(filled));
        match children[..] {
            [] => return self.intrusion(stones),
            [(only, _)] => return Some(only),
            _ => {}
        }
        children.truncate(WIDTHS[0]);
        for plies in [2, WIDTHS.len()] {
            let Ok((best, _)) =
                self.best_of(&children, stones.mover, &WIDTHS[1..plies], [-WIN, WIN], meter)
            else {
                break;
            };
            children[..=best].rotate_right(1);
        }
        Some(children[0].0)
    }

    /// A move that wins by a connection of the mover's, with or without the help of captured
    /// vertices.
    fn connecting_move(&mut self, stones: Stones<W>) -> Option<usize> {
        let key =
            |this: &mut Self, at| Some(this.threats(at, stones.mover, MANY_CARRIERS)?.smallest?.1);
        key(self, stones).or_else(|| key(self, self.filled(stones).ok()?))
    }

    /// The move of a player who is lost: the vertex with the most current in the opponent's
    /// smallest connection.
    fn intrusion(&mut self, stones: Stones<W>) -> Option<usize> {
        let threats = self.threats(stones, stones.mover.opponent(), CARRIERS);
        let carrier = threats.and_then(|threats| threats.smallest).map_or(stones.free, |it| it.0);
        self.ranked(stones).into_iter().find(|&vertex| carrier.contains(vertex))
    }

    /// Alpha-beta: the place of the best child, and what it is worth to the mover.
    fn best_of(
        &mut self,
        children: &[HexChild<W>],
        mover: Color,
        widths: &[usize],
        [mut alpha, beta]: [f32; 2],
        meter: &mut Meter,
    ) -> Result<(usize, f32), SearchError> {
        let mut best = 0;
        for (at, &(_, child)) in children.iter().enumerate() {
            meter.spend_node()?;
            let worth = match (child, widths) {
                (Err(winner), _) => {
                    if winner == mover {
                        WIN
                    } else {
                        -WIN
                    }
                }
                (Ok(stones), []) => -self.worth(stones),
                (Ok(stones), [width, deeper @ ..]) => {
                    let mut replies = self.children(stones);
                    replies.truncate(*width);
                    -self.best_of(&replies, stones.mover, deeper, [-beta, -alpha], meter)?.1
                }
            };
            if worth > alpha {
                (best, alpha) = (at, worth);
            }
            if alpha >= beta {
                break;
            }
        }
        Ok((best, alpha))
    }

    /// Between -1 and 1 for the mover, by how well the players' networks conduct.
    fn worth(&mut self, stones: Stones<W>) -> f32 {
        let (groups, mut scores) = (self.groups(stones), vec![0.0; self.graphs.blue.len()]);
        let mut conductances = [1.0; 2];
        for (side, conductance) in
            [stones.mover, stones.mover.opponent()].into_iter().zip(&mut conductances)
        {
            let Some(groups) = &groups[side] else { continue };
            let threats = self.connections.threats(groups, CARRIERS);
            match side == stones.mover {
                true if threats.smallest.is_some() => return WIN,
                false if threats.must_play.is_empty() => return -WIN,
                _ => *conductance = conduct(groups, threats.reached, &mut scores),
            }
        }
        let [ours, theirs] = conductances;
        (ours - theirs) / (ours + theirs)
    }
}
