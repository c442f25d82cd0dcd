// Unpacks the compiled phone, and switches it on.
import { captures } from "./capture.js";
import { dialogs } from "./dialogs.js";
import { listen } from "./events.js";
import { files, openAddress } from "./files.js";
import { sharing } from "./share.js";
import { playSound, stopSound, vibrate } from "./sound.js";
import { describeForHomeScreen, storage } from "./storage.js";
import { element, view } from "./view.js";

function unpack() {
  const text = atob(element("wasm").textContent);
  const packed = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) {
    packed[i] = text.charCodeAt(i);
  }
  const stream = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

async function start() {
  const wasm = await unpack();
  const main = (await TeaVM.wasmGC.load(wasm)).exports;
  let timer = 0;
  let frame = 0;

  /** Implements brickphone.web.Browser. */
  const browser = {
    ...view,
    ...dialogs,
    ...captures(wasm),
    ...files,
    ...sharing,
    ...storage,
    vibrate,
    restartSound() {
      stopSound();
      queueMicrotask(() => playSound(phone));
    },
    /** A hidden phone stands still. @param {number} millis */
    wakeIn(millis) {
      clearTimeout(timer);
      timer = millis < 0 || document.hidden ? 0 : setTimeout(() => phone.wake(), millis);
    },
    requestPaint() {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => phone.paint());
    },
    localTime: () => Date.now() - new Date().getTimezoneOffset() * 60000,
    isMac: () => /Mac|iP/.test(navigator.platform),
  };

  const phone = main.switchOn(browser);
  listen(phone);
  openAddress(phone);
  window.brickphone = main;
  setTimeout(describeForHomeScreen);
}

/** @param {unknown} error */
const reportBug = (error) => view.report(`Brickphone has hit a bug: ${error}`, true);

if (element("unsupported").hidden) {
  addEventListener("error", (event) => reportBug(event.message));
  start().catch((error) => {
    view.setText(
      "unsupported",
      `Brickphone can't start. The file may be cut short, or its host may forbid its script. (${error})`,
    );
    element("unsupported").hidden = false;
  });
}
