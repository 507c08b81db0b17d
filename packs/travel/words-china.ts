import { BRANDS, term } from "../../model/travel/vocabulary.js";
import { type Cuisine, cuisine, type Lexicon, named, terms } from "./lexicon.js";
import { CHINESE_SIGHTS } from "./sights.js";

/** Cuisines that are common only at home. */
export const REGIONAL_CUISINES: readonly Cuisine[] = [
  cuisine("Beijing Cuisine|北京菜", 110, "* Roast Duck|*烤鸭店, * Beijing Kitchen|*京味馆"),
  cuisine("Shanghai Cuisine|本帮菜", 110, "* Shanghai Kitchen|*本帮菜馆, * Shanghai Bistro|*上海小馆"),
  cuisine("Zhejiang Cuisine|浙菜", 100, "* Zhejiang Kitchen|*浙菜馆, * Jiangnan Bistro|*江南小馆"),
  cuisine("Huaiyang Cuisine|淮扬菜", 105, "* Huaiyang Kitchen|*淮扬菜馆, * Jiangnan Bistro|*江南小馆"),
  cuisine("Fujian Cuisine|闽菜", 90, "* Fujian Kitchen|*闽菜馆, * Fujian Bistro|*闽味小馆"),
  cuisine("Henan Cuisine|豫菜", 70, "* Henan Kitchen|*豫菜馆, * Braised Noodle House|*烩面馆"),
  cuisine("Hubei Cuisine|湖北菜", 75, "* Hubei Kitchen|*楚菜馆, * Lotus Root Soup House|*藕汤馆"),
  cuisine("Jiangxi Cuisine|赣菜", 65, "* Jiangxi Kitchen|*赣菜馆, * Clay Pot Soup House|*瓦罐汤馆"),
  cuisine("Anhui Cuisine|徽菜", 80, "* Anhui Kitchen|*徽菜馆, * Huizhou Bistro|*徽州小馆"),
  cuisine("Shaanxi Cuisine|陕西菜", 60, "* Shaanxi Kitchen|*陕菜馆, * Paomo House|*泡馍馆"),
  cuisine("Shanxi Cuisine|山西菜", 60, "* Shanxi Kitchen|*晋菜馆, * Sliced Noodle House|*刀削面馆"),
  cuisine("Shandong Cuisine|鲁菜", 85, "* Shandong Kitchen|*鲁菜馆, * Shandong Bistro|*鲁味小馆"),
  cuisine("Northeastern Cuisine|东北菜", 70, "* Northeastern Kitchen|*东北菜馆, * Iron Pot Stew|*铁锅炖"),
  cuisine("Guangxi Cuisine|广西菜", 65, "* Guangxi Kitchen|*桂菜馆, * Guangxi Bistro|*桂味小馆"),
  cuisine("Guizhou Cuisine|贵州菜", 70, "* Guizhou Kitchen|*黔菜馆, * Sour Soup Fish|*酸汤鱼"),
  cuisine("Yunnan Cuisine|云南菜", 75, "* Yunnan Kitchen|*云南菜馆, * Steam Pot Chicken|*汽锅鸡"),
  cuisine("Hainan Cuisine|海南菜", 95, "* Hainan Kitchen|*琼菜馆, * Coconut Chicken|*椰子鸡"),
  cuisine("Northwestern Cuisine|西北菜", 70, "* Northwestern Kitchen|*西北菜馆, * Lamb House|*手抓羊肉馆"),
];

export const CHINESE_WORDS: Lexicon = {
  streets: terms(
    `Zhongshan|中山, Renmin|人民, Jiefang|解放, Jianshe|建设, Wenhua|文化, Heping|和平, Xinhua|新华, Qingnian|青年,
    Youyi|友谊, Shengli|胜利, Huayuan|花园, Xuefu|学府, Yingbin|迎宾, Guangming|光明, Minzhu|民主, Fuxing|复兴,
    Changjiang|长江, Dongfeng|东风, Yuhua|育华, Jinxiu|锦绣, Wenchang|文昌, Yongle|永乐, Tiyu|体育, Keji|科技`,
  ).map((street) => named(term("* Road", "*路"), street)),
  sightNames: terms(
    `Qinglan|青岚, Yunxi|云溪, Chengbi|澄碧, Songyin|松隐, Wenlan|文澜, Cuiping|翠屏, Yingyue|映月, Tingquan|听泉,
    Ruiyun|瑞云, Qingyuan|清远, Jinglan|景澜, Fengming|凤鸣, Hanxiu|涵秀, Yuquan|玉泉, Ziyun|紫云, Lanting|兰汀,
    Yongning|永宁, Chongwen|崇文, Heming|鹤鸣, Jinlin|锦麟, Liuyun|流云, Xinghe|星河, Ningcui|凝翠, Zhaohui|朝晖,
    Huaiyuan|怀远, Shuangqiao|双桥, Mingxi|明溪, Longyin|龙吟, Tonghua|桐华, Wanhe|万和, Zhuxi|竹溪, Lingxiu|灵秀,
    Guanlan|观澜, Jingyun|景云, Bailu|白鹭, Jinsha|金沙, Qixia|栖霞, Wangyue|望岳, Cangyan|苍岩, Bifeng|碧峰,
    Luoyan|落雁, Tianmu|天幕, Qiushui|秋水, Nanping|南屏, Shimen|石门, Huanxi|浣溪, Yuntai|云台, Meiling|梅岭,
    Fenglin|枫林, Chunhui|春晖`,
  ),
  sights: CHINESE_SIGHTS,
  houseNames: terms(
    `Chen's|陈记, Li's|李记, Zhang's|张记, Liu's|刘记, Zhou's|周记, Wu's|吴记, Lin's|林记, Xu's|徐记, Sun's|孙记, He's|何记,
    Old Wang's|老王, Old Yang's|老杨, Fuman|福满, Juxiang|聚香, Hongyun|鸿运, Shunxing|顺兴, Dexing|德兴, Ruyi|如意,
    Yipin|一品, Jiahe|家和, Tongfu|同福, Xinglong|兴隆, Baiwei|百味, Sihai|四海, Xiangyuan|香源, Hefeng|禾丰,
    Jinyue|锦悦, Manting|满庭, Shiwei|拾味, Xunwei|寻味, Linli|邻里, Xiangkou|巷口, Nanmen|南门, Beijie|北街,
    Qingshi|青石, Wugu|五谷, Changle|常乐, Yuelai|悦来, Huanxi|欢喜, Sanhe|三合`,
  ),
  cuisines: [
    cuisine("Sichuan Cuisine|川菜", 75, "* Sichuan Kitchen|*川菜馆, * Sichuan Bistro|*川味小馆"),
    cuisine("Cantonese Cuisine|粤菜", 115, "* Cantonese Restaurant|*粤菜酒家, * Roast Goose House|*烧鹅馆"),
    cuisine("Hunan Cuisine|湘菜", 70, "* Hunan Kitchen|*湘菜馆, * Hunan Bistro|*湘味小馆"),
    cuisine("Hot Pot|火锅", 110, "* Hot Pot|*火锅, * Beef Hot Pot|*牛肉火锅", 0.2),
    cuisine("Barbecue|烧烤", 85, "* Barbecue|*烧烤, * Charcoal Grill|*炭火烤肉", 0.7),
    cuisine("Seafood|海鲜", 160, "* Seafood Restaurant|*海鲜酒楼", 0.25),
    cuisine("Noodles and Dumplings|面点", 30, "* Noodle House|*面馆, * Dumpling House|*饺子馆"),
    cuisine("Home Cooking|家常菜", 50, "* Family Kitchen|*家常菜馆, * Diner|*食堂"),
    cuisine("Vegetarian|素食", 65, "* Vegetarian Kitchen|*素食馆"),
    cuisine("Japanese Cuisine|日本料理", 150, "* Sushi|*寿司, * Izakaya|*居酒屋", 0.4),
    cuisine("Western Food|西餐", 145, "* Steakhouse|*牛排馆", 0.25),
  ],
  chains: [
    { brand: BRANDS.homeInn, stars: [2], pattern: term("Home Inn *", "如家酒店(*店)") },
    { brand: BRANDS.hanting, stars: [2, 2, 3], pattern: term("Hanting Hotel *", "汉庭酒店(*店)") },
    { brand: BRANDS.jinjiang, stars: [2, 2, 3], pattern: term("Jinjiang Inn *", "锦江之星(*店)") },
    { brand: BRANDS.ji, stars: [3, 3, 4], pattern: term("Ji Hotel *", "全季酒店(*店)") },
    { brand: BRANDS.orange, stars: [3, 3, 4], pattern: term("Orange Hotel *", "桔子酒店(*店)") },
    { brand: BRANDS.atour, stars: [4], pattern: term("Atour Hotel *", "*亚朵酒店") },
    { brand: BRANDS.hilton, stars: [4, 5, 5], pattern: term("Hilton *", "*希尔顿酒店") },
    { brand: BRANDS.marriott, stars: [5], pattern: term("Marriott Hotel *", "*万豪酒店") },
  ],
  hotelNames: terms(
    `Yunting|云庭, Jinlan|锦澜, Junyi|君逸, Yueting|悦庭, Huatai|华泰, Ruihe|瑞和, Qinghe|清禾, Lanshan|岚山,
    Jingyue|璟悦, Anqi|安栖, Mingdu|铭都, Hejing|和景, Qiyun|栖云, Shangting|尚庭, Yaju|雅居, Tianrui|天瑞`,
  ),
  hotelPatterns: [term("* Inn", "*客栈"), term("* Hotel", "*酒店"), term("* Grand Hotel", "*大酒店")],
  address: (number, street, area) => term(`${number} ${street.en}, ${area.en}`, `${area.zh}${street.zh}${number}号`),
};
