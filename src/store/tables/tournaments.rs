//! Tournaments and their entrants. The tournament's version guards both.

use sqlx::any::AnyRow;
use sqlx::{Row, query};

use super::columns::{self, json, player_code, server_code};
use crate::game::tournament::Tournament;
use crate::game::{ChannelId, Due, Place, Shard, Timestamp, TournamentId, UserId};
use crate::store::queries::deadlines::bind_shard;
use crate::store::{Batch, Damaged, Decoded, Query, Reader, Result, StoreError};

impl Reader {
    pub async fn tournament(&self, id: TournamentId) -> Result<Option<Tournament>> {
        // One statement, so that the entrants are those of the same version.
        let query = query(
            "SELECT id, version, channel_id, server_id, message_id, organiser, language, title, seed, player,
                    CASE WHEN COALESCE(seed, 0) = 0 THEN state ELSE '' END AS state
             FROM tournaments LEFT JOIN entrants ON tournament_id = id WHERE id = $1 ORDER BY seed",
        );
        let rows = self.rows(query.bind(id.0)).await?;
        let damaged = |cause: Box<_>| StoreError::Unreadable(Damaged::Due(Due::Tournament(id)), format!("{cause}"));
        rows.first().map(|first| decode(first, &rows)).transpose().map_err(damaged)
    }

    pub async fn tournament_in(&self, channel: ChannelId) -> Result<Option<TournamentId>> {
        let query = query("SELECT id FROM tournaments WHERE live_channel = $1");
        Ok(self.number(query.bind(channel.0)).await?.map(TournamentId))
    }

    /// The live tournaments that a person has joined.
    pub async fn tournaments_of(&self, user: UserId) -> Result<Vec<TournamentId>> {
        let query = query(
            "SELECT id FROM entrants JOIN tournaments ON id = tournament_id WHERE player = $1 AND live_channel IS NOT NULL",
        );
        self.tournament_ids(query.bind(user.0)).await
    }

    pub async fn live_tournaments_by(&self, organiser: UserId) -> Result<Vec<TournamentId>> {
        let query = query("SELECT id FROM tournaments WHERE organiser = $1 AND live_channel IS NOT NULL");
        self.tournament_ids(query.bind(organiser.0)).await
    }

    async fn tournament_ids(&self, query: Query) -> Result<Vec<TournamentId>> {
        self.rows(query).await?.iter().map(|row| Ok(TournamentId(row.try_get(0)?))).collect()
    }

    pub async fn live_tournaments(&self, shard: Shard) -> Result<Vec<(Due, Place)>> {
        let live = query(
            "SELECT 'tournament' AS kind, id, channel_id, server_id FROM tournaments
             WHERE live_channel IS NOT NULL AND (server_id >> 22) % $1 = $2",
        );
        self.due_items(bind_shard(live, shard)).await
    }

    /// How many tournaments a person has won, in every server.
    pub async fn titles(&self, user: UserId) -> Result<i64> {
        self.count(query("SELECT COUNT(*) FROM entrants WHERE player = $1 AND is_champion = 1").bind(user.0)).await
    }
}

impl Batch {
    /// Inserts a new tournament, or updates the version before its own. A second one in a channel conflicts.
    pub fn save_tournament(&mut self, tournament: &Tournament, now: Timestamp) {
        let sql = if tournament.version == 1 {
            "INSERT INTO tournaments
             (id, version, state, title, live_channel, due_at, changed_at, channel_id, server_id, organiser, language)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)"
        } else {
            "UPDATE tournaments SET version = $2, state = $3, title = $4, live_channel = $5, due_at = $6,
                 changed_at = $7
             WHERE id = $1 AND version = $2 - 1"
        };
        let mut query = query(sql)
            .bind(tournament.id.0)
            .bind(tournament.version)
            .bind(json(tournament.state()))
            .bind(tournament.title.as_ref().map(|title| title.as_str().to_owned()))
            .bind(tournament.is_live().then_some(tournament.place.channel.0))
            .bind(tournament.due_at().map(|at| at.0))
            .bind(now.0);
        if tournament.version == 1 {
            let place = tournament.place;
            query = query.bind(place.channel.0).bind(server_code(place)).bind(player_code(tournament.organiser));
            query = query.bind(tournament.language.code().to_owned());
        }
        self.require(query);
    }

    /// Must follow the save of a tournament whose players have changed, changed their seeds, or won it.
    pub fn save_entrants(&mut self, tournament: &Tournament) {
        self.push(query("DELETE FROM entrants WHERE tournament_id = $1").bind(tournament.id.0));
        let champions: Vec<_> = tournament.champions().iter().map(|row| row.player).collect();
        for (seed, &player) in (0_i64..).zip(tournament.players()) {
            let insert =
                query("INSERT INTO entrants (tournament_id, seed, player, is_champion) VALUES ($1, $2, $3, $4)");
            let is_champion = player.person().is_some() && champions.contains(&player);
            self.push(insert.bind(tournament.id.0).bind(seed).bind(player_code(player)).bind(i64::from(is_champion)));
        }
    }
}

fn decode(first: &AnyRow, rows: &[AnyRow]) -> Decoded<Tournament> {
    let players = rows.iter().filter_map(|row| row.try_get::<Option<i64>, _>("player").transpose());
    let players = players.map(|code| code.map(columns::player)).collect::<sqlx::Result<_>>()?;
    let (id, organiser) = (TournamentId(first.try_get("id")?), columns::player(first.try_get("organiser")?));
    let state = serde_json::from_str(&first.try_get::<String, _>("state")?)?;
    let mut tournament = Tournament::restored((id, columns::place(first)?, organiser), players, state)?;
    (tournament.version, tournament.message) = (first.try_get("version")?, columns::message(first)?);
    tournament.language = columns::language(first, "language");
    tournament.title = columns::title(first)?;
    Ok(tournament)
}
