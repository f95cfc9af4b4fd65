//! The line of play that a search is on, which stands in for the call stack.
//!
//! A *frame* is a position that is being searched, and its *children* are what it has listed to
//! search next. Between two calls, a stack is empty unless the budget has stopped a search, which
//! can then go on.

use alloc::vec::Vec;

use super::repetition::RepetitionTable;
use super::{SearchError, allocated, capacity_bytes, push_tight};

#[derive(Clone)]
struct StackLevel<Frame> {
    frame: Frame,
    /// These three fields save the stack's values from before the frame was pushed.
    first_child: usize,
    owned: usize,
    work: u64,
}

#[derive(Clone)]
pub(crate) struct SearchStack<Frame, Child> {
    levels: Vec<StackLevel<Frame>>,
    /// The children of all frames. Those of the top frame come last.
    children: Vec<Child>,
    /// Where the top frame's children start.
    first_child: usize,
    repetitions: RepetitionTable,
    /// What the frames and children own on the heap.
    owned: usize,
    /// The moves that the search has looked at.
    work: u64,
}

impl<Frame, Child> SearchStack<Frame, Child> {
    pub fn new() -> Self {
        let (levels, children, repetitions) = Default::default();
        Self { levels, children, first_child: 0, repetitions, owned: 0, work: 0 }
    }

    #[inline]
    pub fn bytes(&self) -> usize {
        let lists = capacity_bytes(&self.levels) + capacity_bytes(&self.children);
        lists + self.repetitions.bytes() + self.owned
    }

    /// The number of frames.
    #[inline]
    pub fn depth(&self) -> usize {
        self.levels.len()
    }

    pub fn root(&self) -> Option<&Frame> {
        self.levels.first().map(|level| &level.frame)
    }

    /// The deepest frame, which must exist, and its children.
    #[inline]
    pub fn top(&mut self) -> (&mut Frame, &mut [Child]) {
        let level = self.levels.last_mut().expect("a search has a frame");
        (&mut level.frame, &mut self.children[self.first_child..])
    }

    /// The deepest frame's parent and that frame, unless it is the root.
    #[inline]
    pub fn top_two(&mut self) -> Option<(&mut Frame, &Frame)> {
        let [parent, top] = self.levels.last_chunk_mut()?;
        Some((&mut parent.frame, &top.frame))
    }

    /// Starts a frame, in a game whose positions cannot repeat.
    #[inline]
    pub fn push(&mut self, frame: Frame) {
        let first_child = core::mem::replace(&mut self.first_child, self.children.len());
        let level = StackLevel { frame, first_child, owned: self.owned, work: self.work };
        push_tight(&mut self.levels, level);
    }

    /// Starts a frame, unless the position with this hash is on the line already. A search uses
    /// either this or [`push`](Self::push) throughout.
    #[inline(always)]
    pub fn push_unique(
        &mut self,
        hash: u64,
        frame: Frame,
        is_same: impl Fn(&Frame, &Frame) -> bool,
    ) -> Result<(), SearchError> {
        self.repetitions.push(hash, |depth| is_same(&self.levels[depth].frame, &frame))?;
        self.push(frame);
        Ok(())
    }

    /// Ends the top frame and drops its children. Returns it with the work of its whole search.
    #[inline]
    pub fn pop(&mut self) -> Option<(Frame, u64)> {
        let StackLevel { frame, first_child, owned, work } = self.levels.pop()?;
        self.children.truncate(core::mem::replace(&mut self.first_child, first_child));
        self.repetitions.pop();
        self.owned = owned;
        Some((frame, self.work - work))
    }

    #[inline]
    pub fn push_child(&mut self, child: Child) {
        push_tight(&mut self.children, child);
    }

    /// Takes the top frame's last child.
    #[inline]
    pub fn pop_child(&mut self) -> Option<Child> {
        if self.children.len() > self.first_child { self.children.pop() } else { None }
    }

    /// Counts a block on the heap, until the top frame ends.
    #[inline]
    pub fn count_owned(&mut self, bytes: usize) {
        self.owned = self.owned.saturating_add(allocated(bytes));
    }

    /// Counts moves that the top frame has looked at.
    #[inline]
    pub fn count_moves(&mut self, moves: u64) {
        self.work += moves;
    }
}
