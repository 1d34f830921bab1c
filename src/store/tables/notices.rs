//! The notices that Discord has yet to take, and those whose messages are to be deleted later.

use sqlx::any::AnyRow;
use sqlx::{Row, query};

use super::columns::{self, json, server_code};
use crate::game::{Due, Life, Notice, NoticeId, Timestamp};
use crate::store::{Batch, Damaged, Decoded, Reader, Result};

impl Reader {
    pub async fn notice(&self, id: NoticeId) -> Result<Option<Notice>> {
        let query =
            query("SELECT id, channel_id, server_id, subject, made_at, life, message_id FROM notices WHERE id = $1");
        self.entity(query.bind(id.0), Damaged::Due(Due::Notice(id)), decode).await
    }
}

impl Batch {
    /// Inserts a notice, or moves its deadline.
    pub fn save_notice(&mut self, notice: &Notice, due_at: Timestamp) {
        let upsert = query(
            "INSERT INTO notices (id, channel_id, server_id, subject, made_at, due_at, life)
             VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (id) DO UPDATE SET due_at = $6",
        );
        let upsert = upsert.bind(notice.id.0).bind(notice.place.channel.0).bind(server_code(notice.place));
        self.push(upsert.bind(json(&notice.subject)).bind(notice.made_at.0).bind(due_at.0).bind(notice.life as i64));
    }

    /// Stops a notice from being sent again.
    pub fn note_sent(&mut self, id: NoticeId) {
        let of_life = |sql, life: Life| query(sql).bind(id.0).bind(life as i64);
        self.push(of_life("DELETE FROM notices WHERE id = $1 AND life = $2", Life::UntilSent));
        self.push(of_life("UPDATE notices SET due_at = NULL WHERE id = $1 AND life = $2", Life::UntilWithdrawn));
    }

    /// Makes a notice fall due, for its message to be deleted.
    pub fn withdraw_notice(&mut self, id: NoticeId, now: Timestamp) {
        let update = query("UPDATE notices SET life = $2, due_at = $3 WHERE id = $1");
        self.push(update.bind(id.0).bind(Life::Withdrawn as i64).bind(now.0));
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
        life: Life::from_repr(row.try_get("life")?).ok_or("a notice has no such life")?,
        message: columns::message(row)?,
    })
}
