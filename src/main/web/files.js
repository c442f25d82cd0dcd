// Files, the clipboard and storage. brickphone.web.Browser says what each method is for.
import { element, view } from "./view.js";

/** @type {Record<string, string>} */
const TYPES = { gif: "image/gif", png: "image/png", wav: "audio/wav" };

let downloadUrl = "";

/** @param {File} file */
const describe = (file) => `${file.name} (${Math.ceil(file.size / 1000)} kB)`;

/** @param {File} file */
function download(file) {
  URL.revokeObjectURL(downloadUrl);
  downloadUrl = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href: downloadUrl, download: file.name }).click();
  view.report(`Saved ${describe(file)}.`);
}

/** @param {File} file */
async function share(file) {
  try {
    await navigator.share({ files: [file] });
    view.report(`Shared ${describe(file)}.`);
  } catch {
    // The sheet was closed, or the file took so long that the browser wants another tap.
    view.setText("ready-title", describe(file));
    element("share").onclick = () => share(file);
    element("download").onclick = () => download(file);
    view.showDialog("ready-dialog");
  }
}

/** @type {(text: string, news?: string) => Promise<void>} */
async function copy(text, news) {
  try {
    await navigator.clipboard.writeText(text);
    if (news) {
      view.report(news);
    }
  } catch {
    const field = element("copy", HTMLTextAreaElement);
    field.value = text;
    view.showDialog("copy-dialog");
    field.select();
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
  /** @param {MessageEvent<{wasm: ArrayBuffer, job: string}>} event */
  self.onmessage = ({ data }) =>
    TeaVM.wasmGC
      .load(data.wasm)
      .then(({ exports }) => postMessage(exports.gif(data.job, progress)))
      .catch(reportError);
}

/** @type {(wasm: ArrayBuffer, job: string) => Promise<Int8Array<ArrayBuffer>>} */
async function gifFromWorker(wasm, job) {
  const script = [element("runtime").textContent, `;(${gifWorker})();`];
  const url = URL.createObjectURL(new Blob(script, { type: "text/javascript" }));
  const worker = new Worker(url);
  try {
    return await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) =>
        typeof data === "number" ? view.report(`Making the GIF… ${data}%`) : resolve(data);
      worker.onerror = reject;
      worker.postMessage({ wasm, job });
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
    const file = new File([bytes], name, { type: TYPES[name.slice(-3)] ?? "text/plain" });
    navigator.canShare?.({ files: [file] }) ? share(file) : download(file);
  },

  /** @param {string} name @param {string} replay */
  tellCrash(name, replay) {
    element("crash-replay").onclick = () => download(new File([replay], name));
    view.showDialog("crash-dialog");
  },

  /** @param {string} name */
  savePicture(name) {
    element("picture", HTMLCanvasElement).toBlob((png) => png && this.save(name, png));
  },

  /** @param {string} name @param {string} job */
  async saveGif(name, job) {
    view.report("Making the GIF…");
    // Some hosts forbid workers.
    const gif = await gifFromWorker(wasm, job).catch(() => window.brickphone.gif(job, () => {}));
    this.save(name, gif);
  },

  copyText: copy,

  /** @param {string} fragment */
  copyLink(fragment) {
    const warning = location.protocol === "file:" ? " It opens only on this computer." : "";
    copy(location.href.split("#")[0] + fragment, `Copied a link to the game.${warning}`);
  },

  forgetLink() {
    if (location.hash.startsWith("#replay=")) {
      history.replaceState(null, "", location.href.split("#")[0]);
    }
  },

  /** @param {string} key */
  getItem: (key) => withStorage((storage) => storage.getItem(key), null),

  /** @type {(key: string, value: string | null) => boolean} */
  setItem: (key, value) =>
    withStorage((storage) => {
      value === null ? storage.removeItem(key) : storage.setItem(key, value);
      return true;
    }, false),

  itemKeys: () => withStorage(Object.keys, []),
});

/** Even naming a blocked storage throws. @type {<T>(use: (s: Storage) => T, otherwise: T) => T} */
function withStorage(use, otherwise) {
  try {
    return use(localStorage);
  } catch {
    return otherwise;
  }
}
