//! Messages, and text that is safe to show.

use std::fmt::Display;
use std::io::{self, Write};

/// Says something on standard error. If that is closed, there is nobody to tell.
pub fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "graph-games: {}", printable(&message.to_string()));
}

/// Whether a terminal would obey it: a control character, or one that reorders text.
pub fn is_obeyed(mark: char) -> bool {
    mark.is_control() || matches!(mark, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Spells out what a terminal would obey.
pub fn printable(text: &str) -> String {
    let mut safe = String::new();
    for mark in text.chars() {
        if is_obeyed(mark) { safe.extend(mark.escape_default()) } else { safe.push(mark) }
    }
    safe
}

/// The start of a text, in quotes, for a message.
pub fn excerpt(text: &str) -> String {
    let start: String = text.chars().take(40).collect();
    format!("{start:?}{}", if start.len() < text.len() { "..." } else { "" })
}
