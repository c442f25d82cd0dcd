// The share dialog. Its preview is the very file that is then shared.
import { makeFile } from "./capture.js";
import { dialogs } from "./dialogs.js";
import { download, shareFile, sizeOf } from "./files.js";
import { element, isFramed, view } from "./view.js";

/** A pause in typing that is this long ends a word or a sentence. */
const TYPING_MILLIS = 350;

const shareDialog = element("share-dialog", HTMLDialogElement);
const clipChoice = element("share-clip", HTMLSelectElement);
const captionField = element("share-caption", HTMLInputElement);
const sharePreview = element("share-preview", HTMLImageElement);
const shareProgress = element("share-progress", HTMLProgressElement);

/** Ends the work for the choices that were made before. */
let shareWork = new AbortController();

/** @param {string} which */
const framingChoice = (which) =>
  /** @type {HTMLInputElement} */ (shareDialog.querySelector(`[name=framing]${which}`));

export const sharing = {
  /** @type {(clips: string[], first: number, framing: string, hasLink: boolean) => void} */
  showShare(clips, first, framing, hasLink) {
    clipChoice.replaceChildren(...clips.map((title) => new Option(title)));
    clipChoice.selectedIndex = first;
    framingChoice(`[value="${framing}"]`).checked = true;
    captionField.value = "";
    sharePreview.removeAttribute("src");
    element("share-link").hidden = !hasLink;
    element("share-framed").hidden = !isFramed;
    const sample = new File([], "a.gif", { type: "image/gif" });
    element("share-send").hidden = !navigator.canShare?.({ files: [sample] });
    // Reading a long stored game has just held the page, and laying out the dialog would add to that.
    setTimeout(() => {
      dialogs.showDialog("share-dialog");
      captionField.dispatchEvent(new Event("input"));
    });
  },
};

/** @type {(state: "working" | "ready" | "stopped" | "refused", words?: string) => void} */
function showState(state, words = "") {
  element("share-body").className = state;
  view.setText("share-news", words);
  captionField.ariaInvalid = String(state === "refused");
  view.setText("share-stop", state === "working" ? "Cancel" : "Make it");
  for (const id of ["share-send", "share-download"]) {
    element(id, HTMLButtonElement).disabled = state !== "ready";
  }
}

/** Makes the file that the choices describe. @type {(phone: Phone, delay?: number) => Promise<void>} */
async function refreshShare(phone, delay = 0) {
  shareWork.abort();
  shareWork = new AbortController();
  const { signal } = shareWork;
  const problem = phone.captionProblem(captionField.value);
  showState(problem ? "refused" : "working", problem);
  if (problem) {
    return;
  }
  shareProgress.removeAttribute("value");
  try {
    await new Promise((resume) => setTimeout(resume, delay));
    signal.throwIfAborted();
    const order = phone.share(clipChoice.selectedIndex, captionField.value);
    showFile(await makeFile(order, (value) => Object.assign(shareProgress, { value }), signal));
  } catch (error) {
    if (!signal.aborted) {
      showState("stopped", `It could not be made. (${error})`);
    }
  }
}

/** @param {File} file */
function showFile(file) {
  URL.revokeObjectURL(sharePreview.src);
  sharePreview.src = URL.createObjectURL(file);
  element("share-send").onclick = () => shareFile(file);
  element("share-download").onclick = () => download(file.name, sharePreview.src);
  showState("ready", `${file.name.slice(-3).toUpperCase()}, ${sizeOf(file)}`);
}

/** @param {Phone} phone */
export function listenToSharing(phone) {
  const chosen = () => {
    phone.rememberShare(clipChoice.selectedIndex, framingChoice(":checked").value);
    refreshShare(phone);
  };
  clipChoice.onchange = chosen;
  element("share-framing").onchange = chosen;
  captionField.oninput = () => refreshShare(phone, captionField.value ? TYPING_MILLIS : 0);
  // Enter puts a smartphone's keyboard away.
  captionField.onkeydown = ({ key }) => {
    if (key === "Enter") {
      element("share-title").focus();
    }
  };
  element("share-stop").onclick = () => {
    if (element("share-body").matches(".working")) {
      shareWork.abort();
      showState("stopped", "Cancelled.");
    } else {
      refreshShare(phone);
    }
  };
  // The event comes late, when the dialog may be open again.
  shareDialog.onclose = () => shareDialog.open || shareWork.abort();
}
