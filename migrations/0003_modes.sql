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
