//! The players of the crate's games.

use core::fmt;

macro_rules! players {
    ($(#[$doc:meta])* $name:ident $(in $module:ident)? { $(#[$one_doc:meta])* $one:ident, $(#[$other_doc:meta])* $other:ident }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
        pub enum $name {
            $(#[$one_doc])*
            $one,
            $(#[$other_doc])*
            $other,
        }

        impl $name {
            /// The other player.
            ///
            /// ```
            #[doc = concat!("use graph_games::", $(stringify!($module), "::",)? stringify!($name), "::*;")]
            ///
            #[doc = concat!("assert_eq!(", stringify!($one), ".opponent(), ", stringify!($other), ");")]
            /// ```
            #[must_use]
            pub const fn opponent(self) -> Self {
                match self {
                    Self::$one => Self::$other,
                    Self::$other => Self::$one,
                }
            }

            /// This player if `is_meant`, and otherwise the other.
            #[allow(dead_code, reason = "not every kind of player needs it")]
            pub(crate) const fn or_opponent(self, is_meant: bool) -> Self {
                if is_meant { self } else { self.opponent() }
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(match self {
                    Self::$one => stringify!($one),
                    Self::$other => stringify!($other),
                })
            }
        }
    };
}

players! {
    /// A player of the edge-coloring game, of Hex, or of a [partizan](crate::partizan) game.
    Color {
        /// Cuts edges or vertices to keep the terminals apart, and is known as Cut. In Conway's
        /// values, Right.
        Red,
        /// Secures edges or vertices to join the terminals, and is known as Short. In Conway's
        /// values, Left.
        Blue
    }
}

players! {
    /// A player of the grid game.
    Side {
        /// Slides the `O` pieces, and moves first.
        White,
        /// Slides the `X` pieces.
        Black
    }
}

players! {
    /// A player known only by the order of play, as in geography.
    Seat {
        /// Makes the first move of the game.
        First,
        /// Makes the second move of the game.
        Second
    }
}

players! {
    /// A player of an [arena](crate::arena).
    Player in arena {
        /// Has the objective, and wins on even priorities. Known as player 0.
        Even,
        /// Wins whatever Even does not. Known as player 1.
        Odd
    }
}

impl Color {
    /// Left and then Right, in Conway's terms.
    pub(crate) const BOTH: [Self; 2] = [Self::Blue, Self::Red];
}

impl Player {
    /// Who wins if this is the highest priority that recurs.
    #[inline]
    pub(crate) const fn of_priority(priority: u32) -> Self {
        if priority % 2 == 0 { Self::Even } else { Self::Odd }
    }
}

impl Seat {
    /// Whose turn it is after the given number of moves, if the players alternate.
    pub(crate) const fn after(moves: usize) -> Self {
        if moves % 2 == 0 { Self::First } else { Self::Second }
    }
}
