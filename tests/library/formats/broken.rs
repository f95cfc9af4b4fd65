//! Broken graph files.

use graph_games::format::Hint;

use super::{names_a_flag, plainly, reader, refusal, refused};

#[test]
fn a_broken_graph_is_refused_with_its_line_and_cause() {
    for (text, line, cause) in [
        ("4 6\n0 1\n0 2\n", 3, "ends after 2 of the 6 edges"),
        ("4 2\n0 1\n0 9\n", 3, "vertex 9 is out of range: the vertices are 0 to 3"),
        ("2 2\n0 1\n1 2\n", 3, "vertex 2 is out of range"),
        ("4 2\n0 1\n0 x\n", 3, "expected two whole numbers"),
        ("4 2\n0 1\n0\n", 3, "expected two whole numbers"),
        ("1 0\n1 0\n2 1\n0 -4\n", 4, "vertex -4 is out of range"),
        ("1 0\n1 0\n-2 0\n", 3, "negative"),
        ("2 5\n0 7\n-1 -1\n", 3, "-1 -1 ends contest input"),
        ("a,b\nb\nb,c\n", 2, "needs two vertices"),
        ("a,b\n\"b,c\na,c\n", 2, "quote that does not close"),
        ("from,to\na\nb,c\nc,d\n", 2, "needs two vertices"),
        ("a b\nb c\nNew York a\n", 3, "in quotes"),
        ("a -- b\nb -- c\n", 1, "second vertex"),
        ("from to km\na b 3\nNew York a\n", 3, "in quotes"),
        ("from to km\na -- b\n", 2, "second vertex"),
        ("from,to\n(0, 1)\n", 2, "in brackets"),
        ("a | b\nb | c\n", 1, "second vertex"),
        ("a to b\nb to c\n", 1, "connector"),
        ("(0, 1)\n(1, 2)\n", 1, "in brackets"),
        ("[(0, 1), (1, 2), (2, 0)]\n", 1, "in brackets"),
        ("0 1 1\n1 0 1\n1 1 0\n", 1, "adjacency matrix"),
        ("0,2,0,0\n2,0,1,0\n0,1,0,3\n0,0,3,0\n", 1, "adjacency matrix"),
        ("0 1 2 3\n1 2 3\n2 3\n", 2, "more or fewer numbers"),
        ("3 2 0 2\n0 1\n1 2\n2 0\n0 2\n", 2, "more or fewer numbers"),
        ("from,to\na,b\nWashington, DC,b\n", 3, "more fields than the header"),
        ("1-2\n2-3\n", 1, "between its vertices"),
        ("source,target\n", 1, "no edge follows"),
        ("p edge 2 1\ne 0 1\n", 2, "vertex 0 is out of range"),
        ("p edge 2 3\ne 1 2\n", 1, "announces 3 edges, but the graph has 1"),
        ("p edge 2 1\ne 1\n", 2, "expected `p edge n m` or `e u v`"),
        ("c no header\ne 1 2\ne 2 3\n", 2, "before the line `p edge n m`"),
        ("C~\nD~\n", 2, "has 2 characters of edges, and this line has 1"),
        ("C~\nC!\n", 2, "'!' is not a character of graph6"),
        ("A~\n", 1, "padding"),
        ("~?\n", 1, "cut short"),
        ("&AG\n", 1, "digraph6"),
        ("+B_G\n", 1, "digraph6"),
        (":An\n;n\n", 2, "incremental"),
        (":An\n:An\n;\n", 3, "incremental"),
        ("(a, 1) (a, 2)\n", 1, "in brackets"),
        ("0 1\n\0\0\n", 2, "binary"),
        ("2 5\n0 7\né \0\n1 2\n", 3, "binary"),
    ] {
        let error = reader(text).find_map(Result::err).unwrap_or_else(|| panic!("{text:?}"));
        let message = error.to_string();
        assert!(error.line() == line && message.contains(cause), "{text:?}: {error}");
        assert!(!names_a_flag(&message), "{message}");
    }
    assert!(refusal(reader(b"\xff\xfe0\0 \x001")).to_string().contains("does not decode"));
}

#[test]
fn a_hint_counts_columns_as_the_reader_does() {
    let list = "a to b\nb to c\n";
    assert_eq!(refused(list, "connector"), [Hint::Columns(0, 2)]);
    assert_eq!(plainly(reader(list).columns(0, 2)), "a-b b-c");
}
