//! Mistakes that a game can go on past. Each kind is logged once, since it would otherwise come again in every frame.

use std::{cell::RefCell, collections::BTreeMap};

thread_local! {
    static LOGGED: RefCell<BTreeMap<&'static str, String>> = const { RefCell::new(BTreeMap::new()) };
}

/// Logs an error, unless one of its `kind` has been logged.
#[cold]
pub(crate) fn report(kind: &'static str, message: &dyn Fn() -> String) {
    LOGGED.with_borrow_mut(|logged| {
        logged.entry(kind).or_insert_with(|| {
            let message = message();
            log::error!("{message}");
            message
        });
    });
}

/// Whether the numbers of a `kind` of thing are all finite. If they aren't, the thing is `shown` in the log.
#[inline]
pub(crate) fn are_finite(kind: &'static str, numbers: &[f32], shown: impl Fn() -> String) -> bool {
    let are_finite = numbers.iter().all(|number| number.is_finite());
    if !are_finite {
        report(kind, &|| format!("a {kind} can't have a NaN or an infinite number: {}", shown()));
    }
    are_finite
}

/// What this thread has logged for a kind.
#[cfg(test)]
pub(crate) fn logged(kind: &str) -> String {
    LOGGED.with_borrow(|logged| logged.get(kind).cloned().unwrap_or_default())
}
