//! Snort and Col as the search for a winner plays them: all blocks as one graph.
//!
//! A vertex is a *spare* move if only one player may paint it, and that closes nothing. Spare moves
//! leave the state, and count towards the lead.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::rules::PaintingKind;
use crate::games::sum::{Blocks, OpenVertices, WholeSearch};
use crate::graph::{BitGraph, BitSet, SmallGraph};
use crate::model::Color;
use crate::search::{Duel, Lead, Meter, Method, SearchError, WinnerSearch};

/// The vertices that are open to the mover, and to the opponent.
type Sides<const W: usize> = [BitSet<W>; 2];

#[derive(Clone)]
struct PaintingDuel<const W: usize> {
    kind: PaintingKind,
    /// Without its loops.
    graph: SmallGraph<W>,
    /// Among moves that close equally many vertices, those in the middle of the graph come first.
    ranks: Vec<u8>,
}

impl<const W: usize> Duel for PaintingDuel<W> {
    type State = Sides<W>;

    const MAY_REPEAT: bool = false;

    #[inline]
    fn verdict(&self, &Lead { state: [own, other], lead }: &Lead<Sides<W>>) -> Option<bool> {
        (lead > other.len() as i16 || -lead >= own.len() as i16).then_some(lead > 0)
    }

    #[inline]
    fn options(&self, position: &Lead<Sides<W>>, mut each: impl FnMut(i32, Lead<Sides<W>>)) {
        let Lead { state: [own, other], lead } = *position;
        for vertex in own.iter() {
            let (painted, around) = (BitSet::of(vertex), self.graph.around(vertex));
            let (state, closed) = match self.kind {
                PaintingKind::Snort => (
                    [other - painted - around, own - painted],
                    -((other & (painted | around)).len() as i32),
                ),
                PaintingKind::Col => (
                    [other - painted, own - painted - around],
                    (own & around).len() as i32 - i32::from(other.contains(vertex)),
                ),
            };
            each(closed << 8 | i32::from(self.ranks[vertex]), Lead { state, lead: -lead });
        }
        // In Snort a move on the graph is always at least as good as a spare one.
        if lead > 0 && (self.kind == PaintingKind::Col || own.is_empty()) {
            each(i32::MAX, Lead { state: [other, own], lead: 1 - lead });
        }
    }

    #[inline]
    fn simplify(&self, Lead { state, lead }: &mut Lead<Sides<W>>) {
        let ([own, other], [near_own, near_other]) =
            (*state, state.map(|it| self.graph.around_all(it)));
        let [mine, theirs] = match self.kind {
            PaintingKind::Snort => [own - other - near_other, other - own - near_own],
            PaintingKind::Col => [own - other - near_own, other - own - near_other],
        };
        // An isolated vertex that is open to both is worth *, and two of those cancel.
        let mut stars = (own & other) - near_own - near_other;
        if stars.len() % 2 == 1 {
            stars.pop();
        }
        *state = [own - mine - stars, other - theirs - stars];
        *lead += mine.len() as i16 - theirs.len() as i16;
    }

    /// In Snort it is enough that one move closes all that the other does. The other's vertex is then a
    /// spare move, which stands in for the first one's.
    #[inline]
    fn is_no_better(&self, one: &Lead<Sides<W>>, other: &Lead<Sides<W>>) -> bool {
        (one.state[0] - other.state[0]).is_empty()
            && (self.kind == PaintingKind::Snort || (other.state[1] - one.state[1]).is_empty())
            && one.lead <= other.lead
    }
}

#[derive(Clone)]
struct PaintingSearch<const W: usize> {
    duel: PaintingDuel<W>,
    search: WinnerSearch<Sides<W>>,
    /// Where each block's vertices start in the one graph.
    starts: Vec<usize>,
}

/// The search, unless the blocks together are too many for one small graph.
pub(super) fn search(kind: PaintingKind, blocks: &Blocks) -> Option<Box<dyn WholeSearch>> {
    Some(match blocks.vertex_count() {
        ..=64 => Box::new(PaintingSearch::<1>::new(kind, blocks)),
        65..=128 => Box::new(PaintingSearch::<2>::new(kind, blocks)),
        129..=256 => Box::new(PaintingSearch::<4>::new(kind, blocks)),
        _ => return None,
    })
}

impl<const W: usize> PaintingSearch<W> {
    fn new(kind: PaintingKind, blocks: &Blocks) -> Self {
        let (mut whole, mut starts, mut start) =
            (BitGraph::new(blocks.vertex_count()), Vec::new(), 0);
        for graph in blocks.all().iter().map(|block| &block.graph) {
            for v in 0..graph.len() {
                (graph.around(v) & BitSet::below(v))
                    .iter()
                    .for_each(|u| whole.join(start + u, start + v));
            }
            starts.push(start);
            start += graph.len();
        }
        let graph = SmallGraph::of(&whole, whole.vertices()).with_tables();
        let (mut order, mut ranks) = (Vec::from_iter(0..whole.len()), alloc::vec![0; whole.len()]);
        order.sort_by_cached_key(|&vertex| graph.total_distance(vertex));
        order.into_iter().enumerate().for_each(|(rank, vertex)| ranks[vertex] = rank as u8);
        Self {
            duel: PaintingDuel { kind, graph, ranks },
            search: WinnerSearch::new::<PaintingDuel<W>>(),
            starts,
        }
    }

    fn open_to(&self, side: Color, all: &[OpenVertices]) -> BitSet<W> {
        let blocks = all.iter().zip(&self.starts);
        blocks
            .flat_map(|(open, start)| open[side].iter().map(move |vertex| start + vertex))
            .collect()
    }
}

impl<const W: usize> WholeSearch for PaintingSearch<W> {
    fn wins(
        &mut self,
        (mover, lead): (Color, i16),
        all: &[OpenVertices],
        meter: &mut Meter,
    ) -> Result<bool, SearchError> {
        let state = [mover, mover.opponent()].map(|side| self.open_to(side, all));
        self.search.wins(&self.duel, Lead { state, lead }, meter)
    }

    /// Values win by splitting. So it takes pairs of vertices away, and sees how much of the rest
    /// holds together.
    fn likely_method(&self, all: &[OpenVertices]) -> Method {
        let graph = &self.duel.graph;
        let open: Vec<usize> =
            (self.open_to(Color::Blue, all) | self.open_to(Color::Red, all)).iter().collect();
        let (whole, mut largest, mut total) = (BitSet::from_iter(open.iter().copied()), 0, 0);
        for (sample, &first) in open.iter().enumerate().step_by(open.len() / 16 + 1) {
            let left = whole - BitSet::of(first) - BitSet::of(open[(7 * sample + 3) % open.len()]);
            largest += left.components(|it| graph.around(it)).map(BitSet::len).max().unwrap_or(0);
            total += left.len();
        }
        if 8 * largest < 7 * total { Method::Values } else { Method::Winner }
    }

    fn forget(&mut self) {
        self.search = WinnerSearch::new::<PaintingDuel<W>>();
    }

    fn boxed_clone(&self) -> Box<dyn WholeSearch> {
        Box::new(self.clone())
    }
}
