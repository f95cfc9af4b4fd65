//! Play Bridg-It against a perfect opponent. You are Blue and move first, so you can win.

use std::error::Error;
use std::io;

use graph_games::coloring::BridgIt;
use graph_games::{Cell, Color, CombinatorialGame, Opponent, Status, draw};

fn main() -> Result<(), Box<dyn Error>> {
    let board = BridgIt::new(3)?;
    let mut game = board.game(Color::Blue);
    let mut computer = Opponent::new(Opponent::TOP_LEVEL);
    println!("Join left to right. Type `row column` of a dot, or `hint`.");
    println!("{}", draw::bridg_it_text(&board, &game));

    for line in io::stdin().lines() {
        let line = line?;
        if line.trim() == "hint" {
            let cells = game.winning_moves().into_iter().filter_map(|edge| board.cell(edge));
            let moves: Vec<_> = cells.map(|cell| (cell.row() + 1, cell.column() + 1)).collect();
            println!("Winning moves: {moves:?}");
        } else if let Some(Ok(())) =
            parse(&line).and_then(|cell| board.edge(cell)).map(|edge| game.play(edge))
        {
            // There is a move until the game is over, even for the loser.
            if let Some(reply) = computer.choose(&game) {
                game.play(reply)?;
            }
            println!("{}", draw::bridg_it_text(&board, &game));
        } else {
            println!("Type the row and column of a dot, such as `1 3`.");
        }
        if let Status::Over(outcome) = game.status() {
            println!("{outcome}.");
            break;
        }
    }
    Ok(())
}

/// The picture counts from 1, and a `Cell` from 0.
fn parse(text: &str) -> Option<Cell> {
    let mut numbers =
        text.split_whitespace().map(|word| word.parse::<usize>().ok()?.checked_sub(1));
    Some(Cell::new(numbers.next()??, numbers.next()??))
}
