import type { Random } from "../../model/random.js";
import { ATTRACTION_TYPES, type Term, term } from "../../model/travel/vocabulary.js";
import { named, type SightKind } from "./lexicon.js";

type Row = readonly [
  en: string,
  zh: string,
  type: keyof typeof ATTRACTION_TYPES,
  hours: SightKind["hours"],
  ticket: number,
  freeShare: number,
  minHours: number,
  maxHours: number,
  aboutEn: string,
  aboutZh: string,
];

/** What may be said of any sight of a type. None speaks of hours, prices or anything else that a plan rests on. */
// biome-ignore format: one row to a line
const REMARKS: Readonly<Record<keyof typeof ATTRACTION_TYPES, readonly Term[]>> = {
  history: [
    term("It was last restored in *.", "*年经过整体修缮。"),
    term("It has been a protected site since *.", "*年被列为保护单位。"),
    term("Volunteer guides have shown visitors round since *.", "自*年起有志愿者为游客讲解。"),
    term("Local schools have used it for history lessons since *.", "自*年起成为本地学校的研学基地。"),
    term("A room of old city photographs was added in *.", "*年增设了城市老照片陈列室。"),
  ],
  nature: [
    term("Its paths were relaid for wheelchairs in *.", "*年改建了无障碍步道。"),
    term("Native plants have been brought back since *.", "自*年起陆续补种本土植物。"),
    term("A nature trail for children was added in *.", "*年增设了儿童自然课堂。"),
    term("It has been popular with photographers since it was enlarged in *.", "*年扩建后深受摄影爱好者喜爱。"),
  ],
  art: [
    term("It was founded by a group of local artists in *.", "*年由一群本地艺术家创办。"),
    term("A collector's gift doubled its holdings in *.", "*年获藏家捐赠，藏品增加了一倍。"),
    term("It has shown young artists' work since *.", "自*年起持续展出青年艺术家的作品。"),
    term("Its bookshop and cafe date from *.", "*年增设了艺术书店和咖啡座。"),
  ],
  landmark: [
    term("It was renovated in * and is on many of the city's postcards.", "*年翻新，常见于本地明信片。"),
    term("Residents voted it a symbol of the city in *.", "*年被市民评为城市名片。"),
    term("It became widely known through a film made in *.", "因*年的一部电影而广为人知。"),
    term("The streets round it were closed to cars in *.", "周边街道于*年改为步行区。"),
  ],
  themePark: [
    term("It opened in * and draws families from the whole region.", "*年开业，吸引着周边各地的家庭游客。"),
    term("An area for small children was added in *.", "*年增设了低龄儿童区。"),
    term("It doubled in size in *.", "*年扩建后面积增加了一倍。"),
  ],
  leisure: [
    term("It has been a local favourite since *.", "自*年起便是本地人爱去的地方。"),
    term("It has hosted a summer festival since *.", "自*年起每年举办夏日游园会。"),
    term("It was refurbished in * and is popular with families.", "*年翻新后很受家庭游客欢迎。"),
    term("It drew few tourists until a television series was shot here in *.", "*年因电视剧在此取景而走红。"),
  ],
};

/** The kind's own sentence, and one that sets this sight apart from the others of its kind. */
export function describeSight({ description, remarks }: SightKind, random: Random): Term {
  const year = String(random.integer(1995, 2023));
  const remark = named(random.pick(remarks), term(year, year));
  // The official harness ends an English description with a full stop of its own, and a Chinese one with none.
  return term(`${description.en} ${remark.en.slice(0, -1)}`, `${description.zh}${remark.zh}`);
}

function sight([en, zh, type, hours, ticket, freeShare, min, max, aboutEn, aboutZh]: Row): SightKind {
  const description = term(aboutEn, aboutZh);
  return {
    pattern: term(en, zh),
    type: ATTRACTION_TYPES[type],
    description,
    remarks: REMARKS[type],
    ticket,
    freeShare,
    hours,
    visitHours: [min, max],
  };
}

// biome-ignore format: one row to a line
const ANYWHERE: readonly Row[] = [
  ["* Folk Museum", "*民俗博物馆", "history", "museum", 30, 0.3, 1.5, 2.5, "Tools, costumes and furnished rooms show how local families once lived.", "以老物件、服饰和复原场景展示本地人家的旧日生活。"],
  ["* Museum of Ceramics", "*陶瓷博物馆", "history", "museum", 40, 0.2, 1.5, 2.5, "Pottery and porcelain from many centuries, with a working kiln room.", "收藏历代陶瓷器，并设有可参观的烧制工坊。"],
  ["* Museum of Antiquities", "*文物博物馆", "history", "museum", 30, 0.5, 2, 3, "Twelve halls of bronzes, jades and coins from the whole region.", "十二个展厅陈列着本地区出土的青铜器、玉器和钱币。"],
  ["* Railway Museum", "*铁道博物馆", "history", "museum", 40, 0.2, 2, 3, "Engines and carriages of every age fill the sheds of an old depot.", "旧机务段的车库里停满了各个年代的机车和车厢。"],
  ["* Museum of Fine Arts", "*艺术博物馆", "art", "museum", 50, 0.3, 2, 3, "Paintings and sculpture of ten centuries, on five floors.", "五层展厅陈列着跨越千年的绘画与雕塑。"],
  ["* Natural History Museum", "*自然博物馆", "nature", "museum", 35, 0.3, 2, 3, "Dinosaur skeletons, minerals and dioramas of the world's habitats.", "展出恐龙骨架、矿物标本和世界各地的生态场景。"],
  ["* Botanical Garden", "*植物园", "nature", "day", 30, 0, 2, 4, "Glasshouses and seasonal flower beds linked by shaded paths.", "温室与四季花圃由林荫步道相连，适合慢慢游览。"],
  ["* Wetland Park", "*湿地公园", "nature", "day", 35, 0.3, 2, 4, "Boardwalks cross reed beds where water birds feed.", "木栈道穿行于芦苇荡之间，可近距离观赏水鸟。"],
  ["* Forest Park", "*森林公园", "nature", "day", 40, 0.15, 2, 4.5, "Wooded trails climb gently to a lookout over the city.", "林间步道缓缓而上，登上观景台可远眺城区。"],
  ["* Art Museum", "*美术馆", "art", "museum", 50, 0.25, 1.5, 2.5, "A permanent collection of paintings beside changing exhibitions.", "常设绘画馆藏，并定期举办专题展览。"],
  ["* Contemporary Art Center", "*当代艺术中心", "art", "museum", 70, 0, 1.5, 2.5, "Installations and video art in a converted factory.", "由旧厂房改建而成，以装置和影像艺术为主。"],
  ["* Sculpture Garden", "*雕塑园", "art", "day", 25, 0.2, 1, 2.5, "Large outdoor works stand among lawns and ponds.", "大型户外雕塑散布于草坪与水池之间。"],
  ["* Print Workshop", "*版画工坊", "art", "short", 40, 0.1, 1, 2, "A small studio where printmakers show their craft for part of the day.", "小型版画工作室，每天开放半日，可观看现场印制。"],
  ["* Rare Book Library", "*古籍馆", "history", "short", 20, 0.3, 1, 2, "Old books and maps, shown for a few hours a day to spare the paper.", "展出古籍与舆图，为保护纸张每天仅开放数小时。"],
  ["* Textile Museum", "*织绣博物馆", "history", "museum", 30, 0.5, 1.5, 2.5, "Looms, dyes and embroidered robes trace the local cloth trade.", "以织机、染料和刺绣衣袍讲述本地纺织业的变迁。"],
  ["* Memorial Hall", "*纪念馆", "history", "museum", 20, 0.7, 1.5, 2, "Letters and photographs recall the people who built the modern city.", "以书信和老照片纪念近代城市的建设者。"],
  ["* Photography Gallery", "*影像馆", "art", "museum", 40, 0.3, 1.5, 2, "Three floors of documentary and landscape photographs.", "三层展厅陈列纪实与风光摄影作品。"],
  ["* Butterfly House", "*蝴蝶馆", "nature", "museum", 45, 0, 1.5, 2, "Tropical butterflies fly free among ferns and orchids.", "热带蝴蝶在蕨类与兰花之间自由飞舞。"],
  ["* Planetarium", "*天文馆", "landmark", "museum", 50, 0, 1.5, 2.5, "A silver dome with star shows and a hall of meteorites.", "银色穹顶下设有天象厅和陨石展厅。"],
  ["* Science Center", "*科技馆", "leisure", "museum", 45, 0.3, 2, 3.5, "Hands-on exhibits on light, sound and machines.", "以声、光和机械为主题的互动展项老少皆宜。"],
  ["* Puppet Theater", "*木偶剧场", "leisure", "short", 60, 0, 1, 2, "A small troupe plays old tales and shows how its puppets are carved.", "小剧团演出传统故事，并展示木偶的雕刻过程。"],
  ["* Night Market", "*夜市", "leisure", "night", 0, 1, 1, 2, "Rows of stalls sell grilled snacks, sweets and trinkets.", "成排的摊位售卖烤串、甜品和各色小玩意。"],
  ["* Square", "*广场", "landmark", "open", 0, 1, 0.5, 1.5, "A broad square with fountains, busy from morning until late.", "开阔的城市广场，设有喷泉，从早到晚都很热闹。"],
  ["* Observation Tower", "*观光塔", "landmark", "evening", 110, 0, 1, 2, "A glass-walled deck with a view of the whole skyline.", "高空观景层四面通透，可俯瞰城市天际线。"],
  ["* Adventure Park", "*欢乐世界", "themePark", "evening", 230, 0, 3, 6, "Roller coasters, family rides and a daily parade.", "拥有过山车和多种亲子项目，每天都有巡游表演。"],
  ["* Ocean World", "*海洋世界", "themePark", "day", 170, 0, 2.5, 4.5, "An aquarium park with a walk-through tunnel and a penguin house.", "海洋主题乐园，设有海底隧道和企鹅馆。"],
];

// biome-ignore format: one row to a line
const CHINA: readonly Row[] = [
  ["* Temple", "*寺", "history", "day", 25, 0.1, 1, 2.5, "A quiet Buddhist temple with timber halls and old ginkgo trees.", "清幽的佛教寺院，木构殿宇间古银杏参天。"],
  ["* Academy", "*书院", "history", "museum", 35, 0.1, 1.5, 2.5, "The lecture halls, library and stone tablets of a classical academy.", "传统书院，保留有讲堂、藏书楼和历代碑刻。"],
  ["* Guild Hall", "*会馆", "history", "museum", 25, 0.2, 1.5, 2, "Travelling merchants once met in these courtyards, round a carved stage.", "旧时客商聚会之所，院中有一座雕花戏台。"],
  ["* Calligraphy Gallery", "*书画院", "art", "museum", 25, 0.5, 1.5, 2, "Scrolls and ink rubbings by the region's masters.", "陈列本地名家的书画立轴与碑帖拓片。"],
  ["* Drum Tower", "*鼓楼", "landmark", "museum", 20, 0.1, 0.5, 1.5, "A timber tower on a brick base, whose drums once told the hours.", "砖台之上的木构楼阁，旧时在此击鼓报时。"],
  ["* Garden", "*园", "history", "day", 55, 0, 1.5, 3, "A scholar's garden of rockeries, ponds and covered walkways.", "文人园林，假山、池塘与回廊错落有致。"],
  ["* Pagoda", "*塔", "history", "day", 30, 0, 1, 2, "A seven-storey brick pagoda that visitors may climb.", "七层砖塔，可拾级而上，凭栏远望。"],
  ["* Lake Scenic Area", "*湖景区", "nature", "day", 50, 0.2, 2, 4, "A willow-lined lake with causeways and boats for hire.", "湖畔垂柳成荫，可漫步长堤或泛舟湖上。"],
  ["* Pavilion", "*阁", "landmark", "evening", 45, 0, 1, 2, "A many-eaved pavilion that is lit up after dark.", "飞檐重叠的楼阁，入夜后灯火通明。"],
  ["* Old Street", "*老街", "leisure", "open", 0, 1, 1, 3, "A pedestrian street of snack stalls and craft shops.", "步行老街，两旁遍布小吃摊和手工艺店铺。"],
  ["* Teahouse Theater", "*茶馆剧场", "leisure", "late", 90, 0, 1.5, 2.5, "Tea is served during short performances of local opera.", "可一边品茶，一边欣赏地方戏曲折子戏。"],
  ["* Hot Springs", "*温泉", "leisure", "evening", 160, 0, 2, 4, "Indoor and open-air pools set in a garden.", "园林式温泉，设有室内及露天汤池。"],
];

// biome-ignore format: one row to a line
const ELSEWHERE: readonly Row[] = [
  ["* Fort", "*古堡", "history", "day", 50, 0, 1.5, 3, "Ramparts, cellars and a small display on the city's defences.", "可参观城墙、地窖以及介绍城防历史的小型展览。"],
  ["* House", "*故居", "history", "museum", 35, 0.1, 1.5, 2, "A merchant's home, kept with its original furniture.", "一位商人的旧宅，保留着原有的家具陈设。"],
  ["* History Museum", "*历史博物馆", "history", "museum", 45, 0.2, 1.5, 2.5, "The story of the city, told through maps, models and finds.", "通过地图、模型和出土文物讲述城市的历史。"],
  ["* Clock Tower", "*钟楼", "landmark", "day", 25, 0, 0.5, 1.5, "A narrow stair leads past the clockwork to a rooftop view.", "沿狭窄的楼梯经过大钟机芯，可登顶观景。"],
  ["* Market Hall", "*集市", "leisure", "evening", 0, 1, 1, 2.5, "A covered market of food stalls and craft sellers.", "室内集市，汇集各色小吃摊和手工艺品摊位。"],
  ["* Baths", "*浴场", "leisure", "evening", 100, 0, 2, 3.5, "Warm pools and steam rooms under a tiled dome.", "彩砖穹顶之下设有温水池和蒸汽浴室。"],
];

// biome-ignore format: one row to a line
const OUT_OF_TOWN: readonly Row[] = [
  ["* Mountain", "*山", "nature", "outing", 120, 0, 5.5, 6, "A cable car and a ridge walk link five summits.", "乘索道上山，沿山脊步道可走遍五座山峰。"],
  ["* Gorge", "*大峡谷", "nature", "outing", 110, 0, 5.5, 6, "A one-way trail follows the river past waterfalls, and a shuttle brings walkers back.", "单向步道沿溪而下，途经多处瀑布，终点有摆渡车返回。"],
  ["* Caves", "*溶洞群", "nature", "outing", 100, 0, 4.5, 5, "Guides lead the way through three caves, partly by boat.", "由向导带领穿行三座溶洞，部分路段需乘船。"],
  ["* Nature Reserve", "*自然保护区", "nature", "outing", 70, 0, 5, 5.5, "Rangers take small groups round hides in the marsh and the woods.", "巡护员带领小团游客走访沼泽和林间的观测点。"],
  ["* Archaeological Park", "*考古遗址公园", "history", "outing", 80, 0, 5, 5.5, "The walls, tombs and kilns of a buried town spread over several hills.", "一座古城的城墙、墓葬和窑址散布在数座山丘之间。"],
  ["* Heritage Village", "*古村落", "landmark", "outing", 90, 0, 4.5, 5, "Old hamlets, mills and terraced fields lie along a valley path.", "山谷步道串起几处老村、水磨坊和梯田。"],
  ["* Safari Park", "*野生动物园", "themePark", "outing", 160, 0, 5.5, 6, "A bus crosses the grazing herds' range, and paths lead round the rest.", "乘车穿越散养区，再步行游览其余展区。"],
  ["* Film Studios", "*影视城", "themePark", "outing", 150, 0, 5, 5.5, "Whole streets built for period films, with stunt shows between them.", "为拍摄年代戏搭建的整片街区，其间穿插特技表演。"],
  ["* Tea Gardens", "*茶山", "nature", "outing", 60, 0, 4.5, 5, "Visitors pick, roast and taste the leaf, and walk the terraces in between.", "可体验采茶、炒茶和品茶，其间漫步层层茶园。"],
  ["* Old Mine", "*矿山公园", "history", "outing", 85, 0, 4.5, 5, "Former miners show the galleries, the wash house and the works village.", "由老矿工带领参观巷道、洗选厂和矿区村落。"],
  ["* Land Art Park", "*大地艺术园", "art", "outing", 90, 0, 5, 5.5, "Sixty works stand in fields and woods along a long circular path.", "六十件作品散落在田野和林间，由一条长长的环线串起。"],
  ["* Scenic Railway", "*观光铁路", "leisure", "outing", 140, 0, 5, 5.5, "A narrow-gauge train climbs through orchards, and waits at each village.", "窄轨小火车穿过果园缓缓上山，每到一村都停车游览。"],
];

export const DAY_TRIPS: readonly SightKind[] = OUT_OF_TOWN.map(sight);
export const CHINESE_SIGHTS: readonly SightKind[] = [...CHINA, ...ANYWHERE].map(sight);
export const WORLD_SIGHTS: readonly SightKind[] = [...ELSEWHERE, ...ANYWHERE].map(sight);
