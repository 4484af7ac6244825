// The bundler turns an import of the compiled game into its address.
declare module "*.wasm" {
  const address: string;
  export default address;
}
