-- Every change to a server raises its revision, and is refused unless that is still the one that it read.
ALTER TABLE servers ADD COLUMN revision BIGINT NOT NULL DEFAULT 0;

ALTER TABLE claims RENAME TO tickets;

-- A venue and a channel make a place. `shape` is the version of the JSON, which the next start brings up to date.
CREATE TABLE live_games (
    game_id BIGINT PRIMARY KEY,
    server_id BIGINT NOT NULL,
    venue TEXT NOT NULL,
    channel_id BIGINT NOT NULL,
    hand TEXT,
    ranked BIGINT NOT NULL,
    due_at BIGINT NOT NULL,
    shape BIGINT NOT NULL,
    state TEXT NOT NULL
);
INSERT INTO live_games (game_id, server_id, venue, channel_id, hand, ranked, due_at, shape, state)
SELECT channel_id, server_id, CASE direct WHEN 0 THEN 'channel' ELSE 'direct' END, channel_id, hand, ranked, due_at, 1, state
FROM games;
DROP TABLE games;
ALTER TABLE live_games RENAME TO games;
CREATE UNIQUE INDEX games_by_place ON games (channel_id, venue);
CREATE INDEX games_by_server ON games (server_id);
CREATE INDEX games_by_due ON games (due_at);

-- One row for each player of a live game, in that game's shape.
CREATE TABLE seats (
    game_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    server_id BIGINT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (game_id, player_id)
);
CREATE INDEX seats_by_player ON seats (player_id);

-- A place's mail goes out in the order of the revision that made it, and then of its position in that.
ALTER TABLE outbox ADD COLUMN revision BIGINT NOT NULL DEFAULT 0;
ALTER TABLE outbox ADD COLUMN shape BIGINT NOT NULL DEFAULT 1;
ALTER TABLE outbox ADD COLUMN venue TEXT NOT NULL DEFAULT 'channel';
UPDATE outbox SET venue = 'direct' WHERE direct <> 0;
ALTER TABLE outbox DROP COLUMN direct;

-- JSON that could not be read, kept for a while for the operator. `source` is the table that it came from.
CREATE TABLE set_aside (
    server_id BIGINT NOT NULL,
    source TEXT NOT NULL,
    content TEXT NOT NULL,
    expires_at BIGINT
);
