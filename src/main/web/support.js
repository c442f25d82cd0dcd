// Old browsers must be able to parse this. The module declares one struct type, as only WasmGC can.
if (
  !window.WebAssembly ||
  !WebAssembly.validate(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 3, 1, 95, 0]))
) {
  /** @type {HTMLElement} */ (document.getElementById("unsupported")).hidden = false;
}
