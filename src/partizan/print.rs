//! Writes values in the usual notation.

use alloc::string::String;
use alloc::vec;
use core::fmt::{self, Write};

use super::Sides;
use super::error::Excess;
use super::store::{Form, Id, Store};

/// Aligns text as a number is. Unlike a string, it is not cut short by a precision.
pub(super) fn pad(text: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    f.pad_integral(!text.starts_with('-'), "", text.trim_start_matches('-'))
}

/// The text of the store's last form.
pub(super) fn write(store: &Store, out: &mut impl Write) -> fmt::Result {
    enum Next {
        Form(Id),
        Mark(&'static str),
    }

    let mut rest = vec![Next::Form(store.last())];
    while let Some(next) = rest.pop() {
        match next {
            Next::Mark(mark) => out.write_str(mark)?,
            Next::Form(id) => match store.get(id) {
                Form::Atom(atom) => write!(out, "{atom}")?,
                Form::Braces(Sides([blue, red])) => {
                    rest.push(Next::Mark("}"));
                    for (options, opening) in [(red, "|"), (blue, "{")] {
                        for (at, &option) in options.iter().enumerate().rev() {
                            let mark = if at == 0 { opening } else { ", " };
                            rest.extend([Next::Form(option), Next::Mark(mark)]);
                        }
                    }
                }
            },
        }
    }
    Ok(())
}

/// The same, unless the parser would refuse it.
pub(super) fn within_limits(store: &Store) -> Result<String, Excess> {
    struct Limited(String);

    impl Write for Limited {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            Excess::BYTES.check(self.0.len() + text.len()).map_err(|_| fmt::Error)?;
            self.0.write_str(text)
        }
    }

    Excess::NESTING.check(store.levels(store.last()).len() - 1)?;
    let mut sides = store.iter().flat_map(|form| form.inner().0);
    sides.try_for_each(|options| Excess::OPTIONS.check(options.len()))?;
    let mut text = Limited(String::new());
    write(store, &mut text).map_err(|_| Excess::BYTES)?;
    Ok(text.0)
}
