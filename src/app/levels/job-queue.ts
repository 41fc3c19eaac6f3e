/** Runs asynchronous jobs one at a time, in order. A rejected job does not stop the later ones. */
export class JobQueue {
  /** The number of jobs that are waiting or running. */
  jobCount = 0;
  private lastJob: Promise<unknown> = Promise.resolve();

  /** `onChange` is called after each change of `jobCount`. */
  constructor(private readonly onChange: () => void) {}

  enqueue<Value>(job: () => Promise<Value>): Promise<Value> {
    this.adjustJobCount(1);
    const result = this.lastJob.then(job).finally(() => this.adjustJobCount(-1));
    this.lastJob = result.catch(() => undefined);
    return result;
  }

  /** Resolves when every job queued so far has settled. */
  waitUntilIdle(): Promise<unknown> {
    return this.lastJob;
  }

  private adjustJobCount(delta: number): void {
    this.jobCount += delta;
    this.onChange();
  }
}
