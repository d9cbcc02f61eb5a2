/** Relayed sound: μ-law, a byte a sample. WebCodecs is missing on iOS 15, TVs and plain HTTP. */
export const SAMPLE_RATE = 12_000;

export function compress(samples: ArrayLike<number>): string {
  const bytes = Array.from(samples, (sample) => {
    const level = Math.log1p(255 * Math.min(1, Math.abs(sample))) / Math.log(256);
    return 128 + Math.sign(sample) * Math.round(127 * level);
  });
  return btoa(String.fromCharCode(...bytes));
}

export const bytesOf = (base64: string) => Uint8Array.from(atob(base64), (c) => c.charCodeAt(0));

export const expand = (data: string) =>
  Float32Array.from(
    bytesOf(data),
    (byte) => (Math.sign(byte - 128) * (256 ** (Math.abs(byte - 128) / 127) - 1)) / 255,
  );

/** Changes the rate of a stream that comes in pieces. A browser's own would click at each join. */
export function resampler(from: number, to: number) {
  let previous = 0;
  let place = 0;
  return (piece: ArrayLike<number> & Iterable<number>): number[] => {
    const samples = [];
    for (const sample of piece) {
      for (; place < to; place += from) samples.push(previous + ((sample - previous) * place) / to);
      place -= to;
      previous = sample;
    }
    return samples;
  };
}

/** Removes what is too high for `SAMPLE_RATE`, which would be heard as other notes. */
export const lowPass = (context: AudioContext) =>
  new BiquadFilterNode(context, { type: "lowpass", frequency: 0.4 * SAMPLE_RATE, Q: -3 });
