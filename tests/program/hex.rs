//! The `hex` command, and `play hex`.

use serde_json::json;

use crate::run::{answer, assert_misused, assert_refused, file, json, run};

const RELAYS: &str = "a,x\na,y\nx,b\ny,b\n";

#[test]
fn a_board_has_its_winner_and_its_winning_moves_by_name() {
    assert_eq!(answer("hex 4", ""), "winner: red\nwinning moves: d1 c2 b3 a4\n");
    assert_eq!(json("hex 3x2", ""), json!({"winner": "blue", "winning_moves": []}));
    assert_eq!(
        json("hex 2 --first blue", ""),
        json!({"winner": "blue", "winning_moves": ["b1", "a2"]})
    );
}

#[test]
fn a_graph_needs_two_terminals() {
    assert_eq!(
        answer("hex --terminals a,b --first blue", RELAYS),
        "winner: blue\nwinning moves: x y\n"
    );
    assert_misused("hex --terminals a,b,x", RELAYS, "two terminals");
    assert_misused("hex relays.csv", "", "needs --terminals");
    assert_misused("hex 16", "", "254 cells");
    assert_refused("hex --terminals a,z", RELAYS, &["no vertex \"z\""]);
}

#[test]
fn a_record_is_judged_and_its_end_is_drawn() {
    assert!(
        answer("hex 3 --record -", "a1\nB2\n")
            .contains("round 1: Red played a1, but b2 would have won")
    );
    assert!(answer("hex 2 --record - --draw -", "b1\na1\nb2\n").contains("Red has won"));
    assert_refused("hex 3 --record -", "b2\nd1\n", &["line 2", "from a1 to c3"]);
}

#[test]
fn a_spent_budget_leaves_the_moves_that_are_proved() {
    let stopped = run("hex 6 --max-nodes 20000", "");
    assert!(
        stopped.status == Some(1) && stopped.stdout.starts_with("winner: red\nwinning moves: "),
        "{stopped:?}"
    );
    assert!(stopped.stdout.contains("d3") && stopped.stdout.contains("open moves: "));
    assert_refused("hex 15 --max-nodes 500 --draw large.svg", "", &["still open: the winner"]);
}

#[test]
fn it_is_played_on_a_board_of_any_size_and_on_a_graph() {
    let played = answer("play hex 15 --max-nodes 100", "h8\nquit\n");
    assert!(played.contains("  8 . . . . . . . r") && played.contains(" b "), "{played}");
    file("relays.csv", RELAYS);
    assert!(answer("play hex relays.csv --terminals a,b", "x\n").contains("blue: y"));
}

#[test]
fn a_game_in_sgf_is_answered_at_its_end_and_explained_from_there() {
    file("game.SGF", "(;FF[4]GM[11]SZ[4];B[b2];W[b3];B[c2];W[a4])");
    assert_eq!(json("hex game.SGF", ""), json!({"winner": "red", "winning_moves": ["c3", "d3"]}));
    let explained = answer("hex game.SGF --explain", "");
    assert!(
        explained.starts_with("winner: red\nwinning moves: c3 d3\nround 1: Red played b2, but"),
        "{explained}"
    );
    assert!(answer("hex game.SGF --after c3 --explain", "").contains("moves: 5,"));
    assert_refused(
        "hex - --explain --max-nodes 100",
        "(;GM[11];B[f6];W[e7])",
        &["the record up to its move 2"],
    );
    assert_refused("hex -", "(;GM[1];B[aa])", &["standard input: line 1", "another game"]);
    assert_misused("hex game.SGF --first blue", "", "the file says");
}

#[test]
fn under_the_swap_rule_the_computer_takes_a_strong_opening_and_a_hint_lists_moves() {
    let played = answer("play hex 11 --swap --max-nodes 200", "f6\nhint\nundo\na1\nquit\n");
    assert_eq!(played.matches("The computer plays swap").count(), 1, "{played}");
    assert!(played.contains("The best moves: ") && played.contains(" scores "), "{played}");
    assert!(
        answer("play hex 4 --swap --as second", "swap\n").matches("The computer plays").count()
            == 2
    );
    assert!(!answer("play hex 3 --swap", "b2\n").contains("has not solved"));
    assert_misused("play hex 3x4 --swap", "", "square board");
}
