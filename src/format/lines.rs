//! Bytes as lines of text, with a way to read them again.

use std::io::{BufRead, ErrorKind, Read};
use std::prelude::rust_2024::*;

use super::FormatError;
use super::encoding::{Decoded, Decoder, as_text, check_memory};
use super::error::{Result, refuse};
use super::line::{HashMarks, Line};

const MAX_LINE: usize = 64 << 20;
/// A line takes less than this many bytes for one of its own, as fields or as a graph in graph6.
const MEMORY_PER_BYTE: usize = 64;

/// A place between two lines.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Place {
    pub offset: usize,
    /// The number of the line before it.
    pub line: usize,
    /// Whether that line ended in a carriage return, which a line feed may follow.
    is_after_return: bool,
}

/// A [`Text`] of any input, so that the readers need not be generic.
pub(super) type Lines<'a> = Text<dyn Read + 'a>;

#[derive(Debug)]
pub(super) struct Text<R: ?Sized> {
    buffer: Vec<u8>,
    text: String,
    /// While recording, it may be set back to any earlier value.
    pub place: Place,
    pub is_recording: bool,
    pub hash_marks: HashMarks,
    /// Why the input broke off. Every later reading meets it again, and none takes it for the end.
    fault: Option<FormatError>,
    pub input: Decoded<R>,
}

impl<R: BufRead> Text<Decoder<R>> {
    /// Records from the start.
    pub fn new(input: R) -> Result<Self> {
        let (input, (buffer, text, place, hash_marks, fault)) =
            (Decoded::new(input)?, <_>::default());
        Ok(Self { input, buffer, text, place, is_recording: true, hash_marks, fault })
    }
}

impl Lines<'_> {
    pub fn rewind(&mut self) {
        self.place = Place::default();
    }

    /// The next line that holds data.
    pub fn next(&mut self) -> Result<Option<Line<'_>>> {
        while self.advance()? {
            if let len @ 1.. = Line::data_len(&self.text, self.hash_marks) {
                return Ok(Some(Line::new(self.place.line, &self.text, len)));
            }
        }
        Ok(None)
    }

    /// The next line, even if it is blank or a comment.
    pub fn any(&mut self) -> Result<Option<Line<'_>>> {
        let len = self.advance()?.then(|| Line::data_len(&self.text, self.hash_marks));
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
            len = Line::data_len(&self.text, self.hash_marks);
        }
        Ok(Some(Line::new(number, &self.text, len)))
    }

    /// Whether no data follows. What does is left unread.
    pub fn is_at_end(&mut self) -> Result<bool> {
        let (place, was_recording) = (self.place, core::mem::replace(&mut self.is_recording, true));
        let is_at_end = self.next()?.is_none();
        (self.place, self.is_recording) = (place, was_recording);
        Ok(is_at_end)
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
        let mut len = self.line_len()?;
        if self.place.is_after_return && self.buffer.get(self.place.offset) == Some(&b'\n') {
            (self.place.offset, self.place.is_after_return) = (self.place.offset + 1, false);
            len = self.line_len()?;
        }
        let (start, line) = (self.place.offset, self.place.line + 1);
        let ending = self.buffer.get(start + len).copied();
        let text =
            as_text(&self.buffer[start..start + len + usize::from(ending == Some(0))], |_| line)?;
        // Files that were joined have their byte-order marks and Ctrl-Z in the middle.
        let text = text.trim_matches(['\u{feff}', '\u{1a}']);
        if text.contains('\u{1a}') {
            refuse!(line, "this is binary data, not text");
        } else if len == 0 && ending.is_none() {
            return Ok(false);
        }
        text.clone_into(&mut self.text);
        let offset = start + len + usize::from(ending.is_some());
        self.place = Place { offset, line, is_after_return: ending == Some(b'\r') };
        Ok(true)
    }

    /// The length of the next line. It reads as far as it must.
    fn line_len(&mut self) -> Result<usize> {
        let (line, mut len) = (self.place.line + 1, 0);
        loop {
            let rest = &self.buffer[self.place.offset + len..];
            let end = rest.iter().position(|byte| matches!(byte, b'\n' | b'\r' | 0));
            len += end.unwrap_or(rest.len());
            if len > MAX_LINE {
                refuse!(line, "this line is longer than the limit of {} MiB", MAX_LINE >> 20);
            } else if end.is_some() && len < 1 << 16 {
                return Ok(len);
            } else if end.is_some() || !self.read_more(line)? {
                let checked = check_memory(len.saturating_mul(MEMORY_PER_BYTE));
                return checked.map(|()| len).map_err(|it| FormatError::of_reading(line, &it));
            }
        }
    }

    /// Returns false at the end.
    fn read_more(&mut self, line: usize) -> Result<bool> {
        self.fault.clone().map_or(Ok(()), Err)?;
        let chunk = &mut [0; 1 << 13];
        match self.input.read(chunk) {
            Ok(0) => return Ok(false),
            Ok(len) => self.buffer.extend_from_slice(&chunk[..len]),
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => self.fault = Some(FormatError::of_reading(line, &error)),
        }
        Ok(true)
    }
}
