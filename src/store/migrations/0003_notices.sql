-- A finished game now says whether its stones were ever shown. Before, a match's game said so by having no clock.
UPDATE games SET state = REPLACE(state, '"Over":{', '"Over":{"stones":"Hidden",')
WHERE match_id IS NOT NULL AND state LIKE '%"clock":null%';

-- The messages that the bot has yet to send by itself.
CREATE TABLE notices (
    id         BIGINT PRIMARY KEY,
    channel_id BIGINT NOT NULL,
    server_id  BIGINT NOT NULL,
    subject    TEXT NOT NULL,
    made_at    BIGINT NOT NULL,
    due_at     BIGINT
);
CREATE INDEX notices_due ON notices (due_at) WHERE due_at IS NOT NULL;
