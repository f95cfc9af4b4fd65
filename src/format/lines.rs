//! Bytes as lines of text, with a way to read them again.

use std::io::{BufRead, BufReader, Chain, Cursor, ErrorKind, Read};
use std::prelude::rust_2024::*;

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::FormatError;
use super::error::{Result, refuse};
use super::line::Line;

/// A line of numbers that is longer than this may come in pieces.
const PIECE: usize = 1 << 16;

/// A place between two lines.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Place {
    pub offset: usize,
    /// The number of the line before it.
    pub line: usize,
    /// The byte that ended that line, or `None` at the start or after a piece.
    ending: Option<u8>,
}

/// The first two bytes tell the encoding, and are then put back in front.
pub(super) type Decoded<R> = BufReader<DecodeReaderBytes<Chain<Cursor<Vec<u8>>, R>, Vec<u8>>>;

/// A [`Text`] of any input, so that the readers need not be generic.
pub(super) type Lines<'a> = Text<dyn BufRead + 'a>;

#[derive(Debug)]
pub(super) struct Text<R: ?Sized> {
    is_utf16: bool,
    buffer: Vec<u8>,
    text: String,
    /// While recording, it may be set back to any earlier value.
    pub place: Place,
    pub is_recording: bool,
    /// Whether a long line of numbers comes in pieces of whole pairs.
    pub cuts_long_lines: bool,
    /// Whether `#word` at the start of a line is data.
    pub has_hashtags: bool,
    /// The first line that was not UTF-8.
    pub first_in_1252: Option<usize>,
    /// Why the input broke off. Every later reading meets it again, and none takes it for the end.
    fault: Option<FormatError>,
    input: R,
}

impl<R: BufRead> Text<Decoded<R>> {
    /// Records from the start.
    pub fn new(mut input: R) -> Result<Self> {
        let mut front = Vec::new();
        let read = input.by_ref().take(2).read_to_end(&mut front);
        read.map_err(|error| FormatError::of_reading(1, &error))?;
        let utf16 = match front[..] {
            [0xff, 0xfe] | [1..=0x7f, 0] => Some(UTF_16LE),
            [0xfe, 0xff] | [0, 1..=0x7f] => Some(UTF_16BE),
            _ => None,
        };
        let mut decoder = DecodeReaderBytesBuilder::new();
        let input = Cursor::new(front).chain(input);
        Ok(Self {
            input: BufReader::new(decoder.encoding(utf16).utf8_passthru(true).build(input)),
            is_utf16: utf16.is_some(),
            buffer: Vec::new(),
            text: String::new(),
            place: Place::default(),
            is_recording: true,
            cuts_long_lines: false,
            has_hashtags: false,
            first_in_1252: None,
            fault: None,
        })
    }
}

impl Lines<'_> {
    pub fn rewind(&mut self) {
        self.place = Place::default();
    }

    /// The next line that holds data.
    pub fn next(&mut self) -> Result<Option<Line<'_>>> {
        while self.advance()? {
            if let len @ 1.. = Line::data_len(&self.text, self.has_hashtags) {
                return Ok(Some(Line::new(self.place.line, &self.text, len)));
            }
        }
        Ok(None)
    }

    /// The next line, even if it is blank or a comment.
    pub fn any(&mut self) -> Result<Option<Line<'_>>> {
        let len = self.advance()?.then(|| Line::data_len(&self.text, self.has_hashtags));
        Ok(len.map(|len| Line::new(self.place.line, &self.text, len)))
    }

    /// As [`any`](Self::any), together with the lines that a quoted field runs on into.
    pub fn record(&mut self) -> Result<Option<Line<'_>>> {
        let Some(first) = self.any()? else { return Ok(None) };
        let (number, mut len) = (first.number, first.text.len());
        if first.ends_in_quotes() {
            let (first, after_first) = (self.text.clone(), self.place);
            let (mut record, mut is_open) = (first.clone(), true);
            while is_open && self.advance()? {
                is_open = self.text.matches('"').count() % 2 == 0;
                record.extend(["\n", &self.text]);
            }
            (self.text, self.place) =
                if is_open { (first, after_first) } else { (record, self.place) };
            len = Line::data_len(&self.text, self.has_hashtags);
        }
        Ok(Some(Line::new(number, &self.text, len)))
    }

    /// Whether a digit follows among what has been read. It never waits for more.
    pub fn has_digits_in_hand(&self) -> bool {
        self.buffer[self.place.offset..].iter().any(u8::is_ascii_digit)
    }

    /// Puts the next line into `text`. Returns false at the end.
    fn advance(&mut self) -> Result<bool> {
        if !self.is_recording && self.place.offset > self.buffer.len() / 2 {
            self.buffer = self.buffer.split_off(core::mem::take(&mut self.place.offset));
        }
        let mut len = self.line_len(PIECE)?;
        if self.place.ending == Some(b'\r') && self.buffer.get(self.place.offset) == Some(&b'\n') {
            (self.place.offset, self.place.ending) = (self.place.offset + 1, Some(b'\n'));
            len = self.line_len(PIECE)?;
        }
        let (start, mut cut) = (self.place.offset, None);
        if len == PIECE {
            cut = whole_pairs(&self.buffer[start..start + len]).filter(|_| self.cuts_long_lines);
            len = cut.map_or_else(|| self.line_len(usize::MAX), Ok)?;
        }
        let ending = self.buffer.get(start + len).copied().filter(|_| cut.is_none());
        let line =
            self.place.line + usize::from(self.place.ending.is_some() || self.place.line == 0);
        let bytes = &self.buffer[start..start + len];
        let text = core::str::from_utf8(bytes).map(Into::into).unwrap_or_else(|_| {
            self.first_in_1252.get_or_insert(line);
            WINDOWS_1252.decode_without_bom_handling(bytes).0
        });
        // Files that were joined have their byte-order marks and Ctrl-Z in the middle.
        let text = text.trim_matches(['\u{feff}', '\u{1a}']);
        if ending == Some(0) || text.contains('\u{1a}') {
            refuse!(line, "this is binary data, not text");
        }
        // An odd last byte on a line of its own is the Ctrl-Z of DOS.
        if len == 0 && ending.is_none() || self.is_utf16 && text == "\u{fffd}" && ending.is_none() {
            return Ok(false);
        }
        if self.is_utf16 && text.contains('\u{fffd}') {
            refuse!(line, "the UTF-16 text is broken or cut short");
        }
        text.clone_into(&mut self.text);
        self.place = Place { offset: start + len + usize::from(ending.is_some()), line, ending };
        Ok(true)
    }

    /// The length of the next line, or `limit` if that is less. It reads as far as it must.
    fn line_len(&mut self, limit: usize) -> Result<usize> {
        let (line, mut len) = (self.place.line + 1, 0);
        loop {
            let rest = &self.buffer[self.place.offset + len..];
            let end =
                rest.iter().take(limit - len).position(|byte| matches!(byte, b'\n' | b'\r' | 0));
            len += end.unwrap_or(rest.len());
            if end.is_some() || len >= limit {
                return Ok(len.min(limit));
            }
            self.fault.clone().map_or(Ok(()), Err)?;
            match self.input.fill_buf() {
                Ok([]) => return Ok(len),
                Ok(chunk) => self.buffer.extend_from_slice(chunk),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => self.fault = Some(FormatError::of_reading(line, &error)),
            }
            self.input.consume(self.buffer.len() - self.place.offset - len);
        }
    }
}

/// Where the last whole pair ends, if the bytes are all numbers and separators.
fn whole_pairs(bytes: &[u8]) -> Option<usize> {
    let is_gap = |at: usize| b" \t,;".contains(&bytes[at]);
    let is_numbers =
        (0..bytes.len()).all(|at| is_gap(at) || matches!(bytes[at], b'-' | b'0'..=b'9'));
    let ends = (1..bytes.len()).filter(|&at| is_numbers && is_gap(at) && !is_gap(at - 1));
    ends.skip(1).step_by(2).last()
}
