//! Leaderboards and stats.

use itertools::Itertools;

use super::board::tiers;
use super::screen::Paging;
use super::text::catalogue::t;
use super::text::markup::mention;
use super::text::rules;
use super::{Choice, Screen};
use crate::game::learning::lesson::Rung;
use crate::game::{Entry, Language, Progress, Ranking, Rating, Record, Standings};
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

pub fn ratings(language: Language, standings: &Standings<Rating>, rushes: &[Entry<i64>]) -> Screen {
    const RUSHES_SHOWN: usize = 3;
    let row = |entry: &Entry<Rating>| {
        let (player, rating, needed) = (mention(entry.user), shown(entry.value), Rating::OPPONENTS_TO_RANK);
        if let Some(rank) = entry.rank {
            t!(
                language,
                "ratings-row",
                rank = rank,
                player = player,
                rating = rating,
                deviation = points(entry.value.glicko.deviation)
            )
        } else {
            t!(
                language,
                "ratings-unranked",
                player = player,
                rating = rating,
                needed = (needed - entry.value.opponents).max(1)
            )
        }
    };
    let mut screen = Screen::from(t!(language, "ratings-title"));
    let empty = t!(language, "ratings-empty", opponents = Rating::OPPONENTS_TO_RANK);
    list(language, &mut screen, standings, Ranking::Ratings, row, [empty, t!(language, "ratings-absent")]);
    let is_anyone_ranked = standings.rows.iter().chain(&standings.own).any(|entry| entry.rank.is_some());
    screen.lines(is_anyone_ranked.then(|| t!(language, "ratings-note")));
    screen.lines(
        standings.rows.iter().any(|entry| entry.value.is_provisional()).then(|| t!(language, "provisional-note")),
    );
    let best = rushes.iter().take(RUSHES_SHOWN).map(|entry| format!("{} **{}**", mention(entry.user), entry.value));
    if !rushes.is_empty() {
        screen.paragraph(t!(language, "rushes-best", players = best.format(" · ").to_string()));
    }
    screen
}

pub fn rushes(language: Language, standings: &Standings<i64>) -> Screen {
    let row = |entry: &Entry<i64>| {
        t!(language, "rushes-row", rank = entry.rank.unwrap_or(0), player = mention(entry.user), solved = entry.value)
    };
    let mut screen = Screen::from(t!(language, "rushes-title"));
    let lacking = [t!(language, "rushes-empty"), t!(language, "rushes-absent")];
    list(language, &mut screen, standings, Ranking::Rushes, row, lacking);
    screen.line(t!(language, "rushes-note"));
    screen
}

pub fn streaks(language: Language, standings: &Standings<i64>) -> Screen {
    let row = |entry: &Entry<i64>| {
        t!(language, "streaks-row", rank = entry.rank.unwrap_or(0), player = mention(entry.user), days = entry.value)
    };
    let mut screen = Screen::from(t!(language, "streaks-title"));
    list(
        language,
        &mut screen,
        standings,
        Ranking::Streaks,
        row,
        [t!(language, "streaks-empty"), t!(language, "streaks-absent")],
    );
    screen
}

/// A page of any ranking, with what to say if it is empty or lacks the asker.
fn list<T>(
    language: Language,
    screen: &mut Screen,
    standings: &Standings<T>,
    ranking: Ranking,
    row: impl Fn(&Entry<T>) -> String,
    [empty, absent]: [String; 2],
) {
    let is_own = |entry: &Entry<T>| standings.own.as_ref().is_some_and(|own| own.user == entry.user);
    let row = |entry| if is_own(entry) { t!(language, "standing-you", row = row(entry)) } else { row(entry) };
    let (ranked, unranked) = standings.rows.split_at(standings.rows.partition_point(|entry| entry.rank.is_some()));
    screen.lines(ranked.iter().map(row)).lines(standings.rows.is_empty().then_some(empty));
    screen.lines((!unranked.is_empty()).then(|| t!(language, "ratings-not-yet"))).lines(unranked.iter().map(row));
    match &standings.own {
        Some(own) if !standings.rows.iter().any(is_own) => screen.paragraph(row(own)),
        None if !standings.rows.is_empty() => screen.paragraph(absent),
        _ => screen,
    };
    let paging = Paging::new(standings.people, Standings::<T>::PAGE, standings.page);
    let buttons = paging.buttons(language, screen, |page| Control::Leaderboard(ranking, page));
    screen.buttons(buttons);
    screen.menu(
        t!(language, "menu-ladder"),
        [
            Choice::quiet(t!(language, "ladder-ratings"), Control::Leaderboard(Ranking::Ratings, 0)),
            Choice::quiet(t!(language, "ladder-streaks"), Control::Leaderboard(Ranking::Streaks, 0)),
            Choice::quiet(t!(language, "ladder-rushes"), Control::Leaderboard(Ranking::Rushes, 0)),
        ],
    );
}

/// Only what the person has done is listed.
pub fn stats(language: Language, stats: &Stats) -> Screen {
    let player = mention(stats.user);
    let mut lines = Vec::new();
    if let Some(Entry { rank, value, .. }) = stats.rating {
        let (rating, deviation) = (shown(value), points(value.glicko.deviation));
        lines.push(t!(language, "stats-rating", rating = rating, deviation = deviation, matches = value.matches));
        lines.push(
            rank.map_or_else(|| t!(language, "stats-unranked"), |rank| t!(language, "stats-ranked", rank = rank)),
        );
        lines.extend(chart(language, &stats.history));
    }
    lines.extend(stats.tier.map(|tier| tiers::name(language, tier)));
    let against = |whom| played(stats.records.iter().filter(|group| group.0 == whom).map(|group| group.1).sum());
    lines.extend(against(None).map(|(wins, losses)| t!(language, "stats-people", wins = wins, losses = losses)));
    for level in Level::ALL {
        let line = |(wins, losses): (i64, i64)| {
            t!(language, "stats-level", level = rules::level(language, level), wins = wins, losses = losses)
        };
        lines.extend(against(Some(level)).map(line));
    }
    lines.extend((stats.titles > 0).then(|| t!(language, "stats-titles", titles = stats.titles)));
    let Record { chances, kept, .. } = stats.records.iter().map(|group| group.1).sum();
    // Someone's first slip says nothing of them yet.
    let percent = (100 * kept + chances / 2).checked_div(chances).filter(|&percent| percent > 0);
    lines.extend(
        percent.map(|percent| t!(language, "stats-accuracy", percent = percent, kept = kept, chances = chances)),
    );
    let Progress { climbed, streak, best_rush } = stats.progress;
    lines.extend((climbed > 0).then(|| t!(language, "stats-lessons", climbed = climbed, total = Rung::ALL.len())));
    lines.extend((stats.puzzles_solved > 0).then(|| t!(language, "stats-puzzles", solved = stats.puzzles_solved)));
    lines.extend(
        (streak.best > 0).then(|| t!(language, "stats-streak", days = streak.on(stats.today), best = streak.best)),
    );
    lines.extend((best_rush > 0).then(|| t!(language, "stats-rush", best = best_rush)));

    let mut screen = Screen::from(t!(language, "stats-title", player = player.as_str()));
    screen.lines(lines.is_empty().then(|| t!(language, "stats-nothing"))).lines(lines);
    if let Some((wins, losses)) = stats.versus.and_then(played) {
        screen.paragraph(t!(language, "stats-versus", player = player, wins = wins, losses = losses));
    }
    screen.lines(stats.place.server.is_none().then(|| t!(language, "stats-no-server")));
    screen.lines(stats.rating.filter(|entry| entry.value.is_provisional()).map(|_| t!(language, "provisional-note")));
    screen
}

/// The wins and the losses, unless there are none.
fn played(record: Record) -> Option<(i64, i64)> {
    Some((record.wins, record.losses)).filter(|&score| score != (0, 0))
}

fn chart(language: Language, history: &[f64]) -> Option<String> {
    let (&low, &high) = history.iter().minmax().into_option()?;
    let bar = |rating: &f64| {
        let height = (rating - low) / (high - low).max(1.0) * 7.0;
        (0..).zip("▁▂▃▄▅▆▇█".chars()).find(|&(step, _)| height < f64::from(step) + 0.5).map(|(_, bar)| bar)
    };
    Some(t!(
        language,
        "stats-chart",
        chart = history.iter().filter_map(bar).collect::<String>(),
        low = points(low),
        high = points(high)
    ))
}
