//! An arena's solution, and what a stopped call keeps of it.

use super::solver::{Algorithms, Solver};
use super::{Arena, Solution};
use crate::graph::node;
use crate::search::{Budget, Meter, SearchError};

impl Arena {
    /// Both players' winning regions, and a strategy for each.
    ///
    /// # Errors
    ///
    /// The budget is spent. The arena then keeps what is [`decided`](Self::decided), and the next
    /// call goes on from there.
    ///
    /// A node is a vertex that joins an attractor, or a tangle that is found. The limit on memory
    /// is for what the solver learns, and leaves out what is linear in the graph. A call can be late
    /// by one scan of the graph.
    ///
    /// # Complexity
    ///
    /// O(n + m) for reachability and safety. No polynomial algorithm is known for parity games.
    /// This one takes a few scans of most graphs, and O(n) scans at worst with two priorities.
    pub fn solve(&self, budget: Budget) -> Result<Solution, SearchError> {
        self.solve_by(Algorithms::Both, budget)
    }

    /// The vertices that a stopped [`solve`](Self::solve) has decided, with choices that win from
    /// them. It is empty unless the latest call was stopped.
    ///
    /// ```
    /// use graph_games::arena::{Arena, Player};
    /// use graph_games::petgraph::graph::DiGraph;
    /// use graph_games::search::Budget;
    ///
    /// // The token can only come to the dead end 1, or circle between 2 and 3.
    /// let arcs = DiGraph::<(), ()>::from_edges([(0, 1), (2, 3), (3, 2)]);
    /// let arena = Arena::buchi(&arcs, |_| Player::Odd, |vertex| vertex.index() == 2)?;
    /// assert!(arena.solve(Budget::default().nodes(2)).is_err());
    /// assert!(arena.decided().region(Player::Even).eq([0.into(), 1.into()]));
    /// # Ok::<(), graph_games::graph::GraphError>(())
    /// ```
    pub fn decided(&self) -> Solution {
        let Ok(stopped) = self.1.lock(|| Ok::<_, core::convert::Infallible>(()));
        stopped.as_ref().map(|solver| self.solution(solver)).unwrap_or_default()
    }

    pub(super) fn solve_by(
        &self,
        algorithms: Algorithms,
        budget: Budget,
    ) -> Result<Solution, SearchError> {
        let mut meter = Meter::new(budget);
        let mut stopped = self.1.lock(|| meter.check_wait())?;
        let solver = stopped.get_or_insert_with(|| Solver::new(&self.0, algorithms).into());
        solver.run(&self.0, &mut meter)?;
        Ok(stopped.take().map(|solver| self.solution(&solver)).unwrap_or_default())
    }

    fn solution(&self, solver: &Solver) -> Solution {
        let entry = |vertex: petgraph::graph::NodeIndex| {
            let (at, (winner, choice)) = (vertex.index(), solver.verdict(vertex.index())?);
            let has_choice = self.0.owners[at] == winner && self.0.ends[at].is_none();
            Some((vertex, winner, has_choice.then(|| node(choice))))
        };
        self.vertices().filter_map(entry).collect()
    }
}
