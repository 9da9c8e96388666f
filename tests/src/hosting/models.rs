//! Models of static hosts: what each does to addresses, pages and media types, left as it comes.
//!
//! Where a host's own docs are silent, its model follows the measurements in
//! <https://github.com/slorber/trailing-slash-guide>.

use std::fs;
use std::path::{Path, PathBuf};

use axum::Router;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, X_CONTENT_TYPE_OPTIONS};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Redirect, Response};
use url::Url;

use crate::Host;

#[derive(Clone, Copy)]
pub struct Model {
    pub name: &'static str,
    slash: Slash,
    ending: Ending,
    /// Whether it edits the links in the pages that it sends.
    rewrites_links: bool,
    /// The endings of files that it has no media type for, and will not send.
    refuses: &'static [&'static str],
    /// Whether it answers for a missing file with the page at its root.
    hides_missing_files: bool,
}

/// What becomes of the slash after a folder's name.
#[derive(Clone, Copy, PartialEq)]
enum Slash {
    Added,
    /// And after a page's name too, once that has lost its `.html`.
    AddedEverywhere,
    Dropped,
    AsAsked,
}

/// What becomes of a page's `.html`.
#[derive(Clone, Copy, PartialEq)]
enum Ending {
    Needed,
    Optional,
    Stripped,
}

/// A file keeps its path, under `/REPOSITORY/` for a project, and media types come from mime-db:
/// <https://docs.github.com/en/pages/getting-started-with-github-pages/creating-a-github-pages-site>
/// and <https://github.com/orgs/community/discussions/22863>.
const GITHUB_PAGES: Model = Model {
    name: "GitHub Pages",
    slash: Slash::Added,
    ending: Ending::Optional,
    rewrites_links: false,
    refuses: &[],
    hides_missing_files: false,
};

/// With Pretty URLs, as its support guide has them: <https://answers.netlify.com/t/31191>. They also
/// take `.html` off the links in each page: <https://answers.netlify.com/t/29261>.
pub const NETLIFY: Model = Model { name: "Netlify", rewrites_links: true, ..GITHUB_PAGES };

/// `/a.html` leads to `/a` and `/a/index.html` to `/a/`. A site with no `404.html` is taken for a
/// single page: <https://developers.cloudflare.com/pages/configuration/serving-pages/>.
const CLOUDFLARE_PAGES: Model = Model {
    name: "Cloudflare Pages",
    ending: Ending::Stripped,
    hides_missing_files: true,
    ..GITHUB_PAGES
};

/// `/a` and `/a/` are the same page until `trailingSlash` is set, and `cleanUrls` is off:
/// <https://vercel.com/docs/project-configuration/vercel-json>.
const VERCEL: Model =
    Model { name: "Vercel", slash: Slash::AsAsked, ending: Ending::Needed, ..GITHUB_PAGES };

const VERCEL_WITHOUT_SLASHES: Model = Model {
    name: "Vercel with cleanUrls, and trailingSlash false",
    slash: Slash::Dropped,
    ending: Ending::Stripped,
    ..VERCEL
};

/// It adds a folder's slash: <http://support.microsoft.com/kb/298408>. It sends only the kinds of
/// file in its map: <https://learn.microsoft.com/en-us/iis/wmi-provider/mimemapelement-class>.
const IIS: Model = Model {
    name: "IIS",
    ending: Ending::Needed,
    refuses: &[".webmanifest", ".json", ".wasm"],
    ..GITHUB_PAGES
};

pub const MODELS: [Model; 7] = [
    GITHUB_PAGES,
    NETLIFY,
    CLOUDFLARE_PAGES,
    VERCEL,
    IIS,
    VERCEL_WITHOUT_SLASHES,
    Model {
        name: "Vercel with cleanUrls, and trailingSlash true",
        slash: Slash::AddedEverywhere,
        ending: Ending::Stripped,
        ..VERCEL
    },
];

impl Model {
    /// Serves the host's files at `mount`, one of [`super::MOUNTS`].
    pub fn serve(self, host: Host, mount: &'static str) -> Host {
        let folder = host.folder().to_owned();
        let answer = move |uri: Uri| std::future::ready(self.answer(&folder, mount, uri.path()));
        host.served_by(Router::new().fallback(answer), mount)
    }

    fn answer(self, folder: &Path, mount: &str, asked: &str) -> Response {
        let on_disk = |path: &str| -> Option<PathBuf> {
            let inside = path.strip_prefix(mount).filter(|inside| !inside.contains(".."))?;
            Some(folder.join(inside)).filter(|file| file.is_file())
        };
        let stem = asked.trim_end_matches('/');
        let mut meant = vec![asked.to_owned(), format!("{stem}/index.html")];
        meant.extend((self.ending != Ending::Needed).then(|| format!("{stem}.html")));
        let found = meant.into_iter().find(|path| on_disk(path).is_some());
        if let Some(address) = found.as_ref().map(|path| self.address_of(path, asked))
            && address != asked
        {
            return Redirect::permanent(&address).into_response();
        }
        let found = found.or(self.hides_missing_files.then(|| "/index.html".to_owned()));
        let found = found.filter(|path| !self.refuses.iter().any(|end| path.ends_with(end)));
        match found.and_then(|path| Some((fs::read(on_disk(&path)?).ok()?, path))) {
            Some((bytes, path)) => self.send(&path, bytes),
            None => StatusCode::NOT_FOUND.into_response(),
        }
    }

    /// Where it wants the file at `path` to be asked for.
    fn address_of(self, path: &str, asked: &str) -> String {
        if asked == path && self.ending != Ending::Stripped {
            return asked.to_owned();
        }
        match (path.strip_suffix("/index.html"), path.strip_suffix(".html"), self.slash) {
            (Some(_), _, Slash::AsAsked) | (_, None, _) => asked.to_owned(),
            (Some(folder), _, Slash::Dropped) if !folder.is_empty() => folder.to_owned(),
            (Some(name), ..) | (_, Some(name), Slash::AddedEverywhere) => format!("{name}/"),
            (None, Some(name), _) => name.to_owned(),
        }
    }

    fn send(self, path: &str, mut bytes: Vec<u8>) -> Response {
        if self.rewrites_links && path.ends_with(".html") {
            bytes = with_pretty_links(&String::from_utf8_lossy(&bytes), path).into_bytes();
        }
        let headers = [
            (CONTENT_TYPE, mime_guess::from_path(path).first_raw().unwrap_or("text/plain")),
            (X_CONTENT_TYPE_OPTIONS, "nosniff"),
            // An update must arrive in spite of long caching.
            (CACHE_CONTROL, "max-age=3600"),
        ];
        (headers, bytes).into_response()
    }
}

/// Each link to a page starts from the host's root instead, and has no `.html`.
fn with_pretty_links(page: &str, path: &str) -> String {
    let base = Url::parse("http://host").unwrap().join(path).unwrap();
    let link = regex_lite::Regex::new(r#"(<a [^>]*href=)"?([\w./-]+\.html)(#[^" >]*)?"?"#).unwrap();
    let pretty = |found: &regex_lite::Captures| {
        let target = base.join(&found[2]).unwrap();
        let address = target.path().trim_end_matches("index.html").trim_end_matches(".html");
        format!("{}'{address}{}'", &found[1], found.get(3).map_or("", |hash| hash.as_str()))
    };
    link.replace_all(page, pretty).into_owned()
}
