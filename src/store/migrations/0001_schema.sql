-- One schema for SQLite and PostgreSQL. Times are microseconds since 1970, and days count from 1970.
-- A player column holds a Discord id, 0 for someone who was forgotten, or -1, -2, -3 for the bot's levels.
-- A server column holds 0 outside servers.

CREATE TABLE games (
    id         BIGINT PRIMARY KEY,
    version    BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    server_id  BIGINT NOT NULL,
    message_id BIGINT,
    player_a   BIGINT NOT NULL,
    player_b   BIGINT NOT NULL,
    match_id   BIGINT,
    start      TEXT NOT NULL,
    moves      TEXT NOT NULL,
    state      TEXT NOT NULL,
    due_at     BIGINT,
    -- Set when a game ends in which a move was made.
    played_at  BIGINT
);
CREATE INDEX games_due ON games (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX games_of_a ON games (player_a, channel_id, played_at);
CREATE INDEX games_of_b ON games (player_b, channel_id, played_at) WHERE player_b > 0;

-- A row for each person in each live game.
CREATE TABLE seats (
    player     BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    slot       TEXT NOT NULL,
    game_id    BIGINT NOT NULL,
    PRIMARY KEY (player, channel_id, slot)
);

CREATE TABLE challenges (
    id         BIGINT PRIMARY KEY,
    version    BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    server_id  BIGINT NOT NULL,
    message_id BIGINT,
    challenger BIGINT NOT NULL,
    opponent   BIGINT,
    terms      TEXT NOT NULL,
    status     TEXT NOT NULL,
    made_at    BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    due_at     BIGINT
);
CREATE INDEX challenges_due ON challenges (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX challenges_by ON challenges (challenger, due_at);
CREATE INDEX challenges_to ON challenges (opponent, challenger, made_at);

CREATE TABLE matches (
    id        BIGINT PRIMARY KEY,
    server_id BIGINT NOT NULL,
    player_a  BIGINT NOT NULL,
    player_b  BIGINT NOT NULL,
    state     TEXT NOT NULL,
    -- Set when the match changes ratings.
    rated_at  BIGINT
);
CREATE INDEX matches_of_a ON matches (player_a, server_id, rated_at);
CREATE INDEX matches_of_b ON matches (player_b, server_id, rated_at);

-- A row for each person in a live match. It closes the solver to them everywhere.
CREATE TABLE match_players (
    player   BIGINT PRIMARY KEY,
    match_id BIGINT NOT NULL
);

CREATE TABLE ratings (
    player     BIGINT NOT NULL,
    server_id  BIGINT NOT NULL,
    rating     DOUBLE PRECISION NOT NULL,
    deviation  DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    as_of      BIGINT NOT NULL,
    matches    BIGINT NOT NULL,
    opponents  BIGINT NOT NULL,
    -- Rating less twice the deviation, in thousandths, for those who are ranked.
    score      BIGINT,
    due_at     BIGINT,
    PRIMARY KEY (player, server_id)
);
CREATE INDEX ratings_ranked ON ratings (server_id, score DESC, player) WHERE score IS NOT NULL;
CREATE INDEX ratings_due ON ratings (due_at) WHERE due_at IS NOT NULL;

-- Running totals, so that stats never read a person's games.
CREATE TABLE records (
    player   BIGINT NOT NULL,
    opponent BIGINT NOT NULL,
    wins     BIGINT NOT NULL,
    losses   BIGINT NOT NULL,
    chances  BIGINT NOT NULL,
    kept     BIGINT NOT NULL,
    PRIMARY KEY (player, opponent)
);

CREATE TABLE progress (
    player       BIGINT PRIMARY KEY,
    climbed      BIGINT NOT NULL DEFAULT 0,
    puzzle_day   BIGINT,
    streak       BIGINT NOT NULL DEFAULT 0,
    streak_until BIGINT NOT NULL DEFAULT 0,
    best_streak  BIGINT NOT NULL DEFAULT 0
);

-- A copy of a person's streak for each server in which they have opened the puzzle, to rank them there.
CREATE TABLE server_streaks (
    player       BIGINT NOT NULL,
    server_id    BIGINT NOT NULL,
    streak       BIGINT NOT NULL,
    streak_until BIGINT NOT NULL,
    PRIMARY KEY (player, server_id)
);
CREATE INDEX server_streaks_ranked ON server_streaks (server_id, streak DESC, player, streak_until);

-- The interactions of the last minute whose typed commands changed something.
CREATE TABLE receipts (
    id      BIGINT PRIMARY KEY,
    made_at BIGINT NOT NULL
);
