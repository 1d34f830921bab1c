//! How values that several tables share are written and read.

use serde::Serialize;
use sqlx::Row;
use sqlx::any::AnyRow;

use crate::game::title::Title;
use crate::game::{ChannelId, Language, MessageId, Pair, Place, Player, ServerId, UserId};
use crate::nim::Level;
use crate::store::Decoded;

pub fn player_code(player: Player) -> i64 {
    match player {
        Player::Person(user) => user.0,
        Player::Forgotten => 0,
        Player::Bot(Level::Easy) => -1,
        Player::Bot(Level::Medium) => -2,
        Player::Bot(Level::Hard) => -3,
    }
}

pub fn player(code: i64) -> Player {
    let bot = Level::ALL.into_iter().map(Player::Bot).find(|&bot| player_code(bot) == code);
    if code > 0 { Player::Person(UserId(code)) } else { bot.unwrap_or(Player::Forgotten) }
}

pub fn players(row: &AnyRow) -> sqlx::Result<Pair<Player>> {
    Ok(Pair([player(row.try_get("player_a")?), player(row.try_get("player_b")?)]))
}

pub fn server_code(place: Place) -> i64 {
    place.server.map_or(0, |server| server.0)
}

pub fn place(row: &AnyRow) -> sqlx::Result<Place> {
    let server: i64 = row.try_get("server_id")?;
    Ok(Place { channel: ChannelId(row.try_get("channel_id")?), server: (server != 0).then_some(ServerId(server)) })
}

/// An unreadable language is no reason to lose a row, and counts as English.
pub fn language(row: &AnyRow, column: &str) -> Language {
    row.try_get::<String, _>(column).ok().and_then(|code| code.parse().ok()).unwrap_or_default()
}

pub fn message(row: &AnyRow) -> sqlx::Result<Option<MessageId>> {
    Ok(row.try_get::<Option<i64>, _>("message_id")?.map(MessageId))
}

#[expect(clippy::expect_used, reason = "serde_json fails only on map keys that are not strings; no state has a map")]
pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("state is plain data")
}

/// A length or an index, which is far below the top of a column's range.
pub fn number(count: usize) -> i64 {
    count.try_into().unwrap_or(i64::MAX)
}

pub fn title(row: &AnyRow) -> Decoded<Option<Title>> {
    Ok(Title::new(&row.try_get::<Option<String>, _>("title")?.unwrap_or_default())?)
}
