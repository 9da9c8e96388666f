//! A loopback web server for what has been built.

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};

use crate::live::{self, Running};

/// Answers in the background until it is dropped.
pub struct Server(Running);

impl Server {
    pub fn start(port: u16) -> Result<Self> {
        live::start("server", &[port.to_string()]).map(Self)
    }

    pub fn url(&self) -> &str {
        &self.0.first_line
    }

    pub fn publish(&self, files: &BTreeMap<String, impl AsRef<[u8]>>) -> Result<()> {
        let encoded = files.iter().map(|(path, bytes)| (path, BASE64_STANDARD.encode(bytes)));
        let line = serde_json::to_string(&BTreeMap::from_iter(encoded))?;
        let mut input = self.0.process.stdin.as_ref().context("no input")?;
        writeln!(input, "{line}").context("the server has stopped")
    }
}

#[cfg(test)]
mod tests {
    use std::io::Read;
    use std::net::TcpStream;

    use super::*;

    #[test]
    fn it_serves_what_is_published_and_ends_with_its_input() {
        let mut server = Server::start(0).unwrap();
        server.publish(&[("index.html".into(), "two\nlines")].into()).unwrap();
        let address = server.url().trim_start_matches("http://").trim_end_matches('/');
        let served = (0..10_000).any(|_| {
            let (mut stream, mut reply) = (TcpStream::connect(address).unwrap(), String::new());
            stream.write_all(b"GET / HTTP/1.0\r\n\r\n").unwrap();
            stream.read_to_string(&mut reply).unwrap();
            reply.ends_with("two\nlines")
        });
        assert!(served);
        assert!(server.0.process.wait().unwrap().success());
    }
}
