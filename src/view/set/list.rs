//! The list of the sets that concern a person.

use itertools::Itertools;

use super::{marks, name, results_button, try_button};
use crate::game::learning::exercise::Exercise;
use crate::game::learning::work::Work;
use crate::game::{Language, UserId};
use crate::host::{Control, SetAction, SetList};
use crate::view::screen::Paging;
use crate::view::text::catalogue::{t, t_if};
use crate::view::text::markup::{channel, countdown, link};
use crate::view::{Choice, Screen};

pub fn screen(language: Language, list: &SetList) -> Screen {
    let mut screen = Screen::from(t_if!(language, list.total == 0, "sets-none", "sets-title"));
    for (number, (set, work)) in (list.page * SetList::PER_PAGE + 1..).zip(&list.sets) {
        let elsewhere = (set.place != list.place).then(|| channel(set.place.channel));
        let name = [name(language, set)].into_iter().chain(elsewhere).join(" ");
        let (url, when) = (link(set.place, set.message), countdown(set.closes_at));
        screen.line(t_if!(
            language,
            set.is_open(),
            "sets-open",
            "sets-closed",
            number = number,
            name = name,
            url = url,
            when = when
        ));
        screen.line(progress(language, list.user, set, work));
        let to_try = try_button(language, set).filter(|_| work.iter().any(|work| !work.is_solved));
        let numbered = |button: Choice| Choice { label: format!("{} ({number})", button.label), ..button };
        screen.buttons(to_try.into_iter().chain([results_button(language, set.id)]).map(numbered));
    }
    let turns = Paging::new(list.total, SetList::PER_PAGE, list.page).buttons(language, &mut screen, Control::Sets);
    let gradebook = |id| Choice::quiet(t!(language, "button-gradebook"), Control::Set(id, SetAction::Gradebook));
    screen.buttons(list.gradebook.map(gradebook).into_iter().chain(turns).collect_vec());
    screen
}

/// For its teacher, how the class is doing. For anyone else, what they have left to do.
fn progress(language: Language, user: UserId, set: &Exercise, work: &[Work]) -> String {
    if set.setter() == Some(user) {
        return t!(language, "set-tally", solved = set.tally.solved, tried = set.tally.tried);
    }
    let left = work.iter().filter(|work| !work.is_solved).count();
    format!(
        "{} · {}",
        marks(work),
        t_if!(language, set.is_open() || left == 0, "sets-left", "sets-unsolved", left = left)
    )
}
