//! Finds who wins a game in which whoever cannot move loses, without its value.
//!
//! A position is a *state* and the mover's *lead*: how many more spare moves the mover has than the
//! opponent. A greater lead never hurts, so one entry of the memo answers for all leads.

use core::hash::Hash;

use super::{Memo, MemoValue, Meter, SearchError, SearchStack, hash_of};

/// A position counts as one more node for each this many moves.
const MOVES_PER_NODE: u64 = 16;

/// The rules, as this search needs them.
pub(crate) trait Duel {
    /// What is left of the game apart from the spare moves, as the mover sees it.
    type State: Clone + Eq + Hash;

    /// Whether a line of play may come back to a state, which is an error.
    const MAY_REPEAT: bool;

    /// Whether the mover wins, if that is plain to see.
    fn verdict(&self, position: &Lead<Self::State>) -> Option<bool>;

    /// Hands out the position after each move, with a rank. The least is searched first.
    fn options(&self, position: &Lead<Self::State>, each: impl FnMut(i32, Lead<Self::State>));

    /// Takes the spare moves out of an option's state, just before it is searched.
    fn simplify(&self, _position: &mut Lead<Self::State>) {}

    /// Whether whoever wins `one` as the mover also wins `other`, if that is plain to see.
    fn is_no_better(&self, _one: &Lead<Self::State>, _other: &Lead<Self::State>) -> bool {
        false
    }

    fn heap_size(_state: &Self::State) -> usize {
        0
    }
}

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Lead<State> {
    pub state: State,
    pub lead: i16,
}

/// The greatest lead that is known to lose, and the least that is known to win.
#[derive(Clone, Copy)]
struct Thresholds([i16; 2]);

impl MemoValue for Thresholds {
    fn merge(&mut self, Self([loses, wins]): Self) {
        self.0 = [self.0[0].max(loses), self.0[1].min(wins)];
    }
}

#[derive(Clone)]
struct WinnerFrame<State> {
    position: Lead<State>,
    hash: u64,
    /// The options before this one are won by the opponent.
    next: usize,
}

#[derive(Clone)]
pub(crate) struct WinnerSearch<State> {
    memo: Memo<State, Thresholds>,
    stack: SearchStack<WinnerFrame<State>, (i32, Lead<State>)>,
}

impl<State: Clone + Eq + Hash> WinnerSearch<State> {
    pub fn new<R: Duel<State = State>>() -> Self {
        Self { memo: Memo::new(R::heap_size), stack: SearchStack::new() }
    }

    /// Whether the mover wins. After a stop, the same question goes on where it was.
    pub fn wins<R: Duel<State = State>>(
        &mut self,
        rules: &R,
        mut root: Lead<State>,
        meter: &mut Meter,
    ) -> Result<bool, SearchError> {
        rules.simplify(&mut root);
        if self.stack.root().is_none_or(|frame| frame.position != root) {
            self.stack = SearchStack::new();
            if let Some(wins) = self.open(rules, root, meter)? {
                return Ok(wins);
            }
        }
        let result = self.run(rules, meter);
        if !result.as_ref().is_err_and(SearchError::is_pause) {
            self.stack = SearchStack::new();
        }
        result
    }

    fn run<R: Duel<State = State>>(
        &mut self,
        rules: &R,
        meter: &mut Meter,
    ) -> Result<bool, SearchError> {
        loop {
            let (frame, options) = self.stack.top();
            let (lost, open) = options.split_at(frame.next);
            // Whether the mover wins the position that has just been decided.
            let mut wins = match open.first() {
                None => self.close(false, meter),
                Some((_, option)) if lost.iter().any(|it| rules.is_no_better(&it.1, option)) => {
                    true
                }
                Some((_, option)) => {
                    let mut option = option.clone();
                    rules.simplify(&mut option);
                    let Some(wins) = self.open(rules, option, meter)? else { continue };
                    wins
                }
            };
            if !wins && self.stack.depth() > 0 {
                wins = self.close(true, meter);
            }
            if self.stack.depth() == 0 {
                return Ok(wins);
            }
            self.stack.top().0.next += 1;
        }
    }

    /// Starts a frame for a position, unless it is known who wins it.
    #[inline]
    fn open<R: Duel<State = State>>(
        &mut self,
        rules: &R,
        position: Lead<State>,
        meter: &mut Meter,
    ) -> Result<Option<bool>, SearchError> {
        if let Some(wins) = rules.verdict(&position) {
            return Ok(Some(wins));
        }
        let (hash, lead) = (hash_of(&position.state), position.lead);
        if let Some(&Thresholds([loses, wins])) = self.memo.get(hash, &position.state) {
            if lead <= loses || lead >= wins {
                meter.count_hit();
                return Ok(Some(lead >= wins));
            }
        }
        meter.spend_node()?;
        let frame = WinnerFrame { position: position.clone(), hash, next: 0 };
        if R::MAY_REPEAT {
            self.stack.push_unique(hash, frame, |one, other| one.position == other.position)?;
        } else {
            self.stack.push(frame);
        }
        rules.options(&position, |rank, option| {
            self.stack.count_owned(R::heap_size(&option.state));
            self.stack.push_child((rank, option));
        });
        let options = self.stack.top().1;
        options.sort_unstable_by_key(|&(rank, _)| rank);
        let count = options.len() as u64;
        self.stack.count_moves(count);
        meter.check_memory(self.stack.bytes()).inspect_err(|_| self.stack = SearchStack::new())?;
        (0..count / MOVES_PER_NODE).try_for_each(|_| meter.spend_node()).map(|()| None)
    }

    /// Ends the top frame with its result, and hands that on.
    #[inline]
    fn close(&mut self, wins: bool, meter: &Meter) -> bool {
        let (WinnerFrame { position, hash, .. }, work) =
            self.stack.pop().expect("a search has a frame");
        let known = if wins { [i16::MIN, position.lead] } else { [position.lead, i16::MAX] };
        let limit = meter.memory_beside(self.stack.bytes());
        self.memo.shrink_to(limit);
        self.memo.insert(hash, position.state, Thresholds(known), work, limit);
        wins
    }
}
