//! Lets a call that asks many questions go on where the budget stopped it.
//!
//! A call that is made again asks the same questions in the same order. It gets the earlier answers
//! from a list, whatever the memo has forgotten, and so comes to the search that was stopped.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::{Meter, SearchError};

/// The call that the budget has stopped, if any, and its answers so far.
#[derive(Clone)]
pub(crate) struct Replay<Call, Answer>(Option<Box<(Call, Vec<Answer>)>>);

impl<Call: Eq, Answer: Clone> Replay<Call, Answer> {
    pub fn new() -> Self {
        Self(None)
    }

    /// Makes a call, whose `body` passes each of its questions through the [`Answers`].
    pub fn run<T>(
        &mut self,
        call: Call,
        body: impl FnOnce(&Call, &mut Answers<'_, Answer>) -> Result<T, SearchError>,
    ) -> Result<T, SearchError> {
        let stopped = self.0.take().filter(|stopped| stopped.0 == call);
        let mut answers = stopped.map_or_else(Vec::new, |stopped| stopped.1);
        let result = body(&call, &mut Answers::new(&mut answers));
        result.inspect_err(|_| self.0 = Some(Box::new((call, answers))))
    }
}

/// The answers of a call, in the order of its questions.
pub(crate) struct Answers<'a, Answer> {
    list: &'a mut Vec<Answer>,
    next: usize,
    /// How many of them the earlier calls have found.
    inherited: usize,
}

impl<'a, Answer: Clone> Answers<'a, Answer> {
    pub fn new(list: &'a mut Vec<Answer>) -> Self {
        Self { next: 0, inherited: list.len(), list }
    }

    /// The answer that an earlier call got at this point, and else `find`'s.
    #[inline]
    pub fn next(
        &mut self,
        meter: &mut Meter,
        find: impl FnOnce(&mut Meter) -> Result<Answer, SearchError>,
    ) -> Result<Answer, SearchError> {
        if self.next == self.list.len() {
            if self.next > self.inherited {
                meter.step()?;
            }
            self.list.push(find(meter)?);
        }
        self.next += 1;
        Ok(self.list[self.next - 1].clone())
    }
}
