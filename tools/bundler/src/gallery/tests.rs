use super::*;

fn row(name: &str, summary: &str) -> String {
    format!("| [![](pictures/{name}.png)]({name}.rs) | [{name}]({name}.rs) | {summary} |\n")
}

#[test]
fn examples_keep_the_order_of_the_table() {
    let readme = format!("# Examples\n\n| | | |\n|---|---|---|\n{}{}", row("window", "One."), row("cube", "Two."));
    let expected = [Example { name: "window", summary: "One." }, Example { name: "cube", summary: "Two." }];
    assert_eq!(examples(&readme).unwrap(), expected);
}

#[test]
fn a_wrong_row_is_named_by_its_line() {
    for wrong in [row("cube", "Two.").replace("[cube]", "[cubes]"), row("../cube", "Two."), row("", "Two.")] {
        let error = examples(&(row("window", "One.") + &wrong)).unwrap_err();
        assert!(error.to_string().starts_with("line 2 "), "{error}");
    }
    assert!(examples("# Examples").unwrap_err().to_string().contains("no table"));
}

#[test]
fn a_summary_is_escaped_and_its_code_marked() {
    assert_eq!(prose("A `Vec<u8>` & more."), "A <code>Vec&lt;u8&gt;</code> &amp; more.");
}

#[test]
fn braces_in_a_source_are_not_slots() {
    assert_eq!(fill("{{source}} {{name}}", &[("source", "{{name}}"), ("name", "cube")]), "{{name}} cube");
}

#[test]
fn an_example_brings_the_files_that_it_names() {
    let folder = tempfile::tempdir().unwrap();
    let main = "// include_str!(\"notes.txt\")\n#[path = \"parts/notes.rs\"]\nmod notes;\nmod kit;\n\
                f(include_str!(\"lava.wgsl\"), include_bytes!(\"art/a.png\"), include_str!(\"lava.wgsl\"));";
    write(&folder.path().join("main.rs"), main).unwrap();
    write(&folder.path().join("kit.rs"), "include_str!(\"deep.txt\")").unwrap();
    for name in ["notes.txt", "notes.rs", "parts/notes.rs", "lava.wgsl", "art/a.png", "deep.txt"] {
        write(&folder.path().join(name), name).unwrap();
    }
    let files = files_of(&folder.path().join("main.rs")).unwrap();
    let names: Vec<_> = files.iter().map(|file| &file.name).collect();
    assert_eq!(names, ["main.rs", "notes.rs", "kit.rs", "lava.wgsl", "a.png", "deep.txt"]);
    assert_eq!(files[1].bytes, b"parts/notes.rs");
}
