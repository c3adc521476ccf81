/** Plays short tones, to alert somebody who is not looking at the screen. */
let audioContext: AudioContext | undefined;

interface Note {
  /** How long the note lasts, in seconds. */
  lasts?: number;
  after?: number;
  volume?: number;
}

/**
 * Plays a note of `pitch` hertz. A browser stays silent unless the first note follows a tap or a
 * key.
 */
export function playNote(pitch: number, { lasts = 0.2, after = 0, volume = 0.2 }: Note = {}): void {
  const old = window as { webkitAudioContext?: typeof AudioContext };
  audioContext ??= new (old.webkitAudioContext ?? AudioContext)();
  void audioContext.resume();
  const [note, gain] = [audioContext.createOscillator(), audioContext.createGain()];
  const start = audioContext.currentTime + after;
  note.frequency.value = pitch;
  gain.gain.setValueAtTime(volume, start);
  gain.gain.exponentialRampToValueAtTime(0.001, start + lasts);
  note.connect(gain);
  gain.connect(audioContext.destination);
  note.start(start);
  note.stop(start + lasts);
}

export const buzz = () => playNote(220, { lasts: 0.4, volume: 0.8 });
