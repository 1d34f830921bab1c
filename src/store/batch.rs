//! Writes that stand or fall together.

use sqlx::AnyConnection;

use super::{Query, Result, Store, StoreError, bounded};

#[derive(Default)]
pub struct Batch {
    statements: Vec<(Query, Effect)>,
}

enum Effect {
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

    pub(super) fn push(&mut self, query: Query) {
        self.statements.push((query, Effect::Any));
    }

    pub(super) fn require(&mut self, query: Query) {
        self.statements.push((query, Effect::Required));
    }

    async fn run(self, connection: &mut AnyConnection) -> Result<()> {
        for (query, effect) in self.statements {
            if let (0, Effect::Required) = (query.execute(&mut *connection).await?.rows_affected(), effect) {
                return Err(StoreError::Conflict);
            }
        }
        Ok(())
    }
}

impl Store {
    pub async fn commit(&self, batch: Batch) -> Result<()> {
        bounded(async {
            match batch.statements.len() {
                0 => Ok(()),
                // An ordinary move. A transaction around it would double its cost.
                1 => batch.run(&mut *self.writer.acquire().await?).await,
                _ => {
                    let mut transaction = self.writer.begin().await?;
                    batch.run(&mut transaction).await?;
                    Ok(transaction.commit().await?)
                }
            }
        })
        .await
    }
}
