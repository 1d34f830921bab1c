//! The foot of a finished board: who won, what to learn from it, and what to do next.

use super::catalogue::t;
use super::{Choice, Screen, View, courses, rules};
use crate::game::{Abort, Game, Kind, Outcome, Rematch, Side, Win};
use crate::host::{Board, BoardAction, Control};
use crate::nim::review::Turning;
use crate::nim::{Ending, Level, Position, Rule};

impl View {
    pub(super) fn result(self, screen: &mut Screen, board: &Board, outcome: Outcome, rematch: Rematch) {
        let game = &board.game;
        screen.line(self.outcome(game, outcome));
        if game.bot().is_some() && outcome.winner() == Some(Side::B) {
            screen.lines(lesson_of_loss(board));
        }
        let mut buttons = Vec::new();
        if rematch != Rematch::Begun {
            buttons.push(Choice::main(t!("button-rematch"), Control::Board(game.id(), BoardAction::Rematch)));
        }
        let progress = board.progress.unwrap_or_default();
        match (game.kind(), &board.rated_match) {
            (&Kind::Lesson(rung), _) => buttons = courses::lesson_result(screen, game, rung),
            (&Kind::Puzzle(day, attempt), _) => buttons = courses::puzzle_result(screen, game, day, attempt, progress),
            (_, Some(rated_match)) if !rated_match.is_decided_by(game.id()) => {
                screen.lines(rated_match.state.result.is_none().then(|| t!("match-goes-on")));
                return;
            }
            (_, Some(rated_match)) => {
                self.match_result(screen, rated_match);
                let first = rated_match.state.games.first().filter(|&&first| first != game.id());
                buttons.extend(first.map(|&first| Choice::quiet(t!("button-review-first"), Control::Review(first))));
            }
            _ if game.bot() == Some(Level::Hard) && outcome.winner() == Some(Side::A) => {
                screen.line(t!("next-to-try", command = next_to_try(game.start())));
            }
            _ => {}
        }
        if let Rematch::Offered(side, _) = rematch {
            screen.line(t!("board-rematch-offered", player = self.name(game.players()[side])));
        }
        buttons.extend((game.ply() > 0).then(|| Choice::quiet(t!("button-review"), Control::Review(game.id()))));
        screen.buttons(buttons);
    }

    fn outcome(self, game: &Game, outcome: Outcome) -> String {
        match outcome {
            Outcome::Won(side, by) => {
                let (winner, loser) = (self.name(game.players()[side]), self.name(game.players()[!side]));
                match by {
                    Win::Play => t!("won-play", winner = winner),
                    Win::Resignation => t!("won-resignation", winner = winner, loser = loser),
                    Win::Time => t!("won-time", winner = winner, loser = loser),
                    Win::Forfeit => t!("won-forfeit", winner = winner, loser = loser),
                }
            }
            Outcome::Aborted(Abort::Unplayed) => t!("aborted-unplayed"),
            Outcome::Aborted(Abort::Replaced) => t!("aborted-replaced"),
            Outcome::Aborted(Abort::Moderator) => t!("aborted-moderator"),
            Outcome::Aborted(Abort::NotReady) => t!("aborted-not-ready"),
            Outcome::Aborted(Abort::Unshown) => t!("aborted-unshown"),
            Outcome::Abandoned => t!("abandoned"),
        }
    }
}

fn lesson_of_loss(board: &Board) -> Option<String> {
    let game = &board.game;
    let (review, order) = (game.review(), game.order_of(Side::A));
    Some(match review.turning(order) {
        Turning::Slip { ply } if board.must_withhold(&game.position_at(ply)) => t!("board-puzzle-withheld"),
        Turning::Slip { ply } => {
            let before = game.position_at(ply);
            let better = rules::named(&before, *before.winning_moves().first()?);
            let slip = format!("{} {}", t!("loss-slip", number = ply + 1), t!("would-have-won", moves = better));
            if review.had_win_at_end(order) { format!("{slip} {}", t!("loss-win-came-back")) } else { slip }
        }
        Turning::StillWinning { .. } => t!("loss-still-winning"),
        Turning::NeverWinning => t!("loss-never"),
    })
}

/// One step on from the game just won, in the order of the lessons.
fn next_to_try(beaten: &Position) -> &'static str {
    match (beaten.rule(), beaten.piles().len(), beaten.ending()) {
        (Rule::Fibonacci { .. }, ..) => "/nim puzzle",
        (Rule::Only(_), ..) => "/nim start fibonacci 20 hard",
        (Rule::UpTo(3) | Rule::Count { .. }, 1, _) => "/nim start limit hard",
        (_, 1, _) => "/nim start piles hard",
        (_, _, Ending::Normal) => "/nim start piles misere hard",
        (_, _, Ending::Misere) => "/nim start 20 take 1,3,4 hard",
    }
}
