//! The traits that every game shares, and the types that they use.

mod budget;
mod by_color;
mod cell;
mod defense;
mod error;
mod meter;
mod outcome;
mod player;
mod random;
mod review;
mod search_error;
mod stats;
mod stopwatch;
mod traits;

pub use budget::Budget;
pub(crate) use by_color::ByColor;
pub use cell::Cell;
pub(crate) use defense::{allows_win_in_one, hardest_to_answer};
pub(crate) use error::ensure;
pub use error::{CertificateError, IllegalMove, ReviewError};
pub(crate) use meter::Meter;
pub use outcome::{Outcome, Status};
pub use player::{Color, Player, Seat, Side};
pub(crate) use random::Random;
pub use review::{PartialReview, Review, Step};
pub use search_error::{Limit, SearchError};
pub use stats::Stats;
pub(crate) use traits::debug_game;
pub use traits::{Certified, CombinatorialGame};
