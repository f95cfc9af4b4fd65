//! Writes values in the usual notation.

use alloc::string::String;
use alloc::vec;
use core::fmt::{self, Write};

use super::error::ValueLimit;
use super::store::{Form, FormId, FormStore};
use crate::model::ByColor;

/// The text of the store's last form.
pub(super) fn write(store: &FormStore, out: &mut impl Write) -> fmt::Result {
    enum Next {
        Form(FormId),
        Mark(&'static str),
    }

    let mut rest = vec![Next::Form(store.last())];
    while let Some(next) = rest.pop() {
        match next {
            Next::Mark(mark) => out.write_str(mark)?,
            Next::Form(id) => match store.get(id) {
                Form::Atom(atom) => write!(out, "{atom}")?,
                Form::Braces(ByColor([blue, red])) => {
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
pub(super) fn within_limits(store: &FormStore) -> Result<String, ValueLimit> {
    struct Limited(String);

    impl Write for Limited {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            ValueLimit::BYTES.check(self.0.len() + text.len()).map_err(|_| fmt::Error)?;
            self.0.write_str(text)
        }
    }

    ValueLimit::NESTING.check(store.levels(store.last()).len() - 1)?;
    let mut sides = store.iter().flat_map(|form| form.inner().0);
    sides.try_for_each(|options| ValueLimit::OPTIONS.check(options.len()))?;
    let mut text = Limited(String::new());
    write(store, &mut text).map_err(|_| ValueLimit::BYTES)?;
    Ok(text.0)
}
