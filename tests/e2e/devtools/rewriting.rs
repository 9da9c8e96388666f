//! The build rewrites the core, the glue, the styles and the page. None of that may show: the same
//! seeded events must give the same page as in a build that is left as the compilers made it.

use std::collections::BTreeSet;

use browser_tests::{Host, Launch, short_hooks, sweep};
use serde_json::{Value, json};

/// An event, and the lines of the page's description that it changed.
type Step = (String, Vec<String>);

/// Plays `steps` events in each of `visits`, which each start with a reload.
fn play(launch: Launch, hooks: &Value, visits: usize, steps: usize) -> Vec<Step> {
    let script = format!("const HOOKS = {hooks};\n{}", include_str!("rewriting.js"));
    let page = launch.before_load(&script).open();
    // Without this, whether `focus()` sends an event would depend on the browser's other tabs.
    page.devtools("Emulation.setFocusEmulationEnabled", json!({ "enabled": true }));
    let visit = |seed| {
        page.reload();
        // A script's events give no leave to play sound.
        page.devtools("Runtime.evaluate", json!({ "expression": "0", "userGesture": true }));
        serde_json::from_value::<Vec<Step>>(page.eval(&format!("playSeeded({seed}, {steps})")))
    };
    (0..visits).map(visit).flat_map(Result::unwrap).collect()
}

fn first_difference(rewritten: &[Step], plain: &[Step]) -> Option<String> {
    let step = (0..plain.len()).find(|&step| rewritten[step] != plain[step])?;
    let only_in = |one: &[Step], other: &[Step]| {
        Vec::from_iter(one[step].1.iter().filter(|line| !other[step].1.contains(line)).cloned())
    };
    let (got, wanted) = (only_in(rewritten, plain), only_in(plain, rewritten));
    Some(format!("step {step}, {}:\nrewritten: {got:#?}\nplain: {wanted:#?}", plain[step].0))
}

#[test]
fn the_rewritten_build_plays_as_the_plain_one_does() {
    let [rewritten, plain] = [(Host::shipped(), short_hooks()), (Host::plain(), json!({}))]
        .map(|(host, hooks)| play(Launch::on(host), &hooks, sweep(2, 40), 150));
    if let Some(difference) = first_difference(&rewritten, &plain) {
        panic!("{difference}");
    }

    // The comparison says little unless the events reach most of the game.
    let page = Host::plain().files().remove("index.html").unwrap();
    let actions: BTreeSet<_> =
        page.split("data-do=\"").skip(1).filter_map(|rest| rest.split('"').next()).collect();
    let was_pressed = |action| plain.iter().any(|(event, _)| *event == format!("click {action}"));
    let missed = Vec::from_iter(actions.iter().filter(|action| !was_pressed(**action)));
    assert!(missed.len() < actions.len() / 3, "never pressed: {missed:?}");
}

mod thorough {
    use super::*;

    #[test]
    fn one_wrong_byte_in_the_core_is_noticed() {
        // This changes only the keys in storage, so the page looks right.
        let fault = "const instantiate = WebAssembly.instantiate;
        WebAssembly.instantiate = (core, imports) => {
            const bytes = new Uint8Array(core);
            bytes[new TextDecoder('latin1').decode(bytes).indexOf('tic-tac-toe:')] += 1;
            return instantiate(bytes, imports);
        };";
        let [faulty, plain] = [Launch::from_disk().before_load(fault), Launch::on(Host::plain())]
            .map(|launch| play(launch, &json!({}), 1, 15));
        let difference = first_difference(&faulty, &plain).expect("the fault was not noticed");
        assert!(difference.contains("uic-tac-toe:"), "{difference}");
    }
}
