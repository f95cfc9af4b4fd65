//! A file of one item a line.

use std::io::BufRead;
use std::prelude::rust_2024::*;

use super::FormatError;
use super::error::Result;
use super::lines::{Decoded, Lines, Text};

/// An iterator over the lines of a file of one item a line, such as a record of moves or a list of
/// words. It ends after the first error.
///
/// Its encodings, line endings and comments are [those of the other readers](super#text).
///
/// ```
/// use graph_games::format::TextLines;
///
/// let lines = TextLines::new("\u{feff}# Ann starts\r\n c2 # strong\r\n".as_bytes());
/// let lines = lines.collect::<Result<Vec<_>, _>>()?;
/// assert_eq!((lines[0].text(), lines[0].data()), ("# Ann starts", ""));
/// assert_eq!((lines[1].number(), lines[1].data()), (2, "c2"));
/// # Ok::<(), graph_games::format::FormatError>(())
/// ```
#[derive(Debug)]
pub struct TextLines<R>(Option<Result<Text<Decoded<R>>>>);

impl<R: BufRead> TextLines<R> {
    /// The lines of `input`.
    pub fn new(input: R) -> Self {
        Self(Some(Text::new(input)))
    }
}

impl<R: BufRead> Iterator for TextLines<R> {
    type Item = Result<TextLine, FormatError>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = self.0.as_mut()?.as_mut().map_err(|error| error.clone()).and_then(|text| {
            let lines: &mut Lines = text;
            lines.is_recording = false;
            Ok(lines.any()?.map(|line| TextLine {
                number: line.number,
                text: line.whole.into(),
                data_len: line.text.len(),
            }))
        });
        self.0.take_if(|_| !matches!(next, Ok(Some(_))));
        next.transpose()
    }
}

/// One of the [`TextLines`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextLine {
    number: usize,
    text: String,
    data_len: usize,
}

impl TextLine {
    /// Its number, counted from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// All of it, without the white space at its ends.
    pub fn text(&self) -> &str {
        self.text.trim()
    }

    /// The same without its comment. A spreadsheet's empty row has no data.
    pub fn data(&self) -> &str {
        self.text[..self.data_len].trim()
    }
}
