//! Maximum matching on any undirected graph, kept maximum as vertices and edges come and go.
//!
//! Who must be on duty, if as many pairs as possible are to be formed?
//!
//! ```
//! use graph_games::graph;
//! use graph_games::matching::Matching;
//! use graph_games::petgraph::graph::NodeIndex;
//!
//! let [ann, bo, cy, di] = [0, 1, 2, 3].map(NodeIndex::new);
//! let can_pair = graph::from_edges(4, [(0, 1), (1, 2), (2, 3)])?;
//! let mut matching = Matching::maximum(&can_pair);
//! assert_eq!(matching.pairs().collect::<Vec<_>>(), [(ann, bo), (cy, di)]);
//!
//! // Ann leaves. One pair is left, and Cy is in it whichever it is.
//! matching.remove_vertex(ann)?;
//! assert_eq!(matching.len(), 1);
//! assert_eq!(matching.essential_vertices(), [cy]);
//!
//! matching.restore_vertex(ann)?;
//! assert_eq!(matching.mate(ann), Some(bo));
//! # Ok::<(), graph::GraphError>(())
//! ```
//!
//! Two lists, such as workers and jobs, need no graph: see [`bipartite()`].

mod bipartite;
mod decomposition;
mod editable;
mod edmonds;
mod general;
mod greedy;
mod karp_sipser;
mod lists;
mod mates;
mod maximum;
mod push_relabel;
mod sides;
mod structure;
mod tree;
mod updates;
mod zone;

pub(crate) use decomposition::Role;
pub use lists::bipartite;
pub use maximum::Matching;
