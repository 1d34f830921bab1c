//! Gathers each setting's text, and remembers where it came from for the sake of error messages.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use itertools::Itertools;
use strum::VariantArray;

use super::values::{Expected, unquoted};
use super::{ConfigError, ENV_FILE, Key};

const PREFIX: &str = "NIM_";
/// The names by which other bots take their token. They mean what `NIM_TOKEN` and `NIM_TOKEN_FILE` do.
const USUAL_NAMES: [&str; 2] = ["DISCORD_TOKEN", "DISCORD_TOKEN_FILE"];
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
        let mut source = HashMap::new();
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
                toml::Value::String(text) => source.extend(setting(key, &text, origin)),
                toml::Value::Integer(number) => source.extend(setting(key, &number.to_string(), origin)),
                _ => {
                    return Err(ConfigError::BadValue {
                        origin,
                        advice: "write a whole number, or text in quotes".into(),
                    });
                }
            }
        }
        self.add(source);
        Ok(())
    }

    /// Only the bot's own lines must be readable, as the file may be shared with programs that write theirs differently.
    pub fn add_env_file(&mut self, file: &str) -> Result<(), ConfigError> {
        let is_ours = |line: &str| {
            let line = line.trim_start().trim_start_matches("export ");
            [PREFIX].iter().chain(&USUAL_NAMES).any(|name| line.starts_with(name))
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
        let mut source = HashMap::new();
        // The map keeps the last value of each name. It is sorted, so NIM_TOKEN comes after DISCORD_TOKEN and wins.
        for (name, text) in variables.collect::<BTreeMap<_, _>>() {
            let prefix = if USUAL_NAMES.contains(&name.as_str()) { "DISCORD_" } else { PREFIX };
            let Some(rest) = name.strip_prefix(prefix) else { continue };
            match (rest.to_lowercase().parse(), similar(rest).filter(|_| !is_service_address(rest))) {
                (Ok(key), _) => source.extend(setting(key, &text, format!("{key} in {name}"))),
                (Err(_), None) => self.ignored.push(name),
                (Err(_), Some(key)) => {
                    let advice = format!("Did you mean {PREFIX}{}?", key.to_string().to_uppercase());
                    return Err(ConfigError::UnknownKey { name, place: place.into(), advice });
                }
            }
        }
        self.add(source);
        Ok(())
    }

    /// The token and its file are two ways to give one setting, so either overrides both.
    fn add(&mut self, source: HashMap<Key, Found>) {
        let is_token = |key: &Key| matches!(key, Key::Token | Key::TokenFile);
        if source.keys().any(is_token) {
            self.found.retain(|key, _| !is_token(key));
        }
        self.found.extend(source);
    }

    pub fn optional<T>(&self, key: Key, parse: impl Fn(&str) -> Result<T, Expected>) -> Result<Option<T>, ConfigError> {
        let parse = |found: &Found| {
            let is_secret = matches!(key, Key::Token | Key::DatabaseUrl | Key::DiscordApiUrl);
            let origin = if is_secret { found.origin.clone() } else { format!("{} ({:?})", found.origin, found.text) };
            parse(&found.text).map_err(|advice| ConfigError::BadValue { origin, advice })
        };
        self.found.get(&key).map(parse).transpose()
    }

    pub fn or<T>(
        &self,
        key: Key,
        default: &str,
        parse: impl Fn(&str) -> Result<T, Expected>,
    ) -> Result<T, ConfigError> {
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

/// Drops the spaces and quotes that pasting leaves. What is then empty is not set.
fn setting(key: Key, text: &str, origin: String) -> Option<(Key, Found)> {
    let text = unquoted(text);
    (!text.is_empty()).then(|| (key, Found { text: text.into(), origin }))
}

/// Kubernetes sets variables such as `NIM_METRICS_PORT` and `NIM_METRICS_SERVICE_HOST` for every service whose name
/// begins with `nim-`. No key has either word.
fn is_service_address(name: &str) -> bool {
    name.split('_').any(|word| word == "PORT" || word == "SERVICE")
}

fn similar(name: &str) -> Option<Key> {
    let name = name.to_lowercase();
    let name = name.strip_prefix("nim_").unwrap_or(&name).replace("discord_token", "token");
    let likeness = |key: Key| strsim::jaro_winkler(&key.to_string(), &name);
    let best = Key::VARIANTS.iter().copied().max_by(|&a, &b| likeness(a).total_cmp(&likeness(b)));
    best.filter(|&key| likeness(key) > 0.8)
}
