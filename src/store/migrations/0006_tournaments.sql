-- From this format on, a game or a match can belong to a tournament, and a game can be paused.

CREATE TABLE tournaments (
    id           BIGINT PRIMARY KEY,
    version      BIGINT NOT NULL,
    channel_id   BIGINT NOT NULL,
    server_id    BIGINT NOT NULL,
    message_id   BIGINT,
    organiser    BIGINT NOT NULL,
    champion     BIGINT,
    state        TEXT NOT NULL,
    -- Its channel until it is over, so that a channel has one at a time.
    live_channel BIGINT,
    due_at       BIGINT,
    changed_at   BIGINT NOT NULL
);
CREATE UNIQUE INDEX tournaments_live ON tournaments (live_channel) WHERE live_channel IS NOT NULL;
CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tournaments_changed ON tournaments (changed_at);
CREATE INDEX tournaments_by ON tournaments (organiser);
CREATE INDEX tournaments_won ON tournaments (champion) WHERE champion IS NOT NULL;

-- Who has each seed. A tournament's state names its players only by their seeds.
CREATE TABLE entrants (
    tournament_id BIGINT NOT NULL,
    seed          BIGINT NOT NULL,
    player        BIGINT NOT NULL,
    PRIMARY KEY (tournament_id, seed)
);
CREATE INDEX entrants_by_player ON entrants (player);

CREATE INDEX seats_in_tournaments ON seats (channel_id) WHERE slot = 'tournament';
