//! The page that runs one program: a canvas that fills the window, the JavaScript bindings and the wasm.

use std::{
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    io::Write,
    path::PathBuf,
};

use anyhow::{Context, Result, ensure};
use base64::prelude::*;
use flate2::{Compression, write::GzEncoder};
use wasm_bindgen_cli_support::Bindgen;

use crate::{
    html::{escape, fill, icon},
    read, write,
};

const BINDINGS: &str = "program.js";
const WASM: &str = "program.wasm";

#[derive(clap::Args)]
pub struct Page {
    /// What `cargo build --target wasm32-unknown-unknown` made
    pub wasm: PathBuf,
    /// The page's title
    #[arg(long)]
    pub title: String,
    /// The folder to write to
    #[arg(long, value_name = "DIR")]
    pub out: PathBuf,
    /// Put everything in one file, which opens without a server
    #[arg(long)]
    pub single: bool,
    /// The language of the page's own messages, unless its address has ?lang=
    #[arg(long, default_value = "en", value_parser = ["en", "tr"])]
    pub lang: String,
}

impl Page {
    /// Writes the page as the file `name`, unless it is there and was made from the same things.
    pub fn write(&self, name: &str) -> Result<()> {
        let wasm = read(&self.wasm)?;
        ensure!(wasm.starts_with(b"\0asm"), "{} is not a WebAssembly file", self.wasm.display());

        let mut hasher = DefaultHasher::new();
        (&wasm, self.single, self.html("", "", ""), env!("CARGO_PKG_VERSION")).hash(&mut hasher);
        let stamp = format!("{:016x}", hasher.finish());
        let path = self.out.join(name);
        let complete = self.single || [BINDINGS, WASM].iter().all(|file| self.out.join(file).is_file());
        if complete && fs::read_to_string(&path).is_ok_and(|page| page.contains(&stamp)) {
            return Ok(());
        }

        let (bindings, wasm) = bind(wasm).with_context(|| format!("can't bundle {}", self.wasm.display()))?;
        let (script, address) = if self.single {
            let script = format!("<script>{}</script>", bindings.replace("</script", r"<\/script"));
            (script, format!("data:application/gzip;base64,{}", BASE64_STANDARD.encode(gzip(&wasm)?)))
        } else {
            write(&self.out.join(BINDINGS), bindings)?;
            write(&self.out.join(WASM), wasm)?;
            // The stamp keeps a browser from pairing new bindings with the old wasm in its cache.
            (format!(r#"<script src="{BINDINGS}?{stamp}"></script>"#), format!("{WASM}?{stamp}"))
        };
        write(&path, self.html(&stamp, &script, &address))
    }

    fn html(&self, stamp: &str, bindings: &str, wasm_address: &str) -> String {
        let slots = [
            ("lang", self.lang.as_str()),
            ("title", &escape(&self.title)),
            ("icon", &icon()),
            ("stamp", stamp),
            ("style", include_str!("../pages/play.css")),
            ("loader", include_str!("../pages/play.js")),
            ("bindings", bindings),
            ("wasm", wasm_address),
        ];
        fill(include_str!("../pages/play.html"), &slots)
    }
}

/// The bindings, and the wasm that goes with them. They are a classic script: a `file://` page can't load a module.
fn bind(wasm: Vec<u8>) -> Result<(String, Vec<u8>)> {
    let mut output = Bindgen::new()
        .input_bytes("program", wasm)
        .no_modules(true)?
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    Ok((output.js().to_owned(), output.wasm_mut().emit_wasm()))
}

fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}
