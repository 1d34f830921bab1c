//! The messages with which a tournament calls people, apart from its rounds.

use itertools::Itertools;

use super::{button, name, play_button, start_time, step_button};
use crate::game::tournament::{Repeat, Stage, Status, Tournament};
use crate::game::{Language, Subject, TournamentId, UserId};
use crate::host::{Irrevocable, TournamentAction};
use crate::view::text::catalogue::{t, t_if};
use crate::view::text::markup::{countdown, mention, time_of_day};
use crate::view::{Choice, Screen, View};

impl View {
    pub(super) fn announcement(self, tournament: &Tournament, subject: Subject, people: &[UserId]) -> Screen {
        match subject {
            Subject::CheckIn(_) => check_in(self.language, tournament, people),
            Subject::TooFew(_) => self.too_few(tournament),
            Subject::Moved(_) => {
                let mut screen =
                    Screen::from(t!(self.language, "moved-notice", title = name(self.language, tournament)));
                screen.lines(start_time(self.language, tournament)).line(mentions(people));
                screen
            }
            Subject::Cancelled(_) => {
                let mut screen =
                    Screen::from(t!(self.language, "cancelled-notice", title = name(self.language, tournament)));
                screen.lines((tournament.plan().repeat == Repeat::Weekly).then(|| t!(self.language, "weekly-stopped")));
                screen.line(mentions(people));
                screen
            }
            _ => self.podium(tournament),
        }
    }

    fn too_few(self, tournament: &Tournament) -> Screen {
        let (language, id) = (self.language, tournament.id);
        let mut screen = Screen::from(t!(
            language,
            "too-few-notice",
            organiser = self.name(tournament.organiser),
            title = name(language, tournament),
            count = tournament.people(Status::is_in).len(),
            fewest = Tournament::FEWEST_PLAYERS,
        ));
        if let Stage::SignUp { lapses_at, .. } = tournament.stage() {
            screen.line(t!(language, "tournament-lapses", when = countdown(lapses_at)));
        }
        screen.buttons([
            button(Choice::main, t!(language, "button-join"), id, TournamentAction::Here),
            step_button(language, id, Irrevocable::Start),
            button(Choice::quiet, t!(language, "button-edit"), id, TournamentAction::Edit),
        ]);
        screen
    }
}

fn mentions(people: &[UserId]) -> String {
    people.iter().copied().map(mention).join(" ")
}

fn check_in(language: Language, tournament: &Tournament, people: &[UserId]) -> Screen {
    let (title, time) = (name(language, tournament), tournament.starts_at().map(time_of_day).unwrap_or_default());
    let mut screen = Screen::from(t!(language, "check-in-call", title = title, time = time));
    screen
        .line(t_if!(language, tournament.is_knockout(), "check-in-knockout", "check-in-swiss"))
        .line(mentions(people));
    screen.buttons([button(Choice::main, t!(language, "button-check-in"), tournament.id, TournamentAction::Here)]);
    screen
}

pub fn recall(language: Language, id: TournamentId, people: &[UserId]) -> Screen {
    let mut screen = Screen::from(t!(language, "recall"));
    screen.line(mentions(people)).buttons([play_button(language, id)]);
    screen
}
