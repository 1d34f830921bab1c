//! Explanations and hints.

use super::catalogue::{mention, one_of, t};
use super::{Choice, Screen, piles, reasons, rules, tables, why};
use crate::game::setup::Order;
use crate::game::{Game, UserId};
use crate::host::{Control, Help, Topic};
use crate::nim::explain::Idea;
use crate::nim::{Position, Verdict};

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
    let typed = (!moves.is_empty()).then(|| t!("winning-moves", count = moves.len(), moves = rules::typed(&moves)));
    typed.into_iter().chain((!spoken.is_empty()).then(|| t!("winning-say", numbers = one_of(&spoken)))).collect()
}

fn hold_out(position: &Position) -> Option<String> {
    let stall = position
        .stalling_move()
        .filter(|&mv| position.verdict() == Verdict::Losing && !position.after(mv).is_over())?;
    Some(t!("hold-out", action = rules::to_do(position, stall)))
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
    screen.paragraph(t!("board-moved", player = player(ply), did = rules::did(&before, mv)));
    if after.is_over() {
        screen.line(t!("demo-over", player = player(usize::from(start.verdict() == Verdict::Losing))));
        return (screen, None);
    }
    screen.line(if before.verdict() == Verdict::Winning { t!("demo-kept") } else { t!("demo-stalled") });
    (screen, Some(Choice::main(t!("button-next-move"), Control::Topic(start.clone(), Topic::Demo(ply + 1)))))
}

pub fn gate(game: &Game, help: Help) -> Screen {
    let label = if help == Help::Explanation { t!("button-gate-explain") } else { t!("button-gate-hint") };
    let mut screen = Screen::from(t!("gate-title"));
    screen.line(reasons::method(game.position())).paragraph(t!("gate-warning"));
    screen.buttons([Choice::main(label, Control::Help(game.id(), help))]);
    screen
}

pub fn hint(game: &Game, help: Help) -> Screen {
    let position = game.position();
    let mut screen = verdict(position);
    if help == Help::Idea {
        match (position.verdict(), position.idea()) {
            (Verdict::Losing, _) => screen.line(t!("hint-losing")),
            (Verdict::Winning, Idea::Pairs(pairing)) if pairing.values.iter().any(|&value| value > 0) => {
                screen.line(reasons::method(position)).line(tables::pairing(&pairing))
            }
            (Verdict::Winning, _) => screen.line(reasons::method(position)),
        };
        screen.buttons([Choice::main(t!("button-show-move"), Control::Help(game.id(), Help::Move))]);
    } else {
        screen.lines(winning_moves(position)).lines(hold_out(position));
        screen.buttons([Choice::quiet(t!("button-explain"), Control::Topic(position.clone(), Topic::Overview))]);
    }
    screen
}
