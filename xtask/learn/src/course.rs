//! The whole course as it is written, read and proved, but not yet laid out.

use std::sync::Arc;

use anyhow::{Context, Result};
use engine::Solver;

use crate::article::Article;
use crate::diagram::{Diagram, Field};
use crate::sheet;
use crate::source::Sources;
use crate::words::{ENGLISH, Words};

pub struct Course<'a> {
    /// English comes first.
    pub languages: Vec<Arc<Words>>,
    pub lessons: Vec<Lesson<'a>>,
    pub openings: Article<'a>,
    pub solving: Article<'a>,
    pub teachers: Article<'a>,
}

pub struct Lesson<'a> {
    /// Its folder's name without the number, which is its page's name too.
    pub name: &'a str,
    pub article: Article<'a>,
    /// Stands for it in the contents.
    pub cover: Diagram,
    /// The step and the number of the set that it ends in.
    pub practice: (u8, u32),
}

impl<'a> Course<'a> {
    pub fn read(sources: &'a Sources) -> Result<Self> {
        let files = sources.list("site/learn/words");
        let mut codes: Vec<&str> = files.iter().filter_map(|n| n.strip_suffix(".ftl")).collect();
        codes.sort_by_key(|&code| code != ENGLISH);
        let words = |code| Words::read(code, sources.get(&format!("site/learn/words/{code}.ftl"))?);
        let (english, mut languages) = (words(ENGLISH)?, Vec::new());
        for code in &codes {
            let language = words(code)?;
            language.compare(&english)?;
            languages.push(Arc::new(language));
        }

        let mut solver = Solver::new();
        let mut article = |folder: &str| {
            Article::read(sources, &format!("site/learn/{folder}"), &codes, &mut solver)
        };
        let mut lessons = Vec::new();
        for (folder, name) in lesson_folders(sources)? {
            let boards = sources.get(&format!("site/learn/lessons/{folder}/boards.txt"))?;
            let article = article(&format!("lessons/{folder}"))?;
            let field = |key: &str| {
                let found = article.boards.heading.iter().find(|field| field.key == key);
                found.ok_or_else(|| boards.line(1).error(format!("a lesson needs \"{key}:\"")))
            };
            let (cover, practice) = (field("cover")?, practice(field("practice")?)?);
            let cover = article.diagram(cover.value, &cover.place)?.clone();
            lessons.push(Lesson { name, article, cover, practice });
        }
        Ok(Self {
            languages,
            lessons,
            openings: article("pages/openings")?,
            solving: article("pages/solving")?,
            teachers: article("pages/teachers")?,
        })
    }
}

/// Each lesson's folder and name, by the number that the folder starts with.
fn lesson_folders(sources: &Sources) -> Result<Vec<(&str, &str)>> {
    let mut numbered = Vec::new();
    for folder in sources.list("site/learn/lessons") {
        let is_plain = folder.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '-'));
        let parts = folder.split_once('-').filter(|_| is_plain);
        let parts =
            parts.and_then(|(number, name)| Some((number.parse::<u32>().ok()?, folder, name)));
        numbered.push(parts.with_context(|| {
            format!("site/learn/lessons/{folder}: name a lesson's folder like 4-make-a-fork")
        })?);
    }
    numbered.sort();
    Ok(numbered.into_iter().map(|(_, folder, name)| (folder, name)).collect())
}

/// Reads `step 2 set 1`, which must be one of the worksheets.
fn practice(Field { place, value, .. }: &Field) -> Result<(u8, u32)> {
    let found = sheet::all().find(|(step, set)| *value == format!("step {step} set {set}"));
    found.ok_or_else(|| place.error(format!("there is no worksheet for \"{value}\"")))
}
