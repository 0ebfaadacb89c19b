-- +goose Up
-- A digest of the address that created the match. Older matches have none.
ALTER TABLE matches ADD COLUMN creator TEXT NOT NULL DEFAULT '';
CREATE INDEX matches_creator ON matches (creator) WHERE status <> 'over';

-- The times for which no player is charged.
CREATE TABLE qipan_outages (
    began BIGINT PRIMARY KEY,
    ended BIGINT NOT NULL
);

-- At most one row: when an instance last said that it was up.
CREATE TABLE qipan_pulse (
    id   BIGINT PRIMARY KEY,
    beat BIGINT NOT NULL
);
