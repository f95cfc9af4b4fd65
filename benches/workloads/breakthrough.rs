//! Breakthrough with a count of the pieces, and the textbook's way to play a game with an estimate.

use std::time::{Duration, Instant};

use graph_games::search::Position;
use graph_games::{Outcome, Seat, Status};

/// The board is turned round after each move, so the mover's pawns go up.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Breakthrough {
    own: u64,
    other: u64,
    mover: Seat,
}

const LEFT: u64 = 0x0101_0101_0101_0101;

impl Breakthrough {
    pub const START: Self = Self { own: 0xffff, other: 0xffff << 48, mover: Seat::First };
}

impl Position for Breakthrough {
    type Player = Seat;
    /// The cells that it leaves and takes.
    type Move = u64;

    fn status(&self) -> Status<Seat> {
        match self.other & 0xff != 0 || self.own == 0 {
            true => Status::Over(Outcome::Win(self.mover.opponent())),
            false => Status::ToMove(self.mover),
        }
    }

    fn moves(&self) -> impl Iterator<Item = u64> {
        let Self { own, other, .. } = *self;
        let steps = [(7, (own & !LEFT) << 7), (9, own << 9 & !LEFT), (8, own << 8 & !other)];
        steps.into_iter().flat_map(move |(step, targets)| {
            let mut left = targets & !own;
            std::iter::from_fn(move || {
                let target = 1 << left.checked_ilog2()?;
                left ^= target;
                Some(target | target >> step)
            })
        })
    }

    fn after(&self, cells: u64) -> Self {
        let [own, other] = [self.other & !cells, self.own ^ cells].map(u64::swap_bytes);
        Self { own, other, mover: self.mover.opponent() }
    }

    fn estimate(&self) -> Option<i32> {
        Some(self.own.count_ones() as i32 - self.other.count_ones() as i32)
    }
}

/// Iterative deepening, with the best move of the last iteration first. The players alternate.
pub fn deepening<P: Position>(root: &P, time: Duration) -> Option<P::Move> {
    let (mut moves, mut clock) = (Vec::from_iter(root.moves()), (Instant::now() + time, 0));
    for plies in 0..64 {
        let mut best = (-i32::MAX, 0);
        for (place, mv) in moves.iter().enumerate() {
            let Some(value) =
                negamax(&root.after(mv.clone()), plies, [-i32::MAX, -best.0], &mut clock)
            else {
                return moves.first().cloned();
            };
            best = if -value > best.0 { (-value, place) } else { best };
        }
        moves[..=best.1].rotate_right(1);
    }
    moves.first().cloned()
}

/// `None` once the time is up. The clock is a deadline, and a count of the nodes.
fn negamax<P: Position>(
    position: &P,
    plies: i32,
    [mut alpha, beta]: [i32; 2],
    clock: &mut (Instant, u32),
) -> Option<i32> {
    clock.1 += 1;
    match position.status() {
        _ if clock.1 % 1024 == 0 && Instant::now() > clock.0 => return None,
        Status::Over(end) => return Some(end.winner().map_or(0, |_| -1_000_000 - plies)),
        _ if plies == 0 => return position.estimate(),
        Status::ToMove(_) => {}
    }
    for mv in position.moves() {
        alpha = alpha.max(-negamax(&position.after(mv), plies - 1, [-beta, -alpha], clock)?);
        if alpha >= beta {
            break;
        }
    }
    Some(alpha)
}
