//! How a lost player makes the win hard to find.

use super::{CombinatorialGame, Outcome, Status};

/// How many vertices and edges one choice may scan in all. That takes a few milliseconds.
const WORK: usize = 1 << 15;

/// The move that leaves the opponent the fewest winning replies, and the earliest of those.
///
/// `moves` are legal, and the most promising come first. Each trial scans a game of the given
/// `size`, so on a large one only the first few are tried, or none.
pub(crate) fn hardest_to_answer<G: CombinatorialGame + Clone>(
    game: &G,
    moves: impl IntoIterator<Item = G::Move>,
    size: usize,
) -> Option<G::Move> {
    let (mut moves, trials) = (moves.into_iter(), WORK / size);
    if trials < 2 {
        return moves.next();
    }
    let mut game = game.clone();
    moves.take(trials).min_by_key(|mv| {
        let replies = game.play(mv.clone()).map_or(usize::MAX, |()| game.winning_moves().len());
        game.undo();
        replies
    })
}

/// [`CombinatorialGame::allows_win_in_one`] for a game that is cheap to clone, and whose winner's
/// strongest move ends the game if any move does.
pub(crate) fn allows_win_in_one<G: CombinatorialGame + Clone>(
    game: &G,
    mv: &G::Move,
) -> Option<bool> {
    let (mover, mut game) = (game.status().mover()?, game.clone());
    game.play(mv.clone()).ok()?;
    let Some(winner) = game.outcome().winner().filter(|&winner| winner != mover) else {
        return Some(false);
    };
    if game.status() == Status::ToMove(winner) {
        game.play(game.strongest_move()?).ok()?;
    }
    Some(game.status() == Status::Over(Outcome::Win(winner)))
}
