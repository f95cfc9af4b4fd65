//! `word-chain`, in many languages.

use encoding_rs::Encoding;
use serde_json::json;

use crate::run::{answer, assert_misused, assert_refused, file, json, run};

#[test]
fn a_word_chain_ignores_case_and_how_a_letter_is_encoded() {
    // Each first word leads to the second, and so loses.
    for [first, second] in [
        ["tokyo", "OSAKA"],
        ["Москва", "Анадырь"],
        ["Λέσβος", "σπίτι"],
        ["cafe\u{301}", "École"],
        ["Gruß", "Sonne"],
        ["שלום", "מלך"],
        ["\u{1109}\u{1161}\u{1100}\u{116a}", "과일"],
        ["しりとり", "りんご"],
        ["Yahoo!", "ｏｋ"],
        ["\"Mo i Rana\"", "Apollo 13"],
    ] {
        let solved = json("word-chain", format!("{first}\r\n\r\n{second}\r\n"));
        assert_eq!(solved, json!({"winner": "first", "winning_moves": [second]}));
    }
    assert_eq!(answer("word-chain", "café\neel\n"), "winner: first\nwinning moves: café eel\n");
}

#[test]
fn a_word_list_names_its_doubts_and_faults() {
    let repeated = run("word-chain", "Oslo\nOSLO\n");
    assert!(repeated.stderr.contains("line 2: \"OSLO\" is a repeat"), "{repeated:?}");
    assert_eq!(repeated.stdout, "winner: first\nwinning moves: Oslo\n");
    for (list, is_noted) in [("ab, bc\ncd\n", true), ("ab bc\n", true), ("ab bc\ncd\n", false)] {
        assert_eq!(run("word-chain", list).stderr.contains("for one word"), is_noted);
    }
    assert!(run("word-chain", "").stderr.contains("there is no word"));
    assert_refused("word-chain", "ab\n---\n", &["line 2", "no letter"]);
    for (moves, cause) in
        [("ab\nAB", "has been used"), ("bc\nab", "start with c"), ("x", "not in the list")]
    {
        file("word-moves.txt", moves);
        assert_refused("word-chain --record word-moves.txt", "ab\nbc\n", &[cause]);
    }
}

#[test]
fn a_list_in_a_legacy_encoding_is_read_when_that_is_named_and_else_gets_a_note() {
    for (label, [first, second]) in [
        ("euc-kr", ["사과", "과일"]),
        ("shift_jis", ["しりとり", "りんご"]),
        ("windows-1251", ["Москва", "Абакан"]),
        ("KOI8-R", ["Москва", "Абакан"]),
    ] {
        let encoding = Encoding::for_label(label.as_bytes()).unwrap();
        let list = encoding.encode(&format!("\n{first}\n{second}\n")).0.into_owned();
        file("legacy-moves.txt", &list);
        let solved =
            json(&format!("word-chain --encoding {label} --record legacy-moves.txt"), &list);
        assert_eq!(solved["winning_moves"], json!([second]));
        let guessed = run("word-chain", &list).stderr;
        assert!(guessed.contains("line 2: this is not UTF-8") && guessed.contains("--encoding"));
    }
    assert_refused("word-chain --encoding cp949", b"ab\n\xff\n", &["line 2: this is not EUC-KR"]);
    assert_misused("word-chain --encoding klingon", "", "such as euc-kr");
    assert_eq!(run("word-chain", b"\xff\xfe\xe9\0").stderr, "");
}

#[test]
fn a_rule_of_a_languages_own_gets_a_note_until_its_letters_are_skipped() {
    for (word, language) in [
        ("Тверь", "Russian"),
        ("ЧЕБОКСАРЫ", "Russian"),
        ("Шанхаи\u{306}", "Russian"),
        ("コーヒー", "Japanese"),
        ("ｺｰﾋｰ", "Japanese"),
        ("でんしゃ", "Japanese"),
        ("みかん", "Japanese"),
        ("노력", "Korean"),
        ("소녀", "Korean"),
    ] {
        let note = run("word-chain", format!("ab\n{word}\n")).stderr;
        assert!(note.contains("line 2") && note.contains(language), "{note}");
    }
    assert_eq!(run("word-chain", "Москва\nりんご\n사과\n바나나\n").stderr, "");
    for (skipped, list, winners) in [
        ("ЬЫ", "Тверь\nРостов\n", "Ростов"),
        ("ー", "コーヒー\nヒツジ\n", "ヒツジ"),
        ("ab", "ab\nbc\n", "bc"),
    ] {
        let solved = run(&format!("word-chain --skip-letters {skipped}"), list);
        assert_eq!(solved.stdout, format!("winner: first\nwinning moves: {winners}\n"));
        assert_eq!(solved.stderr, "");
    }
}

#[test]
fn a_start_has_been_said_whether_or_not_the_list_has_it() {
    let list = "ab\nba\nbc\ncd\n";
    assert_eq!(json("word-chain --start AB", list)["winning_moves"], json!(["ba"]));
    assert_eq!(json("word-chain --start xb", list)["winning_moves"], json!([]));
    assert_eq!(json("word-chain --start xyz", list)["winner"], "second");
    assert_eq!(run("word-chain --start ab", list).stderr, "");
    file("start-moves.txt", "ba\nab\n");
    assert_refused("word-chain --start ab --record start-moves.txt", list, &["has been used"]);
    assert_misused("word-chain --start 42", list, "no letter");
}

#[test]
fn a_count_above_the_words_is_skipped_and_a_header_is_noted() {
    assert_eq!(run("word-chain", "2\nab\nbc\n").stdout, answer("word-chain", "ab\nbc\n"));
    assert_refused("word-chain", "3\nab\nbc\n", &["line 1", "counts 3, but the list has 2"]);
    for header in ["word", "\"Words\"", "Name:", "Слово"] {
        assert!(run("word-chain", format!("{header}\nab\n")).stderr.contains("if it is a header"));
    }
    assert_eq!(run("word-chain", "sword\nword\n").stderr, "");
}
