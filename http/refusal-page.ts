import { createHash } from "node:crypto";
import type { Context } from "hono";
import { html, raw } from "hono/html";
import type { Refusal } from "./refusal.js";

const STYLE =
  ":root{color-scheme:light dark;font:16px/1.5 system-ui,sans-serif}main{max-width:30rem;margin:20vh auto 0;padding:1rem}input,button{font:inherit;padding:.3rem .6rem}";

/** Lets that style, and no other inline one, through the content security policy. */
export const STYLE_SOURCE = `'sha256-${createHash("sha256").update(STYLE).digest("base64")}'`;

/** A refusal for a person who has opened an address in a browser. */
export function refusalPage({ status, message }: Refusal, context: Context): Response | Promise<Response> {
  const form = html`<form action="/"><label>Access token <input name="token" required autofocus></label> <button>Open</button></form>`;
  const wrong = status === 401 && context.req.query("token") !== undefined;
  return context.html(
    html`<!doctype html><html lang="en"><meta charset="utf-8"><title>planforge</title><style>${raw(STYLE)}</style>
<main><h1>${wrong ? "That access token is wrong" : "planforge"}</h1><p>${message}</p>${status === 401 && form}</main></html>`,
    status,
  );
}
