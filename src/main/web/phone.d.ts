/** The exported methods of brickphone.web.WebPhone. */
interface Phone {
  resize(): void;
  wake(): void;
  paint(): void;
  samples(): Int8Array<ArrayBuffer>;
  pause(): void;
  dialogClosed(): void;
  pointer(type: string, id: number, x: number, y: number): void;
  wheel(notches: number): void;
  keyDown(
    code: string,
    key: string,
    ctrl: boolean,
    shift: boolean,
    alt: boolean,
    repeat: boolean,
  ): boolean;
  press(name: string): void;
  release(name: string): void;
  gamepad(index: number, buttons: number, x: number, y: number, listening: boolean): void;
  unplug(index: number): void;
  paste(text: string): void;
  isLink(text: string): boolean;
  openFile(name: string, bytes: Int8Array): void;
  captionProblem(text: string): string;
  rememberShare(clip: number, framing: string): void;
  share(clip: number, caption: string): Order;
}

/** A brickphone.web.share.CaptureJob, as the page holds it. */
interface Order {
  name: string;
  job: string;
  drawings: string[];
  nextScenes(): Int8Array<ArrayBuffer>;
}

/** An order as a worker is sent it. The skin is the RGBA of its drawings. */
interface Work {
  job: string;
  scenes: Blob;
  skin: Blob;
}

/** The exported methods of brickphone.web.WebMain. */
interface Main {
  switchOn(browser: object): Phone;
  capture(
    job: string,
    scenes: Int8Array,
    drawn: Int32Array,
    progress: (part: number) => void,
  ): Int8Array<ArrayBuffer>;
  trace(replay: string): string;
}

declare const TeaVM: { wasmGC: { load(module: ArrayBuffer): Promise<{ exports: Main }> } };

interface Window {
  /** Is there once the phone answers. */
  brickphone: Main;
}
