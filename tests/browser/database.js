// What a test can do to a server through its SQLite file: move its time on, or stop its writes.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";

export const MINUTE = 60 * 1000;
export const DAY = 24 * 60 * MINUTE;

const shell = (site) => ["-cmd", ".timeout 10000", join(site.folder, "outflank.db")];

/** Deadlines go by running time, which is the wall clock less the downtime on record. */
function addDowntime(site, milliseconds) {
  execFileSync("sqlite3", [...shell(site), `UPDATE server SET downtime = downtime + ${milliseconds}`]);
}

/** Gives a server that has no games yet some downtime, which `skip` spends. */
export async function allowSkipping(site) {
  await site.kill();
  addDowntime(site, 100 * DAY);
  await site.serve();
}

/** The server takes the new time up when it starts, or with its next heartbeat. */
export const skip = (site, milliseconds) => addDowntime(site, -milliseconds);

/** Makes every mistake that is being practised a day older. */
export function ageMistakes(site) {
  execFileSync("sqlite3", [...shell(site), "UPDATE mistakes SET due_day = due_day - 1"]);
}

/** Holds the write lock. Gives a function that lets it go. */
export async function lock(site) {
  const holder = spawn("sqlite3", shell(site), { stdio: ["pipe", "pipe", "inherit"] });
  holder.stdin.write("BEGIN IMMEDIATE; SELECT 'locked';\n");
  await once(holder.stdout, "data");
  return () => holder.stdin.end();
}
