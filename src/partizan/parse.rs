//! Reads the usual notation.

use alloc::vec;
use alloc::vec::Vec;
use core::mem::take;

use super::atom::Atom;
use super::error::{Excess, Fault, ValueError};
use super::forms::Forms;
use super::store::{Id, Store};
use super::{Number, Sides};

pub(super) fn parse(text: &str) -> Result<Store, ValueError> {
    Excess::BYTES.check(text.len()).map_err(|excess| excess.at(excess.limit))?;
    // Simplifying takes far longer than reading, so a first pass looks for faults in the text alone.
    Parser::new(text, None).value()?;
    let mut forms = Forms::new();
    let root = Parser::new(text, Some(&mut forms)).value()?;
    Ok(forms.store.extract(root))
}

/// What has been read, and waits for the options after it.
struct Waiting {
    options: Vec<Id>,
    /// The number of bars that follow the options, or 0 for an opening brace.
    bars: usize,
}

struct Parser<'a> {
    text: &'a str,
    offset: usize,
    forms: Option<&'a mut Forms>,
    waiting: Vec<Waiting>,
    /// The list that is being read.
    options: Vec<Id>,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str, forms: Option<&'a mut Forms>) -> Self {
        Self { text, offset: 0, forms, waiting: Vec::new(), options: Vec::new() }
    }

    fn value(mut self) -> Result<Id, ValueError> {
        let (mut nesting, mut wants_value, mut may_end_list) = (0, true, false);
        while nesting > 0 || wants_value {
            self.skip_space();
            let start = self.offset;
            if wants_value && self.eat("{") {
                nesting += 1;
                Excess::NESTING.check(nesting).map_err(|excess| excess.at(start))?;
                self.waiting.push(Waiting { options: take(&mut self.options), bars: 0 });
                may_end_list = true;
            } else if may_end_list && self.eat("|") {
                self.bars(start)?;
                wants_value = true;
            } else if may_end_list && self.eat("}") {
                self.close(start)?;
                (nesting, wants_value) = (nesting - 1, false);
            } else if wants_value {
                let value = self.unbraced()?;
                self.add_option(value, start)?;
                (wants_value, may_end_list) = (false, true);
            } else if self.eat(",") {
                (wants_value, may_end_list) = (true, false);
            } else {
                return Err(expected("a comma, a bar or a closing brace", start));
            }
        }
        self.skip_space();
        let is_all = self.offset == self.text.len();
        if is_all { Ok(self.options[0]) } else { Err(expected("the end", self.offset)) }
    }

    /// Fewer bars bind tighter, so `{3||2|1}` is `{3|{2|1}}`.
    fn bars(&mut self, start: usize) -> Result<(), ValueError> {
        while self.eat("|") {}
        let bars = self.offset - start;
        self.join_below(bars, start)?;
        if self.waiting.last().is_some_and(|waiting| waiting.bars == bars) {
            return Err(expected("braces, or more bars, to say which comes first", start));
        }
        self.waiting.push(Waiting { options: take(&mut self.options), bars });
        Ok(())
    }

    fn close(&mut self, start: usize) -> Result<(), ValueError> {
        if self.waiting.last().is_some_and(|waiting| waiting.bars == 0) {
            return Err(expected("a bar before the closing brace", start));
        }
        self.join_below(usize::MAX, start)?;
        let game = self.options[0];
        self.options = self.waiting.pop().map(|outer| outer.options).unwrap_or_default();
        self.add_option(game, start)
    }

    /// Makes games of what waits before fewer bars than so many.
    fn join_below(&mut self, bars: usize, start: usize) -> Result<(), ValueError> {
        while let Some(left) = self.waiting.last_mut().filter(|it| (1..bars).contains(&it.bars)) {
            let options = Sides([take(&mut left.options), take(&mut self.options)]);
            self.waiting.pop();
            self.options = vec![self.game(options, start)?];
        }
        Ok(())
    }

    fn game(&mut self, mut options: Sides<Vec<Id>>, start: usize) -> Result<Id, ValueError> {
        let game = self.forms.as_mut().map(|forms| forms.canonical(&mut options));
        game.unwrap_or(Ok(Forms::ZERO)).map_err(|excess| excess.at(start))
    }

    fn add_option(&mut self, option: Id, start: usize) -> Result<(), ValueError> {
        self.options.push(option);
        Excess::OPTIONS.check(self.options.len()).map_err(|excess| excess.at(start))
    }

    /// An atom, or `±` and an atom.
    fn unbraced(&mut self) -> Result<Id, ValueError> {
        let (start, is_switch) = (self.offset, self.eat("±"));
        let atom = self.atom()?;
        let mut id = |atom| self.forms.as_mut().map_or(Forms::ZERO, |forms| forms.atom(atom));
        if !is_switch {
            return Ok(id(atom));
        }
        let options = Sides([vec![id(atom)], vec![id(atom.negated())]]);
        self.game(options, start)
    }

    fn atom(&mut self) -> Result<Atom, ValueError> {
        let start = self.offset;
        let number = self.number()?;
        let (ups_start, sign) =
            (self.offset, if self.eat("^↑") { 1 } else { -i32::from(self.eat("v↓")) });
        let ups = if sign == 0 { 0 } else { self.digits().unwrap_or(1) };
        let ups = usize::try_from(ups).unwrap_or(usize::MAX);
        Excess::UPS.check(ups).map_err(|excess| excess.at(ups_start))?;
        let (star_start, star) =
            (self.offset, if self.eat("*∗") { self.digits().unwrap_or(1) } else { 0 });
        let star = u32::try_from(star).map_err(|_| Excess::STAR_DIGITS.at(star_start))?;
        if self.offset == start {
            return Err(expected("a value", start));
        }
        Ok(Atom { number, ups: sign * ups as i32, star })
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
        Number::fraction(sign * numerator, places).map_err(|excess| excess.at(start))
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
    fn eat(&mut self, marks: &str) -> bool {
        let next = self.text[self.offset..]
            .chars()
            .next()
            .filter(|&next| marks.chars().any(|mark| mark == next));
        self.offset += next.map_or(0, char::len_utf8);
        next.is_some()
    }

    fn skip_space(&mut self) {
        self.offset = self.text.len() - self.text[self.offset..].trim_start().len();
    }
}

fn expected(what: &'static str, offset: usize) -> ValueError {
    ValueError { fault: Fault::Expected(what), offset: Some(offset) }
}
