-- From this format on, a game can be a rush.
ALTER TABLE progress ADD COLUMN best_rush BIGINT NOT NULL DEFAULT 0;

-- A person's best rush in a server, in the last week in which they scored there.
CREATE TABLE rushes (
    player    BIGINT NOT NULL,
    server_id BIGINT NOT NULL,
    -- The week's first day.
    monday    BIGINT NOT NULL,
    score     BIGINT NOT NULL,
    ended_at  BIGINT NOT NULL,
    PRIMARY KEY (player, server_id)
);
CREATE INDEX rushes_ranked ON rushes (server_id, monday, score DESC, ended_at);
