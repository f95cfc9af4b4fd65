//! Finds the nimbers of parts and their sums.
//!
//! The search asks "is this part worth k?" wherever it can, since one option is enough to answer no
//! (Lemoine and Viennot, *Nimbers are inevitable*). Of an option with several parts, it solves the
//! small ones and asks about the largest. A frame hands its answer straight to its parent, so the
//! search ends however little the memo keeps.

use alloc::vec::Vec;

use super::frame::{GrundyFrame, OpenOption, OpenPart};
use super::known::{KnownNimber, NimberQuestion};
use super::quick::QuickSearch;
use super::{Adviser, Fact, Impartial, Nimber};
use crate::search::{
    MemoValue, Meter, PartMemo, Replay, SearchError, SearchStack, capacity_bytes, hash_of,
    push_tight,
};

/// Where searches have taken no more moves than this, the nimber itself is computed, since most
/// guesses would be asked sooner or later.
const QUICK: u64 = 20;
/// The same for a guess from 4 on, which is rare and seldom refuted early.
const QUICK_IF_RARE: u64 = 250;
/// The same for any guess, in a game that has many rare ones and gains nothing by keys.
const QUICK_WITHOUT_KEYS: u64 = 1000;
/// A game has many if they are over one in this many questions.
const RARE_SHARE: i64 = 32;
/// A part with many moves counts as one more node for each this many, so that a limit on nodes
/// bounds the time.
const MOVES_PER_NODE: usize = 64;

#[derive(Clone)]
pub(crate) struct GrundySearch<R: Impartial> {
    pub rules: R,
    parts: PartSearch<R>,
    /// A sum and the guess at its nimber, and what is known of its first parts.
    replay: Replay<(Vec<R::Part>, Option<Nimber>), KnownNimber>,
}

impl<R: Impartial> GrundySearch<R> {
    pub fn new(rules: R) -> Self {
        let (memo, stack) = (PartMemo::new(R::heap_size), SearchStack::new());
        let parts = PartSearch {
            memo,
            stack,
            options: Vec::new(),
            listed: None,
            was_stopped: false,
            rarity: 0,
        };
        Self { rules, parts, replay: Replay::new() }
    }

    pub fn nimber(
        &mut self,
        parts: Vec<R::Part>,
        meter: &mut Meter,
    ) -> Result<Nimber, SearchError> {
        Ok(self.sum(parts, None, meter)?.expect("without a guess, every part is solved"))
    }

    /// Whether the sum of `parts` is worth `guess`, which is cheaper to learn than what it is
    /// worth.
    pub fn is_worth(
        &mut self,
        mut parts: Vec<R::Part>,
        guess: Nimber,
        meter: &mut Meter,
    ) -> Result<bool, SearchError> {
        parts.sort_by_cached_key(|part| self.rules.size(part));
        Ok(self.sum(parts, Some(guess), meter)? == Some(guess))
    }

    /// The nimber of a sum, or `None` if its last part has only shown that it is not `guess`.
    fn sum(
        &mut self,
        parts: Vec<R::Part>,
        guess: Option<Nimber>,
        meter: &mut Meter,
    ) -> Result<Option<Nimber>, SearchError> {
        self.replay.run((parts, guess), |(parts, _), answers| {
            let mut sum = Nimber::ZERO;
            for (place, part) in parts.iter().enumerate() {
                let guess = guess.filter(|_| place + 1 == parts.len());
                let question =
                    guess.map_or(NimberQuestion::Which, |guess| NimberQuestion::about(guess + sum));
                let ask = |meter: &mut _| self.parts.ask(&self.rules, part, question, meter);
                let Some(nimber) = answers.next(meter, ask)?.nimber() else { return Ok(None) };
                sum += nimber;
            }
            Ok(Some(sum))
        })
    }
}

impl<R: Impartial> Adviser for GrundySearch<R> {
    type Rules = R;

    fn rules(&self) -> &R {
        &self.rules
    }

    fn recall(&self, part: &R::Part) -> Fact {
        let known = self.parts.recall(hash_of(part), part);
        Fact { exact: known.nimber(), ruled_out: known.ruled_out(), others: Nimber::ZERO }
    }

    fn nimber(&mut self, part: &R::Part, meter: &mut Meter) -> Result<Nimber, SearchError> {
        self.nimber([part.clone()].into(), meter)
    }

    fn is_worth(
        &mut self,
        parts: &[R::Part],
        guess: Nimber,
        meter: &mut Meter,
    ) -> Result<bool, SearchError> {
        self.is_worth(parts.into(), guess, meter)
    }
}

/// Answers one question about one part.
#[derive(Clone)]
struct PartSearch<R: Impartial> {
    memo: PartMemo<R::Part, KnownNimber>,
    /// A frame's children are the parts of its options.
    stack: SearchStack<GrundyFrame<R::Part>, OpenPart<R::Part>>,
    /// The open options of all frames.
    options: Vec<OpenOption>,
    /// How many of the top frame's moves are listed, if the budget stopped it short of all.
    listed: Option<usize>,
    /// Whether the budget has stopped a quick search. That keeps nothing, so a frame must follow.
    was_stopped: bool,
    /// Positive if the game has many questions about rare nimbers.
    rarity: i64,
}

impl<R: Impartial> PartSearch<R> {
    /// Finds out enough about the part to answer the question.
    fn ask(
        &mut self,
        rules: &R,
        part: &R::Part,
        question: NimberQuestion,
        meter: &mut Meter,
    ) -> Result<KnownNimber, SearchError> {
        let hash = hash_of(part);
        let known = self.recall(hash, part);
        if known.answers(question) {
            meter.count_hit();
            return Ok(known);
        }
        if !self.stack.root().is_some_and(|it| it.question == question && it.subject.part == *part)
        {
            (self.stack, self.options) = (SearchStack::new(), Vec::new());
            let root = OpenPart { part: part.clone(), hash, size: rules.size(part), known };
            if let Some(known) = self.open(rules, root, question, meter)? {
                return Ok(known);
            }
        }
        let result = self.run(rules, meter);
        if !result.as_ref().is_err_and(SearchError::is_pause) {
            (self.stack, self.options) = (SearchStack::new(), Vec::new());
        }
        result
    }

    fn run(&mut self, rules: &R, meter: &mut Meter) -> Result<KnownNimber, SearchError> {
        // The answer to the question that the top frame has just asked.
        let mut answer = None;
        loop {
            if let Some(listed) = self.listed.take() {
                self.expand(rules, listed, meter)?;
            }
            let (frame, parts) = self.stack.top();
            let options = &mut self.options[frame.first_option..];
            let Some((at, question)) = frame.next_question(options, parts) else {
                let known = self.close(meter);
                if self.stack.depth() == 0 {
                    return Ok(known);
                }
                answer = Some(known);
                continue;
            };
            let asked = &mut parts[at];
            if let Some(known) = answer.take() {
                asked.known.merge(known);
                meter.step()?;
                continue;
            }
            // A sibling's search may have found the answer since the part was listed.
            asked
                .known
                .merge(self.memo.get(asked.hash, &asked.part).unwrap_or(KnownNimber::NOTHING));
            if asked.known.answers(question) {
                meter.count_hit();
                meter.step()?;
            } else {
                let asked = asked.clone();
                answer = self.open(rules, asked, question, meter)?;
            }
        }
    }

    #[inline]
    fn recall(&self, hash: u64, part: &R::Part) -> KnownNimber {
        self.memo.get(hash, part).unwrap_or(KnownNimber::NOTHING)
    }

    /// Starts a frame for a part, unless its key has the answer.
    #[inline]
    fn open(
        &mut self,
        rules: &R,
        mut subject: OpenPart<R::Part>,
        question: NimberQuestion,
        meter: &mut Meter,
    ) -> Result<Option<KnownNimber>, SearchError> {
        let (mut lookup, before) = (self.memo.lookup(subject.size), subject.known);
        let by_key =
            self.memo.get_by_key(&mut lookup, || rules.key(&subject.part), |it| it.adds_to(before));
        subject.known.merge(by_key.unwrap_or(KnownNimber::NOTHING));
        let (hash, known, memo_limit) = (subject.hash, subject.known, self.memo_limit(meter));
        if known.answers(question) {
            meter.count_hit();
            self.memo.insert_cheap(hash, subject.part, known, memo_limit);
            return Ok(Some(known));
        }
        let is_rare = matches!(question, NimberQuestion::Whether(guess) if guess.get() >= 4);
        self.rarity += if is_rare { RARE_SHARE - 1 } else { -1 };
        let most_moves = match is_rare {
            _ if self.rarity > 0 && !self.memo.keys_pay(&lookup) => QUICK_WITHOUT_KEYS,
            true => QUICK_IF_RARE,
            false => QUICK,
        };
        if !self.was_stopped && self.memo.is_quick(&lookup, most_moves) {
            let memo = &mut self.memo;
            let mut quick = QuickSearch { rules, memo, memo_limit, meter, work: 0, stop: None };
            let (found, QuickSearch { work, stop, .. }) = (quick.mex(&subject.part, 0), quick);
            self.stack.count_moves(work);
            if let Some(known) = found.map(KnownNimber::exactly) {
                self.memo.insert((hash, subject.part, lookup), known, work, memo_limit);
                return Ok(Some(known));
            }
            self.memo.count_work(&lookup, work);
            self.was_stopped = stop.is_some();
            stop.map_or(Ok(()), Err)?;
        }
        meter.spend_node()?;
        self.was_stopped = false;
        let owned = R::heap_size(&subject.part).saturating_add(lookup.heap_size());
        let frame = GrundyFrame::new(subject, question, lookup, self.options.len());
        self.stack.push_unique(hash, frame, |one, other| one.subject.part == other.subject.part)?;
        self.stack.count_owned(owned);
        self.listed = Some(0);
        Ok(None)
    }

    /// Looks every option of the top frame up before searching any, since one that is solved may
    /// answer for free. The first few are `listed` already.
    fn expand(
        &mut self,
        rules: &R,
        mut listed: usize,
        meter: &mut Meter,
    ) -> Result<(), SearchError> {
        let whole = self.stack.top().0.subject.part.clone();
        for mv in rules.moves(&whole).skip(listed) {
            self.stack.count_moves(1);
            let (first, mut solved) = (self.stack.top().1.len(), Nimber::ZERO);
            for part in rules.after(&whole, mv) {
                let hash = hash_of(&part);
                let known = self.recall(hash, &part);
                match known.nimber() {
                    Some(nimber) => solved += nimber,
                    None => {
                        self.stack.count_owned(R::heap_size(&part));
                        self.stack.push_child(OpenPart { part, hash, size: 0, known });
                    }
                }
            }
            let (frame, parts) = self.stack.top();
            if parts.len() > first {
                let option = OpenOption { solved, parts: first..parts.len(), rank: 0 };
                push_tight(&mut self.options, option);
                meter.check_memory(self.line_bytes())?;
            } else {
                frame.rule_out(solved);
                if frame.is_answered() {
                    meter.count_hit();
                    return Ok(());
                }
            }
            listed += 1;
            step(listed, meter).inspect_err(|_| self.listed = Some(listed))?;
        }
        self.memo.shrink_to(self.memo_limit(meter));
        let (frame, parts) = self.stack.top();
        for (sized, open) in (1..).zip(&mut *parts).filter(|(_, open)| open.size == 0) {
            open.size = rules.size(&open.part).max(1);
            step(sized, meter).inspect_err(|_| self.listed = Some(listed))?;
        }
        frame.begin(&mut self.options[frame.first_option..], parts);
        Ok(())
    }

    /// Ends the top frame, and returns its answer.
    fn close(&mut self, meter: &Meter) -> KnownNimber {
        let (frame, work) = self.stack.pop().expect("a search has a frame");
        self.options.truncate(frame.first_option);
        let OpenPart { part, hash, known, .. } = frame.subject;
        self.memo.insert((hash, part, frame.lookup), known, work, self.memo_limit(meter));
        known
    }

    #[inline]
    fn memo_limit(&self, meter: &Meter) -> usize {
        meter.memory_beside(self.line_bytes())
    }

    #[inline]
    fn line_bytes(&self) -> usize {
        self.stack.bytes() + capacity_bytes(&self.options)
    }
}

/// Ends the step with this number, from 1, within a part.
#[inline]
fn step(number: usize, meter: &mut Meter) -> Result<(), SearchError> {
    if number % MOVES_PER_NODE == 0 { meter.spend_node() } else { meter.step() }
}
