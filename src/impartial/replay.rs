//! Lets a call that asks many questions go on where the budget stopped it.

use alloc::vec::Vec;

/// The questions that the current call has asked, in order, with their answers. A call that is made
/// again asks the same ones, and gets past them whatever the memo has forgotten.
#[derive(Clone)]
pub(super) struct Replay<Question, Answer> {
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

    /// The answer, if the call before asked the same at this point.
    pub fn recall(&mut self, question: &Question) -> Option<Answer> {
        let (_, answer) = self.answered.get(self.next).filter(|(asked, _)| asked == question)?;
        self.next += 1;
        Some(answer.clone())
    }

    pub fn record(&mut self, question: Question, answer: Answer) {
        self.answered.truncate(self.next);
        self.answered.push((question, answer));
        self.next += 1;
    }
}
