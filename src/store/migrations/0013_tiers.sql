-- From this format on, a match's state says at which tier it was dealt.

-- Where a person stands in a server. Without a row, they are at the first tier.
CREATE TABLE tiers (
    player      BIGINT NOT NULL,
    server_id   BIGINT NOT NULL,
    tier        BIGINT NOT NULL,
    -- 1 if they threw a win away in their last match, and have not fallen for it.
    has_slipped BIGINT NOT NULL,
    -- The names of the games that they have been dealt, with spaces between them.
    known       TEXT NOT NULL,
    PRIMARY KEY (player, server_id)
);
