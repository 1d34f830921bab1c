//! The notices that Discord has yet to take.

use sqlx::any::AnyRow;
use sqlx::{Row, query};

use super::columns::{self, json, server_code};
use super::{Batch, Damaged, Decoded, Reader, Result};
use crate::game::{Due, Notice, NoticeId, Timestamp};

impl Reader {
    pub async fn notice(&self, id: NoticeId) -> Result<Option<Notice>> {
        let query = query("SELECT id, channel_id, server_id, subject, made_at FROM notices WHERE id = $1");
        self.entity(query.bind(id.0), Damaged::Due(Due::Notice(id)), decode).await
    }
}

impl Batch {
    /// Inserts a notice, or moves its deadline.
    pub fn save_notice(&mut self, notice: &Notice, due_at: Timestamp) {
        let upsert = query(
            "INSERT INTO notices (id, channel_id, server_id, subject, made_at, due_at) VALUES ($1, $2, $3, $4, $5, $6)
             ON CONFLICT (id) DO UPDATE SET due_at = $6",
        );
        let upsert = upsert.bind(notice.id.0).bind(notice.place.channel.0).bind(server_code(notice.place));
        self.push(upsert.bind(json(&notice.subject)).bind(notice.made_at.0).bind(due_at.0));
    }

    pub fn delete_notice(&mut self, id: NoticeId) {
        self.push(query("DELETE FROM notices WHERE id = $1").bind(id.0));
    }
}

fn decode(row: &AnyRow) -> Decoded<Notice> {
    Ok(Notice {
        id: NoticeId(row.try_get("id")?),
        place: columns::place(row)?,
        subject: serde_json::from_str(&row.try_get::<String, _>("subject")?)?,
        made_at: Timestamp(row.try_get("made_at")?),
    })
}
