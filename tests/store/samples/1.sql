BEGIN TRANSACTION;
CREATE TABLE inbox (
    bot TEXT NOT NULL, chat TEXT NOT NULL, number INTEGER NOT NULL, body BLOB NOT NULL,
    PRIMARY KEY (bot, chat, number)
) WITHOUT ROWID;
INSERT INTO "inbox" VALUES('4200','7',1000,CAST('{"type":"said","sender":7,"message":5,"text":"Where can I park?"}' AS BLOB));
CREATE TABLE records (
    chat TEXT NOT NULL, name TEXT NOT NULL, value BLOB NOT NULL, expires REAL,
    PRIMARY KEY (chat, name)
);
INSERT INTO "records" VALUES('7','preferences',CAST('{"language":"ru"}' AS BLOB),NULL);
INSERT INTO "records" VALUES('7','person:7',CAST('{"predicates":{"name":"Ann"}}' AS BLOB),NULL);
INSERT INTO "records" VALUES('7','dialogue::7',CAST('{"requests":["Hello"],"responses":["Hi!"],"language":"en"}' AS BLOB),4102444800.0);
INSERT INTO "records" VALUES('bot','taught-version',CAST('0a1b2c3d' AS BLOB),NULL);
CREATE TABLE table_rows (
    chat TEXT NOT NULL, tab TEXT NOT NULL, name TEXT NOT NULL, value BLOB NOT NULL, expires REAL,
    PRIMARY KEY (chat, tab, name)
);
INSERT INTO "table_rows" VALUES('bot','taught','5e6f7a8b',CAST('{"questions":["Where can I park?"],"answer":"In the yard.","time":1798761600.0}' AS BLOB),NULL);
INSERT INTO "table_rows" VALUES('bot','counts','messages',CAST('3' AS BLOB),4102444800.0);
CREATE INDEX expiry ON records (expires) WHERE expires IS NOT NULL;
CREATE INDEX row_expiry ON table_rows (expires) WHERE expires IS NOT NULL;
COMMIT;
PRAGMA user_version = 1;
