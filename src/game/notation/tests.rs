use proptest::prelude::*;

use super::*;
use crate::game::exercise::SetPlan;
use crate::game::setup::Setup;
use crate::game::testing::setups;
use crate::game::tournament::Plan;
use crate::nim::InvalidPosition;
use crate::nim::testing::{any_positions, position, seeded};
use crate::nim::{IllegalMove, Position};

#[test]
fn games_are_read_as_people_type_them() {
    for (usual, typed) in [
        (
            "21 max 3",
            &[
                "",
                "21",
                " 21! ",
                "２１",
                "twenty-one",
                "Twenty One stones",
                "21 matches",
                "one pile of 21",
                "21 take 1,2,3",
                "21 take 1 to 3",
                "21 1 to 3",
                "21 limit 3",
                "21, take 1–3",
                "take between 1 and 3",
                "21 last wins",
                "21 take 3 max",
                "21 take 1, 2 or 3",
                "21 max 3 per turn",
                "21 each turn take 1-3",
                "the 21 game",
            ][..],
        ),
        (
            "3 5 7",
            &[
                "3 5 7",
                "3-5-7",
                "3, 5 and 7",
                "3,5,7",
                "3/5/7",
                "[3; 5; 7]",
                "3—5—7",
                "3.5.7",
                "piles 3 5 7",
                "3 5 7 piles",
                "three five seven",
                "3 piles: 3, 5, 7",
                "pile 1: 3, pile 2: 5, pile 3: 7",
                "3，5，7",
                "3 - 5 - 7",
                "3 5 7 take any from one pile",
            ],
        ),
        ("3 4 5", &["classic", "classic piles", "CLASSIC nim please"]),
        ("1 3 5 7", &["matches", "1-3-5-7"]),
        ("21 max 3", &["21 stones in one pile", "21 in 1 pile"]),
        ("20 max 3", &["20 one pile"]),
        ("3 4 5", &["3 4 5 three piles", "3 4 5 in 3 piles", "3 4 5 no hints", "3 4 5 without hints"]),
        ("21 max 4", &["21 from 1 to 4"]),
        ("count 30", &["to 30 count"]),
        ("1 2 2", &["1 2 2 piles"]),
        ("10 20 5", &["10 20 five"]),
        ("21 take 1,3,4,5", &["21 take 1,3-5", "21 take 1 or 3 to 5"]),
        ("30 take 1,2,3,5", &["30 take 1-3 or 5", "30 take 1-3,5"]),
        ("900 max 500", &["900 take 1-500"]),
        ("21 max 3 second", &["you play first", "you can go first", "bot is first", "you start", "I go second"]),
        ("5 5 5", &["3 piles of 5"]),
        ("0 4 0", &["0 4 0"]),
        ("100 200 300", &["100,200,300"]),
        ("1000 max 3", &["1,000", "1 000", "1000"]),
        (
            "21 max 4",
            &[
                "bachet",
                "Bachet's game",
                "max 4 21",
                "21 max4",
                "21 up to 4",
                "21 take at most 4",
                "21 (max: 4)",
                "max 4",
                "21 max 1-4",
            ],
        ),
        ("7 9 max 3", &["7 9 take 1-3", "take 1-3 7 9", "7, 9 take 1 - 3"]),
        ("20 take 1,3,4", &["20 take 1,3,4", "take 4, 3 or 1 20", "20 take 1 3 4", "20 take {1,3,4}", "20 take 1-3-4"]),
        ("20 take 2,3,4", &["20 take 2-4"]),
        ("21 take only 3", &["21 take only 3", "21 take exactly 3", "21 take 3 only"]),
        ("9 take any", &["9 take any", "9 no limit", "any 9"]),
        ("21 max 3 misere", &["misere", "21 Misère", "last loses 21", "21, last one loses", "21 last stone loses."]),
        ("count 21", &["count 21", "count to 21", "count from 1 to 21", "count", "21 counting"]),
        ("count 30 max 4 misere", &["misere count 30 max 4"]),
        ("fibonacci 20", &["fibonacci 20", "20 fib", "fibonacci"]),
        ("piles misere", &["piles misere", "random piles last loses"]),
        ("limit", &["limit"]),
        ("21 max 3 hard", &["hard level 21", "21 level hard"]),
        ("21 max 3 hard second private hints", &["hints private second hard", "hard bot first private hints"]),
        ("21 max 3 hard first", &["vs the bot first hard", "hard, I go first", "hard bot, first"]),
        ("21 max 3 clock 3m+2s", &["clock 3m+2s", "clock 3 min + 2 sec 21", "21 clock 180s+2s"]),
        ("21 max 3 second clock 90s", &["clock 1m30s 21 second"]),
    ] {
        for text in typed {
            assert_eq!(text.parse::<Setup>().map(|setup| setup.to_string()).as_deref(), Ok(usual), "{text}");
        }
    }
    assert_eq!(Setup::parse("misere", Usual::Classic).unwrap().to_string(), "3 4 5 misere");
}

#[test]
fn what_is_doubtful_is_refused_with_its_cause() {
    let clash = |one: &str, other: &str| ParseError::Contradiction(one.into(), other.into());
    for (text, error) in [
        ("21 take 3", ParseError::Ambiguous(Ambiguity::LoneAmount(3))),
        ("take 1 3 4 20", ParseError::Ambiguous(Ambiguity::PilesOrAmounts)),
        ("21 1-3", ParseError::Ambiguous(Ambiguity::PilesOrAmounts)),
        ("21 max 2-4", ParseError::Ambiguous(Ambiguity::PilesOrAmounts)),
        ("take 1-3, 21", ParseError::Ambiguous(Ambiguity::PilesOrAmounts)),
        ("21 time 60s", ParseError::Clock),
        ("16 players", ParseError::Ambiguous(Ambiguity::NotAPile(16))),
        ("2 player 21", ParseError::Ambiguous(Ambiguity::NotAPile(2))),
        ("21 level 3", ParseError::Ambiguous(Ambiguity::NotAPile(3))),
        ("21 10 moves", ParseError::Ambiguous(Ambiguity::NotAPile(10))),
        ("21 3 stones per turn", ParseError::Ambiguous(Ambiguity::PerTurn(3))),
        ("21, 2 at a time", ParseError::Ambiguous(Ambiguity::PerTurn(2))),
        ("21 time 60", ParseError::Clock),
        ("3 piles", ParseError::Ambiguous(Ambiguity::PileSizes)),
        ("5 stones in 3 piles", ParseError::Ambiguous(Ambiguity::PileSizes)),
        ("1,500", ParseError::Ambiguous(Ambiguity::Comma)),
        ("-5", ParseError::NotWhole),
        ("3 -4 5", ParseError::NotWhole),
        ("2.5", ParseError::NotWhole),
        ("21 max 2.5", ParseError::NotWhole),
        ("easy hard", clash("easy", "hard")),
        ("first second", clash("first", "second")),
        ("21 max 3 take any", clash("max 3", "take any")),
        ("misere last wins", clash("misere", "normal")),
        ("classic matches", clash("classic", "matches")),
        ("bachet max 3", clash("bachet", "max 3")),
        ("random 21", clash("random", "21")),
        ("fibonacci 20 max 3", clash("fibonacci", "max 3")),
        ("21 max", ParseError::Incomplete("max")),
        ("21 misre", ParseError::UnknownWord { word: "misre".into(), similar: Some("misere") }),
        ("@everyone", ParseError::UnknownWord { word: "everyone".into(), similar: None }),
        ("<@123>", ParseError::Mention),
        ("clock 4s", ParseError::Clock),
        ("clock 60", ParseError::Clock),
        ("clock 1m30", ParseError::Clock),
        ("1001", InvalidPosition::PileSize.into()),
        ("2,000", InvalidPosition::PileSize.into()),
        ("99999999999999999999999999999", InvalidPosition::PileSize.into()),
        ("1 1 1 1 1 1 1 1 1 1 1", InvalidPosition::PileCount.into()),
        ("21 max 0", InvalidPosition::Amount.into()),
        ("50 take 2-60000", InvalidPosition::Amount.into()),
        ("50 take 2-14", InvalidPosition::SetSize.into()),
        ("count 3 4", InvalidPosition::OnePileOnly.into()),
    ] {
        assert_eq!(text.parse::<Setup>(), Err(error), "{text}");
    }
    assert_eq!("21 hard".parse::<Position>(), Err(ParseError::NotAPosition));
}

#[test]
fn moves_are_read_as_people_type_them() {
    let read = |game, text| read_move(text, &position(game)).map(|mv| mv.to_string());
    for text in [
        "2 from 3",
        "2 from pile 3",
        "Take TWO from #3.",
        "２ from ３",
        "2from3",
        "pile 3 take 2",
        "from 3, 2 stones",
        "2 from the third pile",
        "2 from 3rd",
        "2 from 3 → leaves 3",
    ] {
        assert_eq!(read("3 4 5", text).as_deref(), Ok("2 from 3"), "{text}");
    }
    for (game, text, usual) in [
        ("3 4 5", "all from 3", "5 from 3"),
        ("0 4 0", "2", "2 from 2"),
        ("0 4 0", "all of them", "4 from 2"),
        ("1000 take any", "1,000", "1000 from 1"),
        ("count 21 said 3", "2", "2 from 1"),
        ("count 21 said 3", "say 4", "1 from 1"),
        ("count 21 said 3", "4, 5, 6", "3 from 1"),
    ] {
        assert_eq!(read(game, text).as_deref(), Ok(usual), "{text}");
    }
    for (game, text, error) in [
        ("3 4 5", "2", MoveError::WhichPile),
        ("21", "2 1", MoveError::Unreadable),
        ("3 4 5", "2 from the pile of 3", MoveError::Unreadable),
        ("3 4 5", "2 from the 3", MoveError::Unreadable),
        ("21", "-1", MoveError::Unreadable),
        ("21", "1.5", MoveError::Unreadable),
        ("3 4 5", "1 from 1 and 1 from 2", MoveError::Unreadable),
        ("3 4 5", "1 from 0", MoveError::Illegal(IllegalMove::NoSuchPile)),
        ("3 4 5", "1 from 257", MoveError::Illegal(IllegalMove::NoSuchPile)),
        ("21", "all", MoveError::Illegal(IllegalMove::Amount)),
        ("count 21 said 3", "say 5", MoveError::OutOfSequence),
    ] {
        assert_eq!(read(game, text), Err(error), "{text}");
    }
}

#[test]
fn tournaments_are_read_in_any_order_and_written_back() {
    for (typed, usual) in [
        ("", "swiss"),
        ("Knock-out", "knockout"),
        ("in 30 minutes, 4 rounds, clock 90s", "swiss 4 rounds clock 90s in 30m"),
        ("21 misere in 1h30m knockout", "knockout 21 max 3 misere in 90m"),
        ("3 4 5 4 rounds", "swiss 4 rounds 3 4 5"),
        ("20 take 1 3 4 5 rounds", "swiss 5 rounds 20 take 1,3,4"),
        ("rounds: 1 random in 2 days", "swiss 1 round random in 2d"),
        ("21 in 1 pile", "swiss 21 max 3"),
    ] {
        let plan: Plan = typed.parse().unwrap();
        assert_eq!((plan.to_string().as_str(), usual.parse()), (usual, Ok(plan)));
    }
    for (typed, error, meant) in [
        ("knockout 4 rounds", PlanError::KnockoutRounds, "knockout"),
        ("0 rounds 21", PlanError::Rounds, "swiss 21 max 3"),
        ("knockout clock 6m", PlanError::Clock, "knockout"),
        ("in 30", PlanError::Delay, "swiss"),
        ("at 8", PlanError::Delay, "swiss"),
        ("21 hard", PlanError::OwnGameWords, "swiss 21 max 3"),
        ("knokout", ParseError::UnknownWord { word: "knokout".into(), similar: Some("knockout") }.into(), "knockout"),
        ("16 players", ParseError::Ambiguous(Ambiguity::NotAPile(16)).into(), "swiss"),
    ] {
        assert_eq!((typed.parse::<Plan>(), plan_repair(typed).to_string().as_str()), (Err(error), meant), "{typed}");
    }
}

#[test]
fn sets_are_split_at_bars_and_then() {
    for (typed, usual) in [
        ("3 4 5 | 21 misere | piles due 7d", "3 4 5 | 21 max 3 misere | piles due 7d"),
        ("Due in 2 weeks: 3,4,5, THEN count 21||", "3 4 5 | count 21 due 14d"),
        ("20 take 1,3,4|due 90 minutes", "20 take 1,3,4 due 90m"),
    ] {
        let plan: SetPlan = typed.parse().unwrap();
        assert_eq!((plan.to_string().as_str(), usual.parse()), (usual, Ok(plan)));
    }
    for (typed, error) in [
        ("due 7d", SetError::Size),
        (&"21|".repeat(11), SetError::Size),
        ("21 due 7", SetError::Due),
        ("21 due friday", SetError::Due),
        ("21 due 200d", SetError::Due),
        ("21 | 3 4 5 easy", SetError::OwnGameWords),
        ("21 | 0 0", SetError::NoFirstMove),
    ] {
        assert_eq!(typed.parse::<SetPlan>(), Err(error), "{typed}");
    }
}

/// Text that gets deep into the grammar.
fn word_salad() -> impl Strategy<Value = String> {
    "((take|max|from|pile|piles|count|to|said|opening|fibonacci|clock|m|s|last|loses|\
     only|any|all|say|between|random|twenty|one|and|[0-9]{1,5}|\\PC)[ ,.+-]{0,2}){0,9}"
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn whatever_parses_is_written_back_in_words_that_mean_the_same(text in word_salad()) {
        if let Ok(setup) = text.parse::<Setup>() {
            prop_assert_eq!(setup.to_string().parse(), Ok(setup));
        }
    }

    #[test]
    fn a_move_that_is_read_is_legal(text in word_salad(), mut position in any_positions()) {
        if let Ok(mv) = read_move(&text, &position) {
            prop_assert_eq!(position.play(mv), Ok(()));
        }
    }

    #[test]
    fn setups_round_trip(setup in setups()) {
        prop_assert_eq!(Setup::parse(&setup.to_string(), Usual::Classic), Ok(setup));
    }

    #[test]
    fn moves_round_trip(position in any_positions(), index in 0..200_usize) {
        if let Some(mv) = position.legal_moves().take(index).last() {
            prop_assert_eq!(read_move(&mv.to_string(), &position), Ok(mv));
        }
    }
}
