-- `revision` now counts every commit that writes the server's row, and `generation` only those that change the server
-- as a whole, such as its settings or its season.
ALTER TABLE servers ADD COLUMN generation BIGINT NOT NULL DEFAULT 0;

-- A name stands for something that changes on its own, such as the game in one channel. A commit raises the revision
-- of what it has read, and is refused unless that is still the one that it read.
CREATE TABLE revisions (
    name TEXT PRIMARY KEY,
    revision BIGINT NOT NULL,
    expires_at BIGINT NOT NULL
);

-- The spans of time in which a shard was connected and could save. The gaps between them are outages.
CREATE TABLE uptime (
    shard BIGINT NOT NULL,
    began_at BIGINT NOT NULL,
    ended_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    PRIMARY KEY (shard, began_at)
);
