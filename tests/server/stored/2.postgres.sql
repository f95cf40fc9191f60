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
INSERT INTO public.events VALUES ('4ijQye3Sitbt', 1, 14, '{"created":{"variant":"english","fen":null,"clock":null,"created":1798198052440,"expiry":1798198054440,"paired":false,"side":"black","host":{"hash":"79562ddaa7ef0f7efad0c62b7314c4c4c9fe70c27a539003addb7ecba1ab78e9","name":"はなこ"},"guest":null}}');
INSERT INTO public.events VALUES ('4ijQye3Sitbt', 2, 33, '{"joined":{"hash":"9b8dfbc3c02dd3b98cd26e731a2e6261b5149eda4fcbd64ff92cb05bb1c1a40d","name":null}}');
INSERT INTO public.events VALUES ('4ijQye3Sitbt', 3, 38, '{"moved":["11-15",0]}');
INSERT INTO public.events VALUES ('4ijQye3Sitbt', 4, 41, '{"moved":["22-18",0]}');
INSERT INTO public.events VALUES ('4ijQye3Sitbt', 5, 45, '{"said":["black","hello"]}');
INSERT INTO public.events VALUES ('4ijQye3Sitbt', 6, 48, '{"offered":["white","draw"]}');
INSERT INTO public.events VALUES ('sq5RFJ5a6z4Y', 1, 52, '{"created":{"variant":"english","fen":null,"clock":{"base":1,"increment":0},"created":1798198052478,"expiry":1798198054478,"paired":false,"side":"black","host":{"hash":"07a2f76f8141c5a142f7272c29fc46bbe3c84a0b76ebdc657b3c88acf7917519","name":"はなこ"},"guest":null}}');
INSERT INTO public.events VALUES ('sq5RFJ5a6z4Y', 2, 58, '{"joined":{"hash":"84d7353369928fb837d777d8d4b7d1a2daade4d601d6ab5e6820ada27c3c38b5","name":null}}');
INSERT INTO public.events VALUES ('sq5RFJ5a6z4Y', 3, 63, '{"moved":["11-15",0]}');
INSERT INTO public.events VALUES ('sq5RFJ5a6z4Y', 4, 69, '{"moved":["22-18",0]}');
INSERT INTO public.events VALUES ('5rC59GWg5bzp', 1, 73, '{"created":{"variant":"english","fen":null,"clock":{"base":600,"increment":5},"created":1798198052499,"expiry":1798198054499,"paired":false,"side":"black","host":{"hash":"34b366d6971096dcd37889611a7f6a6fed7508b8f02c3118bd82f394564820fd","name":"はなこ"},"guest":null}}');
INSERT INTO public.events VALUES ('5rC59GWg5bzp', 2, 79, '{"joined":{"hash":"d0de218281b989053ca42275107d01042ded9adf055aeccd7921ebccc475e8e0","name":null}}');
INSERT INTO public.events VALUES ('5rC59GWg5bzp', 3, 85, '{"moved":["11-15",0]}');
INSERT INTO public.events VALUES ('5rC59GWg5bzp', 4, 90, '{"moved":["22-18",0]}');
INSERT INTO public.events VALUES ('5rC59GWg5bzp', 5, 95, '{"abandoned":"black"}');
INSERT INTO public.events VALUES ('QUzYrUtUPgAn', 1, 100, '{"created":{"variant":"english","fen":null,"clock":null,"created":1798198052526,"expiry":1798198054526,"paired":false,"side":"black","host":{"hash":"0c84c97769a1bbfd1919fbb00d6389b7e9321412443bf3837c355b25277f7ea1","name":"はなこ"},"guest":null}}');
INSERT INTO public.events VALUES ('QUzYrUtUPgAn', 2, 105, '{"joined":{"hash":"aa85e5f4f4403ee7c2bde7a2192a4cde1d0688664909d8ac01e7a7e6b825c21b","name":null}}');
INSERT INTO public.events VALUES ('QUzYrUtUPgAn', 3, 110, '{"moved":["11-15",0]}');
INSERT INTO public.events VALUES ('QUzYrUtUPgAn', 4, 115, '{"moved":["22-18",0]}');
INSERT INTO public.events VALUES ('QUzYrUtUPgAn', 5, 118, '{"offered":["black","draw"]}');
INSERT INTO public.events VALUES ('QUzYrUtUPgAn', 6, 122, '"drawn"');
INSERT INTO public.events VALUES ('PoxpVvqxkh1g', 1, 127, '{"created":{"variant":"english","fen":null,"clock":null,"created":1798198052553,"expiry":1798198054553,"paired":false,"side":"black","host":{"hash":"33109620c530a908e65a4552fc575a8e31007c2a34804428d5ae94c520349e3d","name":"はなこ"},"guest":null}}');
INSERT INTO public.events VALUES ('PoxpVvqxkh1g', 2, 133, '{"joined":{"hash":"1268da02e500a8b63624fe91a1821eac69206aa3e82ccff799876269dde8bc81","name":null}}');
INSERT INTO public.events VALUES ('PoxpVvqxkh1g', 3, 139, '{"moved":["11-15",0]}');
INSERT INTO public.events VALUES ('PoxpVvqxkh1g', 4, 146, '{"moved":["22-18",0]}');
INSERT INTO public.events VALUES ('PoxpVvqxkh1g', 5, 150, '{"offered":["white","takeback"]}');
INSERT INTO public.events VALUES ('PoxpVvqxkh1g', 6, 155, '{"declined":"takeback"}');
INSERT INTO public.events VALUES ('PoxpVvqxkh1g', 7, 159, '{"offered":["white","takeback"]}');
INSERT INTO public.events VALUES ('PoxpVvqxkh1g', 8, 163, '{"tookback":"white"}');
INSERT INTO public.events VALUES ('PoxpVvqxkh1g', 9, 167, '{"resigned":"white"}');
INSERT INTO public.events VALUES ('PoxpVvqxkh1g', 10, 171, '{"offered":["white","rematch"]}');
INSERT INTO public.events VALUES ('hF3N1finxtAi', 1, 176, '{"created":{"variant":"english","fen":null,"clock":null,"created":1798198052602,"expiry":1798198054553,"paired":false,"side":"white","host":{"hash":"33109620c530a908e65a4552fc575a8e31007c2a34804428d5ae94c520349e3d","name":"はなこ"},"guest":{"hash":"1268da02e500a8b63624fe91a1821eac69206aa3e82ccff799876269dde8bc81","name":null}}}');
INSERT INTO public.events VALUES ('PoxpVvqxkh1g', 11, 176, '{"rematched":"hF3N1finxtAi"}');
INSERT INTO public.events VALUES ('NgHdc6aCpEhM', 1, 184, '{"created":{"variant":"russian","fen":"W:Wc3:BKh8,a7","clock":null,"created":1798198052610,"expiry":1798198054610,"paired":false,"side":"black","host":{"hash":"6258cfb7e43d36ed190799121f948b8ba960d44023ce1b7276b5f37e9b0f95a5","name":null},"guest":null}}');
INSERT INTO public.events VALUES ('NgHdc6aCpEhM', 2, 190, '{"joined":{"hash":"1b9c621d1ec1a55a46f097c06c8599541eec836bf491e6b5291fef244ad87d1b","name":null}}');
INSERT INTO public.events VALUES ('NgHdc6aCpEhM', 3, 195, '"aborted"');
INSERT INTO public.events VALUES ('wbuXd6Xyh1bn', 1, 202, '{"created":{"variant":"international","fen":null,"clock":null,"created":1798198052628,"expiry":1798198054628,"paired":true,"side":"white","host":{"hash":"c7922619c05ddb5a83c515d74f5199da3728d86d3f3949cbc323237d2cbbce47","name":null},"guest":null}}');
INSERT INTO public.events VALUES ('sq5RFJ5a6z4Y', 5, 1518, '"flagged"');
INSERT INTO public.events VALUES ('wbuXd6Xyh1bn', 2, 2277, '"expired"');
INSERT INTO public.games VALUES ('4ijQye3Sitbt', NULL, NULL, NULL, 1798198052445);
INSERT INTO public.games VALUES ('5rC59GWg5bzp', NULL, NULL, NULL, 1798198052501);
INSERT INTO public.games VALUES ('QUzYrUtUPgAn', NULL, NULL, NULL, 1798198052528);
INSERT INTO public.games VALUES ('PoxpVvqxkh1g', NULL, NULL, NULL, 1798198052556);
INSERT INTO public.games VALUES ('hF3N1finxtAi', NULL, NULL, NULL, 1798198052605);
INSERT INTO public.games VALUES ('NgHdc6aCpEhM', NULL, NULL, NULL, 1798198052612);
INSERT INTO public.games VALUES ('sq5RFJ5a6z4Y', NULL, NULL, NULL, 1798198052480);
INSERT INTO public.games VALUES ('wbuXd6Xyh1bn', NULL, NULL, NULL, 1798198052630);
INSERT INTO public.migrations VALUES (1);
INSERT INTO public.migrations VALUES (2);
INSERT INTO public.pulse VALUES (3030, 1798198055456, '');
INSERT INTO public.secret VALUES ('78a218fc773c1b6ad1e25d3fd934d3037204dc9f');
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
