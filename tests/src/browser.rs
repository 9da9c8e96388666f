//! The three browsers, and how each is started.

use std::env;
use std::process::Command;

use serde_json::{Value, json};

/// Chromium's address bar is itself a set of web pages, and it keeps old pages and spare processes.
const UNUSED_FEATURES: &str = "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,\
    InitialWebUI,BackForwardCache,SpareRendererForSitePerProcess";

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

    pub fn driver(self) -> String {
        let (setting, name) = match self {
            Self::Chromium => ("CHROMEDRIVER", "chromedriver"),
            Self::Firefox => ("GECKODRIVER", "geckodriver"),
            Self::WebKit => ("WEBKIT_DRIVER", "WebKitWebDriver"),
        };
        env::var(setting).unwrap_or(name.to_owned())
    }

    pub fn capabilities(self) -> Value {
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
                // Starting processes is most of what a new tab costs.
                args.extend(["--disable-site-isolation-trials", "--renderer-process-limit=1"]);
                // Neither its own window's motion nor a stream of sound is of use to a test.
                args.extend(["--animation-duration-scale=0", "--disable-audio-output"]);
                args.extend([
                    "--in-process-gpu",
                    "--disable-extensions",
                    "--window-size=1280,1100",
                    UNUSED_FEATURES,
                ]);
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
