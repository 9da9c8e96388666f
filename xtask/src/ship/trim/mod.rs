//! Cuts from bindgen's output what this page does not need, and a minifier may not touch.
//!
//! These edits rely on the shape of that output. Its version is pinned, and each edit that every
//! core needs fails the build if the text that it expects is missing.

mod imports;

use anyhow::{Context, Result, bail, ensure};
use regex_lite::Regex;
use walrus::ir::Value;
use walrus::{ConstExpr, ElementItems, ElementKind, FunctionId, FunctionKind, ImportKind, Module};

use super::replace;

/// Makes the glue's entry take bytes and nothing else. The minifier then drops bindgen's other
/// ways of loading, none of which works from disk.
pub fn with_plain_loader(glue: &str) -> Result<String> {
    replace(
        glue,
        "return Object.assign(__wbg_init, { initSync }, exports);",
        "return async (bytes) => {
            const { instance } = await WebAssembly.instantiate(bytes, __wbg_get_imports());
            __wbg_finalize_init(instance);
            return exports;
        };",
    )
}

/// Has bindgen keep the page's objects in an array, which takes less code than a wasm table.
/// The compiler's flag would stop `core` from being inlined, and so keep every panic message.
pub fn without_reference_types(mut linked: Vec<u8>) -> Result<Vec<u8>> {
    let feature = b"+\x0freference-types";
    let place = linked.windows(feature.len()).rposition(|bytes| bytes == feature);
    linked[place.context("expected to find the reference-types feature")?] = b'-';
    Ok(linked)
}

/// Trims `module` in place, and returns the glue to go with it.
pub fn for_release(module: &mut Module, glue: &str) -> Result<String> {
    let glue = drop_table_import(module, glue)?;
    let glue = with_short_support(&with_short_imports(&glue)?)?;
    drop_closure_support(module, &glue)?;
    let glue = with_numbered_exports(module, glue)?;
    imports::through_one_function(module, &glue)
}

const TABLE_MODULE: &str = "__wbindgen_externref_xform__";

/// The core asks how many objects are permanent, which bindgen answers only when it has a table.
fn drop_table_import(module: &mut Module, glue: &str) -> Result<String> {
    const PERMANENT: i32 = 1028;
    ensure!(glue.contains(&format!("idx < {PERMANENT}")), "expected {PERMANENT} permanent objects");
    let import = module.imports.iter().find(|import| import.module == TABLE_MODULE);
    let Some(&ImportKind::Function(function)) = import.map(|import| &import.kind) else {
        bail!("expected to find an import from {TABLE_MODULE}");
    };
    module.replace_imported_func(function, |(body, _)| _ = body.i32_const(PERMANENT))?;
    let glue = replace(glue, &format!("const import1 = require(\"{TABLE_MODULE}\");"), "")?;
    replace(&glue, &format!("\"{TABLE_MODULE}\": import1,"), "")
}

/// Replaces every match of a pattern that must be there.
fn rewrite(glue: &str, pattern: &str, to: &str) -> Result<String> {
    let regex = Regex::new(pattern)?;
    ensure!(regex.is_match(glue), "expected to find {pattern} in the glue");
    Ok(regex.replace_all(glue, to).into_owned())
}

fn rewrite_each(glue: &str, edits: &[(&str, &str)]) -> Result<String> {
    edits.iter().try_fold(glue.to_owned(), |glue, (pattern, to)| rewrite(&glue, pattern, to))
}

/// Rewrites the imports, none of which uses `this`, as arrow functions that share their endings.
fn with_short_imports(glue: &str) -> Result<String> {
    let string_result = r"(?:var|const) ptr\d = (?:isLikeNone\(ret\) \? 0 : )?passStringToWasm0\(ret,.*
(?:var|const) len\d = WASM_VECTOR_LEN;
getDataViewMemory0\(\)\.setInt32\(\(arg0 >>> 0\) \+ 4 \* 1, len\d, true\);
getDataViewMemory0\(\)\.setInt32\(\(arg0 >>> 0\) \+ 4 \* 0, ptr\d, true\);";
    let edits = [
        (r"function\(\) \{ return handleError\(function (\([^)]*\))", "guarded($1 =>"),
        (r"\}, arguments\); \}", "})"),
        (r"(__wb\w+): function(\([^)]*\))", "$1: $2 =>"),
        (string_result, "returnString(arg0, ret);"),
        (r"isLikeNone\(ret\) \? 0 : addHeapObject\(ret\)", "keepIfPresent(ret)"),
        // With the value in place, the minifier needs no variable for it.
        (r"const ret = (.*);\n(return \w+\(|returnString\(arg0, )ret\);", "$2$1);"),
    ];
    // Not every core has these. The core ignores what an import returns unasked.
    let extras = [
        (r"=> \{\n((?:getObject|returnString|takeObject)\(.*);\n\}", "=> $1"),
        (r"(?s)let result;\ntry \{\n(result = [^;]*;).*?false;\n\}", "const $1"),
        (r"\(typeof (\w+) !== 'undefined' \? \w+ : \(typeof webkit.*\)\)", "self.$1"),
    ];
    extras.iter().try_fold(rewrite_each(glue, &edits)?, |glue, (pattern, to)| {
        Ok(Regex::new(pattern)?.replace_all(&glue, *to).into_owned())
    })
}

/// Swaps bindgen's support code for `support.js`. It must come after [`with_short_imports`].
fn with_short_support(glue: &str) -> Result<String> {
    let edits = [
        (r"function getStringFromWasm0\([^}]*\}", include_str!("support.js")),
        // Once these statements have gone, the minifier drops the functions that needed them.
        (r"(?s)let script_src;.*?toString\(\);\s*\}", ""),
        (r"let cachedTextDecoder = .*\s*cachedTextDecoder\.decode\(\);", ""),
        (r"(?s)const cachedTextEncoder = .*?buf\.length\s*\};\s*\};\s*\}", ""),
        (r"__wbg_finalize_init\(instance\);(\s*return exports;)", "wasm = instance.exports;$1"),
    ];
    let glue = rewrite_each(glue, &edits)?;
    ensure!(!glue.contains("__wbindgen_start"), "the core now has a start function to call");
    let users = glue.matches("passStringToWasm0(").count();
    ensure!(users == 1, "a string now enters the core in a way that `returnString` does not cover");
    Ok(glue)
}

/// js-sys puts a trampoline for each of its callback types in the function table, used or not.
/// bindgen puts each cast there too, only so that it can find it.
fn drop_closure_support(module: &mut Module, glue: &str) -> Result<()> {
    ensure!(!glue.contains("closure"), "the page now passes closures, so their support must stay");
    let Module { funcs, elements, tables, .. } = module;
    let is_unused = |&function: &FunctionId| {
        let name = funcs.get(function).name.as_deref().unwrap_or_default();
        let name = format!("{:#}", rustc_demangle::demangle(name));
        let is_cast = matches!(funcs.get(function).kind, FunctionKind::Import(_));
        is_cast || name.contains("convert::closures") || name.contains("futures::jspi")
    };
    let Some(whole) = elements.iter().next() else { bail!("expected to find a function table") };
    let (
        ElementKind::Active { table, offset: ConstExpr::Value(Value::I32(mut start)) },
        ElementItems::Functions(entries),
    ) = (whole.kind.clone(), whole.items.clone())
    else {
        bail!("expected the table to be a list of functions");
    };
    ensure!(entries.iter().any(is_unused), "no trampolines to drop");
    tables.get_mut(table).elem_segments.remove(&whole.id());
    elements.delete(whole.id());
    // The other entries must keep their places, so each run of them is set on its own.
    for run in entries.split(is_unused) {
        if !run.is_empty() {
            let kind = ElementKind::Active { table, offset: ConstExpr::Value(Value::I32(start)) };
            let segment = elements.add(kind, ElementItems::Functions(run.to_vec()));
            tables.get_mut(table).elem_segments.insert(segment);
        }
        start += run.len() as i32 + 1;
    }
    blank(module, b"closure invoked recursively or after being dropped");
    Ok(())
}

/// Turns a text that no code reads any more into zeros, which do not ship.
fn blank(module: &mut Module, text: &[u8]) {
    for id in Vec::from_iter(module.data.iter().map(|segment| segment.id())) {
        let bytes = &mut module.data.get_mut(id).value;
        if let Some(start) = bytes.windows(text.len()).position(|window| window == text) {
            bytes[start..][..text.len()].fill(0);
        }
    }
}

/// Numbers the exports, whose long names stand in both files. One that the glue never names gets
/// no number, and goes with all that only it needed.
fn with_numbered_exports(module: &mut Module, mut glue: String) -> Result<String> {
    let mut number = 0;
    for id in Vec::from_iter(module.exports.iter().map(|export| export.id())) {
        let mention = Regex::new(&format!(r"\bwasm\.{}\b", module.exports.get(id).name))?;
        if mention.is_match(&glue) {
            glue = mention.replace_all(&glue, format!("wasm[{number}]")).into_owned();
            module.exports.get_mut(id).name = number.to_string();
            number += 1;
        } else {
            module.exports.delete(id);
        }
    }
    walrus::passes::gc::run(module);
    Ok(glue)
}

#[cfg(test)]
mod tests;
