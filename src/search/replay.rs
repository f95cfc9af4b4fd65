//! Lets a call that asks many questions go on where the budget stopped it.

use alloc::vec::Vec;

/// The questions that the current call has asked, in order, with their answers. A call that is made
/// again asks the same ones, and gets past them whatever the memo has forgotten.
#[derive(Clone)]
pub(crate) struct Replay<Question, Answer> {
    answered: Vec<(Question, Answer)>,
    next: usize,
}

impl<Question: Eq, Answer: Clone> Replay<Question, Answer> {
    pub fn new() -> Self {
        Self { answered: Vec::new(), next: 0 }
    }

    /// Ends a call, whose answers are kept only if it failed.
    pub fn end<T, E>(&mut self, result: Result<T, E>) -> Result<T, E> {
        self.next = 0;
        result.inspect(|_| self.answered.clear())
    }

    /// The answer that the call before got at this point if it asked the same, and else `find`'s.
    pub fn answer<E>(
        &mut self,
        question: Question,
        find: impl FnOnce(&Question) -> Result<Answer, E>,
    ) -> Result<Answer, E> {
        if self.answered.get(self.next).is_none_or(|(asked, _)| *asked != question) {
            let answer = find(&question)?;
            self.answered.truncate(self.next);
            self.answered.push((question, answer));
        }
        self.next += 1;
        Ok(self.answered[self.next - 1].1.clone())
    }
}
