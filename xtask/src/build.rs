//! `cargo xtask build`: writes `dist/`, if the site passes its checks and is within its size limit.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use regex_lite::Regex;

use crate::project;
use crate::site::{self, Addition, BYTE_LIMIT, Core, Flavour, Site};

pub fn run(language: &str, out: Option<&Path>) -> Result<Site> {
    let language = site::language(language)?;
    write(&site::compile(Flavour::Release, language.code())?, &language, out)
}

pub fn write(core: &Core, language: &words::Language, out: Option<&Path>) -> Result<Site> {
    let site = site::assemble_around(core, Flavour::Release, language, Addition::default())?;
    site::check(&site)?;
    check_size(&site, language.code() == words::ENGLISH)?;
    match out {
        None => replace_folder(&site, &project::dist())?,
        Some(folder) => replace_files(&site, folder)?,
    }
    Ok(site)
}

/// Replaces `folder` only once the new site is wholly written.
fn replace_folder(site: &Site, folder: &Path) -> Result<()> {
    let staging = folder.with_extension("local");
    project::remove_folder(&staging)?;
    site.write(&staging)?;
    project::remove_folder(folder)?;
    Ok(fs::rename(staging, folder)?)
}

/// Replaces an earlier build in a folder of the user's, and touches nothing else there.
fn replace_files(site: &Site, folder: &Path) -> Result<()> {
    let is_hashed = Regex::new(r"^(core|glue|icon|style)\.[0-9a-f]{8}\.(js|svg|css)$")?;
    let mut earlier = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten() {
        let name = entry?.file_name().to_string_lossy().into_owned();
        earlier.extend(is_hashed.is_match(&name).then_some(name));
    }
    for path in site.files.keys().map(|name| folder.join(name)) {
        ensure!(
            !earlier.is_empty() || !path.exists(),
            "{} is not from an earlier build: choose another folder",
            path.display()
        );
    }
    site.write(folder).with_context(|| format!("cannot write to {}", folder.display()))?;
    for name in earlier.iter().filter(|name| !site.files.contains_key(*name)) {
        fs::remove_file(folder.join(name))?;
    }
    Ok(())
}

/// A translation's words may be longer, so it is held to the limit on disk alone.
fn check_size(site: &Site, is_english: bool) -> Result<()> {
    let [on_disk, unpacked] = print_sizes(site)?;
    let limit = format!("the site must be under {BYTE_LIMIT}");
    ensure!(on_disk < BYTE_LIMIT, "{on_disk} bytes on disk: {limit}");
    ensure!(unpacked < BYTE_LIMIT || !is_english, "{unpacked} bytes unpacked: {limit}");
    Ok(())
}

/// Returns the totals: on disk, then unpacked.
pub fn print_sizes(site: &Site) -> Result<[usize; 2]> {
    let (mut on_disk, mut unpacked) = (0, 0);
    println!("{:<28}{:>10}{:>10}", "file", "on disk", "unpacked");
    for (name, text) in &site.files {
        let raw = if name.starts_with("core.") { site::unpack(text)?.len() } else { text.len() };
        println!("{name:<28}{:>10}{raw:>10}", text.len());
        on_disk += text.len();
        unpacked += raw;
    }
    println!("{:<28}{on_disk:>10}{unpacked:>10}", "total");
    Ok([on_disk, unpacked])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn site(files: &[(&str, &str)]) -> Site {
        Site {
            files: files.iter().map(|&(name, text)| (name.to_owned(), text.to_owned())).collect(),
        }
    }

    #[test]
    fn english_fails_at_the_limit_by_either_count_and_a_translation_on_disk() {
        let check = |name, text: String| {
            [true, false].map(|is_english| {
                check_size(&site(&[(name, &text)]), is_english).err().map(|error| error.to_string())
            })
        };
        let over = |count| Some(format!("100000 bytes {count}: the site must be under 100000"));
        assert_eq!(check("index.html", "x".repeat(99_999)), [None, None]);
        assert_eq!(check("index.html", "x".repeat(100_000)), [over("on disk"), over("on disk")]);
        assert_eq!(check("core.0.js", site::pack(&[0; 100_000])), [over("unpacked"), None]);
    }

    #[test]
    fn dist_is_replaced_whole() {
        let dist = project::empty_scratch("replaced-whole").unwrap();
        replace_folder(&site(&[("old.css", "")]), &dist).unwrap();
        replace_folder(&site(&[("index.html", "new")]), &dist).unwrap();
        assert!(Site::read(&dist).unwrap() == site(&[("index.html", "new")]));
    }

    #[test]
    fn a_chosen_folder_loses_only_an_earlier_build() {
        let folder = project::empty_scratch("chosen-folder").unwrap();
        let (old, new) = (
            site(&[("index.html", "old"), ("core.0123abcd.js", "")]),
            site(&[("index.html", "new"), ("core.ffffffff.js", "")]),
        );
        replace_files(&old, &folder.join("es")).unwrap();
        site(&[("index.html", "mine"), ("notes.txt", "mine")]).write(&folder).unwrap();
        assert!(
            replace_files(&old, &folder)
                .unwrap_err()
                .to_string()
                .ends_with("index.html is not from an earlier build: choose another folder")
        );

        fs::remove_file(folder.join("index.html")).unwrap();
        replace_files(&old, &folder).unwrap();
        replace_files(&new, &folder).unwrap();
        assert!(Site::read(&folder.join("es")).unwrap() == old);
        project::remove_folder(&folder.join("es")).unwrap();
        assert!(
            Site::read(&folder).unwrap()
                == site(&[("index.html", "new"), ("core.ffffffff.js", ""), ("notes.txt", "mine")])
        );
    }

    #[test]
    fn an_unknown_language_gets_the_list_of_those_there_are() {
        let error = run("klingon", None).err().unwrap().to_string();
        assert!(
            error.starts_with("there is no language \"klingon\"") && error.contains("ar, en, es"),
            "{error}"
        );
    }
}
