//! A finished game, move by move.

use crate::family::review::{Judgement, Review, Turning};
use crate::family::{Solver, Sum};
use crate::game::setup::Order;
use crate::game::{Game, Language, Match};
use crate::host::Control;
use crate::nim::{Position, Verdict};
use crate::view::coach::Coach;
use crate::view::games;
use crate::view::screen::Paging;
use crate::view::text::catalogue::t;
use crate::view::text::rules;
use crate::view::{Choice, Screen, View};

const MOVES_PER_PAGE: usize = 12;

impl View {
    pub(in crate::view) fn review(self, game: &Game, page: usize) -> Screen {
        let solver = Solver::default();
        let review = game.review(&solver);
        let paging = Paging::new(game.ply(), MOVES_PER_PAGE, page);
        let mut screen = Screen::from(t!(self.language, "review-title", setup = game.start().to_string()));
        let retry = if paging.page == 0 { self.turning_point(&mut screen, game, &review, &solver) } else { None };

        screen.line("");
        let mut before = game.position_at(paging.page * MOVES_PER_PAGE);
        for (ply, (&mv, judgement)) in paging.of(game.moves().iter().zip(review.judgements())) {
            let judgement = match judgement {
                Judgement::Kept => t!(self.language, "judgement-kept"),
                Judgement::Threw => t!(self.language, "judgement-threw"),
                Judgement::NothingToFind => t!(self.language, "judgement-none"),
            };
            let moved = games::moved(self.language, self.name(game.players()[game.mover_at(ply)]), &before, mv);
            screen.line(format!("`{}.` {moved} {judgement}", ply + 1));
            before.apply(mv);
        }
        let turns = paging.buttons(self.language, &mut screen, |page| Control::ReviewPage(game.id(), page));
        screen.buttons(retry.into_iter().chain(turns));
        screen
    }

    /// Says where the game was decided, and returns the button that goes back there.
    fn turning_point(self, screen: &mut Screen, game: &Game, review: &Review, solver: &Solver) -> Option<Choice> {
        let Some(winner) = game.winner() else {
            screen.line(t!(self.language, "review-no-result"));
            return None;
        };
        let player = self.name(game.players()[!winner]);
        let retry = |label, position: Sum| {
            let winning_side = if solver.verdict(&position) == Verdict::Winning { Order::First } else { Order::Second };
            position.check_start().is_ok().then(|| Choice::main(label, Control::Play(position, winning_side)))
        };
        match review.turning(game.order_of(!winner)) {
            Turning::Slip { ply } => {
                let before = game.position_at(ply);
                screen.line(if let Some(count) = before.nim().and_then(Position::count) {
                    t!(self.language, "review-turning-count", number = ply + 1, count = count)
                } else {
                    let piles = before.nim().map_or_else(|| before.to_string(), rules::piles);
                    t!(self.language, "review-turning", number = ply + 1, piles = piles)
                });
                let coach = Coach { language: self.language, position: &before, solver };
                let better = coach.named_moves(usize::MAX).unwrap_or_default();
                screen.line(games::moved(self.language, player, &before, game.moves()[ply])).line(t!(
                    self.language,
                    "would-have-won",
                    moves = better
                ));
                screen.paragraph(coach.reason());
                retry(t!(self.language, "button-retry"), before)
            }
            Turning::StillWinning { ply } => {
                screen.line(t!(self.language, "review-still-winning", player = player));
                retry(t!(self.language, "button-retry"), game.position_at(ply))
            }
            Turning::NeverWinning => {
                screen.line(t!(self.language, "review-never", player = player));
                retry(t!(self.language, "button-retry-swapped"), game.start().clone())
            }
        }
    }
}

pub fn button(language: Language, game: &Game) -> Option<Choice> {
    (game.ply() > 0).then(|| Choice::quiet(t!(language, "button-review"), Control::Review(game.id())))
}

/// For the last game of a match, and for the one before it.
pub fn buttons(language: Language, last: &Game, rated_match: &Match) -> impl Iterator<Item = Choice> {
    let first = rated_match.state.games.first().filter(|&&first| first != last.id());
    button(language, last)
        .into_iter()
        .chain(first.map(|&first| Choice::quiet(t!(language, "button-review-first"), Control::Review(first))))
}
