//! The languages that servers have chosen.

use sqlx::query;

use super::columns;
use crate::game::{Language, ServerId};
use crate::store::{Batch, Reader, Result};

impl Reader {
    pub async fn server_language(&self, server: ServerId) -> Result<Option<Language>> {
        let row = self.row(query("SELECT language FROM server_languages WHERE server_id = $1").bind(server.0)).await?;
        Ok(row.map(|row| columns::language(&row, "language")))
    }
}

impl Batch {
    pub fn save_server_language(&mut self, server: ServerId, language: Option<Language>) {
        self.push(query("DELETE FROM server_languages WHERE server_id = $1").bind(server.0));
        if let Some(language) = language {
            let insert = query("INSERT INTO server_languages (server_id, language) VALUES ($1, $2)");
            self.push(insert.bind(server.0).bind(language.code().to_owned()));
        }
    }
}
