// Makes GIFs and pictures in a worker. brickphone.web.Browser says what an order is.
import { element } from "./view.js";

/** @type {ArrayBuffer} */
let phoneModule;

/** The skin that was last drawn, since each letter of a caption needs it again. */
let lastSkin = { drawings: "", rgba: Promise.resolve(new Blob()) };

/** @param {ArrayBuffer} wasm */
export function captures(wasm) {
  phoneModule = wasm;
  return {
    /** @type {(name: string, job: string, drawings: string[], nextScenes: Order["nextScenes"]) => Order} */
    order: (name, job, drawings, nextScenes) => ({ name, job, drawings, nextScenes }),
  };
}

/** @type {(main: Main, work: Work, progress: (part: number) => void) => Promise<Int8Array<ArrayBuffer>>} */
async function runJob(main, { job, scenes, skin }, progress) {
  const rgba = new DataView(await skin.arrayBuffer());
  const argb = new Int32Array(rgba.byteLength / 4).map((_, i) => {
    const pixel = rgba.getInt32(4 * i);
    return (pixel << 24) | (pixel >>> 8);
  });
  return main.capture(job, new Int8Array(await scenes.arrayBuffer()), argb, progress);
}

/** Is a worker's script, after TeaVM's runtime and runJob. It posts percentages, then the file. */
function captureWorker() {
  let told = 0;
  const progress = (/** @type {number} */ part) => {
    if (part * 100 >= told + 2) {
      told = Math.floor(part * 100);
      postMessage(told);
    }
  };
  /** @param {MessageEvent<{wasm: ArrayBuffer, work: Work}>} event */
  self.onmessage = ({ data }) =>
    TeaVM.wasmGC
      .load(data.wasm)
      .then(({ exports }) => runJob(exports, data.work, progress))
      .then((bytes) => postMessage(bytes))
      .catch(reportError);
}

/** @type {(work: Work, progress: (percent: number) => void, signal?: AbortSignal) => Promise<Int8Array<ArrayBuffer>>} */
async function runInWorker(work, progress, signal) {
  const script = [element("runtime").textContent, `;${runJob};(${captureWorker})();`];
  const url = URL.createObjectURL(new Blob(script, { type: "text/javascript" }));
  const worker = new Worker(url);
  try {
    return await new Promise((resolve, reject) => {
      signal?.addEventListener("abort", reject);
      worker.onmessage = ({ data }) => (typeof data === "number" ? progress(data) : resolve(data));
      worker.onerror = reject;
      worker.postMessage({ wasm: phoneModule, work });
    });
  } finally {
    worker.terminate();
    URL.revokeObjectURL(url);
  }
}

/** Lets the page answer between one part and the next. @param {Order["nextScenes"]} next */
async function gather(next) {
  const parts = [];
  for (let part = next(); part.length > 0; part = next()) {
    parts.push(new Blob([part]));
    await new Promise((resume) => setTimeout(resume));
  }
  return new Blob(parts);
}

/** @param {number} width @param {number} height */
const newPen = (width, height) =>
  /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true })
  );

/** Returns the RGBA of SVG files, which a worker can't draw. @param {string[]} drawings */
async function drawAll(drawings) {
  const parts = [];
  for (const svg of drawings) {
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    await image.decode();
    const pen = newPen(image.width, image.height);
    // A browser may draw a bitmap on another thread.
    pen.drawImage(await createImageBitmap(image), 0, 0);
    parts.push(pen.getImageData(0, 0, image.width, image.height).data);
  }
  return new Blob(parts);
}

/** Encodes what brickphone.web.share.Still paints. @param {Int8Array<ArrayBuffer>} still */
function toPng({ buffer }) {
  const image = new ImageData(new Uint8ClampedArray(buffer, 4), new DataView(buffer).getInt32(0));
  const pen = newPen(image.width, image.height);
  pen.putImageData(image, 0, 0);
  return pen.canvas.convertToBlob();
}

/** @type {(order: Order, progress: (percent: number) => void, signal?: AbortSignal) => Promise<File>} */
export async function makeFile({ name, job, drawings, nextScenes }, progress, signal) {
  if (drawings.join() !== lastSkin.drawings) {
    lastSkin = { drawings: drawings.join(), rgba: drawAll(drawings) };
  }
  const work = { job, skin: await lastSkin.rgba, scenes: await gather(nextScenes) };
  signal?.throwIfAborted();
  const bytes = await runInWorker(work, progress, signal).catch(() => {
    signal?.throwIfAborted();
    return runJob(window.brickphone, work, () => {}); // Some hosts forbid workers.
  });
  const file = name.endsWith(".png")
    ? new File([await toPng(bytes)], name, { type: "image/png" })
    : new File([bytes], name, { type: "image/gif" });
  signal?.throwIfAborted();
  return file;
}
