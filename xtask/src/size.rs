//! `cargo xtask size`: where the bytes are, by file, by wasm section, and in the source.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use addr2line::gimli::{self, Dwarf, EndianSlice, LittleEndian};
use anyhow::{Context, Result};
use wasm_encoder::Encode;
use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasmparser::{FunctionBody, Parser, Payload};

use crate::build;
use crate::ship::{self, Flavour, Recipe};

type Bytes = BTreeMap<String, usize>;
type Sources<'a> = addr2line::Context<EndianSlice<'a, LittleEndian>>;

pub fn run(by_function: bool) -> Result<()> {
    let game = ship::assemble(Flavour::Release, &ship::language(words::ENGLISH)?)?;
    let (linked, shipped) =
        Recipe::game(Flavour::Release, words::ENGLISH).compile_with_line_tables()?;
    let code = code_bytes(&linked, &shipped, by_function)?;
    let heading = if by_function { "function" } else { "source folder" };
    print(&format!("code by {heading}, before the build shrinks it"), &code);
    print("the core as it ships", &section_bytes(&ship::unpack(game.asset("core")?.1)?)?);
    println!();
    build::print_sizes(&game).map(drop)
}

fn print(heading: &str, bytes: &Bytes) {
    let mut rows: Vec<_> = bytes.iter().collect();
    rows.sort_by_key(|&(_, size)| Reverse(size));
    println!("\n{:>7}  {heading}", bytes.values().sum::<usize>());
    for (name, size) in rows {
        println!("{size:>7}    {name}");
    }
}

fn section_bytes(wasm: &[u8]) -> Result<Bytes> {
    let mut bytes = Bytes::from([("the rest".to_owned(), wasm.len())]);
    for payload in Parser::new(0).parse_all(wasm) {
        let (name, size) = match payload? {
            Payload::CodeSectionStart { range, .. } => ("code", range.len()),
            Payload::DataSection(data) => ("data", data.range().len()),
            Payload::ImportSection(imports) => ("imports", imports.range().len()),
            _ => continue,
        };
        bytes.insert(name.to_owned(), size);
        bytes.entry("the rest".to_owned()).and_modify(|rest| *rest -= size);
    }
    Ok(bytes)
}

/// Counts the instructions of those functions in `linked` that are `shipped`.
fn code_bytes(linked: &[u8], shipped: &BTreeSet<String>, by_function: bool) -> Result<Bytes> {
    let (mut debug_sections, mut bodies, mut code_start) = (BTreeMap::new(), Vec::new(), 0);
    for payload in Parser::new(0).parse_all(linked) {
        match payload? {
            Payload::CustomSection(section) => {
                debug_sections.insert(section.name(), section.data());
            }
            Payload::CodeSectionStart { range, .. } => code_start = range.start,
            Payload::CodeSectionEntry(body) => bodies.push(body),
            _ => {}
        }
    }
    let sources = Sources::from_dwarf(Dwarf::load(|id| {
        let data = debug_sections.get(id.name()).copied().unwrap_or_default();
        Ok::<_, gimli::Error>(EndianSlice::new(data, LittleEndian))
    })?)?;

    let (module, mut bytes) = (walrus::Module::from_buffer(linked)?, Bytes::new());
    for ((id, _), body) in module.funcs.iter_local().zip(bodies) {
        let name = module.funcs.get(id).name.as_ref().context("a function has no name")?;
        // bindgen takes the hash off the name of an exported function.
        let unhashed = name.rsplit_once('_').map_or("", |(start, _)| start);
        if !shipped.contains(name) && !shipped.contains(unhashed) {
            continue;
        }
        let function = format!("{:#}", rustc_demangle::demangle(name));
        for (offset, size) in instruction_sizes(&body)? {
            let owner = match by_function {
                true => function.clone(),
                false => folder_at(&sources, offset - code_start)?,
            };
            *bytes.entry(owner).or_default() += size;
        }
    }
    Ok(bytes)
}

/// Each offset and size. The linker pads its numbers, so the sizes come from encoding them again.
fn instruction_sizes(body: &FunctionBody) -> Result<Vec<(usize, usize)>> {
    let mut sizes = Vec::new();
    for item in body.get_operators_reader()?.into_iter_with_offsets() {
        let ((operator, offset), mut encoded) = (item?, Vec::new());
        RoundtripReencoder.instruction(operator)?.encode(&mut encoded);
        sizes.push((offset, encoded.len()));
    }
    Ok(sizes)
}

/// Library code that was inlined counts for the folder of ours that called it.
fn folder_at(sources: &Sources, address: usize) -> Result<String> {
    let mut frames = sources.find_frames(address as u64).skip_all_loads()?;
    while let Some(frame) = frames.next()? {
        if let Some(folder) = frame.location.and_then(|place| our_folder(place.file?)) {
            return Ok(folder);
        }
    }
    Ok("libraries, and code without a line".to_owned())
}

fn our_folder(file: &str) -> Option<String> {
    let file = file.replace('\\', "/");
    let (folder, _) = file.trim_start_matches('/').rsplit_once('/')?;
    ["engine/", "site/"].iter().any(|ours| folder.starts_with(ours)).then(|| folder.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_shipped_functions_are_counted() {
        let wasm =
            wat::parse_str("(module (func $kept_1f i32.const 300 drop) (func $cut nop))").unwrap();
        let bytes = code_bytes(&wasm, &["kept".to_owned()].into(), true).unwrap();
        assert_eq!(bytes, [("kept_1f".to_owned(), 5)].into());
    }

    #[test]
    fn a_file_counts_for_its_folder_only_if_it_is_ours() {
        assert_eq!(our_folder("engine/src/app/mod.rs").unwrap(), "engine/src/app");
        assert_eq!(our_folder("/rustc/1/library/core/src/site/mod.rs"), None);
    }
}
