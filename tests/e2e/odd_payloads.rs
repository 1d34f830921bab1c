//! Discord's JSON with values that the bot does not expect, and the application's own settings.

use serde_json::{Value, json};

use super::*;

/// Puts values that Discord has sent, or plausibly might, in every field of their kind.
fn make_odd(json: &mut Value) {
    match json {
        Value::Array(list) => list.iter_mut().for_each(make_odd),
        Value::Object(map) => {
            map.values_mut().for_each(make_odd);
            if map.contains_key("integration_types_config") {
                map.insert("redirect_uris".into(), json!([null]));
                map.insert("team".into(), json!({"id": "1", "members": [{"user": {"id": "2"}}]}));
            }
            if map.contains_key("username") {
                map.insert("avatar_decoration_data".into(), json!({"asset": "a_1", "sku_id": null}));
                map.insert("flags".into(), json!(1_u64 << 40));
                map.insert("public_flags".into(), json!(1_u64 << 40));
            }
            if map.remove("deaf").and(map.remove("mute")).is_some() {
                map.insert("permissions".into(), (1_u128 << 70).to_string().into());
            }
            if map.contains_key("token")
                && let Some(channel) = map.remove("channel_id")
            {
                map.insert("channel".into(), json!({"id": channel, "type": 99}));
            }
        }
        _ => {}
    }
}

#[tokio::test]
async fn odd_values_in_unused_fields_stop_nothing() {
    let (discord, database) = (Discord::start().await, Database::sqlite());
    discord.world().tamper = Some(make_odd);
    let scene = Scene::on(discord, &database, &[]).await;
    let board = scene.pair("/nim challenge @2 3 4 5").await;
    scene.alice.play_out(board).await.says("> wins");

    scene.discord.world().gateway.close(4000);
    scene.sessions_reach(2).await;
    scene.alice.say("/nim challenge @901").await.privately().says("another bot");
}

#[tokio::test]
async fn what_cannot_be_read_gets_an_apology_and_a_log_line_without_its_value() {
    let database = Database::sqlite();
    let scene = Scene::new(&database, &[]).await;
    scene.discord.world().tamper = Some(|json| json["member"]["user"]["id"] = "private words".into());
    scene.alice.say("/nim start").await.privately().says("Sorry");
    Player { locale: "es-ES", ..scene.alice.clone() }.say("/nim start").await.privately().says("Lo siento");
    let log = scene.bot.log();
    assert!(log.contains("/member/user/id") && !log.contains("private words"), "{log}");
    assert_eq!(database.count("games").await, 0);
}

#[tokio::test]
async fn a_success_whose_body_cannot_be_parsed_is_a_success() {
    let (discord, database) = (Discord::start().await, Database::sqlite());
    discord.world().faults = vec![("commands", Fault::Garble), ("callback", Fault::Garble), ("PATCH", Fault::Garble)];
    let scene = Scene::on(discord, &database, &[]).await;
    let first = scene.alice.say("/nim start").await;
    scene.alice.say("/nim take 1").await;
    scene.deleted(&first).await;
    scene.alice.say("/nim help").await;
    assert_eq!((scene.alice.live_boards().len(), scene.discord.world().registrations), (1, 1));
    assert!(!scene.bot.log().contains("failed"), "{}", scene.bot.log());
}

#[tokio::test]
async fn registration_keeps_other_commands_and_follows_the_user_install_switch() {
    let (discord, database) = (Discord::start().await, Database::sqlite());
    // With Activities on, Discord makes this command itself, and refuses an overwrite that leaves it out.
    discord.world().commands.insert("launch".into(), json!({"id": "1", "name": "launch", "type": 4}));
    let mut scene = Scene::on(discord.clone(), &database, &[]).await;
    for (user_install, types) in [(false, json!([0])), (true, json!([0, 1]))] {
        discord.world().user_install = user_install;
        scene.crash().await;
        assert_eq!(discord.world().commands["nim"]["integration_types"], types);
    }
    assert!(discord.world().commands.contains_key("launch"));
}
