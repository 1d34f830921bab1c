//! What Discord last said about its gateway.

use sqlx::{Row, query};

use crate::store::{Batch, Reader, Result};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GatewayAddress {
    pub url: String,
    pub recommended_shards: u32,
}

impl Reader {
    pub async fn gateway(&self, api_origin: &str) -> Result<Option<GatewayAddress>> {
        let query = query("SELECT url, shard_count FROM gateways WHERE api_origin = $1");
        let Some(row) = self.row(query.bind(api_origin.to_owned())).await? else { return Ok(None) };
        let recommended_shards = row.try_get::<i64, _>("shard_count")?.try_into().unwrap_or(1);
        Ok(Some(GatewayAddress { url: row.try_get("url")?, recommended_shards }))
    }
}

impl Batch {
    pub fn save_gateway(&mut self, api_origin: &str, address: &GatewayAddress) {
        let upsert = query(
            "INSERT INTO gateways (api_origin, url, shard_count) VALUES ($1, $2, $3)
             ON CONFLICT (api_origin) DO UPDATE SET url = $2, shard_count = $3",
        );
        self.push(
            upsert.bind(api_origin.to_owned()).bind(address.url.clone()).bind(i64::from(address.recommended_shards)),
        );
    }
}
