// The page's dialogs. brickphone.web.Browser says what each method is for.
import { element, view } from "./view.js";

const DOUBLE_TAP_MILLIS = 500;
const DOUBLE_TAP_PIXELS = 40;

/** Counts each opening and closing of a dialog. */
let dialogChanges = 0;

export const dialogIsOpen = () => document.querySelector("dialog[open]") !== null;

export const dialogs = {
  /** @param {string} id */
  showDialog(id) {
    const dialog = element(id, HTMLDialogElement);
    if (!dialog.open) {
      dialog.showModal();
    }
  },

  /** @type {(app: string, ours: number, theirs: number, answer: (second: boolean) => void) => void} */
  askWhichGame(app, ours, theirs, answer) {
    view.setText("which-title", `Keep which paused game of ${app}?`);
    view.setText("keep-ours", `This browser's: score ${ours}`);
    view.setText("keep-theirs", `The backup's: score ${theirs}`);
    element("keep-ours").onclick = () => answer(false);
    element("keep-theirs").onclick = () => answer(true);
    dialogs.showDialog("which-dialog");
  },
};

/** @param {Phone} phone */
export function listenToDialogs(phone) {
  for (const dialog of document.querySelectorAll("dialog")) {
    const changed = () => {
      dialogChanges++;
      dialogIsOpen() ? phone.pause() : phone.dialogClosed();
    };
    new MutationObserver(changed).observe(dialog, { attributes: true });
    // A form would close it too, but not in a sandboxed frame. It closes before its button acts,
    // since that may open it again.
    const close = (/** @type {Event} */ { target }) => {
      const isOutside = target === dialog && !("stays" in dialog.dataset);
      if (isOutside || /** @type {Element} */ (target).closest("button:not([data-stays])")) {
        dialog.close();
      }
    };
    dialog.addEventListener("click", close, true);
  }
  ignoreSecondTaps();
}

/** When a tap opens or closes a dialog, a second tap would land on something that it never saw. */
function ignoreSecondTaps() {
  let first = { x: 0, y: 0, time: 0, dialogChanges };
  let isSecond = false;
  const landed = (/** @type {PointerEvent} */ event) => {
    isSecond =
      dialogChanges !== first.dialogChanges &&
      event.timeStamp - first.time < DOUBLE_TAP_MILLIS &&
      Math.hypot(event.x - first.x, event.y - first.y) < DOUBLE_TAP_PIXELS;
    if (isSecond) {
      event.stopPropagation();
    } else {
      first = { x: event.x, y: event.y, time: event.timeStamp, dialogChanges };
    }
  };
  addEventListener("pointerdown", landed, true);
  addEventListener(
    "click",
    (event) => isSecond && event.detail > 0 && event.stopPropagation(),
    true,
  );
}
