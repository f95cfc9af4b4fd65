//! Reads the usual notation, with a stack of its own for what is nested.

use alloc::vec;
use alloc::vec::Vec;
use core::mem::take;

use super::atom::Atom;
use super::builder::ValueBuilder;
use super::error::{ValueError, ValueLimit};
use super::forms::FormTable;
use super::scanner::{Scanner, expected};
use super::store::{FormId, FormStore};
use crate::model::ByColor;

pub(super) fn parse(text: &str) -> Result<FormStore, ValueError> {
    ValueLimit::BYTES.check(text.len()).map_err(|limit| limit.at(limit.limit))?;
    // Simplifying takes far longer than reading, so a first pass looks for faults in the text
    // alone.
    Parser::new(text, None).value()?;
    let mut builder = ValueBuilder::new();
    let root = Parser::new(text, Some(&mut builder)).value()?;
    builder.finish(root).map_err(|limit| limit.at(0))
}

#[derive(Clone, Copy, PartialEq)]
enum Prefix {
    Minus,
    Switch,
}

#[derive(Clone, Copy, PartialEq)]
enum Opening {
    Brace,
    Parenthesis,
    /// `Tiny(` or `Miny(`, and the atom before it.
    Tiny {
        is_miny: bool,
        atom: Atom,
    },
}

/// What is being read between two brackets, or outside all.
#[derive(Default)]
struct BracketLevel {
    /// The lists of options that wait for their right sides, each with the number of bars after it.
    left_sides: Vec<(Vec<FormId>, usize)>,
    /// The list that is being read.
    options: Vec<FormId>,
    /// The terms so far of the option that is being read, and the signs before its next one.
    sum: Option<FormId>,
    prefixes: Vec<Prefix>,
}

struct Parser<'a> {
    scanner: Scanner<'a>,
    builder: Option<&'a mut ValueBuilder>,
    level: BracketLevel,
    outer: Vec<(BracketLevel, Opening)>,
    /// Where the piece starts that is being read.
    start: usize,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str, builder: Option<&'a mut ValueBuilder>) -> Self {
        let scanner = Scanner { text, offset: 0 };
        Self { scanner, builder, level: BracketLevel::default(), outer: Vec::new(), start: 0 }
    }

    fn value(mut self) -> Result<FormId, ValueError> {
        // Only after a brace or a bar may a list end without a value.
        let (mut wants_term, mut may_end_list) = (true, false);
        loop {
            self.scanner.skip_space();
            self.start = self.scanner.offset;
            let opening = self.outer.last().map(|&(_, opening)| opening);
            let in_braces = opening == Some(Opening::Brace) && (may_end_list || !wants_term);
            (wants_term, may_end_list) = if self.sign(wants_term) {
                (true, false)
            } else if in_braces && self.scanner.eat("|") {
                self.bars()?;
                (true, true)
            } else if in_braces && self.scanner.eat("}") {
                self.close()?;
                (false, false)
            } else if wants_term {
                let opened = self.term()?;
                (opened.is_some(), opened == Some(Opening::Brace))
            } else if opening.is_none() {
                let is_all = self.start == self.scanner.text.len();
                return self.level.sum.filter(|_| is_all).ok_or(expected("the end", self.start));
            } else if self.scanner.eat(",") {
                self.end_option()?;
                (true, false)
            } else if in_braces {
                return Err(expected("a comma, a bar or a closing brace", self.start));
            } else if self.scanner.eat(")") {
                self.close()?;
                (false, false)
            } else {
                return Err(expected("a closing parenthesis", self.start));
            };
        }
    }

    /// Reads a sign before a term or between two, if there is one.
    fn sign(&mut self, is_before_term: bool) -> bool {
        let scanner = &mut self.scanner;
        if scanner.eat("±") || scanner.eat_word("+-") {
            self.level.prefixes.push(Prefix::Switch);
        } else if if is_before_term { scanner.eat_minus() } else { scanner.eat("-−") } {
            self.level.prefixes.push(Prefix::Minus);
        } else {
            return !is_before_term && scanner.eat("+");
        }
        true
    }

    /// Reads a term, or else the bracket that opens one and returns it.
    fn term(&mut self) -> Result<Option<Opening>, ValueError> {
        let opening = if self.scanner.eat("{") {
            Opening::Brace
        } else if self.scanner.eat("(") {
            Opening::Parenthesis
        } else {
            let (atom, power) = self.scanner.atom()?;
            let is_miny = power.is_none() && self.scanner.eat_word("Miny(");
            if !is_miny && (power.is_some() || !self.scanner.eat_word("Tiny(")) {
                if self.scanner.offset == self.start {
                    return Err(expected("a value", self.start));
                }
                let power = power.map(|power| self.build(|it| it.power(power))).transpose()?;
                return self.add_term(power, atom).map(|()| None);
            }
            Opening::Tiny { is_miny, atom }
        };
        self.outer.push((take(&mut self.level), opening));
        ValueLimit::NESTING.check(self.outer.len()).map_err(|limit| limit.at(self.start))?;
        Ok(Some(opening))
    }

    /// Adds to the option a term that is a game, an atom or both, under the signs before it.
    fn add_term(&mut self, game: Option<FormId>, atom: Atom) -> Result<(), ValueError> {
        let (prefixes, sum) = (take(&mut self.level.prefixes), self.level.sum);
        self.level.sum = Some(self.build(|builder| {
            let atom = builder.atom(atom);
            let mut term = game.map_or(Ok(atom), |game| builder.sum([game, atom]))?;
            for prefix in prefixes.into_iter().rev() {
                term = match prefix {
                    Prefix::Minus => builder.negative(term),
                    Prefix::Switch => builder.switch(vec![term])?,
                };
            }
            sum.map_or(Ok(term), |sum| builder.sum([sum, term]))
        })?);
        Ok(())
    }

    fn end_option(&mut self) -> Result<(), ValueError> {
        self.level.options.extend(self.level.sum.take());
        ValueLimit::OPTIONS.check(self.level.options.len()).map_err(|limit| limit.at(self.start))
    }

    /// Fewer bars bind tighter, so `{3||2|1}` is `{3|{2|1}}`.
    fn bars(&mut self) -> Result<(), ValueError> {
        while self.scanner.eat("|") {}
        let bars = self.scanner.offset - self.start;
        self.join_below(bars)?;
        if self.level.left_sides.last().is_some_and(|&(_, earlier)| earlier == bars) {
            return Err(expected("braces, or more bars, to say which comes first", self.start));
        }
        self.level.left_sides.push((take(&mut self.level.options), bars));
        Ok(())
    }

    /// Ends the list, and makes games of the left sides that have fewer than `bars` bars.
    fn join_below(&mut self, bars: usize) -> Result<(), ValueError> {
        self.end_option()?;
        while self.level.left_sides.last().is_some_and(|&(_, earlier)| earlier < bars) {
            let left = self.level.left_sides.pop().unwrap_or_default().0;
            let options = ByColor([left, take(&mut self.level.options)]);
            self.level.options = vec![self.build(|builder| builder.game(options))?];
        }
        Ok(())
    }

    /// Ends a level, and makes it a term of the one around it.
    fn close(&mut self) -> Result<(), ValueError> {
        let has_bar = !self.level.left_sides.is_empty();
        self.join_below(usize::MAX)?;
        let (outer, opening) = self.outer.pop().expect("a bracket is open");
        let options = core::mem::replace(&mut self.level, outer).options;
        let is_switch = self.level.prefixes.last() == Some(&Prefix::Switch);
        let (game, atom) = match (opening, &options[..]) {
            (Opening::Tiny { is_miny, atom }, &[game]) => {
                let tiny = self.build(|builder| builder.tiny(game))?;
                let game = self.build(|it| Ok(if is_miny { it.negative(tiny) } else { tiny }))?;
                (game, Atom { star: atom.star ^ self.scanner.star()?, ..atom })
            }
            (_, &[game]) if has_bar || opening == Opening::Parenthesis => (game, Atom::default()),
            (Opening::Brace | Opening::Parenthesis, [_, ..]) if is_switch => {
                self.level.prefixes.pop();
                (self.build(|builder| builder.switch(options))?, Atom::default())
            }
            (Opening::Brace, _) => {
                return Err(expected("a bar before the closing brace", self.start));
            }
            _ => return Err(expected("one value between the parentheses", self.start)),
        };
        self.add_term(Some(game), atom)
    }

    /// Works a value out, unless this is the first pass.
    fn build(
        &mut self,
        value: impl FnOnce(&mut ValueBuilder) -> Result<FormId, ValueLimit>,
    ) -> Result<FormId, ValueError> {
        let value = self.builder.as_deref_mut().map_or(Ok(FormTable::ZERO), value);
        value.map_err(|limit| limit.at(self.start))
    }
}
