//! `Grundy` against a plain mex, on games that are tables of options.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use fastrand::Rng;
use graph_games::conformance::Conformance;
use graph_games::impartial::{Grundy, Impartial, Nimber};
use graph_games::search::{Budget, Limit, SearchError};

use crate::support::for_seeds;

/// For each part, its options. An option is a list of parts.
#[derive(Clone)]
struct Table(Vec<Vec<Vec<usize>>>);

impl Impartial for Table {
    type Part = usize;
    type Move = usize;

    fn moves(&self, &part: &usize) -> impl Iterator<Item = usize> {
        0..self.0[part].len()
    }

    fn after(&self, &part: &usize, mv: usize) -> impl Iterator<Item = usize> {
        self.0[part][mv].iter().copied()
    }
}

impl Table {
    /// Each option is made of earlier parts.
    fn random(rng: &mut Rng, parts: usize, most_moves: usize) -> Self {
        let options = |part: usize| {
            let count = rng.usize(..=most_moves.min(2 * part));
            let option =
                |_| (0..[0, 1, 1, 1, 2, 2, 3][rng.usize(..7)]).map(|_| rng.usize(..part)).collect();
            (0..count).map(option).collect()
        };
        Self((0..parts).map(options).collect())
    }

    fn nimbers(&self) -> Vec<u32> {
        let mut nimbers = Vec::new();
        for options in &self.0 {
            let taken: Vec<u32> = options.iter().map(|option| sum(&nimbers, option)).collect();
            nimbers.push((0..).find(|nimber| !taken.contains(nimber)).unwrap());
        }
        nimbers
    }

    fn winning_moves(&self, nimbers: &[u32], parts: &[usize]) -> Vec<(usize, usize)> {
        let total = sum(nimbers, parts);
        let moves = (0..parts.len()).flat_map(|at| self.moves(&parts[at]).map(move |mv| (at, mv)));
        let after =
            |at: usize, mv: usize| sum(nimbers, &self.0[parts[at]][mv]) ^ nimbers[parts[at]];
        moves.filter(|&(at, mv)| after(at, mv) == total).collect()
    }
}

fn sum(nimbers: &[u32], parts: &[usize]) -> u32 {
    parts.iter().fold(0, |sum, &part| sum ^ nimbers[part])
}

fn assert_solves(rng: &mut Rng, table: &Table, budget: Budget) {
    let (nimbers, mut solver) = (table.nimbers(), Grundy::new(table.clone(), budget));
    for _ in 0..4 {
        let parts: Vec<usize> = (0..rng.usize(..4)).map(|_| rng.usize(..nimbers.len())).collect();
        assert_eq!(solver.winning_moves(&parts), Ok(table.winning_moves(&nimbers, &parts)));
        assert_eq!(solver.nimber(&parts), Ok(Nimber::new(sum(&nimbers, &parts))));
    }
}

#[test]
fn nimbers_and_winning_moves_are_those_of_a_plain_mex() {
    for_seeds(1500, |rng| {
        let most_moves = rng.usize(1..12);
        let table = Table::random(rng, 60, most_moves);
        assert_solves(rng, &table, Budget::default());
    });
}

#[test]
fn nimbers_past_one_word_are_right_too() {
    for_seeds(3, |rng| {
        let table = Table::random(rng, 400, 2000);
        assert!(table.nimbers().iter().any(|&nimber| nimber > 64));
        assert_solves(rng, &table, Budget::default());
    });
}

#[test]
fn a_small_memo_or_none_changes_no_answer() {
    for_seeds(300, |rng| {
        let (table, memory) = (Table::random(rng, 22, 5), rng.usize(..3000));
        assert_solves(rng, &table, Budget::default().memory(memory));
    });
}

/// Makes the call until it ends, and says how often.
pub fn until_done<T>(mut call: impl FnMut() -> Result<T, SearchError>) -> (T, u64) {
    for calls in 1..1_000_000 {
        match call() {
            Ok(answer) => return (answer, calls),
            Err(error) => {
                assert!(matches!(error, SearchError::BudgetSpent { limit: Limit::Nodes, .. }))
            }
        }
    }
    panic!("the search makes no headway");
}

#[test]
fn a_stopped_call_goes_on_without_repeating_a_node_even_with_no_memo() {
    for_seeds(200, |rng| {
        let (table, parts) = (Table::random(rng, 16, 5), [15, 14, 9]);
        let budget = Budget::default().memory(0);
        let mut whole = Grundy::new(table.clone(), budget.clone());
        let mut stepwise = Grundy::new(table, budget.nodes(1));
        let moves = whole.winning_moves(&parts).unwrap();
        assert_eq!(until_done(|| stepwise.winning_moves(&parts)), (moves, whole.stats().nodes()));
        let nimber = whole.nimber(&parts).unwrap();
        assert_eq!(until_done(|| stepwise.nimber(&parts)), (nimber, whole.stats().nodes().max(1)));

        // With a memo, a stop can cost the node that a quick search has begun with.
        let mut roomy = Grundy::new(whole.rules().clone(), Budget::default().nodes(1));
        assert_eq!(until_done(|| roomy.nimber(&parts)).0, nimber);
    });
}

#[test]
fn another_question_after_a_stop_gets_its_own_answer() {
    for_seeds(300, |rng| {
        let table = Table::random(rng, 40, 6);
        let (nimbers, mut solver) =
            (table.nimbers(), Grundy::new(table.clone(), Budget::default()));
        for _ in 0..30 {
            solver.set_budget(Budget::default().nodes(rng.u64(..6)));
            let parts = [39, rng.usize(36..40)];
            if let Ok(moves) = solver.winning_moves(&parts) {
                assert_eq!(moves, table.winning_moves(&nimbers, &parts));
            }
            if let Ok(nimber) = solver.nimber(&parts[rng.usize(..2)..][..1]) {
                assert!(parts.iter().any(|&part| nimbers[part] == nimber.get()));
            }
        }
        solver.set_budget(Budget::default());
        assert!((0..40).all(|part| solver.nimber(&[part]) == Ok(Nimber::new(nimbers[part]))));
    });
}

/// Nim, with the largest option first and a count of the parts whose moves were listed.
#[derive(Default)]
struct Nim(Cell<u32>);

impl Impartial for Nim {
    type Part = u32;
    type Move = u32;

    fn moves(&self, &heap: &u32) -> impl Iterator<Item = u32> {
        self.0.set(self.0.get() + 1);
        (0..heap).rev()
    }

    fn after(&self, _: &u32, left: u32) -> impl Iterator<Item = u32> {
        [left].into_iter()
    }

    fn size(&self, &heap: &u32) -> usize {
        heap as usize
    }
}

#[test]
fn a_large_heap_lists_each_smaller_one_a_few_times_at_most() {
    let mut solver = Grundy::new(Nim::default(), Budget::default());
    assert_eq!(solver.winning_moves(&[700, 300, 5]), Ok(vec![(0, 300 ^ 5)]));
    assert!(solver.rules().0.get() < 2 * 700);
}

#[test]
fn a_cancelled_search_and_a_line_past_the_memory_are_errors_that_harm_nothing() {
    let flag = Arc::new(AtomicBool::new(true));
    let mut solver = Grundy::new(Nim::default(), Budget::default().cancel_flag(flag.clone()));
    let stopped = solver.nimber(&[9]);
    assert!(matches!(stopped, Err(SearchError::BudgetSpent { limit: Limit::Cancelled, .. })));
    flag.store(false, Ordering::Relaxed);
    assert_eq!(solver.nimber(&[9]), Ok(Nimber::new(9)));

    solver.set_budget(Budget::default().memory(1 << 20));
    let stopped = solver.nimber(&[u32::MAX]);
    assert!(matches!(stopped, Err(SearchError::BudgetSpent { limit: Limit::Memory, .. })));
    assert_eq!(solver.nimber(&[40]), Ok(Nimber::new(40)));
}

#[test]
fn a_part_that_repeats_is_an_error_and_a_violation() {
    // 3 leads to 2, then to the sum of 0 and 1, and 1 leads back to 2.
    let table = Table(vec![vec![vec![]], vec![vec![2]], vec![vec![0, 1]], vec![vec![2]]]);
    let mut solver = Grundy::new(table.clone(), Budget::default());
    assert!(matches!(solver.nimber(&[3]), Err(SearchError::Repetition { ply: 3, .. })));
    assert_eq!(solver.nimber(&[0]), Ok(Nimber::new(1)));

    let violation = Conformance::default().check_impartial(&table, &3).unwrap_err();
    assert_eq!(violation.law(), "no line of play leads from a part to an equal one");
    assert_eq!(violation.moves(), [0, 0, 0]);
}

#[test]
fn conformance_passes_lawful_rules_and_catches_a_part_that_hides_something() {
    for_seeds(20, |rng| {
        assert_eq!(Conformance::default().check_impartial(&Table::random(rng, 30, 5), &29), Ok(()));
    });

    /// The heaps 1 and 2 pass for equal. The function is the hash.
    #[derive(Clone)]
    struct Heap(u8, fn(u8) -> u8);
    impl PartialEq for Heap {
        fn eq(&self, other: &Self) -> bool {
            self.0 == other.0 || self.0 + other.0 == 3 && self.0 * other.0 == 2
        }
    }
    impl Eq for Heap {}
    impl std::hash::Hash for Heap {
        fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
            state.write_u8(self.1(self.0));
        }
    }
    struct Halves;
    impl Impartial for Halves {
        type Part = Heap;
        type Move = u8;

        fn moves(&self, heap: &Heap) -> impl Iterator<Item = u8> {
            (0..heap.0).filter(|&left| left == 0 || heap.0 > 2).chain((heap.0 == 2).then_some(0))
        }

        fn after(&self, heap: &Heap, left: u8) -> impl Iterator<Item = Heap> {
            [Heap(left, heap.1)].into_iter()
        }
    }
    let broken =
        |hashed| Conformance::default().check_impartial(&Halves, &Heap(3, hashed)).unwrap_err();
    assert_eq!(broken(|heap| heap).law(), "equal parts have equal hashes");
    assert_eq!(broken(|_| 0).law(), "equal parts have equal moves, and equal parts after each");
}
