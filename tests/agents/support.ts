import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { domainNamed } from "../../pipeline/domains.js";
import { recordFor } from "../../pipeline/task.js";
import { withWorkspace } from "../../store/workspace.js";
import { drawnTasks } from "../sandbox/drawn.js";

/** Drawn tasks in a workspace, in a folder that is removed when the file's tests end. */
export async function taskSet({ shopping = 0, travel = 0, difficulty = "standard" }) {
  const folder = mkdtempSync(join(tmpdir(), "planforge-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  const carts = shopping ? await drawnTasks("shopping", shopping, { difficulty }) : [];
  const trips = travel ? await drawnTasks("travel", travel, { difficulty }) : [];
  const workspace = join(folder, "workspace");
  await withWorkspace(workspace, { create: true }, (store) =>
    store.add([...carts, ...trips].map(({ task }) => recordFor(task))),
  );
  return { folder, workspace, carts, trips };
}

/** The calls that fill a cart with a key, each as [tool, arguments]. */
export function callsFor({ products, coupons }) {
  return [
    ...products.map(({ id, quantity }) => ["add_product_to_cart", { product_id: id, quantity }]),
    ...Object.entries(coupons).map(([coupon_name, quantity]) => ["add_coupon_to_cart", { coupon_name, quantity }]),
  ];
}

export function planTextOf(task, language) {
  return domainNamed("travel").showReference(task)[language];
}

/** Asks a server for JSON, by POST if there is a body. It keeps only the last reply's cookie, as some trainers do. */
export function clientOf(url, headers = {}) {
  let cookie = "";
  return async (route, body) => {
    const method = body === undefined ? "GET" : "POST";
    const response = await fetch(`${url}/${route}`, {
      method,
      headers: { ...headers, cookie },
      body: JSON.stringify(body),
    });
    if (response.ok) cookie = response.headers.getSetCookie()[0]?.split(";")[0] ?? "";
    return { ...(await response.json()), status: response.status };
  };
}
