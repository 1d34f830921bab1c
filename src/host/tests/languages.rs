//! Who reads which language.

use super::*;

on_both_databases![
    a_private_message_is_in_its_readers_language,
    a_public_game_is_in_the_servers_language_or_else_its_players,
    a_card_keeps_its_language_for_life,
    cards_for_everyone_are_in_the_servers_language_or_english,
    a_rated_rematch_is_offered_in_the_language_that_its_players_share,
    a_sets_answers_are_in_the_language_that_the_server_has_by_then,
    a_private_board_follows_the_language_in_which_its_player_resigned,
    an_unknown_word_is_quoted_as_it_was_typed,
    only_a_manager_sets_the_servers_language,
];

/// Alice and Bob read German, Carol reads Russian, and the others English.
async fn mixed_room(database: &Database) -> Room {
    let locales = [(ALICE, "de"), (BOB, "de"), (CAROL, "ru")].map(|(user, code)| (user, code.parse().unwrap()));
    Room { locales: locales.into(), ..Room::new(database).await }
}

impl Seen {
    /// The screen is what this language, and no other, makes of the page.
    #[track_caller]
    fn is_in(&self, code: &str) -> &Self {
        let draws_it =
            |&language: &Language| VIEW.in_language(language).page(&self.response.reply.page).text == self.screen.text;
        let languages: Vec<_> = crate::languages::all().filter(draws_it).collect();
        assert_eq!(languages, [code.parse().unwrap()], "{}", self.screen.text);
        self
    }

    /// A click on the control that has this label in English.
    fn click_on(&self, label: &str) -> Action {
        let screen = VIEW.page(&self.response.reply.page);
        Action::Click(screen.choices().find(|choice| choice.label.starts_with(label)).unwrap().control.clone())
    }
}

async fn accept(room: &mut Room, challenger: UserId, line: &str, acceptor: UserId) -> Seen {
    let challenge = room.say(challenger, line).await;
    room.act(acceptor, challenge.click_on("Accept")).await
}

async fn a_private_message_is_in_its_readers_language(database: &Database) {
    let mut room = mixed_room(database).await;
    room.say(OWNER, "server language French").await;
    room.say(ALICE, "help").await.is_in("de");
    room.say(CAROL, "take 1").await.is(Placement::Private).is_in("ru");
    room.say(DAVE, "explain 3 4 5").await.is_in("en");
    room.say(CAROL, "learn").await.is(Placement::Private).is_in("ru");
    room.say(ALICE, "start 21 leicht privat")
        .await
        .is_in("de")
        .is(Placement::Private)
        .says("(leicht)")
        .says("Setup: 21 max 3");
}

async fn a_public_game_is_in_the_servers_language_or_else_its_players(database: &Database) {
    let mut room = mixed_room(database).await;
    room.say(CAROL, "start 21").await.is_in("ru");
    accept(room.go(11), ALICE, "challenge @102", BOB).await.is_in("de");
    accept(room.go(12), ALICE, "challenge @103", CAROL).await.is_in("en");
    room.server_locale = "ja".parse().unwrap();
    accept(room.go(13), ALICE, "challenge @102", BOB).await.is_in("ja");
    room.say(OWNER, "server language Español").await;
    room.go(14).say(CAROL, "start 21").await.is_in("es");
    room.say(OWNER, "server language auto").await;
    room.go(15).say(CAROL, "start 21").await.is_in("ja");
}

async fn a_card_keeps_its_language_for_life(database: &Database) {
    let mut room = mixed_room(database).await;
    let board = accept(&mut room, ALICE, "challenge @102 21 first", BOB).await;
    let mut room = Room { now: room.now, ..Room::new(database).await };
    room.say(OWNER, "server language fr").await;
    room.act(CAROL, board.click_on("Take 1")).await.is(Placement::Private).is_in("en");
    room.act(ALICE, board.click_on("Take 1")).await.is_in("de");
    room.say(BOB, "take 2").await.is_in("de");
    for seconds in [20 * 3600, 5 * 3600] {
        let mut effects = Vec::new();
        room.wait(seconds);
        room.host.sweep(Shard::ONLY, room.now, |shown| effects.extend(shown)).await.unwrap();
        assert!(!effects.is_empty() && effects.iter().all(|effect| effect.card().language(None).code() == "de"));
    }
}

async fn cards_for_everyone_are_in_the_servers_language_or_english(database: &Database) {
    let mut room = mixed_room(database).await;
    room.locales.insert(OWNER, "de".parse().unwrap());
    for (channel, code) in [(10, "en"), (11, "pl")] {
        room.go(channel).server_locale = code.parse().unwrap();
        room.say(ALICE, "open 21").await.is_in(code);
        room.say(OWNER, "assign 3 4 5").await.is_in(code);
        let tournament = room.say(OWNER, "tournament").await;
        room.act(CAROL, tournament.is_in(code).click_on("Join")).await.is(Placement::Private).is_in("ru");
    }
    room.say(OWNER, "server daily 12:05").await;
    let mut effects = Vec::new();
    room.wait(87_000);
    room.host.next_daily_post(Shard::ONLY, room.now, |shown| effects.extend(shown)).await.unwrap();
    let mut posts = effects.iter().map(Effect::card).filter(|card| matches!(card, Card::Exercise(_)));
    assert_eq!(posts.next().unwrap().language(None).code(), "pl");
}

async fn a_rated_rematch_is_offered_in_the_language_that_its_players_share(database: &Database) {
    let mut room = mixed_room(database).await;
    let mut board = accept(&mut room, ALICE, "rated @102", BOB).await;
    for _ in 0..2 {
        let waiting = room.say(ALICE, "board").await;
        room.act(ALICE, waiting.click_on("Ready")).await;
        room.act(BOB, waiting.click_on("Ready")).await;
        board = room.say(BOB, "resign").await;
    }
    room.act(ALICE, board.click_on("Rematch")).await.is_in("de");
}

async fn a_sets_answers_are_in_the_language_that_the_server_has_by_then(database: &Database) {
    let mut room = mixed_room(database).await;
    let card = room.say(DAVE, "assign 3 4 5").await;
    room.say(OWNER, "server language fr").await;
    let results = room.click(DAVE, &card, "Results").await;
    room.confirm(DAVE, &results, "Close it and post").await.is_in("fr");
}

async fn a_private_board_follows_the_language_in_which_its_player_resigned(database: &Database) {
    let mut room = mixed_room(database).await;
    let card = room.say(DAVE, "tournament").await;
    for player in [ALICE, BOB, CAROL, DAVE] {
        room.click(player, &card, "Join").await;
    }
    room.click(DAVE, &card, "Start").await;
    let effects = room.say(CAROL, "resign").await.response.effects;
    let next = effects.iter().find(|effect| matches!(effect, Effect::Announce { .. })).unwrap();
    assert_eq!(next.card().language(Some(CAROL)).code(), "ru");
}

async fn an_unknown_word_is_quoted_as_it_was_typed(database: &Database) {
    let mut room = Room::new(database).await;
    for (code, line, word) in [
        ("ru", "start 21 Весёлый", "`Весёлый`"),
        ("ja", "start 21 ボタン", "`ボタン`"),
        ("es", "start 21 30 segundos", "`30 segundos`"),
        ("es", "tournament fría a 21", "`fría`"),
        ("es", "assign 3 4 5 | 21 Entre", "`Entre`"),
        ("ko", "start 5개 더미 3개", "`개 더미`"),
    ] {
        room.locales.insert(ALICE, code.parse().unwrap());
        room.say(ALICE, line).await.refuses(word).omits("`second`");
    }
}

async fn only_a_manager_sets_the_servers_language(database: &Database) {
    let mut room = mixed_room(database).await;
    room.say(DAVE, "server language German").await.refuses("Manage Server");
    room.say(OWNER, "server language Klingon").await.refuses("Deutsch").says("auto");
    room.say(OWNER, "server language").await.says("has not chosen");
    for (words, name) in [("turkce", "Türkçe"), ("PT-br", "Português"), ("chinese", "简体中文"), ("es-419", "Español")]
    {
        room.say(OWNER, &format!("server language {words}")).await.says(name);
    }
}
