import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { describeWithShared, SHARED } from "../support/shared.js";
import { imported, sheetXml, workbookOf } from "./support.js";

const SHOPIFY_ROWS = `
trail-jacket-womens,Trail Jacket,"<p>Warm,
and dry</p>",Alder,Jackets,colour,Red,SIZE,M,TJ-1,400,3,80.00,99.00,https://example.com/1.jpg
trail-jacket-womens,,,,,,Blue,,L,TJ-2,400,-1,85.50,,
trail-jacket-womens,,,,,,,,,,,,,,https://example.com/2.jpg
ridge-ski,Ridge,,Birch,Skis,Size,158cm,,,R-1,0,2,400,,
ridge-ski,,,,,,166cm Wide,,,R-2,0,2,410,,
ridge-ski,,,,,,171cm,,,R-3,0,2,,,
peak-ski,Peak,,Birch,Skis,Title,170cm,,,P-1,0,1,390,,
wax,Wax,,Birch,Care,Title,Default Title,,,W-1,50,9,6,,`;

test.each([
  "Handle,Title,Body (HTML),Vendor,Type,Option1 Name,Option1 Value,Option2 Name,Option2 Value,Variant SKU,Variant Grams,Variant Inventory Qty,Variant Price,Variant Compare At Price,Image Src",
  "URL handle,Title,Description,Vendor,Type,Option1 name,Option1 value,Option2 name,Option2 value,SKU,Weight value (grams),Inventory quantity,Price,Compare-at price,Product image URL",
])("Shopify's export: %s", async (header) => {
  const { products, reasons } = await imported(header + SHOPIFY_ROWS);
  const jacket = { name: "Trail Jacket", brand: "Alder", category: "Jackets", target_demographic: "Women" };
  expect(products).toMatchObject([
    { ...jacket, color: "Red", size: "M", price: 80, stock_quantity: 3 },
    { ...jacket, color: "Blue", size: "L", price: 85.5, stock_quantity: 0 },
    { name: "Ridge", price: 400, attribute_units: { size: "cm" } },
    { name: "Ridge", price: 410 },
    { name: "Peak" },
    { name: "Wax" },
  ]);
  expect(products.map(({ attributes }) => attributes)).toEqual([
    undefined,
    undefined,
    { size: 158 },
    { size: 166, size_label: "166cm Wide" },
    { size: 170 },
    undefined,
  ]);
  expect(reasons).toEqual(["row 4: it only adds an image to a product", "row 7: it has no price"]);
});

test("WooCommerce's export", async () => {
  const { products, reasons } =
    await imported(`ID,Type,SKU,Name,Published,Is featured?,Visibility in catalog,Short description,Date sale price ends,Tax status,In stock?,Stock,Weight (kg),Allow customer reviews?,Sale price,Regular price,Categories,Images,Parent,Position,Attribute 1 name,Attribute 1 value(s),Attribute 1 visible,Attribute 1 global,Attribute 2 name,Attribute 2 value(s),Meta: _wpcom_is_markdown
10,variable,hood,Hoodie,1,0,visible,Soft,,taxable,1,,.5,1,,,"Sale, Clothing > Hoodies",https://example.com/a.jpg,,0,Color,"Red, Blue",1,1,Material,Wool,1
11,variation,hood-r,Hoodie - Red,1,0,visible,,,taxable,1,4,,0,40,45,,,hood,1,Color,Red,,1,,,
12,variation,,Hoodie - Blue,1,0,visible,,2020-01-01,taxable,0,,,0,30,45,,,id:10,2,Color,Blue,,1,,,
13,"simple, virtual",song,Salt &amp; Pepper,1,0,visible,,,taxable,1,,,1,,3,Music,,,0,,,,,,,1`);
  expect(products).toMatchObject([
    { name: "Hoodie - Red", category: "Hoodies", color: "Red", price: 40, stock_quantity: 4 },
    { name: "Hoodie - Blue", category: "Hoodies", color: "Blue", price: 45, stock_quantity: 0 },
    { name: "Salt & Pepper", category: "Music", price: 3 },
  ]);
  expect(products.map(({ attributes }) => attributes)).toEqual([
    { weight: 0.5, material: "Wool" },
    { weight: 0.5, material: "Wool" },
    undefined,
  ]);
  expect(reasons).toEqual([expect.stringMatching(/^row 2: it only groups/)]);
});

test("an Amazon flat file, with its three header rows", async () => {
  const text = `TemplateType=fptcustom|Version=2021.0709|Do not change the top 3 rows
Product Type|Seller SKU|Brand Name|Product Name|Product ID|Product ID Type|Standard Price|Quantity|Parentage|Parent SKU|Color|Item Weight|Item Weight Unit Of Measure|Key Product Features
feed_product_type|item_sku|brand_name|item_name|external_product_id|external_product_id_type|standard_price|quantity|parent_child|parent_sku|color_name|item_weight|item_weight_unit_of_measure|bullet_point1
kettle|K|Alder|Steel Kettle|||||Parent|||||Boils fast
kettle|K-1||Steel Kettle, 7" tall|012345678905|UPC|29.99|5|Child|K|Red|1.2|KG|
kettle|K-2||Small Kettle|012345678912|UPC|19.99|5|Child|K|Blue|800|GR|`;
  const { products } = await imported(text.replaceAll("|", "\t"), { file: "flat.txt" });
  expect(products).toMatchObject([
    {
      name: 'Steel Kettle, 7" tall',
      brand: "Alder",
      category: "kettle",
      color: "Red",
      price: 29.99,
      attribute_units: { item_weight: "g" },
    },
    { name: "Small Kettle", brand: "Alder", price: 19.99 },
  ]);
  expect(products.map(({ attributes }) => attributes)).toEqual([{ item_weight: 1200 }, { item_weight: 800 }]);
});

test("a Google Merchant feed", async () => {
  const { products, manifest } =
    await imported(`id,title,description,link,price,sale_price,availability,brand,gtin,condition,google_product_category,product_type,gender,age_group,size,item_group_id,material,shipping_weight
a1,Dune Boot,Sturdy,https://example.com/a,90.00 GBP,75.00 GBP,in_stock,Alder,4006381333931,new,187,Home > Shoes > Boots,male,adult,9,a,"80% leather, 20% rubber",1 kg
b1,Puddle Boot,Small,https://example.com/b,20.00 GBP,,out of stock,Alder,4006381333932,used,187,Home > Shoes > Boots,unisex,kids,3,b,,1 kg`);
  expect(manifest.currency).toEqual({ code: "GBP", symbol: "£" });
  expect(products).toMatchObject([
    {
      price: 75,
      category: "Boots",
      size: "9",
      target_demographic: "Men",
      material_composition: [
        { material: "leather", percentage: 80 },
        { material: "rubber", percentage: 20 },
      ],
    },
    { price: 20, stock_quantity: 0, target_demographic: "Kids" },
  ]);
  expect(products.map(({ attributes }) => attributes)).toEqual([{ condition: "new" }, { condition: "used" }]);
});

test("a Chinese shop's sheet", async () => {
  const { products, reasons } = await imported(`店铺商品导出
序号,宝贝ID,宝贝标题,类目,一口价（元）,销售属性,库存,月销量,发货地,宝贝链接,电池容量
1,612345678901,纯棉男士T恤,男装>T恤,¥59.00,颜色分类:黑色;尺码:XL,120件,1.2万+,浙江 杭州,https://example.com/1,
2,612345678902,快充充电宝,数码>充电宝,"1,299",颜色：白色；功率：22.5W,8,300+,广东深圳,https://example.com/2,20000毫安
,,合计,,"1,358",,,,,,`);
  expect(products).toMatchObject([
    {
      name: "纯棉男士T恤",
      category: "T恤",
      price: 59,
      color: "黑色",
      size: "XL",
      target_demographic: "Men",
      stock_quantity: 120,
      sales_volume: { monthly: 12000 },
      shipping_info: { origin: "Zhejiang" },
    },
    {
      price: 1299,
      color: "白色",
      attribute_units: { 功率: "W", 电池容量: "mAh" },
      shipping_info: { origin: "Guangdong" },
    },
  ]);
  expect(products.map(({ attributes }) => attributes)).toEqual([undefined, { 功率: 22.5, 电池容量: 20000 }]);
  expect(reasons).toEqual(["row 5: it is a total"]);
});

test("Magento's and Squarespace's exports", async () => {
  const magento =
    await imported(`sku,attribute_set_code,product_type,categories,name,product_online,price,qty,additional_attributes
T,Top,configurable,Default Category/Men/Tees,Core Tee,1,20,0,
T-1,Top,simple,"Default Category/Men/Tees,Default Category/Sale",Core Tee-S,1,20.000000,100.0000,"color=Red,size=S,pattern=Solid"`);
  expect(magento.products).toMatchObject([
    { category: "Tees", color: "Red", size: "S", target_demographic: "Men", stock_quantity: 100 },
  ]);
  expect(magento.products[0].attributes).toEqual({ pattern: "Solid" });
  const squarespace =
    await imported(`Product ID [Non Editable],Product Type [Non Editable],Title,SKU,Option Name 1,Option Value 1,Price,Sale Price,On Sale,Stock,Categories
p1,PHYSICAL,Candle,S1,Scent,Fig,18.00,9.00,No,Unlimited,Candles
,,,S2,Scent,Pine,19.00,0.00,No,4,`);
  expect(squarespace.products).toMatchObject([
    { name: "Candle", category: "Candles", price: 18, attributes: { scent: "Fig" } },
    { name: "Candle", category: "Candles", price: 19, attributes: { scent: "Pine" } },
  ]);
});

test("Wix's variants add a surcharge to their product's price", async () => {
  const { products } =
    await imported(`handleId,fieldType,name,price,surcharge,inventory,productOptionName1,productOptionType1,productOptionDescription1
p1,Product,Tee,20,,InStock,Size,DROP_DOWN,S;M
p1,Variant,,,0,4,,,S
p1,Variant,,,2,4,,,M
p2,Product,Mug,7,,InStock,,,`);
  expect(products.map(({ name, size, price, attributes }) => [name, size, price, attributes])).toEqual([
    ["Tee", "S", 20, undefined],
    ["Tee", "M", 22, undefined],
    ["Mug", undefined, 7, undefined],
  ]);
});

test("a merchant's own headings, with a location that makes no city of them", async () => {
  const { products } = await imported(
    "Wine name,Description,Bottle price,Rating,Location,Current Quantity Cellar\nTinto,Dry,12,92,Rack 4,6",
  );
  expect(products).toMatchObject([{ name: "Tinto", price: 12, stock_quantity: 6, attributes: { rating: 92 } }]);
});

test("JSON with variants inside each product", async () => {
  const variants = [
    { id: 2, title: "Red", option1: "Red", price: "5.00", available: true },
    { id: 3, title: "Blue", option1: "Blue", price: "6.00", available: false },
  ];
  const product = {
    id: 1,
    title: "Mug",
    vendor: "Alder",
    product_type: "Mugs",
    options: [{ name: "Color" }],
    images: [{ src: "https://example.com/a.png" }],
    variants,
  };
  const { products } = await imported(JSON.stringify({ products: [product] }), { file: "products.json" });
  expect(products).toMatchObject([
    { name: "Mug", color: "Red", price: 5 },
    { name: "Mug", color: "Blue", price: 6, stock_quantity: 0 },
  ]);
  expect(products[0].attributes).toBeUndefined();
});

test("a workbook with a sheet for each category, one of instructions and a hidden one", async () => {
  const book = workbookOf({
    "Read me": sheetXml([["Fill in one row for each thing"]]),
    Hidden: sheetXml([
      ["Item", "Unit price"],
      ["Gone", 1],
    ]),
    Lamps: sheetXml([
      ["Item", "Unit price"],
      ["Arc", 30],
    ]),
    Rugs: sheetXml([
      ["Item", "Unit price"],
      ["Loop", 80],
    ]),
  });
  const { products, reasons } = await imported(book, { file: "shop.xlsx" });
  expect(products).toMatchObject([
    { name: "Arc", category: "Lamps" },
    { name: "Loop", category: "Rugs" },
  ]);
  expect(reasons).toEqual([expect.stringMatching(/^sheet Read me/), "sheet Hidden: the sheet is hidden"]);
});

describeWithShared("real Shopify exports", () => {
  test.each(["apparel.csv", "snowdevil.csv"])(
    "%s keeps every priced row's name and price, and accounts for the rest",
    async (name) => {
      const text = readFileSync(join(SHARED, "catalogs", name), "utf8");
      const rows = parse(text, { columns: true, relax_column_count: true });
      const titleOf = (row) => rows.find(({ Handle }) => Handle === row.Handle).Title.trim();
      const priced = rows.filter((row) => Number(row["Variant Price"]) > 0);
      const { products, leftOut } = await imported(text);
      expect(products.map(({ name, price }) => [name, price])).toEqual(
        priced.map((row) => [titleOf(row), Number(row["Variant Price"])]),
      );
      expect(products.length + leftOut.length).toBe(rows.length);
    },
  );
});
