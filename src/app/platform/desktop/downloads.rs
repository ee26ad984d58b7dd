//! Where the player's files go.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::program::printed;

pub fn folder() -> PathBuf {
    let home = std::env::home_dir().unwrap_or_default();
    // Linux names the folder in the player's language. With none set, the answer is the home.
    let named = cfg!(target_os = "linux").then(|| printed("xdg-user-dir", &["DOWNLOAD"]).into());
    let mut folders = named.into_iter().chain([home.join("Downloads")]);
    folders.find(|folder: &PathBuf| *folder != home && folder.is_dir()).unwrap_or(home)
}

/// Never writes over a file: a name that is taken gets a number.
pub fn write_new(folder: &Path, name: &str, text: &str) -> io::Result<PathBuf> {
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, "txt"));
    let mut path = folder.join(name);
    for number in 2.. {
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                path = folder.join(format!("{stem}-{number}.{extension}"));
            }
            file => {
                let mut file = file?;
                let written = file.write_all(text.as_bytes()).and_then(|()| file.sync_all());
                written.inspect_err(|_| _ = fs::remove_file(&path))?;
                break;
            }
        }
    }
    Ok(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_never_written_over() {
        let folder = std::env::temp_dir().join(format!("parlour-files-{}", std::process::id()));
        fs::create_dir_all(&folder).unwrap();
        let paths = ["one", "two"].map(|text| write_new(&folder, "four.pgn", text).unwrap());
        assert_eq!(paths, ["four.pgn", "four-2.pgn"].map(|name| folder.join(name)));
        assert_eq!(paths.map(|path| fs::read_to_string(path).unwrap()), ["one", "two"]);
        fs::remove_dir_all(folder).unwrap();
    }
}
