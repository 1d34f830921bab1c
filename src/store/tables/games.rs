//! Games and their seats.

use std::str::FromStr;
use std::time::Duration;

use itertools::Itertools;
use sqlx::any::AnyRow;
use sqlx::{Row, query};

use super::columns::{self, json, player_code, server_code};
use crate::family::{Sum, SumMove};
use crate::game::notation::Stored;
use crate::game::{CardId, ChannelId, Due, ExerciseId, Game, GameId, MessageId, Side, Timestamp, UserId};
use crate::store::{Batch, Damaged, Decoded, Query, Reader, Result};

impl Reader {
    pub async fn game(&self, id: GameId) -> Result<Option<Game>> {
        // Columns are named, not `*`, so that a later migration cannot change a prepared statement's shape.
        let query = query(
            "SELECT id, version, channel_id, server_id, message_id, player_a, player_b, start, moves, state
             FROM games WHERE id = $1",
        );
        self.entity(query.bind(id.0), Damaged::Due(Due::Game(id)), decode).await
    }

    /// A person's live games, everywhere.
    pub async fn live_games(&self, user: UserId) -> Result<Vec<Game>> {
        self.seated(query("SELECT game_id FROM seats WHERE player = $1").bind(user.0)).await
    }

    pub async fn live_games_in(&self, user: UserId, channel: ChannelId) -> Result<Vec<Game>> {
        let seats = query("SELECT game_id FROM seats WHERE player = $1 AND channel_id = $2");
        self.seated(seats.bind(user.0).bind(channel.0)).await
    }

    /// The live games of a channel's tournament.
    pub async fn tournament_games(&self, channel: ChannelId) -> Result<Vec<Game>> {
        let seats = query("SELECT DISTINCT game_id FROM seats WHERE slot = 'tournament' AND channel_id = $1");
        self.seated(seats.bind(channel.0)).await
    }

    /// The tries at a set that are under way.
    pub async fn live_tries(&self, set: ExerciseId) -> Result<Vec<Game>> {
        self.seated(query("SELECT id FROM games WHERE exercise_id = $1 AND due_at IS NOT NULL").bind(set.0)).await
    }

    /// Reads each game by itself, so that a damaged one can be named.
    async fn seated(&self, seats: Query) -> Result<Vec<Game>> {
        let mut games = Vec::new();
        for seat in self.rows(seats).await? {
            games.extend(self.game(GameId(seat.try_get(0)?)).await?.filter(Game::is_live));
        }
        Ok(games)
    }

    /// The last game here that a person finished and that has a move in it.
    pub async fn last_played(&self, user: UserId, channel: ChannelId) -> Result<Option<GameId>> {
        let query = query(
            "SELECT id, played_at FROM games WHERE player_a = $1 AND channel_id = $2 AND played_at IS NOT NULL
             UNION ALL
             SELECT id, played_at FROM games
             WHERE player_b = $1 AND player_b > 0 AND channel_id = $2 AND played_at IS NOT NULL
             ORDER BY played_at DESC LIMIT 1",
        );
        Ok(self.number(query.bind(user.0).bind(channel.0)).await?.map(GameId))
    }
}

impl Batch {
    /// Inserts a new game, or updates the version before its own. An update also conflicts if the person in
    /// `unless_in_match` is in a rated match.
    pub fn save_game(&mut self, game: &Game, idle_timeout: Duration, now: Timestamp, unless_in_match: Option<UserId>) {
        let moves = game.moves().iter().format(" ");
        let due_at = game.due_at(idle_timeout).map(|at| at.0);
        let sql = if game.is_new() {
            "INSERT INTO games
             (id, version, moves, state, due_at, flag_at, changed_at, channel_id, server_id, player_a, player_b, start,
              match_id, exercise_id)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14)"
        } else {
            "UPDATE games SET version = $2, moves = $3, state = $4, due_at = $5, flag_at = $6, changed_at = $7
             WHERE id = $1 AND version = $2 - 1 AND NOT EXISTS (SELECT 1 FROM match_players WHERE player = $8)"
        };
        let query = query(sql).bind(game.id().0).bind(game.version()).bind(moves.to_string());
        let query = query.bind(json(game.state())).bind(due_at).bind(game.flag_at().map(|at| at.0)).bind(now.0);
        if game.is_new() {
            let query = query.bind(game.place().channel.0).bind(server_code(game.place()));
            let query = query.bind(player_code(game.players()[Side::A])).bind(player_code(game.players()[Side::B]));
            let query = query.bind(game.start().to_string()).bind(game.kind().match_id().map(|id| id.0));
            self.push(query.bind(game.kind().exercise().map(|id| id.0)));
        } else {
            self.require(query.bind(unless_in_match.map_or(0, |user| user.0)));
        }
    }

    /// Must follow the save of a game that has begun, ended, or moved to another channel.
    pub fn save_seats(&mut self, game: &Game) {
        let (id, place, [a, b]) = (game.id().0, game.place(), game.players().0.map(player_code));
        if !game.is_new() || !game.is_live() {
            let played_at = game.ended_at().filter(|_| !game.moves().is_empty()).map(|at| at.0);
            let update = query("UPDATE games SET channel_id = $2, server_id = $3, played_at = $4 WHERE id = $1");
            self.push(update.bind(id).bind(place.channel.0).bind(server_code(place)).bind(played_at));
            self.push(query("DELETE FROM seats WHERE player IN ($1, $2) AND game_id = $3").bind(a).bind(b).bind(id));
        }
        for user in game.players().people().filter(|_| game.is_live()) {
            let insert = query("INSERT INTO seats (player, channel_id, slot, game_id) VALUES ($1, $2, $3, $4)");
            self.push(insert.bind(user.0).bind(place.channel.0).bind(<&str>::from(game.kind().rules().slot)).bind(id));
        }
    }

    /// Remembers which message shows a card. That is no change to the card, so its version stays.
    pub fn set_message(&mut self, card: CardId, message: MessageId) {
        let query = match card {
            CardId::Game(id) => query("UPDATE games SET message_id = $2 WHERE id = $1").bind(id.0),
            CardId::Tournament(id) => query("UPDATE tournaments SET message_id = $2 WHERE id = $1").bind(id.0),
            // An onlooker's board is private, and only its token can reach it.
            CardId::Match(_) => return,
            CardId::Exercise(id) => query("UPDATE exercises SET message_id = $2 WHERE id = $1").bind(id.0),
            CardId::Notice(id) => query("UPDATE notices SET message_id = $2 WHERE id = $1").bind(id.0),
            CardId::Challenge(id) => query("UPDATE challenges SET message_id = $2 WHERE id = $1").bind(id.0),
        };
        self.push(query.bind(message.0));
    }
}

fn decode(row: &AnyRow) -> Decoded<Game> {
    let start = Sum::from_stored(&row.try_get::<String, _>("start")?)?;
    let state = serde_json::from_str(&row.try_get::<String, _>("state")?)?;
    let game = Game::new(GameId(row.try_get("id")?), columns::place(row)?, columns::players(row)?, start, state);
    let moves = row.try_get::<String, _>("moves")?.split_whitespace().map(SumMove::from_str).try_collect()?;
    Ok(game.restored(row.try_get("version")?, columns::message(row)?, moves)?)
}
