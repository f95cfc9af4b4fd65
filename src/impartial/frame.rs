//! What the search for a nimber keeps of a part on its stack, and what it concludes there.
//!
//! A frame searches for an option that has one nimber, its *target*. Finding one rules that nimber
//! out. If there is none and every lesser nimber is ruled out, the target is the part's own nimber.

use core::ops::Range;

use smallvec::{SmallVec, smallvec};

use super::Nimber;
use super::known::{KnownNimber, NimberQuestion};
use crate::graph::bits;
use crate::search::{KeyLookup, MemoValue};

/// A part whose nimber was not known when it was met.
#[derive(Clone)]
pub(super) struct OpenPart<Part> {
    pub part: Part,
    pub hash: u64,
    /// 0 until its frame has listed all options.
    pub size: usize,
    pub known: KnownNimber,
}

impl<Part> OpenPart<Part> {
    /// A part that has been asked about before is likely to be needed again, and counts for less.
    #[inline]
    fn rank(&self, wanted: Nimber) -> usize {
        let effort = effort(self.size, wanted);
        if self.known == KnownNimber::NOTHING { effort } else { effort - effort / 6 }
    }
}

/// An estimate of the logarithm of the work to learn whether a part is worth `guess`. Nimbers from
/// 4 on are rare, and no sum of lesser ones gives them, so an option that refutes one is hard to
/// find.
#[inline]
fn effort(size: usize, guess: Nimber) -> usize {
    let weight = match guess.get().min(16) as usize {
        common @ ..4 => 20 + common,
        rare => 30 + rare,
    };
    size.min(1 << 24) * weight
}

/// Sorts the parts by size, and moves to the front all but the pairs of equal ones, which add up to
/// 0 whatever they are worth. Returns how many those are.
fn cancel_pairs<Part: Eq>(parts: &mut [OpenPart<Part>]) -> usize {
    parts.sort_unstable_by_key(|it| (it.size, it.hash));
    let mut kept = 0;
    for at in 0..parts.len() {
        if kept > 0 && parts[kept - 1].part == parts[at].part {
            kept -= 1;
        } else {
            parts.swap(kept, at);
            kept += 1;
        }
    }
    kept
}

/// An option whose nimber is not known yet.
#[derive(Clone)]
pub(super) struct OpenOption {
    /// The sum of the parts that are solved.
    pub solved: Nimber,
    /// The others, among the frame's children, the largest last.
    pub parts: Range<usize>,
    /// Options are searched in ascending order of this.
    pub rank: usize,
}

/// A part that is being searched. The methods take its `options` and their `parts`.
#[derive(Clone)]
pub(super) struct GrundyFrame<Part> {
    pub subject: OpenPart<Part>,
    pub question: NimberQuestion,
    pub lookup: KeyLookup,
    /// Where its options start among those of all frames.
    pub first_option: usize,
    /// Holds the nimber of every option that is solved, and never the part's own.
    ruled_out: SmallVec<[u64; 1]>,
    target: Nimber,
    /// Those of its options that may still have the target.
    candidates: Range<usize>,
}

impl<Part> GrundyFrame<Part> {
    #[inline]
    pub fn new(
        subject: OpenPart<Part>,
        question: NimberQuestion,
        lookup: KeyLookup,
        first_option: usize,
    ) -> Self {
        let ruled_out = smallvec![subject.known.ruled_out()];
        Self {
            subject,
            question,
            lookup,
            first_option,
            ruled_out,
            target: Nimber::ZERO,
            candidates: 0..0,
        }
    }

    #[inline]
    pub fn rule_out(&mut self, nimber: Nimber) {
        let words = bits::words_for(nimber.get() as usize + 1);
        if words > self.ruled_out.len() {
            self.ruled_out.resize(words, 0);
        }
        bits::insert(&mut self.ruled_out, nimber.get());
        self.subject.known.merge(KnownNimber::none_of(self.ruled_out[0]));
    }

    #[inline]
    pub fn is_answered(&self) -> bool {
        self.subject.known.answers(self.question)
    }

    /// Sets the first target, once all options are listed.
    pub fn begin(&mut self, options: &mut [OpenOption], parts: &mut [OpenPart<Part>])
    where
        Part: Eq,
    {
        for option in options.iter_mut().filter(|option| option.parts.len() > 1) {
            option.parts.end = option.parts.start + cancel_pairs(&mut parts[option.parts.clone()]);
            if option.parts.is_empty() {
                self.rule_out(option.solved);
            }
        }
        self.candidates = 0..options.len();
        self.aim_at(self.next_target(), options, parts);
    }

    /// Draws all conclusions that it can. Returns the part that it must then ask about, and the
    /// question, or `None` once it has its own answer.
    #[inline]
    pub fn next_question(
        &mut self,
        options: &mut [OpenOption],
        parts: &[OpenPart<Part>],
    ) -> Option<(usize, NimberQuestion)> {
        while !self.is_answered() {
            let Some(option) = self.next_candidate(options) else {
                self.give_up_target(options, parts);
                continue;
            };
            // The small parts are solved, and the largest is asked only whether it makes the
            // target.
            let (at, is_last) = (option.parts.start, option.parts.len() == 1);
            let question = if is_last {
                NimberQuestion::about(self.target + option.solved)
            } else {
                NimberQuestion::Which
            };
            if !parts[at].known.answers(question) {
                return Some((at, question));
            }
            self.candidates.start += usize::from(is_last);
            let Some(nimber) = parts[at].known.nimber() else { continue };
            option.solved += nimber;
            option.parts.start += 1;
            if is_last {
                self.rule_out(option.solved);
                if option.solved == self.target && !self.is_answered() {
                    self.aim_at(self.next_target(), options, parts);
                }
            }
        }
        None
    }

    /// The least nimber that is not ruled out.
    #[inline]
    fn mex(&self) -> Nimber {
        Nimber::new(bits::first_missing(&self.ruled_out))
    }

    /// A guess is tried first. Most guesses are wrong, and one option is enough to show that.
    fn next_target(&self) -> Nimber {
        match self.question {
            NimberQuestion::Whether(guess) => guess,
            NimberQuestion::Which => self.mex(),
        }
    }

    /// The option to search for the target. A guess is set aside once that looks more expensive
    /// than settling the mex first.
    #[inline]
    fn next_candidate<'a>(&self, options: &'a mut [OpenOption]) -> Option<&'a mut OpenOption> {
        let (option, mex) = (options[self.candidates.clone()].first_mut()?, self.mex());
        (self.target == mex || option.rank <= effort(self.subject.size, mex)).then_some(option)
    }

    /// Called when no option has the target. If that was the mex, it is the part's nimber. If it
    /// was a guess, the mex becomes the target.
    fn give_up_target(&mut self, options: &mut [OpenOption], parts: &[OpenPart<Part>]) {
        match self.mex() {
            mex if mex == self.target => self.subject.known = KnownNimber::exactly(mex),
            mex => self.aim_at(mex, options, parts),
        }
    }

    /// Puts the options that are still open in the order in which to search them for `target`.
    fn aim_at(&mut self, target: Nimber, options: &mut [OpenOption], parts: &[OpenPart<Part>]) {
        let options = &mut options[..self.candidates.end];
        for option in &mut *options {
            let largest = parts[option.parts.clone()].last();
            option.rank = largest.map_or(usize::MAX, |it| it.rank(target + option.solved));
        }
        options.sort_unstable_by_key(|option| (option.rank, option.parts.end));
        let open = options.partition_point(|option| option.rank < usize::MAX);
        (self.target, self.candidates) = (target, 0..open);

        // To be worth the guess, the part needs an option for each lesser nimber.
        if let NimberQuestion::Whether(guess) = self.question {
            let lacking = !self.ruled_out[0] & ((1 << guess.get()) - 1);
            if lacking.count_ones() as usize > open {
                self.rule_out(guess);
            }
        }
    }
}
