//! What a script can ask about the UI as it is drawn.

use serde_json::{Value, json};

use super::{Order, Outcome};
use crate::{app::Session, math::Rect, ui::Tree};

pub(super) fn expect(session: &mut Session, text: &str, wanted: bool) -> Outcome<Order> {
    session.lay_out(false);
    let tree = &session.tree;
    match tree.described().flat_map(|node| [tree.label(node), tree.text(node)]).find(|label| label.contains(text)) {
        Some(label) if !wanted => Err(format!("it is on screen, in \"{label}\"")),
        None if wanted => Err(format!("it is not on screen; {}", labels_on_screen(&session.tree))),
        _ => Ok(Order::Wait(0)),
    }
}

pub(super) fn labels_on_screen(tree: &Tree) -> String {
    let labels: Vec<_> = tree.described().map(|node| format!("\"{}\"", tree.label(node))).collect();
    if labels.is_empty() { "there are no labels".into() } else { format!("the labels are {}", labels.join(", ")) }
}

/// Every node on screen that has a role and a label.
pub(super) fn nodes(session: &mut Session) -> Value {
    session.lay_out(false);
    let (tree, focused) = (&session.tree, session.ctx.ui.focused_id(&session.tree));
    let nodes = tree.described().map(|node| {
        without_nulls(json!({
            "role": node.role,
            "label": tree.label(node),
            "description": Some(tree.description(node)).filter(|text| !text.is_empty()),
            "rect": numbers(node.rect),
            "value": node.field.map(|_| tree.value(node)),
            "checked": node.checked,
            "disabled": node.disabled.then_some(true),
            "focused": (node.id.is_some() && node.id == focused).then_some(true),
        }))
    });
    nodes.collect()
}

/// Left, top, width and height, to a tenth of a pixel.
pub(super) fn numbers(rect: Rect) -> [f64; 4] {
    [rect.min.x, rect.min.y, rect.size().x, rect.size().y].map(|pixels| (f64::from(pixels) * 10.0).round() / 10.0)
}

pub(super) fn without_nulls(mut object: Value) -> Value {
    if let Some(fields) = object.as_object_mut() {
        fields.retain(|_, value| !value.is_null());
    }
    object
}
