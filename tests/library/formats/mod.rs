//! The readers, on files as people save them.

mod banners;
mod boards;
mod broken;
mod contest;
mod directed;
mod edge_lists;
mod fuzz;
mod marked;
mod parity;
mod saved;
mod streaming;

use graph_games::format::{FormatError, GraphFile, GraphReader, Hint};

type Reader<'a> = GraphReader<&'a [u8]>;

fn reader(text: &(impl AsRef<[u8]> + ?Sized)) -> Reader<'_> {
    GraphReader::new(text.as_ref())
}

/// The edges by their names, as in `a-b b-c`, and then each isolated vertex.
fn spelled(file: &GraphFile) -> String {
    let (graph, name) = (file.graph(), |vertex| file.name(vertex).unwrap().to_string());
    let edges = graph.raw_edges().iter().map(|e| name(e.source()) + "-" + &name(e.target()));
    let isolated = graph.node_indices().filter(|&v| graph.neighbors(v).next().is_none());
    edges.chain(isolated.map(name)).collect::<Vec<_>>().join(" ")
}

/// The graphs, with a slash between them, and all their notes.
#[track_caller]
fn read(reader: Reader) -> (String, Vec<String>) {
    let files: Vec<GraphFile> = reader.collect::<Result<_, _>>().unwrap();
    let notes: Vec<String> = files.iter().flat_map(|file| file.notes().to_vec()).collect();
    assert!(!notes.iter().any(|note| names_a_flag(note)), "{notes:?}");
    (files.iter().map(spelled).collect::<Vec<_>>().join(" / "), notes)
}

#[track_caller]
fn graphs(text: &str) -> String {
    read(reader(text)).0
}

/// The graphs of a file that needs no note.
#[track_caller]
fn plainly(reader: Reader) -> String {
    let (graphs, notes) = read(reader);
    assert!(notes.is_empty(), "{graphs}: {notes:?}");
    graphs
}

/// The error, which must come before any graph.
#[track_caller]
fn refusal(mut reader: Reader) -> FormatError {
    let error = reader.next().unwrap().map(|file| spelled(&file)).unwrap_err();
    assert!(reader.next().is_none() && !names_a_flag(&error.to_string()), "{error}");
    error
}

/// The hints of the error, which holds `cause`.
#[track_caller]
fn refused(text: &str, cause: &str) -> Vec<Hint> {
    let error = refusal(reader(text));
    assert!(error.to_string().contains(cause), "{text:?}: {error}");
    error.hints().to_vec()
}

fn names_a_flag(message: &str) -> bool {
    message.split(" --").skip(1).any(|rest| rest.starts_with(char::is_alphabetic))
}
