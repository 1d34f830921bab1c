//! Channels as Discord really has them: replies, menus, threads, and routes that are closed or held back.
//!
//! The stand-in itself fails any test in which a deletion leaves a public reply behind, or a menu stays chosen.

use itertools::Itertools;

use super::operating::run;
use super::support::bot::command;
use super::*;

const MANAGE_SERVER: u64 = 1 << 5;

impl Scene<'_> {
    fn public(&self) -> Vec<Message> {
        self.alice.in_sight().into_iter().filter(|message| message.only_for.is_none()).collect()
    }

    /// Makes the board seem to have stood still for two minutes. Only a new process reads that.
    async fn look_away(&mut self) {
        self.bot.kill().await;
        let since = "json_set(state, '$.since', json_extract(state, '$.since') - 120000000, '$.notified', 'Once')";
        self.database.execute(&format!("UPDATE games SET state = {since}")).await;
        self.restart().await;
    }
}

#[tokio::test]
async fn an_accepted_challenge_and_a_slow_move_leave_one_board_that_replies_to_nothing() {
    let database = Database::sqlite();
    let mut scene = Scene::new(&database, &[]).await;
    let mut board = scene.pair("/nim challenge @2 21 first").await;
    for (mover, waiter) in [(scene.alice.clone(), 2), (scene.bob.clone(), 1)] {
        scene.settled(&board).await;
        scene.look_away().await;
        let next = mover.click(&board, "Take 1").await;
        scene.deleted(&board).await;
        assert_eq!((&next.notified, next.replies_to, scene.public().len()), (&vec![waiter], None, 1));
        board = next;
    }
    until("every name", async || scene.public()[0].unnamed.is_empty().then_some(())).await;
}

#[tokio::test]
async fn where_the_channel_is_closed_a_stub_stays_for_the_board_to_reply_to() {
    let closed = async |is_private_thread| {
        let database = Database::sqlite();
        let mut scene = Scene::new(&database, &[]).await;
        scene.discord.world().closed.insert(10);
        scene.discord.world().private_threads.extend(Some(10).filter(|_| is_private_thread));
        let challenge = scene.alice.say("/nim challenge @2 21 first").await;
        let board = scene.bob.click(&challenge, "Accept").await;
        assert_eq!(scene.alice.sees("was accepted").await.id, challenge.id);
        scene.look_away().await;
        let next = scene.alice.click(&board, "Take 1").await;
        assert_eq!(scene.alice.sees("moved further down").await.id, board.id);
        assert_eq!((board.notified, next.notified), (vec![1], vec![2]));
    };
    tokio::join!(closed(false), closed(true));
}

#[tokio::test]
async fn a_late_answer_replies_to_no_deleted_placeholder() {
    let late = async |is_closed: bool| {
        let database = Database::sqlite();
        let scene = Scene::new(&database, &[]).await;
        scene.discord.world().closed.extend(is_closed.then_some(10));
        scene.alice.say("/nim start").await;
        scene.discord.world().gateway.lag = SECOND * 7 / 4;
        scene.alice.type_line("/nim take 2");
        scene.alice.sees("<@1> took 2").await;
        let only_the_board = async || (scene.alice.in_sight().len() == 1 + usize::from(is_closed)).then_some(());
        until("the old board and the placeholder to go", only_the_board).await;
    };
    tokio::join!(late(false), late(true));
}

#[tokio::test]
async fn a_menu_can_be_used_again_after_a_refusal_and_after_watch() {
    let database = Database::sqlite();
    let scene = Scene::new(&database, &[]).await;
    let board = scene.pair("/nim challenge @2 12 12 first").await;
    scene.alice.organise("21", 5..8).await;
    let (round, ratings) = (scene.alice.sees("Round 1").await, scene.alice.say("/nim leaderboard").await);
    for _ in 0..2 {
        scene.bob.click(&board, "Take 2 from 1").await.privately().says("not your turn");
        scene.bob.click(&round, "Match 1").await.privately().says("Waiting for the players");
        scene.bob.click(&ratings, "Puzzle streaks").await.privately();
    }
}

#[tokio::test]
async fn a_private_thread_is_refused_until_the_bot_is_in_it() {
    let database = Database::sqlite();
    let scene = Scene::new(&database, &[]).await;
    let owner = Player { permissions: MANAGE_SERVER, ..scene.alice.clone() };
    scene.discord.world().private_threads.insert(10);
    scene.discord.world().closed.insert(10);
    for line in ["/nim tournament", "/nim server daily 9am"] {
        owner.say(line).await.privately().says("Mention me");
    }
    scene.discord.world().closed.clear();
    owner.say("/nim tournament").await.says("Players: 0");
    owner.say("/nim server daily 9am").await.says("every day");
}

#[tokio::test]
async fn with_no_bot_user_the_refusal_has_the_invite_link_and_the_operator_is_warned() {
    let (discord, database) = (Discord::start().await, Database::sqlite());
    let check = async || run(command(&discord, &database).arg("check")).await;
    assert!(matches!(check().await, (true, text) if !text.contains("Warning")));
    discord.world().lacks_bot_user = true;
    assert!(matches!(check().await, (true, text) if text.contains("Default Install Settings")));
    let scene = Scene::on(discord.clone(), &database, &[]).await;
    assert!(scene.bot.log().contains("Default Install Settings"));
    scene.alice.say("/nim tournament").await.privately().says("oauth2/authorize?client_id=900&scope=bot");
}

#[tokio::test]
async fn a_round_that_cannot_be_posted_puts_play_and_the_cause_on_the_table() {
    let database = Database::sqlite();
    let mut scene = Scene::new(&database, &[]).await;
    let card = scene.alice.say("/nim tournament knockout 21").await;
    let players = (5..8).map(|user| scene.discord.player(user, 10)).collect_vec();
    for player in &players {
        player.click(&card, "Join").await;
    }
    scene.alice.sees("Players: 3").await;
    // After a restart no token reaches the table, but that of a click on it.
    scene.discord.world().closed.insert(10);
    scene.crash().await;
    scene.alice.press(&card, "Start");
    let table = scene.alice.sees("I lack the View Channel or Send Messages permission").await;
    assert_eq!(table.id, card.id);
    for player in &players[1..] {
        player.press(&table, "Play");
    }
    players[1].sees("to move").await;

    scene.discord.world().closed.clear();
    scene.alice.sees("Round 1").await;
    until("the warning to go", async || (!scene.public()[0].text.contains("cannot post")).then_some(())).await;
}

#[tokio::test]
async fn a_pause_on_editing_old_messages_holds_up_no_round() {
    let (discord, database) = (Discord::start().await, Database::sqlite());
    let mut scene = Scene::on(discord.clone(), &database, &[]).await;
    discord.world().clock_skew = -2 * 3_600_000;
    let card = scene.alice.say("/nim tournament 21").await;
    discord.world().clock_skew = 0;
    until("its id", async || (database.count("tournaments WHERE message_id > 0").await == 1).then_some(())).await;
    scene.bot.kill().await;
    database.execute("UPDATE tournaments SET changed_at = 0; DELETE FROM checkpoints").await;
    scene.fail("PATCH channels", Fault::Limit(3600 * SECOND));
    scene.restart().await;
    scene.logs("rate limit asks for a pause").await;
    let players = (5..9).map(|user| discord.player(user, 10)).collect_vec();
    for player in &players {
        player.click(&card, "Join").await;
    }
    scene.alice.click(&card, "Start").await;
    players[0].click(&players[0].click(&card, "Leave").await, "Yes, leave").await;
    scene.alice.sees("F–1").await.says("Round 1");
}

#[tokio::test]
async fn an_old_card_gathers_its_changes_for_longer() {
    let (discord, database) = (Discord::start().await, Database::sqlite());
    let scene = Scene::on(discord.clone(), &database, &[]).await;
    discord.world().clock_skew = -2 * 3_600_000;
    let card = scene.alice.say("/nim tournament").await;
    discord.world().clock_skew = 0;
    scene.alice.click(&card, "Join").await;
    let first = scene.alice.sees("Players: 1").await;
    scene.bob.click(&card, "Join").await;
    assert!(scene.alice.sees("Players: 2").await.changed.unwrap() - first.changed.unwrap() >= 30 * SECOND);
}

#[tokio::test]
async fn a_short_block_by_cloudflare_loses_no_board_and_no_daily_post() {
    let database = Database::sqlite();
    let scene = Scene::new(&database, &[]).await;
    let board = scene.pair("/nim challenge @2 21 first").await;
    scene.discord.world().fail_for(4 * SECOND, 403, "");
    scene.alice.press(&board, "Take 1");
    assert_eq!(scene.alice.sees("Pile 1: 20").await.id, board.id);

    scene.fail("POST channels", Fault::Refuse { status: 403, code: 40333 });
    Player { permissions: MANAGE_SERVER, ..scene.alice.clone() }.say("/nim server daily 9am").await;
    scene.alice.sees("Puzzle #").await;
    assert_eq!(database.count("dailies WHERE failures = 0").await, 1);
}

#[tokio::test]
async fn a_card_in_an_archived_thread_catches_up_once_it_is_open() {
    let reopened = async |by_command: bool| {
        let database = Database::sqlite();
        let scene = Scene::new(&database, &[("challenge_timeout", "5s")]).await;
        let card = scene.alice.say("/nim open").await;
        scene.discord.world().archived.insert(10);
        scene.logs("code 50083").await;
        if by_command {
            scene.bob.say("/nim help").await;
        } else {
            scene.discord.world().archived.clear();
        }
        assert_eq!((scene.alice.sees("has expired").await.id, scene.public().len()), (card.id, 1));
    };
    tokio::join!(reopened(true), reopened(false));
}
