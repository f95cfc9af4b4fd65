//! The traits that every game shares, and the words they speak in.

mod cell;
mod error;
mod outcome;
mod player;
mod review;
mod traits;

pub use cell::Cell;
pub(crate) use error::ensure;
pub use error::{CertificateError, IllegalMove, ReviewError};
pub use outcome::{Outcome, Status};
pub use player::{Color, Seat, Side};
pub use review::{Review, Step};
pub(crate) use traits::debug_game;
pub use traits::{Certified, CombinatorialGame};
