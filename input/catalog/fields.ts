const names = (list: string): string[] => list.split(/,\s*/);

/** The headings of each field, likeliest first. Case, spaces and punctuation don't matter. */
export const CATALOG_FIELDS = {
  name: names(`product name, product title, item name, item title, title, name, post title, 商品名称, 商品标题, 宝贝标题,
    宝贝名称, 产品名称, 货品名称, 商品名, 品名, 名称, 标题, produktname, artikelname, bezeichnung, nom du produit, nom,
    désignation, nombre, nome, naam, titel, titre, título, product, item, article, artikel, produkt, produit, producto,
    商品, 产品, model name, model, item description, product description, description`),
  price: names(`variant price, price, regular price, selling price, retail price, standard price, your price,
    our price, current price, start price, default price, base price, price tax included, price incl tax, price inc vat,
    price incl vat, price including vat, price per item, price each,
    final price, sales price, 价格, 售价, 一口价, 销售价, 销售价格, 零售价, 现价, 商品价格, 宝贝价格, sku价格, 京东价,
    preis, verkaufspreis, prix, prix ttc, precio, prezzo, preço, prijs, price amount, price value,
    unit price, price per unit, 单价, list price, actual price,
    原价, 定价, msrp, rrp, mrp`),
  sale_price: names("sale price, special price, discounted price, discount price, offer price, 促销价, 折扣价, 活动价"),
  sale_ends: names("date sale price ends, sale price effective date, sale end date, special price to date"),
  surcharge: names("surcharge"),
  on_sale: names("on sale"),
  currency: names("currency, currency code, price currency, 币种, 货币"),
  brand: names(`brand, brand name, brands, vendor, manufacturer, make, maker, c brand, 品牌, 品牌名称, 厂商, marke,
    hersteller, marque, marca, merk`),
  category: names(`product type, type, category, categories, category name, product category, item type, item type name,
    feed product type, google product category, google shopping google product category, breadcrumb, breadcrumbs, category path, collection, 分类, 类目, 类别,
    品类, 商品分类, 商品类目, 宝贝类目, 类目名称, 类型, kategorie, warengruppe, catégorie, categoría`),
  taxonomy: names("product category, google product category, google shopping google product category"),
  subcategory: names("subcategory, 二级类目, 二级分类, 子类"),
  color: names(`color, colour, color name, colour name, colors, colours, c color, 颜色, 颜色分类, 色号, farbe, couleur,
    colore, cor, kleur`),
  size: names(`size, sizes, size name, shoe size, clothing size, apparel size, c size, 尺码, 鞋码, 码数, 尺寸, größe, grösse,
    groesse, taille, pointure, talla, taglia, maat`),
  gender:
    names(`target demographic, gender, target gender, sex, google shopping gender, department name, 性别, 适用性别,
    适用人群, geschlecht`),
  age_group: names("age group, google shopping age group"),
  season: names("suitable season, season, seasons, 季节, 适用季节, saison"),
  material: names("material composition, material, materials, fabric, material type, composition, 材质, 面料, 成分"),
  stock: names(`variant inventory qty, inventory quantity, stock quantity, stock, quantity, qty, inventory, stock level,
    current stock, current stock level, quantity in stock, units in stock, stock qty, on hand, quantity available,
    available quantity, 库存, 库存数量, 库存量, 商品库存, 宝贝数量, 数量, num, bestand, lagerbestand, quantité`),
  stock_tracker: names("variant inventory tracker, inventory tracker, track inventory, track quantity, manage stock"),
  stock_policy: names("variant inventory policy, inventory policy, continue selling when out of stock"),
  availability: names("availability, in stock, is in stock, stock status, availability status, available, 是否有货"),
  rating: names(`rating average score, rating, average rating, avg rating, rating rate, review score, customer rating,
    star rating, stars, 评分, 商品评分, bewertung`),
  reviews: names(`rating total reviews, total reviews, review count, reviews count, number of reviews, num reviews,
    rating count, ratings count, reviews, 评价数, 评论数, 累计评价, 评价数量`),
  monthly_sales: names("sales volume monthly, monthly sales, 月销量, 月销, 30天销量"),
  total_sales: names(
    "sales volume total, total sales, units sold, number sold, sold count, sold, sales, 总销量, 销量, 累计销量, 已售",
  ),
  origin: names(
    "shipping info origin, ships from, ship from, shipping origin, dispatched from, 发货地, 发货地址, 所在地",
  ),
  carrier: names("shipping info provider, carrier, courier, shipping provider, 快递, 快递公司, 物流公司"),
  tags: names("tags, keywords, 标签"),
  gift_card: names("gift card"),
  specifications:
    names(`additional attributes, specifications, specs, attributes, options, 销售属性, 商品属性, 宝贝属性,
    sku属性, 规格属性, 商品规格, 属性, 规格`),
  variation: names("variation name, variant name, variant title"),
  sku: names(`variant sku, sku, item sku, seller sku, product code, item number, custom label sku, 商家编码, 商品编码, 货号,
    artikelnummer`),
  id: names("id, product id, item id, 商品id, 宝贝id"),
  handle: names("handle, url handle, handle id, item group id, spu, 款号"),
  parent: names("parent, parent sku, parent id"),
} as const;

export type CatalogField = keyof typeof CATALOG_FIELDS;

/** Clothing fields that a product has under the same name. */
export const TEXT_FIELDS = {
  thickness: ["厚薄"],
  elasticity: ["elasticity", "弹性"],
  version_type: ["version type", "fit", "fit type", "版型"],
  collar_type: ["collar type", "collar", "领型"],
  details_craftsmanship: ["details craftsmanship"],
  washing_instructions: ["washing instructions", "care instructions", "洗涤说明"],
} as const;

export type TextField = keyof typeof TEXT_FIELDS;
