use secrecy::ExposeSecret;
use strum::VariantArray;

use super::*;

const EXAMPLE: &str = include_str!("../../config.example.toml");

fn load(file: &str, environment: &[(&str, &str)]) -> Result<Config, ConfigError> {
    let environment = environment.iter().map(|&(name, value)| (name.to_owned(), value.to_owned()));
    let mut sources = Sources::default();
    sources.add_toml(Path::new(DEFAULT_FILE), file)?;
    sources.add_variables(environment, "the environment")?;
    Config::from_sources(sources)
}

fn token(file: &str, environment: &[(&str, &str)]) -> String {
    load(file, environment).unwrap().token().unwrap().expose_secret().to_owned()
}

#[test]
fn the_example_shows_every_key_and_its_default() {
    assert!(Key::VARIANTS.iter().all(|key| EXAMPLE.contains(&format!("{key} = "))));
    assert_eq!(format!("{:?}", load(EXAMPLE, &[]).unwrap()), format!("{:?}", load("", &[]).unwrap()));
}

#[test]
fn the_environment_overrides_the_file_unless_it_is_empty() {
    assert_eq!(token("token = 'file'", &[("DISCORD_TOKEN", "")]), "file");
    assert_eq!(token("token = 'file'", &[("DISCORD_TOKEN", "discord")]), "discord");
    assert_eq!(token("", &[("NIM_TOKEN", "nim"), ("DISCORD_TOKEN", "discord")]), "nim");
}

#[test]
fn a_file_saved_on_windows_and_a_pasted_token_work() {
    assert_eq!(token("\u{feff}# Settings\r\ntoken = \"a.b.c\"\r\nidle_timeout = \"1h\"\r\n", &[]), "a.b.c");
    for pasted in ["\"a.b.c\"", " a.b.c \r\n", "Bot a.b.c", "'bot  a.b.c'", "“a.b.c”", "Bot \"a.b.c\""] {
        assert_eq!(token("", &[("DISCORD_TOKEN", pasted)]), "a.b.c", "{pasted}");
    }
}

#[test]
fn a_capital_m_is_minutes() {
    assert_eq!(load("idle_timeout = '10M'", &[]).unwrap().policy.idle_timeout.as_secs(), 600);
}

#[test]
fn a_mistake_is_named_with_what_to_do_and_without_secrets() {
    for (file, environment, expected) in [
        ("idle_timout = '1h'", &[][..], "Did you mean idle_timeout?"),
        ("discord_token = 'hunter2'", &[], "Did you mean token?"),
        ("[bot]\ntoken = 'hunter2'", &[], "The settings are: token,"),
        ("", &[("NIM_IDLE_TIMOUT", "1h")], "Did you mean NIM_IDLE_TIMEOUT?"),
        ("idle_timeout = '4s'", &[], "idle_timeout in config.toml (\"4s\"): write a duration"),
        ("idle_timeout = 60", &[], "with its unit"),
        ("\ntoken = hunter2", &[], "line 2"),
        ("token = 'hunter2 x'", &[], "copy it again"),
        ("database_url = 'postgres://u:hunter2#@h/d'", &[], "%23"),
        ("database_url = 'postgres://u:12/hunter2@h/d'", &[], "%2F"),
        ("database_url = 'nim.db'", &[], "sqlite://PATH"),
        ("discord_api_url = 'localhost:80'", &[], "origin"),
        ("shards = '0-3'", &[], "set shard_count too"),
        ("shard_count = 4\nshards = '2-4'", &[], "from 0 to 3"),
    ] {
        let message = load(file, environment).unwrap_err().to_string();
        assert!(message.contains(expected) && !message.contains("hunter2"), "{message}");
    }
}

#[test]
fn another_programs_variables_are_let_be() {
    let names = "NIM_PATH NIM_SERVICE_HOST NIM_METRICS_PORT NIM_METRICS_SERVICE_HOST NIM_METRICS_PORT_9100_TCP_ADDR \
        NIM_DATABASE_PORT NIM_DATABASE_SERVICE_PORT_POSTGRES NIM_SHARDS_PORT";
    let variables: Vec<_> = names.split(' ').map(|name| (name, "tcp://10.0.0.1:9100")).collect();
    assert_eq!(load("", &variables).unwrap().ignored.len(), variables.len());
}

#[test]
fn the_token_can_come_from_a_file_and_the_later_source_wins() {
    let folder = tempfile::tempdir().unwrap();
    let [secret, empty, absent] =
        ["secret", "empty", "absent"].map(|name| format!("{}/{name}", folder.path().display()));
    std::fs::write(&secret, "\u{feff}a.b.c\r\n").and(std::fs::write(&empty, "\n")).unwrap();
    assert_eq!(token(&format!("token_file = '{secret}'"), &[]), "a.b.c");
    assert_eq!(token("token = 'old'", &[("DISCORD_TOKEN_FILE", &secret)]), "a.b.c");
    assert_eq!(token(&format!("token_file = '{absent}'"), &[("DISCORD_TOKEN", "new")]), "new");
    for (environment, cause) in [
        (&[("NIM_TOKEN_FILE", absent.as_str())][..], "cannot read token_file"),
        (&[("DISCORD_TOKEN_FILE", "a.b.c")], "the token itself goes in DISCORD_TOKEN"),
        (&[("NIM_TOKEN_FILE", &empty)], "it is empty"),
        (&[("DISCORD_TOKEN_FILE", &secret), ("DISCORD_TOKEN", "other")], "Remove one"),
    ] {
        let error = load("", environment).unwrap().token().unwrap_err().to_string();
        assert!(error.contains(cause) && !error.contains("a.b.c"), "{error}");
    }
}

#[test]
fn a_range_of_shards_includes_both_ends() {
    let shards = |file| {
        load(file, &[]).unwrap().sharding.shards(2).iter().map(|shard| (shard.index, shard.count)).collect::<Vec<_>>()
    };
    assert_eq!(shards(""), [(0, 2), (1, 2)]);
    assert_eq!(shards("shard_count = 1"), [(0, 1)]);
    assert_eq!(shards("shard_count = 8\nshards = '2-3'"), [(2, 8), (3, 8)]);
    assert_eq!(shards("shard_count = 8\nshards = 7"), [(7, 8)]);
}

#[test]
fn a_database_prints_without_its_password() {
    let config = load("database_url = 'postgres://u:hunter2@h:5/d?password=hunter2'", &[]).unwrap();
    assert_eq!(config.database.to_string(), "postgres://h:5/d");
    assert!(!format!("{config:?}").contains("hunter2"));
}

fn with_env_file(file: &str, environment: &[(&str, &str)]) -> Result<Config, ConfigError> {
    let mut sources = Sources::default();
    sources.add_env_file(file)?;
    sources.add_variables(environment.iter().map(|&(name, value)| (name.into(), value.into())), "the environment")?;
    Config::from_sources(sources)
}

#[test]
fn an_env_file_is_read_as_people_save_it_and_the_real_environment_wins() {
    let file =
        "\u{feff}NIM_TOKEN=from-file\r\n# NIM_SHARDS=x\r\nOTHER=not ours\r\nexport NIM_IDLE_TIMEOUT = \"1h\" # ok\r\n";
    let config = with_env_file(file, &[("DISCORD_TOKEN", "real")]).unwrap();
    assert_eq!(config.token().unwrap().expose_secret(), "real");
    assert_eq!(config.policy.idle_timeout.as_secs(), 3600);
    let error = with_env_file("\nDISCORD_TOKEN=\"hunter2", &[]).unwrap_err().to_string();
    assert!(error.contains("line 2") && !error.contains("hunter2"), "{error}");
}

#[test]
fn of_two_lines_for_one_name_the_last_wins() {
    for [first, last] in [["your-token", "MTIz"], ["MTIz", "your-token"]] {
        let config = with_env_file(&format!("DISCORD_TOKEN={first}\nDISCORD_TOKEN={last}"), &[]).unwrap();
        assert_eq!(config.token().unwrap().expose_secret(), last);
    }
    assert_eq!(with_env_file("NIM_SHARD_COUNT=8\nNIM_SHARD_COUNT=", &[]).unwrap().sharding, Sharding::Recommended);
}

#[test]
fn an_env_files_value_may_use_an_earlier_line() {
    let config = with_env_file("IDLE_YEARS=10 \nOTHER=not ours\nNIM_IDLE_TIMEOUT=${IDLE_YEARS}y ", &[]).unwrap();
    assert_eq!(config.policy.idle_timeout.as_secs() / 86_400, 3652);
}

#[test]
fn trouble_with_a_backslash_is_named_with_a_line_that_works() {
    let from_toml = |line: &str| {
        let mut sources = Sources::default();
        sources.add_toml(Path::new("config.toml"), line)?;
        Config::from_sources(sources)
    };
    for path in [r"C:\bots\nim.db", r"C:\Users\me\x.db", r"D:\new\temp.db"] {
        let loaders = [
            (&from_toml as &dyn Fn(&str) -> _, format!("database_url = \"sqlite://{path}\" # a comment")),
            (&|line| with_env_file(line, &[]), format!("NIM_DATABASE_URL=\"sqlite://{path}\"")),
            (&|line| with_env_file(line, &[]), format!("NIM_DATABASE_URL=sqlite://{path}")),
        ];
        for (load, line) in loaders {
            let error = load(&line).unwrap_err().to_string();
            assert!(error.contains("backslash"), "{error}");
            assert!(load(error.lines().last().unwrap()).unwrap().database.to_string().ends_with(path), "{error}");
        }
    }
    assert!(from_toml(r#"database_url = "sqlite://C:\\bots\\nim.db" # was C:\old"#).is_ok());
    assert!(!from_toml(r#"token = "hunter2\q""#).unwrap_err().to_string().contains("hunter2"));
    let garbled = with_env_file("", &[("NIM_DATABASE_URL", "sqlite://C:\nim.db")]);
    assert!(garbled.unwrap_err().to_string().contains("backslash"));
}

#[test]
fn compose_passes_every_setting() {
    for key in Key::VARIANTS.iter().filter(|key| !matches!(key, Key::Token | Key::TokenFile)) {
        let name = format!("NIM_{}", key.to_string().to_uppercase());
        assert!(include_str!("../../deploy/compose.yaml").contains(&format!("{name}: ${{{name}:-}}")), "{name}");
    }
}
