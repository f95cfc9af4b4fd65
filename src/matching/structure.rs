//! What all maximum matchings have in common, and the proofs that follow from it.

use alloc::vec::Vec;

use petgraph::graph::NodeIndex;

use super::decomposition::{self, Role};
use super::maximum::{Matching, Proof};
use super::sides::sides;
use crate::graph::{Vertex, node};

impl Matching {
    /// The vertices that every maximum matching covers, in about one scan of the graph.
    pub fn essential_vertices(&self) -> Vec<NodeIndex> {
        self.vertices_whose_role(Role::is_essential)
    }

    /// The set D of the Gallai-Edmonds decomposition: the vertices that some maximum matching
    /// misses, in about one scan of the graph.
    ///
    /// Their other neighbors are the [`barrier`](Self::barrier), A, and all the rest are the
    /// [`paired_vertices`](Self::paired_vertices), C.
    ///
    /// ```
    /// # use graph_games::{graph, matching::Matching};
    /// let graph = graph::from_edges(5, [(0, 1), (1, 2), (1, 3), (3, 4)])?;
    /// let matching = Matching::maximum(&graph);
    /// assert_eq!(matching.avoidable_vertices(), [0.into(), 2.into()]);
    /// assert_eq!(matching.barrier(), [1.into()]);
    /// assert_eq!(matching.paired_vertices(), [3.into(), 4.into()]);
    /// # Ok::<(), graph::GraphError>(())
    /// ```
    #[doc(alias = "gallai_edmonds")]
    pub fn avoidable_vertices(&self) -> Vec<NodeIndex> {
        self.vertices_whose_role(|role| role == Role::Avoidable)
    }

    /// The set C of the Gallai-Edmonds decomposition: the vertices that every maximum matching
    /// pairs among themselves, in about one scan of the graph.
    pub fn paired_vertices(&self) -> Vec<NodeIndex> {
        self.vertices_whose_role(|role| role == Role::Paired)
    }

    /// The set A of the Gallai-Edmonds decomposition, which is a Tutte-Berge barrier, in about one
    /// scan of the graph.
    ///
    /// It proves the matching maximum. Without the barrier's b vertices the graph falls into
    /// components, q of them of odd size. Any matching misses at least q - b vertices, and this one
    /// misses exactly that many.
    ///
    /// ```
    /// # use graph_games::{graph, matching::Matching, petgraph::graph::NodeIndex};
    /// // Without its center, a star has three odd components. So two vertices go unmatched.
    /// let star = graph::from_edges(4, [(0, 1), (0, 2), (0, 3)])?;
    /// assert_eq!(Matching::maximum(&star).barrier(), [NodeIndex::new(0)]);
    /// # Ok::<(), graph::GraphError>(())
    /// ```
    pub fn barrier(&self) -> Vec<NodeIndex> {
        self.vertices_whose_role(|role| role == Role::Barrier)
    }

    /// A König cover: one vertex of each pair, such that every edge but the loops has an end among
    /// them. It is a minimum vertex cover, and proves the matching maximum. It takes O(n), and
    /// about one scan of the graph once a vertex has been added or an edge has changed.
    ///
    /// `None` if the graph, with its removed vertices and without its loops, is not bipartite.
    ///
    /// ```
    /// # use graph_games::{graph, matching::Matching, petgraph::graph::NodeIndex};
    /// let path = graph::from_edges(3, [(0, 1), (1, 2)])?;
    /// assert_eq!(Matching::maximum(&path).vertex_cover(), Some(vec![NodeIndex::new(1)]));
    ///
    /// let triangle = graph::from_edges(3, [(0, 1), (1, 2), (2, 0)])?;
    /// assert_eq!(Matching::maximum(&triangle).vertex_cover(), None);
    /// # Ok::<(), graph::GraphError>(())
    /// ```
    pub fn vertex_cover(&self) -> Option<Vec<NodeIndex>> {
        let vertices = 0..self.graph.vertex_bound() as Vertex;
        let matched = vertices.filter(|&vertex| self.mates.get(vertex).is_some());
        if let Proof::Bipartite(proof) = &self.proof {
            return Some(matched.filter(|&vertex| proof.covers(vertex)).map(node).collect());
        }
        let sides = sides(self.graph.vertex_bound(), |vertex| self.graph.around(vertex))?;
        let roles = self.roles();
        let covers = |&vertex: &Vertex| match roles[vertex as usize] {
            Role::Paired => sides[vertex as usize],
            role => role == Role::Barrier,
        };
        Some(matched.filter(covers).map(node).collect())
    }

    /// The Gallai-Edmonds role of each vertex index.
    pub(crate) fn roles(&self) -> Vec<Role> {
        match self.proof {
            _ if self.is_perfect() => decomposition::of_perfect(&self.graph, &self.mates),
            Proof::Bipartite(_) => decomposition::of_bipartite(self.graph(), &self.mates),
            Proof::General(_) => decomposition::of_any(&self.graph, &self.mates),
        }
    }

    fn vertices_whose_role(&self, fits: impl Fn(Role) -> bool) -> Vec<NodeIndex> {
        let roles = self.roles();
        let mut fitting = Vec::with_capacity(roles.iter().filter(|&&role| fits(role)).count());
        fitting.extend((0..).zip(roles).filter(|&(_, role)| fits(role)).map(|(at, _)| node(at)));
        fitting
    }
}
