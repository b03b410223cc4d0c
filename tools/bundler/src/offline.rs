//! Makes a folder of pages into an app: a manifest and icons to install it by, and a service worker that keeps it.
//!
//! The worker has no list of files. Each page gains a script that asks it to keep that page; see `pages/worker.js`.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use serde_json::json;

use crate::{html::fill, icon, read_text, write};

/// In pixels: what iOS, Android's home screen and Android's opening screen ask for.
const ICON_SIDES: [u32; 3] = [180, 192, 512];
const NIGHT: &str = "#0b1026";

#[derive(clap::Args)]
pub struct Offline {
    /// The folder, with its index.html
    dir: PathBuf,
    /// The name under the icon on a home screen
    #[arg(long)]
    title: String,
    /// The language of that name
    #[arg(long, default_value = "en", value_parser = ["en", "tr"])]
    lang: String,
}

impl Offline {
    pub fn write(&self) -> Result<()> {
        ensure!(self.dir.join("index.html").is_file(), "{} has no index.html to start from", self.dir.display());
        for side in ICON_SIDES {
            write(&self.dir.join(format!("icon-{side}.png")), icon::png(side)?)?;
        }
        write(&self.dir.join("manifest.json"), self.manifest())?;
        write(&self.dir.join("worker.js"), include_str!("../pages/worker.js"))?;
        write(&self.dir.join("offline.js"), include_str!("../pages/offline.js"))?;
        enrol(&self.dir, "")
    }

    fn manifest(&self) -> String {
        let icon = |side: &u32| {
            let (src, sizes) = (format!("icon-{side}.png"), format!("{side}x{side}"));
            json!({ "src": src, "sizes": sizes, "type": "image/png", "purpose": "any maskable" })
        };
        let manifest = json!({
            "name": self.title,
            "short_name": self.title,
            "lang": self.lang,
            "start_url": "./",
            "scope": "./",
            "display": "standalone",
            "background_color": NIGHT,
            "theme_color": NIGHT,
            "icons": ICON_SIDES[1..].iter().map(icon).collect::<Vec<_>>(),
        });
        format!("{manifest:#}\n")
    }
}

/// Links each page in and below `folder` to the app. `root` is the way from `folder` up to the app's files.
fn enrol(folder: &Path, root: &str) -> Result<()> {
    let links = fill(include_str!("../pages/offline.html"), &[("root", root)]);
    for entry in fs::read_dir(folder).with_context(|| format!("can't read {}", folder.display()))? {
        let entry = entry?;
        let path = entry.path();
        if entry.file_type()?.is_dir() {
            enrol(&path, &format!("{root}../"))?;
        } else if path.extension().is_some_and(|ending| ending == "html") {
            let page = read_text(&path)?;
            let (head, body) =
                page.split_once("</head>").with_context(|| format!("{} has no </head>", path.display()))?;
            if !head.contains(&links) {
                write(&path, format!("{head}{links}</head>{body}"))?;
            }
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests;
