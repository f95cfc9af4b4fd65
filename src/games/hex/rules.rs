//! What Blue must join, who starts, and which vertices are colored already.

use alloc::vec::Vec;

use petgraph::graph::NodeIndex;

use crate::model::Color;

/// The set-up of a [`HexGame`](super::HexGame), which has an example.
///
/// To save a game, serialize its graph, its rules and its [`history`](crate::CombinatorialGame::history).
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[must_use]
pub struct Rules {
    pub(super) terminals: [NodeIndex; 2],
    pub(super) first: Color,
    #[cfg_attr(feature = "serde", serde(default))]
    pub(super) colored: Vec<(NodeIndex, Color)>,
}

impl Rules {
    /// Blue must join the `terminals`, and `first` moves first. If the two are equal or adjacent,
    /// Blue has already won.
    pub fn new(terminals: [NodeIndex; 2], first: Color) -> Self {
        Self { terminals, first, colored: Vec::new() }
    }

    /// Sets the vertices that are colored before the first move, in any numbers. They are not
    /// moves, so they are not in the history and cannot be undone. Order and repeats do not matter.
    pub fn colored(self, vertices: impl IntoIterator<Item = (NodeIndex, Color)>) -> Self {
        Self { colored: vertices.into_iter().collect(), ..self }
    }
}
