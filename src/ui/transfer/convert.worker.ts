import { runConversion, type Conversion } from './conversion.ts';

// A conversion that throws reaches the page as an error event, like a worker that cannot start.
addEventListener('message', ({ data }: MessageEvent<Conversion>) => {
  void runConversion(data).then((result) => postMessage(result), reportError);
});
