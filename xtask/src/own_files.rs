//! The one rule for `--out`: only the files that were written to a folder last time are replaced
//! or removed there.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::ErrorKind;
use std::path::{Component, Path};

use anyhow::{Result, ensure};

use crate::project::write;

/// Names the files that are ours, one a line.
const LIST: &str = "generated-files.txt";
const HEADING: &str = "# `cargo xtask` wrote these files, and may replace or remove them.";
/// Every list that we have written starts so.
const OURS: &str = "# `cargo xtask";

/// `files` holds each file by its path in `folder`.
pub fn replace(folder: &Path, files: &BTreeMap<String, impl AsRef<[u8]>>) -> Result<()> {
    let list = read_list(folder)?;
    let earlier: BTreeSet<&str> = list.lines().skip(1).collect();
    let now: BTreeSet<&str> = files.keys().map(String::as_str).collect();
    for name in &earlier {
        let is_inside =
            Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
        ensure!(is_inside, "{LIST} names {name}, which is outside {}", folder.display());
    }
    for path in now.difference(&earlier).map(|name| folder.join(name)) {
        let advice = "is not from an earlier build: move it, or choose another folder";
        ensure!(!path.exists(), "{} {advice}", path.display());
    }

    // Should this run be cut short, the next must know the files of both.
    write_list(folder, &(&earlier | &now))?;
    for (name, bytes) in files {
        write(&folder.join(name), bytes)?;
    }
    for name in earlier.difference(&now) {
        remove(folder, Path::new(name))?;
    }
    write_list(folder, &now)
}

fn read_list(folder: &Path) -> Result<String> {
    let path = folder.join(LIST);
    if !path.exists() {
        return Ok(String::new());
    }
    let list = fs::read_to_string(&path)?;
    ensure!(list.starts_with(OURS), "{} is not from an earlier build", path.display());
    Ok(list)
}

fn write_list(folder: &Path, names: &BTreeSet<&str>) -> Result<()> {
    let lines: String = names.iter().map(|name| format!("{name}\n")).collect();
    write(&folder.join(LIST), format!("{HEADING}\n{lines}"))
}

/// Removes a file, and the folders that this leaves empty.
fn remove(folder: &Path, name: &Path) -> Result<()> {
    if let Err(error) = fs::remove_file(folder.join(name)) {
        ensure!(error.kind() == ErrorKind::NotFound, "cannot remove {}: {error}", name.display());
    }
    for parent in name.ancestors().skip(1).filter(|parent| *parent != Path::new("")) {
        if fs::remove_dir(folder.join(parent)).is_err() {
            break;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::project;

    fn files(names: &str, text: &str) -> BTreeMap<String, String> {
        names.split(' ').map(|name| (name.to_owned(), text.to_owned())).collect()
    }

    #[test]
    fn only_its_own_earlier_files_are_replaced_or_removed() {
        let folder = project::empty_scratch("own-files").unwrap();
        let text = |name| fs::read_to_string(folder.join(name)).ok();
        replace(&folder, &files("index.html en/old.js en/gone.js fr/learn/a.html", "old")).unwrap();
        for name in ["CNAME", "en/notes.txt"] {
            write(&folder.join(name), "mine").unwrap();
        }
        fs::remove_file(folder.join("en/gone.js")).unwrap();

        let error = replace(&folder, &files("index.html en/notes.txt", "new")).unwrap_err();
        assert!(error.to_string().contains("notes.txt is not from an earlier build"), "{error}");
        assert_eq!(text("index.html").unwrap(), "old", "a refusal changes nothing");

        replace(&folder, &files("index.html en/new.js", "new")).unwrap();
        let left = ["index.html", "en/new.js", "CNAME", "en/notes.txt"].map(|n| text(n).unwrap());
        assert_eq!(left, ["new", "new", "mine", "mine"]);
        assert!(text("en/old.js").is_none() && !folder.join("fr").exists());
    }

    #[test]
    fn a_list_that_is_not_ours_or_reaches_outside_is_refused() {
        let outer = project::empty_scratch("own-files-list").unwrap();
        let (folder, mine) = (outer.join("public"), outer.join("mine.txt"));
        write(&mine, "mine").unwrap();
        for list in ["Notes\n".to_owned(), format!("{HEADING}\n../mine.txt\n")] {
            write(&folder.join(LIST), &list).unwrap();
            assert!(replace(&folder, &files("index.html", "")).is_err());
            assert!(mine.exists() && !folder.join("index.html").exists());
        }
    }
}
