//! Finds the nimbers of parts and their sums.
//!
//! The search asks "is this part worth k?" wherever it can, since a no takes only one option
//! (Lemoine and Viennot, *Nimbers are inevitable*). Of an option with several parts, it solves the
//! small ones and asks about the largest. A frame hands its answer straight to its parent, so the
//! search ends however little the memo keeps.

use alloc::vec::Vec;

use super::frame::{Frame, OpenOption, OpenPart};
use super::known::{Known, Question};
use super::{Impartial, Nimber};
use crate::search::{
    Knowledge, Memo, Meter, Replay, SearchError, Stack, capacity_bytes, hash_of, push_tight,
};

#[derive(Clone)]
pub(crate) struct GrundySearch<R: Impartial> {
    pub rules: R,
    parts: PartSearch<R>,
    /// A sum and the guess at its nimber, and what is known of its first parts.
    replay: Replay<(Vec<R::Part>, Option<Nimber>), Known>,
}

impl<R: Impartial> GrundySearch<R> {
    pub fn new(rules: R) -> Self {
        let (memo, stack) = (Memo::new(R::heap_size), Stack::new());
        let parts = PartSearch { memo, stack, options: Vec::new(), listed: None };
        Self { rules, parts, replay: Replay::new() }
    }

    pub fn nimber(
        &mut self,
        parts: Vec<R::Part>,
        meter: &mut Meter,
    ) -> Result<Nimber, SearchError> {
        Ok(self.sum(parts, None, meter)?.expect("without a guess, every part is solved"))
    }

    /// Whether the sum of `parts` is worth `guess`, which is cheaper to learn than what it is worth.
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
                let question = guess.map_or(Question::Which, |guess| Question::about(guess + sum));
                let ask = |meter: &mut _| self.parts.ask(&self.rules, part, question, meter);
                let Some(nimber) = answers.next(meter, ask)?.nimber() else { return Ok(None) };
                sum += nimber;
            }
            Ok(Some(sum))
        })
    }
}

/// Answers one question about one part.
#[derive(Clone)]
struct PartSearch<R: Impartial> {
    memo: Memo<R::Part, Known>,
    /// A frame's children are the parts of its options.
    stack: Stack<Frame<R::Part>, OpenPart<R::Part>>,
    /// Those of all frames.
    options: Vec<OpenOption>,
    /// How many of the top frame's moves are listed, if the budget stopped it short of all.
    listed: Option<usize>,
}

impl<R: Impartial> PartSearch<R> {
    /// Enough about the part to answer the question.
    fn ask(
        &mut self,
        rules: &R,
        part: &R::Part,
        question: Question,
        meter: &mut Meter,
    ) -> Result<Known, SearchError> {
        let hash = hash_of(part);
        let known = self.recall(hash, part);
        if known.answers(question) {
            meter.count_hit();
            return Ok(known);
        }
        if !self.stack.root().is_some_and(|it| it.question == question && it.subject.part == *part)
        {
            meter.spend_node()?;
            (self.stack, self.options, self.listed) = (Stack::new(), Vec::new(), Some(0));
            self.push(
                OpenPart { part: part.clone(), hash, size: rules.size(part), known },
                question,
            )?;
        }
        let result = self.run(rules, meter);
        if !result.as_ref().is_err_and(SearchError::is_pause) {
            (self.stack, self.options) = (Stack::new(), Vec::new());
        }
        result
    }

    fn run(&mut self, rules: &R, meter: &mut Meter) -> Result<Known, SearchError> {
        if let Some(listed) = self.listed.take() {
            self.expand(rules, listed, meter)?;
        }
        // The answer of the frame that has just ended.
        let mut answer = None;
        loop {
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
                continue;
            }
            // A sibling's search may have found the answer since the part was listed.
            asked.known.merge(*self.memo.get(asked.hash, &asked.part).unwrap_or(&Known::NOTHING));
            if asked.known.answers(question) {
                meter.count_hit();
                meter.step()?;
                continue;
            }
            meter.spend_node()?;
            let asked = asked.clone();
            self.push(asked, question)?;
            self.expand(rules, 0, meter)?;
        }
    }

    #[inline]
    fn recall(&self, hash: u64, part: &R::Part) -> Known {
        self.memo.get(hash, part).copied().unwrap_or(Known::NOTHING)
    }

    fn push(&mut self, subject: OpenPart<R::Part>, question: Question) -> Result<(), SearchError> {
        let (hash, owned) = (subject.hash, R::heap_size(&subject.part));
        let frame = Frame::new(subject, question, self.options.len());
        self.stack.push_unique(hash, frame, |one, other| one.subject.part == other.subject.part)?;
        self.stack.count_owned(owned);
        Ok(())
    }

    /// Looks every option of the top frame up before searching any, since one that is solved may
    /// answer for free. The first few are `listed` already.
    fn expand(
        &mut self,
        rules: &R,
        mut listed: usize,
        meter: &mut Meter,
    ) -> Result<(), SearchError> {
        let (whole, mut unsolved) = (self.stack.top().0.subject.part.clone(), Vec::new());
        for mv in rules.moves(&whole).skip(listed) {
            let mut solved = Nimber::ZERO;
            for part in rules.after(&whole, mv) {
                let hash = hash_of(&part);
                match self.recall(hash, &part) {
                    Known::Exactly(nimber) => solved += nimber,
                    known => unsolved.push(OpenPart { size: rules.size(&part), part, hash, known }),
                }
            }
            self.add_option(solved, &mut unsolved);
            meter.check_line(self.line_bytes())?;
            if self.stack.top().0.is_answered() {
                meter.count_hit();
                return Ok(());
            }
            listed += 1;
            meter.step().inspect_err(|_| self.listed = Some(listed))?;
        }
        self.memo.shrink_to(meter.memory_beside(self.line_bytes()));
        let (frame, parts) = self.stack.top();
        frame.begin(&mut self.options[frame.first_option..], parts);
        Ok(())
    }

    /// Gives the top frame an option: the sum of its solved parts, and the others, which it takes out
    /// of the list.
    #[inline]
    fn add_option(&mut self, solved: Nimber, unsolved: &mut Vec<OpenPart<R::Part>>) {
        self.stack.count_move();
        let first = self.stack.top().1.len();
        unsolved.sort_unstable_by_key(|it| (it.size, it.hash));
        let mut unsolved = unsolved.drain(..).peekable();
        while let Some(open) = unsolved.next() {
            // Two equal parts add up to 0, whatever they are worth.
            if unsolved.next_if(|next| next.part == open.part).is_none() {
                self.stack.count_owned(R::heap_size(&open.part));
                self.stack.push_child(open);
            }
        }
        match self.stack.top() {
            (frame, parts) if parts.len() == first => frame.rule_out(solved),
            (_, parts) => {
                let option = OpenOption { solved, parts: first..parts.len(), rank: 0 };
                push_tight(&mut self.options, option);
            }
        }
    }

    /// Ends the top frame, and returns its answer.
    fn close(&mut self, meter: &Meter) -> Known {
        let (frame, work) = self.stack.pop().expect("a search has a frame");
        self.options.truncate(frame.first_option);
        let OpenPart { part, hash, known, .. } = frame.subject;
        self.memo.insert_lasting(hash, part, known, work, meter.memory_beside(self.line_bytes()));
        known
    }

    #[inline]
    fn line_bytes(&self) -> usize {
        self.stack.bytes() + capacity_bytes(&self.options)
    }
}
