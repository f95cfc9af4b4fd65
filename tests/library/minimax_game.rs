//! A user's rules as a game, short forced wins, and a tablebase asked about any position.

use std::panic::{AssertUnwindSafe, catch_unwind};

use graph_games::conformance::Conformance;
use graph_games::search::{Budget, Minimax, MinimaxGame, Position, SearchError, Tablebase};
use graph_games::{CombinatorialGame, Opponent, Outcome, Status};

use crate::search::{At, forced_wins, random_arena};
use crate::support::brute::Brute;
use crate::support::{for_seeds, with_memory};

#[test]
fn it_conforms_and_agrees_with_a_naive_search_whatever_the_memo_holds() {
    for_seeds(150, |rng| {
        let arena = random_arena(rng, false);
        let budget = Budget::default().memory([0, 2000, 1 << 20][rng.usize(..3)]);
        let (mut game, mut brute) =
            (with_memory(MinimaxGame::new(At(&arena, 0)), budget), Brute::new());
        Conformance::default().seed(rng.u64(..)).games(1).check_game(&game).unwrap();
        while let Some(&next) = rng.choice(&arena[game.position().1].1) {
            brute.assert_answers(&game, game.position());
            game.play(next).unwrap();
        }
    });
}

#[test]
fn the_strongest_move_hurries_a_win_and_puts_off_a_loss() {
    for_seeds(400, |rng| {
        let arena = random_arena(rng, false);
        let (wins, at) = (forced_wins(&arena), rng.usize(..arena.len()));
        let game = MinimaxGame::new(At(&arena, at));
        if let (Some((winner, plies @ 1..=5)), Some(next)) = (wins[at], game.strongest_move()) {
            let (_, left) = wins[next].filter(|it| it.0 == winner).unwrap();
            // It looks ahead two plies at a time.
            let is_mover = game.status() == Status::ToMove(winner);
            assert!(if is_mover { left <= plies } else { left + 2 >= plies });
        }
    });
}

#[test]
fn wins_within_agrees_with_the_definition_even_where_positions_repeat() {
    for_seeds(200, |rng| {
        let has_cycles = rng.bool();
        let arena = random_arena(rng, has_cycles);
        let (wins, mut solver) = (forced_wins(&arena), Minimax::new(Budget::default().nodes(3)));
        for _ in 0..10 {
            let (at, plies) = (rng.usize(..arena.len()), rng.usize(..7));
            let (status, moves) = &arena[at];
            let is_quick = |&next: &usize| {
                wins[next]
                    .is_some_and(|(winner, left)| status.mover() == Some(winner) && left < plies)
            };
            let found = (0..100_000).find_map(|_| solver.wins_within(&At(&arena, at), plies).ok());
            assert_eq!(found, Some(moves.iter().copied().filter(is_quick).collect()));
        }
    });
}

#[test]
fn rules_that_repeat_are_an_error_or_a_panic_but_still_have_an_opponent() {
    let arena = vec![
        (Status::ToMove(0), vec![1, 2]),
        (Status::ToMove(1), vec![0]),
        (Status::Over(Outcome::Win(1)), vec![]),
    ];
    let mut game = MinimaxGame::new(At(&arena, 0));
    assert!(matches!(game.try_outcome(Budget::default()), Err(SearchError::Repetition { .. })));
    assert!(catch_unwind(AssertUnwindSafe(|| game.outcome())).is_err());
    let chosen = Opponent::new(Opponent::TOP_LEVEL).choose_within(&mut game, Budget::default());
    assert_eq!(chosen, Some(1));
}

#[test]
fn a_tablebase_answers_for_each_of_its_positions_as_one_built_from_there() {
    for_seeds(60, |rng| {
        let arena = random_arena(rng, true);
        let build = |at| Tablebase::build(At(&arena, at), Budget::default()).unwrap();
        let table = build(0);
        for at in 0..arena.len() {
            let is_listed = table.positions().any(|position| position.1 == at);
            let answers = |it: Tablebase<_>| (it.outcome(), it.distance(), it.optimal_moves());
            assert_eq!(
                table.at(&At(&arena, at)).map(answers),
                is_listed.then(|| answers(build(at)))
            );
        }
    });
}

/// Rules that cannot list the moves of a finished position.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Touchy<'a>(At<'a>);

impl Position for Touchy<'_> {
    type Player = u8;
    type Move = usize;

    fn status(&self) -> Status<u8> {
        self.0.status()
    }

    fn moves(&self) -> impl Iterator<Item = usize> {
        assert!(!self.status().is_over());
        self.0.moves()
    }

    fn after(&self, next: usize) -> Self {
        Self(self.0.after(next))
    }
}

#[test]
fn nothing_asks_a_finished_position_for_its_moves() {
    for_seeds(60, |rng| {
        let arena = random_arena(rng, false);
        let start = Touchy(At(&arena, rng.usize(..arena.len())));
        let (check, mut game) = (Conformance::default().games(3), MinimaxGame::new(start.clone()));
        check.check_position(&start).unwrap();
        check.check_game(&game).unwrap();
        check.check_game(&Tablebase::build(start.clone(), Budget::default()).unwrap()).unwrap();
        let mut solver = Minimax::new(Budget::default());
        assert_eq!(solver.solve(&start).unwrap().outcome(), game.outcome());
        assert_eq!(solver.winning_moves(&start), Ok(game.winning_moves()));
        assert_eq!(solver.wins_within(&start, arena.len()), Ok(game.winning_moves()));
        let chosen = Opponent::new(5).choose_within(&mut game, Budget::default().nodes(3));
        assert_eq!(chosen.is_none(), start.status().is_over());
    });
}
