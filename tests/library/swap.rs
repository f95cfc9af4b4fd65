//! The swap rule, and games of Hex in SGF.

use graph_games::conformance::Conformance;
use graph_games::format::HexFile;
use graph_games::hex::{Board, SwapGame};
use graph_games::search::Budget;
use graph_games::{Color, CombinatorialGame, Lookahead, Opponent, Status};

use crate::coloring::COLORS;
use crate::support::for_seeds;

#[test]
fn the_game_with_the_rule_keeps_the_laws_and_needs_a_square() {
    for (size, first) in [(2, Color::Red), (3, Color::Blue), (3, Color::Red)] {
        let game = SwapGame::new(Board::new(size, size).unwrap(), first).unwrap();
        assert_eq!(Conformance::default().games(20).check_game(&game), Ok(()));
        assert_eq!(Conformance::default().games(20).check_certified(&game), Ok(()));
    }
    assert!(SwapGame::new(Board::new(3, 4).unwrap(), Color::Red).is_none());
}

#[test]
fn the_computer_swaps_the_openings_that_win_and_its_guess_mostly_agrees() {
    for (size, first) in [4, 5].into_iter().flat_map(|size| COLORS.map(|first| (size, first))) {
        let board = Board::new(size, size).unwrap();
        let (mut game, winning) =
            (SwapGame::new(board, first).unwrap(), board.game(first).winning_moves());
        let (mut opponent, mut agreed) = (Opponent::new(Opponent::TOP_LEVEL), 0);
        assert!(!winning.contains(&opponent.choose_within(&mut game, Budget::default()).unwrap()));
        for opening in Vec::from_iter(game.legal_moves()) {
            game.play(opening).unwrap();
            let guess =
                game.rate_moves(Lookahead { plies: 1, seed: Some(0) }, Budget::default().nodes(1));
            agreed += usize::from((*guess[0].mv() == game.swap()) == winning.contains(&opening));
            assert_eq!(
                opponent.choose_within(&mut game, Budget::default()) == Some(game.swap()),
                winning.contains(&opening)
            );
            game.undo();
        }
        assert!(4 * agreed >= 3 * size * size, "{agreed}");
    }
}

/// The red stones, the blue ones, who is to move, and the number of moves.
fn read(text: &str) -> String {
    let file = HexFile::read(text.as_bytes()).unwrap_or_else(|error| panic!("{error}"));
    let (board, game) = (file.board(), file.game());
    let stones = |color| {
        Vec::from_iter(
            board
                .graph()
                .node_indices()
                .filter(|&it| game.color(it) == Some(color))
                .filter_map(|it| board.name(it)),
        )
        .join(" ")
    };
    let mover = game.status().mover().map_or("nobody".into(), |it| it.to_string());
    format!(
        "{}x{}: {} / {} / {mover} {}",
        board.rows(),
        board.columns(),
        stones(Color::Red),
        stones(Color::Blue),
        file.moves().len()
    )
}

#[test]
fn the_main_line_is_read_as_hexgui_and_little_golem_write_it() {
    for (text, position) in [
        ("(;AP[HexGui:0.9]FF[4]GM[11]SZ[4];B[b2];W[b3];B[c2];W[a4])", "4x4: b2 c2 / b3 a4 / Red 4"),
        (
            "\u{feff}My game\r\n( ;GM[11]\r\nSZ[5:3]C[a \\] ; (;];B[E1]\r\n(;W[a3];B[b1])(;W[b2]))\r\nthanks",
            "3x5: b1 e1 / a3 / Blue 3",
        ),
        ("(;GM[11])", "11x11:  /  / Red 0"),
        ("(;FF[4]GM[11]SZ[4]AB[a1][d3]AW[c2]PL[W])", "4x4: a1 d3 / c2 / Blue 0"),
        ("(;GM[11]SZ[4]PL[W]AB[a1];W[b2])", "4x4: a1 / b2 / Red 1"),
        ("(;GM[11]SZ[4]AB[a1];W[b2];AE[a1]AW[d4];B[c3])", "4x4: c3 / b2 d4 / Blue 1"),
        ("(;GM[11]SZ[4];B[c2];W[swap-pieces];B[c2];W[c3])", "4x4: c2 / b3 c3 / Red 2"),
        ("(;GM[11]SZ[4];B[c2];W[swap-sides];W[c3];B[resign])", "4x4: c2 / c3 / Red 2"),
        ("(;GM[11]SZ[2];B[b1];W[a1];B[b2];W[resign])", "2x2: b1 b2 / a1 / nobody 3"),
        (
            "(;FF[4]EV[hex.ch.1.1.1]SZ[13];W[mf];B[swap];W[cb];B[resign])",
            "13x13: c2 / f13 / Blue 1",
        ),
        ("(;FF[4]EV[null]SZ[5];W[cb];B[bb])", "5x5: c2 / b2 / Red 2"),
    ] {
        assert_eq!(read(text), position, "{text}");
    }
}

#[test]
fn what_is_not_one_legal_game_of_hex_is_refused_with_its_cause() {
    let deep = |nodes| format!("(;GM[11]{}", ";".repeat(nodes));
    for (text, cause) in [
        ("a1 b2", "not SGF"),
        ("(;GM[11];B[a1]", "broken"),
        ("(;GM[11])(;GM[11])", "2 games"),
        ("(;GM[1]SZ[9];B[cc])", "another game"),
        ("(;FF[4]SZ[9];B[cc];W[dd])", "another game"),
        ("(;FF[4]SZ[9]HA[2]AB[cc][gg];W[dd])", "another game"),
        ("(;FF[4]EV[havannah.in.size4.4]SZ[4];W[E1])", "another game"),
        ("(;GM[11]SZ[19])", "up to 254"),
        ("(;GM[11]SZ[999999999999])", "up to 254"),
        ("(;GM[11]SZ[0])", "not a size"),
        (
            "(;GM[11]SZ[3]\n;B[a1]\n;W[a1])",
            "line 3: the move \"a1\" of W is illegal: that vertex is already colored",
        ),
        ("(;GM[11]SZ[3];B[d1])", "no cell \"d1\""),
        ("(;GM[11]SZ[3];B[a1];B[a2])", "other player's turn"),
        ("(;GM[11]SZ[3];B[a1][a2])", "more than one value"),
        ("(;GM[11]SZ[3];B[a1];W[])", "no pass"),
        ("(;GM[11]SZ[3];B[a1];W[resign];W[a2])", "given up"),
        ("(;GM[11]SZ[1];B[a1];W[a1])", "the game is over"),
        ("(;GM[11]SZ[3];B[a1];W[a2];B[swap-pieces])", "only the second move"),
        ("(;GM[11]SZ[3];B[a1];W[swap-pieces];B[swap-pieces])", "only the second move"),
        ("(;GM[11]SZ[3:4];B[a1];W[swap-pieces])", "not a square"),
        (&deep(3990), "broken"),
        (&deep(5000), "4000 nodes"),
    ] {
        let error = HexFile::read(text.as_bytes()).map(drop).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
    assert_eq!(read(&(deep(3990) + ")")), "11x11:  /  / Red 0");
}

#[test]
fn a_damaged_file_is_read_or_refused() {
    let mut read = 0;
    for_seeds(3000, |rng| {
        let mut bytes = Vec::from(
            [
                "(;GM[11]SZ[4]AB[a1:b2]PL[B];B[c2](;W[swap-sides])(;W[d4]))",
                "(;SZ[4]LB[aa:x]TR[aa:bZ];W[cb];B[swap])",
                "(;GM[11]SZ[4];B[c2];W[d4])",
            ][rng.usize(..3)],
        );
        for _ in 0..rng.usize(1..3) {
            let at = rng.usize(..bytes.len());
            bytes[at] = *rng.choice(b"();[]\\:BWAZaz19 \n\xff").unwrap();
        }
        if let Ok(file) = HexFile::read(&bytes[..]) {
            read += usize::from(matches!(file.game().status(), Status::ToMove(_)));
        }
    });
    assert!(read > 20);
}
