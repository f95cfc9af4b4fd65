//! Generators and oracles that the tests share.

pub mod brute;
pub mod graphs;
pub mod rules;

use fastrand::Rng;

/// Runs `test` once for each seed, and names the seed if it panics.
pub fn for_seeds(count: u64, mut test: impl FnMut(&mut Rng)) {
    struct Seed(u64);
    impl Drop for Seed {
        fn drop(&mut self) {
            if std::thread::panicking() {
                eprintln!("failed with seed {}", self.0);
            }
        }
    }
    for seed in (0..count).map(Seed) {
        test(&mut Rng::with_seed(seed.0));
    }
}

/// The game, once it has been given a limit on memory for the queries without a budget.
pub fn with_memory<G: graph_games::CombinatorialGame>(
    game: G,
    budget: graph_games::search::Budget,
) -> G {
    _ = game.try_outcome(budget.nodes(0));
    game
}
