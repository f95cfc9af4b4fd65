//! The traits that every game shares, and the words they speak in.

mod cell;
mod error;
mod opponent;
mod outcome;
mod player;
mod random;
mod resistance;
mod review;
mod traits;

pub use cell::Cell;
pub(crate) use error::ensure;
pub use error::{CertificateError, IllegalMove, ReviewError};
pub use opponent::Opponent;
pub use outcome::{Outcome, Status};
pub use player::{Color, Seat, Side};
pub(crate) use random::Random;
pub(crate) use resistance::hardest_to_answer;
pub use review::{Review, Step};
pub(crate) use traits::debug_game;
pub use traits::{Certified, CombinatorialGame};
