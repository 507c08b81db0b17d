import { once } from "node:events";
import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { serve } from "../agents/serve.js";
import { range } from "../model/collections.js";
import { recordFor } from "../pipeline/task.js";
import { withWorkspace } from "../store/workspace.js";
import { drawnTasks } from "../tests/sandbox/drawn.js";
import { inScratchFolder, type Measurement } from "./measure.js";

const AT_ONCE = 500;
/** More than the server keeps in memory, so that tasks are dropped and read again. */
const TASKS = 90;
const WARM_ROUNDS = 2;
const ROUNDS = 4;

const agent = new Agent({ keepAlive: true, maxFreeSockets: AT_ONCE });

function heldMegabytes(): number {
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")();
  return process.memoryUsage().heapUsed / 2 ** 20;
}

/** `fetch` would cost more than the server that is measured. */
async function postJson(url: string, body: object, headers: Record<string, string>) {
  const [response] = await once(request(url, { method: "POST", headers, agent }).end(JSON.stringify(body)), "response");
  return JSON.parse(await text(response));
}

/** Every other episode of a task leaves out a product, so that a cart that leaked would change a reward. */
async function play(url: string, { id, key }, isRight: boolean): Promise<{ requests: number; isMixedUp: boolean }> {
  let requests = 0;
  const post = (route: string, body: object, headers = {}) => {
    requests++;
    return postJson(`${url}/${route}`, body, headers);
  };
  const headers = { "episode-id": (await post("seed_session", { id })).episode };
  const products = key.products.slice(isRight ? 0 : 1);
  for (const { id: product_id, quantity } of products)
    await post("add_product_to_cart", { product_id, quantity }, headers);
  for (const [coupon_name, quantity] of Object.entries(key.coupons)) {
    await post("add_coupon_to_cart", { coupon_name, quantity }, headers);
  }
  const { items } = await post("get_cart_info", {}, headers);
  const { reward } = await post("verify", { response: { output: [] } }, headers);
  const held = items.map(({ product_id, quantity }) => ({ id: product_id, quantity }));
  return { requests, isMixedUp: JSON.stringify(held) !== JSON.stringify(products) || reward !== Number(isRight) };
}

export default function (): Promise<Measurement[]> {
  return inScratchFolder(async (workspace) => {
    const drawn = await drawnTasks("shopping", TASKS);
    await withWorkspace(workspace, { create: true }, (store) => store.add(drawn.map(({ task }) => recordFor(task))));
    const { url, close } = await serve({ workspace, port: 0, maxEpisodes: 2 * AT_ONCE });
    const totals = { requests: 0, mixedUp: 0 };
    const rounds = async (count: number): Promise<void> => {
      for (const _ of range(count)) {
        const plays = range(AT_ONCE).map((at) =>
          play(url, drawn[at % TASKS].cases[0], Math.floor(at / TASKS) % 2 === 0),
        );
        for (const { requests, isMixedUp } of await Promise.all(plays)) {
          totals.requests += requests;
          totals.mixedUp += Number(isMixedUp);
        }
      }
    };
    try {
      await rounds(WARM_ROUNDS);
      const [before, warmRequests] = [heldMegabytes(), totals.requests];
      const start = process.cpuUsage();
      await rounds(ROUNDS);
      const { user, system } = process.cpuUsage(start);
      const name = `${AT_ONCE} HTTP episodes at once`;
      return [
        { name: `${name}: carts mixed up`, value: totals.mixedUp, unit: "episodes", atMost: 0 },
        {
          name: `${name}: heap growth over ${ROUNDS * AT_ONCE} more`,
          value: heldMegabytes() - before,
          unit: "MB",
          atMost: 20,
        },
        {
          name: `${name}: a request, with its client`,
          value: (user + system) / 1000 / (totals.requests - warmRequests),
          unit: "ms of CPU",
        },
      ];
    } finally {
      await close();
    }
  });
}
