//! A computer player of adjustable strength.

mod analysis;
mod node;
mod tactics;
mod tree;

use alloc::vec::Vec;

use self::tactics::Tactics;
use crate::model::{Budget, CombinatorialGame, Lookahead, Meter, Random, Rating};

/// How many random moves a weak level tries in `choose`, before it falls back on its best move. A try
/// fails if it would lose at once.
const RANDOM_TRIES: usize = 8;
/// What a move may take if the budget limits neither nodes nor time.
const DEFAULT_NODES: u64 = 1 << 20;
/// The exact search gets the budget divided by this at first. Later it gets what a game's own guess
/// has left, or if there is none a quarter.
const FIRST_SHARE: u32 = 16;
/// How many of the favorites are checked for a reply that wins at once.
const FAVORITES: usize = 4;
/// For each level from 1, the plies that it sees and the nodes that it may take.
const SIGHT: [(usize, u64); 5] =
    [(1, 100), (3, 600), (5, 4000), (7, 25_000), (usize::MAX, u64::MAX)];

/// A computer player for any [`CombinatorialGame`], from random to perfect.
///
/// Level 0 plays at random. A level k above that plays a proved move, if it can find one, with a
/// probability of k / [`TOP_LEVEL`](Self::TOP_LEVEL). Otherwise it guesses, and the lower it is the
/// less far it sees. It never hands over a win in one that it could avoid. The same level, seed and
/// calls give the same moves, so seed it anew for a different game.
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
    /// Its proved move is the [`strongest_move`](CombinatorialGame::strongest_move), however long
    /// that takes. It cannot try moves out, so its guess is any move that does not
    /// [allow a win in one](CombinatorialGame::allows_win_in_one). In a game that is solved by
    /// search, prefer [`choose_within`](Self::choose_within).
    pub fn choose<G: CombinatorialGame>(&mut self, game: &G) -> Option<G::Move> {
        if self.plays_proved() {
            return game.strongest_move();
        }
        let moves: Vec<G::Move> = game.legal_moves().collect();
        let mut tries = (0..RANDOM_TRIES).map_while(|_| moves.get(self.random.below(moves.len())));
        let random = tries.find(|mv| self.level == 0 || game.allows_win_in_one(mv) != Some(true));
        random.cloned().or_else(|| game.strongest_move())
    }

    /// A move within the budget, in a game of any size. `None` exactly when the game is over.
    ///
    /// It tries moves on `game` and takes them all back. It plays the first of these that it finds:
    ///
    /// 1. the exact [`strongest_move`](CombinatorialGame::strongest_move);
    /// 2. a move that wins at once;
    /// 3. the best by the game's own [`rate_moves`](CombinatorialGame::rate_moves), which for a
    ///    [`Position`](crate::search::Position) with an estimate is iterative deepening;
    /// 4. the choice of a Monte Carlo tree search, which backs up proven wins and losses. Each move
    ///    that it tries is a node, and a random playout is drawn after 400 plies.
    ///
    /// A budget that limits neither nodes nor time stands for about a million nodes. Without a
    /// limit on time, the choice is repeatable. The guess has the budget's memory, beside the game's
    /// own.
    ///
    /// Two things it does even when nothing is left of the budget. It looks for wins in one, for both
    /// sides; only in a position of over 1,000 moves can the time or the cancel flag cut that short.
    /// And if the game knows that the mover wins or draws, it finds a move that keeps that. The
    /// solver's memo most often has one at hand. If not, this takes up to a million nodes, and only
    /// the cancel flag stops it.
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
        let (tactics, (ahead, budget)) = (Tactics::new(game.status().mover()?), self.sight(budget));
        let plays_proved = self.plays_proved();
        let exact = |game: &mut G, share| {
            plays_proved.then(|| tactics.exact_move(game, &budget.portion(share))).flatten()
        };
        if let Some(proved) = exact(game, FIRST_SHARE) {
            return Some(proved);
        }
        let mut moves: Vec<G::Move> = game.legal_moves().collect();
        self.random.shuffle(&mut moves);
        if self.level == 0 {
            return moves.pop();
        }
        let mut meter = Meter::new(budget.clone());
        if let Some(win) = tactics.win_in_one(game, &moves, &mut meter) {
            return Some(win);
        }
        let seed = Some(self.random.below(1 << 31) as u64);
        let mut rated = game.rate_moves(Lookahead { seed, ..ahead }, budget.clone());
        rated.retain(|rating| moves.contains(&rating.mv));
        let is_won =
            rated.first().is_some_and(|best| best.outcome.is_some_and(|it| tactics.is_win(it)));
        if let Some(proved) =
            (!is_won).then(|| exact(game, if rated.is_empty() { 4 } else { 2 })).flatten()
        {
            return Some(proved);
        }
        let favorite = |game: &mut G, rated: Vec<Rating<_, _>>| {
            rated.into_iter().map(|it| it.mv).take(FAVORITES).find(|mv| !tactics.is_fatal(game, mv))
        };
        let guess = rated.first().map(|best| best.mv.clone());
        favorite(game, rated).or_else(|| {
            let Some(first_safe) = tactics.first_safe(game, &moves, &mut meter) else {
                return guess.or(moves.pop());
            };
            let rated = tree::rate_moves(game, &moves[first_safe..], &mut self.random, &mut meter);
            favorite(game, rated).or_else(|| Some(moves.swap_remove(first_safe)))
        })
    }

    /// Every legal move, the best first, as far as this level sees within the budget.
    ///
    /// Proved wins come first and proved losses last. It takes its budget and its guesses as
    /// [`choose_within`](Self::choose_within) does, which is cheaper if only the best is wanted.
    ///
    /// ```
    /// use graph_games::hex::Board;
    /// use graph_games::search::Budget;
    /// use graph_games::{Color, Opponent, Outcome};
    ///
    /// let mut opponent = Opponent::new(Opponent::TOP_LEVEL);
    /// let small = opponent.analyze(&mut Board::new(4, 4)?.game(Color::Red), Budget::default());
    /// assert_eq!(small.iter().filter(|it| it.outcome() == Some(Outcome::Win(Color::Red))).count(), 4);
    ///
    /// let large = opponent.analyze(&mut Board::new(11, 11)?.game(Color::Red), Budget::default().nodes(500));
    /// assert!(large[0].outcome().is_none() && large[0].score() > large[120].score());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn analyze<G: CombinatorialGame>(
        &mut self,
        game: &mut G,
        budget: Budget,
    ) -> Vec<Rating<G::Player, G::Move>> {
        let (ahead, budget) = self.sight(budget);
        analysis::analyze(game, ahead, &mut self.random, &budget)
    }

    fn plays_proved(&mut self) -> bool {
        self.random.below(Self::TOP_LEVEL.into()) < self.level.into()
    }

    /// How far this level sees, and its share of the budget.
    fn sight(&self, budget: Budget) -> (Lookahead, Budget) {
        let (plies, nodes) = SIGHT[usize::from(self.level.clamp(1, Self::TOP_LEVEL)) - 1];
        let budget = if budget.is_finite() { budget } else { budget.nodes(DEFAULT_NODES) };
        (Lookahead { plies, seed: None }, budget.shared().at_most(nodes))
    }
}
