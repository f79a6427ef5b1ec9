BEGIN TRANSACTION;
CREATE TABLE entries (
        code TEXT NOT NULL,
        number INTEGER NOT NULL,
        position INTEGER NOT NULL,
        entry TEXT NOT NULL,
        receipt TEXT,                       -- who sent it, under which id
        PRIMARY KEY (code, number, position)
    ) WITHOUT ROWID;
INSERT INTO "entries" VALUES('4C7YS',1,0,'{"seat":0,"do":"hide","tiles":["safe","safe","safe","safe"]}',NULL);
INSERT INTO "entries" VALUES('4C7YS',1,1,'{"seat":2,"do":"hide","tiles":["lava","lava","lava","lava"]}',NULL);
INSERT INTO "entries" VALUES('4C7YS',1,2,'{"seat":1,"do":"hide","tiles":["safe","lava","safe","safe"]}',NULL);
INSERT INTO "entries" VALUES('4C7YS',1,3,'{"seat":0,"do":"bid","count":1}','5c4d5bccbf60:m62');
INSERT INTO "entries" VALUES('4C7YS',1,4,'{"seat":1,"do":"bid","count":2}',NULL);
INSERT INTO "entries" VALUES('4C7YS',1,5,'{"seat":2,"do":"challenge"}',NULL);
INSERT INTO "entries" VALUES('4C7YS',1,6,'{"seat":1,"do":"step","owner":1,"tile":3}',NULL);
INSERT INTO "entries" VALUES('4C7YS',1,7,'{"seat":1,"do":"step","owner":1,"tile":0}',NULL);
INSERT INTO "entries" VALUES('4C7YS',1,8,'{"seat":0,"do":"hide","tiles":["safe","safe","safe","safe"]}','5c4d5bccbf60:m63');
INSERT INTO "entries" VALUES('4C7YS',1,9,'{"seat":1,"do":"hide","tiles":["lava","lava","lava","safe"]}',NULL);
INSERT INTO "entries" VALUES('4C7YS',1,10,'{"seat":2,"do":"hide","tiles":["safe","safe","safe"]}',NULL);
INSERT INTO "entries" VALUES('4C7YS',1,11,'{"seat":1,"do":"bid","count":1}',NULL);
INSERT INTO "entries" VALUES('4C7YS',1,12,'{"seat":2,"do":"challenge"}',NULL);
INSERT INTO "entries" VALUES('4C7YS',1,13,'{"seat":1,"do":"step","owner":1,"tile":3}',NULL);
INSERT INTO "entries" VALUES('4C7YS',1,14,'{"seat":0,"do":"hide","tiles":["safe","safe","safe","safe"]}','5c4d5bccbf60:m64');
INSERT INTO "entries" VALUES('4C7YS',1,15,'{"seat":1,"do":"hide","tiles":["lava","safe","safe","safe"]}',NULL);
INSERT INTO "entries" VALUES('4C7YS',1,16,'{"seat":2,"do":"hide","tiles":["lava","safe"]}',NULL);
INSERT INTO "entries" VALUES('4C7YS',1,17,'{"seat":1,"do":"bid","count":2}',NULL);
INSERT INTO "entries" VALUES('4C7YS',1,18,'{"seat":2,"do":"bid","count":3}',NULL);
INSERT INTO "entries" VALUES('4C7YS',1,19,'{"seat":0,"do":"bid","count":4}','5c4d5bccbf60:m65');
INSERT INTO "entries" VALUES('4C7YS',1,20,'{"seat":1,"do":"challenge"}',NULL);
INSERT INTO "entries" VALUES('4C7YS',1,21,'{"seat":0,"do":"step","owner":0,"tile":0}','5c4d5bccbf60:m66');
INSERT INTO "entries" VALUES('4C7YS',1,22,'{"seat":0,"do":"step","owner":0,"tile":1}','5c4d5bccbf60:m67');
INSERT INTO "entries" VALUES('4C7YS',1,23,'{"seat":0,"do":"step","owner":0,"tile":2}','5c4d5bccbf60:m68');
INSERT INTO "entries" VALUES('4C7YS',1,24,'{"seat":0,"do":"step","owner":0,"tile":3}','5c4d5bccbf60:m69');
INSERT INTO "entries" VALUES('4C7YS',1,25,'{"seat":0,"do":"hide","tiles":["safe","safe","safe","safe"]}','5c4d5bccbf60:m70');
INSERT INTO "entries" VALUES('4C7YS',1,26,'{"seat":1,"do":"hide","tiles":["lava","safe","safe"]}',NULL);
INSERT INTO "entries" VALUES('4C7YS',1,27,'{"seat":2,"do":"hide","tiles":["safe","safe"]}',NULL);
INSERT INTO "entries" VALUES('4C7YS',1,28,'{"seat":0,"do":"bid","count":1}','5c4d5bccbf60:m71');
INSERT INTO "entries" VALUES('4C7YS',1,29,'{"seat":1,"do":"challenge"}',NULL);
INSERT INTO "entries" VALUES('4C7YS',1,30,'{"seat":0,"do":"step","owner":0,"tile":0}','5c4d5bccbf60:m72');
INSERT INTO "entries" VALUES('4C7YS',1,31,'{"seat":0,"do":"hide","tiles":["safe","safe","safe","safe"]}','5c4d5bccbf60:m73');
INSERT INTO "entries" VALUES('4C7YS',1,32,'{"seat":1,"do":"hide","tiles":["safe","safe"]}',NULL);
INSERT INTO "entries" VALUES('4C7YS',1,33,'{"seat":2,"do":"hide","tiles":["lava","safe"]}',NULL);
INSERT INTO "entries" VALUES('4C7YS',1,34,'{"seat":0,"do":"bid","count":1}','5c4d5bccbf60:m74');
INSERT INTO "entries" VALUES('4C7YS',1,35,'{"seat":1,"do":"bid","count":2}',NULL);
INSERT INTO "entries" VALUES('4C7YS',1,36,'{"seat":2,"do":"challenge"}',NULL);
INSERT INTO "entries" VALUES('4C7YS',1,37,'{"seat":1,"do":"step","owner":1,"tile":1}',NULL);
INSERT INTO "entries" VALUES('4C7YS',1,38,'{"seat":1,"do":"step","owner":0,"tile":2}',NULL);
INSERT INTO "entries" VALUES('4C7YS',1,39,'{"seat":0,"do":"hide","tiles":["safe","safe","safe","safe"]}','5c4d5bccbf60:m75');
INSERT INTO "entries" VALUES('4C7YS',1,40,'{"seat":1,"do":"hide","tiles":["lava","lava"]}',NULL);
INSERT INTO "entries" VALUES('4C7YS',1,41,'{"seat":2,"do":"hide","tiles":["safe"]}',NULL);
INSERT INTO "entries" VALUES('4C7YS',1,42,'{"seat":1,"do":"bid","count":1}',NULL);
INSERT INTO "entries" VALUES('4C7YS',1,43,'{"seat":2,"do":"bid","count":2}',NULL);
INSERT INTO "entries" VALUES('4C7YS',1,44,'{"seat":0,"do":"bid","count":3}','5c4d5bccbf60:m76');
INSERT INTO "entries" VALUES('4C7YS',1,45,'{"seat":1,"do":"bid","count":6}',NULL);
INSERT INTO "entries" VALUES('4C7YS',1,46,'{"seat":2,"do":"challenge"}',NULL);
INSERT INTO "entries" VALUES('4C7YS',1,47,'{"seat":1,"do":"step","owner":1,"tile":1}',NULL);
INSERT INTO "entries" VALUES('4C7YS',1,48,'{"seat":0,"do":"hide","tiles":["safe","safe","safe","safe"]}','5c4d5bccbf60:m77');
INSERT INTO "entries" VALUES('4C7YS',1,49,'{"seat":1,"do":"hide","tiles":["lava"]}',NULL);
INSERT INTO "entries" VALUES('4C7YS',1,50,'{"seat":2,"do":"hide","tiles":["safe"]}',NULL);
INSERT INTO "entries" VALUES('4C7YS',1,51,'{"seat":2,"do":"bid","count":2}',NULL);
INSERT INTO "entries" VALUES('4C7YS',1,52,'{"seat":0,"do":"bid","count":3}','5c4d5bccbf60:m78');
INSERT INTO "entries" VALUES('4C7YS',1,53,'{"seat":1,"do":"challenge"}',NULL);
INSERT INTO "entries" VALUES('4C7YS',1,54,'{"seat":0,"do":"step","owner":0,"tile":0}','5c4d5bccbf60:m79');
INSERT INTO "entries" VALUES('4C7YS',1,55,'{"seat":0,"do":"step","owner":0,"tile":1}','5c4d5bccbf60:m80');
INSERT INTO "entries" VALUES('4C7YS',1,56,'{"seat":0,"do":"step","owner":0,"tile":2}','5c4d5bccbf60:m81');
INSERT INTO "entries" VALUES('4C7YS',1,57,'{"seat":0,"do":"hide","tiles":["safe","safe","safe","safe"]}','5c4d5bccbf60:m82');
INSERT INTO "entries" VALUES('4C7YS',1,58,'{"seat":2,"do":"hide","tiles":["safe"]}',NULL);
INSERT INTO "entries" VALUES('4C7YS',1,59,'{"seat":0,"do":"bid","count":1}','5c4d5bccbf60:m83');
INSERT INTO "entries" VALUES('4C7YS',1,60,'{"seat":2,"do":"bid","count":4}',NULL);
INSERT INTO "entries" VALUES('4C7YS',1,61,'{"seat":0,"do":"bid","count":5}','5c4d5bccbf60:m84');
INSERT INTO "entries" VALUES('4C7YS',1,62,'{"seat":2,"do":"challenge"}',NULL);
INSERT INTO "entries" VALUES('4C7YS',1,63,'{"seat":0,"do":"step","owner":0,"tile":0}','5c4d5bccbf60:m85');
INSERT INTO "entries" VALUES('4C7YS',1,64,'{"seat":0,"do":"step","owner":0,"tile":1}','5c4d5bccbf60:m86');
INSERT INTO "entries" VALUES('4C7YS',1,65,'{"seat":0,"do":"step","owner":0,"tile":2}','5c4d5bccbf60:m87');
INSERT INTO "entries" VALUES('4C7YS',1,66,'{"seat":0,"do":"step","owner":0,"tile":3}','5c4d5bccbf60:m88');
INSERT INTO "entries" VALUES('4C7YS',1,67,'{"seat":0,"do":"step","owner":2,"tile":0}','5c4d5bccbf60:m89');
INSERT INTO "entries" VALUES('6SMX7',1,0,'{"seat":0,"do":"hide","tiles":["safe","safe"]}','?518150697ccd:m2');
INSERT INTO "entries" VALUES('6SMX7',1,1,'{"seat":1,"do":"hide","tiles":["safe","lava"]}',NULL);
INSERT INTO "entries" VALUES('6SMX7',1,2,'{"seat":0,"do":"bid","count":1}','518150697ccd:m3');
INSERT INTO "entries" VALUES('6SMX7',1,3,'{"seat":1,"do":"bid","count":2}',NULL);
INSERT INTO "entries" VALUES('6SMX7',1,4,'{"seat":0,"do":"bid","count":3}','518150697ccd:m4');
INSERT INTO "entries" VALUES('6SMX7',1,5,'{"seat":1,"do":"challenge"}',NULL);
INSERT INTO "entries" VALUES('6SMX7',1,6,'{"seat":0,"do":"step","owner":0,"tile":0}','518150697ccd:m5');
INSERT INTO "entries" VALUES('6SMX7',1,7,'{"seat":0,"do":"step","owner":0,"tile":1}','518150697ccd:m6');
INSERT INTO "entries" VALUES('6SMX7',1,8,'{"seat":0,"do":"step","owner":1,"tile":0}','518150697ccd:m7');
INSERT INTO "entries" VALUES('6SMX7',1,9,'{"seat":0,"do":"hide","tiles":["safe","safe"]}','518150697ccd:m8');
INSERT INTO "entries" VALUES('6SMX7',1,10,'{"seat":1,"do":"hide","tiles":["safe"]}',NULL);
INSERT INTO "entries" VALUES('6SMX7',1,11,'{"seat":0,"do":"bid","count":1}','518150697ccd:m9');
INSERT INTO "entries" VALUES('6SMX7',1,12,'{"seat":1,"do":"bid","count":2}',NULL);
INSERT INTO "entries" VALUES('6SMX7',1,13,'{"seat":0,"do":"bid","count":3}','518150697ccd:m10');
INSERT INTO "entries" VALUES('6SMX7',1,14,'{"seat":1,"do":"challenge"}',NULL);
INSERT INTO "entries" VALUES('6SMX7',1,15,'{"seat":0,"do":"step","owner":0,"tile":0}','518150697ccd:m11');
INSERT INTO "entries" VALUES('6SMX7',1,16,'{"seat":0,"do":"step","owner":0,"tile":1}','518150697ccd:m12');
INSERT INTO "entries" VALUES('6SMX7',1,17,'{"seat":0,"do":"step","owner":1,"tile":0}','518150697ccd:m13');
INSERT INTO "entries" VALUES('FTYJR',1,0,'{"do":"deal","cards":["snorkel","shovel","rope","rope","shortcut","rope","shortcut","crowbar","torch","rope","net","crowbar","beach_towel","snorkel","torch","banana","backpack","bug_spray","shortcut","rope","backpack","machete","shortcut","shovel","net","snorkel","surfboard","torch","net","fishing_rod"],"obstacles":["snake_pit","clam","shark","gorilla","spiders","boulder","bat_cave","quicksand"],"mysteries":["nothing","totem","ambush","totem","ambush","totem","nothing","totem"]}',NULL);
INSERT INTO "entries" VALUES('FTYJR',1,1,'{"do":"start","at":0}','ae3408cee66b:m55');
INSERT INTO "entries" VALUES('FTYJR',1,2,'{"seat":0,"do":"roll","at":0}','~ae3408cee66b:m56');
INSERT INTO "entries" VALUES('FTYJR',1,3,'{"do":"die","face":"6"}','~ae3408cee66b:m56');
INSERT INTO "entries" VALUES('FTYJR',1,4,'{"seat":0,"do":"move","to":"start","at":0}','~ae3408cee66b:m57');
INSERT INTO "entries" VALUES('FTYJR',1,5,'{"seat":0,"do":"roll","at":0}','~ae3408cee66b:m58');
INSERT INTO "entries" VALUES('FTYJR',1,6,'{"do":"die","face":"6"}','~ae3408cee66b:m58');
INSERT INTO "entries" VALUES('FTYJR',1,7,'{"seat":0,"do":"move","to":"start","at":0}','~ae3408cee66b:m59');
INSERT INTO "entries" VALUES('FTYJR',1,8,'{"seat":0,"do":"roll","at":0}','~ae3408cee66b:m60');
INSERT INTO "entries" VALUES('FTYJR',1,9,'{"do":"die","face":"tiki2"}','~ae3408cee66b:m60');
INSERT INTO "entries" VALUES('FTYJR',2,0,'{"do":"deal","cards":["torch","snorkel","shovel","net","net","shortcut","torch","rope","rope","beach_towel","shortcut","banana","crowbar","shovel","torch","fishing_rod","crowbar","rope","bug_spray","net","snorkel","backpack","rope","snorkel","surfboard","backpack","shortcut","machete","rope","shortcut"],"obstacles":["spiders","quicksand","boulder","clam","bat_cave","shark","snake_pit","gorilla"],"mysteries":["nothing","totem","totem","totem","totem","nothing","ambush","ambush"]}',NULL);
INSERT INTO "entries" VALUES('M4RHN',1,0,'{"do":"deal","cards":["rope","shortcut","snorkel","backpack","rope","net","crowbar","net","bug_spray","rope","torch","beach_towel","shovel","rope","fishing_rod","shortcut","snorkel","shortcut","net","torch","shortcut","shovel","crowbar","surfboard","banana","torch","rope","snorkel","backpack","machete"],"obstacles":["clam","shark","bat_cave","gorilla","boulder","spiders","snake_pit","quicksand"],"mysteries":["totem","totem","totem","totem","totem","totem","totem","totem"]}',NULL);
INSERT INTO "entries" VALUES('M4RHN',1,1,'{"do":"start","at":0}','a73d6dcdcb79:m14');
INSERT INTO "entries" VALUES('M4RHN',1,2,'{"seat":0,"do":"roll","at":0}','a73d6dcdcb79:m15');
INSERT INTO "entries" VALUES('M4RHN',1,3,'{"do":"die","face":"3"}','a73d6dcdcb79:m15');
INSERT INTO "entries" VALUES('M4RHN',1,4,'{"seat":0,"do":"move","to":"site4","at":0}','a73d6dcdcb79:m16');
INSERT INTO "entries" VALUES('M4RHN',1,5,'{"seat":0,"do":"clear","cards":[[0,"backpack"],[0,"net"],[0,"rope"]],"at":0}','a73d6dcdcb79:m17');
INSERT INTO "entries" VALUES('M4RHN',1,6,'{"seat":0,"do":"roll","at":0}','a73d6dcdcb79:m18');
INSERT INTO "entries" VALUES('M4RHN',1,7,'{"do":"die","face":"draw"}','a73d6dcdcb79:m18');
INSERT INTO "entries" VALUES('M4RHN',1,8,'{"seat":0,"do":"draw","at":0}','a73d6dcdcb79:m19');
INSERT INTO "entries" VALUES('M4RHN',1,9,'{"seat":0,"do":"roll","at":0}','a73d6dcdcb79:m20');
INSERT INTO "entries" VALUES('M4RHN',1,10,'{"do":"die","face":"draw"}','a73d6dcdcb79:m20');
INSERT INTO "entries" VALUES('M4RHN',1,11,'{"seat":0,"do":"draw","at":0}','a73d6dcdcb79:m21');
INSERT INTO "entries" VALUES('M4RHN',1,12,'{"seat":0,"do":"roll","at":0}','a73d6dcdcb79:m22');
INSERT INTO "entries" VALUES('M4RHN',1,13,'{"do":"die","face":"tiki2"}','a73d6dcdcb79:m22');
INSERT INTO "entries" VALUES('M4RHN',1,14,'{"seat":0,"do":"roll","at":0}','a73d6dcdcb79:m23');
INSERT INTO "entries" VALUES('M4RHN',1,15,'{"do":"die","face":"4"}','a73d6dcdcb79:m23');
INSERT INTO "entries" VALUES('M4RHN',1,16,'{"seat":0,"do":"move","to":"shrine2","at":0}','a73d6dcdcb79:m24');
INSERT INTO "entries" VALUES('M4RHN',1,17,'{"seat":0,"do":"roll","at":0}','a73d6dcdcb79:m25');
INSERT INTO "entries" VALUES('M4RHN',1,18,'{"do":"die","face":"tiki1"}','a73d6dcdcb79:m25');
INSERT INTO "entries" VALUES('M4RHN',1,19,'{"seat":0,"do":"roll","at":0}','a73d6dcdcb79:m26');
INSERT INTO "entries" VALUES('M4RHN',1,20,'{"do":"die","face":"2"}','a73d6dcdcb79:m26');
INSERT INTO "entries" VALUES('M4RHN',1,21,'{"seat":0,"do":"move","to":"site5","at":0}','a73d6dcdcb79:m27');
INSERT INTO "entries" VALUES('M4RHN',1,22,'{"seat":0,"do":"clear","cards":[[0,"crowbar"],[0,"rope"],[0,"shovel"]],"at":0}','a73d6dcdcb79:m28');
INSERT INTO "entries" VALUES('M4RHN',1,23,'{"seat":0,"do":"roll","at":0}','a73d6dcdcb79:m29');
INSERT INTO "entries" VALUES('M4RHN',1,24,'{"do":"die","face":"2"}','a73d6dcdcb79:m29');
INSERT INTO "entries" VALUES('M4RHN',1,25,'{"seat":0,"do":"move","to":"shrine3","at":0}','a73d6dcdcb79:m30');
INSERT INTO "entries" VALUES('M4RHN',1,26,'{"seat":0,"do":"roll","at":0}','a73d6dcdcb79:m31');
INSERT INTO "entries" VALUES('M4RHN',1,27,'{"do":"die","face":"4"}','a73d6dcdcb79:m31');
INSERT INTO "entries" VALUES('M4RHN',1,28,'{"seat":0,"do":"move","to":"path21","at":0}','a73d6dcdcb79:m32');
INSERT INTO "entries" VALUES('M4RHN',1,29,'{"seat":0,"do":"roll","at":0}','a73d6dcdcb79:m33');
INSERT INTO "entries" VALUES('M4RHN',1,30,'{"do":"die","face":"3"}','a73d6dcdcb79:m33');
INSERT INTO "entries" VALUES('M4RHN',1,31,'{"seat":0,"do":"move","to":"site7","at":0}','a73d6dcdcb79:m34');
INSERT INTO "entries" VALUES('M4RHN',1,32,'{"seat":0,"do":"clear","cards":[[0,"beach_towel"],[0,"rope"],[0,"torch"]],"at":0}','a73d6dcdcb79:m35');
INSERT INTO "entries" VALUES('M4RHN',1,33,'{"seat":0,"do":"roll","at":0}','a73d6dcdcb79:m36');
INSERT INTO "entries" VALUES('M4RHN',1,34,'{"do":"die","face":"4"}','a73d6dcdcb79:m36');
INSERT INTO "entries" VALUES('M4RHN',1,35,'{"seat":0,"do":"move","to":"path24","at":0}','a73d6dcdcb79:m37');
INSERT INTO "entries" VALUES('M4RHN',1,36,'{"seat":0,"do":"roll","at":0}','a73d6dcdcb79:m38');
INSERT INTO "entries" VALUES('M4RHN',1,37,'{"do":"die","face":"draw"}','a73d6dcdcb79:m38');
INSERT INTO "entries" VALUES('M4RHN',1,38,'{"seat":0,"do":"draw","at":0}','a73d6dcdcb79:m39');
INSERT INTO "entries" VALUES('M4RHN',1,39,'{"seat":0,"do":"roll","at":0}','a73d6dcdcb79:m40');
INSERT INTO "entries" VALUES('M4RHN',1,40,'{"do":"die","face":"draw"}','a73d6dcdcb79:m40');
INSERT INTO "entries" VALUES('M4RHN',1,41,'{"seat":0,"do":"draw","at":0}','a73d6dcdcb79:m41');
INSERT INTO "entries" VALUES('M4RHN',1,42,'{"seat":0,"do":"roll","at":0}','a73d6dcdcb79:m42');
INSERT INTO "entries" VALUES('M4RHN',1,43,'{"do":"die","face":"4"}','a73d6dcdcb79:m42');
INSERT INTO "entries" VALUES('M4RHN',1,44,'{"seat":0,"do":"move","to":"shrine4","at":0}','a73d6dcdcb79:m43');
INSERT INTO "entries" VALUES('M4RHN',1,45,'{"seat":0,"do":"roll","at":0}','a73d6dcdcb79:m44');
INSERT INTO "entries" VALUES('M4RHN',1,46,'{"do":"die","face":"tiki2"}','a73d6dcdcb79:m44');
INSERT INTO "entries" VALUES('M4RHN',1,47,'{"seat":0,"do":"roll","at":0}','a73d6dcdcb79:m45');
INSERT INTO "entries" VALUES('M4RHN',1,48,'{"do":"die","face":"2"}','a73d6dcdcb79:m45');
INSERT INTO "entries" VALUES('M4RHN',1,49,'{"seat":0,"do":"move","to":"path26","at":0}','a73d6dcdcb79:m46');
INSERT INTO "entries" VALUES('M4RHN',1,50,'{"seat":0,"do":"roll","at":0}','a73d6dcdcb79:m47');
INSERT INTO "entries" VALUES('M4RHN',1,51,'{"do":"die","face":"4"}','a73d6dcdcb79:m47');
INSERT INTO "entries" VALUES('M4RHN',1,52,'{"seat":0,"do":"move","to":"path3","at":0}','a73d6dcdcb79:m48');
INSERT INTO "entries" VALUES('M4RHN',1,53,'{"seat":0,"do":"roll","at":0}','a73d6dcdcb79:m49');
INSERT INTO "entries" VALUES('M4RHN',1,54,'{"do":"die","face":"3"}','a73d6dcdcb79:m49');
INSERT INTO "entries" VALUES('M4RHN',1,55,'{"seat":0,"do":"move","to":"site2","at":0}','a73d6dcdcb79:m50');
INSERT INTO "entries" VALUES('M4RHN',1,56,'{"seat":0,"do":"clear","cards":[[0,"fishing_rod"],[0,"net"],[0,"snorkel"]],"at":0}','a73d6dcdcb79:m51');
INSERT INTO "entries" VALUES('M4RHN',1,57,'{"seat":0,"do":"roll","at":0}','a73d6dcdcb79:m52');
INSERT INTO "entries" VALUES('M4RHN',1,58,'{"do":"die","face":"tiki1"}','a73d6dcdcb79:m52');
INSERT INTO "entries" VALUES('M4RHN',1,59,'{"seat":0,"do":"roll","at":0}','a73d6dcdcb79:m53');
INSERT INTO "entries" VALUES('M4RHN',1,60,'{"do":"die","face":"3"}','a73d6dcdcb79:m53');
INSERT INTO "entries" VALUES('M4RHN',1,61,'{"seat":0,"do":"move","to":"shrine1","at":0}','a73d6dcdcb79:m54');
INSERT INTO "entries" VALUES('SRCPC',1,0,'{"seat":0,"do":"hide","tiles":["safe","safe"]}','?9071d97712c5:m91');
INSERT INTO "entries" VALUES('SRCPC',1,1,'{"seat":1,"do":"hide","tiles":["lava","safe"]}',NULL);
INSERT INTO "entries" VALUES('SRCPC',1,2,'{"seat":0,"do":"bid","count":1}','9071d97712c5:m92');
INSERT INTO "entries" VALUES('SRCPC',1,3,'{"seat":1,"do":"challenge"}',NULL);
INSERT INTO "entries" VALUES('SRCPC',1,4,'{"seat":0,"do":"step","owner":0,"tile":0}','9071d97712c5:m93');
INSERT INTO "entries" VALUES('SRCPC',1,5,'{"seat":0,"do":"hide","tiles":["safe","safe"]}','9071d97712c5:m94');
INSERT INTO "entries" VALUES('SRCPC',1,6,'{"seat":1,"do":"hide","tiles":["safe"]}',NULL);
INSERT INTO "entries" VALUES('SRCPC',1,7,'{"seat":0,"do":"bid","count":1}','9071d97712c5:m95');
INSERT INTO "entries" VALUES('SRCPC',1,8,'{"seat":1,"do":"bid","count":3}',NULL);
INSERT INTO "entries" VALUES('SRCPC',1,9,'{"seat":0,"do":"challenge"}','9071d97712c5:m96');
INSERT INTO "entries" VALUES('SRCPC',1,10,'{"seat":1,"do":"step","owner":1,"tile":0}',NULL);
INSERT INTO "entries" VALUES('SRCPC',1,11,'{"seat":1,"do":"step","owner":0,"tile":0}',NULL);
INSERT INTO "entries" VALUES('SRCPC',1,12,'{"seat":1,"do":"step","owner":0,"tile":1}',NULL);
INSERT INTO "entries" VALUES('SRCPC',1,13,'{"seat":0,"do":"hide","tiles":["safe"]}','9071d97712c5:m97');
INSERT INTO "entries" VALUES('SRCPC',1,14,'{"seat":1,"do":"hide","tiles":["safe"]}',NULL);
INSERT INTO "entries" VALUES('SRCPC',1,15,'{"seat":1,"do":"bid","count":1}',NULL);
INSERT INTO "entries" VALUES('SRCPC',1,16,'{"seat":0,"do":"bid","count":2}','9071d97712c5:m98');
INSERT INTO "entries" VALUES('SRCPC',1,17,'{"seat":1,"do":"challenge"}',NULL);
INSERT INTO "entries" VALUES('SRCPC',1,18,'{"seat":0,"do":"step","owner":0,"tile":0}','9071d97712c5:m99');
INSERT INTO "entries" VALUES('SRCPC',1,19,'{"seat":0,"do":"step","owner":1,"tile":0}','9071d97712c5:m100');
CREATE TABLE facts (name TEXT PRIMARY KEY, value INTEGER NOT NULL);
CREATE TABLE games (
        code TEXT NOT NULL,
        number INTEGER NOT NULL,
        header TEXT NOT NULL,               -- the record without its log
        PRIMARY KEY (code, number)
    );
INSERT INTO "games" VALUES('6SMX7',1,'{"format":1,"game":"tiptoe","options":{"players":2,"blinks":4,"chaos":false},"names":["Zoë","\u001fbot 1"]}');
INSERT INTO "games" VALUES('M4RHN',1,'{"format":1,"game":"island","options":{"players":1,"level":"easy","time_scale":null,"board":{"format":1,"name":"Island of 2027-01-01","die":["2","2","3","3","3","3","4","4","tiki1","tiki2","draw","draw"],"start":"start","temple":"temple","circuit":["path0","path1","path2","path3","path4","path5","path6","path7","path8","path9","path10","path11","path12","path13","path14","path15","path16","path17","path18","path19","path20","path21","path22","path23","path24","path25","path26"],"tiki_spaces":["path0","path3","path6","path9","path12","path15","path18","path21","path24"],"trails":[["path4","shrine1"],["path11","shrine2"],["path18","shrine3"],["path25","shrine4"],["path14","start"],["path2","site1"],["path5","site2"],["path9","site3"],["path12","site4"],["path15","site5"],["path18","site6"],["path22","site7"],["path25","site8"]],"obstacle_spaces":["site1","site2","site3","site4","site5","site6","site7","site8"],"shrines":["shrine1","shrine2","shrine3","shrine4"],"spaces":{"path0":[500,246],"path1":[576,244],"path2":[656,244],"path3":[729,255],"path4":[803,288],"path5":[858,348],"path6":[875,422],"path7":[856,495],"path8":[811,565],"path9":[763,627],"path10":[722,692],"path11":[676,755],"path12":[618,803],"path13":[542,832],"path14":[465,833],"path15":[388,807],"path16":[327,761],"path17":[280,697],"path18":[239,631],"path19":[193,569],"path20":[148,500],"path21":[127,428],"path22":[143,348],"path23":[191,291],"path24":[263,256],"path25":[336,243],"path26":[417,242],"shrine1":[719,347],"shrine2":[618,671],"shrine3":[331,585],"shrine4":[394,334],"temple":[501,144],"start":[449,934],"site1":[664,141],"site2":[948,299],"site3":[847,686],"site4":[669,892],"site5":[340,898],"site6":[154,688],"site7":[50,304],"site8":[327,141]}},"luck":1065,"totems":8,"ambushes":0,"par":20},"names":["\u001fplayer 1"]}');
INSERT INTO "games" VALUES('FTYJR',1,'{"format":1,"game":"island","options":{"players":1,"level":"easy","time_scale":1,"board":{"format":1,"name":"Ember Isle","die":["2","3","4","4","5","5","6","6","tiki1","tiki2","draw","draw"],"start":"start","temple":"temple","circuit":["path0","path1","path2","path3","path4","path5","path6","path7","path8","path9","path10","path11","path12","path13","path14","path15","path16","path17","path18","path19","path20","path21","path22","path23"],"tiki_spaces":["path0","path3","path6","path9","path12","path15","path18","path21"],"trails":[["path2","site1"],["path4","site2"],["path7","site3"],["path10","site4"],["path14","site5"],["path17","site6"],["path20","site7"],["path22","site8"],["path11","start","path13"],["path4","shrine1"],["path10","shrine2"],["path16","shrine3"],["path22","shrine4"],["shrine1","rim1","shrine2","rim2","shrine3","rim3","shrine4","rim4","shrine1"]],"obstacle_spaces":["site1","site2","site3","site4","site5","site6","site7","site8"],"shrines":["shrine1","shrine2","shrine3","shrine4"],"spaces":{"path0":[500,192],"path1":[582,193],"path2":[665,214],"path3":[735,265],"path4":[779,339],"path5":[795,421],"path6":[799,500],"path7":[799,580],"path8":[783,663],"path9":[738,738],"path10":[665,786],"path11":[582,804],"path12":[500,804],"path13":[421,795],"path14":[341,775],"path15":[269,731],"path16":[217,663],"path17":[193,582],"path18":[187,500],"path19":[196,418],"path20":[221,339],"path21":[271,271],"path22":[341,225],"path23":[420,201],"temple":[500,88],"site1":[703,119],"site2":[885,304],"site3":[904,608],"site4":[735,862],"site5":[265,862],"site6":[96,608],"site7":[115,304],"site8":[297,119],"start":[500,910],"shrine1":[678,398],"rim1":[693,552],"shrine2":[602,678],"rim2":[448,693],"shrine3":[322,603],"rim3":[307,448],"shrine4":[397,322],"rim4":[552,307]}}},"names":["Sam"]}');
INSERT INTO "games" VALUES('FTYJR',2,'{"format":1,"game":"island","options":{"players":1,"level":"easy","time_scale":1,"board":{"format":1,"name":"Ember Isle","die":["2","3","4","4","5","5","6","6","tiki1","tiki2","draw","draw"],"start":"start","temple":"temple","circuit":["path0","path1","path2","path3","path4","path5","path6","path7","path8","path9","path10","path11","path12","path13","path14","path15","path16","path17","path18","path19","path20","path21","path22","path23"],"tiki_spaces":["path0","path3","path6","path9","path12","path15","path18","path21"],"trails":[["path2","site1"],["path4","site2"],["path7","site3"],["path10","site4"],["path14","site5"],["path17","site6"],["path20","site7"],["path22","site8"],["path11","start","path13"],["path4","shrine1"],["path10","shrine2"],["path16","shrine3"],["path22","shrine4"],["shrine1","rim1","shrine2","rim2","shrine3","rim3","shrine4","rim4","shrine1"]],"obstacle_spaces":["site1","site2","site3","site4","site5","site6","site7","site8"],"shrines":["shrine1","shrine2","shrine3","shrine4"],"spaces":{"path0":[500,192],"path1":[582,193],"path2":[665,214],"path3":[735,265],"path4":[779,339],"path5":[795,421],"path6":[799,500],"path7":[799,580],"path8":[783,663],"path9":[738,738],"path10":[665,786],"path11":[582,804],"path12":[500,804],"path13":[421,795],"path14":[341,775],"path15":[269,731],"path16":[217,663],"path17":[193,582],"path18":[187,500],"path19":[196,418],"path20":[221,339],"path21":[271,271],"path22":[341,225],"path23":[420,201],"temple":[500,88],"site1":[703,119],"site2":[885,304],"site3":[904,608],"site4":[735,862],"site5":[265,862],"site6":[96,608],"site7":[115,304],"site8":[297,119],"start":[500,910],"shrine1":[678,398],"rim1":[693,552],"shrine2":[602,678],"rim2":[448,693],"shrine3":[322,603],"rim3":[307,448],"shrine4":[397,322],"rim4":[552,307]}}},"names":["Sam"]}');
INSERT INTO "games" VALUES('4C7YS',1,'{"format":1,"game":"tiptoe","options":{"players":3,"blinks":12,"chaos":false},"names":["Me","\u001fbot 1","\u001fbot 2"]}');
INSERT INTO "games" VALUES('SRCPC',1,'{"format":1,"game":"tiptoe","options":{"players":2,"blinks":4,"chaos":false},"names":["Zoë","\u001fbot 1"]}');
CREATE TABLE results (
        code TEXT NOT NULL,
        number INTEGER NOT NULL,
        result TEXT NOT NULL,
        checksum INTEGER NOT NULL,
        PRIMARY KEY (code, number)
    );
INSERT INTO "results" VALUES('6SMX7',1,'{"number":1,"game":"tiptoe","date":1800001016,"players":[{"name":"Zoë","bot":null,"key":"518150697ccd07d09b389e323a45c69856ff1e93a8298816224fed9175e52a90","wins":1},{"name":"\u001fbot 1","bot":"rookie","key":null,"wins":0}],"winners":[0],"earlier":[],"marks":[{"score":100,"weight":5,"habits":{"too_high":{"times":0,"chances":4},"loose_steps":{"times":0,"chances":2},"too_low":{"times":0,"chances":4},"traps":{"times":0,"chances":1},"tells":{"times":0,"chances":2}}},null]}',3937460696);
INSERT INTO "results" VALUES('M4RHN',1,'{"number":1,"game":"island","date":1800001018,"players":[{"name":"\u001fplayer 1","bot":null,"key":"a73d6dcdcb79ff997fb5246413edc1e104510bb3be8c702772767801d860bce0","wins":1}],"winners":[0],"earlier":[],"challenge":"daily/2027-01-01","stars":[true],"figures":[20,20],"marks":[{"score":100,"weight":0.8,"habits":{"cards":{"times":0,"chances":4},"tiki":{"times":0,"chances":4},"shortcut":{"times":0,"chances":1}}}]}',3662068295);
INSERT INTO "results" VALUES('FTYJR',1,'{"number":1,"game":"island","date":1800001020,"players":[{"name":"Sam","bot":null,"key":"ae3408cee66b94c48a8d3599a99df54af5784d1fd87854a1b5b7002a15bf11de","wins":0}],"winners":[],"earlier":[],"abandoned":true}',801683034);
INSERT INTO "results" VALUES('4C7YS',1,'{"number":1,"game":"tiptoe","date":1800001072,"players":[{"name":"Me","bot":null,"key":"5c4d5bccbf603dd202270090584f93af5f0552dfb72c01bd138bd0cf0ceac237","wins":1},{"name":"\u001fbot 1","bot":"rookie","key":null,"wins":0},{"name":"\u001fbot 2","bot":"rookie","key":null,"wins":0}],"winners":[0],"earlier":[],"practice":true}',386519169);
INSERT INTO "results" VALUES('SRCPC',1,'{"number":1,"game":"tiptoe","date":1800001092,"players":[{"name":"Zoë","bot":null,"key":"9071d97712c5bdd154a67af325ae971a347e048343b88c1449fd90a520b0d20b","wins":1},{"name":"\u001fbot 1","bot":"rookie","key":null,"wins":0}],"winners":[0],"earlier":[],"marks":[],"marks_due":true}',1890472068);
CREATE TABLE seals (                    -- apart from the games, so that few pages change
        code TEXT NOT NULL,
        number INTEGER NOT NULL,
        entries INTEGER NOT NULL,           -- how many the game has
        checksum INTEGER NOT NULL,          -- of its header and those entries
        UNIQUE (code, number)
    );
INSERT INTO "seals" VALUES('6SMX7',1,18,3952591338);
INSERT INTO "seals" VALUES('M4RHN',1,62,367548589);
INSERT INTO "seals" VALUES('FTYJR',1,10,3341805404);
INSERT INTO "seals" VALUES('FTYJR',2,1,3889591231);
INSERT INTO "seals" VALUES('4C7YS',1,68,3338358867);
INSERT INTO "seals" VALUES('SRCPC',1,20,16066140);
CREATE TABLE tables (
        code TEXT PRIMARY KEY,
        document TEXT NOT NULL,
        touched INTEGER NOT NULL,           -- seconds since 1970
        time INTEGER NOT NULL DEFAULT 0,    -- table time, as of the anchor
        anchor INTEGER                      -- server time since which it flows; null if it stands
    , checksum INTEGER, time_again INTEGER NOT NULL DEFAULT 0);
INSERT INTO "tables" VALUES('6SMX7','{"game":"tiptoe","host":0,"people":[{"id":0,"key":"518150697ccd07d09b389e323a45c69856ff1e93a8298816224fed9175e52a90","name":null,"news":null,"program":false,"salt":0}],"wishes":{"tiptoe":{"tiles_each":2}},"house":{},"seats":[{"id":1,"name":"Zoë","device":0,"bot":null,"cover":null,"wins":1,"held_by":[],"since":0,"face":null},{"id":2,"name":"\u001fbot 1","device":null,"bot":"rookie","cover":null,"wins":0,"held_by":[],"since":0,"face":null}],"requests":[],"waiting":[],"removed":[],"chat":[],"locked":false,"absent_host":null,"speaker":null,"number":1,"status":"over","finished":1,"next_id":3,"receipts":[],"challenge":null,"seeds":{},"players":[{"name":"Zoë","bot":null,"key":"518150697ccd07d09b389e323a45c69856ff1e93a8298816224fed9175e52a90","wins":1},{"name":"\u001fbot 1","bot":"rookie","key":null,"wins":0}],"earlier":[],"practice":null}',1800001092,0,NULL,2499489094,0);
INSERT INTO "tables" VALUES('M4RHN','{"game":"island","host":0,"people":[{"id":0,"key":"a73d6dcdcb79ff997fb5246413edc1e104510bb3be8c702772767801d860bce0","name":null,"news":null,"program":false,"salt":0}],"wishes":{"island":{"board":{"format":1,"name":"Island of 2027-01-01","die":["2","2","3","3","3","3","4","4","tiki1","tiki2","draw","draw"],"start":"start","temple":"temple","circuit":["path0","path1","path2","path3","path4","path5","path6","path7","path8","path9","path10","path11","path12","path13","path14","path15","path16","path17","path18","path19","path20","path21","path22","path23","path24","path25","path26"],"tiki_spaces":["path0","path3","path6","path9","path12","path15","path18","path21","path24"],"trails":[["path4","shrine1"],["path11","shrine2"],["path18","shrine3"],["path25","shrine4"],["path14","start"],["path2","site1"],["path5","site2"],["path9","site3"],["path12","site4"],["path15","site5"],["path18","site6"],["path22","site7"],["path25","site8"]],"obstacle_spaces":["site1","site2","site3","site4","site5","site6","site7","site8"],"shrines":["shrine1","shrine2","shrine3","shrine4"],"spaces":{"path0":[500,246],"path1":[576,244],"path2":[656,244],"path3":[729,255],"path4":[803,288],"path5":[858,348],"path6":[875,422],"path7":[856,495],"path8":[811,565],"path9":[763,627],"path10":[722,692],"path11":[676,755],"path12":[618,803],"path13":[542,832],"path14":[465,833],"path15":[388,807],"path16":[327,761],"path17":[280,697],"path18":[239,631],"path19":[193,569],"path20":[148,500],"path21":[127,428],"path22":[143,348],"path23":[191,291],"path24":[263,256],"path25":[336,243],"path26":[417,242],"shrine1":[719,347],"shrine2":[618,671],"shrine3":[331,585],"shrine4":[394,334],"temple":[501,144],"start":[449,934],"site1":[664,141],"site2":[948,299],"site3":[847,686],"site4":[669,892],"site5":[340,898],"site6":[154,688],"site7":[50,304],"site8":[327,141]}},"totems":8,"ambushes":0,"time_scale":null}},"house":{},"seats":[{"id":1,"name":"\u001fplayer 1","device":0,"bot":null,"cover":null,"wins":1,"held_by":[],"since":0,"face":null}],"requests":[],"waiting":[],"removed":[],"chat":[],"locked":false,"absent_host":null,"speaker":null,"number":1,"status":"over","finished":1,"next_id":2,"receipts":[],"challenge":"daily/2027-01-01","seeds":{"luck":1065,"par":20},"players":[{"name":"\u001fplayer 1","bot":null,"key":"a73d6dcdcb79ff997fb5246413edc1e104510bb3be8c702772767801d860bce0","wins":1}],"earlier":[],"practice":null}',1800001092,0,NULL,3273549796,0);
INSERT INTO "tables" VALUES('FTYJR','{"game":"island","host":0,"people":[{"id":0,"key":"ae3408cee66b94c48a8d3599a99df54af5784d1fd87854a1b5b7002a15bf11de","name":null,"news":null,"program":false,"salt":0}],"wishes":{"island":{}},"house":{},"seats":[{"id":1,"name":"Sam","device":0,"bot":null,"cover":null,"wins":0,"held_by":[],"since":0,"face":null}],"requests":[],"waiting":[],"removed":[],"chat":[],"locked":false,"absent_host":null,"speaker":null,"number":2,"status":"playing","finished":0,"next_id":2,"receipts":["ae3408cee66b:m61"],"challenge":null,"seeds":{},"players":[{"name":"Sam","bot":null,"key":"ae3408cee66b94c48a8d3599a99df54af5784d1fd87854a1b5b7002a15bf11de","wins":0}],"earlier":[],"practice":null}',1800001092,0,NULL,340965033,0);
INSERT INTO "tables" VALUES('4C7YS','{"game":"tiptoe","host":0,"people":[{"id":0,"key":"5c4d5bccbf603dd202270090584f93af5f0552dfb72c01bd138bd0cf0ceac237","name":null,"news":null,"program":false,"salt":0}],"wishes":{"tiptoe":{"blinks":12,"chaos":false}},"house":{"quick_bots":true},"seats":[{"id":1,"name":"Me","device":0,"bot":null,"cover":null,"wins":1,"held_by":[],"since":0,"face":null},{"id":2,"name":"\u001fbot 1","device":null,"bot":"rookie","cover":null,"wins":0,"held_by":[],"since":0,"face":null},{"id":3,"name":"\u001fbot 2","device":null,"bot":"rookie","cover":null,"wins":0,"held_by":[],"since":0,"face":null}],"requests":[],"waiting":[],"removed":[],"chat":[],"locked":false,"absent_host":null,"speaker":null,"number":1,"status":"over","finished":1,"next_id":4,"receipts":[],"challenge":null,"seeds":{},"players":[{"name":"Me","bot":null,"key":"5c4d5bccbf603dd202270090584f93af5f0552dfb72c01bd138bd0cf0ceac237","wins":1},{"name":"\u001fbot 1","bot":"rookie","key":null,"wins":0},{"name":"\u001fbot 2","bot":"rookie","key":null,"wins":0}],"earlier":[],"practice":{"seat":0,"entry":3}}',1800001092,0,NULL,1647921156,0);
INSERT INTO "tables" VALUES('SRCPC','{"game":"tiptoe","host":0,"people":[{"id":0,"key":"9071d97712c5bdd154a67af325ae971a347e048343b88c1449fd90a520b0d20b","name":null,"news":null,"program":false,"salt":0}],"wishes":{"tiptoe":{"tiles_each":2}},"house":{},"seats":[{"id":1,"name":"Zoë","device":0,"bot":null,"cover":null,"wins":1,"held_by":[],"since":0,"face":null},{"id":2,"name":"\u001fbot 1","device":null,"bot":"rookie","cover":null,"wins":0,"held_by":[],"since":0,"face":null}],"requests":[],"waiting":[],"removed":[],"chat":[],"locked":false,"absent_host":null,"speaker":null,"number":1,"status":"over","finished":1,"next_id":3,"receipts":[],"challenge":null,"seeds":{},"players":[{"name":"Zoë","bot":null,"key":"9071d97712c5bdd154a67af325ae971a347e048343b88c1449fd90a520b0d20b","wins":1},{"name":"\u001fbot 1","bot":"rookie","key":null,"wins":0}],"earlier":[],"practice":null}',1800001092,0,NULL,3724827069,0);
CREATE INDEX tables_by_age ON tables (touched);
CREATE INDEX tables_flowing ON tables (anchor) WHERE anchor IS NOT NULL;
COMMIT;
PRAGMA user_version = 4;
