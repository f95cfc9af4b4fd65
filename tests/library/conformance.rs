use std::cell::Cell;
use std::hash::{Hash, Hasher};

use graph_games::coloring::BridgIt;
use graph_games::conformance::Conformance;
use graph_games::petgraph::graph::NodeIndex;
use graph_games::search::{Budget, Position, SearchError, Tablebase};
use graph_games::{
    Color, CombinatorialGame, GeographyGame, GridMoveGame, IllegalMove, Outcome, Status,
};

use crate::search::{At, random_arena};
use crate::support::{for_seeds, graphs};

#[test]
fn all_of_the_crates_games_conform() {
    Conformance::default().check_game(&BridgIt::new(3).unwrap().game(Color::Red)).unwrap();
    for_seeds(60, |rng| {
        let check = Conformance::default().seed(rng.u64(..)).games(4).max_plies(30);
        let graph = graphs::assorted(rng, 10, 3);
        check.check_game(&crate::coloring::random_game(rng, &graph).0).unwrap();
        check.check_game(&GeographyGame::new(&graph, NodeIndex::new(0)).unwrap()).unwrap();
        check
            .check_game(&crate::grid::random_board(rng, 6).text().parse::<GridMoveGame>().unwrap())
            .unwrap();
        let arena = random_arena(rng, true);
        check.check_game(&Tablebase::build(At(&arena, 0), Budget::default()).unwrap()).unwrap();
    });
}

#[test]
fn a_game_can_be_a_trait_object() {
    let mut game: Box<dyn CombinatorialGame<Player = Color, Move = _>> =
        Box::new(BridgIt::new(1).unwrap().game(Color::Red));
    game.play(game.best_move().unwrap()).unwrap();
    assert_eq!(game.status(), Status::Over(Outcome::Win(Color::Red)));
}

/// Take one or two stones, with one fault built in. The fault's name is the law that it breaks.
#[derive(Clone)]
struct Pile {
    fault: &'static str,
    stones: u8,
    taken: Vec<u8>,
    calls: Cell<u8>,
}

impl Pile {
    fn new(fault: &'static str) -> Self {
        Self { fault, stones: 8, taken: Vec::new(), calls: Cell::new(0) }
    }

    fn breaks(&self, law: &str) -> bool {
        self.fault.starts_with(law)
    }

    fn mover(&self) -> usize {
        self.taken.len() % if self.breaks("a game has at most") { 3 } else { 2 }
    }
}

impl PartialEq for Pile {
    fn eq(&self, other: &Self) -> bool {
        let same_mover =
            self.mover() == other.mover() || self.breaks("equal positions have equal status");
        self.stones == other.stones && same_mover && !self.breaks("a position equals")
    }
}

impl Eq for Pile {}

impl Hash for Pile {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.stones, self.breaks("equal positions have equal hashes").then_some(&self.taken))
            .hash(state);
    }
}

impl Position for Pile {
    type Player = usize;
    type Move = u8;

    fn status(&self) -> Status<usize> {
        match self.stones {
            0 => Status::Over(Outcome::Win(self.mover() ^ 1)),
            _ => Status::ToMove(self.mover()),
        }
    }

    fn moves(&self) -> impl Iterator<Item = u8> {
        1..=if self.breaks("a game has moves") && self.stones == 1 { 0 } else { self.stones.min(2) }
    }

    fn after(&self, take: u8) -> Self {
        let extra = u8::from(self.breaks("equal positions stay") && self.taken.first() == Some(&2));
        let taken = [&self.taken[..], &[take]].concat();
        Self { stones: self.stones.saturating_sub(take + extra), taken, ..self.clone() }
    }
}

impl CombinatorialGame for Pile {
    type Player = usize;
    type Move = u8;

    fn status(&self) -> Status<usize> {
        Position::status(self)
    }

    fn legal_moves(&self) -> impl Iterator<Item = u8> {
        self.moves()
    }

    fn history(&self) -> impl Iterator<Item = u8> {
        self.taken.iter().copied().skip(self.breaks("history").into())
    }

    fn play(&mut self, take: u8) -> Result<(), IllegalMove> {
        let is_legal = self.moves().any(|legal| legal == take);
        if (is_legal && !self.breaks("play accepts")) || self.breaks("play refuses") {
            *self = self.after(take);
            return Ok(());
        }
        self.stones += u8::from(self.breaks("a refused move"));
        Err(IllegalMove::new("too few stones"))
    }

    fn undo(&mut self) -> Option<u8> {
        let take = self.taken.pop()?;
        self.stones += if self.breaks("undo restores") { 1 } else { take };
        Some(if self.breaks("undo returns") { 1 } else { take })
    }

    fn outcome(&self) -> Outcome<usize> {
        let is_flipped =
            self.breaks("a finished game") || (self.breaks("no move betters") && self.stones == 8);
        Outcome::Win(self.mover() ^ usize::from((self.stones % 3 == 0) != is_flipped))
    }

    fn best_move(&self) -> Option<u8> {
        self.calls.set(self.calls.get() ^ 1);
        match self.fault {
            "best_move is repeatable" => Some(1 + self.calls.get()),
            "best_move is legal" => Some(3),
            "best_move keeps the outcome" => self.moves().next(),
            "best_move is None exactly when the game is over" => self.winning_moves().pop(),
            _ => self.winning_moves().pop().or(self.moves().next()),
        }
    }

    fn strongest_move(&self) -> Option<u8> {
        match self.fault {
            "strongest_move keeps the outcome" => self.moves().next(),
            _ if self.breaks("strongest_move is legal") => Some(3),
            _ => self.winning_moves().pop().or(self.moves().next()),
        }
    }

    fn winning_moves(&self) -> Vec<u8> {
        self.moves()
            .filter(|&take| take == self.stones % 3 && (take == 2 || !self.breaks("winning_moves")))
            .collect()
    }

    fn optimal_moves(&self) -> Vec<u8> {
        let is_lost = self.stones % 3 == 0 && !self.breaks("optimal_moves");
        if is_lost { self.moves().collect() } else { self.winning_moves() }
    }

    fn allows_win_in_one(&self, _: &u8) -> Option<bool> {
        self.breaks("allows_win_in_one").then_some(false)
    }

    /// The faulty `try_` query is wrong only when it is resumed.
    fn try_outcome(&self, budget: Budget) -> Result<Outcome<usize>, SearchError> {
        match self.fault {
            "try_outcome agrees with outcome" if self.calls.replace(1) == 0 => {
                Tablebase::build(Self::new(""), budget).map(|_| self.outcome())
            }
            "try_outcome agrees with outcome" => Ok(Outcome::Draw),
            _ if self.breaks("a try_ query") => {
                Tablebase::build(Self::new(""), budget.nodes(0)).map(|_| self.outcome())
            }
            _ => Ok(self.outcome()),
        }
    }

    fn try_best_move(&self, _: Budget) -> Result<Option<u8>, SearchError> {
        Ok(self.best_move().filter(|_| !self.breaks("try_best_move")))
    }

    fn try_strongest_move(&self, _: Budget) -> Result<Option<u8>, SearchError> {
        Ok(self.strongest_move().filter(|_| !self.breaks("try_strongest_move")))
    }

    fn try_winning_moves(&self, _: Budget) -> Result<Vec<u8>, SearchError> {
        Ok(if self.breaks("try_winning_moves") { Vec::new() } else { self.winning_moves() })
    }

    fn try_optimal_moves(&self, _: Budget) -> Result<Vec<u8>, SearchError> {
        Ok(if self.breaks("try_optimal_moves") { Vec::new() } else { self.optimal_moves() })
    }
}

/// It has a theorem, and knows nothing of wins in one.
pub fn pile_by_theorem() -> impl CombinatorialGame<Player = usize, Move = u8> + Clone {
    Pile::new("")
}

#[test]
fn a_broken_position_fails_with_the_law_that_it_breaks() {
    assert_eq!(Conformance::default().check_position(&Pile::new("")), Ok(()));
    for law in [
        "a game has at most two players",
        "a game has moves exactly while it is not over",
        "a position equals its clone",
        "equal positions have equal hashes",
        "equal positions have equal status and moves",
        "equal positions stay equal after the same move",
    ] {
        assert_eq!(Conformance::default().check_position(&Pile::new(law)).unwrap_err().law(), law);
    }
}

#[test]
fn a_broken_game_fails_with_the_law_that_it_breaks() {
    assert_eq!(Conformance::default().check_game(&Pile::new("")), Ok(()));
    for law in [
        "a game has moves exactly while it is not over",
        "play accepts a legal move",
        "play refuses an illegal move",
        "a refused move changes nothing",
        "undo returns the last move",
        "history has the moves that have been played",
        "undo restores the position",
        "no move betters the outcome for its player",
        "strongest_move keeps the outcome",
        "strongest_move is legal, and None exactly when the game is over",
        "best_move is repeatable",
        "best_move is legal",
        "best_move keeps the outcome",
        "best_move is None exactly when the game is over",
        "winning_moves lists the moves that win, in the order of legal_moves",
        "optimal_moves lists the moves that keep the outcome",
        "allows_win_in_one tells whether the opponent's next turn wins",
        "a try_ query answers once its budget allows it",
        "try_outcome agrees with outcome",
        "try_best_move agrees with best_move",
        "try_strongest_move agrees with strongest_move",
        "try_winning_moves agrees with winning_moves",
        "try_optimal_moves agrees with optimal_moves",
    ] {
        assert_eq!(Conformance::default().check_game(&Pile::new(law)).unwrap_err().law(), law);
    }
    let finished = Pile { stones: 0, ..Pile::new("a finished game has the outcome of its status") };
    assert_eq!(Conformance::default().check_game(&finished).unwrap_err().law(), finished.fault);
}

#[test]
fn a_violation_holds_the_moves_that_lead_to_it() {
    let pile = Pile::new("a game has moves exactly while it is not over");
    let violation = Conformance::default().check_position(&pile).unwrap_err();
    assert_eq!(violation.moves().iter().sum::<u8>(), 7);
    assert_eq!(
        violation.to_string(),
        format!("after the moves {:?}, the game breaks a law: {}", violation.moves(), pile.fault)
    );
    assert_eq!(Conformance::default().max_plies(3).check_position(&pile), Ok(()));
    assert_eq!(Conformance::default().games(0).check_position(&pile), Ok(()));
}
