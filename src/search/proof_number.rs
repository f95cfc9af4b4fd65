//! Depth-first proof-number search (Nagai 2002).
//!
//! Many games are won by narrow forcing lines, which lie beside vast open ones. So the search does
//! not finish a move before it tries the next: it stays with a move only while that looks the
//! cheapest to prove. The players alternate, no position repeats, and whoever has no move loses.

use core::hash::Hash;

use super::{Memo, MemoValue, Meter, SearchError, SearchStack, hash_of};

/// A position that the search changes in place. It may leave out any move that cannot be the only
/// win.
pub(crate) trait Provable: Clone {
    /// A position of the real game.
    type Root: Clone + Eq;
    type Move: Copy;
    /// A position to return to.
    type Checkpoint: Copy;
    type Key: Clone + Eq + Hash;

    /// Whether listing a move is so much work that it counts as a node.
    const MOVES_ARE_NODES: bool = false;

    /// Goes to a real position, and gives its answer if that takes no search.
    fn load(&mut self, root: &Self::Root) -> Option<ProofResult<Self::Move>>;

    /// Makes a move, and tells whether the next player wins if that takes no search.
    fn play(&mut self, mv: Self::Move) -> Option<bool>;

    /// The most promising come first.
    fn moves(&mut self) -> impl Iterator<Item = Self::Move>;

    /// The disproof number of the position before any search.
    fn initial_disproof(&self) -> u32;

    /// The disproof number at which the search leaves a move, if the next best move has
    /// `next_best`. It must be greater than that.
    fn threshold(next_best: u32) -> u32;

    /// How many moves are searched for now, if `open` moves may still win.
    fn focus(open: usize) -> usize {
        open
    }

    fn checkpoint(&self) -> Self::Checkpoint;

    fn rewind(&mut self, checkpoint: Self::Checkpoint);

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
pub(crate) struct ProofResult<Move> {
    pub mover_wins: bool,
    /// A search always names one if the mover wins.
    pub winning_move: Option<Move>,
}

const INFINITY: u32 = u32::MAX;

/// The *proof number* estimates the work to prove that the mover wins, and the *disproof number*
/// the work to prove that the mover loses. When one is 0, the other is `INFINITY`.
#[derive(Clone, Copy, PartialEq, Eq)]
struct ProofNumbers {
    proof: u32,
    disproof: u32,
}

impl ProofNumbers {
    const WON: Self = Self { proof: 0, disproof: INFINITY };
    const LOST: Self = Self { proof: INFINITY, disproof: 0 };
    const UNLIMITED: Self = Self { proof: INFINITY, disproof: INFINITY };

    /// A win needs one option that the opponent loses, and a loss needs all to be won.
    fn of<B: Provable>(options: &[ProofChild<B::Move>]) -> Self {
        if options.iter().any(|option| option.numbers == Self::LOST) {
            return Self::WON;
        }
        let theirs = in_focus::<B>(options).iter().map(|option| option.numbers);
        let all: u64 = theirs.clone().map(|numbers| u64::from(numbers.proof)).sum();
        let least = theirs.map(|numbers| numbers.disproof).min();
        Self { proof: least.unwrap_or(INFINITY), disproof: all.min(u64::from(INFINITY - 1)) as u32 }
    }
}

/// The first options, up to the last open one that is in [focus](Provable::focus).
#[inline]
fn in_focus<B: Provable>(options: &[ProofChild<B::Move>]) -> &[ProofChild<B::Move>] {
    let mut open =
        options.iter().enumerate().filter(|(_, option)| option.numbers != ProofNumbers::WON);
    let beyond = open.nth(B::focus(open.clone().count()));
    &options[..beyond.map_or(options.len(), |(at, _)| at)]
}

impl MemoValue for ProofNumbers {
    fn merge(&mut self, newer: Self) {
        *self = newer;
    }
}

/// A move, and the opponent's numbers after it.
#[derive(Clone, Copy)]
struct ProofChild<Move> {
    mv: Move,
    numbers: ProofNumbers,
}

/// A position on the current line. Its children are its options.
#[derive(Clone, Copy)]
struct ProofFrame<Checkpoint> {
    checkpoint: Checkpoint,
    /// The option that is being searched.
    chosen: usize,
    /// The search goes back up when either number reaches its threshold.
    thresholds: ProofNumbers,
}

#[derive(Clone)]
pub(crate) struct ProofSearch<B: Provable> {
    board: B,
    memo: Memo<B::Key, ProofNumbers>,
    stack: SearchStack<ProofFrame<B::Checkpoint>, ProofChild<B::Move>>,
    /// How many of the top frame's options have their numbers, if the budget stopped it short of
    /// all.
    estimated: Option<usize>,
    latest: Option<Attempt<B>>,
}

/// A search that has ended, or can go on.
#[derive(Clone)]
struct Attempt<B: Provable> {
    root: B::Root,
    /// Whether it began with an empty memo, so that its course depends on its root alone.
    is_repeatable: bool,
    answer: Option<ProofResult<B::Move>>,
}

impl<B: Provable> ProofSearch<B> {
    pub fn new(board: B) -> Self {
        Self {
            board,
            memo: Memo::new(B::heap_size),
            stack: SearchStack::new(),
            estimated: None,
            latest: None,
        }
    }

    pub fn board_mut(&mut self) -> &mut B {
        &mut self.board
    }

    /// Whether the board alone settles a real position.
    pub fn needs_no_search(&mut self, root: &B::Root) -> bool {
        self.latest = None;
        self.board.load(root).is_some()
    }

    /// Whether the mover wins.
    pub fn wins(&mut self, root: B::Root, meter: &mut Meter) -> Result<bool, SearchError> {
        Ok(self.solve(root, meter)?.mover_wins)
    }

    /// A winning move, if the mover has one. Which the search finds first depends on its memo, so
    /// it starts with none. To test the moves in a fixed order instead could take exponentially
    /// longer.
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

    /// The winner, and the winning move that the search comes across with the memo as it is.
    pub fn solve(
        &mut self,
        root: B::Root,
        meter: &mut Meter,
    ) -> Result<ProofResult<B::Move>, SearchError> {
        let mut attempt = match self.latest.take_if(|latest| latest.root == root) {
            Some(attempt) => attempt,
            None => self.begin(root, meter)?,
        };
        let result = attempt.answer.map_or_else(|| self.run(meter), Ok);
        attempt.answer = result.as_ref().ok().copied();
        let can_go_on = result.as_ref().is_err_and(SearchError::is_pause);
        self.latest = (result.is_ok() || can_go_on).then_some(attempt);
        if !can_go_on {
            self.stack = SearchStack::new();
        }
        result
    }

    fn begin(&mut self, root: B::Root, meter: &mut Meter) -> Result<Attempt<B>, SearchError> {
        meter.spend_node()?;
        let answer = self.board.load(&root);
        (self.stack, self.estimated) = (SearchStack::new(), Some(0));
        if answer.is_none() {
            self.push(ProofNumbers::UNLIMITED);
        }
        Ok(Attempt { root, is_repeatable: self.memo.bytes() == 0, answer })
    }

    fn run(&mut self, meter: &mut Meter) -> Result<ProofResult<B::Move>, SearchError> {
        if let Some(estimated) = self.estimated.take() {
            self.estimate_options(estimated, meter)?;
        }
        loop {
            let (&mut ProofFrame { thresholds, .. }, options) = self.stack.top();
            let numbers = ProofNumbers::of::<B>(options);
            if numbers.proof < thresholds.proof && numbers.disproof < thresholds.disproof {
                self.descend(numbers, meter)?;
                continue;
            }
            if self.stack.depth() == 1 {
                let winning =
                    self.stack.top().1.iter().find(|option| option.numbers == ProofNumbers::LOST);
                let winning_move = winning.map(|option| option.mv);
                return Ok(ProofResult { mover_wins: winning_move.is_some(), winning_move });
            }
            let work = self.stack.pop().map_or(0, |(_, work)| work);
            let (key, memo_limit) = (self.board.key(), self.memo_limit(meter));
            self.memo.insert(hash_of(key), key.clone(), numbers, work, memo_limit);
            let (parent, options) = self.stack.top();
            self.board.rewind(parent.checkpoint);
            options[parent.chosen].numbers = numbers;
            meter.step()?;
        }
    }

    /// Goes into the most promising option, until it looks harder than the next best. So each
    /// return has a greater number, and the search ends even without a memo.
    fn descend(&mut self, numbers: ProofNumbers, meter: &mut Meter) -> Result<(), SearchError> {
        meter.spend_node()?;
        let (frame, options) = self.stack.top();
        let (mut best, mut second) = (INFINITY, INFINITY);
        for (at, option) in in_focus::<B>(options).iter().enumerate() {
            second = second.min(option.numbers.disproof.max(best));
            if option.numbers.disproof < best {
                (best, frame.chosen) = (option.numbers.disproof, at);
            }
        }
        let (chosen, ProofNumbers { proof, disproof }) = (options[frame.chosen], frame.thresholds);
        let thresholds = ProofNumbers {
            proof: match disproof {
                INFINITY => INFINITY,
                _ => disproof - numbers.disproof + chosen.numbers.proof,
            },
            disproof: proof.min(B::threshold(second)),
        };
        self.board.play(chosen.mv);
        self.push(thresholds);
        self.estimate_options(0, meter)
    }

    /// Starts a frame for the board's position.
    fn push(&mut self, thresholds: ProofNumbers) {
        self.stack.push(ProofFrame { checkpoint: self.board.checkpoint(), chosen: 0, thresholds });
        for mv in self.board.moves() {
            self.stack.push_child(ProofChild { mv, numbers: ProofNumbers::WON });
            self.stack.count_moves(1);
        }
    }

    /// Gives the top frame's options their numbers, from the one at `start` to the first that wins.
    fn estimate_options(&mut self, start: usize, meter: &mut Meter) -> Result<(), SearchError> {
        let (&mut ProofFrame { checkpoint, .. }, options) = self.stack.top();
        for (at, option) in options.iter_mut().enumerate().skip(start) {
            option.numbers = match self.board.play(option.mv) {
                Some(true) => ProofNumbers::WON,
                Some(false) => ProofNumbers::LOST,
                None => estimate(&self.board, &self.memo, meter),
            };
            self.board.rewind(checkpoint);
            if option.numbers == ProofNumbers::LOST {
                break;
            }
            let step = if B::MOVES_ARE_NODES { meter.spend_node() } else { meter.step() };
            step.inspect_err(|_| self.estimated = Some(at + 1))?;
        }
        meter.check_memory(self.stack.bytes())?;
        self.memo.shrink_to(self.memo_limit(meter));
        Ok(())
    }

    fn memo_limit(&self, meter: &Meter) -> usize {
        meter.memory_beside(self.stack.bytes() + self.board.cache_bytes())
    }
}

fn estimate<B: Provable>(
    board: &B,
    memo: &Memo<B::Key, ProofNumbers>,
    meter: &mut Meter,
) -> ProofNumbers {
    let known = memo.get(hash_of(board.key()), board.key()).inspect(|_| meter.count_hit());
    known.copied().unwrap_or_else(|| ProofNumbers { proof: 1, disproof: board.initial_disproof() })
}
