//! `--proof`, `--check` and `--after`.

use serde_json::json;

use crate::run::{K4, answer, assert_misused, assert_refused, file, json, read, run};

const RING: &str = "a,b\nb,c\nc,d\nd,e\ne,a\n";
const PATH: &str = "a,b\nb,c\nc,d\nd,e\n";

#[test]
fn every_command_that_searches_writes_a_proof_and_checks_it() {
    for (command, input, proved) in [
        ("hex 5 --after c3", "", "winner: red\n"),
        ("hex --terminals a,c", RING, "winner: red\n"),
        ("value node-kayles", PATH, "nimber: 3\nwinner: first\n"),
        ("value arc-kayles --winner", RING, "nimber: 0\nwinner: second\n"),
        ("value snort --first red", PATH, "winner: red\n"),
        ("value col", RING, "winner: red\n"),
        ("geography --directed --start a", RING, "winner: second\n"),
        ("word-chain", "oslo\nottawa\nathens\nsarajevo\n", "winner: first\n"),
        ("cops", "3 2\n0 1\n1 2\n4 4\n0 1\n1 2\n2 3\n3 0\n-1 -1\n", "1\n2\n"),
        ("cops --cops 1", RING, "winner: nobody\n"),
        ("cops --cops 2 --after a", RING, "winner: cops\n"),
        ("coloring --engine minimax", K4, "winner: blue\n"),
        ("parity", "parity 1;\n0 2 0 1;\n1 1 1 0;\n", "the solution is right\n"),
    ] {
        assert_eq!(answer(&format!("{command} --proof each.proof"), input), answer(command, input));
        assert_eq!(answer(&format!("{command} --check each.proof"), input), proved, "{command}");
    }
}

#[test]
fn a_false_proof_is_bad_input_and_json_has_none_that_was_not_asked_for() {
    answer("value node-kayles --proof path.proof", PATH);
    assert_eq!(
        json("value node-kayles --check path.proof", PATH),
        json!({"nimber": 3, "winner": "first"})
    );
    assert_refused(
        "value node-kayles --check path.proof",
        RING,
        &["path.proof", "the proof is false"],
    );
    assert_refused("hex 3 --check path.proof", "", &["not a proof of this game"]);
    file("twice.proof", format!("\u{feff}{0}\r\n{0}", read("path.proof")));
    assert_refused(
        "value node-kayles --check twice.proof",
        PATH,
        &["more than a proof for each graph"],
    );
    assert_misused("value node-kayles --check -", PATH, "needs a file");
    assert_misused("geography --directed --proof path.proof", PATH, "--start");
    assert_eq!(json("hex 2 --proof two.proof", ""), json("hex 2", ""));
}

#[test]
fn a_proof_is_written_whole_or_not_at_all() {
    file("kept.proof", "older");
    assert_refused("hex 11 --max-nodes 100 --proof kept.proof", "", &["no file is written"]);
    assert_eq!(run("value snort --proof kept.proof", "2 1\n0 1\n2 1\n0 x\n").status, Some(1));
    assert_refused("value snort kept.proof --proof kept.proof", "", &["would overwrite"]);
    assert_refused("hex 3 --proof nowhere/hex.proof", "", &["nowhere/hex.proof"]);
    assert_eq!(read("kept.proof"), "older");
}

#[test]
fn each_command_with_a_record_answers_after_moves() {
    for (command, input, proved) in [
        ("hex 4 --after a1", "", "winner: blue"),
        ("hex 4 --after c2\tswap", "", "winner: blue"),
        ("bridg-it 2 --after 1,1", "", "winner: blue"),
        ("coloring --first blue --after 0", "3 3\n0 1\n0 1\n1 2\n", "NO"),
        ("geography --start a --after \"b\"\tc", PATH, "winning moves:\n"),
        ("geography --directed --start a --after b", PATH, "winning moves: c"),
        ("token --start a --after b\tc\td", PATH, "distance: 1"),
        ("word-chain --after oslo", "oslo\nottawa\n", "winning moves: ottawa"),
        ("cops --cops 1 --after a\tb", RING, "winner: cops"),
    ] {
        let seen = answer(command, input);
        assert!(seen.contains(proved), "{command}: {seen}");
    }
    assert_refused("hex 4 --after a1\ta1", "", &["--after", "\"a1\" is illegal"]);
    assert_refused("hex 4 --after a1\ta2\tswap", "", &["only the second move"]);
}
