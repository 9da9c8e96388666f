//! One browser under one WebDriver process. Both end when it is dropped, or when the program ends.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use fantoccini::wd::WebDriverCompatibleCommand;
use fantoccini::{Client, ClientBuilder};
use http::Method;
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::Value;
use tokio::runtime::Runtime;
use url::Url;

use crate::browser::Browser;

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
    client: Client,
    runtime: Runtime,
    _owner: DriverOwner,
}

impl Driver {
    pub fn start(keeps_pages: bool) -> Self {
        let browser = Browser::chosen();
        let (mut owner, address) = DriverOwner::start(browser);
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let mut builder = ClientBuilder::new(HttpConnector::new());
        builder.capabilities(browser.capabilities(keeps_pages).as_object().unwrap().clone());
        let client = runtime.block_on(builder.connect(&address)).expect("no browser session");
        let session = runtime.block_on(client.session_id()).unwrap().unwrap();
        writeln!(owner.0.stdin.as_mut().unwrap(), "{session}").unwrap();
        Self { browser, client, runtime, _owner: owner }
    }

    pub fn get(&self, path: &str) -> Value {
        self.send(Method::GET, path, None)
    }

    pub fn post(&self, path: &str, body: Value) -> Value {
        self.send(Method::POST, path, Some(body))
    }

    /// As [`Self::post`], where failure is to be expected.
    pub fn try_post(&self, path: &str, body: &Value) -> Option<Value> {
        let request = Request { method: Method::POST, path: path.into(), body: Some(body.clone()) };
        self.runtime.block_on(self.client.issue_cmd(request)).ok()
    }

    pub fn delete(&self, path: &str) {
        self.send(Method::DELETE, path, None);
    }

    fn send(&self, method: Method, path: &str, body: Option<Value>) -> Value {
        let request = Request { method, path: path.to_owned(), body };
        let described = format!("{request:?}");
        let reply = self.runtime.block_on(self.client.issue_cmd(request));
        reply.unwrap_or_else(|error| panic!("{error}\nin {described:.600}"))
    }
}

/// Any command within the session, vendors' own included.
#[derive(Debug)]
struct Request {
    method: Method,
    path: String,
    body: Option<Value>,
}

impl WebDriverCompatibleCommand for Request {
    fn endpoint(&self, base: &Url, session: Option<&str>) -> Result<Url, url::ParseError> {
        base.join(&format!("session/{}/{}", session.unwrap_or_default(), self.path))
    }

    fn method_and_body(&self, _: &Url) -> (Method, Option<String>) {
        (self.method.clone(), self.body.as_ref().map(Value::to_string))
    }
}
