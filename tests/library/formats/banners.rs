//! What a file says of itself: its direction, and its counts.

use graph_games::format::Hint;

use super::{plainly, read, reader, refused};

#[test]
fn every_way_to_say_undirected_gives_both_arcs_once() {
    for top in [
        "p edge 2 1\ne",
        "P COL 2 1\nE",
        "p tw 2 1\n",
        "# Undirected graph: a.txt\n# Nodes: 2 Edges: 1\n",
        "% sym\n",
    ] {
        let text = format!("{top} 2 1\n");
        assert_eq!(plainly(reader(&text).directed()), "2-1 1-2", "{text}");
        assert_eq!(plainly(reader(&text)), "2-1");
    }
    assert_eq!(plainly(reader("% bip unweighted\n2 1\n").directed()), "L2-R1 R1-L2");
    assert_eq!(plainly(reader("p edge 2 2\ne 2 1\ne 1 2\n").directed()), "2-1 1-2");
    assert_eq!(read(reader("p edge 2 2\ne 2 1\n").directed()).0, "2-1 1-2");
}

#[test]
fn arcs_stay_arcs_whatever_a_later_comment_says() {
    for top in [
        "% asym unweighted\n% sym is the other file\n",
        "% asym unweighted\n% bip is the other file\n",
        "# Directed graph\n# Undirected graph: see b.txt\n# Nodes: 2 Edges: 1\n",
        "%%MatrixMarket matrix coordinate pattern general\n% sym or not\n2 2 1\n",
        "p edge 2 1\na",
        "p sp 2 1\n",
    ] {
        assert_eq!(plainly(reader(&format!("{top} 2 1\n")).directed()), "2-1", "{top}");
    }
}

#[test]
fn konects_counts_add_the_isolated_vertices_and_catch_a_file_that_is_cut() {
    assert_eq!(plainly(reader("% sym unweighted\n% 2 5 5\n4 2\n2 1\n")), "4-2 2-1 3 5");
    assert_eq!(plainly(reader("% bip unweighted\n% 2 1 2\n1 1\n1 2\n")), "L1-R1 L1-R2");
    for top in ["% sym unweighted\n% 3 4 4", "% asym positive\n% 1 3 3", "% bip x\n% 3 2 3"] {
        refused(&format!("{top}\n1 2\n2 3\n"), "line 2: this line announces");
    }
    refused("% sym unweighted\n% 1 999999999 999999999\n1 2\n", "too large");
}

#[test]
fn counts_that_cannot_be_met_are_refused_unless_they_are_titles() {
    for top in [
        "% bip unweighted\n% 1 2 1",
        "% sym unweighted\n% 1 1 1",
        "# Undirected graph\n# Nodes: 3 Edges: 1",
        "# Directed graph\n# Nodes: 2 Edges: 7",
    ] {
        let text = format!("{top}\n1 2\n");
        assert_eq!(refused(&text, "line 2: this line announces"), [Hint::HeaderLines(2)]);
        plainly(reader(&text).header_lines(2));
    }
    assert_eq!(plainly(reader("# Directed graph\n# Nodes: 2 Edges: 1\n0\t9\n")), "0-9");
}
