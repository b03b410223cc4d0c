//! Saves as files in a folder.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::PathBuf,
};

use super::files::{read_within, write_new};
use crate::{
    App, Options,
    storage::{Answer, Fault, MAX_SAVE_BYTES, Request, Store},
};

pub(super) struct Folder {
    /// `None` if the user has no home.
    pub path: Option<PathBuf>,
    /// Where exported files go.
    downloads: Option<PathBuf>,
    /// The system frees the lock when this closes, even if the process is killed.
    lock: Option<File>,
}

impl Folder {
    pub fn new(app: &App, options: &Options) -> Self {
        let usual = || Some(directories::BaseDirs::new()?.data_dir().join(&app.folder));
        let downloads = || {
            let user = directories::UserDirs::new()?;
            Some(user.download_dir().map_or_else(|| user.home_dir().join("Downloads"), PathBuf::from))
        };
        let given = &options.data_dir;
        Self { path: given.clone().or_else(usual), downloads: given.clone().or_else(downloads), lock: None }
    }

    fn folder_for(&self, request: Request) -> Option<PathBuf> {
        if let Request::Export(..) = request { self.downloads.clone() } else { self.path.clone() }
    }

    fn answer(&mut self, request: Request) -> io::Result<Option<String>> {
        let folder =
            &self.folder_for(request).ok_or_else(|| io::Error::other("there is no home folder; give --data-dir"))?;
        let file = |name: &str| folder.join(format!("{name}.json"));
        // Only the holder of the lock writes, so one name will do, and a crash leaves no growing litter.
        let draft = folder.join(".draft");
        match request {
            Request::Lock => {
                fs::create_dir_all(folder)?;
                // Windows won't let a file be emptied while another copy of the game has it locked.
                let lock = File::options().write(true).create(true).truncate(false).open(folder.join(".lock"))?;
                lock.lock()?;
                File::create(&draft).and_then(|_| fs::remove_file(&draft))?;
                self.lock = Some(lock);
            }
            Request::Unlock => self.lock = None,
            Request::Read(name) => match read_within(&file(name), MAX_SAVE_BYTES) {
                Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {}
                bytes => return io::read_to_string(&*bytes?).map(Some),
            },
            // The rename is atomic, and the sync puts the bytes on the disk before it.
            Request::Write(name, text) => {
                let mut written = File::create(&draft)?;
                written.write_all(text.as_bytes())?;
                written.sync_all()?;
                fs::rename(&draft, file(name))?;
            }
            Request::SetAside(name, word) => {
                let mut names = (1..).map(|number| format!("{name}.{word}-{number}"));
                let free = names.find(|aside| !file(aside).exists()).unwrap_or_default();
                fs::rename(file(name), file(&free))?;
                return Ok(Some(format!("{free}.json")));
            }
            Request::Export(name, bytes) => return Ok(Some(write_new(folder, name, bytes)?.display().to_string())),
        }
        Ok(None)
    }
}

impl Store for Folder {
    fn ask(&mut self, request: Request) -> Answer {
        self.answer(request).map_err(|error| match (request, error.kind()) {
            (Request::Read(_), ErrorKind::InvalidData | ErrorKind::FileTooLarge) => Fault::Garbled(error.to_string()),
            _ => Fault::Refused(format!("{}: {error}", self.folder_for(request).unwrap_or_default().display())),
        })
    }
}
