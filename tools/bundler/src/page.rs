//! The page that runs one program: a canvas that fills the window, a loading bar, and the program's builds.

use std::{
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};

use crate::{
    html::{escape, fill, page_address, save_folder, script},
    icon,
    pack::{Effort, base85, gzip, pack, unpacked_length},
    read, read_text, write,
};

const PROGRAM: &str = "program.bin";
const FALLBACK: &str = "fallback.bin";
const NOTICES: &str = "licenses.txt";
const HOME_LINK: &str = "<link id=\"misket-home\" rel=\"home\" href=\"";

#[derive(Default, clap::Args)]
pub struct Page {
    /// What `cargo build --target wasm32-unknown-unknown` made
    pub wasm: PathBuf,
    /// A build with the `webgl` feature, to be downloaded instead by a browser that has no WebGPU
    #[arg(long, value_name = "WASM", conflicts_with = "single")]
    pub fallback: Option<PathBuf>,
    /// The page's title
    #[arg(long)]
    pub title: String,
    /// The folder to write to
    #[arg(long, value_name = "DIR")]
    pub out: PathBuf,
    /// Put everything in one file, which opens without a server
    #[arg(long)]
    pub single: bool,
    /// The language of the page's own messages, unless its address has ?lang= or the player has chosen English
    #[arg(long, default_value = "en", value_parser = ["en", "tr"])]
    pub lang: String,
    /// The name that the program gives to `App::saving_as`; by default, the folder is named after the title
    #[arg(long, value_name = "NAME")]
    pub saves: Option<String>,
    /// The page that `ctx.leave()` goes back to; a folder stands for its index.html
    #[arg(long, value_name = "URL")]
    pub home: Option<String>,
    /// A text file of the licences that must go with the program
    #[arg(long, value_name = "FILE")]
    pub notices: Option<PathBuf>,
    /// Take up to a minute to make the main build a few percent smaller
    #[arg(long)]
    pub squeeze: bool,
    /// Pack quickly, and larger, for trying a page out
    #[arg(long, conflicts_with = "squeeze")]
    pub hurry: bool,
}

impl Page {
    /// Writes the page as the file `name`, unless it is there and was made from the same things.
    pub fn write(&self, name: &str) -> Result<()> {
        let wasm = read_wasm(&self.wasm)?;
        let fallback = self.fallback.as_deref().map(read_wasm).transpose()?;
        let notices = self.notices.as_deref().map(read_text).transpose()?;

        let stamp = stamp((&wasm, &fallback, &notices, self.single, self.squeeze, self.hurry, self.html("", "")));
        let path = self.out.join(name);
        let parts = [(PROGRAM, true), (FALLBACK, fallback.is_some()), (NOTICES, notices.is_some())];
        let complete = self.single || parts.iter().all(|&(file, needed)| !needed || self.out.join(file).is_file());
        if complete && fs::read_to_string(&path).is_ok_and(|page| page.contains(&stamp)) {
            return Ok(());
        }

        let effort = if self.hurry { Effort::Least } else { Effort::Usual };
        let packed =
            pack(&wasm, if self.squeeze { Effort::Most } else { effort }).with_context(|| cant_bundle(&self.wasm))?;
        let mut parts = self.part("program", PROGRAM, &packed)?;
        if let Some((fallback, path)) = fallback.zip(self.fallback.as_ref()) {
            let packed =
                if fallback == wasm { packed } else { pack(&fallback, effort).with_context(|| cant_bundle(path))? };
            parts += &self.part("fallback", FALLBACK, &packed)?;
        }
        match notices {
            Some(text) if self.single => parts += &self.part("licenses", NOTICES, &gzip(text.as_bytes())?)?,
            // The mark tells a browser that the text is UTF-8 where the host doesn't.
            Some(text) => {
                write(&self.out.join(NOTICES), format!("\u{feff}{text}"))?;
                parts += &format!("<link rel=\"license\" href=\"{NOTICES}\">\n");
            }
            None => {}
        }
        write(&path, self.html(&stamp, &parts))
    }

    /// The element that gives `play.js` some gzipped bytes: in itself, or as the address of a file beside the page.
    fn part(&self, name: &str, file: &str, bytes: &[u8]) -> Result<String> {
        let lengths = format!("data-unpacked=\"{}\" data-bytes=\"{}\"", unpacked_length(bytes), bytes.len());
        let start = format!("<script id=\"misket-{name}\" type=\"application/gzip\" {lengths}");
        if self.single {
            return Ok(format!("{start}>{}</script>\n", base85(bytes)));
        }
        write(&self.out.join(file), bytes)?;
        // An address that changes with the bytes can be cached for ever.
        Ok(format!("{start} data-src=\"{file}?{}\"></script>\n", stamp(bytes)))
    }

    fn html(&self, stamp: &str, parts: &str) -> String {
        let home = self.home.as_ref().map(|url| format!("{HOME_LINK}{}\">\n", escape(&page_address(url))));
        let loader = script(&[
            include_str!("../pages/language.js"),
            include_str!("../pages/messages.js"),
            include_str!("../pages/download.js"),
            include_str!("../pages/graphics.js"),
            include_str!("../pages/play.js"),
        ]);
        let slots =
            [("home", home.as_deref().unwrap_or_default()), ("stamp", stamp), ("loader", &loader), ("parts", parts)];
        fill_page(include_str!("../pages/play.html"), &self.title, &self.lang, self.saves.as_deref(), &slots)
    }
}

/// Fills a page's own `slots`, and those that every page of a game has.
pub fn fill_page(template: &str, title: &str, lang: &str, saves: Option<&str>, slots: &[(&str, &str)]) -> String {
    let folder = save_folder(saves, title);
    let (saves, title, icon) = (escape(&folder), escape(title), icon::address());
    let shared = [
        ("lang", lang),
        ("saves", &saves),
        ("title", &title),
        ("icon", &icon),
        ("marble", include_str!("../pages/marble.svg")),
        ("style", include_str!("../pages/play.css")),
    ];
    fill(template, &[&shared, slots].concat())
}

/// A page without its way home, if that leads out of the folder that `top` leads up to.
pub fn without_home_above(page: &str, top: &str) -> String {
    let leads_out =
        |url: &str| url.starts_with(&format!("{top}../")) || (url.starts_with('/') && !url.starts_with("//"));
    page.split_inclusive('\n').filter(|line| !line.strip_prefix(HOME_LINK).is_some_and(leads_out)).collect()
}

fn cant_bundle(path: &Path) -> String {
    format!("can't bundle {}", path.display())
}

fn read_wasm(path: &Path) -> Result<Vec<u8>> {
    let wasm = read(path)?;
    ensure!(wasm.starts_with(b"\0asm"), "{} is not a WebAssembly file", path.display());
    Ok(wasm)
}

fn stamp(contents: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    (contents, env!("CARGO_PKG_VERSION")).hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
