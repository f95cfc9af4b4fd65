//! The `hex` command.

use graph_games::format::{GraphFile, HexFile};
use graph_games::hex::{Board, Rules, SwapGame};
use graph_games::petgraph::graph::NodeIndex;
use graph_games::{Color, CombinatorialGame, HexGame, draw};

use crate::args::{HexArgs, HexGameArgs, OutputArgs};
use crate::failure::Failure;
use crate::input::{Kind, Source};
use crate::notation::{Notation, ParsesMoves, Vertices};
use crate::output::Output;
use crate::picture::Picture;
use crate::proved::sort_moves;
use crate::record::{Record, play_after};
use crate::report::{Judge, report};

pub fn run(args: &HexArgs) -> Result<(), Failure> {
    let (set_up @ HexGameArgs { reading, budget, .. }, text) = (&args.game, args.game.reading.text);
    let source = Source::new(set_up.place.as_deref(), text);
    let moves = Source::named(args.record.as_deref(), text);
    let inputs =
        moves.into_iter().chain((set_up.terminals.is_some() || is_sgf(set_up)).then_some(source));
    let wanted = OutputArgs { json: args.json, draw: args.draw.clone() };
    let mut output = Output::new(&wanted, Picture::Svg, inputs)?.with_proofs(&args.proofs)?;
    let record = moves.map(Record::read).transpose()?;
    let judge = if args.explain { Judge::History } else { record.as_ref().into() };
    if let Some(terminals) = &set_up.terminals {
        for file in source.graphs(reading, Kind::Simple)? {
            let file = &file?;
            let mut game = on_graph((source, file), terminals, set_up)?;
            play_after(args.after.as_deref(), &Vertices(file), &mut game)?;
            let shortfall = report(&Vertices(file), &mut game, judge, (), budget, &mut output)?;
            output.leave_open(shortfall.map(|message| source.fault_in(file, message)))?;
        }
        return output.finish();
    }
    let (board, mut game) = on_board(set_up)?;
    match args.after.as_deref() {
        Some(moves) if moves.split_whitespace().any(is_swap) => {
            let mut swapping = with_swap(&board, &game)?;
            play_after(Some(moves), &board, &mut swapping)?;
            game = swapping.position().clone();
        }
        moves => play_after(moves, &board, &mut game)?,
    }
    let shortfall = report(&board, &mut game, judge, (), budget, &mut output)?;
    if let Some(record) = record.as_ref().filter(|_| args.draw.is_some()) {
        // The game itself goes to the end, since it knows what has been proved there.
        for (_, vertex) in record.play(&board, &game)?.0 {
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

/// Little Golem's files end in `.hsgf`.
fn is_sgf(args: &HexGameArgs) -> bool {
    let name = args.place.as_ref().map(|place| place.to_string_lossy().to_lowercase());
    name.is_some_and(|name| name == "-" || name.ends_with("sgf"))
}

fn is_swap(text: &str) -> bool {
    text.trim().eq_ignore_ascii_case("swap")
}

pub fn on_board(args: &HexGameArgs) -> Result<(Hexagons, HexGame), Failure> {
    if is_sgf(args) {
        if args.first.is_some() {
            return Err(Failure::usage("--first", "the file says who is to move"));
        }
        let source = Source::new(args.place.as_deref(), args.reading.text);
        let file = HexFile::read(source.open()?).map_err(|error| source.refusal(&error))?;
        return Ok((Hexagons(file.board()), file.game()));
    }
    let size = args.place.as_ref().map_or("5".into(), |size| size.to_string_lossy());
    let (rows, columns) = size.split_once(['x', 'X', '×']).unwrap_or((&size, &size));
    let (Ok(rows @ 1..), Ok(columns @ 1..)) = (rows.parse(), columns.parse()) else {
        let cause =
            "is not a size such as 7 or 4x6, nor a file in .sgf, and a graph needs --terminals";
        return Err(Failure::usage("hex", format_args!("{size:?} {cause}")));
    };
    let too_large = |_| Failure::usage("hex", "a board may have up to 254 cells, as 15 × 15 does");
    let board = Board::new(rows, columns).map_err(too_large)?;
    Ok((Hexagons(board), board.game(args.first.map_or(Color::Red, Color::from))))
}

/// The same game under the swap rule.
pub fn with_swap(Hexagons(board): &Hexagons, game: &HexGame) -> Result<SwapGame, Failure> {
    let mut start = game.clone();
    while start.undo().is_some() {}
    let is_empty = start.legal_moves().count() == board.rows() * board.columns();
    let swapping =
        start.status().mover().filter(|_| is_empty).and_then(|first| SwapGame::new(*board, first));
    let mut swapping = swapping
        .ok_or_else(|| Failure::usage("swap", "the rule needs a square board that starts empty"))?;
    game.history().for_each(|mv| swapping.play(mv).expect("it was played"));
    Ok(swapping)
}

pub fn on_graph(
    (source, file): (Source<'_>, &GraphFile),
    terminals: &str,
    args: &HexGameArgs,
) -> Result<HexGame, Failure> {
    let terminals = Vertices(file).terminals(source, terminals)?.try_into();
    let terminals =
        terminals.map_err(|_| Failure::usage("--terminals", "Hex has two terminals"))?;
    let rules = Rules::new(terminals, args.first.map_or(Color::Red, Color::from));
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

impl ParsesMoves<SwapGame> for Hexagons {
    fn read(&self, game: &SwapGame, text: &str) -> Result<NodeIndex, String> {
        if is_swap(text) { Ok(game.swap()) } else { self.read(game.position(), text) }
    }
}

impl Notation for Hexagons {
    type Move = NodeIndex;
    type Json = String;

    fn text(&self, vertex: NodeIndex) -> String {
        self.0.name(vertex).unwrap_or_else(|| "swap".into())
    }

    fn json(&self, vertex: NodeIndex) -> String {
        self.text(vertex)
    }
}
