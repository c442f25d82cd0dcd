// The browser's storage, and making it last. brickphone.web.Browser says what each method is for.
import { dialogIsOpen } from "./dialogs.js";
import { isFramed, view } from "./view.js";

const ICON_SIZE = 512;
const MAY_DELETE = "This browser may delete your saves.";

/** Matches the keys of all that a player would miss, which is all but the settings. */
const WORK = /\/\d+\/(?!setting\/(?!message-draft))/;

/** The keys of such work that the browser has refused. */
const unstored = new Set();

/** The name that the page stores its items under, once it has stored one. */
let pageName = "";
let hasAskedToKeep = false;
let owesWarning = false;
let isInGame = false;

/** Even naming a blocked storage throws. @type {<T>(use: (s: Storage) => T, otherwise: T) => T} */
function withStorage(use, otherwise) {
  try {
    return use(localStorage);
  } catch {
    return otherwise;
  }
}

export const storage = {
  /** @param {string} key */
  getItem: (key) => withStorage((items) => items.getItem(key), null),

  /** @type {(key: string, value: string | null) => boolean} */
  setItem(key, value) {
    const stored = withStorage((items) => {
      value === null ? items.removeItem(key) : items.setItem(key, value);
      // The phone notes its first wake by itself, which is no reason to talk of saves.
      pageName = key.endsWith("/setting/wake") ? pageName : key.split("/")[0];
      return true;
    }, false);
    stored || !WORK.test(key) ? unstored.delete(key) : unstored.add(key);
    // The browser then asks before a reload loses them.
    window.onbeforeunload = unstored.size > 0 ? (event) => event.preventDefault() : null;
    return stored;
  },

  itemKeys: () => withStorage(Object.keys, []),

  /** @param {boolean} inGame */
  keepSaves(inGame) {
    const told = `${pageName}/told-of-backups`;
    if (inGame && !isInGame && view.withdraw(MAY_DELETE)) {
      owesWarning = true;
      storage.setItem(told, null);
    }
    isInGame = inGame;
    if (!inGame && pageName && !hasAskedToKeep) {
      hasAskedToKeep = true;
      mayDelete().then((may) => {
        owesWarning = may && !storage.getItem(told);
        storage.keepSaves(isInGame);
      });
    } else if (!inGame && owesWarning && !dialogIsOpen()) {
      owesWarning = false;
      storage.setItem(told, "yes");
      const canInstall = !isFramed && isHosted();
      const cure = canInstall ? ", or add this page to your home screen" : " to keep a copy";
      view.warn(`${MAY_DELETE} Use Back up${cure}.`);
    }
  },
};

/** Asks for lasting storage, and returns whether the saves are still at risk. */
async function mayDelete() {
  const promised = await navigator.storage?.persist?.().catch(() => false);
  return isFramed || !(promised || matchMedia("(display-mode: standalone)").matches);
}

const isHosted = () => location.protocol.startsWith("http");

/** Draws a handset's screen with a snake on it, or with the initial of a packed game. */
function drawIcon() {
  const canvas = Object.assign(document.createElement("canvas"), {
    width: ICON_SIZE,
    height: ICON_SIZE,
  });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(ICON_SIZE / 24, ICON_SIZE / 24);
  pen.fillStyle = "#2e4272";
  pen.fillRect(0, 0, 24, 24);
  pen.fillStyle = "#cfe984";
  pen.roundRect(5, 5, 14, 13, 2);
  pen.roundRect(9, 19, 6, 1.2, 0.6);
  pen.fill();
  pen.fillStyle = "#2b391a";
  if (document.title === "Brickphone") {
    pen.fill(new Path2D("M9 8h4v1h-3v2h5v4h-7v-1h6v-2h-5zM15 8h1v1h-1z"));
  } else {
    pen.font = "bold 11px monospace";
    pen.textAlign = "center";
    pen.fillText([...document.title][0].toUpperCase(), 12, 15.5);
  }
  return canvas.toDataURL();
}

/** Lets the page go on the home screen. Its manifest needs its address, so it is made here. */
export function describeForHomeScreen() {
  if (isFramed || !isHosted()) {
    return;
  }
  const icon = drawIcon();
  const address = location.href.split("#")[0];
  const manifest = {
    id: address,
    name: document.title,
    start_url: address,
    display: "standalone",
    background_color: "#1b1d22",
    icons: ["any", "maskable"].map((purpose) => ({
      src: icon,
      sizes: `${ICON_SIZE}x${ICON_SIZE}`,
      type: "image/png",
      purpose,
    })),
  };
  const links = {
    manifest: `data:application/manifest+json,${encodeURIComponent(JSON.stringify(manifest))}`,
    "apple-touch-icon": icon,
  };
  for (const [rel, href] of Object.entries(links)) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }
}
