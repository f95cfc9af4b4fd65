//! The real program, driven as a user would.

mod broken;
mod budget;
mod chase;
mod commands;
mod hex;
mod nauty;
mod parity;
mod pictures;
mod play;
mod proofs;
mod reading;
mod run;
mod value;
mod words;
