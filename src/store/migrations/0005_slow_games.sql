-- From this format on, a game's state holds the score of its rematches.

-- Those who are not ranked yet are listed below the ranked.
CREATE INDEX ratings_unranked ON ratings (server_id, rating DESC, player) WHERE score IS NULL;
