//! The controls that make moves: one step for up to 25 legal moves, and pile then amount for more.

use itertools::Itertools;

use super::catalogue::t;
use super::screen::{BUTTONS_PER_ROW, MAX_ROWS, MENU_ENTRIES};
use super::{Choice, Screen, Tone, rules};
use crate::game::Game;
use crate::host::{Board, BoardAction, Control};
use crate::nim::Move;

/// More buttons than this fill a phone's screen, and menus are tidier.
const MOST_BUTTONS: usize = 8;

pub fn add(screen: &mut Screen, board: &Board) {
    let game = &board.game;
    let position = game.position();
    let green = if board.shows_hints() { position.winning_moves() } else { Vec::new() };
    let controls = Controls { game, green };
    let piles = position.open_piles().collect_vec();
    let moves = position.legal_moves().take(MENU_ENTRIES + 1).count();
    // The last row is kept for Hint.
    let row_each = piles.len() < MAX_ROWS;

    if moves <= MOST_BUTTONS {
        let fits = |&pile: &u8| position.moves_from(pile).nth(BUTTONS_PER_ROW).is_none();
        if row_each && piles.iter().all(fits) {
            for &pile in &piles {
                screen.buttons(controls.of(position.moves_from(pile)));
            }
        } else {
            screen.buttons(controls.of(position.legal_moves()));
        }
    } else if piles.len() == 1 || moves <= MENU_ENTRIES && row_each {
        for &pile in &piles {
            controls.pile_menu(screen, pile);
        }
    } else if moves <= MENU_ENTRIES {
        screen.menu(t!("menu-move"), controls.of(position.legal_moves()));
    } else {
        screen.line(t!("board-pick-pile")).buttons(piles.iter().map(|&pile| controls.pile_button(pile, board.pile)));
        if let Some(pile) = board.pile {
            controls.pile_menu(screen, pile);
        }
    }
    if piles.iter().any(|&pile| position.moves_from(pile).nth(MENU_ENTRIES).is_some()) {
        screen.line(t!("board-type-it"));
    }
}

struct Controls<'a> {
    game: &'a Game,
    green: Vec<Move>,
}

impl Controls<'_> {
    fn of(&self, moves: impl Iterator<Item = Move>) -> impl Iterator<Item = Choice> {
        let position = self.game.position();
        moves.map(move |mv| {
            let label = match rules::spoken(position, mv) {
                Some(numbers) => t!("button-say", numbers = numbers),
                None if position.piles().len() == 1 => t!("button-take", count = mv.count),
                None => t!("button-take-from", count = mv.count, pile = mv.pile_number()),
            };
            let tone = if self.green.contains(&mv) { Tone::Cold } else { Tone::Main };
            Choice {
                label,
                tone,
                control: Control::Board(self.game.id(), BoardAction::Move { ply: self.game.ply(), mv }),
            }
        })
    }

    /// Of too many amounts, the menu keeps the green ones, the largest, and then the smallest.
    fn pile_menu(&self, screen: &mut Screen, pile: u8) {
        let position = self.game.position();
        let green = self.green.iter().copied().filter(|mv| mv.pile == pile);
        let wanted = green.chain(position.moves_from(pile).next_back()).chain(position.moves_from(pile));
        let moves = wanted.unique().take(MENU_ENTRIES).sorted_by_key(|mv| mv.count);
        let prompt = if position.piles().len() == 1 { t!("menu-move") } else { t!("menu-pile", pile = pile + 1) };
        screen.menu(prompt, self.of(moves));
    }

    fn pile_button(&self, pile: u8, chosen: Option<u8>) -> Choice {
        let tone = match chosen {
            _ if self.green.iter().any(|mv| mv.pile == pile) => Tone::Cold,
            Some(other) if other != pile => Tone::Quiet,
            _ => Tone::Main,
        };
        let control = Control::Board(self.game.id(), BoardAction::Pile { ply: self.game.ply(), pile });
        Choice { label: t!("button-pile", pile = pile + 1), tone, control }
    }
}
