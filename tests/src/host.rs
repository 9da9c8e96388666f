//! A private copy of `dist/`, to open from disk or over HTTP under a sub-path.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use tempfile::TempDir;
use tiny_http::{Header, Response, Server};
use url::Url;

const SUB_PATH: &str = "/games/noughts/";

pub fn dist() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../dist")
}

pub struct Host {
    folder: TempDir,
    server: Option<Arc<Server>>,
    stopped: Arc<AtomicBool>,
    url: String,
}

impl Host {
    /// The folder's name has a space and accents, as a download's may.
    pub fn on_disk() -> Self {
        let folder = tempfile::Builder::new().prefix("jeu d'été ").tempdir().unwrap();
        for file in fs::read_dir(dist()).expect("run `cargo xtask build` first") {
            let file = file.unwrap();
            fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
        }
        let url = Url::from_file_path(folder.path().join("index.html")).unwrap().into();
        Self { folder, server: None, stopped: Arc::default(), url }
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
        let mut host = Self::on_disk();
        let server = Arc::new(Server::http("127.0.0.1:0").unwrap());
        host.url = format!("http://{}{SUB_PATH}", server.server_addr());
        host.server = Some(Arc::clone(&server));
        let (folder, stopped) = (host.folder.path().to_owned(), Arc::clone(&host.stopped));
        std::thread::spawn(move || serve(&server, &folder, &stopped));
        host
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

    /// Replaces text that must be in the file whose name starts with `prefix`.
    pub fn edit(&self, prefix: &str, from: &str, to: &str) {
        let text = fs::read_to_string(self.file(prefix)).unwrap();
        assert!(text.contains(from), "{prefix} lacks {from}");
        fs::write(self.file(prefix), text.replacen(from, to, 1)).unwrap();
    }

    /// Closes the port. A connection that is still open gets no more answers.
    pub fn stop(&mut self) {
        self.stopped.store(true, Ordering::SeqCst);
        if let Some(server) = self.server.take() {
            server.unblock();
        }
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.stop();
    }
}

fn serve(server: &Server, folder: &Path, stopped: &AtomicBool) {
    for request in server.incoming_requests().take_while(|_| !stopped.load(Ordering::SeqCst)) {
        let name = match request.url().split('?').next().and_then(|url| url.strip_prefix(SUB_PATH))
        {
            Some("") => Some("index.html"),
            name => name.filter(|name| !name.contains('/')),
        };
        let media_type = match name.and_then(|name| name.rsplit('.').next()) {
            Some("js") => "text/javascript",
            Some("css") => "text/css",
            Some("svg") => "image/svg+xml",
            Some("webmanifest") => "application/manifest+json",
            _ => "text/html",
        };
        let response = match name.and_then(|name| fs::read(folder.join(name)).ok()) {
            Some(bytes) => Response::from_data(bytes),
            None => Response::from_data([]).with_status_code(404),
        };
        // Long caching, as many hosts have: an update must arrive in spite of it.
        let headers = [("Content-Type", media_type), ("Cache-Control", "max-age=3600")];
        let response = headers.iter().fold(response, |response, &(name, value)| {
            response.with_header(Header::from_bytes(name, value).unwrap())
        });
        let _ = request.respond(response);
    }
}
