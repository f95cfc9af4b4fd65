//! A good move where the winner is out of reach: keep a connection, or else look a few moves ahead.

use alloc::vec;
use alloc::vec::Vec;

use foldhash::fast::FixedState;
use indexmap::IndexSet;

use super::resistance::{Guess, best_first, conduct};
use super::search::{Analyzer, CARRIERS, HexChild};
use super::stones::{HexGraphs, Stones};
use crate::model::{Color, Lookahead};
use crate::search::{Budget, Meter, SearchError};

/// How many full connections to one vertex are kept when looking for the mover's own.
const MANY_CARRIERS: usize = 16;
/// How many moves are looked at, for each ply. The number of plies limits the depth of a recursion.
const WIDTHS: [usize; 4] = [12, 8, 5, 4];
/// More than any position that is not decided is worth.
const WIN: f32 = 2.0;
/// A look ahead of fewer plies sees no connections, and goes by the current alone.
const PLIES_TO_CONNECT: usize = 4;

impl HexGraphs<4> {
    /// [`Analyzer::rate`], on sets of as few words as hold the graph.
    pub fn rate(&self, stones: Stones<4>, ahead: Lookahead, budget: Budget) -> Vec<Guess> {
        let meter = &mut Meter::new(budget);
        match self.blue.len() {
            ..=64 => Analyzer::<1>::new(self.resized()).rate(stones.resized(), ahead, meter),
            65..=128 => Analyzer::<2>::new(self.resized()).rate(stones.resized(), ahead, meter),
            _ => Analyzer::new(self.clone()).rate(stones, ahead, meter),
        }
    }
}

impl<const W: usize> Analyzer<W> {
    /// Every free vertex, those first that are likeliest to win.
    pub fn ranked(&mut self, stones: Stones<W>) -> Vec<usize> {
        let children = self.filled(stones).map_or(Vec::new(), |filled| self.children(filled));
        let first =
            self.connecting_move(stones).into_iter().chain(children.into_iter().map(|it| it.0));
        let others = self.by_current(stones, || 0).into_iter().map(|it| it.0);
        IndexSet::<_, FixedState>::from_iter(first.chain(others)).into_iter().collect()
    }

    /// Every free vertex, the best first, by the deepest look ahead that the budget allows. The
    /// position is not over.
    fn rate(&mut self, stones: Stones<W>, ahead: Lookahead, meter: &mut Meter) -> Vec<Guess> {
        let (blur, passes): (usize, &[usize]) = match ahead.plies {
            ..=1 => (4096, &[]),
            2..=5 => (512, &[]),
            6..=7 => (128, &[1]),
            _ => (32, &[1, 2, WIDTHS.len()]),
        };
        let mut all = self.by_current(stones, ahead.errors(blur));
        if ahead.plies < PLIES_TO_CONNECT || meter.check_wait().is_err() {
            return all;
        }
        let mut best = Vec::from_iter(self.connecting_move(stones).map(|vertex| (vertex, 1.0)));
        if best.is_empty() && meter.check_wait().is_ok() {
            let mut children =
                self.filled(stones).map_or(Vec::new(), |filled| self.children(filled));
            let is_child = |it: &&Guess| children.iter().any(|child| child.0 == it.0);
            best = all.iter().filter(is_child).copied().collect();
            if children.is_empty() {
                best.extend(self.intrusion(stones, &all));
            }
            children.truncate(ahead.seed.map_or(usize::MAX, |_| WIDTHS[0]));
            for &plies in if children.len() > 1 { passes } else { &[] } {
                let look = (&WIDTHS[1..plies], ahead);
                let Ok(worths) = self.worths(&children, stones, look, meter) else { break };
                best = children.iter().map(|child| child.0).zip(worths).collect();
                best_first(&mut best);
                children.sort_by_cached_key(|child| best.iter().position(|it| it.0 == child.0));
                best.iter_mut().for_each(|it| it.1 = it.1.clamp(-0.999, 1.0));
            }
        }
        // The moves that are not worth a search come last.
        all.retain(|it| best.iter().all(|better| better.0 != it.0));
        let is_rated = !best.is_empty();
        best.extend(
            all.into_iter().map(|(vertex, share)| (vertex, if is_rated { -1.0 } else { share })),
        );
        best
    }

    /// Every free vertex with its share of the greatest current, after an `error` in 1,024ths.
    fn by_current(&self, stones: Stones<W>, mut error: impl FnMut() -> i64) -> Vec<Guess> {
        let mut currents = vec![0.0; self.graphs.blue.len()];
        for groups in self.groups(stones).0.iter().flatten() {
            conduct(groups, Default::default(), &mut currents);
        }
        let blurred = |vertex| (vertex, currents[vertex] * (1.0 + error() as f32 / 1024.0));
        let mut all: Vec<Guess> = stones.free.iter().map(blurred).collect();
        best_first(&mut all);
        let most = all.first().map_or(1.0, |best| best.1.max(f32::MIN_POSITIVE));
        all.into_iter().map(|(vertex, current)| (vertex, (current / most - 1.0) * 0.9)).collect()
    }

    /// What each child is worth. If only the best is wanted, the others get a bound.
    fn worths(
        &mut self,
        children: &[HexChild<W>],
        Stones { free, mover, .. }: Stones<W>,
        (widths, ahead): (&[usize], Lookahead),
        meter: &mut Meter,
    ) -> Result<Vec<f32>, SearchError> {
        // Players differ the most in their openings.
        let blur = if self.graphs.blue.len() - free.len() < 6 { 128 } else { 8 };
        let (mut worths, mut best, mut error) =
            (Vec::new(), -WIN, ahead.errors(blur + 128 / ahead.plies));
        for &child in children {
            let error = error() as f32 / 1024.0;
            let least = ahead.seed.map_or(-WIN, |_| best - error);
            let worth = self.best_of(&[child], mover, widths, [least, WIN], meter)?;
            worths.push(if worth > least { worth + error } else { -WIN });
            best = best.max(worth + error);
        }
        Ok(worths)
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
    fn intrusion(&mut self, stones: Stones<W>, all: &[Guess]) -> Option<Guess> {
        let threats = self.threats(stones, stones.mover.opponent(), CARRIERS);
        let carrier = threats.and_then(|threats| threats.smallest).map_or(stones.free, |it| it.0);
        all.iter().find(|it| carrier.contains(it.0)).map(|it| (it.0, -0.999))
    }

    /// Alpha-beta: what the best child is worth to the mover.
    fn best_of(
        &mut self,
        children: &[HexChild<W>],
        mover: Color,
        widths: &[usize],
        [mut alpha, beta]: [f32; 2],
        meter: &mut Meter,
    ) -> Result<f32, SearchError> {
        for &(_, child) in children {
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
                    -self.best_of(&replies, stones.mover, deeper, [-beta, -alpha], meter)?
                }
            };
            alpha = alpha.max(worth);
            if alpha >= beta {
                break;
            }
        }
        Ok(alpha)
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
