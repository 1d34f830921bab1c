//! Copying every row of one database into an empty one.

use std::hash::{DefaultHasher, Hash, Hasher};

use futures_util::TryStreamExt;
use itertools::Itertools;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Row, query};

use super::backup::is_in_use;
use crate::store::connection::connect::{connect, require_existing};
use crate::store::{DatabaseUrl, OpenError, Query, Store};

const ROWS_PER_INSERT: usize = 500;

#[derive(Debug, thiserror::Error)]
pub enum CopyError {
    #[error("copy-database goes from sqlite://PATH to postgres://…")]
    Direction,
    #[error("{0} holds data already (in {1}), and has been left alone. Copy to an empty database")]
    NotEmpty(DatabaseUrl, String),
    #[error("the database {0} is in use, so later moves would be left behind. Stop the bot first")]
    InUse(DatabaseUrl),
    #[error("the copy of {0} differs from the original, so nothing was kept")]
    Mismatch(String),
    #[error("the copy failed, and nothing was kept: {0}")]
    Sql(#[from] sqlx::Error),
    #[error(transparent)]
    Open(#[from] OpenError),
}

pub enum CopyEvent<'a> {
    Copied { table: &'a str, rows: u64, of: i64 },
    Verified { table: &'a str, rows: u64 },
}

/// Copies in one transaction, which is committed only once every table reads back the same.
pub async fn copy(from: &DatabaseUrl, to: &DatabaseUrl, mut report: impl FnMut(CopyEvent)) -> Result<(), CopyError> {
    if !matches!((from, to), (DatabaseUrl::Sqlite(_), DatabaseUrl::Postgres(_))) {
        return Err(CopyError::Direction);
    }
    require_existing(from)?;
    if is_in_use(from).await {
        return Err(CopyError::InUse(from.clone()));
    }
    let mut target = connect(to).await?;
    refuse_data(&mut target, to).await?;
    for url in [from, to] {
        Store::open(url).await?.0.close().await;
    }
    let mut source = connect(from).await?;
    let (mut source, mut target) = (source.begin().await?, target.begin().await?);
    for table in Table::all(&mut source).await? {
        let original = table.transfer(&mut source, &mut target, &mut report).await?;
        if table.digest(&mut target).await? != original {
            return Err(CopyError::Mismatch(table.name));
        }
        report(CopyEvent::Verified { table: &table.name, rows: original.rows });
    }
    query("ANALYZE").execute(&mut *target).await?;
    Ok(target.commit().await?)
}

/// Looks before migrating, so that somebody else's database is not given our tables.
async fn refuse_data(target: &mut AnyConnection, url: &DatabaseUrl) -> Result<(), CopyError> {
    let tables = query(
        "SELECT quote_ident(tablename) FROM pg_tables
         WHERE schemaname = current_schema() AND tablename <> '_sqlx_migrations'",
    );
    for row in tables.fetch_all(&mut *target).await? {
        let name: String = row.try_get(0)?;
        if sql(format!("SELECT 1 FROM {name} LIMIT 1")).fetch_optional(&mut *target).await?.is_some() {
            return Err(CopyError::NotEmpty(url.clone(), name));
        }
    }
    Ok(())
}

/// Only names from a database's own catalogue go into these statements.
fn sql(text: String) -> Query {
    query(AssertSqlSafe(text))
}

struct Table {
    name: String,
    /// Names and declared types.
    columns: Vec<(String, String)>,
}

#[derive(Hash)]
enum Value {
    Integer(Option<i64>),
    /// By its bits.
    Real(u64),
    Text(Option<String>),
}

/// A summary of rows that does not depend on their order.
#[derive(Clone, Copy, Default, PartialEq)]
struct Digest {
    rows: u64,
    sum: u64,
}

impl Digest {
    fn add(&mut self, row: &[Value]) {
        let mut hasher = DefaultHasher::new();
        row.hash(&mut hasher);
        self.rows += 1;
        self.sum = self.sum.wrapping_add(hasher.finish());
    }
}

impl Table {
    /// Asks SQLite for the tables, so that none that a migration adds can be left behind.
    async fn all(source: &mut AnyConnection) -> sqlx::Result<Vec<Self>> {
        let catalogue = query(
            "SELECT t.name, c.name, c.type FROM sqlite_master t JOIN pragma_table_info(t.name) c
             WHERE t.type = 'table' AND substr(t.name, 1, 1) <> '_' AND t.name NOT LIKE 'sqlite%'
             ORDER BY t.name, c.cid",
        );
        let mut tables: Vec<Self> = Vec::new();
        for row in catalogue.fetch_all(source).await? {
            let (name, column) = (row.try_get(0)?, (row.try_get(1)?, row.try_get(2)?));
            match tables.last_mut() {
                Some(table) if table.name == name => table.columns.push(column),
                _ => tables.push(Self { name, columns: vec![column] }),
            }
        }
        Ok(tables)
    }

    fn column_names(&self) -> String {
        self.columns.iter().map(|(name, _)| name).join(", ")
    }

    fn select(&self) -> Query {
        sql(format!("SELECT {} FROM {}", self.column_names(), self.name))
    }

    fn values(&self, row: &AnyRow) -> sqlx::Result<Vec<Value>> {
        let value = |(index, (_, kind)): (usize, &(String, String))| match kind.as_str() {
            "BIGINT" => row.try_get(index).map(Value::Integer),
            "DOUBLE PRECISION" => row.try_get(index).map(|real: f64| Value::Real(real.to_bits())),
            _ => row.try_get(index).map(Value::Text),
        };
        self.columns.iter().enumerate().map(value).collect()
    }

    async fn transfer(
        &self,
        source: &mut AnyConnection,
        target: &mut AnyConnection,
        report: &mut impl FnMut(CopyEvent),
    ) -> sqlx::Result<Digest> {
        let total = sql(format!("SELECT COUNT(*) FROM {}", self.name)).fetch_one(&mut *source).await?.try_get(0)?;
        let mut digest = Digest::default();
        let mut chunks = self.select().fetch(source).try_chunks(ROWS_PER_INSERT);
        while let Some(rows) = chunks.try_next().await.map_err(|error| error.1)? {
            let width = self.columns.len();
            let tuple = |row| format!("({})", (1..=width).map(|n| format!("${}", row * width + n)).join(", "));
            let tuples = (0..rows.len()).map(tuple).join(", ");
            let mut insert = sql(format!("INSERT INTO {} ({}) VALUES {tuples}", self.name, self.column_names()));
            for row in &rows {
                let values = self.values(row)?;
                digest.add(&values);
                insert = values.into_iter().fold(insert, |insert, value| match value {
                    Value::Integer(integer) => insert.bind(integer),
                    Value::Real(bits) => insert.bind(f64::from_bits(bits)),
                    Value::Text(text) => insert.bind(text),
                });
            }
            insert.execute(&mut *target).await?;
            report(CopyEvent::Copied { table: &self.name, rows: digest.rows, of: total });
        }
        Ok(digest)
    }

    async fn digest(&self, connection: &mut AnyConnection) -> sqlx::Result<Digest> {
        let mut digest = Digest::default();
        let mut rows = self.select().fetch(connection);
        while let Some(row) = rows.try_next().await? {
            digest.add(&self.values(&row)?);
        }
        Ok(digest)
    }
}
