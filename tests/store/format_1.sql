-- A store of format 1, with the remains of a killed import. Never change this file: it stands for
-- the stores that users have, which every later release must open.
PRAGMA application_id = 1112758355;
PRAGMA user_version = 1;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE store (
  pictures INTEGER NOT NULL,
  bytes INTEGER NOT NULL,
  imports INTEGER NOT NULL,  -- rows of a higher batch are not yet published
  staged_after INTEGER       -- while there may be such rows, a change that comes before them
) STRICT;
INSERT INTO store VALUES(1,54,0,5);
CREATE TABLE names (
  name TEXT PRIMARY KEY,
  revision INTEGER NOT NULL,
  bytes INTEGER NOT NULL,        -- 0: no picture
  batch INTEGER NOT NULL,
  bytes_before INTEGER NOT NULL  -- of the revision before, which counts until the batch does
) STRICT, WITHOUT ROWID;
INSERT INTO names VALUES('/gate',2,54,0,54);
INSERT INTO names VALUES('/gone',2,0,0,18);
INSERT INTO names VALUES('/staged',1,2,1,0);
CREATE TABLE changes (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  revision INTEGER,  -- NULL: a line of the log alone
  action TEXT NOT NULL,
  detail TEXT NOT NULL,
  author TEXT NOT NULL,
  time_ms INTEGER NOT NULL,
  bounds TEXT,
  batch INTEGER NOT NULL
) STRICT;
INSERT INTO changes VALUES(1,'/gate',1,'import','','ada',1700000001000,'-1,0,0 8,8,40',0);
INSERT INTO changes VALUES(2,'/gate',2,'import','','ada',1700000002000,'-1,0,0 8,8,40',0);
INSERT INTO changes VALUES(3,'/gate',NULL,'move','/old','ada',1700000003000,NULL,0);
INSERT INTO changes VALUES(4,'/gone',1,'import','','ada',1700000004000,NULL,0);
INSERT INTO changes VALUES(5,'/gone',2,'delete','','ada',1700000005000,NULL,0);
INSERT INTO changes VALUES(6,'/staged',1,'import','','ada',1700000006000,NULL,1);
CREATE TABLE states (
  change INTEGER NOT NULL REFERENCES changes,
  state TEXT NOT NULL,
  drawn INTEGER NOT NULL REFERENCES changes,  -- the change that holds its frames and solids
  PRIMARY KEY (change, state)
) STRICT, WITHOUT ROWID;
INSERT INTO states VALUES(1,'default',1);
INSERT INTO states VALUES(1,'swinging open',1);
INSERT INTO states VALUES(2,'default',2);
INSERT INTO states VALUES(2,'swinging open',1);
INSERT INTO states VALUES(4,'default',4);
INSERT INTO states VALUES(6,'default',6);
CREATE TABLE frames (
  change INTEGER NOT NULL REFERENCES changes,
  state TEXT NOT NULL,
  number INTEGER NOT NULL,
  ms INTEGER NOT NULL,
  graphic TEXT NOT NULL,
  PRIMARY KEY (change, state, number)
) STRICT;
INSERT INTO frames VALUES(1,'default',1,0,'010301647F967F0001');
INSERT INTO frames VALUES(1,'swinging open',1,100,'010301647F967F0002');
INSERT INTO frames VALUES(1,'swinging open',2,0,'010301647F967F0003');
INSERT INTO frames VALUES(2,'default',1,0,'010301647F967F0007');
INSERT INTO frames VALUES(4,'default',1,0,'010301647F967F0007');
INSERT INTO frames VALUES(6,'default',1,0,'00');
CREATE TABLE solids (
  change INTEGER NOT NULL REFERENCES changes,
  state TEXT NOT NULL,
  number INTEGER NOT NULL,
  corners TEXT NOT NULL,
  PRIMARY KEY (change, state, number)
) STRICT, WITHOUT ROWID;
INSERT INTO solids VALUES(1,'default',1,'0,0,0 8,0,0 8,8,0 0,8,0 0,0,40 8,0,40 8,8,40 -1,8,40');
INSERT INTO solids VALUES(1,'default',2,'0,0,0 8,0,0 8,8,0 0,8,0 0,0,40 8,0,40 8,8,40 -1,8,40');
INSERT INTO solids VALUES(1,'swinging open',1,'0,0,0 8,0,0 8,8,0 0,8,0 0,0,40 8,0,40 8,8,40 -1,8,40');
INSERT INTO solids VALUES(2,'default',1,'0,0,0 8,0,0 8,8,0 0,8,0 0,0,40 8,0,40 8,8,40 -1,8,40');
INSERT INTO solids VALUES(2,'default',2,'0,0,0 8,0,0 8,8,0 0,8,0 0,0,40 8,0,40 8,8,40 -1,8,40');
CREATE TABLE assignments (
  change INTEGER NOT NULL REFERENCES changes,
  id TEXT NOT NULL,
  use TEXT,
  x INTEGER,
  y INTEGER,
  PRIMARY KEY (change, id)
) STRICT, WITHOUT ROWID;
INSERT INTO assignments VALUES(1,'old guard','/obj/guard',4,2);
INSERT INTO assignments VALUES(1,'rat',NULL,0,0);
INSERT INTO assignments VALUES(2,'old guard','/obj/guard',4,2);
INSERT INTO assignments VALUES(2,'rat',NULL,0,0);
CREATE TABLE own_frames (  -- what each object last set on itself
  name TEXT NOT NULL,
  state TEXT NOT NULL,
  frames TEXT NOT NULL,
  PRIMARY KEY (name, state)
) STRICT;
INSERT INTO own_frames VALUES('/gate','default',replace('0 010301647F967F0001\n','\n',char(10)));
CREATE TABLE uploads (  -- the file that the watcher last saw for each name
  name TEXT PRIMARY KEY,
  fingerprint TEXT NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO uploads VALUES('/gone','19-0');
CREATE TABLE displaced (  -- names that were changed under a running import, which does them again
  name TEXT PRIMARY KEY
) STRICT, WITHOUT ROWID;
CREATE TABLE news (  -- the latest changes, for the game to poll
  number INTEGER PRIMARY KEY,
  name TEXT  -- NULL: everything
) STRICT;
INSERT INTO news VALUES(1,'/old');
INSERT INTO news VALUES(2,'/old');
INSERT INTO news VALUES(3,'/old');
INSERT INTO news VALUES(4,'/gate');
INSERT INTO news VALUES(5,'/gone');
INSERT INTO news VALUES(6,'/gone');
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('changes',6);
CREATE UNIQUE INDEX changes_by_name ON changes (name, revision);
CREATE INDEX assignments_by_use ON assignments (use);
CREATE VIEW heads AS
  SELECT name,
    revision - (batch > (SELECT imports FROM store)) AS revision,
    CASE WHEN batch > (SELECT imports FROM store) THEN bytes_before ELSE bytes END AS bytes
  FROM names;
CREATE VIEW log AS
  SELECT id, name, revision, action, detail, author, time_ms / 1000 AS time
  FROM changes WHERE batch <= (SELECT imports FROM store);
CREATE VIEW pictures AS
  SELECT name, revision, author, time_ms / 1000 AS time, bytes
  FROM heads JOIN changes USING (name, revision) WHERE bytes > 0;
CREATE VIEW graphics AS
  SELECT name, s.state, number AS frame, ms, graphic
  FROM heads JOIN changes c USING (name, revision) JOIN states s ON s.change = c.id
  JOIN frames f ON f.change = s.drawn AND f.state = s.state;
CREATE VIEW assigned AS
  SELECT name AS room, a.id, use, x, y
  FROM heads JOIN changes c USING (name, revision) JOIN assignments a ON a.change = c.id;
COMMIT;
