//! What the forests prove at the moment.

use super::{blue, red};
use crate::graph::Edge;
use crate::model::Color;

/// Whose proof the forests are, and its flaw.
#[derive(Clone, Copy, Debug)]
pub(super) enum Plan {
    Blue(Option<blue::Gap>),
    Red(Option<red::Surplus>),
}

/// What a strategy says of its position.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Advice {
    pub winner: Color,
    /// The move that mends the flaw. Without one, the winner can afford to waste a move.
    pub reply: Option<Edge>,
}

impl Plan {
    pub fn advice(self) -> Advice {
        match self {
            Self::Blue(gap) => Advice { winner: Color::Blue, reply: gap.map(|gap| gap.reply) },
            Self::Red(surplus) => {
                Advice { winner: Color::Red, reply: surplus.map(|surplus| surplus.reply) }
            }
        }
    }
}
