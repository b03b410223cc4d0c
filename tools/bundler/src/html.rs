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

/// Scripts of `pages/` as one, in a block, so that they share their names with each other and with nothing else.
pub fn script(parts: &[&str]) -> String {
    format!("\"use strict\";\n{{\n{}}}\n", parts.join("\n"))
}

/// Adds `index.html` to a relative address of a folder, which some hosts refuse.
pub fn page_address(url: &str) -> String {
    let (path, rest) = url.split_at(url.find(['?', '#']).unwrap_or(url.len()));
    let is_relative = !path.is_empty() && !path.starts_with('/') && !path.contains(':');
    match path.rsplit('/').next() {
        Some("") if is_relative => format!("{path}index.html{rest}"),
        Some("." | "..") if is_relative => format!("{path}/index.html{rest}"),
        _ => url.into(),
    }
}

/// Where `language.js` finds the settings: in the folder given, or in the one that `App::new` makes of a title.
pub fn save_folder(given: Option<&str>, title: &str) -> String {
    let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    given.map_or_else(
        || ["misket"].into_iter().chain(words).collect::<Vec<_>>().join("-").to_ascii_lowercase(),
        Into::into,
    )
}

#[cfg(test)]
mod tests;
