// What the examples use of Node, for the type checker.
declare function require(name: string): unknown;
declare module "node:fs" {
  export function readFileSync(descriptor: number, encoding: string): string;
}
