//! The proof that a matching is maximum, in a form that survives small changes.
//!
//! *Sealed* vertices form factor-critical components (in a bipartite graph, single vertices) whose
//! only outside neighbors are *barrier* vertices. Each barrier vertex is matched into a component
//! of its own. So no augmenting path enters that part, and no search of the *open* rest has to.
//!
//! A search that fails seals its tree. Searches in the open zone run from both ends at the same
//! pace, so it is always the smaller side that is sealed. A pocket that a game's path cuts off then
//! costs its own size, and not that of the board around it.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Zone {
    Open,
    Barrier,
    Sealed,
    Removed,
    /// Held by a bipartite search, which gives it a zone again when it ends.
    Reached,
}
