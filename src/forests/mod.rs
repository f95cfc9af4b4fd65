//! Disjoint forests of the greatest total size in a multigraph.
//!
//! How many edge-disjoint spanning trees does a network have, and if too few, why?
//!
//! ```
//! use graph_games::forests::ForestPacking;
//! use graph_games::graph;
//!
//! // Four sites, fully meshed, and a fifth on a single link.
//! let network = graph::from_edges(5, [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3), (3, 4)])?;
//! assert!(ForestPacking::maximum(&network, 1).is_spanning());
//!
//! let two = ForestPacking::maximum(&network, 2);
//! assert!(!two.is_spanning());
//! assert_eq!(two.edge_count(), 7);
//! assert_eq!(two.forests().map(|forest| forest.len()).collect::<Vec<_>>(), [4, 3]);
//!
//! // The mesh has its two trees. The fifth site is the weak spot.
//! assert_eq!(two.clumps().iter().map(Vec::len).collect::<Vec<_>>(), [4, 1]);
//! # Ok::<(), graph::GraphError>(())
//! ```
//!
//! [`packing_number`] and [`arboricity`] find the right number of forests for you.

mod clumps;
mod core_graph;
mod dynamic;
mod elimination;
mod leaves;
mod link_cut;
mod maximum;
mod numbers;
mod packing;
mod parents;
mod phases;
mod rooted;
mod solve;
mod two_trees;

pub(crate) use dynamic::DynamicForest;
pub use maximum::ForestPacking;
pub use numbers::{arboricity, packing_number};
pub(crate) use packing::{Packing, UNUSED};
pub(crate) use parents::ParentLink;
pub(crate) use two_trees::has_two_spanning_trees;
