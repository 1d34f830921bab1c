//! Explanations and hints.

use super::{advice, reasons, tables, why};
use crate::game::setup::Order;
use crate::game::{Game, Language, UserId};
use crate::host::{Control, Help, Topic};
use crate::nim::explain::{Idea, PowerPairs, Twist};
use crate::nim::{Ending, Position, Verdict};
use crate::view::board::piles;
use crate::view::text::catalogue::{list, one_of, t, t_if};
use crate::view::text::markup::{mention, small};
use crate::view::text::rules;
use crate::view::{Choice, Screen};

pub fn topic(language: Language, position: &Position, topic: Topic) -> Screen {
    let back = Choice::quiet(t!(language, "button-back"), Control::Topic(position.clone(), Topic::Overview));
    let (mut screen, buttons) = match topic {
        Topic::Overview => {
            let share = Choice::quiet(t!(language, "button-share"), Control::Share(position.clone()));
            (overview(language, position), leads(language, position).chain([share]).collect())
        }
        Topic::Why => {
            (why::page(language, position), leads(language, position).skip(1).chain([back]).collect::<Vec<_>>())
        }
        Topic::Demo(ply) => {
            let (screen, next) = demo(language, position, ply);
            (screen, next.into_iter().chain(leads(language, position).skip(2)).chain([back]).collect())
        }
    };
    screen.buttons(buttons);
    screen
}

pub fn shared(language: Language, position: &Position, by: UserId) -> Screen {
    let mut screen = overview(language, position);
    screen.line(t!(language, "shared-by", player = mention(by))).buttons(leads(language, position));
    screen
}

/// Why it works, Show me and Play this, in that order.
fn leads(language: Language, position: &Position) -> impl Iterator<Item = Choice> {
    let leads = [
        Choice::main(t!(language, "button-why"), Control::Topic(position.clone(), Topic::Why)),
        Choice::quiet(t!(language, "button-show-me"), Control::Topic(position.clone(), Topic::Demo(0))),
        Choice::quiet(t!(language, "button-play-this"), Control::Play(position.clone(), Order::First)),
    ];
    leads.into_iter().take(if position.is_over() { 1 } else { 3 })
}

fn overview(language: Language, position: &Position) -> Screen {
    let mut screen = verdict(language, position);
    screen.lines(winning_moves(language, position)).paragraph(reasons::reason(language, position));
    screen.lines(hold_out(language, position));
    if position.lone_pile().is_some() && !position.is_over() {
        screen.paragraph(tables::number_line(language, position));
    }
    screen
}

fn verdict(language: Language, position: &Position) -> Screen {
    let mut screen = Screen::from(small(&format!("`{position}` · {}", rules::of_position(language, position))));
    screen.line(match position.verdict() {
        Verdict::Winning => t!(language, "verdict-winning"),
        Verdict::Losing => t!(language, "verdict-losing"),
    });
    screen
}

fn winning_moves(language: Language, position: &Position) -> Vec<String> {
    let moves = position.winning_moves();
    let spoken: Vec<String> = moves.iter().filter_map(|&mv| rules::spoken(language, position, mv)).collect();
    let list = list(language, moves.iter().map(|&mv| rules::taken(language, position, mv)));
    let typed = (!moves.is_empty()).then(|| t!(language, "winning-moves", count = moves.len(), moves = list));
    typed
        .into_iter()
        .chain((!spoken.is_empty()).then(|| t!(language, "winning-say", numbers = one_of(language, &spoken))))
        .collect()
}

/// Advice for a lost position, where there is a smaller and a larger take to choose between.
fn hold_out(language: Language, position: &Position) -> Option<String> {
    let stall = position.stalling_move().filter(|_| position.verdict() == Verdict::Losing)?;
    let has_choice = position.moves_from(stall.pile).nth(1).is_some() && !position.after(stall).is_over();
    has_choice.then(|| t!(language, "hold-out", action = rules::named(language, position, stall)))
}

/// The general lesson, for when there is no position to explain.
pub fn primer(language: Language) -> Screen {
    let mut screen = Screen::from(t!(language, "primer-title"));
    screen.paragraph(t!(language, "primer-one-pile")).line(advice::remainder(language, 4, Ending::Normal));
    screen
        .paragraph(t!(language, "primer-piles"))
        .line(t!(language, "advice-pairs"))
        .line(t!(language, "primer-piles-example"));
    screen
        .paragraph(t!(language, "primer-next"))
        .buttons([Choice::main(t!(language, "button-learn"), Control::Learn(None))]);
    screen
}

/// One move of a perfect game, and the button for the next.
fn demo(language: Language, start: &Position, wanted: usize) -> (Screen, Option<Choice>) {
    let player = |ply: usize| t_if!(language, ply.is_multiple_of(2), "demo-first", "demo-second");
    let moves: Vec<_> = start.perfect_game().take(wanted.saturating_add(1)).collect();
    let Some((&mv, earlier)) = moves.split_last() else {
        return (overview(language, start), None);
    };
    let (ply, mut before) = (earlier.len(), start.clone());
    for &mv in earlier {
        before.apply(mv);
    }
    let after = before.after(mv);

    let mut screen = Screen::from(t!(language, "demo-title", number = ply + 1));
    screen.line(rules::of_position(language, start)).line("").lines(piles::draw(language, &after, &[mv]));
    screen.paragraph(rules::moved(language, player(ply), &before, mv));
    if after.is_over() {
        screen.line(t_if!(language, start.verdict() == Verdict::Winning, "demo-first-won", "demo-second-won"));
        return (screen, None);
    }
    screen.line(t_if!(language, before.verdict() == Verdict::Winning, "demo-kept", "demo-stalled"));
    (screen, Some(Choice::main(t!(language, "button-next-move"), Control::Topic(start.clone(), Topic::Demo(ply + 1)))))
}

pub fn gate(language: Language, game: &Game, help: Help) -> Screen {
    let label = t_if!(language, help == Help::Explanation, "button-gate-explain", "button-gate-hint");
    let mut screen = Screen::from(t!(language, "gate-title"));
    screen.line(advice::method(language, game.position())).paragraph(t!(language, "gate-warning"));
    screen.buttons([Choice::main(label, Control::Help(game.id(), help))]);
    screen
}

pub fn hint(language: Language, game: &Game, help: Help) -> Screen {
    let position = game.position();
    let mut screen = verdict(language, position);
    if help == Help::Idea {
        match (position.verdict(), position.idea()) {
            (Verdict::Losing, _) if !position.is_last_move() => screen.line(t!(language, "hint-losing")),
            (_, Idea::Pairs(pairing @ PowerPairs { twist: None | Some(Twist::Later), .. })) => {
                screen.line(advice::method(language, position)).line(tables::pairing(language, &pairing))
            }
            _ => screen.line(advice::method(language, position)),
        };
        screen.buttons([Choice::main(t!(language, "button-show-move"), Control::Help(game.id(), Help::Move))]);
    } else {
        screen.lines(winning_moves(language, position)).lines(hold_out(language, position));
        screen.buttons([Choice::quiet(
            t!(language, "button-explain"),
            Control::Topic(position.clone(), Topic::Overview),
        )]);
    }
    screen
}
