//! Turns the connections that H-search has found into lemmas.
//!
//! The search keeps only carriers, in the order in which it found them. How one came about is worked
//! out again here, and only for those that a proof uses.

use alloc::vec::Vec;

use super::connections::HSearch;
use super::groups::Groups;
use super::inference::Inference;
use super::lemmas::{Answer, Lemmas, drop_spare};
use super::stones::shortest_path;
use crate::graph::BitSet;
use crate::search::SearchError;

/// Two full connections that meet, one from each terminal, by their places in the search's lists.
#[derive(Clone, Copy)]
pub(super) struct Meeting {
    pub middle: usize,
    /// With the middle, if that is free.
    pub carrier: BitSet<4>,
    halves: [usize; 2],
}

pub(super) struct Derivation<'a> {
    search: &'a HSearch<4>,
    groups: &'a Groups<4>,
    /// The winner's stones, and the terminals.
    own: BitSet<4>,
    /// For each terminal, the lemmas of its first connections, as far as they are needed.
    proved: [Vec<Option<usize>>; 2],
}

impl<'a> Derivation<'a> {
    pub fn new(search: &'a HSearch<4>, groups: &'a Groups<4>, own: BitSet<4>) -> Self {
        let proved = [0, 1].map(|side| alloc::vec![None; search.found[side].len()]);
        Self { search, groups, own, proved }
    }

    pub fn meetings(&self) -> Vec<Meeting> {
        let mut by_vertex = alloc::vec![Vec::new(); self.groups.around.len()];
        let [first, second] = &self.search.found;
        second.iter().enumerate().skip(1).for_each(|(place, it)| by_vertex[it.0].push(place));
        let mut meetings = Vec::new();
        for (place, &(middle, one)) in first.iter().enumerate().skip(1) {
            for &other in by_vertex[middle].iter().filter(|&&it| (second[it].1 & one).is_empty()) {
                let carrier = one | second[other].1 | BitSet::of(middle) & self.groups.free;
                meetings.push(Meeting { middle, carrier, halves: [place, other] });
            }
        }
        meetings
    }

    /// The lemma that joins the terminals, with the middle as a stone.
    pub fn lemma(&mut self, meeting: Meeting, lemmas: &mut Lemmas) -> Result<usize, SearchError> {
        let halves =
            [self.full(0, meeting.halves[0], lemmas)?, self.full(1, meeting.halves[1], lemmas)?];
        lemmas.add(Inference::Join(halves))
    }

    /// The lemma of one full connection from a terminal.
    fn full(
        &mut self,
        side: usize,
        wanted: usize,
        lemmas: &mut Lemmas,
    ) -> Result<usize, SearchError> {
        let (found, mut waiting) = (&self.search.found[side], alloc::vec![wanted]);
        while let Some(&place) = waiting.last() {
            if self.proved[side][place].is_some() {
                waiting.pop();
                continue;
            }
            let terms = self.terms(side, place);
            if let Some(&(missing, _)) =
                terms.iter().find(|it| it.0 > 0 && self.proved[side][it.0].is_none())
            {
                waiting.push(missing);
                continue;
            }
            let mut answers: Vec<Answer> = Vec::new();
            for (earlier, link) in terms {
                let last = self.link([found[earlier].0, found[place].0], link, lemmas)?;
                let join = |first| lemmas.add(Inference::Join([first, last]));
                answers
                    .push((found[earlier].0, self.proved[side][earlier].map_or(Ok(last), join)?));
            }
            self.proved[side][place] = Some(match answers[..] {
                [(middle, lemma)] if !self.groups.free.contains(middle) => lemma,
                _ => lemmas.add(Inference::Answer(answers))?,
            });
        }
        self.proved[side][wanted].ok_or(SearchError::unprovable(()))
    }

    /// The earlier connections that make up this one, each with the carrier of its last link: one
    /// that ends in a group, or several that have no vertex in common.
    fn terms(&self, side: usize, place: usize) -> Vec<(usize, BitSet<4>)> {
        let (far, whole) = self.search.found[side][place];
        let mut semis = Vec::new();
        for (earlier, &(middle, carrier)) in self.search.found[side][..place].iter().enumerate() {
            let key = BitSet::of(middle) & self.groups.free;
            let fits = |set: BitSet<4>| (set - whole).is_empty();
            let links = if fits(carrier | key) { self.search.links_of(middle) } else { &[] };
            for &(_, link) in links.iter().filter(|it| it.0 == far && fits(it.1)) {
                if (carrier & link).is_empty() && key.is_empty() {
                    return [(earlier, link)].into();
                }
                semis.extend((carrier & link).is_empty().then_some((
                    earlier,
                    link,
                    carrier | link | key,
                )));
            }
        }
        drop_spare(&mut semis, whole, |semi| semi.2);
        semis.into_iter().map(|(earlier, link, _)| (earlier, link)).collect()
    }

    /// The lemma of an edge, or of a bridge over the two vertices of its carrier.
    fn link(
        &self,
        ends: [usize; 2],
        carrier: BitSet<4>,
        lemmas: &mut Lemmas,
    ) -> Result<usize, SearchError> {
        let mut path = |key: BitSet<4>| {
            let graph = lemmas.graphs.graph(lemmas.winner).ok_or(SearchError::unprovable(()))?;
            lemmas.add(Inference::Path(shortest_path(graph, ends, self.own | key)))
        };
        if carrier.is_empty() {
            return path(carrier);
        }
        let answers = carrier.iter().map(|key| Ok((key, path(BitSet::of(key))?)));
        let answers = answers.collect::<Result<_, SearchError>>()?;
        lemmas.add(Inference::Answer(answers))
    }
}
