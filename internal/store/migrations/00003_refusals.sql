-- +goose Up
-- Findings read the kind of a refusal, which older steps gave only in words. Inside a JSON string these quotes would be escaped.
UPDATE trials SET steps = replace(replace(replace(replace(replace(steps,
    '"refused":"it is covered', '"refusal":"covered","refused":"it is covered'),
    '"refused":"it is disabled', '"refusal":"disabled","refused":"it is disabled'),
    '"refused":"the keyboard', '"refusal":"no_keyboard","refused":"the keyboard'),
    '"refused":"it is too many key', '"refusal":"no_keyboard","refused":"it is too many key'),
    '"refused":"it is off screen', '"refusal":"off_screen","refused":"it is off screen')
WHERE steps LIKE '%"refused":%';
