//! Who starts, what Blue must join, and which edges are colored already.

use alloc::vec::Vec;

use petgraph::graph::{EdgeIndex, NodeIndex};

use crate::model::Color;

/// The variant of the edge-coloring game. By default Red starts, every vertex is a terminal and
/// every edge is free.
///
/// To save a game, serialize its graph, its rules and its
/// [`history`](crate::CombinatorialGame::history).
///
/// ```
/// use graph_games::coloring::Rules;
/// use graph_games::petgraph::graph::NodeIndex;
/// use graph_games::{Color, CombinatorialGame, EdgeColoringGame, Outcome, graph};
///
/// let path = graph::from_edges(3, [(0, 1), (1, 2)])?;
/// let rules = Rules::default().first(Color::Blue).terminals([0, 1].map(NodeIndex::new));
/// let game = EdgeColoringGame::with_rules(&path, rules)?;
/// assert_eq!(game.outcome(), Outcome::Win(Color::Blue));
/// # Ok::<(), graph::GraphError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
#[must_use]
pub struct Rules {
    pub(super) first: Color,
    pub(super) terminals: Option<Vec<NodeIndex>>,
    pub(super) colored: Vec<(EdgeIndex, Color)>,
}

impl Default for Rules {
    fn default() -> Self {
        Self { first: Color::Red, terminals: None, colored: Vec::new() }
    }
}

impl Rules {
    /// Sets who moves first.
    pub fn first(self, first: Color) -> Self {
        Self { first, ..self }
    }

    /// Sets the vertices that Blue must join. Order and repeats do not matter. With fewer than two,
    /// Blue has already won.
    pub fn terminals(self, terminals: impl IntoIterator<Item = NodeIndex>) -> Self {
        Self { terminals: Some(terminals.into_iter().collect()), ..self }
    }

    /// Sets the edges that are colored before the first move, in any numbers. They are not moves,
    /// so they are not in the history and cannot be undone. Order and repeats do not matter.
    ///
    /// ```
    /// use graph_games::coloring::Rules;
    /// use graph_games::petgraph::graph::EdgeIndex;
    /// use graph_games::{Color, CombinatorialGame, EdgeColoringGame, Outcome, graph};
    ///
    /// // Red wins on a triangle, unless Blue has one edge in hand.
    /// let triangle = graph::from_edges(3, [(0, 1), (1, 2), (2, 0)])?;
    /// let handicap = Rules::default().colored([(EdgeIndex::new(0), Color::Blue)]);
    /// let game = EdgeColoringGame::with_rules(&triangle, handicap)?;
    /// assert_eq!(game.outcome(), Outcome::Win(Color::Blue));
    /// # Ok::<(), graph::GraphError>(())
    /// ```
    pub fn colored(self, edges: impl IntoIterator<Item = (EdgeIndex, Color)>) -> Self {
        Self { colored: edges.into_iter().collect(), ..self }
    }
}
