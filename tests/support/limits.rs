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

pub fn check_form(form: &Value) -> Result<(), String> {
    let has = |text: &Value, most| text.as_str().is_some_and(|text| (1..=most).contains(&text.chars().count()));
    let is_right = |input: &Value| {
        let most = input["max_length"].as_u64().and_then(|most| most.try_into().ok()).unwrap_or(0);
        has(&input["label"], 45)
            && has(&input["custom_id"], 100)
            && (input["value"].is_null() || has(&input["value"], most))
    };
    let rows = form["components"].as_array().filter(|rows| (1..=5).contains(&rows.len()));
    let has_inputs = rows.is_some_and(|rows| rows.iter().all(|row| is_right(&row["components"][0])));
    (has(&form["title"], 45) && has(&form["custom_id"], 100) && has_inputs)
        .then_some(())
        .ok_or(format!("a bad form: {form}"))
}
