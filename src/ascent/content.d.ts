/** Made by `bake/content.ts`. */
declare module 'virtual:content/ascent' {
  export const content: import('../shell/game.ts').Content<import('./campaign/campaign.ts').Campaign>;
}
