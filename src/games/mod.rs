//! One game or family of games each. The crate's root exports them under their own names.

pub mod arena;
pub mod coloring;
pub mod directed;
pub mod geography;
pub mod grid;
pub mod hex;
pub(crate) mod kayles;
pub(crate) mod painting;
pub mod pursuit;
mod sum;
