// Finds patterns and terms by name, in any language or script, the closest matches first.

// Each word is one character, then the variants that match it: traditional, Japanese and regional.
const VARIANTS = `
  万萬 东東 两兩両 于於 亲親 仪儀 会會 准準 凑湊 单單単 双雙 发發発 台臺枱檯 叽嘰 吃喫 后後 听聽聴
  呖嚦 和胡糊 响響 国國 场場 墙牆 头頭 宝寶 对對対 将將 岭嶺 带帶帯 幺么麼 庄莊荘 开開 张張 归歸
  悬懸 战戰戦 托託 抢搶槍枪 拔抜 拦攔 捞撈 损損 数數 断斷 无無 时時 杠槓 条條 杯盃 标標 气氣気 汉漢
  湾灣 满滿満 灯燈 点點 烧燒焼 独獨 猪豬 环環 癞癩 盘盤 码碼 种種 筹籌 红紅 纯純 组組 绝絕 绿綠緑
  罗羅 罚罰 翻飜 节節 荣榮栄 莲蓮 见見 规規 计計 诈詐 财財 贯貫 赏賞 车車 轮輪 输輸 边邊辺 过過 进進
  连連 邻鄰隣 里裏裡 钓釣吊 钩鉤鈎 钱錢 铳銃 铺鋪 错錯 门門 顶頂 顺順 风風 飞飛 饼餅 马馬 骑騎 鱼魚
  鸡雞 齐齊 龙龍竜 几幾 闲閒 击擊 奖獎 动動 转轉 亚亞 烟煙 囱囪 鸟鳥 冲沖衝 炮砲`;

const STANDARD = new Map(
  VARIANTS.trim()
    .split(/\s+/)
    .flatMap((word) => [...word].map((variant) => [variant, word[0]])),
);

/**
 * Case, width, accents, punctuation and variant characters make no difference.
 * @param {string} text
 * @returns {string[]} its words
 */
function wordsOf(text) {
  const plain = text.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "");
  const standard = [...plain].map((character) => STANDARD.get(character) ?? character).join("");
  return standard.replaceAll("honor", "honour").match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** @param {HTMLElement} element */
const namesOf = (element) => (element.dataset.names ?? "").split("|").map(wordsOf);

/**
 * How well an element matches: 0 is best, and -1 is not at all.
 * @param {string[]} query its words
 * @param {HTMLElement} element
 */
function closeness(query, element) {
  const joined = query.join("");
  const names = namesOf(element);
  const described = [...element.querySelectorAll("[data-searched]")];
  const everything = [...names, ...described.map((part) => wordsOf(part.textContent ?? ""))];
  const tests = [
    () => names[0].join("") === joined,
    () => names.some((name) => name.join("") === joined),
    () => names.some((name) => query.every((word) => name.includes(word))),
    () => names.some((name) => name.join("").startsWith(joined)),
    () => names.some((name) => name.join("").includes(joined)),
    () => query.every((word) => everything.some((words) => words.join(" ").includes(word))),
  ];
  return tests.findIndex((passes) => passes());
}

/**
 * The elements that match, exact names first; with no query, all of them. Each has its names in
 * `data-names`, joined by "|" with the one shown first. Text marked `data-searched` matches last.
 * @template {HTMLElement} Entry
 * @param {string} query
 * @param {Entry[]} elements
 * @returns {Entry[]}
 */
export function search(query, elements) {
  const words = wordsOf(query);
  if (!words.length) return elements;
  const found = elements
    .map((element) => ({ element, rank: closeness(words, element) }))
    .filter(({ rank }) => rank >= 0)
    .sort((first, second) => first.rank - second.rank)
    .map(({ element }) => element);
  if (found.length) return found;
  // Players run names together, as in 清七对, so look for the names inside the query.
  const joined = words.join("");
  return elements.filter((element) =>
    namesOf(element).some((name) => name.join("").length > 1 && joined.includes(name.join(""))),
  );
}
