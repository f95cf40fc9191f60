-- A tournament is its events, as a game is. Of two writers of one number, one fails.
CREATE TABLE tournament_events (
    tournament TEXT NOT NULL,
    seq BIGINT NOT NULL,
    at BIGINT NOT NULL, -- Unix milliseconds
    body TEXT NOT NULL, -- JSON
    PRIMARY KEY (tournament, seq)
);

CREATE TABLE tournaments (
    tournament TEXT NOT NULL PRIMARY KEY,
    revision BIGINT NOT NULL, -- rises with each event and each result
    due BIGINT, -- Unix milliseconds at which a node must look for something to do
    touched BIGINT NOT NULL
) {clustered};
CREATE INDEX tournaments_due ON tournaments (due) WHERE due IS NOT NULL;
CREATE INDEX tournaments_touched ON tournaments (touched);

-- The result, as JSON, is written with the last event of a tournament's game.
ALTER TABLE games ADD COLUMN tournament TEXT;
ALTER TABLE games ADD COLUMN result TEXT;
CREATE INDEX games_tournament ON games (tournament) WHERE tournament IS NOT NULL;

-- Only the label of an open challenge has a space.
CREATE INDEX games_challenges ON games (touched) WHERE label LIKE '% %';

ALTER TABLE nodes ADD COLUMN sockets BIGINT NOT NULL DEFAULT 0;

-- The browsers to notify, by the hash of a player's token.
CREATE TABLE subscriptions (
    holder TEXT NOT NULL,
    endpoint TEXT NOT NULL,
    touched BIGINT NOT NULL,
    body TEXT NOT NULL, -- JSON
    PRIMARY KEY (holder, endpoint)
);
CREATE INDEX subscriptions_endpoint ON subscriptions (endpoint);
CREATE INDEX subscriptions_touched ON subscriptions (touched);

-- Copies of players' data, by the hash of their token.
CREATE TABLE copies (
    holder TEXT NOT NULL PRIMARY KEY,
    version TEXT NOT NULL, -- a hash of the body
    size BIGINT NOT NULL,
    touched BIGINT NOT NULL,
    body TEXT NOT NULL -- Base64
);
CREATE INDEX copies_touched ON copies (touched, size);
