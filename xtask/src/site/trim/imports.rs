//! Has the core call the glue's functions by number, through one import for each type.
//!
//! Each import costs bytes in both files, and takes one of the 128 function numbers that fit a byte.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail};
use regex_lite::Regex;
use walrus::ir::{Call, Const, Instr, Value};
use walrus::{FunctionId, ImportKind, Module, ValType};

use crate::site::shrink::blocks_within;

/// The numbers from -64 to 63 fit a byte.
const FIRST: i32 = -64;

pub fn through_one_function(module: &mut Module, glue: &str) -> Result<String> {
    let all = Regex::new(r#"(?s)const import0 = \{(.*?)\};\s*return \{[^}]*import0,\s*\};"#)?;
    let found = all.captures(glue).context("expected to find the glue's imports")?;
    let sources = sources_by_name(&found[1])?;

    let imports =
        Vec::from_iter(module.imports.iter().map(|it| (it.name.clone(), it.kind.clone())));
    let (mut list, mut routes) = (String::new(), BTreeMap::new());
    for ((name, kind), number) in imports.into_iter().zip(FIRST..) {
        let ImportKind::Function(function) = kind else {
            bail!("the import {name} is no function")
        };
        list += sources.get(name.as_str()).with_context(|| format!("the glue lacks {name}"))?;
        routes.insert(function, (number, shared_import(module, function)));
    }
    reroute_calls(module, &routes);
    walrus::passes::gc::run(module);
    if let Some(import) = module.imports.iter().find(|import| !import.name.is_empty()) {
        bail!("the import {} is used other than by a call", import.name);
    }

    let imports = format!(
        r#"const list = [{list}];
        return {{ "": {{ "": (...values) => list[values.pop() + {}](...values) }} }};"#,
        -FIRST
    );
    Ok(glue.replace(&found[0], &imports))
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
