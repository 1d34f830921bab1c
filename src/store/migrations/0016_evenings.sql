-- From this format on, a tournament can have a title, a check-in and a successor, and several players can share its
-- first place.
ALTER TABLE tournaments ADD COLUMN title TEXT;
UPDATE tournaments SET state = REPLACE(
    REPLACE(state, '"result":', '"has_begun":true,"result":'),
    '"planned_rounds":', '"check_in":null,"misses":0,"planned_rounds":'
);

ALTER TABLE entrants ADD COLUMN is_champion BIGINT NOT NULL DEFAULT 0;
UPDATE entrants SET is_champion = 1
WHERE player > 0 AND player IN (SELECT champion FROM tournaments WHERE id = tournament_id);
DROP INDEX tournaments_won;
ALTER TABLE tournaments DROP COLUMN champion;
