//! Making copies of the database, and putting one back.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::operating::run;
use super::support::bot::command;
use super::*;

fn files_in(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).sorted().collect()
}

#[tokio::test]
async fn a_backup_of_a_running_bot_restores() {
    let (database, copy) = (Database::sqlite(), Database::sqlite());
    let mut scene = Scene::new(&database, &[]).await;
    let board = scene.alice.say("/nim start 21 hard").await;
    let board = scene.alice.click(&board, "Take 1").await;
    let mut backup = command(&scene.discord, &database);
    backup.args(["backup", copy.url.trim_start_matches("sqlite://")]);
    assert!(run(&mut backup).await.0);
    assert!(matches!(run(&mut backup).await, (false, text) if text.contains("exists already")));
    backup.env("NIM_DATABASE_URL", "postgres://127.0.0.1:1/nim");
    assert!(matches!(run(&mut backup).await, (false, text) if text.contains("pg_dump")));

    scene.alice.say("/nim resign").await;
    scene.database = &copy;
    scene.crash().await;
    scene.alice.play_out(board).await.says("<@1> wins");
}

#[tokio::test]
async fn dated_backups_are_pruned_and_restore_takes_only_a_sound_one_from_a_stopped_bot() {
    let (database, folder) = (Database::sqlite(), tempfile::tempdir().unwrap());
    let mut scene = Scene::new(&database, &[]).await;
    let discord = scene.discord.clone();
    let nim_bot =
        async |arguments: &[&str]| run(command(&discord, &database).current_dir(&folder).args(arguments)).await;
    let files = || fs::read_dir(&folder).unwrap().map(|file| file.unwrap().file_name().into_string().unwrap()).sorted();
    scene.alice.say("/nim start 21 hard").await;
    fs::write(folder.path().join("nim-2020-mine.db"), "not a database").unwrap();
    for _ in 0..3 {
        assert!(nim_bot(&["backup", ".", "--keep", "2"]).await.0);
    }
    let [foreign, _, newest] = &files().collect_vec()[..] else { panic!("{:?}", files()) };
    scene.alice.say("/nim resign").await;

    assert!(matches!(nim_bot(&["restore", newest]).await, (false, text) if text.contains("Stop the bot")));
    scene.bot.kill().await;
    assert!(matches!(nim_bot(&["restore", foreign]).await, (false, text) if text.contains("not a sound copy")));
    let (ok, text) = nim_bot(&["restore", newest]).await;
    assert!(ok, "{text}");
    scene.restart().await;
    scene.alice.play_out(scene.alice.say("/nim board").await).await.says("<@1> wins");

    scene.bot.kill().await;
    assert!(nim_bot(&["restore", text.trim().rsplit_once("is now ").unwrap().1]).await.0);
    assert_eq!(database.count("games WHERE state LIKE '%Aborted%'").await, 1);
}

#[tokio::test]
async fn a_copy_that_could_not_be_restored_is_not_kept_and_prunes_nothing() {
    let (database, folder) = (Database::sqlite(), tempfile::tempdir().unwrap());
    let (discord, file) = (Discord::start().await, database.url.trim_start_matches("sqlite://"));
    assert!(run(command(&discord, &database).arg("check")).await.0);
    let backup = async || run(command(&discord, &database).args(["backup", "--keep", "1"]).arg(folder.path())).await;
    assert!(backup().await.0);
    let (sound, earlier) = (fs::read(file).unwrap(), files_in(folder.path()));

    // SQLite copies this one without complaint, though a row now breaks a rule of its table.
    database
        .execute(
            "INSERT INTO puzzles (player, day) VALUES (1, 1); PRAGMA writable_schema = ON;
             UPDATE sqlite_master SET sql = replace(sql, 'streak    BIGINT,', 'streak BIGINT NOT NULL,');
             PRAGMA wal_checkpoint(TRUNCATE)",
        )
        .await;
    let (broken_rule, cut_short) = (fs::read(file).unwrap(), sound[..sound.len() / 2].to_vec());
    for damaged in [broken_rule, cut_short, Vec::new()] {
        fs::write(file, damaged).unwrap();
        let (ok, text) = backup().await;
        assert!(!ok && text.starts_with("error:"), "{text}");
        assert_eq!(files_in(folder.path()), earlier);
    }
}

#[cfg(unix)]
#[tokio::test]
async fn a_new_database_and_its_copies_are_for_their_owner_alone() {
    use std::os::unix::fs::PermissionsExt;
    let database = Database::sqlite();
    let scene = Scene::new(&database, &[]).await;
    let folder = Path::new(database.url.trim_start_matches("sqlite://")).parent().unwrap();
    assert!(run(command(&scene.discord, &database).arg("backup").arg(folder)).await.0);
    let modes = files_in(folder).iter().map(|file| file.metadata().unwrap().permissions().mode() & 0o777).collect_vec();
    // The copy, the database, its log and the log's index.
    assert_eq!(modes, [0o600; 4]);
}
