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
    touched bigint
);
CREATE TABLE public.migrations (
    version bigint NOT NULL
);
CREATE TABLE public.nodes (
    node text NOT NULL,
    seen bigint NOT NULL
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
INSERT INTO public.events VALUES ('ZeF27VXmuAFP', 1, 60, '{"created":{"variant":"english","fen":null,"clock":null,"created":1798704748070,"expiry":1798704750070,"paired":false,"strangers":false,"side":"black","host":{"hash":"77d6ce3161362b7103190fe7962cfdb6152d54e8882368735d23919d01ebea0e","name":"はなこ"},"guest":null}}');
INSERT INTO public.events VALUES ('ZeF27VXmuAFP', 2, 128, '{"joined":{"hash":"12391d1d46f2113d4620b92804aaf7f3a8864abfda7d4d820bac56d644ff66b0","name":null}}');
INSERT INTO public.events VALUES ('ZeF27VXmuAFP', 3, 148, '{"moved":["11-15",0]}');
INSERT INTO public.events VALUES ('ZeF27VXmuAFP', 4, 158, '{"moved":["22-18",0]}');
INSERT INTO public.events VALUES ('ZeF27VXmuAFP', 5, 172, '{"said":["black","hello"]}');
INSERT INTO public.events VALUES ('ZeF27VXmuAFP', 6, 192, '{"offered":["white","draw"]}');
INSERT INTO public.events VALUES ('dE4rDoQ2Lgbk', 1, 208, '{"created":{"variant":"english","fen":null,"clock":{"base":1,"increment":0},"created":1798704748218,"expiry":1798704750218,"paired":false,"strangers":false,"side":"black","host":{"hash":"f581b73439e13f7d1b460a906df6498039112e0ba8a40bfe994da9769fd4c8d3","name":"はなこ"},"guest":null}}');
INSERT INTO public.events VALUES ('dE4rDoQ2Lgbk', 2, 233, '{"joined":{"hash":"5107565e96abc133bcaa5d4ba63399bba25a43d209115813c96b2fe54a7c635a","name":null}}');
INSERT INTO public.events VALUES ('dE4rDoQ2Lgbk', 3, 254, '{"opened":"11-15"}');
INSERT INTO public.events VALUES ('dE4rDoQ2Lgbk', 4, 294, '{"moved":["22-18",0]}');
INSERT INTO public.events VALUES ('W5fUcesub8jn', 1, 310, '{"created":{"variant":"english","fen":null,"clock":{"base":600,"increment":5},"created":1798704748320,"expiry":1798704750320,"paired":false,"strangers":false,"side":"black","host":{"hash":"6014a193e51e7aa78e7ce321c43fdece7345f6f119fa9e8dfcdfc57d0877e8f8","name":"はなこ"},"guest":null}}');
INSERT INTO public.events VALUES ('W5fUcesub8jn', 2, 334, '{"joined":{"hash":"2de1f55fde10253b7efc7a1882b7d25c0d8461dc9f56f7b883afcc33e110094e","name":null}}');
INSERT INTO public.events VALUES ('W5fUcesub8jn', 3, 343, '{"opened":"11-15"}');
INSERT INTO public.events VALUES ('W5fUcesub8jn', 4, 364, '{"moved":["22-18",0]}');
INSERT INTO public.events VALUES ('W5fUcesub8jn', 5, 387, '{"abandoned":"black"}');
INSERT INTO public.events VALUES ('LALt6Yjut3Xz', 1, 399, '{"created":{"variant":"english","fen":null,"clock":null,"created":1798704748409,"expiry":1798704750409,"paired":false,"strangers":false,"side":"black","host":{"hash":"e1bf994d02f71bdc376abf8d05aedb47304ce7d46672c31a460da59a7356b332","name":"はなこ"},"guest":null}}');
INSERT INTO public.events VALUES ('LALt6Yjut3Xz', 2, 430, '{"joined":{"hash":"a2e5f07113f107fc771361e207652f8b8076f36e18103331c3931bd259beb874","name":null}}');
INSERT INTO public.events VALUES ('LALt6Yjut3Xz', 3, 439, '{"moved":["11-15",0]}');
INSERT INTO public.events VALUES ('LALt6Yjut3Xz', 4, 456, '{"moved":["22-18",0]}');
INSERT INTO public.events VALUES ('LALt6Yjut3Xz', 5, 482, '{"offered":["black","draw"]}');
INSERT INTO public.events VALUES ('LALt6Yjut3Xz', 6, 504, '"drawn"');
INSERT INTO public.events VALUES ('KBMSdBnQ4Aep', 1, 532, '{"created":{"variant":"english","fen":null,"clock":null,"created":1798704748542,"expiry":1798704750542,"paired":false,"strangers":false,"side":"black","host":{"hash":"422e3d0fa9aa94b857e1e4b388ea82d404d7a5edad995349e3e53a228f5b2844","name":"はなこ"},"guest":null}}');
INSERT INTO public.events VALUES ('KBMSdBnQ4Aep', 2, 567, '{"joined":{"hash":"c1df8b5adcb2b69f4e91d82452b82c90be0a9533fb477a1d561c838981b78d0d","name":null}}');
INSERT INTO public.events VALUES ('KBMSdBnQ4Aep', 3, 580, '{"moved":["11-15",0]}');
INSERT INTO public.events VALUES ('KBMSdBnQ4Aep', 4, 607, '{"moved":["22-18",0]}');
INSERT INTO public.events VALUES ('KBMSdBnQ4Aep', 5, 624, '{"offered":["white","takeback"]}');
INSERT INTO public.events VALUES ('KBMSdBnQ4Aep', 6, 640, '{"rejected":"takeback"}');
INSERT INTO public.events VALUES ('KBMSdBnQ4Aep', 7, 657, '{"offered":["white","takeback"]}');
INSERT INTO public.events VALUES ('KBMSdBnQ4Aep', 8, 675, '{"declined":"takeback"}');
INSERT INTO public.events VALUES ('KBMSdBnQ4Aep', 9, 701, '{"offered":["white","takeback"]}');
INSERT INTO public.events VALUES ('KBMSdBnQ4Aep', 10, 714, '{"tookback":"white"}');
INSERT INTO public.events VALUES ('KBMSdBnQ4Aep', 11, 743, '{"resigned":"white"}');
INSERT INTO public.events VALUES ('KBMSdBnQ4Aep', 12, 764, '{"offered":["white","rematch"]}');
INSERT INTO public.events VALUES ('vUqimLvioTjQ', 1, 778, '{"created":{"variant":"english","fen":null,"clock":null,"created":1798704748788,"expiry":1798704750542,"paired":false,"strangers":false,"side":"white","host":{"hash":"422e3d0fa9aa94b857e1e4b388ea82d404d7a5edad995349e3e53a228f5b2844","name":"はなこ"},"guest":{"hash":"c1df8b5adcb2b69f4e91d82452b82c90be0a9533fb477a1d561c838981b78d0d","name":null}}}');
INSERT INTO public.events VALUES ('KBMSdBnQ4Aep', 13, 778, '{"rematched":"vUqimLvioTjQ"}');
INSERT INTO public.events VALUES ('XGgGuZESo4sS', 1, 835, '{"created":{"variant":"russian","fen":"W:Wc3:BKh8,a7","clock":null,"created":1798704748845,"expiry":1798704750845,"paired":false,"strangers":false,"side":"black","host":{"hash":"3ecfc787663ce68c4616ef0e7250d2f1a863a4ad6e97ad3c768caa1a865448bd","name":null},"guest":null}}');
INSERT INTO public.events VALUES ('XGgGuZESo4sS', 2, 854, '{"joined":{"hash":"0e0a246db85f4ea30e481457f71c5ee9c9de8b36a3c4f6885ca7a0d250a3a57f","name":null}}');
INSERT INTO public.events VALUES ('XGgGuZESo4sS', 3, 873, '"aborted"');
INSERT INTO public.events VALUES ('ZUsurEdDxxeB', 1, 905, '{"created":{"variant":"international","fen":null,"clock":null,"created":1798704748915,"expiry":1798704750915,"paired":true,"strangers":true,"side":"white","host":{"hash":"78e1bf71070a4ea5ae93ac2b952df61b43e7b1b735990861f7181623e9089732","name":null},"guest":null}}');
INSERT INTO public.events VALUES ('dE4rDoQ2Lgbk', 5, 1561, '"flagged"');
INSERT INTO public.events VALUES ('ZUsurEdDxxeB', 2, 3114, '"expired"');
INSERT INTO public.games VALUES ('ZeF27VXmuAFP', NULL, NULL, NULL, 1798704748089);
INSERT INTO public.games VALUES ('W5fUcesub8jn', NULL, NULL, NULL, 1798704748333);
INSERT INTO public.games VALUES ('LALt6Yjut3Xz', NULL, NULL, NULL, 1798704748413);
INSERT INTO public.games VALUES ('KBMSdBnQ4Aep', NULL, NULL, NULL, 1798704748558);
INSERT INTO public.games VALUES ('vUqimLvioTjQ', NULL, NULL, NULL, 1798704748814);
INSERT INTO public.games VALUES ('XGgGuZESo4sS', NULL, NULL, NULL, 1798704748847);
INSERT INTO public.games VALUES ('dE4rDoQ2Lgbk', NULL, NULL, NULL, 1798704748228);
INSERT INTO public.games VALUES ('ZUsurEdDxxeB', NULL, NULL, NULL, 1798704748920);
INSERT INTO public.migrations VALUES (1);
INSERT INTO public.migrations VALUES (2);
INSERT INTO public.migrations VALUES (3);
INSERT INTO public.pulse VALUES (3859, 1798704751869, '');
INSERT INTO public.secret VALUES ('52e4a5fe776dd066bed0b479f0402be019d0f4a8');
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
CREATE INDEX games_deadline ON public.games USING btree (deadline) WHERE (deadline IS NOT NULL);
CREATE INDEX games_expiry ON public.games USING btree (expiry) WHERE (expiry IS NOT NULL);
CREATE UNIQUE INDEX games_label ON public.games USING btree (label) WHERE (label IS NOT NULL);
CREATE INDEX games_touched ON public.games USING btree (touched);
