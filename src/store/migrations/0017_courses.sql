-- From this format on, a set can have a title and a reminder, and can ask which starts of a range lose. A game can be
-- a try at such a question, and can be won by five right moves.
ALTER TABLE exercises ADD COLUMN title TEXT;
-- Null once the reminder has been made, or if there is to be none.
ALTER TABLE exercises ADD COLUMN remind_at BIGINT;
-- The first answer to such a question, with a bit for each size from the smallest.
ALTER TABLE work ADD COLUMN first_ticks BIGINT;
