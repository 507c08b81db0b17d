import { onTestFinished } from "vitest";
import type { Task } from "../../model/task.js";
import { generate } from "../../pipeline/generate.js";
import { recordFor } from "../../pipeline/task.js";
import revise from "../../review/revise.js";
import { requestOf } from "../../review/views.js";
import { Workspace, withWorkspace } from "../../store/workspace.js";
import { scratchFolder } from "../support/scratch.js";

let samples: Record<"cart" | "trip", Task> | undefined;

/** A trip in both languages whose key rests on seats, and a cart with coupons. Made once, because that is slow. */
export async function sampleTasks() {
  if (samples) return samples;
  const workspace = scratchFolder();
  const shared = { workspace, count: 1, workers: 1 };
  await generate({
    ...shared,
    domain: "travel",
    flags: { days: 3 },
    kinds: ["train_seat_status", "hotel_cheapest_star"],
  });
  await generate({ ...shared, domain: "shopping", flags: { level: 3 } });
  const [cart, trip] = await withWorkspace(workspace, {}, (store) => store.list().map(({ id }) => store.task(id)));
  samples = { cart, trip };
  return samples;
}

/** The sample cart cut down to one item, which a generous reader would find a second product for. */
export async function unfairCart() {
  const { cart } = await sampleTasks();
  const { problem, key } = cart;
  const held = problem.products.find(({ product_id }) => product_id === key.products[0].id);
  const products = [
    { ...held, color: "Blue" },
    { ...held, product_id: "rival", color: "Navy Blue" },
  ];
  const request = { ...requestOf(cart), constraints: [{ kind: "color", item: 1, params: { value: "Blue" } }] };
  return (await revise({ task: { ...cart, problem: { ...problem, products } }, request, prune: false })).task;
}

/** A workspace on disk that holds these tasks, for the length of the running test. */
export function workspaceWith(...tasks) {
  const workspace = new Workspace(scratchFolder(), { create: true });
  onTestFinished(() => workspace.close());
  workspace.add(tasks.map(recordFor));
  return workspace;
}

/** The task under other ids, and with other facets. */
export function copiesOf(task, count, facetsAt = () => ({})) {
  return Array.from({ length: count }, (_, index) => ({
    ...task,
    id: task.id.slice(0, 12) + index.toString(16).padStart(4, "0"),
    facets: { ...task.facets, ...facetsAt(index) },
  }));
}
