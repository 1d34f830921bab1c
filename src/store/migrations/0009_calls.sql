-- From this format on, a game's state says who has been called to it and how often, and its clock can be held. A
-- tournament's state says why its round could not be posted.

-- A try that was live when its set was deleted used to stay.
DELETE FROM seats WHERE game_id IN (
    SELECT id FROM games WHERE exercise_id IS NOT NULL AND exercise_id NOT IN (SELECT id FROM exercises)
);
DELETE FROM games WHERE exercise_id IS NOT NULL AND exercise_id NOT IN (SELECT id FROM exercises);

-- What each origin of Discord's API last said about its gateway, for when it will not say it again.
CREATE TABLE gateways (
    api_origin  TEXT PRIMARY KEY,
    url         TEXT NOT NULL,
    shard_count BIGINT NOT NULL
);
