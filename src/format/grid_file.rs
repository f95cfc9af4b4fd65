//! The contest format of the grid game: a board, and perhaps a record.

use std::io::BufRead;
use std::prelude::rust_2024::*;

use super::FormatError;
use super::encoding::check_memory;
use super::error::{Result, counted, refuse};
use super::fields::integer;
use super::line::{Line, MAX_TITLES};
use super::lines::{Lines, Text};
use crate::games::grid::{self, BoardError, GridMoveGame};
use crate::graph::MAX_VERTICES;
use crate::model::{Cell, CombinatorialGame, Review, Side};

/// A board of the grid game, and the record that follows it in its file.
///
/// ```
/// use graph_games::format::GridFile;
/// use graph_games::Cell;
///
/// let file = GridFile::read("1 6\nXO.OXO\n1\n1 2\n1 1\n".as_bytes())?;
/// assert_eq!(file.game().blank(), Cell::new(0, 2));
/// assert_eq!(file.record(), Some(&[Cell::new(0, 1), Cell::new(0, 0)][..]));
/// assert_eq!(file.review()?.mistakes().count(), 1);
/// assert!(file.notes().is_empty());
/// # Ok::<(), graph_games::format::FormatError>(())
/// ```
#[derive(Clone, Debug)]
pub struct GridFile {
    game: GridMoveGame,
    record: Option<Vec<Cell>>,
    /// The line of each move.
    move_lines: Vec<usize>,
    notes: Vec<String>,
}

impl GridFile {
    /// Reads the file, and solves its board.
    ///
    /// # Errors
    ///
    /// Reading fails, or the board or the record is malformed or cut short. Whether the moves are
    /// legal is for [`review`](Self::review) to find.
    ///
    /// # Complexity
    ///
    /// That of [`GridMoveGame::from_rows`].
    pub fn read(input: impl BufRead) -> Result<Self, FormatError> {
        let lines: &mut Lines = &mut Text::new(input)?;
        let mut first = None;
        let (size, notes) = read_header(lines, &mut first)?;
        let game = read_board(lines, size, first)?;
        let (record, move_lines) =
            read_record(lines)?.map(|moves| moves.into_iter().unzip()).unzip();
        Ok(Self { game, record, move_lines: move_lines.unwrap_or_default(), notes })
    }

    /// The game before any move.
    pub fn game(&self) -> &GridMoveGame {
        &self.game
    }

    /// The moves, in the order of play. `None` if no number of rounds follows the board.
    pub fn record(&self) -> Option<&[Cell]> {
        self.record.as_deref()
    }

    /// Judges the record, as [`CombinatorialGame::review`] does and at its cost.
    ///
    /// # Errors
    ///
    /// A move is illegal. The error has its line.
    pub fn review(&self) -> Result<Review<Side, Cell>, FormatError> {
        let record = self.record().unwrap_or_default();
        self.game.review(record.iter().copied()).or_else(|error| {
            let (cell, reason) = (record[error.ply()], error.reason());
            let (row, column) = (cell.row() + 1, cell.column() + 1);
            refuse!(self.move_lines[error.ply()], "the move {row} {column} is illegal: {reason}")
        })
    }

    /// The titles that the reader passed over.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}

/// What a spreadsheet puts between cells.
fn is_separator(mark: char) -> bool {
    mark.is_whitespace() || matches!(mark, ',' | ';' | '"')
}

/// The line's numbers, if it holds nothing else.
fn numbers(text: &str) -> Option<Vec<usize>> {
    let words = text.split(is_separator).filter(|word| !word.is_empty());
    words.map(|word| integer(word)?.try_into().ok()).collect()
}

/// Reads up to the line `rows columns`, and notes the titles above it. A board may also come
/// without that line, and then without titles.
fn read_header(
    lines: &mut Lines,
    first: &mut Option<Side>,
) -> Result<(Option<[usize; 2]>, Vec<String>)> {
    read_mover(lines, first)?;
    let (start, mut notes) = (lines.place, Vec::new());
    while let Some(line @ Line { number, text, .. }) =
        lines.next()?.filter(|_| notes.len() <= MAX_TITLES)
    {
        match numbers(text).as_deref() {
            Some(&[rows, columns]) if rows.saturating_mul(columns) > MAX_VERTICES => {
                return Err(FormatError::new(number, BoardError::TooLarge {}));
            }
            Some(&[rows, columns]) => return Ok((Some([rows, columns]), notes)),
            None if grid::read_row(0, &text.replace(is_separator, "")).is_err() => {
                notes.push(line.skipped());
                read_mover(lines, first)?;
            }
            Some(_) if notes.is_empty() => return Err(line.is_not("`rows columns`")),
            _ => break,
        }
    }
    lines.place = start;
    Ok((None, Vec::new()))
}

/// Reads the next line if it says who is to move, which a file does at most once.
fn read_mover(lines: &mut Lines, first: &mut Option<Side>) -> Result<()> {
    let before = lines.place;
    match lines.next()?.and_then(|line| Some((line, grid::read_mover(line.text)?))) {
        Some((line, _)) if first.is_some() => return Err(line.which("says again who is to move")),
        Some((_, side)) => *first = Some(side),
        None => lines.place = before,
    }
    Ok(())
}

fn read_board(
    lines: &mut Lines,
    size: Option<[usize; 2]>,
    mut first: Option<Side>,
) -> Result<GridMoveGame> {
    read_mover(lines, &mut first)?;
    let (mut rows, mut row_lines) = (Vec::new(), Vec::new());
    while size.is_none_or(|[height, _]| rows.len() < height) {
        let before = lines.place;
        // A row with a zero typed for an O is not a number of rounds, but only its length shows it.
        let is_row = |line: &Line<'_>| {
            numbers(line.text).is_none() && grid::read_mover(line.text).is_none()
                || size.is_some_and(|[_, width]| width > 1 && line.text.trim().len() == width)
        };
        let Some(Line { number, text, .. }) = lines.next()?.filter(is_row) else {
            if let Some([height, _]) = size {
                let (found, all) = (rows.len(), counted(height, "row"));
                refuse!(lines.place.line, "the board ends after {found} of its {all}");
            }
            lines.place = before;
            break;
        };
        let row = grid::read_row(rows.len(), &text.replace(is_separator, ""))
            .map_err(|error| FormatError::new(number, error))?;
        if let Some([_, expected]) = size.filter(|&[_, width]| width != row.len()) {
            let ragged = BoardError::Ragged { row: rows.len(), found: row.len(), expected };
            return Err(FormatError::new(number, ragged));
        }
        check_growth(rows.len(), number)?;
        rows.push(row);
        row_lines.push(number);
    }
    read_mover(lines, &mut first)?;
    GridMoveGame::with_first(rows, first.unwrap_or(Side::White)).map_err(|error| {
        let row = match error {
            BoardError::Ragged { row, .. } => row,
            BoardError::SecondBlank { cell } => cell.row(),
            _ => 0,
        };
        FormatError::new(row_lines.get(row).copied().unwrap_or(lines.place.line), error)
    })
}

/// The number of rounds and then the moves, each with its line. The last reply may be missing.
fn read_record(lines: &mut Lines) -> Result<Option<Vec<(Cell, usize)>>> {
    let (mut rounds, mut moves) = (None, Vec::new());
    while let Some(line @ Line { number, text, .. }) = lines.next()? {
        let numbers = numbers(text).unwrap_or_default();
        let (limit, pairs) = match (rounds, &numbers[..]) {
            (None, [count, pairs @ ..]) if pairs.len() % 2 == 0 => (*rounds.insert(*count), pairs),
            (None, _) => return Err(line.is_not("the number of rounds after the board")),
            (Some(count), pairs @ [_, _, ..]) if pairs.len() % 2 == 0 => (count, pairs),
            (Some(_), _) => return Err(line.is_not("a move as `row column`")),
        };
        for pair in pairs.chunks_exact(2) {
            if pair.contains(&0) {
                refuse!(number, "rows and columns count from 1");
            }
            if moves.len() / 2 == limit {
                refuse!(number, "the record goes on after its {}", counted(limit, "round"));
            }
            check_growth(moves.len(), number)?;
            moves.push((Cell::new(pair[0] - 1, pair[1] - 1), number));
        }
    }
    if let Some(rounds) = rounds.filter(|&rounds| moves.len().div_ceil(2) < rounds) {
        let [found, all] = [counted(moves.len(), "move"), counted(rounds, "round")];
        refuse!(lines.place.line, "the record ends after {found}, short of its {all}");
    }
    Ok(rounds.map(|_| moves))
}

/// Checks that a list of rows or moves can double, since each takes far more memory than its text.
fn check_growth(len: usize, line: usize) -> Result<()> {
    let bytes = if len.is_power_of_two() { len.saturating_mul(160) } else { 0 };
    check_memory(bytes).map_err(|error| FormatError::of_reading(line, &error))
}
