// Files, links and the clipboard. brickphone.web.Browser says what each method is for.
import { dialogs } from "./dialogs.js";
import { element, isFramed, view } from "./view.js";

/** @type {Record<string, string>} */
const TYPES = { gif: "image/gif", png: "image/png", wav: "audio/wav", txt: "text/plain" };

let fileUrl = "";
let linkIsInAddress = false;

/** @param {File} file */
const describe = (file) => `${file.name} (${Math.ceil(file.size / 1000)} kB)`;

/**
 * A page never learns whether a file was saved or shared, so it claims neither, and the dialog
 * stays open until the player closes it.
 * @param {File} file
 */
function offer(file) {
  URL.revokeObjectURL(fileUrl);
  fileUrl = URL.createObjectURL(file);
  const download = () => {
    Object.assign(document.createElement("a"), { href: fileUrl, download: file.name }).click();
    view.report(`Look for ${describe(file)} in your downloads.`);
  };
  const canShare = navigator.canShare?.({ files: [file] });
  if (!canShare && !isFramed) {
    download();
    return;
  }
  view.report("");
  const isPicture = file.type.startsWith("image/");
  view.setText("ready-title", describe(file));
  Object.assign(element("preview"), { hidden: !isPicture, src: isPicture ? fileUrl : "data:," });
  element("framed-note").hidden = !isFramed;
  element("share-file").hidden = !canShare;
  element("share-file").onclick = () => navigator.share({ files: [file] }).catch(shareFailed);
  element("download").onclick = download;
  element("copy-file").hidden = !isFramed || !/\.(txt|replay)$/.test(file.name);
  element("copy-file").onclick = async () => copy(await file.text());
  dialogs.showDialog("ready-dialog");
}

/** Closing the share sheet is no failure. @param {Error} error */
function shareFailed(error) {
  if (error.name !== "AbortError") {
    view.report("The browser would not share the file. Download it instead.", true);
  }
}

/** @type {(text: string, news?: string) => Promise<void>} */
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

/** Is the whole script of a worker, after TeaVM's runtime. It posts percentages, then the GIF. */
function gifWorker() {
  let told = 0;
  const progress = (/** @type {number} */ part) => {
    if (part * 100 >= told + 5) {
      told = Math.floor(part * 100);
      postMessage(told);
    }
  };
  /** @param {MessageEvent<{wasm: ArrayBuffer, job: string, scenes: Blob}>} event */
  self.onmessage = ({ data }) =>
    Promise.all([TeaVM.wasmGC.load(data.wasm), data.scenes.arrayBuffer()])
      .then(([{ exports }, scenes]) =>
        postMessage(exports.gif(data.job, new Int8Array(scenes), progress)),
      )
      .catch(reportError);
}

/** Lets the page answer between one part and the next. @param {() => Int8Array<ArrayBuffer>} next */
async function gather(next) {
  const parts = [];
  for (let part = next(); part.length > 0; part = next()) {
    parts.push(new Blob([part]));
    await new Promise((resume) => setTimeout(resume));
  }
  return new Blob(parts);
}

/** @type {(wasm: ArrayBuffer, job: string, scenes: Blob) => Promise<Int8Array<ArrayBuffer>>} */
async function gifFromWorker(wasm, job, scenes) {
  const script = [element("runtime").textContent, `;(${gifWorker})();`];
  const url = URL.createObjectURL(new Blob(script, { type: "text/javascript" }));
  const worker = new Worker(url);
  try {
    return await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) =>
        typeof data === "number" ? view.report(`Making the GIF… ${data}%`) : resolve(data);
      worker.onerror = reject;
      worker.postMessage({ wasm, job, scenes });
    });
  } finally {
    worker.terminate();
    URL.revokeObjectURL(url);
  }
}

/** @param {ArrayBuffer} wasm */
export const files = (wasm) => ({
  /** @type {(name: string, bytes: BlobPart) => void} */
  save(name, bytes) {
    offer(new File([bytes], name, { type: TYPES[name.slice(-3)] ?? "application/octet-stream" }));
  },

  /** @param {string} name @param {string} replay */
  tellCrash(name, replay) {
    element("crash-replay").onclick = () => this.save(name, replay);
    dialogs.showDialog("crash-dialog");
  },

  /** @param {string} name */
  savePicture(name) {
    element("picture", HTMLCanvasElement).toBlob((png) => png && this.save(name, png));
  },

  /** @param {string} name @param {string} job @param {() => Int8Array<ArrayBuffer>} nextScenes */
  async saveGif(name, job, nextScenes) {
    view.report("Making the GIF…");
    const scenes = await gather(nextScenes);
    // Some hosts forbid workers.
    const gif = await gifFromWorker(wasm, job, scenes).catch(async () =>
      window.brickphone.gif(job, new Int8Array(await scenes.arrayBuffer()), () => {}),
    );
    this.save(name, gif);
  },

  chooseFile: () => element("file").click(),

  copyText: copy,

  /** @param {string} text */
  shareText(text) {
    if (navigator.share && view.isTouch()) {
      navigator.share({ text }).catch((error) => error.name === "AbortError" || copy(text));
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
});
