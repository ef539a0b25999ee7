-- Whether the mail may be drawn with an embed.
ALTER TABLE outbox ADD COLUMN embeds BIGINT NOT NULL DEFAULT 0;

-- With these, whoever finishes after a round has closed still gets a verdict, and learns who beat them.
ALTER TABLE rounds ADD COLUMN powers BIGINT NOT NULL DEFAULT 0;
CREATE TABLE winners (
    server_id BIGINT NOT NULL,
    round BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    expires_at BIGINT NOT NULL,
    PRIMARY KEY (server_id, round)
);
CREATE INDEX winners_by_player ON winners (player_id);

-- A daily's result has the negative of its day as its round. `alone` marks a hand that nobody else opened or tried.
-- Their totals have the scopes `daily` and `alone:DAY`.
ALTER TABLE results ADD COLUMN alone BIGINT NOT NULL DEFAULT 0;

-- The days in a row, up to this one, on which somebody in the server solved the daily.
ALTER TABLE dailies ADD COLUMN streak BIGINT NOT NULL DEFAULT 0;
UPDATE dailies SET streak = COALESCE(
    (SELECT MAX(streak) FROM players WHERE players.server_id = dailies.server_id AND streak_day = dailies.day), 0);

-- The players whom admins keep off the boards.
CREATE TABLE hidden_players (
    player_id BIGINT NOT NULL,
    server_id BIGINT NOT NULL,
    PRIMARY KEY (server_id, player_id)
);
CREATE INDEX hidden_players_by_player ON hidden_players (player_id);

ALTER TABLE players ADD COLUMN sprint BIGINT;
CREATE INDEX players_by_sprint ON players (server_id, sprint DESC, player_id) WHERE sprint IS NOT NULL;

-- `hand` and `due_at` are set while it runs. When it expires, a ranked one loses only its `state`.
CREATE TABLE sprints (
    server_id BIGINT NOT NULL,
    sprint_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    venue TEXT NOT NULL,
    channel_id BIGINT NOT NULL,
    challenge_id BIGINT,
    ranked BIGINT NOT NULL,
    lowest BIGINT NOT NULL,
    highest BIGINT NOT NULL,
    score BIGINT NOT NULL,
    hand TEXT,
    due_at BIGINT,
    expires_at BIGINT,
    state TEXT,
    PRIMARY KEY (server_id, sprint_id)
);
CREATE INDEX sprints_by_player ON sprints (player_id, server_id);
CREATE INDEX sprints_by_challenge ON sprints (challenge_id) WHERE challenge_id IS NOT NULL;
CREATE INDEX sprints_by_due ON sprints (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX sprints_that_expire ON sprints (expires_at) WHERE expires_at IS NOT NULL;

-- These three belong to a player and to no server. `hand` and `state` are the practice hand that they are on.
CREATE TABLE learners (
    player_id BIGINT PRIMARY KEY,
    record TEXT NOT NULL,
    hand TEXT,
    state TEXT,
    expires_at BIGINT NOT NULL
);
CREATE INDEX learners_that_expire ON learners (expires_at);

CREATE TABLE practice_hands (
    player_id BIGINT NOT NULL,
    hand TEXT NOT NULL,
    returns_at BIGINT,
    expires_at BIGINT NOT NULL,
    PRIMARY KEY (player_id, hand)
);
CREATE INDEX practice_hands_that_expire ON practice_hands (expires_at);

CREATE TABLE sprint_bests (
    player_id BIGINT NOT NULL,
    lowest BIGINT NOT NULL,
    highest BIGINT NOT NULL,
    score BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    PRIMARY KEY (player_id, lowest, highest)
);
CREATE INDEX sprint_bests_that_expire ON sprint_bests (expires_at);

-- When the weekly match opens next, and when the season turns by itself.
ALTER TABLE servers ADD COLUMN match_at BIGINT;
ALTER TABLE servers ADD COLUMN season_at BIGINT;
CREATE INDEX servers_by_match ON servers (match_at) WHERE match_at IS NOT NULL;
CREATE INDEX servers_by_season ON servers (season_at) WHERE season_at IS NOT NULL;

CREATE TABLE champions (
    player_id BIGINT NOT NULL,
    server_id BIGINT NOT NULL,
    role_id BIGINT NOT NULL,
    PRIMARY KEY (player_id, server_id)
);
CREATE INDEX champions_by_server ON champions (server_id);

-- One row for each player on each hand of a match, for its report. `millis` is set if they were right.
CREATE TABLE register_lines (
    server_id BIGINT NOT NULL,
    round BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    team BIGINT,
    answer TEXT,
    millis BIGINT,
    tries BIGINT NOT NULL,
    hints BIGINT NOT NULL,
    points BIGINT NOT NULL,
    is_out BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    PRIMARY KEY (server_id, round, player_id)
);
CREATE INDEX register_lines_by_player ON register_lines (player_id);
CREATE INDEX register_lines_that_expire ON register_lines (expires_at);
