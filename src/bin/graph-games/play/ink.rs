//! Colors for a terminal. The output stream drops them anywhere else, and no meaning depends on
//! them.

use std::fmt::Display;

use clap::builder::styling::{AnsiColor, Style};

pub const BLUE: Style = AnsiColor::BrightBlue.on_default().bold();
pub const RED: Style = AnsiColor::BrightRed.on_default().bold();
pub const YELLOW: Style = AnsiColor::Yellow.on_default().bold();
pub const PLAIN: Style = Style::new();

pub fn inked(text: impl Display, style: Style) -> String {
    format!("{style}{text}{style:#}")
}

/// Colors each character of a drawing that is among one of the sets of marks.
pub fn marks(drawing: &str, inks: [(&str, Style); 2]) -> String {
    let style = |mark| inks.iter().find(|(marks, _)| marks.contains(mark)).map(|&(_, style)| style);
    drawing.chars().map(|mark| inked(mark, style(mark).unwrap_or(PLAIN))).collect()
}
