//! Reading a gradebook.

use sqlx::any::AnyRow;
use sqlx::{Row, query};

use crate::game::learning::exercise::Exercise;
use crate::game::learning::gradebook::{Grade, Gradebook, Mark};
use crate::game::{ChannelId, Timestamp, UserId};
use crate::store::{Reader, Result};

impl Reader {
    pub async fn gradebook(&self, setter: UserId, channel: ChannelId) -> Result<Gradebook> {
        let mut book = Vec::new();
        for set in self.sets_in(setter, channel).await? {
            let grades = self.grades(&set).await?;
            book.push((set, grades));
        }
        Ok(Gradebook(book))
    }

    /// Fetching a row costs far more than summing it, so the database packs a pupil's positions into one number. Each has
    /// four bits, which say from the lowest: tried, solved, won at the first try, and helped.
    async fn grades(&self, set: &Exercise) -> Result<Vec<Grade>> {
        let grades = query(
            "SELECT player, CAST(SUM(tries) AS BIGINT), MAX(finished_at), CAST(SUM(
                 (CASE WHEN tries > 0 THEN 1 ELSE 0 END + 2 * is_solved + 4 * COALESCE(first_won, 0) + 8 * had_help)
                 << CAST(4 * number AS INTEGER)) AS BIGINT)
             FROM work WHERE exercise_id = $1 GROUP BY player HAVING MAX(is_opened) = 1 ORDER BY player",
        );
        let grade = |row: &AnyRow| {
            let packed: i64 = row.try_get(3)?;
            let mark = |shift| {
                let [is_tried, is_solved, is_won, had_help] =
                    [1, 2, 4, 8].map(|bit| packed.unbounded_shr(shift) & bit != 0);
                (Mark::new(is_tried, is_solved, is_won && !had_help), had_help)
            };
            Ok(Grade {
                user: UserId(row.try_get(0)?),
                marks: (0..).step_by(4).take(set.questions.len()).map(mark).collect(),
                tries: row.try_get(1)?,
                finished_at: row.try_get::<Option<i64>, _>(2)?.map(Timestamp),
            })
        };
        self.rows(grades.bind(set.id.0)).await?.iter().map(grade).collect()
    }
}
