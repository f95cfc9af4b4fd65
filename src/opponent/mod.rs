//! A computer player of adjustable strength.

mod node;
mod tactics;
mod tree;

use alloc::vec::Vec;

use self::tactics::Tactics;
use crate::model::{Budget, CombinatorialGame, Meter, Random};

/// How many random moves a weak level tries, before it falls back on its best move. A try fails if
/// it would lose at once.
const RANDOM_TRIES: usize = 8;
/// What a move may take if the budget limits neither nodes nor time.
const DEFAULT_NODES: u64 = 1 << 20;
/// The exact search gets the budget divided by this.
const EXACT_SHARE: u32 = 4;
/// How many of the tree search's favorites are checked for a reply that wins at once.
const FAVORITES: usize = 4;

/// A computer player for any [`CombinatorialGame`], from random to perfect.
///
/// At level k it plays its best move with a probability of k / [`TOP_LEVEL`](Self::TOP_LEVEL), and
/// otherwise a random legal move. Above level 0, it never hands over a win in one that it could
/// avoid. The same level, seed and calls give the same moves, so seed it anew for a different game.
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
    /// The level that always plays its best. Level 0 always plays at random.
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
    ///
    /// Its best move is the [`strongest_move`](CombinatorialGame::strongest_move), however long
    /// that takes. In a game that is solved by search, prefer
    /// [`choose_within`](Self::choose_within). It sees a win in one only through
    /// [`allows_win_in_one`](CombinatorialGame::allows_win_in_one).
    pub fn choose<G: CombinatorialGame>(&mut self, game: &G) -> Option<G::Move> {
        let is_fatal = |mv: &G::Move| game.allows_win_in_one(mv) == Some(true);
        if self.plays_best() {
            return game.strongest_move();
        }
        let moves: Vec<G::Move> = game.legal_moves().collect();
        self.random_move(&moves, is_fatal).or_else(|| game.strongest_move())
    }

    /// A move within the budget, in a game of any size. `None` exactly when the game is over.
    ///
    /// It tries moves on `game` and takes them all back. Its best move is the first of these that
    /// it finds:
    ///
    /// 1. the exact [`strongest_move`](CombinatorialGame::strongest_move), on a quarter of the
    ///    budget;
    /// 2. a move that wins at once;
    /// 3. the game's own [`guess_move`](CombinatorialGame::guess_move);
    /// 4. the choice of a Monte Carlo tree search, which backs up proven wins and losses. Each move
    ///    that it tries is a node, and a random playout is drawn after 400 plies.
    ///
    /// A budget that limits neither nodes nor time stands for about a million nodes. Without a
    /// limit on time, the choice is repeatable. The tree has the budget's memory, beside the game's
    /// own.
    ///
    /// It looks for wins in one, for both sides, even when nothing is left of the budget. Only in a
    /// position of over 1,000 moves can the time or the cancel flag cut that short. On a target
    /// without a clock, a limit on time allows nothing but this check.
    ///
    /// ```
    /// use graph_games::search::Budget;
    /// use graph_games::{CombinatorialGame, NodeKaylesGame, Opponent, graph};
    ///
    /// let edges = (0..200).flat_map(|v| [1, 17].map(|step| (v, (v + step) % 200)));
    /// let mut game = NodeKaylesGame::new(&graph::from_edges(200, edges)?)?;
    /// let mut opponent = Opponent::new(Opponent::TOP_LEVEL);
    /// while let Some(chosen) = opponent.choose_within(&mut game, Budget::default().nodes(500)) {
    ///     game.play(chosen)?;
    /// }
    /// assert!(game.status().is_over());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "mcts", alias = "uct")]
    pub fn choose_within<G: CombinatorialGame>(
        &mut self,
        game: &mut G,
        budget: Budget,
    ) -> Option<G::Move> {
        let budget = if budget.is_finite() { budget } else { budget.nodes(DEFAULT_NODES) }.shared();
        let tactics = Tactics::new(game.status().mover()?);
        if self.plays_best() {
            return self.best_within(game, tactics, budget);
        }
        let moves: Vec<G::Move> = game.legal_moves().collect();
        let random = self.random_move(&moves, |mv| tactics.is_fatal(game, mv));
        random.or_else(|| self.best_within(game, tactics, budget))
    }

    fn plays_best(&mut self) -> bool {
        self.random.below(Self::TOP_LEVEL.into()) < self.level.into()
    }

    fn random_move<Move: Clone>(
        &mut self,
        moves: &[Move],
        mut is_fatal: impl FnMut(&Move) -> bool,
    ) -> Option<Move> {
        let mut tries = (0..RANDOM_TRIES).map_while(|_| moves.get(self.random.below(moves.len())));
        tries.find(|mv| self.level == 0 || !is_fatal(mv)).cloned()
    }

    fn best_within<G: CombinatorialGame>(
        &mut self,
        game: &mut G,
        tactics: Tactics<G::Player>,
        budget: Budget,
    ) -> Option<G::Move> {
        let exact = tactics.exact_move(game, || budget.portion(EXACT_SHARE));
        if exact.is_some() {
            return exact;
        }
        let mut moves: Vec<G::Move> = game.legal_moves().collect();
        self.random.shuffle(&mut moves);
        let mut meter = Meter::new(budget.clone());
        if let Some(win) = tactics.win_in_one(game, &moves, &mut meter) {
            return Some(win);
        }
        let Some(first_safe) = tactics.first_safe(game, &moves, &mut meter) else {
            return moves.pop();
        };
        let mut moves = moves.split_off(first_safe);
        let favorites = match game.guess_move(budget).filter(|guess| moves.contains(guess)) {
            Some(guess) => [guess].into(),
            None => tree::rank_moves(game, &moves, &mut self.random, &mut meter),
        };
        let favorite = favorites.into_iter().take(FAVORITES).find(|mv| !tactics.is_fatal(game, mv));
        favorite.or_else(|| Some(moves.swap_remove(0)))
    }
}
