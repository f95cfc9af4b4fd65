//! The mirror strategy: the second player answers each move with its image, and so moves last.
//!
//! A *mirror* pairs off the vertices that still have a move. It keeps the edges that matter, and
//! turns what is open to Blue into what is open to Red. No vertex is its own image. Nor is any a
//! neighbor of its image, unless the game allows that. The position is then worth 0.

use alloc::vec::Vec;

use super::{BlockRules, BlockSet, Mirror, OpenVertices, Sum};
use crate::graph::{Involutions, Marked};
use crate::model::Color;
use crate::search::{Query, SearchError, hash_of};

/// A block with fewer open vertices is solved faster than a mirror is found.
const LEAST_VERTICES: usize = 16;
/// A graph with more is not looked at as a whole, since each move would then cost a scan of it.
const MOST_VERTICES: usize = 4096;
/// The vertices and edges that one look for mirrors may visit. It cannot be stopped.
const WORK: usize = 1 << 22;

/// What has been found out about the current position.
#[derive(Clone)]
pub(super) struct Mirrors<Move> {
    /// The nodes that have been spent on the next look.
    paid: usize,
    is_one: Option<bool>,
    moves_to_one: Option<Vec<Move>>,
}

impl<Move> Default for Mirrors<Move> {
    fn default() -> Self {
        Self { paid: 0, is_one: None, moves_to_one: None }
    }
}

impl<Move: Eq> Mirrors<Move> {
    pub fn is_led_to_by(&self, mv: &Move) -> bool {
        self.moves_to_one.as_ref().is_some_and(|moves| moves.contains(mv))
    }
}

/// A vertex, as its block and its number there.
pub(super) type Place = (usize, usize);

impl<R: BlockRules> Sum<R> {
    /// Whether the position has a mirror.
    pub(super) fn is_mirrored(&self, query: &mut Query<'_, Self>) -> Result<bool, SearchError> {
        if query.solver().mirrors.is_one.is_none() && self.is_worth_mirroring() {
            self.pay_for_look(query)?;
            query.solver().mirrors.is_one = Some(self.mirror().is_some());
        }
        Ok(query.solver().mirrors.is_one == Some(true))
    }

    /// The moves that lead to a position with a mirror, as far as a fixed amount of work finds them.
    pub(super) fn moves_to_mirrors(
        &self,
        query: &mut Query<'_, Self>,
    ) -> Result<Vec<R::Move>, SearchError> {
        if query.solver().mirrors.moves_to_one.is_none() && self.is_worth_mirroring() {
            self.pay_for_look(query)?;
            query.solver().mirrors.moves_to_one = Some(self.find_moves_to_mirrors());
        }
        Ok(query.solver().mirrors.moves_to_one.clone().unwrap_or_default())
    }

    /// The mirror as a proof, if the position has one, or if it `may_open` and a move leads to one.
    pub fn mirror_proof(
        &self,
        may_open: bool,
        query: &mut Query<'_, Self>,
    ) -> Result<Option<Mirror>, SearchError> {
        let (mut open, is_mirrored) = (self.open.clone(), self.is_mirrored(query)?);
        let openings =
            if may_open && !is_mirrored { self.moves_to_mirrors(query)? } else { Vec::new() };
        match openings.first().map(|&mv| self.step(mv)) {
            Some(effect) => open[effect.block] = effect.open,
            None if !is_mirrored => return Ok(None),
            None => {}
        }
        let name = |(block, vertex): Place| self.blocks.all()[block].names[vertex];
        Ok(self.mirror_of(&open, &mut { WORK }).map(|pairs| Mirror {
            opening: openings.first().map(|&mv| R::index(mv) as u32),
            pairs: pairs.into_iter().map(|pair| pair.map(name)).collect(),
        }))
    }

    /// Each vertex with its image, once.
    pub(super) fn mirror(&self) -> Option<Vec<[Place; 2]>> {
        (self.whole_signature() == 0).then(|| self.mirror_of(&self.open, &mut { WORK }))?
    }

    /// A look counts as a node for each open vertex. Those are spent first, in as many calls as it takes.
    fn pay_for_look(&self, query: &mut Query<'_, Self>) -> Result<(), SearchError> {
        let price = self.open.iter().map(|&open| either(open).len()).sum();
        let (solver, meter) = query.search()?;
        while solver.mirrors.paid < price {
            meter.spend_node()?;
            solver.mirrors.paid += 1;
        }
        solver.mirrors.paid = 0;
        Ok(())
    }

    fn is_worth_mirroring(&self) -> bool {
        self.blocks.vertex_count() <= MOST_VERTICES
            && self.blocks.largest_component() >= LEAST_VERTICES
            && self.open.iter().any(|open| either(*open).len() >= LEAST_VERTICES)
    }

    fn find_moves_to_mirrors(&self) -> Vec<R::Move> {
        let (mut open, mut work, mut found) = (self.open.clone(), WORK, Vec::new());
        let whole = self.whole_signature();
        for block in 0..open.len() {
            let others = whole ^ self.signature(block, open[block]);
            for mv in self.moves_in(block) {
                let effect = self.step(mv);
                let Some(left) = work.checked_sub(8 * either(effect.open).len()) else {
                    return found;
                };
                (open[block], work) = (effect.open, left);
                let is_even = effect.turn.moves[Color::Blue] == effect.turn.moves[Color::Red]
                    && self.signature(block, effect.open) == others;
                found.extend(
                    is_even.then(|| self.mirror_of(&open, &mut work)).flatten().map(|_| mv),
                );
            }
            open[block] = self.open[block];
        }
        found
    }

    /// The vertices of a block that have a move, each with its ties.
    fn live(&self, block: usize, open: OpenVertices) -> impl Iterator<Item = (usize, BlockSet)> {
        let graph = &self.blocks.all()[block].graph;
        let all = either(open).iter().map(move |vertex| (vertex, R::ties(graph, open, vertex)));
        all.filter(|(_, ties)| !R::TAKES_EDGES || !ties.is_empty())
    }

    /// A hash of the degrees, in which each vertex cancels its image.
    fn signature(&self, block: usize, open: OpenVertices) -> u64 {
        let is_shared = |vertex| open.0.iter().all(|side| side.contains(vertex));
        self.live(block, open)
            .fold(0, |all, (vertex, ties)| all ^ hash_of(&(is_shared(vertex), ties.len())))
    }

    fn whole_signature(&self) -> u64 {
        self.open
            .iter()
            .enumerate()
            .fold(0, |all, (block, &open)| all ^ self.signature(block, open))
    }

    fn mirror_of(&self, all: &[OpenVertices], work: &mut usize) -> Option<Vec<[Place; 2]>> {
        let (mut places, mut vertices) = (Vec::new(), Vec::new());
        for (block, &open) in all.iter().enumerate() {
            let mut numbers = [0; BlockSet::CAPACITY];
            for (vertex, _) in self.live(block, open) {
                numbers[vertex] = places.len() as u16;
                places.push((block, vertex));
            }
            vertices.extend(self.live(block, open).map(|(vertex, ties)| {
                let [blue, red] = open.0.map(|side| u64::from(side.contains(vertex)));
                Marked {
                    neighbors: ties.iter().map(|far| numbers[far]).collect(),
                    marks: [2 * blue + red, 2 * red + blue],
                }
            }));
        }
        let images = Involutions { may_touch_image: R::MAY_TOUCH_IMAGE, work }.find(&vertices)?;
        let pairs = images
            .into_iter()
            .map(usize::from)
            .enumerate()
            .filter(|(vertex, image)| vertex < image);
        Some(pairs.map(|(vertex, image)| [places[vertex], places[image]]).collect())
    }
}

fn either(open: OpenVertices) -> BlockSet {
    open[Color::Blue] | open[Color::Red]
}
