-- From this format on, a start can be any game of the Nim family, or a sum of them.

-- A pupil's first move has the text form that a game's moves have. It is empty if there was none.
ALTER TABLE work ADD COLUMN first_move TEXT NOT NULL DEFAULT '';
UPDATE work SET first_move = CAST(first_pile AS TEXT) || ':' || CAST(first_count AS TEXT)
WHERE first_pile IS NOT NULL AND first_count IS NOT NULL;
ALTER TABLE work DROP COLUMN first_pile;
ALTER TABLE work DROP COLUMN first_count;
