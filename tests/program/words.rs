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
    for list in ["ab, bc\ncd\n", "ab bc\n", "ab\tfruit\n"] {
        assert_refused("word-chain", list, &["line 1", "may be several words"]);
    }
    assert_eq!(json("word-chain", "\"ab, bc\",\ncd;\n")["winning_moves"], json!(["cd"]));
    assert_refused("word-chain", "# nothing\n", &["there is no word"]);
    assert_refused("word-chain", "ab\n---\n", &["line 2", "no letter"]);
    for (moves, cause) in
        [("ab\nAB", "has been used"), ("bc\nab", "start with c"), ("x", "not in the list")]
    {
        file("word-moves.txt", moves);
        assert_refused("word-chain --record word-moves.txt", "ab\nbc\n", &[cause]);
    }
}

#[test]
fn a_list_in_a_legacy_encoding_is_read_when_that_is_named_and_else_refused() {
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
        assert_refused("word-chain", &list, &["line 2: this does not decode", "--encoding"]);
    }
    assert_refused("word-chain --encoding cp949", b"ab\n\xff\n", &["line 2: this does not decode"]);
    assert_misused("word-chain --encoding klingon", "", "such as euc-kr");
    assert_eq!(run("word-chain", b"\xff\xfe\xe9\0").stderr, "");
}

#[test]
fn a_list_that_a_countrys_rules_would_change_is_refused_until_they_are_chosen() {
    for (rules, list, national, plain) in [
        ("russian", "Тверь\nРостов", "Ростов", "Тверь Ростов"),
        ("russian", "ЧЕБОКСАРЫ\nРига", "Рига", "ЧЕБОКСАРЫ Рига"),
        ("russian", "Шанхаи\u{306}\nАнапы", "Анапы", "Шанхаи\u{306} Анапы"),
        ("japanese", "ｺｰﾋｰ\nヒツジ", "ヒツジ", "ｺｰﾋｰ ヒツジ"),
        ("japanese", "でんしゃ\nやま", "やま", "でんしゃ やま"),
        ("japanese", "ゴリラ\nらくだ", "らくだ", "ゴリラ らくだ"),
        ("japanese", "うみ\nみかん", "うみ", "みかん"),
        ("korean", "노력\n역사", "역사", "노력 역사"),
        ("korean", "소녀\n여자", "여자", "소녀 여자"),
        ("turkish", "kapı\nIrmakta", "Irmakta", "kapı Irmakta"),
    ] {
        assert_refused(
            "word-chain",
            list,
            &["line ", &format!("--rules {rules}, or --rules plain")],
        );
        for (rules, winners) in [(rules, national), ("plain", plain)] {
            let solved = run(&format!("word-chain --rules {rules}"), list);
            assert_eq!(
                solved.stdout + &solved.stderr,
                format!("winner: first\nwinning moves: {winners}\n")
            );
        }
    }
    assert_eq!(run("word-chain", "Москва\nりんご\n사과\n바나나\nТверь\n").stderr, "");
    assert_eq!(json("word-chain", "kapı\ninek")["winning_moves"], json!(["kapı"]));
    assert_eq!(
        json("word-chain --skip-letters ЬЫ", "Тверь\nРостов")["winning_moves"],
        json!(["Ростов"])
    );
    assert_eq!(json("word-chain --skip-letters ab", "ab\nbc")["winning_moves"], json!(["bc"]));
}

#[test]
fn by_korean_rules_either_form_may_follow_but_not_the_other_way_round() {
    fn wins(words: &[[char; 2]], said: usize, used: u32) -> bool {
        let may_follow = |first| first == words[said][1] || [words[said][1], first] == ['라', '나'];
        !(0..words.len()).any(|at| {
            used >> at & 1 == 0 && may_follow(words[at][0]) && wins(words, at, used | 1 << at)
        })
    }
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..30 {
        let words =
            Vec::from_iter((0..8).map(|_| [(); 2].map(|()| ['라', '나', '무'][rng.usize(..3)])));
        let spelled =
            Vec::from_iter(words.iter().enumerate().map(|(at, [a, z])| format!("{a}{at}{z}")));
        let winning =
            Vec::from_iter((0..8).filter(|&at| wins(&words, at, 1 << at)).map(|at| &spelled[at]));
        assert_eq!(
            json("word-chain --rules korean", spelled.join("\n"))["winning_moves"],
            json!(winning)
        );
    }
    file("korean-moves.txt", "무지개");
    assert_refused(
        "word-chain --rules korean --start 나라 --record korean-moves.txt",
        "라면\n나무\n무지개",
        &["start with 라 or 나"],
    );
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
fn a_count_above_the_words_is_skipped_and_a_header_needs_a_flag() {
    assert_eq!(run("word-chain", "2\nab\nbc\n").stdout, answer("word-chain", "ab\nbc\n"));
    assert_refused("word-chain", "3\nab\nbc\n", &["line 1", "counts 3, but the list has 2"]);
    for header in ["word", "\"Words\"", "Name:", "Слово", "Words for the second round"] {
        let list = format!("{header}\nab\n");
        assert_refused("word-chain", &list, &["--header-lines 1", "--header-lines 0"]);
        assert_eq!(json("word-chain --header-lines 1", &list)["winning_moves"], json!(["ab"]));
    }
    assert_eq!(run("word-chain", "sword\nword\n").stderr, "");
}
