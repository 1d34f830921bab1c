-- From this format on, a game can be a try at a class set.
ALTER TABLE games ADD COLUMN exercise_id BIGINT;
CREATE INDEX games_of_exercise ON games (exercise_id) WHERE exercise_id IS NOT NULL;

-- A class set has a setter, and a daily post a day.
CREATE TABLE exercises (
    id         BIGINT PRIMARY KEY,
    version    BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    server_id  BIGINT NOT NULL,
    message_id BIGINT,
    setter     BIGINT,
    day        BIGINT,
    -- In notation, with a bar between each two.
    positions  TEXT NOT NULL,
    size       BIGINT NOT NULL,
    status     TEXT NOT NULL,
    tried      BIGINT NOT NULL,
    solved     BIGINT NOT NULL,
    closes_at  BIGINT NOT NULL,
    due_at     BIGINT,
    changed_at BIGINT NOT NULL
);
CREATE INDEX exercises_in ON exercises (server_id, closes_at);
CREATE INDEX exercises_by ON exercises (setter) WHERE setter IS NOT NULL;
CREATE INDEX sets_due ON exercises (due_at) WHERE setter IS NOT NULL;
CREATE INDEX daily_posts_due ON exercises (due_at) WHERE setter IS NULL;
CREATE INDEX exercises_changed ON exercises (changed_at);

-- What one person has done with one position. The columns of the first try are null until it has ended.
CREATE TABLE work (
    exercise_id   BIGINT NOT NULL,
    player        BIGINT NOT NULL,
    number        BIGINT NOT NULL,
    is_opened     BIGINT NOT NULL,
    had_help      BIGINT NOT NULL,
    tries         BIGINT NOT NULL,
    is_solved     BIGINT NOT NULL,
    finished_at   BIGINT,
    first_game    BIGINT,
    bot_began     BIGINT,
    first_pile    BIGINT,
    first_count   BIGINT,
    first_won     BIGINT,
    PRIMARY KEY (exercise_id, player, number)
);
CREATE INDEX work_by_player ON work (player);

CREATE TABLE dailies (
    server_id  BIGINT PRIMARY KEY,
    version    BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    -- Such as 09:00 Europe/Berlin.
    local_time TEXT NOT NULL,
    due_at     BIGINT,
    posted_day BIGINT,
    -- 1 if the channel is gone, and 2 if a permission is.
    trouble    BIGINT,
    failures   BIGINT NOT NULL
);
CREATE INDEX dailies_due ON dailies (due_at) WHERE due_at IS NOT NULL;

-- The people whom a server has taken off its leaderboards.
CREATE TABLE exclusions (
    server_id BIGINT NOT NULL,
    player    BIGINT NOT NULL,
    PRIMARY KEY (server_id, player)
);
CREATE INDEX exclusions_by_player ON exclusions (player);
