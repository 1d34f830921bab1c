//! Each person's tier in each server.

use itertools::Itertools;
use sqlx::any::AnyRow;
use sqlx::{Row, query};

use crate::game::deal::Tier;
use crate::game::{ServerId, TierRecord, UserId};
use crate::store::{Batch, Reader, Result};

impl Reader {
    /// An unreadable row must not keep a match from being dealt, and counts as a newcomer's.
    pub async fn tier(&self, server: ServerId, user: UserId) -> Result<TierRecord> {
        let query = query("SELECT tier, has_slipped, known FROM tiers WHERE player = $1 AND server_id = $2");
        Ok(self.row(query.bind(user.0).bind(server.0)).await?.as_ref().and_then(decode).unwrap_or_default())
    }
}

impl Batch {
    /// Safe without a version, since a person is in one match at a time.
    pub fn save_tier(&mut self, server: ServerId, user: UserId, record: &TierRecord) {
        let upsert = query(
            "INSERT INTO tiers (player, server_id, tier, has_slipped, known) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (player, server_id) DO UPDATE SET tier = $3, has_slipped = $4, known = $5",
        );
        let upsert = upsert.bind(user.0).bind(server.0).bind(record.tier.number());
        self.push(upsert.bind(i64::from(record.has_slipped)).bind(record.known.iter().join(" ")));
    }
}

fn decode(row: &AnyRow) -> Option<TierRecord> {
    Some(TierRecord {
        tier: Tier::from_repr(row.try_get("tier").ok()?)?,
        has_slipped: row.try_get::<i64, _>("has_slipped").ok()? != 0,
        known: row.try_get::<String, _>("known").ok()?.split_whitespace().flat_map(str::parse).collect(),
    })
}
