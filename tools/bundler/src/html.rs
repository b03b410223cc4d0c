//! Fills in the templates of `pages/`.

pub use html_escape::encode_double_quoted_attribute as escape;

/// Replaces each `{{name}}` by its HTML. It takes one pass, so braces in what is put in stay as they are.
pub fn fill(template: &str, slots: &[(&str, &str)]) -> String {
    let mut pieces = template.split("{{");
    let mut page = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (name, rest) = piece.split_once("}}").expect("a template closes its braces");
        let (_, html) = slots.iter().find(|(slot, _)| *slot == name).expect("a template's slots are all given");
        page.extend([html, rest]);
    }
    page
}
