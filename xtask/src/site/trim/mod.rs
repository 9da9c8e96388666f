//! Cuts from bindgen's output what this page does not need, and a minifier may not touch.
//!
//! These edits rely on the shape of that output. Its version is pinned, and each edit fails the
//! build if the text that it expects is missing.

use anyhow::{Context, Result, ensure};
use regex_lite::Regex;
use walrus::{ElementItems, FunctionId, Module};

use super::replace;

/// Makes the glue's entry take bytes and nothing else. The minifier then drops bindgen's other
/// ways of loading, none of which works from disk.
pub fn with_plain_loader(glue: &str) -> Result<String> {
    replace(
        glue,
        "return Object.assign(__wbg_init, { initSync }, exports);",
        "return async (bytes) => {
            const { instance, module } = await WebAssembly.instantiate(bytes, __wbg_get_imports());
            __wbg_finalize_init(instance, module);
            return exports;
        };",
    )
}

/// Trims `module` in place, and returns the glue to go with it.
pub fn for_release(module: &mut Module, glue: &str) -> Result<String> {
    module.customs.remove_raw("target_features");
    drop_closure_support(module, glue)?;
    with_numbered_names(module, with_arrow_functions(glue)?)
}

/// js-sys puts a trampoline for each of its callback types in the function table, used or not.
fn drop_closure_support(module: &mut Module, glue: &str) -> Result<()> {
    ensure!(!glue.contains("closure"), "the page now passes closures, so their support must stay");
    let Module { funcs, elements, .. } = module;
    let is_unused = |&function: &FunctionId| {
        let name = funcs.get(function).name.as_deref().unwrap_or_default();
        name.contains("convert::closures") || name.contains("futures::jspi")
    };
    for element in elements.iter_mut() {
        let ElementItems::Functions(table) = &mut element.items else { continue };
        // The other entries must keep their places, so one trampoline stays to fill the gaps.
        let filler = table.iter().copied().find(is_unused).context("no trampolines to drop")?;
        table.iter_mut().filter(|entry| is_unused(entry)).for_each(|entry| *entry = filler);
    }
    walrus::passes::gc::run(module);
    Ok(())
}

/// Rewrites the imports, none of which uses `this`, as arrow functions.
fn with_arrow_functions(glue: &str) -> Result<String> {
    let guarded = Regex::new(r"function\(\) \{ return handleError\(function (\([^)]*\))")?;
    let glue = replace(&guarded.replace_all(glue, "guarded($1 =>"), "}, arguments); }", "})")?;
    let guard = "const guarded = (call) => (...values) => handleError(call, values);";
    let glue = replace(&glue, "function handleError(", &format!("{guard} function handleError("))?;
    Ok(Regex::new(r": function(\([^)]*\))")?.replace_all(&glue, ": $1 =>").into_owned())
}

/// Numbers the imports and exports, whose long names stand in both files.
fn with_numbered_names(module: &mut Module, mut glue: String) -> Result<String> {
    glue = replace(&glue, "\"./site_bg.js\":", "\"\":")?;
    for (index, import) in module.imports.iter_mut().enumerate() {
        glue = replace(&glue, &format!("{}:", import.name), &format!("{index}:"))?;
        (import.module, import.name) = (String::new(), index.to_string());
    }
    for (index, export) in module.exports.iter_mut().enumerate() {
        let uses = Regex::new(&format!(r"\bwasm\.{}\b", export.name))?;
        glue = uses.replace_all(&glue, format!("wasm[{index}]")).into_owned();
        export.name = index.to_string();
    }
    Ok(glue)
}
