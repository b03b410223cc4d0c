//! Three-way merges of JSON: of a change that waited with what was stored meanwhile, and of a change with the fields
//! that only a newer version knows.

use rustc_hash::FxHashMap;
use serde_json::Value;

use super::{Pending, Save};

/// Makes the pending changes again, on what is stored now.
pub(super) fn rebase<T: Save>(stored: T, stored_json: &Value, Pending { before, after, .. }: &Pending) -> T {
    let Ok(ours) = T::deserialize(after) else { return stored };
    if stored_json == before {
        return ours;
    }
    // Halves of two documents may not make a whole one.
    let merged = T::deserialize(three_way(before, after, stored_json)).or_else(|_| T::deserialize(stored_json));
    let mut merged = merged.unwrap_or_default();
    merged.reconcile(&T::deserialize(before).unwrap_or_default(), &ours, &stored);
    merged
}

fn three_way(before: &Value, ours: &Value, stored: &Value) -> Value {
    match (ours, stored) {
        _ if ours == before => stored.clone(),
        _ if stored == before => ours.clone(),
        (Value::Object(our_fields), Value::Object(stored_fields)) => {
            let names = stored_fields.keys().chain(our_fields.keys().filter(|name| !stored_fields.contains_key(*name)));
            let merged = names.filter_map(|name| {
                let value = match (our_fields.get(name), stored_fields.get(name)) {
                    (Some(ours), Some(stored)) => three_way(&before[name], ours, stored),
                    // The other side has removed it, unless this side has added or changed it.
                    (only, None) | (None, only) => only.filter(|&only| before.get(name) != Some(only))?.clone(),
                };
                Some((name.clone(), value))
            });
            merged.collect()
        }
        (Value::Array(ours), Value::Array(stored)) => lists(before.as_array().map_or(&[], Vec::as_slice), ours, stored),
        (Value::Number(our_number), Value::Number(stored_number)) => {
            let moved = |number: &serde_json::Number| number.as_f64().unwrap_or(0.0) - before.as_f64().unwrap_or(0.0);
            if moved(our_number) / moved(stored_number) > 1.0 { ours.clone() } else { stored.clone() }
        }
        _ => stored.clone(),
    }
}

fn lists(before: &[Value], ours: &[Value], stored: &[Value]) -> Value {
    // Numbers or flags whose count never changes are slots, each with a meaning of its own.
    let is_slots =
        |list: &[Value]| list.len() == before.len() && list.iter().all(|it| it.is_number() || it.is_boolean());
    if is_slots(ours) && is_slots(stored) {
        return before
            .iter()
            .zip(ours)
            .zip(stored)
            .map(|((before, ours), stored)| three_way(before, ours, stored))
            .collect();
    }
    let mut removed = Bag::of(before);
    let added: Vec<_> = ours.iter().filter(|element| removed.take(element).is_none()).collect();
    stored.iter().filter(|element| removed.take(element).is_none()).chain(added).cloned().collect()
}

/// `after`, with whatever `raw` holds that was lost in reading it as `before`.
pub(super) fn keep_unknown(raw: &Value, before: &Value, after: &Value) -> Value {
    match (raw, before, after) {
        _ if raw == before => after.clone(),
        (Value::Object(raw_fields), Value::Object(known), Value::Object(fields)) => {
            let unknown = raw_fields.iter().filter(|(name, _)| !known.contains_key(*name));
            let known =
                fields.iter().map(|(name, value)| (name.clone(), keep_unknown(&raw[name], &before[name], value)));
            unknown.map(|(name, value)| (name.clone(), value.clone())).chain(known).collect()
        }
        (Value::Array(raw), Value::Array(before), Value::Array(after)) if raw.len() == before.len() => {
            let mut unclaimed = Bag::of(before);
            let mut origins: Vec<_> = after.iter().map(|element| unclaimed.take(element)).collect();
            // If one element has gone and one has come, it is the same one, changed.
            let mut gone = unclaimed.0.into_values().flatten();
            if let (Some(only), None, true) = (gone.next(), gone.next(), after.len() == before.len()) {
                origins.iter_mut().for_each(|origin| _ = origin.get_or_insert(only));
            }
            let keep = |(element, origin): (&Value, Option<usize>)| {
                origin.map_or_else(|| element.clone(), |at| keep_unknown(&raw[at], &before[at], element))
            };
            after.iter().zip(origins).map(keep).collect()
        }
        _ => after.clone(),
    }
}

/// A list's elements, each with the places where it stands, the last first.
struct Bag<'a>(FxHashMap<&'a Value, Vec<usize>>);

impl<'a> Bag<'a> {
    fn of(list: &'a [Value]) -> Self {
        let mut places = FxHashMap::<_, Vec<_>>::default();
        list.iter().enumerate().rev().for_each(|(at, element)| places.entry(element).or_default().push(at));
        Self(places)
    }

    fn take(&mut self, element: &'a Value) -> Option<usize> {
        self.0.get_mut(element)?.pop()
    }
}
