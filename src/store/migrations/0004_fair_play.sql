-- From this format on, a match's state holds the time used in each won game.

-- It also holds who has moved. A walkover is a match whose loser never did, and does not count toward being ranked.
ALTER TABLE matches ADD COLUMN is_walkover BIGINT NOT NULL DEFAULT 0;

-- The day of the last puzzle whose answer the person was shown before they had begun their first try.
ALTER TABLE progress ADD COLUMN helped_day BIGINT;

-- When each erasure was made whose traces may still be in SQLite's free space or its log.
CREATE TABLE erasures (
    made_at BIGINT NOT NULL
);
