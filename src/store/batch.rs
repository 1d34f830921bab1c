//! Writes that stand or fall together.

use sqlx::{AnyConnection, Connection};

use super::{Query, Result, Store, StoreError, bounded};

#[derive(Default)]
pub struct Batch {
    statements: Vec<(Query, MustChange)>,
}

enum MustChange {
    Any,
    /// Changing no row means that what the decision rested on has changed.
    Required,
}

impl Batch {
    pub fn is_empty(&self) -> bool {
        self.statements.is_empty()
    }

    #[cfg(test)]
    pub fn len(&self) -> usize {
        self.statements.len()
    }

    pub fn append(&mut self, later: Self) {
        self.statements.extend(later.statements);
    }

    pub(super) fn push(&mut self, query: Query) {
        self.statements.push((query, MustChange::Any));
    }

    /// A write that changes nothing, and fails whenever a move's would.
    pub(super) fn probe(&mut self) {
        self.push(sqlx::query("DELETE FROM games WHERE id = $1").bind(0_i64));
    }

    pub(super) fn require(&mut self, query: Query) {
        self.statements.push((query, MustChange::Required));
    }

    pub(super) async fn run(self, connection: &mut AnyConnection) -> Result<()> {
        // An ordinary move is one statement. A transaction around it would double its cost.
        if self.statements.len() == 1 {
            return self.execute(connection).await;
        }
        let mut transaction = connection.begin().await?;
        self.execute(&mut transaction).await?;
        Ok(transaction.commit().await?)
    }

    async fn execute(self, connection: &mut AnyConnection) -> Result<()> {
        for (query, effect) in self.statements {
            if let (0, MustChange::Required) = (query.execute(&mut *connection).await?.rows_affected(), effect) {
                return Err(StoreError::Conflict);
            }
        }
        Ok(())
    }
}

impl Store {
    pub async fn commit(&self, batch: Batch) -> Result<()> {
        if batch.is_empty() { Ok(()) } else { bounded(self.writer.run(batch)).await }
    }
}
