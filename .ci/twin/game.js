// Plays three rounds with the built bot on the twin. Usage: node game.js PATH/TO/make24

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { ApplicationCommandOptionType, ButtonStyle } from "discord-api-types/v10";
import { startTwin } from "./twin.js";

const STEP_MS = 15_000;
const GAME_MS = 90_000;

assert(process.argv[2], "usage: node game.js PATH/TO/make24");
const binary = resolve(process.argv[2]);

/**
 * @template T
 * @param {string} awaited
 * @param {() => T | Promise<T>} look
 * @returns {Promise<NonNullable<T>>}
 */
async function until(awaited, look) {
  for (const deadline = Date.now() + STEP_MS; Date.now() < deadline; await sleep(50)) {
    const found = await look();
    if (found) return found;
  }
  assert.fail(`waited ${STEP_MS} ms for ${awaited}`);
}

/** @param {{ content: string, embeds: { description?: string }[] }} message */
const textOf = ({ content, embeds }) => [content, ...embeds.map((embed) => embed.description)].join("\n");

/** @typedef {{ label: string, custom_id: string, style: number }} Button */

/** @param {{ components?: unknown }} message */
const buttonsOf = ({ components }) =>
  /** @type {{ components: Button[] }[]} */ (components ?? []).flatMap((row) => row.components);

test("rounds are won by typing, by keypad and by form, and ranked", { timeout: GAME_MS }, async (context) => {
  const { twin, url, requests, channel, red, blue } = await startTwin();
  const folder = mkdtempSync(join(tmpdir(), "make24-twin-"));
  // Nothing is inherited, so that no real token or database can come into play.
  const setting = {
    cwd: folder,
    env: {
      DISCORD_API_URL: url,
      DISCORD_TOKEN: twin.botToken,
      DATABASE_URL: `sqlite://${join(folder, "scores.db")}`,
    },
  };
  const bot = spawn(binary, { ...setting, stdio: ["ignore", "ignore", "pipe"] });
  let log = "";
  bot.stderr.setEncoding("utf8").on("data", (text) => {
    log += text;
  });
  context.after(async () => {
    bot.kill("SIGKILL");
    console.log([log, ...requests, "", await channel.text()].join("\n"));
    await twin.stop();
    rmSync(folder, { recursive: true, maxRetries: 3 });
  });

  const botMessages = async () =>
    (await channel.getMessages()).filter((message) => message.author.id === twin.botUserId);
  let read = 0;
  /** @param {string} awaited */
  const nextMessage = async (awaited) => {
    const index = read++;
    return until(awaited, async () => (await botMessages())[index]);
  };
  /** @param {{ id: string }} answer */
  const reactionTo = async ({ id }) =>
    (await until("a reaction", () => twin.prisma.reaction.findFirst({ where: { messageId: id } }))).emoji;

  await until("the bot to connect", () => log.includes("is connected"));
  const commands = (await twin.prisma.applicationCommand.findMany()).map((command) => command.name);
  assert(commands.includes("deal") && commands.includes("leaderboard"), `registered: ${commands}`);

  // The twin's server is new, so the bot has only just joined it.
  assert.match((await nextMessage("the welcome")).content, /Start with `\/deal`/);

  await red.runSlashCommand({ name: "deal" });
  const deal = await nextMessage("the deal");
  const [heading, hand] = deal.content.match(/Make 24 from (\d+ \d+ \d+ \d+)/) ?? [];
  assert(heading && hand, deal.content);
  const solved = execFileSync(binary, ["solve", "--json", ...hand.split(" ")], {
    ...setting,
    encoding: "utf8",
    timeout: STEP_MS,
  });
  /** @type {{ cards: [number, number, number, number], solutions: [string] }} */
  const { cards, solutions } = JSON.parse(solved);

  const [a, b, c, d] = cards;
  const sum = a + b + c + d;
  const [miss, value] = sum === 24 ? [`${d}+${c}+${b}-${a}`, sum - 2 * a] : [cards.join("+"), sum];
  const wrong = await red.sendMessage({ content: miss });
  const reason = await nextMessage("the reason");
  assert.equal(reason.content, `❌ That makes ${value}, not 24.`);
  assert.equal(reason.message_reference?.message_id, wrong.id);

  const right = await blue.sendMessage({ content: solutions[0] });
  assert.equal(await reactionTo(right), "✅");
  const result = await nextMessage("the result");
  assert.match(result.content, /\*\*Blue\*\* wins/);
  const points = textOf(result).match(/\+([1-9]\d*) points/)?.[1];
  assert(points, textOf(result));

  await blue.runSlashCommand({ name: "leaderboard" });
  const board = await nextMessage("the leaderboard");
  assert.match(textOf(board), new RegExp(`Blue.*\\b${points} points`));
  assert.doesNotMatch(textOf(board), /\bRed\b/);

  /**
   * Presses the last button with a label that is not highlighted, and gives the bot's response.
   * @param {{ id: string, components?: unknown }} message
   * @param {string} label
   */
  const press = async (message, label) => {
    const buttons = buttonsOf(message).filter((button) => button.label === label);
    const button = buttons.findLast(({ style }) => style !== ButtonStyle.Primary) ?? buttons[0];
    assert(button, `no button ${label}`);
    const { id } = await red.clickButton({ messageId: message.id, customId: button.custom_id });
    await channel.waitForInteractionAck({ interactionId: id, timeout: STEP_MS });
    return JSON.parse((await channel.getInteractionResponse(id))?.data ?? "null");
  };
  const dealOwnHand = async () => {
    const options = [{ name: "hand", type: ApplicationCommandOptionType.String, value: "2 4 6 7" }];
    await red.runSlashCommand({ name: "deal", options });
    return nextMessage("the deal of a chosen hand");
  };

  await press(await dealOwnHand(), "Keypad");
  let keypad = await nextMessage("the keypad");
  for (const key of ["7", "−", "4", "6", "+", "2", "×", "3"]) {
    keypad = { ...keypad, ...(await press(keypad, key)) };
  }
  assert.match(textOf(keypad), /That's right/);
  assert.match(textOf(await nextMessage("the keypad's result")), /\*\*Red\*\* wins/);

  const form = await press(await dealOwnHand(), "Answer");
  const fields = buttonsOf(form).map((field) => ({ customId: field.custom_id, value: "(7-4)*(6+2)" }));
  await red.submitModal({ customId: form.custom_id, fields });
  assert.match((await nextMessage("the form's verdict")).content, /That's right/);
  assert.match(textOf(await nextMessage("the form's result")), /\*\*Red\*\* wins/);

  bot.kill("SIGTERM");
  await until("the bot to stop", () => bot.stderr.closed && (bot.exitCode ?? bot.signalCode) !== null);
  assert.equal(bot.exitCode, 0);
  assert.equal((await botMessages()).length, read, "the bot posted more than was expected");
  assert.doesNotMatch(log, /WARN|ERROR/);
});
