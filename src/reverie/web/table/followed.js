/** The games with friends that this browser last knew to be under way, so that none ends without a word. */

import { api } from "../lib/api.js";
import { recall, remember } from "../lib/storage.js";
import { isUnderWay } from "./describe.js";

/** @import { TableInfo } from "../protocol.js" */

/** @returns {string[]} */
const followed = () => recall("followed", []);

/** Whether this browser last knew the person to have a seat at a table. @param {string} id */
export const isFollowed = (id) => followed().includes(id);

/** Take note of how a table stands, now that the person has been shown that. @param {TableInfo} info */
export function follow(info) {
  const { id, seats } = info;
  const own = seats.filter((seat) => seat.yours);
  const hasFriends = seats.some(({ kind, yours }) => kind !== "bot" && !yours);
  if (!isUnderWay(info) || own.some(({ expected }) => expected) || own.every(({ resigned }) => resigned)) unfollow(id);
  else if (hasFriends && !isFollowed(id)) remember("followed", [...followed(), id]);
}

/** @param {string} id */
export function unfollow(id) {
  if (isFollowed(id)) remember("followed", followed().filter((other) => other !== id));
}

/**
 * The tables that have ended since, or that no longer have a seat for the person.
 * @param {TableInfo[]} unfinished all that are still theirs to play
 * @returns {Promise<TableInfo[]>}
 */
export async function missedEndings(unfinished) {
  unfinished.forEach(follow);
  const gone = followed().filter((id) => !unfinished.some((info) => info.id === id));
  const infos = await Promise.all(gone.map((id) => api(`/tables/${id}`).catch(({ code }) => void (code === "gone" && unfollow(id)))));
  return infos.filter(Boolean);
}
