//! Parity games and their solutions in PGSolver's format.

use std::format;
use std::io::{self, BufWriter, Read, Write};
use std::prelude::rust_2024::*;

use petgraph::graph::NodeIndex;

use super::FormatError;
use super::statements::{Tokens, read_text};
use crate::arena::{Arena, Player, Solution};
use crate::graph::{self, Adjacency, Vertex, node};
use crate::model::CertificateError;

/// A parity game in PGSolver's format: its [`Arena`], and what the file calls each vertex.
///
/// The arena numbers the vertices from 0, in ascending order of the file's ids.
///
/// ```
/// use graph_games::format::ParityFile;
/// use graph_games::search::Budget;
///
/// let file = ParityFile::read("parity 7;\n7 2 0 3, 7 \"home\";\n3 1 1 3;\n".as_bytes())?;
/// assert_eq!((file.id(1.into()), file.name(1.into())), (Some(7), Some("home")));
///
/// let (solution, mut text) = (file.arena().solve(Budget::default())?, Vec::new());
/// file.write_solution(&solution, &mut text)?;
/// assert_eq!(text, b"paritysol 7;\n3 1 3;\n7 0 7;\n");
/// file.verify(&file.read_solution(&text[..])?)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct ParityFile {
    arena: Arena,
    /// By vertex, and so in ascending order.
    ids: Vec<u32>,
    start: Option<NodeIndex>,
    /// All names in a row, and where each vertex's ends. An empty name is none.
    names: (String, Vec<usize>),
}

/// What a file says of one vertex.
struct Statement<'a> {
    id: u32,
    priority: u32,
    owner: Player,
    /// Among those of all statements.
    successors: [u32; 2],
    name: &'a str,
    offset: usize,
}

impl ParityFile {
    /// Reads a game, in O(n log n + m log n), and in O(n + m) if the ids count up from 0.
    ///
    /// # Errors
    ///
    /// The input cannot be read, breaks the grammar or is cut short. Or it repeats an id, names a
    /// successor or a start that it does not have, or has an owner other than 0 or 1.
    pub fn read(input: impl Read) -> Result<Self, FormatError> {
        Self::parse(read_text(input, &mut Vec::new())?)
    }

    /// The file of an arena, whose ids are its indices. The format has only parity games, so where
    /// the game ends, the file's game has a loop that the same player wins.
    pub fn new(arena: &Arena) -> Self {
        let bound = arena.vertices().last().map_or(0, |last| last.index() as u32 + 1);
        Self { arena: arena.clone(), ids: (0..bound).collect(), start: None, names: <_>::default() }
    }

    /// The game.
    pub fn arena(&self) -> &Arena {
        &self.arena
    }

    /// The vertex of the `start` statement, if there is one.
    pub fn start(&self) -> Option<NodeIndex> {
        self.start
    }

    /// The file's id of a vertex of the arena.
    pub fn id(&self, vertex: NodeIndex) -> Option<u32> {
        self.arena.owner(vertex).map(|_| self.ids[vertex.index()])
    }

    /// The vertex that has this id in the file.
    pub fn vertex(&self, id: u32) -> Option<NodeIndex> {
        place(&self.ids, id).map(node).filter(|&vertex| self.arena.owner(vertex).is_some())
    }

    /// The name in quotes, if the vertex has one. It may hold control characters.
    pub fn name(&self, vertex: NodeIndex) -> Option<&str> {
        let (text, ends) = &self.names;
        let end = *ends.get(vertex.index())?;
        let start = vertex.index().checked_sub(1).map_or(0, |before| ends[before]);
        Some(&text[start..end]).filter(|name| !name.is_empty())
    }

    /// [`Arena::verify`], with the file's ids in the error.
    ///
    /// # Errors
    ///
    /// The solution is false or incomplete.
    pub fn verify(&self, solution: &Solution) -> Result<(), CertificateError> {
        self.arena.verify_named(solution, |vertex| self.ids[vertex.index()])
    }

    /// Reads a solution of this game, which [`verify`](Self::verify) can then check.
    ///
    /// # Errors
    ///
    /// The input cannot be read, breaks the grammar or names an id that the game does not have.
    pub fn read_solution(&self, input: impl Read) -> Result<Solution, FormatError> {
        let mut bytes = Vec::new();
        let text = read_text(input, &mut bytes)?;
        let (mut words, mut entries) = (Tokens::new(text), Vec::new());
        let vertex = |words: &mut Tokens| {
            let (start, id) = (words.offset, words.number("an id")?);
            self.vertex(id)
                .ok_or_else(|| words.fault_at(start, format_args!("the game has no vertex {id}")))
        };
        words.header("paritysol")?;
        while !words.is_at_end() {
            let (tail, winner) = (vertex(&mut words)?, words.player("the winner")?);
            let choice = words.is_at_number().then(|| vertex(&mut words)).transpose()?;
            words.end_statement()?;
            // A written game has a loop where this one ends.
            let is_end = choice == Some(tail) && self.arena.winner_on_arrival(tail).is_some();
            entries.push((tail, winner, choice.filter(|_| !is_end)));
        }
        Ok(entries.into_iter().collect())
    }

    /// Writes the game, with its ids. Oink takes only ids without gaps, so an arena for it must have
    /// no holes.
    ///
    /// # Errors
    ///
    /// `output` fails.
    pub fn write(&self, output: impl Write) -> io::Result<()> {
        let (mut output, arena, id) =
            (BufWriter::new(output), &self.arena, |v: NodeIndex| self.ids[v.index()]);
        writeln!(output, "parity {};", self.ids.last().unwrap_or(&0))?;
        self.start.map_or(Ok(()), |start| writeln!(output, "start {};", id(start)))?;
        for vertex in arena.vertices() {
            let (priority, successors) = match arena.winner_on_arrival(vertex) {
                Some(winner) => (winner as u32, std::vec![vertex]),
                None => (arena.priority(vertex).unwrap_or(0), arena.successors(vertex).collect()),
            };
            let owner = arena.owner(vertex).map_or(0, |owner| owner as u8);
            write!(output, "{} {priority} {owner}", id(vertex))?;
            for (at, head) in successors.into_iter().enumerate() {
                write!(output, "{}{}", if at == 0 { ' ' } else { ',' }, id(head))?;
            }
            self.name(vertex).map_or(Ok(()), |name| write!(output, " \"{name}\""))?;
            writeln!(output, ";")?;
        }
        output.flush()
    }

    /// Writes a solution, which also solves the game as [`write`](Self::write) gives it.
    ///
    /// # Errors
    ///
    /// `output` fails, or the solution has a vertex that the game does not.
    pub fn write_solution(&self, solution: &Solution, output: impl Write) -> io::Result<()> {
        let id = |vertex: NodeIndex| {
            let unknown = || graph::GraphError::UnknownVertex { vertex: vertex.index() };
            self.id(vertex).ok_or_else(|| io::Error::new(io::ErrorKind::InvalidInput, unknown()))
        };
        let mut output = BufWriter::with_capacity(1 << 16, output);
        writeln!(output, "paritysol {};", self.ids.last().unwrap_or(&0))?;
        // `write!` would take a fifth of the time of a whole run.
        let mut digits = itoa::Buffer::new();
        for (vertex, winner, choice) in solution.iter() {
            output.write_all(digits.format(id(vertex)?).as_bytes())?;
            output.write_all([b" 0", b" 1"][winner as usize])?;
            // A written game has a loop where this one ends, which its owner must choose.
            let is_end = self.arena.winner_on_arrival(vertex).is_some();
            let owned_end = (is_end && self.arena.owner(vertex) == Some(winner)).then_some(vertex);
            if let Some(choice) = if is_end { owned_end } else { choice } {
                output.write_all(b" ")?;
                output.write_all(digits.format(id(choice)?).as_bytes())?;
            }
            output.write_all(b";\n")?;
        }
        output.flush()
    }

    fn parse(text: &str) -> Result<Self, FormatError> {
        let mut words = Tokens::new(text);
        let (header, start_offset, start) =
            (words.header("parity")?, words.offset, words.header("start")?);
        let (mut statements, mut heads) = (Vec::new(), Vec::new());
        while !words.is_at_end() || statements.is_empty() && header.is_none() {
            statements.push(Statement::read(&mut words, &mut heads)?);
            graph::check_size(statements.len(), heads.len()).map_err(|error| words.fault(error))?;
        }
        if !statements.is_sorted_by_key(|statement| statement.id) {
            statements.sort_by_key(|statement| statement.id);
        }
        if let Some([_, again]) = statements.windows(2).find(|pair| pair[0].id == pair[1].id) {
            let id = again.id;
            return Err(words.fault_at(again.offset, format_args!("vertex {id} is given twice")));
        }
        let ids: Vec<u32> = statements.iter().map(|statement| statement.id).collect();
        header.map_or(Ok(()), |header| check_header(header, &ids)).map_err(|it| words.fault(it))?;

        let vertex = |what: &str, id: u64, offset: usize| {
            let unknown = || format!("the {what} {id} is not a vertex of the game");
            let vertex = id.try_into().ok().and_then(|id| place(&ids, id));
            vertex.ok_or_else(|| words.fault_at(offset, unknown()))
        };
        let mut names = (String::new(), Vec::with_capacity(ids.len()));
        for Statement { successors: [first, end], name, offset, .. } in &statements {
            for head in &mut heads[*first as usize..*end as usize] {
                *head = vertex("successor", (*head).into(), *offset)?;
            }
            names.0.push_str(name);
            names.1.push(names.0.len());
        }
        let start = start.map(|id| vertex("start", id, start_offset).map(node));
        let lists = statements
            .iter()
            .map(|it| heads[it.successors[0] as usize..it.successors[1] as usize].iter().copied());
        let (owners, priorities) = statements.iter().map(|it| (it.owner, it.priority)).collect();
        let arena = Arena::of_lists(Adjacency::from_lists(ids.len(), lists), owners, priorities);
        Ok(Self { arena, start: start.transpose()?, ids, names })
    }
}

impl<'a> Statement<'a> {
    #[inline]
    fn read(words: &mut Tokens<'a>, heads: &mut Vec<u32>) -> Result<Self, FormatError> {
        let (offset, first) = (words.offset, heads.len() as u32);
        let (id, priority) = (words.number("a vertex's id")?, words.number("a priority")?);
        let (owner, mut has_more) = (words.player("the owner")?, words.is_at_number());
        while has_more {
            heads.push(words.number("a successor")?);
            has_more = words.eat(",");
        }
        let name = words.quoted()?.unwrap_or_default();
        words.end_statement()?;
        Ok(Self { id, priority, owner, successors: [first, heads.len() as u32], name, offset })
    }
}

/// Writers differ in whether the header is the highest id, one more, or the number of vertices.
fn check_header(header: u64, ids: &[u32]) -> Result<(), String> {
    let (count, highest) = (ids.len() as u64, ids.last().map_or(0, |&id| id.into()));
    if header == count || count > 0 && [highest, highest + 1].contains(&header) {
        return Ok(());
    }
    let fault = if header > highest { "so the input is cut short" } else { "which is more" };
    let vertices = super::error::counted(count, "vertex");
    Err(format!("the header says {header}, but read {vertices} with ids up to {highest}, {fault}"))
}

#[inline]
fn place(ids: &[u32], id: u32) -> Option<Vertex> {
    let is_dense = ids.last().is_some_and(|&last| last as usize + 1 == ids.len());
    if is_dense {
        ((id as usize) < ids.len()).then_some(id)
    } else {
        ids.binary_search(&id).ok().map(|at| at as Vertex)
    }
}
