//! A private copy of a build, to open from disk or over HTTP under a sub-path.

use std::any::Any;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use axum::Router;
use axum::extract::State;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Redirect, Response};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};
use tempfile::TempDir;
use tokio::net::TcpListener;
use tokio::runtime::Runtime;
use url::Url;

const SUB_PATH: &str = "/games/noughts/";

pub fn dist() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../dist")
}

pub fn translation(code: &str) -> PathBuf {
    dist().join("../target/languages").join(code)
}

/// The short name that the build gave each CSS custom property, by its name in the source.
pub fn token_names() -> serde_json::Value {
    names_from_build("token-names.json")
}

/// The same for the ids, attributes and actions of `dist/`, by kind.
pub fn short_hooks() -> serde_json::Value {
    names_from_build("hooks.json")
}

fn names_from_build(file: &str) -> serde_json::Value {
    let names = fs::read_to_string(dist().join("../target").join(file));
    serde_json::from_str(&names.expect("run `cargo xtask build` first")).unwrap()
}

fn copy_files(build: &Path, folder: &Path) {
    fs::create_dir_all(folder).unwrap();
    for file in fs::read_dir(build).expect("run `cargo xtask test` first") {
        let file = file.unwrap();
        let (from, to) = (file.path(), folder.join(file.file_name()));
        if from.is_dir() {
            copy_files(&from, &to);
        } else {
            fs::copy(from, to).unwrap();
        }
    }
}

/// The hash by which the service worker knows a file.
pub fn integrity(text: &str) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(text)))
}

pub struct Host {
    folder: TempDir,
    /// Serves until it is dropped.
    server: Option<Box<dyn Any + Send + Sync>>,
    url: String,
}

impl Host {
    /// The folder's name has a space and accents, as a download's may.
    pub fn on_disk() -> Self {
        Self::in_language("en")
    }

    /// `dist/` itself, in which only the stable handles have their names from the source.
    pub fn shipped() -> Self {
        Self::copy_of(&dist())
    }

    /// The game as `cargo xtask test` builds it: as it ships, but with its long hooks.
    pub fn in_language(code: &str) -> Self {
        Self::copy_of(&translation(code))
    }

    /// The game with none of the build's own rewriting, as `cargo xtask test` builds it.
    pub fn plain() -> Self {
        Self::copy_of(&dist().join("../target/plain"))
    }

    /// Any build, opened from disk.
    pub fn copy_of(build: &Path) -> Self {
        let folder = tempfile::Builder::new().prefix("jeu d'été ").tempdir().unwrap();
        copy_files(build, folder.path());
        let url = Url::from_file_path(folder.path().join("index.html")).unwrap().into();
        Self { folder, server: None, url }
    }

    /// The single file that `cargo xtask bundle` writes, alone in a folder.
    pub fn bundle() -> Self {
        let mut host = Self::on_disk();
        host.folder = tempfile::tempdir().unwrap();
        let file = host.folder().join("game.html");
        fs::copy(dist().join("../target/bundle.html"), &file).expect("run `cargo xtask test`");
        host.url = Url::from_file_path(file).unwrap().into();
        host
    }

    pub fn over_http() -> Self {
        Self::on_disk().served()
    }

    /// A host that redirects `index.html` to its folder, and answers a missing file with the page.
    pub fn with_pretty_addresses() -> Self {
        Self::on_disk().serve(true)
    }

    /// The same files over HTTP.
    pub fn served(self) -> Self {
        self.serve(false)
    }

    pub(crate) fn serve(self, pretty: bool) -> Self {
        let router = Router::new().fallback(answer).with_state((self.folder().to_owned(), pretty));
        self.served_by(router, SUB_PATH)
    }

    /// `router` has the files at `path`.
    pub(crate) fn served_by(self, router: Router, path: &str) -> Self {
        let runtime = Runtime::new().unwrap();
        let listener = runtime.block_on(listen_at_a_new_origin());
        let url = format!("http://{}{path}", listener.local_addr().unwrap());
        runtime.spawn(axum::serve(listener, router).into_future());
        self.behind(runtime, url)
    }

    /// `server` has the files at `url`, until it is dropped.
    pub fn behind(self, server: impl Any + Send + Sync, url: String) -> Self {
        Self { server: Some(Box::new(server)), url, ..self }
    }

    pub fn url(&self) -> &str {
        &self.url
    }

    /// The file whose name starts with `prefix`.
    pub fn file(&self, prefix: &str) -> PathBuf {
        let mut paths = fs::read_dir(self.folder()).unwrap().map(|file| file.unwrap().path());
        paths.find(|path| path.file_name().unwrap().to_string_lossy().starts_with(prefix)).unwrap()
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Each file's text, by name.
    pub fn files(&self) -> BTreeMap<String, String> {
        let entries = fs::read_dir(self.folder()).unwrap().map(Result::unwrap);
        let read = |file: fs::DirEntry| {
            (file.file_name().into_string().unwrap(), fs::read_to_string(file.path()).unwrap())
        };
        entries.map(read).collect()
    }

    /// Makes `files` all that the host has. No request sees half of a file.
    pub fn upload(&self, files: &BTreeMap<String, String>) {
        for name in self.files().keys().filter(|name| !files.contains_key(*name)) {
            fs::remove_file(self.folder().join(name)).unwrap();
        }
        let unfinished = self.folder().join("unfinished");
        for (name, text) in files {
            fs::write(&unfinished, text).unwrap();
            fs::rename(&unfinished, self.folder().join(name)).unwrap();
        }
    }

    /// Replaces text that must be in the file whose name starts with `prefix`. The service worker
    /// is given the file's new hash, as if it had been built that way.
    pub fn edit(&self, prefix: &str, from: &str, to: &str) {
        let old = fs::read_to_string(self.file(prefix)).unwrap();
        assert!(old.contains(from), "{prefix} lacks {from}");
        let new = old.replacen(from, to, 1);
        fs::write(self.file(prefix), &new).unwrap();
        if let Some(worker) = self.files().get("sw.js") {
            fs::write(self.file("sw.js"), worker.replace(&integrity(&old), &integrity(&new)))
                .unwrap();
        }
    }

    /// Hosts another build below this one.
    pub fn add_folder(&self, name: &str, build: &Path) {
        copy_files(build, &self.folder().join(name));
    }

    /// Closes the port and every connection.
    pub fn stop(&mut self) {
        self.server = None;
    }
}

/// Browsers are reused, so a port used twice would bring back a test's storage, caches and worker.
async fn listen_at_a_new_origin() -> TcpListener {
    static USED_PORTS: Mutex<BTreeSet<u16>> = Mutex::new(BTreeSet::new());
    loop {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        if USED_PORTS.lock().unwrap().insert(listener.local_addr().unwrap().port()) {
            return listener;
        }
    }
}

async fn answer(
    State((folder, pretty)): State<(PathBuf, bool)>,
    uri: Uri,
) -> Result<Response, StatusCode> {
    let name = match uri.path().strip_prefix(SUB_PATH).filter(|name| !name.contains("..")) {
        Some(inner) if inner.is_empty() || inner.ends_with('/') => &format!("{inner}index.html"),
        Some("index.html") if pretty => return Ok(Redirect::permanent(SUB_PATH).into_response()),
        Some(name) if pretty && !folder.join(name).exists() => "index.html",
        name => name.ok_or(StatusCode::NOT_FOUND)?,
    };
    let media_type = mime_guess::from_path(name).first_raw().unwrap_or("text/plain");
    let bytes = fs::read(folder.join(name)).or(Err(StatusCode::NOT_FOUND))?;
    // Long caching, as many hosts have: an update must arrive in spite of it.
    Ok(([(CONTENT_TYPE, media_type), (CACHE_CONTROL, "max-age=3600")], bytes).into_response())
}
