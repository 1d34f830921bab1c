//! Gathers each setting's text, and remembers where it came from for the sake of error messages.

use std::collections::HashMap;
use std::path::Path;

use itertools::Itertools;
use strum::VariantArray;

use super::values::Advice;
use super::{ConfigError, ENV_FILE, Key};

const PREFIX: &str = "NIM_";
const BYTE_ORDER_MARK: char = '\u{feff}';

/// Each source that is added overrides those before it.
#[derive(Default)]
pub struct Sources {
    found: HashMap<Key, Found>,
    pub ignored: Vec<String>,
}

struct Found {
    text: String,
    origin: String,
}

impl Sources {
    pub fn add_toml(&mut self, path: &Path, file: &str) -> Result<(), ConfigError> {
        let file = file.trim_start_matches(BYTE_ORDER_MARK);
        let is_garbled = |line: &str| {
            let has_control = |value: &toml::Value| value.as_str().is_some_and(|text| text.contains(char::is_control));
            line.parse::<toml::Table>().map_or(true, |table| table.values().any(has_control))
        };
        check_backslashes(path, file, " = ", is_garbled)?;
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
                toml::Value::String(text) => self.insert(key, &text, origin),
                toml::Value::Integer(number) => self.insert(key, &number.to_string(), origin),
                _ => {
                    return Err(ConfigError::BadValue {
                        origin,
                        advice: "write a whole number, or text in quotes".into(),
                    });
                }
            }
        }
        Ok(())
    }

    /// Only the bot's own lines must be readable, as the file may be shared with programs that write theirs differently.
    pub fn add_env_file(&mut self, file: &str) -> Result<(), ConfigError> {
        let is_ours = |line: &str| {
            [PREFIX, "DISCORD_TOKEN"]
                .iter()
                .any(|name| line.trim_start().trim_start_matches("export ").starts_with(name))
        };
        let parse = |line: &str| dotenvy::from_read_iter(line.trim_end().as_bytes()).next().and_then(Result::ok);
        let file = file.trim_start_matches(BYTE_ORDER_MARK);
        let is_garbled =
            |line: &str| is_ours(line) && parse(line).is_none_or(|(_, value)| value.contains(char::is_control));
        check_backslashes(Path::new(ENV_FILE), file, "=", is_garbled)?;
        // The parser's own message would quote the line.
        if let Some((number, _)) = (1..).zip(file.lines()).find(|(_, line)| is_ours(line) && parse(line).is_none()) {
            return Err(ConfigError::EnvSyntax(number));
        }
        // The readable lines are parsed together, since one may use another's value, as in `${PASSWORD}`.
        let readable = file.lines().map(str::trim_end).filter(|line| parse(line).is_some()).join("\n");
        self.add_variables(dotenvy::from_read_iter(readable.as_bytes()).flatten(), ENV_FILE)
    }

    pub fn add_variables(
        &mut self,
        variables: impl Iterator<Item = (String, String)>,
        place: &str,
    ) -> Result<(), ConfigError> {
        // Sorted, so that NIM_TOKEN comes after DISCORD_TOKEN and wins.
        for (name, text) in variables.sorted() {
            let Some(rest) = name.strip_prefix(PREFIX).or((name == "DISCORD_TOKEN").then_some("token")) else {
                continue;
            };
            match (rest.to_lowercase().parse(), similar(rest)) {
                (Ok(key), _) => self.insert(key, &text, format!("{key} in {name}")),
                (Err(_), None) => self.ignored.push(name),
                (Err(_), Some(key)) => {
                    let advice = format!("Did you mean {PREFIX}{}?", key.to_string().to_uppercase());
                    return Err(ConfigError::UnknownKey { name, place: place.into(), advice });
                }
            }
        }
        Ok(())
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

/// Refuses the first setting with a backslash that `is_garbled`, and shows it rewritten. Only a path is shown as it
/// was typed, since any other value may be a secret.
fn check_backslashes(
    path: &Path,
    file: &str,
    equals: &str,
    is_garbled: impl Fn(&str) -> bool,
) -> Result<(), ConfigError> {
    for (number, line) in (1..).zip(file.lines()) {
        if let Some((name, value)) = line.split_once('=').filter(|(_, value)| value.contains('\\') && is_garbled(line))
        {
            let value =
                value.trim().trim_start_matches('"').split('"').next().filter(|value| value.starts_with("sqlite:"));
            let working_line = format!("{}{equals}'{}'", name.trim(), value.unwrap_or("…"));
            return Err(ConfigError::Backslash { place: format!("{}, line {number}", path.display()), working_line });
        }
    }
    Ok(())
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
