BEGIN TRANSACTION;
CREATE TABLE players (
    key TEXT PRIMARY KEY, name TEXT NOT NULL, secret_hash TEXT NOT NULL,
    mu REAL NOT NULL, sigma REAL NOT NULL,
    games INTEGER DEFAULT 0, wins INTEGER DEFAULT 0,
    deals INTEGER DEFAULT 0, points INTEGER DEFAULT 0
);
INSERT INTO "players" VALUES('ada','Ada','64abf3b792c5baed3aa0efa1ae45127cb0bb903ced8cc7705cc2c50e8048d63c',1.91588543652453395793e+01,7.55265698907125138106e+00,1,0,5,105);
INSERT INTO "players" VALUES('bo','Bo','19eb8f85f83cd14f5ff4ae86e57c8e4f56f71f7d707a10e1e928458f2114f566',25.0,8.33333333333333392545e+00,0,0,0,0);
INSERT INTO "players" VALUES('cy','Cy','b6e3fd3a9134d7de65d035f7f5e79249c95c4ec61652bbfc9de1a7deef7bd87a',25.0,8.33333333333333392545e+00,0,0,0,0);
CREATE TABLE rooms (
    id TEXT PRIMARY KEY, plan TEXT NOT NULL, record TEXT, counted INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "rooms" VALUES('e7f7bb1cc3240a13','{"people": ["Bo", "Cy"], "name": "Kitchen", "salt": "22da80d81ca21b5a52eed74b7edc4312", "password_hash": "3d1f8545e578d379e9f82be8f86f1f659b652d391da4755a7b8a2371a8affd76d5633ac726f4db0a5c4394527edbf6f565fbdb8b63de1499865dbcc1eb5429c2", "preset": "standard", "players": 4, "target": 1, "bots": "beginner", "left": []}','hearts-lab: 1
record: game
rules: standard
target: 1
seed: 49388569706278256562756633262697161413
deal: 1
pass: 4C 8C 9C / 2C 3C 5C / AC QD QS / TC KC KS
play: 2C AC KC 9C / 3D KD AD TD / JS 6S 9S
',0);
COMMIT;
PRAGMA user_version = 1;
