//! The files that the course is made from, and errors that name a line of one.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::fs;
use std::path::Path;

use anyhow::{Context, Error, Result, anyhow};

/// Whatever else lies among the sources, such as Rust or a `Thumbs.db`, is passed over.
const EXTENSIONS: [&str; 7] = ["css", "ftl", "html", "js", "md", "svg", "txt"];

/// Each file's text, by its path from the top of the checkout.
#[derive(Clone)]
pub struct Sources(pub BTreeMap<String, String>);

#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub path: &'a str,
    pub text: &'a str,
}

/// A line of a file, counted from one.
#[derive(Clone)]
pub struct Place {
    path: String,
    line: usize,
}

impl Sources {
    /// Reads the course's own folder, and the hand-written files that it borrows from.
    pub fn read(site: &Path) -> Result<Self> {
        let mut sources = Self(BTreeMap::new());
        for folder in ["common", "course", "game/web"] {
            sources.add(&site.join(folder), &format!("site/{folder}"))?;
        }
        Ok(sources)
    }

    fn add(&mut self, path: &Path, name: &str) -> Result<()> {
        if !path.is_dir() {
            if path.extension().is_some_and(|end| EXTENSIONS.iter().any(|known| end == *known)) {
                let text = fs::read_to_string(path);
                let text = text.with_context(|| format!("cannot read {name}"))?;
                self.0.insert(name.to_owned(), text.trim_start_matches('\u{feff}').to_owned());
            }
            return Ok(());
        }
        for entry in fs::read_dir(path)? {
            let inner = entry?.file_name().to_string_lossy().into_owned();
            // Editors and file managers leave hidden copies about.
            if !inner.starts_with('.') {
                self.add(&path.join(&inner), &format!("{name}/{inner}"))?;
            }
        }
        Ok(())
    }

    pub fn get(&self, path: &str) -> Result<Source<'_>> {
        let (path, text) =
            self.0.get_key_value(path).with_context(|| format!("{path} is missing"))?;
        Ok(Source { path, text })
    }

    /// A file by its path from `site/course/`.
    pub fn of_course(&self, path: &str) -> Result<Source<'_>> {
        match path.strip_prefix("../") {
            Some(beside) => self.get(&format!("site/{beside}")),
            None => self.get(&format!("site/course/{path}")),
        }
    }

    /// Every file of the course whose path ends so.
    pub fn ending_in<'a>(&'a self, end: &str) -> Vec<Source<'a>> {
        let all = self.0.iter().map(|(path, text)| Source { path, text });
        all.filter(|file| file.path.starts_with("site/course/") && file.path.ends_with(end))
            .collect()
    }

    /// The names of the files and folders in `folder`, in order.
    pub fn list(&self, folder: &str) -> BTreeSet<&str> {
        let inside = self.0.keys().filter_map(|path| path.strip_prefix(folder)?.strip_prefix('/'));
        inside.filter_map(|path| path.split('/').next()).collect()
    }

    /// The same, without the files.
    pub fn folders(&self, folder: &str) -> BTreeSet<&str> {
        let mut names = self.list(folder);
        names.retain(|name| !self.0.contains_key(&format!("{folder}/{name}")));
        names
    }
}

impl Source<'_> {
    pub fn line(&self, line: usize) -> Place {
        Place { path: self.path.to_owned(), line }
    }

    /// The line that holds the byte at `offset`.
    pub fn line_at(&self, offset: usize) -> Place {
        self.line(1 + self.text[..self.text.floor_char_boundary(offset)].matches('\n').count())
    }
}

impl Place {
    pub fn error(&self, complaint: impl Display) -> Error {
        anyhow!("{self}: {complaint:#}")
    }
}

impl Display for Place {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}:{}", self.path, self.line)
    }
}
