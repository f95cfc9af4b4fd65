//! The rules and positions of the directed games and the chase, as text for a terminal.

use graph_games::{CombinatorialGame, DirectedGeographyGame, Seat, TokenGame};

use super::boards::TextBoard;
use super::ink::{BLUE, RED, YELLOW, inked};
use crate::cops::{Chase, Role};
use crate::notation::{Game, Notation, Vertices};
use crate::words::{Spelled, Word};

impl TextBoard<TokenGame> for Vertices<'_> {
    const PLAYERS: [Seat; 2] = [Seat::First, Seat::Second];
    const RULES: &'static str = "\
        Move the token along an arc; whoever cannot loses, and endless play is a draw.\n\
        Type the vertex's name, in quotes if it is also a command.";

    fn draw(&self, game: &TokenGame) -> String {
        let token = inked(self.text(game.token()), YELLOW);
        format!("token: {token}\nmoves: {}\n", self.texts(game.legal_moves()))
    }
}

impl TextBoard<DirectedGeographyGame> for Vertices<'_> {
    const PLAYERS: [Seat; 2] = [Seat::First, Seat::Second];
    const RULES: &'static str = "\
        Move the token along an arc to a vertex that it has not visited; whoever cannot\n\
        loses.\n\
        Type the vertex's name, in quotes if it is also a command.";

    fn draw(&self, game: &DirectedGeographyGame) -> String {
        self.walked(game.path().collect(), game.legal_moves())
    }
}

impl<G: Game<Player = Seat, Move: Word>> TextBoard<G> for Spelled<'_, G::Move> {
    const PLAYERS: [Seat; 2] = [Seat::First, Seat::Second];
    const RULES: &'static str = "\
        Name an unused word of the list that starts with the last letter of the one\n\
        before; whoever cannot loses.\n\
        Type the word, in quotes if it is also a command.";

    fn draw(&self, game: &G) -> String {
        let chain = inked(self.texts(game.history()), YELLOW);
        format!("chain: {chain}\nmoves: {}\n", self.texts(game.legal_moves()))
    }
}

impl TextBoard<Chase> for Vertices<'_> {
    const PLAYERS: [Role; 2] = [Role::Cops, Role::Robber];
    const RULES: &'static str = "\
        Each cop is placed, and then the robber. In that order they step along an edge or\n\
        stay. The cops win by meeting the robber, and escape forever is a draw.\n\
        Type a vertex's name, in quotes if it is also a command.";

    fn draw(&self, Chase(game): &Chase) -> String {
        let map = self.with_neighbors(self.0.graph().node_indices());
        let (cops, robber) =
            (inked(self.texts(game.cops()), BLUE), inked(self.texts(game.robber()), RED));
        let piece = game.next_cop().map_or("the robber".into(), |cop| format!("cop {}", cop + 1));
        let moves = match self.texts(game.legal_moves()) {
            moves if moves.is_empty() => moves,
            moves => format!("moves of {piece}: {moves}\n"),
        };
        format!("{map}  cops: {cops}\nrobber: {robber}\n{moves}")
    }
}
