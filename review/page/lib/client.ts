export class Refused extends Error {
  /** 0 when the server could not be reached. */
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export function isStale(error: unknown): boolean {
  return error instanceof Refused && error.status === 409;
}

async function send<T>(path: string, options: RequestInit): Promise<T> {
  const response = await fetch(`api/${path}`, options).catch(() => {
    throw new Refused(
      0,
      "The server can't be reached. What you typed is kept in this browser: try again once it is back.",
    );
  });
  const body = await response.json();
  if (!response.ok) throw new Refused(response.status, body.error.message);
  return body;
}

export function get<T>(path: string, query: Readonly<Record<string, string>> = {}, signal?: AbortSignal): Promise<T> {
  return send(`${path}?${new URLSearchParams(query)}`, { signal });
}

export function post<T>(path: string, body: object, signal?: AbortSignal): Promise<T> {
  const headers = { "content-type": "application/json" };
  return send(path, { method: "POST", headers, body: JSON.stringify(body), signal });
}
