//# allFunctionsCalledOnLoad
import{Bi as e,Da as t,Ma as n,Na as r,c as i,ji as a,mo as o,o as s}from"./shared-Dc_TN7ne.js";var[c=[],...l]=`variant	moves	en	ja	original
english	9-13	Edinburgh	エディンバラ
english	9-14	Double Corner	ダブルコーナー
english	10-14	Denny	デニー
english	10-15	Kelso	ケルソー
english	11-15	Old Faithful	オールド・フェイスフル
english	11-16	Bristol	ブリストル
english	12-16	Dundee	ダンディー
english	11-15 21-17	Switcher	スイッチャー
english	11-15 22-18	Single Corner	シングルコーナー
english	11-15 23-18	Cross	クロス
english	11-15 24-19	Second Double Corner	セカンド・ダブルコーナー
english	11-15 24-20	Ayrshire Lassie	エアシャー・ラッシー
english	10-15 23-18	Kelso Cross	ケルソー・クロス
english	11-16 23-18	Bristol Cross	ブリストル・クロス
english	11-16 24-19	Paisley	ペイズリー
english	11-15 22-17 15-19	Dyke	ダイク
english	11-15 23-19 9-13	Will o’ the Wisp	ウィル・オ・ザ・ウィスプ
english	11-16 24-20 16-19	Bristol	ブリストル
english	11-15 23-19 9-14 27-23	Defiance	ディファイアンス
english	11-15 23-18 8-11 18-14	Waterloo	ウォータールー
english	11-15 23-19 8-11 22-17 4-8	Old Fourteenth	オールド・フォーティーンス
english	11-15 23-19 8-11 22-17 11-16	Glasgow	グラスゴー
english	11-15 23-19 8-11 22-17 9-13	Laird and Lady	レアード・アンド・レディ
english	11-15 23-19 8-11 22-17 3-8	Alma	アルマ
english	11-15 23-19 9-14 22-17 5-9	Fife	ファイフ
english	11-15 23-19 9-14 22-17 6-9	Souter	スーター
english	11-15 23-19 9-14 22-17 7-11	Whilter	ウィルター
english	11-15 22-17 8-11 17-13 15-18	Maid of the Mill	メイド・オブ・ザ・ミル
english	9-13 22-18 6-9	Dreaded Edinburgh	ドレッデッド・エディンバラ
english	9-13 22-18 10-14	Inferno	インフェルノ
english	9-13 22-18 11-15	Edinburgh Single	エディンバラ・シングル
english	9-13 22-18 11-16	Wilderness I	ウィルダネス I
english	9-13 23-18 11-16	Wilderness II	ウィルダネス II
english	9-13 24-20 11-16	Twilight Zone	トワイライト・ゾーン
english	9-13 24-20 12-16	Dundee Barred	ダンディー・バード
english	9-14 23-18 14x23	Double Cross	ダブル・クロス
english	9-14 23-19 10-15	Rattlesnake	ラトルスネーク
english	10-14 22-17 9-13	Black Hole	ブラックホール
english	10-14 22-17 11-16	Gemini I	ジェミニ I
english	10-14 22-18 7-10	Fraser’s Inferno	フレイザーズ・インフェルノ
english	10-14 22-18 12-16	White Doctor	ホワイト・ドクター
english	10-14 23-19 7-10	Diabolical Denny	ダイアボリカル・デニー
english	10-15 21-17 7-10	Octopus	オクトパス
english	10-15 21-17 9-13	Tyne	タイン
english	10-15 22-17 9-14	Nutcracker	ナットクラッカー
english	10-15 22-17 15-19	Skull-Cracker	スカル・クラッカー
english	10-15 23-19 11-16	Gemini II	ジェミニ II
english	11-16 21-17 7-11	Octopus	オクトパス
english	11-16 21-17 10-14	Shark	シャーク
english	11-16 22-18 10-15	Cheetah	チーター
english	11-16 23-19 16x23	Black Widow	ブラック・ウィドウ
english	12-16 24-20 10-15	Skunk	スカンク
russian	c3-d4 b6-a5 d4-c5	Kol	コル	Кол
russian	c3-d4 b6-a5 d4-c5 d6xb4 a3xc5 f6-g5 b2-c3 g7-f6 g3-h4 g5-f4 e3xg5 h6xf4	Double Kol	ダブル・コル	Двойной кол
russian	c3-d4 d6-c5 b2-c3 f6-g5 c3-b4 g5-h4 b4xd6 e7xc5	City Game	シティ・ゲーム	Городская партия
russian	c3-d4 d6-c5 d2-c3 f6-g5 g3-h4 g5-f4 e3xg5 h6xf4	City Game Declined	シティ・ゲーム拒否形	Отказанная городская партия
russian	c3-d4 d6-c5 b2-c3 e7-d6	Old Game	オールド・ゲーム	Старая партия
russian	c3-d4 d6-c5 b2-c3 c7-d6 c3-b4 b6-a5 d4xb6 a5xc7	Otygrysh	オティグリシ	Отыгрыш
russian	c3-d4 d6-c5 b2-c3 c7-d6 c3-b4 f6-e5 d4xf6 g7xe5	Otygrysh Declined	オティグリシ拒否形	Отказанный отыгрыш
russian	c3-d4 d6-e5 b2-c3 e7-d6 e3-f4	Crossroads	十字路	Перекрёсток
russian	c3-d4 d6-e5 b2-c3 e7-d6 g3-h4	Reversed Crossroads	逆十字路	Обратный перекрёсток
russian	c3-d4 d6-e5 g3-f4	Fork	フォーク	Вилочка
russian	c3-d4 f6-e5	Romanychev Game	ロマヌイチェフ定跡	Игра Романычева
russian	c3-d4 f6-e5 d4xf6 g7xe5 a3-b4	Fatal Opening	破滅の序盤	Гибельное начало
russian	c3-d4 f6-g5 g3-f4 g7-f6 b2-c3 h8-g7	Centre Game	センター・ゲーム	Центральная партия
russian	c3-d4 f6-g5 b2-c3 g7-f6 a1-b2 d6-c5 g3-h4	Medkov Game	メドコフ定跡	Игра Медкова
russian	c3-d4 f6-g5 b2-c3 g5-h4 c3-b4 d6-e5 d4xf6 g7xe5	Kogan Game	コーガン定跡	Игра Когана
russian	c3-d4 f6-g5 b2-c3 g5-h4 c3-b4 h6-g5	Kiev Defence	キエフ・ディフェンス	Киевская защита
russian	c3-d4 f6-g5 b2-c3 g7-f6 c3-b4 b6-a5 d4-c5	Leningrad Defence	レニングラード・ディフェンス	Ленинградская защита
russian	c3-d4 b6-c5 d4xb6 a7xc5	New Opening	ニュー・オープニング	Новое начало
russian	c3-d4 f6-g5 d2-c3	Ivashko Opening	イワシコ定跡	Начало Ивашко
russian	c3-d4 h6-g5 g3-h4	Reversed Bodyansky	逆ボジャンスキー定跡	Обратная игра Бодянского
russian	c3-b4 f6-g5 b4-c5	Tychok	ティチョーク	Тычок
russian	c3-b4 f6-g5 b2-c3 g5-f4	Reversed Tychok	逆ティチョーク	Обратный тычок
russian	c3-b4 f6-g5 d2-c3	Blinder Game	ブリンデル定跡	Игра Блиндера
russian	c3-b4 f6-e5 e3-f4 g7-f6 b4-a5 f6-g5 b2-c3 g5xe3 d2xf4	Reversed City Game	逆シティ・ゲーム	Обратная городская партия
russian	c3-b4 f6-e5 g3-h4 e5-f4 e3xg5 h6xf4	Reversed Kol	逆コル	Обратный кол
russian	c3-b4 f6-g5 g3-f4 g7-f6 b2-c3 b6-c5 b4-a5 g5-h4 c3-b4 f6-g5	Kosyak	コシャーク	Косяк
russian	c3-b4 f6-g5 g3-f4 g7-f6 b2-c3 f6-e5 a1-b2	Reversed Kosyak	逆コシャーク	Обратный косяк
russian	c3-b4 f6-e5 e3-f4 e7-f6 b4-a5 f6-g5 f2-e3 g5-h4 g1-f2	Blind Game	ブラインド・ゲーム	Слепая партия
russian	a3-b4 b6-a5 b2-a3	Bodyansky Game	ボジャンスキー定跡	Игра Бодянского
russian	g3-h4 b6-a5	Petrov Game	ペトロフ定跡	Игра Петрова
russian	g3-f4 f6-e5 h2-g3	Kaulen Game	カウレン定跡	Игра Каулена
russian	g3-f4 f6-e5 c3-d4	Reversed Fork	逆フォーク	Обратная вилочка
russian	e3-f4 f6-g5 d2-e3	Bobrov Game	ボブロフ定跡	Игра Боброва
russian	e3-f4 f6-g5 c3-b4	Shmulyan Game	シュムリヤン定跡	Игра Шмульяна
russian	e3-d4	Filippov Game	フィリッポフ定跡	Игра Филиппова
international	32-28 19-23	Symmetrical variation	シンメトリー形
international	32-28 18-23	Chefneux opening	シェフヌー定跡
international	32-28 18-23 33-29 23x32 37x28 20-25	The Fox	フォックス`.split(/\r?\n/).map(e=>e.split(`	`)),u=l.map(([e=``,t=``,...n])=>({variant:e,moves:t.split(` `),names:Object.fromEntries(c.slice(2).map((e,t)=>[e,n[t]]))})),d=3,f=20;async function p(e){let{start:r}=t(e),i=new Map;for(let t of u.filter(t=>t.variant===e))i.size%d===0&&await a(),i.set(n({variant:e,fen:r,moves:t.moves}).position.fen,t);return i}var m=new Map;function h(e){let t=m.get(e)??p(e);return m.set(e,t),t}async function g(o,c){let{start:l}=t(o);if(c!==l&&i(o,l)){for(let[t,i]of e.flatMap(s).entries())if(t%f===0&&await a(),r({variant:o,fen:l,moves:i}).at(-1)?.after===c)return v(await h(o),n({variant:o,fen:l,moves:i}),1/0)}}function _(e){return e?.names[o()]||(e?.names.en??``)}function v(e,{fen:t,routes:n},r){let i=[t,...n.slice(0,r).map(e=>e.after)];return e.get(i.findLast(t=>e.has(t)))}export{v as a,_ as i,g as n,h as r,u as t};