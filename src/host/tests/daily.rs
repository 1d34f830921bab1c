//! `/nim server`, with time passed in.

use super::*;
use crate::game::{Ranking, Trouble};

on_both_databases![
    only_a_manager_sets_the_daily_post_and_sees_its_setting,
    there_is_one_post_a_day_with_two_processes_a_lost_send_and_downtime,
    the_post_keeps_its_local_time_when_the_clocks_change,
    the_tally_keeps_up_and_the_next_post_has_the_answer_and_the_streaks,
    a_post_has_its_local_dates_puzzle_and_is_open_until_the_next,
    a_post_closes_after_25_hours_if_no_other_comes,
    three_evenings_in_los_angeles_make_a_streak_of_three,
    puzzles_count_once_each_in_any_order_and_a_try_elsewhere_is_kept,
    another_climbs_and_stats_count_what_is_solved,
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

    pub(super) fn at(&mut self, time: &str) -> &mut Self {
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
    let again = room.go(10).say(OWNER, "server daily 18:00").await;
    assert!(matches!(again.omits("posted now").response.effects[..], [Effect::Refresh(_)]));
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

    let effects = room.at("2026-12-22 09:00").daily_effects().await;
    let [next, closed] = [0, 1].map(|index| VIEW.card(effects[index].card()));
    assert_eq!(closed.choices().count(), 0);
    let next = next.text;
    assert!(next.contains("||`23 max 3`: take 3||") && next.contains("<@101> 🔥 1 · <@103> 🔥 1"), "{next}");
}

async fn a_post_has_its_local_dates_puzzle_and_is_open_until_the_next(database: &Database) {
    let mut room = Room::new(database).await;
    room.say(OWNER, "server daily 8:30 Tokyo").await.also_shows("Puzzle #720");
    let post = room.at("2026-12-21 23:30").posts().await.remove(0);
    assert!(post.contains("Puzzle #721") && post.contains(&format!("<t:{}:R>", room.now.seconds() + 86_400)), "{post}");
    room.go(1).say(BOB, "puzzle").await.says("Puzzle #720");
    let board = room.go(11).say(ALICE, "puzzle").await;
    let explanation = room.say(CAROL, &format!("explain {}", board.says("Puzzle #721").game().start())).await;
    room.click(CAROL, &explanation, "Share").await.refuses("today's puzzle");

    assert!(room.at("2026-12-22 23:29").daily_effects().await.is_empty());
    let next = format!("<t:{}:t>", room.now.seconds() + 60);
    room.play_out(board).await.says(&next).also_shows("1 of 1 solved");
}

async fn a_post_closes_after_25_hours_if_no_other_comes(database: &Database) {
    let mut room = Room::new(database).await;
    room.at("2026-12-21 15:10").say(OWNER, "server daily 01:00 Tokyo").await.also_shows("Puzzle #721");
    room.say(OWNER, "server daily 23:00").await.also_shows("It closes");
    let board = room.say(BOB, "puzzle").await;
    let next = format!("<t:{}:t>", room.at("2026-12-23 14:00").now.seconds());
    room.at("2026-12-21 15:11").play_out(board).await.says(&next);
    assert!(room.at("2026-12-22 16:09").daily_effects().await.is_empty());
    assert!(VIEW.card(room.at("2026-12-22 16:11").daily_effects().await[0].card()).text.contains("has closed"));
    room.at("2026-12-23 00:01").say(ALICE, "puzzle").await.says("Puzzle #722");
}

async fn three_evenings_in_los_angeles_make_a_streak_of_three(database: &Database) {
    let mut room = Room::new(database).await;
    room.at("2026-12-21 17:00").say(OWNER, "server daily 09:00 Los Angeles").await;
    // At three, at five and at three again, which in UTC skips a day and then repeats one.
    for (time, streak) in
        [("2026-12-21 23:00", "1 day"), ("2026-12-23 01:00", "2 days"), ("2026-12-23 23:00", "3 days")]
    {
        room.at(time).posts().await;
        let board = room.say(ALICE, "puzzle").await;
        room.play_out(board).await.says(&format!("streak is {streak}"));
    }
    room.at("2026-12-24 17:00").posts().await;
    room.at("2026-12-25 03:00").say(ALICE, "stats").await.says("Puzzle streak: 3");
}

async fn puzzles_count_once_each_in_any_order_and_a_try_elsewhere_is_kept(database: &Database) {
    let mut room = Room::new(database).await;
    room.at("2026-12-21 23:40").say(OWNER, "server daily 8:30 Tokyo").await;
    let earlier = room.go(1).say(ALICE, "puzzle").await;
    let later = room.go(10).say(ALICE, "puzzle").await;
    room.play_out(later).await.says("#721").says("streak is 1 day");
    room.go(1).play_out(earlier).await.says("#720").says("streak is 2 days");
    let again = room.at("2026-12-22 01:00").say(ALICE, "puzzle").await;
    again.says("#721").says("practice");
    room.play_out(again).await;
    room.say(ALICE, "stats").await.says("Puzzles solved: 2").says("Puzzle streak: 2 (best 2)");
}

async fn another_climbs_and_stats_count_what_is_solved(database: &Database) {
    let mut room = Room::new(database).await;
    let mut board = room.say(ALICE, "puzzle").await;
    for stars in [2, 3, 4, 5, 6, 7, 7] {
        let solved = room.play_out(board).await;
        board = room.click(ALICE, &solved, "Another").await;
        assert_eq!(board.screen.text.matches('★').count(), stars, "{}", board.screen.text);
    }
    room.say(ALICE, "stats").await.says("Puzzles solved: 7").says("Accuracy: **100%**").omits("Against");

    room.say(BOB, "start 5 hard").await;
    room.say(BOB, "take 2").await.says("> wins");
    room.say(BOB, "stats").await.says("0 won, 1 lost").omits("Accuracy");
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
