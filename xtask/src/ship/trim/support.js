// Short forms of the functions that bindgen puts in its glue. The build swaps them in by name.
// biome-ignore-all lint/correctness/noUnusedVariables: the rest of the glue calls them

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const encoder = new TextEncoder();
// No link or save comes near this size, which keeps an address of megabytes from slowing the page.
const scratch = new Uint8Array(100_000);

function getStringFromWasm0(start, length) {
  return decoder.decode(new Uint8Array(wasm.memory.buffer, start, length));
}

/** Copies `text` into the core, and writes its address and length at `slot`: zeros if it is null. */
function returnString(slot, text) {
  const length = encoder.encodeInto(text?.slice(0, scratch.length) ?? "", scratch).written;
  const start = text == null ? 0 : wasm.__wbindgen_malloc(length, 1);
  // Allocating may have replaced the buffer.
  new Uint8Array(wasm.memory.buffer).set(scratch.subarray(0, length), start);
  new Uint32Array(wasm.memory.buffer, slot).set([start, length]);
}

/** Hands what an import throws to the core, which sees it as an `Err`. */
function guarded(call) {
  return (...values) => {
    try {
      return call(...values);
    } catch (error) {
      wasm.__wbindgen_exn_store(addHeapObject(error));
    }
  };
}

/** The core knows an absent object as 0. */
function keepIfPresent(object) {
  return object == null ? 0 : addHeapObject(object);
}
