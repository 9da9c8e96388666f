//! Each edit on a sample of bindgen's output, and on output that it does not know.

use super::*;

const IMPORTS: &str = "__wbg_a: function() { return handleError(function (arg0) {
const ret = getObject(arg0).a();
return isLikeNone(ret) ? 0 : addHeapObject(ret);
}, arguments); },
__wbg_b: function(arg0, arg1) {
const ret = getObject(arg1).b;
const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
const len1 = WASM_VECTOR_LEN;
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
},";

const SUPPORT: &str = "let script_src; if (a) { script_src = b.toString(); }
function getStringFromWasm0(ptr, len) { return old; }
function passStringToWasm0(arg) {}
let cachedTextDecoder = new TextDecoder();
cachedTextDecoder.decode();
const cachedTextEncoder = a; if (b) { c = function () { return { written: buf.length }; }; }
__wbg_finalize_init(instance); return exports;";

fn module(text: &str) -> Module {
    Module::from_buffer(&wat::parse_str(format!("(module {text})")).unwrap()).unwrap()
}

#[test]
fn every_edit_fails_on_output_that_it_does_not_know() {
    assert!(with_plain_loader("").is_err());
    assert!(without_reference_types(Vec::new()).is_err());
    assert!(drop_table_import(&mut module(""), "").is_err());
    assert!(with_short_imports(&IMPORTS.replace("4 * 1", "4")).is_err());
    assert!(with_short_support(&SUPPORT.replace("script_src", "source")).is_err());
    assert!(imports::through_one_function(&mut module(""), "").is_err());
}

#[test]
fn the_loader_takes_bytes() {
    let glue = with_plain_loader("return Object.assign(__wbg_init, { initSync }, exports);");
    assert!(glue.unwrap().starts_with("return async (bytes)"));
}

#[test]
fn reference_types_are_turned_off_and_their_import_becomes_a_constant() {
    let features = without_reference_types(b"+\x01a+\x0freference-types".into()).unwrap();
    assert_eq!(features, b"+\x01a-\x0freference-types");

    let mut module = module(&format!(r#"(import "{TABLE_MODULE}" "end" (func (result i32)))"#));
    let glue = r#"idx < 1028 const import1 = require("M"); "M": import1,"#;
    let glue = drop_table_import(&mut module, &glue.replace('M', TABLE_MODULE));
    assert_eq!((glue.unwrap().trim(), module.imports.iter().count()), ("idx < 1028", 0));
}

#[test]
fn imports_become_single_statements() {
    assert_eq!(
        with_short_imports(IMPORTS).unwrap(),
        "__wbg_a: guarded((arg0) => {\nreturn keepIfPresent(getObject(arg0).a());\n}),
__wbg_b: (arg0, arg1) => returnString(arg0, getObject(arg1).b),"
    );
}

#[test]
fn the_support_code_is_swapped_unless_something_still_needs_it() {
    let glue = with_short_support(SUPPORT).unwrap();
    assert!(glue.contains("function returnString") && glue.contains("wasm = instance.exports"));
    assert!(["old", "cached", "script_src"].iter().all(|gone| !glue.contains(gone)), "{glue}");
    for user in ["passStringToWasm0(name)", "wasm.__wbindgen_start()"] {
        assert!(with_short_support(&format!("{SUPPORT}{user}")).is_err());
    }
}

#[test]
fn exports_become_the_same_numbers_in_both_files_and_an_unnamed_one_goes() {
    let mut module = module(r#"(func (export "a")) (func (export "b")) (func (export "ab"))"#);
    let glue = with_numbered_exports(&mut module, "wasm.ab(wasm.a)".into());
    assert_eq!(glue.unwrap(), "wasm[1](wasm[0])");
    assert!(module.exports.iter().map(|export| &export.name).eq(["0", "1"]));
    assert_eq!(module.funcs.iter().count(), 2);
}

#[test]
fn imports_of_one_type_become_one_and_each_call_passes_its_number() {
    let glue = "const import0 = {\n__proto__: null,\n__wb_dead: x,\n__wb_b: arg0 => getObject(arg0).b,\n__wb_a: z,\n};
        return { site: import0, };";
    let imports = r#"(import "m" "__wb_a" (func)) (import "m" "__wb_b" (func))"#;
    let mut before = module(&format!(r#"{imports} (func (export "f") call 1 call 0)"#));
    let short = imports::through_one_function(&mut before, glue).unwrap();
    assert!(
        short.replace(char::is_whitespace, "").starts_with("constlist=[arg0=>arg0.b,z,];"),
        "{short}"
    );
    let mut after = module(
        r#"(import "" "" (func (param i32)))
           (func (export "f") i32.const -64 call 0 i32.const -63 call 0)"#,
    );
    assert_eq!(before.emit_wasm(), after.emit_wasm());

    let mut exporter = module(&format!(r#"{imports} (export "f" (func 0))"#));
    assert!(imports::through_one_function(&mut exporter, glue).is_err());
}

#[test]
fn the_trampolines_go_unless_the_page_passes_closures() {
    assert!(drop_closure_support(&mut module(""), "").is_err());
    let mut module = module(
        r#"(table (export "t") 5 funcref) (elem (i32.const 1) 2 0 1 2)
           (func $convert::closures::a) (func $futures::jspi::b) (func $ours)"#,
    );
    assert!(drop_closure_support(&mut module, "closure").is_err());
    drop_closure_support(&mut module, "").unwrap();
    walrus::passes::gc::run(&mut module);
    assert!(module.funcs.iter().filter_map(|function| function.name.as_deref()).eq(["ours"]));
    let starts = module.elements.iter().filter_map(|run| match run.kind {
        ElementKind::Active { offset: ConstExpr::Value(Value::I32(start)), .. } => Some(start),
        _ => None,
    });
    assert!(starts.eq([1, 4]));
}
