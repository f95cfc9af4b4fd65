//! The line of play that minimax is on, which stands in for the call stack.

use alloc::vec::Vec;

use super::bounds::Bounds;
use super::trail::Trail;
use super::{Position, SearchError, allocated};

/// A position that is still to search.
#[derive(Clone)]
pub(super) struct Node<P: Position> {
    pub position: P,
    pub mover: P::Player,
    pub hash: u64,
    /// The place of the move that leads here among the parent's moves.
    pub index: usize,
    /// Siblings are searched in ascending order of this.
    pub rank: u8,
}

/// A position that is being searched. Values are its mover's.
#[derive(Clone)]
pub(super) struct Frame<P: Position> {
    pub node: Node<P>,
    /// Only a value strictly inside the window needs to be exact.
    pub window: Bounds,
    pub best: i8,
    pub best_index: usize,
    /// The replies to the first child that was searched in vain, if the move order has asked.
    pub wasted_replies: Option<u8>,
    /// The moves that its search has looked at.
    pub work: u64,
    /// Where its children start among the waiting ones.
    first_child: usize,
}

impl<P: Position> Frame<P> {
    /// The window for the next child.
    #[inline]
    pub fn remaining_window(&self) -> Bounds {
        Bounds { lower: self.window.lower.max(self.best), ..self.window }
    }

    #[inline]
    pub fn is_cut_off(&self) -> bool {
        self.best >= self.window.upper
    }

    #[inline]
    pub fn consider(&mut self, value: i8, index: usize) {
        if value > self.best {
            (self.best, self.best_index) = (value, index);
        }
    }

    /// What the finished search has proved.
    pub fn bounds(&self) -> Bounds {
        Bounds {
            lower: if self.best > self.window.lower { self.best } else { -1 },
            upper: if self.is_cut_off() { 1 } else { self.best },
        }
    }
}

#[derive(Clone)]
pub(super) struct Line<P: Position> {
    pub frames: Vec<Frame<P>>,
    /// The children of all frames that are still to search, the next one last.
    waiting: Vec<Node<P>>,
    trail: Trail,
    /// What the positions own on the heap.
    owned: usize,
}

impl<P: Position> Line<P> {
    pub fn new() -> Self {
        Self { frames: Vec::new(), waiting: Vec::new(), trail: Trail::default(), owned: 0 }
    }

    #[inline]
    pub fn bytes(&self) -> usize {
        let lists = size_of_val(&*self.frames) + size_of_val(&*self.waiting);
        lists + self.trail.bytes() + self.owned
    }

    /// Starts on a position, unless it is on the line already.
    #[inline]
    pub fn push(&mut self, node: Node<P>, window: Bounds) -> Result<(), SearchError> {
        self.trail.push(node.hash, |depth| self.frames[depth].node.position == node.position)?;
        self.owned += allocated(node.position.heap_size());
        self.frames.push(Frame {
            node,
            window,
            best: -1,
            best_index: 0,
            wasted_replies: None,
            work: 0,
            first_child: self.waiting.len(),
        });
        Ok(())
    }

    /// Ends the deepest frame, and drops the children that it did not need.
    #[inline]
    pub fn pop(&mut self) -> Option<Frame<P>> {
        while self.next_child().is_some() {}
        let frame = self.frames.pop()?;
        self.trail.pop();
        self.owned = self.owned.saturating_sub(allocated(frame.node.position.heap_size()));
        Some(frame)
    }

    #[inline]
    pub fn add_child(&mut self, child: Node<P>) {
        self.owned += allocated(child.position.heap_size());
        self.waiting.push(child);
    }

    /// The deepest frame, and its children that are still to search, the next one last.
    #[inline]
    pub fn deepest(&mut self) -> (&mut Frame<P>, &mut [Node<P>]) {
        let frame = self.frames.last_mut().expect("a search has a frame");
        let children = &mut self.waiting[frame.first_child..];
        (frame, children)
    }

    #[inline]
    pub fn next_child(&mut self) -> Option<Node<P>> {
        self.frames.last().filter(|frame| frame.first_child < self.waiting.len())?;
        let child = self.waiting.pop()?;
        self.owned = self.owned.saturating_sub(allocated(child.position.heap_size()));
        Some(child)
    }
}
