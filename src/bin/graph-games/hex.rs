//! The `hex` command.

use graph_games::format::GraphFile;
use graph_games::hex::{Board, Rules};
use graph_games::petgraph::graph::NodeIndex;
use graph_games::{CombinatorialGame, HexGame, draw};

use crate::args::{HexArgs, HexGameArgs, OutputArgs};
use crate::failure::Failure;
use crate::input::{Kind, Source};
use crate::notation::{Notation, ParsesMoves, Vertices};
use crate::output::Output;
use crate::picture::Picture;
use crate::proved::sort_moves;
use crate::record::Record;
use crate::report::report;

pub fn run(args: &HexArgs) -> Result<(), Failure> {
    let (set_up @ HexGameArgs { reading, budget, .. }, text) = (&args.game, args.game.reading.text);
    let source = Source::new(set_up.place.as_deref(), text);
    let moves = Source::named(args.record.as_deref(), text);
    let inputs = moves.into_iter().chain(set_up.terminals.as_ref().map(|_| source));
    let wanted = OutputArgs { json: args.json, draw: args.draw.clone() };
    let mut output = Output::new(&wanted, Picture::Svg, inputs)?;
    let record = moves.map(Record::read).transpose()?;
    if let Some(terminals) = &set_up.terminals {
        for file in source.graphs(reading, Kind::Simple)? {
            let file = &file?;
            let mut game = on_graph((source, file), terminals, set_up)?;
            let shortfall =
                report(&Vertices(file), &mut game, record.as_ref(), (), budget, &mut output)?;
            output.leave_open(shortfall.map(|message| source.fault_in(file, message)))?;
        }
        return output.finish();
    }
    let (board, mut game) = on_board(set_up)?;
    let shortfall = report(&board, &mut game, record.as_ref(), (), budget, &mut output)?;
    if let Some(record) = record.filter(|_| args.draw.is_some()) {
        // The game itself goes to the end, since it knows what has been proved there.
        for (_, vertex) in record.play(&board, &on_board(set_up)?.1)?.0 {
            game.play(vertex).expect("it was played");
        }
    }
    output.draw(|| {
        let (winning, _) = sort_moves(&mut game);
        draw::hex_svg(&board.0, &game, &winning)
    })?;
    output.finish()?;
    shortfall.map_or(Ok(()), |message| Err(Failure::of("the board", message)))
}

pub fn on_board(args: &HexGameArgs) -> Result<(Hexagons, HexGame), Failure> {
    let size = args.place.as_ref().map_or("5".into(), |size| size.to_string_lossy());
    let (rows, columns) = size.split_once(['x', 'X', '×']).unwrap_or((&size, &size));
    let (Ok(rows @ 1..), Ok(columns @ 1..)) = (rows.parse(), columns.parse()) else {
        let cause =
            format!("{size:?} is not a size such as 7 or 4x6, and a file needs --terminals");
        return Err(Failure::usage("hex", cause));
    };
    let too_large = |_| Failure::usage("hex", "a board may have up to 254 cells, as 15 × 15 does");
    let board = Board::new(rows, columns).map_err(too_large)?;
    Ok((Hexagons(board), board.game(args.first.into())))
}

pub fn on_graph(
    (source, file): (Source<'_>, &GraphFile),
    terminals: &str,
    args: &HexGameArgs,
) -> Result<HexGame, Failure> {
    let terminals = Vertices(file).terminals(source, terminals)?.try_into();
    let terminals =
        terminals.map_err(|_| Failure::usage("--terminals", "Hex has two terminals"))?;
    let rules = Rules::new(terminals, args.first.into());
    HexGame::new(&file.graph(), rules).map_err(|error| source.fault_in(file, error))
}

/// The moves on a board, by the names of their cells.
pub struct Hexagons(pub Board);

impl ParsesMoves<HexGame> for Hexagons {
    fn read(&self, _: &HexGame, text: &str) -> Result<NodeIndex, String> {
        let last = || self.text(NodeIndex::new(self.0.rows() * self.0.columns() - 1));
        self.0.find(text.trim()).ok_or_else(|| format!("a move is a cell from a1 to {}", last()))
    }
}

impl Notation for Hexagons {
    type Move = NodeIndex;
    type Json = String;

    fn text(&self, vertex: NodeIndex) -> String {
        self.0.name(vertex).expect("the vertex is a cell of this board")
    }

    fn json(&self, vertex: NodeIndex) -> String {
        self.text(vertex)
    }
}
