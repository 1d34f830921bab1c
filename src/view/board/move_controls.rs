//! The controls that make moves: a button for each where they fit, else menus, and else a pile and then an amount.

use itertools::Itertools;

use super::piles;
use crate::game::{Game, Language};
use crate::host::{Board, BoardAction, Control};
use crate::nim::{Move, Position};
use crate::view::screen::{BUTTONS_PER_ROW, MAX_ROWS, MENU_ENTRIES};
use crate::view::text::catalogue::t;
use crate::view::text::rules;
use crate::view::{Choice, Face, Screen, Tone};

/// Four full rows, which leaves one for the board's other buttons.
const MOST_BUTTONS: usize = 20;
/// Up to this many moves of one pile, a row has room for words.
const MOST_IN_WORDS: usize = 3;

/// Adds the moves and then the `others`, within `rows` rows.
pub fn add(language: Language, screen: &mut Screen, board: &Board, others: Vec<Choice>, rows: usize) {
    let game = &board.game;
    let Some(position) = game.position().nim() else { return };
    let green = if board.game.kind().has_hints() { position.winning_moves() } else { Vec::new() };
    let moves = position.legal_moves().take(MENU_ENTRIES + 1).count();
    let controls =
        Controls { language, game, position, green, is_roomy: position.piles().len() == 1 && moves <= MOST_IN_WORDS };
    let piles = position.open_piles().collect_vec();
    // On a match's clock a menu would cost seconds, so its moves may share the last row.
    let most_buttons =
        if game.kind().match_id().is_some() { rows * BUTTONS_PER_ROW - others.len() } else { MOST_BUTTONS };

    if moves <= most_buttons {
        let groups = piles.iter().map(|&pile| controls.of(position.moves_from(pile)).collect()).chain([others]);
        for row in arrange(groups.collect(), rows) {
            screen.buttons(row);
        }
        return;
    }
    if piles.len() == 1 || moves <= MENU_ENTRIES && piles.len() < MAX_ROWS {
        for &pile in &piles {
            controls.pile_menu(screen, pile);
        }
    } else if moves <= MENU_ENTRIES {
        screen.menu(t!(language, "menu-move"), controls.of(position.legal_moves()));
    } else {
        screen
            .line(t!(language, "board-pick-pile"))
            .buttons(piles.iter().map(|&pile| controls.pile_button(pile, board.pile)));
        if let Some(pile) = board.pile {
            controls.pile_menu(screen, pile);
        }
    }
    if piles.iter().any(|&pile| position.moves_from(pile).nth(MENU_ENTRIES).is_some()) {
        screen.line(t!(language, "board-type-it"));
    }
    screen.buttons(others);
}

/// Joins groups of buttons, each of which would begin a row, until they fit in `rows`. First go the neighbours that
/// can share a row whole, and then any. The last group is joined last.
fn arrange(mut groups: Vec<Vec<Choice>>, rows: usize) -> Vec<Vec<Choice>> {
    let height = |buttons: usize| buttons.div_ceil(BUTTONS_PER_ROW);
    while groups.len() > 1 && groups.iter().map(|group| height(group.len())).sum::<usize>() > rows {
        let saves_row = |&next: &usize| {
            let (before, after) = (groups[next - 1].len(), groups[next].len());
            height(before + after) < height(before) + height(after) && after < BUTTONS_PER_ROW
        };
        let next = (1..groups.len() - 1).find(saves_row).unwrap_or(1);
        let joined = groups.remove(next);
        groups[next - 1].extend(joined);
    }
    groups
}

struct Controls<'a> {
    language: Language,
    game: &'a Game,
    position: &'a Position,
    green: Vec<Move>,
    is_roomy: bool,
}

impl Controls<'_> {
    fn of(&self, moves: impl Iterator<Item = Move>) -> impl Iterator<Item = Choice> {
        let position = self.position;
        moves.map(move |mv| {
            let label = match rules::spoken(self.language, position, mv) {
                Some(numbers) => t!(self.language, "button-say", numbers = numbers),
                None if position.piles().len() == 1 => t!(self.language, "button-take", count = mv.count),
                None => t!(self.language, "button-take-from", count = mv.count, pile = mv.pile_number()),
            };
            let text = if self.is_roomy { label.clone() } else { mv.count.to_string() };
            let face = position.count().is_none().then(|| Face { stone: piles::stone(mv.pile), text });
            // Some stones would not show against the main colour.
            let plain = if self.is_roomy { Tone::Main } else { Tone::Quiet };
            let tone = if self.green.contains(&mv) { Tone::Cold } else { plain };
            let control = Control::Board(self.game.id(), BoardAction::Move { ply: self.game.ply(), mv: mv.into() });
            Choice { label, face, tone, control }
        })
    }

    /// Of too many amounts, the menu keeps the green ones, the largest, and then the smallest.
    fn pile_menu(&self, screen: &mut Screen, pile: u8) {
        let position = self.position;
        let green = self.green.iter().copied().filter(|mv| mv.pile == pile);
        let wanted = green.chain(position.moves_from(pile).next_back()).chain(position.moves_from(pile));
        let moves = wanted.unique().take(MENU_ENTRIES).sorted_by_key(|mv| mv.count);
        let prompt = if position.piles().len() == 1 {
            t!(self.language, "menu-move")
        } else {
            t!(self.language, "menu-pile", pile = pile + 1)
        };
        screen.menu(format!("{} {prompt}", piles::stone(pile)), self.of(moves));
    }

    fn pile_button(&self, pile: u8, chosen: Option<u8>) -> Choice {
        let tone = match chosen {
            _ if self.green.iter().any(|mv| mv.pile == pile) => Tone::Cold,
            Some(chosen) if chosen == pile => Tone::Main,
            _ => Tone::Quiet,
        };
        let control = Control::Board(self.game.id(), BoardAction::Pile { ply: self.game.ply(), pile });
        let label = t!(self.language, "button-pile", pile = pile + 1);
        Choice { face: Some(Face { stone: piles::stone(pile), text: label.clone() }), label, tone, control }
    }
}
