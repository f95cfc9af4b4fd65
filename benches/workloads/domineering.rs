//! Domineering for both `Minimax` and the `minimax` crate, with the example's move generator.

use std::hash::{BuildHasher, BuildHasherDefault, Hasher};

use graph_games::search::{Budget, Minimax, Position};
use graph_games::{Outcome, Seat};
use minimax::{IterativeOptions, IterativeSearch, Strategy, Winner};

use self::example::Domineering;
use super::Work;

#[expect(dead_code, reason = "the example's main")]
#[path = "../../examples/domineering.rs"]
pub mod example;

/// `board` is `RxC`, with a `'` if the player who lays across starts. The answer is whether the
/// starter wins, or for `full-memo` the nodes searched with `memory` bytes.
pub fn work(task: &str, board: &str, memory: usize) -> Work {
    let mover = if board.ends_with('\'') { Seat::Second } else { Seat::First };
    let [rows, columns] = [0, 2].map(|at| board[at..=at].parse().unwrap());
    let start = Domineering::new(rows, columns, mover);
    match task {
        "domineering" => Box::new(move |_| {
            let solution = Minimax::new(Budget::default()).solve(&start).unwrap();
            usize::from(solution.outcome() == Outcome::Win(mover))
        }),
        "full-memo" => Box::new(move |_| {
            let mut solver =
                Minimax::new(Budget::default().memory(memory).nodes(memory as u64 / 8));
            solver.solve(&start).ok();
            solver.stats().nodes() as usize
        }),
        _ => Box::new(move |_| {
            let mut search =
                IterativeSearch::new(Peer, IterativeOptions::new().with_table_byte_size(1 << 20));
            search.set_max_depth((rows * columns / 2 + 1) as u8);
            search.choose_move(&start);
            usize::from(search.root_value() > 0)
        }),
    }
}

/// The game and the dummy evaluator that the `minimax` crate asks for.
struct Peer;

impl minimax::Game for Peer {
    type S = Domineering;
    type M = u64;

    fn generate_moves(position: &Domineering, moves: &mut Vec<u64>) -> Option<Winner> {
        moves.extend(position.moves());
        None
    }

    fn apply(position: &mut Domineering, domino: u64) -> Option<Domineering> {
        Some(position.after(domino))
    }

    fn get_winner(position: &Domineering) -> Option<Winner> {
        position.status().mover().is_none().then_some(Winner::PlayerJustMoved)
    }

    fn zobrist_hash(position: &Domineering) -> u64 {
        BuildHasherDefault::<Mixer>::default().hash_one(position)
    }
}

impl minimax::Evaluator for Peer {
    type G = Self;

    fn evaluate(&self, _: &Domineering) -> minimax::Evaluation {
        0
    }
}

/// A fast hash with well-mixed bits, so that the peer is neither slowed nor misled by collisions.
#[derive(Default)]
struct Mixer(u64);

impl Hasher for Mixer {
    fn write(&mut self, bytes: &[u8]) {
        let mut word = [0; 8];
        word[..bytes.len()].copy_from_slice(bytes);
        let product = u128::from(self.0 ^ u64::from_le_bytes(word) ^ 0x243f_6a88_85a3_08d3)
            * 0x9e37_79b9_7f4a_7c15;
        self.0 = (product >> 64) as u64 ^ product as u64;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
