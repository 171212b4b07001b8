--
-- PostgreSQL database dump
--

\restrict ka40ZhFDaQlLXLhiN6fWvP8A44kKPnLPx3ZJ4DjB40oFs71ewHQ5lVObVA4mFQC

-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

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

--
-- Name: chat; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.chat (
    code text NOT NULL COLLATE pg_catalog."C",
    number integer NOT NULL,
    text text NOT NULL
);


--
-- Name: claims; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.claims (
    match_id text NOT NULL,
    number integer NOT NULL,
    text text NOT NULL
);


--
-- Name: matches; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.matches (
    id text NOT NULL,
    status text NOT NULL,
    expires_at bigint NOT NULL,
    head text NOT NULL
);


--
-- Name: moves; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.moves (
    match_id text NOT NULL,
    number integer NOT NULL,
    text text NOT NULL
);


--
-- Name: probe; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.probe (
    id integer NOT NULL,
    count bigint NOT NULL
);


--
-- Name: schema_version; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.schema_version (
    version integer NOT NULL
);


--
-- Name: tables; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tables (
    code text NOT NULL COLLATE pg_catalog."C",
    revision bigint NOT NULL,
    expires_at bigint NOT NULL,
    match_id text,
    body text NOT NULL
);


--
-- Data for Name: chat; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.chat (code, number, text) FROM stdin;
WTJTNR	1	{"id":1,"by":2,"name":"Bö '李'","text":"\\"; -- <b>⛏</b> \\\\ 李"}
TKBNRT	1	{"id":1,"by":2,"name":"Bö '李'","text":"\\"; -- <b>⛏</b> \\\\ 李"}
SDNMJZ	1	{"id":1,"by":2,"name":"Bö '李'","text":"\\"; -- <b>⛏</b> \\\\ 李"}
JPHGTJ	1	{"id":1,"by":2,"name":"Bö '李'","text":"\\"; -- <b>⛏</b> \\\\ 李"}
PMBKPH	1	{"id":1,"by":2,"name":"Bö '李'","text":"\\"; -- <b>⛏</b> \\\\ 李"}
ZZZXGT	1	{"id":1,"by":2,"name":"Bö '李'","text":"\\"; -- <b>⛏</b> \\\\ 李"}
SZTWZS	1	{"id":1,"by":2,"name":"Bö '李'","text":"\\"; -- <b>⛏</b> \\\\ 李"}
SZXSFM	1	{"id":1,"by":2,"name":"Bö '李'","text":"\\"; -- <b>⛏</b> \\\\ 李"}
JSGPTS	1	{"id":1,"by":2,"name":"Bö '李'","text":"\\"; -- <b>⛏</b> \\\\ 李"}
FWPJGT	1	{"id":1,"by":2,"name":"Bö '李'","text":"\\"; -- <b>⛏</b> \\\\ 李"}
BBXJFB	1	{"id":1,"by":2,"name":"Bö '李'","text":"\\"; -- <b>⛏</b> \\\\ 李"}
KGFZBS	1	{"id":1,"by":2,"name":"Bö '李'","text":"\\"; -- <b>⛏</b> \\\\ 李"}
\.


--
-- Data for Name: claims; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.claims (match_id, number, text) FROM stdin;
40b742f80381412989e1ea68fe3a1ea8	0	{"about":"-4,-4","says":"exit","by":1,"after":0}
b2f108d5fd94d170af30615fb0c5a8c5	0	{"about":"8,-2","says":"gold","round":1,"by":1,"after":0}
4c4f579c10b408f5a0872649f694a256	0	{"about":"8,-2","says":"gold","round":1,"by":1,"after":0}
e86d1131f43bd895960cc0e8a907c367	0	{"about":"-2,-2","says":"exit","by":1,"after":0}
ff4895825f88df3f88e7011e6450c15a	0	{"about":"8,-2","says":"gold","round":1,"by":1,"after":0}
850dab7eb9e16530c7ff47cddef3cf07	0	{"about":"-2,-2","says":"exit","by":1,"after":0}
5d11bc489bd429245463462b4bb886c8	0	{"about":"8,-2","says":"gold","round":1,"by":1,"after":0}
ff4895825f88df3f88e7011e6450c15a	1	{"about":"8,-2","says":"not-gold","round":1,"by":2,"after":2}
b2f108d5fd94d170af30615fb0c5a8c5	1	{"about":"8,-2","says":"not-gold","round":1,"by":2,"after":2}
5d11bc489bd429245463462b4bb886c8	1	{"about":0,"says":"blue","round":1,"by":3,"after":4}
ff4895825f88df3f88e7011e6450c15a	2	{"about":"8,2","says":"not-gold","round":1,"by":2,"after":5}
4c4f579c10b408f5a0872649f694a256	1	{"about":"8,-2","says":"not-gold","round":1,"by":4,"after":4}
5d11bc489bd429245463462b4bb886c8	2	{"about":"8,-2","says":"gold","round":1,"by":2,"after":7}
40b742f80381412989e1ea68fe3a1ea8	1	{"about":"-4,4","says":"not-exit","by":2,"after":16}
4c4f579c10b408f5a0872649f694a256	2	{"about":"8,2","says":"not-gold","round":1,"by":2,"after":12}
4c4f579c10b408f5a0872649f694a256	3	{"about":"8,-2","says":"gold","round":1,"by":2,"after":17}
4c4f579c10b408f5a0872649f694a256	4	{"about":"8,-2","says":"gold","round":1,"by":3,"after":23}
5d11bc489bd429245463462b4bb886c8	3	{"about":"8,0","says":"not-gold","round":1,"by":2,"after":31}
b2f108d5fd94d170af30615fb0c5a8c5	2	{"about":"8,2","says":"gold","round":1,"by":2,"after":35}
850dab7eb9e16530c7ff47cddef3cf07	1	{"about":"-2,-2","says":"not-exit","by":2,"after":37}
ff4895825f88df3f88e7011e6450c15a	3	{"about":"8,0","says":"gold","round":1,"by":2,"after":38}
5d11bc489bd429245463462b4bb886c8	4	{"about":"8,0","says":"gold","round":1,"by":3,"after":44}
eed0b5bc3a0b306996bbc1607eb7f7f8	0	{"about":"8,-2","says":"gold","round":1,"by":1,"after":0}
eed0b5bc3a0b306996bbc1607eb7f7f8	1	{"about":"8,-2","says":"not-gold","round":1,"by":2,"after":3}
249074cfce93d4d739a0711c64c732bd	0	{"about":"8,-2","says":"gold","round":1,"by":1,"after":0}
249074cfce93d4d739a0711c64c732bd	1	{"about":"8,-2","says":"gold","round":1,"by":2,"after":9}
5d11bc489bd429245463462b4bb886c8	5	{"about":"8,-2","says":"gold","round":2,"by":3,"after":90}
5d11bc489bd429245463462b4bb886c8	6	{"about":"8,2","says":"gold","round":2,"by":3,"after":106}
5d11bc489bd429245463462b4bb886c8	7	{"about":0,"says":"geologist","round":2,"by":3,"after":130}
9644b0d7fc1bf2095f2623ad7979f6a3	0	{"about":"8,-2","says":"gold","round":1,"by":1,"after":0}
0fd5a58d1a7fe042506e7250b86dfcf9	0	{"about":"-4,-4","says":"exit","by":1,"after":0}
fb542df1597a12d1731adfc0d1505d96	0	{"about":"-2,-2","says":"exit","by":1,"after":0}
\.


--
-- Data for Name: matches; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.matches (id, status, expires_at, head) FROM stdin;
b2f108d5fd94d170af30615fb0c5a8c5	over	2113642223744	{"format":1,"game":"saboteur","version":1,"seats":3,"options":{"bounds":"confined","payout":"players","brokenToolsForfeit":false,"rounds":1},"content":{"start":"NESW","goals":{"gold":"NESW","stone-ne":"NE","stone-nw":"NW"},"goalDistance":8,"cards":{"NS":4,"EW":3,"ES":4,"SW":5,"NES":5,"NEW":5,"NESW":5,"S":1,"W":1,"N/S":1,"E/W":1,"E/S":1,"S/W":1,"N/E/S":1,"N/E/W":1,"N/E/S/W":1,"break-pick":3,"break-lamp":3,"break-cart":3,"repair-pick":2,"repair-lamp":2,"repair-cart":2,"repair-pick-lamp":1,"repair-pick-cart":1,"repair-lamp-cart":1,"map":6,"rockfall":3},"setAside":0,"nuggets":[16,8,4],"deals":[{"upTo":3,"roles":{"saboteur":1,"digger":3},"hand":6},{"upTo":4,"roles":{"saboteur":1,"digger":4},"hand":6},{"upTo":5,"roles":{"saboteur":2,"digger":4},"hand":6},{"upTo":6,"roles":{"saboteur":2,"digger":5},"hand":5},{"upTo":7,"roles":{"saboteur":3,"digger":5},"hand":5},{"upTo":8,"roles":{"saboteur":3,"digger":6},"hand":4},{"upTo":9,"roles":{"saboteur":3,"digger":7},"hand":4},{"upTo":10,"roles":{"saboteur":4,"digger":7},"hand":4}]},"seed":"2a1359ed2ca1a4f56c31f7793ef31f1804e2ebc776ebb5b828fd84fd0e6dda37","entropy":["730461340eef21265fe395bf4403c21658f7ee16f675213cd4172e0024b6daf2","db633b96dd8c113eb6387dff79c8d92ae5843e4fe18d55acfd189ab8fd46b186",""],"names":["Ann","Bö '李'","Flint"]}
4c4f579c10b408f5a0872649f694a256	over	2113642224321	{"format":1,"game":"saboteur","version":1,"seats":5,"options":{"bounds":"confined","payout":"players","brokenToolsForfeit":false,"rounds":3},"content":{"start":"NESW","goals":{"gold":"NESW","stone-ne":"NE","stone-nw":"NW"},"goalDistance":8,"cards":{"NS":4,"EW":3,"ES":4,"SW":5,"NES":5,"NEW":5,"NESW":5,"S":1,"W":1,"N/S":1,"E/W":1,"E/S":1,"S/W":1,"N/E/S":1,"N/E/W":1,"N/E/S/W":1,"break-pick":3,"break-lamp":3,"break-cart":3,"repair-pick":2,"repair-lamp":2,"repair-cart":2,"repair-pick-lamp":1,"repair-pick-cart":1,"repair-lamp-cart":1,"map":6,"rockfall":3},"setAside":0,"nuggets":[16,8,4],"deals":[{"upTo":3,"roles":{"saboteur":1,"digger":3},"hand":6},{"upTo":4,"roles":{"saboteur":1,"digger":4},"hand":6},{"upTo":5,"roles":{"saboteur":2,"digger":4},"hand":6},{"upTo":6,"roles":{"saboteur":2,"digger":5},"hand":5},{"upTo":7,"roles":{"saboteur":3,"digger":5},"hand":5},{"upTo":8,"roles":{"saboteur":3,"digger":6},"hand":4},{"upTo":9,"roles":{"saboteur":3,"digger":7},"hand":4},{"upTo":10,"roles":{"saboteur":4,"digger":7},"hand":4}]},"seed":"b56085f5cfe0070aee197ff2066b252b0d0c31a4f0d9d39fa577fc1f0f7c7817","entropy":["89499085681b13887d2062e5140d87b7b784f62cba72d6ec0679a531ddbb187d","c848c42a1b44477b9e9f25c17beca40d078926d60e87f70968c36cc651733d68","","",""],"names":["Ann","Bö '李'","Marl","Tuff","Cinder"]}
e86d1131f43bd895960cc0e8a907c367	over	2113642229168	{"format":1,"game":"dark-cave","version":1,"mods":[{"id":"lower-deeps","kind":"code","hash":"0dd15cee10530784"},{"id":"short-shift","kind":"data","hash":"147518fdd978dfc4"}],"seats":2,"options":{"lindworm":"turn","vein":"choice","freshAxe":true},"content":{"start":"NESW+ladder","goals":{"exit":"NESW+exit","ladder":"NE+ladder","hole":"NW+hole","vein":"NES+vein"},"levels":[{"NESW":2,"NES":2,"NEW":2,"NS":1,"EW":1,"ES":1,"SW":1,"NESW+hole":1,"NES+hole":1,"NEW+hole":1,"ES+hole":1,"SW+ladder":1,"NS+bridge/EW":1,"EW+bridge/NS":1,"NE-.+tunnel-SW":1,"NW-.+tunnel-ES":1,"peek":4,"rockfall":1,"web":1,"boots":1,"axe":1,"rat":1,"lindworm":1,"goblin":1,"pickpocket":2,"bat":1,"NEW+runes":1,"NS+runes":1,"N-EW+vein-S":2,"NESW+ladder":1},{"NE-SW":1,"NW-ES":1,"NE-S":2,"N-EW":2,"NS-E":1,"NW-S":1,"N-ES+hole":1,"NW+hole-E":1,"N+hole-SW":1,"NW-E+ladder":1,"NW-S+ladder":1,"NE-W+vein":1,"N-E-.+tunnel-S-W":2,"N-W-.+tunnel-S-E":1,"peek":2,"rockfall":1,"swap":1,"web":1,"boots":1,"axe":1,"rat":1,"lindworm":1,"goblin":1,"pickpocket":1,"bat":2,"N-SW+runes":1,"NS+vein/EW":2},{"N-EW-S":1,"E-NS-W":1,"N-E-S":2,"E-N-W":2,"NE-.-SW":1,"NW-.-ES":1,"N-W+hole-S":1,"E-S+hole-W":1,"N-E+ladder-W":1,"E-S+vein-W":1,"N-.+bridge-S/E-.-W":1,"E-.+bridge-W/N-.-S":1,"rockfall":1,"swap":1,"web":1,"boots":1,"axe":1,"rat":3,"lindworm":2,"goblin":2}],"removedPerLevel":5,"gold":2,"steps":{"dwarf":4,"rat":3,"lindworm":4,"goblin":5,"bat":5},"deals":[{"upTo":2,"roles":["yellow","blue"],"rolesShown":true,"goalDistance":2,"hand":[5]},{"upTo":4,"roles":["yellow","yellow","yellow-saboteur","blue","blue","blue-saboteur"],"rolesShown":false,"goalDistance":2,"hand":[5]},{"upTo":5,"roles":["yellow","yellow","yellow","yellow-saboteur","blue","blue","blue","blue-saboteur"],"rolesShown":false,"goalDistance":2,"hand":[4,1]},{"upTo":6,"roles":["yellow","yellow","yellow","yellow-saboteur","blue","blue","blue","blue-saboteur"],"rolesShown":false,"goalDistance":2,"hand":[4,1]},{"upTo":8,"roles":["yellow","yellow","yellow","yellow-saboteur","blue","blue","blue","blue-saboteur"],"rolesShown":false,"goalDistance":2,"hand":[3,2]}]},"seed":"1b4c7a2c388d0121a9cb944f4477ee6dd210374da306e92e26b8eca8661b2b19","entropy":["fa43f00227ff2a5169ad095c5b6f94904fffb8cf41bd6a6a52fbec9eac392b94","b3d469c99d3a3d62f2a5fd71460ef2a228b96c9a9921dd6730ef18d9dd3daf4b"],"names":["Ann","Bö '李'"]}
40b742f80381412989e1ea68fe3a1ea8	over	2113642229569	{"format":1,"game":"dark-cave","version":1,"seats":3,"options":{"lindworm":"turn","vein":"choice","freshAxe":true},"content":{"start":"NESW+ladder","goals":{"exit":"NESW+exit","ladder":"NE+ladder","hole":"NW+hole","vein":"NES+vein"},"levels":[{"NESW":2,"NES":2,"NEW":2,"NS":1,"EW":1,"ES":1,"SW":1,"NESW+hole":1,"NES+hole":1,"NEW+hole":1,"ES+hole":1,"SW+ladder":1,"NS+bridge/EW":1,"EW+bridge/NS":1,"NE-.+tunnel-SW":1,"NW-.+tunnel-ES":1,"peek":3,"rockfall":1,"web":1,"boots":1,"axe":1,"rat":1,"lindworm":1,"goblin":1},{"NE-SW":1,"NW-ES":1,"NE-S":2,"N-EW":2,"NS-E":1,"NW-S":1,"N-ES+hole":1,"NW+hole-E":1,"N+hole-SW":1,"NW-E+ladder":1,"NW-S+ladder":1,"NE-W+vein":1,"N-E-.+tunnel-S-W":2,"N-W-.+tunnel-S-E":1,"peek":2,"rockfall":1,"swap":1,"web":1,"boots":1,"axe":1,"rat":1,"lindworm":1,"goblin":1},{"N-EW-S":1,"E-NS-W":1,"N-E-S":2,"E-N-W":2,"NE-.-SW":1,"NW-.-ES":1,"N-W+hole-S":1,"E-S+hole-W":1,"N-E+ladder-W":1,"E-S+vein-W":1,"N-.+bridge-S/E-.-W":1,"E-.+bridge-W/N-.-S":1,"rockfall":1,"swap":1,"web":1,"boots":1,"axe":1,"rat":3,"lindworm":2,"goblin":2}],"removedPerLevel":5,"gold":3,"steps":{"dwarf":3,"rat":3,"lindworm":4,"goblin":5},"deals":[{"upTo":2,"roles":["yellow","blue"],"rolesShown":true,"goalDistance":4,"hand":[5]},{"upTo":4,"roles":["yellow","yellow","yellow-saboteur","yellow-saboteur"],"rolesShown":false,"goalDistance":4,"hand":[5]},{"upTo":5,"roles":["yellow","yellow","yellow","yellow-saboteur","blue","blue","blue","blue-saboteur"],"rolesShown":false,"goalDistance":4,"hand":[4,1]},{"upTo":6,"roles":["yellow","yellow","yellow","yellow-saboteur","blue","blue","blue","blue-saboteur"],"rolesShown":false,"goalDistance":3,"hand":[4,1]},{"upTo":8,"roles":["yellow","yellow","yellow","yellow-saboteur","blue","blue","blue","blue-saboteur"],"rolesShown":false,"goalDistance":3,"hand":[3,2]}]},"seed":"510e98120668e91ca2f8945c04ec7c7cd4d4fd30cd15c6e7bb661faff662e91e","entropy":["bc7b17379bd9b59eb6021a99ebba12e68175339c984cbc0d9beb82f3c95035c1","cfb50b454546970b1f0e2808bdf2a9aa39e0f7597e4656184372cd84b55178da",""],"names":["Ann","Bö '李'","Ochre"]}
850dab7eb9e16530c7ff47cddef3cf07	over	2113642231215	{"format":1,"game":"dark-cave","version":1,"mods":[{"id":"short-shift","kind":"data","hash":"147518fdd978dfc4"}],"seats":3,"options":{"lindworm":"turn","vein":"choice","freshAxe":true},"content":{"start":"NESW+ladder","goals":{"exit":"NESW+exit","ladder":"NE+ladder","hole":"NW+hole","vein":"NES+vein"},"levels":[{"NESW":2,"NES":2,"NEW":2,"NS":1,"EW":1,"ES":1,"SW":1,"NESW+hole":1,"NES+hole":1,"NEW+hole":1,"ES+hole":1,"SW+ladder":1,"NS+bridge/EW":1,"EW+bridge/NS":1,"NE-.+tunnel-SW":1,"NW-.+tunnel-ES":1,"peek":4,"rockfall":1,"web":1,"boots":1,"axe":1,"rat":1,"lindworm":1,"goblin":1,"N-EW+vein-S":2,"NESW+ladder":1},{"NE-SW":1,"NW-ES":1,"NE-S":2,"N-EW":2,"NS-E":1,"NW-S":1,"N-ES+hole":1,"NW+hole-E":1,"N+hole-SW":1,"NW-E+ladder":1,"NW-S+ladder":1,"NE-W+vein":1,"N-E-.+tunnel-S-W":2,"N-W-.+tunnel-S-E":1,"peek":2,"rockfall":1,"swap":1,"web":1,"boots":1,"axe":1,"rat":1,"lindworm":1,"goblin":1,"NS+vein/EW":2},{"N-EW-S":1,"E-NS-W":1,"N-E-S":2,"E-N-W":2,"NE-.-SW":1,"NW-.-ES":1,"N-W+hole-S":1,"E-S+hole-W":1,"N-E+ladder-W":1,"E-S+vein-W":1,"N-.+bridge-S/E-.-W":1,"E-.+bridge-W/N-.-S":1,"rockfall":1,"swap":1,"web":1,"boots":1,"axe":1,"rat":3,"lindworm":2,"goblin":2}],"removedPerLevel":5,"gold":2,"steps":{"dwarf":4,"rat":3,"lindworm":4,"goblin":5},"deals":[{"upTo":2,"roles":["yellow","blue"],"rolesShown":true,"goalDistance":2,"hand":[5]},{"upTo":4,"roles":["yellow","yellow","yellow-saboteur","blue","blue","blue-saboteur"],"rolesShown":false,"goalDistance":2,"hand":[5]},{"upTo":5,"roles":["yellow","yellow","yellow","yellow-saboteur","blue","blue","blue","blue-saboteur"],"rolesShown":false,"goalDistance":2,"hand":[4,1]},{"upTo":6,"roles":["yellow","yellow","yellow","yellow-saboteur","blue","blue","blue","blue-saboteur"],"rolesShown":false,"goalDistance":2,"hand":[4,1]},{"upTo":8,"roles":["yellow","yellow","yellow","yellow-saboteur","blue","blue","blue","blue-saboteur"],"rolesShown":false,"goalDistance":2,"hand":[3,2]}]},"seed":"944a51720463082272d9d470acc76e0b988d83119a676233b3fc776475b95de3","entropy":["7843caff006cecde103ad30cdbbcce27b42b69d6740ee5feaf1805f01f25205f","5c6ca19da9bb7b19483205cc7b35d95069956d550ffafcfb4758b722047bf57c",""],"names":["Ann","Bö '李'","Basalt"]}
ea330d62e8ec0c6d7599b83edd182b68	over	2113642236892	{"format":1,"game":"caverns","version":1,"seats":3,"options":{"events":true,"deadly":false,"quest":false,"adventure":null,"windows":"short"},"content":{"deck":{"feint":2,"jab":8,"slash":9,"hew":8,"smash":6,"cleave":5,"deathblow":2,"stab-and-grab":3,"ugly":3,"set-up":3,"backstab":3,"shield-bash":3,"wild-swing":3,"critical-miss":3,"trip":4,"war-cry":2,"jostle":2,"mixed-signals":2,"smoke":2,"not-so-fast":3,"counter-strike":3,"dodge":2,"human-shield":1,"potion":4,"elixir":2,"iron-skin":1,"haste":1,"might":2,"fire-flask":1,"satchel":1},"bonuses":[0,0,0,0,0,0,3,3,5],"creatures":{"ogre":{"life":[200,275,340,405],"prestige":3,"prey":"hardest","damage":[30,40,50,55]},"troll":{"life":[200,275,340,405],"prestige":4,"prey":"softest","damage":[30,40,50,55]},"mimic":{"life":[180,250,310,370],"prestige":2,"prey":"richest","damage":[25,30,35,40]},"powder-beetle":{"life":[170,240,295,350],"prestige":4,"prey":"last","damage":[25,30,35,40]},"mirror-knight":{"life":[180,250,310,370],"prestige":4,"prey":2,"damage":[30,40,50,55]},"golem":{"life":[200,275,340,405],"prestige":4,"prey":"softest","damage":[30,40,50,55]},"wisp":{"life":[90,125,155,185],"prestige":3,"prey":"leader","damage":[25,30,35,40]},"gold-goblin":{"life":[190,265,325,390],"prestige":3,"prey":"nobody","damage":0},"dragon":{"life":[270,375,465,555],"prestige":6,"prey":"everyone","damage":20},"gorgon":{"life":[170,240,295,350],"prestige":4,"prey":"first-hitter","damage":[25,30,35,40]},"vampire":{"life":[180,250,310,370],"prestige":4,"prey":"weakest","damage":[25,30,35,40]},"minotaur":{"life":[205,290,355,425],"prestige":2,"prey":1,"damage":[25,30,35,40]},"penitent":{"life":[145,200,250,295],"prestige":-1,"prey":"everyone","damage":10},"thantigist":{"life":[180,250,310,370],"prestige":3,"prey":"leader","damage":[30,40,50,55]},"ragnarok":{"life":[250,350,435,520],"prestige":6,"prey":"front-half","damage":35},"barrier-magus":{"life":[135,190,235,280],"prestige":5,"prey":"hardest","damage":[45,65,75,85]},"alpha-wolf":{"life":[80,115,140,165],"prestige":3,"prey":"weakest","damage":[15,20,25,30]},"wolf":{"life":[35,50,60,75],"prestige":1,"prey":"last","damage":[10,10,10,15]},"hydra-head":{"life":[55,75,95,110],"prestige":2,"prey":"hardest","damage":[10,10,10,15]},"drone":{"life":30,"prestige":4,"prey":1,"damage":5},"skeleton":{"life":50,"prestige":0,"prey":1,"damage":5},"risen":{"life":100,"prestige":2,"prey":"nobody","damage":0},"emperor-lich":{"life":[160,225,280,335],"prestige":6,"prey":"everyone","damage":15},"barrier":{"life":[55,75,95,110],"prestige":0,"prey":"nobody","damage":10},"scavenger":{"life":[35,50,60,75],"prestige":2,"prey":"weakest","damage":[10,10,10,15]}},"encounters":{"ogre":{"creatures":["ogre"]},"troll":{"creatures":["troll"]},"mimic":{"creatures":["mimic"]},"powder-beetle":{"creatures":["powder-beetle"]},"mirror-knight":{"creatures":["mirror-knight"]},"golem":{"creatures":["golem"]},"wisp":{"creatures":["wisp"]},"gold-goblin":{"creatures":["gold-goblin"]},"dragon":{"creatures":["dragon"]},"gorgon":{"creatures":["gorgon"]},"vampire":{"creatures":["vampire"]},"minotaur":{"creatures":["minotaur"]},"penitent":{"creatures":["penitent"]},"thantigist":{"creatures":["thantigist"]},"ragnarok":{"creatures":["ragnarok"]},"barrier-magus":{"creatures":["barrier-magus"]},"wolf-pack":{"creatures":["alpha-wolf","wolf","wolf"]},"hydra":{"creatures":["hydra-head","hydra-head","hydra-head"]},"hivemind":{"creatures":["drone"]},"emperor-lich":{"creatures":["emperor-lich"],"final":true},"pendulum-hall":{"creatures":[]},"rope-bridge":{"creatures":[]},"champions-door":{"creatures":[]},"shrine":{"creatures":[]},"blood-altar":{"creatures":[]}},"events":{"fog-of-war":{"track":[1,2,3,4,5,6,7,8,9,10]},"shifting-floor":{"track":[2,4,6,8,9,10]},"whirlwind":{"track":[2,3,5,7,9]},"underdog":{"track":[4,5,6,7,8,9]},"scavenger":{"track":[1,2,3,4,5,6]},"hush":{"track":[1,3,5,7,10]},"ambush":{"track":[1,2,3,4,5,6,7],"starred":true},"frenzy":{"track":[2,4,6,8,10],"starred":true},"cave-in":{"track":[3,5,7,9,10],"starred":true},"heavy-hand":{"track":[1,2,3,4,5,6]},"light-touch":{"track":[1,2,3,5,7]},"scars":{"track":[1,2,4,6,8]},"kingmaker":{"track":[1,3,4,5,7,8]},"clean-kill":{"track":[1,2,3,4,6,7]},"trickster":{"track":[2,3,4,5,6,8]}},"relics":["reapers-bell","echo-stone","thorn-mail","tyrants-crown","troll-heart","whetstone","hourglass","trophy-hook","warding-eye","golden-egg"],"quest":{"look":"heiress","life":90,"damage":10},"adventures":{},"adventure":null},"seed":"4643d53a97a777680fffc7a15ec449b843f2264e1686a02bcfdeece1f809b4ec","entropy":["58586c229d71ac8e69cf406c8a5a9002ee6aaffc59aa6b2d18497ae3a0879fdf","bbf129c29ac35d7f27dff4ef74135cfd15f3c2b39ad9adb3dacbf9e5e36de56c",""],"names":["Ann","Bö '李'","Slate"]}
249074cfce93d4d739a0711c64c732bd	playing	0	{"format":1,"game":"saboteur","version":1,"seats":3,"options":{"bounds":"confined","payout":"players","brokenToolsForfeit":false,"rounds":1},"content":{"start":"NESW","goals":{"gold":"NESW","stone-ne":"NE","stone-nw":"NW"},"goalDistance":8,"cards":{"NS":4,"EW":3,"ES":4,"SW":5,"NES":5,"NEW":5,"NESW":5,"S":1,"W":1,"N/S":1,"E/W":1,"E/S":1,"S/W":1,"N/E/S":1,"N/E/W":1,"N/E/S/W":1,"break-pick":3,"break-lamp":3,"break-cart":3,"repair-pick":2,"repair-lamp":2,"repair-cart":2,"repair-pick-lamp":1,"repair-pick-cart":1,"repair-lamp-cart":1,"map":6,"rockfall":3},"setAside":0,"nuggets":[16,8,4],"deals":[{"upTo":3,"roles":{"saboteur":1,"digger":3},"hand":6},{"upTo":4,"roles":{"saboteur":1,"digger":4},"hand":6},{"upTo":5,"roles":{"saboteur":2,"digger":4},"hand":6},{"upTo":6,"roles":{"saboteur":2,"digger":5},"hand":5},{"upTo":7,"roles":{"saboteur":3,"digger":5},"hand":5},{"upTo":8,"roles":{"saboteur":3,"digger":6},"hand":4},{"upTo":9,"roles":{"saboteur":3,"digger":7},"hand":4},{"upTo":10,"roles":{"saboteur":4,"digger":7},"hand":4}]},"seed":"a88c022643d1230f5022d84260243cbfa23f451b688c1d9bcb3775ad8348fe8a","entropy":["8e8498e8cc1f04a0814b4d2dc7ba9889654557657eaf59fda05bd796bc5c3fda","498ef335dd6e46b2a877947a56c740fb97df36f85a10db38cc902d7b932e00ef",""],"names":["Ann","Bö '李'","Flint"]}
5d11bc489bd429245463462b4bb886c8	over	2113642228739	{"format":1,"game":"saboteur-2","version":1,"seats":4,"options":{"bounds":"open","rounds":2},"content":{"start":"NESW","goals":{"gold":"NESW","stone-ne":"NE","stone-nw":"NW"},"goalDistance":8,"cards":{"NS":4,"EW":3,"ES":4,"SW":5,"NES":5,"NEW":5,"NESW":5,"S":1,"W":1,"N/S":1,"E/W":1,"E/S":1,"S/W":1,"N/E/S":1,"N/E/W":1,"N/E/S/W":1,"break-pick":3,"break-lamp":3,"break-cart":3,"repair-pick":2,"repair-lamp":2,"repair-cart":2,"repair-pick-lamp":1,"repair-pick-cart":1,"repair-lamp-cart":1,"map":6,"rockfall":4,"NS/EW":2,"NW/ES":1,"NE/SW":1,"S+ladder":1,"W+ladder":1,"ES+ladder":1,"NE+ladder":1,"NS+bluedoor":1,"EW+bluedoor":1,"SW+bluedoor":1,"EW+greendoor":1,"ES+greendoor":1,"NS+greendoor/E":1,"S+crystal":1,"W+crystal":1,"NESW+crystal":1,"NES+crystal":1,"ESW+crystal":3,"ESW/N+crystal":1,"NSW/E+crystal":1,"EW/S+crystal":1,"EW/N/S":1,"NS/E/W":1,"NS/E":1,"NE/S":1,"ES/N":2,"theft":4,"handsoff":3,"swap":2,"inspect":2,"hats":2,"trap":3,"free":4},"setAside":10,"nuggets":[],"deals":[{"upTo":12,"roles":{"blue":4,"green":4,"boss":1,"profiteer":1,"geologist":2,"saboteur":3},"hand":6}]},"seed":"57211ae8d1521168195ffe3995256793b93a9faad2f685761a97328714a284dc","entropy":["cbf4203219a56bc92663fc7415c6a5f396617b92e55e747b655e8589d8eb29ac","8ba5070a9eefd58611ac5474c1da71e5e166aa9d8d43cb59d27b28375f9a7ff6","",""],"names":["Ann","Bö '李'","Basalt","Flint"]}
7a0905cf1abda2653d93e6eeb048ab76	playing	0	{"format":1,"game":"caverns","version":1,"seats":3,"options":{"events":true,"deadly":false,"quest":false,"adventure":null,"windows":"short"},"content":{"deck":{"feint":2,"jab":8,"slash":9,"hew":8,"smash":6,"cleave":5,"deathblow":2,"stab-and-grab":3,"ugly":3,"set-up":3,"backstab":3,"shield-bash":3,"wild-swing":3,"critical-miss":3,"trip":4,"war-cry":2,"jostle":2,"mixed-signals":2,"smoke":2,"not-so-fast":3,"counter-strike":3,"dodge":2,"human-shield":1,"potion":4,"elixir":2,"iron-skin":1,"haste":1,"might":2,"fire-flask":1,"satchel":1},"bonuses":[0,0,0,0,0,0,3,3,5],"creatures":{"ogre":{"life":[200,275,340,405],"prestige":3,"prey":"hardest","damage":[30,40,50,55]},"troll":{"life":[200,275,340,405],"prestige":4,"prey":"softest","damage":[30,40,50,55]},"mimic":{"life":[180,250,310,370],"prestige":2,"prey":"richest","damage":[25,30,35,40]},"powder-beetle":{"life":[170,240,295,350],"prestige":4,"prey":"last","damage":[25,30,35,40]},"mirror-knight":{"life":[180,250,310,370],"prestige":4,"prey":2,"damage":[30,40,50,55]},"golem":{"life":[200,275,340,405],"prestige":4,"prey":"softest","damage":[30,40,50,55]},"wisp":{"life":[90,125,155,185],"prestige":3,"prey":"leader","damage":[25,30,35,40]},"gold-goblin":{"life":[190,265,325,390],"prestige":3,"prey":"nobody","damage":0},"dragon":{"life":[270,375,465,555],"prestige":6,"prey":"everyone","damage":20},"gorgon":{"life":[170,240,295,350],"prestige":4,"prey":"first-hitter","damage":[25,30,35,40]},"vampire":{"life":[180,250,310,370],"prestige":4,"prey":"weakest","damage":[25,30,35,40]},"minotaur":{"life":[205,290,355,425],"prestige":2,"prey":1,"damage":[25,30,35,40]},"penitent":{"life":[145,200,250,295],"prestige":-1,"prey":"everyone","damage":10},"thantigist":{"life":[180,250,310,370],"prestige":3,"prey":"leader","damage":[30,40,50,55]},"ragnarok":{"life":[250,350,435,520],"prestige":6,"prey":"front-half","damage":35},"barrier-magus":{"life":[135,190,235,280],"prestige":5,"prey":"hardest","damage":[45,65,75,85]},"alpha-wolf":{"life":[80,115,140,165],"prestige":3,"prey":"weakest","damage":[15,20,25,30]},"wolf":{"life":[35,50,60,75],"prestige":1,"prey":"last","damage":[10,10,10,15]},"hydra-head":{"life":[55,75,95,110],"prestige":2,"prey":"hardest","damage":[10,10,10,15]},"drone":{"life":30,"prestige":4,"prey":1,"damage":5},"skeleton":{"life":50,"prestige":0,"prey":1,"damage":5},"risen":{"life":100,"prestige":2,"prey":"nobody","damage":0},"emperor-lich":{"life":[160,225,280,335],"prestige":6,"prey":"everyone","damage":15},"barrier":{"life":[55,75,95,110],"prestige":0,"prey":"nobody","damage":10},"scavenger":{"life":[35,50,60,75],"prestige":2,"prey":"weakest","damage":[10,10,10,15]}},"encounters":{"ogre":{"creatures":["ogre"]},"troll":{"creatures":["troll"]},"mimic":{"creatures":["mimic"]},"powder-beetle":{"creatures":["powder-beetle"]},"mirror-knight":{"creatures":["mirror-knight"]},"golem":{"creatures":["golem"]},"wisp":{"creatures":["wisp"]},"gold-goblin":{"creatures":["gold-goblin"]},"dragon":{"creatures":["dragon"]},"gorgon":{"creatures":["gorgon"]},"vampire":{"creatures":["vampire"]},"minotaur":{"creatures":["minotaur"]},"penitent":{"creatures":["penitent"]},"thantigist":{"creatures":["thantigist"]},"ragnarok":{"creatures":["ragnarok"]},"barrier-magus":{"creatures":["barrier-magus"]},"wolf-pack":{"creatures":["alpha-wolf","wolf","wolf"]},"hydra":{"creatures":["hydra-head","hydra-head","hydra-head"]},"hivemind":{"creatures":["drone"]},"emperor-lich":{"creatures":["emperor-lich"],"final":true},"pendulum-hall":{"creatures":[]},"rope-bridge":{"creatures":[]},"champions-door":{"creatures":[]},"shrine":{"creatures":[]},"blood-altar":{"creatures":[]}},"events":{"fog-of-war":{"track":[1,2,3,4,5,6,7,8,9,10]},"shifting-floor":{"track":[2,4,6,8,9,10]},"whirlwind":{"track":[2,3,5,7,9]},"underdog":{"track":[4,5,6,7,8,9]},"scavenger":{"track":[1,2,3,4,5,6]},"hush":{"track":[1,3,5,7,10]},"ambush":{"track":[1,2,3,4,5,6,7],"starred":true},"frenzy":{"track":[2,4,6,8,10],"starred":true},"cave-in":{"track":[3,5,7,9,10],"starred":true},"heavy-hand":{"track":[1,2,3,4,5,6]},"light-touch":{"track":[1,2,3,5,7]},"scars":{"track":[1,2,4,6,8]},"kingmaker":{"track":[1,3,4,5,7,8]},"clean-kill":{"track":[1,2,3,4,6,7]},"trickster":{"track":[2,3,4,5,6,8]}},"relics":["reapers-bell","echo-stone","thorn-mail","tyrants-crown","troll-heart","whetstone","hourglass","trophy-hook","warding-eye","golden-egg"],"quest":{"look":"heiress","life":90,"damage":10},"adventures":{},"adventure":null},"seed":"7b354a71a81af3382159fd832b1f3d76a42ee228de42e17b5cdf4a783cde7b87","entropy":["89e2b0dc444f08681846c26ae15aee468a86931b8c026b71744b5d52105a6ce0","213849f3e529a3a33300a78de5842fc53964d61480be4436ce9e8d75ed418631",""],"names":["Ann","Bö '李'","Slate"]}
82f7257682172a3e9d415d03351ee56c	playing	0	{"format":1,"game":"caverns","version":1,"seats":3,"options":{"events":true,"deadly":false,"quest":false,"adventure":"last-lantern","windows":"short"},"content":{"deck":{"feint":2,"jab":8,"slash":9,"hew":8,"smash":6,"cleave":5,"deathblow":2,"stab-and-grab":3,"ugly":3,"set-up":3,"backstab":3,"shield-bash":3,"wild-swing":3,"critical-miss":3,"trip":4,"war-cry":2,"jostle":2,"mixed-signals":2,"smoke":2,"not-so-fast":3,"counter-strike":3,"dodge":2,"human-shield":1,"potion":4,"elixir":2,"iron-skin":1,"haste":1,"might":2,"fire-flask":1,"satchel":1},"bonuses":[0,0,0,0,0,0,3,3,5],"creatures":{"ogre":{"life":[200,275,340,405],"prestige":3,"prey":"hardest","damage":[30,40,50,55]},"troll":{"life":[200,275,340,405],"prestige":4,"prey":"softest","damage":[30,40,50,55]},"mimic":{"life":[180,250,310,370],"prestige":2,"prey":"richest","damage":[25,30,35,40]},"powder-beetle":{"life":[170,240,295,350],"prestige":4,"prey":"last","damage":[25,30,35,40]},"mirror-knight":{"life":[180,250,310,370],"prestige":4,"prey":2,"damage":[30,40,50,55]},"golem":{"life":[200,275,340,405],"prestige":4,"prey":"softest","damage":[30,40,50,55]},"wisp":{"life":[90,125,155,185],"prestige":3,"prey":"leader","damage":[25,30,35,40]},"gold-goblin":{"life":[190,265,325,390],"prestige":3,"prey":"nobody","damage":0},"dragon":{"life":[270,375,465,555],"prestige":6,"prey":"everyone","damage":20},"gorgon":{"life":[170,240,295,350],"prestige":4,"prey":"first-hitter","damage":[25,30,35,40]},"vampire":{"life":[180,250,310,370],"prestige":4,"prey":"weakest","damage":[25,30,35,40]},"minotaur":{"life":[205,290,355,425],"prestige":2,"prey":1,"damage":[25,30,35,40]},"penitent":{"life":[145,200,250,295],"prestige":-1,"prey":"everyone","damage":10},"thantigist":{"life":[180,250,310,370],"prestige":3,"prey":"leader","damage":[30,40,50,55]},"ragnarok":{"life":[250,350,435,520],"prestige":6,"prey":"front-half","damage":35},"barrier-magus":{"life":[135,190,235,280],"prestige":5,"prey":"hardest","damage":[45,65,75,85]},"alpha-wolf":{"life":[80,115,140,165],"prestige":3,"prey":"weakest","damage":[15,20,25,30]},"wolf":{"life":[35,50,60,75],"prestige":1,"prey":"last","damage":[10,10,10,15]},"hydra-head":{"life":[55,75,95,110],"prestige":2,"prey":"hardest","damage":[10,10,10,15]},"drone":{"life":30,"prestige":4,"prey":1,"damage":5},"skeleton":{"life":50,"prestige":0,"prey":1,"damage":5},"risen":{"life":100,"prestige":2,"prey":"nobody","damage":0},"emperor-lich":{"life":[160,225,280,335],"prestige":6,"prey":"everyone","damage":15},"barrier":{"life":[55,75,95,110],"prestige":0,"prey":"nobody","damage":10},"scavenger":{"life":[35,50,60,75],"prestige":2,"prey":"weakest","damage":[10,10,10,15]}},"encounters":{"ogre":{"creatures":["ogre"]},"troll":{"creatures":["troll"]},"mimic":{"creatures":["mimic"]},"powder-beetle":{"creatures":["powder-beetle"]},"mirror-knight":{"creatures":["mirror-knight"]},"golem":{"creatures":["golem"]},"wisp":{"creatures":["wisp"]},"gold-goblin":{"creatures":["gold-goblin"]},"dragon":{"creatures":["dragon"]},"gorgon":{"creatures":["gorgon"]},"vampire":{"creatures":["vampire"]},"minotaur":{"creatures":["minotaur"]},"penitent":{"creatures":["penitent"]},"thantigist":{"creatures":["thantigist"]},"ragnarok":{"creatures":["ragnarok"]},"barrier-magus":{"creatures":["barrier-magus"]},"wolf-pack":{"creatures":["alpha-wolf","wolf","wolf"]},"hydra":{"creatures":["hydra-head","hydra-head","hydra-head"]},"hivemind":{"creatures":["drone"]},"emperor-lich":{"creatures":["emperor-lich"],"final":true},"pendulum-hall":{"creatures":[]},"rope-bridge":{"creatures":[]},"champions-door":{"creatures":[]},"shrine":{"creatures":[]},"blood-altar":{"creatures":[]}},"events":{"fog-of-war":{"track":[1,2,3,4,5,6,7,8,9,10]},"shifting-floor":{"track":[2,4,6,8,9,10]},"whirlwind":{"track":[2,3,5,7,9]},"underdog":{"track":[4,5,6,7,8,9]},"scavenger":{"track":[1,2,3,4,5,6]},"hush":{"track":[1,3,5,7,10]},"ambush":{"track":[1,2,3,4,5,6,7],"starred":true},"frenzy":{"track":[2,4,6,8,10],"starred":true},"cave-in":{"track":[3,5,7,9,10],"starred":true},"heavy-hand":{"track":[1,2,3,4,5,6]},"light-touch":{"track":[1,2,3,5,7]},"scars":{"track":[1,2,4,6,8]},"kingmaker":{"track":[1,3,4,5,7,8]},"clean-kill":{"track":[1,2,3,4,6,7]},"trickster":{"track":[2,3,4,5,6,8]}},"relics":["reapers-bell","echo-stone","thorn-mail","tyrants-crown","troll-heart","whetstone","hourglass","trophy-hook","warding-eye","golden-egg"],"quest":{"look":"heiress","life":90,"damage":10},"adventures":{"last-lantern":{"format":1,"title":{"en":"The Last Lantern","de":"Die letzte Laterne"},"start":"stair","traveller":{"look":"lamplighter","name":{"en":"Corvin","de":"Corvin"},"life":80,"damage":10},"creatures":{"tollkeeper":{"name":{"en":"The Tollkeeper","de":"Der Zöllner"},"look":"ogre","life":[180,250,310,370],"prestige":3,"prey":"richest","damage":[30,40,50,55]},"drowned-sailor":{"name":{"en":"Drowned Sailor","de":"Ertrunkener Matrose"},"look":"skeleton","life":[55,75,95,110],"prestige":1,"prey":"weakest","damage":[10,10,10,15]},"moth":{"name":{"en":"Lantern Moth","de":"Laternenmotte"},"look":"drone","life":[25,40,45,55],"prestige":4,"prey":"last","damage":[10,10,10,15]},"false-keeper":{"name":{"en":"The False Keeper","de":"Der falsche Wärter"},"look":"barrier-magus","life":[135,190,235,280],"prestige":5,"prey":"leader","damage":[40,55,60,70]},"long-night":{"name":{"en":"The Long Night","de":"Die Lange Nacht"},"look":"dragon","life":[350,510,690,880],"prestige":6,"prey":"everyone","damage":[35,40,40,40]}},"encounters":{"toll":{"name":{"en":"The Tollkeeper","de":"Der Zöllner"},"creatures":["tollkeeper"]},"crew":{"name":{"en":"The Drowned Crew","de":"Die ertrunkene Mannschaft"},"creatures":["drowned-sailor","drowned-sailor","drowned-sailor"]},"moths":{"name":{"en":"Lantern Moths","de":"Laternenmotten"},"rule":"hivemind","creatures":["moth"]},"false-keeper":{"name":{"en":"The False Keeper","de":"Der falsche Wärter"},"rule":"barrier-magus","creatures":["false-keeper"]},"long-night":{"name":{"en":"The Long Night","de":"Die Lange Nacht"},"creatures":["long-night"]}},"passages":{"stair":{"title":{"en":"Four Hundred Steps","de":"Vierhundert Stufen"},"text":{"en":"Sixty years ago the sea took Vael, and the mountain closed over it. Corvin was the boy who should have lit the beacon that night. He has kept one flame alive ever since. “Get me down there,” he says, “and whoever has stood by me best shall have the keys of the city.” On the first landing, something holds out a very large hand.","de":"Vor sechzig Jahren holte das Meer die Stadt Vael, und der Berg schloss sich darüber. Corvin war der Junge, der in jener Nacht das Leuchtfeuer hätte entzünden sollen. Seither hütet er eine einzige Flamme. „Bringt mich hinunter“, sagt er, „und wer mir am treuesten beisteht, bekommt die Schlüssel der Stadt.“ Auf dem ersten Absatz streckt euch etwas eine sehr große Hand entgegen."},"encounter":"toll","next":[{"to":"fork"}]},"fork":{"title":{"en":"Water or Air","de":"Wasser oder Luft"},"text":{"en":"The stair ends above a black canal. A barge still rocks at its mooring, with wet footprints on the deck. Overhead, the ropewalks of the old chandlers sag away into the dark. Corvin looks at the ropes, then at his knees, and says nothing.","de":"Die Treppe endet über einem schwarzen Kanal. Ein Kahn schaukelt noch am Pfahl, auf dem Deck sind nasse Fußspuren. Über euch hängen die Stege der alten Seiler ins Dunkel. Corvin sieht auf die Seile, dann auf seine Knie, und schweigt."},"choices":[{"to":"barge","text":{"en":"Take the barge.","de":"Den Kahn nehmen."}},{"to":"ropes","text":{"en":"Cross by the ropes.","de":"Über die Seile gehen."}}]},"barge":{"title":{"en":"Fares, Please","de":"Fahrgeld, bitte"},"text":{"en":"The barge casts off by itself. Halfway down the canal its crew climbs back aboard, streaming weed, and finds strangers in its seats.","de":"Der Kahn legt von selbst ab. Auf halber Strecke klettert seine Mannschaft triefend an Bord zurück und findet Fremde auf ihren Plätzen."},"encounter":"crew","next":[{"to":"hold"}]},"hold":{"title":{"en":"The Cargo","de":"Die Ladung"},"text":{"en":"In the hold stands a cask of beacon oil, still sealed. You shoulder it. The chest beside it would rather you had not.","de":"Im Laderaum steht ein versiegeltes Fass Leuchtöl. Ihr schultert es. Der Truhe daneben wäre es lieber, ihr hättet es gelassen."},"sets":"oil","encounter":"mimic","next":[{"to":"market"}]},"ropes":{"title":{"en":"The Ropewalk","de":"Der Seilsteg"},"text":{"en":"The ropes are as old as Corvin, and complain more. He barks both shins on the first span. The second will hold only if everyone hauls.","de":"Die Seile sind so alt wie Corvin und klagen lauter. Auf dem ersten Stück schlägt er sich beide Schienbeine auf. Das zweite hält nur, wenn alle ziehen."},"effects":[{"who":"traveller","life":-10}],"encounter":"rope-bridge","next":[{"to":"loft"}]},"loft":{"title":{"en":"The Bell Loft","de":"Der Glockenstuhl"},"text":{"en":"The ropes end in a belfry. Corvin unhooks the harbourmaster’s handbell and wraps it in his scarf. Then the rafters unfold a thousand wings: they have seen the lantern.","de":"Die Seile enden in einem Glockenturm. Corvin nimmt die Handglocke des Hafenmeisters vom Haken und wickelt sie in seinen Schal. Da entfalten die Balken tausend Flügel: Sie haben die Laterne gesehen."},"sets":"bell","encounter":"moths","next":[{"to":"market"}]},"market":{"title":{"en":"Another Light","de":"Ein anderes Licht"},"text":{"en":"In the fish market a small flame bobs between the stalls, just like yours. It wants you to follow it into the deep water, and it will not take no for an answer.","de":"Auf dem Fischmarkt tanzt eine kleine Flamme zwischen den Ständen, genau wie eure. Sie will euch ins tiefe Wasser locken und lässt kein Nein gelten."},"encounter":"wisp","next":[{"to":"alone","if":"traveller-lost"},{"to":"home"}]},"home":{"title":{"en":"Herring Lane","de":"Die Heringsgasse"},"text":{"en":"Corvin stops at a low green door. “My mother’s,” he says. “I would like to sit down for a moment.” Across the square the mint stands open, and something in there is counting coins.","de":"Corvin bleibt vor einer niedrigen grünen Tür stehen. „Das Haus meiner Mutter“, sagt er. „Ich würde mich gern kurz setzen.“ Jenseits des Platzes steht die Münze offen, und darin zählt jemand Geld."},"choices":[{"to":"kitchen","text":{"en":"Let him rest.","de":"Ihn ausruhen lassen."}},{"to":"mint","text":{"en":"Drag him on to the mint.","de":"Ihn zur Münze weiterzerren."}}]},"kitchen":{"title":{"en":"The Kitchen","de":"Die Küche"},"text":{"en":"He sleeps in a chair too small for him, and wakes ten years younger. By the stove is a household shrine, with a little luck left in it.","de":"Er schläft auf einem Stuhl, der ihm zu klein ist, und wacht zehn Jahre jünger auf. Am Herd steht ein Hausschrein, in dem noch ein wenig Glück steckt."},"effects":[{"who":"traveller","life":30}],"encounter":"shrine","next":[{"to":"chapel"}]},"alone":{"title":{"en":"The Flame Goes On","de":"Die Flamme brennt weiter"},"text":{"en":"You lay Corvin in a doorway on Herring Lane, and one of you picks up the lantern. There will be no keys now, only what you can carry. The mint is just across the square.","de":"Ihr bettet Corvin in einen Hauseingang der Heringsgasse, und jemand hebt die Laterne auf. Schlüssel gibt es nun keine mehr, nur was ihr tragen könnt. Die Münze liegt gleich gegenüber."},"next":[{"to":"mint"}]},"mint":{"title":{"en":"The Mint","de":"Die Münze"},"text":{"en":"Sixty years of counting, and the goblin had nearly finished. He sweeps the last heap into his sack and looks for the door.","de":"Sechzig Jahre hat der Kobold gezählt und war fast fertig. Er fegt den letzten Haufen in seinen Sack und sieht sich nach der Tür um."},"encounter":"gold-goblin","bonus":2,"next":[{"to":"chapel"}]},"chapel":{"title":{"en":"The Harbourmaster","de":"Der Hafenmeister"},"text":{"en":"A grey figure in chains bars the quay. “I sent the boy home early,” it says. “It was my fault, never his. Will nobody ring my watch out?”","de":"Eine graue Gestalt in Ketten versperrt den Kai. „Ich habe den Jungen früher heimgeschickt“, sagt sie. „Es war meine Schuld, nie seine. Läutet denn niemand meine Wache aus?“"},"choices":[{"to":"rung","if":"bell","text":{"en":"Ring the handbell.","de":"Die Handglocke läuten."}},{"to":"chains","text":{"en":"Cut his chains, and him with them.","de":"Seine Ketten zerschlagen, und ihn dazu."}},{"to":"sluice","text":{"en":"Go round by the sluices.","de":"Den Umweg durch die Schleusen nehmen."}}]},"rung":{"title":{"en":"Eight Bells","de":"Acht Glasen"},"text":{"en":"He listens to the last stroke, and the chains drop empty. Your wounds ache less. Behind him is the door of the beacon tower, which opens only to a boast that nobody can match.","de":"Er lauscht dem letzten Schlag, dann fallen die Ketten leer zu Boden. Eure Wunden schmerzen weniger. Hinter ihm liegt das Tor des Leuchtturms. Es öffnet sich nur einer Prahlerei, die niemand erreicht."},"effects":[{"who":"everyone","life":10}],"encounter":"champions-door","next":[{"to":"foot"}]},"chains":{"title":{"en":"No Mercy","de":"Keine Gnade"},"text":{"en":"He does not want to fight, but the chains do. There will be no honour in the last blow.","de":"Er will nicht kämpfen, doch die Ketten wollen es. Der letzte Schlag wird niemandem Ehre machen."},"encounter":"penitent","next":[{"to":"foot"}]},"sluice":{"title":{"en":"The Sluices","de":"Die Schleusen"},"text":{"en":"The sluice gates still swing with a tide that is no longer there. Each has an edge like a cleaver. The slowest of you will learn how sharp.","de":"Die Schleusentore schwingen noch mit einer Flut, die es nicht mehr gibt. Jedes hat eine Kante wie ein Hackbeil. Wer am langsamsten ist, erfährt, wie scharf."},"encounter":"pendulum-hall","next":[{"to":"foot"}]},"foot":{"title":{"en":"The Foot of the Tower","de":"Am Fuß des Turms"},"text":{"en":"What you took for three mooring ropes lift their heads out of the harbour.","de":"Was ihr für drei Haltetaue gehalten habt, hebt die Köpfe aus dem Hafenbecken."},"encounter":"hydra","bonus":3,"next":[{"to":"gallery"}]},"gallery":{"title":{"en":"The Gallery","de":"Die Galerie"},"text":{"en":"Someone is already here, in a keeper’s coat, polishing a lamp that he has never lit. “Vael sleeps very well in the dark,” he says, and the air hardens around him.","de":"Hier ist schon jemand. Er trägt den Rock des Wärters und poliert eine Lampe, die er nie entzündet hat. „Vael schläft sehr gut im Dunkeln“, sagt er, und die Luft um ihn wird hart."},"encounter":"false-keeper","bonus":3,"next":[{"to":"lamp"}]},"lamp":{"title":{"en":"A Dry Wick","de":"Ein trockener Docht"},"text":{"en":"The great lamp is dry. Above it the darkness has begun to move, and it has wings. The beacon will burn oil, or it will burn something dearer.","de":"Die große Lampe ist trocken. Darüber beginnt sich die Dunkelheit zu regen, und sie hat Flügel. Das Leuchtfeuer brennt mit Öl, oder mit etwas Teurerem."},"choices":[{"to":"poured","if":"oil","text":{"en":"Pour in the cask of oil.","de":"Das Fass Öl hineingießen."}},{"to":"bled","text":{"en":"Feed it with your own blood.","de":"Es mit eurem eigenen Blut speisen."}},{"to":"spent","unless":"traveller-lost","text":{"en":"Let Corvin give what he has left.","de":"Corvin geben lassen, was er noch hat."}}]},"poured":{"title":{"en":"Oil","de":"Öl"},"text":{"en":"The wick drinks, and the first warmth in sixty years runs through your bones. Now it needs only time to catch.","de":"Der Docht trinkt, und die erste Wärme seit sechzig Jahren fährt euch in die Knochen. Nun braucht er nur noch Zeit."},"effects":[{"who":"everyone","life":10}],"next":[{"to":"night"}]},"bled":{"title":{"en":"Blood","de":"Blut"},"text":{"en":"There is a groove in the brass for just this purpose. The lamp will remember who was most generous.","de":"Im Messing ist eine Rinne für genau diesen Zweck. Die Lampe wird sich merken, wer am großzügigsten war."},"encounter":"blood-altar","next":[{"to":"night"}]},"spent":{"title":{"en":"Breath","de":"Atem"},"text":{"en":"He kneels and breathes on the wick, and goes on breathing long after he should have stopped.","de":"Er kniet nieder und haucht auf den Docht, und haucht noch, als er längst hätte aufhören sollen."},"effects":[{"who":"traveller","life":-25}],"next":[{"to":"night"}]},"night":{"title":{"en":"The Long Night","de":"Die Lange Nacht"},"text":{"en":"It has lain on Vael for sixty years, and it does not mean to get up. Keep it off the flame.","de":"Sechzig Jahre hat sie auf Vael gelegen, und sie denkt nicht daran aufzustehen. Haltet sie von der Flamme fern."},"encounter":"long-night","bonus":5,"next":[{"to":"embers","if":"traveller-lost"},{"to":"dawn"}]},"dawn":{"title":{"en":"The Keys of Vael","de":"Die Schlüssel von Vael"},"text":{"en":"The beacon roars, and street by street the drowned city shines back. Corvin watches until he is sure. Then he takes the keys from his neck. He has not counted your kills. He has counted who stood in front of him.","de":"Das Leuchtfeuer braust auf, und Gasse um Gasse leuchtet die versunkene Stadt zurück. Corvin sieht zu, bis er sicher ist. Dann nimmt er die Schlüssel vom Hals. Eure Siege hat er nicht gezählt. Er hat gezählt, wer sich vor ihn stellte."},"ending":"favour"},"embers":{"title":{"en":"Somebody Else’s Story","de":"Die Geschichte eines anderen"},"text":{"en":"The beacon burns, and the man who carried it is not there to see. Up in the taverns they will want to know who lit it. The most famous of you will be believed.","de":"Das Leuchtfeuer brennt, und der Mann, der es trug, sieht es nicht mehr. Oben in den Schenken wird man wissen wollen, wer es entzündet hat. Glauben wird man, wer den größten Namen hat."},"ending":"prestige"}}}},"adventure":null},"seed":"483a23c0d512a721613a55676ed6654f1d87a1d88c8f4c11f55d5f3a606d9fbe","entropy":["647f07f5241637768164f700f1a8ea5e142cc8dd5bc78600c06c59b7a68b00c7","b120ebfa41df87f4dc33f969a50eaef26d43b7c81a4b743045353c82e3403bfd",""],"names":["Ann","Bö '李'","Cobalt"]}
bb80d5898dc2a94381d0c7a59f1e1703	over	2113642217866	{"format":1,"game":"reactor","version":1,"seats":2,"options":{"variant":"auto","firstSeat":"choice","rounds":10,"scanRadius":5,"reactors":3,"scanCost":4,"plantCost":3},"content":{"cards":{"stride":{"kind":"action","cost":1,"burn":0,"damage":0,"range":0,"aim":0,"sure":false,"pierce":false,"bleed":0,"slow":0,"drain":0,"steps":2,"blink":0,"brace":0,"armour":0,"draw":0,"block":0,"thorns":0},"sprint":{"kind":"action","cost":2,"burn":0,"damage":0,"range":0,"aim":0,"sure":false,"pierce":false,"bleed":0,"slow":0,"drain":0,"steps":4,"blink":0,"brace":0,"armour":0,"draw":0,"block":0,"thorns":0},"brace":{"kind":"action","cost":1,"burn":0,"damage":0,"range":0,"aim":0,"sure":false,"pierce":false,"bleed":0,"slow":0,"drain":0,"steps":0,"blink":0,"brace":2,"armour":0,"draw":0,"block":0,"thorns":0},"overhaul":{"kind":"action","cost":1,"burn":0,"damage":0,"range":0,"aim":0,"sure":false,"pierce":false,"bleed":0,"slow":0,"drain":0,"steps":0,"blink":0,"brace":0,"armour":0,"draw":2,"block":0,"thorns":0},"censer":{"kind":"melee","cost":2,"burn":0,"damage":4,"range":0,"aim":0,"sure":false,"pierce":false,"bleed":0,"slow":0,"drain":0,"steps":0,"blink":0,"brace":0,"armour":0,"draw":0,"block":0,"thorns":0},"pyre":{"kind":"melee","cost":2,"burn":1,"damage":8,"range":0,"aim":3,"sure":false,"pierce":false,"bleed":0,"slow":0,"drain":0,"steps":0,"blink":0,"brace":0,"armour":0,"draw":0,"block":0,"thorns":0},"ember":{"kind":"ranged","cost":1,"burn":0,"damage":2,"range":5,"aim":0,"sure":true,"pierce":false,"bleed":0,"slow":0,"drain":0,"steps":0,"blink":0,"brace":0,"armour":0,"draw":0,"block":0,"thorns":0},"verdict":{"kind":"ranged","cost":2,"burn":0,"damage":4,"range":6,"aim":0,"sure":true,"pierce":false,"bleed":0,"slow":0,"drain":0,"steps":0,"blink":0,"brace":0,"armour":0,"draw":0,"block":0,"thorns":0},"sunlance":{"kind":"ranged","cost":3,"burn":2,"damage":10,"range":8,"aim":3,"sure":false,"pierce":false,"bleed":0,"slow":0,"drain":0,"steps":0,"blink":0,"brace":0,"armour":0,"draw":0,"block":0,"thorns":0},"martyr":{"kind":"reaction","cost":0,"burn":1,"damage":0,"range":0,"aim":0,"sure":false,"pierce":false,"bleed":0,"slow":0,"drain":0,"steps":0,"blink":0,"brace":0,"armour":0,"draw":0,"block":5,"thorns":0},"hammer":{"kind":"melee","cost":2,"burn":0,"damage":5,"range":0,"aim":3,"sure":false,"pierce":false,"bleed":0,"slow":2,"drain":0,"steps":0,"blink":0,"brace":0,"armour":0,"draw":0,"block":0,"thorns":0},"piledriver":{"kind":"melee","cost":3,"burn":0,"damage":9,"range":0,"aim":3,"sure":false,"pierce":true,"bleed":0,"slow":0,"drain":0,"steps":0,"blink":0,"brace":0,"armour":0,"draw":0,"block":0,"thorns":0},"rivets":{"kind":"ranged","cost":1,"burn":0,"damage":2,"range":6,"aim":3,"sure":false,"pierce":false,"bleed":0,"slow":0,"drain":0,"steps":0,"blink":0,"brace":0,"armour":0,"draw":0,"block":0,"thorns":0},"mortar":{"kind":"ranged","cost":2,"burn":0,"damage":6,"range":11,"aim":3,"sure":false,"pierce":true,"bleed":0,"slow":2,"drain":0,"steps":0,"blink":0,"brace":0,"armour":0,"draw":0,"block":0,"thorns":0},"plating":{"kind":"action","cost":2,"burn":0,"damage":0,"range":0,"aim":0,"sure":false,"pierce":false,"bleed":0,"slow":0,"drain":0,"steps":0,"blink":0,"brace":0,"armour":1,"draw":0,"block":0,"thorns":0},"bulwark":{"kind":"reaction","cost":0,"burn":0,"damage":0,"range":0,"aim":0,"sure":false,"pierce":false,"bleed":0,"slow":0,"drain":0,"steps":0,"blink":0,"brace":0,"armour":0,"draw":0,"block":2,"thorns":0},"thorn":{"kind":"melee","cost":1,"burn":0,"damage":2,"range":0,"aim":3,"sure":false,"pierce":false,"bleed":1,"slow":0,"drain":0,"steps":0,"blink":0,"brace":0,"armour":0,"draw":0,"block":0,"thorns":0},"glaive":{"kind":"melee","cost":2,"burn":0,"damage":4,"range":0,"aim":0,"sure":false,"pierce":false,"bleed":0,"slow":0,"drain":0,"steps":0,"blink":0,"brace":0,"armour":0,"draw":0,"block":0,"thorns":0},"barb":{"kind":"ranged","cost":2,"burn":0,"damage":3,"range":12,"aim":3,"sure":false,"pierce":false,"bleed":1,"slow":0,"drain":0,"steps":0,"blink":0,"brace":0,"armour":0,"draw":0,"block":0,"thorns":0},"blink":{"kind":"action","cost":2,"burn":0,"damage":0,"range":0,"aim":0,"sure":false,"pierce":false,"bleed":0,"slow":0,"drain":0,"steps":0,"blink":3,"brace":0,"armour":0,"draw":0,"block":0,"thorns":0},"sidestep":{"kind":"reaction","cost":0,"burn":0,"damage":0,"range":0,"aim":0,"sure":false,"pierce":false,"bleed":0,"slow":0,"drain":0,"steps":0,"blink":0,"brace":0,"armour":0,"draw":0,"block":2,"thorns":0},"scythe":{"kind":"melee","cost":2,"burn":0,"damage":5,"range":0,"aim":2,"sure":false,"pierce":false,"bleed":0,"slow":0,"drain":0,"steps":0,"blink":0,"brace":0,"armour":0,"draw":0,"block":0,"thorns":0},"leech":{"kind":"melee","cost":2,"burn":0,"damage":5,"range":0,"aim":3,"sure":false,"pierce":false,"bleed":0,"slow":0,"drain":2,"steps":0,"blink":0,"brace":0,"armour":0,"draw":0,"block":0,"thorns":0},"shards":{"kind":"ranged","cost":1,"burn":0,"damage":3,"range":5,"aim":3,"sure":false,"pierce":false,"bleed":0,"slow":2,"drain":0,"steps":0,"blink":0,"brace":0,"armour":0,"draw":0,"block":0,"thorns":0},"siphon":{"kind":"ranged","cost":2,"burn":0,"damage":6,"range":6,"aim":3,"sure":false,"pierce":false,"bleed":0,"slow":0,"drain":2,"steps":0,"blink":0,"brace":0,"armour":0,"draw":0,"block":0,"thorns":0},"ribcage":{"kind":"reaction","cost":0,"burn":0,"damage":0,"range":0,"aim":0,"sure":false,"pierce":false,"bleed":0,"slow":0,"drain":0,"steps":0,"blink":0,"brace":0,"armour":0,"draw":0,"block":2,"thorns":1}},"factions":{"church":{"sp":5,"returns":0,"deck":{"stride":2,"sprint":1,"brace":3,"overhaul":4,"censer":4,"pyre":4,"ember":3,"verdict":4,"sunlance":3,"martyr":3}},"dwarves":{"sp":5,"returns":0,"deck":{"stride":2,"sprint":1,"brace":3,"overhaul":4,"hammer":5,"piledriver":4,"rivets":3,"mortar":4,"plating":3,"bulwark":3}},"elves":{"sp":6,"returns":0,"deck":{"stride":2,"sprint":1,"brace":3,"overhaul":4,"thorn":4,"glaive":3,"barb":6,"blink":2,"sidestep":3}},"ossuarium":{"sp":5,"returns":5,"deck":{"stride":2,"sprint":1,"brace":3,"overhaul":4,"scythe":5,"leech":4,"shards":4,"siphon":4,"ribcage":3}}}},"seed":"5fa7c6a0ff251a4806f722234f13a0770ac6b6f3a5b9c1aaac34715eff7e6e30","entropy":["ede6b06d26ade4dbb3359d7fdffca6b5099327f90086641645703228fda8ff89","b20f11a456fe5de5afe3169495b30d10c7ea104a107014014fa3c1d9a57e7b3d"],"names":["Ann","Bö '李'"]}
54fcfb04c2207f505b399ceec2360cc4	playing	0	{"format":1,"game":"powder-keg","version":1,"mods":[{"id":"powder-keg","kind":"game","hash":"4bdc934582b6e44a"}],"seats":4,"options":{"rounds":4},"content":{},"seed":"b52e69d80dc20c4c1a6ee4baaf51561712ef3e484b30b01fd4cf8621e28659fc","entropy":["4af9aa3e6e800a1627dbe6203fdb02f38025645b0343376202f12d015905d3da","3e3a9684150f7b6e266d451c5ff58823a6c6d53a1e0dea1afd9786551d66ef66","",""],"names":["Ann","Bö '李'","Ochre","Flint"]}
eed0b5bc3a0b306996bbc1607eb7f7f8	playing	0	{"format":1,"game":"saboteur","version":1,"mods":[{"id":"dirty-tricks","kind":"code","hash":"f8d3cb84918f612f"}],"seats":3,"options":{"bounds":"confined","payout":"players","brokenToolsForfeit":false,"rounds":1},"content":{"start":"NESW","goals":{"gold":"NESW","stone-ne":"NE","stone-nw":"NW"},"goalDistance":8,"cards":{"NS":4,"EW":3,"ES":4,"SW":5,"NES":5,"NEW":5,"NESW":5,"S":1,"W":1,"N/S":1,"E/W":1,"E/S":1,"S/W":1,"N/E/S":1,"N/E/W":1,"N/E/S/W":1,"break-pick":3,"break-lamp":3,"break-cart":3,"repair-pick":2,"repair-lamp":2,"repair-cart":2,"repair-pick-lamp":1,"repair-pick-cart":1,"repair-lamp-cart":1,"map":6,"rockfall":1,"dynamite":2,"switcheroo":3},"setAside":0,"nuggets":[16,8,4],"deals":[{"upTo":3,"roles":{"saboteur":1,"digger":3},"hand":6},{"upTo":4,"roles":{"saboteur":1,"digger":4},"hand":6},{"upTo":5,"roles":{"saboteur":2,"digger":4},"hand":6},{"upTo":6,"roles":{"saboteur":2,"digger":5},"hand":5},{"upTo":7,"roles":{"saboteur":3,"digger":5},"hand":5},{"upTo":8,"roles":{"saboteur":3,"digger":6},"hand":4},{"upTo":9,"roles":{"saboteur":3,"digger":7},"hand":4},{"upTo":10,"roles":{"saboteur":4,"digger":7},"hand":4}]},"seed":"a869ce652b9718bfc6bd05ebb7c46ecd1671948f1b37f13d24d0fc053fa87872","entropy":["9c8fe8bb572f97733ed970e134c0fee396c56a0b1472ff9958df76c380b68c8d","562c7532cc83cf779f5ddc2f5b26d9c0977c4a6fe1df044e1cec5784bc802af6",""],"names":["Ann","Bö '李'","Tuff"]}
9c9b804808a6d9343a7430242f32f22e	over	2113642220958	{"format":1,"game":"powder-keg","version":1,"mods":[{"id":"powder-keg","kind":"game","hash":"4bdc934582b6e44a"}],"seats":4,"options":{"rounds":4},"content":{},"seed":"11294cecbf8780f9ec7b155e052589c2f2622b39b06f5ea573dec4c883eb1843","entropy":["1389a76e6c1362431a063bb5443b96b9d6b68571ee02e57ad462d9a3047f116a","a9bd4ea7a61c5e27c7564a5dfc60e66c549d37435efcad8fa321ca2566211a50","",""],"names":["Ann","Bö '李'","Ochre","Flint"]}
f4723e21fc7669ab2a2b9f6ff1bcf186	over	2113642225437	{"format":1,"game":"caverns","version":1,"mods":[{"id":"wrong-cellar","kind":"data","hash":"fddc7dfc5ef12b82"}],"seats":3,"options":{"events":true,"deadly":false,"quest":false,"adventure":null,"windows":"short"},"content":{"deck":{"feint":2,"jab":8,"slash":9,"hew":8,"smash":6,"cleave":5,"deathblow":2,"stab-and-grab":3,"ugly":3,"set-up":3,"backstab":3,"shield-bash":3,"wild-swing":3,"critical-miss":3,"trip":4,"war-cry":2,"jostle":2,"mixed-signals":2,"smoke":2,"not-so-fast":3,"counter-strike":3,"dodge":2,"human-shield":1,"potion":4,"elixir":2,"iron-skin":1,"haste":1,"might":2,"fire-flask":1,"satchel":1},"bonuses":[0,0,0,0,0,0,3,3,5],"creatures":{"ogre":{"life":[200,275,340,405],"prestige":3,"prey":"hardest","damage":[30,40,50,55]},"troll":{"life":[200,275,340,405],"prestige":4,"prey":"softest","damage":[30,40,50,55]},"mimic":{"life":[180,250,310,370],"prestige":2,"prey":"richest","damage":[25,30,35,40]},"powder-beetle":{"life":[170,240,295,350],"prestige":4,"prey":"last","damage":[25,30,35,40]},"mirror-knight":{"life":[180,250,310,370],"prestige":4,"prey":2,"damage":[30,40,50,55]},"golem":{"life":[200,275,340,405],"prestige":4,"prey":"softest","damage":[30,40,50,55]},"wisp":{"life":[90,125,155,185],"prestige":3,"prey":"leader","damage":[25,30,35,40]},"gold-goblin":{"life":[190,265,325,390],"prestige":3,"prey":"nobody","damage":0},"dragon":{"life":[270,375,465,555],"prestige":6,"prey":"everyone","damage":20},"gorgon":{"life":[170,240,295,350],"prestige":4,"prey":"first-hitter","damage":[25,30,35,40]},"vampire":{"life":[180,250,310,370],"prestige":4,"prey":"weakest","damage":[25,30,35,40]},"minotaur":{"life":[205,290,355,425],"prestige":2,"prey":1,"damage":[25,30,35,40]},"penitent":{"life":[145,200,250,295],"prestige":-1,"prey":"everyone","damage":10},"thantigist":{"life":[180,250,310,370],"prestige":3,"prey":"leader","damage":[30,40,50,55]},"ragnarok":{"life":[250,350,435,520],"prestige":6,"prey":"front-half","damage":35},"barrier-magus":{"life":[135,190,235,280],"prestige":5,"prey":"hardest","damage":[45,65,75,85]},"alpha-wolf":{"life":[80,115,140,165],"prestige":3,"prey":"weakest","damage":[15,20,25,30]},"wolf":{"life":[35,50,60,75],"prestige":1,"prey":"last","damage":[10,10,10,15]},"hydra-head":{"life":[55,75,95,110],"prestige":2,"prey":"hardest","damage":[10,10,10,15]},"drone":{"life":30,"prestige":4,"prey":1,"damage":5},"skeleton":{"life":50,"prestige":0,"prey":1,"damage":5},"risen":{"life":100,"prestige":2,"prey":"nobody","damage":0},"emperor-lich":{"life":[160,225,280,335],"prestige":6,"prey":"everyone","damage":15},"barrier":{"life":[55,75,95,110],"prestige":0,"prey":"nobody","damage":10},"scavenger":{"life":[35,50,60,75],"prestige":2,"prey":"weakest","damage":[10,10,10,15]}},"encounters":{"ogre":{"creatures":["ogre"]},"troll":{"creatures":["troll"]},"mimic":{"creatures":["mimic"]},"powder-beetle":{"creatures":["powder-beetle"]},"mirror-knight":{"creatures":["mirror-knight"]},"golem":{"creatures":["golem"]},"wisp":{"creatures":["wisp"]},"gold-goblin":{"creatures":["gold-goblin"]},"dragon":{"creatures":["dragon"]},"gorgon":{"creatures":["gorgon"]},"vampire":{"creatures":["vampire"]},"minotaur":{"creatures":["minotaur"]},"penitent":{"creatures":["penitent"]},"thantigist":{"creatures":["thantigist"]},"ragnarok":{"creatures":["ragnarok"]},"barrier-magus":{"creatures":["barrier-magus"]},"wolf-pack":{"creatures":["alpha-wolf","wolf","wolf"]},"hydra":{"creatures":["hydra-head","hydra-head","hydra-head"]},"hivemind":{"creatures":["drone"]},"emperor-lich":{"creatures":["emperor-lich"],"final":true},"pendulum-hall":{"creatures":[]},"rope-bridge":{"creatures":[]},"champions-door":{"creatures":[]},"shrine":{"creatures":[]},"blood-altar":{"creatures":[]}},"events":{"fog-of-war":{"track":[1,2,3,4,5,6,7,8,9,10]},"shifting-floor":{"track":[2,4,6,8,9,10]},"whirlwind":{"track":[2,3,5,7,9]},"underdog":{"track":[4,5,6,7,8,9]},"scavenger":{"track":[1,2,3,4,5,6]},"hush":{"track":[1,3,5,7,10]},"ambush":{"track":[1,2,3,4,5,6,7],"starred":true},"frenzy":{"track":[2,4,6,8,10],"starred":true},"cave-in":{"track":[3,5,7,9,10],"starred":true},"heavy-hand":{"track":[1,2,3,4,5,6]},"light-touch":{"track":[1,2,3,5,7]},"scars":{"track":[1,2,4,6,8]},"kingmaker":{"track":[1,3,4,5,7,8]},"clean-kill":{"track":[1,2,3,4,6,7]},"trickster":{"track":[2,3,4,5,6,8]}},"relics":["reapers-bell","echo-stone","thorn-mail","tyrants-crown","troll-heart","whetstone","hourglass","trophy-hook","warding-eye","golden-egg"],"quest":{"look":"heiress","life":90,"damage":10},"adventures":{},"adventure":{"format":1,"title":"The Wrong Cellar","start":"steps","creatures":{"scavenger":{"prestige":1},"landlord":{"name":"The Landlord","look":"vampire","life":[150,200,250,300],"prestige":4,"prey":"leader","damage":25}},"encounters":{"rats":{"name":"Some Rats","creatures":["scavenger","scavenger","scavenger"]},"landlord":{"name":"The Landlord","rule":"vampire","creatures":["landlord"]}},"passages":{"steps":{"title":"Some Rats","text":"The innkeeper said number nine. Or possibly six.","encounter":"rats","next":"racks"},"racks":{"title":"The Racks","text":"The bottles are all red, and none of them is wine. A long box lies behind them.","choices":[{"text":"Search the kitchen first.","to":"kitchen","unless":"garlic"},{"text":"Open the box.","to":"box"}]},"kitchen":{"title":"The Kitchen","text":"You find a string of garlic, and the cook finds you with a ladle.","sets":"garlic","effects":[{"who":"everyone","life":-10}],"next":"racks"},"box":{"title":"The Box","text":"He sits up, and asks whether you have an appointment.","encounter":"landlord","bonus":3,"next":[{"if":"garlic","to":"for-good"},{"to":"for-now"}]},"for-good":{"title":"For Good","text":"The garlic keeps him down. The street gives a feast, and toasts the best of you.","ending":"prestige"},"for-now":{"title":"For Now","text":"The dust begins to gather itself up again. The one in the best shape reaches the steps first.","ending":"life"}}}},"seed":"3bac39624446518acf3a4bc01f233edcb198c501574b9d2b26948cc7759d6802","entropy":["9014319a05629165eec1cc30ada73cddeed151561c401fefa9f6bac063e5fb58","e8d7fd2e8054437835c03422674a613cdaa09c83256879fc089cba7d1e8319fc",""],"names":["Ann","Bö '李'","Basalt"]}
9644b0d7fc1bf2095f2623ad7979f6a3	playing	0	{"format":1,"game":"saboteur-2","version":1,"seats":4,"options":{"bounds":"open","rounds":2},"content":{"start":"NESW","goals":{"gold":"NESW","stone-ne":"NE","stone-nw":"NW"},"goalDistance":8,"cards":{"NS":4,"EW":3,"ES":4,"SW":5,"NES":5,"NEW":5,"NESW":5,"S":1,"W":1,"N/S":1,"E/W":1,"E/S":1,"S/W":1,"N/E/S":1,"N/E/W":1,"N/E/S/W":1,"break-pick":3,"break-lamp":3,"break-cart":3,"repair-pick":2,"repair-lamp":2,"repair-cart":2,"repair-pick-lamp":1,"repair-pick-cart":1,"repair-lamp-cart":1,"map":6,"rockfall":4,"NS/EW":2,"NW/ES":1,"NE/SW":1,"S+ladder":1,"W+ladder":1,"ES+ladder":1,"NE+ladder":1,"NS+bluedoor":1,"EW+bluedoor":1,"SW+bluedoor":1,"EW+greendoor":1,"ES+greendoor":1,"NS+greendoor/E":1,"S+crystal":1,"W+crystal":1,"NESW+crystal":1,"NES+crystal":1,"ESW+crystal":3,"ESW/N+crystal":1,"NSW/E+crystal":1,"EW/S+crystal":1,"EW/N/S":1,"NS/E/W":1,"NS/E":1,"NE/S":1,"ES/N":2,"theft":4,"handsoff":3,"swap":2,"inspect":2,"hats":2,"trap":3,"free":4},"setAside":10,"nuggets":[],"deals":[{"upTo":12,"roles":{"blue":4,"green":4,"boss":1,"profiteer":1,"geologist":2,"saboteur":3},"hand":6}]},"seed":"1648cffe4a27476a0c7253a9513957c8aa93ec42db29a57228dbc289df3c7ed1","entropy":["9097971cbf94693b9b1c2761b229565cf1b4b9a4d22b5e85309ac4f527a7fde4","2f59c7bf8a3a92d33121194b6fc5fce860e0be217fa34be08e346c4b993609da","",""],"names":["Ann","Bö '李'","Basalt","Flint"]}
fb542df1597a12d1731adfc0d1505d96	playing	0	{"format":1,"game":"dark-cave","version":1,"mods":[{"id":"short-shift","kind":"data","hash":"147518fdd978dfc4"}],"seats":3,"options":{"lindworm":"turn","vein":"choice","freshAxe":true},"content":{"start":"NESW+ladder","goals":{"exit":"NESW+exit","ladder":"NE+ladder","hole":"NW+hole","vein":"NES+vein"},"levels":[{"NESW":2,"NES":2,"NEW":2,"NS":1,"EW":1,"ES":1,"SW":1,"NESW+hole":1,"NES+hole":1,"NEW+hole":1,"ES+hole":1,"SW+ladder":1,"NS+bridge/EW":1,"EW+bridge/NS":1,"NE-.+tunnel-SW":1,"NW-.+tunnel-ES":1,"peek":4,"rockfall":1,"web":1,"boots":1,"axe":1,"rat":1,"lindworm":1,"goblin":1,"N-EW+vein-S":2,"NESW+ladder":1},{"NE-SW":1,"NW-ES":1,"NE-S":2,"N-EW":2,"NS-E":1,"NW-S":1,"N-ES+hole":1,"NW+hole-E":1,"N+hole-SW":1,"NW-E+ladder":1,"NW-S+ladder":1,"NE-W+vein":1,"N-E-.+tunnel-S-W":2,"N-W-.+tunnel-S-E":1,"peek":2,"rockfall":1,"swap":1,"web":1,"boots":1,"axe":1,"rat":1,"lindworm":1,"goblin":1,"NS+vein/EW":2},{"N-EW-S":1,"E-NS-W":1,"N-E-S":2,"E-N-W":2,"NE-.-SW":1,"NW-.-ES":1,"N-W+hole-S":1,"E-S+hole-W":1,"N-E+ladder-W":1,"E-S+vein-W":1,"N-.+bridge-S/E-.-W":1,"E-.+bridge-W/N-.-S":1,"rockfall":1,"swap":1,"web":1,"boots":1,"axe":1,"rat":3,"lindworm":2,"goblin":2}],"removedPerLevel":5,"gold":2,"steps":{"dwarf":4,"rat":3,"lindworm":4,"goblin":5},"deals":[{"upTo":2,"roles":["yellow","blue"],"rolesShown":true,"goalDistance":2,"hand":[5]},{"upTo":4,"roles":["yellow","yellow","yellow-saboteur","blue","blue","blue-saboteur"],"rolesShown":false,"goalDistance":2,"hand":[5]},{"upTo":5,"roles":["yellow","yellow","yellow","yellow-saboteur","blue","blue","blue","blue-saboteur"],"rolesShown":false,"goalDistance":2,"hand":[4,1]},{"upTo":6,"roles":["yellow","yellow","yellow","yellow-saboteur","blue","blue","blue","blue-saboteur"],"rolesShown":false,"goalDistance":2,"hand":[4,1]},{"upTo":8,"roles":["yellow","yellow","yellow","yellow-saboteur","blue","blue","blue","blue-saboteur"],"rolesShown":false,"goalDistance":2,"hand":[3,2]}]},"seed":"6a2da1dd27f3942de84d87ead15247870c1d0088134e5a011814daf943f4a4ea","entropy":["798186e74efdb4599f7018c447144654d78238a13bba57809615879b75d90e50","3db099362d0edc9f44f9f8aab41b4fe3225ce97d1127b982c8e231ea0c4e350c",""],"names":["Ann","Bö '李'","Basalt"]}
eaaedcdb3a0cda8c788b550eb7214484	over	2113642237113	{"format":1,"game":"caverns","version":1,"seats":3,"options":{"events":true,"deadly":false,"quest":false,"adventure":"last-lantern","windows":"short"},"content":{"deck":{"feint":2,"jab":8,"slash":9,"hew":8,"smash":6,"cleave":5,"deathblow":2,"stab-and-grab":3,"ugly":3,"set-up":3,"backstab":3,"shield-bash":3,"wild-swing":3,"critical-miss":3,"trip":4,"war-cry":2,"jostle":2,"mixed-signals":2,"smoke":2,"not-so-fast":3,"counter-strike":3,"dodge":2,"human-shield":1,"potion":4,"elixir":2,"iron-skin":1,"haste":1,"might":2,"fire-flask":1,"satchel":1},"bonuses":[0,0,0,0,0,0,3,3,5],"creatures":{"ogre":{"life":[200,275,340,405],"prestige":3,"prey":"hardest","damage":[30,40,50,55]},"troll":{"life":[200,275,340,405],"prestige":4,"prey":"softest","damage":[30,40,50,55]},"mimic":{"life":[180,250,310,370],"prestige":2,"prey":"richest","damage":[25,30,35,40]},"powder-beetle":{"life":[170,240,295,350],"prestige":4,"prey":"last","damage":[25,30,35,40]},"mirror-knight":{"life":[180,250,310,370],"prestige":4,"prey":2,"damage":[30,40,50,55]},"golem":{"life":[200,275,340,405],"prestige":4,"prey":"softest","damage":[30,40,50,55]},"wisp":{"life":[90,125,155,185],"prestige":3,"prey":"leader","damage":[25,30,35,40]},"gold-goblin":{"life":[190,265,325,390],"prestige":3,"prey":"nobody","damage":0},"dragon":{"life":[270,375,465,555],"prestige":6,"prey":"everyone","damage":20},"gorgon":{"life":[170,240,295,350],"prestige":4,"prey":"first-hitter","damage":[25,30,35,40]},"vampire":{"life":[180,250,310,370],"prestige":4,"prey":"weakest","damage":[25,30,35,40]},"minotaur":{"life":[205,290,355,425],"prestige":2,"prey":1,"damage":[25,30,35,40]},"penitent":{"life":[145,200,250,295],"prestige":-1,"prey":"everyone","damage":10},"thantigist":{"life":[180,250,310,370],"prestige":3,"prey":"leader","damage":[30,40,50,55]},"ragnarok":{"life":[250,350,435,520],"prestige":6,"prey":"front-half","damage":35},"barrier-magus":{"life":[135,190,235,280],"prestige":5,"prey":"hardest","damage":[45,65,75,85]},"alpha-wolf":{"life":[80,115,140,165],"prestige":3,"prey":"weakest","damage":[15,20,25,30]},"wolf":{"life":[35,50,60,75],"prestige":1,"prey":"last","damage":[10,10,10,15]},"hydra-head":{"life":[55,75,95,110],"prestige":2,"prey":"hardest","damage":[10,10,10,15]},"drone":{"life":30,"prestige":4,"prey":1,"damage":5},"skeleton":{"life":50,"prestige":0,"prey":1,"damage":5},"risen":{"life":100,"prestige":2,"prey":"nobody","damage":0},"emperor-lich":{"life":[160,225,280,335],"prestige":6,"prey":"everyone","damage":15},"barrier":{"life":[55,75,95,110],"prestige":0,"prey":"nobody","damage":10},"scavenger":{"life":[35,50,60,75],"prestige":2,"prey":"weakest","damage":[10,10,10,15]}},"encounters":{"ogre":{"creatures":["ogre"]},"troll":{"creatures":["troll"]},"mimic":{"creatures":["mimic"]},"powder-beetle":{"creatures":["powder-beetle"]},"mirror-knight":{"creatures":["mirror-knight"]},"golem":{"creatures":["golem"]},"wisp":{"creatures":["wisp"]},"gold-goblin":{"creatures":["gold-goblin"]},"dragon":{"creatures":["dragon"]},"gorgon":{"creatures":["gorgon"]},"vampire":{"creatures":["vampire"]},"minotaur":{"creatures":["minotaur"]},"penitent":{"creatures":["penitent"]},"thantigist":{"creatures":["thantigist"]},"ragnarok":{"creatures":["ragnarok"]},"barrier-magus":{"creatures":["barrier-magus"]},"wolf-pack":{"creatures":["alpha-wolf","wolf","wolf"]},"hydra":{"creatures":["hydra-head","hydra-head","hydra-head"]},"hivemind":{"creatures":["drone"]},"emperor-lich":{"creatures":["emperor-lich"],"final":true},"pendulum-hall":{"creatures":[]},"rope-bridge":{"creatures":[]},"champions-door":{"creatures":[]},"shrine":{"creatures":[]},"blood-altar":{"creatures":[]}},"events":{"fog-of-war":{"track":[1,2,3,4,5,6,7,8,9,10]},"shifting-floor":{"track":[2,4,6,8,9,10]},"whirlwind":{"track":[2,3,5,7,9]},"underdog":{"track":[4,5,6,7,8,9]},"scavenger":{"track":[1,2,3,4,5,6]},"hush":{"track":[1,3,5,7,10]},"ambush":{"track":[1,2,3,4,5,6,7],"starred":true},"frenzy":{"track":[2,4,6,8,10],"starred":true},"cave-in":{"track":[3,5,7,9,10],"starred":true},"heavy-hand":{"track":[1,2,3,4,5,6]},"light-touch":{"track":[1,2,3,5,7]},"scars":{"track":[1,2,4,6,8]},"kingmaker":{"track":[1,3,4,5,7,8]},"clean-kill":{"track":[1,2,3,4,6,7]},"trickster":{"track":[2,3,4,5,6,8]}},"relics":["reapers-bell","echo-stone","thorn-mail","tyrants-crown","troll-heart","whetstone","hourglass","trophy-hook","warding-eye","golden-egg"],"quest":{"look":"heiress","life":90,"damage":10},"adventures":{"last-lantern":{"format":1,"title":{"en":"The Last Lantern","de":"Die letzte Laterne"},"start":"stair","traveller":{"look":"lamplighter","name":{"en":"Corvin","de":"Corvin"},"life":80,"damage":10},"creatures":{"tollkeeper":{"name":{"en":"The Tollkeeper","de":"Der Zöllner"},"look":"ogre","life":[180,250,310,370],"prestige":3,"prey":"richest","damage":[30,40,50,55]},"drowned-sailor":{"name":{"en":"Drowned Sailor","de":"Ertrunkener Matrose"},"look":"skeleton","life":[55,75,95,110],"prestige":1,"prey":"weakest","damage":[10,10,10,15]},"moth":{"name":{"en":"Lantern Moth","de":"Laternenmotte"},"look":"drone","life":[25,40,45,55],"prestige":4,"prey":"last","damage":[10,10,10,15]},"false-keeper":{"name":{"en":"The False Keeper","de":"Der falsche Wärter"},"look":"barrier-magus","life":[135,190,235,280],"prestige":5,"prey":"leader","damage":[40,55,60,70]},"long-night":{"name":{"en":"The Long Night","de":"Die Lange Nacht"},"look":"dragon","life":[350,510,690,880],"prestige":6,"prey":"everyone","damage":[35,40,40,40]}},"encounters":{"toll":{"name":{"en":"The Tollkeeper","de":"Der Zöllner"},"creatures":["tollkeeper"]},"crew":{"name":{"en":"The Drowned Crew","de":"Die ertrunkene Mannschaft"},"creatures":["drowned-sailor","drowned-sailor","drowned-sailor"]},"moths":{"name":{"en":"Lantern Moths","de":"Laternenmotten"},"rule":"hivemind","creatures":["moth"]},"false-keeper":{"name":{"en":"The False Keeper","de":"Der falsche Wärter"},"rule":"barrier-magus","creatures":["false-keeper"]},"long-night":{"name":{"en":"The Long Night","de":"Die Lange Nacht"},"creatures":["long-night"]}},"passages":{"stair":{"title":{"en":"Four Hundred Steps","de":"Vierhundert Stufen"},"text":{"en":"Sixty years ago the sea took Vael, and the mountain closed over it. Corvin was the boy who should have lit the beacon that night. He has kept one flame alive ever since. “Get me down there,” he says, “and whoever has stood by me best shall have the keys of the city.” On the first landing, something holds out a very large hand.","de":"Vor sechzig Jahren holte das Meer die Stadt Vael, und der Berg schloss sich darüber. Corvin war der Junge, der in jener Nacht das Leuchtfeuer hätte entzünden sollen. Seither hütet er eine einzige Flamme. „Bringt mich hinunter“, sagt er, „und wer mir am treuesten beisteht, bekommt die Schlüssel der Stadt.“ Auf dem ersten Absatz streckt euch etwas eine sehr große Hand entgegen."},"encounter":"toll","next":[{"to":"fork"}]},"fork":{"title":{"en":"Water or Air","de":"Wasser oder Luft"},"text":{"en":"The stair ends above a black canal. A barge still rocks at its mooring, with wet footprints on the deck. Overhead, the ropewalks of the old chandlers sag away into the dark. Corvin looks at the ropes, then at his knees, and says nothing.","de":"Die Treppe endet über einem schwarzen Kanal. Ein Kahn schaukelt noch am Pfahl, auf dem Deck sind nasse Fußspuren. Über euch hängen die Stege der alten Seiler ins Dunkel. Corvin sieht auf die Seile, dann auf seine Knie, und schweigt."},"choices":[{"to":"barge","text":{"en":"Take the barge.","de":"Den Kahn nehmen."}},{"to":"ropes","text":{"en":"Cross by the ropes.","de":"Über die Seile gehen."}}]},"barge":{"title":{"en":"Fares, Please","de":"Fahrgeld, bitte"},"text":{"en":"The barge casts off by itself. Halfway down the canal its crew climbs back aboard, streaming weed, and finds strangers in its seats.","de":"Der Kahn legt von selbst ab. Auf halber Strecke klettert seine Mannschaft triefend an Bord zurück und findet Fremde auf ihren Plätzen."},"encounter":"crew","next":[{"to":"hold"}]},"hold":{"title":{"en":"The Cargo","de":"Die Ladung"},"text":{"en":"In the hold stands a cask of beacon oil, still sealed. You shoulder it. The chest beside it would rather you had not.","de":"Im Laderaum steht ein versiegeltes Fass Leuchtöl. Ihr schultert es. Der Truhe daneben wäre es lieber, ihr hättet es gelassen."},"sets":"oil","encounter":"mimic","next":[{"to":"market"}]},"ropes":{"title":{"en":"The Ropewalk","de":"Der Seilsteg"},"text":{"en":"The ropes are as old as Corvin, and complain more. He barks both shins on the first span. The second will hold only if everyone hauls.","de":"Die Seile sind so alt wie Corvin und klagen lauter. Auf dem ersten Stück schlägt er sich beide Schienbeine auf. Das zweite hält nur, wenn alle ziehen."},"effects":[{"who":"traveller","life":-10}],"encounter":"rope-bridge","next":[{"to":"loft"}]},"loft":{"title":{"en":"The Bell Loft","de":"Der Glockenstuhl"},"text":{"en":"The ropes end in a belfry. Corvin unhooks the harbourmaster’s handbell and wraps it in his scarf. Then the rafters unfold a thousand wings: they have seen the lantern.","de":"Die Seile enden in einem Glockenturm. Corvin nimmt die Handglocke des Hafenmeisters vom Haken und wickelt sie in seinen Schal. Da entfalten die Balken tausend Flügel: Sie haben die Laterne gesehen."},"sets":"bell","encounter":"moths","next":[{"to":"market"}]},"market":{"title":{"en":"Another Light","de":"Ein anderes Licht"},"text":{"en":"In the fish market a small flame bobs between the stalls, just like yours. It wants you to follow it into the deep water, and it will not take no for an answer.","de":"Auf dem Fischmarkt tanzt eine kleine Flamme zwischen den Ständen, genau wie eure. Sie will euch ins tiefe Wasser locken und lässt kein Nein gelten."},"encounter":"wisp","next":[{"to":"alone","if":"traveller-lost"},{"to":"home"}]},"home":{"title":{"en":"Herring Lane","de":"Die Heringsgasse"},"text":{"en":"Corvin stops at a low green door. “My mother’s,” he says. “I would like to sit down for a moment.” Across the square the mint stands open, and something in there is counting coins.","de":"Corvin bleibt vor einer niedrigen grünen Tür stehen. „Das Haus meiner Mutter“, sagt er. „Ich würde mich gern kurz setzen.“ Jenseits des Platzes steht die Münze offen, und darin zählt jemand Geld."},"choices":[{"to":"kitchen","text":{"en":"Let him rest.","de":"Ihn ausruhen lassen."}},{"to":"mint","text":{"en":"Drag him on to the mint.","de":"Ihn zur Münze weiterzerren."}}]},"kitchen":{"title":{"en":"The Kitchen","de":"Die Küche"},"text":{"en":"He sleeps in a chair too small for him, and wakes ten years younger. By the stove is a household shrine, with a little luck left in it.","de":"Er schläft auf einem Stuhl, der ihm zu klein ist, und wacht zehn Jahre jünger auf. Am Herd steht ein Hausschrein, in dem noch ein wenig Glück steckt."},"effects":[{"who":"traveller","life":30}],"encounter":"shrine","next":[{"to":"chapel"}]},"alone":{"title":{"en":"The Flame Goes On","de":"Die Flamme brennt weiter"},"text":{"en":"You lay Corvin in a doorway on Herring Lane, and one of you picks up the lantern. There will be no keys now, only what you can carry. The mint is just across the square.","de":"Ihr bettet Corvin in einen Hauseingang der Heringsgasse, und jemand hebt die Laterne auf. Schlüssel gibt es nun keine mehr, nur was ihr tragen könnt. Die Münze liegt gleich gegenüber."},"next":[{"to":"mint"}]},"mint":{"title":{"en":"The Mint","de":"Die Münze"},"text":{"en":"Sixty years of counting, and the goblin had nearly finished. He sweeps the last heap into his sack and looks for the door.","de":"Sechzig Jahre hat der Kobold gezählt und war fast fertig. Er fegt den letzten Haufen in seinen Sack und sieht sich nach der Tür um."},"encounter":"gold-goblin","bonus":2,"next":[{"to":"chapel"}]},"chapel":{"title":{"en":"The Harbourmaster","de":"Der Hafenmeister"},"text":{"en":"A grey figure in chains bars the quay. “I sent the boy home early,” it says. “It was my fault, never his. Will nobody ring my watch out?”","de":"Eine graue Gestalt in Ketten versperrt den Kai. „Ich habe den Jungen früher heimgeschickt“, sagt sie. „Es war meine Schuld, nie seine. Läutet denn niemand meine Wache aus?“"},"choices":[{"to":"rung","if":"bell","text":{"en":"Ring the handbell.","de":"Die Handglocke läuten."}},{"to":"chains","text":{"en":"Cut his chains, and him with them.","de":"Seine Ketten zerschlagen, und ihn dazu."}},{"to":"sluice","text":{"en":"Go round by the sluices.","de":"Den Umweg durch die Schleusen nehmen."}}]},"rung":{"title":{"en":"Eight Bells","de":"Acht Glasen"},"text":{"en":"He listens to the last stroke, and the chains drop empty. Your wounds ache less. Behind him is the door of the beacon tower, which opens only to a boast that nobody can match.","de":"Er lauscht dem letzten Schlag, dann fallen die Ketten leer zu Boden. Eure Wunden schmerzen weniger. Hinter ihm liegt das Tor des Leuchtturms. Es öffnet sich nur einer Prahlerei, die niemand erreicht."},"effects":[{"who":"everyone","life":10}],"encounter":"champions-door","next":[{"to":"foot"}]},"chains":{"title":{"en":"No Mercy","de":"Keine Gnade"},"text":{"en":"He does not want to fight, but the chains do. There will be no honour in the last blow.","de":"Er will nicht kämpfen, doch die Ketten wollen es. Der letzte Schlag wird niemandem Ehre machen."},"encounter":"penitent","next":[{"to":"foot"}]},"sluice":{"title":{"en":"The Sluices","de":"Die Schleusen"},"text":{"en":"The sluice gates still swing with a tide that is no longer there. Each has an edge like a cleaver. The slowest of you will learn how sharp.","de":"Die Schleusentore schwingen noch mit einer Flut, die es nicht mehr gibt. Jedes hat eine Kante wie ein Hackbeil. Wer am langsamsten ist, erfährt, wie scharf."},"encounter":"pendulum-hall","next":[{"to":"foot"}]},"foot":{"title":{"en":"The Foot of the Tower","de":"Am Fuß des Turms"},"text":{"en":"What you took for three mooring ropes lift their heads out of the harbour.","de":"Was ihr für drei Haltetaue gehalten habt, hebt die Köpfe aus dem Hafenbecken."},"encounter":"hydra","bonus":3,"next":[{"to":"gallery"}]},"gallery":{"title":{"en":"The Gallery","de":"Die Galerie"},"text":{"en":"Someone is already here, in a keeper’s coat, polishing a lamp that he has never lit. “Vael sleeps very well in the dark,” he says, and the air hardens around him.","de":"Hier ist schon jemand. Er trägt den Rock des Wärters und poliert eine Lampe, die er nie entzündet hat. „Vael schläft sehr gut im Dunkeln“, sagt er, und die Luft um ihn wird hart."},"encounter":"false-keeper","bonus":3,"next":[{"to":"lamp"}]},"lamp":{"title":{"en":"A Dry Wick","de":"Ein trockener Docht"},"text":{"en":"The great lamp is dry. Above it the darkness has begun to move, and it has wings. The beacon will burn oil, or it will burn something dearer.","de":"Die große Lampe ist trocken. Darüber beginnt sich die Dunkelheit zu regen, und sie hat Flügel. Das Leuchtfeuer brennt mit Öl, oder mit etwas Teurerem."},"choices":[{"to":"poured","if":"oil","text":{"en":"Pour in the cask of oil.","de":"Das Fass Öl hineingießen."}},{"to":"bled","text":{"en":"Feed it with your own blood.","de":"Es mit eurem eigenen Blut speisen."}},{"to":"spent","unless":"traveller-lost","text":{"en":"Let Corvin give what he has left.","de":"Corvin geben lassen, was er noch hat."}}]},"poured":{"title":{"en":"Oil","de":"Öl"},"text":{"en":"The wick drinks, and the first warmth in sixty years runs through your bones. Now it needs only time to catch.","de":"Der Docht trinkt, und die erste Wärme seit sechzig Jahren fährt euch in die Knochen. Nun braucht er nur noch Zeit."},"effects":[{"who":"everyone","life":10}],"next":[{"to":"night"}]},"bled":{"title":{"en":"Blood","de":"Blut"},"text":{"en":"There is a groove in the brass for just this purpose. The lamp will remember who was most generous.","de":"Im Messing ist eine Rinne für genau diesen Zweck. Die Lampe wird sich merken, wer am großzügigsten war."},"encounter":"blood-altar","next":[{"to":"night"}]},"spent":{"title":{"en":"Breath","de":"Atem"},"text":{"en":"He kneels and breathes on the wick, and goes on breathing long after he should have stopped.","de":"Er kniet nieder und haucht auf den Docht, und haucht noch, als er längst hätte aufhören sollen."},"effects":[{"who":"traveller","life":-25}],"next":[{"to":"night"}]},"night":{"title":{"en":"The Long Night","de":"Die Lange Nacht"},"text":{"en":"It has lain on Vael for sixty years, and it does not mean to get up. Keep it off the flame.","de":"Sechzig Jahre hat sie auf Vael gelegen, und sie denkt nicht daran aufzustehen. Haltet sie von der Flamme fern."},"encounter":"long-night","bonus":5,"next":[{"to":"embers","if":"traveller-lost"},{"to":"dawn"}]},"dawn":{"title":{"en":"The Keys of Vael","de":"Die Schlüssel von Vael"},"text":{"en":"The beacon roars, and street by street the drowned city shines back. Corvin watches until he is sure. Then he takes the keys from his neck. He has not counted your kills. He has counted who stood in front of him.","de":"Das Leuchtfeuer braust auf, und Gasse um Gasse leuchtet die versunkene Stadt zurück. Corvin sieht zu, bis er sicher ist. Dann nimmt er die Schlüssel vom Hals. Eure Siege hat er nicht gezählt. Er hat gezählt, wer sich vor ihn stellte."},"ending":"favour"},"embers":{"title":{"en":"Somebody Else’s Story","de":"Die Geschichte eines anderen"},"text":{"en":"The beacon burns, and the man who carried it is not there to see. Up in the taverns they will want to know who lit it. The most famous of you will be believed.","de":"Das Leuchtfeuer brennt, und der Mann, der es trug, sieht es nicht mehr. Oben in den Schenken wird man wissen wollen, wer es entzündet hat. Glauben wird man, wer den größten Namen hat."},"ending":"prestige"}}}},"adventure":null},"seed":"f182b6a140ab5607a27d663b1daca39f05d001ee587bbf0f493bf672daf92307","entropy":["216d0431c60b67634c299176d6ef1e7ee9f3194d7815b3430dcb0de59b1684f5","901b86b3c446d3433a3f986b031a7c9e5db6841e32d17c70cd0eaaf7fe362229",""],"names":["Ann","Bö '李'","Cobalt"]}
4f0a9e011bfbc340916d73d491cc92b4	playing	0	{"format":1,"game":"reactor","version":1,"seats":2,"options":{"variant":"auto","firstSeat":"choice","rounds":10,"scanRadius":5,"reactors":3,"scanCost":4,"plantCost":3},"content":{"cards":{"stride":{"kind":"action","cost":1,"burn":0,"damage":0,"range":0,"aim":0,"sure":false,"pierce":false,"bleed":0,"slow":0,"drain":0,"steps":2,"blink":0,"brace":0,"armour":0,"draw":0,"block":0,"thorns":0},"sprint":{"kind":"action","cost":2,"burn":0,"damage":0,"range":0,"aim":0,"sure":false,"pierce":false,"bleed":0,"slow":0,"drain":0,"steps":4,"blink":0,"brace":0,"armour":0,"draw":0,"block":0,"thorns":0},"brace":{"kind":"action","cost":1,"burn":0,"damage":0,"range":0,"aim":0,"sure":false,"pierce":false,"bleed":0,"slow":0,"drain":0,"steps":0,"blink":0,"brace":2,"armour":0,"draw":0,"block":0,"thorns":0},"overhaul":{"kind":"action","cost":1,"burn":0,"damage":0,"range":0,"aim":0,"sure":false,"pierce":false,"bleed":0,"slow":0,"drain":0,"steps":0,"blink":0,"brace":0,"armour":0,"draw":2,"block":0,"thorns":0},"censer":{"kind":"melee","cost":2,"burn":0,"damage":4,"range":0,"aim":0,"sure":false,"pierce":false,"bleed":0,"slow":0,"drain":0,"steps":0,"blink":0,"brace":0,"armour":0,"draw":0,"block":0,"thorns":0},"pyre":{"kind":"melee","cost":2,"burn":1,"damage":8,"range":0,"aim":3,"sure":false,"pierce":false,"bleed":0,"slow":0,"drain":0,"steps":0,"blink":0,"brace":0,"armour":0,"draw":0,"block":0,"thorns":0},"ember":{"kind":"ranged","cost":1,"burn":0,"damage":2,"range":5,"aim":0,"sure":true,"pierce":false,"bleed":0,"slow":0,"drain":0,"steps":0,"blink":0,"brace":0,"armour":0,"draw":0,"block":0,"thorns":0},"verdict":{"kind":"ranged","cost":2,"burn":0,"damage":4,"range":6,"aim":0,"sure":true,"pierce":false,"bleed":0,"slow":0,"drain":0,"steps":0,"blink":0,"brace":0,"armour":0,"draw":0,"block":0,"thorns":0},"sunlance":{"kind":"ranged","cost":3,"burn":2,"damage":10,"range":8,"aim":3,"sure":false,"pierce":false,"bleed":0,"slow":0,"drain":0,"steps":0,"blink":0,"brace":0,"armour":0,"draw":0,"block":0,"thorns":0},"martyr":{"kind":"reaction","cost":0,"burn":1,"damage":0,"range":0,"aim":0,"sure":false,"pierce":false,"bleed":0,"slow":0,"drain":0,"steps":0,"blink":0,"brace":0,"armour":0,"draw":0,"block":5,"thorns":0},"hammer":{"kind":"melee","cost":2,"burn":0,"damage":5,"range":0,"aim":3,"sure":false,"pierce":false,"bleed":0,"slow":2,"drain":0,"steps":0,"blink":0,"brace":0,"armour":0,"draw":0,"block":0,"thorns":0},"piledriver":{"kind":"melee","cost":3,"burn":0,"damage":9,"range":0,"aim":3,"sure":false,"pierce":true,"bleed":0,"slow":0,"drain":0,"steps":0,"blink":0,"brace":0,"armour":0,"draw":0,"block":0,"thorns":0},"rivets":{"kind":"ranged","cost":1,"burn":0,"damage":2,"range":6,"aim":3,"sure":false,"pierce":false,"bleed":0,"slow":0,"drain":0,"steps":0,"blink":0,"brace":0,"armour":0,"draw":0,"block":0,"thorns":0},"mortar":{"kind":"ranged","cost":2,"burn":0,"damage":6,"range":11,"aim":3,"sure":false,"pierce":true,"bleed":0,"slow":2,"drain":0,"steps":0,"blink":0,"brace":0,"armour":0,"draw":0,"block":0,"thorns":0},"plating":{"kind":"action","cost":2,"burn":0,"damage":0,"range":0,"aim":0,"sure":false,"pierce":false,"bleed":0,"slow":0,"drain":0,"steps":0,"blink":0,"brace":0,"armour":1,"draw":0,"block":0,"thorns":0},"bulwark":{"kind":"reaction","cost":0,"burn":0,"damage":0,"range":0,"aim":0,"sure":false,"pierce":false,"bleed":0,"slow":0,"drain":0,"steps":0,"blink":0,"brace":0,"armour":0,"draw":0,"block":2,"thorns":0},"thorn":{"kind":"melee","cost":1,"burn":0,"damage":2,"range":0,"aim":3,"sure":false,"pierce":false,"bleed":1,"slow":0,"drain":0,"steps":0,"blink":0,"brace":0,"armour":0,"draw":0,"block":0,"thorns":0},"glaive":{"kind":"melee","cost":2,"burn":0,"damage":4,"range":0,"aim":0,"sure":false,"pierce":false,"bleed":0,"slow":0,"drain":0,"steps":0,"blink":0,"brace":0,"armour":0,"draw":0,"block":0,"thorns":0},"barb":{"kind":"ranged","cost":2,"burn":0,"damage":3,"range":12,"aim":3,"sure":false,"pierce":false,"bleed":1,"slow":0,"drain":0,"steps":0,"blink":0,"brace":0,"armour":0,"draw":0,"block":0,"thorns":0},"blink":{"kind":"action","cost":2,"burn":0,"damage":0,"range":0,"aim":0,"sure":false,"pierce":false,"bleed":0,"slow":0,"drain":0,"steps":0,"blink":3,"brace":0,"armour":0,"draw":0,"block":0,"thorns":0},"sidestep":{"kind":"reaction","cost":0,"burn":0,"damage":0,"range":0,"aim":0,"sure":false,"pierce":false,"bleed":0,"slow":0,"drain":0,"steps":0,"blink":0,"brace":0,"armour":0,"draw":0,"block":2,"thorns":0},"scythe":{"kind":"melee","cost":2,"burn":0,"damage":5,"range":0,"aim":2,"sure":false,"pierce":false,"bleed":0,"slow":0,"drain":0,"steps":0,"blink":0,"brace":0,"armour":0,"draw":0,"block":0,"thorns":0},"leech":{"kind":"melee","cost":2,"burn":0,"damage":5,"range":0,"aim":3,"sure":false,"pierce":false,"bleed":0,"slow":0,"drain":2,"steps":0,"blink":0,"brace":0,"armour":0,"draw":0,"block":0,"thorns":0},"shards":{"kind":"ranged","cost":1,"burn":0,"damage":3,"range":5,"aim":3,"sure":false,"pierce":false,"bleed":0,"slow":2,"drain":0,"steps":0,"blink":0,"brace":0,"armour":0,"draw":0,"block":0,"thorns":0},"siphon":{"kind":"ranged","cost":2,"burn":0,"damage":6,"range":6,"aim":3,"sure":false,"pierce":false,"bleed":0,"slow":0,"drain":2,"steps":0,"blink":0,"brace":0,"armour":0,"draw":0,"block":0,"thorns":0},"ribcage":{"kind":"reaction","cost":0,"burn":0,"damage":0,"range":0,"aim":0,"sure":false,"pierce":false,"bleed":0,"slow":0,"drain":0,"steps":0,"blink":0,"brace":0,"armour":0,"draw":0,"block":2,"thorns":1}},"factions":{"church":{"sp":5,"returns":0,"deck":{"stride":2,"sprint":1,"brace":3,"overhaul":4,"censer":4,"pyre":4,"ember":3,"verdict":4,"sunlance":3,"martyr":3}},"dwarves":{"sp":5,"returns":0,"deck":{"stride":2,"sprint":1,"brace":3,"overhaul":4,"hammer":5,"piledriver":4,"rivets":3,"mortar":4,"plating":3,"bulwark":3}},"elves":{"sp":6,"returns":0,"deck":{"stride":2,"sprint":1,"brace":3,"overhaul":4,"thorn":4,"glaive":3,"barb":6,"blink":2,"sidestep":3}},"ossuarium":{"sp":5,"returns":5,"deck":{"stride":2,"sprint":1,"brace":3,"overhaul":4,"scythe":5,"leech":4,"shards":4,"siphon":4,"ribcage":3}}}},"seed":"af5e1a46676ddc91f4a9b90003e76aa1e2c59d9b124f39c88ea85afd8ef41dba","entropy":["46b1c9eb1cfdfc0189a950595294d87b91cbeb51f95f9a14ef92b9021c1053d9","cfd126d6711a3685463d02942263ff0046f785778456320438444df79e265897"],"names":["Ann","Bö '李'"]}
ff4895825f88df3f88e7011e6450c15a	over	2113642222612	{"format":1,"game":"saboteur","version":1,"mods":[{"id":"dirty-tricks","kind":"code","hash":"f8d3cb84918f612f"}],"seats":3,"options":{"bounds":"confined","payout":"players","brokenToolsForfeit":false,"rounds":1},"content":{"start":"NESW","goals":{"gold":"NESW","stone-ne":"NE","stone-nw":"NW"},"goalDistance":8,"cards":{"NS":4,"EW":3,"ES":4,"SW":5,"NES":5,"NEW":5,"NESW":5,"S":1,"W":1,"N/S":1,"E/W":1,"E/S":1,"S/W":1,"N/E/S":1,"N/E/W":1,"N/E/S/W":1,"break-pick":3,"break-lamp":3,"break-cart":3,"repair-pick":2,"repair-lamp":2,"repair-cart":2,"repair-pick-lamp":1,"repair-pick-cart":1,"repair-lamp-cart":1,"map":6,"rockfall":1,"dynamite":2,"switcheroo":3},"setAside":0,"nuggets":[16,8,4],"deals":[{"upTo":3,"roles":{"saboteur":1,"digger":3},"hand":6},{"upTo":4,"roles":{"saboteur":1,"digger":4},"hand":6},{"upTo":5,"roles":{"saboteur":2,"digger":4},"hand":6},{"upTo":6,"roles":{"saboteur":2,"digger":5},"hand":5},{"upTo":7,"roles":{"saboteur":3,"digger":5},"hand":5},{"upTo":8,"roles":{"saboteur":3,"digger":6},"hand":4},{"upTo":9,"roles":{"saboteur":3,"digger":7},"hand":4},{"upTo":10,"roles":{"saboteur":4,"digger":7},"hand":4}]},"seed":"26d720754c2be8b8dcffecda22823e40e57b993b6624c0417dcbd871e1da3c24","entropy":["231ca5606d05f02109453649433eac2f653398d9e5dea9473b2fc074b768e62a","de5dd63598df681b4417d9648299219c9c99c284cee9f44bef1509579313b504",""],"names":["Ann","Bö '李'","Tuff"]}
90e1e1143d4a95628ee3c329ec16a5d1	playing	0	{"format":1,"game":"caverns","version":1,"mods":[{"id":"wrong-cellar","kind":"data","hash":"fddc7dfc5ef12b82"}],"seats":3,"options":{"events":true,"deadly":false,"quest":false,"adventure":null,"windows":"short"},"content":{"deck":{"feint":2,"jab":8,"slash":9,"hew":8,"smash":6,"cleave":5,"deathblow":2,"stab-and-grab":3,"ugly":3,"set-up":3,"backstab":3,"shield-bash":3,"wild-swing":3,"critical-miss":3,"trip":4,"war-cry":2,"jostle":2,"mixed-signals":2,"smoke":2,"not-so-fast":3,"counter-strike":3,"dodge":2,"human-shield":1,"potion":4,"elixir":2,"iron-skin":1,"haste":1,"might":2,"fire-flask":1,"satchel":1},"bonuses":[0,0,0,0,0,0,3,3,5],"creatures":{"ogre":{"life":[200,275,340,405],"prestige":3,"prey":"hardest","damage":[30,40,50,55]},"troll":{"life":[200,275,340,405],"prestige":4,"prey":"softest","damage":[30,40,50,55]},"mimic":{"life":[180,250,310,370],"prestige":2,"prey":"richest","damage":[25,30,35,40]},"powder-beetle":{"life":[170,240,295,350],"prestige":4,"prey":"last","damage":[25,30,35,40]},"mirror-knight":{"life":[180,250,310,370],"prestige":4,"prey":2,"damage":[30,40,50,55]},"golem":{"life":[200,275,340,405],"prestige":4,"prey":"softest","damage":[30,40,50,55]},"wisp":{"life":[90,125,155,185],"prestige":3,"prey":"leader","damage":[25,30,35,40]},"gold-goblin":{"life":[190,265,325,390],"prestige":3,"prey":"nobody","damage":0},"dragon":{"life":[270,375,465,555],"prestige":6,"prey":"everyone","damage":20},"gorgon":{"life":[170,240,295,350],"prestige":4,"prey":"first-hitter","damage":[25,30,35,40]},"vampire":{"life":[180,250,310,370],"prestige":4,"prey":"weakest","damage":[25,30,35,40]},"minotaur":{"life":[205,290,355,425],"prestige":2,"prey":1,"damage":[25,30,35,40]},"penitent":{"life":[145,200,250,295],"prestige":-1,"prey":"everyone","damage":10},"thantigist":{"life":[180,250,310,370],"prestige":3,"prey":"leader","damage":[30,40,50,55]},"ragnarok":{"life":[250,350,435,520],"prestige":6,"prey":"front-half","damage":35},"barrier-magus":{"life":[135,190,235,280],"prestige":5,"prey":"hardest","damage":[45,65,75,85]},"alpha-wolf":{"life":[80,115,140,165],"prestige":3,"prey":"weakest","damage":[15,20,25,30]},"wolf":{"life":[35,50,60,75],"prestige":1,"prey":"last","damage":[10,10,10,15]},"hydra-head":{"life":[55,75,95,110],"prestige":2,"prey":"hardest","damage":[10,10,10,15]},"drone":{"life":30,"prestige":4,"prey":1,"damage":5},"skeleton":{"life":50,"prestige":0,"prey":1,"damage":5},"risen":{"life":100,"prestige":2,"prey":"nobody","damage":0},"emperor-lich":{"life":[160,225,280,335],"prestige":6,"prey":"everyone","damage":15},"barrier":{"life":[55,75,95,110],"prestige":0,"prey":"nobody","damage":10},"scavenger":{"life":[35,50,60,75],"prestige":2,"prey":"weakest","damage":[10,10,10,15]}},"encounters":{"ogre":{"creatures":["ogre"]},"troll":{"creatures":["troll"]},"mimic":{"creatures":["mimic"]},"powder-beetle":{"creatures":["powder-beetle"]},"mirror-knight":{"creatures":["mirror-knight"]},"golem":{"creatures":["golem"]},"wisp":{"creatures":["wisp"]},"gold-goblin":{"creatures":["gold-goblin"]},"dragon":{"creatures":["dragon"]},"gorgon":{"creatures":["gorgon"]},"vampire":{"creatures":["vampire"]},"minotaur":{"creatures":["minotaur"]},"penitent":{"creatures":["penitent"]},"thantigist":{"creatures":["thantigist"]},"ragnarok":{"creatures":["ragnarok"]},"barrier-magus":{"creatures":["barrier-magus"]},"wolf-pack":{"creatures":["alpha-wolf","wolf","wolf"]},"hydra":{"creatures":["hydra-head","hydra-head","hydra-head"]},"hivemind":{"creatures":["drone"]},"emperor-lich":{"creatures":["emperor-lich"],"final":true},"pendulum-hall":{"creatures":[]},"rope-bridge":{"creatures":[]},"champions-door":{"creatures":[]},"shrine":{"creatures":[]},"blood-altar":{"creatures":[]}},"events":{"fog-of-war":{"track":[1,2,3,4,5,6,7,8,9,10]},"shifting-floor":{"track":[2,4,6,8,9,10]},"whirlwind":{"track":[2,3,5,7,9]},"underdog":{"track":[4,5,6,7,8,9]},"scavenger":{"track":[1,2,3,4,5,6]},"hush":{"track":[1,3,5,7,10]},"ambush":{"track":[1,2,3,4,5,6,7],"starred":true},"frenzy":{"track":[2,4,6,8,10],"starred":true},"cave-in":{"track":[3,5,7,9,10],"starred":true},"heavy-hand":{"track":[1,2,3,4,5,6]},"light-touch":{"track":[1,2,3,5,7]},"scars":{"track":[1,2,4,6,8]},"kingmaker":{"track":[1,3,4,5,7,8]},"clean-kill":{"track":[1,2,3,4,6,7]},"trickster":{"track":[2,3,4,5,6,8]}},"relics":["reapers-bell","echo-stone","thorn-mail","tyrants-crown","troll-heart","whetstone","hourglass","trophy-hook","warding-eye","golden-egg"],"quest":{"look":"heiress","life":90,"damage":10},"adventures":{},"adventure":{"format":1,"title":"The Wrong Cellar","start":"steps","creatures":{"scavenger":{"prestige":1},"landlord":{"name":"The Landlord","look":"vampire","life":[150,200,250,300],"prestige":4,"prey":"leader","damage":25}},"encounters":{"rats":{"name":"Some Rats","creatures":["scavenger","scavenger","scavenger"]},"landlord":{"name":"The Landlord","rule":"vampire","creatures":["landlord"]}},"passages":{"steps":{"title":"Some Rats","text":"The innkeeper said number nine. Or possibly six.","encounter":"rats","next":"racks"},"racks":{"title":"The Racks","text":"The bottles are all red, and none of them is wine. A long box lies behind them.","choices":[{"text":"Search the kitchen first.","to":"kitchen","unless":"garlic"},{"text":"Open the box.","to":"box"}]},"kitchen":{"title":"The Kitchen","text":"You find a string of garlic, and the cook finds you with a ladle.","sets":"garlic","effects":[{"who":"everyone","life":-10}],"next":"racks"},"box":{"title":"The Box","text":"He sits up, and asks whether you have an appointment.","encounter":"landlord","bonus":3,"next":[{"if":"garlic","to":"for-good"},{"to":"for-now"}]},"for-good":{"title":"For Good","text":"The garlic keeps him down. The street gives a feast, and toasts the best of you.","ending":"prestige"},"for-now":{"title":"For Now","text":"The dust begins to gather itself up again. The one in the best shape reaches the steps first.","ending":"life"}}}},"seed":"ad296ca97f6c319da7d27c78463e117aa1c2a9467db12ba546a75b570b59e2e5","entropy":["e6e3a7bdd08f924fae388ff43e0c9eee4757bdf1c8fa90adfd6ef0d0e89c1f46","b35c56ba61f04f8f691b93b6c1778608ac192ba54e2a58bf82906deda008dd6c",""],"names":["Ann","Bö '李'","Basalt"]}
0fd5a58d1a7fe042506e7250b86dfcf9	playing	0	{"format":1,"game":"dark-cave","version":1,"seats":3,"options":{"lindworm":"turn","vein":"choice","freshAxe":true},"content":{"start":"NESW+ladder","goals":{"exit":"NESW+exit","ladder":"NE+ladder","hole":"NW+hole","vein":"NES+vein"},"levels":[{"NESW":2,"NES":2,"NEW":2,"NS":1,"EW":1,"ES":1,"SW":1,"NESW+hole":1,"NES+hole":1,"NEW+hole":1,"ES+hole":1,"SW+ladder":1,"NS+bridge/EW":1,"EW+bridge/NS":1,"NE-.+tunnel-SW":1,"NW-.+tunnel-ES":1,"peek":3,"rockfall":1,"web":1,"boots":1,"axe":1,"rat":1,"lindworm":1,"goblin":1},{"NE-SW":1,"NW-ES":1,"NE-S":2,"N-EW":2,"NS-E":1,"NW-S":1,"N-ES+hole":1,"NW+hole-E":1,"N+hole-SW":1,"NW-E+ladder":1,"NW-S+ladder":1,"NE-W+vein":1,"N-E-.+tunnel-S-W":2,"N-W-.+tunnel-S-E":1,"peek":2,"rockfall":1,"swap":1,"web":1,"boots":1,"axe":1,"rat":1,"lindworm":1,"goblin":1},{"N-EW-S":1,"E-NS-W":1,"N-E-S":2,"E-N-W":2,"NE-.-SW":1,"NW-.-ES":1,"N-W+hole-S":1,"E-S+hole-W":1,"N-E+ladder-W":1,"E-S+vein-W":1,"N-.+bridge-S/E-.-W":1,"E-.+bridge-W/N-.-S":1,"rockfall":1,"swap":1,"web":1,"boots":1,"axe":1,"rat":3,"lindworm":2,"goblin":2}],"removedPerLevel":5,"gold":3,"steps":{"dwarf":3,"rat":3,"lindworm":4,"goblin":5},"deals":[{"upTo":2,"roles":["yellow","blue"],"rolesShown":true,"goalDistance":4,"hand":[5]},{"upTo":4,"roles":["yellow","yellow","yellow-saboteur","yellow-saboteur"],"rolesShown":false,"goalDistance":4,"hand":[5]},{"upTo":5,"roles":["yellow","yellow","yellow","yellow-saboteur","blue","blue","blue","blue-saboteur"],"rolesShown":false,"goalDistance":4,"hand":[4,1]},{"upTo":6,"roles":["yellow","yellow","yellow","yellow-saboteur","blue","blue","blue","blue-saboteur"],"rolesShown":false,"goalDistance":3,"hand":[4,1]},{"upTo":8,"roles":["yellow","yellow","yellow","yellow-saboteur","blue","blue","blue","blue-saboteur"],"rolesShown":false,"goalDistance":3,"hand":[3,2]}]},"seed":"5e259c2e4154e1229b525a0da74ec50007402a3d48fb79c0fa368afab4aefcf9","entropy":["3e32e5e6e2f169101498f6077887da45773738f04a684533c3fbd605324ee4ef","27aabd328dbc7edfef51dea49439ac3dc3fbe11dec3438fa505960bb9af8a0c2",""],"names":["Ann","Bö '李'","Ochre"]}
\.


--
-- Data for Name: moves; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.moves (match_id, number, text) FROM stdin;
40b742f80381412989e1ea68fe3a1ea8	0	0 peek -4,-4
b2f108d5fd94d170af30615fb0c5a8c5	0	1 lay SW 0,-1
4c4f579c10b408f5a0872649f694a256	0	1 lay N/S/W 1,0
40b742f80381412989e1ea68fe3a1ea8	1	0 end
40b742f80381412989e1ea68fe3a1ea8	2	1 discard NESW rat
e86d1131f43bd895960cc0e8a907c367	0	1 web 0,0 E
ff4895825f88df3f88e7011e6450c15a	0	1 lay NS 0,1
40b742f80381412989e1ea68fe3a1ea8	3	1 end
e86d1131f43bd895960cc0e8a907c367	1	1 end
850dab7eb9e16530c7ff47cddef3cf07	0	1 lay NESW 0,1
e86d1131f43bd895960cc0e8a907c367	2	0 discard NESW axe
5d11bc489bd429245463462b4bb886c8	0	0 discard NE+bluedoor NS/EW
850dab7eb9e16530c7ff47cddef3cf07	1	1 end
e86d1131f43bd895960cc0e8a907c367	3	0 end
bb80d5898dc2a94381d0c7a59f1e1703	0	0 side saboteur
5d11bc489bd429245463462b4bb886c8	1	1 lay ESW -1,0
e86d1131f43bd895960cc0e8a907c367	4	1 discard NS+runes NS/EW+bridge
bb80d5898dc2a94381d0c7a59f1e1703	1	0 pick dwarves
e86d1131f43bd895960cc0e8a907c367	5	1 end
bb80d5898dc2a94381d0c7a59f1e1703	2	1 pick ossuarium
e86d1131f43bd895960cc0e8a907c367	6	0 discard NES
bb80d5898dc2a94381d0c7a59f1e1703	3	0 start 7,12 SE
e86d1131f43bd895960cc0e8a907c367	7	0 end
bb80d5898dc2a94381d0c7a59f1e1703	4	1 start 7,7 W
e86d1131f43bd895960cc0e8a907c367	8	1 discard NEW+hole
bb80d5898dc2a94381d0c7a59f1e1703	5	0 face W
e86d1131f43bd895960cc0e8a907c367	9	1 end
bb80d5898dc2a94381d0c7a59f1e1703	6	0 play overhaul
e86d1131f43bd895960cc0e8a907c367	10	0 discard goblin rat
bb80d5898dc2a94381d0c7a59f1e1703	7	0 end bulwark mortar overhaul plating
e86d1131f43bd895960cc0e8a907c367	11	0 end
bb80d5898dc2a94381d0c7a59f1e1703	8	1 scan 8,9
e86d1131f43bd895960cc0e8a907c367	12	1 peek -2,-2
bb80d5898dc2a94381d0c7a59f1e1703	9	1 end leech ribcage ribcage scythe siphon
e86d1131f43bd895960cc0e8a907c367	13	1 end
bb80d5898dc2a94381d0c7a59f1e1703	10	0 end hammer rivets stride
e86d1131f43bd895960cc0e8a907c367	14	0 lay NEW 1,0
bb80d5898dc2a94381d0c7a59f1e1703	11	1 end leech ribcage scythe sprint stride
e86d1131f43bd895960cc0e8a907c367	15	0 step 1,0
bb80d5898dc2a94381d0c7a59f1e1703	12	0 end hammer
e86d1131f43bd895960cc0e8a907c367	16	0 step 0,0
bb80d5898dc2a94381d0c7a59f1e1703	13	1 end shards shards stride
e86d1131f43bd895960cc0e8a907c367	17	0 step 1,0
bb80d5898dc2a94381d0c7a59f1e1703	14	0 end mortar mortar plating
e86d1131f43bd895960cc0e8a907c367	18	0 end
bb80d5898dc2a94381d0c7a59f1e1703	15	1 end brace leech scythe scythe shards
e86d1131f43bd895960cc0e8a907c367	19	1 lay NSW+hole 0,1
bb80d5898dc2a94381d0c7a59f1e1703	16	0 step 6,11
e86d1131f43bd895960cc0e8a907c367	20	1 step 0,1
bb80d5898dc2a94381d0c7a59f1e1703	17	0 end brace bulwark stride
e86d1131f43bd895960cc0e8a907c367	21	1 step 0,0
bb80d5898dc2a94381d0c7a59f1e1703	18	1 end brace leech overhaul siphon
e86d1131f43bd895960cc0e8a907c367	22	1 end
bb80d5898dc2a94381d0c7a59f1e1703	19	0 end bulwark rivets
e86d1131f43bd895960cc0e8a907c367	23	0 lay ESW+runes 1,-1
bb80d5898dc2a94381d0c7a59f1e1703	20	1 play overhaul
e86d1131f43bd895960cc0e8a907c367	24	0 step 1,-1
bb80d5898dc2a94381d0c7a59f1e1703	21	1 end overhaul scythe shards siphon
e86d1131f43bd895960cc0e8a907c367	25	0 step 1,0
bb80d5898dc2a94381d0c7a59f1e1703	22	0 end brace hammer
e86d1131f43bd895960cc0e8a907c367	26	0 step 0,0
bb80d5898dc2a94381d0c7a59f1e1703	23	1 end brace scythe
e86d1131f43bd895960cc0e8a907c367	27	0 step 1,0
bb80d5898dc2a94381d0c7a59f1e1703	24	0 step 6,10
e86d1131f43bd895960cc0e8a907c367	28	0 end
bb80d5898dc2a94381d0c7a59f1e1703	25	0 end brace plating
e86d1131f43bd895960cc0e8a907c367	29	1 lay NS+bridge/EW 0,-1
bb80d5898dc2a94381d0c7a59f1e1703	26	1 end ribcage
e86d1131f43bd895960cc0e8a907c367	30	1 step 1,0
bb80d5898dc2a94381d0c7a59f1e1703	27	0 face SE
e86d1131f43bd895960cc0e8a907c367	31	1 step 1,-1
bb80d5898dc2a94381d0c7a59f1e1703	28	0 end hammer
e86d1131f43bd895960cc0e8a907c367	32	1 end
bb80d5898dc2a94381d0c7a59f1e1703	29	1 end overhaul overhaul scythe shards shards
e86d1131f43bd895960cc0e8a907c367	33	0 discard N-EW+vein-S N-EW+vein-S
bb80d5898dc2a94381d0c7a59f1e1703	30	0 end overhaul piledriver piledriver piledriver piledriver
e86d1131f43bd895960cc0e8a907c367	34	0 end
bb80d5898dc2a94381d0c7a59f1e1703	31	1 attack siphon 0
e86d1131f43bd895960cc0e8a907c367	35	1 lay NEW -1,-1
bb80d5898dc2a94381d0c7a59f1e1703	32	1 end leech sprint
e86d1131f43bd895960cc0e8a907c367	36	1 end
e86d1131f43bd895960cc0e8a907c367	37	0 discard NESW pickpocket
e86d1131f43bd895960cc0e8a907c367	38	0 step 1,-1
4f0a9e011bfbc340916d73d491cc92b4	0	0 side saboteur
e86d1131f43bd895960cc0e8a907c367	39	0 step 1,0
4f0a9e011bfbc340916d73d491cc92b4	1	0 pick church
e86d1131f43bd895960cc0e8a907c367	40	0 step 0,0
4f0a9e011bfbc340916d73d491cc92b4	2	1 pick elves
e86d1131f43bd895960cc0e8a907c367	41	0 end
4f0a9e011bfbc340916d73d491cc92b4	3	0 start 6,12 NE
e86d1131f43bd895960cc0e8a907c367	42	1 lay NESW+hole 2,-1
4f0a9e011bfbc340916d73d491cc92b4	4	1 start 7,7 E
9c9b804808a6d9343a7430242f32f22e	0	3 say 1
e86d1131f43bd895960cc0e8a907c367	43	1 step 2,-1
4f0a9e011bfbc340916d73d491cc92b4	5	0 end brace censer verdict
e86d1131f43bd895960cc0e8a907c367	44	1 end
e86d1131f43bd895960cc0e8a907c367	45	0 discard NES pickpocket
e86d1131f43bd895960cc0e8a907c367	46	0 step 0,-1:bridge
e86d1131f43bd895960cc0e8a907c367	47	0 end
e86d1131f43bd895960cc0e8a907c367	48	1 discard boots peek
e86d1131f43bd895960cc0e8a907c367	49	1 step 2,-2
e86d1131f43bd895960cc0e8a907c367	50	1 end
e86d1131f43bd895960cc0e8a907c367	51	0 lay NESW+ladder -1,1
e86d1131f43bd895960cc0e8a907c367	52	0 step 0,0
e86d1131f43bd895960cc0e8a907c367	53	0 step 2,-2
e86d1131f43bd895960cc0e8a907c367	54	0 step -1,1
e86d1131f43bd895960cc0e8a907c367	55	0 step 0,0
e86d1131f43bd895960cc0e8a907c367	56	0 end
e86d1131f43bd895960cc0e8a907c367	57	1 peek -2,2
e86d1131f43bd895960cc0e8a907c367	58	1 step 0,0
e86d1131f43bd895960cc0e8a907c367	59	1 step 2,-2
e86d1131f43bd895960cc0e8a907c367	60	1 step -1,1
e86d1131f43bd895960cc0e8a907c367	61	1 step 0,1
ea330d62e8ec0c6d7599b83edd182b68	0	2 set wild-swing
4c4f579c10b408f5a0872649f694a256	1	2 break-cart 1
40b742f80381412989e1ea68fe3a1ea8	5	2 step 0,1
5d11bc489bd429245463462b4bb886c8	4	0 discard NES NS break-lamp
f4723e21fc7669ab2a2b9f6ff1bcf186	3	2 set backstab c2
ea330d62e8ec0c6d7599b83edd182b68	4	0 pass
40b742f80381412989e1ea68fe3a1ea8	8	0 step 0,1
eaaedcdb3a0cda8c788b550eb7214484	4	0 set smash
5d11bc489bd429245463462b4bb886c8	7	3 discard NESW NEW hats
eaaedcdb3a0cda8c788b550eb7214484	6	2 pass
9c9b804808a6d9343a7430242f32f22e	8	2 say 2
40b742f80381412989e1ea68fe3a1ea8	11	1 lay NS 0,2
9c9b804808a6d9343a7430242f32f22e	9	3 say 0
eaaedcdb3a0cda8c788b550eb7214484	8	2 pass
850dab7eb9e16530c7ff47cddef3cf07	12	1 step -1,1:E
ff4895825f88df3f88e7011e6450c15a	12	1 break-pick 2
e86d1131f43bd895960cc0e8a907c367	73	1 lay EW 1,-2
ea330d62e8ec0c6d7599b83edd182b68	12	1 hold
850dab7eb9e16530c7ff47cddef3cf07	14	2 lay NESW -2,1
ea330d62e8ec0c6d7599b83edd182b68	13	1 pass
40b742f80381412989e1ea68fe3a1ea8	17	2 end
e86d1131f43bd895960cc0e8a907c367	76	1 step 1,-2
5d11bc489bd429245463462b4bb886c8	15	3 discard EW+bluedoor NES swap
4c4f579c10b408f5a0872649f694a256	15	1 discard EW
850dab7eb9e16530c7ff47cddef3cf07	18	2 end
f4723e21fc7669ab2a2b9f6ff1bcf186	18	1 hold
850dab7eb9e16530c7ff47cddef3cf07	19	0 discard NES peek
40b742f80381412989e1ea68fe3a1ea8	24	1 end
4c4f579c10b408f5a0872649f694a256	17	3 break-cart 4
b2f108d5fd94d170af30615fb0c5a8c5	20	0 discard EW
9c9b804808a6d9343a7430242f32f22e	21	1 dig 0
40b742f80381412989e1ea68fe3a1ea8	25	2 lay NE-.+tunnel-SW 0,3
ff4895825f88df3f88e7011e6450c15a	24	1 repair-cart 1
eaaedcdb3a0cda8c788b550eb7214484	22	0 set shield-bash
ea330d62e8ec0c6d7599b83edd182b68	23	2 pass
5d11bc489bd429245463462b4bb886c8	22	2 lay NW 0,1
4c4f579c10b408f5a0872649f694a256	21	2 lay NE 0,1
40b742f80381412989e1ea68fe3a1ea8	28	0 lay NW+hole 1,1
e86d1131f43bd895960cc0e8a907c367	90	0 end
40b742f80381412989e1ea68fe3a1ea8	31	0 step 0,0
54fcfb04c2207f505b399ceec2360cc4	4	3 dig 2
40b742f80381412989e1ea68fe3a1ea8	33	1 peek 2
ff4895825f88df3f88e7011e6450c15a	31	2 lay NESW 5,-1
ea330d62e8ec0c6d7599b83edd182b68	30	2 pass
4c4f579c10b408f5a0872649f694a256	29	0 break-pick 2
ff4895825f88df3f88e7011e6450c15a	32	0 map 8,0
ea330d62e8ec0c6d7599b83edd182b68	31	0 hold
4c4f579c10b408f5a0872649f694a256	30	1 discard NE
b2f108d5fd94d170af30615fb0c5a8c5	32	0 map 8,-2
5d11bc489bd429245463462b4bb886c8	39	3 lay EW+greendoor -1,-1
e86d1131f43bd895960cc0e8a907c367	107	0 lay N+ladder-ES -2,1
b2f108d5fd94d170af30615fb0c5a8c5	46	2 discard NW
f4723e21fc7669ab2a2b9f6ff1bcf186	45	1 pass
eaaedcdb3a0cda8c788b550eb7214484	44	0 pass
40b742f80381412989e1ea68fe3a1ea8	50	1 step 0,3:tunnel
eaaedcdb3a0cda8c788b550eb7214484	45	1 hold
eaaedcdb3a0cda8c788b550eb7214484	46	1 pass
e86d1131f43bd895960cc0e8a907c367	113	1 web 3,0 W
f4723e21fc7669ab2a2b9f6ff1bcf186	50	2 choose abstain
5d11bc489bd429245463462b4bb886c8	47	3 handsoff 2
5d11bc489bd429245463462b4bb886c8	48	0 lay NES -3,0
5d11bc489bd429245463462b4bb886c8	50	2 discard N+crystal/EW
b2f108d5fd94d170af30615fb0c5a8c5	56	0 break-lamp 2
850dab7eb9e16530c7ff47cddef3cf07	53	2 step 2,2
ea330d62e8ec0c6d7599b83edd182b68	56	0 pass
b2f108d5fd94d170af30615fb0c5a8c5	57	1 discard N/E/W
ea330d62e8ec0c6d7599b83edd182b68	57	1 hold
40b742f80381412989e1ea68fe3a1ea8	57	2 end
f4723e21fc7669ab2a2b9f6ff1bcf186	59	2 ready
eed0b5bc3a0b306996bbc1607eb7f7f8	6	0 discard NW
b2f108d5fd94d170af30615fb0c5a8c5	59	0 discard NE
40b742f80381412989e1ea68fe3a1ea8	59	0 step 0,1
850dab7eb9e16530c7ff47cddef3cf07	56	0 step -2,1
e86d1131f43bd895960cc0e8a907c367	126	1 step -1,2:W
eaaedcdb3a0cda8c788b550eb7214484	58	0 discard hew
5d11bc489bd429245463462b4bb886c8	59	3 discard repair-pick-cart
40b742f80381412989e1ea68fe3a1ea8	67	2 end
850dab7eb9e16530c7ff47cddef3cf07	2	2 lay N-EW+vein-S -1,1
ff4895825f88df3f88e7011e6450c15a	1	2 map 8,-2
5d11bc489bd429245463462b4bb886c8	2	2 lay SW+ladder 0,-1
b2f108d5fd94d170af30615fb0c5a8c5	1	2 map 8,-2
ff4895825f88df3f88e7011e6450c15a	2	0 lay NES 0,2
ea330d62e8ec0c6d7599b83edd182b68	2	1 set shield-bash
40b742f80381412989e1ea68fe3a1ea8	6	2 end
9c9b804808a6d9343a7430242f32f22e	4	3 dig 0
5d11bc489bd429245463462b4bb886c8	5	1 discard N/SW NS+greendoor/E NW
ff4895825f88df3f88e7011e6450c15a	6	1 discard repair-lamp
ea330d62e8ec0c6d7599b83edd182b68	6	2 play war-cry b2
4c4f579c10b408f5a0872649f694a256	6	2 lay NESW 1,1
40b742f80381412989e1ea68fe3a1ea8	10	0 end
5d11bc489bd429245463462b4bb886c8	8	0 discard NE/SW repair-lamp-cart
ff4895825f88df3f88e7011e6450c15a	9	1 lay S/W 1,-2
5d11bc489bd429245463462b4bb886c8	9	1 discard E/W trap
40b742f80381412989e1ea68fe3a1ea8	12	1 step 0,1
ea330d62e8ec0c6d7599b83edd182b68	9	1 pass
850dab7eb9e16530c7ff47cddef3cf07	11	1 step 0,1
5d11bc489bd429245463462b4bb886c8	10	2 lay NEW -2,0
eaaedcdb3a0cda8c788b550eb7214484	9	1 hold
5d11bc489bd429245463462b4bb886c8	11	3 theft
ea330d62e8ec0c6d7599b83edd182b68	11	0 pass
f4723e21fc7669ab2a2b9f6ff1bcf186	11	2 pass
5d11bc489bd429245463462b4bb886c8	13	1 discard NE NES/W+crystal handsoff
e86d1131f43bd895960cc0e8a907c367	75	1 step 2,-2
f4723e21fc7669ab2a2b9f6ff1bcf186	13	2 pass
ff4895825f88df3f88e7011e6450c15a	15	1 discard break-lamp
850dab7eb9e16530c7ff47cddef3cf07	16	2 step -2,2
40b742f80381412989e1ea68fe3a1ea8	19	0 step -1,0
eaaedcdb3a0cda8c788b550eb7214484	16	1 pass
5d11bc489bd429245463462b4bb886c8	16	0 discard NESW NEW+crystal NW+greendoor
ff4895825f88df3f88e7011e6450c15a	18	1 discard NE
40b742f80381412989e1ea68fe3a1ea8	22	0 end
b2f108d5fd94d170af30615fb0c5a8c5	18	1 discard N/E/S/W
4c4f579c10b408f5a0872649f694a256	20	1 rockfall 0,1
850dab7eb9e16530c7ff47cddef3cf07	23	2 lay NE+ladder -2,3
40b742f80381412989e1ea68fe3a1ea8	27	2 end
b2f108d5fd94d170af30615fb0c5a8c5	24	1 discard NES
f4723e21fc7669ab2a2b9f6ff1bcf186	23	1 pass
5d11bc489bd429245463462b4bb886c8	23	3 lay NEW+crystal -1,1
f4723e21fc7669ab2a2b9f6ff1bcf186	24	2 set hew c1
4c4f579c10b408f5a0872649f694a256	23	4 discard NES
54fcfb04c2207f505b399ceec2360cc4	1	3 say 0
ea330d62e8ec0c6d7599b83edd182b68	25	0 pass
eaaedcdb3a0cda8c788b550eb7214484	24	2 pass
850dab7eb9e16530c7ff47cddef3cf07	26	2 end
40b742f80381412989e1ea68fe3a1ea8	30	0 step -1,0
eaaedcdb3a0cda8c788b550eb7214484	25	0 pass
ff4895825f88df3f88e7011e6450c15a	28	2 lay EW 4,-1
e86d1131f43bd895960cc0e8a907c367	91	1 lay NW-E+ladder 3,0
ff4895825f88df3f88e7011e6450c15a	29	0 discard map
b2f108d5fd94d170af30615fb0c5a8c5	28	2 lay W 1,-1
b2f108d5fd94d170af30615fb0c5a8c5	29	0 repair-pick-lamp 0 pick
ea330d62e8ec0c6d7599b83edd182b68	29	1 pass
5d11bc489bd429245463462b4bb886c8	27	3 discard NES
b2f108d5fd94d170af30615fb0c5a8c5	30	1 discard N/W
850dab7eb9e16530c7ff47cddef3cf07	31	0 step 0,0
eaaedcdb3a0cda8c788b550eb7214484	30	2 pass
54fcfb04c2207f505b399ceec2360cc4	7	1 dig 2
850dab7eb9e16530c7ff47cddef3cf07	32	0 end
ff4895825f88df3f88e7011e6450c15a	33	1 discard NEW
5d11bc489bd429245463462b4bb886c8	30	2 map 8,0
eaaedcdb3a0cda8c788b550eb7214484	32	1 pass
e86d1131f43bd895960cc0e8a907c367	97	0 lay NS-W -1,2
ea330d62e8ec0c6d7599b83edd182b68	33	1 play critical-miss b0
850dab7eb9e16530c7ff47cddef3cf07	35	1 end
40b742f80381412989e1ea68fe3a1ea8	38	2 end
f4723e21fc7669ab2a2b9f6ff1bcf186	34	2 pass
54fcfb04c2207f505b399ceec2360cc4	11	1 say 4
f4723e21fc7669ab2a2b9f6ff1bcf186	35	0 pass
40b742f80381412989e1ea68fe3a1ea8	39	0 lay ESW 0,-1
e86d1131f43bd895960cc0e8a907c367	100	0 end
f4723e21fc7669ab2a2b9f6ff1bcf186	36	1 hold
850dab7eb9e16530c7ff47cddef3cf07	37	2 end
40b742f80381412989e1ea68fe3a1ea8	40	0 step 0,-1
850dab7eb9e16530c7ff47cddef3cf07	38	0 lay NES 0,2
b2f108d5fd94d170af30615fb0c5a8c5	38	0 map 8,2
40b742f80381412989e1ea68fe3a1ea8	41	0 step 0,0
f4723e21fc7669ab2a2b9f6ff1bcf186	38	2 pass
850dab7eb9e16530c7ff47cddef3cf07	39	0 step 0,1
5d11bc489bd429245463462b4bb886c8	36	0 discard N handsoff
40b742f80381412989e1ea68fe3a1ea8	42	0 end
f4723e21fc7669ab2a2b9f6ff1bcf186	39	2 set jab
ff4895825f88df3f88e7011e6450c15a	40	2 discard N/E/S
850dab7eb9e16530c7ff47cddef3cf07	40	0 step 0,2
ff4895825f88df3f88e7011e6450c15a	41	0 discard break-cart
40b742f80381412989e1ea68fe3a1ea8	43	1 lay NEW 1,-1
5d11bc489bd429245463462b4bb886c8	37	1 discard NE NEW break-lamp
ff4895825f88df3f88e7011e6450c15a	42	1 break-lamp 2
850dab7eb9e16530c7ff47cddef3cf07	42	0 step -1,1:E
eaaedcdb3a0cda8c788b550eb7214484	40	2 set hew
4c4f579c10b408f5a0872649f694a256	41	2 break-lamp 4
5d11bc489bd429245463462b4bb886c8	40	0 discard N/E
ea330d62e8ec0c6d7599b83edd182b68	43	0 ready
5d11bc489bd429245463462b4bb886c8	41	1 discard NS repair-lamp rockfall
ea330d62e8ec0c6d7599b83edd182b68	44	1 ready
e86d1131f43bd895960cc0e8a907c367	62	1 end
ea330d62e8ec0c6d7599b83edd182b68	1	0 set counter-strike
e86d1131f43bd895960cc0e8a907c367	64	0 end
f4723e21fc7669ab2a2b9f6ff1bcf186	2	1 choose on
ff4895825f88df3f88e7011e6450c15a	4	2 map 8,2
40b742f80381412989e1ea68fe3a1ea8	7	0 lay ES -1,0
b2f108d5fd94d170af30615fb0c5a8c5	4	2 discard NES
850dab7eb9e16530c7ff47cddef3cf07	9	0 end
ea330d62e8ec0c6d7599b83edd182b68	8	1 hold
850dab7eb9e16530c7ff47cddef3cf07	10	1 discard NW+hole peek
4c4f579c10b408f5a0872649f694a256	8	4 discard NES
40b742f80381412989e1ea68fe3a1ea8	13	1 step 0,2
f4723e21fc7669ab2a2b9f6ff1bcf186	9	2 pass
9c9b804808a6d9343a7430242f32f22e	11	1 say 1
ff4895825f88df3f88e7011e6450c15a	13	2 repair-pick-cart 2 pick
f4723e21fc7669ab2a2b9f6ff1bcf186	12	0 pass
ff4895825f88df3f88e7011e6450c15a	14	0 lay NW 2,-1
ea330d62e8ec0c6d7599b83edd182b68	14	2 set jab
4c4f579c10b408f5a0872649f694a256	13	4 discard NESW
eaaedcdb3a0cda8c788b550eb7214484	15	0 pass
f4723e21fc7669ab2a2b9f6ff1bcf186	15	1 pass
ea330d62e8ec0c6d7599b83edd182b68	16	1 use potion p2
5d11bc489bd429245463462b4bb886c8	17	1 discard EW break-cart trap
e86d1131f43bd895960cc0e8a907c367	81	0 step 0,0
eaaedcdb3a0cda8c788b550eb7214484	18	2 pass
ff4895825f88df3f88e7011e6450c15a	21	1 dynamite 0,1
eaaedcdb3a0cda8c788b550eb7214484	19	1 pass
e86d1131f43bd895960cc0e8a907c367	84	1 lay NE-S+hole 0,2
4c4f579c10b408f5a0872649f694a256	18	4 discard NEW
5d11bc489bd429245463462b4bb886c8	20	0 lay W+crystal 1,0
ea330d62e8ec0c6d7599b83edd182b68	21	0 pass
e86d1131f43bd895960cc0e8a907c367	89	0 step 0,1
54fcfb04c2207f505b399ceec2360cc4	2	0 say 3
f4723e21fc7669ab2a2b9f6ff1bcf186	26	0 hold
eaaedcdb3a0cda8c788b550eb7214484	27	1 pass
eaaedcdb3a0cda8c788b550eb7214484	28	2 pass
f4723e21fc7669ab2a2b9f6ff1bcf186	29	2 play counter-strike
eaaedcdb3a0cda8c788b550eb7214484	29	0 play critical-miss b1
f4723e21fc7669ab2a2b9f6ff1bcf186	32	1 pass
4c4f579c10b408f5a0872649f694a256	31	2 break-cart 0
e86d1131f43bd895960cc0e8a907c367	98	0 step 0,0
eaaedcdb3a0cda8c788b550eb7214484	33	2 pass
5d11bc489bd429245463462b4bb886c8	32	0 discard NS/E NW repair-pick-lamp
54fcfb04c2207f505b399ceec2360cc4	12	2 dig 1
ea330d62e8ec0c6d7599b83edd182b68	36	0 pass
b2f108d5fd94d170af30615fb0c5a8c5	39	1 discard repair-lamp-cart
b2f108d5fd94d170af30615fb0c5a8c5	40	2 repair-cart 2
4c4f579c10b408f5a0872649f694a256	37	3 lay NEW 5,1
4c4f579c10b408f5a0872649f694a256	38	4 break-lamp 3
eaaedcdb3a0cda8c788b550eb7214484	37	0 pass
4c4f579c10b408f5a0872649f694a256	39	0 discard EW
e86d1131f43bd895960cc0e8a907c367	105	1 step -1,1
e86d1131f43bd895960cc0e8a907c367	106	1 end
b2f108d5fd94d170af30615fb0c5a8c5	45	1 discard N/E
40b742f80381412989e1ea68fe3a1ea8	46	2 end
eaaedcdb3a0cda8c788b550eb7214484	41	0 set jab
4c4f579c10b408f5a0872649f694a256	44	0 map 8,0
e86d1131f43bd895960cc0e8a907c367	109	0 step 1,0
b2f108d5fd94d170af30615fb0c5a8c5	48	1 discard E/W
850dab7eb9e16530c7ff47cddef3cf07	46	1 step -1,1:N
ea330d62e8ec0c6d7599b83edd182b68	46	0 set shield-bash c3
b2f108d5fd94d170af30615fb0c5a8c5	49	2 discard NEW
ea330d62e8ec0c6d7599b83edd182b68	47	1 set ugly c3 p0
f4723e21fc7669ab2a2b9f6ff1bcf186	49	1 pass
850dab7eb9e16530c7ff47cddef3cf07	49	1 end
e86d1131f43bd895960cc0e8a907c367	114	1 step -1,2:N
4c4f579c10b408f5a0872649f694a256	49	0 lay N/E 1,2
40b742f80381412989e1ea68fe3a1ea8	54	2 step 0,1
e86d1131f43bd895960cc0e8a907c367	117	0 step 1,-1
b2f108d5fd94d170af30615fb0c5a8c5	55	2 discard repair-pick-cart
5d11bc489bd429245463462b4bb886c8	53	1 lay NS/E/W -3,-1
e86d1131f43bd895960cc0e8a907c367	123	0 discard NS+vein/EW lindworm
5d11bc489bd429245463462b4bb886c8	54	2 discard break-pick
f4723e21fc7669ab2a2b9f6ff1bcf186	62	0 ready
eaaedcdb3a0cda8c788b550eb7214484	60	0 use potion p1
b2f108d5fd94d170af30615fb0c5a8c5	63	1 discard NESW
eaaedcdb3a0cda8c788b550eb7214484	61	1 choose yes
40b742f80381412989e1ea68fe3a1ea8	64	1 end
850dab7eb9e16530c7ff47cddef3cf07	61	1 discard EW axe
b2f108d5fd94d170af30615fb0c5a8c5	65	0 discard NS
40b742f80381412989e1ea68fe3a1ea8	65	2 lay NE-S 1,4
40b742f80381412989e1ea68fe3a1ea8	66	2 step 1,4:N
f4723e21fc7669ab2a2b9f6ff1bcf186	70	1 set hew
5d11bc489bd429245463462b4bb886c8	62	2 rockfall -2,-1
249074cfce93d4d739a0711c64c732bd	0	0 lay ES 0,-1
40b742f80381412989e1ea68fe3a1ea8	69	0 step 1,1
249074cfce93d4d739a0711c64c732bd	1	1 discard break-cart
5d11bc489bd429245463462b4bb886c8	65	2 lay N/E/S/W -2,-1
eaaedcdb3a0cda8c788b550eb7214484	71	2 pass
eaaedcdb3a0cda8c788b550eb7214484	72	0 play counter-strike as mixed-signals b0 b2
e86d1131f43bd895960cc0e8a907c367	144	1 discard N-E-.+tunnel-S-W
f4723e21fc7669ab2a2b9f6ff1bcf186	77	2 pass
ea330d62e8ec0c6d7599b83edd182b68	79	2 pass
40b742f80381412989e1ea68fe3a1ea8	78	0 step 0,1
5d11bc489bd429245463462b4bb886c8	71	1 discard EW+greendoor NW+greendoor
e86d1131f43bd895960cc0e8a907c367	149	1 end
40b742f80381412989e1ea68fe3a1ea8	4	2 lay NES 0,1
f4723e21fc7669ab2a2b9f6ff1bcf186	0	2 choose on
b2f108d5fd94d170af30615fb0c5a8c5	2	0 discard repair-lamp
5d11bc489bd429245463462b4bb886c8	3	3 inspect 0
b2f108d5fd94d170af30615fb0c5a8c5	3	1 rockfall 0,-1
850dab7eb9e16530c7ff47cddef3cf07	5	2 take
4c4f579c10b408f5a0872649f694a256	3	4 map 8,-2
eaaedcdb3a0cda8c788b550eb7214484	3	2 set set-up
9c9b804808a6d9343a7430242f32f22e	7	3 dig 0
f4723e21fc7669ab2a2b9f6ff1bcf186	6	2 pass
b2f108d5fd94d170af30615fb0c5a8c5	7	2 discard NESW
ea330d62e8ec0c6d7599b83edd182b68	27	0 pass
850dab7eb9e16530c7ff47cddef3cf07	28	0 step 1,1
ea330d62e8ec0c6d7599b83edd182b68	74	1 pass
249074cfce93d4d739a0711c64c732bd	4	1 map 8,2
e86d1131f43bd895960cc0e8a907c367	145	1 end
ea330d62e8ec0c6d7599b83edd182b68	77	0 set backstab c1
249074cfce93d4d739a0711c64c732bd	7	1 lay NW 1,-1
5d11bc489bd429245463462b4bb886c8	69	3 theft
5d11bc489bd429245463462b4bb886c8	70	0 lay NSW+crystal 0,-1
e86d1131f43bd895960cc0e8a907c367	157	0 lay NE-S 0,4
5d11bc489bd429245463462b4bb886c8	79	1 lay N/E/S/W 0,1
850dab7eb9e16530c7ff47cddef3cf07	88	2 lay S-E-.+tunnel-N-W 1,0
e86d1131f43bd895960cc0e8a907c367	159	0 step -1,-2:S
5d11bc489bd429245463462b4bb886c8	80	2 discard N/EW/S NESW hats
ea330d62e8ec0c6d7599b83edd182b68	91	2 set hew
ea330d62e8ec0c6d7599b83edd182b68	92	0 set critical-miss
40b742f80381412989e1ea68fe3a1ea8	92	2 step 0,3:N
ea330d62e8ec0c6d7599b83edd182b68	95	0 hold
eaaedcdb3a0cda8c788b550eb7214484	93	2 challenge
5d11bc489bd429245463462b4bb886c8	85	3 discard NW swap
eaaedcdb3a0cda8c788b550eb7214484	94	2 pass
90e1e1143d4a95628ee3c329ec16a5d1	6	1 use might
850dab7eb9e16530c7ff47cddef3cf07	96	0 step 0,3:N
40b742f80381412989e1ea68fe3a1ea8	98	0 step 0,1
850dab7eb9e16530c7ff47cddef3cf07	97	0 end
ea330d62e8ec0c6d7599b83edd182b68	99	0 hold
40b742f80381412989e1ea68fe3a1ea8	100	1 lay N-E+ladder-W 1,5
850dab7eb9e16530c7ff47cddef3cf07	99	1 step 0,-1
5d11bc489bd429245463462b4bb886c8	89	3 map 8,-2
eaaedcdb3a0cda8c788b550eb7214484	98	1 play slash as jostle b0
e86d1131f43bd895960cc0e8a907c367	173	1 step 1,-2
850dab7eb9e16530c7ff47cddef3cf07	101	1 step 0,-1
eaaedcdb3a0cda8c788b550eb7214484	100	2 pass
e86d1131f43bd895960cc0e8a907c367	176	0 step 3,-1:N
eaaedcdb3a0cda8c788b550eb7214484	101	1 play slash as mixed-signals b0 b1
850dab7eb9e16530c7ff47cddef3cf07	105	2 end
40b742f80381412989e1ea68fe3a1ea8	106	0 step 0,2
5d11bc489bd429245463462b4bb886c8	94	0 discard EW
5d11bc489bd429245463462b4bb886c8	95	1 break-cart 2
e86d1131f43bd895960cc0e8a907c367	180	0 step 2,-2
40b742f80381412989e1ea68fe3a1ea8	108	0 end
ea330d62e8ec0c6d7599b83edd182b68	108	1 pass
40b742f80381412989e1ea68fe3a1ea8	109	1 lay NW-S 2,-1
850dab7eb9e16530c7ff47cddef3cf07	108	0 step 0,4:N
e86d1131f43bd895960cc0e8a907c367	182	0 end
eaaedcdb3a0cda8c788b550eb7214484	108	2 challenge
ea330d62e8ec0c6d7599b83edd182b68	111	2 pass
ea330d62e8ec0c6d7599b83edd182b68	113	0 pass
eaaedcdb3a0cda8c788b550eb7214484	109	2 pass
e86d1131f43bd895960cc0e8a907c367	186	1 step -2,1:E
eaaedcdb3a0cda8c788b550eb7214484	121	1 set counter-strike as deathblow c1
ea330d62e8ec0c6d7599b83edd182b68	128	0 hold
40b742f80381412989e1ea68fe3a1ea8	128	2 end
ea330d62e8ec0c6d7599b83edd182b68	129	0 pass
40b742f80381412989e1ea68fe3a1ea8	130	0 end
5d11bc489bd429245463462b4bb886c8	116	2 discard repair-pick
850dab7eb9e16530c7ff47cddef3cf07	131	2 lay NEW 2,0
ea330d62e8ec0c6d7599b83edd182b68	131	2 pass
ea330d62e8ec0c6d7599b83edd182b68	132	0 pass
eaaedcdb3a0cda8c788b550eb7214484	126	2 pass
40b742f80381412989e1ea68fe3a1ea8	134	2 step 0,0
e86d1131f43bd895960cc0e8a907c367	210	1 step -1,2:N
850dab7eb9e16530c7ff47cddef3cf07	135	0 step 0,2
e86d1131f43bd895960cc0e8a907c367	211	1 end
40b742f80381412989e1ea68fe3a1ea8	135	2 step 0,-1
eaaedcdb3a0cda8c788b550eb7214484	130	2 play human-shield p0
40b742f80381412989e1ea68fe3a1ea8	136	2 step 1,-1
ea330d62e8ec0c6d7599b83edd182b68	140	0 discard hew
5d11bc489bd429245463462b4bb886c8	124	2 discard NEW
eaaedcdb3a0cda8c788b550eb7214484	133	1 pass
40b742f80381412989e1ea68fe3a1ea8	138	0 web 2,3 E
e86d1131f43bd895960cc0e8a907c367	217	0 end
40b742f80381412989e1ea68fe3a1ea8	140	0 step -1,0
ea330d62e8ec0c6d7599b83edd182b68	145	1 discard slash
e86d1131f43bd895960cc0e8a907c367	221	0 lay N-W-S 4,0
ea330d62e8ec0c6d7599b83edd182b68	147	1 ready
e86d1131f43bd895960cc0e8a907c367	223	0 end
850dab7eb9e16530c7ff47cddef3cf07	144	2 step 2,-2
ea330d62e8ec0c6d7599b83edd182b68	149	0 set smash c1
eaaedcdb3a0cda8c788b550eb7214484	139	2 pass
850dab7eb9e16530c7ff47cddef3cf07	146	0 discard goblin rockfall
40b742f80381412989e1ea68fe3a1ea8	145	2 step 2,-2:N
850dab7eb9e16530c7ff47cddef3cf07	147	0 end
5d11bc489bd429245463462b4bb886c8	132	2 lay EW+bluedoor -1,0
40b742f80381412989e1ea68fe3a1ea8	146	2 step 2,-3:E
ea330d62e8ec0c6d7599b83edd182b68	152	0 hold
40b742f80381412989e1ea68fe3a1ea8	147	2 end
9c9b804808a6d9343a7430242f32f22e	1	2 say 2
9c9b804808a6d9343a7430242f32f22e	2	0 say 4
850dab7eb9e16530c7ff47cddef3cf07	4	2 step -1,1:E
eaaedcdb3a0cda8c788b550eb7214484	2	1 choose on
e86d1131f43bd895960cc0e8a907c367	67	0 discard N-SW lindworm
ea330d62e8ec0c6d7599b83edd182b68	5	1 pass
e86d1131f43bd895960cc0e8a907c367	68	0 step 0,-1:bridge
850dab7eb9e16530c7ff47cddef3cf07	8	0 step 0,1
f4723e21fc7669ab2a2b9f6ff1bcf186	7	0 hold
b2f108d5fd94d170af30615fb0c5a8c5	10	2 discard NEW
eaaedcdb3a0cda8c788b550eb7214484	10	1 pass
40b742f80381412989e1ea68fe3a1ea8	15	2 peek -4,4
eaaedcdb3a0cda8c788b550eb7214484	11	2 pass
e86d1131f43bd895960cc0e8a907c367	74	1 step -1,1
eaaedcdb3a0cda8c788b550eb7214484	13	1 pass
9c9b804808a6d9343a7430242f32f22e	15	2 dig 0
f4723e21fc7669ab2a2b9f6ff1bcf186	14	0 pass
e86d1131f43bd895960cc0e8a907c367	77	1 end
4c4f579c10b408f5a0872649f694a256	14	0 lay NSW 2,2
b2f108d5fd94d170af30615fb0c5a8c5	16	2 break-lamp 1
9c9b804808a6d9343a7430242f32f22e	17	3 say 0
f4723e21fc7669ab2a2b9f6ff1bcf186	17	0 pass
9c9b804808a6d9343a7430242f32f22e	18	0 say 2
ff4895825f88df3f88e7011e6450c15a	22	2 lay ESW 3,-1
f4723e21fc7669ab2a2b9f6ff1bcf186	21	0 hold
e86d1131f43bd895960cc0e8a907c367	86	1 end
f4723e21fc7669ab2a2b9f6ff1bcf186	22	0 pass
ff4895825f88df3f88e7011e6450c15a	25	2 break-pick 0
40b742f80381412989e1ea68fe3a1ea8	29	0 step 0,0
54fcfb04c2207f505b399ceec2360cc4	0	2 say 0
5d11bc489bd429245463462b4bb886c8	24	0 discard free theft
eaaedcdb3a0cda8c788b550eb7214484	26	1 hold
4c4f579c10b408f5a0872649f694a256	26	2 break-pick 1
f4723e21fc7669ab2a2b9f6ff1bcf186	28	1 pass
54fcfb04c2207f505b399ceec2360cc4	6	0 dig 1
f4723e21fc7669ab2a2b9f6ff1bcf186	31	0 pass
eaaedcdb3a0cda8c788b550eb7214484	31	1 hold
40b742f80381412989e1ea68fe3a1ea8	36	2 lay NESW+hole 1,3
4c4f579c10b408f5a0872649f694a256	32	3 lay NESW 4,1
b2f108d5fd94d170af30615fb0c5a8c5	36	1 break-cart 2
4c4f579c10b408f5a0872649f694a256	33	4 lay SW 4,0
e86d1131f43bd895960cc0e8a907c367	101	1 discard N-EW boots
5d11bc489bd429245463462b4bb886c8	34	2 discard break-cart
e86d1131f43bd895960cc0e8a907c367	102	1 step -1,2:N
850dab7eb9e16530c7ff47cddef3cf07	41	0 step 0,1
ea330d62e8ec0c6d7599b83edd182b68	40	1 pass
f4723e21fc7669ab2a2b9f6ff1bcf186	41	1 set cleave
ea330d62e8ec0c6d7599b83edd182b68	41	2 ready
b2f108d5fd94d170af30615fb0c5a8c5	44	0 discard break-cart
ff4895825f88df3f88e7011e6450c15a	44	0 lay N/E/S/W 5,0
b2f108d5fd94d170af30615fb0c5a8c5	52	2 discard repair-pick
eaaedcdb3a0cda8c788b550eb7214484	49	0 pass
eed0b5bc3a0b306996bbc1607eb7f7f8	0	0 discard NE
5d11bc489bd429245463462b4bb886c8	49	1 lay NW/ES -3,1
eed0b5bc3a0b306996bbc1607eb7f7f8	2	2 map 8,-2
4c4f579c10b408f5a0872649f694a256	52	3 lay NS 6,0
e86d1131f43bd895960cc0e8a907c367	120	0 end
5d11bc489bd429245463462b4bb886c8	51	3 discard repair-cart
f4723e21fc7669ab2a2b9f6ff1bcf186	57	0 choose 1
e86d1131f43bd895960cc0e8a907c367	121	1 lay E+vein-SW -1,-2
5d11bc489bd429245463462b4bb886c8	52	0 discard N/ES
eaaedcdb3a0cda8c788b550eb7214484	54	2 discard mixed-signals
eed0b5bc3a0b306996bbc1607eb7f7f8	5	2 lay NEW 1,1
4c4f579c10b408f5a0872649f694a256	54	0 map 8,-2
5d11bc489bd429245463462b4bb886c8	55	3 discard free
eaaedcdb3a0cda8c788b550eb7214484	59	0 discard cleave
40b742f80381412989e1ea68fe3a1ea8	62	1 step 0,3:tunnel
e86d1131f43bd895960cc0e8a907c367	128	1 step -1,1
5d11bc489bd429245463462b4bb886c8	57	1 discard break-pick map
b2f108d5fd94d170af30615fb0c5a8c5	64	2 discard rockfall
f4723e21fc7669ab2a2b9f6ff1bcf186	67	1 choose on
850dab7eb9e16530c7ff47cddef3cf07	63	1 step -2,3
e86d1131f43bd895960cc0e8a907c367	133	0 step -1,-1
ea330d62e8ec0c6d7599b83edd182b68	67	0 set ugly c3 p2
4c4f579c10b408f5a0872649f694a256	63	4 lay E/S/W 6,-2
eaaedcdb3a0cda8c788b550eb7214484	66	0 choose on
eaaedcdb3a0cda8c788b550eb7214484	67	1 choose on
5d11bc489bd429245463462b4bb886c8	63	3 discard N+crystal
f4723e21fc7669ab2a2b9f6ff1bcf186	73	1 pass
40b742f80381412989e1ea68fe3a1ea8	72	1 step 0,3:tunnel
5d11bc489bd429245463462b4bb886c8	66	3 discard rockfall
e86d1131f43bd895960cc0e8a907c367	143	0 end
5d11bc489bd429245463462b4bb886c8	67	2 discard free
ea330d62e8ec0c6d7599b83edd182b68	76	2 set slash c1
eaaedcdb3a0cda8c788b550eb7214484	77	0 challenge
ea330d62e8ec0c6d7599b83edd182b68	81	1 use fire-flask
40b742f80381412989e1ea68fe3a1ea8	80	1 axe 2
eaaedcdb3a0cda8c788b550eb7214484	80	0 play dodge as mixed-signals b0 b2
5d11bc489bd429245463462b4bb886c8	73	3 discard NE NES NS/EW
eaaedcdb3a0cda8c788b550eb7214484	81	2 challenge
f4723e21fc7669ab2a2b9f6ff1bcf186	85	1 pass
40b742f80381412989e1ea68fe3a1ea8	83	1 step 0,1
850dab7eb9e16530c7ff47cddef3cf07	83	1 lay NW+hole-S 0,3
5d11bc489bd429245463462b4bb886c8	76	2 theft
40b742f80381412989e1ea68fe3a1ea8	86	2 end
ea330d62e8ec0c6d7599b83edd182b68	87	0 discard jab
40b742f80381412989e1ea68fe3a1ea8	87	0 peek 2
eaaedcdb3a0cda8c788b550eb7214484	0	2 choose on
e86d1131f43bd895960cc0e8a907c367	63	0 discard bat rat
850dab7eb9e16530c7ff47cddef3cf07	3	2 step 0,1
ff4895825f88df3f88e7011e6450c15a	3	1 discard break-cart
f4723e21fc7669ab2a2b9f6ff1bcf186	1	0 choose on
eaaedcdb3a0cda8c788b550eb7214484	1	0 choose on
4c4f579c10b408f5a0872649f694a256	2	3 lay NES 0,-1
9c9b804808a6d9343a7430242f32f22e	3	1 say 1
e86d1131f43bd895960cc0e8a907c367	65	1 discard NW+hole rockfall
ea330d62e8ec0c6d7599b83edd182b68	3	2 pass
ff4895825f88df3f88e7011e6450c15a	5	0 lay NW 1,0
e86d1131f43bd895960cc0e8a907c367	66	1 end
850dab7eb9e16530c7ff47cddef3cf07	6	2 end
9c9b804808a6d9343a7430242f32f22e	5	0 dig 1
f4723e21fc7669ab2a2b9f6ff1bcf186	4	0 set hew c2
4c4f579c10b408f5a0872649f694a256	4	0 lay NE 0,1
5d11bc489bd429245463462b4bb886c8	6	2 map 8,-2
850dab7eb9e16530c7ff47cddef3cf07	7	0 lay NESW+ladder 1,1
b2f108d5fd94d170af30615fb0c5a8c5	5	0 lay ESW 0,-1
ff4895825f88df3f88e7011e6450c15a	7	2 lay NES 1,-1
9c9b804808a6d9343a7430242f32f22e	6	1 dig 3
40b742f80381412989e1ea68fe3a1ea8	9	0 step 0,0
4c4f579c10b408f5a0872649f694a256	5	1 discard NESW
f4723e21fc7669ab2a2b9f6ff1bcf186	5	1 set war-cry
eaaedcdb3a0cda8c788b550eb7214484	5	1 set war-cry
b2f108d5fd94d170af30615fb0c5a8c5	6	1 lay EW 1,0
ff4895825f88df3f88e7011e6450c15a	8	0 discard dynamite
ea330d62e8ec0c6d7599b83edd182b68	7	0 pass
e86d1131f43bd895960cc0e8a907c367	69	0 step 0,0
4c4f579c10b408f5a0872649f694a256	7	3 lay NESW 2,1
f4723e21fc7669ab2a2b9f6ff1bcf186	8	0 play smoke
e86d1131f43bd895960cc0e8a907c367	70	0 step 1,0
b2f108d5fd94d170af30615fb0c5a8c5	9	1 break-pick 0
ff4895825f88df3f88e7011e6450c15a	10	2 break-cart 1
9c9b804808a6d9343a7430242f32f22e	10	0 say 2
4c4f579c10b408f5a0872649f694a256	9	0 discard repair-pick
ff4895825f88df3f88e7011e6450c15a	11	0 lay N/S 0,-1
ea330d62e8ec0c6d7599b83edd182b68	10	2 pass
4c4f579c10b408f5a0872649f694a256	10	1 discard NEW
f4723e21fc7669ab2a2b9f6ff1bcf186	10	1 play not-so-fast
850dab7eb9e16530c7ff47cddef3cf07	13	1 end
b2f108d5fd94d170af30615fb0c5a8c5	11	0 discard map
5d11bc489bd429245463462b4bb886c8	12	0 discard free map repair-pick
4c4f579c10b408f5a0872649f694a256	11	2 map 8,2
9c9b804808a6d9343a7430242f32f22e	13	1 dig 0
eaaedcdb3a0cda8c788b550eb7214484	12	0 pass
9c9b804808a6d9343a7430242f32f22e	14	0 dig 2
b2f108d5fd94d170af30615fb0c5a8c5	13	2 lay SW 2,0
850dab7eb9e16530c7ff47cddef3cf07	15	2 step -2,1
5d11bc489bd429245463462b4bb886c8	14	2 lay NESW+crystal -2,-1
b2f108d5fd94d170af30615fb0c5a8c5	14	0 discard NW
40b742f80381412989e1ea68fe3a1ea8	18	0 discard axe boots
b2f108d5fd94d170af30615fb0c5a8c5	15	1 lay NE 2,1
ea330d62e8ec0c6d7599b83edd182b68	15	0 set hew
ff4895825f88df3f88e7011e6450c15a	16	2 rockfall 2,-1
e86d1131f43bd895960cc0e8a907c367	78	0 lay N-SW+runes 3,-1
40b742f80381412989e1ea68fe3a1ea8	20	0 step 0,0
850dab7eb9e16530c7ff47cddef3cf07	17	2 take
40b742f80381412989e1ea68fe3a1ea8	21	0 step -1,0
b2f108d5fd94d170af30615fb0c5a8c5	17	0 discard N/S
4c4f579c10b408f5a0872649f694a256	16	2 map 8,-2
ea330d62e8ec0c6d7599b83edd182b68	17	2 choose yes
ff4895825f88df3f88e7011e6450c15a	19	2 lay ESW 2,-1
40b742f80381412989e1ea68fe3a1ea8	23	1 discard EW NS+bridge/EW
9c9b804808a6d9343a7430242f32f22e	19	1 say 0
e86d1131f43bd895960cc0e8a907c367	82	0 step 0,1
5d11bc489bd429245463462b4bb886c8	18	2 lay N/EW/S -2,-2
ff4895825f88df3f88e7011e6450c15a	20	0 lay NS 2,0
f4723e21fc7669ab2a2b9f6ff1bcf186	19	1 pass
850dab7eb9e16530c7ff47cddef3cf07	20	0 end
e86d1131f43bd895960cc0e8a907c367	83	0 end
9c9b804808a6d9343a7430242f32f22e	20	0 dig 1
850dab7eb9e16530c7ff47cddef3cf07	21	1 lay SW 0,-1
f4723e21fc7669ab2a2b9f6ff1bcf186	20	2 play counter-strike
5d11bc489bd429245463462b4bb886c8	19	3 discard EW NES NS/EW
ea330d62e8ec0c6d7599b83edd182b68	20	0 hold
e86d1131f43bd895960cc0e8a907c367	85	1 step 2,-2
9c9b804808a6d9343a7430242f32f22e	22	0 dig 2
850dab7eb9e16530c7ff47cddef3cf07	22	1 end
40b742f80381412989e1ea68fe3a1ea8	26	2 step 0,3:N
4c4f579c10b408f5a0872649f694a256	19	0 lay ES 2,0
b2f108d5fd94d170af30615fb0c5a8c5	22	2 lay SW 3,1
eaaedcdb3a0cda8c788b550eb7214484	21	0 use might
b2f108d5fd94d170af30615fb0c5a8c5	23	0 discard NS
e86d1131f43bd895960cc0e8a907c367	87	0 discard peek
e86d1131f43bd895960cc0e8a907c367	88	0 step -1,1
850dab7eb9e16530c7ff47cddef3cf07	24	2 step -2,3
4c4f579c10b408f5a0872649f694a256	22	3 map 8,-2
eaaedcdb3a0cda8c788b550eb7214484	23	1 set trip
ea330d62e8ec0c6d7599b83edd182b68	24	0 hold
ff4895825f88df3f88e7011e6450c15a	26	0 discard N
b2f108d5fd94d170af30615fb0c5a8c5	25	2 lay NS 3,2
850dab7eb9e16530c7ff47cddef3cf07	25	2 step 1,1
b2f108d5fd94d170af30615fb0c5a8c5	26	0 break-cart 1
ff4895825f88df3f88e7011e6450c15a	27	1 discard repair-lamp-cart
4c4f579c10b408f5a0872649f694a256	24	0 discard repair-pick-cart
ea330d62e8ec0c6d7599b83edd182b68	26	2 pass
eaaedcdb3a0cda8c788b550eb7214484	7	0 play mixed-signals b0 b1
b2f108d5fd94d170af30615fb0c5a8c5	8	0 lay NES 0,1
e86d1131f43bd895960cc0e8a907c367	71	0 step 0,0
40b742f80381412989e1ea68fe3a1ea8	14	1 end
e86d1131f43bd895960cc0e8a907c367	72	0 end
9c9b804808a6d9343a7430242f32f22e	12	0 dig 1
b2f108d5fd94d170af30615fb0c5a8c5	12	1 lay NSW 0,2
40b742f80381412989e1ea68fe3a1ea8	16	2 step 0,2
4c4f579c10b408f5a0872649f694a256	12	3 lay NEW 3,1
eaaedcdb3a0cda8c788b550eb7214484	14	2 pass
9c9b804808a6d9343a7430242f32f22e	16	2 say 0
ff4895825f88df3f88e7011e6450c15a	17	0 discard N/W
e86d1131f43bd895960cc0e8a907c367	79	0 step -1,1
f4723e21fc7669ab2a2b9f6ff1bcf186	16	2 pass
e86d1131f43bd895960cc0e8a907c367	80	0 step 2,-2
eaaedcdb3a0cda8c788b550eb7214484	17	2 shield
ea330d62e8ec0c6d7599b83edd182b68	18	1 set feint
b2f108d5fd94d170af30615fb0c5a8c5	19	2 discard NES
ea330d62e8ec0c6d7599b83edd182b68	19	2 pass
b2f108d5fd94d170af30615fb0c5a8c5	21	1 rockfall 0,1
eaaedcdb3a0cda8c788b550eb7214484	20	2 set smash
ff4895825f88df3f88e7011e6450c15a	23	0 discard NESW
5d11bc489bd429245463462b4bb886c8	21	1 discard NESW trap
ea330d62e8ec0c6d7599b83edd182b68	22	1 play jostle b2
f4723e21fc7669ab2a2b9f6ff1bcf186	25	2 pass
850dab7eb9e16530c7ff47cddef3cf07	27	0 discard NEW+hole NS+bridge/EW
ea330d62e8ec0c6d7599b83edd182b68	28	1 hold
5d11bc489bd429245463462b4bb886c8	26	2 discard NW
850dab7eb9e16530c7ff47cddef3cf07	29	0 step 0,0
e86d1131f43bd895960cc0e8a907c367	93	1 step -1,1
4c4f579c10b408f5a0872649f694a256	28	4 repair-cart 4
f4723e21fc7669ab2a2b9f6ff1bcf186	30	0 hold
40b742f80381412989e1ea68fe3a1ea8	35	1 end
e86d1131f43bd895960cc0e8a907c367	95	1 step -1,1
5d11bc489bd429245463462b4bb886c8	29	1 discard E+ladder repair-cart
e86d1131f43bd895960cc0e8a907c367	96	1 end
ea330d62e8ec0c6d7599b83edd182b68	34	2 pass
850dab7eb9e16530c7ff47cddef3cf07	36	2 peek -2,-2
ea330d62e8ec0c6d7599b83edd182b68	35	0 hold
5d11bc489bd429245463462b4bb886c8	33	1 discard N/E/W repair-lamp
f4723e21fc7669ab2a2b9f6ff1bcf186	37	1 pass
ea330d62e8ec0c6d7599b83edd182b68	37	2 pass
4c4f579c10b408f5a0872649f694a256	35	1 discard rockfall
b2f108d5fd94d170af30615fb0c5a8c5	41	0 repair-cart 1
ea330d62e8ec0c6d7599b83edd182b68	39	0 pass
eaaedcdb3a0cda8c788b550eb7214484	38	1 hold
eaaedcdb3a0cda8c788b550eb7214484	39	1 pass
5d11bc489bd429245463462b4bb886c8	38	2 discard N/ES
850dab7eb9e16530c7ff47cddef3cf07	43	0 end
f4723e21fc7669ab2a2b9f6ff1bcf186	44	0 pass
e86d1131f43bd895960cc0e8a907c367	108	0 step 1,-1
ff4895825f88df3f88e7011e6450c15a	46	2 lay ESW 6,-1
eaaedcdb3a0cda8c788b550eb7214484	43	2 pass
ea330d62e8ec0c6d7599b83edd182b68	45	2 set cleave c4
ff4895825f88df3f88e7011e6450c15a	47	0 lay NSW 7,-1
f4723e21fc7669ab2a2b9f6ff1bcf186	47	0 pass
ff4895825f88df3f88e7011e6450c15a	48	1 discard NEW
4c4f579c10b408f5a0872649f694a256	46	2 lay NEW 6,1
e86d1131f43bd895960cc0e8a907c367	112	0 end
40b742f80381412989e1ea68fe3a1ea8	51	1 step 0,3:N
f4723e21fc7669ab2a2b9f6ff1bcf186	51	0 choose abstain
eaaedcdb3a0cda8c788b550eb7214484	48	0 hold
e86d1131f43bd895960cc0e8a907c367	116	0 discard NS+vein/EW peek
850dab7eb9e16530c7ff47cddef3cf07	52	2 step 2,1:E
eed0b5bc3a0b306996bbc1607eb7f7f8	3	0 lay NES 0,-1
ea330d62e8ec0c6d7599b83edd182b68	55	2 pass
eaaedcdb3a0cda8c788b550eb7214484	53	1 choose 1
40b742f80381412989e1ea68fe3a1ea8	56	2 step 0,3:N
4c4f579c10b408f5a0872649f694a256	53	4 discard NW
b2f108d5fd94d170af30615fb0c5a8c5	58	2 discard N
f4723e21fc7669ab2a2b9f6ff1bcf186	60	0 use elixir
850dab7eb9e16530c7ff47cddef3cf07	57	0 step -2,2
eed0b5bc3a0b306996bbc1607eb7f7f8	8	2 lay NESW 2,1
ea330d62e8ec0c6d7599b83edd182b68	62	1 pass
f4723e21fc7669ab2a2b9f6ff1bcf186	63	1 discard trip
b2f108d5fd94d170af30615fb0c5a8c5	62	0 discard NEW
4c4f579c10b408f5a0872649f694a256	58	4 discard NW
ea330d62e8ec0c6d7599b83edd182b68	64	2 pass
eaaedcdb3a0cda8c788b550eb7214484	62	0 ready
ea330d62e8ec0c6d7599b83edd182b68	65	1 hold
4c4f579c10b408f5a0872649f694a256	60	1 repair-lamp 4
e86d1131f43bd895960cc0e8a907c367	132	0 step 0,-1:E
5d11bc489bd429245463462b4bb886c8	60	0 discard repair-pick swap
ea330d62e8ec0c6d7599b83edd182b68	68	2 pass
850dab7eb9e16530c7ff47cddef3cf07	65	1 step 0,-1
ea330d62e8ec0c6d7599b83edd182b68	73	2 pass
249074cfce93d4d739a0711c64c732bd	3	0 lay NEW 1,1
b2f108d5fd94d170af30615fb0c5a8c5	27	1 map 8,0
4c4f579c10b408f5a0872649f694a256	25	1 discard repair-lamp
e86d1131f43bd895960cc0e8a907c367	92	1 step 3,0:E
ff4895825f88df3f88e7011e6450c15a	30	1 discard NW
54fcfb04c2207f505b399ceec2360cc4	8	2 say 2
b2f108d5fd94d170af30615fb0c5a8c5	33	1 discard NW
850dab7eb9e16530c7ff47cddef3cf07	34	1 step -1,1:N
e86d1131f43bd895960cc0e8a907c367	99	0 step 1,0
eaaedcdb3a0cda8c788b550eb7214484	34	0 pass
ff4895825f88df3f88e7011e6450c15a	37	2 map 8,0
eaaedcdb3a0cda8c788b550eb7214484	35	1 hold
ff4895825f88df3f88e7011e6450c15a	38	0 lay NSW 2,1
eaaedcdb3a0cda8c788b550eb7214484	36	1 pass
ea330d62e8ec0c6d7599b83edd182b68	38	0 hold
4c4f579c10b408f5a0872649f694a256	36	2 discard E/W
e86d1131f43bd895960cc0e8a907c367	103	1 step -1,2:W
f4723e21fc7669ab2a2b9f6ff1bcf186	40	0 set cleave
f4723e21fc7669ab2a2b9f6ff1bcf186	42	2 pass
40b742f80381412989e1ea68fe3a1ea8	45	2 web 0,3 E
40b742f80381412989e1ea68fe3a1ea8	47	0 web 0,0 E
4c4f579c10b408f5a0872649f694a256	43	4 discard EW
eaaedcdb3a0cda8c788b550eb7214484	42	1 set jab
b2f108d5fd94d170af30615fb0c5a8c5	47	0 discard NEW
eaaedcdb3a0cda8c788b550eb7214484	47	2 pass
ea330d62e8ec0c6d7599b83edd182b68	50	0 pass
4c4f579c10b408f5a0872649f694a256	62	3 discard N/S
f4723e21fc7669ab2a2b9f6ff1bcf186	69	0 set critical-miss
eaaedcdb3a0cda8c788b550eb7214484	65	2 choose on
ea330d62e8ec0c6d7599b83edd182b68	70	1 hold
e86d1131f43bd895960cc0e8a907c367	137	1 lay EW-S 4,-2
4c4f579c10b408f5a0872649f694a256	66	2 rockfall 6,-2
850dab7eb9e16530c7ff47cddef3cf07	69	2 step 1,1
f4723e21fc7669ab2a2b9f6ff1bcf186	75	0 pass
54fcfb04c2207f505b399ceec2360cc4	3	1 say 4
f4723e21fc7669ab2a2b9f6ff1bcf186	27	0 pass
4c4f579c10b408f5a0872649f694a256	27	3 break-lamp 1
e86d1131f43bd895960cc0e8a907c367	94	1 step 3,0:E
ea330d62e8ec0c6d7599b83edd182b68	32	0 pass
f4723e21fc7669ab2a2b9f6ff1bcf186	33	2 set shield-bash c1
54fcfb04c2207f505b399ceec2360cc4	9	3 say 1
ff4895825f88df3f88e7011e6450c15a	35	0 repair-pick 0
54fcfb04c2207f505b399ceec2360cc4	10	0 say 0
b2f108d5fd94d170af30615fb0c5a8c5	35	0 lay NESW 0,1
b2f108d5fd94d170af30615fb0c5a8c5	42	1 discard NW
40b742f80381412989e1ea68fe3a1ea8	44	1 end
b2f108d5fd94d170af30615fb0c5a8c5	43	2 break-pick 1
ea330d62e8ec0c6d7599b83edd182b68	42	0 discard slash
4c4f579c10b408f5a0872649f694a256	42	3 repair-pick 2
ff4895825f88df3f88e7011e6450c15a	45	1 discard NES
5d11bc489bd429245463462b4bb886c8	46	2 theft
4c4f579c10b408f5a0872649f694a256	48	4 discard NW
e86d1131f43bd895960cc0e8a907c367	115	1 end
ea330d62e8ec0c6d7599b83edd182b68	51	1 play mixed-signals b1 b2
eaaedcdb3a0cda8c788b550eb7214484	50	1 pass
ea330d62e8ec0c6d7599b83edd182b68	52	2 pass
f4723e21fc7669ab2a2b9f6ff1bcf186	54	0 choose on
ea330d62e8ec0c6d7599b83edd182b68	53	0 hold
e86d1131f43bd895960cc0e8a907c367	119	0 step -1,-1
850dab7eb9e16530c7ff47cddef3cf07	54	2 end
ea330d62e8ec0c6d7599b83edd182b68	59	2 pass
850dab7eb9e16530c7ff47cddef3cf07	55	0 discard peek
ea330d62e8ec0c6d7599b83edd182b68	60	0 hold
f4723e21fc7669ab2a2b9f6ff1bcf186	61	0 discard hew
ea330d62e8ec0c6d7599b83edd182b68	61	0 pass
4c4f579c10b408f5a0872649f694a256	57	3 discard E
850dab7eb9e16530c7ff47cddef3cf07	59	0 step 1,1
e86d1131f43bd895960cc0e8a907c367	129	1 step 0,1
5d11bc489bd429245463462b4bb886c8	58	2 lay E/S -2,-2
f4723e21fc7669ab2a2b9f6ff1bcf186	66	0 choose on
850dab7eb9e16530c7ff47cddef3cf07	62	1 step 2,1:W
b2f108d5fd94d170af30615fb0c5a8c5	66	1 discard EW
f4723e21fc7669ab2a2b9f6ff1bcf186	68	2 set cleave
e86d1131f43bd895960cc0e8a907c367	134	0 step -1,-2:S
f4723e21fc7669ab2a2b9f6ff1bcf186	71	2 pass
4c4f579c10b408f5a0872649f694a256	65	1 discard NS
ea330d62e8ec0c6d7599b83edd182b68	71	1 pass
40b742f80381412989e1ea68fe3a1ea8	70	0 end
e86d1131f43bd895960cc0e8a907c367	139	1 step 0,2:S
249074cfce93d4d739a0711c64c732bd	2	2 lay NES 0,1
e86d1131f43bd895960cc0e8a907c367	141	0 discard NW+hole-E
f4723e21fc7669ab2a2b9f6ff1bcf186	76	1 pass
eaaedcdb3a0cda8c788b550eb7214484	73	2 pass
eaaedcdb3a0cda8c788b550eb7214484	74	1 play set-up as not-so-fast
ea330d62e8ec0c6d7599b83edd182b68	78	1 set set-up c2
40b742f80381412989e1ea68fe3a1ea8	77	0 discard N+hole-SW N-SW
f4723e21fc7669ab2a2b9f6ff1bcf186	80	0 set smash
e86d1131f43bd895960cc0e8a907c367	148	1 discard NE-SW bat
f4723e21fc7669ab2a2b9f6ff1bcf186	82	2 play smoke
f4723e21fc7669ab2a2b9f6ff1bcf186	83	0 play not-so-fast
ea330d62e8ec0c6d7599b83edd182b68	82	2 discard smoke
e86d1131f43bd895960cc0e8a907c367	151	0 step -1,-2:S
ea330d62e8ec0c6d7599b83edd182b68	84	2 ready
f4723e21fc7669ab2a2b9f6ff1bcf186	86	2 pass
ea330d62e8ec0c6d7599b83edd182b68	85	0 use potion p2
f4723e21fc7669ab2a2b9f6ff1bcf186	88	1 hold
e86d1131f43bd895960cc0e8a907c367	154	1 step 0,2:N
850dab7eb9e16530c7ff47cddef3cf07	84	1 step 0,0
ea330d62e8ec0c6d7599b83edd182b68	86	2 choose yes
e86d1131f43bd895960cc0e8a907c367	156	1 end
eaaedcdb3a0cda8c788b550eb7214484	86	0 play counter-strike as mixed-signals b1 b2
40b742f80381412989e1ea68fe3a1ea8	89	1 lay NS-W 1,-3
eaaedcdb3a0cda8c788b550eb7214484	88	2 pass
e86d1131f43bd895960cc0e8a907c367	161	1 discard N-E+hole-S NW-ES
90e1e1143d4a95628ee3c329ec16a5d1	0	2 choose on
e86d1131f43bd895960cc0e8a907c367	162	1 step -1,1
e86d1131f43bd895960cc0e8a907c367	163	1 step -2,1:N
90e1e1143d4a95628ee3c329ec16a5d1	2	1 choose on
5d11bc489bd429245463462b4bb886c8	83	1 discard N/ES NES NES/W+crystal
eaaedcdb3a0cda8c788b550eb7214484	92	0 play slash as mixed-signals b1 b2
850dab7eb9e16530c7ff47cddef3cf07	93	0 step 0,0
e86d1131f43bd895960cc0e8a907c367	166	0 discard lindworm
40b742f80381412989e1ea68fe3a1ea8	96	0 lay NE-SW 2,3
eaaedcdb3a0cda8c788b550eb7214484	99	2 challenge
ea330d62e8ec0c6d7599b83edd182b68	103	0 hold
850dab7eb9e16530c7ff47cddef3cf07	104	2 web 0,2 S
eaaedcdb3a0cda8c788b550eb7214484	102	2 challenge
e86d1131f43bd895960cc0e8a907c367	178	0 step 1,-1
ea330d62e8ec0c6d7599b83edd182b68	106	2 pass
850dab7eb9e16530c7ff47cddef3cf07	106	0 lay NE-S 0,4
5d11bc489bd429245463462b4bb886c8	96	2 discard NS NW
5d11bc489bd429245463462b4bb886c8	97	3 lay NE/S 1,-1
850dab7eb9e16530c7ff47cddef3cf07	109	0 step 0,3:S
5d11bc489bd429245463462b4bb886c8	98	0 shed EW inspect break-lamp
ea330d62e8ec0c6d7599b83edd182b68	110	0 use iron-skin
40b742f80381412989e1ea68fe3a1ea8	112	1 end
ea330d62e8ec0c6d7599b83edd182b68	112	0 hold
e86d1131f43bd895960cc0e8a907c367	185	1 step -2,1:N
40b742f80381412989e1ea68fe3a1ea8	114	2 step 0,3:N
5d11bc489bd429245463462b4bb886c8	102	0 discard NESW hats
40b742f80381412989e1ea68fe3a1ea8	115	2 step 0,2
5d11bc489bd429245463462b4bb886c8	25	1 discard NS
40b742f80381412989e1ea68fe3a1ea8	32	0 end
54fcfb04c2207f505b399ceec2360cc4	5	2 dig 0
850dab7eb9e16530c7ff47cddef3cf07	30	0 step 0,1
40b742f80381412989e1ea68fe3a1ea8	34	1 step 0,3:N
5d11bc489bd429245463462b4bb886c8	28	0 discard N/E/S NES+crystal inspect
b2f108d5fd94d170af30615fb0c5a8c5	31	2 discard NESW
850dab7eb9e16530c7ff47cddef3cf07	33	1 discard NESW+hole NS/EW+bridge
40b742f80381412989e1ea68fe3a1ea8	37	2 step 1,3
ff4895825f88df3f88e7011e6450c15a	34	2 discard E
b2f108d5fd94d170af30615fb0c5a8c5	34	2 map 8,2
5d11bc489bd429245463462b4bb886c8	31	3 discard NE
ff4895825f88df3f88e7011e6450c15a	36	1 discard NESW
b2f108d5fd94d170af30615fb0c5a8c5	37	2 break-pick 0
4c4f579c10b408f5a0872649f694a256	34	0 discard repair-pick-lamp
5d11bc489bd429245463462b4bb886c8	35	3 discard NEW
ff4895825f88df3f88e7011e6450c15a	39	1 map 8,0
e86d1131f43bd895960cc0e8a907c367	104	1 step -1,2:N
4c4f579c10b408f5a0872649f694a256	40	1 discard NES
ff4895825f88df3f88e7011e6450c15a	43	2 repair-lamp 2
f4723e21fc7669ab2a2b9f6ff1bcf186	43	0 hold
850dab7eb9e16530c7ff47cddef3cf07	44	1 lay ESW -1,0
850dab7eb9e16530c7ff47cddef3cf07	45	1 step -1,0
ff4895825f88df3f88e7011e6450c15a	49	2 lay NE 7,0
5d11bc489bd429245463462b4bb886c8	45	1 discard NE break-cart map
40b742f80381412989e1ea68fe3a1ea8	52	1 end
850dab7eb9e16530c7ff47cddef3cf07	50	2 lay ES-W+ladder 2,1
e86d1131f43bd895960cc0e8a907c367	142	0 take
850dab7eb9e16530c7ff47cddef3cf07	71	0 lay ES -2,0
249074cfce93d4d739a0711c64c732bd	5	2 lay NEW 2,1
249074cfce93d4d739a0711c64c732bd	6	0 lay SW 3,1
e86d1131f43bd895960cc0e8a907c367	146	0 lay NW-S 1,2
249074cfce93d4d739a0711c64c732bd	8	2 map 8,-2
e86d1131f43bd895960cc0e8a907c367	147	0 end
eaaedcdb3a0cda8c788b550eb7214484	76	0 hold
850dab7eb9e16530c7ff47cddef3cf07	77	1 end
40b742f80381412989e1ea68fe3a1ea8	79	0 end
e86d1131f43bd895960cc0e8a907c367	150	0 lay N-E-.+tunnel-S-W 0,3
eaaedcdb3a0cda8c788b550eb7214484	79	2 pass
5d11bc489bd429245463462b4bb886c8	72	2 handsoff 3
eaaedcdb3a0cda8c788b550eb7214484	83	0 play slash as jostle b0
f4723e21fc7669ab2a2b9f6ff1bcf186	90	2 pass
e86d1131f43bd895960cc0e8a907c367	155	1 step 0,1
f4723e21fc7669ab2a2b9f6ff1bcf186	91	0 pass
5d11bc489bd429245463462b4bb886c8	77	3 discard N+ladder N/ES NEW+crystal
f4723e21fc7669ab2a2b9f6ff1bcf186	92	1 pass
ea330d62e8ec0c6d7599b83edd182b68	90	1 ready
40b742f80381412989e1ea68fe3a1ea8	90	1 end
e86d1131f43bd895960cc0e8a907c367	160	0 end
eaaedcdb3a0cda8c788b550eb7214484	89	0 play dodge as jostle b2
90e1e1143d4a95628ee3c329ec16a5d1	3	2 set smash c1
40b742f80381412989e1ea68fe3a1ea8	95	2 end
ea330d62e8ec0c6d7599b83edd182b68	97	1 use might
eaaedcdb3a0cda8c788b550eb7214484	95	1 play slash as smoke
e86d1131f43bd895960cc0e8a907c367	169	0 step -1,-1
90e1e1143d4a95628ee3c329ec16a5d1	7	2 set smash
ea330d62e8ec0c6d7599b83edd182b68	102	2 pass
850dab7eb9e16530c7ff47cddef3cf07	102	1 step -1,-1:E
5d11bc489bd429245463462b4bb886c8	91	1 lay NEW/S+crystal 1,1
850dab7eb9e16530c7ff47cddef3cf07	103	1 end
40b742f80381412989e1ea68fe3a1ea8	104	2 end
5d11bc489bd429245463462b4bb886c8	93	3 lay N/S/W 3,0
eaaedcdb3a0cda8c788b550eb7214484	103	2 pass
e86d1131f43bd895960cc0e8a907c367	179	0 step 2,-1
40b742f80381412989e1ea68fe3a1ea8	107	0 step 0,1
e86d1131f43bd895960cc0e8a907c367	181	0 step 2,-1
eaaedcdb3a0cda8c788b550eb7214484	106	2 pass
40b742f80381412989e1ea68fe3a1ea8	110	1 step 0,0
eaaedcdb3a0cda8c788b550eb7214484	107	1 play hew as jostle b0
40b742f80381412989e1ea68fe3a1ea8	111	1 step 0,1
5d11bc489bd429245463462b4bb886c8	99	1 lay NES 0,-2
850dab7eb9e16530c7ff47cddef3cf07	111	0 end
850dab7eb9e16530c7ff47cddef3cf07	112	1 axe 0
5d11bc489bd429245463462b4bb886c8	101	3 break-pick 0
850dab7eb9e16530c7ff47cddef3cf07	114	1 step 0,0
ea330d62e8ec0c6d7599b83edd182b68	115	2 pass
5d11bc489bd429245463462b4bb886c8	103	1 discard NS+bluedoor
e86d1131f43bd895960cc0e8a907c367	188	0 goblin 0,1
ea330d62e8ec0c6d7599b83edd182b68	116	0 play not-so-fast
5d11bc489bd429245463462b4bb886c8	104	2 lay NS/E/W 1,-2
eaaedcdb3a0cda8c788b550eb7214484	113	0 pass
e86d1131f43bd895960cc0e8a907c367	190	0 halt
eaaedcdb3a0cda8c788b550eb7214484	114	1 pass
e86d1131f43bd895960cc0e8a907c367	191	0 step 2,-2
40b742f80381412989e1ea68fe3a1ea8	119	0 step 1,1
e86d1131f43bd895960cc0e8a907c367	192	0 step -1,1
40b742f80381412989e1ea68fe3a1ea8	120	0 step 0,1
e86d1131f43bd895960cc0e8a907c367	193	0 step -2,1:E
40b742f80381412989e1ea68fe3a1ea8	121	0 end
eaaedcdb3a0cda8c788b550eb7214484	117	1 use elixir
ea330d62e8ec0c6d7599b83edd182b68	121	0 pass
ea330d62e8ec0c6d7599b83edd182b68	122	1 hold
40b742f80381412989e1ea68fe3a1ea8	124	1 end
e86d1131f43bd895960cc0e8a907c367	197	1 step -1,1
850dab7eb9e16530c7ff47cddef3cf07	124	1 lay NW+hole-E -3,1
e86d1131f43bd895960cc0e8a907c367	199	1 step -1,2:W
ea330d62e8ec0c6d7599b83edd182b68	124	2 set set-up
40b742f80381412989e1ea68fe3a1ea8	48	0 end
4c4f579c10b408f5a0872649f694a256	45	1 discard N
5d11bc489bd429245463462b4bb886c8	43	3 map 8,0
f4723e21fc7669ab2a2b9f6ff1bcf186	48	1 hold
5d11bc489bd429245463462b4bb886c8	44	0 discard N+ladder theft
ea330d62e8ec0c6d7599b83edd182b68	48	2 pass
4c4f579c10b408f5a0872649f694a256	47	3 repair-cart 0
ea330d62e8ec0c6d7599b83edd182b68	49	0 hold
40b742f80381412989e1ea68fe3a1ea8	53	2 goblin 1,1
4c4f579c10b408f5a0872649f694a256	50	1 discard NS
f4723e21fc7669ab2a2b9f6ff1bcf186	53	2 choose on
eed0b5bc3a0b306996bbc1607eb7f7f8	1	1 lay NESW 0,1
e86d1131f43bd895960cc0e8a907c367	118	0 step 0,-1:E
f4723e21fc7669ab2a2b9f6ff1bcf186	55	1 choose on
ea330d62e8ec0c6d7599b83edd182b68	54	0 pass
eaaedcdb3a0cda8c788b550eb7214484	55	2 ready
e86d1131f43bd895960cc0e8a907c367	124	0 end
eed0b5bc3a0b306996bbc1607eb7f7f8	7	1 lay NE 0,2
e86d1131f43bd895960cc0e8a907c367	125	1 lay N-ES+hole 3,-2
eaaedcdb3a0cda8c788b550eb7214484	57	0 discard hew
40b742f80381412989e1ea68fe3a1ea8	61	1 discard NE-W+vein NW-ES
5d11bc489bd429245463462b4bb886c8	56	0 rockfall -2,-2
f4723e21fc7669ab2a2b9f6ff1bcf186	64	1 ready
850dab7eb9e16530c7ff47cddef3cf07	60	0 end
e86d1131f43bd895960cc0e8a907c367	130	1 end
4c4f579c10b408f5a0872649f694a256	59	0 lay SW 0,-2
e86d1131f43bd895960cc0e8a907c367	131	0 axe 0
eaaedcdb3a0cda8c788b550eb7214484	63	1 discard smash
eaaedcdb3a0cda8c788b550eb7214484	64	1 ready
e86d1131f43bd895960cc0e8a907c367	135	0 step -2,-2
ea330d62e8ec0c6d7599b83edd182b68	69	0 pass
4c4f579c10b408f5a0872649f694a256	64	0 break-pick 3
f4723e21fc7669ab2a2b9f6ff1bcf186	74	2 pass
5d11bc489bd429245463462b4bb886c8	42	2 discard N+crystal/ESW
f4723e21fc7669ab2a2b9f6ff1bcf186	46	2 pass
40b742f80381412989e1ea68fe3a1ea8	49	1 discard lindworm
e86d1131f43bd895960cc0e8a907c367	110	0 step 1,-1
850dab7eb9e16530c7ff47cddef3cf07	47	1 step -1,0
e86d1131f43bd895960cc0e8a907c367	111	0 step 0,-1:E
850dab7eb9e16530c7ff47cddef3cf07	48	1 step 0,0
b2f108d5fd94d170af30615fb0c5a8c5	50	0 repair-lamp 1
b2f108d5fd94d170af30615fb0c5a8c5	51	1 repair-pick 0
f4723e21fc7669ab2a2b9f6ff1bcf186	52	1 choose 1
b2f108d5fd94d170af30615fb0c5a8c5	53	0 break-lamp 1
850dab7eb9e16530c7ff47cddef3cf07	51	2 step 2,1:W
b2f108d5fd94d170af30615fb0c5a8c5	54	1 discard NESW
4c4f579c10b408f5a0872649f694a256	51	2 repair-lamp-cart 3 lamp
eaaedcdb3a0cda8c788b550eb7214484	51	2 choose abstain
40b742f80381412989e1ea68fe3a1ea8	55	2 step 0,2
eaaedcdb3a0cda8c788b550eb7214484	52	0 choose 2
f4723e21fc7669ab2a2b9f6ff1bcf186	56	2 choose abstain
eed0b5bc3a0b306996bbc1607eb7f7f8	4	1 lay SW 1,0
f4723e21fc7669ab2a2b9f6ff1bcf186	58	1 choose 1
e86d1131f43bd895960cc0e8a907c367	122	1 end
ea330d62e8ec0c6d7599b83edd182b68	58	1 pass
40b742f80381412989e1ea68fe3a1ea8	58	0 lay N-W-.+tunnel-S-E 1,-2
4c4f579c10b408f5a0872649f694a256	55	1 discard N/E/S/W
eaaedcdb3a0cda8c788b550eb7214484	56	0 discard war-cry
b2f108d5fd94d170af30615fb0c5a8c5	60	1 discard NS
40b742f80381412989e1ea68fe3a1ea8	60	0 end
4c4f579c10b408f5a0872649f694a256	56	2 lay NS 6,-1
e86d1131f43bd895960cc0e8a907c367	127	1 step -1,2:N
b2f108d5fd94d170af30615fb0c5a8c5	61	2 discard N/E/S
850dab7eb9e16530c7ff47cddef3cf07	58	0 step -2,3
ea330d62e8ec0c6d7599b83edd182b68	63	0 play counter-strike
40b742f80381412989e1ea68fe3a1ea8	63	1 step 0,3:N
f4723e21fc7669ab2a2b9f6ff1bcf186	65	2 choose on
ea330d62e8ec0c6d7599b83edd182b68	66	1 pass
4c4f579c10b408f5a0872649f694a256	61	2 discard N/W
850dab7eb9e16530c7ff47cddef3cf07	64	1 step 0,0
5d11bc489bd429245463462b4bb886c8	61	1 discard NS+bluedoor break-lamp
40b742f80381412989e1ea68fe3a1ea8	68	0 peek -4,-4
850dab7eb9e16530c7ff47cddef3cf07	67	2 lay NE-.+tunnel-SW 1,2
f4723e21fc7669ab2a2b9f6ff1bcf186	72	0 pass
e86d1131f43bd895960cc0e8a907c367	138	1 step 0,2:N
eaaedcdb3a0cda8c788b550eb7214484	68	2 set slash c3
ea330d62e8ec0c6d7599b83edd182b68	72	0 play human-shield p1
eaaedcdb3a0cda8c788b550eb7214484	69	0 set critical-miss
e86d1131f43bd895960cc0e8a907c367	140	1 end
eaaedcdb3a0cda8c788b550eb7214484	70	1 set slash as feint c2
850dab7eb9e16530c7ff47cddef3cf07	70	2 end
ea330d62e8ec0c6d7599b83edd182b68	75	1 pass
40b742f80381412989e1ea68fe3a1ea8	74	2 lay NESW 2,4
850dab7eb9e16530c7ff47cddef3cf07	72	0 step -2,3
850dab7eb9e16530c7ff47cddef3cf07	73	0 end
5d11bc489bd429245463462b4bb886c8	68	3 steal 0
f4723e21fc7669ab2a2b9f6ff1bcf186	78	2 set cleave
eaaedcdb3a0cda8c788b550eb7214484	75	2 pass
850dab7eb9e16530c7ff47cddef3cf07	76	1 step -1,0
ea330d62e8ec0c6d7599b83edd182b68	80	0 pass
eaaedcdb3a0cda8c788b550eb7214484	78	2 challenge
f4723e21fc7669ab2a2b9f6ff1bcf186	84	2 pass
850dab7eb9e16530c7ff47cddef3cf07	80	2 step 2,1:W
850dab7eb9e16530c7ff47cddef3cf07	81	2 step -2,3
850dab7eb9e16530c7ff47cddef3cf07	82	2 end
e86d1131f43bd895960cc0e8a907c367	153	1 lay E-NS-W -2,-3
ea330d62e8ec0c6d7599b83edd182b68	89	1 discard backstab
850dab7eb9e16530c7ff47cddef3cf07	66	1 end
e86d1131f43bd895960cc0e8a907c367	136	0 end
850dab7eb9e16530c7ff47cddef3cf07	68	2 step 1,2:N
5d11bc489bd429245463462b4bb886c8	64	0 discard NS
40b742f80381412989e1ea68fe3a1ea8	71	1 lay N-EW 0,-2
4c4f579c10b408f5a0872649f694a256	67	stop
40b742f80381412989e1ea68fe3a1ea8	73	1 end
40b742f80381412989e1ea68fe3a1ea8	75	2 step 2,4
850dab7eb9e16530c7ff47cddef3cf07	74	1 lay N-EW -1,-1
40b742f80381412989e1ea68fe3a1ea8	76	2 end
850dab7eb9e16530c7ff47cddef3cf07	75	1 step 0,0
f4723e21fc7669ab2a2b9f6ff1bcf186	79	0 use might
f4723e21fc7669ab2a2b9f6ff1bcf186	81	1 set stab-and-grab p2 satchel
850dab7eb9e16530c7ff47cddef3cf07	78	2 lindworm 2,2
850dab7eb9e16530c7ff47cddef3cf07	79	2 step 2,1:E
40b742f80381412989e1ea68fe3a1ea8	81	1 step 0,3:N
5d11bc489bd429245463462b4bb886c8	75	1 lay NESW+crystal 1,0
f4723e21fc7669ab2a2b9f6ff1bcf186	89	1 pass
40b742f80381412989e1ea68fe3a1ea8	85	2 swap 1
eaaedcdb3a0cda8c788b550eb7214484	84	2 challenge
850dab7eb9e16530c7ff47cddef3cf07	85	1 step 1,1
850dab7eb9e16530c7ff47cddef3cf07	86	1 step 0,0
eaaedcdb3a0cda8c788b550eb7214484	85	2 pass
5d11bc489bd429245463462b4bb886c8	78	0 discard E+crystal repair-lamp-cart
850dab7eb9e16530c7ff47cddef3cf07	90	2 step 1,0:E
eaaedcdb3a0cda8c788b550eb7214484	90	2 challenge
90e1e1143d4a95628ee3c329ec16a5d1	1	0 choose on
5d11bc489bd429245463462b4bb886c8	82	0 discard NS break-cart
850dab7eb9e16530c7ff47cddef3cf07	91	2 end
e86d1131f43bd895960cc0e8a907c367	164	1 step 2,-2
850dab7eb9e16530c7ff47cddef3cf07	92	0 rockfall -1,0
e86d1131f43bd895960cc0e8a907c367	165	1 end
850dab7eb9e16530c7ff47cddef3cf07	94	0 step 0,1
850dab7eb9e16530c7ff47cddef3cf07	95	0 step 0,2
5d11bc489bd429245463462b4bb886c8	87	1 map 8,-2
40b742f80381412989e1ea68fe3a1ea8	97	0 step 1,1
e86d1131f43bd895960cc0e8a907c367	168	0 step -1,-2:S
ea330d62e8ec0c6d7599b83edd182b68	98	2 play jostle b0
40b742f80381412989e1ea68fe3a1ea8	99	0 end
eaaedcdb3a0cda8c788b550eb7214484	96	2 challenge
e86d1131f43bd895960cc0e8a907c367	171	0 end
ea330d62e8ec0c6d7599b83edd182b68	100	0 pass
e86d1131f43bd895960cc0e8a907c367	172	1 swap 0
ea330d62e8ec0c6d7599b83edd182b68	101	1 pass
40b742f80381412989e1ea68fe3a1ea8	102	2 rat 1,1
e86d1131f43bd895960cc0e8a907c367	174	1 end
e86d1131f43bd895960cc0e8a907c367	175	0 bat 3,-2:E
eaaedcdb3a0cda8c788b550eb7214484	104	1 play slash as mixed-signals b1 b2
850dab7eb9e16530c7ff47cddef3cf07	107	0 step 0,3:S
ea330d62e8ec0c6d7599b83edd182b68	109	2 pass
e86d1131f43bd895960cc0e8a907c367	183	1 lay E-S-W -2,-4
850dab7eb9e16530c7ff47cddef3cf07	110	0 step 0,3:N
e86d1131f43bd895960cc0e8a907c367	184	1 step 2,-2
5d11bc489bd429245463462b4bb886c8	100	2 shed NES NESW break-cart
ea330d62e8ec0c6d7599b83edd182b68	114	1 play dodge
eaaedcdb3a0cda8c788b550eb7214484	112	2 pass
e86d1131f43bd895960cc0e8a907c367	189	0 step 0,0
850dab7eb9e16530c7ff47cddef3cf07	116	1 step 0,2
ea330d62e8ec0c6d7599b83edd182b68	117	2 pass
5d11bc489bd429245463462b4bb886c8	108	2 lay E+ladder -1,-1
e86d1131f43bd895960cc0e8a907c367	194	0 step -2,2
eaaedcdb3a0cda8c788b550eb7214484	118	2 pass
850dab7eb9e16530c7ff47cddef3cf07	122	0 cut 0,3 N
eaaedcdb3a0cda8c788b550eb7214484	119	2 set wild-swing c2
850dab7eb9e16530c7ff47cddef3cf07	127	1 step -2,0
5d11bc489bd429245463462b4bb886c8	114	0 rockfall 0,-1
e86d1131f43bd895960cc0e8a907c367	203	0 step -2,1:N
850dab7eb9e16530c7ff47cddef3cf07	129	1 step -1,1:E
5d11bc489bd429245463462b4bb886c8	115	1 discard N+crystal NESW NW/ES
e86d1131f43bd895960cc0e8a907c367	206	1 rat 0,2:S
5d11bc489bd429245463462b4bb886c8	117	3 discard break-pick
5d11bc489bd429245463462b4bb886c8	120	2 discard NS
eaaedcdb3a0cda8c788b550eb7214484	128	0 challenge b1
ea330d62e8ec0c6d7599b83edd182b68	136	2 ready
e86d1131f43bd895960cc0e8a907c367	213	0 step -1,1
ea330d62e8ec0c6d7599b83edd182b68	138	0 discard smash
5d11bc489bd429245463462b4bb886c8	123	1 discard swap
eaaedcdb3a0cda8c788b550eb7214484	134	2 set jab as smash c3
850dab7eb9e16530c7ff47cddef3cf07	141	2 lay NE-S+hole 2,-1
ea330d62e8ec0c6d7599b83edd182b68	144	1 discard backstab
eaaedcdb3a0cda8c788b550eb7214484	136	1 set cleave c3
40b742f80381412989e1ea68fe3a1ea8	142	0 end
eaaedcdb3a0cda8c788b550eb7214484	137	2 pass
eaaedcdb3a0cda8c788b550eb7214484	138	2 challenge b0
e86d1131f43bd895960cc0e8a907c367	226	0 lay NW-.-ES 5,-1
eaaedcdb3a0cda8c788b550eb7214484	141	1 challenge b2
ea330d62e8ec0c6d7599b83edd182b68	151	2 pass
e86d1131f43bd895960cc0e8a907c367	227	0 step 0,1
850dab7eb9e16530c7ff47cddef3cf07	148	1 lay NE-SW -4,1
5d11bc489bd429245463462b4bb886c8	133	3 handsoff 2
ea330d62e8ec0c6d7599b83edd182b68	156	0 pass
eaaedcdb3a0cda8c788b550eb7214484	146	2 set hew
40b742f80381412989e1ea68fe3a1ea8	152	1 end
5d11bc489bd429245463462b4bb886c8	138	0 lay SW+ladder 3,-1
e86d1131f43bd895960cc0e8a907c367	234	0 discard lindworm rockfall
40b742f80381412989e1ea68fe3a1ea8	153	2 lay E-S-W 3,-4
ea330d62e8ec0c6d7599b83edd182b68	83	2 discard trip
40b742f80381412989e1ea68fe3a1ea8	82	1 step 0,2
e86d1131f43bd895960cc0e8a907c367	152	0 end
5d11bc489bd429245463462b4bb886c8	74	0 lay NS/EW -1,0
eaaedcdb3a0cda8c788b550eb7214484	82	2 pass
f4723e21fc7669ab2a2b9f6ff1bcf186	87	0 pass
40b742f80381412989e1ea68fe3a1ea8	84	1 end
850dab7eb9e16530c7ff47cddef3cf07	87	1 end
e86d1131f43bd895960cc0e8a907c367	158	0 step -2,-2
850dab7eb9e16530c7ff47cddef3cf07	89	2 step 1,0:S
40b742f80381412989e1ea68fe3a1ea8	91	2 goblin 1,3
5d11bc489bd429245463462b4bb886c8	81	3 lay NEW+crystal -2,0
ea330d62e8ec0c6d7599b83edd182b68	93	1 set jab
40b742f80381412989e1ea68fe3a1ea8	93	2 step 0,2
eaaedcdb3a0cda8c788b550eb7214484	91	2 pass
ea330d62e8ec0c6d7599b83edd182b68	94	2 pass
40b742f80381412989e1ea68fe3a1ea8	94	2 step 0,1
ea330d62e8ec0c6d7599b83edd182b68	96	0 pass
5d11bc489bd429245463462b4bb886c8	86	0 lay ESW 2,0
90e1e1143d4a95628ee3c329ec16a5d1	5	1 set backstab c2
eaaedcdb3a0cda8c788b550eb7214484	110	2 challenge b0
e86d1131f43bd895960cc0e8a907c367	187	1 end
eaaedcdb3a0cda8c788b550eb7214484	111	2 challenge b1
850dab7eb9e16530c7ff47cddef3cf07	115	1 step 0,1
850dab7eb9e16530c7ff47cddef3cf07	117	1 step 0,1
5d11bc489bd429245463462b4bb886c8	105	3 map 8,2
40b742f80381412989e1ea68fe3a1ea8	118	0 lay N-W-S 0,4
850dab7eb9e16530c7ff47cddef3cf07	118	1 end
850dab7eb9e16530c7ff47cddef3cf07	119	2 swap 0
ea330d62e8ec0c6d7599b83edd182b68	120	2 pass
850dab7eb9e16530c7ff47cddef3cf07	120	2 end
5d11bc489bd429245463462b4bb886c8	110	0 discard NE
e86d1131f43bd895960cc0e8a907c367	196	1 lay E-S+hole-W 5,-2
ea330d62e8ec0c6d7599b83edd182b68	125	0 set slash
e86d1131f43bd895960cc0e8a907c367	201	0 axe 1
ea330d62e8ec0c6d7599b83edd182b68	127	2 pass
eaaedcdb3a0cda8c788b550eb7214484	122	2 pass
40b742f80381412989e1ea68fe3a1ea8	129	0 lay N-.-S/E-.+bridge-W 2,5
850dab7eb9e16530c7ff47cddef3cf07	130	1 end
e86d1131f43bd895960cc0e8a907c367	205	0 end
40b742f80381412989e1ea68fe3a1ea8	131	1 lindworm 1,1
eaaedcdb3a0cda8c788b550eb7214484	125	0 challenge b2
850dab7eb9e16530c7ff47cddef3cf07	132	2 step 2,0
40b742f80381412989e1ea68fe3a1ea8	133	2 lay N-ES+hole 2,-3
e86d1131f43bd895960cc0e8a907c367	208	1 step 0,1
ea330d62e8ec0c6d7599b83edd182b68	134	1 pass
eaaedcdb3a0cda8c788b550eb7214484	127	0 hold
5d11bc489bd429245463462b4bb886c8	121	3 discard NS
e86d1131f43bd895960cc0e8a907c367	212	0 lay E-N+vein-W 1,3
eaaedcdb3a0cda8c788b550eb7214484	129	2 pass
ea330d62e8ec0c6d7599b83edd182b68	137	0 discard shield-bash
850dab7eb9e16530c7ff47cddef3cf07	137	1 lay N-SW 3,-1
850dab7eb9e16530c7ff47cddef3cf07	138	1 step -2,1
ea330d62e8ec0c6d7599b83edd182b68	139	0 discard not-so-fast
eaaedcdb3a0cda8c788b550eb7214484	131	0 challenge
850dab7eb9e16530c7ff47cddef3cf07	139	1 step -2,0
eaaedcdb3a0cda8c788b550eb7214484	132	1 hold
e86d1131f43bd895960cc0e8a907c367	216	0 step 3,0:E
40b742f80381412989e1ea68fe3a1ea8	139	0 step 0,0
5d11bc489bd429245463462b4bb886c8	125	3 discard repair-lamp
e86d1131f43bd895960cc0e8a907c367	220	1 end
5d11bc489bd429245463462b4bb886c8	128	2 discard theft
ea330d62e8ec0c6d7599b83edd182b68	148	2 set ugly c1 p1
ea330d62e8ec0c6d7599b83edd182b68	88	0 ready
40b742f80381412989e1ea68fe3a1ea8	88	0 end
eaaedcdb3a0cda8c788b550eb7214484	87	2 challenge
5d11bc489bd429245463462b4bb886c8	84	2 discard NE NE+bluedoor
90e1e1143d4a95628ee3c329ec16a5d1	4	0 set slash c2
e86d1131f43bd895960cc0e8a907c367	167	0 step -1,-1
5d11bc489bd429245463462b4bb886c8	88	2 break-lamp 0
e86d1131f43bd895960cc0e8a907c367	170	0 step 0,-1:E
90e1e1143d4a95628ee3c329ec16a5d1	8	0 set dodge
850dab7eb9e16530c7ff47cddef3cf07	98	1 boots 1
40b742f80381412989e1ea68fe3a1ea8	101	1 end
eaaedcdb3a0cda8c788b550eb7214484	97	2 pass
850dab7eb9e16530c7ff47cddef3cf07	100	1 step 0,0
5d11bc489bd429245463462b4bb886c8	90	0 rockfall -1,0
40b742f80381412989e1ea68fe3a1ea8	103	2 step 0,1
ea330d62e8ec0c6d7599b83edd182b68	104	0 pass
5d11bc489bd429245463462b4bb886c8	92	2 lay NW 2,1
e86d1131f43bd895960cc0e8a907c367	177	0 halt
ea330d62e8ec0c6d7599b83edd182b68	105	1 pass
40b742f80381412989e1ea68fe3a1ea8	105	0 discard N+ladder-ES N-E+hole-S
ea330d62e8ec0c6d7599b83edd182b68	107	0 pass
eaaedcdb3a0cda8c788b550eb7214484	105	2 challenge
40b742f80381412989e1ea68fe3a1ea8	113	2 goblin 1,3
850dab7eb9e16530c7ff47cddef3cf07	113	1 step 0,-1
40b742f80381412989e1ea68fe3a1ea8	122	1 lay E-NS-W 2,-2
850dab7eb9e16530c7ff47cddef3cf07	121	0 lay EW-S -1,-2
40b742f80381412989e1ea68fe3a1ea8	123	1 step 1,1
ea330d62e8ec0c6d7599b83edd182b68	123	1 pass
e86d1131f43bd895960cc0e8a907c367	200	1 end
eaaedcdb3a0cda8c788b550eb7214484	120	0 set slash as backstab c2
5d11bc489bd429245463462b4bb886c8	113	3 discard repair-cart
850dab7eb9e16530c7ff47cddef3cf07	128	1 step -2,1
850dab7eb9e16530c7ff47cddef3cf07	134	0 lay NS+vein/EW 3,0
ea330d62e8ec0c6d7599b83edd182b68	135	2 discard smoke
850dab7eb9e16530c7ff47cddef3cf07	136	0 end
5d11bc489bd429245463462b4bb886c8	122	0 shed break-lamp trap break-pick
e86d1131f43bd895960cc0e8a907c367	214	0 step -2,1:E
e86d1131f43bd895960cc0e8a907c367	215	0 step -1,1
850dab7eb9e16530c7ff47cddef3cf07	140	1 end
40b742f80381412989e1ea68fe3a1ea8	137	2 end
ea330d62e8ec0c6d7599b83edd182b68	141	0 discard slash
ea330d62e8ec0c6d7599b83edd182b68	142	0 ready
ea330d62e8ec0c6d7599b83edd182b68	143	1 use elixir
eaaedcdb3a0cda8c788b550eb7214484	135	0 set feint as stab-and-grab c3
40b742f80381412989e1ea68fe3a1ea8	141	0 step 0,0
e86d1131f43bd895960cc0e8a907c367	219	1 step -1,2:W
5d11bc489bd429245463462b4bb886c8	127	1 discard trap trap
40b742f80381412989e1ea68fe3a1ea8	143	2 lay N-W-S 3,-3
40b742f80381412989e1ea68fe3a1ea8	144	2 step 2,-1:N
850dab7eb9e16530c7ff47cddef3cf07	149	1 end
eaaedcdb3a0cda8c788b550eb7214484	143	2 pass
5d11bc489bd429245463462b4bb886c8	135	1 discard NE NS/E free
e86d1131f43bd895960cc0e8a907c367	230	0 step 3,0:E
40b742f80381412989e1ea68fe3a1ea8	150	1 lay NE+ladder -1,4
850dab7eb9e16530c7ff47cddef3cf07	151	2 end
eaaedcdb3a0cda8c788b550eb7214484	151	2 pass
850dab7eb9e16530c7ff47cddef3cf07	157	0 end
5d11bc489bd429245463462b4bb886c8	142	2 discard repair-pick-cart
e86d1131f43bd895960cc0e8a907c367	238	1 lay NE-.-SW -3,2
5d11bc489bd429245463462b4bb886c8	143	3 discard repair-pick-lamp
40b742f80381412989e1ea68fe3a1ea8	158	0 lay E-S+vein-W 2,-4
eaaedcdb3a0cda8c788b550eb7214484	154	2 pass
40b742f80381412989e1ea68fe3a1ea8	159	0 step 0,1
40b742f80381412989e1ea68fe3a1ea8	160	0 step 0,0
e86d1131f43bd895960cc0e8a907c367	243	0 step 3,0:N
40b742f80381412989e1ea68fe3a1ea8	163	1 lay N-.+bridge-S/E-.-W 2,2
850dab7eb9e16530c7ff47cddef3cf07	165	1 step -1,1:S
e86d1131f43bd895960cc0e8a907c367	245	0 end
40b742f80381412989e1ea68fe3a1ea8	164	1 step 1,1
850dab7eb9e16530c7ff47cddef3cf07	166	1 end
eaaedcdb3a0cda8c788b550eb7214484	161	0 shield
ea330d62e8ec0c6d7599b83edd182b68	173	1 pass
9644b0d7fc1bf2095f2623ad7979f6a3	0	3 lay ESW 1,0
e86d1131f43bd895960cc0e8a907c367	248	0 goblin 2,-1
40b742f80381412989e1ea68fe3a1ea8	167	2 step 3,-4:E
e86d1131f43bd895960cc0e8a907c367	250	0 step 1,0
e86d1131f43bd895960cc0e8a907c367	251	0 halt
ea330d62e8ec0c6d7599b83edd182b68	177	2 pass
ea330d62e8ec0c6d7599b83edd182b68	178	2 set hew
e86d1131f43bd895960cc0e8a907c367	254	0 step 0,5:E
9644b0d7fc1bf2095f2623ad7979f6a3	6	1 discard EW NW+greendoor repair-lamp
40b742f80381412989e1ea68fe3a1ea8	171	0 step 4,4
ea330d62e8ec0c6d7599b83edd182b68	180	1 set deathblow
850dab7eb9e16530c7ff47cddef3cf07	177	2 discard web
9644b0d7fc1bf2095f2623ad7979f6a3	8	3 lay N/ES 0,1
850dab7eb9e16530c7ff47cddef3cf07	183	0 end
ea330d62e8ec0c6d7599b83edd182b68	189	2 pass
40b742f80381412989e1ea68fe3a1ea8	179	0 step 4,4
850dab7eb9e16530c7ff47cddef3cf07	189	1 step -4,1:N
eaaedcdb3a0cda8c788b550eb7214484	184	2 pass
850dab7eb9e16530c7ff47cddef3cf07	190	1 end
eaaedcdb3a0cda8c788b550eb7214484	185	2 pass
850dab7eb9e16530c7ff47cddef3cf07	192	2 end
eaaedcdb3a0cda8c788b550eb7214484	186	0 challenge b2
850dab7eb9e16530c7ff47cddef3cf07	193	0 discard E-N-W NS
0fd5a58d1a7fe042506e7250b86dfcf9	0	0 discard NESW+hole NS/EW+bridge
40b742f80381412989e1ea68fe3a1ea8	116	2 step 0,1
40b742f80381412989e1ea68fe3a1ea8	117	2 end
ea330d62e8ec0c6d7599b83edd182b68	118	1 hold
5d11bc489bd429245463462b4bb886c8	106	0 discard NE NEW
eaaedcdb3a0cda8c788b550eb7214484	115	2 shield
ea330d62e8ec0c6d7599b83edd182b68	119	1 pass
5d11bc489bd429245463462b4bb886c8	107	1 lay S 0,-3
eaaedcdb3a0cda8c788b550eb7214484	116	2 pass
5d11bc489bd429245463462b4bb886c8	109	3 rockfall 1,0
e86d1131f43bd895960cc0e8a907c367	195	0 end
5d11bc489bd429245463462b4bb886c8	111	1 discard map repair-lamp
850dab7eb9e16530c7ff47cddef3cf07	123	0 end
e86d1131f43bd895960cc0e8a907c367	198	1 step -1,2:N
850dab7eb9e16530c7ff47cddef3cf07	125	1 step -1,1:E
5d11bc489bd429245463462b4bb886c8	112	2 discard NE/SW
ea330d62e8ec0c6d7599b83edd182b68	126	1 set smash
e86d1131f43bd895960cc0e8a907c367	202	0 step -2,1:E
850dab7eb9e16530c7ff47cddef3cf07	143	2 step 2,-1:N
5d11bc489bd429245463462b4bb886c8	129	3 inspect 0
850dab7eb9e16530c7ff47cddef3cf07	145	2 end
5d11bc489bd429245463462b4bb886c8	130	0 discard N+crystal/EW free
ea330d62e8ec0c6d7599b83edd182b68	150	1 set hew c2
ea330d62e8ec0c6d7599b83edd182b68	153	0 pass
5d11bc489bd429245463462b4bb886c8	134	0 discard N/E/W
40b742f80381412989e1ea68fe3a1ea8	148	0 lay NW-.-ES 3,3
ea330d62e8ec0c6d7599b83edd182b68	154	1 pass
eaaedcdb3a0cda8c788b550eb7214484	144	2 shield
5d11bc489bd429245463462b4bb886c8	136	2 theft
eaaedcdb3a0cda8c788b550eb7214484	149	2 pass
850dab7eb9e16530c7ff47cddef3cf07	155	0 step 1,1
ea330d62e8ec0c6d7599b83edd182b68	160	2 pass
ea330d62e8ec0c6d7599b83edd182b68	161	1 pass
ea330d62e8ec0c6d7599b83edd182b68	162	1 hold
40b742f80381412989e1ea68fe3a1ea8	157	2 end
eaaedcdb3a0cda8c788b550eb7214484	153	2 pass
850dab7eb9e16530c7ff47cddef3cf07	159	1 step 1,2:N
eaaedcdb3a0cda8c788b550eb7214484	155	0 hold
5d11bc489bd429245463462b4bb886c8	145	3 discard N/E
5d11bc489bd429245463462b4bb886c8	146	3 discard N/S
ea330d62e8ec0c6d7599b83edd182b68	169	1 hold
850dab7eb9e16530c7ff47cddef3cf07	164	1 step -1,1:E
e86d1131f43bd895960cc0e8a907c367	244	0 step 3,-1:S
ea330d62e8ec0c6d7599b83edd182b68	170	1 pass
40b742f80381412989e1ea68fe3a1ea8	165	1 end
e86d1131f43bd895960cc0e8a907c367	247	1 end
40b742f80381412989e1ea68fe3a1ea8	166	2 rockfall 0,1
850dab7eb9e16530c7ff47cddef3cf07	168	2 end
eaaedcdb3a0cda8c788b550eb7214484	163	2 set set-up as stab-and-grab p1 potion
ea330d62e8ec0c6d7599b83edd182b68	176	1 pass
850dab7eb9e16530c7ff47cddef3cf07	171	1 discard NW-ES rat
eaaedcdb3a0cda8c788b550eb7214484	165	1 set not-so-fast as slash
40b742f80381412989e1ea68fe3a1ea8	169	2 end
eaaedcdb3a0cda8c788b550eb7214484	167	1 use might
40b742f80381412989e1ea68fe3a1ea8	170	0 rockfall 3,3
ea330d62e8ec0c6d7599b83edd182b68	179	0 set hew
9644b0d7fc1bf2095f2623ad7979f6a3	7	2 hats 3
40b742f80381412989e1ea68fe3a1ea8	173	1 discard rat rat
eaaedcdb3a0cda8c788b550eb7214484	170	2 pass
40b742f80381412989e1ea68fe3a1ea8	174	1 end
ea330d62e8ec0c6d7599b83edd182b68	183	0 pass
eaaedcdb3a0cda8c788b550eb7214484	171	2 challenge b0
850dab7eb9e16530c7ff47cddef3cf07	179	0 goblin -3,1:N
850dab7eb9e16530c7ff47cddef3cf07	180	0 step 0,0
9644b0d7fc1bf2095f2623ad7979f6a3	11	2 lay NS -1,-1
850dab7eb9e16530c7ff47cddef3cf07	181	0 step -2,3
eaaedcdb3a0cda8c788b550eb7214484	175	1 pass
ea330d62e8ec0c6d7599b83edd182b68	187	1 hold
40b742f80381412989e1ea68fe3a1ea8	177	0 swap 1
eaaedcdb3a0cda8c788b550eb7214484	177	2 set stab-and-grab p0 elixir
eaaedcdb3a0cda8c788b550eb7214484	178	0 set hew as backstab
40b742f80381412989e1ea68fe3a1ea8	178	0 step 3,4:E
850dab7eb9e16530c7ff47cddef3cf07	184	1 web 1,0 E
850dab7eb9e16530c7ff47cddef3cf07	185	1 step -4,1:N
ea330d62e8ec0c6d7599b83edd182b68	191	0 pass
eaaedcdb3a0cda8c788b550eb7214484	181	2 challenge b0
40b742f80381412989e1ea68fe3a1ea8	181	0 end
ea330d62e8ec0c6d7599b83edd182b68	194	0 hold
40b742f80381412989e1ea68fe3a1ea8	183	2 end
ea330d62e8ec0c6d7599b83edd182b68	196	1 pass
40b742f80381412989e1ea68fe3a1ea8	184	2 discard NE-.-SW
ea330d62e8ec0c6d7599b83edd182b68	197	2 ready
ea330d62e8ec0c6d7599b83edd182b68	198	0 ready
850dab7eb9e16530c7ff47cddef3cf07	194	0 step 0,1
ea330d62e8ec0c6d7599b83edd182b68	199	1 discard cleave
eaaedcdb3a0cda8c788b550eb7214484	189	0 choose yes
ea330d62e8ec0c6d7599b83edd182b68	200	1 discard jab
eaaedcdb3a0cda8c788b550eb7214484	190	2 use elixir p0
eaaedcdb3a0cda8c788b550eb7214484	191	0 choose no
ea330d62e8ec0c6d7599b83edd182b68	202	2 set stab-and-grab p1 troll-heart
ea330d62e8ec0c6d7599b83edd182b68	203	0 set deathblow
eaaedcdb3a0cda8c788b550eb7214484	194	2 ready
ea330d62e8ec0c6d7599b83edd182b68	205	2 pass
850dab7eb9e16530c7ff47cddef3cf07	201	2 end
eaaedcdb3a0cda8c788b550eb7214484	197	2 choose on
850dab7eb9e16530c7ff47cddef3cf07	204	0 end
ea330d62e8ec0c6d7599b83edd182b68	209	2 pass
850dab7eb9e16530c7ff47cddef3cf07	207	1 end
eaaedcdb3a0cda8c788b550eb7214484	200	2 set stab-and-grab p0 satchel
ea330d62e8ec0c6d7599b83edd182b68	212	1 pass
40b742f80381412989e1ea68fe3a1ea8	125	2 lay N-EW-S 3,4
850dab7eb9e16530c7ff47cddef3cf07	126	1 step -2,1
40b742f80381412989e1ea68fe3a1ea8	126	2 step 3,4:E
40b742f80381412989e1ea68fe3a1ea8	127	2 step 4,4
e86d1131f43bd895960cc0e8a907c367	204	0 step -2,1:E
eaaedcdb3a0cda8c788b550eb7214484	123	2 challenge b0
ea330d62e8ec0c6d7599b83edd182b68	130	1 pass
eaaedcdb3a0cda8c788b550eb7214484	124	2 pass
40b742f80381412989e1ea68fe3a1ea8	132	1 end
e86d1131f43bd895960cc0e8a907c367	207	1 step 0,2:N
5d11bc489bd429245463462b4bb886c8	118	0 discard NES break-pick
ea330d62e8ec0c6d7599b83edd182b68	133	1 hold
5d11bc489bd429245463462b4bb886c8	119	1 discard NESW NEW+crystal NW+ladder
850dab7eb9e16530c7ff47cddef3cf07	133	2 end
e86d1131f43bd895960cc0e8a907c367	209	1 halt
e86d1131f43bd895960cc0e8a907c367	218	1 web 5,-2 S
5d11bc489bd429245463462b4bb886c8	126	0 discard repair-cart
850dab7eb9e16530c7ff47cddef3cf07	142	2 step 2,-1:S
ea330d62e8ec0c6d7599b83edd182b68	146	1 discard cleave
e86d1131f43bd895960cc0e8a907c367	222	0 step 0,0
e86d1131f43bd895960cc0e8a907c367	224	1 lay N-W-S 6,-2
e86d1131f43bd895960cc0e8a907c367	225	1 end
eaaedcdb3a0cda8c788b550eb7214484	140	0 pass
5d11bc489bd429245463462b4bb886c8	131	1 discard NW repair-pick
eaaedcdb3a0cda8c788b550eb7214484	142	2 challenge b1
e86d1131f43bd895960cc0e8a907c367	228	0 step -1,1
e86d1131f43bd895960cc0e8a907c367	229	0 step -2,1:N
40b742f80381412989e1ea68fe3a1ea8	149	0 end
eaaedcdb3a0cda8c788b550eb7214484	145	2 pass
40b742f80381412989e1ea68fe3a1ea8	151	1 step 0,1
850dab7eb9e16530c7ff47cddef3cf07	152	0 lay E-N-.+tunnel-W-S 2,-4
5d11bc489bd429245463462b4bb886c8	137	3 discard free
eaaedcdb3a0cda8c788b550eb7214484	147	0 set shield-bash as wild-swing
e86d1131f43bd895960cc0e8a907c367	233	1 end
ea330d62e8ec0c6d7599b83edd182b68	158	0 hold
5d11bc489bd429245463462b4bb886c8	139	1 handsoff 2
eaaedcdb3a0cda8c788b550eb7214484	150	2 challenge b0
40b742f80381412989e1ea68fe3a1ea8	154	2 step 3,-3:W
850dab7eb9e16530c7ff47cddef3cf07	156	0 step 0,1
ea330d62e8ec0c6d7599b83edd182b68	166	1 set stab-and-grab c2 p2 troll-heart
850dab7eb9e16530c7ff47cddef3cf07	162	1 step -1,1:E
eaaedcdb3a0cda8c788b550eb7214484	157	1 challenge b2
ea330d62e8ec0c6d7599b83edd182b68	168	0 pass
40b742f80381412989e1ea68fe3a1ea8	162	0 end
eaaedcdb3a0cda8c788b550eb7214484	160	0 hold
ea330d62e8ec0c6d7599b83edd182b68	172	0 pass
e86d1131f43bd895960cc0e8a907c367	246	1 discard boots
850dab7eb9e16530c7ff47cddef3cf07	167	2 discard peek
eaaedcdb3a0cda8c788b550eb7214484	162	2 pass
9644b0d7fc1bf2095f2623ad7979f6a3	1	0 hats 0
850dab7eb9e16530c7ff47cddef3cf07	169	0 lay NW-S 3,-2
ea330d62e8ec0c6d7599b83edd182b68	175	0 pass
9644b0d7fc1bf2095f2623ad7979f6a3	3	2 theft
eaaedcdb3a0cda8c788b550eb7214484	166	2 pass
9644b0d7fc1bf2095f2623ad7979f6a3	4	3 handsoff 2
850dab7eb9e16530c7ff47cddef3cf07	173	1 step -2,1
e86d1131f43bd895960cc0e8a907c367	253	0 step 3,0:E
e86d1131f43bd895960cc0e8a907c367	255	0 step -2,1:N
eaaedcdb3a0cda8c788b550eb7214484	168	2 pass
850dab7eb9e16530c7ff47cddef3cf07	176	1 end
40b742f80381412989e1ea68fe3a1ea8	172	0 end
ea330d62e8ec0c6d7599b83edd182b68	181	2 pass
850dab7eb9e16530c7ff47cddef3cf07	150	2 lay NW-S+ladder 2,-3
ea330d62e8ec0c6d7599b83edd182b68	155	2 pass
e86d1131f43bd895960cc0e8a907c367	231	0 end
e86d1131f43bd895960cc0e8a907c367	232	1 lay N-.+bridge-S/E-.-W 6,-3
ea330d62e8ec0c6d7599b83edd182b68	157	1 pass
850dab7eb9e16530c7ff47cddef3cf07	153	0 step 0,1
eaaedcdb3a0cda8c788b550eb7214484	148	1 set feint as wild-swing
850dab7eb9e16530c7ff47cddef3cf07	154	0 step 0,0
ea330d62e8ec0c6d7599b83edd182b68	159	0 play dodge
e86d1131f43bd895960cc0e8a907c367	235	0 step 0,0
5d11bc489bd429245463462b4bb886c8	140	2 break-lamp 0
e86d1131f43bd895960cc0e8a907c367	236	0 step -2,1:N
40b742f80381412989e1ea68fe3a1ea8	156	2 step 3,-4:S
850dab7eb9e16530c7ff47cddef3cf07	158	1 rat 2,2
e86d1131f43bd895960cc0e8a907c367	239	1 end
ea330d62e8ec0c6d7599b83edd182b68	164	2 set jab c2
5d11bc489bd429245463462b4bb886c8	144	2 discard rockfall
850dab7eb9e16530c7ff47cddef3cf07	160	1 halt
e86d1131f43bd895960cc0e8a907c367	240	0 lay N-E+ladder-W 0,5
eaaedcdb3a0cda8c788b550eb7214484	156	0 pass
e86d1131f43bd895960cc0e8a907c367	242	0 step 3,0:E
ea330d62e8ec0c6d7599b83edd182b68	167	2 pass
40b742f80381412989e1ea68fe3a1ea8	161	0 step -1,4
850dab7eb9e16530c7ff47cddef3cf07	163	1 step -1,1:N
eaaedcdb3a0cda8c788b550eb7214484	158	2 pass
eaaedcdb3a0cda8c788b550eb7214484	159	2 pass
ea330d62e8ec0c6d7599b83edd182b68	171	2 play critical-miss b0
ea330d62e8ec0c6d7599b83edd182b68	174	2 pass
e86d1131f43bd895960cc0e8a907c367	249	0 step 1,-1
ea330d62e8ec0c6d7599b83edd182b68	182	0 hold
eaaedcdb3a0cda8c788b550eb7214484	172	2 pass
9644b0d7fc1bf2095f2623ad7979f6a3	10	1 discard NE+bluedoor NE/SW handsoff
eaaedcdb3a0cda8c788b550eb7214484	173	0 pass
ea330d62e8ec0c6d7599b83edd182b68	185	2 play trip b0
850dab7eb9e16530c7ff47cddef3cf07	182	0 step 0,0
eaaedcdb3a0cda8c788b550eb7214484	176	2 pass
ea330d62e8ec0c6d7599b83edd182b68	188	1 pass
eaaedcdb3a0cda8c788b550eb7214484	180	2 pass
40b742f80381412989e1ea68fe3a1ea8	180	0 step -1,4
ea330d62e8ec0c6d7599b83edd182b68	192	1 pass
eaaedcdb3a0cda8c788b550eb7214484	182	2 pass
850dab7eb9e16530c7ff47cddef3cf07	188	1 step -4,1:S
eaaedcdb3a0cda8c788b550eb7214484	183	2 challenge b1
eaaedcdb3a0cda8c788b550eb7214484	188	2 use potion p0
850dab7eb9e16530c7ff47cddef3cf07	195	0 step 0,2
850dab7eb9e16530c7ff47cddef3cf07	196	0 end
eaaedcdb3a0cda8c788b550eb7214484	192	2 discard smoke
850dab7eb9e16530c7ff47cddef3cf07	199	1 end
ea330d62e8ec0c6d7599b83edd182b68	204	1 set stab-and-grab p2 satchel
eaaedcdb3a0cda8c788b550eb7214484	195	0 ready
0fd5a58d1a7fe042506e7250b86dfcf9	6	2 end
ea330d62e8ec0c6d7599b83edd182b68	206	0 hold
0fd5a58d1a7fe042506e7250b86dfcf9	7	0 lay NESW -1,1
ea330d62e8ec0c6d7599b83edd182b68	207	0 pass
0fd5a58d1a7fe042506e7250b86dfcf9	8	0 step -1,0
850dab7eb9e16530c7ff47cddef3cf07	203	0 step 0,3:N
eaaedcdb3a0cda8c788b550eb7214484	203	2 pass
ea330d62e8ec0c6d7599b83edd182b68	215	2 set smash
ea330d62e8ec0c6d7599b83edd182b68	216	1 set slash
ea330d62e8ec0c6d7599b83edd182b68	217	2 pass
eaaedcdb3a0cda8c788b550eb7214484	206	0 pass
ea330d62e8ec0c6d7599b83edd182b68	219	2 pass
eaaedcdb3a0cda8c788b550eb7214484	208	1 pass
ea330d62e8ec0c6d7599b83edd182b68	221	2 pass
850dab7eb9e16530c7ff47cddef3cf07	217	1 end
eaaedcdb3a0cda8c788b550eb7214484	210	0 hold
850dab7eb9e16530c7ff47cddef3cf07	219	2 end
eaaedcdb3a0cda8c788b550eb7214484	211	0 pass
ea330d62e8ec0c6d7599b83edd182b68	226	1 pass
ea330d62e8ec0c6d7599b83edd182b68	227	2 pass
850dab7eb9e16530c7ff47cddef3cf07	222	0 step 2,2
eaaedcdb3a0cda8c788b550eb7214484	214	0 play critical-miss b1
850dab7eb9e16530c7ff47cddef3cf07	224	0 end
eaaedcdb3a0cda8c788b550eb7214484	215	2 pass
eaaedcdb3a0cda8c788b550eb7214484	216	1 pass
850dab7eb9e16530c7ff47cddef3cf07	226	1 step -4,1:S
eaaedcdb3a0cda8c788b550eb7214484	218	0 pass
850dab7eb9e16530c7ff47cddef3cf07	227	1 end
eaaedcdb3a0cda8c788b550eb7214484	219	1 pass
ea330d62e8ec0c6d7599b83edd182b68	234	2 pass
ea330d62e8ec0c6d7599b83edd182b68	235	0 pass
eaaedcdb3a0cda8c788b550eb7214484	221	2 pass
850dab7eb9e16530c7ff47cddef3cf07	232	0 step 0,2
ea330d62e8ec0c6d7599b83edd182b68	238	0 choose yes
ea330d62e8ec0c6d7599b83edd182b68	239	2 ready
850dab7eb9e16530c7ff47cddef3cf07	235	0 end
850dab7eb9e16530c7ff47cddef3cf07	236	1 discard swap
ea330d62e8ec0c6d7599b83edd182b68	242	0 use elixir p2
eaaedcdb3a0cda8c788b550eb7214484	227	2 set hew
eaaedcdb3a0cda8c788b550eb7214484	228	0 set ugly p2
ea330d62e8ec0c6d7599b83edd182b68	245	0 ready
850dab7eb9e16530c7ff47cddef3cf07	240	0 lay N-E+ladder-W -4,2
eaaedcdb3a0cda8c788b550eb7214484	229	1 set ugly p0
eaaedcdb3a0cda8c788b550eb7214484	235	0 hold
eaaedcdb3a0cda8c788b550eb7214484	236	0 pass
eaaedcdb3a0cda8c788b550eb7214484	237	1 pass
eaaedcdb3a0cda8c788b550eb7214484	238	2 pass
ea330d62e8ec0c6d7599b83edd182b68	256	1 hold
ea330d62e8ec0c6d7599b83edd182b68	258	0 hold
eaaedcdb3a0cda8c788b550eb7214484	242	0 pass
850dab7eb9e16530c7ff47cddef3cf07	256	0 step 3,1:W
5d11bc489bd429245463462b4bb886c8	141	3 discard free
40b742f80381412989e1ea68fe3a1ea8	155	2 step 3,-3:N
e86d1131f43bd895960cc0e8a907c367	237	0 end
eaaedcdb3a0cda8c788b550eb7214484	152	2 challenge b1
ea330d62e8ec0c6d7599b83edd182b68	163	1 pass
ea330d62e8ec0c6d7599b83edd182b68	165	0 set cleave c2
850dab7eb9e16530c7ff47cddef3cf07	161	1 step -2,1
e86d1131f43bd895960cc0e8a907c367	241	0 step -1,1
9644b0d7fc1bf2095f2623ad7979f6a3	2	1 lay NES+crystal -1,0
850dab7eb9e16530c7ff47cddef3cf07	170	0 end
eaaedcdb3a0cda8c788b550eb7214484	164	0 set stab-and-grab p1 might
40b742f80381412989e1ea68fe3a1ea8	168	2 step 4,-4
850dab7eb9e16530c7ff47cddef3cf07	172	1 step -1,1:E
e86d1131f43bd895960cc0e8a907c367	252	0 step 3,0:N
9644b0d7fc1bf2095f2623ad7979f6a3	5	0 lay N/SW 1,1
850dab7eb9e16530c7ff47cddef3cf07	174	1 step -3,1:E
850dab7eb9e16530c7ff47cddef3cf07	175	1 step -3,1:N
e86d1131f43bd895960cc0e8a907c367	256	0 end
eaaedcdb3a0cda8c788b550eb7214484	169	2 challenge b1
850dab7eb9e16530c7ff47cddef3cf07	178	2 end
9644b0d7fc1bf2095f2623ad7979f6a3	9	0 discard N/E inspect
ea330d62e8ec0c6d7599b83edd182b68	184	1 pass
40b742f80381412989e1ea68fe3a1ea8	175	2 discard goblin
eaaedcdb3a0cda8c788b550eb7214484	174	1 hold
ea330d62e8ec0c6d7599b83edd182b68	186	0 pass
40b742f80381412989e1ea68fe3a1ea8	176	2 end
9644b0d7fc1bf2095f2623ad7979f6a3	12	3 lay EW+greendoor 2,0
eaaedcdb3a0cda8c788b550eb7214484	179	1 set cleave as wild-swing
ea330d62e8ec0c6d7599b83edd182b68	190	0 hold
850dab7eb9e16530c7ff47cddef3cf07	186	1 step -4,1:S
850dab7eb9e16530c7ff47cddef3cf07	187	1 step -4,1:N
ea330d62e8ec0c6d7599b83edd182b68	193	2 pass
40b742f80381412989e1ea68fe3a1ea8	182	2 discard N-E-.+tunnel-S-W
ea330d62e8ec0c6d7599b83edd182b68	195	0 pass
850dab7eb9e16530c7ff47cddef3cf07	191	2 discard E-N-W
40b742f80381412989e1ea68fe3a1ea8	185	2 end
eaaedcdb3a0cda8c788b550eb7214484	187	2 pass
ea330d62e8ec0c6d7599b83edd182b68	201	1 ready
850dab7eb9e16530c7ff47cddef3cf07	197	1 goblin -3,1:N
0fd5a58d1a7fe042506e7250b86dfcf9	2	1 discard NES NEW
0fd5a58d1a7fe042506e7250b86dfcf9	1	0 end
850dab7eb9e16530c7ff47cddef3cf07	198	1 step -4,1:N
0fd5a58d1a7fe042506e7250b86dfcf9	3	1 end
eaaedcdb3a0cda8c788b550eb7214484	193	2 discard not-so-fast
0fd5a58d1a7fe042506e7250b86dfcf9	4	2 lay ES+hole -1,0
0fd5a58d1a7fe042506e7250b86dfcf9	5	2 step -1,0
850dab7eb9e16530c7ff47cddef3cf07	200	2 discard lindworm
eaaedcdb3a0cda8c788b550eb7214484	196	1 ready
850dab7eb9e16530c7ff47cddef3cf07	202	0 lay N-.+bridge-S/E-.-W -4,0
ea330d62e8ec0c6d7599b83edd182b68	208	1 pass
eaaedcdb3a0cda8c788b550eb7214484	198	0 choose on
850dab7eb9e16530c7ff47cddef3cf07	205	1 boots 0
eaaedcdb3a0cda8c788b550eb7214484	199	1 choose on
ea330d62e8ec0c6d7599b83edd182b68	210	0 hold
850dab7eb9e16530c7ff47cddef3cf07	206	1 step -3,1:N
ea330d62e8ec0c6d7599b83edd182b68	211	0 pass
850dab7eb9e16530c7ff47cddef3cf07	208	2 lay N-EW-S -1,3
ea330d62e8ec0c6d7599b83edd182b68	213	0 hold
850dab7eb9e16530c7ff47cddef3cf07	210	0 rockfall 3,0
eaaedcdb3a0cda8c788b550eb7214484	204	0 play jostle b0
850dab7eb9e16530c7ff47cddef3cf07	211	0 step 0,2
850dab7eb9e16530c7ff47cddef3cf07	212	0 end
eaaedcdb3a0cda8c788b550eb7214484	205	2 play not-so-fast
850dab7eb9e16530c7ff47cddef3cf07	213	1 lay NE-.-SW 1,-2
eaaedcdb3a0cda8c788b550eb7214484	207	1 hold
ea330d62e8ec0c6d7599b83edd182b68	220	0 play mixed-signals b1 b2
850dab7eb9e16530c7ff47cddef3cf07	215	1 step -3,1:N
850dab7eb9e16530c7ff47cddef3cf07	216	1 step -4,1:N
ea330d62e8ec0c6d7599b83edd182b68	222	1 hold
eaaedcdb3a0cda8c788b550eb7214484	209	2 pass
ea330d62e8ec0c6d7599b83edd182b68	223	1 pass
850dab7eb9e16530c7ff47cddef3cf07	218	2 discard N-E+hole-S
eaaedcdb3a0cda8c788b550eb7214484	213	2 pass
850dab7eb9e16530c7ff47cddef3cf07	223	0 halt
ea330d62e8ec0c6d7599b83edd182b68	231	2 pass
eaaedcdb3a0cda8c788b550eb7214484	217	2 pass
ea330d62e8ec0c6d7599b83edd182b68	232	0 hold
ea330d62e8ec0c6d7599b83edd182b68	233	0 pass
850dab7eb9e16530c7ff47cddef3cf07	229	2 end
850dab7eb9e16530c7ff47cddef3cf07	230	0 lay E-S+vein-W -5,0
ea330d62e8ec0c6d7599b83edd182b68	236	1 pass
850dab7eb9e16530c7ff47cddef3cf07	231	0 step 0,3:N
eaaedcdb3a0cda8c788b550eb7214484	222	1 shield
eaaedcdb3a0cda8c788b550eb7214484	224	1 use potion
ea330d62e8ec0c6d7599b83edd182b68	240	0 discard slash
eaaedcdb3a0cda8c788b550eb7214484	225	2 pass
850dab7eb9e16530c7ff47cddef3cf07	237	1 end
ea330d62e8ec0c6d7599b83edd182b68	243	2 choose yes
850dab7eb9e16530c7ff47cddef3cf07	241	0 step 1,2:S
850dab7eb9e16530c7ff47cddef3cf07	242	0 step 0,2
eaaedcdb3a0cda8c788b550eb7214484	230	2 pass
850dab7eb9e16530c7ff47cddef3cf07	243	0 step 0,1
eaaedcdb3a0cda8c788b550eb7214484	231	0 play jostle b2
eaaedcdb3a0cda8c788b550eb7214484	232	2 pass
ea330d62e8ec0c6d7599b83edd182b68	250	2 pass
850dab7eb9e16530c7ff47cddef3cf07	246	0 end
ea330d62e8ec0c6d7599b83edd182b68	251	0 hold
ea330d62e8ec0c6d7599b83edd182b68	252	0 pass
850dab7eb9e16530c7ff47cddef3cf07	248	1 step -4,1:N
ea330d62e8ec0c6d7599b83edd182b68	254	2 pass
850dab7eb9e16530c7ff47cddef3cf07	251	1 end
eaaedcdb3a0cda8c788b550eb7214484	239	0 pass
ea330d62e8ec0c6d7599b83edd182b68	257	1 pass
eaaedcdb3a0cda8c788b550eb7214484	240	1 pass
850dab7eb9e16530c7ff47cddef3cf07	254	0 discard axe
eaaedcdb3a0cda8c788b550eb7214484	241	2 pass
ea330d62e8ec0c6d7599b83edd182b68	259	0 pass
850dab7eb9e16530c7ff47cddef3cf07	255	0 step 2,1:E
850dab7eb9e16530c7ff47cddef3cf07	257	0 end
eaaedcdb3a0cda8c788b550eb7214484	244	0 set cleave
ea330d62e8ec0c6d7599b83edd182b68	262	1 use elixir p0
fb542df1597a12d1731adfc0d1505d96	0	1 lay NSW+hole 1,0
ea330d62e8ec0c6d7599b83edd182b68	265	2 pass
fb542df1597a12d1731adfc0d1505d96	2	2 lay NSW 1,1
eaaedcdb3a0cda8c788b550eb7214484	249	1 pass
ea330d62e8ec0c6d7599b83edd182b68	268	2 pass
eaaedcdb3a0cda8c788b550eb7214484	251	0 pass
ea330d62e8ec0c6d7599b83edd182b68	269	0 pass
fb542df1597a12d1731adfc0d1505d96	6	0 discard NW
eaaedcdb3a0cda8c788b550eb7214484	253	1 pass
eaaedcdb3a0cda8c788b550eb7214484	254	2 pass
fb542df1597a12d1731adfc0d1505d96	9	0 step 1,0
eaaedcdb3a0cda8c788b550eb7214484	256	2 pass
ea330d62e8ec0c6d7599b83edd182b68	273	0 play dodge
eaaedcdb3a0cda8c788b550eb7214484	258	2 set shield-bash
eaaedcdb3a0cda8c788b550eb7214484	259	0 set backstab
ea330d62e8ec0c6d7599b83edd182b68	277	1 hold
eaaedcdb3a0cda8c788b550eb7214484	266	0 pass
ea330d62e8ec0c6d7599b83edd182b68	281	0 set slash
eaaedcdb3a0cda8c788b550eb7214484	271	0 discard jab
ea330d62e8ec0c6d7599b83edd182b68	284	0 pass
eaaedcdb3a0cda8c788b550eb7214484	272	0 ready
ea330d62e8ec0c6d7599b83edd182b68	285	1 hold
eaaedcdb3a0cda8c788b550eb7214484	273	1 use potion p2
ea330d62e8ec0c6d7599b83edd182b68	287	2 play war-cry b2
eaaedcdb3a0cda8c788b550eb7214484	275	1 discard deathblow
ea330d62e8ec0c6d7599b83edd182b68	289	1 pass
eaaedcdb3a0cda8c788b550eb7214484	277	0 choose no
ea330d62e8ec0c6d7599b83edd182b68	290	2 pass
eaaedcdb3a0cda8c788b550eb7214484	278	1 discard wild-swing
eaaedcdb3a0cda8c788b550eb7214484	201	0 set trip
eaaedcdb3a0cda8c788b550eb7214484	202	1 set wild-swing
850dab7eb9e16530c7ff47cddef3cf07	209	2 end
ea330d62e8ec0c6d7599b83edd182b68	214	0 pass
ea330d62e8ec0c6d7599b83edd182b68	218	0 use might
850dab7eb9e16530c7ff47cddef3cf07	214	1 step -3,1:E
ea330d62e8ec0c6d7599b83edd182b68	224	2 pass
ea330d62e8ec0c6d7599b83edd182b68	225	0 pass
850dab7eb9e16530c7ff47cddef3cf07	220	0 rat 2,2
eaaedcdb3a0cda8c788b550eb7214484	212	1 pass
850dab7eb9e16530c7ff47cddef3cf07	221	0 step 2,1:E
ea330d62e8ec0c6d7599b83edd182b68	228	0 hold
ea330d62e8ec0c6d7599b83edd182b68	229	0 pass
ea330d62e8ec0c6d7599b83edd182b68	230	1 play war-cry b2
850dab7eb9e16530c7ff47cddef3cf07	225	1 lay N-.-S/E-.+bridge-W 3,1
850dab7eb9e16530c7ff47cddef3cf07	228	2 discard N-EW+vein-S
eaaedcdb3a0cda8c788b550eb7214484	220	2 use iron-skin
ea330d62e8ec0c6d7599b83edd182b68	237	2 use potion p0
850dab7eb9e16530c7ff47cddef3cf07	233	0 step 0,3:N
eaaedcdb3a0cda8c788b550eb7214484	223	2 pass
850dab7eb9e16530c7ff47cddef3cf07	234	0 step 0,2
ea330d62e8ec0c6d7599b83edd182b68	241	0 discard wild-swing
eaaedcdb3a0cda8c788b550eb7214484	226	1 pass
850dab7eb9e16530c7ff47cddef3cf07	238	2 discard E-NS-W
ea330d62e8ec0c6d7599b83edd182b68	244	0 discard hew
850dab7eb9e16530c7ff47cddef3cf07	239	2 end
ea330d62e8ec0c6d7599b83edd182b68	246	1 ready
ea330d62e8ec0c6d7599b83edd182b68	247	2 set feint
ea330d62e8ec0c6d7599b83edd182b68	248	0 set jab
850dab7eb9e16530c7ff47cddef3cf07	244	0 step 0,0
ea330d62e8ec0c6d7599b83edd182b68	249	1 set cleave
850dab7eb9e16530c7ff47cddef3cf07	245	0 step 2,1:W
eaaedcdb3a0cda8c788b550eb7214484	233	1 pass
eaaedcdb3a0cda8c788b550eb7214484	234	2 pass
850dab7eb9e16530c7ff47cddef3cf07	247	1 discard boots
ea330d62e8ec0c6d7599b83edd182b68	253	1 pass
850dab7eb9e16530c7ff47cddef3cf07	249	1 step -4,0:S
850dab7eb9e16530c7ff47cddef3cf07	250	1 step -4,1:N
ea330d62e8ec0c6d7599b83edd182b68	255	0 pass
850dab7eb9e16530c7ff47cddef3cf07	252	2 discard NW-.-ES
850dab7eb9e16530c7ff47cddef3cf07	253	2 end
eaaedcdb3a0cda8c788b550eb7214484	243	2 set backstab
ea330d62e8ec0c6d7599b83edd182b68	263	0 choose yes
eaaedcdb3a0cda8c788b550eb7214484	246	2 pass
eaaedcdb3a0cda8c788b550eb7214484	247	0 hold
fb542df1597a12d1731adfc0d1505d96	1	1 end
eaaedcdb3a0cda8c788b550eb7214484	248	0 pass
ea330d62e8ec0c6d7599b83edd182b68	266	0 pass
ea330d62e8ec0c6d7599b83edd182b68	267	1 pass
fb542df1597a12d1731adfc0d1505d96	3	2 step 1,0
eaaedcdb3a0cda8c788b550eb7214484	250	2 pass
fb542df1597a12d1731adfc0d1505d96	4	2 step 1,1
fb542df1597a12d1731adfc0d1505d96	5	2 end
fb542df1597a12d1731adfc0d1505d96	7	0 step 1,0
ea330d62e8ec0c6d7599b83edd182b68	271	1 pass
eaaedcdb3a0cda8c788b550eb7214484	255	0 shield
ea330d62e8ec0c6d7599b83edd182b68	272	2 pass
eaaedcdb3a0cda8c788b550eb7214484	257	0 pass
ea330d62e8ec0c6d7599b83edd182b68	274	2 pass
ea330d62e8ec0c6d7599b83edd182b68	275	1 pass
eaaedcdb3a0cda8c788b550eb7214484	260	1 set smash
ea330d62e8ec0c6d7599b83edd182b68	276	2 pass
eaaedcdb3a0cda8c788b550eb7214484	261	2 pass
eaaedcdb3a0cda8c788b550eb7214484	262	0 pass
ea330d62e8ec0c6d7599b83edd182b68	278	1 use potion
eaaedcdb3a0cda8c788b550eb7214484	263	1 pass
ea330d62e8ec0c6d7599b83edd182b68	279	2 pass
eaaedcdb3a0cda8c788b550eb7214484	264	2 pass
eaaedcdb3a0cda8c788b550eb7214484	265	0 hold
ea330d62e8ec0c6d7599b83edd182b68	280	2 set wild-swing
eaaedcdb3a0cda8c788b550eb7214484	267	1 pass
eaaedcdb3a0cda8c788b550eb7214484	268	2 ready
ea330d62e8ec0c6d7599b83edd182b68	282	1 set smash
eaaedcdb3a0cda8c788b550eb7214484	269	0 discard backstab
eaaedcdb3a0cda8c788b550eb7214484	270	0 discard jab
ea330d62e8ec0c6d7599b83edd182b68	283	2 pass
ea330d62e8ec0c6d7599b83edd182b68	286	1 pass
eaaedcdb3a0cda8c788b550eb7214484	274	2 choose yes
ea330d62e8ec0c6d7599b83edd182b68	288	0 pass
eaaedcdb3a0cda8c788b550eb7214484	276	1 use elixir p0
ea330d62e8ec0c6d7599b83edd182b68	291	0 play trip b2
eaaedcdb3a0cda8c788b550eb7214484	279	1 discard deathblow
ea330d62e8ec0c6d7599b83edd182b68	292	2 play not-so-fast
eaaedcdb3a0cda8c788b550eb7214484	280	1 discard cleave
ea330d62e8ec0c6d7599b83edd182b68	294	0 pass
eaaedcdb3a0cda8c788b550eb7214484	282	1 discard jab
ea330d62e8ec0c6d7599b83edd182b68	295	1 pass
ea330d62e8ec0c6d7599b83edd182b68	296	2 pass
ea330d62e8ec0c6d7599b83edd182b68	297	0 hold
eaaedcdb3a0cda8c788b550eb7214484	289	2 set ugly p1
eaaedcdb3a0cda8c788b550eb7214484	291	1 set not-so-fast
ea330d62e8ec0c6d7599b83edd182b68	303	0 ready
eaaedcdb3a0cda8c788b550eb7214484	292	2 pass
eaaedcdb3a0cda8c788b550eb7214484	295	1 pass
eaaedcdb3a0cda8c788b550eb7214484	296	2 pass
eaaedcdb3a0cda8c788b550eb7214484	297	0 pass
ea330d62e8ec0c6d7599b83edd182b68	308	2 set stab-and-grab p1 troll-heart
ea330d62e8ec0c6d7599b83edd182b68	309	0 use might
eaaedcdb3a0cda8c788b550eb7214484	299	1 pass
eaaedcdb3a0cda8c788b550eb7214484	300	2 shield
ea330d62e8ec0c6d7599b83edd182b68	260	2 set hew
ea330d62e8ec0c6d7599b83edd182b68	261	0 set counter-strike
eaaedcdb3a0cda8c788b550eb7214484	245	1 set hew
ea330d62e8ec0c6d7599b83edd182b68	264	1 set stab-and-grab p2 troll-heart
eaaedcdb3a0cda8c788b550eb7214484	252	1 hold
ea330d62e8ec0c6d7599b83edd182b68	270	1 hold
fb542df1597a12d1731adfc0d1505d96	8	0 step 1,1
ea330d62e8ec0c6d7599b83edd182b68	293	0 hold
eaaedcdb3a0cda8c788b550eb7214484	281	1 discard smash
eaaedcdb3a0cda8c788b550eb7214484	283	1 use elixir p2
eaaedcdb3a0cda8c788b550eb7214484	284	2 choose yes
eaaedcdb3a0cda8c788b550eb7214484	285	1 ready
ea330d62e8ec0c6d7599b83edd182b68	298	0 pass
eaaedcdb3a0cda8c788b550eb7214484	286	2 choose on
eaaedcdb3a0cda8c788b550eb7214484	287	0 choose on
ea330d62e8ec0c6d7599b83edd182b68	299	1 pass
eaaedcdb3a0cda8c788b550eb7214484	288	1 choose on
ea330d62e8ec0c6d7599b83edd182b68	300	2 ready
ea330d62e8ec0c6d7599b83edd182b68	301	0 discard ugly
eaaedcdb3a0cda8c788b550eb7214484	290	0 set jab
ea330d62e8ec0c6d7599b83edd182b68	302	0 discard smash
ea330d62e8ec0c6d7599b83edd182b68	304	1 discard stab-and-grab
eaaedcdb3a0cda8c788b550eb7214484	293	0 hold
ea330d62e8ec0c6d7599b83edd182b68	305	1 discard smash
eaaedcdb3a0cda8c788b550eb7214484	294	0 pass
ea330d62e8ec0c6d7599b83edd182b68	306	1 discard jab
ea330d62e8ec0c6d7599b83edd182b68	307	1 ready
eaaedcdb3a0cda8c788b550eb7214484	298	1 hold
ea330d62e8ec0c6d7599b83edd182b68	310	0 set jab
ea330d62e8ec0c6d7599b83edd182b68	311	1 set cleave
eaaedcdb3a0cda8c788b550eb7214484	301	2 pass
eaaedcdb3a0cda8c788b550eb7214484	302	1 use potion
ea330d62e8ec0c6d7599b83edd182b68	314	2 pass
eaaedcdb3a0cda8c788b550eb7214484	304	1 pass
eaaedcdb3a0cda8c788b550eb7214484	305	2 set jab
eaaedcdb3a0cda8c788b550eb7214484	306	0 use potion p2
ea330d62e8ec0c6d7599b83edd182b68	317	2 pass
ea330d62e8ec0c6d7599b83edd182b68	318	0 play jostle b0
eaaedcdb3a0cda8c788b550eb7214484	307	2 choose yes
eaaedcdb3a0cda8c788b550eb7214484	308	0 use haste
eaaedcdb3a0cda8c788b550eb7214484	309	0 set counter-strike
eaaedcdb3a0cda8c788b550eb7214484	310	0 set shield-bash
ea330d62e8ec0c6d7599b83edd182b68	321	2 pass
eaaedcdb3a0cda8c788b550eb7214484	311	1 set hew
ea330d62e8ec0c6d7599b83edd182b68	323	1 hold
eaaedcdb3a0cda8c788b550eb7214484	312	2 pass
eaaedcdb3a0cda8c788b550eb7214484	313	0 hold
eaaedcdb3a0cda8c788b550eb7214484	314	0 pass
eaaedcdb3a0cda8c788b550eb7214484	315	1 pass
ea330d62e8ec0c6d7599b83edd182b68	327	1 pass
eaaedcdb3a0cda8c788b550eb7214484	316	2 pass
ea330d62e8ec0c6d7599b83edd182b68	329	2 set hew
ea330d62e8ec0c6d7599b83edd182b68	331	1 set war-cry
eaaedcdb3a0cda8c788b550eb7214484	320	2 pass
ea330d62e8ec0c6d7599b83edd182b68	332	2 pass
eaaedcdb3a0cda8c788b550eb7214484	323	0 hold
ea330d62e8ec0c6d7599b83edd182b68	335	1 pass
eaaedcdb3a0cda8c788b550eb7214484	324	0 pass
ea330d62e8ec0c6d7599b83edd182b68	336	2 pass
ea330d62e8ec0c6d7599b83edd182b68	338	0 pass
ea330d62e8ec0c6d7599b83edd182b68	339	1 pass
eaaedcdb3a0cda8c788b550eb7214484	328	2 pass
ea330d62e8ec0c6d7599b83edd182b68	341	1 hold
ea330d62e8ec0c6d7599b83edd182b68	342	1 pass
eaaedcdb3a0cda8c788b550eb7214484	332	1 set backstab
ea330d62e8ec0c6d7599b83edd182b68	345	1 set ugly p2
eaaedcdb3a0cda8c788b550eb7214484	333	2 pass
eaaedcdb3a0cda8c788b550eb7214484	334	1 use might
ea330d62e8ec0c6d7599b83edd182b68	347	0 pass
eaaedcdb3a0cda8c788b550eb7214484	335	2 pass
ea330d62e8ec0c6d7599b83edd182b68	348	1 hold
eaaedcdb3a0cda8c788b550eb7214484	337	1 pass
ea330d62e8ec0c6d7599b83edd182b68	349	1 pass
eaaedcdb3a0cda8c788b550eb7214484	338	2 pass
ea330d62e8ec0c6d7599b83edd182b68	351	0 hold
ea330d62e8ec0c6d7599b83edd182b68	352	0 pass
eaaedcdb3a0cda8c788b550eb7214484	341	1 hold
ea330d62e8ec0c6d7599b83edd182b68	354	2 use potion p0
ea330d62e8ec0c6d7599b83edd182b68	358	0 discard mixed-signals
eaaedcdb3a0cda8c788b550eb7214484	346	1 set smash
eaaedcdb3a0cda8c788b550eb7214484	351	2 shield
ea330d62e8ec0c6d7599b83edd182b68	366	1 discard ugly
eaaedcdb3a0cda8c788b550eb7214484	352	2 pass
ea330d62e8ec0c6d7599b83edd182b68	367	1 discard jab
eaaedcdb3a0cda8c788b550eb7214484	353	2 set slash
ea330d62e8ec0c6d7599b83edd182b68	368	1 ready
eaaedcdb3a0cda8c788b550eb7214484	356	1 pass
ea330d62e8ec0c6d7599b83edd182b68	372	2 pass
eaaedcdb3a0cda8c788b550eb7214484	357	2 pass
ea330d62e8ec0c6d7599b83edd182b68	375	1 pass
eaaedcdb3a0cda8c788b550eb7214484	360	1 pass
ea330d62e8ec0c6d7599b83edd182b68	376	2 pass
ea330d62e8ec0c6d7599b83edd182b68	377	0 play critical-miss b1
eaaedcdb3a0cda8c788b550eb7214484	362	1 choose 1
ea330d62e8ec0c6d7599b83edd182b68	378	2 pass
eaaedcdb3a0cda8c788b550eb7214484	363	2 use elixir p1
eaaedcdb3a0cda8c788b550eb7214484	364	1 choose yes
ea330d62e8ec0c6d7599b83edd182b68	380	1 pass
ea330d62e8ec0c6d7599b83edd182b68	382	0 pass
eaaedcdb3a0cda8c788b550eb7214484	369	2 choose mercy
ea330d62e8ec0c6d7599b83edd182b68	384	1 pass
eaaedcdb3a0cda8c788b550eb7214484	371	2 choose abstain
eaaedcdb3a0cda8c788b550eb7214484	372	1 choose 2
ea330d62e8ec0c6d7599b83edd182b68	388	2 set wild-swing
ea330d62e8ec0c6d7599b83edd182b68	390	1 set jab
eaaedcdb3a0cda8c788b550eb7214484	376	1 ready
ea330d62e8ec0c6d7599b83edd182b68	393	2 play not-so-fast
ea330d62e8ec0c6d7599b83edd182b68	394	0 pass
ea330d62e8ec0c6d7599b83edd182b68	312	2 pass
ea330d62e8ec0c6d7599b83edd182b68	313	0 play smoke
eaaedcdb3a0cda8c788b550eb7214484	303	2 pass
ea330d62e8ec0c6d7599b83edd182b68	315	1 hold
ea330d62e8ec0c6d7599b83edd182b68	316	1 pass
ea330d62e8ec0c6d7599b83edd182b68	319	2 pass
ea330d62e8ec0c6d7599b83edd182b68	320	1 pass
ea330d62e8ec0c6d7599b83edd182b68	322	0 pass
ea330d62e8ec0c6d7599b83edd182b68	324	1 pass
ea330d62e8ec0c6d7599b83edd182b68	325	2 pass
ea330d62e8ec0c6d7599b83edd182b68	326	0 pass
ea330d62e8ec0c6d7599b83edd182b68	328	2 pass
eaaedcdb3a0cda8c788b550eb7214484	317	0 hold
eaaedcdb3a0cda8c788b550eb7214484	318	0 pass
ea330d62e8ec0c6d7599b83edd182b68	330	0 set slash
eaaedcdb3a0cda8c788b550eb7214484	319	1 play trip b1
eaaedcdb3a0cda8c788b550eb7214484	321	0 pass
ea330d62e8ec0c6d7599b83edd182b68	333	0 hold
eaaedcdb3a0cda8c788b550eb7214484	322	2 pass
ea330d62e8ec0c6d7599b83edd182b68	334	0 pass
eaaedcdb3a0cda8c788b550eb7214484	325	1 pass
ea330d62e8ec0c6d7599b83edd182b68	337	0 hold
eaaedcdb3a0cda8c788b550eb7214484	326	2 shield
eaaedcdb3a0cda8c788b550eb7214484	327	2 use iron-skin
ea330d62e8ec0c6d7599b83edd182b68	340	2 pass
eaaedcdb3a0cda8c788b550eb7214484	329	1 use fire-flask
eaaedcdb3a0cda8c788b550eb7214484	330	2 pass
ea330d62e8ec0c6d7599b83edd182b68	343	2 set hew
eaaedcdb3a0cda8c788b550eb7214484	331	2 set jab
ea330d62e8ec0c6d7599b83edd182b68	344	0 set wild-swing
ea330d62e8ec0c6d7599b83edd182b68	346	2 pass
eaaedcdb3a0cda8c788b550eb7214484	336	1 hold
ea330d62e8ec0c6d7599b83edd182b68	350	2 pass
eaaedcdb3a0cda8c788b550eb7214484	339	1 pass
eaaedcdb3a0cda8c788b550eb7214484	340	2 pass
ea330d62e8ec0c6d7599b83edd182b68	353	1 pass
eaaedcdb3a0cda8c788b550eb7214484	342	1 shield
ea330d62e8ec0c6d7599b83edd182b68	355	0 choose no
eaaedcdb3a0cda8c788b550eb7214484	343	2 pass
ea330d62e8ec0c6d7599b83edd182b68	356	2 discard trip
eaaedcdb3a0cda8c788b550eb7214484	344	1 pass
ea330d62e8ec0c6d7599b83edd182b68	357	2 ready
eaaedcdb3a0cda8c788b550eb7214484	345	2 set cleave
ea330d62e8ec0c6d7599b83edd182b68	359	0 discard shield-bash
ea330d62e8ec0c6d7599b83edd182b68	360	0 discard cleave
eaaedcdb3a0cda8c788b550eb7214484	347	2 pass
ea330d62e8ec0c6d7599b83edd182b68	361	0 discard shield-bash
eaaedcdb3a0cda8c788b550eb7214484	348	1 pass
ea330d62e8ec0c6d7599b83edd182b68	362	0 ready
eaaedcdb3a0cda8c788b550eb7214484	349	2 pass
ea330d62e8ec0c6d7599b83edd182b68	363	1 discard counter-strike
eaaedcdb3a0cda8c788b550eb7214484	350	1 pass
ea330d62e8ec0c6d7599b83edd182b68	364	1 discard smash
ea330d62e8ec0c6d7599b83edd182b68	365	1 discard jab
eaaedcdb3a0cda8c788b550eb7214484	354	1 set feint
ea330d62e8ec0c6d7599b83edd182b68	369	2 set slash
ea330d62e8ec0c6d7599b83edd182b68	370	0 set cleave
eaaedcdb3a0cda8c788b550eb7214484	355	2 play smoke
ea330d62e8ec0c6d7599b83edd182b68	371	1 set shield-bash
ea330d62e8ec0c6d7599b83edd182b68	373	0 hold
eaaedcdb3a0cda8c788b550eb7214484	358	1 pass
ea330d62e8ec0c6d7599b83edd182b68	374	0 pass
eaaedcdb3a0cda8c788b550eb7214484	359	2 pass
eaaedcdb3a0cda8c788b550eb7214484	361	2 choose abstain
ea330d62e8ec0c6d7599b83edd182b68	379	1 hold
eaaedcdb3a0cda8c788b550eb7214484	365	2 ready
eaaedcdb3a0cda8c788b550eb7214484	366	1 ready
ea330d62e8ec0c6d7599b83edd182b68	381	2 pass
eaaedcdb3a0cda8c788b550eb7214484	367	2 choose on
eaaedcdb3a0cda8c788b550eb7214484	368	1 choose on
ea330d62e8ec0c6d7599b83edd182b68	383	1 hold
eaaedcdb3a0cda8c788b550eb7214484	370	1 choose mercy
ea330d62e8ec0c6d7599b83edd182b68	385	2 pass
ea330d62e8ec0c6d7599b83edd182b68	386	1 hold
ea330d62e8ec0c6d7599b83edd182b68	387	1 pass
eaaedcdb3a0cda8c788b550eb7214484	373	2 discard mixed-signals
ea330d62e8ec0c6d7599b83edd182b68	389	0 set smash
eaaedcdb3a0cda8c788b550eb7214484	374	2 ready
eaaedcdb3a0cda8c788b550eb7214484	375	1 discard slash
ea330d62e8ec0c6d7599b83edd182b68	391	2 pass
ea330d62e8ec0c6d7599b83edd182b68	392	0 play jostle b0
eaaedcdb3a0cda8c788b550eb7214484	377	2 choose on
eaaedcdb3a0cda8c788b550eb7214484	378	1 choose on
ea330d62e8ec0c6d7599b83edd182b68	395	1 hold
eaaedcdb3a0cda8c788b550eb7214484	379	2 set cleave
ea330d62e8ec0c6d7599b83edd182b68	396	1 pass
eaaedcdb3a0cda8c788b550eb7214484	381	2 ready
ea330d62e8ec0c6d7599b83edd182b68	397	2 pass
eaaedcdb3a0cda8c788b550eb7214484	382	1 discard slash
eaaedcdb3a0cda8c788b550eb7214484	386	2 choose on
ea330d62e8ec0c6d7599b83edd182b68	403	1 play critical-miss b0
ea330d62e8ec0c6d7599b83edd182b68	404	2 pass
ea330d62e8ec0c6d7599b83edd182b68	409	2 pass
ea330d62e8ec0c6d7599b83edd182b68	410	0 pass
eaaedcdb3a0cda8c788b550eb7214484	395	1 hold
ea330d62e8ec0c6d7599b83edd182b68	412	2 pass
eaaedcdb3a0cda8c788b550eb7214484	397	2 pass
eaaedcdb3a0cda8c788b550eb7214484	398	1 hold
ea330d62e8ec0c6d7599b83edd182b68	414	2 play human-shield p1
eaaedcdb3a0cda8c788b550eb7214484	399	1 pass
eaaedcdb3a0cda8c788b550eb7214484	400	2 pass
eaaedcdb3a0cda8c788b550eb7214484	401	1 hold
eaaedcdb3a0cda8c788b550eb7214484	380	1 set set-up
ea330d62e8ec0c6d7599b83edd182b68	398	0 hold
eaaedcdb3a0cda8c788b550eb7214484	383	1 discard cleave
ea330d62e8ec0c6d7599b83edd182b68	399	0 pass
eaaedcdb3a0cda8c788b550eb7214484	384	1 discard mixed-signals
ea330d62e8ec0c6d7599b83edd182b68	400	1 pass
eaaedcdb3a0cda8c788b550eb7214484	385	1 ready
ea330d62e8ec0c6d7599b83edd182b68	401	2 pass
ea330d62e8ec0c6d7599b83edd182b68	402	0 pass
eaaedcdb3a0cda8c788b550eb7214484	387	1 choose on
eaaedcdb3a0cda8c788b550eb7214484	388	2 set stab-and-grab c3 p1 might
eaaedcdb3a0cda8c788b550eb7214484	389	1 set cleave c3
ea330d62e8ec0c6d7599b83edd182b68	405	0 pass
eaaedcdb3a0cda8c788b550eb7214484	390	2 pass
eaaedcdb3a0cda8c788b550eb7214484	391	1 hold
ea330d62e8ec0c6d7599b83edd182b68	406	2 play trip b1
ea330d62e8ec0c6d7599b83edd182b68	407	0 pass
eaaedcdb3a0cda8c788b550eb7214484	392	1 play jostle b1
ea330d62e8ec0c6d7599b83edd182b68	408	1 pass
eaaedcdb3a0cda8c788b550eb7214484	393	2 pass
eaaedcdb3a0cda8c788b550eb7214484	394	2 pass
ea330d62e8ec0c6d7599b83edd182b68	411	1 play critical-miss b2
eaaedcdb3a0cda8c788b550eb7214484	396	1 use might
ea330d62e8ec0c6d7599b83edd182b68	413	0 pass
ea330d62e8ec0c6d7599b83edd182b68	415	0 pass
ea330d62e8ec0c6d7599b83edd182b68	416	1 pass
ea330d62e8ec0c6d7599b83edd182b68	417	2 pass
ea330d62e8ec0c6d7599b83edd182b68	418	1 hold
eaaedcdb3a0cda8c788b550eb7214484	402	1 pass
ea330d62e8ec0c6d7599b83edd182b68	420	2 set cleave
eaaedcdb3a0cda8c788b550eb7214484	405	1 pass
ea330d62e8ec0c6d7599b83edd182b68	423	0 hold
ea330d62e8ec0c6d7599b83edd182b68	424	0 use might
eaaedcdb3a0cda8c788b550eb7214484	407	1 use potion
eaaedcdb3a0cda8c788b550eb7214484	408	1 set slash c2
eaaedcdb3a0cda8c788b550eb7214484	410	1 hold
eaaedcdb3a0cda8c788b550eb7214484	415	1 pass
ea330d62e8ec0c6d7599b83edd182b68	433	2 use potion
ea330d62e8ec0c6d7599b83edd182b68	434	2 set slash
eaaedcdb3a0cda8c788b550eb7214484	416	2 set shield-bash c2
eaaedcdb3a0cda8c788b550eb7214484	418	2 pass
ea330d62e8ec0c6d7599b83edd182b68	439	0 pass
eaaedcdb3a0cda8c788b550eb7214484	421	2 pass
eaaedcdb3a0cda8c788b550eb7214484	422	1 hold
ea330d62e8ec0c6d7599b83edd182b68	442	0 pass
eaaedcdb3a0cda8c788b550eb7214484	424	2 pass
eaaedcdb3a0cda8c788b550eb7214484	425	1 pass
eaaedcdb3a0cda8c788b550eb7214484	430	2 pass
eaaedcdb3a0cda8c788b550eb7214484	431	1 pass
ea330d62e8ec0c6d7599b83edd182b68	450	2 pass
eaaedcdb3a0cda8c788b550eb7214484	433	1 hold
eaaedcdb3a0cda8c788b550eb7214484	434	1 pass
ea330d62e8ec0c6d7599b83edd182b68	452	2 pass
ea330d62e8ec0c6d7599b83edd182b68	453	0 pass
eaaedcdb3a0cda8c788b550eb7214484	435	2 set smash c1
eaaedcdb3a0cda8c788b550eb7214484	436	1 set ugly c1 p2
eaaedcdb3a0cda8c788b550eb7214484	437	2 pass
ea330d62e8ec0c6d7599b83edd182b68	454	2 use fire-flask
eaaedcdb3a0cda8c788b550eb7214484	438	1 hold
ea330d62e8ec0c6d7599b83edd182b68	455	2 set cleave
eaaedcdb3a0cda8c788b550eb7214484	439	1 pass
ea330d62e8ec0c6d7599b83edd182b68	456	0 set jab
ea330d62e8ec0c6d7599b83edd182b68	457	2 pass
eaaedcdb3a0cda8c788b550eb7214484	441	1 hold
ea330d62e8ec0c6d7599b83edd182b68	459	1 hold
ea330d62e8ec0c6d7599b83edd182b68	461	2 pass
ea330d62e8ec0c6d7599b83edd182b68	462	0 pass
eaaedcdb3a0cda8c788b550eb7214484	447	1 pass
ea330d62e8ec0c6d7599b83edd182b68	465	2 pass
ea330d62e8ec0c6d7599b83edd182b68	466	0 hold
ea330d62e8ec0c6d7599b83edd182b68	468	2 pass
ea330d62e8ec0c6d7599b83edd182b68	469	0 hold
eaaedcdb3a0cda8c788b550eb7214484	452	2 pass
eaaedcdb3a0cda8c788b550eb7214484	453	1 hold
ea330d62e8ec0c6d7599b83edd182b68	471	1 pass
eaaedcdb3a0cda8c788b550eb7214484	455	2 pass
eaaedcdb3a0cda8c788b550eb7214484	456	2 pass
ea330d62e8ec0c6d7599b83edd182b68	473	0 pass
eaaedcdb3a0cda8c788b550eb7214484	457	1 pass
ea330d62e8ec0c6d7599b83edd182b68	474	2 set shield-bash
ea330d62e8ec0c6d7599b83edd182b68	475	0 set hew
ea330d62e8ec0c6d7599b83edd182b68	476	2 pass
ea330d62e8ec0c6d7599b83edd182b68	477	0 use fire-flask
eaaedcdb3a0cda8c788b550eb7214484	461	2 pass
eaaedcdb3a0cda8c788b550eb7214484	462	1 play counter-strike
eaaedcdb3a0cda8c788b550eb7214484	464	1 set backstab
ea330d62e8ec0c6d7599b83edd182b68	481	1 pass
eaaedcdb3a0cda8c788b550eb7214484	465	2 play trip b11
ea330d62e8ec0c6d7599b83edd182b68	482	2 pass
eaaedcdb3a0cda8c788b550eb7214484	468	2 pass
eaaedcdb3a0cda8c788b550eb7214484	469	1 hold
ea330d62e8ec0c6d7599b83edd182b68	488	2 pass
ea330d62e8ec0c6d7599b83edd182b68	489	1 hold
eaaedcdb3a0cda8c788b550eb7214484	473	1 set hew
ea330d62e8ec0c6d7599b83edd182b68	491	2 pass
eaaedcdb3a0cda8c788b550eb7214484	475	1 pass
ea330d62e8ec0c6d7599b83edd182b68	493	1 pass
ea330d62e8ec0c6d7599b83edd182b68	494	2 set hew
eaaedcdb3a0cda8c788b550eb7214484	478	1 pass
ea330d62e8ec0c6d7599b83edd182b68	495	2 pass
eaaedcdb3a0cda8c788b550eb7214484	479	2 pass
ea330d62e8ec0c6d7599b83edd182b68	497	2 play counter-strike
ea330d62e8ec0c6d7599b83edd182b68	419	1 pass
eaaedcdb3a0cda8c788b550eb7214484	403	2 pass
ea330d62e8ec0c6d7599b83edd182b68	421	0 set backstab
eaaedcdb3a0cda8c788b550eb7214484	404	1 hold
ea330d62e8ec0c6d7599b83edd182b68	422	2 pass
eaaedcdb3a0cda8c788b550eb7214484	406	2 set smash c3
ea330d62e8ec0c6d7599b83edd182b68	425	2 pass
ea330d62e8ec0c6d7599b83edd182b68	426	0 hold
eaaedcdb3a0cda8c788b550eb7214484	409	2 pass
ea330d62e8ec0c6d7599b83edd182b68	427	0 pass
eaaedcdb3a0cda8c788b550eb7214484	411	1 pass
ea330d62e8ec0c6d7599b83edd182b68	428	2 pass
ea330d62e8ec0c6d7599b83edd182b68	429	0 hold
eaaedcdb3a0cda8c788b550eb7214484	412	2 pass
ea330d62e8ec0c6d7599b83edd182b68	430	0 pass
eaaedcdb3a0cda8c788b550eb7214484	413	1 pass
ea330d62e8ec0c6d7599b83edd182b68	431	2 pass
eaaedcdb3a0cda8c788b550eb7214484	414	2 pass
ea330d62e8ec0c6d7599b83edd182b68	432	2 use potion
ea330d62e8ec0c6d7599b83edd182b68	435	0 set deathblow
eaaedcdb3a0cda8c788b550eb7214484	417	1 set hew c4
ea330d62e8ec0c6d7599b83edd182b68	436	2 play smoke
ea330d62e8ec0c6d7599b83edd182b68	437	0 pass
eaaedcdb3a0cda8c788b550eb7214484	419	1 hold
ea330d62e8ec0c6d7599b83edd182b68	438	2 play mixed-signals b0 b2
eaaedcdb3a0cda8c788b550eb7214484	420	1 pass
ea330d62e8ec0c6d7599b83edd182b68	440	2 pass
ea330d62e8ec0c6d7599b83edd182b68	441	0 hold
eaaedcdb3a0cda8c788b550eb7214484	423	1 pass
ea330d62e8ec0c6d7599b83edd182b68	443	2 pass
ea330d62e8ec0c6d7599b83edd182b68	444	0 hold
ea330d62e8ec0c6d7599b83edd182b68	445	0 pass
eaaedcdb3a0cda8c788b550eb7214484	426	2 set hew c1
ea330d62e8ec0c6d7599b83edd182b68	446	2 ready
eaaedcdb3a0cda8c788b550eb7214484	427	1 set deathblow c5
ea330d62e8ec0c6d7599b83edd182b68	447	0 ready
eaaedcdb3a0cda8c788b550eb7214484	428	2 pass
eaaedcdb3a0cda8c788b550eb7214484	429	1 pass
ea330d62e8ec0c6d7599b83edd182b68	448	2 set backstab c1
ea330d62e8ec0c6d7599b83edd182b68	449	0 set hew c2
eaaedcdb3a0cda8c788b550eb7214484	432	1 shield
ea330d62e8ec0c6d7599b83edd182b68	451	0 pass
eaaedcdb3a0cda8c788b550eb7214484	440	2 pass
ea330d62e8ec0c6d7599b83edd182b68	458	0 pass
eaaedcdb3a0cda8c788b550eb7214484	442	1 pass
ea330d62e8ec0c6d7599b83edd182b68	460	1 pass
eaaedcdb3a0cda8c788b550eb7214484	443	2 pass
eaaedcdb3a0cda8c788b550eb7214484	444	1 hold
eaaedcdb3a0cda8c788b550eb7214484	445	1 shield
ea330d62e8ec0c6d7599b83edd182b68	463	1 hold
eaaedcdb3a0cda8c788b550eb7214484	446	2 pass
ea330d62e8ec0c6d7599b83edd182b68	464	1 play trip b2
eaaedcdb3a0cda8c788b550eb7214484	448	2 set stab-and-grab
eaaedcdb3a0cda8c788b550eb7214484	449	1 set slash
ea330d62e8ec0c6d7599b83edd182b68	467	0 pass
eaaedcdb3a0cda8c788b550eb7214484	450	2 pass
eaaedcdb3a0cda8c788b550eb7214484	451	1 pass
ea330d62e8ec0c6d7599b83edd182b68	470	0 pass
eaaedcdb3a0cda8c788b550eb7214484	454	1 play critical-miss b2
ea330d62e8ec0c6d7599b83edd182b68	472	1 set set-up p0
eaaedcdb3a0cda8c788b550eb7214484	458	2 play trip b1
eaaedcdb3a0cda8c788b550eb7214484	459	1 hold
eaaedcdb3a0cda8c788b550eb7214484	460	1 pass
ea330d62e8ec0c6d7599b83edd182b68	478	2 pass
ea330d62e8ec0c6d7599b83edd182b68	479	0 pass
eaaedcdb3a0cda8c788b550eb7214484	463	2 pass
ea330d62e8ec0c6d7599b83edd182b68	480	1 hold
eaaedcdb3a0cda8c788b550eb7214484	466	1 hold
ea330d62e8ec0c6d7599b83edd182b68	483	0 pass
eaaedcdb3a0cda8c788b550eb7214484	467	1 pass
ea330d62e8ec0c6d7599b83edd182b68	484	1 pass
ea330d62e8ec0c6d7599b83edd182b68	485	1 set hew p0
ea330d62e8ec0c6d7599b83edd182b68	486	0 pass
eaaedcdb3a0cda8c788b550eb7214484	470	1 pass
ea330d62e8ec0c6d7599b83edd182b68	487	2 set slash
eaaedcdb3a0cda8c788b550eb7214484	471	2 use elixir
eaaedcdb3a0cda8c788b550eb7214484	472	2 set jab
ea330d62e8ec0c6d7599b83edd182b68	490	1 pass
eaaedcdb3a0cda8c788b550eb7214484	474	2 pass
ea330d62e8ec0c6d7599b83edd182b68	492	1 hold
eaaedcdb3a0cda8c788b550eb7214484	476	2 play trip b1
eaaedcdb3a0cda8c788b550eb7214484	477	1 hold
ea330d62e8ec0c6d7599b83edd182b68	496	2 pass
eaaedcdb3a0cda8c788b550eb7214484	480	1 hold
ea330d62e8ec0c6d7599b83edd182b68	498	2 set slash
eaaedcdb3a0cda8c788b550eb7214484	483	1 hold
eaaedcdb3a0cda8c788b550eb7214484	484	1 pass
eaaedcdb3a0cda8c788b550eb7214484	485	2 ready
ea330d62e8ec0c6d7599b83edd182b68	504	2 use elixir
ea330d62e8ec0c6d7599b83edd182b68	505	2 set jab
eaaedcdb3a0cda8c788b550eb7214484	489	2 set ugly p1
eaaedcdb3a0cda8c788b550eb7214484	490	1 set not-so-fast
ea330d62e8ec0c6d7599b83edd182b68	506	2 pass
ea330d62e8ec0c6d7599b83edd182b68	507	2 pass
eaaedcdb3a0cda8c788b550eb7214484	491	2 pass
ea330d62e8ec0c6d7599b83edd182b68	508	2 pass
eaaedcdb3a0cda8c788b550eb7214484	492	1 pass
ea330d62e8ec0c6d7599b83edd182b68	509	2 use potion
eaaedcdb3a0cda8c788b550eb7214484	493	2 pass
eaaedcdb3a0cda8c788b550eb7214484	494	1 hold
ea330d62e8ec0c6d7599b83edd182b68	512	2 pass
ea330d62e8ec0c6d7599b83edd182b68	513	2 pass
ea330d62e8ec0c6d7599b83edd182b68	514	2 set jab
eaaedcdb3a0cda8c788b550eb7214484	481	1 pass
ea330d62e8ec0c6d7599b83edd182b68	499	2 pass
eaaedcdb3a0cda8c788b550eb7214484	482	2 pass
ea330d62e8ec0c6d7599b83edd182b68	500	2 play counter-strike
ea330d62e8ec0c6d7599b83edd182b68	501	2 set slash
ea330d62e8ec0c6d7599b83edd182b68	502	2 pass
eaaedcdb3a0cda8c788b550eb7214484	486	1 ready
ea330d62e8ec0c6d7599b83edd182b68	503	2 pass
eaaedcdb3a0cda8c788b550eb7214484	487	2 choose on
eaaedcdb3a0cda8c788b550eb7214484	488	1 choose on
ea330d62e8ec0c6d7599b83edd182b68	510	2 set shield-bash
eaaedcdb3a0cda8c788b550eb7214484	495	1 pass
ea330d62e8ec0c6d7599b83edd182b68	511	2 pass
eaaedcdb3a0cda8c788b550eb7214484	496	1 use potion
eaaedcdb3a0cda8c788b550eb7214484	497	1 pass
eaaedcdb3a0cda8c788b550eb7214484	498	2 set deathblow
eaaedcdb3a0cda8c788b550eb7214484	499	2 pass
ea330d62e8ec0c6d7599b83edd182b68	515	2 pass
eaaedcdb3a0cda8c788b550eb7214484	501	2 pass
ea330d62e8ec0c6d7599b83edd182b68	518	2 set wild-swing
eaaedcdb3a0cda8c788b550eb7214484	503	2 ready
eaaedcdb3a0cda8c788b550eb7214484	504	2 choose on
eaaedcdb3a0cda8c788b550eb7214484	505	2 choose 10
7a0905cf1abda2653d93e6eeb048ab76	0	2 set ugly p0
7a0905cf1abda2653d93e6eeb048ab76	1	0 set deathblow
7a0905cf1abda2653d93e6eeb048ab76	3	1 set smash
eaaedcdb3a0cda8c788b550eb7214484	510	2 pass
7a0905cf1abda2653d93e6eeb048ab76	4	1 set stab-and-grab
7a0905cf1abda2653d93e6eeb048ab76	6	0 play smoke
82f7257682172a3e9d415d03351ee56c	0	2 choose on
82f7257682172a3e9d415d03351ee56c	1	0 choose on
82f7257682172a3e9d415d03351ee56c	4	0 set feint
7a0905cf1abda2653d93e6eeb048ab76	11	0 pass
82f7257682172a3e9d415d03351ee56c	7	0 play mixed-signals b0 b1
7a0905cf1abda2653d93e6eeb048ab76	14	0 hold
82f7257682172a3e9d415d03351ee56c	8	2 pass
82f7257682172a3e9d415d03351ee56c	10	2 pass
82f7257682172a3e9d415d03351ee56c	11	0 pass
7a0905cf1abda2653d93e6eeb048ab76	18	1 hold
7a0905cf1abda2653d93e6eeb048ab76	19	1 pass
82f7257682172a3e9d415d03351ee56c	14	0 hold
82f7257682172a3e9d415d03351ee56c	16	1 use might
82f7257682172a3e9d415d03351ee56c	17	2 pass
82f7257682172a3e9d415d03351ee56c	18	0 pass
82f7257682172a3e9d415d03351ee56c	19	1 hold
82f7257682172a3e9d415d03351ee56c	20	1 pass
82f7257682172a3e9d415d03351ee56c	21	2 play war-cry b0
82f7257682172a3e9d415d03351ee56c	22	0 hold
82f7257682172a3e9d415d03351ee56c	23	0 play not-so-fast
82f7257682172a3e9d415d03351ee56c	24	2 pass
82f7257682172a3e9d415d03351ee56c	25	1 pass
82f7257682172a3e9d415d03351ee56c	26	2 play war-cry b0
82f7257682172a3e9d415d03351ee56c	27	0 hold
82f7257682172a3e9d415d03351ee56c	28	0 pass
82f7257682172a3e9d415d03351ee56c	29	1 pass
82f7257682172a3e9d415d03351ee56c	30	2 pass
82f7257682172a3e9d415d03351ee56c	31	0 play critical-miss b0
82f7257682172a3e9d415d03351ee56c	32	2 pass
82f7257682172a3e9d415d03351ee56c	33	1 pass
82f7257682172a3e9d415d03351ee56c	34	2 pass
82f7257682172a3e9d415d03351ee56c	35	0 hold
82f7257682172a3e9d415d03351ee56c	36	0 pass
82f7257682172a3e9d415d03351ee56c	37	1 pass
82f7257682172a3e9d415d03351ee56c	38	0 hold
82f7257682172a3e9d415d03351ee56c	39	0 use potion
82f7257682172a3e9d415d03351ee56c	40	0 hold
82f7257682172a3e9d415d03351ee56c	41	0 pass
82f7257682172a3e9d415d03351ee56c	42	1 shield
82f7257682172a3e9d415d03351ee56c	43	0 hold
82f7257682172a3e9d415d03351ee56c	44	0 pass
82f7257682172a3e9d415d03351ee56c	45	1 play human-shield p2
82f7257682172a3e9d415d03351ee56c	46	2 pass
82f7257682172a3e9d415d03351ee56c	47	0 pass
82f7257682172a3e9d415d03351ee56c	48	2 pass
82f7257682172a3e9d415d03351ee56c	49	0 pass
82f7257682172a3e9d415d03351ee56c	50	2 set smash
eaaedcdb3a0cda8c788b550eb7214484	500	2 play war-cry b2
ea330d62e8ec0c6d7599b83edd182b68	516	2 pass
ea330d62e8ec0c6d7599b83edd182b68	517	2 pass
eaaedcdb3a0cda8c788b550eb7214484	502	2 choose abstain
ea330d62e8ec0c6d7599b83edd182b68	519	2 pass
ea330d62e8ec0c6d7599b83edd182b68	520	2 pass
eaaedcdb3a0cda8c788b550eb7214484	506	2 discard feint
eaaedcdb3a0cda8c788b550eb7214484	507	2 ready
eaaedcdb3a0cda8c788b550eb7214484	508	2 choose on
7a0905cf1abda2653d93e6eeb048ab76	2	1 use haste
eaaedcdb3a0cda8c788b550eb7214484	509	2 set hew
7a0905cf1abda2653d93e6eeb048ab76	5	2 pass
7a0905cf1abda2653d93e6eeb048ab76	7	2 pass
7a0905cf1abda2653d93e6eeb048ab76	8	1 hold
82f7257682172a3e9d415d03351ee56c	2	1 choose on
7a0905cf1abda2653d93e6eeb048ab76	9	1 pass
82f7257682172a3e9d415d03351ee56c	3	2 set stab-and-grab p1 might
7a0905cf1abda2653d93e6eeb048ab76	10	2 pass
82f7257682172a3e9d415d03351ee56c	5	1 set cleave
7a0905cf1abda2653d93e6eeb048ab76	12	1 pass
82f7257682172a3e9d415d03351ee56c	6	2 pass
7a0905cf1abda2653d93e6eeb048ab76	13	2 pass
7a0905cf1abda2653d93e6eeb048ab76	15	0 pass
82f7257682172a3e9d415d03351ee56c	9	1 pass
7a0905cf1abda2653d93e6eeb048ab76	16	1 pass
7a0905cf1abda2653d93e6eeb048ab76	17	0 pass
82f7257682172a3e9d415d03351ee56c	12	1 use might
82f7257682172a3e9d415d03351ee56c	13	2 pass
7a0905cf1abda2653d93e6eeb048ab76	20	2 set slash
82f7257682172a3e9d415d03351ee56c	15	0 pass
\.


--
-- Data for Name: probe; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.probe (id, count) FROM stdin;
\.


--
-- Data for Name: schema_version; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.schema_version (version) FROM stdin;
1
\.


--
-- Data for Name: tables; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tables (code, revision, expires_at, match_id, body) FROM stdin;
WTJTNR	51	2113642218442	4f0a9e011bfbc340916d73d491cc92b4	{"format":1,"code":"WTJTNR","nextId":3,"host":1,"choices":{"game":"reactor","options":{"variant":"auto","firstSeat":"choice","rounds":10,"scanRadius":5,"reactors":3,"scanCost":4,"plantCost":3},"clock":null,"locked":false},"pace":"instant","seats":[{"id":1,"name":"Ann","key":"ubq5pLo6Tm1z1yE-LO61IGW7cDgsWZcLIKZq93DdQ2c","bot":null,"heir":false,"wins":0,"entropy":""},{"id":2,"name":"Bö '李'","key":"YreOy1Zq8BAGUG6eCW3k3lCciMKA7zGyKrDA93oQbYQ","bot":null,"heir":false,"wins":1,"entropy":""}],"watchers":[],"seed":"8f132f8b6153e63a972fa8455caa2e007cd4e745fe6b4eab460ca994932bd03a","eager":false,"everDealt":true,"setAside":false,"sitting":{"match":"4f0a9e011bfbc340916d73d491cc92b4","commitment":"899f1aff4bed114ed045b68fba50c199b91e354b423a0a231d8581fd983d527a","pausedBy":null,"stopVotes":[],"marks":[[null,"foe"],[null,null]],"timeouts":[0,0],"overdue":false},"countdown":null,"written":{"revision":51,"length":6}}
PMGDGJ	7	2113642216249	\N	{"format":1,"code":"PMGDGJ","nextId":7,"host":1,"choices":{"game":"saboteur-2","options":{"bounds":"confined","rounds":3},"clock":60,"locked":true},"pace":"relaxed","seats":[{"id":1,"name":"Ann","key":"Szxa4p3q58-khe16VA5vU8ig5-zoStDgO4Rl8o-KwUk","bot":null,"heir":false,"wins":0,"entropy":"16330a488a27e22c97ab544b79272040450e60ef57d05c67d268819668e5705b"},{"id":2,"name":"Quartz","key":null,"bot":"sharp","heir":false,"wins":0,"entropy":""},{"id":3,"name":"Garnet","key":null,"bot":"sharp","heir":false,"wins":0,"entropy":""},{"id":4,"name":"Bob","key":"mGgQ-XnFe1xK2e-nNrDGP0IDtTxVd8ozlA3BUeYswXE","bot":null,"heir":false,"wins":0,"entropy":"cd9deee9fb4b674655414228057e443d4dca3ded70ea4b25fc9df7349ba412a7"}],"watchers":[{"id":5,"name":"Cy","key":"slrS_UHzVmRjtN1CVnBCMCt_F9MAIz_HrBnPaGVZw7I","bot":null,"heir":false,"wins":0,"entropy":""},{"id":6,"name":"","key":"TGGwS8fUPLoTwFBnplsfNcVmhs5dTe5WMXvFlL9O05Q","bot":null,"heir":false,"wins":0,"entropy":""}],"seed":"26684570c4efca3b90eee3001d8da0842daaf1db0331427ec924944ddfd5bea3","eager":false,"everDealt":false,"setAside":false,"sitting":null,"countdown":null,"written":{"revision":7,"length":0}}
SDNMJZ	74	2113642223596	eed0b5bc3a0b306996bbc1607eb7f7f8	{"format":1,"code":"SDNMJZ","nextId":4,"host":1,"choices":{"game":"saboteur","mods":["dirty-tricks"],"options":{"bounds":"confined","payout":"players","brokenToolsForfeit":false,"rounds":1},"clock":null,"locked":false},"pace":"instant","seats":[{"id":1,"name":"Ann","key":"c658H_AQ2ePWjE7LtUG02RzzlBUcrhwFfX8d9Kz0rdk","bot":null,"heir":false,"wins":0,"entropy":""},{"id":2,"name":"Bö '李'","key":"VGCb2HH5hvzPvRac610rRbFKYC1Gh906cNx_Zbc3Gg8","bot":null,"heir":false,"wins":0,"entropy":""},{"id":3,"name":"Tuff","key":null,"bot":"sharp","heir":false,"wins":1,"entropy":""}],"watchers":[],"seed":"1f4157ee05597bff9f0710733efc691e80f8fca5e7d5b83ca261aa382038fcbf","eager":false,"everDealt":true,"setAside":false,"sitting":{"match":"eed0b5bc3a0b306996bbc1607eb7f7f8","commitment":"a93611dc93156fb863fda568b62906b39b660d96d34e1efeb32b34db38d6b689","pausedBy":null,"stopVotes":[],"marks":[[null,"foe",null],[null,null,null],[null,null,null]],"timeouts":[0,0,0],"overdue":false},"countdown":null,"written":{"revision":74,"length":9}}
JPHGTJ	93	2113642224962	249074cfce93d4d739a0711c64c732bd	{"format":1,"code":"JPHGTJ","nextId":4,"host":1,"choices":{"game":"saboteur","options":{"bounds":"confined","payout":"players","brokenToolsForfeit":false,"rounds":1},"clock":null,"locked":false},"pace":"instant","seats":[{"id":1,"name":"Ann","key":"mDo4QZRiWYsNTReuOrRHVsQPj2WczNxfPR8EcB05fYs","bot":null,"heir":false,"wins":0,"entropy":""},{"id":2,"name":"Bö '李'","key":"zxUoCkoAOEkTzYztJnhK9F5vrfSFF-021c4Xnf7N4ow","bot":null,"heir":false,"wins":0,"entropy":""},{"id":3,"name":"Flint","key":null,"bot":"sharp","heir":false,"wins":1,"entropy":""}],"watchers":[],"seed":"6bf6eda598d8f751f0c43ae70abe604981e1798dfc2097d9b3e34783c761cb06","eager":false,"everDealt":true,"setAside":false,"sitting":{"match":"249074cfce93d4d739a0711c64c732bd","commitment":"989e42d717dbf041a6d31ffa8dbc323fbbefed8a246c5abaf72400ba0c00c0a1","pausedBy":1,"stopVotes":[0],"marks":[[null,"foe",null],[null,null,null],[null,null,null]],"timeouts":[0,0,0],"overdue":false},"countdown":{"key":"249074cfce93d4d739a0711c64c732bd/60000/1 10 0","ms":60000,"left":59977},"written":{"revision":93,"length":9}}
PMBKPH	84	2113642224462	4c4f579c10b408f5a0872649f694a256	{"format":1,"code":"PMBKPH","nextId":6,"host":1,"choices":{"game":"saboteur","options":{"bounds":"confined","payout":"players","brokenToolsForfeit":false,"rounds":3},"clock":null,"locked":false},"pace":"instant","seats":[{"id":1,"name":"Ann","key":"dx2H3e-wiw64YkoI2dhBLoDk723eH1rh7_W9pVEdf0U","bot":null,"heir":false,"wins":0,"entropy":"e815a08842ac84adf646d08cd8f6d0e07dcf2109f2cb19a11a59dfd1881c5ed1"},{"id":2,"name":"Bö '李'","key":"JwH5TyGX_A--ADfoDNZNr39p5R65_DJTHUMSoRaxE0k","bot":null,"heir":false,"wins":1,"entropy":"b6df7f1b421cc15d6f84f787244674b01fffdddd05a06af09e69d14fee47d844"},{"id":3,"name":"Marl","key":null,"bot":"sharp","heir":false,"wins":0,"entropy":""},{"id":4,"name":"Tuff","key":null,"bot":"sharp","heir":false,"wins":0,"entropy":""},{"id":5,"name":"Cinder","key":null,"bot":"sharp","heir":false,"wins":1,"entropy":""}],"watchers":[],"seed":"d705eaabffc6c0a69668d3b6948075396f9b064ae6b2420793315d3b2eebb686","eager":false,"everDealt":true,"setAside":false,"sitting":{"match":"4c4f579c10b408f5a0872649f694a256","commitment":"da86065a830d91248127c60258e547d45fd42f098e1e69bd4ccfaf4760ecc1ca","pausedBy":null,"stopVotes":[],"marks":[[null,null,null,null,null],[null,null,null,null,null],[null,null,null,null,null],[null,null,null,null,null],[null,null,null,null,null]],"timeouts":[0,0,0,0,0],"overdue":false},"countdown":null,"written":{"revision":84,"length":68}}
SZTWZS	176	2113642229372	9644b0d7fc1bf2095f2623ad7979f6a3	{"format":1,"code":"SZTWZS","nextId":5,"host":1,"choices":{"game":"saboteur-2","options":{"bounds":"open","rounds":2},"clock":null,"locked":false},"pace":"instant","seats":[{"id":1,"name":"Ann","key":"4ficsiHHYaSqPp865D8edXSfSEi-HTjIurf4tUEUmis","bot":null,"heir":false,"wins":0,"entropy":""},{"id":2,"name":"Bö '李'","key":"N9MrwN3xQESmz0L40odb2l6x5GaxqA_oDNz84zm1wKs","bot":null,"heir":false,"wins":0,"entropy":""},{"id":3,"name":"Basalt","key":null,"bot":"sharp","heir":false,"wins":0,"entropy":""},{"id":4,"name":"Flint","key":null,"bot":"sharp","heir":false,"wins":1,"entropy":""}],"watchers":[],"seed":"24f311a4f9cf0b4bbfda3b6cb9ecedf20d706463c818a394753e0c8944e7f2e1","eager":false,"everDealt":true,"setAside":false,"sitting":{"match":"9644b0d7fc1bf2095f2623ad7979f6a3","commitment":"857064f4b1f559ae44449a19f3a89552541af3a18adcf0a95fe2520f6f0da4db","pausedBy":null,"stopVotes":[],"marks":[[null,"foe",null,null],[null,null,null,null],[null,null,null,null],[null,null,null,null]],"timeouts":[0,0,0,0],"overdue":false},"countdown":null,"written":{"revision":176,"length":13}}
TKBNRT	50	2113642222008	54fcfb04c2207f505b399ceec2360cc4	{"format":1,"code":"TKBNRT","nextId":5,"host":1,"choices":{"game":"powder-keg","options":{"rounds":4},"clock":null,"locked":false},"pace":"instant","seats":[{"id":1,"name":"Ann","key":"Yf2A28On7h1-mSNWcIhsj65-9D0ZhOdGIulnR4opd9s","bot":null,"heir":false,"wins":1,"entropy":""},{"id":2,"name":"Bö '李'","key":"3KFPGs7w9TZ9AGFjnhNUdyALENOm1Xansb0YnRfFIOM","bot":null,"heir":false,"wins":1,"entropy":""},{"id":3,"name":"Ochre","key":null,"bot":"steady","heir":false,"wins":0,"entropy":""},{"id":4,"name":"Flint","key":null,"bot":"steady","heir":false,"wins":0,"entropy":""}],"watchers":[],"seed":"2aac4ddd05b61fd649e6fea505c29a76544312b7eb408af56d55345e234f33ac","eager":false,"everDealt":true,"setAside":false,"sitting":{"match":"54fcfb04c2207f505b399ceec2360cc4","commitment":"65be1e69b4f82945a9f4c1729112cfce9f79994af257fd43d5b6701fe0acf52f","pausedBy":null,"stopVotes":[],"marks":[[null,"foe",null,null],[null,null,null,null],[null,null,null,null],[null,null,null,null]],"timeouts":[0,0,0,0],"overdue":false},"countdown":null,"written":{"revision":50,"length":13}}
SZXSFM	268	2113642229270	e86d1131f43bd895960cc0e8a907c367	{"format":1,"code":"SZXSFM","nextId":3,"host":1,"choices":{"game":"dark-cave","mods":["lower-deeps","short-shift"],"options":{"lindworm":"turn","vein":"choice","freshAxe":true},"clock":null,"locked":false},"pace":"instant","seats":[{"id":1,"name":"Ann","key":"uXlhUTVI5fur98Pc3elW50tCq0ioUNz5jL4L-7p4sqY","bot":null,"heir":false,"wins":0,"entropy":"a0a0ea3718730e7f6838659dfca611bd22281c7664e8388444a34fb6a3f4ae74"},{"id":2,"name":"Bö '李'","key":"9YBy0LGwi1H8u4esFMa_sgU8mKRpTR69805_gfEo7rA","bot":null,"heir":false,"wins":0,"entropy":"2abef82554d4fc49d833b4aeee3a59171736f1e5df800a4e678afe1b15ee9b1a"}],"watchers":[],"seed":"b7c7196b57a631391146d466b8ed9b72ae05dc2ad27d6320721a9afc41b84b66","eager":false,"everDealt":true,"setAside":false,"sitting":{"match":"e86d1131f43bd895960cc0e8a907c367","commitment":"5be92da78a132371d134307d75e7077f222fa82acfada844e8e490ca66813594","pausedBy":null,"stopVotes":[],"marks":[[null,null],[null,null]],"timeouts":[0,0],"overdue":false},"countdown":null,"written":{"revision":268,"length":257}}
JSGPTS	211	2113642231013	0fd5a58d1a7fe042506e7250b86dfcf9	{"format":1,"code":"JSGPTS","nextId":4,"host":1,"choices":{"game":"dark-cave","options":{"lindworm":"turn","vein":"choice","freshAxe":true},"clock":300,"locked":false},"pace":"instant","seats":[{"id":1,"name":"Ann","key":"6dmIorrKEypZiTmnWSd4dXA0nAbW0GPAStPCneJ8fF4","bot":null,"heir":false,"wins":0,"entropy":""},{"id":2,"name":"Bö '李'","key":"bqBMFUAZjUdvs6HJKz1_IfZ2fsbaJ5xzzULXgufQkf0","bot":null,"heir":false,"wins":1,"entropy":""},{"id":3,"name":"Ochre","key":null,"bot":"sharp","heir":false,"wins":1,"entropy":""}],"watchers":[],"seed":"a2bcb8ec47fa00b7c055f013843bea18420bc1bf29fcc582c0c0632ec1089555","eager":false,"everDealt":true,"setAside":false,"sitting":{"match":"0fd5a58d1a7fe042506e7250b86dfcf9","commitment":"5ee5560a553f1393857bf3fff33381287bddb3e054e3c9762837966311ddaf18","pausedBy":null,"stopVotes":[],"marks":[[null,"foe",null],[null,null,null],[null,null,null]],"timeouts":[0,0,0],"overdue":false},"countdown":{"key":"0fd5a58d1a7fe042506e7250b86dfcf9/300000/4 0","ms":300000,"left":298868},"written":{"revision":211,"length":9}}
FWPJGT	283	2113642231588	fb542df1597a12d1731adfc0d1505d96	{"format":1,"code":"FWPJGT","nextId":4,"host":1,"choices":{"game":"dark-cave","mods":["short-shift"],"options":{"lindworm":"turn","vein":"choice","freshAxe":true},"clock":null,"locked":false},"pace":"instant","seats":[{"id":1,"name":"Ann","key":"LNyW_gHFJZdK5w32Cntj1M9SHjJkR6PP1KLxQJ-GgrA","bot":null,"heir":false,"wins":1,"entropy":""},{"id":2,"name":"Bö '李'","key":"4p06wgdGEEDTE-7z3fMTo2uabMJvlJXl_qm-kiuLtJE","bot":null,"heir":false,"wins":1,"entropy":""},{"id":3,"name":"Basalt","key":null,"bot":"sharp","heir":false,"wins":1,"entropy":""}],"watchers":[],"seed":"d3df61625a41cee9d76479b61a9f13c8545a595d682d6c022f27b30209928987","eager":false,"everDealt":true,"setAside":false,"sitting":{"match":"fb542df1597a12d1731adfc0d1505d96","commitment":"e1a3401a7b17917273179ff0a646be0c2a940bd264c82ee65335f00766027664","pausedBy":null,"stopVotes":[],"marks":[[null,"foe",null],[null,null,null],[null,null,null]],"timeouts":[0,0,0],"overdue":false},"countdown":null,"written":{"revision":283,"length":10}}
ZZZXGT	115	2113642226139	90e1e1143d4a95628ee3c329ec16a5d1	{"format":1,"code":"ZZZXGT","nextId":4,"host":1,"choices":{"game":"caverns","mods":["wrong-cellar"],"options":{"events":true,"deadly":false,"quest":false,"adventure":null,"windows":"short"},"clock":null,"locked":false},"pace":"instant","seats":[{"id":1,"name":"Ann","key":"aB6dJk2brHX3wBwKM7ir-iR4Zt_P9BfRr0M7TV9wfhU","bot":null,"heir":false,"wins":0,"entropy":""},{"id":2,"name":"Bö '李'","key":"AHW1WhrQwe0XDI3MsulRRAZA0cjTDcr9EdX9idpdz6k","bot":null,"heir":false,"wins":0,"entropy":""},{"id":3,"name":"Basalt","key":null,"bot":"sharp","heir":false,"wins":1,"entropy":""}],"watchers":[],"seed":"efe8306605e89ac660eb6444823d970e09e3915f7784f2bc2bc24949878b5eba","eager":false,"everDealt":true,"setAside":false,"sitting":{"match":"90e1e1143d4a95628ee3c329ec16a5d1","commitment":"7b2bd05326e53275b30ae14e6074089a03b309642c5095e17831c39b6fb35cc5","pausedBy":null,"stopVotes":[],"marks":[[null,"foe",null],[null,null,null],[null,null,null]],"timeouts":[0,0,0],"overdue":false},"countdown":null,"written":{"revision":115,"length":9}}
BBXJFB	555	2113642237475	7a0905cf1abda2653d93e6eeb048ab76	{"format":1,"code":"BBXJFB","nextId":4,"host":1,"choices":{"game":"caverns","options":{"events":true,"deadly":false,"quest":false,"adventure":null,"windows":"short"},"clock":null,"locked":false},"pace":"instant","seats":[{"id":1,"name":"Ann","key":"b-JXRPMEmB3PEZI7gW-FUHoc9l5IX_DpFPG92PJuhFk","bot":null,"heir":false,"wins":0,"entropy":""},{"id":2,"name":"Bö '李'","key":"OroRckyxfUtyqH_Rl6kEvKeSrXe5G_pTmaIj8PtJMLc","bot":null,"heir":false,"wins":0,"entropy":""},{"id":3,"name":"Slate","key":null,"bot":"sharp","heir":false,"wins":1,"entropy":""}],"watchers":[],"seed":"ad7b139455a08237894aed2143972e8db6cceeb5155536cc10d569a0387d837d","eager":false,"everDealt":true,"setAside":false,"sitting":{"match":"7a0905cf1abda2653d93e6eeb048ab76","commitment":"1639ab6a942db0a99850237fd4dd2808bde453bb7163dad89962e4ef735cc1a1","pausedBy":null,"stopVotes":[],"marks":[[null,"foe",null],[null,null,null],[null,null,null]],"timeouts":[0,0,0],"overdue":false},"countdown":null,"written":{"revision":555,"length":21}}
KGFZBS	575	2113642238004	82f7257682172a3e9d415d03351ee56c	{"format":1,"code":"KGFZBS","nextId":4,"host":1,"choices":{"game":"caverns","options":{"events":true,"deadly":false,"quest":false,"adventure":"last-lantern","windows":"short"},"clock":null,"locked":false},"pace":"instant","seats":[{"id":1,"name":"Ann","key":"-gSKXTYBYZ7vNSx_l1Iv3nL2TZjxhaCmP5UMVakvZfc","bot":null,"heir":false,"wins":0,"entropy":""},{"id":2,"name":"Bö '李'","key":"YNJS1SbRXoumZ3vInObC_FfHMopZ-S-dvGaGMOMs3DM","bot":null,"heir":false,"wins":0,"entropy":""},{"id":3,"name":"Cobalt","key":null,"bot":"sharp","heir":false,"wins":0,"entropy":""}],"watchers":[],"seed":"fa11767bdfd58245a6fdef03548976e615d686e753b633443551cd8b8b69dd79","eager":false,"everDealt":true,"setAside":false,"sitting":{"match":"82f7257682172a3e9d415d03351ee56c","commitment":"25b84492fa87c59594bcbe7130ab5936072e7370d300b72a7aba7c8938e83360","pausedBy":null,"stopVotes":[],"marks":[[null,"foe",null],[null,null,null],[null,null,null]],"timeouts":[0,0,0],"overdue":false},"countdown":null,"written":{"revision":575,"length":51}}
\.


--
-- Name: chat chat_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chat
    ADD CONSTRAINT chat_pkey PRIMARY KEY (code, number);


--
-- Name: claims claims_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.claims
    ADD CONSTRAINT claims_pkey PRIMARY KEY (match_id, number);


--
-- Name: matches matches_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (id);


--
-- Name: moves moves_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.moves
    ADD CONSTRAINT moves_pkey PRIMARY KEY (match_id, number);


--
-- Name: probe probe_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.probe
    ADD CONSTRAINT probe_pkey PRIMARY KEY (id);


--
-- Name: schema_version schema_version_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.schema_version
    ADD CONSTRAINT schema_version_pkey PRIMARY KEY (version);


--
-- Name: tables tables_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_pkey PRIMARY KEY (code);


--
-- Name: matches_by_expiry; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX matches_by_expiry ON public.matches USING btree (expires_at);


--
-- Name: tables_by_expiry; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tables_by_expiry ON public.tables USING btree (expires_at);


--
-- Name: chat chat_code_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chat
    ADD CONSTRAINT chat_code_fkey FOREIGN KEY (code) REFERENCES public.tables(code) ON DELETE CASCADE;


--
-- Name: claims claims_match_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.claims
    ADD CONSTRAINT claims_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id) ON DELETE CASCADE;


--
-- Name: moves moves_match_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.moves
    ADD CONSTRAINT moves_match_id_fkey FOREIGN KEY (match_id) REFERENCES public.matches(id) ON DELETE CASCADE;


--
-- PostgreSQL database dump complete
--

\unrestrict ka40ZhFDaQlLXLhiN6fWvP8A44kKPnLPx3ZJ4DjB40oFs71ewHQ5lVObVA4mFQC

