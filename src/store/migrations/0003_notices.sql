-- A finished game now says whether its stones were ever shown. Before, a match's game said so by having no clock.
UPDATE games SET state = REPLACE(state, '"Over":{', '"Over":{"stones":"Hidden",')
WHERE match_id IS NOT NULL AND state LIKE '%"clock":null%';
