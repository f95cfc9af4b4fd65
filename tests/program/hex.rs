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
