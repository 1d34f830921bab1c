//! The pieces of text that are the same in every language: Discord's markup, clocks and the widths of columns.

use std::time::Duration;

use itertools::Itertools;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::game::title::Title;
use crate::game::{ApplicationId, ChannelId, MessageId, Place, Timestamp, UserId};

pub fn mention(user: UserId) -> String {
    format!("<@{}>", user.0)
}

pub fn channel(channel: ChannelId) -> String {
    format!("<#{}>", channel.0)
}

/// A person's own words, in which nothing is taken for formatting, a mention or a link. They must not begin a line.
pub fn plain(title: &Title) -> String {
    let escaped = |letter| "\\*_~`|<>[]@/#".contains(letter).then_some('\\').into_iter().chain([letter]);
    title.as_str().chars().flat_map(escaped).collect()
}

/// A clock's reading, such as 1:05 or 2:00:00. It is rounded up, so that 0:00 means that the time is gone.
pub fn minutes(time: Duration) -> String {
    match time.as_millis().div_ceil(1000) {
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
    }
}

/// A time such as "in 3 hours", which Discord's client keeps roughly up to date.
pub fn countdown(to: Timestamp) -> String {
    format!("<t:{}:R>", to.seconds())
}

pub fn code_block(lines: impl IntoIterator<Item = String>) -> String {
    format!("```\n{}\n```", lines.into_iter().map(|line| line.trim_end().to_owned()).join("\n"))
}

/// A line in Discord's small grey type.
pub fn small(line: &str) -> String {
    format!("-# {line}")
}

/// The address of a message, or of its channel if the message is not known.
pub fn link(place: Place, message: Option<MessageId>) -> String {
    let server = place.server.map_or_else(|| "@me".into(), |server| server.0.to_string());
    let message = message.map(|message| format!("/{}", message.0)).unwrap_or_default();
    format!("https://discord.com/channels/{server}/{}{message}", place.channel.0)
}

/// The address at which an application is added to a server, with its bot. The permissions serve for what the bot posts
/// by itself, and for a board that no interaction's token can reach.
pub fn invite_link(ApplicationId(id): ApplicationId) -> String {
    let [view_channel, send_messages, send_in_threads] = [10, 11, 38].map(|bit| 1_u64 << bit);
    let permissions = view_channel | send_messages | send_in_threads;
    format!(
        "https://discord.com/oauth2/authorize?client_id={id}&scope=bot+applications.commands&permissions={permissions}"
    )
}

/// A time such as "14:00", in each reader's own zone.
pub fn time_of_day(at: Timestamp) -> String {
    format!("<t:{}:t>", at.seconds())
}

/// A date and a time, in each reader's own zone.
pub fn date_and_time(at: Timestamp) -> String {
    format!("<t:{}:f>", at.seconds())
}

/// The spaces that bring text up to so many columns, of which a wide character takes two.
pub fn padding(text: &str, columns: usize) -> String {
    " ".repeat(columns.saturating_sub(text.width()))
}

/// Whether it takes two columns, as the characters of Chinese, Japanese and Korean do.
pub fn is_wide(letter: char) -> bool {
    letter.width() == Some(2)
}

/// The same text with a capital first letter.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
