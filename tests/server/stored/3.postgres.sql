SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.copies (
    holder text NOT NULL,
    version text NOT NULL,
    size bigint NOT NULL,
    touched bigint NOT NULL,
    body text NOT NULL
);
CREATE TABLE public.events (
    game text NOT NULL,
    seq bigint NOT NULL,
    at bigint NOT NULL,
    body text NOT NULL
);
CREATE TABLE public.games (
    game text NOT NULL,
    label text,
    deadline bigint,
    expiry bigint,
    touched bigint,
    tournament text,
    result text
);
CREATE TABLE public.migrations (
    version bigint NOT NULL
);
CREATE TABLE public.nodes (
    node text NOT NULL,
    seen bigint NOT NULL,
    sockets bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.presence (
    game text NOT NULL,
    side text NOT NULL,
    node text NOT NULL
);
CREATE TABLE public.pulse (
    played bigint NOT NULL,
    wall bigint NOT NULL,
    ballast text
);
CREATE TABLE public.secret (
    secret text NOT NULL
);
CREATE TABLE public.subscriptions (
    holder text NOT NULL,
    endpoint text NOT NULL,
    touched bigint NOT NULL,
    body text NOT NULL
);
CREATE TABLE public.tournament_events (
    tournament text NOT NULL,
    seq bigint NOT NULL,
    at bigint NOT NULL,
    body text NOT NULL
);
CREATE TABLE public.tournaments (
    tournament text NOT NULL,
    revision bigint NOT NULL,
    due bigint,
    touched bigint NOT NULL
);
INSERT INTO public.copies VALUES ('a65ab438ed28be9d72d1227713e1bc7ce03fb728531b97aaace930e74bc51851', '8cdb4f349b968b7d1a2f50199b31fc7e', 10000, 1798754573040, 'eyJuaWNrbmFtZSI6IuOBr+OBquOBkyJ9');
INSERT INTO public.events VALUES ('59DGwAc2f6Xk', 1, 12, '{"created":{"variant":"english","fen":null,"clock":null,"created":1798754568453,"expiry":1798754570453,"paired":false,"strangers":false,"side":"black","host":{"hash":"064a37d0599441d1a07f5bf21360af913c7f1777ab8f0c93fb388ad4c3c44611","name":"はなこ"},"guest":null}}');
INSERT INTO public.events VALUES ('59DGwAc2f6Xk', 2, 20, '{"joined":{"hash":"3656bd40a039d8a1cf3403c4b296ec766a61b50214ac63cf2c5280acfa669db2","name":null}}');
INSERT INTO public.events VALUES ('59DGwAc2f6Xk', 3, 22, '{"moved":["11-15",0]}');
INSERT INTO public.events VALUES ('59DGwAc2f6Xk', 4, 25, '{"moved":["22-18",0]}');
INSERT INTO public.events VALUES ('59DGwAc2f6Xk', 5, 27, '{"said":["black","hello"]}');
INSERT INTO public.events VALUES ('59DGwAc2f6Xk', 6, 28, '{"offered":["white","draw"]}');
INSERT INTO public.events VALUES ('5eZq1mnuaFCB', 1, 29, '{"created":{"variant":"english","fen":null,"clock":{"base":1,"increment":0},"created":1798754568470,"expiry":1798754570470,"paired":false,"strangers":false,"side":"black","host":{"hash":"23fa1c80628a19f99fbcc21d19841afc9c33062b44522ee81bdee171f61d8336","name":"はなこ"},"guest":null}}');
INSERT INTO public.events VALUES ('5eZq1mnuaFCB', 2, 32, '{"joined":{"hash":"3e732e0c21b39bba54f40d0ff4b306a15a28963a1e6e575e645da6efc4393a60","name":null}}');
INSERT INTO public.events VALUES ('5eZq1mnuaFCB', 3, 33, '{"opened":"11-15"}');
INSERT INTO public.events VALUES ('5eZq1mnuaFCB', 4, 35, '{"moved":["22-18",0]}');
INSERT INTO public.events VALUES ('JTFYZvoAXSM7', 1, 37, '{"created":{"variant":"english","fen":null,"clock":{"base":600,"increment":5},"created":1798754568478,"expiry":1798754570478,"paired":false,"strangers":false,"side":"black","host":{"hash":"5137d9824b0189bd198cf154a4c3109bc5ee1b09a9af51c8eb8de24822eb5d8f","name":"はなこ"},"guest":null}}');
INSERT INTO public.events VALUES ('JTFYZvoAXSM7', 2, 39, '{"joined":{"hash":"038e9b2a1e6d6ab6f686dab3d42b31a03f54dfa18d091dcd858e70d1f7e11f54","name":null}}');
INSERT INTO public.events VALUES ('JTFYZvoAXSM7', 3, 41, '{"opened":"11-15"}');
INSERT INTO public.events VALUES ('JTFYZvoAXSM7', 4, 42, '{"moved":["22-18",0]}');
INSERT INTO public.events VALUES ('JTFYZvoAXSM7', 5, 44, '{"abandoned":"black"}');
INSERT INTO public.events VALUES ('sxiFRPzJvYSs', 1, 46, '{"created":{"variant":"english","fen":null,"clock":null,"created":1798754568487,"expiry":1798754570487,"paired":false,"strangers":false,"side":"black","host":{"hash":"76ead9c04fbf80d096131f1cbbc17b03a8dc83838e8173ad4cf4ae4038f3e517","name":"はなこ"},"guest":null}}');
INSERT INTO public.events VALUES ('sxiFRPzJvYSs', 2, 48, '{"joined":{"hash":"b0876200b15b29d55b746e1429768da67e4c1fbc252b650341e8707c3dba66b3","name":null}}');
INSERT INTO public.events VALUES ('sxiFRPzJvYSs', 3, 49, '{"moved":["11-15",0]}');
INSERT INTO public.events VALUES ('sxiFRPzJvYSs', 4, 51, '{"moved":["22-18",0]}');
INSERT INTO public.events VALUES ('sxiFRPzJvYSs', 5, 52, '{"offered":["black","draw"]}');
INSERT INTO public.events VALUES ('sxiFRPzJvYSs', 6, 53, '"drawn"');
INSERT INTO public.events VALUES ('VCNrV5z7KFXZ', 1, 55, '{"created":{"variant":"english","fen":null,"clock":null,"created":1798754568496,"expiry":1798754570496,"paired":false,"strangers":false,"side":"black","host":{"hash":"918cd2a814a0330c84490fa99487b1d93caac31450c75776241dc1e2b4a518d4","name":"はなこ"},"guest":null}}');
INSERT INTO public.events VALUES ('VCNrV5z7KFXZ', 2, 57, '{"joined":{"hash":"ad6ad59d74203ad4d216bcaa1c0c9c03acb45491785edf4fe1a834bc989dd510","name":null}}');
INSERT INTO public.events VALUES ('VCNrV5z7KFXZ', 3, 58, '{"moved":["11-15",0]}');
INSERT INTO public.events VALUES ('VCNrV5z7KFXZ', 4, 60, '{"moved":["22-18",0]}');
INSERT INTO public.events VALUES ('VCNrV5z7KFXZ', 5, 61, '{"offered":["white","takeback"]}');
INSERT INTO public.events VALUES ('VCNrV5z7KFXZ', 6, 62, '{"rejected":"takeback"}');
INSERT INTO public.events VALUES ('VCNrV5z7KFXZ', 7, 64, '{"offered":["white","takeback"]}');
INSERT INTO public.events VALUES ('VCNrV5z7KFXZ', 8, 65, '{"declined":"takeback"}');
INSERT INTO public.events VALUES ('VCNrV5z7KFXZ', 9, 66, '{"offered":["white","takeback"]}');
INSERT INTO public.events VALUES ('VCNrV5z7KFXZ', 10, 68, '{"tookback":"white"}');
INSERT INTO public.events VALUES ('VCNrV5z7KFXZ', 11, 69, '{"resigned":"white"}');
INSERT INTO public.events VALUES ('VCNrV5z7KFXZ', 12, 71, '{"offered":["white","rematch"]}');
INSERT INTO public.events VALUES ('BKYtfWwbS23T', 1, 72, '{"created":{"variant":"english","fen":null,"clock":null,"created":1798754568513,"expiry":1798754570496,"paired":false,"strangers":false,"side":"white","host":{"hash":"918cd2a814a0330c84490fa99487b1d93caac31450c75776241dc1e2b4a518d4","name":"はなこ"},"guest":{"hash":"ad6ad59d74203ad4d216bcaa1c0c9c03acb45491785edf4fe1a834bc989dd510","name":null},"score":[2,0]}}');
INSERT INTO public.events VALUES ('VCNrV5z7KFXZ', 13, 72, '{"rematched":"BKYtfWwbS23T"}');
INSERT INTO public.events VALUES ('j817JUkTgGqH', 1, 75, '{"created":{"variant":"russian","fen":"W:Wc3:BKh8,a7","clock":null,"created":1798754568516,"expiry":1798754570516,"paired":false,"strangers":false,"side":"black","host":{"hash":"05b1369df1446aa54352677b3fd09587f252effa04adbebd2f724dca72d7fae6","name":null},"guest":null}}');
INSERT INTO public.events VALUES ('j817JUkTgGqH', 2, 77, '{"joined":{"hash":"6a192bb2d4f594ff84137fa14028cfc3f196f66c8c9e67e4052482c373bfc824","name":null}}');
INSERT INTO public.events VALUES ('j817JUkTgGqH', 3, 78, '"aborted"');
INSERT INTO public.events VALUES ('LHnQDHfTYbyb', 1, 81, '{"created":{"variant":"international","fen":null,"clock":null,"created":1798754568522,"expiry":1798754570522,"paired":true,"strangers":true,"side":"black","host":{"hash":"c85b472506f9e9328175c5bc7fa2b727623e1444e1ca75c53da5dedaea7365cb","name":null},"guest":null}}');
INSERT INTO public.events VALUES ('RbgXo11td72K', 1, 1798754568525, '{"created":{"variant":"english","fen":null,"clock":null,"created":1798754568525,"expiry":1798754570525,"paired":false,"strangers":false,"side":"black","host":{"hash":"6605f69bf0cf3eab580f2262dd27f9f5d02aaf0117a565b3ce201966f64cecf9","name":null},"guest":null,"days":3}}');
INSERT INTO public.events VALUES ('RbgXo11td72K', 2, 1798754568527, '{"joined":{"hash":"29d22e82377cacc2fcbfbc2c10edf61f7ff5bc01d0f944b15de9c5a4d4b5b171","name":null}}');
INSERT INTO public.events VALUES ('RbgXo11td72K', 3, 1798754568529, '{"moved":["11-15",0]}');
INSERT INTO public.events VALUES ('RbgXo11td72K', 4, 1798754568530, '{"resigned":"white"}');
INSERT INTO public.events VALUES ('5eZq1mnuaFCB', 5, 1522, '"flagged"');
INSERT INTO public.events VALUES ('LHnQDHfTYbyb', 2, 2284, '"expired"');
INSERT INTO public.events VALUES ('t5CsXTyWtJNA', 1, 2339, '{"created":{"variant":"english","fen":"B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11","clock":null,"created":1798754570780,"expiry":0,"paired":false,"strangers":true,"side":"white","host":{"hash":"a34093a85db00acc1c6ab4ffc8e1e2ef733cf8407cc05d3134704c071575a4a1","name":"Player 1"},"guest":{"hash":"5a196801c0fb1ce999ca8723f681e94ae3d0cd778a7866a1e2f465019736c786","name":"Player 2"},"tournament":{"id":"ZnTm1Y1J6m1Q","name":"Club night","round":1,"no_show":2000}}}');
INSERT INTO public.events VALUES ('h7kDNEmLYot6', 1, 2339, '{"created":{"variant":"english","fen":"B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11","clock":null,"created":1798754570780,"expiry":0,"paired":false,"strangers":true,"side":"white","host":{"hash":"893b2ed44a2fb26c2a1b31dfd99e3605e5a37093981af65dc261beae07810056","name":"Player 5"},"guest":{"hash":"b0c9637eeff2cb25bb0acf3dd12cda56e509cf9e616e39d5fc736652058be662","name":"Player 4"},"tournament":{"id":"ZnTm1Y1J6m1Q","name":"Club night","round":1,"no_show":2000}}}');
INSERT INTO public.events VALUES ('t5CsXTyWtJNA', 2, 2346, '{"reseated":["black",{"hash":"e8c1add443d66b499e264e8d91b5bf962b208eef81d685df3384d70ca7757efc","name":"Player 2"}]}');
INSERT INTO public.events VALUES ('t5CsXTyWtJNA', 3, 2350, '{"reseated":["white",{"hash":"a34093a85db00acc1c6ab4ffc8e1e2ef733cf8407cc05d3134704c071575a4a1","name":"はなこ"}]}');
INSERT INTO public.events VALUES ('t5CsXTyWtJNA', 4, 2355, '{"adjudicated":"draw"}');
INSERT INTO public.events VALUES ('tGH9zcDp2ytJ', 1, 2356, '{"created":{"variant":"english","fen":"B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11","clock":null,"created":1798754570797,"expiry":0,"paired":false,"strangers":true,"side":"white","host":{"hash":"e8c1add443d66b499e264e8d91b5bf962b208eef81d685df3384d70ca7757efc","name":"Player 2"},"guest":{"hash":"a34093a85db00acc1c6ab4ffc8e1e2ef733cf8407cc05d3134704c071575a4a1","name":"はなこ"},"tournament":{"id":"ZnTm1Y1J6m1Q","name":"Club night","round":1,"no_show":2000}}}');
INSERT INTO public.events VALUES ('h7kDNEmLYot6', 2, 4565, '"noshow"');
INSERT INTO public.events VALUES ('tGH9zcDp2ytJ', 2, 4566, '"noshow"');
INSERT INTO public.games VALUES ('59DGwAc2f6Xk', NULL, NULL, NULL, 1798754568458, NULL, NULL);
INSERT INTO public.games VALUES ('JTFYZvoAXSM7', NULL, NULL, NULL, 1798754568482, NULL, NULL);
INSERT INTO public.games VALUES ('sxiFRPzJvYSs', NULL, NULL, NULL, 1798754568491, NULL, NULL);
INSERT INTO public.games VALUES ('VCNrV5z7KFXZ', NULL, NULL, NULL, 1798754568500, NULL, NULL);
INSERT INTO public.games VALUES ('BKYtfWwbS23T', NULL, NULL, NULL, 1798754568517, NULL, NULL);
INSERT INTO public.games VALUES ('j817JUkTgGqH', NULL, NULL, NULL, 1798754568520, NULL, NULL);
INSERT INTO public.games VALUES ('RbgXo11td72K', NULL, NULL, NULL, 1798754568529, NULL, NULL);
INSERT INTO public.games VALUES ('5eZq1mnuaFCB', NULL, NULL, NULL, 1798754568475, NULL, NULL);
INSERT INTO public.games VALUES ('LHnQDHfTYbyb', NULL, NULL, NULL, 1798754568526, NULL, NULL);
INSERT INTO public.games VALUES ('t5CsXTyWtJNA', NULL, NULL, NULL, 1798754570782, 'ZnTm1Y1J6m1Q', '{"ended": 1798754570796, "no_show": false, "outcome": "draw"}');
INSERT INTO public.games VALUES ('h7kDNEmLYot6', NULL, NULL, NULL, 1798754570783, 'ZnTm1Y1J6m1Q', '{"ended": 1798754573006, "no_show": true, "outcome": "white"}');
INSERT INTO public.games VALUES ('tGH9zcDp2ytJ', NULL, NULL, NULL, 1798754570800, 'ZnTm1Y1J6m1Q', '{"ended": 1798754573007, "no_show": true, "outcome": "white"}');
INSERT INTO public.migrations VALUES (1);
INSERT INTO public.migrations VALUES (2);
INSERT INTO public.migrations VALUES (3);
INSERT INTO public.pulse VALUES (4565, 1798754573006, '-');
INSERT INTO public.secret VALUES ('b888ab659d25aceb03b01ad464f2bcca5c8ca45c');
INSERT INTO public.tournament_events VALUES ('ZnTm1Y1J6m1Q', 1, 1798754570747, '{"created":[{"name":"Club night","system":"swiss","terms":{"variant":"english","clock":null,"days":null},"rounds":null,"minutes":null,"double":true,"fens":["B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11"],"no_show":2,"round_break":null},"c163ee74aa81f1a1b7d2a2007646e0d51e7a7cda8b1c63c1fb12562087c56be7"]}');
INSERT INTO public.tournament_events VALUES ('ZnTm1Y1J6m1Q', 2, 1798754570751, '{"joined":["Player 1","a34093a85db00acc1c6ab4ffc8e1e2ef733cf8407cc05d3134704c071575a4a1"]}');
INSERT INTO public.tournament_events VALUES ('ZnTm1Y1J6m1Q', 3, 1798754570754, '{"joined":["Player 2","5a196801c0fb1ce999ca8723f681e94ae3d0cd778a7866a1e2f465019736c786"]}');
INSERT INTO public.tournament_events VALUES ('ZnTm1Y1J6m1Q', 4, 1798754570757, '{"joined":["Player 3","6f73db9917b6458d906cf1fb72018eaf4185848ddba80318c75c5962e59e7f4e"]}');
INSERT INTO public.tournament_events VALUES ('ZnTm1Y1J6m1Q', 5, 1798754570760, '{"joined":["Player 4","b0c9637eeff2cb25bb0acf3dd12cda56e509cf9e616e39d5fc736652058be662"]}');
INSERT INTO public.tournament_events VALUES ('ZnTm1Y1J6m1Q', 6, 1798754570762, '{"joined":["Player 5","893b2ed44a2fb26c2a1b31dfd99e3605e5a37093981af65dc261beae07810056"]}');
INSERT INTO public.tournament_events VALUES ('ZnTm1Y1J6m1Q', 7, 1798754570765, '{"reserved":[1,3]}');
INSERT INTO public.tournament_events VALUES ('ZnTm1Y1J6m1Q', 8, 1798754570768, '{"unreserved":3}');
INSERT INTO public.tournament_events VALUES ('ZnTm1Y1J6m1Q', 9, 1798754570771, '{"reserved":[1,2]}');
INSERT INTO public.tournament_events VALUES ('ZnTm1Y1J6m1Q', 10, 1798754570774, '{"entry_set":false}');
INSERT INTO public.tournament_events VALUES ('ZnTm1Y1J6m1Q', 11, 1798754570776, '{"round_break_set":600}');
INSERT INTO public.tournament_events VALUES ('ZnTm1Y1J6m1Q', 12, 1798754570780, '{"round_started":[{"white":1,"black":2,"decider":{"game":"t5CsXTyWtJNA"},"return_of":null},{"white":5,"black":4,"decider":{"game":"h7kDNEmLYot6"},"return_of":null},{"white":3,"black":null,"decider":{"unplayed":"white"},"return_of":null}]}');
INSERT INTO public.tournament_events VALUES ('ZnTm1Y1J6m1Q', 13, 1798754570784, '{"token_replaced":[2,"e8c1add443d66b499e264e8d91b5bf962b208eef81d685df3384d70ca7757efc"]}');
INSERT INTO public.tournament_events VALUES ('ZnTm1Y1J6m1Q', 14, 1798754570789, '{"renamed":[1,"はなこ"]}');
INSERT INTO public.tournament_events VALUES ('ZnTm1Y1J6m1Q', 15, 1798754570794, '{"result_set":[1,"draw"]}');
INSERT INTO public.tournament_events VALUES ('ZnTm1Y1J6m1Q', 16, 1798754570797, '{"paired":[{"white":2,"black":1,"decider":{"game":"tGH9zcDp2ytJ"},"return_of":1}]}');
INSERT INTO public.tournament_events VALUES ('ZnTm1Y1J6m1Q', 17, 1798754573010, '{"paired":[{"white":4,"black":5,"decider":{"unplayed":"black"},"return_of":2}]}');
INSERT INTO public.tournament_events VALUES ('ZnTm1Y1J6m1Q', 18, 1798754573030, '{"attendance_set":[5,"removed"]}');
INSERT INTO public.tournament_events VALUES ('ZnTm1Y1J6m1Q', 19, 1798754573034, '"finished"');
INSERT INTO public.tournaments VALUES ('ZnTm1Y1J6m1Q', 22, NULL, 1798754573037);
ALTER TABLE ONLY public.copies
    ADD CONSTRAINT copies_pkey PRIMARY KEY (holder);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (game, seq);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (game);
ALTER TABLE ONLY public.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.nodes
    ADD CONSTRAINT nodes_pkey PRIMARY KEY (node);
ALTER TABLE ONLY public.presence
    ADD CONSTRAINT presence_pkey PRIMARY KEY (game, side, node);
ALTER TABLE ONLY public.subscriptions
    ADD CONSTRAINT subscriptions_pkey PRIMARY KEY (holder, endpoint);
ALTER TABLE ONLY public.tournament_events
    ADD CONSTRAINT tournament_events_pkey PRIMARY KEY (tournament, seq);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_pkey PRIMARY KEY (tournament);
CREATE INDEX copies_touched ON public.copies USING btree (touched, size);
CREATE INDEX games_challenges ON public.games USING btree (touched) WHERE (label ~~ '% %'::text);
CREATE INDEX games_deadline ON public.games USING btree (deadline) WHERE (deadline IS NOT NULL);
CREATE INDEX games_expiry ON public.games USING btree (expiry) WHERE (expiry IS NOT NULL);
CREATE UNIQUE INDEX games_label ON public.games USING btree (label) WHERE (label IS NOT NULL);
CREATE INDEX games_touched ON public.games USING btree (touched);
CREATE INDEX games_tournament ON public.games USING btree (tournament) WHERE (tournament IS NOT NULL);
CREATE INDEX subscriptions_endpoint ON public.subscriptions USING btree (endpoint);
CREATE INDEX subscriptions_touched ON public.subscriptions USING btree (touched);
CREATE INDEX tournaments_due ON public.tournaments USING btree (due) WHERE (due IS NOT NULL);
CREATE INDEX tournaments_touched ON public.tournaments USING btree (touched);
