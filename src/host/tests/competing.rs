use super::*;

on_both_databases![
    a_move_that_races_the_flag_gives_one_result,
    a_match_hides_its_stones_and_is_rated_once,
    flawless_players_draw_and_climb_the_tiers_of_their_server,
    a_match_closes_the_solver_everywhere,
    matches_past_the_daily_limit_are_unrated_and_say_so_first,
    the_leaderboard_ranks_those_with_three_opponents,
    a_long_leaderboard_is_paged_and_keeps_ones_own_row,
    each_shard_runs_only_its_own_deadlines,
];

async fn a_move_that_races_the_flag_gives_one_result(database: &Database) {
    let (mut room, mut other) = (Room::new(database).await, Room::new(database).await);
    for channel in 10..20 {
        let board = room.go(channel).pair(ALICE, "challenge @102 1 first clock 5s", BOB).await;
        board.says("⏱ <@101> 0:05 · <@102> 0:05").says("only 0:05 left");
        other.now = room.now;
        tokio::join!(room.wait(5).click(ALICE, &board, "Take 1"), other.wait(7).sweep());
    }
    assert_eq!(database.column::<i64>("SELECT wins + losses FROM records").await, [10, 10]);
    assert_eq!(database.count("seats").await, 0);
}

async fn a_match_hides_its_stones_and_is_rated_once(database: &Database) {
    let mut room = Room::new(database).await;
    room.go(1).say(ALICE, "rated").await.refuses("only in a server");
    room.go(10).say(ALICE, "rated @Nim").await.refuses("never rated");
    let waiting = room.pair(ALICE, "rated", BOB).await;
    waiting.omits("Pile").omits("Setup");
    room.say(CAROL, "board @101").await.omits("Pile");
    room.say(ALICE, "take 1").await.refuses("pressed Ready");
    let first = room.ready([ALICE, BOB]).await;
    let first = room.play_out(first).await;
    first.says("wins game 1").omits("🏆").also_shows("game 2 of 2");
    room.act(CAROL, Action::Click(Control::Review(first.game().id()))).await.refuses("still being played");
    let second = room.ready([ALICE, BOB]).await;
    let end = room.play_out(second).await;
    end.says("### 🤝 The match is a draw").says("wins game 2").omits("🏆").says("<@101> 1500 → **1500?** (+0)");
    room.click(CAROL, &end, "Review game 1").await.says("never had a win");

    room.beat(ALICE, BOB).await.says("<@101> takes the match").says("1500 → **1630?** (+130)");
    assert_eq!(database.column::<i64>("SELECT matches FROM ratings").await, [2, 2]);
    room.click(BOB, &end, "Rematch").await.is(Placement::Public(Some(ALICE))).says("challenges");
}

async fn flawless_players_draw_and_climb_the_tiers_of_their_server(database: &Database) {
    let mut room = Room::new(database).await;
    for tier in 1..=4 {
        let waiting = room.pair(ALICE, "rated", BOB).await;
        waiting.says(&format!("Tier {tier} of 4")).says("For example").omits("Pile ").omits("Setup");
        let first = room.ready([ALICE, BOB]).await;
        room.play_out(first).await;
        room.say(ALICE, "board").await.omits("For example");
        let second = room.ready([ALICE, BOB]).await;
        let end = room.play_out(second).await;
        assert_eq!(end.says("draw").screen.text.contains(&format!("<@102> rises to tier {}", tier + 1)), tier < 4);
    }
    room.say(ALICE, "stats").await.says("Tier 4 of 4");
    room.go(20).say(ALICE, "stats").await.omits("Tier");
    room.go(10).beat(ALICE, CAROL).await;
    room.pair(ALICE, "rated", CAROL).await.says("Tier 1 of 4").omits("For example");
}

async fn a_match_closes_the_solver_everywhere(database: &Database) {
    let mut room = Room::new(database).await;
    let bot_game = room.go(1).say(ALICE, "start hints").await;
    let explanation = room.say(ALICE, "explain 21").await;
    let elsewhere = room.go(20).say(CAROL, "rated").await;
    room.go(10).pair(ALICE, "rated", BOB).await;
    room.click(CAROL, &explanation, "Share").await.refuses("cannot be shared here");

    let mut restarted = Room::new(database).await;
    for line in
        ["explain", "explain 21", "hint", "review", "learn", "puzzle", "start", "take 1", "board", "challenge @Nim"]
    {
        restarted.go(1).say(ALICE, line).await.refuses("in a match");
    }
    for choice in explanation.screen.choices().chain(bot_game.screen.choices()) {
        assert!(
            restarted
                .act(ALICE, Action::Click(choice.control.clone()))
                .await
                .refuses("in a match")
                .response
                .effects
                .is_empty()
        );
    }
    restarted.go(20).click(ALICE, &elsewhere, "Accept").await.refuses("only one at a time");

    assert!(room.wait(120).sweep().await[0].contains("cancelled, unrated"));
    restarted.go(1).click(ALICE, &bot_game, "Take 1").await.says("<@101> took 1");
}

async fn matches_past_the_daily_limit_are_unrated_and_say_so_first(database: &Database) {
    let mut room = Room::new(database).await;
    room.beat(ALICE, BOB).await;
    room.beat(BOB, ALICE).await;
    room.say(ALICE, "rated @102").await.says("unrated: you two have played 2 rated matches");
    room.beat(ALICE, BOB).await.says("It is unrated").omits("→");
    room.wait(86_400).beat(ALICE, BOB).await.says("→");
    assert_eq!(database.column::<i64>("SELECT matches FROM ratings").await, [3, 3]);
}

async fn the_leaderboard_ranks_those_with_three_opponents(database: &Database) {
    let mut room = Room::new(database).await;
    room.say(ALICE, "leaderboard").await.is(Placement::Public(None)).says("Play `/nim rated` matches against 3");
    for loser in [BOB, BOB, CAROL] {
        room.beat(ALICE, loser).await;
    }
    room.say(ALICE, "leaderboard")
        .await
        .says("Not ranked yet**\n<@101>")
        .says("1 new opponent ← you")
        .says("<@102>")
        .says("<@103>");
    room.beat(ALICE, DAVE).await;
    room.say(BOB, "leaderboard").await.says("`1.` <@101>").says("2 new opponents ← you");
    let stats = room.say(BOB, "stats @101").await;
    stats
        .says("after 4 matches")
        .says("number 1 here")
        .says("`▁")
        .says("█`")
        .says("people: 8 won, 0 lost")
        .says("<@101>: 0 won, 4 lost");
    room.go(20).say(ALICE, "stats").await.omits("Rating").omits("Lessons");
    room.say(ALICE, "stats @101").await.omits("Your own");
    room.go(1).say(ALICE, "leaderboard").await.refuses("only in a server");

    let score = async || database.column::<i64>("SELECT score FROM ratings WHERE player = 101").await[0];
    let before = score().await;
    room.wait(30 * 86_400).sweep().await;
    assert!(score().await < before);
}

async fn a_long_leaderboard_is_paged_and_keeps_ones_own_row(database: &Database) {
    let mut room = Room::new(database).await;
    let mut batch = Batch::default();
    for player in 101..=112 {
        let mut rating = crate::game::Rating { opponents: 3, ..crate::game::Rating::new(START) };
        // The best rating is also the least sure, and so ranks last.
        (rating.glicko.rating, rating.glicko.deviation) = if player == 101 { (1900.0, 300.0) } else { (1500.0, 50.0) };
        batch.save_rating(ServerId(1), UserId(player), rating);
    }
    for player in 201..=209 {
        batch.save_rating(ServerId(1), UserId(player), crate::game::Rating::new(START));
    }
    room.host.store.commit(batch).await.unwrap();
    let first = room.say(ALICE, "leaderboard").await;
    first.says("`10.` <@111>").omits("<@112>").says("`12.` <@101> **1900?** ±300 ← you");
    let second = room.click(CAROL, &first, "Next").await;
    second.says("`11.` <@112>").says("`2.` <@103> **1500** ±50 ← you").says("<@208>").omits("<@209>");
    room.click(CAROL, &second, "Next").await.says("<@209>").omits("<@208>");
}

async fn each_shard_runs_only_its_own_deadlines(database: &Database) {
    let mut room = Room::new(database).await;
    room.go(1).say(ALICE, "start").await;
    room.place = Place { channel: ChannelId(50), server: Some(ServerId(5 << 22)) };
    room.say(BOB, "start").await;
    room.wait(86_401);
    for (index, left) in [(2, &[101, 102][..]), (1, &[101]), (0, &[])] {
        room.host.sweep(Shard { index, count: 4 }, room.now, drop).await.unwrap();
        assert_eq!(database.column::<i64>("SELECT player FROM seats ORDER BY player").await, left);
    }
}
