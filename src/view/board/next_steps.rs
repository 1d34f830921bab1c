//! The buttons of a finished board, which lead on to the next thing to do.

use super::{courses, lessons};
use crate::game::learning::lesson::{Rung, next_step};
use crate::game::setup::Setup;
use crate::game::{Game, Kind, Language, Rematch, Side};
use crate::host::{Board, BoardAction, Control, Topic};
use crate::view::coach::review;
use crate::view::text::catalogue::t;
use crate::view::text::rules;
use crate::view::{Choice, Screen, set, tournament};

pub fn add(language: Language, screen: &mut Screen, board: &Board, rematch: Rematch) {
    let game = &board.game;
    let again = Choice::main(t!(language, "button-rematch"), Control::Board(game.id(), BoardAction::Rematch));
    let again = (rematch != Rematch::Begun).then_some(again);
    let review = review::button(language, game);
    match (game.kind(), board.rated_match()) {
        (&Kind::Lesson(rung), _) => {
            screen.buttons(lessons::next_steps(language, board, rung).into_iter().chain(review))
        }
        (&Kind::Set(id, index, _), _) => {
            screen.buttons(set::after_try(language, game, id, index).into_iter().chain(review))
        }
        (&Kind::Puzzle(day, _), _) => {
            screen.buttons(courses::after_puzzle(language, game, day).into_iter().chain(review))
        }
        (Kind::Match(..) | Kind::Tournament(..), Some(rated_match)) if rated_match.is_decided_by(game.id()) => {
            let next = rated_match.state.tournament.map(|id| tournament::standings_button(language, id)).or(again);
            screen
                .buttons(next.into_iter().chain(review::buttons(language, game, rated_match)))
                .buttons(lesson(language, game))
        }
        (Kind::Match(..) | Kind::Tournament(..) | Kind::Quiz(_) | Kind::Rush(_), _) => screen,
        (Kind::Casual(setup), _) if game.bot().is_some() && game.winner() == Some(Side::A) => {
            let again = again.map(|again| Choice::quiet(again.label, again.control));
            screen
                .buttons([level_up(language, game, setup), again, review].into_iter().flatten())
                .buttons(friend(language, game, setup))
        }
        (Kind::Casual(setup), _) => screen
            .buttons(again.into_iter().chain(review))
            .buttons(lesson(language, game).into_iter().chain(friend(language, game, setup))),
    };
    let is_alone = game.bot().is_some() && game.place().server.is_none() && matches!(game.kind(), Kind::Casual(_));
    screen.lines(is_alone.then(|| t!(language, "board-friend")));
}

fn level_up(language: Language, game: &Game, setup: &Setup) -> Option<Choice> {
    let next = next_step(&Setup { order: Some(game.order_of(Side::A)), ..setup.clone() }, game.start())?;
    let label = if let Some(level) = next.level.filter(|_| next.level != game.bot()) {
        t!(language, "button-next-level", level = rules::level(language, level))
    } else {
        t!(language, "button-next-game")
    };
    Some(Choice::main(label, Control::Start(next)))
}

/// For the loser: the game's lesson, or its explanation if no lesson teaches it.
fn lesson(language: Language, game: &Game) -> Option<Choice> {
    game.winner().filter(|_| game.is_revealed())?;
    let explanation = || Control::Topic(game.start().clone(), Topic::Overview);
    Some(Choice::quiet(
        t!(language, "button-lesson"),
        Rung::teaching(game.start()).map_or_else(explanation, Control::Lesson),
    ))
}

/// Posts the same game as an open challenge. Outside a server there may be nobody to see one.
fn friend(language: Language, game: &Game, setup: &Setup) -> Option<Choice> {
    game.place().server?;
    Some(Choice::quiet(t!(language, "button-friend"), Control::Open(Setup::new(setup.source.clone()))))
}
