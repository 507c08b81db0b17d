/** What every long-running function of the library takes. */
export interface Watching {
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
  /** Stops the work soon, and rejects with the signal's reason. What was finished stays saved. */
  readonly signal?: AbortSignal | undefined;
}
