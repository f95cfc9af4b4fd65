//! Answers one question about one part.
//!
//! The search asks "is this part worth k?" wherever it can, since a no takes only one option
//! (Lemoine and Viennot, *Nimbers are inevitable*). Of an option with several parts, it solves the
//! small ones and asks about the largest. A frame hands its answer straight to its parent, so the
//! search ends however little the memo keeps.

use alloc::vec::Vec;

use super::known::{Known, Question};
use super::line::{Line, Need, Node};
use super::{Impartial, Nimber};
use crate::search::{Budget, Knowledge, Memo, Meter, SearchError, hash_of};

#[derive(Clone)]
pub(super) struct Search<R: Impartial> {
    pub meter: Meter,
    memo: Memo<R::Part, Known>,
    /// Not empty between questions only if the budget stopped a search, which can then go on.
    line: Line<R>,
}

impl<R: Impartial> Search<R> {
    pub fn new(budget: Budget) -> Self {
        Self { meter: Meter::new(budget), memo: Memo::new(R::heap_size), line: Line::new() }
    }

    /// Enough about the part to answer the question.
    pub fn ask(
        &mut self,
        rules: &R,
        part: &R::Part,
        question: Question,
    ) -> Result<Known, SearchError> {
        let hash = hash_of(part);
        let known = self.recall(hash, part);
        if known.answers(question) {
            self.meter.count_hit();
            return Ok(known);
        }
        let root = self.line.frames.first();
        if !root.is_some_and(|root| root.question == question && root.node.part == *part) {
            self.line = Line::new();
            self.open(
                rules,
                Node { part: part.clone(), hash, size: rules.size(part), known },
                question,
            )?;
        }
        loop {
            match self.line.advance() {
                Need::Closing => {
                    if let Some(known) = self.close() {
                        self.line = Line::new();
                        return Ok(known);
                    }
                }
                Need::Answer(node, question) => {
                    // A sibling's search may have found the answer since the part was listed.
                    let known = self.memo.get(node.hash, &node.part);
                    node.known.merge(known.copied().unwrap_or(Known::NOTHING));
                    if node.known.answers(question) {
                        self.meter.count_hit();
                    } else {
                        let node = node.clone();
                        self.open(rules, node, question)?;
                    }
                }
            }
        }
    }

    #[inline]
    fn recall(&self, hash: u64, part: &R::Part) -> Known {
        self.memo.get(hash, part).copied().unwrap_or(Known::NOTHING)
    }

    /// Starts a frame. A failure after the node is paid for leaves the frame half made, so the line
    /// is given up.
    fn open(
        &mut self,
        rules: &R,
        node: Node<R::Part>,
        question: Question,
    ) -> Result<(), SearchError> {
        self.meter.spend_node()?;
        let part = node.part.clone();
        let opened = self.line.push(node, question).and_then(|()| self.expand(rules, &part));
        opened.inspect_err(|_| self.line = Line::new())
    }

    /// Looks every option up before searching any, since one that is solved may answer for free.
    fn expand(&mut self, rules: &R, part: &R::Part) -> Result<(), SearchError> {
        let mut unsolved = Vec::new();
        for mv in rules.moves(part) {
            let mut solved = Nimber::ZERO;
            for part in rules.after(part, mv) {
                let hash = hash_of(&part);
                match self.recall(hash, &part) {
                    Known::Exactly(nimber) => solved += nimber,
                    known => unsolved.push(Node { size: rules.size(&part), part, hash, known }),
                }
            }
            self.line.add_option(solved, &mut unsolved);
            self.meter.check_line(self.line.bytes())?;
            let frame = self.line.deepest();
            frame.work += 1;
            if frame.is_answered() {
                self.meter.count_hit();
                return Ok(());
            }
        }
        self.memo.shrink_to(self.memo_limit());
        self.line.start_hunt();
        Ok(())
    }

    /// Ends the deepest frame and hands its answer up. Returns the root's.
    fn close(&mut self) -> Option<Known> {
        let frame = self.line.pop()?;
        let Node { part, hash, known, .. } = frame.node;
        self.memo.insert_lasting(hash, part, known, frame.work, self.memo_limit());
        if self.line.frames.is_empty() {
            return Some(known);
        }
        self.line.deepest().work += frame.work;
        if let Need::Answer(asked, _) = self.line.advance() {
            asked.known.merge(known);
        }
        None
    }

    fn memo_limit(&self) -> usize {
        self.meter.memory_beside(self.line.bytes())
    }
}
