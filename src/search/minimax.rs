//! Memoized alpha-beta over the three values of a game: loss, draw and win.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;

use super::bounds::Bounds;
use super::line::{Frame, Line, Node};
use super::memo::Memo;
use super::order::MoveOrder;
use super::{Budget, Meter, Players, Position, SearchError, Solution, Stats, hash_of};
use crate::model::Status;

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
/// Moves are tried in the order of [`Position::moves`]. If that order keeps proving wrong where
/// leaving the opponent fewer replies would have been right, such moves go first instead.
///
/// # Complexity
///
/// While the memo fits, each reachable position is searched at most a few times, and most not at
/// all. Only one that takes under a hundred moves to solve may be solved again, since that is
/// faster than a large table. With a memo that is much too small the time can be exponential in the
/// depth.
#[derive(Clone)]
pub struct Minimax<P: Position> {
    meter: Meter,
    memo: Memo<P, Bounds>,
    /// Not empty between calls only if the budget stopped a search, which can then go on.
    line: Line<P>,
    /// A position whose winning moves the budget stopped short of, and the verdicts so far.
    survey: Option<Box<(P, Vec<bool>)>>,
    players: Players<P::Player>,
    order: MoveOrder,
}

impl<P: Position> Minimax<P> {
    /// A solver with an empty memo.
    pub fn new(budget: Budget) -> Self {
        Self {
            meter: Meter::new(budget),
            memo: Memo::new(P::heap_size),
            survey: None,
            line: Line::new(),
            players: Players::new(),
            order: MoveOrder::default(),
        }
    }

    /// Replaces the budget, and keeps what the solver has learned.
    pub fn set_budget(&mut self, budget: Budget) {
        self.meter.set_budget(budget);
    }

    /// The work of the latest call, whether or not it found an answer.
    pub fn stats(&self) -> Stats {
        self.meter.stats
    }

    /// The outcome and a best move.
    ///
    /// A best move keeps the outcome, but need not be the quickest way to it.
    ///
    /// # Errors
    ///
    /// The budget is spent, a position repeats on the current line, or the game breaks a law. The
    /// solver stays sound. After a limit on nodes or time, or a cancellation, the same call goes on
    /// where it stopped.
    pub fn solve(&mut self, position: &P) -> Result<Solution<P::Player, P::Move>, SearchError> {
        self.meter.restart();
        let (outcome, best_move) = match self.players.meet(position.status())? {
            Status::Over(outcome) => (outcome, None),
            Status::ToMove(mover) => {
                let (value, index) = self.search(node(position.clone(), mover, 0), Bounds::OPEN)?;
                let best = position.moves().nth(index).ok_or(SearchError::UNSTEADY_MOVES)?;
                (self.players.outcome(mover, value), Some(best))
            }
        };
        let stats = self.meter.stats;
        Ok(Solution { outcome, best_move, stats })
    }

    /// Every move after which the mover wins, in the order of [`Position::moves`].
    ///
    /// # Errors
    ///
    /// As for [`solve`](Self::solve).
    pub fn winning_moves(&mut self, position: &P) -> Result<Vec<P::Move>, SearchError> {
        self.meter.restart();
        let Status::ToMove(mover) = self.players.meet(position.status())? else {
            return Ok(Vec::new());
        };
        position.moves().next().ok_or(SearchError::NO_MOVES)?;
        let stopped = self.survey.take().filter(|survey| survey.0 == *position);
        let mut wins = stopped.map_or_else(Vec::new, |survey| survey.1);
        for mv in position.moves().skip(wins.len()) {
            match self.is_won_by(position.after(mv), mover) {
                Ok(is_won) => wins.push(is_won),
                Err(error) => {
                    self.survey = Some(Box::new((position.clone(), wins)));
                    return Err(error);
                }
            }
        }
        Ok(position.moves().zip(wins).filter_map(|(mv, wins)| wins.then_some(mv)).collect())
    }

    fn is_won_by(&mut self, position: P, player: P::Player) -> Result<bool, SearchError> {
        let node = match self.players.meet(position.status())? {
            Status::Over(outcome) => return Ok(outcome.value_for(&player) > 0),
            Status::ToMove(mover) => node(position, mover, 0),
        };
        if let Some(value) = recall(&self.memo, &node, player, WIN_OR_NOT) {
            self.meter.count_hit();
            return Ok(value > 0);
        }
        let is_mover = node.mover == player;
        let (value, _) = self.search(node, WIN_OR_NOT.handed_over(is_mover))?;
        Ok(if is_mover { value > 0 } else { value < 0 })
    }

    /// The root's value, and the place of a move that reaches it.
    fn search(&mut self, root: Node<P>, window: Bounds) -> Result<(i8, usize), SearchError> {
        let is_this_search =
            |frame: &Frame<P>| frame.window == window && frame.node.position == root.position;
        if !self.line.frames.first().is_some_and(is_this_search) {
            self.line = Line::new();
            self.meter.spend_node()?;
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
        if let Some(value) = recall(&self.memo, &child, mover, window) {
            self.meter.count_hit();
            frame.consider(value, child.index);
            return Ok(None);
        }
        if let Err(spent) = self.meter.spend_node() {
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
        let depth = self.line.frames.len() - 1;
        let mover = self.line.frames[depth].node.mover;
        for (index, mv) in position.moves().enumerate() {
            self.line.frames[depth].work += 1;
            let child = position.after(mv);
            match self.players.meet(child.status())? {
                Status::Over(outcome) => {
                    let frame = &mut self.line.frames[depth];
                    frame.consider(outcome.value_for(&mover), index);
                    if frame.is_cut_off() {
                        return Ok(());
                    }
                }
                Status::ToMove(next) => {
                    self.line.add_child(node(child, next, index));
                    self.meter.check_line(self.line.bytes())?;
                }
            }
        }
        self.memo.shrink_to(self.memo_limit());
        // With nothing between them, the look-ups wait for the memory all at once.
        let (frame, children) = self.line.deepest();
        for child in &*children {
            let window = frame.remaining_window();
            if let Some(value) = recall(&self.memo, child, mover, window) {
                frame.consider(value, child.index);
                if frame.is_cut_off() {
                    self.meter.count_hit();
                    return Ok(());
                }
            }
        }
        self.order.sort(children, mover);
        (frame.work > 0).then_some(()).ok_or(SearchError::NO_MOVES)
    }

    /// Ends the deepest frame and hands its value up. Returns the root's answer.
    #[inline]
    fn close(&mut self) -> Option<(i8, usize)> {
        let frame = self.line.pop()?;
        let answer = (frame.best, frame.best_index);
        let is_root = self.line.frames.is_empty();
        if let Some(parent) = self.line.frames.last_mut() {
            let same_mover = parent.node.mover == frame.node.mover;
            parent.consider(if same_mover { frame.best } else { -frame.best }, frame.node.index);
            self.order.learn(parent, &frame.node);
            parent.work += frame.work;
        }
        let (bounds, Node { position, hash, .. }) = (frame.bounds(), frame.node);
        self.memo.insert(hash, position, bounds, frame.work, self.memo_limit());
        is_root.then_some(answer)
    }

    fn memo_limit(&self) -> usize {
        self.meter.memory_beside(self.line.bytes())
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
    memo: &Memo<P, Bounds>,
    child: &Node<P>,
    mover: P::Player,
    window: Bounds,
) -> Option<i8> {
    let known = memo.get(child.hash, &child.position)?.handed_over(child.mover == mover);
    if known.lower >= window.upper {
        return Some(known.lower);
    }
    (known.upper <= window.lower || known.lower == known.upper).then_some(known.upper)
}

impl<P: Position> Default for Minimax<P> {
    fn default() -> Self {
        Self::new(Budget::default())
    }
}

impl<P: Position> fmt::Debug for Minimax<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.meter.debug_solver("Minimax", f)
    }
}
