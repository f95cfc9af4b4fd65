//! A game of Hex in SGF.

use std::collections::BTreeMap;
use std::io::BufRead;
use std::prelude::rust_2024::*;

use petgraph::graph::NodeIndex;

use super::FormatError;
use super::error::{Result, excerpt, refuse, remark};
use super::sgf::{self, Property};
use crate::hex::{Board, Rules};
use crate::{Cell, Color, CombinatorialGame, HexGame, Status};

/// A game of Hex in SGF, as HexGui and Little Golem write it. The [module](super#games-of-hex) has
/// the format.
///
/// ```
/// use graph_games::format::HexFile;
/// use graph_games::{Color, CombinatorialGame, Outcome};
///
/// let file = HexFile::read("(;FF[4]GM[11]SZ[4];B[a1];W[c2])".as_bytes())?;
/// assert_eq!((file.board().rows(), file.moves().len()), (4, 2));
/// assert_eq!(file.game().outcome(), Outcome::Win(Color::Blue));
/// # Ok::<(), graph_games::format::FormatError>(())
/// ```
#[derive(Clone, Debug)]
pub struct HexFile {
    board: Board,
    rules: Rules,
    game: HexGame,
}

impl HexFile {
    /// Reads the one game of a file.
    ///
    /// # Errors
    ///
    /// It is not SGF, is another game's, or holds several. Or a move is illegal, the board has more
    /// than 254 cells, or the file has more than 1 MiB or 4,000 nodes.
    pub fn read(input: impl BufRead) -> Result<Self, FormatError> {
        let properties = sgf::main_line(input)?;
        let (red, board) = (letter_of_red(&properties)?, board_of(&properties)?);
        let color = |letter: &str| if letter == red { Color::Red } else { Color::Blue };
        let rules = Rules::new(board.shores(), Color::Red);
        let mut file = Self { board, rules, game: board.game(Color::Red) };
        let (mut turn, mut has_moved, mut is_resigned) = (None, false, false);
        for property @ Property { line, name, values } in &properties {
            match &**name {
                "AB" | "AW" | "AE" => {
                    let mut stones = file.stones();
                    for value in values.iter().filter(|value| !value.is_empty()) {
                        let cell =
                            file.cell(value).map_err(|cause| remark!(*line, "{name}: {cause}"))?;
                        _ = if name == "AE" {
                            stones.remove(&cell)
                        } else {
                            stones.insert(cell, color(&name[1..]))
                        };
                    }
                    file.set_up(stones, turn.unwrap_or(Color::Red), *line)?;
                }
                "PL" if !["B", "W"].contains(&value_of(property)?) => {
                    refuse!(*line, "PL is B or W")
                }
                "PL" | "B" | "W" => {
                    let player = color(if name == "PL" { value_of(property)? } else { name });
                    let mv = if name == "PL" { "" } else { value_of(property)? };
                    let illegal = |cause: &str| {
                        remark!(*line, "the move {} of {name} is illegal: {cause}", excerpt(mv))
                    };
                    if matches!(&*mv.to_lowercase(), "resign" | "forfeit") {
                        is_resigned = true;
                        continue;
                    } else if name != "PL"
                        && (is_resigned || turn.is_some_and(|turn| turn != player))
                    {
                        return Err(illegal(if is_resigned {
                            "the game has been given up"
                        } else {
                            "it is the other player's turn"
                        }));
                    } else if file.game.status() == Status::ToMove(player.opponent()) {
                        file.set_up(file.stones(), player, *line)?;
                    }
                    let is_second = has_moved && file.stones().len() == 1;
                    if name != "PL" {
                        file.play(mv, is_second).map_err(|cause| illegal(&cause))?;
                        has_moved = !mv.to_lowercase().starts_with("swap");
                    }
                    turn = file.game.status().mover();
                }
                _ => {}
            }
        }
        Ok(file)
    }

    /// The board.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The stones that are set up, and who moves first. A stone that has been swapped is among them,
    /// and so are the moves before the last set-up.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The moves of the main line, after the set-up.
    pub fn moves(&self) -> Vec<NodeIndex> {
        self.game.history().collect()
    }

    /// The game at the end of the main line, with the [`moves`](Self::moves) as its history.
    pub fn game(&self) -> HexGame {
        self.game.clone()
    }

    fn stones(&self) -> BTreeMap<NodeIndex, Color> {
        let cells = (0..self.board.rows() * self.board.columns()).map(NodeIndex::new);
        cells.filter_map(|cell| Some((cell, self.game.color(cell)?))).collect()
    }

    fn set_up(
        &mut self,
        stones: BTreeMap<NodeIndex, Color>,
        first: Color,
        line: usize,
    ) -> Result<()> {
        let rules = Rules::new(self.board.shores(), first).colored(stones);
        self.start(rules).map_err(|cause| remark!(line, "{cause}"))
    }

    fn start(&mut self, rules: Rules) -> Result<(), String> {
        self.game =
            HexGame::new(&self.board.graph(), rules.clone()).map_err(|it| it.to_string())?;
        self.rules = rules;
        Ok(())
    }

    fn play(&mut self, mv: &str, is_second: bool) -> Result<(), String> {
        match (&*mv.to_lowercase(), self.stones().pop_first().filter(|_| is_second)) {
            ("swap-sides", Some(_)) => Ok(()),
            ("swap" | "swap-pieces", Some((opening, first))) => self.start(
                self.board.swapped(first, opening).map_err(|_| "the board is not a square")?,
            ),
            ("swap" | "swap-pieces" | "swap-sides", None) => {
                Err("only the second move can be a swap".into())
            }
            ("" | "pass", _) => Err("Hex has no pass".into()),
            _ => self.game.play(self.cell(mv)?).map_err(|refusal| refusal.to_string()),
        }
    }

    /// A cell is a letter and a number, or two letters.
    fn cell(&self, name: &str) -> Result<NodeIndex, String> {
        let by_letters = match *name.as_bytes() {
            [column @ b'a'..=b'z', row @ b'a'..=b'z'] => {
                self.board.vertex(Cell::new((row - b'a').into(), (column - b'a').into()))
            }
            _ => None,
        };
        by_letters
            .or_else(|| self.board.find(name))
            .ok_or_else(|| alloc::format!("the board has no cell {}", excerpt(name)))
    }
}

fn find<'a>(properties: &'a [Property], name: &str) -> Option<&'a Property> {
    properties.iter().find(|property| property.name == name)
}

fn value_of(property: &Property) -> Result<&str> {
    match &property.values[..] {
        [value] => Ok(value),
        _ => refuse!(property.line, "{} has more than one value", property.name),
    }
}

/// The letter of the player who joins the top and the bottom, if the game is Hex.
fn letter_of_red(properties: &[Property]) -> Result<&'static str> {
    if let Some(game) = find(properties, "GM") {
        let number = value_of(game)?;
        return (number == "11").then_some("B").ok_or_else(|| {
            remark!(
                game.line,
                "this is another game's file: it has GM[{number}], and Hex is GM[11]"
            )
        });
    }
    // Little Golem names no game but in the event, as in `hex.ch.23.1.1`.
    let event =
        find(properties, "EV").and_then(|event| Some(event.values.first()?.split_once('.')?.0));
    let opening = properties.iter().find(|property| ["B", "W"].contains(&&*property.name));
    let is_letters =
        |it: &Property| it.values.iter().all(|cell| cell.bytes().all(|it| it.is_ascii_lowercase()));
    let is_hex = event.map_or(opening.is_some(), |game| game.starts_with("hex"))
        && opening.is_none_or(|opening| opening.name == "W" && is_letters(opening))
        && ["KM", "HA", "AB", "AW"].into_iter().all(|name| find(properties, name).is_none());
    is_hex.then_some("W").ok_or_else(|| {
        remark!(1, "this is another game's file: it lacks GM[11], and is not Little Golem's Hex, in which W starts")
    })
}

fn board_of(properties: &[Property]) -> Result<Board> {
    let size = find(properties, "SZ");
    let (line, text) = (size.map_or(1, |size| size.line), size.map_or(Ok("11"), value_of)?);
    let (columns, rows) = text.split_once(':').unwrap_or((text, text));
    let (Ok(rows @ 1..), Ok(columns @ 1..)) = (rows.trim().parse(), columns.trim().parse()) else {
        refuse!(line, "{} is not a size such as 11 or 7:5", excerpt(text));
    };
    Board::new(rows, columns).map_err(|_| {
        remark!(
            line,
            "the board has {columns} × {rows} cells, and may have up to 254, as 15 × 15 does"
        )
    })
}
