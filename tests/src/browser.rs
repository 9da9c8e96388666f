//! The three browsers, and how each is started.

use std::env;
use std::process::Command;

use serde_json::{Value, json};

/// Chromium's address bar is itself a set of web pages, and it keeps spare processes.
const UNUSED_FEATURES: &str = "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,\
    InitialWebUI,SpareRendererForSitePerProcess";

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

    /// `keeps_pages` leaves Chromium its back-forward cache, which the others always have.
    pub fn capabilities(self, keeps_pages: bool) -> Value {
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
                // A script moves through the history far faster than any player.
                args.push("--disable-ipc-flooding-protection");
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
                // The whole browser has that cache unless told, and its headless shell lacks it.
                args.push(if keeps_pages {
                    "--enable-bfcache"
                } else {
                    "--disable-back-forward-cache"
                });
                args.extend(is_root().then_some("--no-sandbox"));
                // A signal would reach only the script that Debian starts the headless shell with.
                let options = json!({ "args": args, "quitGracefully": true });
                json!({
                    "goog:chromeOptions": with_binary(options, "CHROMIUM"),
                    "goog:loggingPrefs": { "browser": "ALL" },
                })
            }
            Self::Firefox => {
                let prefs = json!({ "dom.navigation.navigationRateLimit.count": 0 });
                json!({ "moz:firefoxOptions": with_binary(json!({ "args": ["-headless"], "prefs": prefs }), "FIREFOX") })
            }
            // Its driver starts the MiniBrowser that it was installed with.
            Self::WebKit => json!({}),
        }
    }
}

fn is_root() -> bool {
    Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout.trim_ascii() == b"0")
}
