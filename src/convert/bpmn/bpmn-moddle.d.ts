// The package ships types for the model but none for its entry.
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
    fromXML(xml: string): Promise<{
      rootElement: object;
      references: { element: object; property: string; id: string }[];
      warnings: { message: string }[];
    }>;
    toXML(root: object, options: { format: boolean }): Promise<{ xml: string }>;
  }
}
