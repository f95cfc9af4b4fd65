//! A computer player of adjustable strength.

use super::{CombinatorialGame, Random};

/// A computer player for any [`CombinatorialGame`], from random to perfect.
///
/// At level k it plays the [`strongest_move`](CombinatorialGame::strongest_move) k times in
/// [`TOP_LEVEL`](Self::TOP_LEVEL), and otherwise any legal move at random. The same level, seed and
/// positions give the same moves, so seed it anew for a different game.
///
/// ```
/// use graph_games::coloring::BridgIt;
/// use graph_games::{Color, CombinatorialGame, Opponent, Outcome, Status};
///
/// let mut game = BridgIt::new(4)?.game(Color::Blue);
/// let mut players = [Opponent::new(Opponent::TOP_LEVEL), Opponent::new(2).seed(7)];
/// while let Some(chosen) = players[0].choose(&game) {
///     game.play(chosen)?;
///     players.reverse();
/// }
/// assert_eq!(game.status(), Status::Over(Outcome::Win(Color::Blue)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Opponent {
    level: u8,
    random: Random,
}

impl Opponent {
    /// The level that always plays the strongest move. Level 0 always plays at random.
    pub const TOP_LEVEL: u8 = 5;

    /// A player of the given level, with seed 0. Any level above the top plays like the top.
    pub const fn new(level: u8) -> Self {
        Self { level, random: Random::new(0) }
    }

    /// Sets the seed of its random choices.
    pub const fn seed(self, seed: u64) -> Self {
        Self { random: Random::new(seed), ..self }
    }

    /// A move for whoever is to move, which it does not play. `None` exactly when the game is over.
    pub fn choose<G: CombinatorialGame>(&mut self, game: &G) -> Option<G::Move> {
        if self.random.below(Self::TOP_LEVEL.into()) < self.level.into() {
            return game.strongest_move();
        }
        game.legal_moves().nth(self.random.below(game.legal_moves().count()))
    }
}
