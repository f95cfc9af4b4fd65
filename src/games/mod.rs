//! One game or family of games each. The crate's root exports them under their own names.

#[cfg(feature = "arena")]
pub mod arena;
pub mod coloring;
#[cfg(feature = "directed")]
pub mod directed;
pub mod geography;
pub mod grid;
#[cfg(feature = "hex")]
pub mod hex;
#[cfg(feature = "values")]
pub(crate) mod kayles;
#[cfg(feature = "values")]
pub(crate) mod painting;
#[cfg(feature = "pursuit")]
pub mod pursuit;
#[cfg(feature = "values")]
pub(crate) mod sum;
