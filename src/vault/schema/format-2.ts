const HAS_ERASED = 'EXISTS (SELECT 1 FROM erased_messages UNION ALL SELECT 1 FROM erased_parties)';

export const FORMAT_2 = `
  -- Left to itself the index merges in bursts, for which a call would wait. \`indexWords\` paces it.
  INSERT INTO words (words, rank) VALUES ('automerge', 0), ('usermerge', 8);

  -- With \`message_id\`, what sync has left is counted without reading the table.
  DROP INDEX places_wanted;
  CREATE INDEX places_wanted ON places (account_id, refusal, round, received DESC, uid DESC, message_id)
    WHERE message_id IS NULL;

  -- It is new whenever the relations go stale.
  ALTER TABLE accounts ADD relations_stamp INTEGER NOT NULL DEFAULT 0;

  -- A full list of mentions may have left out the one that matters, and format 1 took it for whole.
  UPDATE messages SET inference = 'cut' WHERE inference = 'complete' AND id IN (
    SELECT message_id FROM mentions GROUP BY message_id, kind HAVING count(*) >= 20);

  -- An erasure in format 1 could leave words in an index. This drops them, and has the file rewritten.
  WITH twice AS (VALUES (1), (2)) INSERT INTO words (words) SELECT 'optimize' FROM twice WHERE ${HAS_ERASED};
  WITH twice AS (VALUES (1), (2)) INSERT INTO name_words (name_words) SELECT 'optimize' FROM twice WHERE ${HAS_ERASED};
  REPLACE INTO preferences SELECT 'rewrite_due', 'true' WHERE ${HAS_ERASED};
`;
