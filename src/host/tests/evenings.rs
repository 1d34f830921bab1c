//! A tournament as an event: its title and time, the check-in, the weekly series, and what a passer-by sees.

use super::tournaments::{Night, START_IT};
use super::*;
use crate::game::{Moment, Outage};

on_both_databases![
    entrants_who_were_called_are_told_of_a_later_start,
    a_title_stays_plain_text_and_a_form_changes_it_and_the_time,
    only_those_who_check_in_or_join_since_are_paired,
    nobody_is_held_to_a_call_that_came_late_or_not_at_all,
    with_too_few_the_organiser_is_called,
    what_cannot_be_undone_asks_first,
    a_weekly_one_goes_on_until_two_running_fail_to_start,
    a_weekly_one_ends_when_its_organiser_stops_it_or_is_erased,
    the_round_shows_the_top_match_in_play_and_an_onlooker_follows_theirs,
    a_knockout_has_a_bracket_and_keeps_its_final_on_show,
    a_shared_first_place_is_a_title_for_each,
];

impl Room {
    /// The new messages that a sweep posts, each with those whom it notifies.
    async fn announced(&self) -> Vec<(String, Vec<UserId>)> {
        let mut shown = Vec::new();
        self.host.sweep(Shard::ONLY, self.now, |effects| shown.extend(effects)).await.unwrap();
        self.host.shown_at_once(&shown, None, self.now).await.unwrap();
        let new = shown.iter().filter(|effect| matches!(effect, Effect::Announce { .. })).map(Effect::card);
        new.map(|card| (VIEW.card(card).whole_text(), card.people())).collect()
    }

    /// The messages that follow the latest moves.
    async fn watched(&self) -> Vec<(i64, Screen)> {
        let effects = self.host.watched_boards(Shard::ONLY, self.now).await;
        effects.iter().map(|effect| (effect.card().revision(), VIEW.card(effect.card()))).collect()
    }

    /// The channel's present tournament.
    async fn night(&mut self) -> Night {
        let here = self.say(ALICE, "tournament").await;
        let Control::Tournament(id, _) = here.says("one at a time").control("Edit") else { panic!("not a tournament") };
        Night(id, here)
    }
}

async fn a_title_stays_plain_text_and_a_form_changes_it_and_the_time(database: &Database) {
    let mut room = Room::new(database).await;
    let night = room.sign_up(r#""<@5> **@everyone** [x](https://x.y)" friday 20:00 Berlin"#, 3).await;
    night.1.is(Placement::Public(None)).says(r"\<\@5\> \*\*\@everyone\*\* \[x\](https:\/\/x.y)");
    room.click(BOB, &night.1, "Edit").await.refuses("for the organiser");
    let form = room.click(ALICE, &night.1, "Edit").await;
    assert_eq!(form.screen.form.as_ref().unwrap().inputs[1].value, "2026-12-25 20:00 Europe/Berlin");

    room.submit(BOB, &form, ["Mine", ""]).await.refuses("for the organiser");
    room.submit(ALICE, &form, ["Cup", "saturdy 9pm"]).await.refuses("`saturday`").says("Nothing was changed");
    room.submit(ALICE, &form, ["Cup", "2020-01-01 20:00"]).await.refuses("has passed");
    room.submit(ALICE, &form, [&"x".repeat(81), ""]).await.refuses("80 characters");
    room.submit(ALICE, &form, ["Cup", &"\u{fdfa}".repeat(9)]).await.refuses("100 characters");
    room.submit(ALICE, &form, [" Nim\nCup ", "saturday 9pm"])
        .await
        .also_shows("🏟️ Nim Cup")
        .also_shows("21:00 in `Europe/Berlin`");
    room.go(20).say(BOB, "games").await.says("Nim Cup").says("<t:1798315200:f>");
    room.go(10).submit(ALICE, &form, ["", ""]).await.also_shows("Nim tournament").also_shows("presses **Start**");

    room.press(ALICE, &night, START_IT).await.also_shows("Round 1");
    room.submit(ALICE, &form, ["Cup", "in 1h"]).await.refuses("started already");
    let form = room.click(ALICE, &night.1, "Edit").await;
    room.submit(ALICE, &form, ["Late name", "in 1h"]).await.also_shows("Late name");
}

async fn only_those_who_check_in_or_join_since_are_paired(database: &Database) {
    let mut room = Room::new(database).await;
    let night = room.sign_up("in 30m", 4).await;
    assert!(room.wait(1199).announced().await.is_empty());
    let (call, notified) = room.wait(1).announced().await.remove(0);
    assert!(call.contains("Check in") && notified == [ALICE, BOB, CAROL, DAVE], "{call}");
    room.say(BOB, "games").await.says("check in now");
    room.press(ALICE, &night, TournamentAction::Here).await.says("checked in").also_shows("Checked in: 1");
    room.press(ALICE, &night, TournamentAction::Here).await.says("checked in");
    room.press(BOB, &night, TournamentAction::Join).await.says("checked in");
    room.press(ALICE, &night, START_IT).await.refuses("who have checked in");
    room.press(MOD, &night, TournamentAction::Join).await.omits("Check in");
    room.press(ALICE, &night, START_IT).await.says("checked in are paired. Players: 3");

    let (round, notified) = room.wait(600).announced().await.remove(0);
    assert!(round.contains("<@101> vs <@102>") && round.contains("<@105> has a bye"), "{round}");
    assert_eq!(notified, [ALICE, BOB, MOD]);
    room.press(CAROL, &night, TournamentAction::Here).await.says("next round");
    room.win_match(&night, [ALICE, BOB]).await;
    assert_eq!(room.wait(10).announced().await[0].1, [ALICE, MOD, BOB, CAROL]);
}

async fn nobody_is_held_to_a_call_that_came_late_or_not_at_all(database: &Database) {
    let mut room = Room::new(database).await;
    room.sign_up("in 30m", 3).await;
    // The bot was down until after the start, and then Discord takes nothing.
    let now = room.wait(1900).now;
    room.host.sweep(Shard::ONLY, now, drop).await.unwrap();
    assert_eq!(database.count("matches").await, 0);
    room.wait(120).swept("<@103> has a bye").await;

    let night = room.go(11).sign_up("in 30m", 3).await;
    room.wait(1200).sweep().await;
    let mut called = room.host.store.reader().tournament(night.0).await.unwrap().unwrap();
    let outage = Outage { from: room.now, to: room.wait(700).now };
    assert_eq!(called.tick_sign_up(Moment { now: room.now, confirmed: room.now, outage: Some(outage) }), None);
    assert_eq!(called.starts_at(), Some(room.wait(120).now));
}

async fn with_too_few_the_organiser_is_called(database: &Database) {
    let mut room = Room::new(database).await;
    let night = room.sign_up("knockout in 30m", 3).await;
    room.wait(1200).sweep().await;
    room.press(BOB, &night, TournamentAction::Here).await;
    let (notice, notified) = room.wait(600).announced().await.remove(0);
    assert!(notice.contains("could not start") && notice.contains("has 1") && notified == [ALICE], "{notice}");
    for user in [ALICE, DAVE] {
        room.press(user, &night, TournamentAction::Here).await;
    }
    room.press(ALICE, &night, START_IT).await.also_shows("<@102> vs <@104>");
    room.press(CAROL, &night, TournamentAction::Here).await.refuses("too late");
    room.say(CAROL, "games").await.says("no live game");
}

async fn what_cannot_be_undone_asks_first(database: &Database) {
    let mut room = Room::new(database).await;
    let empty = room.sign_up("", 0).await;
    assert_eq!(room.click(ALICE, &empty.1, "Cancel").await.says("is cancelled").response.effects.len(), 1);
    let joined = room.sign_up("", 3).await;
    room.click(CAROL, &joined.1, "Leave").await.says("have left");
    let cancelled = room.confirm(ALICE, &joined.1, "Cancel").await;
    assert_eq!(cancelled.response.effects.last().unwrap().card().people(), [ALICE, BOB]);

    let early = room.sign_up("6 rounds in 1h", 5).await;
    room.night().await.1.also_shows("plays 5 rounds, or 6 once 7");
    room.confirm(ALICE, &early.1, "Start").await.also_shows("Round 1 of 5").also_shows("all 5 rounds");
    room.click(OWNER, &early.1, "Leave").await.refuses("not in");
    room.confirm(BOB, &early.1, "Leave").await.also_shows("F–1");
}

async fn a_weekly_one_goes_on_until_two_running_fail_to_start(database: &Database) {
    let mut room = Room::new(database).await;
    room.at("2027-03-18 12:00").sign_up(r#""Nim Night" knockout weekly friday 20:00 Berlin"#, 0).await;
    room.at("2027-03-19 19:00").swept("could not start").await;
    room.wait(86_400).swept("has lapsed").await;
    room.wait(1).swept("<t:1806087600:f>").await;

    let second = room.night().await;
    for user in [ALICE, BOB, CAROL] {
        room.click(user, &second.1, "Join").await;
    }
    room.confirm(ALICE, &second.1, "Start").await;
    room.win_match(&second, [BOB, CAROL]).await;
    room.wait(10).sweep().await;
    room.win_match(&second, [ALICE, BOB]).await;
    room.swept("wins the tournament").await;
    // Summer time has begun by then, so it is an hour short of a week later.
    let (third, notified) = room.wait(1).announced().await.remove(0);
    assert!(
        third.contains("Nim Night") && third.contains("<t:1806688800:f>") && third.contains("Players: 0"),
        "{third}"
    );
    assert!(notified.is_empty());

    room.at("2027-04-03 18:00").swept("Every week").await;
    room.wait(1).swept("Players: 0").await;
    room.at("2027-04-10 18:00").swept("no new card").await;
    assert!(room.wait(60).sweep().await.is_empty());
    assert_eq!((database.count("tournaments").await, database.count("notices").await), (4, 0));
}

async fn a_weekly_one_ends_when_its_organiser_stops_it_or_is_erased(database: &Database) {
    let mut room = Room::new(database).await;
    let stopped = room.sign_up("weekly in 1h", 0).await;
    room.click(BOB, &stopped.1, "Stop repeating").await.refuses("for the organiser");
    let form = room.click(ALICE, &stopped.1, "Edit").await;
    room.submit(ALICE, &form, ["", ""]).await.refuses("needs a day and a time");
    room.confirm(ALICE, &stopped.1, "Stop repeating").await.says("is stopped");
    let cancelled = room.go(11).sign_up("weekly in 1h", 1).await;
    room.confirm(ALICE, &cancelled.1, "Cancel").await.also_shows("is stopped");
    room.go(12).say(BOB, r#"tournament "Bob Miller's night" weekly in 1h"#).await;
    room.act(BOB, Action::Click(Control::Forget(BOB))).await.also_shows("Nim tournament");
    room.wait(2 * 86_400).sweep().await;
    assert_eq!(database.count("tournaments WHERE live_channel IS NOT NULL OR title IS NOT NULL").await, 0);
}

async fn the_round_shows_the_top_match_in_play_and_an_onlooker_follows_theirs(database: &Database) {
    let mut room = Room::new(database).await;
    let night = room.begin("21", 4).await;
    let (_, round) = room.watched().await.remove(0);
    assert!(round.panel.is_empty() && round.choices().any(|choice| choice.label == "Join"));
    let watch = round.choices().find(|choice| choice.label == "Match 2").unwrap().control.clone();
    room.act(OWNER, Action::Click(watch)).await.says("Waiting").omits("Pile");

    let lower = room.both_play(&night, [BOB, DAVE]).await;
    let (before, _) = room.watched().await.remove(0);
    let mover = lower.also_shows("Live: match 2").game().awaited().next().unwrap();
    room.say(mover, "take 2").await;
    let [(after, round), (_, onlookers)] = &room.watched().await[..] else { panic!("not two boards") };
    assert!(*after > before && round.panel.contains("Pile 1: 19") && onlookers.text.contains("Pile 1: 19"));
    assert!(round.choices().chain(onlookers.choices()).all(|choice| matches!(choice.control, Control::Tournament(..))));
    assert!(room.watched().await.is_empty());

    room.both_play(&night, [ALICE, CAROL]).await.also_shows("Live: match 1");
    room.confirm(CAROL, &night.1, "Leave").await.also_shows("Live: match 2");
    room.say(DAVE, "resign").await;
    let shown = room.watched().await;
    assert!(shown.iter().all(|(_, screen)| screen.whole_text().contains("**1–0** <@104> · game 2")), "{shown:?}");
}

async fn a_knockout_has_a_bracket_and_keeps_its_final_on_show(database: &Database) {
    let mut room = Room::new(database).await;
    let night = room.sign_up("knockout 7 max 3", 5).await;
    let started = room.press(ALICE, &night, START_IT).await;
    started
        .also_shows("Round 1 of 3 · Quarter-final")
        .also_shows("**Quarter-final**\n┌ <@104>\n└ <@105>\n\n**Semi-final**\n┌ <@101>\n└ …");
    room.win_match(&night, [MOD, DAVE]).await.also_shows("┌ ~~<@104>~~\n└ <@105> ✅");
    room.wait(10).swept("Round 2 of 3 · Semi-final").await;
    for pair in room.pairs(&night).await {
        room.win_match(&night, pair).await;
    }
    assert!(room.wait(10).swept("Round 3 of 3 · Final").await.contains("Waiting for the players"));
    let first = room.both_play(&night, [ALICE, BOB]).await;
    room.play_out(first).await;
    let second = room.both_play(&night, [ALICE, BOB]).await;
    room.play_out(second).await;
    let last = room.watched().await.remove(0).1.panel;
    assert!(
        last.contains("Pile 1: 0")
            && last.contains("<@101> wins the final")
            && !last.contains("wrong")
            && !last.contains("winning"),
        "{last}"
    );
    let (podium, notified) = room.announced().await.remove(0);
    assert!(podium.contains("🥉 <@103> <@105>") && notified.len() == 4, "{podium}");
}

async fn a_shared_first_place_is_a_title_for_each(database: &Database) {
    let mut room = Room::new(database).await;
    let night = room.begin("", 3).await;
    for _ in 0..3 {
        room.wait(10).sweep().await;
        let [one, other] = room.pairs(&night).await[0];
        room.win_match(&night, if other.0 - one.0 == 1 { [one, other] } else { [other, one] }).await;
    }
    let podium = room.swept("🥇 <@101> <@102> <@103> **2** of 3").await;
    assert!(podium.contains("share a place") && !podium.contains('🥈'), "{podium}");
    room.say(CAROL, "stats").await.says("Tournaments won: 1");
    room.act(CAROL, Action::Click(Control::Forget(CAROL))).await;
    assert_eq!(database.count("entrants WHERE is_champion = 1").await, 2);
}

async fn entrants_who_were_called_are_told_of_a_later_start(database: &Database) {
    let mut room = Room::new(database).await;
    let card = room.say(DAVE, r#"tournament "Cup" in 30m weekly"#).await;
    room.say(DAVE, "games").await.says("Cup");
    room.click(ALICE, &card, "Join").await;
    let form = room.click(DAVE, &card, "Edit").await;
    let early = room.submit(DAVE, &form, ["Cup", "in 20m"]).await;
    assert!(early.says("following weeks").response.effects.iter().all(|effect| matches!(effect, Effect::Refresh(_))));

    room.wait(11 * 60).swept("Check in").await;
    room.submit(DAVE, &form, ["Cup", "in 2h"]).await.also_shows("no longer starts").also_shows(".\n<@101>");
    let Page::Card(Card::Tournament(posted)) = &card.response.reply.page else { panic!("not a tournament") };
    let old_call = Control::Tournament(posted.tournament.id, TournamentAction::Here);
    room.act(ALICE, Action::Click(old_call)).await.says("I will call you");
}
