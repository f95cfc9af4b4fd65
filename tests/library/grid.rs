use fastrand::Rng;
use graph_games::search::Position;
use graph_games::{Cell, CombinatorialGame, GridMoveGame, Side};

use crate::support::brute::{Brute, wander_with_proofs};
use crate::support::for_seeds;
use crate::support::rules::Sliding;

/// A checkerboard with some cells flipped, since a uniform board has only short games.
pub fn random_board(rng: &mut Rng, max_side: usize) -> Sliding {
    let (rows, columns) = (rng.usize(1..=max_side), rng.usize(1..=max_side));
    let flipped = [0, 5, 15, 50][rng.usize(..4)];
    let mut marks: Vec<u8> = (0..rows * columns)
        .map(|at| b"XO"[(at / columns + at % columns + usize::from(rng.u8(..100) < flipped)) % 2])
        .collect();
    marks[rng.usize(..rows * columns)] = b'.';
    Sliding::new(marks, columns)
}

#[test]
fn every_answer_agrees_with_really_sliding_the_pieces() {
    for_seeds(1500, |rng| {
        let board = random_board(rng, 5);
        let game: GridMoveGame = board.text().parse().unwrap();
        Brute::new().wander(rng, (game, board), 30, |brute, game, board| {
            assert_eq!(game.restart(Side::White).to_string(), board.text());
            if let Some(mover) = game.status().mover() {
                brute.assert_agrees(&game.restart(mover), board);
            }
        });
    });
}

#[test]
fn larger_games_prove_every_outcome_along_random_play() {
    for_seeds(100, |rng| {
        let game: GridMoveGame = random_board(rng, 20).text().parse().unwrap();
        wander_with_proofs(rng, game, 300);
    });
}

#[test]
fn a_wide_board_lists_its_moves_in_order_and_proves_them() {
    for column in 28..70 {
        let row = |row: usize| {
            (0..71).map(move |at| {
                ((row, at) != (1, column))
                    .then_some([Side::White, Side::Black][(row + at + column) % 2])
            })
        };
        let game = GridMoveGame::from_rows((0..3).map(row)).unwrap();
        let around = [(0, column), (1, column - 1), (1, column + 1), (2, column)]
            .map(|(row, column)| Cell::new(row, column));
        assert_eq!(game.legal_moves().collect::<Vec<_>>(), around);
        assert_eq!(game.path().collect::<Vec<_>>(), [Cell::new(1, column)]);
        wander_with_proofs(&mut Rng::with_seed(column as u64), game, 100);
    }
}

#[test]
fn a_review_names_every_mistake_with_a_move_that_would_have_won() {
    for_seeds(500, |rng| {
        let (mut line, mut record, mut brute) =
            (vec![random_board(rng, 5)], Vec::new(), Brute::new());
        while let Some(mv) = rng.choice(line[record.len()].moves().collect::<Vec<_>>()) {
            line.push(line[record.len()].after(mv));
            record.push(mv);
        }
        let game: GridMoveGame = line[0].text().parse().unwrap();
        let review = game.review(record.iter().copied()).unwrap();
        assert_eq!(review.steps().len(), record.len());
        for (ply, step) in review.steps().iter().enumerate() {
            let wins = brute.winning_moves(&line[ply]);
            assert_eq!((step.ply(), step.played()), (ply, &record[ply]));
            assert_eq!(Some(step.player()), line[ply].status().mover());
            assert_eq!(
                [step.before(), step.after()],
                [ply, ply + 1].map(|at| brute.outcome(&line[at]))
            );
            assert_eq!(step.is_mistake(), !wins.is_empty() && !wins.contains(&record[ply]));
            assert_eq!(
                step.better_move().map(|better| wins.contains(better)),
                step.is_mistake().then_some(true)
            );
        }
        assert!(review.mistakes().eq(review.steps().iter().filter(|step| step.is_mistake())));
        let overlong = record.iter().copied().chain([Cell::new(0, 0)]);
        assert_eq!(game.review(overlong).unwrap_err().ply(), record.len());
    });
}

#[test]
fn a_board_reads_in_any_case_and_spacing() {
    let game: GridMoveGame = "\u{feff}\n x o X\r\n\nO .\to \r".parse().unwrap();
    assert_eq!(game.to_string(), "XOX\nO.O");
    assert_eq!((game.rows(), game.columns(), game.blank()), (2, 3, Cell::new(1, 1)));
    let pieces = [(0, 0), (1, 2), (1, 1), (0, 3), (2, 0)]
        .map(|(row, column)| game.piece(Cell::new(row, column)));
    assert_eq!(pieces, [Some(Side::Black), Some(Side::White), None, None, None]);
}

#[test]
fn a_bad_board_is_refused_with_its_reason() {
    let refusal = |text: &str| text.parse::<GridMoveGame>().unwrap_err().to_string();
    assert_eq!(refusal(""), "the board has no blank (.)");
    assert_eq!(refusal("XO\nOX"), "the board has no blank (.)");
    assert_eq!(refusal("X.\n.X"), "row 2, column 1 is a second blank, and a board has one");
    assert_eq!(refusal("X.\nOXO"), "row 2 has length 3, not 2");
    assert_eq!(refusal("X.\nO0"), "row 2, column 2 holds '0', and only O, X and . are allowed");
}

#[test]
fn an_illegal_move_is_refused_with_its_reason() {
    let mut game: GridMoveGame = "OX.O\nXXXX".parse().unwrap();
    let mut refusal = |row, column| game.play(Cell::new(row, column)).unwrap_err().to_string();
    assert_eq!(refusal(0, 4), "the cell is off the board");
    assert_eq!(refusal(usize::MAX, 2), "the cell is off the board");
    assert_eq!(refusal(0, 0), "the cell is not next to the blank");
    assert_eq!(refusal(0, 2), "the cell is not next to the blank");
    assert_eq!(refusal(0, 1), "it is White's turn, and the piece is not White's");
    assert_eq!(game.to_string(), "OX.O\nXXXX");
}

#[test]
fn every_position_reads_back_from_its_text() {
    for_seeds(200, |rng| {
        let mut game: GridMoveGame = random_board(rng, 5).text().parse().unwrap();
        loop {
            let read_back: GridMoveGame = game.to_string().parse().unwrap();
            assert_eq!(read_back.status(), game.status());
            assert_eq!(read_back.winning_moves(), game.winning_moves());
            let Some(cell) = rng.choice(Vec::from_iter(game.legal_moves())) else { break };
            game.play(cell).unwrap();
        }
    });
}
