//! Has the core call the glue's functions by number, through one import for each type.
//!
//! Each import costs bytes in both files, and takes one of the 128 function numbers that fit a byte.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail};
use regex_lite::Regex;
use walrus::ir::{Call, Const, Instr, Value};
use walrus::{FunctionId, ImportKind, Module, ValType};

use crate::ship::shrink::blocks_within;

/// The numbers from -64 to 63 fit a byte.
const FIRST: i32 = -64;

const OBJECT: &str = "getObject(arg0)";

pub fn through_one_function(module: &mut Module, glue: &str) -> Result<String> {
    let all = Regex::new(r#"(?s)const import0 = \{(.*?)\};\s*return \{[^}]*import0,\s*\};"#)?;
    let found = all.captures(glue).context("expected to find the glue's imports")?;
    let sources = sources_by_name(&found[1])?;

    let mut imports = Vec::new();
    for import in module.imports.iter() {
        let (name, &ImportKind::Function(function)) = (import.name.as_str(), &import.kind) else {
            bail!("the import {} is no function", import.name)
        };
        let source = *sources.get(name).with_context(|| format!("the glue lacks {name}"))?;
        imports.push((function, source));
    }
    // Most are called on an object. Those come first, so that one line can look it up for them all.
    imports.sort_by_key(|&(_, source)| !is_on_object(source));
    let on_objects = imports.partition_point(|&(_, source)| is_on_object(source)) as i32;

    let (mut list, mut routes) = (String::new(), BTreeMap::new());
    for ((function, source), number) in imports.into_iter().zip(FIRST..) {
        list += &if is_on_object(source) { source.replace(OBJECT, "arg0") } else { source.into() };
        routes.insert(function, (number, shared_import(module, function)));
    }
    reroute_calls(module, &routes);
    walrus::passes::gc::run(module);
    if let Some(import) = module.imports.iter().find(|import| !import.name.is_empty()) {
        bail!("the import {} is used other than by a call", import.name);
    }

    let imports = format!(
        r#"const list = [{list}];
        return {{ "": {{ "": (...values) => {{
            const place = values.pop() + {};
            if (place < {on_objects}) values[0] = getObject(values[0]);
            return list[place](...values);
        }} }} }};"#,
        -FIRST
    );
    Ok(glue.replace(&found[0], &imports))
}

/// Whether a function names its first parameter only to look up the object that it stands for.
fn is_on_object(source: &str) -> bool {
    source.contains(OBJECT) && source.replace(OBJECT, "").matches("arg0").count() == 1
}

/// Each function of an object literal, with its comma. Only their names start a line with `__wb`.
fn sources_by_name(object: &str) -> Result<BTreeMap<&str, &str>> {
    let label = Regex::new(r"(?m)^\s*__wb\w+:")?;
    let names = label.find_iter(object).map(|found| found.as_str().trim().trim_end_matches(':'));
    Ok(names.zip(label.split(object).skip(1)).collect())
}

/// The import that takes what `function` takes, and then a number.
fn shared_import(module: &mut Module, function: FunctionId) -> FunctionId {
    let own = module.types.get(module.funcs.get(function).ty()).clone();
    let shared = module.types.add(&[own.params(), &[ValType::I32]].concat(), own.results());
    let known = module.imports.iter().find_map(|import| match import.kind {
        ImportKind::Function(it)
            if import.name.is_empty() && module.funcs.get(it).ty() == shared =>
        {
            Some(it)
        }
        _ => None,
    });
    known.unwrap_or_else(|| module.add_import_func("", "", shared).0)
}

fn reroute_calls(module: &mut Module, routes: &BTreeMap<FunctionId, (i32, FunctionId)>) {
    for (_, function) in module.funcs.iter_local_mut() {
        for block in blocks_within(function, function.entry_block()) {
            let code = &mut function.block_mut(block).instrs;
            for (mut instruction, place) in std::mem::take(code) {
                if let Instr::Call(Call { func }) = &mut instruction
                    && let Some(&(number, shared)) = routes.get(func)
                {
                    code.push((Const { value: Value::I32(number) }.into(), place));
                    *func = shared;
                }
                code.push((instruction, place));
            }
        }
    }
}
