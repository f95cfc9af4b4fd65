//! Picks the algorithm for an arena.

use super::{Arena, Player, Solution, parity, reach};
use crate::graph::node;
use crate::search::{Budget, Meter, SearchError};

impl Arena {
    /// Both players' winning regions, and a strategy for each.
    ///
    /// # Errors
    ///
    /// The budget is spent, and another call starts anew. A node is a vertex that joins an
    /// attractor. The limit on memory is for what the solver learns, and leaves out what is linear
    /// in the graph.
    ///
    /// # Complexity
    ///
    /// O(n + m) for reachability and safety. No polynomial algorithm is known for parity games.
    /// This one takes a few scans of most graphs, and O(n) scans at worst with two priorities.
    pub fn solve(&self, budget: Budget) -> Result<Solution, SearchError> {
        let (rules, mut meter) = (&*self.0, Meter::new(budget));
        let in_play = (0..rules.ends.len()).filter(|&vertex| rules.ends[vertex].is_none());
        let mut favored = in_play.map(|vertex| Player::of_priority(rules.priorities[vertex]));
        let first = favored.next().unwrap_or(Player::Even);
        let (winners, choices) = match favored.all(|player| player == first) {
            true => reach::solve(rules, first.opponent(), &mut meter)?,
            false => parity::solve(rules, &mut meter)?,
        };
        let entries = self.vertices().map(|vertex| {
            let at = vertex.index();
            let has_choice = rules.owners[at] == winners[at] && rules.ends[at].is_none();
            (vertex, winners[at], has_choice.then(|| node(choices[at])))
        });
        Ok(entries.collect())
    }
}
