//! A tournament's card, which is its sign-up and then its standings, and the private answers to its buttons.

mod bracket;
mod podium;
mod rounds;
mod table;

use itertools::Itertools;

use super::text::catalogue::{local_time, t};
use super::text::markup::{countdown, date_and_time, link, mention, small};
use super::text::rules;
use super::{Choice, Screen, View};
use crate::game::setup::Setup;
use crate::game::tournament::{End, Plan, Stage, System, Tournament};
use crate::game::when::When;
use crate::game::{Language, Timestamp, TournamentId, Trouble};
use crate::host::{Control, TournamentAction, TournamentCard, TournamentNews, TournamentPart};

pub use table::file;

/// With more names than this, the sign-up of a game with long rules would not fit a message.
const NAMES_SHOWN: usize = 48;

impl View {
    pub(super) fn tournament(self, TournamentCard { tournament, part }: &TournamentCard) -> Screen {
        match part {
            TournamentPart::Table => self.tournament_card(tournament),
            TournamentPart::Round(_) => self.round(tournament),
            TournamentPart::Recall(_, people) => rounds::recall(self.language, tournament.id, people),
            TournamentPart::Podium(_) => self.podium(tournament),
        }
    }

    fn tournament_card(self, tournament: &Tournament) -> Screen {
        let (plan, rounds) = (tournament.plan(), tournament.planned_rounds());
        let mut screen = Screen::from(t!(self.language, "tournament-title"));
        screen.line(system(self.language, plan)).line(matches(self.language, plan));
        screen.lines(plan.clock.map(|clock| t!(self.language, "tournament-clock", clock = clock.to_string()))).line("");
        match tournament.stage() {
            Stage::SignUp { starts_at, lapses_at } => self.sign_up(&mut screen, tournament, starts_at, lapses_at),
            Stage::Over(End::Lapsed) => _ = screen.line(t!(self.language, "tournament-lapsed")),
            Stage::Over(End::Cancelled) => _ = screen.line(t!(self.language, "tournament-cancelled")),
            Stage::Over(End::Finished) => _ = screen.line(t!(self.language, "tournament-final-standings")),
            Stage::Playing | Stage::Break { .. } => {
                screen.line(t!(
                    self.language,
                    "tournament-standings",
                    round = tournament.rounds().len(),
                    rounds = rounds
                ));
            }
        }
        match plan.system {
            _ if tournament.rounds().is_empty() => {}
            System::Swiss => self.top_of_table(&mut screen, tournament),
            System::Knockout => self.bracket(&mut screen, tournament),
        }
        controls(self.language, &mut screen, tournament);
        screen
    }

    fn sign_up(self, screen: &mut Screen, tournament: &Tournament, starts_at: Option<Timestamp>, lapses_at: Timestamp) {
        let (players, fewest) = (tournament.table(), Tournament::FEWEST_PLAYERS);
        screen.line(if let Some(at) = starts_at {
            t!(self.language, "tournament-starts-at", time = date_and_time(at), when = countdown(at), fewest = fewest)
        } else {
            t!(self.language, "tournament-starts-by-hand", organiser = self.name(tournament.organiser), fewest = fewest)
        });
        let zone = tournament.plan().start.as_ref().and_then(When::zone);
        screen.lines(starts_at.zip(zone).map(|(at, zone)| local_time(self.language, at, zone)));
        screen.line(t!(self.language, "tournament-players", count = players.len(), most = Tournament::MOST_PLAYERS));
        let names = players.iter().take(NAMES_SHOWN).map(|row| self.name(row.player));
        let names = names.chain((players.len() > NAMES_SHOWN).then(|| "…".into())).join(" ");
        screen.lines((!names.is_empty()).then_some(names));
        screen.line(small(&t!(self.language, "tournament-lapses", when = countdown(lapses_at))));
    }
}

pub fn system(language: Language, plan: &Plan) -> String {
    match (plan.system, plan.rounds) {
        (System::Swiss, Some(rounds)) => t!(language, "tournament-swiss-rounds", rounds = rounds),
        (System::Swiss, None) => t!(language, "tournament-swiss"),
        (System::Knockout, _) => t!(language, "tournament-knockout"),
    }
}

fn matches(language: Language, plan: &Plan) -> String {
    if let Some(game) = &plan.game {
        format!(
            "{}\n{}",
            t!(language, "tournament-named-game", game = Setup::new(game.clone()).to_string()),
            rules::of_source(language, game)
        )
    } else {
        t!(language, "tournament-drawn-games")
    }
}

fn button(choice: fn(String, Control) -> Choice, label: String, id: TournamentId, action: TournamentAction) -> Choice {
    choice(label, Control::Tournament(id, action))
}

pub fn play_button(language: Language, id: TournamentId) -> Choice {
    button(Choice::main, t!(language, "button-play"), id, TournamentAction::Play)
}

pub fn standings_button(language: Language, id: TournamentId) -> Choice {
    button(Choice::quiet, t!(language, "button-standings"), id, TournamentAction::Table(None))
}

/// Adds the buttons. If the players cannot be called, they are told why, and given **Play** here.
fn controls(language: Language, screen: &mut Screen, tournament: &Tournament) {
    if let Some(trouble) = tournament.trouble() {
        screen.paragraph(t!(language, "round-unposted")).line(match trouble {
            Trouble::NoPermission => t!(language, "round-no-permission"),
            Trouble::ChannelGone | Trouble::Other => t!(language, "round-refused"),
        });
    }
    let (id, is_live, has_started) = (tournament.id, tournament.is_live(), !tournament.rounds().is_empty());
    let for_players = [
        tournament.trouble().map(|_| play_button(language, id)),
        tournament
            .takes_players()
            .then(|| button(Choice::main, t!(language, "button-join"), id, TournamentAction::Join)),
        is_live.then(|| button(Choice::quiet, t!(language, "button-leave"), id, TournamentAction::Leave)),
        has_started.then(|| standings_button(language, id)),
    ];
    let for_organiser = [
        (is_live && !has_started)
            .then(|| button(Choice::quiet, t!(language, "button-begin"), id, TournamentAction::Start)),
        has_started.then(|| button(Choice::quiet, t!(language, "button-csv"), id, TournamentAction::Csv)),
        is_live.then(|| button(Choice::quiet, t!(language, "button-cancel"), id, TournamentAction::Cancel)),
    ];
    screen.buttons(for_players.into_iter().flatten()).buttons(for_organiser.into_iter().flatten());
}

/// It carries the card's buttons, so that a tournament whose card was deleted can still be run or cancelled.
pub fn already_here(language: Language, tournament: &Tournament) -> Screen {
    let mut screen = Screen::from(t!(language, "tournament-here", url = link(tournament.place, tournament.message)));
    controls(language, &mut screen, tournament);
    screen
}

pub fn news(language: Language, news: TournamentNews) -> Screen {
    match news {
        TournamentNews::Joined => t!(language, "tournament-joined").into(),
        TournamentNews::JoinedLate => t!(language, "tournament-joined-late").into(),
        TournamentNews::Left => t!(language, "tournament-left").into(),
        TournamentNews::Started => t!(language, "tournament-started").into(),
        TournamentNews::Cancelled => t!(language, "tournament-cancelled").into(),
        TournamentNews::Removed(user) => t!(language, "tournament-removed", player = mention(user)).into(),
        TournamentNews::ConfirmCancel(id) => {
            let mut screen = Screen::from(t!(language, "tournament-confirm-cancel"));
            screen.buttons([
                button(Choice::danger, t!(language, "button-cancel-yes"), id, TournamentAction::ReallyCancel),
                Choice::quiet(t!(language, "button-keep-playing"), Control::KeepPlaying),
            ]);
            screen
        }
    }
}
