//! `cargo xtask preview`: a production build, served as a static host would.

use anyhow::Result;

use crate::server::Server;
use crate::{build, site};

pub fn run(language: &str, whole_site: bool, port: u16) -> Result<()> {
    let server = Server::start(port)?;
    let folder = if whole_site {
        server.publish(&site::run(None)?)?;
        "public"
    } else {
        server.publish(&build::run(language, None)?.files)?;
        "dist"
    };
    println!("Serving {folder}/ at {}", server.url());
    loop {
        std::thread::park();
    }
}
