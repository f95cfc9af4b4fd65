//! Boards and their records.

use graph_games::format::GridFile;

#[test]
fn a_broken_board_or_record_is_refused_with_its_line_and_cause() {
    for (text, line, cause) in [
        ("", 1, "no blank"),
        ("2 2\nXO\n", 2, "ends after 1 of its 2 rows"),
        ("2 2\nX.\n1\n", 3, "ends after 1 of its 2 rows"),
        ("2 2\nX.\nOXO\n", 3, "row 2 has length 3, not 2"),
        ("X.\n\nOXO\n", 3, "row 2 has length 3, not 2"),
        ("1 2\nXO\n", 2, "no blank"),
        ("2 2\nX.\n.X\n", 3, "second blank"),
        ("2 2\nX.\n00\n", 3, "holds '0'"),
        ("XY\n.O\n", 1, "holds 'Y'"),
        ("2\nX.\n", 1, "expected `rows columns`"),
        ("1 2\n.O\nXO\n", 3, "expected the number of rounds"),
        ("1 4\nO.OX\n2\n1 3\n1 4\n", 5, "ends after 2 moves"),
        ("1 4\nO.OX\n0\n1 3\n", 4, "goes on after its 0 rounds"),
        ("1 4\nO.OX\n1\n1\n", 4, "expected a move"),
        ("1 4\nO.OX\n1\n0 1\n", 4, "count from 1"),
        (
            "1 4\nO.OX\n1\n1 3\n1 1\n",
            5,
            "the move 1 1 is illegal: the cell is not next to the blank",
        ),
        ("1 4\nO.OX\n1\n1 1\n1 2\n", 5, "the game is over"),
    ] {
        let error = GridFile::read(text.as_bytes()).and_then(|file| file.review()).unwrap_err();
        assert!(error.line() == line && error.to_string().contains(cause), "{text:?}: {error}");
    }
}

#[test]
fn a_board_reads_in_lower_case_and_with_separators() {
    let board = |text: &str| GridFile::read(text.as_bytes()).unwrap().game().to_string();
    for text in ["2 2\no x\n. o\n", "2,2\nO,X\n.,O\n", "OX\n.O"] {
        assert_eq!(board(text), board("2 2\nOX\n.O\n"));
    }
}

#[test]
fn a_line_above_or_below_the_board_says_who_is_to_move() {
    for text in [
        "OO.X\nBlack to move",
        "black to move:\nOO.X",
        "A puzzle\nBlack to move\n1 4\nOO.X",
        "Black to move\nA puzzle\n1 4\nOO.X",
        "1 4\nBLACK TO MOVE\nOO.X",
        "1 4\nOO.X\nBlack to move\n1\n1 4\n",
    ] {
        let file = GridFile::read(text.as_bytes()).unwrap();
        assert_eq!(file.game().to_string(), "OO.X\nBlack to move", "{text}");
        assert!(file.review().is_ok() && !file.notes().concat().contains("move"));
    }
    let twice = GridFile::read("White to move\nOO.X\nBlack to move".as_bytes()).unwrap_err();
    assert!(twice.line() == 3 && twice.to_string().contains("says again who is to move"));
}
