/** A club as a page knows it, kept up to date. */

import { api } from "../../lib/api.js";
import { poll } from "../../lib/poll.js";
import { pictureAddress } from "../../lib/transport.js";
import { t } from "../../text/index.js";
import { messageOf } from "../../ui/notices.js";
import { redraw } from "../../ui/redraw.js";
import { isShutOut, POLL_MS } from "./seated.js";

/** @import { ClubInfo, MemberInfo } from "../../protocol.js" */

/** An organiser who has not joined may have given no name. @param {{ name: string }} member */
export const memberName = ({ name }) => name || t("Organiser");

export class Club {
  /** The address of the link's QR code. */
  qrCode = "";
  /** Why the club can no longer be seen, once the person has been removed or the club deleted. */
  shutOut = "";

  /** @param {ClubInfo} info */
  constructor(info) {
    this.info = info;
    this.path = `/clubs/${info.id}`;
  }

  /** @param {string} id */
  static async load(id) {
    const club = new Club(await api(`/clubs/${id}`));
    await club.#show(club.info);
    return club;
  }

  /** @returns {MemberInfo[]} */
  get players() {
    return this.info.members.filter(({ plays }) => plays);
  }

  /**
   * Keep up with the club. Moves do not count as changes to it, so a page that shows them asks for all of it each time.
   * @param {AbortSignal} signal
   * @param {{ showsMoves: () => boolean, after?: () => void }} how
   */
  follow(signal, { showsMoves, after }) {
    poll(POLL_MS, signal, async () => {
      try {
        const isMoving = showsMoves() && this.info.tables.some(({ status }) => status === "playing");
        const pulse = isMoving ? null : await api(`${this.path}/pulse`);
        if (pulse?.revision !== this.info.revision || pulse.your_table !== this.info.your_table) await this.reload();
        after?.();
      } catch (error) {
        if (isShutOut(error)) this.shutOut = messageOf(error);
        redraw();
      }
      return Boolean(this.shutOut);
    });
  }

  async reload() {
    await this.#show(await api(this.path));
  }

  /**
   * Ask for a change, and show the club as it then stands.
   * @param {string} route what follows the club's own path
   * @param {unknown} [body]
   * @param {{ method?: string }} [how]
   */
  async change(route, body = {}, how = {}) {
    const answer = await api(this.path + route, body, how);
    await (answer?.revision ? this.#show(answer) : this.reload());
  }

  /** @param {ClubInfo} info an answer that was overtaken by a later one is dropped */
  async #show(info) {
    if (info.revision >= this.info.revision) this.info = info;
    // The query keeps a browser from showing the picture of an earlier link.
    this.qrCode = await pictureAddress(`${this.path}/invite.svg?${this.info.invite.code.slice(0, 4)}`);
    redraw();
  }
}
