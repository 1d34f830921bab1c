//! What a board says about the match that it belongs to.

use super::tiers;
use crate::game::{Kind, Language, Leg, Match, MatchResult, Pair, Side, Stakes, Win};
use crate::host::{Board, BoardAction, Control};
use crate::view::text::catalogue::{t, t_if};
use crate::view::text::markup::minutes;
use crate::view::{Choice, Screen, View, games, standing};

pub fn stakes(language: Language, stakes: Stakes) -> String {
    match stakes {
        Stakes::Rated => t!(language, "stakes-rated"),
        Stakes::Unrated => t!(language, "stakes-unrated"),
        Stakes::OverDailyLimit(limit) => t!(language, "stakes-over-limit", limit = limit),
        Stakes::OverLimitWithErased(limit) => t!(language, "stakes-over-limit-erased", limit = limit),
    }
}

impl View {
    pub(super) fn match_heading(self, screen: &mut Screen, board: &Board) {
        let (Some(rated_match), Some((_, leg))) = (board.rated_match(), board.game.kind().leg()) else {
            return;
        };
        let number = leg.number();
        match rated_match.state.stakes {
            Stakes::Unrated => screen.line(t!(self.language, "match-unrated", leg = number)),
            Stakes::Rated => screen.line(t!(self.language, "match-rated", leg = number)),
            unrated @ (Stakes::OverDailyLimit(_) | Stakes::OverLimitWithErased(_)) => {
                screen.line(t!(self.language, "match-unrated", leg = number)).line(stakes(self.language, unrated))
            }
        };
        screen.lines(rated_match.state.dealt.map(|dealt| tiers::name(self.language, dealt.tier)));
        if let (Leg::Second, Some(first)) = (leg, rated_match.state.wins.first()) {
            screen.line(t!(self.language, "match-first-won", player = self.name(rated_match.players[first.winner])));
        }
    }

    /// What there is to read before the stones are shown.
    pub(super) fn rules_to_read(self, screen: &mut Screen, board: &Board) {
        let start = board.game.start();
        screen
            .line("")
            .lines(games::introduction(self.language, start))
            .lines(games::misere_warning(self.language, start));
        let is_first = matches!(board.game.kind().leg(), Some((_, Leg::First))) && board.game.ply() == 0;
        let dealt = board.rated_match().and_then(|rated_match| rated_match.state.dealt);
        let new = dealt.filter(|dealt| dealt.is_new && is_first);
        screen.lines(new.and_then(|dealt| tiers::example(self.language, dealt.variant, start)));
    }

    pub(in crate::view) fn waiting(self, screen: &mut Screen, board: &Board, ready: Pair<bool>) {
        let game = &board.game;
        screen.lines(game.is_paused().then(|| t!(self.language, "match-paused")));
        screen.lines(game.clock().map(|clock| t!(self.language, "match-waiting", clock = clock.control().to_string())));
        for side in Side::BOTH {
            let player = self.name(game.players()[side]);
            screen.line(t_if!(self.language, ready[side], "match-is-ready", "match-not-ready", player = player));
        }
        let left = minutes(game.time_left(board.now).unwrap_or_default());
        screen.line(match *game.kind() {
            Kind::Match(_, Leg::Second) => t!(self.language, "match-ready-by-second", left = left),
            Kind::Match(_, Leg::First) => t!(self.language, "match-ready-by-first", left = left),
            Kind::Tournament(..) => t!(self.language, "match-ready-by-tournament", left = left),
            _ => t!(self.language, "game-ready-by", left = left),
        });
        screen
            .buttons([Choice::main(t!(self.language, "button-ready"), Control::Board(game.id(), BoardAction::Ready))]);
    }

    /// Says nothing of a match that has no result, and tells whether it had one.
    pub(super) fn match_result(self, screen: &mut Screen, rated_match: &Match) -> bool {
        let won = |side| t!(self.language, "match-won", player = self.name(rated_match.players[side]));
        let (headline, why) = match (rated_match.state.result, &rated_match.state.wins[..]) {
            (Some(MatchResult::Won(side)), [.., last])
                if last.by == Win::Forfeit && rated_match.state.tournament.is_some() =>
            {
                (won(side), t!(self.language, "match-forfeited"))
            }
            (Some(MatchResult::Won(side)), [one, two]) if one.winner != two.winner => {
                (won(side), t!(self.language, "match-even"))
            }
            (Some(MatchResult::Won(side)), wins) => (won(side), t!(self.language, "match-score", games = wins.len())),
            (Some(MatchResult::Drawn), _) => (t!(self.language, "match-drawn"), t!(self.language, "match-even")),
            (Some(MatchResult::Cancelled) | None, _) => return false,
        };
        screen.line(format!("### {headline}")).line(why);
        self.rating_changes(screen, rated_match);
        let name = |side| self.name(rated_match.players[side]);
        let change = |side| tiers::change(self.language, rated_match.state.dealt.as_ref()?, side, name(side));
        screen.lines(Side::BOTH.into_iter().filter_map(change));
        true
    }

    fn rating_changes(self, screen: &mut Screen, rated_match: &Match) {
        let name = |side| self.name(rated_match.players[side]);
        let Some(changes) = rated_match.state.changes else {
            screen.lines(
                (rated_match.state.stakes != Stakes::Rated).then(|| stakes(self.language, rated_match.state.stakes)),
            );
            return;
        };
        for side in Side::BOTH {
            let change = changes[side];
            screen.line(t!(
                self.language,
                "match-change",
                player = name(side),
                before = standing::points(change.before),
                after = standing::marked(change.after, change.provisional),
                change = format!("{:+}", change.after.round() - change.before.round()),
            ));
        }
        let walkover = |winner: Side| t!(self.language, "match-walkover", winner = name(winner), loser = name(!winner));
        screen.lines(rated_match.walkover().map(walkover));
        screen.lines(changes.0.iter().any(|change| change.provisional).then(|| t!(self.language, "provisional-note")));
    }
}
