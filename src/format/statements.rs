//! The words of PGSolver's files, whose statements end in a semicolon and may break anywhere.

use std::io::{BufReader, Read};
use std::prelude::rust_2024::*;

use super::FormatError;
use super::encoding::{Decoded, as_text};
use super::error::{Result, excerpt, remark};

/// All of the input.
pub(super) fn read_text(input: impl Read, bytes: &mut Vec<u8>) -> Result<&str> {
    let read = Decoded::new(BufReader::new(input))?.read_to_end(bytes);
    read.map_err(|error| FormatError::of_reading(line_after(bytes), &error))?;
    Ok(as_text(bytes, |fault| line_after(&bytes[..fault]))?.trim_start_matches('\u{feff}'))
}

/// The number of the line on which this start of a file ends.
fn line_after(start: &[u8]) -> usize {
    let count = |ending| start.iter().filter(|&&byte| byte == ending).count();
    1 + count(b'\n').max(count(b'\r'))
}

/// Reads one word or mark after another. It always stands at the start of one, or at the end.
pub(super) struct Tokens<'a> {
    text: &'a str,
    pub offset: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut words = Self { text, offset: 0 };
        words.advance(0);
        words
    }

    pub fn is_at_end(&self) -> bool {
        self.offset == self.text.len()
    }

    #[inline]
    pub fn is_at_number(&self) -> bool {
        self.text.as_bytes().get(self.offset).is_some_and(u8::is_ascii_digit)
    }

    /// Reads the word or the mark, if it comes next.
    #[inline]
    pub fn eat(&mut self, word: &str) -> bool {
        let is_next = self.text.as_bytes()[self.offset..].starts_with(word.as_bytes());
        is_next.then(|| self.advance(word.len())).is_some()
    }

    /// Reads a number that fits `T`.
    #[inline(always)]
    pub fn number<T: TryFrom<u64>>(&mut self, what: &str) -> Result<T> {
        let (rest, mut number, mut length) = (&self.text.as_bytes()[self.offset..], 0_u64, 0);
        while let Some(digit @ b'0'..=b'9') = rest.get(length) {
            (number, length) =
                (number.wrapping_mul(10).wrapping_add((digit - b'0').into()), length + 1);
        }
        // Twenty digits may have wrapped around, or may start with zeros.
        let number = match length {
            1..20 => Some(number),
            _ => self.text[self.offset..][..length].parse().ok(),
        };
        let fitting = number.and_then(|number| T::try_from(number).ok());
        fitting.inspect(|_| self.advance(length)).ok_or_else(|| self.no_number(length, what))
    }

    #[cold]
    fn no_number(&self, digits: usize, what: &str) -> FormatError {
        let too_large = || self.fault(format_args!("{} is too large for {what}", self.word()));
        if digits == 0 { self.expected(what) } else { too_large() }
    }

    /// Reads 0 for Even or 1 for Odd.
    #[inline]
    pub fn player(&mut self, what: &str) -> Result<crate::arena::Player> {
        let start = self.offset;
        match self.number::<u64>(what)? {
            number @ 0..2 => Ok(crate::arena::Player::of_priority(number as u32)),
            number => {
                Err(self.fault_at(start, format_args!("{what} must be 0 or 1, and is {number}")))
            }
        }
    }

    /// Reads a text in quotes, if one comes next.
    #[inline]
    pub fn quoted(&mut self) -> Result<Option<&'a str>> {
        let Some(rest) = self.text[self.offset..].strip_prefix('"') else { return Ok(None) };
        match rest.bytes().position(|byte| matches!(byte, b'"' | b'\n' | b'\r')) {
            Some(length) if rest.as_bytes()[length] == b'"' => {
                self.advance(length + 2);
                Ok(Some(&rest[..length]))
            }
            _ => Err(self.fault("this name has no closing quote")),
        }
    }

    #[inline]
    pub fn end_statement(&mut self) -> Result<()> {
        let last = || self.text[..self.offset].trim_end().len();
        if self.text.as_bytes().get(self.offset) != Some(&b';') && !self.is_at_end() {
            return Err(
                self.fault_at(last(), format_args!("expected a semicolon before {}", self.word()))
            );
        }
        if self.eat(";") { Ok(()) } else { Err(self.expected("a semicolon")) }
    }

    /// Reads a statement of a keyword and a number, if it comes next.
    pub fn header(&mut self, keyword: &str) -> Result<Option<u64>> {
        let number = self.eat(keyword).then(|| self.number("a number")).transpose()?;
        number.map(|number| self.end_statement().map(|()| number)).transpose()
    }

    #[cold]
    pub fn fault_at(&self, offset: usize, cause: impl core::fmt::Display) -> FormatError {
        remark!(
            line_after(&self.text.as_bytes()[..offset.min(self.text.trim_end().len())]),
            "{cause}"
        )
    }

    #[cold]
    pub fn fault(&self, cause: impl core::fmt::Display) -> FormatError {
        self.fault_at(self.offset, cause)
    }

    #[cold]
    fn expected(&self, what: &str) -> FormatError {
        match self.is_at_end() {
            true => self.fault(format_args!("the input is cut short, and ends before {what}")),
            false => self.fault(format_args!("expected {what}, and found {}", self.word())),
        }
    }

    fn word(&self) -> String {
        excerpt(self.text[self.offset..].split_whitespace().next().unwrap_or_default())
    }

    /// Skips the given number of bytes, and then any white space and Ctrl-Z.
    #[inline]
    fn advance(&mut self, length: usize) {
        self.offset += length;
        while let Some(b' ' | b'\t' | b'\n' | b'\r' | 0x1a) = self.text.as_bytes().get(self.offset)
        {
            self.offset += 1;
        }
    }
}
