//! Separators, quotes, headers and columns.

use graph_games::format::{BothDirections, Hint, Spelling};

use super::{graphs, plainly, read, reader, refusal, refused};

#[test]
fn an_edge_list_reads_with_any_separator_quotes_header_and_extra_columns() {
    for list in [
        "a b\nb c\n",
        "a,b\nb,c\n,\n",
        "a, b\nb , c\n",
        "a;b;1,5\nb;c;2,5\n",
        "sep=;\na;b\nb;c\n",
        "from\tto\tnote\na\tb\tsome remark\nb\tc\tmore\n",
        "a\tb\nb c\n",
        "\"a\",\"b\"\n'b',“c”\n",
        "a b 0.5\nb c\n",
        "a b {'weight': 3, 'color': 'red'}\nb c {}\n",
        "Source,Target\na,b\nb,c\n",
        ",weight,from_id,to_id\n0,9,a,b\n1,9,b,c\n",
        "person1,person2\na,b\nb,c\n",
        "site_a site_b\na b\nb c\n",
        "from_name,from_id,to_id\nx,a,b\ny,b,c\n",
        "person,friend,years\na,b,1\nb,c,2\n",
        "A title, with a comma\n,,\nnode1,node2\na,b\nb,c\n",
        ",a,b\n,b,c\n",
        "from,to\na,b\nfrom,to\nb,c\n",
        "% KONECT's remark\na b\nb c\n",
    ] {
        assert_eq!(graphs(list), "a-b b-c", "{list}");
    }
    for list in [
        "0 5\n5 30\n",
        "u,v\n0,5\n5,30\n",
        "x y\n0 5 1,5\n5;30\n",
        "0.0,5.0\n5,30.0\n",
        "u,v\n0.0,5.0\n5.0,30.0\n",
        "0 5 road\n5 30 ferry\n",
        "3\n0 5\n5 30\n",
        "from,to\n0,5\n5,30",
    ] {
        assert_eq!(graphs(list), "0-5 5-30", "{list}");
    }
}

#[test]
fn the_row_names_of_pandas_and_r_are_no_vertices() {
    for (table, graph) in [
        (",0,1\n0,a,b\n1,b,c\n", "a-b b-c"),
        (",0,1\n0,7,8\n1,8,9\n", "7-8 8-9"),
        (",u,v\n0,0,5\n1,5,30\n", "0-5 5-30"),
        ("\tleft\tright\n4\ta\tb\n9\tb\tc\n", "a-b b-c"),
        ("\"\",\"V1\",\"V2\"\n\"1\",\"a\",\"b\"\n\"2\",\"b\",\"c\"\n", "a-b b-c"),
        ("\"\";\"from\";\"to\"\n\"x\";1;2\n\"y\";2;3\n", "1-2 2-3"),
        ("\"from\" \"to\"\n\"1\" 1 2\n\"2\" 1 3\n", "1-2 1-3"),
        ("\"V1\" \"V2\"\n\"1\" \"a\" \"b\"\n\"2\" \"b\" \"c\"\n", "a-b b-c"),
    ] {
        assert_eq!(plainly(reader(table)), graph, "{table}");
    }
}

#[test]
fn a_table_is_split_by_rfc_4180() {
    for (table, graph) in [
        ("from,to,note\na,b,\"1\n\n2,3\n# 4\"\nb,c,\n", "a-b b-c"),
        ("note;from;to\r\n\"x\r\n\"\"y\"\"\";a;b\r\nz;b;c\r\n", "a-b b-c"),
        ("from,to\n\"a\nb\",c\nc,d\n", "a\nb-c c-d"),
        ("from,to,km\n's Gravendeel,Dunkin',3\n", "'s Gravendeel-Dunkin'"),
        ("from;to\n'90s;Rock 'n'\n", "'90s-Rock 'n'"),
        ("from\tto\n10 20\t30 40\n30 40\t5\n", "10 20-30 40 30 40-5"),
        ("from,to\n1 2,3 4\n", "1 2-3 4"),
        ("a,\"say \"\"hi\"\", # now\"\nb,a", "a-say \"hi\", # now b-a"),
    ] {
        assert_eq!(plainly(reader(table)), graph, "{table}");
    }
}

#[test]
fn names_stay_as_the_file_has_them() {
    for (list, graph) in [
        ("Hall,Room #1\nHall,Room #2", "Hall-Room #1 Hall-Room #2"),
        ("C# F\nC# 't", "C#-F C#-'t"),
        ("007 008\n007 009", "007-008 007-009"),
        ("source target\ntarget sink", "source-target target-sink"),
        ("c d\nc e", "c-d c-e"),
    ] {
        assert_eq!(graphs(list), graph);
    }
}

#[test]
fn a_comment_that_could_be_data_is_read_or_refused() {
    assert_eq!(graphs("a #b\n#b #c\n#c d\n"), "a-#b #b-#c #c-d");
    assert_eq!(graphs("from;to\n#b;#c\nd;#b\n"), "#b-#c d-#b");
    for (list, with, without) in [
        ("a,b\n#c,a\nb,e\n", "a-b b-e", "a-b #c-a b-e"),
        ("from\tto\na\tNo # 1\n", "a-No", "a-No # 1"),
        ("a b\n#c #d\nb e\n", "a-b b-e", "a-b #c-#d b-e"),
    ] {
        assert_eq!(refused(list, "line 2: "), [true, false].map(Hint::Comments));
        assert_eq!([true, false].map(|it| plainly(reader(list).comments(it))), [with, without]);
    }
    for list in [
        "a,b\n# c, and d\nb,e\n",
        "#from to\na b\nb e\n",
        "a b # c d\nb e\n",
        "a,b\n#a,e\nb,e\n",
        "# a\na,b\n# b\nb,e\n",
    ] {
        assert_eq!(plainly(reader(list)), "a-b b-e");
    }
}

#[test]
fn a_list_with_two_readings_is_refused_with_a_hint_for_each() {
    let first_line = &[1, 0].map(Hint::HeaderLines)[..];
    let columns = &[Hint::Columns(0, 1), Hint::Columns(0, 2), Hint::Columns(1, 2)][..];
    let spellings = &[Spelling::Loose, Spelling::Exact].map(Hint::Spelling)[..];
    for (list, cause, hints) in [
        ("Person,Friend\na,b\nb,c\n", "may be a title or header", first_line),
        ("u v\na b\nb c\n", "may be a title or header", first_line),
        ("Isla,\na,b\nb,c\n", "may be a title or header", first_line),
        ("hub 1\n0 1\n1 2\n", "line 1", first_line),
        ("a b\nb c\n1 2\n2 3\n3 4\n", "stands among numbers", &spellings[1..]),
        ("5\n0 1\n1 2\n", "counts neither", &[Hint::HeaderLines(1)]),
        ("Oslo,b\nb,OSLO.\n", "line 2: \"OSLO.\" and \"Oslo\" may be one vertex", spellings),
        ("Oslo,b\nb,\u{ff2f}slo\n", "may be one vertex", spellings),
        ("0 1\n1 2\n2 3\nTotal 6\n", "line 4: \"Total\" stands among numbers", &spellings[1..]),
        ("a pp b\nb pp c\n", "more than two columns of names", columns),
        ("1,Oslo,Alta\n2,Alta,Bodø\n", "more than two columns of names", columns),
        ("id,a,b\n7,0,5\n8,5,30\n", "number the edges", &[columns[2], columns[0]]),
        ("0 1 1 2 2 0\n", "several edges", &columns[..1]),
        ("0 1 2\n1 0 2\n2 0 1\n", "adjacency", &columns[..1]),
    ] {
        assert_eq!(refused(list, cause), hints, "{list}");
    }
    let error = refusal(reader("Person,Friend\na,b\nb,c\n")).to_string();
    assert!(error.ends_with("call `header_lines(1)` or `header_lines(0)`"), "{error}");
}

#[test]
fn only_what_holds_no_edge_gets_a_note() {
    assert_eq!(
        read(reader("My graph\n0 1\n1 2\n")).1,
        ["line 1: skipped \"My graph\" as a title or header"]
    );
    assert!(read(reader("from,to\na,b\nfrom,to\nb,c\n")).1[0].starts_with("line 3: skipped"));
    assert_eq!(plainly(reader("a b 0.5\nb c 1.5\n")), "a-b b-c");
    assert_eq!(plainly(reader("v1 v2\nv3 v4\nv4 v10\n")), "v1-v2 v3-v4 v4-v10");
    assert_eq!(plainly(reader("s 1\ns 2\n1 3\n2 3\n")), "s-1 s-2 1-3 2-3");
}

#[test]
fn a_row_with_only_a_first_end_is_a_vertex_without_an_edge() {
    for (table, graph) in [
        ("source,target\nIsla,\na,b\nb,\n", "a-b Isla"),
        ("id;from;to;km\n1;a;b;3\n2;Isla;;\n", "a-b Isla"),
        ("a\tb\nIsla\t\nb\tc\n", "a-b b-c Isla"),
        ("from,to\na,b\nIsla,NULL\nSkye,\\N\n", "a-b Isla Skye"),
        ("0,1\n1,2\n7,\n", "0-1 1-2 7"),
        ("from,to\na,\nb,\nc,\nd,\n", "a b c d"),
    ] {
        assert_eq!(plainly(reader(table)), graph, "{table}");
    }
    refused("from,to,km\na,b,3726\nTotal,,3726\n", "line 3: \"Total,,3726\" is not an edge");
}

#[test]
fn what_the_reader_is_told_needs_no_note() {
    for told in [
        reader("id,source,target\n7,0,5\n8,5,30\n").header_lines(1),
        reader("id,start,end\n7,0,5\n8,5,30\n").header_lines(1).columns(1, 2),
        reader("Roads from here to there\n0 5\n5 30\n").header_lines(1),
        reader("5 pp 0\n30 pp 5\n").columns(2, 0),
        reader("\"from\" \"to\"\n\"1\" 0 5\n\"2\" 5 30\n").columns(1, 2),
        reader("0 5 9 9\n5 30\n").columns(0, 1),
    ] {
        assert_eq!(plainly(told), "0-5 5-30");
    }
    assert_eq!(read(reader("from,to\na,b\n").header_lines(0)).0, "from-to a-b");
    assert_eq!(refusal(reader("a b c\na b\n").columns(1, 2)).line(), 2);
}

#[test]
fn edges_in_both_directions_need_a_meaning() {
    let meanings = [BothDirections::Merge, BothDirections::Keep];
    for doubled in [
        "from to\n1 2\n2 1\n2 3\n3 2",
        "p edge 3 4\ne 1 2\ne 2 1\ne 2 3\ne 3 2",
        "p edge 3 2\ne 1 2\ne 2 1\ne 2 3\ne 3 2",
        "%%MatrixMarket matrix coordinate pattern general\n3 3 4\n1 2\n2 1\n2 3\n3 2",
    ] {
        assert_eq!(refused(doubled, "once in each direction"), meanings.map(Hint::BothDirections));
        let [merged, kept] = meanings.map(|it| plainly(reader(doubled).both_directions(it)));
        assert_eq!([merged, kept], ["1-2 2-3", "1-2 2-1 2-3 3-2"]);
    }
    refused("a b\nb a\nb c\nc b\nc a", "once in each direction");
    assert_eq!(graphs("a b\nb a\nb c\nb c"), "a-b b-a b-c b-c");
}

#[test]
fn a_name_is_one_vertex_in_either_unicode_form() {
    for [whole, parts] in
        [["café", "cafe\u{301}"], ["가", "\u{1100}\u{1161}"], ["が", "か\u{3099}"]]
    {
        let text = format!("a,{parts}\n{whole},b\n");
        assert_eq!(plainly(reader(&text)), format!("a-{whole} {whole}-b"));
        let file = reader(&text).next().unwrap().unwrap();
        assert_eq!([file.vertex(whole), file.vertex(parts)], [Some(1.into()); 2]);
    }
    assert_eq!(read(reader("x² x2\n").spelling(Spelling::Exact)).0, "x²-x2");
}

#[test]
fn the_spelling_says_whether_names_that_look_alike_are_one_vertex() {
    let read =
        |spelling| plainly(reader("Oslo,b\nd,OSLO\nc,Os lo\n").header_lines(0).spelling(spelling));
    assert_eq!(read(Spelling::Loose), "Oslo-b d-Oslo c-Oslo");
    assert_eq!(read(Spelling::Exact), "Oslo-b d-OSLO c-Os lo");
}
