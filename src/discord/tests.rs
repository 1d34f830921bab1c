//! Every screen fits Discord and a phone, in every language.

use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use serenity::all::CommandId;
use unicode_width::UnicodeWidthStr;

use super::Renderer;
use super::message::Callback;
use crate::family::testing::moves_by;
use crate::family::{Solver, Sum, SumMove};
use crate::game::learning::exercise::{Exercise, Status};
use crate::game::learning::lesson::Rung;
use crate::game::learning::puzzle::Attempt;
use crate::game::learning::quiz::{Quiz, Ticks};
use crate::game::learning::rush::{Guess, Rush};
use crate::game::learning::work::{FirstTry, Work};
use crate::game::notation::Stored;
use crate::game::range::StartRange;
use crate::game::setup::{Order, Setup};
use crate::game::testing::NOON;
use crate::game::testing::setups;
use crate::game::title::{Title, Titled};
use crate::game::tournament::tests::next_round;
use crate::game::tournament::{PairingResult, Tournament};
use crate::game::{
    ChannelId, Day, ExerciseId, GameId, Kind, Language, Moment, Notice, Place, Progress, ServerId, Side, Subject,
    Timestamp, TournamentId, Trouble, UserId,
};
use crate::host::{
    Advice, Board, BoardAction, Card, Control, ExerciseCard, Help, Page, Refusal, ReviewPage, SetList, SetPage,
    SetStep, Setting, Topic, TournamentCard, TournamentPart, Verb,
};
use crate::languages;
use crate::nim::Verdict;
use crate::nim::testing::seeded;
use crate::test_limits::{check_form, check_message};
use crate::view::tests::{VIEW, advice, board_of, game, game_of};
use crate::view::{Choice, Row};

/// The place with the longest ids.
const FAR_PLACE: Place = Place { channel: ChannelId(i64::MAX), server: Some(ServerId(i64::MAX)) };

fn check(page: &Page) {
    check_in(&languages::all().collect::<Vec<_>>(), page);
}

fn check_in(languages: &[Language], page: &Page) {
    for &language in languages {
        let screen = VIEW.in_language(language).page(page);
        let body = serde_json::to_value(Renderer::new(Some(CommandId::new(u64::MAX))).body(&screen)).unwrap();
        assert_eq!(check_message(&body), Ok(()), "{language:?}: {}", screen.text);
        for line in screen.text.split("```").skip(1).step_by(2).flat_map(str::lines) {
            assert!(line.width() <= 32, "too wide for a phone in {language:?}: {line}");
        }
        if let Some(form) = &screen.form {
            assert_eq!(
                check_form(&serde_json::to_value(Callback::open(form)).unwrap()["data"]),
                Ok(()),
                "{language:?}"
            );
        }
        if let Page::Card(_) = page {
            assert_ne!(body["content"], "", "a board must be content, as only that can notify: {}", screen.text);
        }
    }
}

fn check_every_screen(languages: &[Language], setup: &Setup, moves: impl FnOnce(&Sum) -> Vec<SumMove>) {
    let check = |page: &Page| check_in(languages, page);
    let check_explanations = |position: &Sum| {
        for topic in [Topic::Overview, Topic::Why, Topic::Demo(3)] {
            check(&advice(Advice::Explanation { position: position.clone(), topic, noted: true }));
        }
    };
    let start = setup.source.position(Verdict::Winning, &mut ChaCha8Rng::seed_from_u64(1));
    if start.size() > 0 && start.check_start().is_err() {
        return check_explanations(&start);
    }
    let live = game(setup.clone(), start.clone(), &moves(&start));
    let position = live.position().clone();
    let mut resigned = live.clone();
    resigned.forfeit(Side::A, Timestamp(0));
    for game in [&live, &resigned] {
        // The board, and then what the last of its choices leads to, until they lead nowhere new.
        let (mut board, mut seen) = (board_of(game.clone(), Setting::Alone), Vec::new());
        while !seen.contains(&board.selection) && seen.len() < 5 {
            seen.push(board.selection);
            let page = Page::Card(board.clone().into());
            check(&page);
            let screen = VIEW.page(&page);
            let next = screen.choices().filter_map(|choice| match choice.control {
                Control::Board(_, BoardAction::Select { selection, .. }) => Some(selection),
                _ => None,
            });
            board.selection = next.filter(|next| !seen.contains(next)).last().unwrap_or_default();
        }
    }
    check_explanations(&position);
    for help in [Help::Idea, Help::Move] {
        check(&advice(Advice::Hint(Box::new(live.clone()), help)));
        check(&advice(Advice::Gate(Box::new(live.clone()), help)));
    }
    check(&advice(Advice::Review(Box::new(resigned.clone()), ReviewPage::Moves(0))));
    for page in [ReviewPage::Moves(usize::MAX), ReviewPage::Position(0), ReviewPage::Position(usize::MAX)] {
        check(&advice(Advice::Review(Box::new(resigned.clone()), page)));
    }
    check(&advice(Advice::OwnGame { game: Box::new(live.clone()), noted: true }));
    check(&Page::Seated { game: Box::new(live), side: Side::A, wanted: setup.clone() });
}

#[test]
fn the_largest_screens_fit() {
    for words in [
        "999 999 999 999 999 999 999 999 999 999 hints clock 24h+24h",
        // All 120 moves win.
        "10 piles of 999 take 101,103,105,107,109,111,113,115,117,119,121,123 misere hints",
        "999 998 998 998 998 998 998 998 998 998 take 1,3,5,7,9,11,13,15,17,19,21,23 hints",
        "count 1000 max 25 said 900 hints",
    ] {
        for length in [0, 1, 30] {
            let languages = languages::all().collect::<Vec<_>>();
            check_every_screen(&languages, &words.parse().unwrap(), |start| moves_by(start, &vec![7; length]));
        }
    }
}

/// The largest of each game that is quick to solve. A sum is largest when its three parts are.
const LARGEST_OF_THE_FAMILY: [&str; 12] = [
    "kayles 60",
    "octal 0.123456 10 rows of 6",
    "grundy 10 piles of 6",
    "10 piles of 99 take odd",
    "wythoff 999 1000",
    "moore 1000 999 998 997 996 995 994 993 992 511 from 9 piles",
    "staircase 10 steps of 1000",
    "chomp 32x2",
    "dawson 2x12",
    "octal 0.123456 10 rows of 6 + octal 0.654321 60 + chomp 2x32",
    "grundy 60 + staircase 10 steps of 999 + 10 piles of 999 take 101,103,105,107,109,111,113,115,117,119,121,123",
    "kayles 10 rows of 150 + dawson 10 rows of 150 + grundy 10 piles of 150",
];

#[test]
fn the_largest_screens_of_the_family_fit() {
    // Each takes three languages, among which are those with the longest words.
    let languages = languages::all().collect::<Vec<_>>();
    for (words, &language) in LARGEST_OF_THE_FAMILY.into_iter().zip(languages.iter().cycle()) {
        let languages = [language, "de".parse().unwrap(), "fr".parse().unwrap()];
        for length in [0, 2, 12] {
            check_every_screen(&languages, &format!("{words} hints clock 24h+24h").parse().unwrap(), |start| {
                let (mut position, rng) = (start.clone(), &mut ChaCha8Rng::seed_from_u64(1));
                std::iter::from_fn(|| position.random_move(rng).inspect(|&mv| position.apply(mv)))
                    .take(length)
                    .collect()
            });
        }
    }
}

#[test]
fn the_screens_that_are_all_prose_fit() {
    let privacy = format!("https://example.com/{}", "a".repeat(180)).parse().ok();
    for page in [
        Page::Help(privacy),
        Page::Gallery,
        Page::RushOffer(200),
        advice(Advice::Primer),
        Page::ConfirmForget(UserId(i64::MAX)),
    ] {
        check(&page);
    }
}

#[test]
fn every_lesson_fits_with_its_menu() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for &rung in Rung::ALL.iter().cycle().take(100) {
        let start = rung.draw(&mut rng);
        let game = game_of(Kind::Lesson(rung), None, start, &[]);
        let progress = Some(Progress { climbed: 10, ..Progress::default() });
        check(&Page::Card(board_of(game, progress.map_or(Setting::Alone, Setting::Course)).into()));
    }
}

#[test]
fn every_screen_of_a_rush_fits_with_a_button_for_each_answer() {
    let (rng, languages) = (&mut ChaCha8Rng::seed_from_u64(1), languages::all().collect::<Vec<_>>());
    // Each run misses three in a row, at a later stage than the run before.
    for (solved, &language) in (0..33).step_by(3).zip(languages.iter().cycle()) {
        let rush = Rush::new(99, rng);
        let start = rush.present().unwrap().clone();
        let mut game = game_of(Kind::Rush(Box::new(rush)), "3m".parse().ok(), start, &[]);
        while game.is_live() {
            let (position, page) = (game.position().clone(), Page::Card(board_of(game.clone(), Setting::Alone).into()));
            check_in(&[language], &page);
            let is_answer = |choice: &&Choice| {
                matches!(choice.control, Control::Board(_, BoardAction::Move { .. } | BoardAction::Cold { .. }))
            };
            let screen = VIEW.page(&page);
            assert_eq!(screen.choices().filter(is_answer).count(), position.moves().count() + 1, "{position}");
            assert!(screen.rows.iter().all(|row| matches!(row, Row::Buttons(_))), "{position}");
            let (winning, is_right) = (Solver::default().winning_moves(&position).next(), game.ply() < 2 * solved);
            let mv = if is_right { winning } else { position.moves().next().filter(|_| winning.is_none()) };
            game.guess(mv.map_or(Guess::Cold, Guess::Move), Timestamp(0), rng).unwrap();
        }
        check(&Page::Card(board_of(game, Setting::Alone).into()));
    }
}

/// The title that grows most when it is made plain.
fn longest_title() -> Option<Title> {
    Title::new(&"*".repeat(Title::LONGEST.into())).unwrap()
}

#[test]
fn the_largest_tournaments_fit() {
    let piles = "10 piles of 999 take 101,103,105,107,109,111,113,115,117,119,121,123";
    let sum: Setup = format!("{} clock 5m", [piles; 3].join(" + ")).parse().unwrap();
    let start = sum.source.position(Verdict::Winning, &mut ChaCha8Rng::seed_from_u64(1));
    let board = board_of(game(sum, start, &[]), Setting::Alone);
    for (system, players) in [("swiss 15 rounds", 64), ("swiss", 63), ("knockout", 64), ("knockout", 33)] {
        let plan = format!("{system} {piles} misere clock 299s+30s weekly in 29d").parse().unwrap();
        let mut tournament = Tournament::new(TournamentId(i64::MAX), FAR_PLACE, UserId(i64::MAX), plan, NOON);
        tournament.title = longest_title();
        (1..=players).for_each(|user| tournament.join(UserId(i64::MAX - user)).unwrap());
        check_tournament(&tournament, &board);
        tournament.tick_sign_up(Moment { now: tournament.due_at().unwrap(), confirmed: NOON, outage: None });
        check_tournament(&tournament, &board);
        tournament.start(&[1500.0; 64], NOON).unwrap();
        tournament.note_trouble(Some(Trouble::NoPermission));
        while let Some(pairings) = next_round(&mut tournament) {
            for (at, pairing) in pairings.iter().enumerate().rev() {
                if at == 0 {
                    tournament.note_begun(pairing.match_id);
                    check_tournament(&tournament, &board);
                }
                let result = if at == 1 { PairingResult::ForfeitedBy(Side::B) } else { PairingResult::DrawnLevel };
                tournament.report(pairing.match_id, result, NOON);
            }
        }
        check_tournament(&tournament, &board);
    }
}

fn check_tournament(tournament: &Tournament, board: &Board) {
    let (id, people) = (tournament.id, tournament.people(|_| true));
    let notice = |subject| Notice::new(FAR_PLACE, subject, NOON, &mut rand::rng());
    let round = tournament
        .rounds()
        .last()
        .map(|_| TournamentPart::Round(notice(Subject::Round(id)), Some(board.clone().into())));
    let announcements = [Subject::Podium, Subject::CheckIn, Subject::TooFew, Subject::Cancelled]
        .map(|subject| TournamentPart::Announcement(notice(subject(id))));
    let others = [TournamentPart::Table, TournamentPart::Recall(notice(Subject::Recall(id)), people)];
    for part in round.into_iter().chain(announcements).chain(others) {
        check(&Page::Card(TournamentCard { tournament: tournament.clone(), part }.into()));
    }
    let user = UserId(i64::MAX - 1);
    check(&Page::TournamentTable { tournament: tournament.clone().into(), user, page: Some(2) });
    check(&Page::Games { user, cards: vec![TournamentCard::table(tournament.clone()).into(); 20], page: 0 });
    check(&Page::TournamentForm(tournament.clone().into(), Some(String::new())));
}

#[test]
fn the_largest_sets_fit() {
    let piles = "10 piles of 999 take 101,103,105,107,109,111,113,115,117,119,121,123";
    for words in [&format!("{piles} misere"), LARGEST_OF_THE_FAMILY[5], &[piles; 3].join(" + ")] {
        check_set(&[words; 10].join("|"));
    }
}

fn check_set(words: &str) {
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    let Titled { plan, .. } = words.parse().unwrap();
    let mut set = Exercise::set(FAR_PLACE, UserId(i64::MAX), &plan, Timestamp(0), rng);
    (set.id, set.title) = (ExerciseId(i64::MAX), Title::new(&"*".repeat(Title::LONGEST.into())).unwrap());
    let work = |(pupil, mv): (i64, SumMove)| {
        let work = |(position, game)| {
            let first = Some(FirstTry {
                game: GameId(game),
                order: Order::First,
                opening: Some(mv),
                ticked: Some(Ticks(u32::MAX)),
                is_won: false,
            });
            Work { first, tries: 999, had_help: true, ..Work::new(UserId(i64::MAX - pupil), position) }
        };
        (i64::MAX - 10..i64::MAX).enumerate().map(work).collect::<Vec<_>>()
    };
    let class: Vec<_> = (0..500).zip(std::iter::from_fn(|| set.starts().last()?.random_move(rng))).map(work).collect();
    let numbered = |id| (Exercise { id: ExerciseId(i64::MAX - id), ..set.clone() }, class[0].clone());
    let sets = (0..).map(numbered).take(SetList::PER_PAGE).collect();
    check(&Page::Sets(SetList {
        user: UserId(1),
        place: Place { server: None, ..FAR_PLACE },
        total: 200,
        page: 48,
        sets,
        gradebook: Some(set.id),
    }));
    let steps = [SetStep::Close, SetStep::PostAnswers, SetStep::Delete, SetStep::FreshTry(UserId(i64::MAX), None)];
    for step in steps {
        check(&Page::Set(Box::new(set.clone()), SetPage::Question(step, class[0].clone())));
    }
    check(&Page::Set(Box::new(Exercise { status: Status::Closed, ..set.clone() }), SetPage::Form(String::new())));
    for page in [
        SetPage::Form("2027-01-08 23:59:59 America/Argentina/Buenos_Aires".into()),
        SetPage::Own(class[0].clone()),
        SetPage::Pupil(class[0].clone()),
        SetPage::Summary(class.clone()),
        SetPage::Position(class.clone(), 9),
        SetPage::Pupils(class, 7),
    ] {
        check(&Page::Set(Box::new(set.clone()), page));
    }
    check(&advice(Advice::Answers(Box::new(set.clone()))));
    check_card(&set);
}

#[test]
fn ranges_and_quizzes_fit() {
    let range = |words| StartRange::from_stored(words).unwrap();
    for words in ["901..1000 take 999,1000", "901..1000 511 512", "wythoff 5 6 + kayles 1..100 + 9 take squares"] {
        check(&advice(Advice::Range { range: range(words), noted: true }));
    }
    check_set(&["which 976..1000 max 1"; 10].join(" | "));
    let range = range("wythoff 5 6 + kayles 976..1000 + moore 2 3 from 2 piles");
    let quiz =
        Box::new(Quiz { set: ExerciseId(i64::MAX), index: 9, attempt: Attempt::First, range, ticked: Ticks(u32::MAX) });
    let mut game = game_of(Kind::Quiz(quiz.clone()), None, quiz.range.largest().clone(), &[]);
    check(&Page::Card(board_of(game.clone(), Setting::Alone).into()));
    game.submit(NOON).unwrap();
    check(&Page::Card(board_of(game, Setting::Alone).into()));
    check(&advice(Advice::QuizReview(quiz)));
}

fn check_card(exercise: &Exercise) {
    let notice = Notice::new(FAR_PLACE, Subject::DueSoon(exercise.id), NOON, &mut rand::rng());
    for reminder in [None, Some(notice)] {
        let card = ExerciseCard { exercise: exercise.clone(), streaks: vec![(UserId(i64::MAX), 999); 3], reminder };
        check(&Page::Card(Card::Exercise(Box::new(card))));
    }
}

#[test]
fn a_week_of_daily_posts_fits() {
    for day in 0..7 {
        check_card(&Exercise::daily(FAR_PLACE, Day(20_800 + day), None, Timestamp(0), &mut rand::rng()));
    }
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn every_screen_of_any_game_fits(
        language in prop::sample::select(languages::all().collect::<Vec<_>>()),
        setup in setups(),
        choices in prop::collection::vec(any::<usize>(), 0..16),
    ) {
        check_every_screen(&[language], &setup, |start| moves_by(start, &choices));
    }

    #[test]
    fn a_refusal_keeps_typed_text_harmless_and_offers_only_lines_that_work(
        text in "(@everyone|<@&1>|```|https://x.example/|take|max|clock|misre|hrd|[0-9]{1,4}|[a-z]{300}|\\PC| ){1,20}"
    ) {
        if let Err(error) = text.parse::<Setup>() {
            let page = Page::Refusal(Refusal::of_text(Verb::Start, error));
            check(&page);
            let text = VIEW.page(&page).text;
            let is_harmful = ["@everyone", "<@", "``", "://"].iter().any(|harm| text.contains(harm));
            prop_assert!(text.len() < 1900 && !is_harmful, "{}", text);
            for line in text.split('`').filter_map(|span| span.strip_prefix("/nim start ")) {
                prop_assert!(line.parse::<Setup>().is_ok());
            }
        }
    }
}
