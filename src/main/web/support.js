// Old browsers must be able to parse this. The module that it tries declares a struct type, which
// needs garbage collection, and has a function with a try_table, as TeaVM's code does.
if (
  !window.WebAssembly ||
  !WebAssembly.validate(
    new Uint8Array([
      0, 97, 115, 109, 1, 0, 0, 0, 1, 6, 2, 95, 0, 96, 0, 0, 3, 2, 1, 1, 10, 8, 1, 6, 0, 31, 64, 0,
      11, 11,
    ]),
  )
) {
  /** @type {HTMLElement} */ (document.getElementById("unsupported")).hidden = false;
}
