/** An itinerary in DeepPlanning's JSON form. Money is in the currency's units, as the format has it. */
export interface Plan {
  readonly budget_summary: {
    readonly transportation: number;
    readonly accommodation: number;
    readonly meals: number;
    readonly attractions_and_tickets: number;
    readonly other: number;
    readonly total_estimated_budget: number;
    readonly currency: string;
  };
  readonly daily_plans: readonly PlanDay[];
}

export interface PlanDay {
  readonly day_number: number;
  /** "from A to B" on a travel day. */
  readonly current_city: string;
  readonly accommodation?: { readonly name: string; readonly price_per_night: number };
  readonly activities: readonly Activity[];
}

export interface ActivityDetails {
  travel_intercity_public: { mode: string; number: string; from: string; to: string; cost: number };
  travel_city: { from: string; to: string; distance: string; duration: string; cost: number };
  attraction: { name: string; city: string; cost: number };
  meal: { meal_type: string; name: string; cost: number };
  hotel: { activity: string; name: string };
  buffer: { description: string };
}

export type Activity = {
  [Type in keyof ActivityDetails]: {
    /** "08:05-09:02". */
    readonly time_slot: string;
    readonly type: Type;
    readonly details: Readonly<ActivityDetails[Type]>;
  };
}[keyof ActivityDetails];
