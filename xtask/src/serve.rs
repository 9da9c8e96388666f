//! `cargo xtask serve`: a development build that follows the sources. It never touches `dist/`.

use anyhow::Result;

use crate::server::Server;
use crate::site::{self, Flavour};
use crate::watch::Watch;

pub fn run(language: &str, port: u16) -> Result<()> {
    site::language(language)?;
    let server = Server::start(port)?;
    let changes = Watch::new(&["engine", "site"])?;
    loop {
        rebuild(&server, language)?;
        changes.wait()?;
    }
}

fn rebuild(server: &Server, language: &str) -> Result<()> {
    match site::language(language).and_then(|words| site::assemble(Flavour::Development, &words)) {
        Ok(site) => {
            server.publish(&site)?;
            println!("Serving {}", server.url());
        }
        Err(error) => eprintln!("error: {error:#}\nWaiting for a change, at {}", server.url()),
    }
    Ok(())
}
