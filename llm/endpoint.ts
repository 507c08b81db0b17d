import { InputError } from "../model/errors.js";

export interface EndpointOptions {
  /** Default: `OPENAI_BASE_URL`, else OpenAI's own. */
  readonly baseUrl?: string | undefined;
  /** Default: `OPENAI_API_KEY`. A local server needs none. */
  readonly apiKey?: string | undefined;
}

export interface Endpoint {
  /** Without credentials or a query, so it is safe to show. */
  readonly url: string;
  readonly query: Readonly<Record<string, string>>;
  readonly authorization: string | null;
  /** Blots out every credential. All that a server says passes through it. */
  redact(text: string): string;
}

const OPENAI = "https://api.openai.com/v1";
/** Shorter ones are placeholders such as "EMPTY", and blotting them out would spoil ordinary words. */
const SHORTEST_SECRET = 8;

function parsed(baseUrl: string): URL {
  const url = URL.canParse(baseUrl) ? new URL(baseUrl) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !/%(?![0-9a-f]{2})/i.test(url.username + url.password)) return url;
  // The address is not repeated, since it may hold a password.
  throw new InputError({
    place: "--base-url (or OPENAI_BASE_URL)",
    cause: "this is not an http or https address",
    fix: "Write it like http://localhost:11434/v1.",
  });
}

export function endpointOf(options: EndpointOptions, env: NodeJS.ProcessEnv = process.env): Endpoint {
  const baseUrl = (options.baseUrl ?? env.OPENAI_BASE_URL)?.trim() || undefined;
  const apiKey = (options.apiKey ?? env.OPENAI_API_KEY)?.trim() || undefined;
  if (!baseUrl && (!apiKey || options.baseUrl !== undefined)) {
    throw new InputError({
      cause: "No model server is set",
      fix: "Set OPENAI_API_KEY to use OpenAI, or give any compatible server with --base-url or OPENAI_BASE_URL.",
    });
  }
  if (apiKey && /[^!-~]/.test(apiKey)) {
    throw new InputError({
      place: "OPENAI_API_KEY",
      cause: "the key holds a space, a line break or a character that is not ASCII",
      fix: "Copy it again.",
    });
  }
  const url = parsed(baseUrl ?? OPENAI);
  const [user, password] = [decodeURIComponent(url.username), decodeURIComponent(url.password)];
  const basic = user || password ? Buffer.from(`${user}:${password}`).toString("base64") : "";
  const secrets = [apiKey ?? "", basic, password || user, url.password, ...url.searchParams.values()]
    .filter((secret) => secret.length >= SHORTEST_SECRET && !/^\d{4}-\d\d-\d\d(?:-preview)?$/.test(secret))
    .sort((left, right) => right.length - left.length);
  return {
    url: url.origin + url.pathname.replace(/\/+$/, "").replace(/\/chat\/completions$/, ""),
    query: Object.fromEntries(url.searchParams),
    authorization: basic ? `Basic ${basic}` : apiKey ? `Bearer ${apiKey}` : null,
    redact: (text) =>
      secrets
        .reduce((rest, secret) => rest.replaceAll(secret, "[redacted]"), text)
        // Servers echo the two ends of a refused key.
        .replace(/\bsk-[\w-]*\*{3,}[\w-]*/g, "[redacted]"),
  };
}
