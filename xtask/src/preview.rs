//! `cargo xtask preview`: a production build, served as a static host would.

use anyhow::Result;

use crate::server::Server;
use crate::{build, public};

pub fn run(language: &str, whole_site: bool, port: u16) -> Result<()> {
    let server = Server::start(port)?;
    let (site, folder) = match whole_site {
        true => (public::run(None)?, "public"),
        false => (build::run(language, None)?, "dist"),
    };
    server.publish(&site)?;
    println!("Serving {folder}/ at {}", server.url());
    loop {
        std::thread::park();
    }
}
