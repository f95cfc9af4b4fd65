//! Encodings, line ends and the other marks that editors leave.

use graph_games::format::{Encoding, GraphReader, GridFile, Hint, ParityFile, TextLine};

use super::{graphs, read, reader};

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
        clean.replace('\n', "\n  # a remark\n"),
        clean.replace('\n', if clean.contains(',') { "\n" } else { " # a remark\n" }),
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
    let wide = [utf16(&windows, u16::to_le_bytes), utf16(&windows, u16::to_be_bytes)];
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

/// The error of each reader.
fn errors(bytes: &[u8]) -> [graph_games::format::FormatError; 4] {
    [
        reader(bytes).find_map(Result::err),
        GridFile::read(bytes).err(),
        ParityFile::read(bytes).err(),
        TextLine::all(bytes).find_map(Result::err),
    ]
    .map(Option::unwrap)
}

#[test]
fn no_reader_guesses_an_encoding() {
    let unmarked = utf16("\n0 1", u16::to_le_bytes);
    for bytes in [&b"\n0 1 0 0 \"Zo\xeb\";"[..], "\n\u{fffd} b".as_bytes(), &unmarked] {
        assert!(errors(bytes).iter().all(|it| it.line() == 2 && it.hints() == [Hint::Encoding]));
    }
    for (label, bytes) in [
        ("cp1251", &b"\xd3\xf4\xe0 b"[..]),
        ("utf-16", &utf16("Уфа b", u16::to_le_bytes)),
        ("koi8-r", "\u{feff}Уфа b".as_bytes()),
    ] {
        let mut reader = GraphReader::new(Encoding::for_label(label).unwrap().decode(bytes));
        assert_eq!(super::spelled(&reader.next().unwrap().unwrap()), "Уфа-b");
    }
}

#[test]
fn every_reader_names_a_packed_file_and_how_to_unpack_it() {
    for (start, advice) in [
        (&b"\x1f\x8b\x08\0"[..], "gzip -dc"),
        (b"BZh11AY&SY\x01", "bzip2 -dc"),
        (b"PK\x03\x04", "unzip -p"),
        (b"\xfd7zXZ\0", "xz -dc"),
        (b"HOA: v1\nStates: 2\n", "HOA"),
    ] {
        assert!(errors(start).iter().all(|error| error.cause().contains(advice)), "{advice}");
    }
}
