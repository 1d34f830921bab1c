//! The private answers to a tournament's controls.

use super::{button, controls, heading, start_time};
use crate::game::Language;
use crate::game::tournament::{Repeat, Status, Tournament};
use crate::host::{Control, Irrevocable, TournamentAction, TournamentNews};
use crate::view::text::catalogue::{t, t_if};
use crate::view::text::markup::{link, mention};
use crate::view::{Choice, Screen, form};

/// It carries the card's buttons, so that a tournament whose card was deleted can still be run or cancelled.
pub fn already_here(language: Language, tournament: &Tournament) -> Screen {
    let mut screen = Screen::from(t!(language, "tournament-here", url = link(tournament.place, tournament.message)));
    controls(language, &mut screen, tournament);
    screen
}

pub fn news(language: Language, news: TournamentNews) -> Screen {
    Screen::from(match news {
        TournamentNews::Joined => t!(language, "tournament-joined"),
        TournamentNews::JoinedAhead => t!(language, "tournament-joined-ahead"),
        TournamentNews::JoinedLate => t!(language, "tournament-joined-late"),
        TournamentNews::CheckedIn => t!(language, "tournament-checked-in"),
        TournamentNews::Left => t!(language, "tournament-left"),
        TournamentNews::Started => t!(language, "tournament-started"),
        TournamentNews::Cancelled => t!(language, "tournament-cancelled"),
        TournamentNews::Removed(user) => t!(language, "tournament-removed", player = mention(user)),
        TournamentNews::StoppedRepeating => t!(language, "weekly-stopped"),
    })
}

pub fn question(language: Language, tournament: &Tournament, step: Irrevocable) -> Screen {
    let (question, yes) = match step {
        Irrevocable::Start => {
            let (field, missing) = (tournament.field().unwrap_or(0), tournament.people(Status::is_signed_up).len());
            let question =
                t_if!(language, field < missing, "confirm-start-unchecked", "confirm-start", players = field);
            (question, t!(language, "button-start-yes"))
        }
        Irrevocable::Leave => (
            t_if!(language, tournament.takes_players(), "confirm-leave", "confirm-leave-for-good"),
            t!(language, "button-leave-yes"),
        ),
        Irrevocable::Cancel => (
            t_if!(language, tournament.rounds().is_empty(), "confirm-cancel-sign-up", "tournament-confirm-cancel"),
            t!(language, "button-cancel-yes"),
        ),
        Irrevocable::StopRepeating => {
            (t!(language, "confirm-stop-repeating"), t!(language, "button-stop-repeating-yes"))
        }
    };
    let mut screen = Screen::from(question);
    let ends_series = step == Irrevocable::Cancel && tournament.plan().repeat == Repeat::Weekly;
    screen.lines(ends_series.then(|| t!(language, "confirm-cancel-weekly"))).buttons([
        button(Choice::danger, yes, tournament.id, TournamentAction::Confirm(step)),
        Choice::quiet(t!(language, "button-no"), Control::KeepPlaying),
    ]);
    screen
}

pub fn edit_form(language: Language, tournament: &Tournament, time: Option<&str>) -> Screen {
    let time = time.map(|time| (t!(language, "form-start"), time.into()));
    form::screen(language, Control::Tournament(tournament.id, TournamentAction::Edit), tournament.title.as_ref(), time)
}

pub fn edited(language: Language, tournament: &Tournament) -> Screen {
    let mut screen = Screen::from(t!(language, "form-saved"));
    screen.line(heading(language, tournament)).lines(start_time(language, tournament));
    let repeats = tournament.plan().repeat == Repeat::Weekly && tournament.starts_at().is_some();
    screen.lines(repeats.then(|| t!(language, "form-saved-weekly")));
    screen
}
