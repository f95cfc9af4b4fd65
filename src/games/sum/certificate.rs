//! The mirror strategy as a proof, and its checker, which uses the rules and no solver.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::{BlockRules, Sum};
use crate::model::{CertificateError, Color, Outcome, ensure};
use crate::search::Searchable;

/// The proof of Kayles, Snort or Col.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum SumCertificate<Proof> {
    /// The winner copies each move.
    Mirror(Mirror),
    /// A [`NimberProof`](crate::impartial::NimberProof) for Kayles, or a
    /// [`Strategy`](crate::search::Strategy) for Snort and Col.
    ///
    /// Its vertices and parts are in ascending order within each component of the whole graph, and
    /// those components in the order of their least vertices. An edge goes by its lesser end and then
    /// by the other, and parallel edges are one move.
    Search(Proof),
}

/// A proof that whoever moves next loses, now or after one move: the other player answers each move
/// with its image.
///
/// # Why acceptance means truth
///
/// The pairs hold each vertex that has a move, once. They turn what is open to Blue into what is open
/// to Red, and keep each edge along which a move can still close a vertex. No move closes its own
/// image, so the answer is always legal. It leaves a position with the same symmetry.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Mirror {
    /// The index of a vertex or an edge that the mover takes first, and wins by.
    pub opening: Option<u32>,
    /// The index of each vertex with that of its image.
    pub pairs: Vec<[u32; 2]>,
}

impl Mirror {
    pub(crate) fn check<R: BlockRules>(
        &self,
        sum: &Sum<R>,
    ) -> Result<Outcome<R::Player>, CertificateError> {
        let mut open = sum.open.clone();
        if let Some(opening) = self.opening {
            ensure!(sum.move_id(&opening.into()).is_ok(), "the opening {opening} is illegal");
            let effect = sum.step(opening.into());
            open[effect.block] = effect.open;
        }
        // Each vertex that has a move, with the sides that it is open to and its ties.
        let mut live = BTreeMap::new();
        for (block, open) in sum.blocks.all().iter().zip(open) {
            for vertex in (open[Color::Blue] | open[Color::Red]).iter() {
                let ties = R::ties(&block.graph, open, vertex);
                if !R::TAKES_EDGES || !ties.is_empty() {
                    let ties = Vec::from_iter(ties.iter().map(|far| block.names[far]));
                    live.insert(block.names[vertex], (open.0.map(|it| it.contains(vertex)), ties));
                }
            }
        }
        let images = BTreeMap::from_iter(self.pairs.iter().flat_map(|&[u, v]| [(u, v), (v, u)]));
        ensure!(images.len() == 2 * self.pairs.len(), "a vertex is in the pairs twice");
        ensure!(images.keys().eq(live.keys()), "the pairs are not the vertices that have a move");
        for (vertex, ([blue, red], ties)) in &live {
            let (sides, mirrored) = &live[&images[vertex]];
            ensure!(*sides == [*red, *blue], "vertex {vertex} and its image are not open in turn");
            ensure!(
                ties.iter().all(|far| images.get(far).is_some_and(|far| mirrored.contains(far))),
                "an edge at vertex {vertex} has no image"
            );
            ensure!(
                R::MAY_TOUCH_IMAGE || !ties.contains(&images[vertex]),
                "a move at vertex {vertex} closes its image"
            );
        }
        Ok(sum.outcome_if(self.opening.is_none()))
    }
}
