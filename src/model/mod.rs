//! The traits that every game shares, and the types that they use.

mod budget;
mod by_color;
mod cell;
mod certified;
mod defense;
mod error;
mod meter;
mod numbers;
mod outcome;
mod player;
mod random;
mod rating;
mod review;
mod search_error;
mod stats;
#[cfg(feature = "std")]
mod time_limit;
mod traits;
#[cfg(feature = "std")]
mod with_std;
#[cfg(not(feature = "std"))]
mod without_std;

pub use budget::Budget;
pub(crate) use budget::unstoppable;
pub(crate) use by_color::ByColor;
pub use cell::Cell;
pub use certified::Certified;
pub(crate) use defense::{allows_win_in_one, hardest_to_answer};
pub(crate) use error::ensure;
pub use error::{CertificateError, IllegalMove, ReviewError};
pub use meter::Meter;
pub(crate) use numbers::NumberReader;
pub use numbers::Numbers;
pub use outcome::{Outcome, Status};
pub use player::{Color, Player, Seat, Side};
pub(crate) use random::Random;
pub use rating::{Lookahead, Rating};
pub use review::{PartialReview, Review, Step};
pub use search_error::{Limit, SearchError};
pub use stats::Stats;
pub use traits::CombinatorialGame;
pub(crate) use traits::debug_game;
#[cfg(feature = "std")]
pub(crate) use with_std::{Lock, Stopwatch};
#[cfg(not(feature = "std"))]
pub(crate) use without_std::{Lock, Stopwatch};
