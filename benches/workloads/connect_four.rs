//! Connect Four on 6 columns of 5, for `Minimax` and for a textbook alpha-beta.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use graph_games::search::{Budget, Minimax, Position};
use graph_games::{Outcome, Seat, Status};

use super::Work;
use super::graphs::seeded;

const ROWS: u32 = 5;
/// Each column has a spare bit on top, so that no line wraps around.
const STRIDE: u32 = ROWS + 1;
const CENTER_FIRST: [u32; 6] = [2, 3, 1, 4, 0, 5];
const TABLE_WORDS: usize = 1 << 23;

/// With `PRUNES`, the moves leave out those that miss a win in one or allow one.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Board<const PRUNES: bool, const COLUMNS: u32 = 6> {
    /// The discs of the player who has just moved.
    last: u64,
    taken: u64,
}

fn has_four(discs: u64) -> bool {
    [1, STRIDE - 1, STRIDE, STRIDE + 1].into_iter().any(|step| {
        let pairs = discs & discs >> step;
        pairs & pairs >> (2 * step) != 0
    })
}

impl<const PRUNES: bool, const COLUMNS: u32> Position for Board<PRUNES, COLUMNS> {
    type Player = Seat;
    type Move = u64;

    fn status(&self) -> Status<Seat> {
        let discs = self.taken.count_ones();
        let mover = [Seat::First, Seat::Second][discs as usize % 2];
        if has_four(self.last) {
            Status::Over(Outcome::Win(mover.opponent()))
        } else if discs == ROWS * COLUMNS {
            Status::Over(Outcome::Draw)
        } else {
            Status::ToMove(mover)
        }
    }

    fn moves(&self) -> impl Iterator<Item = u64> {
        let landing = |column: u32| {
            (self.taken + (1 << (column * STRIDE))) & ((1 << ROWS) - 1) << (column * STRIDE)
        };
        let cells =
            CENTER_FIRST.map(landing).into_iter().take(COLUMNS as usize).filter(|&cell| cell != 0);
        let completes = |discs: u64| cells.clone().find(|cell| PRUNES && has_four(discs | cell));
        let forced = completes(self.last ^ self.taken).or_else(|| completes(self.last));
        cells.filter(move |&cell| forced.is_none_or(|forced| forced == cell))
    }

    fn after(&self, cell: u64) -> Self {
        Self { last: self.last ^ self.taken | cell, taken: self.taken | cell }
    }
}

/// The family is `plain` or `pruning`. The first seed is the empty board, and each further one has
/// a random opening of two moves. The answer is 0 for the mover's loss, 1 for a draw, 2 for a win.
pub fn work(task: &str, family: &str) -> Work {
    if family.starts_with("pruning") {
        solve::<true>(task, family)
    } else {
        solve::<false>(task, family)
    }
}

fn solve<const PRUNES: bool>(task: &str, family: &str) -> Work {
    let (mut start, (name, mut rng)) = (Board::<PRUNES>::default(), seeded(family));
    for _ in 0..if name == family { 0 } else { 2 } {
        start = start.after(rng.choice(start.moves().collect::<Vec<_>>()).unwrap());
    }
    if task.ends_with("textbook") {
        return Box::new(move |_| {
            (alpha_beta(&start, -1, 1, &mut vec![0; TABLE_WORDS]) + 1) as usize
        });
    }
    Box::new(move |_| {
        let solution = Minimax::new(Budget::default()).solve(&start).unwrap();
        solution.outcome().winner().map_or(1, |winner| 2 * usize::from(winner == Seat::First))
    })
}

/// It looks for a win in one before it searches. A word of the table is the high bits of a hash,
/// and then two bounds of two bits each.
fn alpha_beta(position: &impl Position, alpha: i8, beta: i8, table: &mut [u64]) -> i8 {
    if let Status::Over(outcome) = position.status() {
        return if outcome == Outcome::Draw { 0 } else { -1 };
    }
    let hash = FixedState::default().hash_one(position);
    let (slot, word) = (hash as usize % TABLE_WORDS, table[hash as usize % TABLE_WORDS]);
    let [mut lower, mut upper] = if word >> 4 == hash >> 4 {
        [word >> 2, word].map(|bits| (bits & 3) as i8 - 1)
    } else {
        [-1, 1]
    };
    if lower >= beta || lower == upper {
        return lower;
    } else if upper <= alpha {
        return upper;
    }
    if position
        .moves()
        .any(|mv| matches!(position.after(mv).status(), Status::Over(Outcome::Win(_))))
    {
        return 1;
    }
    let (alpha, beta, mut best) = (alpha.max(lower), beta.min(upper), -1);
    for mv in position.moves() {
        best = best.max(-alpha_beta(&position.after(mv), -beta, -alpha.max(best), table));
        if best >= beta {
            break;
        }
    }
    lower = if best > alpha { best } else { lower };
    upper = if best < beta { best } else { upper };
    table[slot] = hash & !15 | ((lower + 1) << 2 | (upper + 1)) as u64;
    best
}
