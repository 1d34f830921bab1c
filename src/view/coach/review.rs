//! A finished game, move by move.

use itertools::Itertools;

use crate::family::review::{Judgement, Review, Turning};
use crate::family::{Solver, Sum};
use crate::game::setup::Order;
use crate::game::{Game, Language, Match};
use crate::host::{Control, ReviewPage};
use crate::nim::Verdict;
use crate::view::coach::Coach;
use crate::view::games;
use crate::view::screen::Paging;
use crate::view::text::catalogue::{t, t_if};
use crate::view::{Choice, Screen, View};

const MOVES_PER_PAGE: usize = 12;
const MOST_MOVES_NAMED: usize = 20;

impl View {
    pub(in crate::view) fn review(self, game: &Game, page: ReviewPage) -> Screen {
        match page {
            ReviewPage::Moves(page) => self.review_moves(game, page),
            ReviewPage::Position(ply) => self.review_position(game, ply),
        }
    }

    fn review_moves(self, game: &Game, page: usize) -> Screen {
        let solver = Solver::default();
        let review = game.review(&solver);
        let paging = Paging::new(game.ply(), MOVES_PER_PAGE, page);
        let mut screen = Screen::from(t!(self.language, "review-title", setup = game.start().to_string()));
        let retry = if paging.page == 0 { self.turning_point(&mut screen, game, &review, &solver) } else { None };

        screen.line("");
        let mut before = game.position_at(paging.page * MOVES_PER_PAGE);
        for (ply, (&mv, judgement)) in paging.of(game.moves().iter().zip(review.judgements())) {
            screen.line(format!("`{}.` {}", ply + 1, self.judged(game, (ply, &before), judgement)));
            before.apply(mv);
        }
        let turns =
            paging.buttons(self.language, &mut screen, |page| Control::ReviewPage(game.id(), ReviewPage::Moves(page)));
        let first_step = ReviewPage::Position(slip(game, &review).unwrap_or(0));
        let steps = Choice::quiet(t!(self.language, "button-step-through"), Control::ReviewPage(game.id(), first_step));
        screen.buttons(retry.into_iter().chain([steps]).chain(turns));
        screen
    }

    /// Says where the game was decided, and returns the button that goes back there.
    fn turning_point(self, screen: &mut Screen, game: &Game, review: &Review, solver: &Solver) -> Option<Choice> {
        let retry = |label, position| retry_button(label, position, solver);
        if let Some(ply) = slip(game, review) {
            let before = game.position_at(ply);
            let coach = Coach { language: self.language, position: &before, solver };
            screen.line(t!(self.language, "review-turning", number = ply + 1)).line("").lines(games::draw(
                self.language,
                &before,
                &[],
            ));
            screen.paragraph(self.mistake(game, ply, &coach)).paragraph(coach.reason());
            return retry(t!(self.language, "button-retry"), before);
        }
        let Some(winner) = game.winner() else {
            screen.line(t!(self.language, "review-no-result"));
            return None;
        };
        let player = self.name(game.players()[!winner]);
        if let Turning::StillWinning { ply } = review.turning(game.order_of(!winner)) {
            screen.line(t!(self.language, "review-still-winning", player = player));
            return retry(t!(self.language, "button-retry"), game.position_at(ply));
        }
        screen.line(t!(self.language, "review-never", player = player));
        retry(t!(self.language, "button-retry-swapped"), game.start().clone())
    }

    /// The move at `ply`, and those that the `coach` of the position before it would have made.
    fn mistake(self, game: &Game, ply: usize, coach: &Coach) -> String {
        let played = games::moved(
            self.language,
            self.name(game.players()[game.mover_at(ply)]),
            coach.position,
            game.moves()[ply],
        );
        let better = coach.named_moves(MOST_MOVES_NAMED).unwrap_or_default();
        format!("{played}\n{}", t!(self.language, "would-have-won", moves = better))
    }

    /// The position before the move at `ply`, what was played there, and what came of it.
    fn review_position(self, game: &Game, ply: usize) -> Screen {
        let (language, solver, ply) = (self.language, &Solver::default(), ply.min(game.ply()));
        let position = game.position_at(ply);
        let coach = Coach { language, position: &position, solver };
        let title = t_if!(
            language,
            ply < game.ply(),
            "review-before",
            "review-after",
            number = game.ply().min(ply + 1),
            moves = game.ply()
        );
        let mut screen = Screen::from(title);
        screen.line(games::board_rules(language, game.start())).line("").lines(games::draw(language, &position, &[]));
        if let Some(&mv) = game.moves().get(ply) {
            let judged = Review::new(&position, &[mv], solver).judgements().next().unwrap_or(Judgement::NothingToFind);
            screen.paragraph(match judged {
                Judgement::Threw => format!("❌ {}", self.mistake(game, ply, &coach)),
                _ => self.judged(game, (ply, &position), judged),
            });
        }
        let to = |label, page| Choice::quiet(label, Control::ReviewPage(game.id(), page));
        let earlier = ply.checked_sub(1).map(|ply| to(t!(language, "button-previous-move"), ReviewPage::Position(ply)));
        let later = (ply < game.ply()).then(|| to(t!(language, "button-next-move"), ReviewPage::Position(ply + 1)));
        let all = to(t!(language, "button-all-moves"), ReviewPage::Moves(0));
        let retry = retry_button(t!(language, "button-retry"), position.clone(), solver);
        screen.buttons(earlier.into_iter().chain(later)).buttons(retry.into_iter().chain([all]));
        screen
    }

    /// The move at `ply`, with what is to be said of it.
    fn judged(self, game: &Game, (ply, before): (usize, &Sum), judgement: Judgement) -> String {
        let judgement = match judgement {
            Judgement::Kept => t!(self.language, "judgement-kept"),
            Judgement::Threw => t!(self.language, "judgement-threw"),
            Judgement::NothingToFind => t!(self.language, "judgement-none"),
        };
        let player = self.name(game.players()[game.mover_at(ply)]);
        format!("{} {judgement}", games::moved(self.language, player, before, game.moves()[ply]))
    }
}

/// The ply of the move that decided a game. In one that nobody won, that is the last to give a win away.
fn slip(game: &Game, review: &Review) -> Option<usize> {
    match game.winner().map(|winner| review.turning(game.order_of(!winner))) {
        Some(Turning::Slip { ply }) => Some(ply),
        Some(Turning::StillWinning { .. } | Turning::NeverWinning) => None,
        None => review.judgements().positions(|judgement| judgement == Judgement::Threw).last(),
    }
}

/// Starts a game from a position, with the person on its winning side.
pub fn retry_button(label: String, position: Sum, solver: &Solver) -> Option<Choice> {
    let winning_side = if solver.verdict(&position) == Verdict::Winning { Order::First } else { Order::Second };
    position.check_start().is_ok().then(|| Choice::main(label, Control::Play(position, winning_side)))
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
