use super::*;

fn offline(dir: &Path) -> Result<()> {
    Offline { dir: dir.into(), title: "A \"game\"".into(), lang: "en".into(), saves: None }.write()
}

#[test]
fn every_page_is_linked_once_by_a_relative_address() {
    let folder = tempfile::tempdir().unwrap();
    let dir = folder.path();
    for page in ["index.html", "a/b/play.html"] {
        write(&dir.join(page), "<head></head><p></head>").unwrap();
    }
    offline(dir).unwrap();
    offline(dir).unwrap();
    for (page, script) in [("index.html", r#"src="offline.js""#), ("a/b/play.html", r#"src="../../offline.js""#)] {
        let page = read_text(&dir.join(page)).unwrap();
        assert_eq!(page.matches(script).count(), 1, "{page}");
    }
    let manifest: serde_json::Value = read_text(&dir.join("manifest.json")).unwrap().parse().unwrap();
    assert_eq!(manifest["name"], "A \"game\"");
    assert_eq!(manifest["start_url"], "./index.html");
}

#[test]
fn a_folder_that_is_no_site_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    assert!(offline(folder.path()).unwrap_err().to_string().contains("no index.html"));
    write(&folder.path().join("index.html"), "<p>").unwrap();
    assert!(offline(folder.path()).unwrap_err().to_string().contains("index.html has no </head>"));
}
