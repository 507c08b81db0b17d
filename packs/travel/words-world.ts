import { BRANDS, term } from "../../model/travel/vocabulary.js";
import { cuisine, type Lexicon, terms } from "./lexicon.js";
import { WORLD_SIGHTS } from "./sights.js";

/** Plain names that could be translations from any language, for cities outside China. */
export const WORLD_WORDS: Lexicon = {
  streets: terms(
    `Market Street|市场街, Park Avenue|公园大道, Mill Lane|磨坊巷, Garden Road|花园路, University Avenue|大学大道,
    Fountain Street|喷泉街, Theater Street|剧院街, Orchard Road|果园路, Bridge Street|大桥街, Liberty Avenue|自由大道,
    Library Lane|图书馆巷, Weavers Lane|织工巷, Hill Road|山丘路, Exchange Street|交易所街, Potters Lane|陶匠巷,
    Union Avenue|联合大道, Spring Road|泉水路, Observatory Road|天文台路, Arcade Street|拱廊街, Meadow Road|草甸路`,
  ),
  sightNames: terms(
    `Aurora|奥罗拉, Belmont|贝尔蒙特, Castell|卡斯特尔, Delmar|德尔玛, Elara|埃拉拉, Florian|弗洛里安, Galen|盖伦,
    Halden|哈尔登, Isola|伊索拉, Jordana|乔达娜, Kestrel|凯斯特尔, Lumen|卢门, Marlow|马洛, Novara|诺瓦拉, Orion|奥利安,
    Palmer|帕尔默, Quinta|金塔, Rosen|罗森, Solano|索拉诺, Talbot|塔尔博特, Umbria|翁布里亚, Verona|维罗纳,
    Winslow|温斯洛, Alden|奥尔登, Bastian|巴斯蒂安, Corvin|科尔文, Darian|达里安, Everard|埃弗拉德, Fontane|冯塔纳,
    Lorimer|洛里默, Merritt|梅里特, Sorel|索雷尔, Tamsin|塔姆辛, Valen|瓦伦, Ansel|安塞尔, Brenner|布伦纳, Calder|考尔德,
    Dunmore|邓莫尔, Elwood|埃尔伍德, Farrow|法罗, Gresham|格雷沙姆, Hollis|霍利斯, Ingram|英格拉姆, Kendal|肯德尔,
    Linnea|林内亚, Morland|莫兰, Norcott|诺科特, Oriel|奥里尔, Prescott|普雷斯科特, Ravel|拉威尔`,
  ),
  sights: WORLD_SIGHTS,
  houseNames: terms(
    `Anna's|安娜, Marco's|马可, Sofia's|索菲亚, Leo's|利奥, Nina's|妮娜, Omar's|奥马尔, Clara's|克拉拉, Hugo's|雨果,
    Maya's|玛雅, Oscar's|奥斯卡, Blue Door|蓝门, Red Lantern|红灯笼, Copper Pot|铜锅, Olive Tree|橄榄树, Old Mill|老磨坊,
    Little Fox|小狐狸, Green Garden|绿园, Silver Spoon|银匙, Corner|街角, Golden Key|金钥匙, Lemon Tree|柠檬树,
    Two Sisters|两姐妹, Three Bells|三钟, Morning Star|晨星, Half Moon|半月, Fig Leaf|无花果叶, White Stone|白石,
    Long Table|长桌, Courtyard|庭院, Sunflower|向日葵, Swallow|燕子, Saffron|藏红花, Juniper|杜松, Rosemary|迷迭香`,
  ),
  cuisines: [
    cuisine("Local Cuisine|本地菜", 85, "* Kitchen|*厨房, * Tavern|*酒馆, * Dining Room|*餐厅"),
    cuisine("Italian Cuisine|意大利菜", 85, "* Trattoria|*意式餐厅, * Pizzeria|*比萨店"),
    cuisine("French Cuisine|法国菜", 140, "* Bistro|*法式小馆, * Brasserie|*法式餐厅", 0.35),
    cuisine("Japanese Cuisine|日本料理", 115, "* Sushi Bar|*寿司吧, * Ramen|*拉面馆"),
    cuisine("Indian Cuisine|印度菜", 70, "* Curry House|*咖喱屋"),
    cuisine("Middle Eastern Cuisine|中东菜", 60, "* Mezze Bar|*中东小馆"),
    cuisine("Seafood|海鲜", 135, "* Fish House|*海鲜馆", 0.25),
    cuisine("Grill|烧烤", 110, "* Grill|*烤肉馆, * Steakhouse|*牛排馆", 0.35),
    cuisine("Vegetarian|素食", 60, "* Vegetarian Kitchen|*素食馆"),
    cuisine("Light Meals|简餐", 42, "* Cafe|*咖啡馆, * Deli|*熟食店"),
  ],
  chains: [
    { brand: BRANDS.hilton, stars: [4, 4, 5], pattern: term("Hilton *", "*希尔顿酒店") },
    { brand: BRANDS.marriott, stars: [4, 5, 5], pattern: term("Marriott Hotel *", "*万豪酒店") },
  ],
  hotelNames: terms(
    `Meridian|子午线, Linden|菩提, Astor|阿斯特, Belvedere|贝尔维德, Carlton|卡尔顿, Magnolia|玉兰, Regent|摄政, Cedar|雪松,
    Compass|罗盘, Crescent|新月, Laurel|月桂, Atlas|阿特拉斯, Heron|苍鹭, Amber|琥珀, Beacon|灯塔, Willow|垂柳,
    Acacia|金合欢, Horizon|地平线, Ivory|象牙, Lark|云雀`,
  ),
  hotelPatterns: [term("* Guesthouse", "*旅馆"), term("* Hotel", "*酒店"), term("Grand Hotel *", "*大酒店")],
  address: (number, street, area) => term(`${number} ${street.en}, ${area.en}`, `${area.zh}${street.zh}${number}号`),
};
