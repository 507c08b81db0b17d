export class Refused extends Error {
  /** 0 when the server could not be reached. */
  readonly status: number;
  /** What the reviewer must accept before a decision is stored. */
  readonly concerns: readonly string[] | undefined;

  constructor(status: number, message: string, concerns?: readonly string[]) {
    super(message);
    this.status = status;
    this.concerns = concerns;
  }
}

export function isStale(error: unknown): boolean {
  return error instanceof Refused && error.status === 409 && !error.concerns;
}

async function send<T>(path: string, options: RequestInit): Promise<T> {
  const unreachable = (): never => {
    throw new Refused(
      0,
      "The server can't be reached. What you typed is kept in this browser: try again once it is back.",
    );
  };
  const response = await fetch(`api/${path}`, options).catch(unreachable);
  // A proxy answers with a page of its own while the server is away.
  const body = await response.json().catch(unreachable);
  if (!response.ok) throw new Refused(response.status, body.error.message, body.error.concerns);
  return body;
}

export function get<T>(path: string, query: Readonly<Record<string, string>> = {}, signal?: AbortSignal): Promise<T> {
  return send(`${path}?${new URLSearchParams(query)}`, { signal });
}

export function post<T>(path: string, body: object, signal?: AbortSignal): Promise<T> {
  const headers = { "content-type": "application/json" };
  return send(path, { method: "POST", headers, body: JSON.stringify(body), signal });
}
