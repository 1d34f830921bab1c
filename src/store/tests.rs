//! Opening and failing. The queries are tested through the host, on both databases.

use super::*;
use crate::game::{Day, UserId};
use crate::test_database::{Database, on_both_databases};

on_both_databases![a_batch_is_committed_whole_or_not_at_all, a_newer_database_is_refused_untouched,];

async fn open(database: &Database) -> std::result::Result<(Store, Opened), OpenError> {
    Store::open(&database.url.parse().unwrap()).await
}

async fn a_batch_is_committed_whole_or_not_at_all(database: &Database) {
    let (store, opened) = open(database).await.unwrap();
    assert_eq!((opened, open(database).await.unwrap().1), (Opened::New, Opened::Existing));
    let mut batch = Batch::default();
    batch.claim_first_try(UserId(1), Day(5));
    batch.claim_first_try(UserId(1), Day(5));
    assert!(matches!(store.commit(batch).await, Err(StoreError::Conflict)));
    assert_eq!(store.reader().has_solved(UserId(1), Day(5)).await.unwrap(), None);
}

async fn a_newer_database_is_refused_untouched(database: &Database) {
    open(database).await.unwrap().0.close().await;
    database.execute("UPDATE _sqlx_migrations SET version = 9999 WHERE version = 1; DROP TABLE seats").await;
    assert!(matches!(open(database).await, Err(OpenError::Newer(_))));
    assert_eq!(database.column::<i64>("SELECT MAX(version) FROM _sqlx_migrations").await, [9999]);
}

#[tokio::test]
async fn a_full_disk_saves_nothing_and_recovers() {
    let database = Database::sqlite();
    let (store, _) = open(&database).await.unwrap();
    let allow = async |pages: &'static str| {
        let mut batch = Batch::default();
        batch.push(sqlx::query(pages));
        store.commit(batch).await.unwrap();
    };
    let fill = || {
        let mut batch = Batch::default();
        (1..=1000).for_each(|user| batch.claim_first_try(UserId(user), Day(5)));
        store.commit(batch)
    };
    allow("PRAGMA max_page_count = 1").await;
    assert!(matches!(fill().await, Err(StoreError::Failed(_))));
    assert_eq!(database.count("puzzles").await, 0);
    allow("PRAGMA max_page_count = 100000").await;
    fill().await.unwrap();
    assert_eq!(database.count("puzzles").await, 1000);
}

#[tokio::test]
async fn a_path_may_hold_spaces_and_other_letters() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("my gämes #1.db");
    Store::open(&format!("sqlite://{}", file.display()).parse().unwrap()).await.unwrap();
    assert!(file.is_file());
}

#[tokio::test]
#[cfg_attr(not(test_postgres), ignore = "needs TEST_POSTGRES_URL")]
async fn processes_that_start_together_migrate_once() {
    let database = Database::postgres().await;
    let opened = futures_util::future::join_all((0..6).map(|_| open(&database))).await;
    assert!(opened.iter().all(std::result::Result::is_ok));
    assert_eq!(
        database.count("_sqlx_migrations").await,
        database.column::<i64>("SELECT MAX(version) FROM _sqlx_migrations").await[0]
    );
}

#[cfg(unix)]
#[tokio::test]
async fn an_empty_file_that_was_made_in_advance_becomes_private() {
    use std::os::unix::fs::PermissionsExt;
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_permissions(PermissionsExt::from_mode(0o644)).unwrap();
    Store::open(&format!("sqlite://{}", file.path().display()).parse().unwrap()).await.unwrap().0.close().await;
    assert_eq!(file.path().metadata().unwrap().permissions().mode() & 0o777, 0o600);
}
