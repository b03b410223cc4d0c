use super::*;

/// What a browser would show.
fn shown(html: &str) -> String {
    let text: String = html.split('<').map(|piece| piece.split_once('>').map_or(piece, |(_, text)| text)).collect();
    html_escape::decode_html_entities(&text).into_owned()
}

#[test]
fn any_text_is_shown_as_it_was_written() {
    let own_source = include_str!("../highlight.rs");
    for source in [own_source, "let ğ = \"</pre><b>&amp;\n\n🧠\";\n", "\"never closed\n", "r#\"nor this\n", "'\\\n"]
    {
        assert_eq!(shown(&highlight(source)), source);
    }
}

#[test]
fn a_token_ends_where_rust_ends_it() {
    for (text, first, class) in [
        ("// a \"note\"\nlet", "// a \"note\"", Some("comment")),
        (r#""a \" // b", c"#, r#""a \" // b""#, Some("string")),
        (r##"r#"a "b""#;"##, r##"r#"a "b""#"##, Some("string")),
        ("'\"' | 'x'", "'\"'", Some("string")),
        ("'a, 'b>", "'", None),
        ("fn main", "fn", Some("keyword")),
        ("format!(", "format", Some("call")),
        ("Vec3::Y", "Vec3", Some("type")),
        ("radius * 2", "radius", None),
    ] {
        assert_eq!(token(text), Some((first.len(), class)), "{text}");
    }
}
