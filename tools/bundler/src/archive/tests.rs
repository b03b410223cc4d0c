use std::{collections::BTreeMap, io::Read, path::Path};

use clap::Parser;

use super::*;
use crate::Command;

fn unzip(dir: &Path, out: &Path) -> BTreeMap<String, Vec<u8>> {
    Archive { dir: dir.into(), out: out.into() }.write().unwrap();
    let mut zip = zip::ZipArchive::new(Cursor::new(read(out).unwrap())).unwrap();
    let entries = (0..zip.len()).map(|index| {
        let (mut file, mut bytes) = (zip.by_index(index).unwrap(), Vec::new());
        file.read_to_end(&mut bytes).unwrap();
        (file.enclosed_name().unwrap().to_str().unwrap().replace('\\', "/"), bytes)
    });
    entries.collect()
}

fn page_with_home(home: &str) -> String {
    format!("<head>\n<link id=\"misket-home\" rel=\"home\" href=\"{home}\">\n</head>")
}

#[test]
fn a_game_of_a_site_is_zipped_with_all_it_needs_and_no_link_out() {
    let folder = tempfile::tempdir().unwrap();
    let site = folder.path().join("site");
    write(&site.join("index.html"), "<head></head>").unwrap();
    write(&site.join("game/index.html"), page_with_home("../index.html")).unwrap();
    write(&site.join("game/help/more.html"), page_with_home("../index.html")).unwrap();
    write(&site.join("game/program.bin"), [0x1f, 0x8b, 0]).unwrap();
    let Command::Offline(offline) = Command::parse_from(["", "offline", site.to_str().unwrap(), "--title", "A"]) else {
        unreachable!()
    };
    offline.write().unwrap();

    let files = unzip(&site.join("game"), &folder.path().join("game.zip"));
    let mut expected = [&["help/more.html", "index.html", "program.bin"][..], &offline::FILES].concat();
    expected.sort_unstable();
    assert_eq!(files.keys().collect::<Vec<_>>(), expected);
    assert_eq!(files["program.bin"], [0x1f, 0x8b, 0]);
    let [top, below] = ["index.html", "help/more.html"].map(|name| str::from_utf8(&files[name]).unwrap());
    assert!(!top.contains("../") && top.contains(r#"src="offline.js""#), "{top}");
    assert!(below.contains(r#"href="../index.html""#) && below.contains(r#"src="../offline.js""#), "{below}");
}

#[test]
fn a_home_on_another_site_stays_and_a_zip_never_holds_itself() {
    let folder = tempfile::tempdir().unwrap();
    let (dir, page) = (folder.path(), page_with_home("https://example.org/"));
    write(&dir.join("index.html"), &page).unwrap();
    unzip(dir, &dir.join("game.zip"));
    assert_eq!(unzip(dir, &dir.join("game.zip")), [("index.html".into(), page.into_bytes())].into());
}

#[test]
fn a_folder_without_a_page_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let archive = Archive { dir: folder.path().into(), out: folder.path().join("game.zip") };
    assert!(archive.write().unwrap_err().to_string().contains("no index.html"));
}
