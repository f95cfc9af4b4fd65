//! `Evaluator` against plain arithmetic, on games that are tables of options.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use fastrand::Rng;
use graph_games::Color::{self, Blue, Red};
use graph_games::conformance::Conformance;
use graph_games::partizan::{Evaluator, Partizan, Value};
use graph_games::search::{Budget, Limit, SearchError};

use crate::impartial::until_done;
use crate::support::for_seeds;
use crate::values::value;

#[path = "../../examples/domineering_values.rs"]
#[expect(dead_code, reason = "its main")]
mod domineering;

/// For each part, Blue's options and Red's. An option is a list of parts.
#[derive(Clone)]
struct Table(Vec<[Vec<Vec<usize>>; 2]>);

impl Partizan for Table {
    type Part = usize;
    type Move = usize;

    fn moves(&self, &part: &usize, mover: Color) -> impl Iterator<Item = usize> {
        0..self.0[part][usize::from(mover == Red)].len()
    }

    fn after(&self, &part: &usize, mover: Color, mv: usize) -> impl Iterator<Item = usize> {
        self.0[part][usize::from(mover == Red)][mv].iter().copied()
    }
}

impl Table {
    /// Each option is made of earlier parts, and several only of much earlier ones.
    fn random(rng: &mut Rng, parts: usize) -> Self {
        let mut options = |part: usize| {
            let count = rng.usize(..=part.min(3));
            let option = |_| {
                let terms = [0, 1, 1, 1, 2, 3][rng.usize(..6)];
                (0..terms).map(|_| rng.usize(..part.div_ceil(terms))).collect()
            };
            (0..count).map(option).collect()
        };
        Self((0..parts).map(|part| [options(part), options(part)]).collect())
    }

    fn values(&self) -> Vec<Value> {
        let mut values = Vec::new();
        for sides in &self.0 {
            let [blue, red] = sides.each_ref().map(|side| side.iter().map(|it| sum(&values, it)));
            values.push(Value::from_options(blue, red).unwrap());
        }
        values
    }

    fn winning_moves(
        &self,
        values: &[Value],
        parts: &[usize],
        mover: Color,
    ) -> Vec<(usize, usize)> {
        let moves =
            (0..parts.len()).flat_map(|at| self.moves(&parts[at], mover).map(move |mv| (at, mv)));
        let wins = |&(at, mv): &(usize, usize)| {
            let mut left = parts.to_vec();
            left.splice(at..=at, self.after(&parts[at], mover, mv));
            sum(values, &left).winner(mover.opponent()) == mover
        };
        moves.filter(wins).collect()
    }
}

fn sum(values: &[Value], parts: &[usize]) -> Value {
    parts.iter().map(|&part| &values[part]).sum()
}

fn assert_solves(rng: &mut Rng, table: &Table, budget: Budget) {
    let (values, mut solver) = (table.values(), Evaluator::new(table.clone(), budget));
    for mover in [Blue, Red, Blue] {
        let parts: Vec<usize> = (0..rng.usize(..4)).map(|_| rng.usize(..values.len())).collect();
        let winning = table.winning_moves(&values, &parts, mover);
        assert_eq!(
            solver.winner(&parts, mover),
            Ok(if winning.is_empty() { mover.opponent() } else { mover })
        );
        assert_eq!(solver.winning_moves(&parts, mover), Ok(winning));
        assert_eq!(solver.value(&parts), Ok(sum(&values, &parts)));
    }
}

#[test]
fn values_and_winning_moves_are_those_of_plain_arithmetic() {
    for_seeds(300, |rng| {
        let table = Table::random(rng, 30);
        assert_solves(rng, &table, Budget::default());
    });
}

#[test]
fn a_small_memo_or_none_changes_no_answer() {
    for_seeds(300, |rng| {
        let (table, memory) = (Table::random(rng, 14), rng.usize(..6000));
        assert_solves(rng, &table, Budget::default().memory(memory));
    });
}

#[test]
fn a_stopped_call_goes_on_without_repeating_a_node_even_with_no_memo() {
    for_seeds(200, |rng| {
        let (table, parts) = (Table::random(rng, 12), [11, 10, 7]);
        let budget = Budget::default().memory([0, 1 << 20][rng.usize(..2)]);
        let mut whole = Evaluator::new(table.clone(), budget.clone());
        let mut stepwise = Evaluator::new(table, budget.nodes(1));
        let moves = whole.winning_moves(&parts, Red).unwrap();
        let nodes = whole.stats().nodes();
        assert_eq!(until_done(|| stepwise.winning_moves(&parts, Red)), (moves, nodes));
        let value = whole.value(&parts).unwrap();
        assert_eq!(until_done(|| stepwise.value(&parts)), (value, whole.stats().nodes().max(1)));
    });
}

#[test]
fn another_question_after_a_stop_gets_its_own_answer() {
    for_seeds(200, |rng| {
        let table = Table::random(rng, 20);
        let (values, mut solver) =
            (table.values(), Evaluator::new(table.clone(), Budget::default()));
        for _ in 0..30 {
            solver.set_budget(Budget::default().nodes(rng.u64(..8)).memory(rng.usize(..20_000)));
            let (parts, mover) = ([19, rng.usize(17..20)], [Blue, Red][rng.usize(..2)]);
            if let Ok(moves) = solver.winning_moves(&parts, mover) {
                assert_eq!(moves, table.winning_moves(&values, &parts, mover));
            }
            if let Ok(winner) = solver.winner(&parts[..1], mover) {
                assert_eq!(winner, values[19].winner(mover));
            }
            if let Ok(value) = solver.value(&parts[1..]) {
                assert_eq!(value, values[parts[1]]);
            }
        }
        solver.set_budget(Budget::default());
        assert!((0..20).all(|part| solver.value(&[part]).as_ref() == Ok(&values[part])));
    });
}

#[test]
fn the_budget_also_stops_a_sum_that_grows_too_large_and_that_harms_nothing() {
    let spent = |result: Result<Value, _>| match result.map(drop) {
        Err(SearchError::BudgetSpent { limit, .. }) => limit,
        other => panic!("{other:?}"),
    };
    // Parts 0 to 29 are the numbers 2ⁿ, and the next thirty are {2ⁿ|0}.
    let power = |n: usize| [vec![(0..n).collect()], vec![]];
    let switch = |n: usize| [vec![vec![n]], vec![vec![]]];
    let table = Table((0..30).map(power).chain((0..30).map(switch)).collect());
    let (switches, flag) = (Vec::from_iter(30..60), Arc::new(AtomicBool::new(true)));

    let mut solver = Evaluator::new(table, Budget::default().cancel_flag(flag.clone()).nodes(5000));
    assert_eq!(spent(solver.value(&switches)), Limit::Cancelled);
    flag.store(false, Ordering::Relaxed);
    assert_eq!(spent(solver.value(&switches)), Limit::Nodes);
    solver.set_budget(Budget::default().memory(1 << 20));
    assert_eq!(spent(solver.value(&switches)), Limit::Memory);
    assert_eq!(solver.value(&switches[..2]), Ok(value("{3|2||1|0}")));
}

#[test]
fn a_part_that_repeats_is_an_error_and_a_violation() {
    // Blue moves from 2 to 1, and Red back.
    let table =
        Table(vec![[vec![vec![]], vec![]], [vec![], vec![vec![0, 2]]], [vec![vec![1]], vec![]]]);
    let mut solver = Evaluator::new(table.clone(), Budget::default());
    assert!(matches!(solver.value(&[2]), Err(SearchError::Repetition { ply: 2, .. })));
    assert_eq!(solver.value(&[0]), Ok(1.into()));

    let violation = Conformance::default().check_partizan(&table, &2).unwrap_err();
    assert_eq!(violation.law(), "no line of play leads from a part to an equal one");
    assert_eq!(violation.moves(), [(Blue, 0), (Red, 0)]);
}

#[test]
fn a_value_past_its_limits_is_an_error() {
    // Each part is half of the one before.
    let half = |part: usize| [vec![vec![]], (0..part.min(1)).map(|_| vec![part - 1]).collect()];
    let mut solver = Evaluator::new(Table((0..70).map(half).collect()), Budget::default());
    assert!(matches!(solver.value(&[61]), Err(SearchError::TooLarge { limit: 60, .. })));
    assert_eq!(solver.value(&[60]).unwrap().as_number().unwrap().denominator(), 1 << 60);
}

fn assert_domineering(budget: Budget, boards: &[(u32, u32, &str)]) {
    let mut solver = Evaluator::new(domineering::Domineering, budget);
    for &(rows, columns, text) in boards {
        assert_eq!(solver.value(&[domineering::board(rows, columns)]), Ok(value(text)));
    }
}

/// From Conway, *On Numbers and Games*.
#[test]
fn domineering_has_its_published_values() {
    assert_domineering(Budget::default(), &[(2, 3, "{2|-1/2}"), (3, 3, "{1|-1}"), (5, 5, "0")]);
    let (rules, board) = (domineering::Domineering, domineering::board(5, 5));
    assert_eq!(Conformance::default().check_partizan(&rules, &board), Ok(()));
}

#[test]
fn forgetting_most_parts_and_forms_changes_no_value() {
    let mut solver = Evaluator::new(domineering::Domineering, Budget::default());
    let text = solver.value(&[domineering::board(4, 4)]).unwrap().to_string();
    assert_domineering(Budget::default().memory(30_000), &[(4, 4, &text)]);
}
