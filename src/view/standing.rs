//! Leaderboards and stats.

use itertools::Itertools;

use super::catalogue::{mention, t};
use super::{Choice, Screen, rules};
use crate::game::lesson::Rung;
use crate::game::{Entry, Ladder, Rating, Record, Standings};
use crate::host::{Control, Stats};
use crate::nim::Level;

pub fn points(rating: f64) -> String {
    format!("{:.0}", rating.round())
}

pub fn marked(rating: f64, provisional: bool) -> String {
    points(rating) + if provisional { "?" } else { "" }
}

fn shown(rating: Rating) -> String {
    marked(rating.glicko.rating, rating.is_provisional())
}

pub fn ratings(standings: &Standings<Rating>) -> Screen {
    let row = |entry: &Entry<Rating>| {
        let (player, rating, needed) = (mention(entry.user), shown(entry.value), Rating::OPPONENTS_TO_RANK);
        match entry.rank {
            Some(rank) => t!(
                "ratings-row",
                rank = rank,
                player = player,
                rating = rating,
                deviation = points(entry.value.glicko.deviation)
            ),
            None => t!(
                "ratings-unranked",
                player = player,
                rating = rating,
                opponents = entry.value.opponents,
                needed = needed
            ),
        }
    };
    let mut screen = Screen::from(t!("ratings-title"));
    let empty = t!("ratings-empty", opponents = Rating::OPPONENTS_TO_RANK);
    list(&mut screen, standings, Ladder::Ratings, row, [empty, t!("ratings-absent")]);
    screen.lines((!standings.rows.is_empty() || standings.own.is_some()).then(|| t!("ratings-note")));
    screen
}

pub fn streaks(standings: &Standings<i64>) -> Screen {
    let row = |entry: &Entry<i64>| {
        t!("streaks-row", rank = entry.rank.unwrap_or(0), player = mention(entry.user), days = entry.value)
    };
    let mut screen = Screen::from(t!("streaks-title"));
    list(&mut screen, standings, Ladder::Streaks, row, [t!("streaks-empty"), t!("streaks-absent")]);
    screen
}

/// A page of either ranking, with what to say if it is empty or lacks the asker.
fn list<T>(
    screen: &mut Screen,
    standings: &Standings<T>,
    ladder: Ladder,
    row: impl Fn(&Entry<T>) -> String,
    [empty, absent]: [String; 2],
) {
    let is_own = |entry: &Entry<T>| standings.own.as_ref().is_some_and(|own| own.user == entry.user);
    let row = |entry| if is_own(entry) { row(entry) + &t!("standing-you") } else { row(entry) };
    screen.lines(standings.rows.iter().map(row)).lines(standings.rows.is_empty().then_some(empty));
    match &standings.own {
        Some(own) if !standings.rows.iter().any(is_own) => screen.paragraph(row(own)),
        None if !standings.rows.is_empty() => screen.paragraph(absent),
        _ => screen,
    };
    let &Standings { page, pages, .. } = standings;
    screen.lines((pages > 1).then(|| format!("-# {}", t!("page-number", page = page + 1, pages = pages))));
    let turn = |label, to| (0..pages).contains(&to).then(|| Choice::quiet(label, Control::Leaderboard(ladder, to)));
    screen.buttons([turn(t!("button-previous"), page - 1), turn(t!("button-next"), page + 1)].into_iter().flatten());
    screen.menu(
        t!("menu-ladder"),
        [
            Choice::quiet(t!("ladder-ratings"), Control::Leaderboard(Ladder::Ratings, 0)),
            Choice::quiet(t!("ladder-streaks"), Control::Leaderboard(Ladder::Streaks, 0)),
        ],
    );
}

pub fn stats(stats: &Stats) -> Screen {
    let player = mention(stats.user);
    let mut screen = Screen::from(t!("stats-title", player = player.as_str()));
    screen.line(match (stats.place.server, stats.rating) {
        (None, _) => t!("stats-no-server"),
        (_, None) => t!("stats-no-rating"),
        (_, Some(Entry { rank, value, .. })) => {
            let rank = rank.map_or_else(|| t!("stats-unranked"), |rank| t!("stats-ranked", rank = rank));
            t!(
                "stats-rating",
                rating = shown(value),
                deviation = points(value.glicko.deviation),
                matches = value.matches,
                rank = rank
            )
        }
    });
    screen.lines(chart(&stats.course));

    let against = |whom| score(stats.records.iter().filter(|group| group.0 == whom).map(|group| group.1).sum());
    screen.paragraph(t!("stats-people", record = against(None)));
    screen.lines(Level::ALL.map(|level| t!("stats-level", level = rules::level(level), record = against(Some(level)))));
    screen.lines(stats.versus.map(|record| t!("stats-versus", player = player, record = score(record))));

    let Record { chances, kept, .. } = stats.records.iter().map(|group| group.1).sum();
    screen.paragraph(match (100 * kept + chances / 2).checked_div(chances) {
        Some(percent) => t!("stats-accuracy", percent = percent, kept = kept, chances = chances),
        None => t!("stats-no-accuracy"),
    });
    let streak = stats.progress.streak;
    screen.line(t!("stats-lessons", climbed = stats.progress.climbed, total = Rung::ALL.len()));
    screen.line(t!("stats-streak", days = streak.on(stats.today), best = streak.best));
    screen.lines(stats.rating.filter(|entry| entry.value.is_provisional()).map(|_| t!("provisional-note")));
    screen
}

fn score(record: Record) -> String {
    t!("stats-record", wins = record.wins, losses = record.losses)
}

fn chart(course: &[f64]) -> Option<String> {
    let (&low, &high) = course.iter().minmax().into_option()?;
    let bar = |rating: &f64| {
        let height = (rating - low) / (high - low).max(1.0) * 7.0;
        (0..).zip("▁▂▃▄▅▆▇█".chars()).find(|&(step, _)| height < f64::from(step) + 0.5).map(|(_, bar)| bar)
    };
    Some(t!(
        "stats-chart",
        chart = course.iter().filter_map(bar).collect::<String>(),
        low = points(low),
        high = points(high)
    ))
}
