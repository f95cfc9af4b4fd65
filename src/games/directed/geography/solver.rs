//! Depth-first proof-number search (Nagai 2002).
//!
//! These games are won by narrow forcing lines, which lie beside vast open ones. So the search does
//! not finish a move before it tries the next: it stays with a move only while that looks the
//! cheapest to prove, which at first is the one with the fewest replies. Every move uses something
//! up, so no position repeats.

use alloc::sync::Arc;
use alloc::vec::Vec;

use super::board::{Board, Key, Mark, Settled};
use super::links::{Link, Links};
use crate::graph::Vertex;
use crate::search::{Knowledge, Memo, Meter, SearchError, Stack, hash_of};

const NEVER: u32 = u32::MAX;
/// Below this effort, going back and forth between two moves costs more than it saves.
const SLACK: u32 = 16;

/// How much work it looks to prove that the mover wins, and that the mover loses. A proof that is
/// done takes 0, and the other then takes `NEVER`.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Effort {
    to_win: u32,
    to_lose: u32,
}

impl Effort {
    const WON: Self = Self { to_win: 0, to_lose: NEVER };
    const LOST: Self = Self { to_win: NEVER, to_lose: 0 };
    const UNLIMITED: Self = Self { to_win: NEVER, to_lose: NEVER };

    /// A win needs one option that the opponent loses, and a loss needs all to be won.
    fn of(options: &[Choice]) -> Self {
        let theirs = || options.iter().map(|option| option.effort);
        let all: u64 = theirs().map(|effort| u64::from(effort.to_win)).sum();
        match theirs().map(|effort| effort.to_lose).min() {
            Some(0) => Self::WON,
            least => Self {
                to_win: least.unwrap_or(NEVER),
                to_lose: all.min(u64::from(NEVER - 1)) as u32,
            },
        }
    }
}

impl Knowledge for Effort {
    fn merge(&mut self, newer: Self) {
        *self = newer;
    }
}

/// A move, and the effort for the opponent after it.
#[derive(Clone, Copy)]
struct Choice {
    link: Link,
    effort: Effort,
}

/// A position on the current line. Its children are its options.
#[derive(Clone, Copy)]
struct Frame {
    mark: Mark,
    /// The option that is being searched.
    chosen: usize,
    /// The search goes back up when either effort reaches its limit.
    limits: Effort,
}

/// A real position: the arcs that are left of each link, and the token.
pub(super) type Root = (Vec<u32>, Vertex);

#[derive(Clone)]
pub(crate) struct ProofSearch {
    board: Board,
    memo: Memo<Key, Effort>,
    stack: Stack<Frame, Choice>,
    /// How many of the top frame's options have their efforts, if the budget stopped it short of all.
    estimated: Option<usize>,
    latest: Option<Attempt>,
}

/// A search that has ended, or can go on.
#[derive(Clone)]
struct Attempt {
    root: Root,
    /// Whether it began with an empty memo, so that its course depends on its root alone.
    is_repeatable: bool,
    /// Once it has ended, the winning move if there is one.
    answer: Option<Option<Link>>,
}

impl ProofSearch {
    pub(super) fn new(links: Arc<Links>) -> Self {
        let (board, memo) = (Board::new(links), Memo::new(Key::heap_size));
        Self { board, memo, stack: Stack::new(), estimated: None, latest: None }
    }

    /// Whether the board's rules alone settle a real position.
    pub(super) fn is_plain(&mut self, (counts, token): &Root) -> bool {
        self.latest = None;
        self.board.load(counts, *token).is_some()
    }

    /// Whether the mover wins.
    pub(super) fn wins(&mut self, root: Root, meter: &mut Meter) -> Result<bool, SearchError> {
        Ok(self.solve(root, meter)?.is_some())
    }

    /// A winning move, if the mover has one. Which the search finds first depends on its memo, so it
    /// starts with none. To test the moves in a fixed order instead could take exponentially longer.
    pub(super) fn winning_move(
        &mut self,
        root: Root,
        meter: &mut Meter,
    ) -> Result<Option<Link>, SearchError> {
        if !self.latest.as_ref().is_some_and(|it| it.is_repeatable && it.root == root) {
            self.latest = None;
            self.memo.clear(meter)?;
        }
        self.solve(root, meter)
    }

    fn solve(&mut self, root: Root, meter: &mut Meter) -> Result<Option<Link>, SearchError> {
        let mut attempt = match self.latest.take_if(|latest| latest.root == root) {
            Some(attempt) => attempt,
            None => self.begin(root, meter)?,
        };
        let result = attempt.answer.map_or_else(|| self.run(meter), Ok);
        attempt.answer = result.as_ref().ok().copied();
        let can_go_on = result.as_ref().is_err_and(SearchError::is_pause);
        self.latest = (result.is_ok() || can_go_on).then_some(attempt);
        if !can_go_on {
            self.stack = Stack::new();
        }
        result
    }

    fn begin(&mut self, root: Root, meter: &mut Meter) -> Result<Attempt, SearchError> {
        meter.spend_node()?;
        let answer = self.board.load(&root.0, root.1).map(|settled| match settled {
            Settled::WinsBy(link) => Some(link),
            Settled::Loses => None,
        });
        (self.stack, self.estimated) = (Stack::new(), Some(0));
        self.push(Effort::UNLIMITED);
        Ok(Attempt { root, is_repeatable: self.memo.bytes() == 0, answer })
    }

    fn run(&mut self, meter: &mut Meter) -> Result<Option<Link>, SearchError> {
        if let Some(estimated) = self.estimated.take() {
            self.estimate_options(estimated, meter)?;
        }
        loop {
            let (&mut Frame { limits, .. }, options) = self.stack.top();
            let effort = Effort::of(options);
            if effort.to_win < limits.to_win && effort.to_lose < limits.to_lose {
                self.descend(effort, meter)?;
                continue;
            }
            if self.stack.depth() == 1 {
                let mut options = self.stack.top().1.iter();
                return Ok(options.find(|it| it.effort == Effort::LOST).map(|option| option.link));
            }
            let work = self.stack.pop().map_or(0, |(_, work)| work);
            let (key, room) = (self.board.key(), meter.memory_beside(self.stack.bytes()));
            self.memo.insert(hash_of(key), key.clone(), effort, work, room);
            let (parent, options) = self.stack.top();
            self.board.rewind(parent.mark);
            options[parent.chosen].effort = effort;
            meter.step()?;
        }
    }

    /// Goes into the most promising option, until it looks twice as hard as the next best. So each
    /// return has a greater effort, and the search ends even without a memo.
    fn descend(&mut self, effort: Effort, meter: &mut Meter) -> Result<(), SearchError> {
        meter.spend_node()?;
        let (frame, options) = self.stack.top();
        let (mut best, mut second) = (NEVER, NEVER);
        for (at, option) in options.iter().enumerate() {
            second = second.min(option.effort.to_lose.max(best));
            if option.effort.to_lose < best {
                (best, frame.chosen) = (option.effort.to_lose, at);
            }
        }
        let (chosen, Effort { to_win, to_lose }) = (options[frame.chosen], frame.limits);
        let limits = Effort {
            to_win: match to_lose {
                NEVER => NEVER,
                _ => to_lose - effort.to_lose + chosen.effort.to_win,
            },
            to_lose: to_win.min(second.saturating_mul(2).saturating_add(SLACK)),
        };
        self.board.play(chosen.link);
        self.push(limits);
        self.estimate_options(0, meter)
    }

    /// Starts a frame for the board's position.
    fn push(&mut self, limits: Effort) {
        self.stack.push(Frame { mark: self.board.mark(), chosen: 0, limits });
        for link in self.board.moves() {
            self.stack.push_child(Choice { link, effort: Effort::WON });
            self.stack.count_move();
        }
    }

    /// Gives the top frame's options their efforts, from the one at `start` to the first that wins.
    fn estimate_options(&mut self, start: usize, meter: &mut Meter) -> Result<(), SearchError> {
        let (&mut Frame { mark, .. }, options) = self.stack.top();
        for (at, option) in options.iter_mut().enumerate().skip(start) {
            option.effort = match self.board.play(option.link) {
                Some(Settled::WinsBy(_)) => Effort::WON,
                Some(Settled::Loses) => Effort::LOST,
                None => estimate(&self.board, &self.memo, meter),
            };
            self.board.rewind(mark);
            if option.effort == Effort::LOST {
                break;
            }
            meter.step().inspect_err(|_| self.estimated = Some(at + 1))?;
        }
        meter.check_line(self.stack.bytes())?;
        self.memo.shrink_to(meter.memory_beside(self.stack.bytes()));
        Ok(())
    }
}

fn estimate(board: &Board, memo: &Memo<Key, Effort>, meter: &mut Meter) -> Effort {
    let known = memo.get(hash_of(board.key()), board.key()).inspect(|_| meter.count_hit());
    known.copied().unwrap_or_else(|| Effort { to_win: 1, to_lose: board.moves().count() as u32 })
}
