import { expect, it } from "vitest";
import { streamsFor } from "../../pipeline/task.js";
import { defineDomain, termsOf, z } from "../../plugin/index.js";
import { loadSolving } from "../../solver/load.js";

const solving = await loadSolving();
const GUESTS = ["Ann", "Bo", "Cy"];
const ORDERS = ["012", "021", "102", "120", "201", "210"].map((order) => [...order].map((n) => `R${n}`));
const fits = (rooms, { tables }) =>
  new Set(rooms).size === GUESTS.length &&
  GUESTS.every((guest, n) => tables.rooms.find(({ id }) => id === rooms[n])?.bars.includes(guest) === false);

/** Three guests in three rooms: all six answers tie, and use the same records. */
function draftWith(ruleOut) {
  const { generation } = defineDomain({
    name: "lodging",
    schemas: {
      skeleton: z.object({}),
      tables: { rooms: z.object({ id: z.string(), bars: z.array(z.string()) }) },
      answer: z.object({ rooms: z.array(z.string()) }),
    },
    draw: () => ({ skeleton: {}, tables: { rooms: ORDERS[0].map((id) => ({ id, bars: [] })) } }),
    model({ tables }, ilp) {
      const stays = GUESTS.flatMap((guest) =>
        tables.rooms
          .filter(({ bars }) => !bars.includes(guest))
          .map(({ id }) => ({ guest, id, on: ilp.choice(`${guest} ${id}`, { rooms: id }) })),
      );
      const where = (test) => termsOf(stays.filter(test).map(({ on }) => on));
      for (const guest of GUESTS)
        ilp.exactly(
          where((stay) => stay.guest === guest),
          1,
        );
      for (const { id } of tables.rooms)
        ilp.exactly(
          where((stay) => stay.id === id),
          1,
        );
      return {
        objective: where(() => true),
        decode: (isOn) => ({ rooms: stays.filter(({ on }) => isOn(on)).map(({ id }) => id) }),
      };
    },
    check: ({ rooms }, problem) => (fits(rooms, problem) ? { total: 3 } : { faults: ["Somebody has no room."] }),
    question: { en: () => "Give each guest a room." },
    rules: { en: "One guest to a room." },
    attempts: 1,
    ruleOut,
  });
  const [{ settings }] = generation.variants({ difficulty: "easy", flags: {} });
  return generation.draw({ settings, ...streamsFor("test", 0) }, undefined, solving);
}

/** Bars a guest from their room in one of the two answers, where these differ. */
const barring =
  (side, { forgets = false } = {}) =>
  (rivalry) => {
    const { rival, key, problem, edit, reason } = rivalry;
    const n = rival.answer.rooms.findIndex((id, position) => id !== key.answer.rooms[position]);
    const { id, bars } = problem.tables.rooms.find((room) => room.id === rivalry[side].answer.rooms[n]);
    if (forgets) for (const room of problem.tables.rooms) edit.set("rooms", room.id, { bars: [] }, reason);
    edit.set("rooms", id, { bars: [...(forgets ? [] : bars), GUESTS[n]] }, reason);
  };

const draft = draftWith(barring("rival"));

it("rules out rivals that swap the key's records, and logs why", () => {
  expect(draft.verification.verdict).toBe("unique");
  expect(ORDERS.filter((rooms) => fits(rooms, draft.problem))).toEqual([draft.key.rooms]);
  expect(draft.edits[0]).toMatchObject({ stage: "prune", action: "set", reason: expect.stringMatching(/ties with/) });
});

it("sizes the search by each guest's rooms, and counts no choice twice", () => {
  const open = GUESTS.map((guest) => draft.problem.tables.rooms.filter(({ bars }) => !bars.includes(guest)).length);
  expect(draft.hardness.searchDigits).toBeCloseTo(Math.log10(open[0] * open[1] * open[2]), 1);
});

it.each([
  ["is missing", undefined, /uses nothing that the key does not need/],
  ["changes nothing", () => {}, /uses nothing that the key does not need/],
  ["undoes its own edits", barring("rival", { forgets: true }), /after 100 calls/],
])("gives the attempt up if ruleOut %s", (_, ruleOut, cause) => {
  expect(draftWith(ruleOut)).toMatchObject({ failed: expect.stringMatching(cause) });
});

it("names a ruleOut that harms the key or spares the rival", () => {
  expect(() => draftWith(barring("key"))).toThrow(/made the key invalid/);
  expect(() => draftWith(({ edit }) => edit.set("rooms", "R0", { bars: ["Di"] }, ""))).toThrow(/left the rival/);
});
