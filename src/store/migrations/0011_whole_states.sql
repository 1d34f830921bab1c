-- From this format on, the state of a game or a match holds every one of its fields, and a game's wait
-- for Ready holds all that belongs to it. JSON cannot be changed alike in both databases, so the rows are listed here,
-- and `upgrade.rs` rewrites them before the database is used.
CREATE TABLE outdated (
    kind TEXT NOT NULL,
    id   BIGINT NOT NULL,
    PRIMARY KEY (kind, id)
);
INSERT INTO outdated SELECT 'game', id FROM games;
INSERT INTO outdated SELECT 'match', id FROM matches;

-- How many people have erased themselves after opening a position.
ALTER TABLE exercises ADD COLUMN erased BIGINT NOT NULL DEFAULT 0;

-- A puzzle is hidden until its try begins. Whoever was shown its answer before then has spent their first try.
UPDATE progress SET puzzle_day = helped_day WHERE helped_day > COALESCE(puzzle_day, 0);
ALTER TABLE progress DROP COLUMN helped_day;
