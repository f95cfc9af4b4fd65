//! Memoized alpha-beta over the three values of a game: loss, draw and win.

use alloc::vec::Vec;
use core::fmt;

use super::line::{Frame, Line, Node};
use super::memo::{Bounds, Memo};
use super::order::MoveOrder;
use super::{Budget, Limit, Players, Position, SearchError, Solution, Stats, hash_of};
use crate::model::Status;

/// What the current line may take under any budget.
const LINE_ALLOWANCE: usize = 64 << 10;
/// The window that asks only whether the mover wins.
const WIN_OR_NOT: Bounds = Bounds { lower: 0, upper: 1 };

/// Solves positions of one game by depth-first search, and remembers them between calls.
///
/// The memo's key is the whole position, never a hash of it. At the memory limit it drops the
/// entries that were cheapest to compute. The search keeps its own stack, so a line may be millions
/// of moves deep. The [module](crate::search) has an example.
///
/// A solver that is used on several boards or graphs relies on their positions being unequal, as
/// [`Position`] explains.
///
/// Moves are tried in the order of [`Position::moves`]. If that order keeps proving wrong, the
/// moves that leave the opponent the fewest replies go first instead.
///
/// # Complexity
///
/// While the memo fits, each reachable position is searched at most a few times, and most not at
/// all. With a memo that is much too small the time can be exponential in the depth.
#[derive(Clone)]
pub struct Minimax<P: Position> {
    budget: Budget,
    stats: Stats,
    memo: Memo<P>,
    /// Not empty between calls only if the budget stopped a search, which can then go on.
    line: Line<P>,
    players: Players<P::Player>,
    order: MoveOrder,
}

impl<P: Position> Minimax<P> {
    /// A solver with an empty memo.
    pub fn new(budget: Budget) -> Self {
        Self {
            budget,
            stats: Stats::default(),
            memo: Memo::new(),
            line: Line::new(),
            players: Players::new(),
            order: MoveOrder::default(),
        }
    }

    /// Replaces the budget, and keeps what the solver has learned.
    pub fn set_budget(&mut self, budget: Budget) {
        self.budget = budget;
    }

    /// The work of the latest call, whether or not it found an answer.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// The outcome and a best move.
    ///
    /// A best move keeps the outcome, but need not be the quickest way to it.
    ///
    /// # Errors
    ///
    /// The budget is spent, a position repeats on the current line, or the game breaks a law. The
    /// solver stays sound. After a node limit or a cancellation, the same call goes on where it
    /// stopped.
    pub fn solve(&mut self, position: &P) -> Result<Solution<P::Player, P::Move>, SearchError> {
        self.stats = Stats::default();
        let (outcome, best_move) = match self.players.meet(position.status())? {
            Status::Over(outcome) => (outcome, None),
            Status::ToMove(mover) => {
                let (value, index) = self.search(node(position.clone(), mover, 0), Bounds::OPEN)?;
                let best = position.moves().nth(index).ok_or(SearchError::UNSTEADY_MOVES)?;
                (self.players.outcome(mover, value), Some(best))
            }
        };
        let stats = self.stats;
        Ok(Solution { outcome, best_move, stats })
    }

    /// Every move after which the mover wins, in the order of [`Position::moves`].
    ///
    /// # Errors
    ///
    /// As for [`solve`](Self::solve).
    pub fn winning_moves(&mut self, position: &P) -> Result<Vec<P::Move>, SearchError> {
        self.stats = Stats::default();
        let Status::ToMove(mover) = self.players.meet(position.status())? else {
            return Ok(Vec::new());
        };
        let mut moves = position.moves().peekable();
        moves.peek().ok_or(SearchError::NO_MOVES)?;
        let mut winning = Vec::new();
        for mv in moves {
            let child = position.after(mv.clone());
            let value = match self.players.meet(child.status())? {
                Status::Over(outcome) => outcome.value_for(&mover),
                Status::ToMove(next) => self.value_of(node(child, next, 0), mover, WIN_OR_NOT)?,
            };
            if value > 0 {
                winning.push(mv);
            }
        }
        Ok(winning)
    }

    /// What `child` is worth to `mover`, as exactly as the window asks.
    fn value_of(
        &mut self,
        child: Node<P>,
        mover: P::Player,
        window: Bounds,
    ) -> Result<i8, SearchError> {
        if let Some(value) = recall(&self.memo, &mut self.stats, &child, mover, window) {
            return Ok(value);
        }
        let same_mover = child.mover == mover;
        let (value, _) = self.search(child, window.handed_over(same_mover))?;
        Ok(if same_mover { value } else { -value })
    }

    /// The root's value, and the place of a move that reaches it.
    fn search(&mut self, root: Node<P>, window: Bounds) -> Result<(i8, usize), SearchError> {
        let is_this_search =
            |frame: &Frame<P>| frame.window == window && frame.node.position == root.position;
        if !self.line.frames.first().is_some_and(is_this_search) {
            self.line = Line::new();
            self.budget.spend_node(&mut self.stats)?;
            self.open(root, window)?;
        }
        loop {
            if let Some(answer) = self.step()? {
                self.line = Line::new();
                return Ok(answer);
            }
        }
    }

    /// Takes up the deepest frame's next child, or ends the frame. Returns the root's answer.
    #[inline]
    fn step(&mut self) -> Result<Option<(i8, usize)>, SearchError> {
        let child = self.line.next_child();
        let (Some(child), Some(frame)) = (child, self.line.frames.last_mut()) else {
            return Ok(self.close());
        };
        if frame.is_cut_off() {
            return Ok(self.close());
        }
        // A sibling's search may have solved the child since it was listed.
        let (mover, window) = (frame.node.mover, frame.remaining_window());
        if let Some(value) = recall(&self.memo, &mut self.stats, &child, mover, window) {
            frame.consider(value, child.index);
            return Ok(None);
        }
        if let Err(spent) = self.budget.spend_node(&mut self.stats) {
            self.line.add_child(child);
            return Err(spent);
        }
        let window = window.handed_over(child.mover == mover);
        self.open(child, window).map(|()| None)
    }

    /// Starts a frame. A failure leaves the frame half made, so the line is given up.
    #[inline]
    fn open(&mut self, node: Node<P>, window: Bounds) -> Result<(), SearchError> {
        let position = node.position.clone();
        let opened = self.line.push(node, window).and_then(|()| self.expand(&position));
        opened.inspect_err(|_| self.line = Line::new())
    }

    /// Looks at every move of the deepest frame before searching any, since one that is over or
    /// remembered may settle the frame for free.
    #[inline]
    fn expand(&mut self, position: &P) -> Result<(), SearchError> {
        let (depth, memory) = (self.line.frames.len() - 1, self.budget.memory_limit());
        let mut has_moves = false;
        for (index, mv) in position.moves().enumerate() {
            has_moves = true;
            let child = position.after(mv);
            let frame = &mut self.line.frames[depth];
            let (mover, window) = (frame.node.mover, frame.remaining_window());
            let value = match self.players.meet(child.status())? {
                Status::Over(outcome) => outcome.value_for(&mover),
                Status::ToMove(next) => {
                    let child = node(child, next, index);
                    let Some(value) = recall(&self.memo, &mut self.stats, &child, mover, window)
                    else {
                        self.line.add_child(child);
                        if self.line.bytes() > memory.max(LINE_ALLOWANCE) {
                            return Err(self.stats.stopped_by(Limit::Memory));
                        }
                        continue;
                    };
                    value
                }
            };
            frame.consider(value, index);
            if frame.is_cut_off() {
                return Ok(());
            }
        }
        self.memo.shrink_to(self.memo_limit());
        let mover = self.line.frames[depth].node.mover;
        self.order.sort(self.line.children(), mover);
        has_moves.then_some(()).ok_or(SearchError::NO_MOVES)
    }

    /// Ends the deepest frame and hands its value up. Returns the root's answer.
    #[inline]
    fn close(&mut self) -> Option<(i8, usize)> {
        let frame = self.line.pop()?;
        self.order.learn(&frame);
        let bounds = frame.bounds();
        let Node { position, mover, hash, index, .. } = frame.node;
        self.memo.insert(hash, position, bounds, frame.nodes, self.memo_limit());
        let Some(parent) = self.line.frames.last_mut() else {
            return Some((frame.best, frame.best_index));
        };
        let same_mover = parent.node.mover == mover;
        parent.consider(if same_mover { frame.best } else { -frame.best }, index);
        parent.nodes += frame.nodes;
        parent.tried = parent.tried.saturating_add(1);
        None
    }

    fn memo_limit(&self) -> usize {
        self.budget.memory_limit().saturating_sub(self.line.bytes())
    }
}

#[inline]
fn node<P: Position>(position: P, mover: P::Player, index: usize) -> Node<P> {
    let hash = hash_of(&position);
    Node { position, mover, hash, index, rank: 0 }
}

/// What `child` is worth to `mover`, if the memo knows as much as the window asks.
#[inline]
fn recall<P: Position>(
    memo: &Memo<P>,
    stats: &mut Stats,
    child: &Node<P>,
    mover: P::Player,
    window: Bounds,
) -> Option<i8> {
    let known = memo.get(child.hash, &child.position)?.handed_over(child.mover == mover);
    let value = if known.lower >= window.upper {
        known.lower
    } else if known.upper <= window.lower || known.lower == known.upper {
        known.upper
    } else {
        return None;
    };
    stats.count_hit();
    Some(value)
}

impl<P: Position> Default for Minimax<P> {
    fn default() -> Self {
        Self::new(Budget::default())
    }
}

impl<P: Position> fmt::Debug for Minimax<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Minimax")
            .field("budget", &self.budget)
            .field("stats", &self.stats)
            .finish_non_exhaustive()
    }
}
