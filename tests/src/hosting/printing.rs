//! Prints pages, and counts the paper.

use std::io::Read;
use std::process::Command;
use std::{env, fs};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::read::ZlibDecoder;
use serde_json::json;

use crate::Page;
use crate::browser::Browser;

/// Width and height, in centimetres.
const PAPERS: [(&str, f64, f64); 2] = [("A4", 21.0, 29.7), ("Letter", 21.59, 27.94)];
const WEBKIT_SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/hosting/print-in-webkit.js");

impl Page {
    /// How many sides each page of the site takes, on A4 and on Letter.
    pub fn printed_sides(&self, paths: &[String]) -> Vec<[usize; 2]> {
        if self.driver.browser == Browser::WebKit {
            return print_in_webkit(paths.iter().map(|path| self.address_of(path)).collect());
        }
        let print = |(_, width, height)| {
            let pdf =
                self.driver.post("print", json!({ "page": { "width": width, "height": height } }));
            count_sides(&BASE64_STANDARD.decode(pdf.as_str().unwrap()).unwrap())
        };
        let sides = |path: &String| {
            self.visit(path);
            PAPERS.map(print)
        };
        paths.iter().map(sides).collect()
    }
}

fn print_in_webkit(urls: Vec<String>) -> Vec<[usize; 2]> {
    let folder = tempfile::tempdir().unwrap();
    let mut gjs = Command::new(env::var("GJS").unwrap_or("gjs".to_owned()));
    // The printer goes by its English name.
    gjs.args(["-m", WEBKIT_SCRIPT]).arg(folder.path()).args(&urls).env("LC_ALL", "C.UTF-8");
    assert!(gjs.env("GTK_PRINT_BACKENDS", "file").status().unwrap().success());
    let read = |index, paper| fs::read(folder.path().join(format!("{index}-{paper}.pdf"))).unwrap();
    (0..urls.len())
        .map(|index| PAPERS.map(|(paper, ..)| count_sides(&read(index, paper))))
        .collect()
}

fn count_sides(pdf: &[u8]) -> usize {
    let count = |bytes: &[u8]| {
        let text = String::from_utf8_lossy(bytes);
        text.split("/Type /Page").skip(1).filter(|rest| !rest.starts_with('s')).count()
    };
    if let sides @ 1.. = count(pdf) {
        return sides;
    }
    // Firefox keeps its pages' records in deflated streams.
    let mut inflated = Vec::new();
    for start in (0..pdf.len()).filter(|&start| pdf[..start].ends_with(b"\nstream\n")) {
        let _ = ZlibDecoder::new(&pdf[start..]).read_to_end(&mut inflated);
    }
    count(&inflated)
}
