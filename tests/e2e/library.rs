//! Every public item of the released library, used as another crate would use it. Add to this, and never take away.

use std::collections::HashSet;
use std::error::Error;
use std::fmt::Debug;
use std::process::ExitCode;

use nim_bot::nim::{
    Ambiguity, AmountSet, Ending, IllegalMove, InvalidPosition, Level, MAX_AMOUNTS, MAX_PILES, MAX_STONES, Move,
    ParseError, Position, Rule, Verdict,
};

/// Compiles only for a type with the traits that it was released with.
fn value<T: Clone + Debug + Eq + Send + Sync + 'static>(value: T) -> T {
    value
}

fn message(error: impl Error + Clone + Eq + Send + Sync + 'static) -> String {
    value(error).to_string()
}

#[test]
fn positions_are_built_read_solved_and_played() {
    std::hint::black_box::<fn() -> ExitCode>(nim_bot::run);
    assert_eq!((MAX_PILES, MAX_STONES, MAX_AMOUNTS), (10_usize, 1000_u16, 12_usize));
    let set = value(AmountSet::new([4, 1, 3]).unwrap());
    assert_eq!(set.amounts(), [1, 3, 4]);
    let rules =
        [Rule::Any, Rule::UpTo(3), Rule::Only(set), Rule::Count { max: 3, target: 9 }, Rule::Fibonacci { limit: 2 }];
    assert_eq!(rules.clone().map(|rule| rule.amounts(9).next_back()), [9, 3, 4, 3, 2].map(Some));
    assert_eq!(rules.clone().map(|rule| rule.allows(2, 9)), [true, true, false, true, true]);
    assert_eq!(value(rules[1].clone()).to_string(), "max 3");

    let mut position = value(Position::new([3, 4, 5], Rule::Any, Ending::Normal).unwrap());
    assert_eq!((position.piles(), position.rule(), position.ending()), (&[3, 4, 5][..], &Rule::Any, Ending::Normal));
    assert_eq!(("3 4 5".parse(), position.to_string()), (Ok(position.clone()), "3 4 5".into()));
    let only @ Move { pile: 0, count: 2 } = value(position.winning_moves()[0]) else { panic!("another move") };
    assert_eq!((only.pile_number(), only.to_string(), position.legal_moves().count()), (1, "2 from 1".into(), 12));
    assert_eq!(Level::Hard.choose(&position, &mut rand::rng()), Some(only));
    assert_eq!(value(position.verdict()), Verdict::Winning);
    position.play(only).unwrap();
    assert_eq!((position.verdict(), position.is_over()), (Verdict::Losing, false));

    let levels = value([Level::Easy, Level::default(), Level::Hard]);
    assert_eq!(
        (levels[1], levels.map(|level| level.to_string()).join(" ")),
        (Level::Medium, "easy medium hard".into())
    );
    let endings = value([Ending::Normal, Ending::Misere]);
    assert_eq!(
        endings.map(|ending| match ending {
            Ending::Normal | Ending::Misere => ending.to_string(),
        }),
        ["normal", "misere"]
    );
    assert_eq!(HashSet::from([(position, only, rules, levels, endings)]).len(), 1);
}

#[test]
fn every_error_can_be_matched_and_shown() {
    let parse = |text: &str| text.parse::<Position>().unwrap_err();
    let invalid = |error: InvalidPosition| ParseError::from(error);
    for (text, error) in [
        ("21 misre", ParseError::UnknownWord { word: "misre".into(), similar: Some("misere") }),
        ("21 max", ParseError::Incomplete("max")),
        ("-3", ParseError::NotWhole),
        ("20 take 3", ParseError::Ambiguous(value(Ambiguity::LoneAmount(3)))),
        ("21 1-3", ParseError::Ambiguous(Ambiguity::PilesOrAmounts)),
        ("3 piles", ParseError::Ambiguous(Ambiguity::PileSizes)),
        ("1,500", ParseError::Ambiguous(Ambiguity::Comma)),
        ("normal misere", ParseError::Contradiction("normal".into(), "misere".into())),
        ("21 clock 1s", ParseError::Clock),
        ("<@1>", ParseError::Mention),
        ("21 hard clock 60s", ParseError::NotAPosition),
        ("1 1 1 1 1 1 1 1 1 1 1", ParseError::Invalid(InvalidPosition::PileCount)),
        ("1001", invalid(InvalidPosition::PileSize)),
        ("21 max 0", invalid(InvalidPosition::Amount)),
        ("fibonacci 3 4", invalid(InvalidPosition::OnePileOnly)),
        ("count 3 said 4", invalid(InvalidPosition::PastTarget)),
    ] {
        assert_eq!(parse(text), error, "{text}");
        assert_ne!(message(error), "");
    }
    assert_eq!(AmountSet::new(1..=13).map_err(message), Err(InvalidPosition::SetSize.to_string()));

    let play = |pile, count| "2 9 max 3".parse::<Position>().unwrap().play(Move { pile, count }).unwrap_err();
    assert_eq!([play(2, 1), play(1, 4)], [IllegalMove::NoSuchPile, IllegalMove::Amount]);
    assert_eq!(play(0, 3), IllegalMove::TooFewStones { pile_number: 1, stones: 2 });
    assert_eq!(message(play(0, 3)), "pile 1 holds only 2");
}
