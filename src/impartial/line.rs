//! The line of play that the search is on, which stands in for the call stack.
//!
//! Each frame hunts for an option that has one nimber, its *quarry*. Finding one rules that nimber
//! out. If there is none and every lesser nimber is ruled out, the quarry is the part's own nimber.

use alloc::vec::Vec;
use core::ops::Range;

use smallvec::{SmallVec, smallvec};

use super::known::{Known, Question};
use super::{Impartial, Nimber};
use crate::graph::bits;
use crate::search::{Knowledge, SearchError, Trail, allocated};

/// A part whose nimber was not known when it was met.
#[derive(Clone)]
pub(super) struct Node<Part> {
    pub part: Part,
    pub hash: u64,
    pub size: usize,
    pub known: Known,
}

impl<Part> Node<Part> {
    /// A part that has been asked about before is likely to be needed again, and counts for less.
    #[inline]
    fn rank(&self, wanted: Nimber) -> usize {
        let effort = effort(self.size, wanted);
        if self.known == Known::NOTHING { effort } else { effort - effort / 6 }
    }
}

/// An estimate of the logarithm of the work to learn whether a part is worth `guess`. Nimbers from 4
/// on are rare, and no sum of lesser ones gives them, so an option that refutes one is far to seek.
#[inline]
fn effort(size: usize, guess: Nimber) -> usize {
    let weight = match guess.get().min(16) as usize {
        common @ ..4 => 20 + common,
        rare => 30 + rare,
    };
    size.min(1 << 24) * weight
}

/// An option whose nimber is not known yet.
#[derive(Clone)]
struct Choice {
    /// The sum of the parts that are solved.
    solved: Nimber,
    /// The others, among the line's nodes, the largest last.
    nodes: Range<usize>,
    /// Choices are searched in ascending order of this.
    rank: usize,
}

/// A part that is being searched.
#[derive(Clone)]
pub(super) struct Frame<Part> {
    pub node: Node<Part>,
    pub question: Question,
    /// The moves that its search has looked at.
    pub work: u64,
    /// Holds the nimber of every option that is solved, and never the part's own.
    ruled_out: SmallVec<[u64; 1]>,
    quarry: Nimber,
    /// The first choice that may still have the quarry.
    next_choice: usize,
    first_choice: usize,
    first_node: usize,
}

impl<Part> Frame<Part> {
    #[inline]
    pub fn rule_out(&mut self, nimber: Nimber) {
        let words = bits::words_for(nimber.get() as usize + 1);
        if words > self.ruled_out.len() {
            self.ruled_out.resize(words, 0);
        }
        bits::insert(&mut self.ruled_out, nimber.get());
        self.node.known.merge(Known::NoneOf(self.ruled_out[0] as u32));
    }

    #[inline]
    pub fn is_answered(&self) -> bool {
        self.node.known.answers(self.question)
    }

    /// The least nimber that is not ruled out.
    #[inline]
    fn least(&self) -> Nimber {
        Nimber::new(bits::first_missing(&self.ruled_out))
    }
}

/// What the deepest frame needs next.
pub(super) enum Need<'a, Part> {
    /// Nothing: it has its answer.
    Closing,
    /// To know this of a part of one of its options.
    Answer(&'a mut Node<Part>, Question),
}

#[derive(Clone)]
pub(super) struct Line<R: Impartial> {
    pub frames: Vec<Frame<R::Part>>,
    /// The choices of all frames, and their nodes.
    choices: Vec<Choice>,
    nodes: Vec<Node<R::Part>>,
    trail: Trail,
    /// What the parts own on the heap.
    owned: usize,
}

impl<R: Impartial> Line<R> {
    pub fn new() -> Self {
        let (frames, choices, nodes) = (Vec::new(), Vec::new(), Vec::new());
        Self { frames, choices, nodes, trail: Trail::default(), owned: 0 }
    }

    #[inline]
    pub fn bytes(&self) -> usize {
        let lists = size_of_val(&*self.frames) + size_of_val(&*self.choices);
        lists + size_of_val(&*self.nodes) + self.trail.bytes() + self.owned
    }

    #[inline]
    pub fn deepest(&mut self) -> &mut Frame<R::Part> {
        self.frames.last_mut().expect("a search has a frame")
    }

    /// Starts on a part, unless it is on the line already.
    pub fn push(&mut self, node: Node<R::Part>, question: Question) -> Result<(), SearchError> {
        self.trail.push(node.hash, |depth| self.frames[depth].node.part == node.part)?;
        self.owned += allocated(R::heap_size(&node.part));
        let ruled_out = if let Known::NoneOf(nimbers) = node.known { nimbers } else { 0 };
        self.frames.push(Frame {
            node,
            question,
            work: 0,
            ruled_out: smallvec![ruled_out.into()],
            quarry: Nimber::ZERO,
            next_choice: self.choices.len(),
            first_choice: self.choices.len(),
            first_node: self.nodes.len(),
        });
        Ok(())
    }

    pub fn pop(&mut self) -> Option<Frame<R::Part>> {
        let frame = self.frames.pop()?;
        let dropped = self.nodes[frame.first_node..].iter().chain([&frame.node]);
        let owned: usize = dropped.map(|node| allocated(R::heap_size(&node.part))).sum();
        self.owned = self.owned.saturating_sub(owned);
        self.nodes.truncate(frame.first_node);
        self.choices.truncate(frame.first_choice);
        self.trail.pop();
        Some(frame)
    }

    /// Gives the deepest frame an option: the sum of its solved parts, and the others, which it
    /// takes out of the list.
    #[inline]
    pub fn add_option(&mut self, solved: Nimber, unsolved: &mut Vec<Node<R::Part>>) {
        let first = self.nodes.len();
        unsolved.sort_unstable_by_key(|node| (node.size, node.hash));
        for node in unsolved.drain(..) {
            // Two equal parts add up to 0, whatever they are worth.
            if self.nodes[first..].last().is_some_and(|last| last.part == node.part) {
                self.nodes.pop();
            } else {
                self.nodes.push(node);
            }
        }
        let added = &self.nodes[first..];
        self.owned += added.iter().map(|node| allocated(R::heap_size(&node.part))).sum::<usize>();
        if added.is_empty() {
            self.deepest().rule_out(solved);
        } else {
            self.choices.push(Choice { solved, nodes: first..self.nodes.len(), rank: 0 });
        }
    }

    /// Sets the deepest frame on its next quarry. A guess goes first, since most are wrong, and one
    /// option shows that.
    pub fn start_hunt(&mut self) {
        let frame = self.deepest();
        let quarry = match frame.question {
            Question::Whether(guess) => guess,
            Question::Which => frame.least(),
        };
        self.hunt(quarry);
    }

    /// Puts the deepest frame's unsolved options in the order in which to look for `quarry`.
    fn hunt(&mut self, quarry: Nimber) {
        let Some(frame) = self.frames.last_mut() else { return };
        (frame.quarry, frame.next_choice) = (quarry, frame.first_choice);
        let choices = &mut self.choices[frame.first_choice..];
        for choice in &mut *choices {
            choice.rank = self.nodes[choice.nodes.clone()]
                .last()
                .map_or(usize::MAX, |it| it.rank(quarry + choice.solved));
        }
        choices.sort_unstable_by_key(|choice| (choice.rank, choice.nodes.end));
        let unsolved = choices.partition_point(|choice| choice.rank < usize::MAX);
        self.choices.truncate(frame.first_choice + unsolved);

        // To be worth the guess, the part needs an option for each lesser nimber.
        if let Question::Whether(guess) = frame.question {
            let lacking = !frame.ruled_out[0] & ((1 << guess.get()) - 1);
            if lacking.count_ones() as usize > unsolved {
                frame.rule_out(guess);
            }
        }
    }

    /// Draws all conclusions that the deepest frame can, and says what it needs then.
    #[inline]
    pub fn advance(&mut self) -> Need<'_, R::Part> {
        while let Some(frame) = self.frames.last_mut().filter(|frame| !frame.is_answered()) {
            let least = frame.least();
            // A guess is set aside once it looks dearer than settling the least nimber first.
            let ceiling =
                if frame.quarry == least { usize::MAX } else { effort(frame.node.size, least) };
            let next = self.choices.get_mut(frame.next_choice);
            let Some(choice) = next.filter(|choice| choice.rank <= ceiling) else {
                if frame.quarry == least {
                    frame.node.known = Known::Exactly(least);
                } else {
                    self.hunt(least);
                }
                continue;
            };
            let (at, is_last) = (choice.nodes.start, choice.nodes.len() == 1);
            let question = if is_last {
                Question::about(frame.quarry + choice.solved)
            } else {
                Question::Which
            };
            if !self.nodes[at].known.answers(question) {
                return Need::Answer(&mut self.nodes[at], question);
            }
            frame.next_choice += usize::from(is_last);
            let Some(nimber) = self.nodes[at].known.nimber() else { continue };
            choice.solved += nimber;
            choice.nodes.start += 1;
            if is_last {
                frame.rule_out(choice.solved);
                if choice.solved == frame.quarry && !frame.is_answered() {
                    self.start_hunt();
                }
            }
        }
        Need::Closing
    }
}
