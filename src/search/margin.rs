//! Alpha-beta with a null window, for games that count points.
//!
//! A search asks whether the mover's margin reaches a *threshold*, and answers with a bound. One
//! that reaches the threshold is a lower bound of the margin, and any other is an upper bound.

use core::cmp::Reverse;

use super::{Memo, MemoValue, Meter, Scoring, SearchError, SearchStack, hash_of};

/// The least and the most that a margin can be.
#[derive(Clone, Copy)]
struct MarginBounds([i64; 2]);

impl MemoValue for MarginBounds {
    fn merge(&mut self, Self([lower, upper]): Self) {
        self.0 = [self.0[0].max(lower), self.0[1].min(upper)];
    }
}

/// A position, and the move that has led to it.
#[derive(Clone)]
pub(super) struct MarginChild<S> {
    position: S,
    hash: u64,
    points: i64,
    has_same_mover: bool,
}

impl<S: Scoring> MarginChild<S> {
    /// A position whose margin is asked for as it is.
    pub fn root(position: S) -> Self {
        Self { hash: hash_of(&position), position, points: 0, has_same_mover: true }
    }

    #[inline]
    pub fn of(parent: &S, mv: S::Move) -> Self {
        let (position, points) = parent.after(mv);
        let has_same_mover = position.mover() == parent.mover();
        Self { points: points.into(), has_same_mover, ..Self::root(position) }
    }

    /// The threshold of its own margin that decides whether the move reaches the parent's.
    #[inline]
    fn threshold(&self, parents: i64) -> i64 {
        if self.has_same_mover { parents - self.points } else { self.points - parents + 1 }
    }

    /// What the move is worth to its maker, if this is the position's own margin.
    #[inline]
    fn worth(&self, margin: i64) -> i64 {
        self.points + if self.has_same_mover { margin } else { -margin }
    }
}

#[derive(Clone)]
struct MarginFrame<S> {
    node: MarginChild<S>,
    threshold: i64,
    /// The best bound of its moves so far.
    best: Option<i64>,
}

impl<S> MarginFrame<S> {
    #[inline]
    fn is_cut_off(&self) -> bool {
        self.best >= Some(self.threshold)
    }
}

#[derive(Clone)]
pub(super) struct MarginSearch<S> {
    memo: Memo<S, MarginBounds>,
    /// A frame's next child is its last.
    stack: SearchStack<MarginFrame<S>, MarginChild<S>>,
    /// How many of the top frame's moves are listed, if that is not all.
    listed: Option<usize>,
}

impl<S: Scoring> MarginSearch<S> {
    pub fn new() -> Self {
        Self { memo: Memo::new(S::heap_size), stack: SearchStack::new(), listed: None }
    }

    /// A bound on what the move to `child` is worth, which tells whether it reaches `threshold`.
    pub fn bound(
        &mut self,
        child: &MarginChild<S>,
        threshold: i64,
        meter: &mut Meter,
    ) -> Result<i64, SearchError> {
        if let Some(bound) = self.recall(child, threshold, meter) {
            return Ok(bound);
        }
        let threshold = child.threshold(threshold);
        let is_this =
            |it: &MarginFrame<S>| it.threshold == threshold && it.node.position == child.position;
        if !self.stack.root().is_some_and(is_this) {
            meter.spend_node()?;
            self.stack = SearchStack::new();
            self.push(child.clone(), threshold)?;
        }
        let result = self.run(meter);
        if !result.as_ref().is_err_and(SearchError::is_pause) {
            self.stack = SearchStack::new();
        }
        result.map(|margin| child.worth(margin))
    }

    fn run(&mut self, meter: &mut Meter) -> Result<i64, SearchError> {
        loop {
            if let Some(listed) = self.listed.take() {
                self.expand(listed, meter)?;
            }
            let (child, (frame, _)) = (self.stack.pop_child(), self.stack.top());
            let threshold = frame.threshold;
            let Some(child) = child.filter(|_| !frame.is_cut_off()) else {
                let (margin, worth) = self.close(meter);
                if self.stack.depth() == 0 {
                    return Ok(margin);
                }
                self.consider(worth);
                continue;
            };
            // A sibling's search may have solved the child since it was listed.
            if let Some(bound) = self.recall(&child, threshold, meter) {
                self.consider(bound);
            } else if let Err(spent) = meter.spend_node() {
                self.stack.push_child(child);
                return Err(spent);
            } else {
                let threshold = child.threshold(threshold);
                self.push(child, threshold)?;
            }
        }
    }

    #[inline]
    fn push(&mut self, node: MarginChild<S>, threshold: i64) -> Result<(), SearchError> {
        self.listed = Some(0);
        let is_same =
            |one: &MarginFrame<S>, other: &MarginFrame<S>| one.node.position == other.node.position;
        self.stack.push_unique(node.hash, MarginFrame { node, threshold, best: None }, is_same)
    }

    /// Looks every move of the top frame up before searching any, and puts those with the most
    /// points first. The first few are `listed` already.
    fn expand(&mut self, mut listed: usize, meter: &mut Meter) -> Result<(), SearchError> {
        let (frame, _) = self.stack.top();
        let (position, threshold) = (frame.node.position.clone(), frame.threshold);
        for mv in position.moves().skip(listed) {
            self.stack.count_move();
            let child = MarginChild::of(&position, mv);
            if let Some(bound) = self.recall(&child, threshold, meter) {
                self.consider(bound);
                if bound >= threshold {
                    return Ok(());
                }
            } else {
                self.stack.count_owned(child.position.heap_size());
                self.stack.push_child(child);
                meter.check_line(self.stack.bytes())?;
            }
            listed += 1;
            meter.step().inspect_err(|_| self.listed = Some(listed))?;
        }
        self.memo.shrink_to(meter.memory_beside(self.stack.bytes()));
        let (_, children) = self.stack.top();
        children.sort_by_key(|child| Reverse(child.points));
        children.reverse();
        Ok(())
    }

    #[inline]
    fn consider(&mut self, bound: i64) {
        let (frame, _) = self.stack.top();
        frame.best = frame.best.max(Some(bound));
    }

    /// A bound on what the move to `child` is worth, if the memo knows as much as the threshold
    /// asks.
    #[inline]
    fn recall(&self, child: &MarginChild<S>, threshold: i64, meter: &mut Meter) -> Option<i64> {
        let MarginBounds([lower, upper]) = *self.memo.get(child.hash, &child.position)?;
        let margin = match child.threshold(threshold) {
            threshold if lower >= threshold => lower,
            threshold if upper < threshold => upper,
            _ => return None,
        };
        meter.count_hit();
        Some(child.worth(margin))
    }

    /// Ends the top frame. Returns its bound, and what that is worth to its parent.
    #[inline]
    fn close(&mut self, meter: &Meter) -> (i64, i64) {
        let (frame, work) = self.stack.pop().expect("a search has a frame");
        let (bound, range) = match frame.best {
            None => (0, [0, 0]),
            Some(best) if frame.is_cut_off() => (best, [best, i64::MAX]),
            Some(best) => (best, [i64::MIN, best]),
        };
        let (worth, limit) = (frame.node.worth(bound), meter.memory_beside(self.stack.bytes()));
        self.memo.insert(frame.node.hash, frame.node.position, MarginBounds(range), work, limit);
        (bound, worth)
    }
}
