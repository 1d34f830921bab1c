-- From this format on, a tournament's plan can hold a date and a zone, and the zone of a daily post can be an offset.

-- The zone in which a set's due date was read, if that was a day or a time of day.
ALTER TABLE exercises ADD COLUMN zone TEXT;
