//! A loopback web server. It serves from memory, so no request can reach a file outside the site.
//!
//! Its argument is the port, and it prints its URL. Each line of its input is a whole site, as a
//! JSON object of files in base64, by name. It ends when its input closes.

use std::collections::BTreeMap;
use std::env;
use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result, bail};
use axum::Router;
use axum::extract::State;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::http::{StatusCode, Uri};
use axum::response::IntoResponse;
use base64::prelude::{BASE64_STANDARD, Engine};
use tokio::net::TcpListener;
use tokio::runtime::Runtime;

type Site = BTreeMap<String, Vec<u8>>;

fn main() -> Result<()> {
    let server = Server::start(env::args().nth(1).context("no port given")?.parse()?)?;
    println!("http://{}/", server.address);
    for line in io::stdin().lines() {
        let mut site = Site::new();
        for (name, base64) in serde_json::from_str::<BTreeMap<String, String>>(&line?)? {
            site.insert(name, BASE64_STANDARD.decode(base64)?);
        }
        server.publish(site);
    }
    Ok(())
}

/// Answers in the background until it is dropped.
struct Server {
    address: SocketAddr,
    site: Arc<Mutex<Site>>,
    _runtime: Runtime,
}

impl Server {
    fn start(port: u16) -> Result<Self> {
        let runtime = Runtime::new()?;
        let listener = match runtime.block_on(TcpListener::bind((Ipv4Addr::LOCALHOST, port))) {
            Err(error) if error.kind() == ErrorKind::AddrInUse => {
                bail!("port {port} is in use: stop what is on it, or choose another with --port")
            }
            Err(error) => bail!("cannot listen on port {port}: {error}"),
            Ok(listener) => listener,
        };
        let (address, site) = (listener.local_addr()?, Arc::default());
        let router = Router::new().fallback(answer).with_state(Arc::clone(&site));
        runtime.spawn(axum::serve(listener, router).into_future());
        Ok(Self { address, site, _runtime: runtime })
    }

    fn publish(&self, site: Site) {
        *self.site.lock().expect("no holder panics") = site;
    }
}

async fn answer(State(site): State<Arc<Mutex<Site>>>, uri: Uri) -> impl IntoResponse {
    let name = match uri.path().trim_start_matches('/') {
        folder if uri.path().ends_with('/') => &format!("{folder}index.html"),
        name => name,
    };
    let bytes = site.lock().expect("no holder panics").get(name).cloned();
    let headers = [(CONTENT_TYPE, media_type(name)), (CACHE_CONTROL, "no-cache")];
    bytes.map(|bytes| (headers, bytes)).ok_or((StatusCode::NOT_FOUND, "Not found"))
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("webmanifest") => "application/manifest+json",
        Some("zip") => "application/zip",
        _ => "text/plain; charset=utf-8",
    }
}

#[cfg(test)]
mod tests {
    use std::io::{Read, Write};
    use std::net::{TcpListener, TcpStream};

    use super::*;

    #[test]
    fn it_serves_the_site_with_its_types_and_nothing_else() {
        let server = Server::start(0).unwrap();
        let address = server.address;
        assert!(address.ip().is_loopback());
        let names = ["index.html", "es/index.html", "a.js", "a.css", "a.svg", "a.webmanifest"];
        server.publish(names.map(|name| (name.into(), name.into())).into());

        for (path, expected) in [
            ("/", "text/html"),
            ("/?from=here", "text/html"),
            ("/es/", "es/index.html"),
            ("/a.js", "text/javascript"),
            ("/a.css", "text/css"),
            ("/a.svg", "image/svg+xml"),
            ("/a.webmanifest", "application/manifest+json"),
            ("/Cargo.toml", "404"),
            ("/../Cargo.toml", "404"),
            ("/%2e%2e/Cargo.toml", "404"),
        ] {
            let (mut stream, mut reply) = (TcpStream::connect(address).unwrap(), String::new());
            write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
            stream.read_to_string(&mut reply).unwrap();
            assert!(reply.contains(expected), "{path}: {reply}");
        }
    }

    #[test]
    fn a_busy_port_is_named() {
        let taken = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let port = taken.local_addr().unwrap().port();
        let error = Server::start(port).err().unwrap().to_string();
        assert!(error.starts_with(&format!("port {port} is in use")), "{error}");
    }
}
