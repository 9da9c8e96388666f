//! One browser under one WebDriver process, both of which end when it is dropped.

use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use fantoccini::wd::WebDriverCompatibleCommand;
use fantoccini::{Client, ClientBuilder};
use http::Method;
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::runtime::Runtime;
use url::Url;

#[derive(Clone, Copy, PartialEq)]
pub enum Browser {
    Chromium,
    Firefox,
    WebKit,
}

impl Browser {
    pub fn chosen() -> Self {
        match env::var("TEST_BROWSER").as_deref() {
            Ok("firefox") => Self::Firefox,
            Ok("webkit") => Self::WebKit,
            _ => Self::Chromium,
        }
    }

    fn driver(self) -> String {
        let (setting, name) = match self {
            Self::Chromium => ("CHROMEDRIVER", "chromedriver"),
            Self::Firefox => ("GECKODRIVER", "geckodriver"),
            Self::WebKit => ("WEBKIT_DRIVER", "WebKitWebDriver"),
        };
        env::var(setting).unwrap_or(name.to_owned())
    }

    fn capabilities(self) -> Value {
        let with_binary = |mut options: Value, setting: &str| {
            if let Ok(path) = env::var(setting) {
                options["binary"] = path.into();
            }
            options
        };
        match self {
            Self::Chromium => {
                let mut args = vec!["--headless", "--disable-gpu", "--disable-component-update"];
                // A key's scroll would otherwise still be under way when the next click is aimed.
                args.push("--disable-smooth-scrolling");
                // Without a screen it would say that it has no mouse.
                args.push("--blink-settings=primaryHoverType=2,availableHoverTypes=2");
                args.extend(is_root().then_some("--no-sandbox"));
                json!({
                    "goog:chromeOptions": with_binary(json!({ "args": args }), "CHROMIUM"),
                    "goog:loggingPrefs": { "browser": "ALL" },
                })
            }
            Self::Firefox => {
                json!({ "moz:firefoxOptions": with_binary(json!({ "args": ["-headless"] }), "FIREFOX") })
            }
            // Its driver starts the MiniBrowser that it was installed with.
            Self::WebKit => json!({}),
        }
    }
}

fn is_root() -> bool {
    Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout.trim_ascii() == b"0")
}

/// Polls until `condition` holds. The limit is only there to end a test that has already failed.
pub fn wait_until(what: &str, mut condition: impl FnMut() -> bool) {
    let started = Instant::now();
    while !condition() {
        assert!(started.elapsed() < Duration::from_secs(30), "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(5));
    }
}

struct Process {
    child: Child,
    /// Holds the browser's profile, which a driver that is killed would leave behind.
    folder: TempDir,
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
        // A browser's last helper may still be writing there.
        wait_until("the profile to go", || fs::remove_dir_all(&self.folder).is_ok());
    }
}

pub struct Driver {
    pub browser: Browser,
    client: Client,
    runtime: Runtime,
    _process: Process,
}

impl Driver {
    pub fn start() -> Self {
        let browser = Browser::chosen();
        let (process, port) =
            (0..3).find_map(|_| listen(browser)).expect("the driver keeps exiting");
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let mut builder = ClientBuilder::new(HttpConnector::new());
        builder.capabilities(browser.capabilities().as_object().unwrap().clone());
        let client = runtime.block_on(builder.connect(&format!("http://127.0.0.1:{port}")));
        Self { browser, client: client.expect("no browser session"), runtime, _process: process }
    }

    pub fn get(&self, path: &str) -> Value {
        self.send(Request { path: path.to_owned(), body: None })
    }

    pub fn post(&self, path: &str, body: Value) -> Value {
        self.send(Request { path: path.to_owned(), body: Some(body) })
    }

    fn send(&self, request: Request) -> Value {
        let described = format!("{request:?}");
        let reply = self.runtime.block_on(self.client.issue_cmd(request));
        reply.unwrap_or_else(|error| panic!("{error}\nin {described:.600}"))
    }
}

/// Starts the driver on a free port. It exits if something else takes that port first.
fn listen(browser: Browser) -> Option<(Process, u16)> {
    let port = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).ok()?.local_addr().ok()?.port();
    let mut command = Command::new(browser.driver());
    command.arg(format!("--port={port}")).stdout(Stdio::null()).stderr(Stdio::null());
    let folder = tempfile::tempdir().unwrap();
    // Unix reads the first, and Windows the second.
    let spawned = command.env("TMPDIR", folder.path()).env("TMP", folder.path()).spawn();
    let child = spawned.unwrap_or_else(|error| panic!("{}: {error}", browser.driver()));
    let mut process = Process { child, folder };
    let mut exited = false;
    wait_until("the driver to listen", || {
        exited = process.child.try_wait().unwrap().is_some();
        exited || TcpStream::connect((Ipv4Addr::LOCALHOST, port)).is_ok()
    });
    (!exited).then_some((process, port))
}

impl Drop for Driver {
    fn drop(&mut self) {
        let _ = self.runtime.block_on(self.client.clone().close());
    }
}

/// Any command within the session, vendors' own included.
#[derive(Debug)]
struct Request {
    path: String,
    body: Option<Value>,
}

impl WebDriverCompatibleCommand for Request {
    fn endpoint(&self, base: &Url, session: Option<&str>) -> Result<Url, url::ParseError> {
        base.join(&format!("session/{}/{}", session.unwrap_or_default(), self.path))
    }

    fn method_and_body(&self, _: &Url) -> (Method, Option<String>) {
        let method = if self.body.is_some() { Method::POST } else { Method::GET };
        (method, self.body.as_ref().map(Value::to_string))
    }
}
