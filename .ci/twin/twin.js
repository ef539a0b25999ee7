// A Discord server that other people wrote, with two players in one channel.

import assert from "node:assert/strict";
import http from "node:http";
import net from "node:net";
import { mock } from "node:test";
import { ChannelType, GatewayDispatchEvents, PermissionFlagsBits } from "discord-api-types/v10";
import { DigitalDiscord, DiscordGateway, generateSnowflake } from "discord-digital-twin";

const LOOPBACK = "127.0.0.1";

/**
 * The twin has no option for its address, and would listen on every interface.
 * @param {DigitalDiscord} twin
 * @returns {Promise<http.Server>}
 */
async function startOnLoopback(twin) {
  const listen = mock.method(
    http.Server.prototype,
    "listen",
    /** @type {(this: http.Server, port: number, listening: () => void) => net.Server} */
    function (port, listening) {
      return net.Server.prototype.listen.call(this, { port, host: LOOPBACK }, listening);
    },
  );
  await twin.start();
  const server = listen.mock.calls[0]?.this;
  listen.mock.restore();
  assert(server instanceof http.Server);
  assert.deepEqual(server.address(), { address: LOOPBACK, family: "IPv4", port: twin.port });
  return server;
}

/** The twin takes no uploads, yet tells the bot that it may do anything. */
function forbidUploads() {
  const mayUpload = PermissionFlagsBits.AttachFiles | PermissionFlagsBits.Administrator;
  const { broadcast } = DiscordGateway.prototype;
  DiscordGateway.prototype.broadcast = function (event, data) {
    if (event === GatewayDispatchEvents.InteractionCreate) {
      const interaction = /** @type {{ app_permissions: string }} */ (data);
      interaction.app_permissions = String(BigInt(interaction.app_permissions) & ~mayUpload);
    }
    broadcast.call(this, event, data);
  };
}

export async function startTwin() {
  const [channelId, red, blue] = [generateSnowflake(), generateSnowflake(), generateSnowflake()];
  const twin = new DigitalDiscord({
    channels: [{ id: channelId, name: "games", type: ChannelType.GuildText }],
    users: [
      { id: red, username: "Red" },
      { id: blue, username: "Blue" },
    ],
  });
  forbidUploads();
  const server = await startOnLoopback(twin);

  /** @type {string[]} */
  const requests = [];
  server.on("request", (request, response) => {
    response.on("finish", () => requests.push(`${response.statusCode} ${request.method} ${request.url}`));
  });

  const channel = twin.channel(channelId);
  const url = `http://${LOOPBACK}:${twin.port}`;
  return { twin, url, requests, channel, red: channel.user(red), blue: channel.user(blue) };
}
