use std::hash::{Hash, Hasher};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use fastrand::Rng;
use graph_games::search::{Budget, Limit, Minimax, Position, SearchError, Tablebase};
use graph_games::{CombinatorialGame, Outcome, Status};

use crate::known_games::Nim;
use crate::support::brute::Brute;
use crate::support::for_seeds;

/// A game given by its graph: each position's status, and where its moves lead.
pub type Arena = Vec<(Status<u8>, Vec<usize>)>;

#[derive(Clone, Debug)]
pub struct At<'a>(pub &'a Arena, pub usize);

impl PartialEq for At<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.1 == other.1
    }
}

impl Eq for At<'_> {}

/// Poor on purpose: no answer may depend on it.
impl Hash for At<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.1 % 5).hash(state);
    }
}

impl Position for At<'_> {
    type Player = u8;
    type Move = usize;

    fn status(&self) -> Status<u8> {
        self.0[self.1].0
    }

    fn moves(&self) -> impl Iterator<Item = usize> {
        self.0[self.1].1.iter().copied()
    }

    fn after(&self, next: usize) -> Self {
        At(self.0, next)
    }
}

/// Has draws and repeated turns.
pub fn random_arena(rng: &mut Rng, has_cycles: bool) -> Arena {
    let len = rng.usize(2..60);
    let position = |at: usize| {
        if at + 1 == len || rng.u8(..5) == 0 {
            let outcome = [Outcome::Draw, Outcome::Win(0), Outcome::Win(1)][rng.usize(..3)];
            return (Status::Over(outcome), Vec::new());
        }
        let reach = if has_cycles { 0..len } else { at + 1..len.min(at + 9) };
        (
            Status::ToMove(rng.u8(..2)),
            (0..rng.usize(1..5)).map(|_| rng.usize(reach.clone())).collect(),
        )
    };
    (0..len).map(position).collect()
}

#[test]
fn minimax_the_tablebase_and_a_naive_search_agree_whatever_the_memo_holds() {
    for_seeds(400, |rng| {
        let (arena, mut brute) = (random_arena(rng, false), Brute::new());
        let mut solvers =
            [0, 2000, 1 << 20].map(|bytes| Minimax::new(Budget::default().memory(bytes)));
        for _ in 0..12 {
            let position = At(&arena, rng.usize(..arena.len()));
            let (outcome, winning) = (brute.outcome(&position), brute.winning_moves(&position));
            for solver in &mut solvers {
                assert_eq!(solver.winning_moves(&position).unwrap(), winning);
                let solution = solver.solve(&position).unwrap();
                assert_eq!(solution.outcome(), outcome);
                brute.assert_best(&position, solution.best_move().copied());
            }
            let table = Tablebase::build(position.clone(), Budget::default()).unwrap();
            assert_eq!((table.outcome(), table.winning_moves()), (outcome, winning));
            brute.assert_best(&position, table.best_move());
        }
    });
}

/// For each position, who can force a win and in how few moves, by iterating the definition.
pub fn forced_wins(arena: &Arena) -> Vec<Option<(u8, usize)>> {
    let mut wins = vec![None; arena.len()];
    for moves in 0..=arena.len() {
        let before = wins.clone();
        for (win, (status, next)) in wins.iter_mut().zip(arena) {
            let forces = |&player: &u8| {
                let is_won = |&to: &usize| before[to].is_some_and(|(winner, _)| winner == player);
                match *status {
                    Status::Over(outcome) => outcome == Outcome::Win(player),
                    Status::ToMove(mover) if mover == player => next.iter().any(is_won),
                    Status::ToMove(_) => next.iter().all(is_won),
                }
            };
            *win = win.or((0..2).find(forces).map(|player| (player, moves)));
        }
    }
    wins
}

#[test]
fn the_tablebase_solves_cycles_and_its_best_move_makes_progress() {
    for_seeds(500, |rng| {
        let arena = random_arena(rng, true);
        let wins = forced_wins(&arena);
        let mut game = Tablebase::build(At(&arena, 0), Budget::default()).unwrap();
        while let Some(best) = game.best_move().filter(|_| rng.u8(..20) > 0) {
            let here = wins[game.position().1];
            assert_eq!(game.outcome().winner().zip(game.distance()), here);
            assert_eq!(game.distance().is_some(), here.is_some());
            assert_eq!(wins[best], here.map(|(winner, moves)| (winner, moves - 1)));
            game.play(rng.choice(game.legal_moves().collect::<Vec<_>>()).unwrap()).unwrap();
        }
    });
}

#[test]
fn on_cycles_minimax_is_right_or_reports_the_repetition() {
    for_seeds(500, |rng| {
        let (arena, mut solver) = (random_arena(rng, true), Minimax::new(Budget::default()));
        for (at, win) in forced_wins(&arena).into_iter().enumerate() {
            match solver.solve(&At(&arena, at)) {
                Ok(solution) => {
                    assert_eq!(solution.outcome().winner(), win.map(|(winner, _)| winner))
                }
                Err(error) => assert!(matches!(error, SearchError::Repetition { .. })),
            }
        }
    });
    let round = vec![(Status::ToMove(0), vec![1]), (Status::ToMove(1), vec![0])];
    let error = Minimax::new(Budget::default()).solve(&At(&round, 0));
    assert!(matches!(error, Err(SearchError::Repetition { ply: 2, .. })));
}

#[test]
fn a_search_goes_on_where_its_budget_stopped_it() {
    for_seeds(300, |rng| {
        let arena = random_arena(rng, false);
        let whole = Minimax::new(Budget::default()).solve(&At(&arena, 0)).unwrap();
        let (mut solver, mut nodes) = (Minimax::new(Budget::default().nodes(2)), 0);
        let pieced = loop {
            let attempt = solver.solve(&At(&arena, 0));
            nodes += solver.stats().nodes();
            match attempt {
                Ok(solution) => break solution,
                Err(error) => assert!(matches!(
                    error,
                    SearchError::BudgetSpent { limit: Limit::Nodes, nodes: 2, .. }
                )),
            }
        };
        assert_eq!(
            (pieced.outcome(), pieced.best_move(), nodes),
            (whole.outcome(), whole.best_move(), whole.stats().nodes())
        );
    });
}

#[test]
fn winning_moves_go_on_where_they_stopped_whatever_the_memo_has_forgotten() {
    let nim = Nim::new([2, 3, 4, 5]);
    for memory in [0, 5000, 1 << 20] {
        let mut whole = Minimax::new(Budget::default().memory(memory));
        let expected = whole.winning_moves(&nim).unwrap();
        let mut solver = Minimax::new(Budget::default().memory(memory).nodes(10));
        let calls = whole.stats().nodes().div_ceil(10);
        assert!(calls > 5 && (1..calls).all(|_| solver.winning_moves(&nim).is_err()));
        assert_eq!(solver.winning_moves(&nim), Ok(expected));
    }
}

#[test]
#[cfg(feature = "std")]
fn a_time_limit_stops_each_call_and_still_lets_it_progress() {
    use std::time::Duration;

    let nim = Nim::new([3, 5, 6]);
    let whole = Minimax::new(Budget::default().time(Duration::MAX)).solve(&nim).unwrap();
    let mut solver = Minimax::new(Budget::default().time(Duration::ZERO));
    let is_late = |it: &_| matches!(it, Err(SearchError::BudgetSpent { limit: Limit::Time, .. }));
    let mut attempts = (0..100_000).map(|_| solver.solve(&nim));
    assert!(attempts.by_ref().take(whole.stats().nodes() as usize).all(|it| is_late(&it)));
    assert_eq!(attempts.find(|it| !is_late(it)).unwrap().unwrap().outcome(), whole.outcome());
    let brief = Budget::default().time(Duration::from_millis(5));
    let error = Tablebase::build(Nim::new([30; 8]), brief).unwrap_err();
    assert!(error.to_string().contains("time limit"));
}

#[test]
fn a_stopped_search_does_not_taint_the_next_one() {
    let (mut answered, mut stopped) = (0, 0);
    for_seeds(300, |rng| {
        let (arena, mut brute) = (random_arena(rng, false), Brute::new());
        let mut solver = Minimax::new(Budget::default());
        for _ in 0..20 {
            let nodes = if rng.u8(..8) == 0 { u64::MAX } else { rng.u64(..8) };
            solver.set_budget(Budget::default().nodes(nodes));
            let at = At(&arena, rng.usize(..arena.len().min(6)));
            let is_right = if rng.bool() {
                solver.solve(&at).map(|found| found.outcome() == brute.outcome(&at))
            } else {
                solver.winning_moves(&at).map(|found| found == brute.winning_moves(&at))
            };
            match is_right {
                Ok(true) => answered += 1,
                Err(SearchError::BudgetSpent { nodes: spent, .. }) if spent == nodes => {
                    stopped += 1
                }
                wrong => panic!("{wrong:?}"),
            }
        }
    });
    assert!(answered > 1000 && stopped > 500, "{answered} and {stopped}");
}

#[test]
fn the_memo_is_kept_between_calls_until_the_budget_shrinks() {
    let (nim, mut solver) = (Nim::new([3, 5, 6]), Minimax::new(Budget::default()));
    assert!(solver.solve(&nim).unwrap().stats().nodes() > 20);
    let again = solver.solve(&nim).unwrap().stats();
    assert_eq!((again.nodes(), again.memo_hits()), (1, 14));

    solver.set_budget(Budget::default().memory(0));
    solver.solve(&Nim::new([0, 0, 1, 1])).unwrap();
    assert!(solver.solve(&nim).unwrap().stats().nodes() > 20);
}

#[test]
fn a_memo_that_overflows_keeps_the_costly_entries() {
    let nim = Nim::new([9, 10, 11, 8]);
    let nodes = |solver: &mut Minimax<Nim>| solver.solve(&nim).unwrap().stats().nodes();
    let mut cramped = Minimax::new(Budget::default().memory(400 << 10));
    let first = nodes(&mut cramped);
    assert!(first > nodes(&mut Minimax::new(Budget::default())));
    assert!(nodes(&mut cramped) * 10 < first);
}

#[test]
fn progress_is_reported_and_another_thread_can_cancel() {
    let (stop, reported) = (Arc::new(AtomicBool::new(false)), Arc::new(AtomicU64::new(0)));
    let seen = reported.clone();
    let budget = Budget::default()
        .cancel_flag(stop.clone())
        .on_progress(move |stats| seen.store(stats.nodes(), Ordering::Relaxed));
    let search = std::thread::spawn(|| Minimax::new(budget).solve(&Nim::new([30; 8])));
    while reported.load(Ordering::Relaxed) == 0 && !search.is_finished() {
        std::thread::yield_now();
    }
    stop.store(true, Ordering::Relaxed);
    let error = search.join().unwrap().unwrap_err();
    assert!(matches!(
        error,
        SearchError::BudgetSpent { limit: Limit::Cancelled, nodes: 4096.., .. }
    ));
    assert_eq!(reported.load(Ordering::Relaxed) % 4096, 0);
    assert!(error.to_string().starts_with("the search was stopped by its cancel flag after"));
}

#[test]
fn what_does_not_fit_in_memory_is_an_error() {
    let mut corridor: Arena = (1..5000).map(|next| (Status::ToMove(0), vec![next])).collect();
    corridor.push((Status::Over(Outcome::Draw), Vec::new()));
    let spent =
        |error| matches!(error, Some(SearchError::BudgetSpent { limit: Limit::Memory, .. }));
    let small = Budget::default().memory(100 << 10);
    assert!(spent(Minimax::new(small.clone()).solve(&At(&corridor, 0)).err()));
    assert!(spent(Tablebase::build(At(&corridor, 0), small.clone()).err()));
    assert!(Minimax::new(small.clone()).solve(&At(&corridor, 4500)).is_ok());
    assert!(Tablebase::build(At(&corridor, 4500), small.clone()).is_ok());
    assert!(Tablebase::build(At(&corridor, 4500), small.nodes(499)).is_err());
}

#[test]
fn a_broken_law_is_an_error_that_gives_the_ply() {
    let stuck = vec![(Status::ToMove(0), vec![1]), (Status::ToMove(1), vec![])];
    let crowded = vec![
        (Status::ToMove(0), vec![1]),
        (Status::ToMove(1), vec![2]),
        (Status::Over(Outcome::Win(2)), vec![]),
    ];
    let advice = "Conformance finds the moves that lead there";
    for (arena, law) in [
        (stuck, "ply 1: a position that is not over has a move"),
        (crowded, "ply 2: a game has at most two players"),
    ] {
        let errors = [
            Minimax::new(Budget::default()).solve(&At(&arena, 0)).err(),
            Minimax::new(Budget::default()).winning_moves(&At(&arena, 0)).err(),
            Tablebase::build(At(&arena, 0), Budget::default()).err(),
        ];
        assert_eq!(
            errors.map(|error| error.unwrap().to_string()),
            [(); 3].map(|()| format!("the game breaks a law at {law}; {advice}"))
        );
    }
}

#[test]
fn the_tablebase_refuses_an_illegal_move() {
    let arena = vec![(Status::ToMove(0), vec![1]), (Status::Over(Outcome::Draw), vec![])];
    let mut game = Tablebase::build(At(&arena, 0), Budget::default()).unwrap();
    assert_eq!(game.play(0).unwrap_err().to_string(), "0 is not among the position's moves");
    game.play(1).unwrap();
    assert_eq!(game.play(1).unwrap_err().to_string(), "the game is over");
}

/// A countdown whose positions claim to own `.1` bytes each.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Heavy(u32, usize);

impl Position for Heavy {
    type Player = u8;
    type Move = ();

    fn status(&self) -> Status<u8> {
        if self.0 == 0 { Status::Over(Outcome::Draw) } else { Status::ToMove(0) }
    }

    fn moves(&self) -> impl Iterator<Item = ()> {
        std::iter::once(())
    }

    fn after(&self, (): ()) -> Self {
        Self(self.0 - 1, self.1)
    }

    fn heap_size(&self) -> usize {
        self.1
    }
}

#[test]
fn what_positions_own_counts_against_the_budget() {
    let memory = |bytes| Budget::default().memory(bytes);
    for (bytes, fits) in [(9_500_000, false), (11_500_000, true)] {
        assert_eq!(Minimax::new(memory(bytes)).solve(&Heavy(10, 1_000_000)).is_ok(), fits);
    }
    for (bytes, fits) in [(10_500_000, false), (11_500_000, true)] {
        assert_eq!(Tablebase::build(Heavy(10, 1_000_000), memory(bytes)).is_ok(), fits);
    }
    assert_eq!(At(&Vec::new(), 0).heap_size(), 0);
}

#[test]
fn a_small_block_costs_what_the_allocator_takes_for_it() {
    let least_memory = |owned: usize| {
        let fits =
            |bytes| Tablebase::build(Heavy(999, owned), Budget::default().memory(bytes)).is_ok();
        (0..).find(|kilobytes| fits(1000 * kilobytes)).unwrap()
    };
    // A thousand blocks of glibc's, in kilobytes.
    assert_eq!(
        [1, 24, 25, 100].map(|owned| least_memory(owned) - least_memory(0)),
        [32, 32, 48, 112]
    );
}

#[test]
fn once_a_draw_is_in_hand_a_line_is_searched_only_for_a_win() {
    // After the drawing move to 1, the opponent's drawing reply at 2 makes 3 needless.
    let arena = vec![
        (Status::ToMove(0), vec![1, 2]),
        (Status::Over(Outcome::Draw), vec![]),
        (Status::ToMove(1), vec![1, 3]),
        (Status::ToMove(0), vec![1]),
    ];
    let mut solver = Minimax::default();
    assert_eq!(solver.solve(&At(&arena, 0)).unwrap().stats().nodes(), 2);
    assert_eq!(solver.solve(&At(&arena, 0)).unwrap().stats().nodes(), 1);
    // An exact draw in the memo settles a move under any window.
    assert_eq!(solver.solve(&At(&arena, 2)).unwrap().stats().nodes(), 2);
    let arena = [&arena[..], &[(Status::ToMove(0), vec![2])]].concat();
    let mut solver = Minimax::default();
    let nodes = [2, 4].map(|at| solver.solve(&At(&arena, at)).unwrap().stats().nodes());
    assert_eq!(nodes, [2, 1]);
}
