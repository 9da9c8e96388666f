//! One browser under one WebDriver process. Both end when it is dropped, or when the program ends.

use std::error::Error;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use ureq::http::Response;
use ureq::{Agent, Body};

use crate::browser::Browser;

/// A driver that falls silent fails its test, where it would hold up the run for ever.
const COMMAND_LIMIT: Duration = Duration::from_secs(120);
const POLL_LIMIT: Duration = Duration::from_secs(3);

/// Polls until `condition` holds. The limit is only there to end a test that has already failed.
pub fn wait_until(what: &str, mut condition: impl FnMut() -> bool) {
    let started = Instant::now();
    while !condition() {
        assert!(started.elapsed() < Duration::from_secs(30), "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(5));
    }
}

/// The process that owns the driver: see `bin/run_driver.rs`.
struct DriverOwner(Child);

impl DriverOwner {
    /// Returns the driver's address too.
    fn start(browser: Browser) -> (Self, String) {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["run", "--quiet", "--bin", "run_driver", "--", &browser.driver()]);
        cargo.current_dir(env!("CARGO_MANIFEST_DIR")).stdin(Stdio::piped()).stdout(Stdio::piped());
        if browser == Browser::Chromium {
            cargo.env("FONTCONFIG_FILE", concat!(env!("CARGO_MANIFEST_DIR"), "/src/fonts.conf"));
        }
        let mut owner = Self(cargo.spawn().unwrap());
        let address = BufReader::new(owner.0.stdout.take().unwrap()).lines().next();
        (owner, address.expect("the driver did not start").unwrap())
    }
}

impl Drop for DriverOwner {
    fn drop(&mut self) {
        // Waiting closes its input, which tells it to clean up.
        let _ = self.0.wait();
    }
}

pub struct Driver {
    pub browser: Browser,
    agent: Agent,
    /// The session's address, to which a command's path is added.
    session: String,
    _owner: DriverOwner,
}

impl Driver {
    pub fn start(keeps_pages: bool) -> Self {
        let browser = Browser::chosen();
        let (mut owner, address) = DriverOwner::start(browser);
        let config = Agent::config_builder().proxy(None).http_status_as_error(false);
        let agent = config.timeout_global(Some(COMMAND_LIMIT)).build().new_agent();
        let wanted =
            json!({ "capabilities": { "alwaysMatch": browser.capabilities(keeps_pages) } });
        let reply = value_of(agent.post(format!("{address}/session")).send_json(wanted));
        let id = reply.expect("no browser session")["sessionId"].as_str().unwrap().to_owned();
        writeln!(owner.0.stdin.as_mut().unwrap(), "{id}").unwrap();
        Self { browser, agent, session: format!("{address}/session/{id}/"), _owner: owner }
    }

    pub fn get(&self, path: &str) -> Value {
        let reply = self.agent.get(self.session.clone() + path).call();
        value_of(reply).unwrap_or_else(|error| panic!("{error}\nin GET {path}"))
    }

    pub fn post(&self, path: &str, body: Value) -> Value {
        let reply = self.agent.post(self.session.clone() + path).send_json(&body);
        value_of(reply)
            .unwrap_or_else(|error| panic!("{error}\nin POST {path} {:.600}", body.to_string()))
    }

    /// As [`Self::post`], to a page that may be on its way out. Such a page may refuse, and one
    /// that WebKit has put in its back-forward cache never answers.
    pub fn try_post(&self, path: &str, body: &Value) -> Option<Value> {
        let request = self.agent.post(self.session.clone() + path).config();
        value_of(request.timeout_global(Some(POLL_LIMIT)).build().send_json(body)).ok()
    }

    pub fn delete(&self, path: &str) {
        let reply = self.agent.delete(self.session.clone() + path).call();
        value_of(reply).unwrap_or_else(|error| panic!("{error}\nin DELETE {path}"));
    }
}

/// What the driver answered, or why it refused.
fn value_of(reply: Result<Response<Body>, ureq::Error>) -> Result<Value, Box<dyn Error>> {
    let mut reply = reply?;
    let value = reply.body_mut().with_config().read_json::<Value>()?["value"].take();
    if reply.status().is_success() { Ok(value) } else { Err(value["message"].to_string().into()) }
}
