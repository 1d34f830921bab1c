-- From this format on, a game's state holds its timer.

-- When the running timer ends the game. It is null while no timer runs.
ALTER TABLE games ADD COLUMN flag_at BIGINT;
UPDATE games SET flag_at = due_at WHERE due_at IS NOT NULL AND state NOT LIKE '%"clock":null%';
CREATE INDEX games_timed ON games (flag_at) WHERE flag_at IS NOT NULL;

-- When a card was last saved, so that a restart can bring its message up to date.
ALTER TABLE games ADD COLUMN changed_at BIGINT;
CREATE INDEX games_ended ON games (changed_at) WHERE due_at IS NULL AND changed_at IS NOT NULL;
ALTER TABLE challenges ADD COLUMN changed_at BIGINT;
CREATE INDEX challenges_ended ON challenges (changed_at) WHERE due_at IS NULL AND changed_at IS NOT NULL;

-- How far each shard had got, for the process that serves it next.
CREATE TABLE checkpoints (
    shard_index BIGINT NOT NULL,
    shard_count BIGINT NOT NULL,
    -- Running timers are owed the time after this.
    alive_at    BIGINT NOT NULL,
    -- Cards that were saved after this may not have reached Discord.
    shown_until BIGINT NOT NULL,
    PRIMARY KEY (shard_index, shard_count)
);
