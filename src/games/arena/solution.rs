//! The answer to an arena, which is also its proof.

use alloc::vec::Vec;

use petgraph::graph::NodeIndex;

use super::Player;

/// Each vertex's winner, and the successor to take wherever the winner is also the owner.
///
/// It is plain data, and proves nothing until [`Arena::verify`](super::Arena::verify) has accepted
/// it. Collect one from each vertex with its winner and its choice. The [module](crate::arena) has
/// an example.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "UnsortedSolution"))]
pub struct Solution {
    /// In ascending order of the vertices.
    vertices: Vec<SolvedVertex>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct SolvedVertex {
    vertex: NodeIndex,
    winner: Player,
    choice: Option<NodeIndex>,
}

/// A solution in any order.
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(rename = "Solution"))]
struct UnsortedSolution {
    vertices: Vec<SolvedVertex>,
}

impl From<UnsortedSolution> for Solution {
    fn from(UnsortedSolution { mut vertices }: UnsortedSolution) -> Self {
        vertices.sort_by_key(|entry| entry.vertex);
        Self { vertices }
    }
}

impl Solution {
    /// Who wins from the vertex, or `None` if the solution does not have it. It takes O(1) in a
    /// graph without holes, and else O(log n).
    pub fn winner(&self, vertex: NodeIndex) -> Option<Player> {
        self.entry(vertex).map(|entry| entry.winner)
    }

    /// The winner's move from the vertex. `None` if the loser moves there, or the game is over.
    pub fn choice(&self, vertex: NodeIndex) -> Option<NodeIndex> {
        self.entry(vertex)?.choice
    }

    /// The vertices from which `player` wins, in ascending order.
    pub fn region(&self, player: Player) -> impl Iterator<Item = NodeIndex> {
        self.vertices.iter().filter(move |entry| entry.winner == player).map(|entry| entry.vertex)
    }

    /// Each vertex with its winner and its choice, in ascending order.
    pub fn iter(&self) -> impl Iterator<Item = (NodeIndex, Player, Option<NodeIndex>)> {
        self.vertices.iter().map(|entry| (entry.vertex, entry.winner, entry.choice))
    }

    fn entry(&self, vertex: NodeIndex) -> Option<&SolvedVertex> {
        self.vertices.get(vertex.index()).filter(|entry| entry.vertex == vertex).or_else(|| {
            let place = self.vertices.binary_search_by_key(&vertex, |entry| entry.vertex);
            Some(&self.vertices[place.ok()?])
        })
    }
}

impl FromIterator<(NodeIndex, Player, Option<NodeIndex>)> for Solution {
    fn from_iter<I: IntoIterator<Item = (NodeIndex, Player, Option<NodeIndex>)>>(all: I) -> Self {
        let entry = |(vertex, winner, choice)| SolvedVertex { vertex, winner, choice };
        UnsortedSolution { vertices: all.into_iter().map(entry).collect() }.into()
    }
}
