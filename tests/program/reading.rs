//! The flags of the readers, and the messages that name them.

use serde_json::json;

use crate::run::{K4, answer, assert_misused, assert_refused, file, json, run};

#[test]
fn each_flag_that_a_message_names_settles_the_doubt() {
    for (text, flag, winner) in [
        ("3 2\n2 1\n1 3", "--format edges", "NO\n"),
        ("a,b\nA,b\n", "--spelling loose", "YES\n"),
        ("a,b\nA,b\n", "--spelling exact", "NO\n"),
        ("a,b # 1\na,b # 2\n", "--comments yes", "YES\n"),
        ("a,b # 1\na,b # 2\n", "--comments no", "NO\n"),
        ("4 4\n2 4\n1 3\n2 4\n1 3\n", "--format contest", "NO\n"),
        ("Person,Friend\na,b\na,b\n", "--header-lines 1", "YES\n"),
        ("hub 1\n0 1\n1 2\n", "--header-lines 1", "NO\n"),
        ("a to b\na to b\n", "--columns 1,3", "YES\n"),
        ("a b\nb a\n", "--both-directions merge", "NO\n"),
        ("a b\nb a\n", "--both-directions keep", "YES\n"),
    ] {
        assert_refused("coloring", text, &[flag]);
        let settled = run(&format!("coloring {flag}"), text);
        assert_eq!((&*settled.stdout, &*settled.stderr), (winner, ""), "{text}");
    }
    assert_eq!(run("coloring", K4).stderr, "");
}

#[test]
fn every_format_has_a_name() {
    for (format, text) in [
        ("contest", "2 2\n0 1\n0 1"),
        ("dimacs", "p edge 1 0"),
        ("graph6", "C~"),
        ("sparse6", ":Ab"),
        ("matrix-market", "2 2 2\n2 1\n2 1"),
    ] {
        let words = format!("coloring --format {format}");
        assert_eq!(answer(&words, text), "YES\n");
        assert_refused(&words, "a b\nb c", &["line 1"]);
    }
}

#[test]
fn the_ending_of_a_file_reaches_the_reader() {
    file("path.adjlist", "0 1\n1 2\n");
    assert_refused("geography path.adjlist", "", &["adjacency list", "--format edges"]);
}

#[test]
fn answers_use_the_files_own_names_and_numbers() {
    let doubled = "a b\nb a\nb c\nc b";
    assert_eq!(json("coloring --both-directions merge", doubled)["winning_moves"], json!([0, 2]));
    assert_eq!(json("geography", doubled), json!({"winning_starts": ["b"], "matching_size": 1}));
    assert_eq!(json("geography", "3 2\n1 2\n2 3")["winning_starts"], json!([2]));
    assert_eq!(json("geography", "007 008\n007 009")["winning_starts"], json!(["007"]));
}

#[test]
fn a_search_takes_its_memory_with_a_unit() {
    let with = |memory: &str| format!("coloring --engine minimax --memory {memory}");
    for memory in ["1M", "0.5g", "300KiB"] {
        assert_eq!(answer(&with(memory), K4), "YES\n");
    }
    let rim = (1..8).map(|vertex| format!("0 {vertex}\n{vertex} {}\n", vertex % 7 + 1));
    let wheel: String = rim.collect();
    let [forgetful, roomy] = ["1B", "1M"].map(|memory| json(&with(memory), &wheel));
    assert_eq!(forgetful["winner"], roomy["winner"]);
    assert!(forgetful["nodes"].as_u64() > roomy["nodes"].as_u64());
    for memory in ["500", "lots", "1X"] {
        assert_misused(&with(memory), K4, "a number and a unit");
    }
    assert_misused("coloring --memory 1M", K4, "--engine minimax");
}

#[test]
fn every_command_that_reads_a_file_takes_its_encoding() {
    let edge = encoding_rs::WINDOWS_1251.encode("Тверь Омск\n").0;
    assert_eq!(
        json("geography --encoding cp1251", &edge)["winning_starts"],
        json!(["Тверь", "Омск"])
    );
    assert_refused("geography", &edge, &["pass --encoding", "windows-1252"]);
    file("not-korean.txt", b"\xff");
    for command in [
        "coloring",
        "grid",
        "token",
        "cops",
        "value col",
        "bridg-it --record",
        "play grid",
        "play coloring",
        "play word-chain",
        "play snort",
    ] {
        assert_refused(
            &format!("{command} not-korean.txt --encoding euc-kr"),
            "",
            &["does not decode"],
        );
    }
}

#[test]
fn a_line_of_a_record_that_is_exactly_a_move_is_one() {
    file("hashtag-moves.txt", "# a comment\n#tea\n#coffee\nmilk # a remark\n");
    let review =
        answer("geography --start cup --record hashtag-moves.txt", "cup #tea\nmilk #tea\n");
    assert!(review.ends_with("moves: 2, mistakes: 0\n"), "{review}");
}

#[test]
fn a_terminal_may_be_a_negative_number() {
    assert_eq!(answer("coloring --format edges --terminals -1,3", "-1 3\n-1 3\n3 4"), "YES\n");
    assert_eq!(json("hex --format edges --terminals -1,3", "-1 0\n0 3")["winner"], "red");
}

#[test]
fn no_output_has_a_character_that_a_terminal_obeys() {
    let (names, is_obeyed) =
        (["a\u{9b}2J", "b\u{202e}c\u{7f}"], |it| "\u{9b}\u{202e}\u{7f}".contains(it));
    for command in ["geography", "geography --json", "geography --draw -"] {
        assert!(!answer(command, names.join(" ")).contains(is_obeyed), "{command}");
    }
    assert_eq!(json("geography", names.join(" "))["winning_starts"], json!(names));
}
