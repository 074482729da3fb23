import { h } from "../../ui/dom.js";
import { HandFan } from "../shared/pieces.js";
import { PromptPanel } from "../shared/prompt.js";
import { sheet } from "../shared/sheet.js";

export const scoreSheet = (scene) => sheet(scene, [["Tricks", scene.scores]]);

export function createBoard({ onMove } = {}) {
  const hand = new HandFan("tricks", { tap: (card) => onMove(`play ${card}`), lift() {} });
  const prompt = new PromptPanel();
  const parts = [prompt.element, h("div", { class: "own" }, hand.element)];
  return {
    element: h("div", { class: "board tricks" }, h("div", { class: "board-grid" }, parts)),
    animate: async () => {},
    draw({ table, seat, players, moves = [], message }) {
      const lookOf = (card) => ({ offered: moves.some((move) => move.card === card) });
      hand.draw(table.hands[seat ?? 0], players[seat ?? 0].name, lookOf);
      prompt.show(moves.length > 0 ? { title: "Play a card" } : message, { active: moves.length > 0 });
    },
  };
}
