/** Made by `bake/content.ts`. */
declare module 'virtual:content/home' {
  export const content: { strings: import('../shell/text.ts').Strings };
}
