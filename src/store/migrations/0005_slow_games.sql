-- From this format on, a game's state holds the score of its rematches, its reminder, and whether it was shared.

-- Those who are not ranked yet are listed below the ranked.
CREATE INDEX ratings_unranked ON ratings (server_id, rating DESC, player) WHERE score IS NULL;

-- A reminder's row stays once it is sent, so that its message can be deleted. Its life is 1 until it is withdrawn, and
-- then 2. A life of 0 ends when the notice is sent.
ALTER TABLE notices ADD COLUMN life BIGINT NOT NULL DEFAULT 0;
ALTER TABLE notices ADD COLUMN message_id BIGINT;
