// These packages ship no types for their entries.
declare module 'bpmn-moddle' {
  export interface ModdleProperty {
    name: string;
    type: string;
    isId?: boolean;
    xml?: object;
  }

  export interface ModdlePackage {
    types: { properties?: ModdleProperty[] }[];
  }

  export class BpmnModdle {
    constructor(packages?: Record<string, ModdlePackage>, options?: { nsMap: object });
    getPackage(prefix: string): ModdlePackage;
    create(type: string, properties?: object): object;
    createAny(name: string, uri: string, properties?: object): object;
    toXML(root: object, options: { format: boolean }): Promise<{ xml: string }>;
  }
}

declare module 'moddle-xml' {
  export interface Warning {
    message: string;
  }

  export class Reader {
    constructor(options: { model: object; lax: boolean });
    handler(type: string): object;
    fromXML(
      xml: string,
      handler: object,
    ): Promise<{
      rootElement: object;
      references: { element: object; property: string; id?: string }[];
      warnings: Warning[];
    }>;
  }
}
