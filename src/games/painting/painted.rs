//! Snort and Col as a plain [`Position`], of which their proof is a
//! [`Strategy`](crate::search::Strategy).
//!
//! A vertex is a *spare* move if only one player may paint it, and that closes nothing. All spare
//! moves are alike, so they are counted, and one of them is the last of the moves. One of each
//! player's cancel, since whoever wins without the two answers the one with the other. A player who
//! has more of them than the opponent has moves has won.

use alloc::sync::Arc;
use core::hash::{Hash, Hasher};

use smallvec::SmallVec;

use super::Painting;
use super::rules::PaintingKind;
use crate::games::sum::{Blocks, OpenVertices, Sum};
use crate::graph::spilled_bytes;
use crate::model::{Color, Outcome, Status};
use crate::search::Position;

#[derive(Clone)]
pub(crate) struct Painted {
    kind: PaintingKind,
    blocks: Arc<Blocks>,
    /// Without the spare moves.
    pub(super) open: SmallVec<[OpenVertices; 1]>,
    pub(super) mover: Color,
    /// The mover's spare moves, less the opponent's.
    pub(super) lead: isize,
}

impl Painted {
    pub(super) fn of<const IS_SNORT: bool>(sum: &Sum<Painting<IS_SNORT>>) -> Self {
        let (kind, blocks) = (Painting::<IS_SNORT>::KIND, sum.blocks().clone());
        let mut start = Self { kind, blocks, open: sum.open().into(), mover: sum.mover(), lead: 0 };
        (0..start.open.len()).for_each(|block| start.count_spare_moves(block));
        start
    }

    pub(super) fn count_open(&self, side: Color) -> isize {
        self.open.iter().map(|open| open[side].len() as isize).sum()
    }

    fn count_spare_moves(&mut self, block: usize) {
        let (graph, open) = (&self.blocks.all()[block].graph, self.open[block]);
        for (side, gain) in [(self.mover, 1), (self.mover.opponent(), -1)] {
            for vertex in (open[side] - open[side.opponent()]).iter() {
                let mut closed = self.kind.live_neighbors(graph.around(vertex), open, vertex);
                closed.remove(vertex);
                if closed.is_empty() {
                    self.open[block][side].remove(vertex);
                    self.lead += gain;
                }
            }
        }
    }
}

/// One proof has one graph.
impl PartialEq for Painted {
    fn eq(&self, other: &Self) -> bool {
        (&self.open, self.mover, self.lead) == (&other.open, other.mover, other.lead)
    }
}

impl Eq for Painted {}

impl Hash for Painted {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.open.iter().for_each(|open| open.0.iter().for_each(|side| side.hash(state)));
        (self.mover, self.lead).hash(state);
    }
}

impl Position for Painted {
    type Player = Color;
    /// A block and a vertex there, or `None` for a spare move.
    type Move = Option<(usize, usize)>;

    fn status(&self) -> Status<Color> {
        let ahead = self.mover.or_opponent(self.lead > 0);
        let spare = if self.lead > 0 { self.lead - 1 } else { -self.lead };
        let mut moves = self.open.iter().flat_map(|open| open[ahead.opponent()].iter());
        match moves.nth(spare as usize).is_none() {
            true => Status::Over(Outcome::Win(ahead)),
            false => Status::ToMove(self.mover),
        }
    }

    fn moves(&self) -> impl Iterator<Item = Self::Move> {
        let blocks = self.open.iter().enumerate();
        let vertices = blocks
            .flat_map(|(block, open)| open[self.mover].iter().map(move |it| Some((block, it))));
        vertices.chain((self.lead > 0).then_some(None))
    }

    fn after(&self, mv: Self::Move) -> Self {
        let lead = isize::from(mv.is_none()) - self.lead;
        let (blocks, open) = (self.blocks.clone(), SmallVec::from_slice(&self.open));
        let mut next = Self { blocks, open, mover: self.mover.opponent(), lead, ..*self };
        if let Some((block, vertex)) = mv {
            let neighbors = self.blocks.all()[block].graph.around(vertex);
            next.open[block] = self.kind.paint(self.open[block], self.mover, vertex, neighbors);
            next.count_spare_moves(block);
        }
        next
    }

    fn heap_size(&self) -> usize {
        spilled_bytes(&self.open)
    }
}
