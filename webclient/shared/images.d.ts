/** Vite turns an imported image into its address. */
declare module "*.svg" {
  const address: string;
  export default address;
}
