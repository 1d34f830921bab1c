-- From this format on, a person may try the days' puzzles in any order, so each has a row.

-- A day's row is made when its first try begins, and a practice puzzle's, whose day is before 1970, when it is solved.
CREATE TABLE puzzles (
    player    BIGINT NOT NULL,
    day       BIGINT NOT NULL,
    -- The length of the streak that ends with this day. It is null until the first try has ended.
    streak    BIGINT,
    is_solved BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (player, day)
);

-- The last days that were begun or counted may still be open in some server, and must not count again.
INSERT INTO puzzles (player, day, streak)
SELECT player, day, CASE WHEN day > streak_until THEN NULL
                         WHEN streak > streak_until - day THEN streak - (streak_until - day) ELSE 0 END
FROM (
    SELECT player, streak, streak_until, puzzle_day AS day FROM progress WHERE puzzle_day > 0
    UNION
    SELECT player, streak, streak_until, streak_until - back FROM progress
    CROSS JOIN (SELECT 0 AS back UNION SELECT 1 UNION SELECT 2) AS days WHERE streak_until > 0
) AS recent;
ALTER TABLE progress DROP COLUMN puzzle_day;

-- A puzzle's state begins with its day, as in {"kind":{"Puzzle":[20808,"First"]}.
INSERT INTO puzzles (player, day, streak, is_solved)
SELECT DISTINCT player_a, CAST(RTRIM(SUBSTR(state, 20, 11), ',"]}EFPaceirstx') AS BIGINT), 0, 1 FROM games
WHERE player_a > 0 AND state LIKE '{"kind":{"Puzzle":[%"Won":["A"%'
ON CONFLICT (player, day) DO UPDATE SET is_solved = 1;
