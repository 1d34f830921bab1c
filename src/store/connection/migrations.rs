//! The migrations, which are the files in `src/store/migrations`.

use std::sync::LazyLock;

use rust_embed::RustEmbed;
use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{AssertSqlSafe, SqlSafeStr};

#[derive(RustEmbed)]
#[folder = "src/store/migrations"]
struct Files;

/// What `sqlx::migrate!` would give. That macro is not used, since it has sqlx, SQLite and TLS compiled a second time.
pub static MIGRATOR: LazyLock<Migrator> = LazyLock::new(|| {
    let migration = |path: std::borrow::Cow<'_, str>| {
        let (version, name) = path.strip_suffix(".sql")?.split_once('_')?;
        let sql = AssertSqlSafe(String::from_utf8(Files::get(&path)?.data.into()).ok()?).into_sql_str();
        Some(Migration::new(version.parse().ok()?, name.replace('_', " ").into(), MigrationType::Simple, sql, false))
    };
    Migrator::with_migrations(Files::iter().filter_map(migration).collect())
});

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_is_a_migration_and_has_the_checksum_that_released_databases_hold() {
        assert!(MIGRATOR.iter().map(|migration| migration.version).eq((1..).take(Files::iter().count())));
        assert_eq!(MIGRATOR.iter().next().unwrap().checksum[..8], 0xffd7_b995_9a78_5117_u64.to_be_bytes());
    }
}
