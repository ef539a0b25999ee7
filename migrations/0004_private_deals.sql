-- A game's venue can now be 'private:' and a player's id. No table changes, but older versions cannot read such a
-- game, and this migration makes them refuse the database.
SELECT 1;
