//! Many requests at once, each from a channel of its own.

use futures_util::future::join_all;

use super::*;

on_both_databases![
    a_crowd_opens_the_puzzle_and_all_are_counted,
    a_crowd_of_entrants_erase_themselves,
    the_limits_hold_in_a_burst,
    one_commit_can_change_a_game_twice,
];

impl Room {
    /// Gives the refusals.
    async fn at_once(&mut self, actions: impl Iterator<Item = (UserId, Action)>) -> Vec<String> {
        let mut requests = Vec::new();
        for (channel, (user, action)) in (1000..).zip(actions) {
            let place = Place { channel: ChannelId(channel), ..self.place };
            requests.push(Request { place, ..self.request(user, action) });
        }
        let responses = join_all(requests.iter().map(|request| Box::pin(self.host.handle(request)))).await;
        let pages = responses.into_iter().map(|response| response.unwrap().reply.page);
        pages.filter(|page| matches!(page, Page::Refusal(_))).map(|page| VIEW.page(&page).text).collect()
    }
}

fn typed(verb: Verb, text: &str) -> Action {
    Action::Command(Command::new(verb, None, text))
}

async fn a_crowd_opens_the_puzzle_and_all_are_counted(database: &Database) {
    let mut room = Room::new(database).await;
    room.say(OWNER, "server daily 9am").await;
    let refusals = room.at_once((200..260).map(|user| (UserId(user), typed(Verb::Puzzle, "")))).await;
    assert_eq!((refusals, database.column::<i64>("SELECT tried FROM exercises").await), (vec![], vec![60]));
}

async fn a_crowd_of_entrants_erase_themselves(database: &Database) {
    let mut room = Room::new(database).await;
    let card = room.say(ALICE, "tournament").await;
    let entrants = || (200..230).map(UserId);
    for user in entrants() {
        room.click(user, &card, "Join").await;
    }
    room.click(ALICE, &card, "Start").await;
    let refusals = room.at_once(entrants().map(|user| (user, Action::Click(Control::Forget(user))))).await;
    assert_eq!((refusals, database.count("entrants WHERE player > 0").await), (vec![], 0));
}

async fn the_limits_hold_in_a_burst(database: &Database) {
    let mut room = Room::new(database).await;
    for (user, verb, table) in
        [(ALICE, Verb::Start, "seats"), (BOB, Verb::Open, "challenges"), (DAVE, Verb::Assign, "exercises")]
    {
        let refusals = room.at_once((0..45).map(|_| (user, typed(verb, "21")))).await;
        assert!(refusals.iter().all(|refusal| refusal.contains("which is the limit")), "{refusals:?}");
        assert_eq!((refusals.len(), database.count(table).await), (25, 20));
    }
}

/// Replacing a game between people ends it, and the new game's hints would mark it as helped.
async fn one_commit_can_change_a_game_twice(database: &Database) {
    let mut room = Room::new(database).await;
    room.pair(ALICE, "challenge @102 3 4 5", BOB).await;
    room.go(11).say(ALICE, "puzzle").await;
    let seated = room.go(10).say(ALICE, "start 3 4 5 hints second").await;
    let warning = room.click(ALICE, &seated, "Give it up").await;
    room.click(ALICE, &warning, "Go on anyway").await.says("to move").also_shows("aborted");
    // A hint both marks a lesson and turns to it.
    let lesson = room.say(BOB, "learn").await;
    room.click(BOB, &lesson, "Hint").await.also_shows("had help");
    assert_eq!(database.column::<i64>("SELECT version FROM games WHERE player_a = 102").await, [2]);
}
