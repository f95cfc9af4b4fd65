//! A file of one item a line.

use std::io::BufRead;
use std::prelude::rust_2024::*;

use super::FormatError;
use super::lines::{Lines, Text};

/// A line of a file of one item a line, such as a record of moves or a list of words.
///
/// ```
/// use graph_games::format::TextLine;
///
/// let line = TextLine::all("\u{feff} c2 # strong\r\n".as_bytes()).next().unwrap()?;
/// assert_eq!((line.number, &*line.text, &*line.data), (1, "c2 # strong", "c2"));
/// # Ok::<(), graph_games::format::FormatError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TextLine {
    /// Counted from 1.
    pub number: usize,
    /// Without the white space at its ends.
    pub text: String,
    /// The same without its comment. A spreadsheet's empty row has no data.
    pub data: String,
}

impl TextLine {
    /// Each line of the input, up to the first error. It is read as [all files](super) are.
    pub fn all(input: impl BufRead) -> impl Iterator<Item = Result<Self, FormatError>> {
        let mut text = Some(Text::new(input));
        core::iter::from_fn(move || {
            let next =
                text.as_mut()?.as_mut().map_err(|it| it.clone()).and_then(|it| Self::read(it));
            text.take_if(|_| !matches!(next, Ok(Some(_))));
            next.transpose()
        })
    }

    fn read(lines: &mut Lines) -> Result<Option<Self>, FormatError> {
        (lines.is_recording, lines.input.held) = (false, 0);
        let Some(line) = lines.any()? else { return Ok(None) };
        let [text, data] = [line.whole, line.text].map(|it| it.trim().into());
        Ok(Some(Self { number: line.number, text, data }))
    }
}
