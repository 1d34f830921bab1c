use super::*;
use crate::family::testing::sum;
use crate::game::{Game, Pair, Player};
use crate::view::tests::game;

const OWN: MessageId = MessageId(20);
const OTHER: MessageId = MessageId(10);
const ALICE: Viewer = Viewer::Only(UserId(1));

/// A public message with a fresh token, one revision behind a live card. Each word changes one fact.
fn situation(words: &str, now: Instant) -> (Viewer, Known, Backlog) {
    let token = |name: &str| Token { secret: name.into(), issued: now };
    let mut viewer = Viewer::Everyone;
    let mut message = Posted { id: Some(OWN), token: Some((token("own"), Target::Original)), reach: Reach::Channel };
    let mut known = Known { message: None, shown: 4, newest: 5, ..Known::default() };
    let mut gap = Backlog {
        is_live: true,
        replies_under_way: 0,
        doubtful_reply: None,
        owed: None,
        follow_up: None,
        follows: None,
        reach: Reach::Channel,
        has_failed: false,
        is_archived: false,
    };
    for word in words.split_whitespace() {
        match word {
            "private" => viewer = ALICE,
            "current" => known.shown = 5,
            "unnamed" => known.lacks_names = true,
            "overtaken" => known.newest = 6,
            "retired" => known.retired.push(OTHER),
            "no-token" => message.token = None,
            "no-id" => message.id = None,
            "uneditable" => message.reach = Reach::TokenOnly,
            "guest" => (message.reach, gap.reach) = (Reach::TokenOnly, Reach::TokenOnly),
            "over" => gap.is_live = false,
            "replying" => gap.replies_under_way = 1,
            "doubtful" => gap.doubtful_reply = Some(token("doubtful")),
            "owed" => gap.owed = Some(Vec::new()),
            "follow-up" => gap.follow_up = Some(token("earlier")),
            "archived" => gap.is_archived = true,
            "failing" => gap.has_failed = true,
            "no-message" | "later" => {}
            _ => panic!("{word} is no fact"),
        }
    }
    known.message = Some(message).filter(|_| !words.contains("no-message"));
    (viewer, known, gap)
}

/// The present, which is after every token has expired if the words say `later`.
fn present(words: &str, start: Instant) -> Instant {
    if words.contains("later") { start + TOKEN_LIFE } else { start }
}

#[test]
fn a_message_that_is_behind_gets_the_surest_call() {
    for (words, wanted) in [
        ("", "edit with own"),
        ("current", "nothing"),
        ("current unnamed", "edit with own"),
        ("current unnamed no-token uneditable", "nothing"),
        ("replying", "nothing"),
        ("archived", "nothing"),
        ("archived owed", "post in channel"),
        ("later", "edit in channel"),
        ("no-token", "edit in channel"),
        ("no-token over", "edit in channel"),
        ("no-token no-id", "post in channel"),
        ("no-token uneditable", "post in channel"),
        ("no-token uneditable over", "nothing"),
        ("guest", "edit with own"),
        ("guest later", "nothing"),
        ("guest no-token follow-up", "follow up with earlier"),
        ("no-message", "nothing"),
        ("no-message owed", "post in channel"),
        ("no-message owed follow-up", "post in channel"),
        ("no-message owed follow-up guest", "follow up with earlier"),
        ("no-message owed follow-up guest later", "nothing"),
        ("owed", "post in channel"),
        ("owed guest", "edit with own"),
        ("doubtful owed", "recover with doubtful"),
        ("doubtful later", "edit in channel"),
        ("private", "edit with own"),
        ("private later", "nothing"),
        ("private no-message owed", "nothing"),
        ("private no-message owed follow-up", "follow up with earlier"),
    ] {
        let start = Instant::now();
        let (viewer, known, gap) = situation(words, start);
        let call = match next_call(viewer, &known, &gap, present(words, start)) {
            None => "nothing".into(),
            Some(Call::Edit(Edit::ByToken(token, _))) => format!("edit with {}", token.secret),
            Some(Call::Edit(Edit::InChannel(_))) => "edit in channel".into(),
            Some(Call::Recover(token)) => format!("recover with {}", token.secret),
            Some(Call::PostInChannel) => "post in channel".into(),
            Some(Call::FollowUp(token)) => format!("follow up with {}", token.secret),
        };
        assert_eq!(call, wanted, "{words:?}");
    }
}

#[test]
fn a_click_is_spent_on_its_message_only_where_that_is_needed() {
    use OnClick::{Leave, Retire, Show};
    for (words, clicked, [update, move_down, aside]) in [
        ("", OWN, [Show, Leave, Leave]),
        ("no-id", OWN, [Show, Leave, Leave]),
        ("later", OWN, [Show, Retire, Show]),
        ("failing", OWN, [Show, Retire, Show]),
        ("current later", OWN, [Show, Retire, Leave]),
        ("no-message", OWN, [Show, Retire, Show]),
        ("overtaken", OWN, [Leave, Leave, Leave]),
        ("", OTHER, [Show, Retire, Show]),
        ("current", OTHER, [Show, Retire, Retire]),
        ("retired", OTHER, [Retire, Leave, Leave]),
    ] {
        let start = Instant::now();
        let (_, known, gap) = situation(words, start);
        let answer = |purpose| on_click(&known, Some(&gap), (clicked, 5, purpose), present(words, start));
        let answers = [Purpose::Update, Purpose::MoveDown, Purpose::Aside].map(answer);
        assert_eq!(answers, [update, move_down, aside], "{words:?} {clicked:?}");
    }
}

#[test]
fn a_private_card_has_a_message_for_each_player() {
    let viewers = |words: &str| {
        let (alone, people) = (game(words.parse().unwrap(), sum("21"), &[]), [1, 2].map(UserId));
        let game = Game::new(
            alone.id(),
            alone.place(),
            Pair(people.map(Player::Person)),
            alone.start().clone(),
            alone.state().clone(),
        );
        Viewer::all_of(&crate::view::tests::board_of(game, crate::host::Setting::Alone).into())
    };
    assert_eq!(viewers("21"), [Viewer::Everyone]);
    assert_eq!(viewers("21 private"), [ALICE, Viewer::Only(UserId(2))]);
}
