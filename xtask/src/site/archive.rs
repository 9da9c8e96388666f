//! The whole site as one zip, for a USB stick or a school's platform.

use std::io::{Cursor, Write};

use anyhow::Result;
use zip::write::SimpleFileOptions;
use zip::{DateTime, System, ZipWriter};

use crate::ship::{Files, replace};

pub const NAME: &str = "tic-tac-toe.zip";

/// A zip cannot hold itself. Without its link, the teachers' page says so in its place.
pub fn without_links_to_it(site: &Files) -> Result<Files> {
    let mut files = site.files.clone();
    for (_, page) in files.iter_mut().filter(|(path, _)| path.ends_with("/teachers.html")) {
        *page = replace(page, &format!(r#" href="../../{NAME}" download"#), "")?;
    }
    Ok(Files { files })
}

/// The bytes depend on neither the time nor the machine.
pub fn zip(site: &Files) -> Result<Vec<u8>> {
    let options = SimpleFileOptions::default()
        .last_modified_time(DateTime::DEFAULT)
        .system(System::Unix)
        .unix_permissions(0o644);
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, text) in &site.files {
        writer.start_file(path, options)?;
        writer.write_all(text.as_bytes())?;
    }
    Ok(writer.finish()?.into_inner())
}

#[cfg(test)]
mod tests {
    use std::io::read_to_string;

    use zip::ZipArchive;

    use super::*;

    #[test]
    fn it_holds_each_file_by_its_path_with_no_trace_of_the_time() {
        let files = [("index.html", "door"), ("zh/learn/index.html", "课程")];
        let site = Files { files: files.map(|(path, text)| (path.into(), text.into())).into() };
        let bytes = zip(&site).unwrap();
        assert_eq!(bytes, zip(&site).unwrap());
        let mut archive = ZipArchive::new(Cursor::new(bytes)).unwrap();
        assert_eq!(archive.len(), files.len());
        for (path, text) in files {
            let file = archive.by_name(path).unwrap();
            assert_eq!(file.last_modified().map(|time| time.year()), Some(1980));
            assert_eq!(read_to_string(file).unwrap(), text);
        }
    }
}
