-- A database as the first release wrote it. Never regenerate it: later releases must go on reading it.
BEGIN TRANSACTION;
CREATE TABLE moves (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        move TEXT NOT NULL,
        in_person INTEGER NOT NULL,
        made REAL NOT NULL,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;
INSERT INTO "moves" VALUES('G_j8CyzbcJO6',0,'deal 7S 6S 7H 3C AH 4C 3H QS 7D TD JD 4D AC 8S 5C 4S 8C AS TC 2H JC 2S 6C KH 9C JS QC KD KC 5H 9H QH 8H QD 5S 2D 2C JH 9D 5D TH 7C 3D 8D 4H 9S 6H TS KS AD 3S 6D',0,1.79817092923458552358e+09);
INSERT INTO "moves" VALUES('G_j8CyzbcJO6',1,'lay AC',1,1.79817092924966096881e+09);
INSERT INTO "moves" VALUES('NoRKC80VtwTa',0,'deal 9WY 6MW CY 8WL AW 6LK 2MK CK AS 6SY 4WL CL 4YK 8MS 3MW AY 8YK 3SK 4MS 7SK CS 7WY 5ML AL 2SY 3LY CM CW 9LK 2WL AK AM 5SW 7ML 9MS 5YK',0,1.7981709291955626011e+09);
INSERT INTO "moves" VALUES('NoRKC80VtwTa',1,'end',1,1.79817092920770454402e+09);
INSERT INTO "moves" VALUES('NoRKC80VtwTa',2,'pass',1,1.79817092921424388882e+09);
INSERT INTO "moves" VALUES('NoRKC80VtwTa',3,'pass',1,1.7981709292257027626e+09);
CREATE TABLE players (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        visitor TEXT NOT NULL,
        PRIMARY KEY (table_id, visitor)
    ) WITHOUT ROWID;
INSERT INTO "players" VALUES('G_j8CyzbcJO6','north');
INSERT INTO "players" VALUES('NoRKC80VtwTa','north');
INSERT INTO "players" VALUES('G_j8CyzbcJO6','south');
INSERT INTO "players" VALUES('NoRKC80VtwTa','south');
CREATE TABLE schema (part TEXT PRIMARY KEY, version INTEGER NOT NULL);
INSERT INTO "schema" VALUES('tables',1);
CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        status TEXT NOT NULL,
        origin TEXT,
        setup TEXT NOT NULL,
        seen TEXT NOT NULL,
        updated REAL NOT NULL,
        result TEXT,
        record TEXT
    );
INSERT INTO "tables" VALUES('NoRKC80VtwTa','over','shared','{"game": "emlekek", "options": {"players": 2, "rounds": 1, "layout": "diamond", "burst": false, "sandman": null, "redeal": true}, "seats": [{"kind": "person", "name": "", "owner": "north", "level": null}, {"kind": "person", "name": "", "owner": "south", "level": null}], "settings": {"memory_aid": false, "hints": false, "turn_seconds": null, "seed": null, "origin": "shared"}, "host": "north", "start": 0, "script": [], "prepared": false, "rows": {}, "undos": 0, "hints_used": 0, "abandoned": false, "rematch": null, "id": "NoRKC80VtwTa", "invite": "0BQ2VZpAmXS17LgCf6o9rg", "entropy": 257129011049900257859580050991637262719, "created": 1798170929.1945345}','{"south": 3, "north": 2}',1.79817092922571063044e+09,'{"scores": [0, 0], "winners": [0, 1], "ending": {"reason": "all_passed", "text": "Everyone passed in a row.", "added": false}}','game: emlekek
format: 1
players: 2
rounds: 1
layout: diamond
burst: false
redeal: true
name: Player 1
name: Player 2

deal 9WY 6MW CY 8WL AW 6LK 2MK CK AS 6SY 4WL CL 4YK 8MS 3MW AY 8YK 3SK 4MS 7SK CS 7WY 5ML AL 2SY 3LY CM CW 9LK 2WL AK AM 5SW 7ML 9MS 5YK
end
pass
pass
');
INSERT INTO "tables" VALUES('G_j8CyzbcJO6','playing',NULL,'{"game": "memory", "options": {"players": 2, "auto_end": false}, "seats": [{"kind": "person", "name": "North", "owner": "north", "level": null}, {"kind": "person", "name": "South", "owner": "south", "level": null}], "settings": {"memory_aid": false, "hints": false, "turn_seconds": null, "seed": null, "origin": null}, "host": "north", "start": 0, "script": [], "prepared": false, "rows": {"1": ["AS", "2H", "3C", "4C", "4D"]}, "undos": 0, "hints_used": 0, "abandoned": false, "rematch": null, "id": "G_j8CyzbcJO6", "invite": "hCqGoQPsC-gZgUgD3gPDsA", "entropy": 22747076477868845328450210662216826529, "created": 1798170929.2340302}','{}',1.79817092923870968821e+09,NULL,NULL);
CREATE INDEX players_by_visitor ON players (visitor)
    ;
COMMIT;
