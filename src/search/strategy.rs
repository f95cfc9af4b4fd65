//! A strategy as a proof, and its checker, which uses the rules and no solver.

use alloc::vec::Vec;

use foldhash::fast::FixedState;
use indexmap::IndexMap;

use super::Position;
use crate::model::{CertificateError, Numbers, Outcome, Status, ensure};

/// A proof of who wins: one player's move in each position that the other can bring about.
///
/// The checker plays the moves of the strategy's *owner*, and tries every reply. It goes depth first
/// and skips the positions that it has seen. Each other position of the owner's takes one number,
/// the place of the move among the legal ones. One in which the opponent begins or moves again takes
/// a 0, so that the checker's work is bounded by the length of the proof.
///
/// # Why acceptance means truth
///
/// Play by the strategy never leaves the positions that the checker has seen, and each end among
/// them is as good as claimed. So the owner does not lose. For a win, no position may come up while
/// its own moves are being tried. Then no line of play repeats a position, and so each comes to an
/// end.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Strategy {
    /// How the player to move wins.
    MoverWins(Numbers),
    /// How the other player wins.
    MoverLoses(Numbers),
    /// How the player to move avoids a loss, and how the other does. Endless play is a draw.
    Draw([Numbers; 2]),
}

impl Strategy {
    /// The outcome that it proves for `start`. A game that is over needs no proof, and takes any.
    ///
    /// # Errors
    ///
    /// It proves nothing there.
    ///
    /// # Complexity
    ///
    /// For each number, it keeps at most two positions with their moves, and makes each move once.
    pub fn verify<P: Position>(&self, start: &P) -> Result<Outcome<P::Player>, CertificateError> {
        let mover = match start.status() {
            Status::Over(outcome) => return Ok(outcome),
            Status::ToMove(mover) => mover,
        };
        let check = |numbers: &Numbers, is_movers, must_win| {
            let mut tour = Tour::new(Claim { mover, is_movers, must_win });
            let mut numbers = numbers.reader();
            tour.follow(start.clone(), numbers.next()?)?;
            while let Some(waiting) = tour.advance()? {
                tour.follow(waiting, numbers.next()?)?;
            }
            ensure!(numbers.is_empty(), "the strategy goes on after its last position");
            Ok(tour.winner.map_or(Outcome::Draw, Outcome::Win))
        };
        match self {
            Self::MoverWins(numbers) => check(numbers, true, true),
            Self::MoverLoses(numbers) => check(numbers, false, true),
            Self::Draw([movers, others]) => {
                check(movers, true, false).and(check(others, false, false)).map(|_| Outcome::Draw)
            }
        }
    }
}

/// Whose strategy it is, and whether it is one to win or only not to lose.
#[derive(Clone, Copy)]
pub(crate) struct Claim<Player> {
    /// Who moves at the start.
    pub mover: Player,
    pub is_movers: bool,
    pub must_win: bool,
}

impl<Player: Copy + Eq> Claim<Player> {
    pub fn is_owner(&self, player: Player) -> bool {
        (player == self.mover) == self.is_movers
    }

    pub fn is_met_by(&self, end: Outcome<Player>) -> bool {
        end.winner().map_or(!self.must_win, |winner| self.is_owner(winner))
    }
}

/// A position goes by its place among those seen.
pub(super) enum Task<Move> {
    /// A move of a position, and whether it is the owner's.
    Try(usize, Move, bool),
    /// All moves of a position have been tried.
    Close(usize),
}

/// A walk through the positions of a strategy.
pub(super) struct Tour<P: Position> {
    pub claim: Claim<P::Player>,
    /// Each with whether it is closed.
    pub seen: IndexMap<P, bool, FixedState>,
    pub tasks: Vec<Task<P::Move>>,
    winner: Option<P::Player>,
}

impl<P: Position> Tour<P> {
    /// The start, which is not over, takes the first number.
    pub fn new(claim: Claim<P::Player>) -> Self {
        Self { claim, seen: IndexMap::default(), tasks: Vec::new(), winner: None }
    }

    /// Goes on to the next position that takes a number.
    pub fn advance(&mut self) -> Result<Option<P>, CertificateError> {
        while let Some(task) = self.tasks.pop() {
            let (position, follows_owner) = match task {
                Task::Try(place, mv, is_own) => (self.seen.keys()[place].after(mv), is_own),
                Task::Close(place) => {
                    self.seen[place] = true;
                    continue;
                }
            };
            match position.status() {
                Status::Over(end) => {
                    ensure!(self.claim.is_met_by(end), "a line of play ends against the claim");
                    self.winner = end.winner();
                }
                Status::ToMove(player) => match self.seen.get(&position) {
                    Some(&is_closed) => {
                        ensure!(is_closed || !self.claim.must_win, "a line of play never ends")
                    }
                    None if follows_owner && !self.claim.is_owner(player) => {
                        self.follow(position, 0)?
                    }
                    None => return Ok(Some(position)),
                },
            }
        }
        Ok(None)
    }

    /// Makes the owner's move with this number, or all of the opponent's.
    pub fn follow(&mut self, position: P, number: usize) -> Result<(), CertificateError> {
        let is_own = position.status().mover().is_some_and(|player| self.claim.is_owner(player));
        self.tasks.push(Task::Close(self.seen.len()));
        let (first, task) = (self.tasks.len(), |mv| Task::Try(self.seen.len(), mv, is_own));
        if is_own {
            self.tasks.extend(position.moves().nth(number).map(task));
        } else {
            ensure!(number == 0, "the strategy chooses a move for the opponent");
            self.tasks.extend(position.moves().map(task));
        }
        ensure!(self.tasks.len() > first, "a position has no move {number}");
        self.tasks[first..].reverse();
        self.seen.insert(position, false);
        Ok(())
    }
}
