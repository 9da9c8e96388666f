//! The whole course as it is written, read and proved, but not yet laid out.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::{Context, Result};
use engine::Solver;

use crate::article::Article;
use crate::lesson::Lesson;
use crate::source::Sources;
use crate::words::{ENGLISH, Words};

pub struct Course<'a> {
    /// English comes first.
    pub languages: Vec<Arc<Words>>,
    pub lessons: Vec<Lesson<'a>>,
    /// The other written pages, by their folder's name in `pages/`.
    pages: BTreeMap<&'a str, Article<'a>>,
}

impl<'a> Course<'a> {
    pub fn read(sources: &'a Sources) -> Result<Self> {
        let files = sources.list("site/course/words");
        let mut codes: Vec<&str> = files.iter().filter_map(|n| n.strip_suffix(".ftl")).collect();
        codes.sort_by_key(|&code| code != ENGLISH);
        let words = |code| Words::read(code, sources);
        let (english, mut languages) = (words(ENGLISH)?, Vec::new());
        for code in &codes {
            let language = words(code)?;
            language.compare(&english)?;
            languages.push(Arc::new(language));
        }

        let mut solver = Solver::new();
        let mut lessons = Vec::new();
        for (folder, name) in lesson_folders(sources)? {
            let folder = format!("site/course/lessons/{folder}");
            let article = Article::read(sources, &folder, &codes, &mut solver)?;
            let boards = sources.get(&format!("{folder}/boards.txt"))?;
            lessons.push(Lesson::read(name, article, boards, &mut solver)?);
        }
        let mut pages = BTreeMap::new();
        for name in sources.folders("site/course/pages") {
            let folder = format!("site/course/pages/{name}");
            pages.insert(name, Article::read_page(sources, &folder, &codes, &mut solver)?);
        }
        Ok(Self { languages, lessons, pages })
    }

    pub fn page(&self, name: &str) -> Result<&Article<'a>> {
        self.pages.get(name).with_context(|| format!("site/course/pages/{name} is missing"))
    }
}

/// Each lesson's folder and name, by the number that the folder starts with.
fn lesson_folders(sources: &Sources) -> Result<Vec<(&str, &str)>> {
    let mut numbered = Vec::new();
    for folder in sources.folders("site/course/lessons") {
        let is_plain = folder.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '-'));
        let parts = folder.split_once('-').filter(|_| is_plain);
        let parts =
            parts.and_then(|(number, name)| Some((number.parse::<u32>().ok()?, folder, name)));
        numbered.push(parts.with_context(|| {
            format!("site/course/lessons/{folder}: name a lesson's folder like 4-make-a-fork")
        })?);
    }
    numbered.sort();
    Ok(numbered.into_iter().map(|(_, folder, name)| (folder, name)).collect())
}
