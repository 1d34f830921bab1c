//! The buttons of a finished board, which lead on to the next thing to do.

use super::catalogue::t;
use super::{Choice, Screen, courses};
use crate::game::{Kind, Rematch};
use crate::host::{Board, BoardAction, Control};

pub fn add(screen: &mut Screen, board: &Board, rematch: Rematch) {
    let game = &board.game;
    let again = Choice::main(t!("button-rematch"), Control::Board(game.id(), BoardAction::Rematch));
    let mut buttons = Vec::from_iter((rematch != Rematch::Begun).then_some(again));
    match (game.kind(), &board.rated_match) {
        (&Kind::Lesson(rung), _) => buttons = courses::after_lesson(board, rung),
        (&Kind::Puzzle(..), _) => buttons = courses::after_puzzle(game),
        (_, Some(rated_match)) if !rated_match.is_decided_by(game.id()) => return,
        (_, Some(rated_match)) => {
            let first = rated_match.state.games.first().filter(|&&first| first != game.id());
            buttons.extend(first.map(|&first| Choice::quiet(t!("button-review-first"), Control::Review(first))));
        }
        (_, None) => {}
    }
    buttons.extend((game.ply() > 0).then(|| Choice::quiet(t!("button-review"), Control::Review(game.id()))));
    screen.buttons(buttons);
}
