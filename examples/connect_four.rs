//! Connect Four on the full board, against a computer that is told the rules and a rule of thumb.
//!
//! Run it with `cargo run --release --example connect_four`, and type a column from 1 to 7.

use std::io;
use std::time::Duration;

use graph_games::search::{Budget, MinimaxGame, Position};
use graph_games::{CombinatorialGame, Opponent, Outcome, Seat, Status};

/// The cell in a row from the bottom is bit `7 * column + row`. Each column has a spare bit on top,
/// so that no line wraps around.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ConnectFour {
    /// The discs of the player who has just moved.
    last: u64,
    taken: u64,
}

impl Position for ConnectFour {
    type Player = Seat;
    /// A column, from 0.
    type Move = u8;

    fn status(&self) -> Status<Seat> {
        let discs = self.taken.count_ones() as usize;
        let mover = [Seat::First, Seat::Second][discs % 2];
        let has_four = |step: u32| {
            let pairs = self.last & self.last >> step;
            pairs & pairs >> (2 * step) != 0
        };
        match discs {
            _ if [1, 6, 7, 8].into_iter().any(has_four) => {
                Status::Over(Outcome::Win(mover.opponent()))
            }
            42 => Status::Over(Outcome::Draw),
            _ => Status::ToMove(mover),
        }
    }

    fn moves(&self) -> impl Iterator<Item = u8> {
        let full = if self.status().is_over() { u64::MAX } else { self.taken };
        [3, 2, 4, 1, 5, 0, 6].into_iter().filter(move |column| full >> (7 * column + 5) & 1 == 0)
    }

    fn after(&self, column: u8) -> Self {
        let taken = self.taken | (self.taken + (1 << (7 * column)));
        Self { last: taken ^ self.last, taken }
    }

    /// Discs in a row count, and so do discs in the middle column.
    fn estimate(&self) -> Option<i32> {
        let worth = |discs: u64| {
            let pairs = [1, 6, 7, 8].map(|step| (discs & discs >> step).count_ones());
            (pairs.iter().sum::<u32>() + 3 * (discs >> 21 & 63).count_ones()) as i32
        };
        Some(worth(self.taken ^ self.last) - worth(self.last))
    }
}

fn show(board: &ConnectFour) {
    let [last, other] = if board.taken.count_ones() % 2 == 1 { ["X", "O"] } else { ["O", "X"] };
    for row in (0..6).rev() {
        let disc = |column: u32| match 1 << (7 * column + row) {
            cell if board.last & cell != 0 => last,
            cell if board.taken & cell != 0 => other,
            _ => ".",
        };
        println!("{}", (0..7).map(disc).collect::<Vec<_>>().join(" "));
    }
    println!("1 2 3 4 5 6 7");
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = MinimaxGame::new(ConnectFour::default());
    let mut computer = Opponent::new(Opponent::TOP_LEVEL);
    show(game.position());
    println!("You are X. Type a column.");
    for line in io::stdin().lines() {
        let column = line?.trim().parse::<u8>().ok().and_then(|column| column.checked_sub(1));
        if column.is_none_or(|column| game.play(column).is_err()) {
            println!("Type a column from 1 to 7 that has room.");
            continue;
        }
        let budget = Budget::default().time(Duration::from_secs(1));
        if let Some(reply) = computer.choose_within(&mut game, budget) {
            game.play(reply)?;
            println!("The computer plays {}.", reply + 1);
        }
        show(game.position());
        if let Status::Over(outcome) = game.status() {
            let verdict =
                |winner| if winner == Seat::First { "You win!" } else { "The computer wins." };
            println!("{}", outcome.winner().map_or("It is a draw.", verdict));
            break;
        }
    }
    Ok(())
}
