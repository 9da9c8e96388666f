//! `cargo xtask preview`: the production build, served as a static host would.

use anyhow::Result;

use crate::build;
use crate::server::Server;

pub fn run(language: &str, port: u16) -> Result<()> {
    let server = Server::start(port)?;
    server.publish(&build::run(language, None)?)?;
    println!("Serving dist/ at {}", server.url());
    loop {
        std::thread::park();
    }
}
