//! The forms that values take.

use std::net::{SocketAddr, ToSocketAddrs};
use std::num::NonZeroU32;
use std::time::Duration;

use secrecy::SecretString;
use url::Url;

use super::LogFormat;
use crate::game::Language;
use crate::game::setup::TimeControl;
use crate::grammar;
use crate::store::DatabaseUrl;

/// What to write instead.
pub type Expected = String;

/// The text without the spaces and quotes that pasting and editors leave around it.
pub fn unquoted(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || "\"'“”‘’\u{feff}\u{200b}".contains(c))
}

pub fn token(text: &str) -> Result<SecretString, Expected> {
    let token = match text.split_once(char::is_whitespace) {
        Some((prefix, rest)) if prefix.eq_ignore_ascii_case("bot") => rest.trim_start().trim_start_matches(['"', '\'']),
        _ => text,
    };
    let fault = match token {
        "" => "it is empty",
        _ if token.starts_with("DISCORD_TOKEN") => "the token stands alone, with no name before it",
        _ if token.bytes().all(|byte| byte.is_ascii_graphic()) => return Ok(token.into()),
        _ => "a token is one run of letters, digits and punctuation",
    };
    Err(format!("{fault}; copy it again from the Developer Portal"))
}

pub fn database(text: &str) -> Result<DatabaseUrl, Expected> {
    text.parse::<DatabaseUrl>().map_err(|error| error.to_string())
}

pub fn origin(text: &str) -> Result<Url, Expected> {
    let is_origin = |url: &Url| matches!(url.scheme(), "http" | "https") && url.path() == "/" && url.query().is_none();
    Url::parse(text)
        .ok()
        .filter(is_origin)
        .ok_or_else(|| "write an origin with no path, such as http://127.0.0.1:8080".into())
}

pub fn link(text: &str) -> Result<Url, Expected> {
    let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https") && url.as_str().len() <= 500);
    url.ok_or_else(|| "write a whole link of up to 500 characters, such as https://example.com/privacy".into())
}

pub fn duration(text: &str) -> Result<Duration, Expected> {
    let allowed = Duration::from_secs(5)..=Duration::from_hours(24 * 3653);
    // Lower case, because to humantime "10M" is ten months.
    let duration = humantime::parse_duration(&text.to_lowercase()).ok().filter(|duration| allowed.contains(duration));
    duration.ok_or_else(|| {
        "write a duration with its unit, from 5s to ten years, such as \"30s\", \"10m\" or \"24h\"".into()
    })
}

pub fn clock(text: &str) -> Result<TimeControl, Expected> {
    let clock = grammar::clock().accept(text, Language::ENGLISH);
    clock.ok_or_else(|| "write a clock from 5s to 24h, such as \"60s\" or \"3m+2s\"".into())
}

pub fn positive(text: &str) -> Result<NonZeroU32, Expected> {
    text.parse().map_err(|_| "write a whole number, 1 or more".into())
}

pub fn limit(text: &str) -> Result<Option<NonZeroU32>, Expected> {
    text.parse().map(NonZeroU32::new).map_err(|_| "write a whole number, or 0 for no limit".into())
}

pub fn log_format(text: &str) -> Result<LogFormat, Expected> {
    text.parse().map_err(|_| "write \"text\" or \"json\"".into())
}

pub fn address(text: &str) -> Result<SocketAddr, Expected> {
    let address = text.to_socket_addrs().ok().and_then(|mut found| found.next());
    address.ok_or_else(|| "write an address and a port, such as \"127.0.0.1:9100\"".into())
}

pub fn shards(text: &str, count: Option<NonZeroU32>) -> Result<(u32, u32), Expected> {
    let count = count.ok_or("set shard_count too, so that every process agrees on it")?.get();
    let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
    match (first.trim().parse(), last.trim().parse()) {
        (Ok(first), Ok(last)) if first <= last && last < count => Ok((first, last)),
        _ => Err(format!("write one shard or a range such as \"0-3\", from 0 to {}", count - 1)),
    }
}
