//! `cargo xtask build`: writes `dist/`, if the site passes its checks and is within its size limit.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::project;
use crate::site::{self, BYTE_LIMIT, Flavour, Site};

pub fn run() -> Result<Site> {
    let site = site::assemble(Flavour::Release)?;
    site::check(&site)?;
    publish(&site, &project::dist())?;
    Ok(site)
}

/// Replaces `folder` only once the new site is checked and wholly written.
fn publish(site: &Site, folder: &Path) -> Result<()> {
    check_size(site)?;
    let staging = folder.with_extension("local");
    project::remove_folder(&staging)?;
    site.write(&staging)?;
    project::remove_folder(folder)?;
    Ok(fs::rename(staging, folder)?)
}

fn check_size(site: &Site) -> Result<()> {
    for (bytes, count) in print_sizes(site)?.into_iter().zip(["on disk", "unpacked"]) {
        ensure!(bytes < BYTE_LIMIT, "{bytes} bytes {count}: the site must be under {BYTE_LIMIT}");
    }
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

    fn site(name: &str, text: String) -> Site {
        Site { files: [(name.to_owned(), text)].into() }
    }

    #[test]
    fn a_site_at_the_limit_by_either_count_fails_and_leaves_the_last_good_one() {
        let dist = project::empty_scratch("publish-test").unwrap().join("dist");
        publish(&site("old.css", String::new()), &dist).unwrap();
        let good = site("index.html", "x".repeat(99_999));
        publish(&good, &dist).unwrap();

        for (bad, complaint) in [
            (site("index.html", "x".repeat(100_000)), "100000 bytes on disk"),
            (site("core.0.js", site::pack(&[0; 100_000])), "100000 bytes unpacked"),
        ] {
            let error = publish(&bad, &dist).unwrap_err().to_string();
            assert!(error.starts_with(complaint), "{error}");
            assert!(Site::read(&dist).unwrap() == good);
        }
    }
}
