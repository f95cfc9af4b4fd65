//! The proofs of the chase, and their checker, which uses the rules and no solver.

use alloc::collections::BTreeMap;
use alloc::sync::Arc;
use alloc::vec::Vec;

use super::neighborhoods::Neighborhoods;
use super::pieces::{MAX_COPS, Pieces};
use crate::graph::{UndirectedGraph, Vertex};
use crate::model::{CertificateError, Outcome, ensure};
use crate::search::Strategy;

/// A proof of the [`cop_number`](super::cop_number) from both sides, which
/// [`cop_certificate`](super::cop_certificate) makes.
///
/// # Why acceptance means truth
///
/// The robber stays in one component, and chooses it after the cops are placed. So the cop number is
/// the sum of those of the components.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct CopCertificate {
    /// One for each component, in the order of their least vertices. Each numbers its own vertices
    /// from 0, in ascending order.
    pub components: Vec<ComponentCertificate>,
}

/// The cop number of a connected graph.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct ComponentCertificate {
    /// The number.
    pub cops: u16,
    /// How that many win a [`CopsAndRobberGame`](super::CopsAndRobberGame).
    pub capture: Strategy,
    /// How the robber escapes from one fewer.
    pub escape: Escape,
}

/// A proof that the robber is never caught.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Escape {
    /// The proof of a draw.
    Strategy(Strategy),
    /// Vertices of which each has more neighbors among the others than the cops can guard. So a
    /// robber who is threatened there always has a safe step (Aigner and Fromme 1984). In a connected
    /// graph it does not matter where the cops start, so there is a safe start too. Against no cops it
    /// is empty.
    Haven(Vec<u32>),
}

impl CopCertificate {
    /// The cop number that it proves for the graph.
    ///
    /// # Errors
    ///
    /// It proves none there.
    pub fn verify(&self, graph: &impl UndirectedGraph) -> Result<usize, CertificateError> {
        let graph =
            Neighborhoods::of(graph).map_err(|it| CertificateError::new(alloc::format!("{it}")))?.0;
        let components = graph.components(&alloc::vec![true; graph.len()]);
        ensure!(components.len() == self.components.len(), "the proof has other components");
        for (graph, proof) in components.into_iter().map(Arc::new).zip(&self.components) {
            let (cops, start) = (usize::from(proof.cops), |cops| Pieces::new(graph.clone(), cops));
            ensure!((1..=MAX_COPS).contains(&cops), "a component has from 1 to {MAX_COPS} cops");
            ensure!(proof.capture.verify(&start(cops))? != Outcome::Draw, "the cops catch nobody");
            match &proof.escape {
                Escape::Strategy(escape) => {
                    ensure!(
                        escape.verify(&start(cops - 1))? == Outcome::Draw,
                        "fewer cops would do"
                    );
                }
                Escape::Haven(haven) => {
                    ensure!(is_haven(&graph, haven, cops - 1), "the haven is not safe");
                }
            }
        }
        Ok(self.components.iter().map(|proof| usize::from(proof.cops)).sum())
    }
}

pub(super) fn is_haven(graph: &Neighborhoods, haven: &[Vertex], cops: usize) -> bool {
    let has_safe_step = |&robber: &Vertex| {
        let is_way = |way: &&Vertex| **way != robber && haven.binary_search(way).is_ok();
        let ways = graph.steps(robber).iter().filter(is_way);
        // How many of the ways a cop guards from each other vertex.
        let mut guarded = BTreeMap::new();
        for &post in ways.clone().flat_map(|&way| graph.steps(way)).filter(|&&it| it != robber) {
            *guarded.entry(post).or_insert(0) += 1;
        }
        ways.count() > cops.saturating_mul(guarded.into_values().max().unwrap_or(0))
    };
    let is_set = haven.is_sorted_by(|one, next| one < next)
        && haven.last().is_some_and(|&last| (last as usize) < graph.len());
    cops == 0 || is_set && haven.iter().all(has_safe_step)
}
