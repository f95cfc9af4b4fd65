//! Memoized alpha-beta, for outcomes and for margins.
//!
//! A search answers with the exact value if that lies strictly inside its *window*. Otherwise it
//! answers with a bound that tells on which side of the window the value lies.

use super::bounds::Bounds;
use super::frame::{AlphaBetaChild, AlphaBetaFrame};
use super::game_tree::{GameTree, NoPoints};
use super::order::MoveOrder;
use super::{Choice, Memo, Meter, Players, SearchError, SearchStack, hash_of};
use crate::model::{Outcome, Status};

#[derive(Clone)]
pub(super) struct AlphaBeta<P: GameTree> {
    memo: Memo<P, Bounds<P::Value>>,
    /// A frame's next child is its last.
    stack: SearchStack<AlphaBetaFrame<P>, AlphaBetaChild<P>>,
    /// How many of the top frame's moves are listed, if the budget stopped it short of all.
    listed: Option<usize>,
    pub players: Players<P::Player>,
    order: MoveOrder,
    /// The memory that another search takes from the same budget.
    pub other_search_bytes: usize,
}

impl<P: GameTree> AlphaBeta<P> {
    pub fn new() -> Self {
        Self {
            memo: Memo::new(P::heap_size),
            stack: SearchStack::new(),
            listed: None,
            players: Players::new(),
            order: MoveOrder::default(),
            other_search_bytes: 0,
        }
    }

    /// A bound on what a move of `player` is worth to them, which tells whether it reaches `least`.
    /// The move has led to `after`, and earned `points`.
    pub fn bound(
        &mut self,
        player: P::Player,
        option: (P, P::Points),
        least: P::Value,
        meter: &mut Meter,
    ) -> Result<P::Value, SearchError> {
        self.worth(player, option, Bounds::just_below(least), meter)
    }

    /// The same for any window.
    pub fn worth(
        &mut self,
        player: P::Player,
        (after, points): (P, P::Points),
        window: Bounds<P::Value>,
        meter: &mut Meter,
    ) -> Result<P::Value, SearchError> {
        self.players.meet(Status::ToMove(player), 0)?;
        let root = match self.players.meet(after.status(), 1)? {
            Status::Over(outcome) => return Ok(points.into() + outcome.value_for(&player).into()),
            Status::ToMove(mover) => AlphaBetaChild::new(after, mover, points, 0),
        };
        if let Some(value) = recall(&self.memo, &root, player, window) {
            meter.count_hit();
            return Ok(value);
        }
        let found = self.search(&root, root.window(player, window), meter);
        let (value, _) = found.map_err(SearchError::one_ply_later)?;
        Ok(root.worth(player, value))
    }

    /// Frees at least half of the memory limit for another search. Returns the bytes that it keeps.
    pub fn shrink_to_half(&mut self, meter: &Meter) -> usize {
        let half = meter.memory_beside(0) / 2;
        if self.stack.bytes() > half {
            self.stack = SearchStack::new();
        }
        self.memo.shrink_to(half - self.stack.bytes());
        self.memo.bytes() + self.stack.bytes()
    }

    /// The root's value, and the place of a move that reaches it.
    fn search(
        &mut self,
        root: &AlphaBetaChild<P>,
        window: Bounds<P::Value>,
        meter: &mut Meter,
    ) -> Result<(P::Value, usize), SearchError> {
        let is_this_search = |frame: &AlphaBetaFrame<P>| {
            frame.window == window && frame.node.position == root.position
        };
        if !self.stack.root().is_some_and(is_this_search) {
            meter.spend_node()?;
            (self.stack, self.listed) = (SearchStack::new(), Some(0));
            self.push(root.clone(), window)?;
            self.stack.count_owned(root.position.heap_size());
        }
        let result = self.run(meter);
        if !result.as_ref().is_err_and(SearchError::is_pause) {
            self.stack = SearchStack::new();
        }
        result
    }

    fn run(&mut self, meter: &mut Meter) -> Result<(P::Value, usize), SearchError> {
        if let Some(listed) = self.listed.take() {
            self.expand(listed, meter)?;
        }
        loop {
            if let Some(answer) = self.step(meter)? {
                return Ok(answer);
            }
        }
    }

    /// Takes up the top frame's next child, or ends the frame. Returns the root's answer.
    #[inline]
    fn step(&mut self, meter: &mut Meter) -> Result<Option<(P::Value, usize)>, SearchError> {
        let (child, (frame, _)) = (self.stack.pop_child(), self.stack.top());
        let Some(child) = child.filter(|_| !frame.is_cut_off()) else {
            return Ok(self.close(meter));
        };
        // A sibling's search may have solved the child since it was listed.
        let (mover, window) = (frame.node.mover, frame.remaining_window());
        if let Some(value) = recall(&self.memo, &child, mover, window) {
            meter.count_hit();
            frame.consider(value, child.index);
            return Ok(None);
        }
        if let Err(spent) = meter.spend_node() {
            self.stack.push_child(child);
            return Err(spent);
        }
        let window = child.window(mover, window);
        self.push(child, window)?;
        self.expand(0, meter).map(|()| None)
    }

    #[inline]
    fn push(
        &mut self,
        node: AlphaBetaChild<P>,
        window: Bounds<P::Value>,
    ) -> Result<(), SearchError> {
        let is_same = |one: &AlphaBetaFrame<P>, other: &AlphaBetaFrame<P>| {
            one.node.position == other.node.position
        };
        self.stack.push_unique(node.hash, AlphaBetaFrame::new(node, window), is_same)
    }

    /// Looks at every move of the top frame before searching any, since one that is over or
    /// remembered may settle the frame for free. The first few are `listed` already.
    #[inline]
    fn expand(&mut self, mut listed: usize, meter: &mut Meter) -> Result<(), SearchError> {
        let (ply, (frame, _)) = (self.stack.depth() - 1, self.stack.top());
        let (position, mover) = (frame.node.position.clone(), frame.node.mover);
        for mv in position.moves().skip(listed) {
            self.stack.count_moves(1);
            let (child, points) = position.after(mv);
            let value = match self.players.meet(child.status(), ply + 1)? {
                Status::Over(outcome) => Some(points.into() + outcome.value_for(&mover).into()),
                Status::ToMove(next) => {
                    self.list(AlphaBetaChild::new(child, next, points, listed), meter)?
                }
            };
            if let Some(value) = value {
                let (frame, _) = self.stack.top();
                frame.consider(value, listed);
                if frame.is_cut_off() {
                    return Ok(());
                }
            }
            listed += 1;
            meter.step().inspect_err(|_| self.listed = Some(listed))?;
        }
        self.memo.shrink_to(self.memo_limit(meter));
        // The look-ups are made in a row, so that their cache misses overlap.
        let (frame, children) = self.stack.top();
        for child in children.iter().filter(|_| !P::LOOKS_UP_WHILE_LISTING && children.len() > 1) {
            if let Some(value) = recall(&self.memo, child, mover, frame.remaining_window()) {
                frame.consider(value, child.index);
                if frame.is_cut_off() {
                    meter.count_hit();
                    return Ok(());
                }
            }
        }
        for child in children.iter_mut() {
            let recall = |position: &P| self.memo.get(hash_of(position), position).copied();
            child.promise = child.position.promise(mover, recall).unwrap_or(child.points);
        }
        self.order.sort(children, mover);
        if listed == 0 {
            frame.consider(P::value_without_moves(ply)?, 0);
        }
        Ok(())
    }

    /// Adds a child to the top frame, or returns what its move is worth if that is looked up at
    /// once and found.
    #[inline]
    fn list(
        &mut self,
        child: AlphaBetaChild<P>,
        meter: &mut Meter,
    ) -> Result<Option<P::Value>, SearchError> {
        if P::LOOKS_UP_WHILE_LISTING {
            let (frame, _) = self.stack.top();
            if let Some(value) =
                recall(&self.memo, &child, frame.node.mover, frame.remaining_window())
            {
                meter.count_hit();
                return Ok(Some(value));
            }
        }
        self.stack.count_owned(child.position.heap_size());
        self.stack.push_child(child);
        meter.check_memory(self.stack.bytes()).map(|()| None)
    }

    /// Ends the top frame and hands its value up. Returns the root's answer.
    #[inline]
    fn close(&mut self, meter: &Meter) -> Option<(P::Value, usize)> {
        // This comes before the pop, which then copies only what the memo keeps.
        if let Some((parent, frame)) = self.stack.top_two() {
            parent.consider(frame.node.worth(parent.node.mover, frame.best), frame.node.index);
            self.order.learn(parent, &frame.node);
        }
        let (frame, work) = self.stack.pop()?;
        let (answer, is_root) = ((frame.best, frame.best_index), self.stack.depth() == 0);
        let (bounds, AlphaBetaChild { position, hash, .. }) = (frame.bounds(), frame.node);
        self.memo.insert(hash, position, bounds, work, self.memo_limit(meter));
        is_root.then_some(answer)
    }

    #[inline]
    fn memo_limit(&self, meter: &Meter) -> usize {
        meter.memory_beside(self.stack.bytes() + self.other_search_bytes)
    }
}

/// For games that are won, drawn or lost.
impl<P: GameTree<Value = i8, Points = NoPoints>> AlphaBeta<P> {
    /// The outcome, and unless the game is over the place of a move that keeps it.
    pub fn solve(
        &mut self,
        position: &P,
        meter: &mut Meter,
    ) -> Result<(Outcome<P::Player>, Option<usize>), SearchError> {
        let mover = match self.players.meet(position.status(), 0)? {
            Status::Over(outcome) => return Ok((outcome, None)),
            Status::ToMove(mover) => mover,
        };
        let root = AlphaBetaChild::new(position.clone(), mover, NoPoints, 0);
        let (value, index) =
            self.search(&root, Bounds::open(), meter).map_err(SearchError::of_position)?;
        Ok((self.players.outcome(mover, value), Some(index)))
    }

    /// A move that keeps the claim: of those that the memo knows, the one with the fewest replies.
    pub fn advise(&mut self, choice: Choice<'_, P>, meter: &mut Meter) -> Result<usize, SearchError>
    where
        P: super::Position<Player = <P as GameTree>::Player>,
    {
        let window = Bounds::just_below(choice.claim.must_win.into());
        let node = |position: &P| {
            let mover = GameTree::status(position).mover()?;
            Some(AlphaBetaChild::new(position.clone(), mover, NoPoints, 0))
        };
        let root = node(choice.position).ok_or_else(SearchError::unsteady_moves)?;
        let is_known = |option: &P| {
            node(option).and_then(|it| recall(&self.memo, &it, root.mover, window))
                >= Some(window.upper)
        };
        let known = choice.options.iter().enumerate().filter(|(_, option)| is_known(option));
        match known.min_by_key(|(_, option)| GameTree::moves(*option).count()) {
            Some((place, _)) => Ok(place),
            None => Ok(self.search(&root, window, meter).map_err(SearchError::of_position)?.1),
        }
    }

    /// Whether a move of `player`, which has led to `after`, is worth `least` to them or more.
    pub fn reaches(
        &mut self,
        (player, after): (P::Player, P),
        least: i8,
        meter: &mut Meter,
    ) -> Result<bool, SearchError> {
        let bound = self.bound(player, (after, NoPoints), least, meter);
        Ok(bound.map_err(SearchError::of_position)? >= least)
    }
}

/// What the move to `child` is worth to `mover`, if the memo knows as much as the window asks.
// Left to the compiler, this is a call, which costs a tenth of the time of Connect Four.
#[inline(always)]
fn recall<P: GameTree>(
    memo: &Memo<P, Bounds<P::Value>>,
    child: &AlphaBetaChild<P>,
    mover: P::Player,
    window: Bounds<P::Value>,
) -> Option<P::Value> {
    let own = memo.get(child.hash, &child.position)?;
    let known = own.handed_over(child.mover == mover).plus(child.points.into());
    if known.lower >= window.upper {
        return Some(known.lower);
    }
    (known.upper <= window.lower || known.lower == known.upper).then_some(known.upper)
}
