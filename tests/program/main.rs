//! The real program, driven as a user would.

mod broken;
mod budget;
mod chase;
mod commands;
mod nauty;
mod parity;
mod pictures;
mod play;
mod reading;
mod run;
mod value;
mod words;
