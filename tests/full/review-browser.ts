import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import axe from "axe-core";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, vi } from "vitest";
import { planforge, startPlanforge } from "../support/cli.js";
import { scratchFolder } from "../support/scratch.js";

const PATIENCE = { timeout: 60_000 };
const OFFLINE_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking"];

function findChromium() {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    ["chromium", "chromium-browser"].map((name) => join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? onPath.find((file) => existsSync(file));
  if (!found) throw new Error("These tests need Chromium: source .ci/setup/browser.sh, or set CHROMIUM to its path.");
  return found;
}

/** Starts Chromium for a test file, and gives a function that opens an address as another person. */
export function withBrowser() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: findChromium(), args: OFFLINE_FLAGS });
  });
  afterAll(() => browser?.close());
  return async (url, options = {}) => {
    const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
    const page = await context.newPage();
    const faults = [];
    page.setDefaultTimeout(PATIENCE.timeout);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
    page.on(
      "request",
      (request) => new URL(request.url()).origin !== new URL(url).origin && faults.push(request.url()),
    );
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    await page.goto(url);
    return page;
  };
}

/** A new workspace, the built command that works on it, and a way to serve it. */
export function project() {
  const cwd = scratchFolder();
  const run = async (...args) => {
    const { code, json, stderr } = await planforge([...args, "--json"], { cwd });
    expect(code, stderr).toBeLessThan(2);
    return json;
  };
  const serve = async (...args) => {
    const { child, output, ended } = startPlanforge(
      ["review", "--json", ...args, ...(args.includes("--port") ? [] : ["--port", 0])],
      { cwd },
    );
    const stop = () => {
      child.kill();
      return ended;
    };
    onTestFinished(stop);
    return { ...(await vi.waitFor(() => JSON.parse(output.stdout), PATIENCE)), stop };
  };
  const task = async (id) => (await run("review", "show", id)).tasks[0];
  return { cwd, run, serve, task };
}

export function eventually(read) {
  return expect.poll(read, PATIENCE);
}

/** The id of the task on the screen, once it is there and is not `previous`. */
export function openTask(page, previous = "") {
  return page.locator(`main[data-task]:not([data-task="${previous}"])`).getAttribute("data-task");
}

export async function seriousViolations(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run()");
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
}
