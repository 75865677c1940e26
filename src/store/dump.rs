//! Everything that is stored for a player, for them to take away.

use serde_json::{Map, Value};
use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, Column, Row};

use super::{ProfileStore, StoreError, tables};
use crate::player::PlayerId;

/// Hashes of secrets stay, and so do players' ids, which never leave the server.
fn is_withheld(table: &str, column: &str) -> bool {
    column.ends_with("_hash")
        || matches!((table, column), (_, "player" | "opponent" | "blocked") | ("players", "id"))
}

fn value(row: &AnyRow, index: usize) -> Value {
    let text = || row.try_get::<Option<String>, _>(index).map(Value::from);
    let whole = |_| row.try_get::<i64, _>(index).map(Value::from);
    text()
        .or_else(whole)
        .or_else(|_| row.try_get::<f64, _>(index).map(Value::from))
        .unwrap_or_default()
}

impl ProfileStore {
    /// The rows that are a player's alone, by table.
    pub async fn dump(&self, player: PlayerId) -> Result<Map<String, Value>, StoreError> {
        let mut dump = Map::new();
        for (table, owned) in tables::owned() {
            let reading = self.large_reads.read(|mut db| async move {
                let sql = format!("SELECT * FROM {table} WHERE {} = $1", owned.column);
                Ok(sqlx::query(AssertSqlSafe(sql))
                    .bind(player.to_string())
                    .fetch_all(db.sql())
                    .await?)
            });
            let object = |row: &AnyRow| {
                let columns = row.columns().iter().filter(|it| !is_withheld(table, it.name()));
                Value::Object(
                    columns.map(|it| (it.name().to_owned(), value(row, it.ordinal()))).collect(),
                )
            };
            dump.insert(table.to_owned(), reading.await?.iter().map(object).collect());
        }
        Ok(dump)
    }
}
