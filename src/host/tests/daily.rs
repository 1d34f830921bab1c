//! `/nim server`, with time passed in.

use super::*;
use crate::game::{Ranking, Trouble};

on_both_databases![
    only_a_manager_sets_the_daily_post_and_sees_its_setting,
    there_is_one_post_a_day_with_two_processes_a_lost_send_and_downtime,
    the_post_keeps_its_local_time_when_the_clocks_change,
    the_tally_keeps_up_and_the_next_post_has_the_answer_and_the_streaks,
    three_failed_days_running_stop_it_and_it_says_why,
    posts_due_dates_and_deletion_wait_while_the_clock_is_wrong,
    a_day_that_is_stored_in_the_future_blocks_nothing,
    unrank_takes_a_player_off_both_leaderboards_and_puts_them_back,
    the_excluded_count_toward_no_page_and_nobodys_rank,
];

impl Room {
    /// Everything that is due of the daily posts, as yet not taken by Discord.
    async fn daily_effects(&self) -> Vec<Effect> {
        let mut effects = Vec::new();
        while self.host.next_daily_post(Shard::ONLY, self.now, |more| effects.extend(more)).await.unwrap() {}
        effects
    }

    /// The text of each new post.
    pub(super) async fn posts(&self) -> Vec<String> {
        let effects = self.daily_effects().await;
        self.host.shown_at_once(&effects, None, self.now).await.unwrap();
        let new = effects.iter().filter(|effect| matches!(effect, Effect::Announce { .. }));
        new.map(|effect| VIEW.card(effect.card()).text).collect()
    }

    fn at(&mut self, time: &str) -> &mut Self {
        self.now = humantime::parse_rfc3339_weak(&format!("{time}:00")).unwrap().into();
        self
    }
}

async fn only_a_manager_sets_the_daily_post_and_sees_its_setting(database: &Database) {
    let mut room = Room::new(database).await;
    for line in ["server daily 9am", "server daily", "server unrank @101"] {
        room.say(MOD, line).await.refuses("Manage Server");
    }
    room.say(OWNER, "server daily").await.says("is off");
    room.say(OWNER, "server daily 9am Berln").await.refuses("Try `/nim server daily 9am Berlin`");
    let set = room.say(OWNER, "server daily 9.30").await;
    set.is(Placement::Private).says("**09:30 UTC**").also_shows("Puzzle #720");
    assert!(!VIEW.card(set.response.effects[0].card()).text.contains("23"), "the position is hidden");
    assert_eq!(set.response.effects[0].card().people(), []);
    room.go(11).say(OWNER, "server daily").await.says("<#10> every day");
    room.say(OWNER, "server daily OFF").await.says("is off");
    assert!(room.go(10).say(OWNER, "server daily 18:00").await.response.effects.is_empty());
    room.say(OWNER, "server daily off").await;
    assert!(room.wait(5 * 86_400).posts().await.is_empty());
    assert_eq!(database.count("exercises").await, 0);
}

async fn there_is_one_post_a_day_with_two_processes_a_lost_send_and_downtime(database: &Database) {
    let (mut room, mut other) = (Room::new(database).await, Room::new(database).await);
    room.say(OWNER, "server daily 09:00").await;
    let (one, two) = tokio::join!(room.at("2026-12-22 09:00").posts(), other.at("2026-12-22 09:00").posts());
    assert_eq!(one.len() + two.len(), 1);

    // The process ends between the commit and the post.
    room.at("2026-12-23 09:00").daily_effects().await;
    assert!(other.at("2026-12-23 09:01").posts().await.is_empty());
    assert!(other.sweep().await[0].contains("Puzzle #722"));
    assert!(other.wait(3600).sweep().await.is_empty());

    let late = room.at("2026-12-28 15:00").posts().await;
    assert!(late.len() == 1 && late[0].contains("Puzzle #727"), "{late:?}");
}

async fn the_post_keeps_its_local_time_when_the_clocks_change(database: &Database) {
    let mut room = Room::new(database).await;
    for (eve, early, due) in [
        ("2027-03-27 12:00", "2027-03-28 06:59", "2027-03-28 07:00"),
        ("2027-10-30 12:00", "2027-10-31 07:59", "2027-10-31 08:00"),
    ] {
        room.at(eve).say(OWNER, "server daily 09:00 Europe/Berlin").await;
        assert_eq!((room.at(early).posts().await.len(), room.at(due).posts().await.len()), (0, 1));
    }
}

async fn the_tally_keeps_up_and_the_next_post_has_the_answer_and_the_streaks(database: &Database) {
    let mut room = Room::new(database).await;
    let elsewhere = room.go(1).say(CAROL, "puzzle").await;
    room.play_out(elsewhere).await;
    let set = room.go(10).say(OWNER, "server daily 09:00").await;
    assert!(!VIEW.card(set.response.effects[0].card()).text.contains("take 3"));

    let play = || Action::Click(Control::Puzzle);
    let board = room.act(ALICE, play()).await;
    board.is(Placement::Private).also_shows("0 of 1 solved");
    room.play_out(board).await.also_shows("1 of 1 solved");
    room.go(11).say(BOB, "puzzle").await.also_shows("1 of 2 solved");
    room.act(CAROL, play()).await.also_shows("2 of 3 solved");
    assert!(room.act(ALICE, play()).await.response.effects.is_empty());

    let closed = room.at("2026-12-22 00:00").daily_effects().await;
    assert_eq!(VIEW.card(closed[0].card()).choices().count(), 0);
    let next = room.at("2026-12-22 09:00").posts().await.remove(0);
    assert!(next.contains("`23 max 3`: take 3") && next.contains("<@101> 🔥 1 · <@103> 🔥 1"), "{next}");
}

async fn three_failed_days_running_stop_it_and_it_says_why(database: &Database) {
    let mut room = Room::new(database).await;
    room.say(OWNER, "server daily 12:00").await;
    let gone = Some(Trouble::ChannelGone);
    for trouble in [Some(Trouble::NoPermission), gone, None, gone, gone, gone] {
        let effects = room.wait(86_400).daily_effects().await;
        let Effect::Announce { notice: Some(notice), .. } = effects[0] else { panic!("no post: {effects:?}") };
        room.host.notice_tried(notice, trouble, room.now, drop).await.unwrap();
    }
    assert!(room.wait(86_400).posts().await.is_empty() && room.sweep().await.is_empty());
    room.go(11).say(OWNER, "server daily").await.says("has stopped").says("channel is gone");
    room.say(OWNER, "server daily 12:00").await.also_shows("Puzzle #");
}

async fn posts_due_dates_and_deletion_wait_while_the_clock_is_wrong(database: &Database) {
    let mut room = Room::new(database).await;
    room.say(OWNER, "server daily 09:00").await;
    let set = room.say(ALICE, "assign 3 4 5").await;
    room.say(BOB, "start clock 5s").await;
    room.host.uptime.hear_time(now() - Duration::from_hours(13), Witness::DateHeader);
    let shown = room.wait(365 * 86_400).sweep().await;
    assert!(shown.len() == 1 && shown[0].contains("ran out of time"), "{shown:?}");
    assert!(room.posts().await.is_empty());
    room.click(ALICE, &set, "Results").await.says("0 tried");
    assert!(room.go(20).say(OWNER, "server daily 09:00").await.response.effects.is_empty());

    room.host.uptime.hear_time(now(), Witness::DateHeader);
    room.sweep().await;
    assert_eq!((room.posts().await.len(), database.count("exercises WHERE setter > 0").await), (2, 0));
}

async fn a_day_that_is_stored_in_the_future_blocks_nothing(database: &Database) {
    let mut room = Room::new(database).await;
    let puzzle = room.say(ALICE, "puzzle").await;
    room.play_out(puzzle).await;
    room.at("2026-12-31 12:00").say(OWNER, "server daily 09:00").await;
    room.say(ALICE, "puzzle").await.says("Puzzle #730");

    assert!(room.at("2026-12-22 08:00").posts().await.is_empty());
    assert!(room.at("2026-12-22 09:00").posts().await[0].contains("Puzzle #721"));
    let puzzle = room.say(ALICE, "puzzle").await;
    puzzle.says("Puzzle #721").says("first try counts");
    room.play_out(puzzle).await.says("streak is 2 days");
}

async fn unrank_takes_a_player_off_both_leaderboards_and_puts_them_back(database: &Database) {
    let mut room = Room::new(database).await;
    for loser in [BOB, CAROL, DAVE] {
        room.beat(ALICE, loser).await;
    }
    let puzzle = room.say(ALICE, "puzzle").await;
    room.play_out(puzzle).await;
    room.say(OWNER, "server unrank @101").await.says("is off");
    room.say(OWNER, "server unrank @102").await;
    let board = room.say(ALICE, "leaderboard").await;
    board.omits("<@101>").omits("<@102>").says("<@103>");
    room.click(ALICE, &board, "Puzzle streaks").await.omits("<@101>");
    room.say(BOB, "stats @101").await.says("not ranked");
    room.say(OWNER, "server unrank @101").await.says("is back");
    room.say(BOB, "leaderboard").await.says("`1.` <@101>").omits("<@102>");
}

async fn the_excluded_count_toward_no_page_and_nobodys_rank(database: &Database) {
    let mut room = Room::new(database).await;
    // Twelve players, from 201 at the top to 212.
    for (player, lead) in (201..=212).zip((1..=12).rev()) {
        let (rating, score, today) = (1500 + lead, (1340 + lead) * 1000, room.now.day().0);
        let rows = format!(
            "INSERT INTO ratings (player, server_id, rating, deviation, volatility, as_of, matches, opponents, score)
             VALUES ({player}, 1, {rating}, 80, 0.06, {}, 10, 10, {score});
             INSERT INTO server_streaks (player, server_id, streak, streak_until) VALUES ({player}, 1, {lead}, {today})",
            room.now.0
        );
        database.execute(&rows).await;
    }
    for (excluded, rank, pages) in
        [(&[201, 212, 300][..], "`10.` <@211>", 1), (&[212], "`10.` <@211>", 2), (&[201], "`11.` <@211>", 2)]
    {
        for player in excluded {
            room.say(OWNER, &format!("server unrank @{player}")).await;
        }
        for ranking in [Ranking::Ratings, Ranking::Streaks] {
            let board = room.act(UserId(211), Action::Click(Control::Leaderboard(ranking, 0))).await;
            assert_eq!(board.says(rank).screen.text.contains("Page 1 of 2"), pages == 2, "{}", board.screen.text);
        }
    }
    room.say(OWNER, "server unrank @205").await;
    room.say(ALICE, "stats @211").await.says("number 10 here");
}
