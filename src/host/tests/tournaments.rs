//! Tournaments, as their organiser, their players and their onlookers meet them.

use super::*;
use crate::game::TournamentId;

on_both_databases![
    a_swiss_runs_by_itself_from_its_start_to_its_podium,
    only_the_organiser_or_a_moderator_runs_it_and_a_channel_has_one,
    it_starts_by_itself_with_enough_players_and_else_lapses,
    a_tournament_game_blocks_no_casual_game_and_closes_the_solver_from_play,
    the_absent_forfeit_and_are_not_paired_until_they_are_back,
    leaving_removal_erasure_and_an_abort_each_settle_a_pairing,
    leaving_between_the_games_is_rated_once_stones_were_shown,
    a_match_above_the_first_tier_shows_its_rule_before_ready,
    a_named_game_is_unrated_and_each_player_begins_once,
    a_restart_stops_the_clocks_and_calls_the_players_back,
    a_round_that_discord_has_not_taken_forfeits_nobody,
    a_late_play_calls_the_other_player_back,
    two_players_who_keep_missing_each_other_cannot_hold_up_a_round,
    one_players_board_does_not_start_the_others_wait,
    erasure_does_not_lift_a_removal,
    ten_open_tournaments_are_the_most_even_in_a_burst_or_after_erasure,
    a_player_who_never_got_the_second_board_is_called_in_public,
];

pub(super) const START_IT: TournamentAction = TournamentAction::Ask(Irrevocable::Start);
const CANCEL: TournamentAction = TournamentAction::Ask(Irrevocable::Cancel);
const LEAVE: TournamentAction = TournamentAction::Confirm(Irrevocable::Leave);

/// A tournament, with its card as it was first posted.
pub(super) struct Night(pub TournamentId, pub Seen);

impl Room {
    /// Alice organises, and the players, who are 101 and up, join.
    pub(super) async fn sign_up(&mut self, words: &str, players: i64) -> Night {
        let card = self.say(ALICE, &format!("tournament {words}")).await;
        for user in 101..101 + players {
            self.click(UserId(user), &card, "Join").await.says("You are in");
        }
        let Control::Tournament(id, _) = card.control("Join") else { panic!("not a tournament") };
        Night(id, card)
    }

    pub(super) async fn press(&mut self, user: UserId, night: &Night, action: TournamentAction) -> Seen {
        self.act(user, Action::Click(Control::Tournament(night.0, action))).await
    }

    pub(super) async fn begin(&mut self, words: &str, players: i64) -> Night {
        let night = self.sign_up(words, players).await;
        self.press(ALICE, &night, START_IT).await.also_shows("Round 1");
        night
    }

    /// Who meets whom in the present round, the higher seed first.
    pub(super) async fn pairs(&self, night: &Night) -> Vec<[UserId; 2]> {
        let tournament = self.host.store.reader().tournament(night.0).await.unwrap().unwrap();
        let pairings = &tournament.rounds().last().unwrap().pairings;
        pairings.iter().map(|pairing| pairing.seeds.0.map(|seed| tournament.player(seed).person().unwrap())).collect()
    }

    pub(super) async fn both_play(&mut self, night: &Night, [one, other]: [UserId; 2]) -> Seen {
        self.press(one, night, TournamentAction::Play).await;
        self.press(other, night, TournamentAction::Play).await
    }

    /// The second of the two resigns both games.
    pub(super) async fn win_match(&mut self, night: &Night, pair: [UserId; 2]) -> Seen {
        self.both_play(night, pair).await.is(Placement::Private).says("to move");
        self.say(pair[1], "resign").await.also_shows("game 2 of 2");
        self.both_play(night, pair).await;
        self.say(pair[1], "resign").await
    }

    pub(super) async fn swept(&self, text: &str) -> String {
        let shown = self.sweep().await;
        shown.iter().find(|card| card.contains(text)).unwrap_or_else(|| panic!("no {text:?} in {shown:?}")).clone()
    }
}

async fn a_swiss_runs_by_itself_from_its_start_to_its_podium(database: &Database) {
    let mut room = Room::new(database).await;
    let night = room.begin("", 5).await;
    for round in 1..=3 {
        for pair in room.pairs(&night).await {
            let end = room.win_match(&night, pair).await;
            end.says("takes the match").says("→").also_shows(&format!("<@{}> vs <@{}> 1–0", pair[0].0, pair[1].0));
        }
        if round < 3 {
            assert!(room.wait(9).sweep().await.is_empty());
            assert!(room.wait(1).swept(&format!("Round {}", round + 1)).await.contains("has a bye"));
        }
    }
    room.swept("<@101> wins the tournament").await;
    room.say(BOB, "stats @101").await.says("Tournaments won: 1");
    room.press(ALICE, &night, TournamentAction::Table(None)).await.says("`1.` <@101> **3**").says("← you");
    let file = room.press(ALICE, &night, TournamentAction::Csv).await.screen.files.unwrap();
    assert_eq!(file.people().count(), 5);
    room.press(BOB, &night, TournamentAction::Csv).await.refuses("for the organiser");
    for table in ["notices", "seats", "match_players"] {
        assert_eq!(database.count(table).await, 0, "{table}");
    }
}

async fn only_the_organiser_or_a_moderator_runs_it_and_a_channel_has_one(database: &Database) {
    let mut room = Room::new(database).await;
    room.go(1).say(ALICE, "tournament").await.refuses("needs a server");
    room.go(10).say(ALICE, "tournament knokout").await.refuses("Try `/nim tournament knockout`");
    let night = room.sign_up("knockout", 2).await;
    room.say(BOB, "tournament").await.is(Placement::Private).says("only one at a time");
    room.press(ALICE, &night, START_IT).await.refuses("at least 3");
    room.press(BOB, &night, TournamentAction::Join).await.refuses("in already");
    room.press(CAROL, &night, TournamentAction::Join).await;
    for action in [START_IT, CANCEL] {
        room.press(BOB, &night, action).await.refuses("for the organiser");
    }
    room.say(BOB, "remove @103").await.refuses("for the organiser");
    room.press(MOD, &night, START_IT).await.also_shows("<@101> has a bye");
    room.press(DAVE, &night, TournamentAction::Join).await.refuses("too late");
    let question = room.press(ALICE, &night, CANCEL).await;
    room.click(ALICE, &question, "Yes").await.also_shows("is cancelled").also_shows("aborted");
    assert_eq!(database.count("seats").await, 0);
    room.say(BOB, "tournament").await.is(Placement::Public(None));
}

async fn it_starts_by_itself_with_enough_players_and_else_lapses(database: &Database) {
    let mut room = Room::new(database).await;
    room.go(11).sign_up("in 5m", 2).await;
    room.go(10).sign_up("in 5m", 3).await;
    assert!(room.wait(299).sweep().await.is_empty());
    let shown = room.wait(1).sweep().await.join("\n");
    assert!(shown.contains("Round 1 of 3") && shown.contains("presses **Start**"), "{shown}");
    room.wait(86_400).swept("has lapsed").await;
}

async fn a_tournament_game_blocks_no_casual_game_and_closes_the_solver_from_play(database: &Database) {
    let mut room = Room::new(database).await;
    let night = room.begin("knockout", 4).await;
    room.pair(ALICE, "challenge @102 21 first", BOB).await;
    room.say(ALICE, "take 1").await.says("Pile 1: 20");
    room.go(20).pair(CAROL, "rated", MOD).await;
    room.go(10).press(CAROL, &night, TournamentAction::Play).await.refuses("only one at a time");

    let board = room.both_play(&night, [ALICE, DAVE]).await;
    room.say(ALICE, "explain 21").await.refuses("in a match");
    assert_eq!(room.say(ALICE, "board").await.is(Placement::Private).game().id(), board.game().id());
    let watch = TournamentAction::Watch(board.game().kind().match_id().unwrap());
    let stranger = UserId(200);
    let look = room.press(stranger, &night, watch).await;
    assert_eq!(look.says("to move").omits("inning").screen.choices().count(), 1);
    room.play_out(board).await;
    let second = room.both_play(&night, [ALICE, DAVE]).await;
    room.play_out(second).await;
    let look = room.press(stranger, &night, watch).await;
    room.click(stranger, &look, "Review game 1").await.says("Review");
}

async fn the_absent_forfeit_and_are_not_paired_until_they_are_back(database: &Database) {
    let mut room = Room::new(database).await;
    let night = room.begin("", 4).await;
    room.press(ALICE, &night, TournamentAction::Play).await;
    assert!(room.wait(119).sweep().await.is_empty());
    let shown = room.wait(1).sweep().await.join("\n");
    assert!(shown.contains("1–F") && shown.contains("F–F"), "{shown}");
    room.press(MOD, &night, TournamentAction::Join).await.says("next round");
    let second = room.wait(10).swept("Round 2").await;
    assert!(
        second.contains("<@101> vs <@105>") && second.contains("I'm back") && !second.contains("<@102>"),
        "{second}"
    );
    room.press(BOB, &night, TournamentAction::Table(None)).await.says("<@102> **0** (0) is away");
    room.press(BOB, &night, TournamentAction::Here).await.says("next round");
    room.press(CAROL, &night, TournamentAction::Play).await.says("next round");
    room.press(ALICE, &night, TournamentAction::Play).await;
    room.wait(120).sweep().await;
    let last = room.wait(10).swept("Round 3").await;
    assert!(last.contains("<@102> vs <@103>") && last.contains("<@101> has a bye"), "{last}");
    assert_eq!((database.count("ratings").await, database.count("records").await), (0, 0));
}

async fn leaving_removal_erasure_and_an_abort_each_settle_a_pairing(database: &Database) {
    let mut room = Room::new(database).await;
    let night = room.begin("knockout", 8).await;
    let pairs = room.pairs(&night).await;
    for &pair in &pairs {
        room.both_play(&night, pair).await;
    }
    let [[_, leaver], [_, removed], [_, erased], [aborted, _]] = pairs[..] else { panic!("{pairs:?}") };
    let left = room.press(leaver, &night, LEAVE).await;
    left.also_shows("1–F").also_shows("takes the match").also_shows(&format!("<@{}> left", leaver.0));
    for (user, line) in [(ALICE, "remove @Nim"), (MOD, "abort @Nim"), (OWNER, "server unrank @Nim")] {
        room.say(user, line).await.refuses("Name a person instead");
    }
    room.say(ALICE, &format!("remove @{}", removed.0)).await.also_shows(&format!("<@{}> 1–F", removed.0));
    room.act(erased, Action::Click(Control::Forget(erased))).await.also_shows(&format!("<@{}> 1–F", erased.0));
    room.say(MOD, &format!("abort @{}", aborted.0)).await.also_shows("<@103> goes on as the higher seed");
    assert_eq!(database.count("ratings").await, 1);
    room.wait(10).swept("Round 2 of 3").await;
    assert_eq!(room.pairs(&night).await, [[ALICE, DAVE], [BOB, CAROL]]);

    room.act(ALICE, Action::Click(Control::Forget(ALICE))).await;
    for column in database.columns().await {
        assert_eq!(database.count(&format!("{column} IN ('101', '{}')", erased.0)).await, 0, "{column}");
    }
    room.win_match(&night, [BOB, CAROL]).await;
    room.wait(10).sweep().await;
    room.win_match(&night, [DAVE, BOB]).await;
    room.swept("<@104> wins the tournament").await;
}

async fn leaving_between_the_games_is_rated_once_stones_were_shown(database: &Database) {
    let mut room = Room::new(database).await;
    let night = room.begin("", 4).await;
    let [seen, unseen] = room.pairs(&night).await[..] else { panic!("not two pairs") };
    room.both_play(&night, seen).await;
    for [_, leaver] in [seen, unseen] {
        room.say(leaver, "resign").await;
        room.press(leaver, &night, LEAVE).await;
    }
    assert_eq!(database.column::<i64>("SELECT player FROM ratings").await, [seen[1].0]);
}

async fn a_match_above_the_first_tier_shows_its_rule_before_ready(database: &Database) {
    let mut room = Room::new(database).await;
    database
        .execute(
            "INSERT INTO tiers VALUES (101, 1, 4, 0, ''), (102, 1, 3, 0, ''), (103, 1, 4, 0, ''), (104, 1, 3, 0, '')",
        )
        .await;
    let night = room.begin("", 4).await;
    let pair = room.pairs(&night).await[0];
    let waiting = room.both_play(&night, pair).await;
    waiting.says("Tier ").says("For example").says("waiting for <@101>").omits("Tier 1").omits("Setup");
    room.click(pair[0], &waiting, "Ready").await;
    room.click(pair[1], &waiting, "Ready").await.says("to move");
}

async fn a_named_game_is_unrated_and_each_player_begins_once(database: &Database) {
    let mut room = Room::new(database).await;
    let night = room.begin("knockout 21 misere clock 90s", 3).await;
    let first = room.both_play(&night, [BOB, CAROL]).await;
    let beginner = first.says("Setup: 21 max 3 misere").says("1:30 left").game().turn();
    room.play_out(first).await;
    let second = room.both_play(&night, [BOB, CAROL]).await;
    assert_eq!(second.says("Setup: 21 max 3 misere").game().turn(), !beginner);
    // The higher seed takes a little longer, but not enough to lose the match.
    let mv = second.game().position().nim().unwrap().legal_moves().next().unwrap();
    let mut seen = second;
    if beginner == crate::game::Side::A {
        seen = room.take(CAROL, mv).await;
    }
    room.wait(2)
        .play_out(seen)
        .await
        .says("is a draw")
        .says("unrated")
        .also_shows("<@103> goes on, having used less time");
    assert_eq!(database.count("ratings").await, 0);
}

async fn a_restart_stops_the_clocks_and_calls_the_players_back(database: &Database) {
    let mut room = Room::new(database).await;
    let night = room.begin("knockout", 3).await;
    let board = room.both_play(&night, [BOB, CAROL]).await;
    room.wait(21).host.save_checkpoint(Shard::ONLY, START + Duration::from_secs(21), START).await.unwrap();

    let (uptime, mut shown) = (Arc::<Uptime>::default(), Vec::new());
    let (host, now) = (Host::new(room.host.store.clone(), room.host.policy.clone(), uptime), room.wait(7200).now);
    host.take_over(Shard::ONLY, now).await.unwrap();
    for _ in 0..2 {
        host.show_changed(Shard::ONLY, now + Duration::from_secs(1), now, |effects| shown.extend(effects))
            .await
            .unwrap();
    }
    let calls: Vec<_> = shown.iter().filter(|effect| matches!(effect, Effect::Announce { .. })).collect();
    assert_eq!((calls.len(), calls[0].card().people()), (1, vec![BOB, CAROL]));
    host.shown_at_once(&shown, None, now).await.unwrap();

    assert!(room.wait(100).sweep().await.is_empty());
    let resumed = room.both_play(&night, [BOB, CAROL]).await;
    assert_eq!(resumed.says("to move** · 0:41 left").game().position(), board.game().position());
}

async fn a_round_that_discord_has_not_taken_forfeits_nobody(database: &Database) {
    let mut room = Room::new(database).await;
    let night = room.sign_up("", 4).await;
    let start = room.request(ALICE, Action::Click(Control::Tournament(night.0, START_IT)));
    Box::pin(room.host.handle(&start)).await.unwrap();
    assert!(!room.wait(1800).swept("Round 1").await.contains('F'));
    assert!(room.wait(119).sweep().await.is_empty());
    room.wait(1).swept("F–F").await;
}

async fn a_late_play_calls_the_other_player_back(database: &Database) {
    let mut room = Room::new(database).await;
    let night = room.begin("knockout", 3).await;
    room.press(BOB, &night, TournamentAction::Play).await;
    let late = room.wait(110).press(CAROL, &night, TournamentAction::Play).await;
    late.omits("Pile").also_shows("<@102>, your opponent is waiting");
    room.wait(25).press(BOB, &night, TournamentAction::Play).await.says("to move");
    room.swept("This turn is over").await;
}

async fn two_players_who_keep_missing_each_other_cannot_hold_up_a_round(database: &Database) {
    let mut room = Room::new(database).await;
    let night = room.begin("knockout", 3).await;
    for player in [BOB, CAROL, BOB] {
        room.wait(32).press(player, &night, TournamentAction::Play).await.omits("to move");
    }
    room.wait(32).press(CAROL, &night, TournamentAction::Play).await.says("to move");
}

impl Room {
    /// Carries an action out, but Discord takes nothing of what comes of it.
    async fn act_unseen(&mut self, user: UserId, action: Action) -> Response {
        let request = self.request(user, action);
        Box::pin(self.host.handle(&request)).await.unwrap()
    }

    /// Discord takes one player's private board, and nothing else.
    async fn show_only(&self, reader: UserId, board: &Card) {
        self.host.turn_shown(board.unshown_turn().unwrap(), Some(reader), self.place, self.now).await.unwrap();
    }
}

async fn one_players_board_does_not_start_the_others_wait(database: &Database) {
    let mut room = Room::new(database).await;
    let night = room.sign_up("knockout", 3).await;
    room.act_unseen(ALICE, Action::Click(Control::Tournament(night.0, START_IT))).await;
    let board = Action::Command(Command::new(Verb::Board, None, ""));
    let bobs = room.act_unseen(BOB, board.clone()).await;
    room.show_only(BOB, bobs.reply.card().unwrap()).await;
    room.act_unseen(BOB, Action::Click(Control::Tournament(night.0, TournamentAction::Play))).await;
    room.wait(600).host.sweep(Shard::ONLY, START + Duration::from_mins(10), drop).await.unwrap();

    let carols = room.act_unseen(CAROL, board).await;
    room.show_only(CAROL, carols.reply.card().unwrap()).await;
    assert!(room.wait(119).sweep().await.is_empty());
    room.wait(1).swept("1–F").await;
}

async fn a_player_who_never_got_the_second_board_is_called_in_public(database: &Database) {
    let mut room = Room::new(database).await;
    let night = room.begin("knockout", 3).await;
    room.both_play(&night, [BOB, CAROL]).await;
    let end = room.act_unseen(BOB, Action::Command(Command::new(Verb::Resign, None, ""))).await;
    let Effect::Announce { card, notice: Some(notice), .. } = &end.effects[0] else { panic!("{end:?}") };
    room.show_only(BOB, card).await;
    room.host.notice_tried(*notice, None, room.now, drop).await.unwrap();
    assert!(room.wait(20).swept("your clocks have stopped").await.contains("<@103>"));
    assert!(room.wait(119).sweep().await.is_empty());
    room.both_play(&night, [BOB, CAROL]).await.says("to move");
}

async fn erasure_does_not_lift_a_removal(database: &Database) {
    let (mut room, mut restarted) = (Room::new(database).await, Room::new(database).await);
    let night = room.sign_up("", 4).await;
    room.say(ALICE, "remove @102").await;
    for user in [BOB, CAROL] {
        restarted.act(user, Action::Click(Control::Forget(user))).await;
    }
    for room in [&mut room, &mut restarted] {
        room.press(BOB, &night, TournamentAction::Join).await.refuses("cannot join it again");
    }
    room.say(ALICE, "remove @103").await.refuses("now cannot join it");
    room.press(CAROL, &night, TournamentAction::Join).await.refuses("cannot join it again");
    restarted.press(CAROL, &night, TournamentAction::Join).await.says("You are in");
}

async fn ten_open_tournaments_are_the_most_even_in_a_burst_or_after_erasure(database: &Database) {
    let mut room = Room::new(database).await;
    let create = || Action::Command(Command::new(Verb::Tournament, None, ""));
    let burst: Vec<_> = (10..30).map(|channel| room.go(channel).request(ALICE, create())).collect();
    futures_util::future::join_all(burst.iter().map(|request| room.host.handle(request))).await;
    assert_eq!(database.count("tournaments").await, 10);
    room.act(ALICE, Action::Click(Control::Forget(ALICE))).await;
    room.go(30).say(ALICE, "tournament").await.refuses("10 tournaments open");
    room.wait(86_400).sweep().await;
    room.say(ALICE, "tournament").await.says("Players: 0");
}
