import ENGINES from 'virtual:engine-files';
import type { Trace } from '../../trace/model';
import type { ProgramSource } from '../../trace/program';
import { LANGUAGES, type ProgramLanguage } from '../languages';
import { Runner, type Download, type EngineWorker, type Progress } from '../runner';
import type { Reply } from '../serve';
import { EngineFiles, WORKER_SCRIPT } from './engine-files';

/**
 * The page fetches every file and hands it over, so that it alone knows how a download fares, and
 * no host's idea of a file's type matters. A worker from a blob inherits the page's security policy.
 */
function spawn(files: EngineFiles, onreply: (reply: Reply) => void): EngineWorker {
  const script = new Blob([files.blobs[WORKER_SCRIPT] ?? ''], { type: 'text/javascript' });
  const address = URL.createObjectURL(script);
  const worker = new Worker(address, { type: 'module' });
  let hasStarted = false;
  function hear(reply: Reply): void {
    if (reply.kind === 'ready') {
      hasStarted = true;
      void files.keep();
    } else if (!hasStarted) files.forget();
    onreply(reply);
  }
  worker.onmessage = ({ data }: MessageEvent<Reply>) => hear(data);
  worker.onerror = (event) => {
    event.preventDefault();
    hear({ kind: 'failed', detail: event.message ?? '' });
  };
  worker.postMessage(files.blobs);
  return {
    send: (source) => worker.postMessage(source),
    end() {
      worker.terminate();
      URL.revokeObjectURL(address);
    },
  };
}

interface Fetching {
  readonly stopper: AbortController;
  readonly done: Promise<void>;
}

/** A `Runner` that first fetches its engine. */
export class BrowserRunner {
  readonly #files: EngineFiles;
  readonly #runner: Runner;
  #fetching: Fetching | undefined;
  /** Set while a run waits for the files. */
  #ondownload: ((download: Download) => void) | undefined;

  constructor(files: EngineFiles) {
    this.#files = files;
    this.#runner = new Runner((onreply) => spawn(files, onreply));
  }

  /** As `Runner.run`, but it may also throw a `DownloadError`. */
  async run(
    source: ProgramSource,
    onprogress: (progress: Progress) => void,
  ): Promise<Trace<ProgramSource> | undefined> {
    onprogress({ phase: 'loading' });
    this.#ondownload = (download) =>
      onprogress({ phase: 'loading', ...(download.received < download.total && { download }) });
    const { stopper, done } = this.#fetch();
    try {
      await done;
    } catch (error) {
      if (stopper.signal.aborted) return undefined;
      throw error;
    } finally {
      this.#ondownload = undefined;
    }
    const trace = await this.#runner.run(source, onprogress);
    // If that run cost the engine, a new one starts while the user reads the trace.
    this.#runner.prepare();
    return trace;
  }

  /** Fetches and starts the engine ahead of a run. If that fails, the run tries again and says why. */
  warm(): void {
    this.#fetch().done.then(
      () => this.#runner.prepare(),
      () => undefined,
    );
  }

  /** Gives up a download that no run is waiting for. */
  cool(): void {
    if (!this.#ondownload) this.#stopFetching();
  }

  stop(): void {
    this.#stopFetching();
    this.#runner.stop();
  }

  /** A run joins the download that warming began. */
  #fetch(): Fetching {
    if (this.#fetching) return this.#fetching;
    const stopper = new AbortController();
    const done = this.#files
      .fetch((download) => this.#ondownload?.(download), stopper.signal)
      .finally(() => {
        if (this.#fetching?.stopper === stopper) this.#fetching = undefined;
      });
    return (this.#fetching = { stopper, done });
  }

  #stopFetching(): void {
    this.#fetching?.stopper.abort();
    this.#fetching = undefined;
  }
}

const RUNNERS = new Map(
  Object.entries(ENGINES).map(([name, list]) => [
    name,
    new BrowserRunner(new EngineFiles(name, list)),
  ]),
);

/** Languages with one engine share a runner, which starts the engine when first used. */
export function runnerFor(language: ProgramLanguage): BrowserRunner {
  return RUNNERS.get(LANGUAGES[language].engine) as BrowserRunner;
}
