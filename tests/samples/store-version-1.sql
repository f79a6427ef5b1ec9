-- A version 1 database as a crash leaves it. Every release must open it, so it never changes.
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE entries (
        code TEXT NOT NULL,
        number INTEGER NOT NULL,
        position INTEGER NOT NULL,
        entry TEXT NOT NULL,
        receipt TEXT,                       -- who sent it, under which id
        PRIMARY KEY (code, number, position)
    ) WITHOUT ROWID;
INSERT INTO "entries" VALUES('SWNDD',1,0,'{"do":"deal","cards":["rope","machete","shortcut","backpack","backpack","rope","torch","rope","shovel","shovel","fishing_rod","snorkel","net","beach_towel","surfboard","rope","snorkel","crowbar","shortcut","torch","bug_spray","net","shortcut","net","rope","banana","torch","snorkel","crowbar","shortcut"],"obstacles":["boulder","snake_pit","gorilla","clam","shark","bat_cave","quicksand","spiders"],"mysteries":["totem","nothing","totem","totem","ambush","totem","ambush","nothing"]}',NULL);
INSERT INTO "entries" VALUES('SWNDD',1,1,'{"do":"start","at":0}','5aa67ef53d7a:m15');
INSERT INTO "entries" VALUES('SWNDD',1,2,'{"seat":0,"do":"roll","at":0}','5aa67ef53d7a:m16');
INSERT INTO "entries" VALUES('SWNDD',1,3,'{"do":"die","face":"4"}','5aa67ef53d7a:m16');
INSERT INTO "entries" VALUES('SWNDD',1,4,'{"seat":0,"do":"move","to":"path5","at":100}','5aa67ef53d7a:m17');
INSERT INTO "entries" VALUES('SWNDD',1,5,'{"seat":1,"do":"roll","at":200}','f0775558c91e:m18');
INSERT INTO "entries" VALUES('SWNDD',1,6,'{"do":"die","face":"draw"}','f0775558c91e:m18');
INSERT INTO "entries" VALUES('SWNDD',1,7,'{"seat":1,"do":"take","holder":0,"card":"torch","at":300}','f0775558c91e:m19');
INSERT INTO "entries" VALUES('SWNDD',1,8,'{"seat":2,"do":"roll","at":2600}',NULL);
INSERT INTO "entries" VALUES('SWNDD',1,9,'{"do":"die","face":"6"}',NULL);
INSERT INTO "entries" VALUES('SWNDD',1,10,'{"seat":2,"do":"move","to":"site4","at":4300}',NULL);
INSERT INTO "entries" VALUES('SWNDD',1,11,'{"seat":2,"do":"clear","cards":[[2,"crowbar"],[2,"snorkel"],[2,"surfboard"]],"at":5500}',NULL);
INSERT INTO "entries" VALUES('TPTTT',1,0,'{"seat":0,"do":"hide","tiles":["lava"]}','5aa67ef53d7a:m4');
INSERT INTO "entries" VALUES('TPTTT',1,1,'{"seat":1,"do":"hide","tiles":["lava"]}','f0775558c91e:m5');
INSERT INTO "entries" VALUES('TPTTT',1,2,'{"seat":0,"do":"bid","count":1}','5aa67ef53d7a:m6');
INSERT INTO "entries" VALUES('TPTTT',1,3,'{"seat":1,"do":"challenge"}','f0775558c91e:m7');
INSERT INTO "entries" VALUES('TPTTT',1,4,'{"seat":0,"do":"step","owner":0,"tile":0}','5aa67ef53d7a:m8');
INSERT INTO "entries" VALUES('TPTTT',2,0,'{"seat":1,"do":"hide","tiles":["lava"]}','f0775558c91e:last');
CREATE TABLE facts (name TEXT PRIMARY KEY, value INTEGER NOT NULL);
INSERT INTO "facts" VALUES('heartbeat',1015000);
CREATE TABLE games (
        code TEXT NOT NULL,
        number INTEGER NOT NULL,
        header TEXT NOT NULL,               -- the record without its log
        PRIMARY KEY (code, number)
    );
INSERT INTO "games" VALUES('TPTTT',1,'{"format":1,"game":"tiptoe","options":{"players":2,"blinks":2,"chaos":false},"names":["Player 1","Player 2"]}');
INSERT INTO "games" VALUES('TPTTT',2,'{"format":1,"game":"tiptoe","options":{"players":2,"blinks":2,"chaos":false},"names":["Player 1","Zoë 🌋"]}');
INSERT INTO "games" VALUES('SWNDD',1,'{"format":1,"game":"island","options":{"players":3,"level":"easy","time_scale":1,"board":{"format":1,"name":"Ember Isle","die":["2","3","4","4","5","5","6","6","tiki1","tiki2","draw","draw"],"start":"start","temple":"temple","circuit":["path0","path1","path2","path3","path4","path5","path6","path7","path8","path9","path10","path11","path12","path13","path14","path15","path16","path17","path18","path19","path20","path21","path22","path23"],"tiki_spaces":["path0","path3","path6","path9","path12","path15","path18","path21"],"trails":[["path2","site1"],["path4","site2"],["path7","site3"],["path10","site4"],["path14","site5"],["path17","site6"],["path20","site7"],["path22","site8"],["path11","start","path13"],["path4","shrine1"],["path10","shrine2"],["path16","shrine3"],["path22","shrine4"],["shrine1","rim1","shrine2","rim2","shrine3","rim3","shrine4","rim4","shrine1"]],"obstacle_spaces":["site1","site2","site3","site4","site5","site6","site7","site8"],"shrines":["shrine1","shrine2","shrine3","shrine4"],"spaces":{"path0":[500,192],"path1":[582,193],"path2":[665,214],"path3":[735,265],"path4":[779,339],"path5":[795,421],"path6":[799,500],"path7":[799,580],"path8":[783,663],"path9":[738,738],"path10":[665,786],"path11":[582,804],"path12":[500,804],"path13":[421,795],"path14":[341,775],"path15":[269,731],"path16":[217,663],"path17":[193,582],"path18":[187,500],"path19":[196,418],"path20":[221,339],"path21":[271,271],"path22":[341,225],"path23":[420,201],"temple":[500,88],"site1":[703,119],"site2":[885,304],"site3":[904,608],"site4":[735,862],"site5":[265,862],"site6":[96,608],"site7":[115,304],"site8":[297,119],"start":[500,910],"shrine1":[678,398],"rim1":[693,552],"shrine2":[602,678],"rim2":[448,693],"shrine3":[322,603],"rim3":[307,448],"shrine4":[397,322],"rim4":[552,307]}}},"names":["Player 1","Player 2","Ember"]}');
CREATE TABLE tables (
        code TEXT PRIMARY KEY,
        document TEXT NOT NULL,
        touched INTEGER NOT NULL,           -- seconds since 1970
        time INTEGER NOT NULL DEFAULT 0,    -- table time, as of the anchor
        anchor INTEGER                      -- server time since which it flows; null if it stands
    );
INSERT INTO "tables" VALUES('TPTTT','{"game":"tiptoe","options":{"blinks":2},"house":{"hints":true,"peek":false,"drums_only":false,"turn_seconds":60},"host":0,"devices":[{"id":0,"key":"5aa67ef53d7aaf5909e6a476d69b8c45da56b8d7ce3a11e737ad54e5309cce82"},{"id":2,"key":"f0775558c91e418aa5abe7973a69a4b1df715f498ef3d20aca7f3fe4a2d4bdeb"}],"seats":[{"id":1,"name":"Player 1","device":0,"bot":null,"cover":null,"wins":0},{"id":3,"name":"Zoë 🌋","device":2,"bot":null,"cover":null,"wins":1}],"requests":[],"chat":[{"id":4,"name":"Zoë 🌋","text":"Again!"}],"locked":false,"speaker":null,"number":2,"status":"playing","finished":1,"next_id":5,"receipts":["f0775558c91e:m1","5aa67ef53d7a:m2","f0775558c91e:rename","f0775558c91e:m9","5aa67ef53d7a:m10"]}',1800001000,0,NULL);
INSERT INTO "tables" VALUES('SWNDD','{"game":"island","options":{},"house":{"hints":true,"peek":false,"drums_only":false,"turn_seconds":null},"host":0,"devices":[{"id":0,"key":"5aa67ef53d7aaf5909e6a476d69b8c45da56b8d7ce3a11e737ad54e5309cce82"},{"id":2,"key":"f0775558c91e418aa5abe7973a69a4b1df715f498ef3d20aca7f3fe4a2d4bdeb"}],"seats":[{"id":1,"name":"Player 1","device":0,"bot":null,"cover":null,"wins":0},{"id":3,"name":"Player 2","device":2,"bot":null,"cover":null,"wins":0},{"id":4,"name":"Ember","device":null,"bot":"steady","cover":null,"wins":0}],"requests":[],"chat":[],"locked":false,"speaker":null,"number":1,"status":"playing","finished":0,"next_id":5,"receipts":["f0775558c91e:m12","5aa67ef53d7a:m13","5aa67ef53d7a:m14"]}',1800001000,0,1000500);
CREATE INDEX tables_by_age ON tables (touched);
CREATE INDEX tables_flowing ON tables (anchor) WHERE anchor IS NOT NULL;
COMMIT;
