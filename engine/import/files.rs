//! The bytes behind a path or a URI. A model can name only files in its own folder or below, and never a URL.

use std::path::Path;

use data_url::DataUrl;
use percent_encoding::percent_decode_str;

use super::{Budget, invalid, within};
use crate::Result;

/// For a picture, or for a model and all the files that it names.
pub(super) fn budget() -> Budget {
    Budget::new(256 << 20, "bytes")
}

/// Reads a whole file, if its size is within the budget.
pub(super) fn read(path: &Path, budget: &mut Budget) -> Result<Vec<u8>> {
    let metadata = path.metadata().map_err(invalid)?;
    if !metadata.is_file() {
        // A pipe or a device might never end.
        return Err(invalid("it isn't an ordinary file"));
    }
    budget.spend(metadata.len())?;
    std::fs::read(path).map_err(invalid)
}

/// Where a model's buffers and images come from.
pub(super) struct Files<'a> {
    /// The model's folder, if it came from a file.
    pub folder: Option<&'a Path>,
    pub budget: Budget,
}

impl Files<'_> {
    pub fn fetch(&mut self, uri: &str) -> Result<Vec<u8>> {
        match DataUrl::process(uri) {
            Ok(data) => Ok(data.decode_to_vec().map_err(within("its data URI is broken"))?.0),
            Err(_) => self.sidecar(uri).map_err(within(format_args!("\"{uri:.100}\""))),
        }
    }

    fn sidecar(&mut self, uri: &str) -> Result<Vec<u8>> {
        let name = percent_decode_str(uri).decode_utf8().map_err(invalid)?.replace('\\', "/");
        let outside = || invalid("only data URIs and files in the model's folder or below are read");
        if name.contains(':') || name.starts_with('/') || name.split('/').any(|part| part == "..") {
            return Err(outside());
        }
        let folder = self.folder.ok_or_else(|| invalid("it is a separate file: use Model::open, or export a GLB"))?;
        // A bare file name has an empty folder. The real paths are compared because a link can lead anywhere.
        let folder = Path::new(".").join(folder).canonicalize().map_err(invalid)?;
        let path = folder.join(name).canonicalize().map_err(invalid)?;
        if !path.starts_with(folder) {
            return Err(outside());
        }
        read(&path, &mut self.budget)
    }
}
