import { expect, test } from "vitest";
import { readSchedule } from "../../input/tables/schedule.js";
import { formatClock } from "../../model/time.js";

function read(cell, hints?) {
  const { value, cause } = readSchedule(cell, hints);
  if (!value) return cause;
  const days = value.closedOn ? ` off ${value.closedOn.join("") || "never"}` : "";
  return `${formatClock(value.opens)}-${formatClock(value.closes)}${days}${value.choices.length > 0 ? " *" : ""}`;
}

// A star means that the import's report says how the cell was read.
test.each([
  ["18:00-02:00", "18:00-02:00"],
  ["18:00-2:00", "18:00-02:00"],
  ["6pm-2", "18:00-02:00"],
  ["10:00-次日2:00", "10:00-02:00"],
  ["5–10 PM", "17:00-22:00"],
  ["11–2 PM", "11:00-14:00"],
  ["7-10pm", "19:00-22:00 *"],
  ["9am-5", "09:00-17:00 *"],
  ["下午2点-5点", "14:00-17:00 *"],
  ["11:00-9:00", "11:00-21:00 *"],
  ["9 a.m. to 5 p.m.", "09:00-17:00"],
  ["0900-1700", "09:00-17:00"],
  ["9h-17h30", "09:00-17:30"],
  ["Daily 5 AM – 10 PM", "05:00-22:00 off never"],
  ["周一至周日 10:00-21:00", "10:00-21:00 off never"],
  ["Tue-Sun 10am-5pm", "10:00-17:00 off 1"],
  ["Tu-Su 10:00-18:00; Mo off", "10:00-18:00 off 1"],
  ["10am-5pm (Wed–Sun)", "10:00-17:00 off 12"],
  ["10am-5pm Tue-Sun closed Mon", "10:00-17:00 off 1"],
  ["10am-5pm, closed Mondays and Tuesdays", "10:00-17:00 off 12"],
  ["Monday: Closed; Tuesday: 9 AM–5 PM; Wed-Sun: 9 AM–5 PM", "09:00-17:00 off 1"],
  ["09:00-17:00（周一闭馆）", "09:00-17:00 off 1"],
  ["9:00-17:00（16:00停止入场）", "09:00-17:00 *"],
  ["11:00-14:00, 17:00-21:00", "17:00-21:00 *"],
  ["11:30-14:00 / 18:00-01:00", "18:00-01:00 *"],
  ["Mon-Fri 9am-5pm; Sat 10am-2pm", "10:00-14:00 off 7 *"],
  ["Daily 10:00-17:00, Sun 12:00-16:00", "12:00-16:00 off never *"],
  ["旺季 07:30-18:00；淡季 08:00-17:00", "08:00-17:00 *"],
  ["Apr-Oct 9am-7pm, Nov-Mar 10am-4pm", "10:00-16:00 *"],
  ["Every day except Monday 10:00-18:00", "10:00-18:00 off 1"],
  ["10am-5pm except Monday", "10:00-17:00 off 1"],
  ["9am to 5pm, 7 days a week", "09:00-17:00 off never"],
  ["Tue–Sun 9.00–19.30, closed on public holidays", "09:00-19:30 off 1 *"],
  ["9am-5pm, closed Mondays and holidays", "09:00-17:00 off 1 *"],
  ["09:00-17:00（周一闭馆，法定节假日除外）", "09:00-17:00 off 1 *"],
  ["Open 24 hours", "00:00-00:00"],
])("the hours %s", (cell, expected) => {
  expect(read(cell)).toBe(expected);
});

test.each(["9:00-5:00", "10-6", "5:00-10:00", "11:00-2:00", "5-2am"])("%s alone is in doubt", (cell) => {
  expect(read(cell)).toMatch(/morning or afternoon/);
});

test("the kind of place, or the sheet's clock, settles some doubts", () => {
  expect(read("9:00-5:00", { isDaytime: true })).toBe("09:00-17:00 *");
  expect(read("6:00-10:00", { clock: 24 })).toBe("06:00-10:00");
  expect(read("11:00-2:00", { clock: 24 })).toBe("11:00-02:00");
  expect(read("8:00-10:00", { clock: 12 })).toMatch(/morning or afternoon/);
});

test.each([
  "Closed",
  "by appointment",
  "10am-5pm except Thu 10am-9pm",
  "10am-5pm (not Mondays)",
  "10am-5pm, closed first Monday",
  "10am-5pm Tue-Fri, Sun closed",
  "Mon 8am-11am; Tue 2pm-5pm",
])("%s is refused", (cell) => {
  expect(readSchedule(cell)).toHaveProperty("cause");
});
