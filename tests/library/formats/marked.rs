//! Formats that are known by a mark: the ones that are read, and the ones that are refused.

use graph_games::format::Format;

use super::{graphs, plainly, reader, refusal, refused};

#[test]
fn a_named_format_is_read_and_no_other() {
    for (format, text, graph) in [
        (Format::Contest, "2 2\n0 1\n0 1", "0-1 0-1"),
        (Format::Dimacs, "p edge 1 0", "1"),
        (Format::Graph6, "A_", "0-1"),
        (Format::Sparse6, ":Ab", "0-1 0-1"),
        (Format::MatrixMarket, "3 3 1\n2 1", "2-1 3"),
    ] {
        assert_eq!(plainly(reader(text).format(format)), graph);
        assert_eq!(refusal(reader("a b\nb c").format(format)).line(), 1);
    }
}

#[test]
fn dimacs_reads_with_its_optional_lines_and_either_count() {
    assert_eq!(graphs("p edge 3 2\nn 1 5\ne 1 2\ne 1 2"), "1-2 1-2 3");
    assert_eq!(graphs("p tw 3 2\n1 2\n1 2"), "1-2 1-2 3");
    assert_eq!(graphs("p edge 1 0\np edge 2 0\n"), "1 / 1 2");
    assert_eq!(plainly(reader("p col 3 1\nx SEED 4\ne 3 1\nd 1 LINF\nv 7\nv 8\n")), "3-1 2");
    let twice = "p col 4 6\ne 1 2\ne 2 3\ne 3 4\n";
    assert_eq!(plainly(reader(twice)), "1-2 2-3 3-4");
}

#[test]
fn nauty_lines_read_as_nauty_reads_them() {
    assert_eq!(graphs("B?"), "0 1 2");
    assert_eq!(graphs(">>sparse6<<\n:Ab\n?\n:@\n"), "0-1 0-1 /  / 0");
    for padded in [":An", ":An~~~"] {
        assert_eq!(plainly(reader(padded)), "0-1");
    }
    for damaged in [":~?@??", ":Bz??"] {
        refused(damaged, "cut short or damaged");
    }
}

#[test]
fn a_square_matrix_is_a_graph_and_any_other_is_bipartite() {
    for banner in ["%%MatrixMarket", "%MatrixMarket", "%% matrixmarket"] {
        let matrix = |rest| format!("{banner} matrix coordinate real general\n%why\n\n{rest}");
        assert_eq!(plainly(reader(&matrix("4 4 3\n2 1 -1e3\n3 3 1\n3 2 0\n"))), "2-1 3-3 3-2 4");
        assert_eq!(graphs(&matrix("2 3 3\n1 1 1\n2 1 1\n1 2 1\n")), "1-3 2-3 1-4 5");
        assert_eq!(graphs(&matrix("3 1 1\n3 1 1\n")), "3-4 1 2");
        refused(&matrix("2 3 1\n3 1 1\n"), "line 5: vertex 3 is out of range");
        refused(&matrix("2 2 2\n2 1 1\n"), "announces 2 values, but the matrix has 1");
    }
    refused("%%MatrixMarket matrix array real general\n2 2\n1\n0\n0\n1\n", "dense array");
}

#[test]
fn konect_keeps_two_sides_apart_and_one_side_together() {
    let rows = "\n% 3 2 2\n2 2 1 1200\n1 2 1 1300\n2 1 5 1400\n";
    assert_eq!(graphs(&format!("% bip positive{rows}")), "L2-R2 L1-R2 L2-R1");
    assert_eq!(graphs("%bip\n2\t1\n1\t2\n"), "L2-R1 L1-R2");
    assert_eq!(plainly(reader("% sym unweighted\n2 1\n1 1\n")), "2-1 1-1");
}

#[test]
fn a_format_that_is_not_read_is_named_wherever_its_lines_break() {
    for (name, words) in [
        ("DOT", &["graph", "G", "{", "a", "--", "b", "}"][..]),
        ("DOT", &["strict digraph", "{", "1", "->", "2", "}"]),
        ("GML", &["graph", "[", "node", "[", "id", "1", "]", "]"]),
        ("XML", &["<graphml>", "<graph>", "</graph>", "</graphml>"]),
        ("JSON", &["{", "\"nodes\":", "[]", "}"]),
        ("JSON", &["[", "[", "1,", "2", "]", "]"]),
        ("Pajek", &["*Vertices", "2", "*Edges", "1", "2"]),
    ] {
        for gap in [" ", "\n", "\r\n  "] {
            refused(&words.join(gap), name);
        }
    }
    refused("# a\nbob\ncy\n# bob\ncy\n", "LGL");
    refused("# a\nb 1.5\nc 2.0\n# b\nc 0.5\n", "LGL");
    refused("a: b\nb: c\nc: a\n", "adjacency list");
    refused("1: 2, 3\n2: 1, 3\n3: 1, 2\n", "adjacency list");
    refused("a 2\nb {'weight': 1}\nc {}\n", "adjacency list");
}

#[test]
fn a_file_whose_lines_would_pass_for_edges_is_refused_by_its_ending() {
    for (file, name) in [("a.adjlist", "adjacency"), ("A.METIS", "METIS"), ("a.lgl", "LGL")] {
        let named = || reader("0 1\n1 2\n").file_name(file);
        assert!(refusal(named()).to_string().contains(name));
        assert_eq!(plainly(named().format(Format::Edges)), "0-1 1-2");
    }
}
