// The package ships no types. These are the parts that are used.
declare module "saxen" {
  export class Parser {
    on(event: "openTag", listener: (name: string, attributes: () => Record<string, string | undefined>) => void): this;
    parse(xml: string): void;
  }
}
