//! What a match says of its tier: its game before the stones are shown, and afterwards who has risen or fallen.

use std::cmp::Ordering;

use crate::family::{PartMove, Solver, Sum, SumMove};
use crate::game::deal::{Tier, Variant};
use crate::game::notation::Stored;
use crate::game::{Dealt, Language, Side};
use crate::nim::Position;
use crate::view::games;
use crate::view::text::catalogue::t;
use crate::view::text::markup::small;
use crate::view::text::rules;

pub fn name(language: Language, tier: Tier) -> String {
    let games = match tier {
        Tier::Nim => t!(language, "tier-nim"),
        Tier::Worths => t!(language, "tier-worths"),
        Tier::Family => t!(language, "tier-family"),
        Tier::Grids => t!(language, "tier-grids"),
    };
    t!(language, "tier-line", tier = tier.number(), top = Tier::TOP.number(), games = games)
}

pub fn change(language: Language, dealt: &Dealt, side: Side, player: String) -> Option<String> {
    let tier = dealt.after[side].number();
    match dealt.after[side].cmp(&dealt.before[side]) {
        Ordering::Greater => Some(t!(language, "tier-risen", player = player, tier = tier)),
        Ordering::Less => Some(t!(language, "tier-fallen", player = player, tier = tier)),
        Ordering::Equal => None,
    }
}

/// One move under the rule of `start`, in a position that is smaller than any that is dealt.
pub fn example(language: Language, variant: Variant, start: &Sum) -> Option<String> {
    let named = |words, part, within| Some((Sum::from_stored(words).ok()?, SumMove { part, within }));
    let (before, mv) = match variant {
        Variant::Nim | Variant::Limit | Variant::Set => {
            let nim = start.nim()?;
            let piles = if nim.piles().len() == 1 { vec![5] } else { vec![2, 5] };
            let before = Sum::from(Position::new(piles, nim.rule().clone(), nim.ending()).ok()?);
            let solver = Solver::default();
            let mv = solver.winning_moves(&before).chain(before.moves()).find(|mv| mv.within.count() < 5)?;
            (before, mv)
        }
        Variant::Wythoff => named("wythoff 3 4", 0, PartMove::taking([2, 2])?)?,
        Variant::Kayles => named("kayles 5", 0, PartMove::new(1, 2))?,
        Variant::Staircase => named("staircase 1 3", 0, PartMove::new(1, 2))?,
        Variant::Sum => named("kayles 3 + wythoff 1 2", 1, PartMove::taking([1, 1])?)?,
        Variant::Chomp => named("chomp 3x4", 0, PartMove::new(6, 1))?,
        Variant::Dawson => named("dawson 3x4", 0, PartMove::new(5, 1))?,
    };
    let action = games::named(language, &before, mv);
    let text = t!(language, "tier-example", before = rules::briefly(&before), action = action);
    Some(
        if before.alone().is_some_and(|part| games::view(part).has_places()) {
            format!("{text}\n{}", games::draw(language, &before, &[mv]).join("\n"))
        } else {
            format!("{text} → `{}`", rules::briefly(&before.after(mv)))
        } + "\n"
            + &small(&t!(language, "tier-example-note")),
    )
}
