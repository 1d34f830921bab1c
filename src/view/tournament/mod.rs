//! A tournament's messages. Here is its card, which is its sign-up and then its standings or its bracket.

mod announcements;
pub(super) mod answers;
mod bracket;
mod podium;
mod rounds;
mod table;

use itertools::Itertools;

use super::text::catalogue::{local_time, t, t_if};
use super::text::markup::{countdown, date_and_time, plain, small};
use super::text::rules;
use super::{Choice, Screen, View};
use crate::game::setup::Setup;
use crate::game::tournament::{End, Plan, Repeat, Stage, Status, System, Tournament};
use crate::game::when::When;
use crate::game::{Language, Timestamp, TournamentId, Trouble};
use crate::host::{Control, Irrevocable, TournamentAction, TournamentCard, TournamentPart};

pub use table::file;

/// With more names than this, the sign-up of a game with long rules would not fit a message.
const NAMES_SHOWN: usize = 40;

impl View {
    pub(super) fn tournament(self, card: &TournamentCard) -> Screen {
        let tournament = &card.tournament;
        match &card.part {
            TournamentPart::Table => self.tournament_card(tournament),
            TournamentPart::Round(_, featured) => self.round(tournament, featured.as_deref()),
            TournamentPart::Recall(_, people) => announcements::recall(self.language, tournament.id, people),
            TournamentPart::Announcement(notice) => self.announcement(tournament, notice.subject, &card.people()),
        }
    }

    fn tournament_card(self, tournament: &Tournament) -> Screen {
        let (language, plan) = (self.language, tournament.plan());
        let mut screen = Screen::from(heading(language, tournament));
        screen.line(promised_system(language, tournament)).line(matches(language, plan));
        screen.lines(plan.clock.map(|clock| t!(language, "tournament-clock", clock = clock.to_string())));
        screen.lines(weekly(language, tournament)).line("");
        let (round, rounds) = (tournament.rounds().len(), tournament.planned_rounds());
        match tournament.stage() {
            Stage::SignUp { lapses_at, .. } => self.sign_up(&mut screen, tournament, lapses_at),
            Stage::Over(End::Lapsed) => screen.line(t!(language, "tournament-lapsed")),
            Stage::Over(End::Cancelled) => screen.line(t!(language, "tournament-cancelled")),
            Stage::Over(End::Finished) => screen.line(t!(language, "tournament-final-standings")),
            Stage::Playing | Stage::Break { .. } => {
                screen.line(t!(language, "tournament-standings", round = round, rounds = rounds))
            }
        };
        match plan.system {
            _ if tournament.rounds().is_empty() => {}
            System::Swiss => self.top_of_table(&mut screen, tournament),
            System::Knockout => self.bracket(&mut screen, tournament),
        }
        controls(language, &mut screen, tournament);
        screen
    }

    fn sign_up<'a>(self, screen: &'a mut Screen, tournament: &Tournament, lapses_at: Timestamp) -> &'a mut Screen {
        let (language, players, fewest) = (self.language, tournament.table(), Tournament::FEWEST_PLAYERS);
        let by_hand =
            || t!(language, "tournament-starts-by-hand", organiser = self.name(tournament.organiser), fewest = fewest);
        screen.line(start_time(language, tournament).unwrap_or_else(by_hand));
        screen.line(t!(language, "tournament-players", count = players.len(), most = Tournament::MOST_PLAYERS));
        let names = players.iter().take(NAMES_SHOWN).map(|row| self.name(row.player));
        let names = names.chain((players.len() > NAMES_SHOWN).then(|| "…".into())).join(" ");
        screen.lines((!names.is_empty()).then_some(names));
        let checked_in = tournament.people(Status::is_in).len();
        screen.lines(tournament.is_checking_in().then(|| t!(language, "check-in-count", count = checked_in)));
        screen.lines(tournament.calls_at().map(|_| t!(language, "check-in-ahead")));
        screen.line(small(&t!(language, "tournament-lapses", when = countdown(lapses_at))))
    }
}

/// Its title, or else the name that any has.
pub fn name(language: Language, tournament: &Tournament) -> String {
    tournament.title.as_ref().map_or_else(|| t!(language, "tournament-name"), plain)
}

fn heading(language: Language, tournament: &Tournament) -> String {
    format!("### 🏟️ {}", name(language, tournament))
}

/// When it starts by itself, if it does.
fn start_time(language: Language, tournament: &Tournament) -> Option<String> {
    let (at, fewest) = (tournament.starts_at()?, Tournament::FEWEST_PLAYERS);
    let starts = t!(language, "tournament-starts-at", time = date_and_time(at), when = countdown(at), fewest = fewest);
    let zone = tournament.plan().start.as_ref().and_then(When::zone);
    Some([starts].into_iter().chain(zone.map(|zone| local_time(language, at, zone))).join("\n"))
}

fn weekly(language: Language, tournament: &Tournament) -> Option<String> {
    (tournament.plan().repeat == Repeat::Weekly).then(|| match tournament.stage() {
        Stage::Over(End::Cancelled) => t!(language, "weekly-stopped"),
        _ => t_if!(language, tournament.is_live() || tournament.has_successor(), "weekly", "weekly-lapsed"),
    })
}

/// The system, with no more rounds than its players can have.
fn promised_system(language: Language, tournament: &Tournament) -> String {
    let (plan, players) = (tournament.plan(), tournament.table().len());
    let Some(asked) = plan.rounds else { return system(language, plan) };
    let possible = match tournament.planned_rounds() {
        0 => plan.rounds_for(players.max(Tournament::FEWEST_PLAYERS)),
        planned => planned,
    };
    if possible < asked && tournament.rounds().is_empty() {
        let needed = if asked % 2 == 0 { asked + 1 } else { asked };
        return t!(language, "tournament-swiss-short", rounds = possible, asked = asked, needed = needed);
    }
    t!(language, "tournament-swiss-rounds", rounds = possible)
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

fn step_button(language: Language, id: TournamentId, step: Irrevocable) -> Choice {
    let label = match step {
        Irrevocable::Start => t!(language, "button-begin"),
        Irrevocable::Leave => t!(language, "button-leave"),
        Irrevocable::Cancel => t!(language, "button-cancel"),
        Irrevocable::StopRepeating => t!(language, "button-stop-repeating"),
    };
    button(Choice::quiet, label, id, TournamentAction::Ask(step))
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
    let step = |applies: bool, step| (is_live && applies).then(|| step_button(language, id, step));
    let for_players = [
        tournament.trouble().map(|_| play_button(language, id)),
        tournament
            .is_checking_in()
            .then(|| button(Choice::main, t!(language, "button-check-in"), id, TournamentAction::Here)),
        tournament
            .takes_players()
            .then(|| button(Choice::main, t!(language, "button-join"), id, TournamentAction::Join)),
        step(true, Irrevocable::Leave),
        has_started.then(|| standings_button(language, id)),
    ];
    let for_organiser = [
        step(!has_started, Irrevocable::Start),
        is_live.then(|| button(Choice::quiet, t!(language, "button-edit"), id, TournamentAction::Edit)),
        has_started.then(|| button(Choice::quiet, t!(language, "button-csv"), id, TournamentAction::Csv)),
        step(tournament.plan().repeat == Repeat::Weekly, Irrevocable::StopRepeating),
        step(true, Irrevocable::Cancel),
    ];
    screen.buttons(for_players.into_iter().flatten()).buttons(for_organiser.into_iter().flatten());
}
