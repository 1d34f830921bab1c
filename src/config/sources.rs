//! Gathers each setting's text, and remembers where it came from for the sake of error messages.

use std::collections::HashMap;
use std::path::Path;

use itertools::Itertools;
use strum::VariantArray;

use super::values::Advice;
use super::{ConfigError, Key};

const PREFIX: &str = "NIM_";

pub struct Sources {
    found: HashMap<Key, Found>,
    pub ignored: Vec<String>,
}

struct Found {
    text: String,
    origin: String,
}

impl Sources {
    pub fn new(
        path: &Path,
        file: &str,
        environment: impl Iterator<Item = (String, String)>,
    ) -> Result<Self, ConfigError> {
        let mut sources = Self { found: HashMap::new(), ignored: Vec::new() };
        let file = file.trim_start_matches('\u{feff}');
        // The parser's full message would quote the line, which may hold the token.
        let table = file.parse::<toml::Table>().map_err(|error| ConfigError::Syntax {
            path: path.into(),
            line: 1 + file
                .bytes()
                .take(error.span().map_or(0, |span| span.start))
                .filter(|&byte| byte == b'\n')
                .count(),
            problem: error.message().replace('\n', ", "),
        })?;
        for (name, value) in table {
            let key = name.parse().map_err(|_| {
                let advice = match similar(&name) {
                    Some(key) => format!("Did you mean {key}?"),
                    None => format!("The settings are: {}", Key::VARIANTS.iter().join(", ")),
                };
                ConfigError::UnknownKey { name: name.clone(), place: path.display().to_string(), advice }
            })?;
            let origin = format!("{key} in {}", path.display());
            match value {
                toml::Value::String(text) => sources.insert(key, &text, origin),
                toml::Value::Integer(number) => sources.insert(key, &number.to_string(), origin),
                _ => {
                    return Err(ConfigError::BadValue {
                        origin,
                        advice: "write a whole number, or text in quotes".into(),
                    });
                }
            }
        }
        // Sorted, so that NIM_TOKEN comes after DISCORD_TOKEN and wins.
        for (name, text) in environment.sorted() {
            let Some(rest) = name.strip_prefix(PREFIX).or((name == "DISCORD_TOKEN").then_some("token")) else {
                continue;
            };
            match (rest.to_lowercase().parse(), similar(rest)) {
                (Ok(key), _) => sources.insert(key, &text, format!("{key} in {name}")),
                (Err(_), None) => sources.ignored.push(name),
                (Err(_), Some(key)) => {
                    let advice = format!("Did you mean {PREFIX}{}?", key.to_string().to_uppercase());
                    return Err(ConfigError::UnknownKey { name, place: "the environment".into(), advice });
                }
            }
        }
        Ok(sources)
    }

    /// Drops the spaces and quotes that pasting leaves. What is then empty is not set.
    fn insert(&mut self, key: Key, text: &str, origin: String) {
        let text = text.trim_matches(|c: char| c.is_whitespace() || "\"'“”‘’\u{feff}\u{200b}".contains(c));
        if !text.is_empty() {
            self.found.insert(key, Found { text: text.into(), origin });
        }
    }

    pub fn optional<T>(&self, key: Key, parse: impl Fn(&str) -> Result<T, Advice>) -> Result<Option<T>, ConfigError> {
        let parse = |found: &Found| {
            let is_secret = matches!(key, Key::Token | Key::DatabaseUrl | Key::DiscordApiUrl);
            let origin = if is_secret { found.origin.clone() } else { format!("{} ({:?})", found.origin, found.text) };
            parse(&found.text).map_err(|advice| ConfigError::BadValue { origin, advice })
        };
        self.found.get(&key).map(parse).transpose()
    }

    pub fn or<T>(&self, key: Key, default: &str, parse: impl Fn(&str) -> Result<T, Advice>) -> Result<T, ConfigError> {
        match self.optional(key, &parse)? {
            Some(value) => Ok(value),
            None => parse(default).map_err(|advice| ConfigError::BadValue { origin: key.to_string(), advice }),
        }
    }
}

fn similar(name: &str) -> Option<Key> {
    let name = name.to_lowercase();
    let name = name.strip_prefix("nim_").unwrap_or(&name);
    let likeness = |key: Key| {
        if name == "discord_token" {
            f64::from(key == Key::Token)
        } else {
            strsim::jaro_winkler(&key.to_string(), name)
        }
    };
    let best = Key::VARIANTS.iter().copied().max_by(|&a, &b| likeness(a).total_cmp(&likeness(b)));
    best.filter(|&key| likeness(key) > 0.8)
}
