//! Between a save and its text: the envelope, upgrades, and rescuing what can be read of a damaged one.

use serde_json::{Value, json};
use serde_path_to_error::Segment;

use super::{Save, merge};

/// A longer document is written without indentation, which would double it.
const MOST_INDENTED_BYTES: usize = 32 << 10;
/// Each repair reads the document again. Past this many, a fault costs its whole top-level field.
const MOST_REPAIRS: usize = 200;

#[derive(Default)]
pub(super) struct Document<T> {
    pub content: T,
    /// The JSON that it was read from, upgraded and mended, with any fields that `T` doesn't know.
    pub envelope: Value,
    /// The first thing that was wrong with it.
    pub damage: Option<String>,
}

impl<T: Save> Document<T> {
    /// Stands for one of which nothing can be read.
    pub fn lost(why: String) -> Self {
        Self { damage: Some(why), ..Self::default() }
    }
}

/// A document from a later version of the game.
pub(super) struct Newer {
    pub version: u64,
}

/// Editors on Windows begin a file with a byte order mark.
pub(super) fn parse(text: &str) -> serde_json::Result<Value> {
    serde_json::from_str(text.trim_start_matches('\u{feff}'))
}

pub(super) fn decode<T: Save>(text: Option<&str>) -> Result<Document<T>, Newer> {
    let mut envelope = match text.map(parse) {
        None => return Ok(Document::default()),
        Some(Err(error)) => return Ok(Document::lost(error.to_string())),
        Some(Ok(envelope)) => envelope,
    };
    let version = match envelope["version"].as_u64() {
        None | Some(0) => return Ok(Document::lost("it has no version".into())),
        Some(version) if version > u64::from(T::VERSION) => return Err(Newer { version }),
        Some(version) => version as u32,
    };
    envelope["data"] = (version..T::VERSION).fold(envelope["data"].take(), |data, from| T::upgrade(from, data));
    Ok(match T::deserialize(&envelope["data"]) {
        Ok(content) => Document { content, envelope, damage: None },
        Err(error) => match salvage(&mut envelope["data"]) {
            Some(content) => Document { content, envelope, damage: Some(error.to_string()) },
            None => Document::lost(error.to_string()),
        },
    })
}

/// Mends `data` until it can be read. A bad value becomes the default's if that has one there, and otherwise goes; if
/// what held it can't do without it, that is the next bad value.
fn salvage<T: Save>(data: &mut Value) -> Option<T> {
    let default = serde_json::to_value(T::default()).ok()?;
    for repairs in 0..2 * MOST_REPAIRS {
        let error = match serde_path_to_error::deserialize(&*data) {
            Ok(content) => return Some(content),
            Err(error) => error,
        };
        let steps = error.path().iter().map_while(|segment| match segment {
            Segment::Seq { index } => Some(index.to_string()),
            Segment::Map { key } | Segment::Enum { variant: key } => Some(escape(key)),
            Segment::Unknown => None,
        });
        let mut steps: Vec<String> = steps.take(if repairs < MOST_REPAIRS { usize::MAX } else { 1 }).collect();
        if repairs < MOST_REPAIRS && error.path().iter().any(|segment| matches!(segment, Segment::Unknown)) {
            steps.extend(bad_key::<T>(data, &pointer(&steps), &error.to_string()));
        }
        while !repair(data, &default, &steps) {
            steps.pop()?;
        }
    }
    None
}

/// serde doesn't say which key of a map it couldn't read. It is the first with which this error comes back.
fn bad_key<T: Save>(data: &Value, pointer: &str, error: &str) -> Option<String> {
    let keys: Vec<_> = data.pointer(pointer)?.as_object()?.keys().enumerate().collect();
    let good = keys.partition_point(|&(last, _)| {
        let (mut trial, mut places) = (data.clone(), 0..);
        if let Some(Value::Object(map)) = trial.pointer_mut(pointer) {
            map.retain(|_, _| places.next() <= Some(last));
        }
        !serde_path_to_error::deserialize::<_, T>(&trial).is_err_and(|again| again.to_string() == error)
    });
    keys.get(good).map(|(_, key)| escape(key))
}

fn escape(key: &str) -> String {
    key.replace('~', "~0").replace('/', "~1")
}

fn pointer(steps: &[String]) -> String {
    steps.iter().map(|step| format!("/{step}")).collect()
}

/// Changes the value at the end of these steps of a JSON pointer, and returns whether it could.
fn repair(data: &mut Value, default: &Value, steps: &[String]) -> bool {
    let (Some(value), usual) = (data.pointer_mut(&pointer(steps)), default.pointer(&pointer(steps))) else {
        return false;
    };
    if let (Value::Object(fields), Some(Value::Object(usual))) = (&mut *value, usual)
        && let Some((name, missing)) = usual.iter().find(|(name, _)| !fields.contains_key(*name))
    {
        fields.insert(name.clone(), missing.clone());
        return true;
    }
    let Some((last, holder)) = steps.split_last() else { return false };
    if let Some(usual) = usual {
        return std::mem::replace(value, usual.clone()) != *usual;
    }
    match (data.pointer_mut(&pointer(holder)), last.parse()) {
        (Some(Value::Array(elements)), Ok(index)) => drop(elements.remove(index)),
        (Some(Value::Object(fields)), _) => drop(fields.remove(&last.replace("~1", "/").replace("~0", "~"))),
        _ => return false,
    }
    true
}

/// The document as JSON and as the text to store. It was `before` when it was read from `envelope`.
pub(super) fn encode<T: Save>(content: &T, envelope: Value, before: &Value) -> serde_json::Result<(Value, String)> {
    let after = serde_json::to_value(content)?;
    T::deserialize(&after)?;
    let mut envelope = if envelope.is_object() { envelope } else { json!({}) };
    // A field's old name, which `T` takes as an alias, looks unknown but can't stand beside the new one.
    let whole = merge::keep_unknown(&envelope["data"], before, &after);
    let is_sound = whole == after || T::deserialize(&whole).is_ok();
    (envelope["version"], envelope["data"]) = (T::VERSION.into(), if is_sound { whole } else { after.clone() });
    let text = serde_json::to_string(&envelope)?;
    Ok((after, if text.len() > MOST_INDENTED_BYTES { text + "\n" } else { format!("{envelope:#}\n") }))
}
