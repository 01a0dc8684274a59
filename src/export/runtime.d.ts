/** Made by scripts/export-runtime.js. It declares `lab`, `libraries` and `quickJs`. */
declare module 'virtual:export-runtime' {
  const text: string;
  export default text;
}
