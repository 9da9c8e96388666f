//! A loopback web server. It serves from memory, so no request can reach a file outside the site.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Mutex;

use anyhow::{Result, anyhow, bail};
use tiny_http::{Header, Response};

use crate::site::Site;

pub struct Server {
    http: tiny_http::Server,
    site: Mutex<Site>,
}

impl Server {
    pub fn bind(port: u16) -> Result<Self> {
        let listener = match TcpListener::bind((Ipv4Addr::LOCALHOST, port)) {
            Err(error) if error.kind() == ErrorKind::AddrInUse => {
                bail!("port {port} is in use: stop what is on it, or choose another with --port")
            }
            Err(error) => bail!("cannot listen on port {port}: {error}"),
            Ok(listener) => listener,
        };
        let http = tiny_http::Server::from_listener(listener, None).map_err(|e| anyhow!(e))?;
        Ok(Self { http, site: Mutex::default() })
    }

    pub fn url(&self) -> String {
        format!("http://{}/", self.http.server_addr())
    }

    pub fn publish(&self, site: Site) {
        *self.site.lock().expect("no holder panics") = site;
    }

    pub fn answer_requests(&self) {
        for request in self.http.incoming_requests() {
            let name = match request.url().split('?').next().and_then(|url| url.strip_prefix('/')) {
                Some("") => "index.html",
                name => name.unwrap_or_default(),
            };
            let response = match self.site.lock().expect("no holder panics").files.get(name) {
                Some(text) => Response::from_data(text.as_bytes())
                    .with_header(header("Content-Type", media_type(name)))
                    .with_header(header("Cache-Control", "no-cache")),
                None => Response::from_string("Not found").with_status_code(404),
            };
            // A browser that hangs up early is no reason to stop.
            let _ = request.respond(response);
        }
    }
}

fn header(name: &str, value: &str) -> Header {
    Header::from_bytes(name, value).expect("headers are ASCII")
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
    use std::net::TcpStream;

    use super::*;

    #[test]
    fn it_serves_the_site_with_its_types_and_nothing_else() {
        let server = Server::bind(0).unwrap();
        let address = server.http.server_addr().to_ip().unwrap();
        assert!(address.ip().is_loopback());
        let names = ["index.html", "a.js", "a.css", "a.svg", "a.webmanifest"];
        server.publish(Site { files: names.map(|name| (name.into(), name.into())).into() });
        std::thread::spawn(move || server.answer_requests());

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
        let error = Server::bind(port).err().unwrap().to_string();
        assert!(error.starts_with(&format!("port {port} is in use")), "{error}");
    }
}
