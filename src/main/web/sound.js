// The buzzer's samples through Web Audio, and the vibration motor.

/** As in brickphone.sound.Buzzer. */
const RATE = 44100;

/** @type {AudioContext | undefined} */
let audio;

/** @type {Set<AudioBufferSourceNode>} */
const queued = new Set();
let queueEnd = 0;

/** A browser allows sound only after a key or a tap. */
export function allowSound() {
  if (window.AudioContext && navigator.userActivation?.hasBeenActive !== false) {
    audio ??= new AudioContext({ sampleRate: RATE, latencyHint: "interactive" });
    audio.resume();
  }
}

export function stopSound() {
  for (const source of queued) {
    source.onended = null;
    source.stop();
  }
  queued.clear();
  queueEnd = 0;
}

/** Keeps one piece playing and one waiting, until the tune ends. @param {Phone} phone */
export function playSound(phone) {
  while (audio && !document.hidden && queued.size < 2) {
    const bytes = phone.samples();
    if (bytes.length === 0) {
      return;
    }
    const pcm = new Int16Array(bytes.buffer, bytes.byteOffset, bytes.length / 2);
    const buffer = audio.createBuffer(1, pcm.length, RATE);
    const samples = buffer.getChannelData(0);
    for (let i = 0; i < pcm.length; i++) {
      samples[i] = pcm[i] / 32768;
    }
    const source = new AudioBufferSourceNode(audio, { buffer });
    source.connect(audio.destination);
    source.onended = () => {
      queued.delete(source);
      playSound(phone);
    };
    // A piece that started late would overlap the next one.
    const start = Math.max(queueEnd, audio.currentTime + audio.baseLatency);
    source.start(start);
    queueEnd = start + buffer.duration;
    queued.add(source);
  }
}

/** @param {number} duration */
export function vibrate(duration) {
  if (navigator.userActivation?.hasBeenActive !== false) {
    navigator.vibrate?.(duration);
  }
  for (const pad of gamepads()) {
    pad.vibrationActuator?.playEffect("dual-rumble", { duration, strongMagnitude: 0.6 });
  }
}

/** A frame may be denied gamepads, and so may a page that is not served securely. */
export function gamepads() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return [];
  }
}
