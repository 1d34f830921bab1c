//! Discord's limits on a message, with twilight as a second opinion.

use std::collections::HashSet;

use serde_json::Value;
use twilight_model::channel::message::{Component, Embed};

/// Checks the JSON of a message that the bot sends.
pub fn check_message(body: &Value) -> Result<(), String> {
    let content = body["content"].as_str().ok_or("an edit would keep the old content")?;
    let rows = body["components"].as_array().ok_or("an edit would keep the old controls")?;
    let mut embeds = body["embeds"].as_array().ok_or("an edit would keep the old embeds")?.clone();
    if !body["allowed_mentions"]["parse"].as_array().is_some_and(|kinds| kinds.iter().all(|kind| kind == "users")) {
        return Err("mentions of roles and of everyone are not switched off".into());
    }
    if content.trim().is_empty() && embeds.is_empty() {
        return Err("the message is empty".into());
    }
    for embed in &mut embeds {
        embed["type"] = "rich".into();
    }
    let embeds: Vec<Embed> = serde_json::from_value(embeds.into()).map_err(|error| error.to_string())?;
    let components: Vec<Component> = serde_json::from_value(rows.clone().into()).map_err(|error| error.to_string())?;
    twilight_validate::message::content(content)
        .and(twilight_validate::message::embeds(&embeds))
        .and(twilight_validate::message::components(&components, false))
        .map_err(|error| format!("{error:?}"))?;

    let mut ids = HashSet::new();
    for control in rows.iter().flat_map(|row| row["components"].as_array().unwrap()) {
        let entries = control["options"].as_array().map_or(&[][..], Vec::as_slice);
        let values: HashSet<_> = entries.iter().map(|entry| &entry["value"]).collect();
        if !ids.insert(&control["custom_id"]) || values.len() < entries.len() {
            return Err(format!("{control} repeats an id"));
        }
    }
    Ok(())
}
