//! The part of migration 11 that rewrites JSON. Like a released migration it never changes, and so it uses none of the
//! program's own types.

use serde_json::{Value, json};
use sqlx::{AnyConnection, Connection, Row, query};

/// Rewrites the rows that are listed as outdated. Each leaves the list in the commit that rewrites it, so this can be
/// cut off, and several processes can run it at once. A state that is not as expected is left as it is.
pub(super) async fn upgrade_states(connection: &mut AnyConnection) -> sqlx::Result<()> {
    loop {
        let mut transaction = connection.begin().await?;
        let claim = query(
            "DELETE FROM outdated WHERE (kind, id) IN (SELECT kind, id FROM outdated ORDER BY kind, id LIMIT 1000)
             RETURNING kind, id",
        );
        for row in claim.fetch_all(&mut *transaction).await? {
            let (kind, id): (&str, i64) = (row.try_get(0)?, row.try_get(1)?);
            let (new, update) = if kind == "game" {
                let old = game(&mut transaction, id).await?;
                (old.and_then(|(state, _)| whole_game(state)), "UPDATE games SET state = $2 WHERE id = $1")
            } else {
                (whole_match(&mut transaction, id).await?, "UPDATE matches SET state = $2 WHERE id = $1")
            };
            if let Some(state) = new {
                query(update).bind(id).bind(state.to_string()).execute(&mut *transaction).await?;
            }
        }
        let is_done = query("SELECT id FROM outdated LIMIT 1").fetch_optional(&mut *transaction).await?.is_none();
        transaction.commit().await?;
        if is_done {
            return Ok(());
        }
    }
}

/// A game's state, and how many moves it has.
async fn game(connection: &mut AnyConnection, id: i64) -> sqlx::Result<Option<(Value, usize)>> {
    let row = query("SELECT state, moves FROM games WHERE id = $1").bind(id).fetch_optional(connection).await?;
    Ok(row.and_then(|row| {
        let [state, moves] = [0, 1].map(|column| row.try_get::<String, _>(column).unwrap_or_default());
        Some((serde_json::from_str(&state).ok()?, moves.split_whitespace().count()))
    }))
}

/// Gives an object each field of `usual` that it lacks.
fn fill(object: &mut Value, usual: &Value) -> Option<()> {
    for (name, value) in usual.as_object()? {
        object.as_object_mut()?.entry(name).or_insert_with(|| value.clone());
    }
    Some(())
}

fn whole_game(mut state: Value) -> Option<Value> {
    let [called, call_backs, paused] =
        ["called", "call_backs", "paused"].map(|name| state.as_object_mut()?.remove(name));
    if let Some(wait) = state.pointer_mut("/phase/Waiting") {
        let cause = paused.map_or(json!("Start"), |stones| json!({"Pause": stones}));
        let (called, call_backs) = (called.unwrap_or(json!([false, false])), call_backs.unwrap_or(json!(0)));
        fill(wait, &json!({"called": called, "call_backs": call_backs, "cause": cause}))?;
    } else if let Some(over) = state.pointer_mut("/phase/Over") {
        fill(over, &json!({"stones": "Revealed"}))?;
    }
    let timer = json!({"Running": {"spent_ms": 0, "is_warned": false}});
    let languages = json!({"public": "en", "readers": ["en", "en"]});
    fill(&mut state, &json!({"timer": timer, "languages": languages, "is_shared": false})).map(|()| state)
}

/// What a match lacks is taken from its games.
async fn whole_match(connection: &mut AnyConnection, id: i64) -> sqlx::Result<Option<Value>> {
    let row = query("SELECT state FROM matches WHERE id = $1").bind(id).fetch_optional(&mut *connection).await?;
    let state = row.and_then(|row| serde_json::from_str::<Value>(row.try_get(0).ok()?).ok());
    let Some(mut state) = state.filter(Value::is_object) else { return Ok(None) };
    let first_id = state["games"][0].as_i64().unwrap_or(0);
    let (first, moves) = game(connection, first_id).await?.unwrap_or_default();

    let (is_live, ended) = (state["result"].is_null(), &first["phase"]["Over"]);
    let has_moved = |side| !ended.is_null() && moves > usize::from(first["first"] != side);
    let is_idle = ["A", "B"].map(|side| is_live && !has_moved(side));
    let was_seen = !ended.is_null() && (ended["stones"] != "Hidden" || moves > 0);
    let zero = json!({"secs": 0, "nanos": 0});
    for win in state["wins"].as_array_mut().into_iter().flatten().filter(|win| win.is_object() && win["time"].is_null())
    {
        // A finished match keeps the figure that decided it, which was the time for each move.
        let used = first["clock"]["used_ms"][usize::from(win["winner"] == "B")].as_u64().unwrap_or(0);
        let pace = win.as_object_mut().and_then(|win| win.remove("pace")).filter(|_| !is_live);
        win["time"] = pace.unwrap_or(json!({"secs": used / 1000, "nanos": used % 1000 * 1_000_000}));
    }
    Ok(fill(&mut state, &json!({"is_idle": is_idle, "was_seen": was_seen, "used": [zero, zero]})).map(|()| state))
}
