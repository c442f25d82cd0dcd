// Passes the browser's events on to the phone.
import { dialogIsOpen, listenToDialogs } from "./dialogs.js";
import { openAddress } from "./files.js";
import { listenToSharing } from "./share.js";
import { allowSound, gamepads, stopSound } from "./sound.js";
import { element, isFramed, view } from "./view.js";

const LARGEST_FILE_MEGABYTES = 32;

/** How far a browser scrolls for a notch of a mouse's wheel. */
const NOTCH_PIXELS = 100;

/** @type {(phone: Phone, action: string) => void} */
function tap(phone, action) {
  phone.press(action);
  phone.release(action);
}

/** @param {Phone} phone */
export function listen(phone) {
  listenToPointers(phone);
  listenToKeys(phone);
  listenToButtons(phone);
  listenToDialogs(phone);
  listenToSharing(phone);
  listenToGamepads(phone);
  listenToFiles(phone);
  listenToWindow(phone);
}

/** @param {Phone} phone */
function listenToPointers(phone) {
  const stage = element("phone");
  const pass = (/** @type {PointerEvent} */ { type, pointerId, x, y }) =>
    phone.pointer(type, pointerId, x * devicePixelRatio, y * devicePixelRatio);
  stage.onpointerdown = (event) => {
    window.focus(); // In another site's frame, a click on a key must also bring the keyboard here.
    allowSound();
    if (event.button === 0) {
      pass(event);
    } else if (event.button === 2) {
      tap(phone, "back");
    }
  };
  addEventListener("pointermove", pass);
  addEventListener("pointercancel", pass);
  addEventListener("pointerup", (event) => {
    allowSound();
    pass(event);
  });
  // With Ctrl, the wheel zooms. In a frame, it scrolls the page round it.
  stage.addEventListener(
    "wheel",
    (event) => {
      if (!event.ctrlKey && !isFramed) {
        phone.wheel(event.deltaY / NOTCH_PIXELS);
      }
    },
    { passive: true },
  );
  // Safari would still zoom on a double tap, and magnify on a long one.
  stage.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  stage.addEventListener("touchend", allowSound);
  stage.oncontextmenu = (event) => event.preventDefault();
}

/** @param {Phone} phone */
function listenToKeys(phone) {
  addEventListener("keydown", (event) => {
    const { code, key, shiftKey, altKey, repeat } = event;
    const worksButton = event.target instanceof HTMLButtonElement && ["Enter", " "].includes(key);
    if (dialogIsOpen() || worksButton) {
      return;
    }
    allowSound();
    if (phone.keyDown(code, key, event.ctrlKey || event.metaKey, shiftKey, altKey, repeat)) {
      event.preventDefault();
    }
    if (event.metaKey) {
      phone.release(code); // macOS tells of no release while ⌘ is down.
    }
  });
  addEventListener("keyup", (event) => phone.release(event.code));
}

/** @param {Phone} phone */
function listenToButtons(phone) {
  for (const button of document.querySelectorAll("button")) {
    const { action, held } = button.dataset;
    // A click must not take the focus, or Enter would press this button and not Navi.
    button.onmousedown = (event) => event.preventDefault();
    if (action && held) {
      button.onpointerdown = () => phone.press(action);
      button.onpointerup = () => phone.release(action);
      button.onpointerleave = () => phone.release(action);
      button.oncontextmenu = (event) => event.preventDefault();
    }
    button.addEventListener("click", (event) => {
      // A pointer has pressed a key that can be held already. A screen reader only clicks.
      const isHeld = held || button.parentElement === element("phone");
      if (action && !(isHeld && event.detail > 0)) {
        tap(phone, action);
      }
    });
  }
  element("command-full-screen").hidden = !document.fullscreenEnabled;
}

/** Gamepads have no events for their buttons, so it looks at each frame while there is one. */
function listenToGamepads(/** @type {Phone} */ phone) {
  let frame = 0;
  const poll = () => {
    const pads = gamepads();
    for (const { index, buttons, axes } of pads) {
      const bits = buttons.reduce((sum, { pressed }, i) => (pressed ? sum | (1 << i) : sum), 0);
      phone.gamepad(
        index,
        bits,
        axes[0] ?? 0,
        axes[1] ?? 0,
        document.hasFocus() && !dialogIsOpen(),
      );
    }
    cancelAnimationFrame(frame);
    frame = pads.length > 0 ? requestAnimationFrame(poll) : 0;
  };
  addEventListener("gamepadconnected", poll);
  addEventListener("gamepaddisconnected", (event) => phone.unplug(event.gamepad.index));
  poll();
}

/** @param {Phone} phone */
function listenToFiles(phone) {
  /** @param {File} [file] */
  const open = async (file) => {
    if (file && file.size > LARGEST_FILE_MEGABYTES << 20) {
      view.report(`${file.name} is over the limit of ${LARGEST_FILE_MEGABYTES} MB.`, true);
    } else if (file) {
      file.arrayBuffer().then(
        (bytes) => phone.openFile(file.name, new Int8Array(bytes)),
        () => view.report(`${file.name} can't be read. Is it a folder?`, true),
      );
    }
  };
  const chooser = element("file", HTMLInputElement);
  chooser.onchange = () => {
    open(chooser.files?.[0]);
    chooser.value = "";
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    receive(event.dataTransfer);
  });
  addEventListener("paste", (event) => dialogIsOpen() || receive(event.clipboardData));

  /** @param {DataTransfer | null} data */
  function receive(data) {
    if (data?.files.length) {
      open(data.files[0]);
    } else if (data?.getData("text")) {
      phone.paste(data.getData("text"));
    }
  }
}

/** @param {Phone} phone */
function listenToWindow(phone) {
  new ResizeObserver(() => phone.resize()).observe(element("phone"));
  addEventListener("resize", () => phone.resize());
  // Another monitor may change the ratio, and not the size.
  const watchRatio = () => {
    const changed = () => {
      phone.resize();
      watchRatio();
    };
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", changed, { once: true });
  };
  watchRatio();
  addEventListener("hashchange", () => openAddress(phone));
  // Turning a smartphone moves every key.
  matchMedia("(orientation: landscape)").addEventListener("change", () => phone.pause());
  addEventListener("blur", () => phone.pause());
  addEventListener("pagehide", () => phone.pause());
  addEventListener("pageshow", () => phone.wake());
  document.addEventListener("visibilitychange", () => {
    document.hidden ? phone.pause() : phone.wake();
    stopSound();
  });
}
