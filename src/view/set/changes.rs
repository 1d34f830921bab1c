//! What a teacher is asked before changing a set, and told afterwards.

use itertools::Itertools;

use super::teacher::button;
use super::{due, name};
use crate::game::learning::exercise::Exercise;
use crate::game::learning::work::Work;
use crate::game::{Language, UserId};
use crate::host::{Control, SetAction, SetNews, SetStep};
use crate::view::text::catalogue::{list, t, t_if};
use crate::view::text::markup::mention;
use crate::view::{Choice, Screen, form};

pub fn question(language: Language, set: &Exercise, step: SetStep, work: &[Work]) -> Screen {
    let name = name(language, set);
    let (question, yes) = match step {
        SetStep::Close => (t!(language, "confirm-close-set", name = name), t!(language, "button-close-yes")),
        SetStep::PostAnswers => (t!(language, "confirm-answers", name = name), t!(language, "button-answers-yes")),
        SetStep::Delete => (
            t!(language, "confirm-delete-set", name = name, pupils = set.tally.tried),
            t!(language, "button-delete-yes"),
        ),
        SetStep::FreshTry(pupil, _) => return fresh_try(language, set, pupil, work),
    };
    let mut screen = Screen::from(question);
    screen.buttons([confirm(yes, set, step), button(t!(language, "button-no"), set, SetAction::Summary)]);
    screen
}

fn fresh_try(language: Language, set: &Exercise, pupil: UserId, work: &[Work]) -> Screen {
    let positions = work.iter().filter(|work| work.can_begin_afresh()).map(|work| work.position).collect_vec();
    if positions.is_empty() {
        return news(language, set, SetNews::FreshTries(pupil, 0));
    }
    let numbers = list(language, positions.iter().map(|index| index + 1));
    let mut screen = Screen::from(t!(language, "confirm-fresh-try", player = mention(pupil), positions = numbers));
    screen.buttons([
        confirm(t!(language, "button-fresh-try-yes"), set, SetStep::FreshTry(pupil, None)),
        button(t!(language, "button-no"), set, SetAction::Pupil(pupil)),
    ]);
    let alone = |&index: &usize| {
        confirm(t!(language, "set-position", number = index + 1), set, SetStep::FreshTry(pupil, Some(index)))
    };
    screen.menu(t!(language, "menu-fresh-try"), positions.iter().filter(|_| positions.len() > 1).map(alone));
    screen
}

fn confirm(label: String, set: &Exercise, step: SetStep) -> Choice {
    Choice::danger(label, Control::Set(set.id, SetAction::Confirm(step)))
}

pub fn edit_form(language: Language, set: &Exercise, time: &str) -> Screen {
    let time = (t_if!(language, set.is_open(), "form-due", "form-due-closed"), time.into());
    form::screen(language, Control::Set(set.id, SetAction::Edit), set.title.as_ref(), Some(time))
}

pub fn news(language: Language, set: &Exercise, news: SetNews) -> Screen {
    let mut screen = Screen::default();
    match news {
        SetNews::Deleted => return t!(language, "set-deleted").into(),
        SetNews::Changed | SetNews::ReopenedAfterAnswers => {
            screen
                .line(t!(language, "form-saved"))
                .line(format!("📝 {}", name(language, set)))
                .lines(due(language, set));
            screen.lines(matches!(news, SetNews::ReopenedAfterAnswers).then(|| t!(language, "set-reopened-answered")))
        }
        SetNews::FreshTries(pupil, count) => screen
            .line(t!(language, "fresh-tries", player = mention(pupil), count = count))
            .lines((!set.is_open() && count > 0).then(|| t!(language, "fresh-tries-closed"))),
    };
    screen.buttons([button(t!(language, "button-results"), set, SetAction::Summary)]);
    screen
}
