//! `cargo xtask serve`: a development build that follows the sources. It never touches `dist/`.

use anyhow::Result;

use crate::server::Server;
use crate::site::{self, Flavour};
use crate::watch::Watch;

pub fn run(port: u16) -> Result<()> {
    let server = Server::start(port)?;
    let changes = Watch::new(&["engine", "site"])?;
    loop {
        rebuild(&server)?;
        changes.wait()?;
    }
}

fn rebuild(server: &Server) -> Result<()> {
    match site::assemble(Flavour::Development) {
        Ok(site) => {
            server.publish(&site)?;
            println!("Serving {}", server.url());
        }
        Err(error) => eprintln!("error: {error:#}\nWaiting for a change, at {}", server.url()),
    }
    Ok(())
}
