//! A match's board for those who only look on. It has no moves to make, and never says who stands better.

use crate::game::{Phase, Side};
use crate::host::{Board, Control, TournamentAction, Watch};
use crate::view::coach::review;
use crate::view::text::catalogue::t;
use crate::view::text::markup::small;
use crate::view::{Choice, Screen, View, games};

impl View {
    pub(in crate::view) fn spectators_board(self, screen: &mut Screen, board: &Board) {
        let (game, language) = (&board.game, self.language);
        if let Some((rated_match, (_, leg))) = board.rated_match().zip(game.kind().leg()) {
            let ([a, b], wins) = (self.names(game), &rated_match.state.wins);
            let [wins_a, wins_b] = Side::BOTH.map(|side| wins.iter().filter(|win| win.winner == side).count());
            let score = t!(language, "board-score", a = a, wins_a = wins_a, wins_b = wins_b, b = b);
            screen.line(t!(language, "watch-score", score = score, leg = leg.number()));
        }
        if game.is_revealed() {
            screen.line(games::board_rules(language, game.start()));
            self.table(screen, board);
        }
        screen.line(match game.phase() {
            Phase::Waiting(_) => t!(language, "watch-waiting"),
            Phase::Playing => self.to_move(board),
            Phase::Over { outcome, .. } => self.cause(game, outcome),
        });
    }

    /// An onlooker's own board, which follows the match.
    pub(in crate::view) fn watch(self, Watch { match_id, board, .. }: &Watch) -> Screen {
        let (mut screen, game) = (Screen::default(), &board.game);
        let Some(rated_match) = board.rated_match() else { return screen };
        self.match_result(&mut screen, rated_match);
        self.spectators_board(&mut screen, board);
        screen.lines(
            game.is_revealed().then(|| small(&t!(self.language, "board-setup", setup = game.start().to_string()))),
        );
        if let Some(id) = rated_match.state.tournament.filter(|_| game.is_live()) {
            let again = Control::Tournament(id, TournamentAction::Watch(*match_id));
            screen
                .line(t!(self.language, "watch-follows"))
                .buttons([Choice::quiet(t!(self.language, "button-look-again"), again)]);
        } else {
            screen.buttons(review::buttons(self.language, game, rated_match));
        }
        screen
    }
}
