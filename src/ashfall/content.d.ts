/** Made by `bake/content.ts`. */
declare module 'virtual:content/ashfall' {
  export const content: import('../shell/game.ts').Content<import('./campaign/campaign.ts').Campaign>;
}
