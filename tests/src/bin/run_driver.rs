//! Runs the WebDriver program that its argument names, and cleans up after it.
//!
//! Tests share browsers, and a test program runs no code of ours as it ends. But its pipes close,
//! however it ends. So this prints the driver's address, reads the ids of sessions until its input
//! closes, and then ends those sessions and the driver, and removes the profile.

use std::io::{self, BufRead, BufReader, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, fs};

use browser_tests::wait_until;
use tempfile::TempDir;

fn main() {
    let program = env::args().nth(1).expect("no driver given");
    let driver = (0..3).find_map(|_| Driver::start(&program)).expect("the driver keeps exiting");
    println!("http://{}", driver.address);
    let sessions: Vec<String> = io::stdin().lines().map_while(Result::ok).collect();
    for session in sessions {
        // This fails if the browser has gone already.
        let _ = ask(driver.address, &format!("DELETE /session/{session}"));
    }
}

struct Driver {
    process: Child,
    address: SocketAddr,
    /// Holds the browser's profile, which a driver that is killed would leave behind.
    folder: TempDir,
}

impl Driver {
    /// Starts it on a free port. It exits if something else takes that port first.
    fn start(program: &str) -> Option<Self> {
        let address = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap().local_addr().unwrap();
        let folder = tempfile::tempdir().unwrap();
        let mut command = Command::new(program);
        command.arg(format!("--port={}", address.port()));
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        // Unix reads the first, and Windows the second.
        let spawned = command.env("TMPDIR", folder.path()).env("TMP", folder.path()).spawn();
        let process = spawned.unwrap_or_else(|error| panic!("{program}: {error}"));
        let (mut driver, mut exited) = (Self { process, address, folder }, false);
        wait_until("the driver to answer", || {
            exited = driver.process.try_wait().unwrap().is_some();
            // A connection alone proves nothing: on a free port, a socket can connect to itself.
            exited || ask(address, "GET /status").is_ok_and(|reply| reply.contains(" 200 "))
        });
        (!exited).then_some(driver)
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
        // A browser's last helper may still be writing there.
        wait_until("the profile to go", || fs::remove_dir_all(&self.folder).is_ok());
    }
}

/// Sends an HTTP request, and returns the first line of the reply.
fn ask(address: SocketAddr, request: &str) -> io::Result<String> {
    let (mut stream, mut reply) = (TcpStream::connect(address)?, String::new());
    stream.set_read_timeout(Some(Duration::from_secs(20)))?;
    stream.write_all(format!("{request} HTTP/1.1\r\nHost: {address}\r\n\r\n").as_bytes())?;
    BufReader::new(stream).read_line(&mut reply)?;
    Ok(reply)
}
