# yaml-language-server: $schema=../../docs/spec.schema.json
#
# `planforge kinds tour` lists every field, kind and trap.
domain: tour
seed: canals
difficulty: standard

skeleton:
  home: Wuhan
  cities: [Nanjing, Suzhou, Hangzhou]
  nights: 6
  people: 2 # the date and the rooms are left to the seed

constraints:
  city_before: { first: Hangzhou, second: Nanjing }
  no_early_departure: "08:00"
  mean_rating_floor: # how high? The seed chooses a floor that changes the answer

traps: [chain_refund]
