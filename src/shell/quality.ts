/** What a tier of quality asks a view to draw. */
export interface Tier {
  /** Drawn pixels for each device pixel, along one side. */
  renderScale: number;
  /** Side of the sun's shadow map in texels; 0 for blob shadows alone. */
  shadowSize: number;
  /** Multisampling; 0 for edges as drawn. */
  samples: number;
  /** The share of fog cards drawn. */
  fogCards: number;
  bloom: boolean;
}

export const TIERS = {
  low: { renderScale: 0.65, shadowSize: 0, samples: 0, fogCards: 0.25, bloom: false },
  mid: { renderScale: 0.8, shadowSize: 1024, samples: 2, fogCards: 0.6, bloom: false },
  high: { renderScale: 1, shadowSize: 2048, samples: 4, fogCards: 1, bloom: true },
} satisfies Record<string, Tier>;
