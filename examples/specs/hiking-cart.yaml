# yaml-language-server: $schema=../../docs/spec.schema.json
#
# A spec fixes as much as you care to, and the seed fills in the rest. Only `domain` is required.
# `planforge kinds shopping` lists every field, kind and trap.
domain: shopping
seed: hiking

skeleton:
  level: 3 # the lowest total after coupons
  theme: hiking
  order_date: 2027-04-10

# Each item is a set of constraints.
items:
  - name: Jacket # short for {value: Jacket}
    color: Black
    rating: at least 4.3 # short for {operator: at_least, value: 4.3}
  - name: Backpack
    quantity: 2
    delivery_days: at most 3

# Facts that only the tools reveal, and that must change the answer.
traps: [stock, coupon_expired]

# Your own wording, which is checked against the constraints. With it, the seed adds none.
# Leave it out to get the template wording.
question: >-
  We're off to the hills soon, and I'm ordering on April 10, 2027. I need something with "Jacket" in
  its name, in black and rated at least 4.3. Also two of the same product with "Backpack" in the name,
  arriving within 3 days. Go by my profile for sizes and gender, and use my coupons to get the lowest
  total. Nothing else, please.
