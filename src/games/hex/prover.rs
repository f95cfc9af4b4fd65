//! Writes a [`Certificate`] down, with the solver's advice.
//!
//! A frame is a position in which the loser is to move. It collects answers until no move is left
//! that spoils them all. They come from earlier lemmas, from H-search, and else from trying such a
//! move and proving the solver's reply.

use alloc::vec::Vec;

use super::certificate::{Certificate, Lemma};
use super::derivation::Derivation;
use super::groups::Groups;
use super::inference::Inference;
use super::lemmas::{Answer, Lemmas};
use super::reduced::Reduced;
use super::search::Analyzer;
use super::solver::HexSolver;
use super::stones::{HexGraphs, Stones, shortest_path};
use crate::graph::BitSet;
use crate::model::Color;
use crate::search::{Meter, SearchError};

/// How many full connections to one vertex are kept.
const CARRIERS: usize = 12;
/// How many of the latest lemmas about the terminals are tried in a new position.
const RECENT: usize = 1 << 13;

struct HexFrame {
    /// The winner's move that has led here.
    key: usize,
    /// With the captured vertices colored.
    stones: Stones<4>,
    /// The pairs that the winner has captured, in order.
    captured: Vec<[usize; 2]>,
    answers: Vec<Answer>,
    /// The moves that spoil all answers.
    open: BitSet<4>,
    /// The loser's moves, the strongest first.
    order: Vec<usize>,
}

/// A proof in the making.
pub(crate) struct HexProver {
    lemmas: Lemmas,
    /// The places of the lemmas about the terminals that frames have ended in.
    results: Vec<usize>,
    analyzer: Analyzer<4>,
    frames: Vec<HexFrame>,
    /// The position to go on with, and how many of the winner's moves there have been ruled out.
    next: Option<(Stones<4>, usize)>,
    last: Option<usize>,
}

impl HexProver {
    pub(super) fn new(graphs: &HexGraphs<4>, start: Stones<4>, winner: Color) -> Self {
        let (lemmas, analyzer) =
            (Lemmas::new(graphs.clone(), winner), Analyzer::new(graphs.clone()));
        let (results, frames) = Default::default();
        Self { lemmas, results, analyzer, frames, next: Some((start, 0)), last: None }
    }

    pub(super) fn run(
        &mut self,
        solver: &mut dyn HexSolver,
        meter: &mut Meter,
    ) -> Result<Certificate, SearchError> {
        loop {
            if let Some(last) = self.last {
                return Ok(self.lemmas.certificate(last));
            }
            meter.beside_proof(self.lemmas.bytes(), |meter| self.step(solver, meter))?;
            meter.spend_node()?;
        }
    }

    fn step(&mut self, solver: &mut dyn HexSolver, meter: &mut Meter) -> Result<(), SearchError> {
        let (graphs, winner) = (&self.lemmas.graphs, self.lemmas.winner);
        if let Some((stones, _)) = self.next {
            let (key, stones) = match graphs.winner(stones) {
                Some(other) if other != winner => return Err(SearchError::unprovable(())),
                None if stones.mover == winner => {
                    let key = self.winning_move(solver, meter)?;
                    (key, stones.after(key))
                }
                _ => (0, stones),
            };
            self.next = None;
            return self.open(key, stones);
        }
        let frame = self.frames.last().expect("a proof without a last lemma has a frame");
        let strongest = frame.order.iter().copied().find(|&it| frame.open.contains(it));
        if let Some(vertex) = strongest.or(frame.open.first()) {
            self.next = Some((frame.stones.after(vertex), 0));
            return Ok(());
        }
        let frame = self.frames.pop().expect("it has just been looked at");
        let lemma = self.lemmas.combine(frame.answers.clone(), frame.stones.free)?;
        self.close(frame, lemma)
    }

    fn winning_move(
        &mut self,
        solver: &mut dyn HexSolver,
        meter: &mut Meter,
    ) -> Result<usize, SearchError> {
        let (stones, tried) = self.next.as_mut().expect("the winner is to move there");
        if *tried == 0 {
            if let Some(vertex) = solver.any_win(*stones, meter)? {
                return Ok(vertex);
            }
            *tried = 1;
        }
        // The solver has seen the win without a search, and names no move.
        for vertex in self.analyzer.ranked(*stones).into_iter().skip(*tried - 1) {
            if !solver.wins(stones.after(vertex), meter)? {
                return Ok(vertex);
            }
            *tried += 1;
        }
        Err(SearchError::unprovable(()))
    }

    /// Starts a frame, with the answers that take no search.
    fn open(&mut self, key: usize, stones: Stones<4>) -> Result<(), SearchError> {
        let (stones, captured) = self.fill(stones);
        let (answers, order) = Default::default();
        let mut frame = HexFrame { key, stones, captured, answers, open: stones.free, order };
        if let Some(lemma) = self.collect_answers(&mut frame)? {
            return self.close(frame, lemma);
        }
        if !frame.open.has_at_most_one() {
            frame.order = self.analyzer.ranked(stones);
        }
        self.frames.push(frame);
        Ok(())
    }

    /// Returns a lemma that holds as the position stands, if it meets one.
    fn collect_answers(&mut self, frame: &mut HexFrame) -> Result<Option<usize>, SearchError> {
        let Self { lemmas, results, analyzer, .. } = self;
        let (stones, winner) = (frame.stones, lemmas.winner);
        let own = stones.of(winner, &lemmas.graphs) | lemmas.graphs.terminal_set();
        if lemmas.graphs.winner(stones) == Some(winner) {
            return lemmas.add(last_inference(&lemmas.graphs, own, winner)).map(Some);
        }
        let (mut earlier, mut full) = (Vec::new(), None);
        for &place in results.iter().rev().take(RECENT) {
            let Lemma { stones: needed, zone, .. } = lemmas.all[place];
            let missing = needed - own;
            if missing.has_at_most_one() && ((zone | missing) - own - stones.free).is_empty() {
                match missing.first() {
                    Some(key) => earlier.push(((zone | missing) - own, (key, place))),
                    None => full = full.into_iter().chain([(zone.len(), place)]).min(),
                }
            }
        }
        if let Some((_, place)) = full {
            return Ok(Some(place));
        }
        if let Some(groups) = Groups::new(&lemmas.graphs, stones, winner) {
            analyzer.connections.threats(&groups, CARRIERS);
            let mut derivation = Derivation::new(&analyzer.connections, &groups, own);
            let mut meetings = derivation.meetings();
            meetings.sort_by_key(|it| (stones.free.contains(it.middle), it.carrier.len()));
            for meeting in meetings {
                if !stones.free.contains(meeting.middle) {
                    return derivation.lemma(meeting, lemmas).map(Some);
                } else if !(frame.open - meeting.carrier).is_empty() {
                    frame.answers.push((meeting.middle, derivation.lemma(meeting, lemmas)?));
                    frame.open = frame.open & meeting.carrier;
                }
            }
        }
        earlier.sort_by_key(|(reach, _)| reach.len());
        for (reach, answer) in earlier {
            frame.answers.extend((!(frame.open - reach).is_empty()).then_some(answer));
            frame.open = frame.open & reach;
        }
        Ok(None)
    }

    /// Ends a frame, and hands its lemma to the one before as an answer.
    fn close(&mut self, frame: HexFrame, mut lemma: usize) -> Result<(), SearchError> {
        let mut own = frame.stones.of(self.lemmas.winner, &self.lemmas.graphs);
        self.results.push(lemma);
        for &pair in frame.captured.iter().rev() {
            lemma = self.lemmas.release(lemma, pair, own)?;
            own = own - BitSet::from_iter(pair);
        }
        self.results.extend((self.results.last() != Some(&lemma)).then_some(lemma));
        match self.frames.last_mut() {
            None => self.last = Some(lemma),
            Some(parent) => {
                let open = parent.open & self.lemmas.reach((frame.key, lemma));
                (open != parent.open).then_some(()).ok_or(SearchError::unprovable(()))?;
                parent.open = open;
                parent.answers.push((frame.key, lemma));
            }
        }
        Ok(())
    }

    /// Gives the loser what is dead and what the loser has captured. The winner gets the pairs whose
    /// capture the checker will accept.
    fn fill(&self, stones: Stones<4>) -> (Stones<4>, Vec<[usize; 2]>) {
        let (Lemmas { graphs, winner, .. }, mut captured) = (&self.lemmas, Vec::new());
        if graphs.winner(stones).is_some() {
            return (stones, captured);
        }
        let ends = graphs.graph(*winner).map_or(BitSet::EMPTY, |_| graphs.terminal_set());
        let mut reduced = Reduced::new(graphs, stones, &self.analyzer.groups(stones));
        reduced.fill_if(winner.opponent(), |stones, pair, color| {
            let lemma = Lemma { ends, stones: stones.of(color, graphs), zone: stones.free };
            let is_provable = color == *winner && lemma.needs_one_of(pair, graphs, color);
            captured.extend(is_provable.then_some(pair));
            is_provable || color != *winner
        });
        (reduced.stones, captured)
    }
}

/// The path or the cut of a game that is over.
fn last_inference(graphs: &HexGraphs<4>, own: BitSet<4>, winner: Color) -> Inference {
    if let Some(graph) = graphs.graph(winner) {
        return Inference::Path(shortest_path(graph, graphs.terminals, own));
    }
    let (all, mut cut) = (graphs.blue.vertices(), own - graphs.terminal_set());
    for stone in cut.iter().map(BitSet::of) {
        cut = if graphs.connects(all - (cut - stone)) { cut } else { cut - stone };
    }
    Inference::Cut(cut.iter().collect())
}
