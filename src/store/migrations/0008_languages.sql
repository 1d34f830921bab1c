-- From this format on, a game's state holds its languages. Whatever was stored before is in English.
ALTER TABLE challenges ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
ALTER TABLE challenges ADD COLUMN challenger_reads TEXT NOT NULL DEFAULT 'en';
ALTER TABLE tournaments ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
ALTER TABLE exercises ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
ALTER TABLE dailies ADD COLUMN locale TEXT NOT NULL DEFAULT 'en';

CREATE TABLE server_languages (
    server_id BIGINT PRIMARY KEY,
    language  TEXT NOT NULL
);
