//! Explanations and hints.

use itertools::Itertools;

use super::catalogue::{mention, one_of, t};
use super::{Choice, Screen, advice, piles, reasons, rules, tables, why};
use crate::game::setup::Order;
use crate::game::{Game, UserId};
use crate::host::{Control, Help, Topic};
use crate::nim::explain::{Idea, Pairing, Twist};
use crate::nim::{Ending, Position, Verdict};

pub fn topic(position: &Position, topic: Topic) -> Screen {
    let back = Choice::quiet(t!("button-back"), Control::Topic(position.clone(), Topic::Overview));
    let (mut screen, buttons) = match topic {
        Topic::Overview => {
            let share = Choice::quiet(t!("button-share"), Control::Share(position.clone()));
            (overview(position), leads(position).chain([share]).collect())
        }
        Topic::Why => (why::page(position), leads(position).skip(1).chain([back]).collect::<Vec<_>>()),
        Topic::Demo(ply) => {
            let (screen, next) = demo(position, ply);
            (screen, next.into_iter().chain(leads(position).skip(2)).chain([back]).collect())
        }
    };
    screen.buttons(buttons);
    screen
}

pub fn shared(position: &Position, by: UserId) -> Screen {
    let mut screen = overview(position);
    screen.line(t!("shared-by", player = mention(by))).buttons(leads(position));
    screen
}

/// Why it works, Show me and Play this, in that order.
fn leads(position: &Position) -> impl Iterator<Item = Choice> {
    let leads = [
        Choice::main(t!("button-why"), Control::Topic(position.clone(), Topic::Why)),
        Choice::quiet(t!("button-show-me"), Control::Topic(position.clone(), Topic::Demo(0))),
        Choice::quiet(t!("button-play-this"), Control::Play(position.clone(), Order::First)),
    ];
    leads.into_iter().take(if position.is_over() { 1 } else { 3 })
}

fn overview(position: &Position) -> Screen {
    let mut screen = verdict(position);
    screen.lines(winning_moves(position)).paragraph(reasons::reason(position));
    screen.lines(hold_out(position));
    if position.lone_pile().is_some() && !position.is_over() {
        screen.paragraph(tables::number_line(position));
    }
    screen
}

fn verdict(position: &Position) -> Screen {
    let mut screen = Screen::from(format!("-# `{position}` · {}", rules::of_position(position)));
    screen.line(match position.verdict() {
        Verdict::Winning => t!("verdict-winning"),
        Verdict::Losing => t!("verdict-losing"),
    });
    screen
}

fn winning_moves(position: &Position) -> Vec<String> {
    let moves = position.winning_moves();
    let spoken: Vec<String> = moves.iter().filter_map(|&mv| rules::spoken(position, mv)).collect();
    let list = moves.iter().map(|&mv| rules::taken(position, mv)).join(", ");
    let typed = (!moves.is_empty()).then(|| t!("winning-moves", count = moves.len(), moves = list));
    typed.into_iter().chain((!spoken.is_empty()).then(|| t!("winning-say", numbers = one_of(&spoken)))).collect()
}

/// Advice for a lost position, where there is a smaller and a larger take to choose between.
fn hold_out(position: &Position) -> Option<String> {
    let stall = position.stalling_move().filter(|_| position.verdict() == Verdict::Losing)?;
    let has_choice = position.moves_from(stall.pile).nth(1).is_some() && !position.after(stall).is_over();
    has_choice.then(|| t!("hold-out", action = rules::named(position, stall)))
}

/// The general lesson, for when there is no position to explain.
pub fn primer() -> Screen {
    let mut screen = Screen::from(t!("primer-title"));
    screen.paragraph(t!("primer-one-pile")).line(advice::remainder(4, Ending::Normal));
    screen.paragraph(t!("primer-piles")).line(t!("advice-pairs")).line(t!("primer-piles-example"));
    screen.paragraph(t!("primer-next")).buttons([Choice::main(t!("button-learn"), Control::Learn(None))]);
    screen
}

/// One move of a perfect game, and the button for the next.
fn demo(start: &Position, wanted: usize) -> (Screen, Option<Choice>) {
    let player = |ply: usize| if ply.is_multiple_of(2) { t!("demo-first") } else { t!("demo-second") };
    let moves: Vec<_> = start.perfect_game().take(wanted.saturating_add(1)).collect();
    let Some((&mv, earlier)) = moves.split_last() else {
        return (overview(start), None);
    };
    let (ply, mut before) = (earlier.len(), start.clone());
    for &mv in earlier {
        before.apply(mv);
    }
    let after = before.after(mv);

    let mut screen = Screen::from(t!("demo-title", number = ply + 1));
    screen.line(rules::of_position(start)).line("").lines(piles::draw(&after, &[mv]));
    screen.paragraph(rules::moved(player(ply), &before, mv));
    if after.is_over() {
        screen.line(if start.verdict() == Verdict::Winning { t!("demo-first-won") } else { t!("demo-second-won") });
        return (screen, None);
    }
    screen.line(if before.verdict() == Verdict::Winning { t!("demo-kept") } else { t!("demo-stalled") });
    (screen, Some(Choice::main(t!("button-next-move"), Control::Topic(start.clone(), Topic::Demo(ply + 1)))))
}

pub fn gate(game: &Game, help: Help) -> Screen {
    let label = if help == Help::Explanation { t!("button-gate-explain") } else { t!("button-gate-hint") };
    let mut screen = Screen::from(t!("gate-title"));
    screen.line(advice::method(game.position())).paragraph(t!("gate-warning"));
    screen.buttons([Choice::main(label, Control::Help(game.id(), help))]);
    screen
}

pub fn hint(game: &Game, help: Help) -> Screen {
    let position = game.position();
    let mut screen = verdict(position);
    if help == Help::Idea {
        match (position.verdict(), position.idea()) {
            (Verdict::Losing, _) if !position.is_last_move() => screen.line(t!("hint-losing")),
            (_, Idea::Pairs(pairing @ Pairing { twist: None | Some(Twist::Later), .. })) => {
                screen.line(advice::method(position)).line(tables::pairing(&pairing))
            }
            _ => screen.line(advice::method(position)),
        };
        screen.buttons([Choice::main(t!("button-show-move"), Control::Help(game.id(), Help::Move))]);
    } else {
        screen.lines(winning_moves(position)).lines(hold_out(position));
        screen.buttons([Choice::quiet(t!("button-explain"), Control::Topic(position.clone(), Topic::Overview))]);
    }
    screen
}
