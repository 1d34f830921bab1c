//! A knockout's bracket. Each name has a line of its own, so that none wraps on a phone.

use crate::game::Language;
use crate::game::tournament::{Berth, Depth, Tie, Tournament};
use crate::view::text::catalogue::t;
use crate::view::{Screen, View};

/// The round of 16. An earlier one would not fit the card.
const FIRST_SHOWN: Depth = Depth(3);

pub fn round_name(language: Language, depth: Depth) -> String {
    match depth {
        Depth::FINAL => t!(language, "bracket-final"),
        Depth(1) => t!(language, "bracket-semi-final"),
        Depth(2) => t!(language, "bracket-quarter-final"),
        _ => t!(language, "bracket-round-of", players = depth.players()),
    }
}

impl View {
    pub(super) fn bracket(self, screen: &mut Screen, tournament: &Tournament) {
        let mut bracket = tournament.bracket();
        bracket.retain(|(depth, _)| depth.0 <= FIRST_SHOWN.0);
        let is_taken = |berth: &Berth| matches!(berth, Berth::Taken(_));
        if !bracket.iter().flat_map(|(_, ties)| ties).any(|tie| tie.berths.iter().any(is_taken)) {
            screen.line(t!(self.language, "bracket-later", players = FIRST_SHOWN.players()));
            return;
        }
        for (depth, mut ties) in bracket {
            // Whoever has no opponent is shown in the next round.
            ties.retain(|tie| !tie.berths.contains(&Berth::Empty) || depth == Depth::FINAL);
            if !ties.is_empty() {
                screen.paragraph(format!("**{}**", round_name(self.language, depth)));
                screen.lines(ties.iter().flat_map(|&tie| self.tie(tournament, tie)));
            }
        }
    }

    fn tie(self, tournament: &Tournament, Tie { berths: [upper, lower], winner }: Tie) -> [String; 2] {
        [('┌', upper), ('└', lower)].map(|(corner, berth)| match berth {
            Berth::Taken(seed) => {
                let name = self.name(tournament.player(seed));
                match winner {
                    Berth::Undecided => format!("{corner} {name}"),
                    _ if winner == berth => format!("{corner} {name} ✅"),
                    _ => format!("{corner} ~~{name}~~"),
                }
            }
            Berth::Empty => format!("{corner} —"),
            Berth::Undecided => format!("{corner} …"),
        })
    }
}
