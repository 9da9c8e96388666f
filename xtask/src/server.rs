//! A loopback web server. It serves from memory, so no request can reach a file outside the site.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::{Arc, Mutex};

use anyhow::{Result, bail};
use axum::Router;
use axum::extract::State;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::http::{StatusCode, Uri};
use axum::response::IntoResponse;
use tokio::net::TcpListener;
use tokio::runtime::Runtime;

use crate::site::Site;

/// Answers in the background until it is dropped.
pub struct Server {
    address: SocketAddr,
    site: Arc<Mutex<Site>>,
    _runtime: Runtime,
}

impl Server {
    pub fn start(port: u16) -> Result<Self> {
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

    pub fn url(&self) -> String {
        format!("http://{}/", self.address)
    }

    pub fn publish(&self, site: Site) {
        *self.site.lock().expect("no holder panics") = site;
    }
}

async fn answer(State(site): State<Arc<Mutex<Site>>>, uri: Uri) -> impl IntoResponse {
    let name = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        name => name,
    };
    let text = site.lock().expect("no holder panics").files.get(name).cloned();
    let headers = [(CONTENT_TYPE, media_type(name)), (CACHE_CONTROL, "no-cache")];
    text.map(|text| (headers, text)).ok_or((StatusCode::NOT_FOUND, "Not found"))
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("webmanifest") => "application/manifest+json",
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
        let names = ["index.html", "a.js", "a.css", "a.svg", "a.webmanifest"];
        server.publish(Site { files: names.map(|name| (name.into(), name.into())).into() });

        for (path, expected) in [
            ("/", "text/html"),
            ("/?from=here", "text/html"),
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
