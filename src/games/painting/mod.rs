//! Snort and Col: partizan games in which each move paints a vertex.

mod rules;
mod solver;

use petgraph::graph::NodeIndex;

use self::solver::Solver;
use super::sum::{Blocks, SumGame, play_as_sum};
use crate::graph::UndirectedGraph;
use crate::model::Color;
use crate::partizan::Value;
use crate::search::{Budget, SearchError};

/// Snort on any graph, solved by search. A move paints a vertex in the mover's color, if it has no
/// neighbor of the opponent's. Whoever cannot move loses.
///
/// So a move reserves its neighbors, and both players are eager to make one. Loops and parallel edges
/// change nothing.
///
/// ```
/// use graph_games::search::Budget;
/// use graph_games::{Color, CombinatorialGame, SnortGame, graph};
///
/// // One farmer keeps bulls and the other cows, never in fields that touch. One field touches three.
/// let fields = graph::from_edges(4, [(0, 1), (0, 2), (0, 3)])?;
/// let mut game = SnortGame::new(&fields, Color::Blue, Budget::default())?;
/// assert_eq!(game.value().to_string(), "{3|-3}");
///
/// game.play(0.into())?;
/// assert_eq!((game.value(), game.color(0.into())), (3.into(), Some(Color::Blue)));
/// assert!(game.status().is_over());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Complexity
///
/// Exponential in the largest component. Isomorphic pieces of the graph are solved once. The value of
/// many different components can be exponential in their number, too.
///
/// `status`, `value` and `undo` take O(1), and `outcome` the size of the value. `play`, `best_move`,
/// `strongest_move` and `winning_moves` may search again. They keep to the budget's memory and ignore
/// the rest of it, so no budget stops them. They panic only if a value is past its
/// [limits](Value#limits). A clone, such as `review` makes, has a copy of the memo. The game is
/// `Send` but not `Sync`.
#[derive(Clone)]
pub struct SnortGame(SumGame<Solver<true>>);

/// Col on any graph, solved by search. A move paints a vertex in the mover's color, if it has no
/// neighbor of that color. Whoever cannot move loses.
///
/// So a move spoils its neighbors for the mover, and nobody is eager to make one: every value is a
/// number, or a number plus `*`. Loops and parallel edges change nothing.
///
/// ```
/// use graph_games::search::Budget;
/// use graph_games::{ColGame, Color, CombinatorialGame, Outcome, graph};
///
/// // Three countries in a row. Whoever begins to color the map loses.
/// let map = graph::from_edges(3, [(0, 1), (1, 2)])?;
/// let mut game = ColGame::new(&map, Color::Blue, Budget::default())?;
/// assert_eq!((game.value(), game.outcome()), (0.into(), Outcome::Win(Color::Red)));
///
/// game.play(0.into())?;
/// assert_eq!(game.value().to_string(), "-1/2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Complexity
///
/// As for [`SnortGame`], but values stay small.
#[derive(Clone)]
pub struct ColGame(SumGame<Solver<false>>);

macro_rules! paint {
    ($game:ident) => {
        impl $game {
            /// Solves the graph, with `first` to move.
            ///
            /// # Errors
            ///
            /// The budget is spent, or a component has more than 256 vertices.
            pub fn new(
                graph: &impl UndirectedGraph,
                first: Color,
                budget: Budget,
            ) -> Result<Self, SearchError> {
                SumGame::new(Blocks::of_vertices(graph)?, first, budget, Solver::new).map(Self)
            }

            /// Conway's value of the current position, which does not depend on whose turn it is.
            pub fn value(&self) -> Value {
                self.0.value().clone()
            }

            /// Who has painted the vertex, if anyone. It looks through the history.
            pub fn color(&self, vertex: NodeIndex) -> Option<Color> {
                self.0.player_of(vertex.index() as u32)
            }
        }

        play_as_sum!($game, Color, NodeIndex);
    };
}

paint!(SnortGame);
paint!(ColGame);
