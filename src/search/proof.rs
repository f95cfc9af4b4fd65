//! Depth-first proof-number search (Nagai 2002).
//!
//! Many games are won by narrow forcing lines, which lie beside vast open ones. So the search does
//! not finish a move before it tries the next: it stays with a move only while that looks the
//! cheapest to prove. The players alternate, no position repeats, and whoever has no move loses.

use core::hash::Hash;

use super::{Knowledge, Memo, Meter, SearchError, Stack, hash_of};

/// A position that the search changes in place. It may leave out any move that cannot be the only win.
pub(crate) trait Provable: Clone {
    /// A position of the real game.
    type Root: Clone + Eq;
    type Move: Copy;
    /// A position to return to.
    type Mark: Copy;
    type Key: Clone + Eq + Hash;

    /// Whether listing a move is so much work that it counts as a node.
    const MOVES_ARE_NODES: bool = false;

    /// Goes to a real position, and gives its answer if that takes no search.
    fn load(&mut self, root: &Self::Root) -> Option<Answer<Self::Move>>;

    /// Makes a move, and tells whether the next player wins if that takes no search.
    fn play(&mut self, mv: Self::Move) -> Option<bool>;

    /// The most promising come first.
    fn moves(&mut self) -> impl Iterator<Item = Self::Move>;

    /// How hard it looks to prove that the mover loses, before any search.
    fn first_effort(&self) -> u32;

    /// The effort at which to leave a move for one that looks this hard. It must be greater.
    fn patience(next_best: u32) -> u32;

    /// How many of so many moves that may still win are searched for now.
    fn focus(open: usize) -> usize {
        open
    }

    fn mark(&self) -> Self::Mark;

    fn rewind(&mut self, mark: Self::Mark);

    fn key(&self) -> &Self::Key;

    fn heap_size(_key: &Self::Key) -> usize {
        0
    }

    /// What its caches take of the budget.
    fn cache_bytes(&self) -> usize {
        0
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Answer<Move> {
    pub mover_wins: bool,
    /// A search always names one if the mover wins.
    pub winning_move: Option<Move>,
}

const NEVER: u32 = u32::MAX;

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
    fn of<B: Provable>(options: &[Choice<B::Move>]) -> Self {
        if options.iter().any(|option| option.effort == Self::LOST) {
            return Self::WON;
        }
        let theirs = in_focus::<B>(options).iter().map(|option| option.effort);
        let all: u64 = theirs.clone().map(|effort| u64::from(effort.to_win)).sum();
        let least = theirs.map(|effort| effort.to_lose).min();
        Self { to_win: least.unwrap_or(NEVER), to_lose: all.min(u64::from(NEVER - 1)) as u32 }
    }
}

/// The first options, up to the last open one that is in [focus](Provable::focus).
#[inline]
fn in_focus<B: Provable>(options: &[Choice<B::Move>]) -> &[Choice<B::Move>] {
    let mut open = options.iter().enumerate().filter(|(_, option)| option.effort != Effort::WON);
    let beyond = open.nth(B::focus(open.clone().count()));
    &options[..beyond.map_or(options.len(), |(at, _)| at)]
}

impl Knowledge for Effort {
    fn merge(&mut self, newer: Self) {
        *self = newer;
    }
}

/// A move, and the effort for the opponent after it.
#[derive(Clone, Copy)]
struct Choice<Move> {
    mv: Move,
    effort: Effort,
}

/// A position on the current line. Its children are its options.
#[derive(Clone, Copy)]
struct Frame<Mark> {
    mark: Mark,
    /// The option that is being searched.
    chosen: usize,
    /// The search goes back up when either effort reaches its limit.
    limits: Effort,
}

#[derive(Clone)]
pub(crate) struct ProofSearch<B: Provable> {
    board: B,
    memo: Memo<B::Key, Effort>,
    stack: Stack<Frame<B::Mark>, Choice<B::Move>>,
    /// How many of the top frame's options have their efforts, if the budget stopped it short of all.
    estimated: Option<usize>,
    latest: Option<Attempt<B>>,
}

/// A search that has ended, or can go on.
#[derive(Clone)]
struct Attempt<B: Provable> {
    root: B::Root,
    /// Whether it began with an empty memo, so that its course depends on its root alone.
    is_repeatable: bool,
    answer: Option<Answer<B::Move>>,
}

impl<B: Provable> ProofSearch<B> {
    pub fn new(board: B) -> Self {
        Self {
            board,
            memo: Memo::new(B::heap_size),
            stack: Stack::new(),
            estimated: None,
            latest: None,
        }
    }

    pub fn board(&self) -> &B {
        &self.board
    }

    /// Whether the board alone settles a real position.
    pub fn is_plain(&mut self, root: &B::Root) -> bool {
        self.latest = None;
        self.board.load(root).is_some()
    }

    /// Whether the mover wins.
    pub fn wins(&mut self, root: B::Root, meter: &mut Meter) -> Result<bool, SearchError> {
        Ok(self.solve(root, meter)?.mover_wins)
    }

    /// A winning move, if the mover has one. Which the search finds first depends on its memo, so it
    /// starts with none. To test the moves in a fixed order instead could take exponentially longer.
    pub fn winning_move(
        &mut self,
        root: B::Root,
        meter: &mut Meter,
    ) -> Result<Option<B::Move>, SearchError> {
        if !self.latest.as_ref().is_some_and(|it| it.is_repeatable && it.root == root) {
            self.latest = None;
            self.memo.clear(meter)?;
        }
        Ok(self.solve(root, meter)?.winning_move)
    }

    fn solve(&mut self, root: B::Root, meter: &mut Meter) -> Result<Answer<B::Move>, SearchError> {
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

    fn begin(&mut self, root: B::Root, meter: &mut Meter) -> Result<Attempt<B>, SearchError> {
        meter.spend_node()?;
        let answer = self.board.load(&root);
        (self.stack, self.estimated) = (Stack::new(), Some(0));
        if answer.is_none() {
            self.push(Effort::UNLIMITED);
        }
        Ok(Attempt { root, is_repeatable: self.memo.bytes() == 0, answer })
    }

    fn run(&mut self, meter: &mut Meter) -> Result<Answer<B::Move>, SearchError> {
        if let Some(estimated) = self.estimated.take() {
            self.estimate_options(estimated, meter)?;
        }
        loop {
            let (&mut Frame { limits, .. }, options) = self.stack.top();
            let effort = Effort::of::<B>(options);
            if effort.to_win < limits.to_win && effort.to_lose < limits.to_lose {
                self.descend(effort, meter)?;
                continue;
            }
            if self.stack.depth() == 1 {
                let winning =
                    self.stack.top().1.iter().find(|option| option.effort == Effort::LOST);
                let winning_move = winning.map(|option| option.mv);
                return Ok(Answer { mover_wins: winning_move.is_some(), winning_move });
            }
            let work = self.stack.pop().map_or(0, |(_, work)| work);
            let (key, room) = (self.board.key(), self.room(meter));
            self.memo.insert(hash_of(key), key.clone(), effort, work, room);
            let (parent, options) = self.stack.top();
            self.board.rewind(parent.mark);
            options[parent.chosen].effort = effort;
            meter.step()?;
        }
    }

    /// Goes into the most promising option, until it looks harder than the next best. So each
    /// return has a greater effort, and the search ends even without a memo.
    fn descend(&mut self, effort: Effort, meter: &mut Meter) -> Result<(), SearchError> {
        meter.spend_node()?;
        let (frame, options) = self.stack.top();
        let (mut best, mut second) = (NEVER, NEVER);
        for (at, option) in in_focus::<B>(options).iter().enumerate() {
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
            to_lose: to_win.min(B::patience(second)),
        };
        self.board.play(chosen.mv);
        self.push(limits);
        self.estimate_options(0, meter)
    }

    /// Starts a frame for the board's position.
    fn push(&mut self, limits: Effort) {
        self.stack.push(Frame { mark: self.board.mark(), chosen: 0, limits });
        for mv in self.board.moves() {
            self.stack.push_child(Choice { mv, effort: Effort::WON });
            self.stack.count_move();
        }
    }

    /// Gives the top frame's options their efforts, from the one at `start` to the first that wins.
    fn estimate_options(&mut self, start: usize, meter: &mut Meter) -> Result<(), SearchError> {
        let (&mut Frame { mark, .. }, options) = self.stack.top();
        for (at, option) in options.iter_mut().enumerate().skip(start) {
            option.effort = match self.board.play(option.mv) {
                Some(true) => Effort::WON,
                Some(false) => Effort::LOST,
                None => estimate(&self.board, &self.memo, meter),
            };
            self.board.rewind(mark);
            if option.effort == Effort::LOST {
                break;
            }
            let step = if B::MOVES_ARE_NODES { meter.spend_node() } else { meter.step() };
            step.inspect_err(|_| self.estimated = Some(at + 1))?;
        }
        meter.check_line(self.stack.bytes())?;
        self.memo.shrink_to(self.room(meter));
        Ok(())
    }

    fn room(&self, meter: &Meter) -> usize {
        meter.memory_beside(self.stack.bytes() + self.board.cache_bytes())
    }
}

fn estimate<B: Provable>(board: &B, memo: &Memo<B::Key, Effort>, meter: &mut Meter) -> Effort {
    let known = memo.get(hash_of(board.key()), board.key()).inspect(|_| meter.count_hit());
    known.copied().unwrap_or_else(|| Effort { to_win: 1, to_lose: board.first_effort() })
}
