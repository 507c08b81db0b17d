# yaml-language-server: $schema=../../docs/spec.schema.json
#
# Kinds that DeepPlanning lacks. The strict rules check them, and the export warns that the official scorer cannot.
domain: travel
seed: business
variations: 2

skeleton:
  origin: Shanghai
  destination: Nanjing
  days: 3
  people: 1

# Written as a list, so that a kind can come twice.
constraints:
  - train_arrival_time_range: { direction: outbound, start_hour: 10, end_hour: 14 }
  - hotel_cheapest_near_place: { max_km: 5 } # near which place? The seed chooses
  - restaurant_highest_rated:
  - restaurant_highest_rated: # near another place
  - visit_at_time: { day: 2, time: "10:00", until: "11:30" }
  - meal_at_time: { day: 2, time: "18:30" }
  - back_at_hotel_by: "21:00"
  - every_meal_price_cap: 150
  - avoid_attraction_type: Theme Park
