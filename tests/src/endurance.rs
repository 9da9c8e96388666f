//! What the page holds on to after many rounds.

use std::mem;

use serde_json::{Value, json};

use crate::{Launch, Page, wait_until};

#[derive(Debug, PartialEq)]
pub struct Footprint {
    pub wasm_bytes: u64,
    pub dom_nodes: u64,
    pub listeners: u64,
    /// Digits aside, since the rounds' numbers grow.
    pub stored_bytes: u64,
}

const KEEP_MEMORY: &str = "const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...parts) => {
        const result = await instantiate(...parts);
        probe.memory = Object.values(result.instance.exports).find((item) => item.buffer);
        return result;
    };";

/// Loses to Hard, reviews the loss, and starts again.
const ROUND: &str = "for (const name of ['a1', 'b1', 'a2']) { $(`[data-cell=${name}]`).click(); probe.advance(400); }
    for (const action of ['review', 'main', 'main']) { $(`[data-do=${action}]`).click(); probe.advance(200); }";

/// The footprint after each of these totals of rounds, in one page. Needs DevTools.
pub fn footprints(totals: [usize; 2]) -> [Footprint; 2] {
    let page = Launch::from_disk().before_load(KEEP_MEMORY).open();
    page.press("Hard");
    let mut played = 0;
    totals.map(|total| {
        while played < total {
            page.run(&format!("for (let round = 0; round < 10; round++) {{ {ROUND} }}"));
            played += 10;
        }
        assert_eq!(page.text("#score"), format!("You: 0 — AI: {total} — Draws: 0"));
        footprint(&page)
    })
}

fn footprint(page: &Page) -> Footprint {
    page.wait_for_frame();
    page.wait_until_still();
    // The counts cover the whole process, and an earlier test's tab takes several collections to go.
    let mut counters = Value::Null;
    wait_until("the garbage to be gone", || {
        page.devtools("HeapProfiler.collectGarbage", json!({}));
        let before = mem::replace(&mut counters, page.devtools("Memory.getDOMCounters", json!({})));
        before == counters
    });
    Footprint {
        wasm_bytes: page.number("probe.memory.buffer.byteLength") as u64,
        dom_nodes: counters["nodes"].as_u64().unwrap(),
        listeners: counters["jsEventListeners"].as_u64().unwrap(),
        stored_bytes: page
            .number(r"Object.entries(localStorage).flat().join('').replace(/\d/g, '').length")
            as u64,
    }
}
