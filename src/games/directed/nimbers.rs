//! The token game as an impartial game, on a graph without cycles.

use alloc::vec;
use alloc::vec::Vec;

use super::TokenGame;
use super::backward::{Arcs, dead_ends};
use crate::graph::{DirectedGraph, GraphError, Vertex, bits};
use crate::impartial::Nimber;

impl TokenGame {
    /// The nimber of each vertex of an acyclic graph, by its index. A hole has 0.
    ///
    /// They solve the game with several tokens, of which a move takes any one: the mover wins
    /// unless their nimbers add up to 0.
    ///
    /// # Errors
    ///
    /// The graph has a cycle, or a loop, and the error names a vertex on it. Or it has more than
    /// 2²⁷ vertices or 2²⁹ arcs.
    ///
    /// # Complexity
    ///
    /// O(n + m).
    ///
    /// # Example
    ///
    /// ```
    /// use graph_games::TokenGame;
    /// use graph_games::petgraph::graph::DiGraph;
    ///
    /// let mut arcs = DiGraph::<(), ()>::from_edges([(0, 1), (0, 2), (1, 2)]);
    /// let nimbers = TokenGame::nimbers(&arcs)?;
    /// assert_eq!((nimbers[0] + nimbers[1]).get(), 3);
    ///
    /// arcs.add_edge(2.into(), 1.into(), ());
    /// assert_eq!(TokenGame::nimbers(&arcs).unwrap_err().to_string(), "vertex 1 lies on a cycle");
    /// # Ok::<(), graph_games::graph::GraphError>(())
    /// ```
    #[doc(alias = "Grundy")]
    pub fn nimbers(graph: &impl DirectedGraph) -> Result<Vec<Nimber>, GraphError> {
        Arcs::of(graph)?.nimbers()
    }
}

impl Arcs {
    /// Each vertex's nimber, worked out once all its successors have theirs.
    fn nimbers(&self) -> Result<Vec<Nimber>, GraphError> {
        let mut nimbers = vec![Nimber::ZERO; self.successors.vertex_bound()];
        let ((mut open, mut ready), mut scratch) = (dead_ends(&self.successors), Vec::new());
        while let Some(vertex) = ready.pop() {
            let heads = self.successors.around(vertex).iter();
            let options = heads.map(|&head| nimbers[head as usize].get());
            nimbers[vertex as usize] = Nimber::new(bits::mex(options, &mut scratch));
            for &tail in self.predecessors.around(vertex) {
                open[tail as usize] -= 1;
                ready.extend((open[tail as usize] == 0).then_some(tail));
            }
        }
        match self.on_cycle(&open) {
            Some(vertex) => Err(GraphError::Cycle { vertex: vertex as usize }),
            None => Ok(nimbers),
        }
    }

    /// Every vertex that is left open has an arc to another, so a walk among them comes back.
    fn on_cycle(&self, open: &[u32]) -> Option<Vertex> {
        let is_open = |vertex: &Vertex| open[*vertex as usize] > 0;
        let mut vertex = self.successors.vertices().find(is_open)?;
        let mut is_visited = vec![false; open.len()];
        while !core::mem::replace(&mut is_visited[vertex as usize], true) {
            vertex = self.successors.around(vertex).iter().copied().find(is_open)?;
        }
        Some(vertex)
    }
}
