//! Who starts, and what Blue must join.

use alloc::vec::Vec;

use petgraph::graph::NodeIndex;

use crate::model::Color;

/// The variant of the edge-coloring game. By default Red starts and every vertex is a terminal.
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
#[must_use]
pub struct Rules {
    pub(super) first: Color,
    pub(super) terminals: Option<Vec<NodeIndex>>,
}

impl Default for Rules {
    fn default() -> Self {
        Self { first: Color::Red, terminals: None }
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
}
