//! Games that count points.

use graph_games::conformance::Conformance;
use graph_games::search::{Budget, MinimaxGame, Scored, Scorer, Scoring, SearchError};
use graph_games::{CombinatorialGame, Outcome, Seat};

use crate::support::for_seeds;

/// For each position: its mover, and each move's next position and points.
type Table = Vec<(Seat, Vec<(usize, i32)>)>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct At<'a>(&'a Table, usize);

impl Scoring for At<'_> {
    type Move = usize;

    fn mover(&self) -> Seat {
        self.0[self.1].0
    }

    fn moves(&self) -> impl Iterator<Item = usize> {
        0..self.0[self.1].1.len()
    }

    fn after(&self, mv: usize) -> (Self, i32) {
        let (next, points) = self.0[self.1].1[mv];
        (At(self.0, next), points)
    }
}

/// What each move is worth, by plain recursion.
fn worths(at: At) -> Vec<i64> {
    let worth = |mv| {
        let (next, points) = at.after(mv);
        let margin = worths(next).into_iter().max().unwrap_or(0);
        i64::from(points) + if next.mover() == at.mover() { margin } else { -margin }
    };
    at.moves().map(worth).collect()
}

fn random_table(rng: &mut fastrand::Rng) -> Table {
    let most = [1, 5, 1000, i32::MAX][rng.usize(..4)];
    let position = |at: usize| {
        let count = if at == 0 { 0 } else { rng.usize(..5) };
        let moves =
            (0..count).map(|_| (rng.usize(at.saturating_sub(6)..at), rng.i32(-most..=most)));
        let moves = moves.collect();
        ([Seat::First, Seat::Second][rng.usize(..2)], moves)
    };
    (0..18).map(position).collect()
}

#[test]
fn margins_and_best_moves_agree_with_a_plain_recursion_under_any_budget() {
    for_seeds(300, |rng| {
        let table = random_table(rng);
        let budget = Budget::default().memory([0, 600, 1 << 20][rng.usize(..3)]);
        let mut scorer = Scorer::new(budget.nodes([1, 3, u64::MAX][rng.usize(..3)]));
        for at in [17, 9, 16, 0].map(|start| At(&table, start)) {
            let worths = worths(at);
            let margin = worths.iter().copied().max().unwrap_or(0);
            let is_final =
                |error: Option<&_>| !matches!(error, Some(SearchError::BudgetSpent { .. }));
            let found = (0..).map(|_| scorer.margin(&at)).find(|it| is_final(it.as_ref().err()));
            assert_eq!(found.unwrap().ok(), i32::try_from(margin).ok());
            let found =
                (0..).map(|_| scorer.best_moves(&at)).find(|it| is_final(it.as_ref().err()));
            let best = Vec::from_iter(at.moves().filter(|&mv| worths[mv] == margin));
            assert_eq!(found.unwrap().ok(), i32::try_from(margin).ok().map(|_| best));
        }
    });
}

#[test]
fn the_move_that_earns_the_most_is_searched_first() {
    // The last move ends the game with a point, and the first starts a long line without any.
    let mut table: Table = (0..1000).map(|at| (Seat::First, vec![(at.max(1) - 1, 0)])).collect();
    table[0].1.clear();
    table.push((Seat::First, vec![(999, 0), (0, 1)]));
    table.push((Seat::Second, vec![(1000, 0), (0, 0)]));
    let mut scorer = Scorer::default();
    assert_eq!(scorer.margin(&At(&table, 1001)), Ok(0));
    assert!(scorer.stats().nodes() < 20, "{:?}", scorer.stats());
}

#[test]
fn the_winner_of_a_scored_game_is_whoever_ends_ahead() {
    for_seeds(100, |rng| {
        let (table, lead) = (random_table(rng), rng.i32(-2..3));
        let at = At(&table, 12);
        let margin = worths(at).into_iter().max().unwrap_or(0);
        let outcome =
            match i64::from(lead) + if at.mover() == Seat::First { margin } else { -margin } {
                0 => Outcome::Draw,
                total => Outcome::Win(if total > 0 { Seat::First } else { Seat::Second }),
            };
        let game = MinimaxGame::new(Scored::with_lead(at, lead));
        assert_eq!(game.outcome(), outcome);
        Conformance::default().games(2).check_game(&game).unwrap();
    });
}

#[test]
fn a_margin_past_an_i32_and_a_repeated_position_are_errors() {
    let line = |last, points| {
        vec![
            (Seat::First, vec![]),
            (Seat::First, vec![(0, last)]),
            (Seat::First, vec![(1, points)]),
        ]
    };
    let margin = |table: Table| Scorer::default().margin(&At(&table, 2));
    assert_eq!(margin(line(0, i32::MAX)), Ok(i32::MAX));
    assert_eq!(margin(line(0, i32::MIN)), Ok(i32::MIN));
    assert!(matches!(margin(line(1, i32::MAX)), Err(SearchError::TooLarge { .. })));
    assert!(matches!(margin(line(-1, i32::MIN)), Err(SearchError::TooLarge { .. })));
    let error = margin(vec![(Seat::First, vec![(2, 1)]); 3]).unwrap_err();
    assert!(matches!(error, SearchError::Repetition { .. }));
    assert!(!error.to_string().contains("Tablebase"), "{error}");
}
