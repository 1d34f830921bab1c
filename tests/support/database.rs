//! Throw-away databases, shared by the unit tests, the end-to-end tests and the benchmarks.

use sqlx::{AnyConnection, AssertSqlSafe, Connection, Row};

pub struct Database {
    pub url: String,
    _folder: tempfile::TempDir,
    schema: Option<String>,
}

impl Database {
    pub fn sqlite() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { url: format!("sqlite://{}", folder.path().join("nim.db").display()), _folder: folder, schema: None }
    }

    /// A schema of its own in the database that `TEST_POSTGRES_URL` names.
    pub async fn postgres() -> Self {
        let schema = format!("nim_test_{}", rand::random::<u64>());
        let mut url: url::Url = std::env::var("TEST_POSTGRES_URL").unwrap().parse().unwrap();
        url.query_pairs_mut().append_pair("options[search_path]", &schema);
        let database = Self { url: url.into(), schema: Some(schema.clone()), _folder: tempfile::tempdir().unwrap() };
        database.execute(&format!("CREATE SCHEMA {schema}")).await;
        database
    }

    pub async fn execute(&self, sql: &str) {
        sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut connect(&self.url).await).await.unwrap();
    }

    /// The first column of each row.
    pub async fn column<T>(&self, sql: &str) -> Vec<T>
    where
        T: sqlx::Type<sqlx::Any> + for<'a> sqlx::Decode<'a, sqlx::Any>,
    {
        let rows = sqlx::query(AssertSqlSafe(sql)).fetch_all(&mut connect(&self.url).await).await.unwrap();
        rows.iter().map(|row| row.get(0)).collect()
    }

    pub async fn count(&self, rows: &str) -> i64 {
        self.column(&format!("SELECT COUNT(*) FROM {rows}")).await[0]
    }

    /// Every column of every table, as the start of a condition on its text, from the schema as it stands.
    pub async fn columns(&self) -> Vec<String> {
        self.column(if self.schema.is_some() {
            "SELECT CAST(table_name || ' WHERE CAST(' || column_name || ' AS TEXT)' AS TEXT)
             FROM information_schema.columns WHERE table_schema = current_schema()"
        } else {
            "SELECT t.name || ' WHERE CAST(' || c.name || ' AS TEXT)'
             FROM sqlite_master t JOIN pragma_table_info(t.name) c WHERE t.type = 'table'"
        })
        .await
    }

    /// Keeps games from being written until the connection is closed.
    pub async fn lock(&self) -> AnyConnection {
        let mut connection = connect(&self.url).await;
        let sql = if self.schema.is_some() {
            "BEGIN; LOCK games, match_players IN EXCLUSIVE MODE"
        } else {
            "BEGIN IMMEDIATE"
        };
        sqlx::raw_sql(sql).execute(&mut connection).await.unwrap();
        connection
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        let Some(schema) = self.schema.take() else { return };
        let url = self.url.clone();
        let remove = async move {
            let sql = format!("SET lock_timeout = '1s'; DROP SCHEMA {schema} CASCADE");
            sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut connect(&url).await).await.ok();
        };
        std::thread::spawn(|| tokio::runtime::Runtime::new().unwrap().block_on(remove)).join().ok();
    }
}

async fn connect(url: &str) -> AnyConnection {
    sqlx::any::install_default_drivers();
    AnyConnection::connect(url).await.unwrap()
}

/// Runs each `async fn name(database: &Database)` as a test on SQLite, and on PostgreSQL if there is one.
macro_rules! on_both_databases {
    ($($name:ident),+ $(,)?) => {
        mod sqlite {$(
            #[tokio::test]
            async fn $name() {
                Box::pin(super::$name(&super::Database::sqlite())).await;
            }
        )+}

        mod postgres {$(
            #[tokio::test]
            #[cfg_attr(not(test_postgres), ignore = "needs TEST_POSTGRES_URL")]
            async fn $name() {
                Box::pin(super::$name(&super::Database::postgres().await)).await;
            }
        )+}
    };
}

pub(crate) use on_both_databases;
