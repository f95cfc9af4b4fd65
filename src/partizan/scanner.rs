//! Reads the smallest pieces of the notation: marks, numbers, ups and stars.

use super::Number;
use super::atom::Atom;
use super::error::{Fault, ValueError, ValueLimit};

pub(super) struct Scanner<'a> {
    pub text: &'a str,
    pub offset: usize,
}

/// `^<n>`, `^[n]`, or the same downwards.
pub(super) struct Power {
    pub exponent: usize,
    pub is_down: bool,
    /// Whether it is the sum of all powers up to that one.
    pub is_sum: bool,
}

impl Scanner<'_> {
    /// Reads the word if it comes next.
    pub fn eat_word(&mut self, word: &str) -> bool {
        let is_next = self.text[self.offset..].starts_with(word);
        self.offset += if is_next { word.len() } else { 0 };
        is_next
    }

    /// Reads a minus sign, unless it belongs to a number.
    pub fn eat_minus(&mut self) -> bool {
        let start = self.offset;
        if !self.eat("-−") || self.digits().is_some() {
            self.offset = start;
        }
        self.offset > start
    }

    /// A number, ups or a power of up, and a nimber. Each may be missing.
    pub fn atom(&mut self) -> Result<(Atom, Option<Power>), ValueError> {
        let (number, start) = (self.number()?, self.offset);
        let (mut arrows, mut sign) = (0_usize, 1);
        for (single, double, direction) in [("^↑", "⇑", 1), ("v↓", "⇓", -1)] {
            while arrows == 0 || sign == direction {
                arrows += if self.eat(single) {
                    1
                } else if self.eat(double) {
                    2
                } else {
                    break;
                };
                sign = direction;
            }
        }
        let power = if arrows == 1 { self.power(sign < 0)? } else { None };
        let ups = match arrows {
            1 if power.is_some() => 0,
            1 => self.count().unwrap_or(1),
            _ => arrows,
        };
        let greatest = power.as_ref().map_or(ups, |power| power.exponent);
        ValueLimit::UPS.check(greatest).map_err(|limit| limit.at(start))?;
        Ok((Atom { number, ups: sign * ups as i32, star: self.star()? }, power))
    }

    /// 0 if there is none.
    pub fn star(&mut self) -> Result<u32, ValueError> {
        let (start, star) =
            (self.offset, if self.eat("*∗") { self.digits().unwrap_or(1) } else { 0 });
        u32::try_from(star).map_err(|_| ValueLimit::STAR_DIGITS.at(start))
    }

    fn power(&mut self, is_down: bool) -> Result<Option<Power>, ValueError> {
        let is_sum = self.eat("[");
        if !is_sum && !self.eat("<") {
            return Ok(None);
        }
        let start = self.offset;
        let exponent = self.count().filter(|&it| it > 0);
        let exponent = exponent.ok_or_else(|| expected("an exponent of 1 or more", start))?;
        if !self.eat(if is_sum { "]" } else { ">" }) {
            return Err(expected("the bracket that closes the exponent", self.offset));
        }
        Ok(Some(Power { exponent, is_down, is_sum }))
    }

    fn count(&mut self) -> Option<usize> {
        self.digits().map(|count| usize::try_from(count).unwrap_or(usize::MAX))
    }

    /// 0 if there is none.
    fn number(&mut self) -> Result<Number, ValueError> {
        let (start, sign) = (self.offset, if self.eat("-−") { -1 } else { 1 });
        let numerator = match self.digits() {
            Some(numerator) => numerator,
            None if sign == 1 => return Ok(Number::default()),
            None => return Err(expected("a digit", self.offset)),
        };
        let mut places = 0;
        if self.eat("/") {
            let start = self.offset;
            let is_dyadic = |&it: &i128| it.count_ones() == 1 || it == i128::MAX;
            let denominator = self.digits().filter(is_dyadic);
            places = denominator.ok_or_else(|| expected("a power of two", start))?.ilog2();
        }
        Number::fraction(sign * numerator, places).map_err(|limit| limit.at(start))
    }

    /// Too many give the greatest `i128`, which is past every limit.
    fn digits(&mut self) -> Option<i128> {
        let rest = &self.text[self.offset..];
        let digits = &rest[..rest.bytes().take_while(u8::is_ascii_digit).count()];
        self.offset += digits.len();
        (!digits.is_empty()).then(|| digits.parse().unwrap_or(i128::MAX))
    }

    /// Reads the next character if it is one of these.
    #[inline]
    pub fn eat(&mut self, marks: &str) -> bool {
        let next = self.text[self.offset..]
            .chars()
            .next()
            .filter(|&next| marks.chars().any(|mark| mark == next));
        self.offset += next.map_or(0, char::len_utf8);
        next.is_some()
    }

    pub fn skip_space(&mut self) {
        self.offset = self.text.len() - self.text[self.offset..].trim_start().len();
    }
}

pub(super) fn expected(what: &'static str, offset: usize) -> ValueError {
    ValueError { fault: Fault::Expected(what), offset: Some(offset) }
}
