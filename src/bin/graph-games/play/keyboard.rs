//! The lines that a person types.

use std::io::{self, BufRead, Read};

use crate::failure::Failure;

const MAX_LINE: usize = 1 << 16;
/// Input that goes on past this comes from a program that does not read the answers.
const MAX_LINES: usize = 100_000;

#[derive(Default)]
pub struct Keyboard {
    lines: usize,
}

impl Keyboard {
    /// The next line, or `None` at the end of the input.
    pub fn line(&mut self) -> Result<Option<String>, Failure> {
        let fault = |cause: String| Failure::of("standard input", cause);
        let (mut input, mut typed) = (io::stdin().lock().take(MAX_LINE as u64), Vec::new());
        self.lines += 1;
        match input.read_until(b'\n', &mut typed).map_err(|error| fault(error.to_string()))? {
            0 => Ok(None),
            MAX_LINE => Err(fault(format!("a line may have up to {} KiB", MAX_LINE >> 10))),
            _ if self.lines > MAX_LINES => {
                Err(fault(format!("a game may take up to {MAX_LINES} lines")))
            }
            _ => Ok(Some(String::from_utf8_lossy(&typed).into())),
        }
    }
}
