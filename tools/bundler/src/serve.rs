//! A file server for trying a site out. It listens on 127.0.0.1 and gives out nothing beyond its folder.
//!
//! Each connection gets a thread and one answer. `tiny_http` would do as much, but its thread pool can leave a
//! connection waiting when a browser opens several at once.

use std::{
    fs,
    io::{self, BufRead, BufReader, Read, Write},
    net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream},
    path::{Path, PathBuf},
    thread,
};

use anyhow::{Context, Result, ensure};

/// A request that is any longer gets no answer.
const MAX_REQUEST_BYTES: u64 = 256 << 10;

pub struct Site {
    pub address: SocketAddr,
    root: PathBuf,
    listener: TcpListener,
}

struct Answer {
    status: &'static str,
    header: String,
    body: Vec<u8>,
}

impl Site {
    pub fn open(folder: &Path, port: u16) -> Result<Self> {
        let root = folder.canonicalize().with_context(|| format!("can't serve {}", folder.display()))?;
        ensure!(root.is_dir(), "can't serve {}: it is not a folder", folder.display());
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
            .with_context(|| format!("can't listen on port {port} (--port chooses another)"))?;
        Ok(Self { address: listener.local_addr()?, root, listener })
    }

    /// Answers requests until the program is stopped.
    pub fn serve(&self) {
        thread::scope(|scope| {
            for stream in self.listener.incoming().flatten() {
                // A browser that hangs up is no error.
                scope.spawn(move || self.converse(&stream).ok());
            }
        });
    }

    fn converse(&self, mut stream: &TcpStream) -> io::Result<()> {
        let mut lines = BufReader::new(stream.take(MAX_REQUEST_BYTES)).split(b'\n');
        let mut next_line = || lines.next().unwrap_or_else(|| Err(io::ErrorKind::UnexpectedEof.into()));
        let request = next_line()?;
        // No header matters here, but closing with any unread would reset the connection.
        while !next_line()?.trim_ascii().is_empty() {}

        let request = String::from_utf8_lossy(&request);
        let Answer { status, header, body } = match request.split(' ').collect::<Vec<_>>()[..] {
            ["GET" | "HEAD", url, _] => self.find(url).unwrap_or_else(|| refusal("404 Not Found")),
            _ => refusal("501 Not Implemented"),
        };
        let head = format!(
            "HTTP/1.1 {status}\r\n{header}\r\nContent-Length: {}\r\nCache-Control: no-cache\r\nConnection: close\r\n\r\n",
            body.len()
        );
        stream.write_all(head.as_bytes())?;
        if request.starts_with("HEAD ") { Ok(()) } else { stream.write_all(&body) }
    }

    fn find(&self, url: &str) -> Option<Answer> {
        let (address, query) = url.split_at(url.find('?').unwrap_or(url.len()));
        let mut path = self.inside(&self.root.join(decode(address)?.trim_start_matches('/')))?;
        if path.is_dir() {
            // Without its last slash, a folder's relative links would lead to its neighbours.
            if !address.ends_with('/') {
                let header = format!("Location: ./{}/{query}", address.rsplit('/').next()?);
                return Some(Answer { status: "302 Found", header, body: Vec::new() });
            }
            path = self.inside(&path.join("index.html"))?;
        }
        let kind = mime_guess::from_path(&path).first_or_octet_stream();
        let charset = if kind.type_() == "text" { "; charset=utf-8" } else { "" };
        Some(Answer { status: "200 OK", header: format!("Content-Type: {kind}{charset}"), body: fs::read(path).ok()? })
    }

    /// Where `path` really leads, after `..` and links, if that is inside the folder.
    fn inside(&self, path: &Path) -> Option<PathBuf> {
        path.canonicalize().ok().filter(|path| path.starts_with(&self.root))
    }
}

fn refusal(status: &'static str) -> Answer {
    Answer { status, header: "Content-Type: text/plain".into(), body: status.into() }
}

/// Undoes a URL's `%20`s.
fn decode(address: &str) -> Option<String> {
    let mut pieces = address.split('%');
    let mut bytes = pieces.next()?.as_bytes().to_vec();
    for piece in pieces {
        let (digits, rest) = piece.split_at_checked(2)?;
        bytes.push(u8::from_str_radix(digits, 16).ok()?);
        bytes.extend(rest.bytes());
    }
    String::from_utf8(bytes).ok()
}

#[cfg(test)]
mod tests;
