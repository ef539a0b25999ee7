-- Runs on Postgres and SQLite alike, so every column is BIGINT or TEXT.
-- Times are milliseconds since 1970, days are local dates counted from then, and flags are 0 or 1.

-- Every change to a server locks its row first.
CREATE TABLE servers (
    server_id BIGINT PRIMARY KEY,
    settings TEXT NOT NULL DEFAULT '{}',
    rounds BIGINT NOT NULL DEFAULT 0,
    season BIGINT NOT NULL DEFAULT 1,
    announce_at BIGINT,
    left_at BIGINT
);
CREATE INDEX servers_to_announce ON servers (announce_at) WHERE announce_at IS NOT NULL;

-- Live games only, so the key allows one to a channel.
CREATE TABLE games (
    channel_id BIGINT PRIMARY KEY,
    server_id BIGINT NOT NULL,
    direct BIGINT NOT NULL,
    hand TEXT,
    ranked BIGINT NOT NULL,
    due_at BIGINT NOT NULL,
    state TEXT NOT NULL
);
CREATE INDEX games_by_server ON games (server_id);
CREATE INDEX games_by_due ON games (due_at);

-- What is yet to be posted. The nonce goes to Discord with it.
CREATE TABLE outbox (
    nonce BIGINT PRIMARY KEY,
    server_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    direct BIGINT NOT NULL,
    position BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    language TEXT,
    notice TEXT NOT NULL
);
CREATE INDEX outbox_by_channel ON outbox (channel_id, position);

-- Things that may happen only once before they expire: an interaction, a challenge, a daily.
CREATE TABLE claims (
    name TEXT PRIMARY KEY,
    expires_at BIGINT NOT NULL
);

CREATE TABLE rounds (
    server_id BIGINT NOT NULL,
    round BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    hand TEXT NOT NULL,
    target BIGINT NOT NULL,
    ended_at BIGINT NOT NULL,
    PRIMARY KEY (server_id, round)
);
CREATE INDEX rounds_by_channel ON rounds (channel_id, round);

-- One row for each player who tried a ranked round, so one for every win.
CREATE TABLE results (
    server_id BIGINT NOT NULL,
    round BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    day BIGINT NOT NULL,
    season BIGINT NOT NULL,
    level TEXT,
    points BIGINT NOT NULL,
    won BIGINT NOT NULL,
    solved BIGINT NOT NULL,
    mistakes BIGINT NOT NULL,
    hints BIGINT NOT NULL,
    millis BIGINT,
    PRIMARY KEY (server_id, round, player_id)
);
CREATE INDEX results_by_player ON results (server_id, player_id, round, day, millis);

-- Sums of results, kept in step with them, so that no board adds up a million rows.
-- A scope is `all`, `season:N`, `week:N`, `day:N` or `level:NAME`.
CREATE TABLE totals (
    server_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    scope TEXT NOT NULL,
    points BIGINT NOT NULL,
    wins BIGINT NOT NULL,
    rounds BIGINT NOT NULL,
    solved BIGINT NOT NULL,
    mistakes BIGINT NOT NULL,
    last_day BIGINT,
    PRIMARY KEY (server_id, player_id, scope)
);
CREATE INDEX totals_by_points ON totals (server_id, scope, points DESC, player_id) WHERE points <> 0;
CREATE INDEX totals_by_wins ON totals (server_id, scope, wins DESC, player_id) WHERE wins <> 0;
CREATE INDEX totals_that_expire ON totals (last_day) WHERE last_day IS NOT NULL;

CREATE TABLE players (
    player_id BIGINT NOT NULL,
    server_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    fastest BIGINT,
    streak BIGINT NOT NULL DEFAULT 0,
    best_streak BIGINT NOT NULL DEFAULT 0,
    streak_day BIGINT NOT NULL DEFAULT 0,
    rating BIGINT,
    PRIMARY KEY (player_id, server_id)
);
CREATE INDEX players_by_fastest ON players (server_id, fastest, player_id);
CREATE INDEX players_by_streak ON players (server_id, streak DESC, player_id, streak_day) WHERE streak <> 0;
CREATE INDEX players_by_rating ON players (server_id, rating DESC, player_id) WHERE rating IS NOT NULL;

-- Each pair of duellists has a row from either side.
CREATE TABLE rivals (
    server_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    rival_id BIGINT NOT NULL,
    won BIGINT NOT NULL,
    lost BIGINT NOT NULL,
    PRIMARY KEY (server_id, player_id, rival_id)
);

CREATE TABLE dailies (
    server_id BIGINT NOT NULL,
    day BIGINT NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (server_id, day)
);

CREATE TABLE daily_plays (
    server_id BIGINT NOT NULL,
    day BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    millis BIGINT,
    state TEXT NOT NULL,
    PRIMARY KEY (server_id, player_id, day)
);
CREATE INDEX daily_plays_by_time ON daily_plays (server_id, day, millis, player_id);
