-- The level of the hand, for a match's report. It is null for an impossible hand, and for rounds of older versions.
ALTER TABLE rounds ADD COLUMN level TEXT;

-- How many hands of each pattern a pupil was dealt, tried and solved on one day, for the term's report. A thread's
-- lessons count for its channel. `pattern` is empty for hands that have none.
CREATE TABLE lesson_counts (
    server_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    day BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    pattern TEXT NOT NULL,
    name TEXT NOT NULL,
    hands BIGINT NOT NULL,
    tried BIGINT NOT NULL,
    solved BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    PRIMARY KEY (server_id, channel_id, day, player_id, pattern)
);
CREATE INDEX lesson_counts_by_player ON lesson_counts (player_id);
CREATE INDEX lesson_counts_that_expire ON lesson_counts (expires_at);
