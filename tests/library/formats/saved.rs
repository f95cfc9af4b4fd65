//! Encodings, line ends and the other marks that editors leave.

use graph_games::format::GridFile;

use super::{graphs, noted, read, reader};

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn ways_to_save(clean: &str) -> Vec<Vec<u8>> {
    let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    let texts = [
        windows.clone(),
        clean.replace('\n', "\r"),
        clean.replace('\n', "  \n"),
        clean.replace('\n', "\n\n \t\n"),
        clean.replace('\n', " # a remark\n  # and a line of it\n"),
        clean.replace(' ', "\t"),
        clean.replace(' ', "   "),
        format!("  {}", clean.replace('\n', "\n  ")),
        format!("Notes on my second test\n\n{clean}"),
        format!("Roads from here to there\n{clean}"),
        clean.trim_end().to_owned(),
        format!("{clean}\u{1a}"),
        format!("{}\u{1a}", clean.trim_end()),
        clean.replace('\n', "\n\u{1a}"),
    ];
    let wide = [
        utf16(&windows, u16::to_le_bytes),
        utf16(&windows, u16::to_be_bytes),
        utf16(clean, u16::to_le_bytes),
        utf16(clean, u16::to_be_bytes),
    ];
    texts.into_iter().map(String::into_bytes).chain(wide).collect()
}

#[test]
fn every_format_gives_the_clean_files_graphs_however_it_was_saved() {
    for clean in [
        "4 4\n0 1\n0 2\n0 3\n1 2\n3 2\n0 1\n1 2\n-1 -1\n",
        "0 1\n1 2\n2 0\n2 7\n",
        "Zoë Иван\nИван 李\n李 Zoë\n",
        "from,to,km\nZoë,Иван,3\nИван,李,4\n",
        "c a remark\np edge 4 2\ne 1 2\ne 2 3\n",
        ">>graph6<<C~\nBw\n",
        ":An\n:Fa@x^\n",
        "%%MatrixMarket matrix coordinate real general\n% why\n2 3 2\n1 1 0.5\n2 3 7\n",
        "% bip unweighted\n1 1\n1 2\n2 2\n",
    ] {
        for saved in ways_to_save(clean) {
            assert_eq!(read(reader(&saved)).0, graphs(clean), "{}", saved.escape_ascii());
        }
    }
}

#[test]
fn a_board_gives_the_clean_files_review_however_it_was_saved() {
    let clean = "1 4\nO.OX\n1\n1 3\n1 4\n";
    let review = |bytes: &[u8]| GridFile::read(bytes).unwrap().review().unwrap();
    for saved in ways_to_save(clean) {
        assert_eq!(review(&saved), review(clean.as_bytes()), "{}", saved.escape_ascii());
    }
}

#[test]
fn what_is_not_utf_8_is_windows_1252_with_a_note() {
    let bytes = b"a;Zo\xeb \x80\nb;Zo\xeb \x80";
    assert_eq!(read(reader(bytes)).0, "a-Zoë € b-Zoë €");
    let hints = noted(bytes, "line 1: this is not UTF-8, so it was read as Windows-1252");
    assert_eq!(hints, [graph_games::format::Hint::Encoding]);
}
