//! The checker of a solution, which uses no solver.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt::Display;

use petgraph::graph::NodeIndex;

use super::cycles::{self, PlayArc};
use super::{Arena, Player, Solution};
use crate::graph::{self, Vertex, node};
use crate::model::{CertificateError, ensure};

impl Arena {
    /// Checks that each player wins from all of their region by following their choices. It trusts
    /// neither the solver nor the solution.
    ///
    /// No play that follows the winner's choices may leave a region, each end must be in its
    /// winner's region, and so must each cycle. A choice where none is needed must still be an arc.
    ///
    /// # Errors
    ///
    /// The solution is false or incomplete. The error names a vertex at which it fails.
    ///
    /// # Complexity
    ///
    /// O(n + m log d), for d different priorities.
    pub fn verify(&self, solution: &Solution) -> Result<(), CertificateError> {
        self.verify_named(solution, NodeIndex::index)
    }

    pub(crate) fn verify_named<N: Display>(
        &self,
        solution: &Solution,
        name: impl Fn(NodeIndex) -> N,
    ) -> Result<(), CertificateError> {
        let rules = &*self.0;
        let mut winners = vec![None; rules.exists.len()];
        for (vertex, winner, _) in solution.iter() {
            ensure!(
                graph::known(&rules.exists, vertex).is_ok(),
                "the arena has no vertex {}",
                vertex.index()
            );
            let earlier = winners[vertex.index()].replace(winner);
            ensure!(earlier.is_none(), "vertex {} is given twice", name(vertex));
        }
        for vertex in self.vertices() {
            ensure!(winners[vertex.index()].is_some(), "vertex {} has no winner", name(vertex));
        }
        let mut steps = Vec::new();
        for (vertex, winner, choice) in solution.iter() {
            let (at, tail, v) = (vertex.index(), vertex.index() as Vertex, || name(vertex));
            let choice = choice.map(|choice| choice.index() as Vertex);
            let is_arc = |choice| rules.successors.around(tail).contains(&choice);
            ensure!(choice.is_none_or(is_arc), "the choice at vertex {} is not a successor", v());
            if let Some(end) = rules.ends[at] {
                ensure!(end == winner, "the game ends at vertex {} with a win for {end}", v());
                continue;
            }
            let moves =
                if rules.owners[at] == winner { choice.as_slice() } else { rules.moves(tail) };
            ensure!(!moves.is_empty(), "{winner} has no choice at vertex {}", v());
            for &head in moves {
                let stays = winners[head as usize] == Some(winner);
                ensure!(
                    stays,
                    "the play can leave {winner}'s region from vertex {} to {}",
                    v(),
                    name(node(head))
                );
            }
            let priority = rules.priorities[at];
            let is_bad = Player::of_priority(priority) != winner;
            steps.extend(moves.iter().map(|&head| PlayArc {
                ends: [tail, head],
                from: tail,
                priority,
                is_bad,
            }));
        }
        let Some(PlayArc { from, priority, .. }) = cycles::find_bad(winners.len(), steps) else {
            return Ok(());
        };
        let (loser, vertex) = (Player::of_priority(priority), name(node(from)));
        Err(CertificateError::new(alloc::format!(
            "{loser} can keep to a cycle through vertex {vertex}, whose priority {priority} is its highest"
        )))
    }
}
