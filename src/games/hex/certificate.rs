//! The proof of a game of Hex, and its checker, which uses the rules and no solver.

use alloc::vec::Vec;

use super::inference::Inference;
use super::stones::{HexGraphs, Stones};
use crate::graph::BitSet;
use crate::model::{CertificateError, Color, Numbers, ensure};

/// A proof of who wins a [`HexGame`](super::HexGame): a list of *lemmas*, each resting on earlier
/// ones.
///
/// A lemma says that with certain *stones*, the winner reaches a goal by only answering within a
/// *zone* of other vertices, whatever happens outside it. The goal is a path between two vertices, or
/// for Red a cut between the terminals. On a [`Board`](super::Board), Red's paths run between the top
/// and the bottom, which have the numbers of Blue's shores.
///
/// | Numbers | Lemma | Since |
/// |---|---|---|
/// | 0, a list of vertices | a path from the first to the last | the others are stones |
/// | 1, a list of vertices | a cut | they are stones |
/// | 2, two lemmas | the paths joined at a stone | the zones are disjoint, so an answer in one leaves the other alone |
/// | 3, a list of keys and lemmas in turn | their common goal, without the keys as stones | any move leaves one zone and its key untouched, and that key is the answer |
/// | 4, a lemma, two vertices, a list of stones | its goal, with those two in the zone instead | the answer to one is the other, which with those stones makes it useless |
///
/// A list starts with its length. A lemma is named by how many lie between it and the new one.
///
/// # Why acceptance means truth
///
/// Each lemma is true by the last column. The last one is about the terminals, its zone has no stone
/// of the loser's, and the winner has its stones or is about to take the only one missing.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Certificate {
    /// Whose lemmas they are.
    pub winner: Color,
    /// The lemmas, one after the other.
    pub lemmas: Numbers,
}

type Set = BitSet<4>;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Lemma {
    /// The two ends of the path. Empty for a cut.
    pub ends: Set,
    pub stones: Set,
    pub zone: Set,
}

impl Certificate {
    pub(super) fn check(
        &self,
        graphs: &HexGraphs<4>,
        position: Stones<4>,
    ) -> Result<Color, CertificateError> {
        let (mut numbers, mut lemmas) = (self.lemmas.reader(), Vec::new());
        while !numbers.is_empty() {
            let inference = Inference::read(&mut numbers, lemmas.len(), graphs.blue.len())?;
            lemmas.push(derive(&inference, &lemmas, graphs, self.winner)?);
        }
        let last = lemmas.last().ok_or_else(|| CertificateError::new("there is no lemma"))?;
        let own = position.of(self.winner, graphs) | graphs.terminal_set();
        let missing = last.stones - own;
        ensure!(
            last.ends.is_empty() || last.ends == graphs.terminal_set(),
            "the last lemma is not about the terminals"
        );
        ensure!(
            ((last.zone | missing) - own - position.free).is_empty(),
            "the last lemma needs a vertex of the loser's"
        );
        ensure!(
            missing.len() <= usize::from(position.mover == self.winner),
            "the winner lacks a stone of the last lemma"
        );
        Ok(self.winner)
    }
}

/// The lemma that follows from earlier ones.
pub(super) fn derive(
    inference: &Inference,
    lemmas: &[Lemma],
    graphs: &HexGraphs<4>,
    winner: Color,
) -> Result<Lemma, CertificateError> {
    let set = |vertices: &[usize]| Set::from_iter(vertices.iter().copied());
    let (ends, stones, zone) = match *inference {
        Inference::Path(ref path) => {
            let graph = graphs.graph(winner);
            let is_edge =
                |it: &[usize]| graph.is_some_and(|graph| graph.around(it[0]).contains(it[1]));
            ensure!(graph.is_some() && !path.is_empty(), "there is no such path");
            ensure!(path.windows(2).all(is_edge), "a path lacks an edge");
            let ends = set(&[path[0], path[path.len() - 1]]);
            (ends, set(path) - ends, Set::EMPTY)
        }
        Inference::Cut(ref cut) => {
            ensure!(winner == Color::Red, "a cut is of no use to Blue");
            ensure!(!graphs.connects(graphs.blue.vertices() - set(cut)), "a cut leaves a way");
            (Set::EMPTY, set(cut), Set::EMPTY)
        }
        Inference::Join(both) => {
            let [one, other] = both.map(|place| lemmas[place]);
            let (middle, ends) = (one.ends & other.ends, one.ends ^ other.ends);
            ensure!(middle.len() == 1 && ends.len() == 2, "two paths do not meet end to end");
            ensure!((one.zone & other.zone).is_empty(), "two zones overlap");
            (ends, one.stones | other.stones | middle, one.zone | other.zone)
        }
        Inference::Answer(ref answers) => {
            ensure!(!answers.is_empty(), "a lemma has no answers");
            let (ends, mut stones, mut zone) = (lemmas[answers[0].1].ends, Set::EMPTY, Set::EMPTY);
            let mut unanswered = graphs.blue.vertices();
            for (key, lemma) in answers.iter().map(|&(key, place)| (Set::of(key), lemmas[place])) {
                ensure!(lemma.ends == ends, "two answers have different goals");
                (stones, zone) = (stones | (lemma.stones - key), zone | lemma.zone | key);
                unanswered = unanswered & (lemma.zone | key);
            }
            (ends, stones | unanswered, zone)
        }
        Inference::Pair(place, pair, ref added) => {
            let Lemma { ends, stones, zone } = lemmas[place];
            let (stones, zone) = ((stones | set(added)) - set(&pair), zone | set(&pair));
            let lemma = Lemma { ends, stones, zone: zone - stones };
            ensure!(lemma.needs_one_of(pair, graphs, winner), "one of a pair is not enough");
            (ends, stones, zone)
        }
    };
    Ok(Lemma { ends, stones, zone: zone - stones })
}

impl Lemma {
    /// Whether either of two vertices of the zone, as a stone, gives each way through the other a
    /// detour. The ways are the winner's if the goal is a path, and Blue's if it is a cut.
    pub fn needs_one_of(&self, [u, v]: [usize; 2], graphs: &HexGraphs<4>, winner: Color) -> bool {
        let has_detours = |kept: usize, lost: usize| {
            let (graph, sure) = match graphs.graph(winner).filter(|_| !self.ends.is_empty()) {
                Some(graph) => (graph, self.stones | self.ends | Set::of(kept)),
                None => (
                    &graphs.blue,
                    (graphs.blue.vertices() - self.stones - self.zone) | graphs.terminal_set(),
                ),
            };
            let sure = sure - Set::of(lost);
            let near = graph.around(lost) & (sure | (self.zone - Set::of(kept)));
            near.iter().all(|from| {
                let reached = (sure | Set::of(from)).reached_from(from, |it| graph.around(it));
                (near - reached - graph.around_all(reached)).is_empty()
            })
        };
        u != v && has_detours(u, v) && has_detours(v, u)
    }
}
