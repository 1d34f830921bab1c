//! Several games side by side. Each part plays like one Nim pile, and that is what the explanation shows.

use itertools::{Itertools, chain, izip};

use super::{Teaching, parts, view};
use crate::family::{Part, Sum, SumMove};
use crate::game::Language;
use crate::nim::Ending;
use crate::view::board::piles::{self, Pile};
use crate::view::coach::Coach;
use crate::view::coach::worths::{self, Pieces};
use crate::view::text::catalogue::{numbers, sentences, t};
use crate::view::text::markup::small;

/// About as many characters as a board can spare for its parts.
const ROOM: usize = 1000;
/// For how many smaller worths of a part a move is shown.
const MOST_EXAMPLES: u16 = 4;

/// What is drawn of each part. A very large sum leaves out the rules, and then the stones too.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Detail {
    Full,
    Pictures,
    Places,
}

/// Each part's heading, above its picture.
pub fn draw(language: Language, before: &Sum, recent: &[SumMove], pictures: &[Vec<String>]) -> Vec<String> {
    let now = recent.iter().fold(before.clone(), |position, &mv| position.after(mv));
    let in_detail = |detail| {
        let part =
            izip!(parts(language, before), now.parts(), pictures).map(|((index, game, canvas), part, picture)| {
                let heading = t!(language, "part-heading", part = index + 1, game = game.name(language));
                let rule = (detail == Detail::Full).then(|| small(&game.rule(language)));
                let is_drawn = detail != Detail::Places || game.has_places();
                let picture = if is_drawn { picture.join("\n") } else { format!("`{part}`") };
                chain!([format!("{} {heading}", canvas.stone(0))], rule, [picture]).join("\n")
            });
        part.format("\n\n").to_string()
    };
    let fitting =
        [Detail::Full, Detail::Pictures].into_iter().map(in_detail).find(|text| text.encode_utf16().count() <= ROOM);
    vec![fitting.unwrap_or_else(|| in_detail(Detail::Places))]
}

pub fn teaching(coach: &Coach) -> Option<Teaching> {
    let &Coach { language, position, solver } = coach;
    if let Ok((index, part)) = position.live_parts().exactly_one() {
        let position = &Sum::new(vec![part.clone()], position.ending()).ok()?;
        let Teaching { method, reason, why } = super::teaching(&Coach { language, position, solver });
        let only = t!(language, "only-part", part = index + 1);
        return Some(Teaching { method: format!("{only}\n{method}"), reason: format!("{only}\n{reason}"), why });
    } else if position.ending() == Ending::Misere {
        return None;
    }
    let of_parts = Pieces {
        of: &|position| (1..).zip(position.parts().iter().map(|part| solver.worth(part))).collect(),
        name: &|part| t!(language, "piece-part", part = part),
    };
    let as_piles = format!("{}\n{}", t!(language, "sum-as-piles"), as_piles(coach));
    let examples = position.live_parts().map(|(index, part)| why_worth(coach, index, part));
    Some(Teaching {
        method: format!("{as_piles}\n\n{}", worths::aim(coach, &of_parts)),
        reason: format!("{as_piles}\n\n{}", coach.whose(worths::paired(coach, &of_parts))),
        why: chain!([t!(language, "why-worth")], examples, [worths::why(coach)]).join("\n\n"),
    })
}

/// Each part as a pile of its worth, with the part itself beneath.
fn as_piles(&Coach { language, position, solver }: &Coach) -> String {
    let drawn = parts(language, position).zip(position.parts()).map(|((index, _, canvas), part)| {
        let worth = solver.worth(part);
        let label = t!(language, "part-worth", part = index + 1, worth = worth);
        let pile = piles::draw(canvas, &[Pile { label, ..Pile::new(canvas, 0, worth, 0) }]);
        let pieces = part.game().pieces().iter().map(|piece| solver.worth(piece)).collect_vec();
        let pieces = (pieces.len() > 1).then(|| t!(language, "part-pieces", worths = numbers(language, &pieces)));
        format!("{}\n{}", pile.join("\n"), small(&sentences(language, chain!([format!("`{part}`")], pieces))))
    });
    drawn.format("\n").to_string()
}

/// How a part's worth is found, and what a move can make of it for each of the next smaller worths.
fn why_worth(&Coach { language, solver, .. }: &Coach, index: u8, part: &Part) -> String {
    let (worth, game) = (solver.worth(part), view(part));
    let heading = t!(language, "why-part", part = index + 1, setup = part.to_string(), worth = worth);
    let rule = game.worth_rule(language).unwrap_or_else(|| t!(language, "worth-searched"));
    let example = |smaller: u16| {
        let after = part.game().moves().map(|mv| part.after(mv)).find(|after| solver.worth(after) == smaller)?;
        Some(format!("→ {}", t!(language, "worth-example", setup = after.to_string(), worth = smaller)))
    };
    // The examples of a very large part would not fit.
    let most = MOST_EXAMPLES.min((ROOM / 5 / part.to_string().len()).try_into().unwrap_or(u16::MAX));
    let examples = (0..worth.min(most)).filter_map(example).chain((worth > most).then(|| "…".into()));
    let introduction = (worth > 0).then(|| t!(language, "worth-examples"));
    chain!([sentences(language, chain!([heading], introduction))], examples, [small(&rule)]).join("\n")
}
