//! The head of a finished board: who won, why, and what to learn from it.

use crate::family::Solver;
use crate::family::review::Turning;
use crate::game::{Abort, Game, Kind, Outcome, Side, Win};
use crate::host::Board;
use crate::nim::{Ending, Position, Rule};
use crate::view::games;
use crate::view::text::catalogue::t;
use crate::view::text::rules;
use crate::view::{Screen, View};

impl View {
    /// A game of a match never gets the trophy, which is for the match.
    pub(in crate::view) fn result(self, screen: &mut Screen, board: &Board, outcome: Outcome) {
        let game = &board.game;
        let decided = board.rated_match().filter(|rated_match| rated_match.is_decided_by(game.id()));
        let is_second_line = decided.is_some_and(|rated_match| self.match_result(screen, rated_match));
        let headline = match (outcome, game.kind().leg()) {
            (Outcome::Won(side, _), Some((_, leg))) => {
                t!(self.language, "won-game", winner = self.name(game.players()[side]), leg = leg.number())
            }
            (Outcome::Won(side, _), _) => t!(self.language, "won", winner = self.name(game.players()[side])),
            (Outcome::Aborted(_), _) => t!(self.language, "aborted"),
            (Outcome::Abandoned, _) => t!(self.language, "abandoned"),
        };
        if is_second_line {
            screen.paragraph(format!("**{headline}**"));
        } else {
            screen.line(format!("### {headline}"));
        }
        screen.line(self.cause(game, outcome));
        match (board.rated_match(), decided) {
            (_, Some(_)) if !is_second_line => screen.line(t!(self.language, "match-cancelled")),
            (Some(rated_match), _) if rated_match.state.result.is_none() => {
                screen.line(t!(self.language, "match-goes-on"))
            }
            _ => screen,
        };
    }

    pub(super) fn cause(self, game: &Game, outcome: Outcome) -> String {
        match outcome {
            Outcome::Won(side, by) => {
                let loser = self.name(game.players()[!side]);
                match by {
                    Win::Play => self.last_move(game),
                    Win::Resignation => t!(self.language, "won-resignation", loser = loser),
                    Win::Time => t!(self.language, "won-time", loser = loser),
                    Win::Idle => t!(self.language, "won-idle", loser = loser),
                    Win::Mistake => t!(self.language, "won-mistake"),
                    Win::RightMoves => t!(self.language, "won-right-moves"),
                    Win::Forfeit if game.is_revealed() => t!(self.language, "won-left", loser = loser),
                    Win::Forfeit => t!(self.language, "won-forfeit", loser = loser),
                }
            }
            Outcome::Aborted(Abort::Unplayed) => t!(self.language, "aborted-unplayed"),
            Outcome::Aborted(Abort::Replaced) => t!(self.language, "aborted-replaced"),
            Outcome::Aborted(Abort::Moderator) => t!(self.language, "aborted-moderator"),
            Outcome::Aborted(Abort::Organiser) => t!(self.language, "aborted-organiser"),
            Outcome::Aborted(Abort::NotReady) => t!(self.language, "aborted-not-ready"),
            Outcome::Aborted(Abort::Unshown) => t!(self.language, "aborted-unshown"),
            Outcome::Aborted(Abort::SetDeleted) => t!(self.language, "aborted-set-deleted"),
            Outcome::Aborted(Abort::FreshTry) => t!(self.language, "aborted-fresh-try"),
            Outcome::Abandoned => t!(self.language, "abandoned-why"),
        }
    }

    fn last_move(self, game: &Game) -> String {
        let (player, end) = (self.name(game.players()[!game.turn()]), game.position());
        let was_forced = game.position_at(game.ply().saturating_sub(1)).is_last_move();
        let is_empty = end.nim().is_some_and(|nim| nim.piles().iter().all(|&stones| stones == 0));
        match (end.nim().map(Position::rule), end.ending()) {
            (Some(&Rule::Count { target, .. }), Ending::Misere) if was_forced => {
                t!(self.language, "last-had-to-say", player = player, target = target)
            }
            (Some(&Rule::Count { target, .. }), _) => t!(self.language, "last-said", player = player, target = target),
            (_, Ending::Misere) if was_forced && is_empty => t!(self.language, "last-had-to-take", player = player),
            (_, Ending::Misere) if was_forced => t!(self.language, "last-had-to-move", player = player),
            _ if is_empty => t!(self.language, "last-took", player = player),
            _ => t!(self.language, "last-moved", player = player),
        }
    }

    /// Where the loser's game went, unless that would give away a puzzle, or the second game of a match.
    pub(super) fn turning_line(self, board: &Board) -> Option<String> {
        let game = &board.game;
        let loser = !game.winner()?;
        let is_told = match game.kind() {
            Kind::Casual(_) | Kind::Lesson(_) => loser == Side::A || game.bot().is_none(),
            Kind::Match(..) | Kind::Tournament(..) => {
                board.rated_match()?.is_decided_by(game.id()) && game.is_revealed()
            }
            Kind::Puzzle(..) | Kind::Set(..) | Kind::Quiz(_) | Kind::Rush(_) => false,
        };
        let solver = Solver::default();
        let (review, order, player) =
            (is_told.then(|| game.review(&solver))?, game.order_of(loser), self.name(game.players()[loser]));
        Some(match review.turning(order) {
            Turning::Slip { ply } => {
                let before = game.position_at(ply);
                let better = t!(
                    self.language,
                    "would-have-won",
                    moves = games::named(self.language, &before, solver.winning_moves(&before).next()?)
                );
                let slip = format!(
                    "{}\n{better}",
                    t!(
                        self.language,
                        "loss-slip",
                        player = player,
                        number = ply + 1,
                        position = rules::briefly(&before)
                    )
                );
                if review.had_win_at_end(order) {
                    format!("{slip}\n{}", t!(self.language, "loss-win-came-back"))
                } else {
                    slip
                }
            }
            Turning::StillWinning { .. } => t!(self.language, "loss-still-winning", player = player),
            Turning::NeverWinning => t!(self.language, "loss-never", player = player),
        })
    }
}
