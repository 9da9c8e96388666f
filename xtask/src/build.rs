//! `cargo xtask build`: writes `dist/`, if the game passes its checks and is within its size limit.

use std::fs;
use std::path::{self, Path};

use anyhow::{Result, ensure};

use crate::ship::{self, BYTE_LIMIT, Files, Flavour};
use crate::{own_files, project};

pub fn run(language: &str, out: Option<&Path>) -> Result<Files> {
    let game = ship::assemble(Flavour::Release, &ship::language(language)?)?;
    ship::check(&game)?;
    check_size(&game, language == words::ENGLISH)?;
    write_to(&game, out)?;
    Ok(game)
}

fn write_to(game: &Files, out: Option<&Path>) -> Result<()> {
    match out.map(path::absolute).transpose()? {
        Some(folder) if folder != project::dist() => own_files::replace(&folder, &game.files),
        _ => replace_folder(game, &project::dist()),
    }
}

/// Replaces `folder` only once the new game is wholly written.
fn replace_folder(game: &Files, folder: &Path) -> Result<()> {
    let staging = folder.with_extension("local");
    project::remove_folder(&staging)?;
    game.write(&staging)?;
    project::remove_folder(folder)?;
    Ok(fs::rename(staging, folder)?)
}

/// A translation's words may be longer, so it is held to the limit on disk alone.
pub fn check_size(game: &Files, is_english: bool) -> Result<()> {
    let [on_disk, unpacked] = print_sizes(game)?;
    let limit = format!("the game must be under {BYTE_LIMIT}");
    ensure!(on_disk < BYTE_LIMIT, "{on_disk} bytes on disk: {limit}");
    ensure!(unpacked < BYTE_LIMIT || !is_english, "{unpacked} bytes unpacked: {limit}");
    Ok(())
}

/// Returns the totals: on disk, then unpacked.
pub fn print_sizes(game: &Files) -> Result<[usize; 2]> {
    let (mut on_disk, mut unpacked) = (0, 0);
    println!("{:<28}{:>10}{:>10}", "file", "on disk", "unpacked");
    for (name, text) in &game.files {
        let raw = ship::unpacked_size(text)?;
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

    fn game(files: &[(&str, &str)]) -> Files {
        Files {
            files: files.iter().map(|&(name, text)| (name.to_owned(), text.to_owned())).collect(),
        }
    }

    #[test]
    fn english_fails_at_the_limit_by_either_count_and_a_translation_on_disk() {
        let check = |name, text: String| {
            [true, false].map(|is_english| {
                check_size(&game(&[(name, &text)]), is_english).err().map(|error| error.to_string())
            })
        };
        let over = |count| Some(format!("100000 bytes {count}: the game must be under 100000"));
        assert_eq!(check("index.html", "x".repeat(99_999)), [None, None]);
        assert_eq!(check("index.html", "x".repeat(100_000)), [over("on disk"), over("on disk")]);
        assert_eq!(check("core.0.js", ship::pack(&[0; 100_000])), [over("unpacked"), None]);
    }

    #[test]
    fn dist_is_replaced_whole() {
        let dist = project::empty_scratch("replaced-whole").unwrap();
        replace_folder(&game(&[("old.css", "")]), &dist).unwrap();
        replace_folder(&game(&[("index.html", "new")]), &dist).unwrap();
        assert!(Files::read(&dist).unwrap() == game(&[("index.html", "new")]));
    }

    #[test]
    fn a_chosen_folder_keeps_files_that_only_look_like_a_build() {
        let folder = project::empty_scratch("chosen-folder").unwrap();
        let theirs = game(&[("index.html", "mine"), ("style.0123abcd.css", "mine")]);
        theirs.write(&folder).unwrap();
        let error = write_to(&game(&[("index.html", "new")]), Some(&folder)).unwrap_err();
        assert!(error.to_string().contains("index.html is not from an earlier build"), "{error}");
        assert!(Files::read(&folder).unwrap() == theirs);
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
