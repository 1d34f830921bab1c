//! Reading single fields of Discord's JSON, so that an odd value anywhere else does no harm.

use serde_json::Value;

/// Names a field that is missing or has the wrong form, as a JSON pointer. It never holds the value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadField(pub &'static str);

pub type Field<T> = Result<T, BadField>;

pub fn text<'a>(json: &'a Value, field: &'static str) -> Field<&'a str> {
    json.pointer(field).and_then(Value::as_str).ok_or(BadField(field))
}

/// A whole number. Discord writes the large ones as text.
pub fn number<T: TryFrom<u128>>(json: &Value, field: &'static str) -> Field<T> {
    let number = json.pointer(field).and_then(|value| match value {
        Value::String(digits) => digits.parse().ok(),
        _ => value.as_u64().map(u128::from),
    });
    number.and_then(|number| number.try_into().ok()).ok_or(BadField(field))
}

pub fn id(json: &Value, field: &'static str) -> Field<i64> {
    number(json, field).ok().filter(|&id| id > 0).ok_or(BadField(field))
}

/// The lowest 64 of a set of flags, or none if the field is absent. Discord adds new flags at the top.
pub fn bits(json: &Value, field: &'static str) -> u64 {
    number::<u128>(json, field).ok().and_then(|all| (all & u128::from(u64::MAX)).try_into().ok()).unwrap_or(0)
}
