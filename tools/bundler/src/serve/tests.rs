use super::*;

/// Serves `site/` of a folder that also holds `private.txt`, and returns the answer to one request.
fn ask(request: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    for name in ["site/index.html", "site/oyun/index.html", "site/a ğ.wasm", "site/program.js", "private.txt"] {
        crate::write(&folder.path().join(name), format!("this is {name}")).unwrap();
    }
    #[cfg(unix)]
    std::os::unix::fs::symlink("../private.txt", folder.path().join("site/link.txt")).unwrap();

    let site = Site::open(&folder.path().join("site"), 0).unwrap();
    let mut stream = TcpStream::connect(site.address).unwrap();
    thread::spawn(move || site.serve());
    write!(stream, "{request} HTTP/1.1\r\nConnection: close\r\n\r\n").unwrap();
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    answer
}

#[test]
fn files_come_with_their_types() {
    for (url, kind, file) in [
        ("/?seed=7", "text/html", "index.html"),
        ("/oyun/", "text/html", "oyun/index.html"),
        ("/program.js", "text/javascript", "program.js"),
        ("/a%20%C4%9F.wasm", "application/wasm", "a ğ.wasm"),
    ] {
        let answer = ask(&format!("GET {url}"));
        assert!(answer.contains(&format!("Content-Type: {kind}")), "{answer}");
        assert!(answer.ends_with(&format!("this is site/{file}")), "{answer}");
    }
}

#[test]
fn a_folder_gets_its_slash_and_keeps_its_query() {
    assert!(ask("GET /oyun?lang=en").contains("Location: ./oyun/?lang=en\r\n"));
}

#[test]
fn nothing_outside_the_folder_is_served() {
    for url in ["/../private.txt", "/%2e%2e%2fprivate.txt", "/link.txt", "/missing", "/%", "/%ff", "/%00"] {
        assert!(ask(&format!("GET {url}")).starts_with("HTTP/1.1 404"), "{url}");
    }
    assert!(ask("DELETE /index.html").starts_with("HTTP/1.1 501"));
}
