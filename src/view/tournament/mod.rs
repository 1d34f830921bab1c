//! A tournament's card, which is its sign-up and then its standings, and the private answers to its buttons.

mod rounds;
mod table;

use itertools::Itertools;

use super::catalogue::{countdown, date_and_time, link, mention, small, t};
use super::{Choice, Screen, View, rules};
use crate::game::setup::Setup;
use crate::game::tournament::{End, Plan, Stage, System, Tournament};
use crate::game::{Timestamp, TournamentId};
use crate::host::{Control, TournamentAction, TournamentCard, TournamentNews, TournamentPart};

pub use table::file;

/// With more names than this, the sign-up of a game with long rules would not fit a message.
const NAMES_SHOWN: usize = 48;

impl View {
    pub(super) fn tournament(self, TournamentCard { tournament, part }: &TournamentCard) -> Screen {
        match part {
            TournamentPart::Table => self.tournament_card(tournament),
            TournamentPart::Round(_) => self.round(tournament),
            TournamentPart::Recall(_, people) => rounds::recall(tournament.id, people),
            TournamentPart::Podium(_) => self.podium(tournament),
        }
    }

    fn tournament_card(self, tournament: &Tournament) -> Screen {
        let (plan, rounds) = (tournament.plan(), tournament.planned_rounds());
        let mut screen = Screen::from(t!("tournament-title"));
        screen.line(system(plan)).line(matches(plan));
        screen.lines(plan.clock.map(|clock| t!("tournament-clock", clock = clock.to_string()))).line("");
        match tournament.stage() {
            Stage::SignUp { starts_at, lapses_at } => self.sign_up(&mut screen, tournament, starts_at, lapses_at),
            Stage::Over(End::Lapsed) => _ = screen.line(t!("tournament-lapsed")),
            Stage::Over(End::Cancelled) => _ = screen.line(t!("tournament-cancelled")),
            Stage::Over(End::Finished) => _ = screen.line(t!("tournament-final-standings")),
            Stage::Playing | Stage::Break { .. } => {
                screen.line(t!("tournament-standings", round = tournament.rounds().len(), rounds = rounds));
            }
        }
        if !tournament.rounds().is_empty() {
            self.top_of_table(&mut screen, tournament);
        }
        buttons(&mut screen, tournament);
        screen
    }

    fn sign_up(self, screen: &mut Screen, tournament: &Tournament, starts_at: Option<Timestamp>, lapses_at: Timestamp) {
        let (players, fewest) = (tournament.table(), Tournament::FEWEST_PLAYERS);
        screen.line(match starts_at {
            Some(at) => t!("tournament-starts-at", time = date_and_time(at), when = countdown(at), fewest = fewest),
            None => t!("tournament-starts-by-hand", organiser = self.name(tournament.organiser), fewest = fewest),
        });
        screen.line(t!("tournament-players", count = players.len(), most = Tournament::MOST_PLAYERS));
        let names = players.iter().take(NAMES_SHOWN).map(|row| self.name(row.player));
        let names = names.chain((players.len() > NAMES_SHOWN).then(|| "…".into())).join(" ");
        screen.lines((!names.is_empty()).then_some(names));
        screen.line(small(&t!("tournament-lapses", when = countdown(lapses_at))));
    }
}

pub fn system(plan: &Plan) -> String {
    match (plan.system, plan.rounds) {
        (System::Swiss, Some(rounds)) => t!("tournament-swiss-rounds", rounds = rounds),
        (System::Swiss, None) => t!("tournament-swiss"),
        (System::Knockout, _) => t!("tournament-knockout"),
    }
}

fn matches(plan: &Plan) -> String {
    match &plan.game {
        Some(game) => format!(
            "{}\n{}",
            t!("tournament-named-game", game = Setup::new(game.clone()).to_string()),
            rules::of_source(game)
        ),
        None => t!("tournament-drawn-games"),
    }
}

fn button(choice: fn(String, Control) -> Choice, label: String, id: TournamentId, action: TournamentAction) -> Choice {
    choice(label, Control::Tournament(id, action))
}

pub fn play_button(id: TournamentId) -> Choice {
    button(Choice::main, t!("button-play"), id, TournamentAction::Play)
}

pub fn standings_button(id: TournamentId) -> Choice {
    button(Choice::quiet, t!("button-standings"), id, TournamentAction::Table(None))
}

fn buttons(screen: &mut Screen, tournament: &Tournament) {
    let (id, is_live, has_started) = (tournament.id, tournament.is_live(), !tournament.rounds().is_empty());
    let for_players = [
        tournament.takes_players().then(|| button(Choice::main, t!("button-join"), id, TournamentAction::Join)),
        is_live.then(|| button(Choice::quiet, t!("button-leave"), id, TournamentAction::Leave)),
        has_started.then(|| standings_button(id)),
    ];
    let for_organiser = [
        (is_live && !has_started).then(|| button(Choice::quiet, t!("button-begin"), id, TournamentAction::Start)),
        has_started.then(|| button(Choice::quiet, t!("button-csv"), id, TournamentAction::Csv)),
        is_live.then(|| button(Choice::quiet, t!("button-cancel"), id, TournamentAction::Cancel)),
    ];
    screen.buttons(for_players.into_iter().flatten()).buttons(for_organiser.into_iter().flatten());
}

/// It carries the card's buttons, so that a tournament whose card was deleted can still be run or cancelled.
pub fn already_here(tournament: &Tournament) -> Screen {
    let mut screen = Screen::from(t!("tournament-here", url = link(tournament.place, tournament.message)));
    buttons(&mut screen, tournament);
    screen
}

pub fn news(news: TournamentNews) -> Screen {
    match news {
        TournamentNews::Joined => t!("tournament-joined").into(),
        TournamentNews::JoinedLate => t!("tournament-joined-late").into(),
        TournamentNews::Left => t!("tournament-left").into(),
        TournamentNews::Started => t!("tournament-started").into(),
        TournamentNews::Cancelled => t!("tournament-cancelled").into(),
        TournamentNews::Removed(user) => t!("tournament-removed", player = mention(user)).into(),
        TournamentNews::ConfirmCancel(id) => {
            let mut screen = Screen::from(t!("tournament-confirm-cancel"));
            screen.buttons([
                button(Choice::danger, t!("button-cancel-yes"), id, TournamentAction::ReallyCancel),
                Choice::quiet(t!("button-keep-playing"), Control::KeepPlaying),
            ]);
            screen
        }
    }
}
