//! The buttons of a finished board, which lead on to the next thing to do.

use super::catalogue::t;
use super::{Choice, Screen, courses, rules, set, tournament};
use crate::game::lesson::{Rung, next_step};
use crate::game::setup::Setup;
use crate::game::{Game, Kind, Match, Rematch, Side};
use crate::host::{Board, BoardAction, Control, Topic};

pub fn add(screen: &mut Screen, board: &Board, rematch: Rematch) {
    let game = &board.game;
    let again = Choice::main(t!("button-rematch"), Control::Board(game.id(), BoardAction::Rematch));
    let again = (rematch != Rematch::Begun).then_some(again);
    let review = review(game);
    match (game.kind(), &board.rated_match) {
        (&Kind::Lesson(rung), _) => screen.buttons(courses::after_lesson(board, rung).into_iter().chain(review)),
        (&Kind::Set(id, index, _), _) => screen.buttons(set::after_try(game, id, index).into_iter().chain(review)),
        (&Kind::Puzzle(..), _) => screen.buttons(courses::after_puzzle(game).into_iter().chain(review)),
        (Kind::Match(..) | Kind::Tournament(..), Some(rated_match)) if rated_match.is_decided_by(game.id()) => {
            let next = rated_match.state.tournament.map(tournament::standings_button).or(again);
            screen.buttons(next.into_iter().chain(reviews(game, rated_match))).buttons(lesson(game))
        }
        (Kind::Match(..) | Kind::Tournament(..), _) => screen,
        (Kind::Casual(setup), _) if game.bot().is_some() && game.winner() == Some(Side::A) => {
            let again = again.map(|again| Choice::quiet(again.label, again.control));
            screen.buttons([level_up(game, setup), again, review].into_iter().flatten()).buttons(friend(game, setup))
        }
        (Kind::Casual(setup), _) => {
            screen.buttons(again.into_iter().chain(review)).buttons(lesson(game).into_iter().chain(friend(game, setup)))
        }
    };
    let is_alone = game.bot().is_some() && game.place().server.is_none() && matches!(game.kind(), Kind::Casual(_));
    screen.lines(is_alone.then(|| t!("board-friend")));
}

fn review(game: &Game) -> Option<Choice> {
    (game.ply() > 0).then(|| Choice::quiet(t!("button-review"), Control::Review(game.id())))
}

/// For the last game of a match, and for the one before it.
pub fn reviews(last: &Game, rated_match: &Match) -> impl Iterator<Item = Choice> {
    let first = rated_match.state.games.first().filter(|&&first| first != last.id());
    review(last).into_iter().chain(first.map(|&first| Choice::quiet(t!("button-review-first"), Control::Review(first))))
}

fn level_up(game: &Game, setup: &Setup) -> Option<Choice> {
    let next = next_step(&Setup { order: Some(game.order_of(Side::A)), ..setup.clone() }, game.start())?;
    let label = match next.level.filter(|_| next.level != game.bot()) {
        Some(level) => t!("button-next-level", level = rules::level(level)),
        None => t!("button-next-game"),
    };
    Some(Choice::main(label, Control::Start(next)))
}

/// For the loser: the game's lesson, or its explanation if no lesson teaches it.
fn lesson(game: &Game) -> Option<Choice> {
    game.winner().filter(|_| game.is_revealed())?;
    let explanation = || Control::Topic(game.start().clone(), Topic::Overview);
    Some(Choice::quiet(t!("button-lesson"), Rung::teaching(game.start()).map_or_else(explanation, Control::Lesson)))
}

/// Posts the same game as an open challenge. Outside a server there may be nobody to see one.
fn friend(game: &Game, setup: &Setup) -> Option<Choice> {
    game.place().server?;
    Some(Choice::quiet(t!("button-friend"), Control::Open(Setup::new(setup.source.clone()))))
}
