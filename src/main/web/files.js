// Files, links and the clipboard. brickphone.web.Browser says what each method is for.
import { makeFile } from "./capture.js";
import { dialogs } from "./dialogs.js";
import { element, isFramed, view } from "./view.js";

/** @type {Record<string, string>} */
const TYPES = { wav: "audio/wav", txt: "text/plain" };

let fileUrl = "";
let linkIsInAddress = false;

/** @param {File} file */
export const sizeOf = ({ size }) =>
  size > 999_000 ? `${(size / 1e6).toFixed(1)} MB` : `${Math.ceil(size / 1000)} kB`;

/** @type {(name: string, url: string) => void} */
export function download(name, url) {
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  view.report(`Look for ${name} in your downloads.`);
}

/**
 * A page never learns whether a file was saved or shared, so it claims neither, and the dialog
 * stays open until the player closes it.
 * @param {File} file
 */
function offer(file) {
  URL.revokeObjectURL(fileUrl);
  fileUrl = URL.createObjectURL(file);
  const canShare = navigator.canShare?.({ files: [file] });
  if (!canShare && !isFramed) {
    download(file.name, fileUrl);
    return;
  }
  view.report("");
  const isPicture = file.type.startsWith("image/");
  view.setText("ready-title", `${file.name} (${sizeOf(file)})`);
  Object.assign(element("preview"), { hidden: !isPicture, src: isPicture ? fileUrl : "data:," });
  element("framed-note").hidden = !isFramed;
  element("share-file").hidden = !canShare;
  element("share-file").onclick = () => shareFile(file);
  element("download").onclick = () => download(file.name, fileUrl);
  element("copy-file").hidden = !isFramed || !/\.(txt|replay)$/.test(file.name);
  element("copy-file").onclick = async () => copy(await file.text());
  dialogs.showDialog("ready-dialog");
}

/** Closing the share sheet is no failure. @param {File} file */
export function shareFile(file) {
  navigator.share({ files: [file] }).catch((error) => {
    if (error.name !== "AbortError") {
      view.report("The browser would not share the file. Download it instead.", true);
    }
  });
}

/** @type {(text: string) => Promise<void>} */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    view.report("Copied to the clipboard.");
  } catch {
    const field = element("copy", HTMLTextAreaElement);
    field.value = text;
    dialogs.showDialog("copy-dialog");
    field.select();
  }
}

/** Changes the address's fragment without following it. @param {string} fragment */
function setFragment(fragment) {
  try {
    history.replaceState(null, "", location.href.split("#")[0] + fragment);
  } catch {
    // Some frames may not change their address.
  }
}

/**
 * Opens the link in the address. A browser tells of a link only if it differs from the address, so
 * a full stop is then added or taken away, and the same link can be opened again.
 * @param {Phone} phone
 */
export function openAddress(phone) {
  const link = location.hash;
  if (phone.isLink(link)) {
    phone.paste(link);
    linkIsInAddress = true;
    setFragment(link.endsWith(".") ? link.slice(0, -1) : `${link}.`);
  }
}

export const files = {
  /** @type {(name: string, bytes: BlobPart) => void} */
  save(name, bytes) {
    offer(new File([bytes], name, { type: TYPES[name.slice(-3)] ?? "application/octet-stream" }));
  },

  /** @param {string} name @param {string} replay */
  tellCrash(name, replay) {
    element("crash-replay").onclick = () => this.save(name, replay);
    dialogs.showDialog("crash-dialog");
  },

  /** @param {() => Order} getOrder */
  async saveCapture(getOrder) {
    await new Promise((resume) => setTimeout(resume));
    try {
      const order = getOrder();
      const making = order.name.endsWith(".gif") ? "Making the GIF…" : "Taking the picture…";
      view.report(making);
      offer(await makeFile(order, (percent) => view.report(`${making} ${percent}%`)));
    } catch (error) {
      view.report(`The capture could not be made. (${error})`, true);
    }
  },

  chooseFile: () => element("file").click(),

  copyText: copy,

  /** @param {string} text */
  shareText(text) {
    if (navigator.share && view.isTouch()) {
      navigator.share({ text }).catch((error) => {
        if (error.name !== "AbortError") {
          copy(text);
        }
      });
    } else {
      copy(text);
    }
  },

  address: () => (/^https?:$/.test(location.protocol) ? location.href : null),

  forgetLink() {
    if (linkIsInAddress) {
      linkIsInAddress = false;
      setFragment("");
    }
  },
};
