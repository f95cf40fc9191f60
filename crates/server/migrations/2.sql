-- Unix milliseconds at which a game was last marked as in use. Older games count from now.
ALTER TABLE games ADD COLUMN touched BIGINT;
UPDATE games SET touched = {wall};
CREATE INDEX games_touched ON games (touched);
