BEGIN TRANSACTION;
CREATE TABLE facts (name TEXT PRIMARY KEY, json TEXT NOT NULL);
INSERT INTO "facts" VALUES('places are in','"11e7a0ee"');
INSERT INTO "facts" VALUES('set work','"11e7a0ee"');
INSERT INTO "facts" VALUES('last step','1798705725.2583802');
INSERT INTO "facts" VALUES('poll','{"id": "407997ef3fccff6b", "question": {"scene": {"names": ["You", "Fox", "Owl", "Hare"], "bottom": 0, "hands": [["3D", "9D", "KD"], 2, 2, 2], "dealt": 3, "trick": [[1, "JD"], [2, "QS"], [3, "2D"]], "turn": 0, "received": [], "pass_offset": 0, "status": [["\u2665 not broken", false], ["Q\u2660 played", true]], "points": [0, 0, 0, 0], "next": 0, "you": 0, "layout": "lesson", "title": "Duck", "prompt": "Take no points.", "clues": [["Goal", "Play 1 trick. Take exactly 0 points, counting the trick that J\u2666 was led to."]], "dimmed": []}, "choices": {"3D": "3\u2666", "9D": "9\u2666", "KD": "K\u2666"}, "is_on_cards": true, "pick": null, "right": [["3D"], ["9D"]], "others_are_wrong": true, "answer": {"message": "Answer: 3\u2666 or 9\u2666. With 3\u2666: You took no points."}}, "stage": "open", "rounds": 1}');
CREATE TABLE students (id TEXT PRIMARY KEY, name TEXT NOT NULL, place INTEGER);
INSERT INTO "students" VALUES('c32bb669b6fc2b12fcc169c977825bd8d91e0133e2616e908d8fd3fae96b648c','Émeu',3);
CREATE TABLE votes (
    student TEXT REFERENCES students ON DELETE CASCADE, poll TEXT, round INTEGER,
    vote TEXT NOT NULL, PRIMARY KEY (student, poll, round)
);
INSERT INTO "votes" VALUES('c32bb669b6fc2b12fcc169c977825bd8d91e0133e2616e908d8fd3fae96b648c','407997ef3fccff6b',0,'["KD"]');
CREATE TABLE work (
    student TEXT REFERENCES students ON DELETE CASCADE, assignment TEXT,
    hand_in TEXT NOT NULL, PRIMARY KEY (student, assignment)
);
INSERT INTO "work" VALUES('c32bb669b6fc2b12fcc169c977825bd8d91e0133e2616e908d8fd3fae96b648c','11e7a0ee','hearts-lab hand-in: 2
name: Émeu
assignment: 11e7a0ee
codes: 2 / 302f / 58fb94 / 49ea65 / 6669f8 / 9d54cf-7b96-x-e9bb16
[who-wins] AS / 9D
[why] text a2d4 jf2ca3dponsxgibpeb2gqzjaorzgsy3l fy
end
');
COMMIT;
PRAGMA user_version = 1;
