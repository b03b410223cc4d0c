//! A page's folder as a zip that stands alone, which is how itch.io takes a game.

use std::{
    io::{Cursor, Write},
    path::PathBuf,
};

use anyhow::{Result, ensure};
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use crate::{files_in, offline, page, read, read_text, write};

#[derive(clap::Args)]
pub struct Archive {
    /// The folder that `page` wrote
    dir: PathBuf,
    /// The zip to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

impl Archive {
    pub fn write(&self) -> Result<()> {
        let index = self.dir.join("index.html");
        ensure!(index.is_file(), "{} has no index.html to start from", self.dir.display());
        let mut files = files_in(&self.dir)?;
        // An earlier zip, if it is written into the folder itself.
        let earlier = self.out.canonicalize().ok();
        files.retain(|(_, path)| earlier.is_none() || path.canonicalize().ok() != earlier);

        // A page of a larger site runs offline by files above it, which have to come along.
        let page = read_text(&index)?;
        let above = offline::root_of(&page).unwrap_or_default();
        if !above.is_empty() {
            files.retain(|(name, _)| !offline::FILES.contains(&name.as_str()));
            files.extend(offline::FILES.map(|name| (name.into(), self.dir.join(above).join(name))));
        }

        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, path) in files {
            let contents = if name.ends_with(".html") {
                let top = "../".repeat(name.matches('/').count());
                let page = read_text(&path)?.replace(&offline::links(&format!("{top}{above}")), &offline::links(&top));
                page::without_home_above(&page, &top).into_bytes()
            } else {
                read(&path)?
            };
            // A build is gzipped already.
            let method = if name.ends_with(".bin") { CompressionMethod::Stored } else { CompressionMethod::Deflated };
            zip.start_file(name, SimpleFileOptions::default().compression_method(method))?;
            zip.write_all(&contents)?;
        }
        write(&self.out, zip.finish()?.into_inner())
    }
}

#[cfg(test)]
mod tests;
