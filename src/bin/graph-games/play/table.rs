//! A game between a person and the computer, which is taken back and made again a round at a time.

use graph_games::{CombinatorialGame, IllegalMove, Opponent, Rating, Status};

use crate::budget::BudgetArgs;

/// A *round* is a move of the person's, and the computer's moves after it, which may be none.
pub struct Match<G: CombinatorialGame> {
    game: G,
    person: G::Player,
    computer: Opponent,
    /// For each move of the computer's, and each hint.
    flags: BudgetArgs,
    rounds: usize,
    /// The rounds that were taken back, the latest last. Each has its moves in reverse.
    undone: Vec<Vec<G::Move>>,
}

impl<G: CombinatorialGame> Match<G> {
    pub fn new(game: G, person: G::Player, computer: Opponent, flags: BudgetArgs) -> Self {
        Self { game, person, computer, flags, rounds: 0, undone: Vec::new() }
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn rounds(&self) -> usize {
        self.rounds
    }

    /// The computer's move, if it was its turn.
    pub fn let_computer_move(&mut self) -> Option<G::Move> {
        self.game.status().mover().filter(|&mover| mover != self.person)?;
        let chosen =
            self.flags.spend(|budget| self.computer.choose_within(&mut self.game, budget))?;
        self.game.play(chosen.clone()).expect("an opponent's move is legal");
        Some(chosen)
    }

    /// The person's moves, the best first.
    pub fn hint(&mut self) -> Vec<Rating<G::Player, G::Move>> {
        self.flags
            .spend(|budget| Opponent::new(Opponent::TOP_LEVEL).analyze(&mut self.game, budget))
    }

    pub fn play(&mut self, mv: G::Move) -> Result<(), IllegalMove> {
        self.game.play(mv)?;
        self.rounds += 1;
        self.undone.clear();
        Ok(())
    }

    pub fn undo(&mut self) -> Option<()> {
        self.rounds = self.rounds.checked_sub(1)?;
        let mut round = vec![self.game.undo()?];
        while self.game.status() != Status::ToMove(self.person) {
            round.push(self.game.undo()?);
        }
        self.undone.push(round);
        Some(())
    }

    pub fn redo(&mut self) -> Option<()> {
        for mv in self.undone.pop()?.into_iter().rev() {
            self.game.play(mv).expect("it was legal here before");
        }
        self.rounds += 1;
        Some(())
    }
}
