//! The refusal of a typed line: where reading stopped, why, and then a line that keeps all that was typed, or else an
//! example.

use crate::family::games::dawson_grid::DawsonGrid;
use crate::family::games::moore::Moore;
use crate::family::games::rows::Code;
use crate::family::games::wythoff::Wythoff;
use crate::family::{Grid, Part, Unfit, limits};
use crate::game::Language;
use crate::game::learning::exercise::SetPlan;
use crate::game::title::Title;
use crate::game::tournament::{Plan, Tournament};
use crate::grammar::{Flaw, MoveFlaw, PlanFlaw, RangeFlaw, SetFlaw, TimeFlaw, TitleFlaw, Unclear};
use crate::host::Verb;
use crate::nim::{Ambiguity, InvalidPosition, MAX_AMOUNTS, MAX_PILES};
use crate::view::games;
use crate::view::text::catalogue::{one_of, sentences, t};

/// How many characters of the typed text a refusal repeats.
const LONGEST_QUOTE: usize = 40;

pub fn text(language: Language, verb: Verb, unclear: &Unclear) -> String {
    let example = match verb {
        _ if unclear.flaw == Flaw::Mention && verb != Verb::Challenge => return t!(language, "mention-in-game"),
        Verb::Explain if matches!(unclear.flaw, Flaw::Range(_)) => "1..20 take 1,3,4",
        Verb::Tournament => r#""Nim Night" knockout friday 20:00"#,
        Verb::Assign if matches!(unclear.flaw, Flaw::Range(_)) => "which 1..15 take 1,3,4",
        Verb::Assign => r#""Week 2" 3 4 5 | 21 misere due friday"#,
        Verb::Daily => "09:00 Europe/Berlin",
        _ => "20 take 1,3,4 misere",
    };
    let advice = match (verb, &unclear.flaw) {
        (Verb::Assign, Flaw::SpareNumber | Flaw::Ambiguous(Ambiguity::PilesOrAmounts)) => {
            Some(set(language, SetFlaw::Positions))
        }
        (Verb::Daily, Flaw::UnknownWord(None)) => Some(t!(language, "bad-zone")),
        (Verb::Tournament | Verb::Assign, Flaw::UnknownWord(None)) => {
            Some(sentences(language, [t!(language, "title-needs-quotes"), t!(language, "unknown-game")]))
        }
        _ if may_name_game(verb, unclear) => Some(t!(language, "unknown-game")),
        _ => None,
    };
    // An example of Nim is no use to someone who has named another game.
    let is_other_game =
        matches!(unclear.flaw, Flaw::Unfit(why) if !matches!(why, Unfit::Piles(_) | Unfit::NoFirstMove));
    let example = (!is_other_game).then(|| t!(language, "example-line", line = command_line(verb, example)));
    sentences(language, cause(language, verb, unclear).chain(advice).chain(tries(language, verb, unclear).or(example)))
}

/// The refusal of a form's time.
pub fn of_field(language: Language, unclear: &Unclear) -> String {
    sentences(language, cause(language, Verb::Tournament, unclear).chain([t!(language, "form-refused")]))
}

/// Whether the line was refused for a word that may be the name of a game that is not offered.
pub fn may_name_game(verb: Verb, unclear: &Unclear) -> bool {
    unclear.flaw == Flaw::UnknownWord(None) && verb != Verb::Daily
}

/// A move cannot be undone, so none is offered but the one that was typed.
pub fn of_move(language: Language, unclear: &Unclear, part: Option<&Part>) -> String {
    let part = part.map(games::view);
    let said = match unclear.flaw {
        Flaw::Move(flaw) => {
            let why = part.map_or_else(|| t!(language, "move-which-part"), |part| part.bad_move(language, flaw));
            place(language, unclear).into_iter().chain([why]).collect()
        }
        _ => cause(language, Verb::Take, unclear).collect::<Vec<_>>(),
    };
    let was_read = matches!(unclear.flaw, Flaw::Move(MoveFlaw::Illegal(_) | MoveFlaw::OutOfSequence));
    let form =
        (!was_read).then(|| part.map_or_else(|| t!(language, "move-form-part"), |part| part.move_form(language)));
    sentences(language, said.into_iter().chain(tries(language, Verb::Take, unclear).or(form)))
}

fn tries(language: Language, verb: Verb, unclear: &Unclear) -> Option<String> {
    let line = |text: &String| command_line(verb, text);
    match &unclear.tries[..] {
        [] => None,
        [one] => Some(t!(language, "try-line", line = line(one))),
        [one, other, ..] => Some(t!(language, "try-lines", line = line(one), other = line(other))),
    }
}

/// An option that is not a command's first must be named when the line is pasted.
fn command_line(verb: Verb, text: &str) -> String {
    let declared = verb.declaration();
    format!("/nim {} {}{text}", declared.path, if declared.person.is_some() { "@friend game:" } else { "" })
}

/// Typed text that is safe between backticks.
fn quote(typed: &str) -> String {
    let safe = |letter: char| if letter == '`' || letter.is_control() { ' ' } else { letter };
    let cut = typed.chars().nth(LONGEST_QUOTE).map(|_| '…');
    typed.chars().take(LONGEST_QUOTE).map(safe).chain(cut).collect()
}

fn place(language: Language, unclear: &Unclear) -> Option<String> {
    (!unclear.typed.is_empty()).then(|| t!(language, "stopped-at", typed = quote(&unclear.typed)))
}

fn cause(language: Language, verb: Verb, unclear: &Unclear) -> impl Iterator<Item = String> {
    let typed = quote(&unclear.typed);
    let quoting = |sentence| [None, Some(sentence)];
    let after_place = |sentence| [place(language, unclear), Some(sentence)];
    let said = match &unclear.flaw {
        &Flaw::UnknownWord(Some(similar)) => {
            quoting(t!(language, "unknown-word-similar", word = typed, similar = similar))
        }
        Flaw::UnknownWord(None) => quoting(t!(language, "unknown-word", word = typed)),
        Flaw::UnknownSymbol => quoting(t!(language, "unknown-symbol", symbol = typed)),
        Flaw::Incomplete(_) => quoting(t!(language, "incomplete", word = typed)),
        Flaw::Contradiction(both) => {
            quoting(t!(language, "contradiction", one = quote(&both.typed[0]), other = quote(&both.typed[1])))
        }
        Flaw::Mention if verb == Verb::Challenge => quoting(t!(language, "one-opponent")),
        Flaw::Mention | &Flaw::Move(_) => quoting(t!(language, "move-unreadable")),
        Flaw::Misplaced => after_place(t!(language, "misplaced")),
        Flaw::TwoSenses => after_place(t!(language, "two-senses")),
        Flaw::SpareNumber => after_place(t!(language, "spare-number")),
        Flaw::NotWhole => after_place(t!(language, "not-whole")),
        Flaw::PileWithoutRule => after_place(t!(language, "pile-without-rule")),
        Flaw::BotWords => after_place(t!(language, "bot-words")),
        &Flaw::Ambiguous(ambiguity) => after_place(ambiguous(language, ambiguity)),
        &Flaw::Unfit(why) => after_place(unfit(language, why)),
        Flaw::Time(flaw) => after_place(time(language, verb, flaw)),
        &Flaw::Plan(flaw) => after_place(plan(language, flaw)),
        Flaw::Title(TitleFlaw::TooLong) => after_place(t!(language, "title-too-long", most = Title::LONGEST)),
        Flaw::Title(TitleFlaw::MayBeGame) => after_place(t!(language, "title-or-game")),
        &Flaw::Range(RangeFlaw::Sizes(most)) => after_place(t!(language, "range-sizes", most = most)),
        Flaw::Range(RangeFlaw::NotOneNumber) => after_place(t!(language, "range-one-number")),
        Flaw::Range(RangeFlaw::Missing | RangeFlaw::NeedsWhich) => after_place(t!(language, "range-which")),
        &Flaw::Set(flaw) => after_place(set(language, flaw)),
    };
    said.into_iter().flatten()
}

fn ambiguous(language: Language, ambiguity: Ambiguity) -> String {
    match ambiguity {
        Ambiguity::LoneAmount(amount) | Ambiguity::PerTurn(amount) => t!(language, "lone-amount", amount = amount),
        Ambiguity::PilesOrAmounts => t!(language, "piles-or-amounts"),
        Ambiguity::PileSizes => t!(language, "pile-sizes"),
        Ambiguity::Comma => t!(language, "comma"),
        Ambiguity::NotAPile(number) => t!(language, "not-a-pile", number = number),
    }
}

fn unfit(language: Language, why: Unfit) -> String {
    match why {
        Unfit::Piles(invalid) => past_limit(language, invalid),
        Unfit::NoFirstMove => t!(language, "no-first-move"),
        Unfit::Rows => t!(language, "unfit-rows", rows = MAX_PILES, most = limits::MOST_PINS),
        Unfit::MisereRows => t!(language, "unfit-misere-rows", most = limits::MOST_MISERE_PINS),
        Unfit::Code => t!(language, "unfit-code", most = Code::MOST_DIGITS),
        Unfit::WythoffPiles => t!(language, "unfit-wythoff"),
        Unfit::Reach => t!(language, "unfit-reach", most = MAX_PILES),
        Unfit::Staircase => t!(language, "unfit-staircase", most = MAX_PILES),
        Unfit::Grid => t!(language, "unfit-grid", chomp = Grid::MOST_CELLS, dawson = DawsonGrid::MOST_CELLS),
        Unfit::NoPoison => t!(language, "unfit-no-poison"),
        Unfit::MisereChomp => t!(language, "unfit-misere-chomp"),
        Unfit::Parts => t!(language, "unfit-parts", most = limits::MOST_PARTS),
        Unfit::MisereSum => t!(language, "unfit-misere-sum", most = limits::MOST_IN_MISERE_SUM),
        Unfit::StandsAlone => t!(language, "unfit-stands-alone"),
        Unfit::WythoffInSum => t!(language, "unfit-wythoff-in-sum", most = Wythoff::MOST_IN_A_SUM),
        Unfit::MooreInSum => {
            t!(language, "unfit-moore-in-sum", piles = Moore::MOST_PILES_IN_A_SUM, stones = Moore::MOST_STONES_IN_A_SUM)
        }
    }
}

fn past_limit(language: Language, invalid: InvalidPosition) -> String {
    match invalid {
        InvalidPosition::PileCount => t!(language, "too-many-piles", max = MAX_PILES),
        InvalidPosition::PileSize => t!(language, "pile-too-big"),
        InvalidPosition::Amount => t!(language, "bad-amount"),
        InvalidPosition::SetSize => t!(language, "set-too-big", max = MAX_AMOUNTS),
        InvalidPosition::OnePileOnly => t!(language, "one-pile-only"),
        InvalidPosition::PastTarget => t!(language, "past-target"),
    }
}

fn time(language: Language, verb: Verb, flaw: &TimeFlaw) -> String {
    match flaw {
        TimeFlaw::Clock => t!(language, "bad-clock"),
        TimeFlaw::NoPurpose => t!(language, "time-no-purpose"),
        TimeFlaw::TimeOrPile(_) => t!(language, "time-or-pile"),
        TimeFlaw::Unreadable | TimeFlaw::NoTimeOfDay | TimeFlaw::Date if verb == Verb::Daily => {
            t!(language, "bad-time")
        }
        TimeFlaw::Unreadable => t!(language, "time-unreadable"),
        TimeFlaw::Date => t!(language, "time-date"),
        TimeFlaw::MorningOrEvening => t!(language, "time-which-half"),
        TimeFlaw::NoTimeOfDay => t!(language, "time-no-hour"),
        TimeFlaw::Past => t!(language, "time-past"),
        TimeFlaw::Offset => t!(language, "time-offset"),
        TimeFlaw::WhichZone(zones) => {
            let zones: Vec<_> = zones.iter().map(|zone| format!("`{zone}`")).collect();
            t!(language, "time-which-zone", zones = one_of(language, &zones))
        }
        TimeFlaw::NotEveryDay => t!(language, "time-every-day"),
    }
}

fn plan(language: Language, flaw: PlanFlaw) -> String {
    let field = || t!(language, "plan-field", most = Tournament::MOST_PLAYERS);
    match flaw {
        PlanFlaw::Rounds => t!(language, "plan-rounds", most = *Plan::ROUNDS.end()),
        PlanFlaw::KnockoutRounds => t!(language, "plan-knockout-rounds"),
        PlanFlaw::Field => field(),
        PlanFlaw::BareNumber => sentences(language, [t!(language, "plan-bare-number"), field()]),
        PlanFlaw::Clock => t!(language, "plan-clock"),
        PlanFlaw::WeeklyWithoutTime => t!(language, "plan-weekly"),
        PlanFlaw::TooFarOff => t!(language, "plan-delay"),
        PlanFlaw::OwnGameWords => t!(language, "plan-own-game-words"),
    }
}

fn set(language: Language, flaw: SetFlaw) -> String {
    match flaw {
        SetFlaw::Positions => t!(language, "set-size", most = SetPlan::MOST_POSITIONS),
        SetFlaw::TooFarOff => t!(language, "set-due"),
        SetFlaw::OwnGameWords => t!(language, "set-own-game-words"),
    }
}
