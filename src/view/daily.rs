//! The daily post, and its setting.

use itertools::Itertools;

use super::board::courses;
use super::text::catalogue::{list, t};
use super::text::markup::{countdown, date_and_time, mention, small};
use super::text::rules;
use super::{Choice, Screen};
use crate::game::learning::daily::Daily;
use crate::game::learning::exercise::{Exercise, Tally};
use crate::game::learning::puzzle;
use crate::game::{Day, Language, Trouble, UserId};
use crate::host::Control;

pub fn post(language: Language, exercise: &Exercise, day: Day, streaks: &[(UserId, i64)]) -> Screen {
    let mut screen = Screen::from(format!("### 🧩 {}", courses::puzzle_title(language, day)));
    let Tally { tried, solved, .. } = exercise.tally;
    screen.line(if exercise.is_open() {
        t!(language, "daily-open", when = countdown(exercise.closes_at))
    } else {
        t!(language, "daily-closed")
    });
    screen.line(t!(language, "daily-tally", solved = solved, tried = tried));

    let earlier = puzzle::position(day.previous());
    let answer = list(language, earlier.winning_moves().into_iter().map(|mv| rules::named(language, &earlier, mv)));
    // Another server may still be playing it.
    let hidden = format!("||`{earlier}`: {answer}||");
    screen.paragraph(small(&t!(language, "daily-previous", puzzle = hidden)));
    let longest = streaks.iter().map(|&(user, days)| format!("{} 🔥 {days}", mention(user))).join(" · ");
    screen.lines((!streaks.is_empty()).then(|| small(&t!(language, "daily-streaks", streaks = longest))));
    screen.buttons(exercise.is_open().then(|| Choice::main(t!(language, "button-play"), Control::Puzzle)));
    screen
}

pub fn setting(language: Language, daily: Option<&Daily>, is_posted: bool) -> Screen {
    let Some(daily) = daily.filter(|daily| daily.due_at.is_some() || daily.trouble.is_some()) else {
        return t!(language, "daily-off").into();
    };
    let channel = format!("<#{}>", daily.place.channel.0);
    let mut screen = Screen::from(if let Some(next) = daily.due_at {
        t!(language, "daily-on", channel = channel, time = daily.at.to_string(), next = date_and_time(next))
    } else {
        t!(language, "daily-stopped", channel = channel, days = Daily::FAILURES_TO_STOP, time = daily.at.to_string())
    });
    screen.lines(is_posted.then(|| t!(language, "daily-posted-now")));
    screen.lines(daily.trouble.map(|(trouble, _)| match trouble {
        Trouble::ChannelGone => t!(language, "daily-channel-gone"),
        Trouble::Other => t!(language, "daily-refused"),
        Trouble::NoPermission => t!(language, "daily-no-permission"),
    }));
    screen
}
